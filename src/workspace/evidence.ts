import { openGates } from "../gates/gates.ts";
import type { Evidence } from "../pipeline/evidence.ts";
import { gateOptions, type CommandContext } from "./gate-options.ts";

/** The evidence for a change that no developer of Castle's made. Both commits must have been fetched. */
export async function evidenceFor(
  context: CommandContext,
  { base, head, behaviour }: { base: string; head: string; behaviour: boolean },
): Promise<Evidence> {
  const { repos } = context;
  const whole = await repos.composeTree(repos.home, head);
  const gates = await openGates(await gateOptions(context, base));
  try {
    return { ...(await gates.check(whole, { behaviour })), commit: head };
  } finally {
    await gates.close();
  }
}

/**
 * Matches `refactor(api): ...`, `[Docs] ...` or `Refactor the parser`, but not `refactor!: ...`, which declares a
 * breaking change.
 */
const NO_BEHAVIOUR =
  /^\s*\[?(refactor(ing|ed|s)?|docs?|documentation|tests?|style|perf|performance|chore|bump|build(?=\(deps))(\([^)]*\))?([\]:\s]|$)/i;

/** Whether the commits' subjects all declare that behaviour stays as it is. No plan is there to say so. */
export const declaresNoBehaviour = (subjects: string[]): boolean =>
  subjects.length > 0 && subjects.every((subject) => NO_BEHAVIOUR.test(subject));
