import { once, type Api } from "../../../github/api.ts";
import { lastMoveOf, moveCard, MOVES, type Board, type MoveEvent, type Status } from "../../../github/board.ts";
import { isInaccessible } from "../../../github/graphql.ts";
import { capabilitiesOf } from "../../../github/capabilities.ts";
import { stagedCardsReader } from "../../../github/route/sweep/cards.ts";
import { loginOf } from "../../../github/snapshot/issue.ts";
import { readProject } from "../board.ts";
import { fault, inWords, ok, untried, warning, type Finding } from "../finding.ts";
import { waitFor, type Trial } from "./trial.ts";

const OWNER = `query Owner($login: String!) { repositoryOwner(login: $login) { id } }`;
const CREATE = `mutation CreateBoard($owner: ID!, $title: String!) {
  createProjectV2(input: { ownerId: $owner, title: $title }) { projectV2 { id url } }
}`;
const DELETE = `mutation DeleteBoard($id: ID!) { deleteProjectV2(input: { projectId: $id }) { clientMutationId } }`;
const ADD = `mutation AddCard($board: ID!, $issue: ID!) {
  addProjectV2ItemById(input: { projectId: $board, contentId: $issue }) { item { id } }
}`;
const TIMELINE = `query Moves($id: ID!) { node(id: $id) { ... on Issue { ${MOVES} } } }`;

const BY_COMMENT = "Without the App, start issues by comment or label.";

/** GitHub writes a timeline event, and sends a webhook, some seconds after the move. */
const LAG_SECONDS = 30;

/** On a board of its own, so that no card of the team's is touched and no run starts. */
export async function tryBoard(trial: Trial): Promise<Finding[]> {
  const url = await createBoard(trial);
  if (!url)
    return [
      untried(
        "New board",
        "This token may not create one. That takes the scope `project`, or the App's permission Projects.",
      ),
    ];
  const board = (await readProject(trial.api, url))?.board;
  if (!board) return [fault("New board", 'It has no field "Status", which `castle init` counts on. Report this.')];
  const on = board.automations.map((name) => `"${name}"`);
  const created = ok(
    "New board",
    `This token creates one. Its built-in workflows that are on: ${inWords(on) || "none"}.`,
  );

  const issue = await openIssue(trial);
  const added = await trial.api.graphql<{ addProjectV2ItemById: { item: { id: string } } }>(ADD, {
    board: board.id,
    issue,
  });
  const item = added.addProjectV2ItemById.item.id;
  // An automation may put a new card in the first column, and the last one may close the issue.
  const column = (board.columns[1] ?? board.columns[0])?.name ?? "";
  const card = { id: item, project: board, number: "", updatedAt: "", status: null };
  const moved = await moveCard(trial.api, { ...board, card }, column);
  const status = { name: column, updatedAt: moved?.at ?? "" };
  const [mover, webhook] = [await readMover(trial, issue, board.id, status), await readWebhooks(trial, item, column)];
  return [created, mover, webhook, ...(mover.level === "ok" ? [await sweep(trial, board, column)] : [])];
}

async function createBoard({ api, repo, scratch }: Trial): Promise<string | undefined> {
  const { repositoryOwner } = await api.graphql<{ repositoryOwner: { id: string } }>(OWNER, { login: repo.owner });
  const create = () =>
    api.graphql<{ createProjectV2: { projectV2: { id: string; url: string } } }>(CREATE, {
      ...once(),
      owner: repositoryOwner.id,
      title: scratch.title,
    });
  try {
    const made = await scratch.make("board", create, ({ createProjectV2 }) =>
      api.graphql(DELETE, { id: createProjectV2.projectV2.id }),
    );
    return made.createProjectV2.projectV2.url;
  } catch (error) {
    if (isInaccessible(error)) return undefined;
    throw error;
  }
}

async function openIssue({ api, repo, scratch }: Trial): Promise<string> {
  const { data } = await scratch.make(
    "issue",
    () => api.rest.issues.create({ ...repo, ...once(), title: scratch.title }),
    async ({ data: { number } }) => {
      await api.rest.issues.update({ ...repo, issue_number: number, state: "closed", state_reason: "not_planned" });
      scratch.closed(`issue #${number}`);
    },
  );
  return data.node_id;
}

async function readMover(trial: Trial, id: string, board: string, status: Status): Promise<Finding> {
  if (!(await capabilitiesOf(trial.api)).moveEvents)
    return warning("Card move", `This server does not record who moved a card. ${BY_COMMENT}`);
  const move = await waitFor(trial, LAG_SECONDS, async () => {
    const { node } = await trial.api.graphql<{ node: { timelineItems: { nodes: (MoveEvent | null)[] } } }>(TIMELINE, {
      id,
    });
    return lastMoveOf(node.timelineItems.nodes, board, status);
  });
  if (move && loginOf(move.actor) === trial.login && !move.wasAutomated)
    return ok(
      "Card move",
      `The issue's timeline names ${trial.login} as the mover of a card added straight into a column.`,
    );
  const said = move
    ? `names ${loginOf(move.actor) || "no one"}${move.wasAutomated ? ", automated," : ""} for`
    : "does not record";
  return warning("Card move", `The issue's timeline ${said} a move by ${trial.login}. ${BY_COMMENT}`);
}

async function sweep(trial: Trial, { address }: Board, column: string): Promise<Finding> {
  const { config } = trial.job;
  const mapped = { ...config, columns: { ...config.columns, implementation: column } };
  const readCards = await stagedCardsReader(trial.api, trial.repo, address, mapped);
  const card = await waitFor(trial, LAG_SECONDS, async () => (await readCards?.())?.[0]);
  return card
    ? ok("Sweep", "Its filter on the board's items finds the card.")
    : warning("Sweep", `Its filter on the board's items misses the card. ${BY_COMMENT}`);
}

interface Payload {
  action: string;
  sender?: { login: string };
  projects_v2_item?: { node_id?: string };
  changes?: { field_value?: { to?: { name?: string } | null } };
}

async function readWebhooks(trial: Trial, item: string, column: string): Promise<Finding> {
  const { app, login } = trial;
  if (!app)
    return untried(
      "Webhook",
      "Only the App may read its webhooks. Run this in a terminal with its APP_ID and PRIVATE_KEY_PATH set.",
    );
  const read = new Map<string, Payload>();
  const ours = () => [...read.values()].filter((payload) => payload.projects_v2_item?.node_id === item);
  const edit = await waitFor(trial, LAG_SECONDS, async () => {
    await readDeliveries(app, read);
    return ours().find(({ action, sender }) => action === "edited" && sender?.login === login);
  });
  const got = inWords(
    ours()
      .toReversed()
      .map(({ action, sender }) => `\`${action}\` from ${sender?.login}`),
  );
  if (!edit)
    return fault(
      "Webhook",
      `For a move by ${login} the App got ${got || "nothing"}. Subscribe it to "Projects v2 item"; a personal board sends none.`,
    );
  const names = edit.changes?.field_value?.to?.name === column ? "names" : "does not name";
  return ok("Webhook", `A card added into a column sends ${got}. The payload ${names} the column.`);
}

async function readDeliveries(app: Api, read: Map<string, Payload>): Promise<void> {
  const { data } = await app.rest.apps.listWebhookDeliveries({ per_page: 30 });
  // An id can be past 2^53, and then comes as a BigInt.
  const ids = data.flatMap(({ event, id }) =>
    event === "projects_v2_item" && !read.has(String(id)) ? String(id) : [],
  );
  for (const id of ids) {
    const delivery = await app.request(`GET /app/hook/deliveries/${id}`);
    read.set(id, (delivery.data as { request: { payload: Payload } }).request.payload);
  }
}
