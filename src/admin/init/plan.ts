import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseConfig } from "../../config/parse.ts";
import { CONFIG_PATH, type Config } from "../../config/schema.ts";
import { WORKFLOW_PATH } from "../../github/route/events.ts";
import { UsageError } from "../../local/usage-error.ts";
import { WORKFLOW_FILE } from "../../pipeline/wake.ts";
import {
  connect,
  connectWith,
  findToken,
  locate,
  outputOf,
  type Connection,
  type Invocation,
  type Location,
} from "../locate.ts";
import { installedFrom, isAction, parseAction, reachOf, type ActionVisibility } from "./action.ts";
import { planBoard, type BoardPlan } from "./board-plan.ts";
import { readRepository, type RepositoryInfo } from "./boards.ts";
import { withServers } from "./config-text.ts";
import { backupFor, readIn, type File } from "./files.ts";
import { loginNamed, loginsFor } from "./keyless.ts";
import { keysFor } from "./keys.ts";
import { planMcpImport, type McpImport } from "./mcp.ts";
import type { Asker, InitOptions } from "./options.ts";
import { proposePreview, type PreviewProposal } from "./preview.ts";
import { detectProject, type Project } from "./project.ts";
import { sweepIn, sweepNamed, usualSweep } from "./sweep.ts";
import {
  actionIn,
  hasRouting,
  isStamped,
  isUntouched,
  runnerIn,
  withAction,
  workflowFor,
  type Variant,
} from "./workflow.ts";

/** Everything that `castle init` would do. Planning writes nothing. */
export interface InitPlan {
  root: string;
  location: Location;
  /** Without a board, no token is needed. Then these three are missing. */
  connection?: Connection;
  repoInfo?: RepositoryInfo;
  visibility?: ActionVisibility;
  project: Project;
  variant: Variant;
  /** Whether its sweeps are known to cost nothing. */
  isFree: boolean;
  appUrl?: string;
  board?: BoardPlan;
  config: Config;
  configFile: File;
  mcp: McpImport;
  preview?: PreviewProposal;
  /** `fresh` is what init would write, and `text` what it will: a person's edits are kept unless they say otherwise. */
  workflow: { file: File; fresh: string; text: string; isEdited: boolean };
  /** Where an edited workflow is kept, when it is to be replaced. */
  backup?: File;
}

export async function planInit(given: InitOptions, invocation: Invocation, asker?: Asker): Promise<InitPlan> {
  checkOptions(given);
  const root = await outputOf(invocation, "git", "rev-parse", "--show-toplevel");
  if (!root) throw new UsageError(`${invocation.cwd} is not in a git repository. Run this in a clone of yours.`);
  const [configFile, file] = await Promise.all([readIn(root, CONFIG_PATH), readIn(root, WORKFLOW_PATH)]);
  const stated = parseConfig(configFile.text);
  const mcp = await planMcpImport(root, stated, given, asker);
  const imported = parseConfig(withServers(configFile.text ?? "", mcp.servers));
  const config = { ...imported, model: stated.model ?? loginNamed(given.keyless)?.model };
  // A repository that was set up without a board stays without one, unless a flag asks for it.
  const staysWithout =
    file.text !== undefined && configFile.text !== undefined && !config.board && !isAboutColumns(given);
  const options = { ...given, board: given.board ?? (staysWithout ? (false as const) : undefined) };
  const location = await locate(invocation, options.repo);
  const action = await chooseAction({ options, invocation, location, old: file.text, asker });
  const token = await findToken(invocation, location);
  const connection = token ? connectWith(location, token) : await withoutToken(options, invocation);
  const [repoInfo, visibility, project] = await Promise.all([
    connection && readRepository(connection),
    connection && reachOf(connection, action),
    detectProject(root, invocation.env, config),
  ]);
  const board = connection && repoInfo && (await planBoard({ connection, repoInfo, config, options, asker }));
  const preview = await proposePreview(project.devServer, config, asker);
  const fitted = await chooseVariant({ options, location, repoInfo, board, config, old: file.text ?? "", asker });
  const variant = { ...fitted.variant, action, toolchains: project.toolchains, reviewsPushes: config.review !== "off" };
  const fresh = workflowFor(await readFile(join(invocation.bundle, WORKFLOW_FILE), "utf8"), variant);
  const isEdited = !!file.text?.trim() && !isUntouched(file.text);
  const text = isEdited && !options.force ? kept(file.text ?? "", action, options) : fresh;
  const appUrl = typeof options.app === "string" ? options.app.trim() : undefined;
  const workflow = { file, fresh, text, isEdited };
  const backup = isEdited && options.force ? await backupFor(root, file) : undefined;
  const found = { root, location, connection, repoInfo, visibility, project, config, configFile, mcp, backup };
  return { ...found, variant, isFree: fitted.isFree, appUrl, board, workflow, preview };
}

/** A copy of Castle inside the repository is replaced only on request. */
const kept = (text: string, action: string, options: InitOptions) =>
  options.action === undefined && actionIn(text)?.startsWith("./") ? text : withAction(text, { action });

type VariantInputs = Pick<InitPlan, "location" | "repoInfo" | "board" | "config"> & {
  options: InitOptions;
  /** The current workflow, from which the choices of an earlier `castle init` are read. */
  old: string;
  asker?: Asker;
};

async function chooseVariant(given: VariantInputs) {
  const { options, location, repoInfo, board, config, old } = given;
  const { isEnterpriseServer } = location;
  const runsOn = options.runsOn?.trim() ?? runnerIn(old);
  // Another label may be one of GitHub's larger runners, which even a public repository pays for.
  const isFree = isEnterpriseServer || (runsOn ? runsOn === "self-hosted" : repoInfo?.isPrivate === false);
  const stated = options.sweep === undefined ? sweepIn(old) : sweepNamed(options.sweep);
  const hasBoard = (board ?? config.board) !== undefined;
  const sweep = stated && (stated.isChosen || !repoInfo) ? stated : usualSweep({ isFree, hasBoard });
  const logins = loginsFor(loginNamed(options.keyless), config, old);
  // A role's own file may name any of the config's providers.
  const keys = [...keysFor(config, logins), ...Object.values(config.providers).flatMap(({ keyEnv }) => keyEnv ?? [])];
  const hasApp = await chooseApp(given);
  if (hasApp && options.sweep !== undefined)
    throw new UsageError("With the App there is no sweep. Leave --sweep out, or give --no-app.");
  return { isFree, variant: { hasApp, isEnterpriseServer, runsOn, sweep, keys, logins } };
}

const isAboutColumns = ({ trigger, column, addColumns }: InitOptions) =>
  (trigger ?? column ?? addColumns) !== undefined;

function checkOptions(options: InitOptions): void {
  const { app, board, runsOn } = options;
  if (board === false && isAboutColumns(options))
    throw new UsageError("--trigger, --column and --add-columns are about a board, so they cannot go with --no-board.");
  if (typeof app === "string" && !/^https?:\/\/[\w.:/[\]-]+$/i.test(app.trim()))
    throw new UsageError(
      `--app takes the App's address, such as https://castle.example.com, not ${JSON.stringify(app)}.`,
    );
  if (runsOn !== undefined && !/^\w[\w.-]*$/.test(runsOn.trim()))
    throw new UsageError(`--runs-on takes one runner label, such as self-hosted, not ${JSON.stringify(runsOn)}.`);
}

async function withoutToken({ board, repo }: InitOptions, invocation: Invocation): Promise<Connection | undefined> {
  if (board === false) return undefined;
  return connect(invocation, repo).catch((error: Error) => {
    throw new UsageError(`${error.message} With --no-board, none is needed.`);
  });
}

/** The version in the workflow outranks this copy's, or a colleague's older copy would undo an upgrade. */
async function chooseAction(given: {
  options: InitOptions;
  invocation: Invocation;
  location: Location;
  old?: string;
  asker?: Asker;
}) {
  const { options, invocation, location, old = "", asker } = given;
  if (options.action !== undefined) return parseAction(options.action);
  // A workflow from before init may name a Castle that is too old for the one that replaces it.
  const used = options.force && !isStamped(old) ? undefined : actionIn(old);
  if (used && isAction(used)) return used;
  const known = await installedFrom(invocation.bundle, invocation.env, location.serverUrl);
  if (known) return known;
  if (asker)
    return asker.text(
      "Where is your copy of Castle, as owner/repo@ref?",
      isAction,
      "Give a name and a version, as in acme/castle@v1.",
    );
  throw new UsageError(
    `Cannot tell which repository on ${location.serverUrl} this copy of Castle came from. Give --action owner/repo@ref.`,
  );
}

async function chooseApp({ options: { app }, board, old, asker }: VariantInputs) {
  // A workflow that init did not write may lack routing even without the App, so it tells nothing.
  const before = isStamped(old) || hasRouting(old) ? !hasRouting(old) : undefined;
  const stated = app === undefined ? before : app !== false;
  if (board?.isPersonal && stated)
    throw new UsageError("An App cannot see a personal board. Give --no-app, or use a board of an organization.");
  if (stated !== undefined || !asker || board?.isPersonal) return stated ?? false;
  return asker.choose("How should Castle receive events?", [
    { value: false, label: "From the workflow alone: no server, and card moves wait for a sweep" },
    { value: true, label: "From the App: a small server of yours, and card moves start at once" },
  ]);
}
