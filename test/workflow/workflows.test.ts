import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { EVERY_LANGUAGE, toolchainsFor, written } from "../admin/init/variants.ts";
import { projectRoot } from "../rig/bundle.ts";
import { needs } from "../rig/programs.ts";

const read = (path) => readFileSync(join(projectRoot, path), "utf8");
const shipped = read("docs/castle.yml");
const scratch = mkdtempSync(join(tmpdir(), "castle-workflow-"));
let github;

// GitHub has these two keys, but the checkers' releases are older.
const isNews = (message) => !/unexpected (key|value) ["'](queue|cache-mode)["']/i.test(message);

beforeAll(async () => {
  // The parser imports JSON in a way that Node refuses, so it loads only as a bundle.
  const outfile = join(scratch, "parser.cjs");
  const stdin = { contents: 'export * from "@actions/workflow-parser";', resolveDir: projectRoot };
  await build({ stdin, outfile, bundle: true, platform: "node" });
  github = createRequire(import.meta.url)(outfile);
});

afterAll(() => rmSync(scratch, { recursive: true }));

async function parserFindings(content) {
  const { context, value } = github.parseWorkflow(
    { name: "workflow.yml", content },
    new github.NoOperationTraceWriter(),
  );
  // The conversion checks expressions, but gives up on a file that has any error so far.
  const found = context.errors.getErrors().map(({ message }) => message);
  context.errors.clear();
  if (value) await github.convertWorkflowTemplate(context, value);
  return [...found, ...context.errors.getErrors().map(({ message }) => message)].filter(isNews);
}

/** Runs a checker in a repository that holds the workflow and Castle's action.yml. */
function check(content, program, ...args) {
  const cwd = mkdtempSync(join(scratch, "repository-"));
  for (const folder of [".git", ".github/workflows", "castle/dist"]) mkdirSync(join(cwd, folder), { recursive: true });
  cpSync(join(projectRoot, "action.yml"), join(cwd, "castle/action.yml"));
  writeFileSync(join(cwd, "castle/dist/action.js"), "");
  writeFileSync(join(cwd, ".github/workflows/workflow.yml"), content);
  const { stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    env: { PATH: process.env.PATH, HOME: cwd },
  });
  expect(stdout, stderr).toMatch(/^\[/);
  return JSON.parse(stdout);
}

function actionlintFindings(content) {
  // It checks the inputs of an action only when that is local.
  const local = content.replaceAll(/\S+\/castle@\w+/g, "./castle");
  return check(local, "actionlint", "-format", "{{json .}}")
    .map(({ message }) => message)
    .filter(isNews);
}

function zizmorFindings(content) {
  const files = [".github/workflows/workflow.yml", "castle/action.yml"];
  return check(content, "zizmor", "--offline", "--strict-collection", "--format=json", ...files).map(
    ({ ident }) => ident,
  );
}

const toolchains = await toolchainsFor(EVERY_LANGUAGE);

describe.each([
  ["docs/castle.yml", shipped],
  [".github/workflows/ci.yml", read(".github/workflows/ci.yml")],
  [".github/workflows/release.yml", read(".github/workflows/release.yml")],
  ["castle init, with no server", written({ toolchains })],
  ["castle init, with the App", written({ toolchains, hasApp: true, keys: ["LLM_KEY"] })],
  ["castle init, on Enterprise Server", written({ toolchains, isEnterpriseServer: true })],
])("%s", (_, text) => {
  it("passes GitHub's own parser", async () => expect(await parserFindings(text)).toEqual([]));

  it("passes actionlint", (t) => {
    needs(t, "actionlint");
    expect(actionlintFindings(text)).toEqual([]);
  });

  it("passes zizmor", (t) => {
    needs(t, "zizmor");
    expect(zizmorFindings(text)).toEqual([]);
  });
});

describe("a slip in the shipped workflow is caught", () => {
  it("when it is a misspelt key", async () => {
    expect(await parserFindings(shipped.replace("timeout-minutes", "timeout"))).toEqual([
      expect.stringContaining("timeout"),
    ]);
  });

  it("when it is an input that action.yml lacks", (t) => {
    needs(t, "actionlint");
    expect(actionlintFindings(shipped.replace("app-url:", "app-uri:"))).toEqual([expect.stringContaining('"app-uri"')]);
  });

  it("when it puts an input into a shell", (t) => {
    needs(t, "zizmor");
    const steps = "    steps:\n      - run: echo ${{ inputs.command }}\n";
    expect(zizmorFindings(shipped.replace("    steps:\n", steps))).toContain("template-injection");
  });
});
