import { sameName } from "../pipeline/stages.ts";

// With issue statuses on, GitHub moves a card to these columns when the issue is assigned or a linked pull request
// opens, closes or changes from or to a draft. It may name as the mover the person who did that, so only the time tells.
const SYNCED = ["Todo", "In progress", "In review"];
const AT_ONCE_MS = 5000;

const timesOf = (types: string[]) => {
  const enums = types.map((type) => `${type.replace(/\B[A-Z]/g, "_$&").toUpperCase()}_EVENT`);
  const times = types.map((type) => `... on ${type}Event { createdAt }`);
  return `triggers: timelineItems(last: 1, itemTypes: [${enums.join()}]) { nodes { ${times.join(" ")} } }`;
};

/** Fields of an issue. */
export const STATUS_TRIGGERS = `${timesOf(["Assigned", "Connected", "Disconnected"])}
  linked: closedByPullRequestsReferences(last: 5, includeClosedPrs: true) {
    nodes { createdAt closedAt ${timesOf(["ReadyForReview", "ConvertToDraft", "Reopened"])} }
  }`;

type Events = { nodes: ({ createdAt: string } | null)[] } | null;

export interface StatusTriggers {
  triggers?: Events;
  linked?: { nodes: ({ createdAt: string; closedAt: string | null; triggers: Events } | null)[] } | null;
}

/** Whether GitHub itself made this move, to keep the card in step with the status. */
export function isStatusSync({ triggers, linked }: StatusTriggers, column: string, at: string): boolean {
  const timesIn = (events: Events | undefined) => events?.nodes.map((event) => event?.createdAt) ?? [];
  const ofPulls = linked?.nodes.flatMap((pull) => [pull?.createdAt, pull?.closedAt, ...timesIn(pull?.triggers)]) ?? [];
  const isJustBefore = (time: string | null | undefined) => {
    const later = Date.parse(at) - Date.parse(time ?? "");
    return later >= 0 && later <= AT_ONCE_MS;
  };
  return SYNCED.some((name) => sameName(name, column)) && [...timesIn(triggers), ...ofPulls].some(isJustBefore);
}
