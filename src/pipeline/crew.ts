/** What a person asks of one child or background job that is at work. */
export interface CrewOrder {
  kind: "crew";
  action: "steer" | "stop";
  /** `c1` for a child, `j1` for a job, and `c1.j1` for a child's job. */
  member: string;
  /** What the child should do, or for a stop what its role is told. */
  words: string;
}

const ORDER =
  /^\s*(?:please,?\s+)?(stop|steer)[ \t]+(?:child |job )?`?(c\d{1,3}(?:\.j\d{1,4})?|j\d{1,4})(?![\w-]|\.\w)`?[:,.!]?([^]*)$/i;

/** Reads `stop c1` or `steer c1 <words>`. */
export function crewOrderIn(text: string): CrewOrder | undefined {
  const [, verb, member = "", rest = ""] = ORDER.exec(text) ?? [];
  if (!verb) return undefined;
  return {
    kind: "crew",
    action: /steer/i.test(verb) ? "steer" : "stop",
    member: member.toLowerCase(),
    words: rest.trim(),
  };
}

export const crewOrderText = ({ action, member, words }: CrewOrder): string => `${action} ${member} ${words}`.trim();

/** The id that a member's line in the status opens with. */
export const memberIn = (line: string): string => line.split(" ")[0] ?? "";
