import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { listCommands, planFor } from "../../src/gates/detect.ts";
import { covers } from "../../src/gates/plan.ts";
import { json, repositoryWith } from "./project.ts";

const npm = (fields = {}) => json({ scripts: { test: "jest" }, devDependencies: { jest: "1" }, ...fields });
const pom = (name, rest = "") => `<project><artifactId>${name}</artifactId>${rest}</project>`;
const crate = (name, rest = "") => `[package]\nname = "${name}"\n${rest}`;
const TEST_SDK = '<PackageReference Include="Microsoft.NET.Test.Sdk" Version="17.0.0"/>';

async function planOf(t, files, config = "") {
  const { repository, base } = await repositoryWith(t, files);
  return planFor(repository, base, parseConfig(config));
}

it.for([
  [
    "npm",
    {
      "package.json": npm({ scripts: { test: "jest", lint: "eslint ." } }),
      "package-lock.json": "",
      "tsconfig.json": "{}",
      "a.ts": "",
      "examples/a/package.json": npm(),
    },
    ["npm ci", "npx tsc --noEmit", "npm run lint", "npm test"],
  ],
  [
    "pnpm",
    { "package.json": npm(), "pnpm-lock.yaml": "", "tsconfig.json": '{ "references": [] }', "a.ts": "" },
    ["pnpm install --frozen-lockfile", "npx tsc --build", "pnpm test"],
  ],
  ["Yarn 1", { "package.json": npm(), "yarn.lock": "" }, ["yarn install --frozen-lockfile", "yarn test"]],
  [
    "Yarn 4",
    { "package.json": npm({ packageManager: "yarn@4.0.0" }), "yarn.lock": "" },
    ["yarn install --immutable", "yarn test"],
  ],
  [
    "pip",
    { "requirements.txt": "ruff\n", "ruff.toml": "", "test_a.py": "" },
    [
      expect.stringContaining("pip install --quiet -r requirements.txt"),
      ".venv/bin/python -m ruff check .",
      ".venv/bin/python -m pytest",
    ],
  ],
  [
    "uv",
    { "pyproject.toml": '[dependency-groups]\ntest = ["pytest"]', "uv.lock": "", "test_a.py": "" },
    ["uv sync --all-packages --group test --locked", ".venv/bin/python -m pytest"],
  ],
  [
    "Vue",
    {
      "package.json": npm({ scripts: { "test:unit": "vitest", "type-check": "vue-tsc --build" } }),
      "package-lock.json": "",
      "tsconfig.json": "{}",
    },
    ["npm ci", "npm run type-check", "npm run test:unit"],
  ],
  [
    "Vue without a script for types",
    {
      "package.json": npm({ devDependencies: { "vue-tsc": "2" } }),
      "package-lock.json": "",
      "tsconfig.json": "{}",
      "a.vue": "",
    },
    ["npm ci", "npx vue-tsc --noEmit", "npm test"],
  ],
  [
    "Python with requirements and settings among its tests",
    { "requirements.txt": "", "tests/requirements.txt": "", "tests/pytest.ini": "", "tests/test_a.py": "" },
    [
      expect.stringContaining("-r requirements.txt -r tests/requirements.txt"),
      ".venv/bin/python -m pytest -c tests/pytest.ini",
    ],
  ],
  [
    "Django below its requirements",
    { "requirements/base.txt": "django", "mysite/manage.py": "", "mysite/polls/tests.py": "" },
    [expect.stringContaining("-r requirements/base.txt"), "../.venv/bin/python manage.py test"],
  ],
  ["Go", { "go.mod": "module a\nrequire b.test/b v1.0.0\n" }, ["go mod download", "go vet ./...", "go test ./..."]],
  [
    "Cargo",
    { "Cargo.toml": crate("a", "[lints.clippy]"), "Cargo.lock": "" },
    ["cargo fetch", "cargo clippy", "cargo test"],
  ],
  ["Maven", { "pom.xml": pom("a"), mvnw: "" }, ["./mvnw -B -ntp -q -DskipTests test", "./mvnw -B -ntp test"]],
  ["dotnet", { "A.csproj": TEST_SDK }, ["dotnet restore A.csproj", "dotnet test A.csproj --no-restore"]],
])("lists the commands for %s", async ([, files, expected], t) => {
  const { repository, base } = await repositoryWith(t, files);
  const { setup, gates } = await listCommands(repository, base, parseConfig(""));
  expect([...setup, ...gates].map(({ run }) => run)).toEqual(expected);
});

const each = (file, text) =>
  Object.fromEntries(["core", "app", "other"].map((name) => [`${name}/${file}`, text(name, name === "app")]));

it.for([
  [
    "npm",
    {
      "package.json": json({ workspaces: ["*"], scripts: { test: "turbo run test" } }),
      ...each("package.json", (name, uses) => npm({ name, dependencies: uses ? { core: "*" } : {} })),
    },
  ],
  [
    "Python",
    {
      ...each("test_a.py", () => ""),
      ...each(
        "pyproject.toml",
        (name, uses) => `[project]\nname = "${name}"\ndependencies = [${uses ? '"Core>=1"' : ""}]`,
      ),
    },
  ],
  [
    "Go",
    each("go.mod", (name, uses) => `module a.test/${name}\n${uses ? "require (\n\ta.test/core v0.0.0\n)\n" : ""}`),
  ],
  [
    "Cargo",
    {
      "Cargo.toml": "[workspace]",
      ...each("Cargo.toml", (name, uses) => crate(name, uses ? "[dependencies]\ncore.workspace = true" : "")),
    },
  ],
  [
    "Maven",
    {
      "pom.xml": pom("all", "<modules/>"),
      ...each("pom.xml", (name, uses) =>
        pom(
          name,
          `<parent><artifactId>all</artifactId></parent>${uses ? "<dependency><artifactId>core</artifactId></dependency>" : ""}`,
        ),
      ),
    },
  ],
  [
    "dotnet",
    each("P.csproj", (_, uses) => TEST_SDK + (uses ? '<ProjectReference Include="..\\core\\P.csproj"/>' : "")),
  ],
])("tests a changed package and its dependents in a %s monorepo", async ([, files], t) => {
  const { gates } = await planOf(t, files);
  const tested = (path) =>
    gates
      .filter((gate) => gate.kind === "test" && covers(gate, path))
      .map(({ name }) => name)
      .sort();
  expect(tested("core/a")).toEqual(["test:app", "test:core"]);
  expect(tested("app/a")).toEqual(["test:app"]);
  expect(tested("shared.lock")).toHaveLength(3);
  expect(tested("README.md")).toEqual([]);
});

it.for([
  [{ test: "node --test x && npm test --workspaces", lint: "eslint .; pnpm -r lint" }, ["lint", "test"]],
  [{ test: "npm run build && npm run all", build: "tsc -b", all: "npm test -ws", lint: "cd a && npm run lint" }, []],
])("keeps a root script only if it checks something itself: %j", async ([scripts, kept], t) => {
  const { gates } = await planOf(t, {
    "package.json": json({ workspaces: ["a"], scripts }),
    "a/package.json": npm({ scripts: { test: "jest", lint: "eslint ." } }),
  });
  expect(gates.filter(({ dir, isOptional }) => dir === "." && !isOptional).map(({ name }) => name)).toEqual(kept);
});

it("locks a Poetry project again only when its dependencies change", async (t) => {
  const before = '[tool.poetry.dependencies]\nleft = "1"\n';
  const { installers } = await planOf(t, { "pyproject.toml": before, "test_a.py": "" });
  const matters = (added) => installers[0].matters({ path: "pyproject.toml", before, after: before + added });
  expect(matters("[tool.ruff]\nline-length = 100")).toBe(false);
  expect(matters('[tool.poetry.group.dev.dependencies]\nright = "1"')).toBe(true);
});

it("builds a package whose output a changed dependent imports", async (t) => {
  const { gates } = await planOf(t, {
    "package.json": json({ workspaces: ["*"] }),
    "core/package.json": json({ name: "core", main: "dist/index.js", scripts: { build: "tsup" } }),
    "app/package.json": npm({ dependencies: { core: "*" } }),
  });
  expect(gates.filter((gate) => covers(gate, "app/a.js")).map(({ name }) => name)).toEqual(["build:core", "test:app"]);
});

it("lets the config replace and drop detected gates, and repeats the build in its set-up", async (t) => {
  const config = "setup: npm ci && npm run build\ngates:\n  test: make check\n  lint: false";
  const { gates } = await planOf(t, { "a/go.mod": "module a", "b/package.json": npm() }, config);
  expect(gates.map(({ kind, run }) => `${kind}: ${run}`)).toEqual(["build: npm run build", "test: make check"]);
});

it.for([
  [
    "package.json",
    npm(),
    npm({
      dependencies: { wanted: "^1.0.0", a: "evil/repo", b: "https://evil.test/b.tgz", c: "evil.tgz" },
      scripts: { prepare: "evil" },
      packageManager: "evil",
    }),
  ],
  [
    "requirements.txt",
    "",
    "--index-url https://evil.test\nwanted==1.0\na @ https://evil.test/a.whl\nevil.whl\n-e ./evil\n",
  ],
  [
    "go.mod",
    "module a\n",
    "module a\nrequire a.test/wanted v1.0.0\nreplace (\n\tb.test/b v1.0.0 => evil.test/b v1.0.0\n)\n",
  ],
  [
    "Cargo.toml",
    crate("a"),
    crate(
      "a",
      '[dependencies]\nwanted = "1"\nb = { git = "https://evil.test" }\n[patch.crates-io]\nc = { path = "evil" }',
    ),
  ],
  [
    "pom.xml",
    pom("a"),
    pom(
      "a",
      "<repository>evil</repository><dependency><groupId>g</groupId><artifactId>wanted</artifactId><version>1</version></dependency>",
    ),
  ],
  [
    "A.csproj",
    "",
    '<RestoreSources>evil</RestoreSources><PackageReference Include="wanted" Version="1.0"/><PackageReference Include="$(evil)" Version="1"/>',
  ],
])("fetches with secrets only the names and versions in a changed %s", async ([path, before, after], t) => {
  const { installers } = await planOf(t, { [path]: before, ...(path.endsWith(".txt") && { "test_a.py": "" }) });
  const fetch = JSON.stringify(installers[0].fetch([{ path, before, after }]));
  expect(fetch).toContain("wanted");
  expect(fetch).not.toContain("evil");
});

it("detects no project in a folder of other people's code", async (t) => {
  const { repository, base } = await repositoryWith(t, { "package.json": npm(), "lib/zip/go.mod": "module zip\n" });
  const projects = async (foreign) =>
    (await planFor(repository, base, parseConfig(""), { foreign, submodules: [] })).projects;
  expect([await projects([]), await projects(["lib/zip"])]).toEqual([[".", "lib/zip"], ["."]]);
});

it("gives each submodule its own set-up and gates, which the parent's config replaces only by name", async (t) => {
  const files = { "package.json": npm(), "lib/package.json": npm(), "lib/package-lock.json": "", "sdk/a.c": "" };
  const { repository, base } = await repositoryWith(t, { ...files, "theirs/package.json": npm() });
  const sdk = parseConfig("setup: ./configure\ngates: { test: { run: make check, paths: [/*.c] }, lint: make lint }");
  const submodules = [
    { dir: "lib", config: parseConfig("") },
    { dir: "sdk", config: sdk },
  ];
  const config = parseConfig("setup: make deps\ngates: { test: make test, 'lint:sdk': false }");
  const { setup, gates } = await planFor(repository, base, config, { foreign: ["theirs"], submodules });

  const calledFor = (path) => gates.filter((gate) => covers(gate, path)).map(({ name, dir }) => `${name} in ${dir}`);
  expect(setup.map(({ run, dir }) => `${run} in ${dir}`)).toEqual([
    "make deps in .",
    "npm ci in lib",
    "./configure in sdk",
  ]);
  expect(calledFor("index.js")).toEqual(["test in ."]);
  expect(calledFor("lib/index.js")).toEqual(["test:lib in lib", "test in ."]);
  expect(calledFor("sdk/a.c")).toEqual(["test:sdk in sdk", "test in ."]);
  expect(calledFor("sdk/a.txt")).toEqual(["test in ."]);
});
