import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CONFIG_PATH } from "../../../src/config/schema.ts";
import { CASTLE, start } from "../../cli/project.ts";
import { write } from "../../e2e/shop.ts";
import { git } from "../../rig/github/repository.ts";
import { call, startModel, submit } from "../../rig/model.ts";
import type { Replay } from "./replay.ts";

/** Times one `castle run` by its log. The developer applies the commit and submits, and the other roles agree at once. */
export async function measureCastle(replay: Replay, folder: string, env: NodeJS.ProcessEnv) {
  const [issue, patch] = [join(folder, "ISSUE.md"), await readFile(replay.patch, "base64")];
  await writeFile(issue, "# Make the commit again\n\nAs it was.\n");
  let submittedAt: number | undefined;
  const model = await startModel({
    developer: [
      write("commit.txt", patch),
      call("bash", { command: "base64 -d commit.txt | git apply && rm commit.txt" }),
      () => void (submittedAt ??= performance.now()),
      submit({ testChanges: replay.paths.map((path) => ({ path, reason: "As in the commit." })) }),
    ],
  });
  const lines: { at: number; text: string }[] = [];
  const began = performance.now();
  const run = start([...CASTLE, "run", issue, "--json"], { cwd: replay.root, env: { ...env, ...model.env() } });
  createInterface(run.child.stderr).on("line", (text) => lines.push({ at: performance.now(), text }));
  const { stdout, stderr } = await run.finally(() => model.close());
  const wholeSeconds = (performance.now() - began) / 1000;
  const log = lines.map(({ at, text }) => `${((at - began) / 1000).toFixed(1).padStart(6)} ${text}\n`).join("");

  const verdict = lines.find(({ text }) => text.startsWith("Red, then green: "));
  if (!verdict || !submittedAt) throw new Error(`The run came to no verdict.\n${stderr.slice(-2000)}${stdout}`);
  const timesOf = (what: string, until = Infinity) =>
    lines.flatMap(({ at, text }) =>
      at <= until && text.startsWith(`${what} took `) ? parseFloat(text.split(" ")[2]) : [],
    );
  const [mutantSeconds = 0] = timesOf("Mutants", verdict.at);
  return {
    log,
    setUps: timesOf("Set-up"),
    checkSeconds: (verdict.at - submittedAt) / 1000 - mutantSeconds,
    mutantSeconds,
    wholeSeconds,
    proof: verdict.text.split(" ")[3],
    outcome: await outcomeOf(replay, JSON.parse(stdout)),
  };
}

async function outcomeOf({ root, head }: Replay, { status, branch }): Promise<string> {
  if (!branch) return status;
  const differing = await git(root, ["diff", "--name-only", head, branch, "--", ".", `:!${CONFIG_PATH}`]);
  return `${status}, ${differing.length === 0 ? "same tree" : `differs in ${differing.toString().trim().split("\n").join(" ")}`}`;
}
