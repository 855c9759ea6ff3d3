import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import type { InitOptions } from "../admin/init/options.ts";
import type { Invocation } from "../admin/locate.ts";
import type { Where } from "../admin/logs/find.ts";
import type { RegisterOptions } from "../app/register/plan.ts";
import { parseCommand } from "../pipeline/commands.ts";
import { useProxy } from "../proxy/proxy.ts";
import { Redactor, secretsIn } from "../redact/redact.ts";
import { logText } from "../render/log-text.ts";
import type { AskOptions } from "./ask.ts";
import type { CheckOptions } from "./check/check.ts";
import type { DemoOptions } from "./demo/demo.ts";
import type { DoctorOptions } from "./doctor.ts";
import type { LogsOptions } from "./logs.ts";
import type { MemoryOptions } from "./memory.ts";
import type { RunOptions } from "./run.ts";
import type { StatusOptions } from "./status.ts";

/** Errors that a different call or config would avoid. They are recognised by name, so that their modules stay unloaded. */
const CALLERS_FAULTS = ["UsageError", "AccessError", "ConfigError", "ModelError", "RosterError", "SettingsError"];

const SANDBOX = new Option("--sandbox <mode>", "off runs the agent's commands with your own rights")
  .choices(["on", "off"])
  .default("on");
const ORG = new Option("--org <folder>", "a clone of your organisation's .github repository, for its roles");
const REPO = ["--repo <owner/name>", "this repository on GitHub, instead of the one you are in"] as const;

const ISSUE = "its number or address, its pull request's, or a local run's issue file or name";

/** For a command on an issue that may have been run both here and on GitHub. */
const withWhere = (command: Command) =>
  command
    .option(...REPO)
    .addOption(new Option("--local", "a number means the local run of that issue").conflicts("github"))
    .option("--github", "a number means the work on GitHub");

/** For a command that may do its work on this machine. */
const withLocalWork = (command: Command) =>
  command
    .option("--model <provider/id>", "the model for every role")
    .option("--approve", "accept the plan that waits, or the text of an issue that an outsider wrote")
    .addOption(ORG)
    .addOption(SANDBOX);

const JSON_RESULT = ["--json", "print the result as one JSON object"] as const;
const BUDGET = ["--budget <usd>", "this issue's spending cap", usd] as const;

function usd(value: string): number {
  const command = parseCommand(`budget ${value}`);
  if (command.kind === "budget") return command.usd;
  throw new InvalidArgumentError("Give US dollars, such as 20.");
}

// Each command loads its own module, after `useProxy`: the GitHub client throws, as it loads, on a proxy that it cannot use.
export function program(bundle: string, version: string): Command {
  const castle = new Command("castle")
    .description("Turns an issue into a pull request that carries its own proof.")
    .version(version)
    .hook("preAction", () => useProxy())
    .exitOverride();
  const invocation = { cwd: process.cwd(), env: process.env, bundle };
  for (const add of [
    addRun,
    addAsk,
    addStop,
    addRetry,
    addCheck,
    addDemo,
    addInit,
    addAgents,
    addDoctor,
    addStatus,
    addLogs,
    addMemory,
    addRegister,
    addServe,
  ])
    add(castle, invocation);
  return castle;
}

function addRun(castle: Command, invocation: Invocation): void {
  const onlyHere = ["model", "json", "dryRun", "draft", "approve", "org", "sandbox"];
  withLocalWork(castle.command("run"))
    .description("Work on an issue in this git repository, and leave the result as a branch")
    .argument("<issue>", "a file with a title line and then the text, or a GitHub issue's number or address")
    .option(...JSON_RESULT)
    .option("--dry-run", "show what would be done, at no cost")
    .option(...BUDGET)
    .option("--draft", "only write the work so far to the branch")
    .addOption(new Option("--from <stage>", "redo the work from this stage").conflicts("draft"))
    .option(...REPO)
    .addOption(new Option("--github", "start it on GitHub instead, with a comment in your name").conflicts(onlyHere))
    .action(async (issue: string, options: RunOptions & Where) => {
      if (options.github) await (await import("./control.ts")).runOnGitHub(issue, options, invocation);
      else process.exitCode = await (await import("./run.ts")).runLocally(issue, options, invocation);
    });
}

function addAsk(castle: Command, invocation: Invocation): void {
  withLocalWork(withWhere(castle.command("ask")))
    .description("Ask a question about this repository or an issue, and print the answer")
    .usage("[options] [issue] <question>")
    .argument("<question...>", `the question, after the issue if it is about one: ${ISSUE}`)
    .option("--role <name>", "the role that answers (default: the researcher)")
    .option("--no-wait", "do not wait for an answer from GitHub or from a run under way")
    .action(async (words: string[], options: AskOptions) => {
      process.exitCode = await (await import("./ask.ts")).ask(words, options, invocation);
    });
}

function addStop(castle: Command, invocation: Invocation): void {
  withWhere(castle.command("stop"))
    .description("Stop the work on an issue, here or on GitHub, and keep what it has done")
    .argument("[issue]", `${ISSUE} (default: the one local run under way)`)
    .action(async (issue: string | undefined, where: Where) =>
      (await import("./control.ts")).stop(issue, where, invocation),
    );
}

function addRetry(castle: Command, invocation: Invocation): void {
  withLocalWork(withWhere(castle.command("retry")))
    .description("Go on from where the work on an issue ended, here or on GitHub")
    .argument("<issue>", ISSUE)
    .argument("[guidance...]", "an answer, or what to do differently")
    .option(...JSON_RESULT)
    .option(...BUDGET)
    .action(async (issue: string, words: string[], options: RunOptions & Where) => {
      process.exitCode = await (await import("./control.ts")).retry(issue, words, options, invocation);
    });
}

function addCheck(castle: Command, invocation: Invocation): void {
  castle
    .command("check")
    .description("Show the evidence for a change, as its pull request would: no model, no key")
    .option("--base <ref>", "what the change grew from (default: the default branch)")
    .option("--head <ref>", "the change's last commit", "HEAD")
    .addOption(new Option("--last <n>", "replay the last n commits that change source and tests").conflicts("base"))
    .option(...JSON_RESULT)
    .addOption(SANDBOX)
    .action(async (options: CheckOptions) => {
      process.exitCode = await (await import("./check/check.ts")).check(options, invocation);
    });
}

function addDemo(castle: Command, invocation: Invocation): void {
  castle
    .command("demo")
    .description("Watch a run on a small sample, with scripted model replies: no key, no cost")
    .option("--model <provider/id>", "use a real model instead")
    .addOption(SANDBOX)
    .action(async (options: DemoOptions) => {
      process.exitCode = await (await import("./demo/demo.ts")).demo(options, invocation);
    });
}

function addInit(castle: Command, invocation: Invocation): void {
  castle
    .command("init")
    .description("Set this repository up for Castle: its workflow, config, board, secrets and settings")
    .option("--action <owner/repo@ref>", "your copy of Castle (default: where this one came from)")
    .option("--board <board>", 'a board\'s address or number, or "new" (default: the one linked here, else new)')
    .option("--no-board", "set up no board")
    .option("--trigger <column>", "the column that starts an issue")
    .option("--column <stage=name...>", "your board's column for a stage")
    .option("--add-columns", "add the columns that the board lacks")
    .option("--app [url]", "events come from the App")
    .option("--no-app", "events come from the workflow alone (default)")
    .option("--keyless <cloud>", "log in to the model's provider with no stored key: anthropic, bedrock or vertex")
    .option("--mcp", "import the MCP servers in .mcp.json")
    .option("--no-mcp", "do not offer that")
    .option("--runs-on <label>", "your own runners")
    .option("--sweep <interval>", "how often to look for card moves without the App, such as 15m or 4h")
    .option("--repo <owner/name>", "this repository on GitHub, instead of the git remote's")
    .option("--files-only", "store no secret, change no setting and open no pull request")
    .option("--force", "replace a workflow that was edited, and keep a copy")
    .option("--dry-run", "show what would be done")
    .option("-y, --yes", "ask nothing")
    .action(async (options: InitOptions) => (await import("./init.ts")).setUp(options, invocation));
}

function addAgents(castle: Command, invocation: Invocation): void {
  castle
    .command("agents")
    .description("List the roles, their access, and where each is defined")
    .addOption(ORG)
    .option("--json", "print them as JSON")
    .action(async (options: { json?: boolean; org?: string }) =>
      (await import("./agents.ts")).showAgents(options, invocation),
    );
}

function addDoctor(castle: Command, invocation: Invocation): void {
  castle
    .command("doctor")
    .description("Check the set-up at no cost, and say what to do about each fault")
    .addOption(new Option("--gates", "run the working copy's set-up and gates, with no model").conflicts("live"))
    .addOption(new Option("--local", "only what castle run needs: no token, no GitHub").conflicts("live"))
    .option("--live", "try what Castle assumes of GitHub, with a branch, issue and board that it then removes")
    .addOption(new Option(...REPO).conflicts(["gates", "local"]))
    .option("--json", "print the findings as one JSON object")
    .addOption(SANDBOX)
    .action(async (options: DoctorOptions) => {
      process.exitCode = await (await import("./doctor.ts")).doctor(options, invocation);
    });
}

function addStatus(castle: Command, invocation: Invocation): void {
  castle
    .command("status")
    .description("Show every active issue, on GitHub and here: its stage, activity, time and spend")
    .option("--watch", "keep it up to date; select an issue to read, steer or stop it")
    .option("--json", "print all issues and their totals as one JSON object")
    .option("--all", "also list issues that ended over three days ago")
    .option(...REPO)
    .addOption(new Option("--org <name>", "every repository of this organization or user").conflicts(["repo", "local"]))
    .addOption(new Option("--local", "only local runs: no token, no network").conflicts("repo"))
    .action(async (options: StatusOptions) => {
      process.exitCode = await (await import("./status.ts")).showStatus(options, invocation);
    });
}

function addLogs(castle: Command, invocation: Invocation): void {
  withWhere(castle.command("logs"))
    .description("Print an issue's transcripts")
    .argument("<issue>", ISSUE)
    .option("--html", "write one page instead, with a timeline, cost by stage, tool calls and diffs")
    .addOption(new Option("--out <file>", "where to write the page").implies({ html: true }))
    .action(async (issue: string, options: LogsOptions) =>
      (await import("./logs.ts")).showLogs(issue, options, invocation),
    );
}

function addMemory(castle: Command, invocation: Invocation): void {
  castle
    .command("memory")
    .description("List the lessons that roles are given, each with its origin")
    .option(...REPO)
    .addOption(new Option("--local", "those that a local run in this clone gets: no token").conflicts("repo"))
    .option("--json", "print them as one JSON object")
    .action(async (options: MemoryOptions) => (await import("./memory.ts")).showMemory(options, invocation));
}

function addRegister(castle: Command, invocation: Invocation): void {
  castle
    .command("register")
    .description("Create your own GitHub App for Castle, in the browser, and save its credentials")
    .argument("<url>", "where you will serve it, such as https://castle.example.com")
    .option("--org <login>", "the organization that owns it (default: your own account, which has no board events)")
    .option("--board-repos <list>", "the repositories whose jobs may move cards, such as acme/app or 'acme/*'")
    .option("--no-board", "ask for no access to boards")
    .option("--teams", "also let it request teams as reviewers")
    .option("--workflows", "also let it push changes to .github/workflows")
    .option("--name <name>", "the App's name")
    .option("--host <host>", "your GitHub Enterprise host")
    .option("--file <path>", "where to save the credentials (default: ~/.config/castle/app.env)")
    .option("--port <number>", "the local port for the browser, to forward over SSH")
    .action(async (url: string, options: RegisterOptions) =>
      (await import("../app/register/register.ts")).register(url, options, invocation),
    );
}

function addServe(castle: Command, invocation: Invocation): void {
  castle
    .command("serve")
    .description("Run the GitHub App, or with --poll watch a board without one")
    .option("--file <path>", "a file of its variables (default: the one that register saved, unless APP_ID is set)")
    .addOption(
      new Option("--poll", "start runs for card moves with your own token: no App, no public address").conflicts(
        "file",
      ),
    )
    .addOption(new Option(...REPO).implies({ poll: true }))
    .action(async (options: { file?: string; poll?: boolean; repo?: string }) => {
      if (options.poll) await (await import("./poll.ts")).poll(options.repo, invocation);
      else await (await import("../app/serve.ts")).serve(options);
    });
}

/** The build copies the version from the project's package.json into the bundle's. */
function versionOf(bundle: string): string {
  return (JSON.parse(readFileSync(join(bundle, "package.json"), "utf8")) as { version: string }).version;
}

export async function main(bundle: string): Promise<void> {
  try {
    await program(bundle, versionOf(bundle)).parseAsync();
  } catch (thrown) {
    const error = thrown as Error;
    // Commander has printed its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else process.exitCode = CALLERS_FAULTS.includes(error.name) ? 2 : 1;
    if (process.exitCode === 0) return;
    const reason = new Redactor(secretsIn(process.env)).redact(error.message);
    if (!(error instanceof CommanderError)) console.error(logText(reason));
    if (process.argv.includes("--json"))
      console.log(JSON.stringify({ status: "failed", reason, branch: null, report: null, usage: null }));
  }
}
