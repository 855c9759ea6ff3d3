import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CitedCode } from "../../src/git/cited-code.ts";
import { MemoryStore } from "../../src/git/memory-store.ts";
import { RefStore } from "../../src/git/ref-store.ts";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import { lessonId, MEMORY_REF } from "../../src/pipeline/memory/lessons.ts";
import { pathsOf } from "../../src/pipeline/memory/mentions.ts";
import { ENV, git, openStore, writeAll } from "./store.ts";

const FILES = {
  "src/billing/tax.ts": "export const taxRate = 0.2;\nexport const total = parseFloat('1');\n",
  "src/billing/index.ts": "export * from './tax.ts';\n",
  "src/dates.ts": "export function formatDate() {}\n",
  "src/index.ts": "",
  "app/(shop)/page.tsx": "",
  "web/größe.css": "a {}\n",
  "CHANGELOG.md": "Added formatDate and taxRate\n",
  "secret/keys.ts": "const hiddenName = 1;\n",
};

async function openProject() {
  const { dir } = await openStore();
  const root = join(dir, "project");
  mkdirSync(root);
  git(root, "init", "-q");
  async function commit(files, ...command: string[]) {
    if (command.length > 0) git(root, ...command);
    await writeAll(root, files);
    git(root, "add", "-A");
    git(root, "commit", "-qm", "Work");
  }
  await commit(FILES);

  /** As a job starts: with one shallow fetch. */
  async function job() {
    const repository = await Repository.create(join(dir, crypto.randomUUID()), ENV);
    const remote = new Remote(repository.git, { url: `file://${root}` });
    const [head, held] = await remote.fetchWith("HEAD", [MEMORY_REF]);
    const code = new CitedCode({ repository, remote, commit: head, isHidden: (path) => path.startsWith("secret/") });
    const store = new RefStore(repository, remote, MEMORY_REF).hold(held);
    const warnings = [];
    const memory = new MemoryStore(store, code, (text) => warnings.push(text));
    const lessonOf = async (text): Promise<any> => ({
      ...{ id: lessonId(text), text, by: "ada", how: "typed", at: "2026-01-01", url: text },
      ...(await code.cite(text)),
    });
    const remember = async (...texts) => memory.change(texts.join(), { add: await Promise.all(texts.map(lessonOf)) });
    return { store, memory, warnings, lessonOf, remember };
  }
  const given = async () => (await (await job()).memory.lessons()).map((each) => [each.text, ...pathsOf(each)]);
  return { root, commit, job, given };
}

it("a lesson holds for the paths that it names, unless it only points to them", async () => {
  const { lessonOf } = await (await openProject()).job();
  const scopes = {
    "In `src/billing`, use cents": ["src/billing/"],
    "Keep tax.ts:12 pure, and billing/ small.": ["src/billing/tax.ts", "src/billing/"],
    "No logic in index.ts": ["**/index.ts"],
    "Use rem in *.css and ./web/größe.css.": ["**/*.css", "web/größe.css"],
    "Format dates with `src/dates.ts`": [],
    "Always call `formatDate()`": [],
    "Note each change in CHANGELOG.md": [],
    "After a change in web/, update src/index.ts": ["web/"],
    "Put new styles in `web/`, not beside the code": [],
    "Tax code belongs under src/billing/ or web/": [],
    "Never round outside of `src/billing/`": [],
    "Do not import anything from `src/billing`": [],
    "Use the helper in `src/dates.ts`": [],
    "In web/, keep dates in src/dates.ts": ["web/"],
    "Add a comment to each function in src/billing/": ["src/billing/"],
    "When you add a file to web/, minify it": ["web/"],
    "No hooks in `app/(shop)/*.tsx`": ["app/(shop)/*.tsx"],
    "Node.js and/or CI/CD: never commit `dist/`, **ever**": [],
    "Leave secret/keys.ts and `hiddenName` alone": [],
  };
  for (const [text, paths] of Object.entries(scopes)) expect(pathsOf(await lessonOf(text)), text).toEqual(paths);
  expect((await lessonOf("Leave `hiddenName` alone")).cites).toEqual([]);
});

it("a lesson follows its code through renames, and is dropped once that is gone", async () => {
  const { root, commit, job, given } = await openProject();
  const texts = [
    "Keep `src/billing/` pure",
    "In `tax.ts`, `taxRate` is a fraction",
    "Always call `formatDate`",
    "Never use `parseFloat`",
    "Use rem in *.css",
  ];
  await (await job()).remember(...texts);
  await commit({}, "mv", "src/billing", "src/money");
  await commit({ "src/time.ts": "const formatDate = () => 1;\n" }, "rm", "-q", "src/dates.ts");
  expect(await given()).toEqual([
    [texts[0], "src/money/"],
    [texts[1], "src/money/tax.ts"],
    [texts[2]],
    [texts[3]],
    [texts[4], "**/*.css"],
  ]);

  await commit({ "src/money/tax.ts": "export const total = 1;\n" }, "rm", "-qr", "src/time.ts", "web");
  expect(await given()).toEqual([[texts[0], "src/money/"], [texts[3]]]);
  expect(Object.values(await (await job()).remember("Be brief")).toSorted()).toEqual(["gone", "gone", "gone", "kept"]);
  expect(JSON.parse(git(root, "show", `${MEMORY_REF}:memory.json`)).lessons).toHaveLength(3);
});

it("a lesson follows a file that was moved into a new folder and rewritten", async () => {
  const { commit, job, given } = await openProject();
  await (await job()).remember("Keep src/dates.ts pure");
  await commit({ "packages/core/src/dates.ts": "Nothing is as it was\n" }, "rm", "-q", "src/dates.ts");
  expect(await given()).toEqual([["Keep src/dates.ts pure", "packages/core/src/dates.ts"]]);
});

describe("jobs at the same time", () => {
  it("lose none of each other's lessons", async () => {
    const { job, given } = await openProject();
    const jobs = await Promise.all([job(), job(), job(), job()]);
    await Promise.all(jobs.map(({ remember }, index) => remember(`Rule ${index}`, "Shared")));
    expect((await given()).flat().toSorted()).toEqual(["Rule 0", "Rule 1", "Rule 2", "Rule 3", "Shared"]);
  });

  it("drop no lesson about code that is newer than their own", async () => {
    const { commit, job, given } = await openProject();
    const early = await job();
    await commit({ "src/new.ts": "new\n" });
    await (await job()).remember("Keep src/new.ts small");
    await early.remember("Be brief");
    expect(await given()).toEqual([["Keep src/new.ts small", "src/new.ts"], ["Be brief"]]);
  });

  it("do not bring back a forgotten lesson by trying its change again", async () => {
    const { job, given } = await openProject();
    const first = await (await job()).remember("Be brief");
    await (await job()).memory.change("forget", { forget: [lessonId("Be brief")] });
    expect(await (await job()).remember("Be brief")).toEqual(first);
    expect(await given()).toEqual([]);
  });
});

describe("a memory that cannot be read whole", () => {
  it("keeps its whole lessons, and is set aside by the next change", async () => {
    const { root, job, given } = await openProject();
    await (await job()).remember("First", "Second");
    const text = git(root, "show", `${MEMORY_REF}:memory.json`);
    await (await job()).store.write({ "memory.json": text.slice(0, text.indexOf("Second")) });
    const { remember, warnings } = await job();
    await remember("Third");
    expect(await given()).toEqual([["First"], ["Third"]]);
    expect(warnings.join()).toContain(git(root, "for-each-ref", "--format=%(refname)", "refs/castle/damaged"));
    expect(warnings[0]).toMatch(/refs\/castle\/memory is damaged: memory.json is not JSON/);
  });

  it.each(["HEAD", "HEAD^{tree}", "HEAD:src/dates.ts"])("is replaced where its ref points at %s", async (target) => {
    const { root, job, given } = await openProject();
    git(root, "update-ref", MEMORY_REF, target);
    expect(await given()).toEqual([]);
    await (await job()).remember("First");
    expect(await given()).toEqual([["First"]]);
  });

  it("is left alone if a later version wrote it", async () => {
    const { job, given } = await openProject();
    await (await job()).store.write({ "memory.json": '{"format":2}' });
    expect(await given()).toEqual([]);
    await expect((await job()).remember("First")).rejects.toThrow("Upgrade Castle");
  });
});
