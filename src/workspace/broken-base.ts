import { CONFIG_PATH } from "../config/schema.ts";
import { PreflightError } from "../gates/preflight-error.ts";
import { sandboxCause } from "../gates/sandbox-cause.ts";
import type { GateResult } from "../pipeline/evidence.ts";
import type { State } from "../pipeline/state.ts";

const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ");

/**
 * Throws for a gate that fails on the base with nothing to compare, since every change would fail it too.
 * An issue or a comment that names the gate's command is taken to be about mending it.
 */
export function requirePassable(onBase: GateResult[], { issue, guidance }: Pick<State, "issue" | "guidance">): void {
  const said = plain([issue.title, issue.body, ...guidance.map(({ text }) => text)].join("\n"));
  for (const { name, verdict, command = name, detail = "" } of onBase) {
    const typed = command.replace(/^cd \S+ && /, "");
    if (verdict !== "failed" || said.includes(plain(typed))) continue;
    const remedy =
      sandboxCause(detail) ?? `Fix the base, or set \`gates.${name}\` in \`${CONFIG_PATH}\`; \`false\` drops it.`;
    throw new PreflightError(
      "baseline",
      `The gate \`${name}\` fails on the base, in a way that hides new failures, so no change could pass it. ${remedy} ` +
        `If this issue is about that failure, add "make \`${typed}\` pass" to it or to your retry.`,
      detail,
    );
  }
}
