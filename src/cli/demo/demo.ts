import { cp, mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Invocation } from "../../admin/locate.ts";
import { resolveModel } from "../../agent/models.ts";
import { Git } from "../../git/git.ts";
import { checkSandbox, SandboxError } from "../../sandbox/sandbox.ts";
import { quoted } from "../progress.ts";
import { runLocally, type RunOptions } from "../run.ts";
import { serveReplies } from "./endpoint.ts";

export type DemoOptions = Pick<RunOptions, "model" | "sandbox">;

const ISSUE_FILE = "ISSUE.md";

/** `castle run` on the bundled sample, in a repository that is left for the user to look at. Returns the exit code. */
export async function demo(options: DemoOptions, { bundle, env }: Invocation): Promise<number> {
  if (options.model) await resolveModel(options.model, {}, env);
  console.error(modelNotice(options.model));
  const sandbox = options.model || options.sandbox === "off" ? options.sandbox : await sandboxForScript(bundle, env);
  const cwd = await sampleRepository(bundle, env);
  console.error(`\n${quoted(await readFile(join(cwd, ISSUE_FILE), "utf8"), process.stderr)}\n`);

  const script = options.model ? undefined : await serveReplies();
  try {
    const invocation = { cwd, bundle, env: { ...env, ...script?.env } };
    return await runLocally(ISSUE_FILE, { model: options.model ?? script?.model, sandbox }, invocation);
  } finally {
    script?.close();
    console.log(`The sample's repository is ${cwd}. To see the change:\n  git -C "${cwd}" log -p --branches ^main`);
  }
}

async function sampleRepository(bundle: string, env: NodeJS.ProcessEnv): Promise<string> {
  const cwd = await mkdtemp(join(tmpdir(), "castle-demo-"));
  await cp(join(bundle, "demo"), cwd, { recursive: true });
  const git = new Git(join(cwd, ".git"), env);
  const identity = ["-c", "user.name=Castle", "-c", "user.email=castle@localhost"];
  await git.text(["init", "--initial-branch=main"], { cwd });
  await git.text(["add", "."], { cwd });
  await git.text([...identity, "commit", "--message=Share a bill between friends"], { cwd });
  return cwd;
}

export const modelNotice = (model: string | undefined): string =>
  model
    ? `${model} does the work, at your cost.`
    : "The model's replies are scripted: no key, no cost.\n" +
      "The edits, tests and gates are real. Add --model provider/id for a real model.";

/** Scripted commands are known in advance, so they alone may go on where there is no sandbox. */
export async function sandboxForScript(bundle: string, env: NodeJS.ProcessEnv): Promise<"on" | "off"> {
  try {
    // Without this, the check would install the sandbox on a hosted runner, which a demo has no business doing.
    const plain = { ...env, RUNNER_ENVIRONMENT: undefined };
    await checkSandbox({ mode: "on", bundle, env: plain, allow: [], ports: [], pass: {} });
    return "on";
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    console.error("No sandbox works here (it needs Linux and bubblewrap), so the scripted commands run without one.");
    return "off";
  }
}
