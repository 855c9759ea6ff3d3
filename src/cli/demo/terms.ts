import { checkSandbox, SandboxError } from "../../sandbox/sandbox.ts";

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
