import { UsageError } from "../../local/usage-error.ts";
import { sameName } from "../../pipeline/stages.ts";
import type { Invocation } from "../locate.ts";
import { addressesIn } from "./action.ts";
import { applyBoardPlan, type BoardPlan } from "./board-plan.ts";
import { COLUMN_IDS, triggersOf } from "./columns.ts";
import { newConfig, withBoard, withModel, withPreview, withServers } from "./config-text.ts";
import { difference, readIn, writeIn, type File } from "./files.ts";
import { leftToDo } from "./left-to-do.ts";
import { GitHubSetUp } from "./on-github.ts";
import type { Console, InitOptions } from "./options.ts";
import { planInit, type InitPlan } from "./plan.ts";
import { describePreview } from "./preview.ts";
import { describeSweep, sweepIn } from "./sweep.ts";

const PROPOSE = "Open a pull request with both files, unless the default branch has them";

/** Shows what it would do, does it once that is agreed, and says what is left. */
export async function init(options: InitOptions, invocation: Invocation, console: Console): Promise<void> {
  const [{ say }, asker] = [console, options.yes ? undefined : console.asker];
  const plan = await planInit(options, invocation, asker);
  const { workflow, board, connection, repoInfo } = plan;
  const github = options.filesOnly ? undefined : await GitHubSetUp.plan(plan, invocation.env, asker);
  const draft = configText(plan, board?.board?.url ?? "(the new board's address)");
  const hasChanges = workflow.text !== workflow.file.text || draft !== plan.configFile.text || !!board?.added.length;
  say(
    [
      ...findings(plan),
      "",
      ...describeWorkflowChange(plan, options),
      ...describeFileChange(plan.configFile, draft, options),
      ...(github ? [...github.steps.map(({ title }) => title), PROPOSE] : []),
    ].join("\n"),
  );

  if (options.dryRun) say("\nThis was a dry run: nothing was changed.");
  else if (!hasChanges && !(github && (options.yes ?? asker))) say("\nThere was nothing to change.");
  else if (!options.yes && !asker)
    throw new UsageError("Nothing was changed. Give --yes to go ahead without a terminal.");
  else if (!options.yes && !(await asker?.confirm("Go ahead?"))) return say("Nothing was changed.");
  else {
    await assertUnchanged(plan);
    if (board && connection && repoInfo) board.board = await applyBoardPlan(board, connection, repoInfo);
    await writeFiles(plan);
    say(`\nThe files are ready.${board?.isFresh ? ` The board is ${board.board?.url}` : ""}`);
    await github?.run(invocation.env, { ...console, asker });
  }
  const steps = leftToDo(plan, github?.progress).map((step, index) =>
    `${index + 1}. ${step}`.replaceAll("\n", "\n   "),
  );
  const isUnknown = plan.workflow.file.text && !github;
  if (steps.length > 0) say(`\nLeft to do${isUnknown ? ", unless it is done already" : ""}:\n${steps.join("\n")}`);
}

function configText(
  { configFile, config, board, variant, location, project, mcp, preview }: InitPlan,
  boardUrl: string,
): string {
  const schema = addressesIn(variant.action, location.serverUrl, "docs/castle.schema.json").raw;
  const hasTests = project.gates.some(({ kind }) => kind === "test");
  const proposed = preview && !preview.isAccepted ? `# ${preview.line}\n` : "";
  const start = withServers(
    withModel(configFile.text ?? newConfig(schema, hasTests) + proposed, config.model),
    mcp.servers,
  );
  const text = preview?.isAccepted ? withPreview(start, preview.settings) : start;
  return board ? withBoard(text, config, boardUrl, board.columns) : text;
}

/** An editor may have saved one of them while the question was on the screen. */
async function assertUnchanged({ root, configFile, workflow, backup }: InitPlan): Promise<void> {
  for (const { path, text } of [configFile, workflow.file, ...(backup ? [backup] : [])])
    if ((await readIn(root, path)).text !== text)
      throw new UsageError(`${path} has changed meanwhile. Run this again.`);
}

async function writeFiles(plan: InitPlan): Promise<void> {
  const { root, configFile, workflow, backup } = plan;
  const config = configText(plan, plan.board?.board?.url ?? "");
  if (config !== configFile.text) await writeIn(root, configFile, config);
  if (backup) await writeIn(root, backup, workflow.file.text ?? "");
  if (workflow.text !== workflow.file.text) await writeIn(root, workflow.file, workflow.text);
}

function findings(plan: InitPlan): string[] {
  const { location, repoInfo, project, variant, isFree, board, config, workflow, mcp, preview } = plan;
  const [parent, sweep] = [repoInfo?.parent?.nameWithOwner, sweepIn(workflow.text)];
  const where = (dir: string) => (dir === "." ? "" : ` (in ${dir})`);
  const rows = [
    ["Repository", location.url + (parent ? ` (a fork: --repo ${parent} sets up the original)` : "")],
    ["Action", variant.action],
    ["Events", variant.hasApp ? "from the App" : "from the workflow, with no server"],
    ...(sweep && !variant.hasApp ? [["Sweep", describeSweep(sweep, isFree)]] : []),
    ["Toolchain", project.toolchains.map(({ name }) => name).join(", ") || "none found"],
    ...project.setup.map(({ run, dir }) => ["Set-up", `${run}${where(dir)}`]),
    ...project.gates.map(({ name, run, dir }) => ["Gate", `${name}: ${run}${where(dir)}`]),
    ...(preview ? [["Preview", describePreview(preview)]] : []),
    ...mcp.notes.map((note) => ["MCP", note]),
    ...(board
      ? boardRows(board)
      : [["Board", config.board ? `${config.board} (left as it is)` : "none (--board sets one up)"]]),
  ];
  return rows.map(([name, value]) => `${`${name}:`.padEnd(12)}${value}`);
}

function boardRows({ board, title, names, added, columns, isFresh }: BoardPlan): string[][] {
  const idsIn = (name: string) => COLUMN_IDS.filter((id) => sameName(columns[id], name));
  const note = (name: string) => (added.includes(name) ? " (new)" : "");
  const used = isFresh ? [] : names.filter((name) => idsIn(name).length > 0);
  return [
    ["Board", board ? `${title} (${board.url})` : `${title} (new)`],
    ...(isFresh ? [["Columns", names.join(", ")]] : []),
    ...used.map((name) => ["Column", `${name}${note(name)}: ${idsIn(name).join(", ")}`]),
    ["Starts in", triggersOf(names, columns).join(", ") || "no column"],
  ];
}

function describeWorkflowChange(
  { workflow: { file, fresh, text, isEdited }, backup }: InitPlan,
  options: InitOptions,
): string[] {
  const news = describeFileChange(file, text, options);
  if (!isEdited) return news;
  if (backup) return [...news, `  Your version is kept as ${backup.path}.`];
  return [...news, "  Your edits stay. --force would replace them, and make these changes:", difference(text, fresh)];
}

function describeFileChange({ path, text: old }: File, text: string, { dryRun }: InitOptions): string[] {
  if (old === text) return [`Keep ${path}`];
  if (old !== undefined) return [`Change ${path}`, difference(old, text)];
  return [`Create ${path}`, ...(dryRun ? [difference("", text)] : [])];
}
