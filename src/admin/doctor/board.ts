import { parseBoard } from "../../config/board.ts";
import type { Config } from "../../config/schema.ts";
import type { Api } from "../../github/api.ts";
import { boardFrom, boardSelection, type Board, type BoardAnswer } from "../../github/board.ts";
import { isInaccessible, queryPartial } from "../../github/graphql.ts";
import { capabilitiesOf } from "../../github/capabilities.ts";
import { boardWarnings, conflictingWorkflows } from "../../github/preflight.ts";
import { columnOf, sameName, stagesOf } from "../../pipeline/stages.ts";
import { findingsOf, ok, untried, type Finding } from "./finding.ts";
import { IN_WORKFLOW, type JobToken } from "./github-repo.ts";

const CHECK = "Board";
const CLASSIC = "a classic personal token with the scopes `repo` and `project` in the secret CASTLE_TOKEN";

type Answer = BoardAnswer & { health?: { projectV2: { closed: boolean; viewerCanUpdate: boolean } | null } | null };

/** `undefined` when the token cannot see the board. `board` is missing when it has no Status field. */
export async function readProject(api: Api, url: string) {
  const address = parseBoard(url);
  const query = `query BoardHealth($login: String!, $number: Int!) {
    ${boardSelection(address)}
    health: repositoryOwner(login: $login) { ... on ProjectV2Owner { projectV2(number: $number) { closed viewerCanUpdate } } }
  }`;
  const answer = await queryPartial<Answer>(api, query, { login: address.owner, number: address.number }).catch(
    (error: unknown) => {
      if (!isInaccessible(error)) throw error;
    },
  );
  const health = answer?.data.health?.projectV2;
  return health ? { ...health, board: boardFrom(address, answer.data) } : undefined;
}

/** `hasJobToken` says that `api` holds the same token that jobs work with. */
export async function checkBoard(
  api: Api,
  config: Config,
  jobToken: JobToken,
  hasJobToken: boolean,
): Promise<Finding[]> {
  if (!config.board) return [ok(CHECK, "The config names none, so no card starts Castle.")];
  const { kind, owner, number } = parseBoard(config.board);
  const name = `${owner}/${number}`;
  const [project, { moveEvents, cardFilter }] = await Promise.all([
    readProject(api, config.board),
    capabilitiesOf(api),
  ]);
  const cannotSee =
    jobToken.kind === "workflow" || (jobToken.kind === "app" && kind === "users") || (hasJobToken && !project);
  const isPersonal = jobToken.kind === "personal";
  const faults = [
    cannotSee && `Jobs use ${jobToken.name}, which cannot see board ${name}. ${remedyFor(jobToken, kind === "users")}`,
    project && !project.board && `Board ${name} has no field "Status", which holds the columns. Name the field that.`,
    isPersonal &&
      hasJobToken &&
      project?.viewerCanUpdate === false &&
      `Jobs use ${jobToken.name}, which cannot move cards on board ${name}. It needs the scope \`project\`, and write access to the board.`,
    isPersonal &&
      !(moveEvents && cardFilter) &&
      "This server is too old to tell a sweep who moved a card. Use the App, or remove `board` and start issues by comment.",
  ];
  const board = project?.board;
  const warnings = [
    project?.closed && `Board ${name} is closed. Reopen it, or name another under \`board\`.`,
    ...(board
      ? [...boardWarnings(board, config), ...conflictingWorkflows(board), ...closesEarly(board, config, name)]
      : []),
  ];
  const findings = findingsOf(CHECK, { faults, warnings });
  if (findings.length > 0) return findings;
  const remedy = `Check its address, or add the scope: \`gh auth refresh -s project\`. ${IN_WORKFLOW} to try the job's token.`;
  return project
    ? [ok(CHECK, `${name} has every column, and no automation that conflicts with Castle.`)]
    : [untried(CHECK, `Your token cannot see board ${name}. ${remedy}`)];
}

function remedyFor({ kind }: JobToken, isPersonalBoard: boolean): string {
  if (isPersonalBoard && kind !== "personal")
    return `A personal board takes ${CLASSIC}${kind === "app" ? ", with CASTLE_APP_URL unset" : ""}.`;
  if (kind === "workflow") return `That takes the App (set the variable CASTLE_APP_URL), or ${CLASSIC}.`;
  return kind === "app"
    ? "Check the address, give the App the organization permission Projects (read and write), and list this repository in its `CASTLE_BOARD_REPOS`."
    : "Check the address. The token must be a classic one with the scope `project`, of someone with access to the board.";
}

/** The API does not tell which column an automation watches. This one comes set to Done. */
function closesEarly({ automations }: Board, config: Config, name: string): string[] {
  const isShared = [...stagesOf(config), "review" as const, "needs-input" as const].some((id) =>
    sameName(columnOf(id, config), config.columns.done),
  );
  if (!isShared || !automations.includes("Auto-close issue")) return [];
  return [
    `Board ${name} has the workflow "Auto-close issue" on, and \`columns\` sends cards to "${config.columns.done}" before the merge, which closes the issue. Switch it off, or use another column.`,
  ];
}
