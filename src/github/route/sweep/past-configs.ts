import { isSameBoard, type BoardAddress } from "../../../config/board.ts";
import { CONFIG_PATH } from "../../../config/schema.ts";
import { stagesIn } from "../../../pipeline/stages.ts";
import { WORKFLOW_FILE } from "../../../pipeline/wake.ts";
import type { Api, Repo } from "../../api.ts";
import { accessiblePart } from "../../graphql.ts";
import { configFrom } from "../stored.ts";
import type { StagedCard } from "./cards.ts";

const CONFIGS = `query PastConfigs($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { defaultBranchRef { target { ... on Commit {
    history(first: 20, path: "${CONFIG_PATH}") { nodes { committedDate file(path: "${CONFIG_PATH}") { object { ... on Blob { text } } } } }
  } } } }
}`;

interface Version {
  committedDate: string;
  file: { object: { text?: string } | null } | null;
}

type Answer = { repository: { defaultBranchRef: { target: { history: { nodes: Version[] } } } } };

/**
 * The cards whose move was meant for Castle: the workflow was there, and by the config of that time the column
 * started a stage. Otherwise naming a board or a column would start every card that is already in it.
 */
export async function movedForCastle(api: Api, repo: Repo, board: BoardAddress, cards: StagedCard[]) {
  const [{ data: workflow }, answer] = await Promise.all([
    api.rest.actions.getWorkflow({ ...repo, workflow_id: WORKFLOW_FILE }),
    accessiblePart(api.graphql<Answer>(CONFIGS, repo)),
  ]);
  const versions = answer?.repository.defaultBranchRef.target.history.nodes ?? [];
  return cards.filter(({ at, column }) => {
    const isBefore = (time: string) => Date.parse(time) <= Date.parse(at);
    const then = configFrom(versions.find(({ committedDate }) => isBefore(committedDate))?.file?.object?.text);
    // A move that waited while the config had a mistake still counts once that is mended.
    const wasOurs = then.isBroken || (isSameBoard(then.board, board) && stagesIn(column, then.config).length > 0);
    return isBefore(workflow.created_at) && wasOurs;
  });
}
