import { isFault, submit, type Step } from "./steps.ts";

export interface Moment {
  role: string;
  /** Counts the role's fresh conversations from 0. A resumed one keeps its number. */
  conversation: number;
  /** The number of assistant turns in the request. */
  turn: number;
  /** The system prompt and every message. */
  text: string;
  /** The last tool result or user text. */
  last: string;
  /** The JSON schema of `submit`. */
  schema: any;
}

type Computed<T> = (moment: Moment) => T | void | Promise<T | void>;

/** A function that returns nothing only acts, and the next step answers the turn. */
export type Entry = Step | Computed<Step>;

/** A function returns either this turn's step or the whole list, so its parallel calls need a nested list. */
export type Steps = Entry[] | Step | Computed<Entry[] | Step>;
export type Script = Record<string, Steps | undefined>;

/** What one role's steps have done so far. Faults and acts take no turn, so they shift the steps after them. */
const progress = () => ({ fired: new Map<string, number>(), turnless: new Set<string>() });

export function stepChooser() {
  const progresses = new WeakMap<object, ReturnType<typeof progress>>();

  return async (steps: Steps | undefined, moment: Moment): Promise<Step> => {
    if (!steps) return submit();
    if (!progresses.has(steps)) progresses.set(steps, progress());
    const { fired, turnless } = progresses.get(steps)!;

    const given = typeof steps === "function" ? await steps(moment) : steps;
    let turnsToSkip = typeof steps === "function" && !Array.isArray(given) ? 0 : moment.turn;

    for (const [index, entry] of (Array.isArray(given) ? given : [given]).entries()) {
      const place = `${moment.role} ${moment.conversation} ${index}`;
      if (turnsToSkip > 0) {
        if (!isFault(entry) && !turnless.has(place)) turnsToSkip--;
        continue;
      }
      turnless.delete(place);
      const step = typeof entry === "function" ? await entry(moment) : entry;
      if (isFault(step)) {
        const key = JSON.stringify([moment.role, moment.turn, index, step]);
        fired.set(key, (fired.get(key) ?? 0) + 1);
        if (fired.get(key)! <= (step.times ?? 1)) return step;
      } else if (step) return step;
      turnless.add(place);
    }
    return submit();
  };
}
