import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { parseConfig } from "../../src/config/parse.ts";
import { nodesOf, parseMarkdown } from "../../src/pipeline/markdown.ts";
import { projectRoot } from "../rig/bundle.ts";

const read = (path) => readFileSync(join(projectRoot, path), "utf8");
const pagesIn = (folder) =>
  readdirSync(join(projectRoot, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

// A yaml block is config unless it shows part of a workflow.
const WORKFLOW = /^(on|jobs|steps|permissions|runs-on|concurrency):|^\s*(- )?(uses|with|image):|\$\{\{/m;

const examples = [...pagesIn("."), ...pagesIn("docs")].flatMap((page) =>
  nodesOf(parseMarkdown(read(page)))
    .filter((node) => node.type === "code" && /^ya?ml$/.test(node.lang) && !WORKFLOW.test(node.value))
    .map((node) => [`${page}:${node.position.start.line}`, node.value]),
);
const editorAccepts = new Ajv().compile(JSON.parse(read("docs/castle.schema.json")));

it("documents the keys that the schema has now", () => {
  const script = ["--import", "tsx", ".github/scripts/config-docs.ts", "--check"];
  expect(spawnSync(process.execPath, script, { cwd: projectRoot, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

it.each(examples)("accepts the example at %s, and so does an editor", (_, text) => {
  expect(() => parseConfig(text)).not.toThrow();
  editorAccepts(parse(text));
  expect(editorAccepts.errors).toBeNull();
});

it("has an editor flag a misspelt key and a gate with no command", () => {
  expect(editorAccepts({ modle: "a/b" })).toBe(false);
  expect(editorAccepts({ gates: { test: { dir: "web" } } })).toBe(false);
});
