/** What a person asks of one child or background job that is at work. */
export interface CrewOrder {
  kind: "crew";
  action: "steer" | "stop";
  /** `c1` for a child, `j1` for a job, and `c1.j1` for a child's job. A stop may list several, with spaces between. */
  member: string;
  /** What the child should do, or for a stop what its role is told. */
  words: string;
}

const ID = String.raw`(?:c\d{1,3}(?:\.j\d{1,4})?|j\d{1,4})(?![\w-]|\.\w)`;
const NAMED = String.raw`(?:the )?(?:(?:child(?:ren)?|(?:sub-?)?agents?|jobs?) )?[\x60*"'“#]{0,2}${ID}[\x60*"'”]{0,2}`;
/** Only a list that ends its sentence: "stop c1, c2 has the answer" stops one. */
const FURTHER = String.raw`(?:(?:(?:,? and |,? & |, ?| )${NAMED})+(?=[:.!]|(?:,? please)?[ \t]*(?:\r?\n|$)))?`;
const ORDER = new RegExp(
  String.raw`^\s*(?:please,?\s+)?(?:stop:?[ \t]+(${NAMED}${FURTHER})|steer:?[ \t]+(${NAMED}))[:,.!]?([^]*)$`,
  "i",
);

/** Reads `stop c1` or `steer c1 <words>`. */
export function crewOrderIn(text: string): CrewOrder | undefined {
  const [, stopped, steered, rest = ""] = ORDER.exec(text) ?? [];
  const ids = (stopped ?? steered)?.toLowerCase().match(new RegExp(ID, "g"));
  if (!ids) return undefined;
  return {
    kind: "crew",
    action: steered ? "steer" : "stop",
    member: [...new Set(ids)].join(" "),
    words: rest.trim(),
  };
}

export const crewOrderText = ({ action, member, words }: CrewOrder): string => `${action} ${member} ${words}`.trim();

/** The id that a member's line in the status opens with. */
export const memberIn = (line: string): string => line.split(" ")[0] ?? "";
