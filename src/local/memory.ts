import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { MEMORY_REF } from "../pipeline/memory/lessons.ts";
import { WORKFLOW_FILE } from "../pipeline/wake.ts";

const PATIENCE_MS = 10_000;
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "force",
  SSH_ASKPASS: "false",
  GIT_ASKPASS: "false",
};

/** In a clone of a fork, `origin` is the fork. */
const REMOTES = ["upstream", "origin"];

/**
 * A clone has no ref of Castle's, so this copies the memory into it, with the user's own git settings. Only a
 * repository with Castle's workflow can have one.
 */
export async function copyMemory(
  { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv },
  warn: (message: string) => void,
): Promise<void> {
  const git = (...args: string[]) =>
    promisify(execFile)("git", args, { cwd, env: { ...env, ...NO_PROMPTS }, timeout: PATIENCE_MS }).then(
      ({ stdout }) => stdout.split("\n"),
      () => undefined,
    );
  if (!(await git("cat-file", "-e", `HEAD:.github/workflows/${WORKFLOW_FILE}`))) return;
  const names = await git("remote");
  const remote = REMOTES.find((name) => names?.includes(name));
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
  // With a pattern, a missing ref is no error, and one that has been deleted there is deleted here.
  const pattern = MEMORY_REF.replace("/memory", "*/memory");
  if (remote && !(await git(...fetch, "--prune", "--no-prune-tags", "--refmap=", remote, `+${pattern}:${pattern}`)))
    warn(
      `The team's lessons could not be fetched from ${remote}, so Castle uses this clone's last copy, if it has one.`,
    );
}
