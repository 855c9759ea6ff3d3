import { expect, it } from "vitest";
import { instrument } from "../../src/gates/runners.ts";

it.for([
  ["nyc mocha -R spec --bail 'test/**'", "nyc mocha --reporter=tap --no-bail 'test/**'"],
  ["NODE_ENV=test jest --bail=1", 'NODE_ENV=test jest --json --outputFile="$HOME/.castle"/$$-0.json'],
  ["node --test --test-reporter=dot", "node --test-reporter=tap --test"],
  ["tape test/*.js | faucet", "tape test/*.js"],
  ["cd api && go test -race ./...", "cd api && go test -json -race ./..."],
  ["uv run pytest -x tests", "uv run pytest tests"],
  ["jest --watchAll src", 'jest --json --outputFile="$HOME/.castle"/$$-0.json src'],
  ["react-scripts test --watchAll=false", expect.stringContaining("--watchAll=false")],
  ["vitest watch --watch", expect.not.stringContaining("watch")],
  ["mocha -w --watch --watch-files src", "mocha --reporter=tap --no-bail --watch-files src"],
  ["eslint . && ava", "eslint . || echo castle-failed:$?:0-eslint-; ava --tap"],
])("makes `%s` report every test", ([script, expected]) => expect(instrument(script)).toEqual(expected));

it.for([
  "eslint --plugin jest .",
  "npm run mocha",
  'node -e "lint && test"',
  "check && ok || exit 0",
  "mvn -DskipTests test",
])("leaves `%s` alone", (script) => expect(instrument(script)).toBe(script));
