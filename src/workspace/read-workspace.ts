import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { FIRST_STAGE } from "../config/stages.ts";
import { historyTool } from "../git/history-tool.ts";
import { WorkTree } from "../git/work-tree.ts";
import type { State } from "../pipeline/state.ts";
import { isInspecting } from "../pipeline/their-pull.ts";
import { readOnlyTools, structureTools } from "../tools/read-only.ts";
import type { Tool } from "../tools/toolbox.ts";
import type { Repos } from "./repos.ts";
import type { Machine, ToolWorkspace } from "./tool-workspace.ts";

const HISTORY_DEPTH = 1000;

interface ReadWorkspace extends ToolWorkspace {
  /** Every file that a model may see. */
  paths: string[];
}

/** Read-only tools on the work so far, or on the target branch before there is any. */
export async function openReadWorkspace(repos: Repos, machine: Machine): Promise<ReadWorkspace> {
  const { repository, state, config, home } = repos;
  // Research looks at every sibling. So does each later role, until someone has narrowed them or the work has begun.
  const seesAll = state.stage === FIRST_STAGE || (state.siblings === undefined && !home.workSoFar);
  const tree = await repos.toRead(config.repos.filter((name) => seesAll || state.siblings?.includes(name)));
  const isHidden = repos.hiddenIn();
  const root = await mkdtemp(join(machine.dir, "reading-"));
  await WorkTree.checkOut(repository, tree, { root, isHidden });
  const tools = [
    ...readOnlyTools(root),
    ...structureTools({ astGrep: await machine.astGrep(), root, issueText: issueText(state) }),
    historyOf(repos, await home.commitToRead()),
  ];
  const paths = (await repository.files(tree)).map(({ path }) => path).filter((path) => !isHidden?.(path));
  return { root, paths, openSession: () => ({ tools }) };
}

/** What `map` ranks files by. */
export const issueText = ({ issue }: State): string => `${issue.title}\n${issue.body}`;

export function historyOf({ repository, home, trusted, state }: Repos, commit: string): Tool {
  const work = home.workSoFar;
  const deepen = async () => {
    await home.remote.fetch(work && !isInspecting(state) ? (work.pushed ?? work.base) : commit, [
      `--depth=${HISTORY_DEPTH}`,
    ]);
  };
  return historyTool({ repository, commit, isHidden: trusted.isHidden ?? (() => false), deepen });
}
