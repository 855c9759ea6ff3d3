import type { Config } from "../config/schema.ts";
import { columnOf, stagesOf } from "../pipeline/stages.ts";
import { WORKFLOW_FILE } from "../pipeline/wake.ts";
import { once, statusOf, type Api, type Repo } from "./api.ts";
import { columnNamed, type Board } from "./board.ts";
import { ALLOW_PULLS, POLICY } from "./writes/pulls.ts";

/** What the App must be granted for a job to work in its own repository. */
export const JOB_PERMISSIONS = {
  actions: "write",
  contents: "write",
  issues: "write",
  pull_requests: "write",
} as const;

/** Git allows no such name, so a call that uses it can only be refused: for the name, or for a missing permission. */
export const NO_REF = "castle..preflight";

/** GitHub does not tell a token its permissions, so this makes calls that must fail and reads why they did. */
export async function checkPermissions(api: Api, repo: Repo, more: Record<string, Promise<unknown>> = {}) {
  const probes = {
    ...more,
    "pull-requests: write": api.rest.pulls.create({ ...repo, ...once(), title: NO_REF, head: NO_REF, base: NO_REF }),
    "actions: write": api.rest.actions.createWorkflowDispatch({
      ...repo,
      ...once(),
      workflow_id: WORKFLOW_FILE,
      ref: NO_REF,
    }),
  };
  const refusals = await Promise.all(
    Object.entries(probes).map(([name, call]) =>
      call.then(
        () => ({ name, message: "" }),
        (error: Error) => ({ name, message: statusOf(error) === 403 ? error.message : "" }),
      ),
    ),
  );
  const missing = refusals.filter(({ message }) => /not accessible/i.test(message)).map(({ name }) => `\`${name}\``);
  if (missing.length > 0)
    throw new Error(
      `The token lacks ${missing.join(" and ")}. Add that to the job's \`permissions\`, or to the personal token.`,
    );
  if (refusals.some(({ message }) => POLICY.test(message)))
    throw new Error(`The workflow's token may not open pull requests. ${ALLOW_PULLS}`);
}

export const inaccessibleBoard = (url: string): string =>
  `The token cannot see the board ${url}. That takes the App, with this repository in its \`CASTLE_BOARD_REPOS\`, ` +
  "or a personal token with the `project` scope. Comments and manual runs work without it.";

export function boardWarnings(board: Board | undefined, config: Config): string[] {
  if (!config.board) return [];
  if (!board) return [inaccessibleBoard(config.board)];
  const wanted = new Set(
    [...stagesOf(config), "review" as const, "needs-input" as const].map((id) => columnOf(id, config)),
  );
  const missing = [...wanted].filter((name) => !columnNamed(board, name)).map((name) => `"${name}"`);
  const { owner, number } = board.address;
  const has = board.columns.map(({ name }) => name).join(", ");
  return missing.length > 0
    ? [
        `Board ${owner}/${number} has no column ${missing.join(", ")} (it has: ${has}), so the card stays put there. Add it, or name yours under \`columns\`.`,
      ]
    : [];
}

const LINKED = "Pull request linked to issue";

/** The board's built-in workflows that work against Castle's own moves. */
export function conflictingWorkflows(board: Pick<Board, "address" | "automations"> | undefined): string[] {
  if (!board?.automations.includes(LINKED)) return [];
  const { owner, number } = board.address;
  return [
    `Board ${owner}/${number} has the workflow "${LINKED}" on, which moves the card out of Review when the pull request opens. Switch it off under the board's Workflows.`,
  ];
}
