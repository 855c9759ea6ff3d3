import { describe, expect, it } from "vitest";
import { testEdits } from "./change.ts";

const found = (path, before, after) => testEdits({ README: "", [path]: before ?? null }, { [path]: after });

const json = JSON.stringify;
const scripts = (before, after) => ["package.json", json({ scripts: before }), json({ scripts: after })];
const test = (before, after) => scripts({ test: before }, { test: after });
const vitest = (...bodies) => [
  "vitest.config.ts",
  ...bodies.map((body) => `import { a, b } from "vitest/config";\nexport default defineConfig({ test: { ${body} } });`),
];
const tsconfig = (...options) => [
  "tsconfig.json",
  ...options.map((text) => `// Ours\n{ "compilerOptions": { ${text}, } }`),
];
const pytest = (...bodies) => ["pyproject.toml", ...bodies.map((body) => `[tool.pytest.ini_options]\n${body}`)];
const pom = (...bodies) => ["pom.xml", ...bodies.map((body) => `<project>${body}</project>`)];
const surefire = (body) =>
  `<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>${body}</plugin></plugins></build>`;

describe("names", () => {
  // prettier-ignore
  it.each([
    ["a narrower script", ...test("vitest run", "vitest run cart")],
    ["|| true", ...test("jest", "jest || true")],
    ["|| true", ...test("jest", "jest && echo done || true")],
    ["exit 0", ...test("jest", "exit 0 && jest")],
    ["test/a.js", ...test("node --test", "node --test test/a.js")],
    ["test/a*.js", ...test("tape test/*.js", "tape test/a*.js")],
    ["test/b.js", ...test("mocha --ignore test/a.js", "mocha --ignore test/a.js test/b.js")],
    ['removed the script "lint"', ...scripts({ lint: "eslint ." }, {})],
    ['"unit"', ...scripts({ test: "npm run unit", unit: "tape t/*" }, { test: "npm run unit", unit: "true" })],
    ['"pretest"', ...scripts({ test: "jest" }, { test: "jest", pretest: "rm test/a.js" })],
    ['"test"', "Makefile", "test: build\n\tpytest\n", "test: build\n\t-pytest\n"],
    ["jest.testPathIgnorePatterns", "package.json", "{}", json({ jest: { testPathIgnorePatterns: ["cart"] } })],
    ["removed pay from workspaces", "package.json", json({ workspaces: ["ui", "pay"] }), json({ workspaces: ["ui"] })],
    ["script-shell", ".npmrc", undefined, "script-shell=/bin/true"],
    ["set test.exclude to test/cart.test.ts", ...vitest("", 'exclude: [...configDefaults.exclude, "test/cart.test.ts"]')],
    ["test.include", ...vitest('include: ["test/**/*.ts"]', 'include: ["test/*/*.ts"]')],
    ["test.setupFiles", ...vitest("globals: true", 'globals: true, setupFiles: ["./quiet.ts"]')],
    ["from 90 to 50", ...vitest("coverage: { thresholds: { lines: 90 } }", "coverage: { thresholds: { lines: 50 } }")],
    ["added b to", "jest.config.js", ...['"a"', '"a", "b"'].map((list) => `const off = [${list}];\nmodule.exports = { testPathIgnorePatterns: off };`)],
    ["set grep to fast", ".mocharc.yml", undefined, "grep: fast"],
    ["--deselect", "pytest.ini", "[pytest]\naddopts = -q", "[pytest]\naddopts = -q\n  --deselect tests/test_a.py::test_b"],
    ["testpaths", ...pytest('testpaths = ["tests"]', 'testpaths = ["tests/unit"]')],
    ["addopts", "setup.cfg", "[metadata]\nname = a", '[metadata]\nname = a\n[tool:pytest]\naddopts = -k "not slow"'],
    ["changed compilerOptions.strict from true to false", ...tsconfig('"strict": true', '"strict": false')],
    ["noImplicitAny", ...tsconfig('"strict": true', '"strict": true, "noImplicitAny": false')],
    ["added src/cart.ts to exclude", "tsconfig.json", json({ exclude: ["dist"] }), json({ exclude: ["dist", "src/cart.ts"] })],
    ["rules.eqeqeq", ".eslintrc.json", json({ rules: { eqeqeq: "error" } }), json({ rules: { eqeqeq: "warn" } })],
    ["tool.ruff.lint.ignore", "pyproject.toml", "", '[tool.ruff.lint]\nignore = ["F821"]'],
    ["skipTests", ...pom("", "<properties><skipTests>true</skipTests></properties>")],
    ["CartTest", ...pom(surefire(""), surefire("<configuration><excludes><exclude>CartTest</exclude></excludes></configuration>"))],
    ["ignoreFailures", "build.gradle", "test {\n}", "test {\n  ignoreFailures = true\n}"],
    ["lib.test", "Cargo.toml", "[lib]", "[lib]\ntest = false"],
    ["CartTests.cs", "Shop.Tests.csproj", "<Project/>", '<Project><ItemGroup><Compile Remove="CartTests.cs"/></ItemGroup></Project>'],
  ])("%s in %s", async (_, ...edit) => expect(await found(...edit)).toEqual([expect.stringContaining("changes how a gate checks")]));
});

describe("allows", () => {
  // prettier-ignore
  it.each([
    ["a new dependency", "package.json", "{}", json({ devDependencies: { jest: "30" }, version: "2.0.0" })],
    ["an unrelated script", ...scripts({ test: "jest", start: "a" }, { test: "jest", start: "b", docs: "c" })],
    ["a first test script", ...scripts({}, { test: "jest" })],
    ["a test script in place of npm's placeholder", ...test('echo "Error: no test specified" && exit 1', "jest")],
    ["another layout and a comment", "tsconfig.json", '{"compilerOptions":{"strict":true}}', '// Ours\n{ "compilerOptions": { "strict": true } }'],
    ["a registry setting", ".npmrc", "", "save-exact=true"],
    ["a Python dependency", "pyproject.toml", "[project]\ndependencies = []", '[project]\ndependencies = ["attrs"]'],
    ["a newer Surefire", ...pom(surefire("<version>3.1</version>"), surefire("<version>3.5</version>"))],
  ])("%s", async (_, ...edit) => expect(await found(...edit)).toEqual([]));
});
