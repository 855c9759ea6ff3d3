import { expect, it } from "vitest";
import { callsIn, instrument } from "../../src/gates/runners.ts";
import { narrowing } from "../../src/gates/selection.ts";

it.for([
  ["node --test --test-reporter=dot", 'node --test-reporter="$HOME/.castle/node-test.mjs" --test'],
  ["tape test/*.js | faucet", "tape test/*.js"],
  ["cd api && go test -race ./...", "cd api && go test -json -race ./..."],
  ["uv run pytest -x tests", "uv run pytest tests"],
  ["python -m unittest discover -f", "python -m unittest discover -v"],
  ["eslint . && ava", 'eslint . || echo "castle-failed:$?:0-eslint-"; ava'],
])("makes `%s` report every test", ([script, expected]) => expect(instrument(script)).toEqual(expected));

it.for([
  "nyc --reporter lcov mocha",
  "c8 --check-coverage ava",
  "cross-env A=b npx --no-install jest",
  "node --experimental-vm-modules node_modules/jest/bin/jest.js",
  "dotenv -e .env -- vitest run",
  ".venv/bin/python3.12 -m coverage run -m pytest",
  "uv run --with pytest pytest",
  "timeout 60 ./gradlew test",
  "node --import tsx --test",
])("finds the runner in `%s`", (run) => expect(callsIn([{ run, dir: "." }])).toHaveLength(1));

it.for([
  "eslint --plugin jest .",
  "npx eslint test/mocha",
  "npx --no-install eslint jest",
  "npm run mocha",
  "npm install jest",
  "node scripts/build.js --test",
  "node scripts/docs.js vitest",
  "python -m pip install pytest",
  "uv run --with pytest python check.py",
  "echo go test",
  'node -e "lint && test"',
  "check && ok || exit 0",
  "mvn -DskipTests test",
  "gradle build -x test",
])("finds none in `%s`, and leaves it alone", (run) => {
  expect(callsIn([{ run, dir: "." }])).toEqual([]);
  expect(instrument(run)).toBe(run);
});

const PATHS = [
  ...["test/a.js", "test/b.js", "test/setup.js", "tests/test_a.py", "it/test_b.py", "cart/a_test.go"],
  ...["tool/go.mod", "tool/b_test.go", "src/lib.rs", "tests/fee.rs", "src/test/java/CartTest.java"],
];

it.for([
  ["eslint . && tape 'test/*.js' | faucet", "test/a.js", "true && tape test/a.js test/setup.js | faucet"],
  ["tsc && node --import tsx --test test/", "test/a.js", "tsc && node --import tsx --test test/a.js"],
  ["pytest -q tests && pytest it", "it/test_b.py", "true && pytest it/test_b.py"],
  ["pytest -m 'not slow' --cov cart", "it/test_b.py", "pytest -m 'not slow' --cov cart it/test_b.py"],
  ["go test -race -count 1 ./...", "cart/a_test.go", "go test -race -count 1 ./cart"],
  ["cargo test --all-features", "tests/fee.rs", "cargo test --test fee --all-features"],
  ["cargo test", "src/lib.rs", "cargo test --lib --bins"],
  ["./gradlew test --info", "src/test/java/CartTest.java", "./gradlew test --tests CartTest --info"],
  ["mvn test", "src/test/java/CartTest.java", expect.stringContaining("-Dtest=CartTest,")],
  ["go test ./...", "tool/b_test.go", undefined],
  ["tape test/*.js", "test/setup.js", undefined],
  ["tape test/*.js && dotnet test", "test/a.js", undefined],
  ["cd test && mocha .", "test/a.js", undefined],
  ["./scripts/test.sh", "test/a.js", undefined],
])("narrows `%s` to %s", ([run, file, expected]) => {
  const gate = { run, dir: ".", scripts: [] };
  expect(narrowing(gate, [file], PATHS)?.(gate)).toEqual(expected);
});
