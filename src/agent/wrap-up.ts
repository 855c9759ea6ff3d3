import type { Message } from "@earendil-works/pi-ai";
import { userMessage } from "./history.ts";
import type { Limit } from "./conversation-options.ts";

type Allowance = Exclude<Limit, "signal">;

const GRACE_TURNS = 3;
const NOTICE_SHARE = 0.15;
const LONGEST_NOTICE_MS = 5 * 60_000;

const ORDER = `Wrap up: call submit within ${GRACE_TURNS} replies, and say in the report what is unfinished or unchecked.`;
const LIFTED = "The order to wrap up no longer applies.";

/** Tells the model once that a limit is near, and counts the replies that it has left after that. */
export class WrapUp {
  readonly #maxTurns: number;
  readonly #noticeAt: number;
  #told?: { of: Allowance; turn: number };

  constructor({ maxTurns, deadline }: { maxTurns: number; deadline: number }) {
    this.#maxTurns = maxTurns;
    this.#noticeAt = deadline - Math.min(LONGEST_NOTICE_MS, (deadline - Date.now()) * NOTICE_SHARE);
  }

  /** The order, if it is due after `turn` replies. */
  order(turn: number, budgetIsLow: boolean): Message[] {
    const of = this.#nearLimit(turn, budgetIsLow);
    if (this.#told?.of === "budget" && !of) {
      this.#told = undefined;
      return [userMessage(LIFTED)];
    }
    if (this.#told || !of) return [];
    this.#told = { of, turn };
    return [userMessage(`You are nearly out of ${of}. ${ORDER}`)];
  }

  /** The limit whose grace turns are used up. */
  overrun(turn: number): Allowance | undefined {
    return this.#told && turn >= this.#told.turn + GRACE_TURNS ? this.#told.of : undefined;
  }

  #nearLimit(turn: number, budgetIsLow: boolean): Allowance | undefined {
    if (budgetIsLow) return "budget";
    if (Date.now() >= this.#noticeAt) return "time";
    return turn >= this.#maxTurns ? "turns" : undefined;
  }
}

/** A resumed conversation has fresh limits. An old order is revoked, not removed, so that the prefix stays the same. */
export function revocation(history: Message[]): Message[] {
  const lastWith = (ending: string) =>
    history.findLastIndex(({ content }) => typeof content === "string" && content.endsWith(ending));
  return lastWith(ORDER) > lastWith(LIFTED) ? [userMessage(LIFTED)] : [];
}
