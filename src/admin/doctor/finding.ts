/** A fault stops work. A warning does not. `untried` could not be found out from here. */
export type Level = "fault" | "warning" | "untried" | "ok";

export interface Finding {
  check: string;
  level: Level;
  /** What was found, and for a problem its remedy. */
  message: string;
  /** What a command printed. */
  output?: string;
}

/** A way of starting Castle. `works` is null where that cannot be told from here. */
export interface Trigger {
  name: "manual runs" | "comments" | "the castle label" | "reviews" | "card moves" | "pushes";
  works: boolean | null;
  how: string;
}

export interface Diagnosis {
  /** What was looked at, such as "acme/app at main". */
  subject: string;
  findings: Finding[];
  triggers: Trigger[];
}

const at =
  (level: Level) =>
  (check: string, message: string): Finding => ({ check, level, message });

export const fault = at("fault");
export const warning = at("warning");
export const untried = at("untried");
export const ok = at("ok");

type Messages = (string | false | undefined)[];

/** For rules that are each written as `condition && message`. */
export const findingsOf = (
  check: string,
  { faults, warnings = [] }: { faults: Messages; warnings?: Messages },
): Finding[] => [
  ...faults.flatMap((message) => (message ? fault(check, message) : [])),
  ...warnings.flatMap((message) => (message ? warning(check, message) : [])),
];

export const isFault = ({ level }: Finding): boolean => level === "fault";

export const inWords = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A job's own errors name the cause and the remedy, and end in a fenced block if a command printed anything. */
export function faultOf(check: string, error: unknown): Finding {
  const text = error instanceof Error ? error.message : String(error);
  const [, message = text, , output] = /^([^]*?)\n\n(`{3,})\n([^]*)\n\2$/.exec(text) ?? [];
  return { ...fault(check, message), output };
}

/** One check's failure must not hide what the others find. */
export async function attempt(check: string, run: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await run();
  } catch (error) {
    return [faultOf(check, error)];
  }
}
