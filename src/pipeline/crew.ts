/** What a person asks of one child or background job that is at work. With no words, it is to stop. */
export interface CrewOrder {
  kind: "crew";
  /** `c1` for a child, `j1` for a job, and `c1.j1` for a child's job. */
  member: string;
  words?: string;
}

const ORDER =
  /^\s*(?:please,?\s+)?(stop|steer)[ \t]+(?:child |job )?`?(c\d{1,3}(?:\.j\d{1,4})?|j\d{1,4})(?![\w-]|\.\w)`?[:,.!]?([^]*)$/i;

/** Reads `stop c1` or `steer c1 <words>`. */
export function crewOrderIn(text: string): CrewOrder | undefined {
  const [, verb, member = "", rest = ""] = ORDER.exec(text) ?? [];
  if (!verb) return undefined;
  return { kind: "crew", member: member.toLowerCase(), ...(/steer/i.test(verb) && { words: rest.trim() }) };
}

export const crewOrderText = ({ member, words }: CrewOrder): string =>
  words === undefined ? `stop ${member}` : `steer ${member} ${words}`;

/** The id that a member's line in the status opens with. */
export const memberIn = (line: string): string => line.split(" ")[0] ?? "";
