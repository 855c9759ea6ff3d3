import type { Api } from "./api.ts";

/** What github.com and `*.ghe.com` always have, and an Enterprise Server has only from some version on. */
interface ServerCapabilities {
  /** `blockedBy`, `blocking` and `issueDependenciesSummary` on an issue. */
  dependencies: boolean;
  /** `parent`, `subIssues` and `subIssuesSummary` on an issue. */
  subIssues: boolean;
  /** The timeline event that says who moved a card. */
  moveEvents: boolean;
  /** `query` on a board's items. */
  cardFilter: boolean;
  /** `id` on a column that is sent back. Without it, changing a board's columns clears every card's status. */
  columnIds: boolean;
}

export const isEnterpriseServer = (api: Api): boolean => /\/api\/v3\/?$/.test(api.request.endpoint.DEFAULTS.baseUrl);

const SCHEMA = `query ServerCapabilities {
  issue: __type(name: "Issue") { fields { name } }
  board: __type(name: "ProjectV2") { fields { name args { name } } }
  event: __type(name: "ProjectV2ItemStatusChangedEvent") { name }
  column: __type(name: "ProjectV2SingleSelectFieldOptionInput") { inputFields { name } }
}`;

type Named = { name: string };

interface Answer {
  issue: { fields: Named[] };
  board: { fields: (Named & { args: Named[] })[] } | null;
  event: Named | null;
  column: { inputFields: Named[] } | null;
}

const known = new WeakMap<Api, ServerCapabilities>();

/** A query that names one field that the server lacks is refused whole, so a client asks its server's schema once. */
export async function capabilitiesOf(api: Api): Promise<ServerCapabilities> {
  if (!isEnterpriseServer(api))
    return { dependencies: true, subIssues: true, moveEvents: true, cardFilter: true, columnIds: true };
  const capabilities = known.get(api) ?? capabilitiesIn(await api.graphql<Answer>(SCHEMA));
  known.set(api, capabilities);
  return capabilities;
}

function capabilitiesIn({ issue, board, event, column }: Answer): ServerCapabilities {
  const has = (list: Named[] | undefined, wanted: string) => list?.some(({ name }) => name === wanted) ?? false;
  return {
    dependencies: has(issue.fields, "blockedBy") && has(issue.fields, "issueDependenciesSummary"),
    subIssues: ["parent", "subIssues", "subIssuesSummary"].every((name) => has(issue.fields, name)),
    moveEvents: event !== null,
    cardFilter: has(board?.fields.find(({ name }) => name === "items")?.args, "query"),
    columnIds: has(column?.inputFields, "id"),
  };
}
