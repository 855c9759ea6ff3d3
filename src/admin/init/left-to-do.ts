import { parseBoard } from "../../config/board.ts";
import { CONFIG_PATH } from "../../config/schema.ts";
import { conflictingWorkflows } from "../../github/preflight.ts";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import { addressesIn, repositoryOf } from "./action.ts";
import type { Board } from "./boards.ts";
import { triggersOf } from "./columns.ts";
import type { Progress } from "./on-github.ts";
import type { InitPlan } from "./plan.ts";
import { BOARD_TOKEN, keysNamedIn, needsUsualKey, tokenPage, USUAL_KEYS } from "./secrets.ts";
import { ACCESS, LABEL, PULLS } from "./settings.ts";
import { hasRouting } from "./workflow.ts";

/** What a person still has to do, in order. */
export function leftToDo(plan: InitPlan, progress: Progress = { done: new Set() }): string[] {
  const { done, pull, isOnDefaultBranch, isChecked, isStarted } = progress;
  const { location, repoInfo, variant, board, project, config } = plan;
  const target = `--repo ${location.serverUrl === "https://github.com" ? "" : `${new URL(location.url).host}/`}${location.name}`;
  const docs = (page: string) => addressesIn(variant.action, location.serverUrl, `docs/${page}.md`).page;
  const [trigger] = board ? triggersOf(board.names, board.columns) : [];
  const branch = repoInfo?.defaultBranchRef?.name ?? "the default branch";
  const keys = keySteps(plan, done, target, docs("providers"));
  const steps = [
    !done.has(ACCESS) && actionStep(plan),
    repoInfo?.parent && `A fork has Issues and workflows switched off. Switch both on: ${location.url}/settings`,
    keys.some((step) => step.includes("gh secret")) &&
      `Secrets are safest in an environment "castle" that is limited to ${branch}. If you make one, give --env castle to each gh secret set:\n${location.url}/settings/environments`,
    ...keys,
    ...(variant.hasApp ? appSteps(plan, done, target, docs("deployment")) : serverlessSteps(plan, done, target)),
    (variant.isEnterpriseServer || variant.runsOn) &&
      `Give the runners labelled ${variant.runsOn ?? "self-hosted"} Linux, git and bubblewrap: ${docs("modes")}#self-hosted-runners`,
    variant.isEnterpriseServer &&
      variant.toolchains.length > 0 &&
      "Make the workflow's actions/* steps available on your server, with GitHub Connect or actions-sync.",
    ...(board?.board ? conflictingAutomations(board.board) : []),
    board && !trigger && "No column starts Castle yet. Choose one: castle init --trigger <column>\n(or --add-columns)",
    !project.gates.some(({ kind }) => kind === "test") &&
      `No test command was found. Name it as gates.test in ${CONFIG_PATH}.`,
    Object.keys(config.services).length > 0 &&
      !plan.workflow.text.includes("services:") &&
      `Start the config's services in the workflow: ${docs("getting-started")}#toolchains-and-services`,
    Object.keys(plan.mcp.servers).length > 0 &&
      `Under mcp in ${CONFIG_PATH}, narrow each server's tools, and list the hosts that a command needs: ${docs("mcp")}`,
    !isOnDefaultBranch &&
      (pull
        ? `Merge ${pull}`
        : `Commit both files and get them onto ${branch}: git add ${WORKFLOW_PATH} ${CONFIG_PATH}`),
    !isChecked && "Check it all, at no cost: castle doctor",
    !isStarted &&
      (trigger
        ? `Move an issue's card to ${trigger}.${variant.hasApp ? "" : ' The next sweep finds it, or "castle serve --poll" within seconds.'} To start at once, or a card that is there already, comment: /castle run`
        : "Comment on an issue: /castle run"),
  ];
  return steps.filter((step) => typeof step === "string");
}

function keySteps(plan: InitPlan, done: Set<string>, target: string, docs: string): string[] {
  const add = (name: string) => `gh secret set ${name} ${target}`;
  const isMissing = (name: string) => !done.has(name);
  return [
    ...(plan.variant.logins ?? []).map(({ provider, anchor, variables }) =>
      [
        `Have ${provider} trust this repository${variables.some(isMissing) ? ", and set the variables" : ""}: ${docs}#${anchor}`,
        ...variables.filter(isMissing).map((name) => `gh variable set ${name} ${target}`),
      ].join("\n"),
    ),
    ...(needsUsualKey(plan) && USUAL_KEYS.every(isMissing)
      ? [`Add a model's key: ${add(USUAL_KEYS[0])}\n(or ${USUAL_KEYS[1]})`]
      : []),
    ...keysNamedIn(plan)
      .filter(isMissing)
      .map((name) => `Add the key that the config needs: ${add(name)}`),
  ];
}

function conflictingAutomations({ url, workflows }: Board): string[] {
  return conflictingWorkflows({
    address: parseBoard(url),
    automations: workflows.nodes.flatMap((each) => (each?.enabled ? each.name : [])),
  });
}

function actionStep({ variant: { action }, visibility, location, repoInfo }: InitPlan): string | undefined {
  const repository = repositoryOf(action);
  if (visibility === "unseen" || visibility === "missing")
    return `Check ${action}: the token sees no action.yml there. Is it pushed?`;
  if (visibility !== "private" || repository === location.name) return undefined;
  if (repoInfo?.isPrivate === false)
    return `Make ${repository} public: a public repository cannot use a private Action.`;
  return `Let other repositories use the private Action, under Access: ${location.serverUrl}/${repository}/settings/actions`;
}

function appSteps(
  { location, repoInfo, board, appUrl }: InitPlan,
  done: Set<string>,
  target: string,
  docs: string,
): (string | false)[] {
  const { host } = new URL(location.serverUrl);
  const flags = [
    repoInfo?.owner.__typename === "User" ? "" : ` --org ${location.repo.owner}`,
    board ? ` --board-repos ${location.name}` : " --no-board",
    host === "github.com" ? "" : ` --host ${host}`,
  ].join("");
  const boards = board ? `, with ${location.name} in its CASTLE_BOARD_REPOS` : "";
  return [
    `Unless ${location.repo.owner} has the App, create it: castle register ${appUrl ?? "<its address>"}${flags}`,
    `Serve it${boards}, and install it on ${location.name}: ${docs}`,
    !done.has("CASTLE_APP_URL") &&
      `Tell the workflow where it is: gh variable set CASTLE_APP_URL ${target} --body ${appUrl ?? "<its address>"}`,
  ];
}

function serverlessSteps(plan: InitPlan, done: Set<string>, target: string): (string | false)[] {
  const { location, board, workflow } = plan;
  const why = board?.isPersonal
    ? "No App or fine-grained token reaches a personal board"
    : "The workflow's own token sees no board";
  const store = `${tokenPage(plan)}\ngh secret set ${BOARD_TOKEN} ${target}`;
  return [
    !hasRouting(workflow.text) &&
      "Your workflow is not triggered by comments or card moves. If you have the App, run this with --app; if not, with --force.",
    !done.has(BOARD_TOKEN) &&
      (board
        ? `${why}. Make a classic token and store it:\n${store}`
        : !done.has(PULLS) &&
          `Allow Actions to create pull requests: ${location.url}/settings/actions\nYour CI then waits for approval on them. A personal token avoids both:\n${store}`),
    !done.has(LABEL) && `To start issues by label too: gh label create castle ${target}`,
  ];
}
