import { REPORTS } from "../languages/common/runner.ts";
import { quote, withLocalPrograms } from "../languages/common/shell.ts";
import { PACKAGE_FOLDERS } from "../languages/conventions.ts";
import { LANGUAGES } from "../languages/index.ts";
import { LOOKUP_FAILED, withNotes } from "../sandbox/notes.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Step } from "./plan.ts";
import { FAILED_LINK } from "./runners.ts";

/** A sandbox with a tree laid out in it. */
export interface CommandContext {
  sandbox: Sandbox;
  root: string;
  signal: AbortSignal;
  /** Takes what hidden files hold out of a command's output. Only where the config hands some to the gates. */
  mask?(this: void, output: string): string;
  /** Says which hidden files a failed command missed. */
  explain?(this: void, output: string): string[];
}

export interface Ending {
  exitCode: number;
  timedOut: boolean;
  seconds: number;
  /** Empty for a command that passed. */
  digest: string;
}

/** For the log. */
export const secondsSince = (began: number) => `${((Date.now() - began) / 1000).toFixed(1)} s`;

/** From the home folder. */
const LOG_FILE = "logs/last-command.log";
export const LOG = `"$HOME/${LOG_FILE}"`;

/** Tests for `find` that match a file or folder with any of these names. */
export const namedAnyOf = (names: string[]) => `\\( ${names.map((name) => `-name ${quote(name)}`).join(" -o ")} \\)`;

const COMPILED = namedAnyOf(LANGUAGES.flatMap(({ compiledFiles }) => compiledFiles ?? []));
/** What an earlier command compiled could be used in place of a source file that Castle has edited since. */
const DROP_COMPILED = `[ ! -e "${REPORTS}/start" ] || find . ${namedAnyOf([...PACKAGE_FOLDERS, ".?*"])} -prune -o ${COMPILED} -newer "${REPORTS}/start" -exec rm -f {} +`;
const FRESH = `rm -rf "${REPORTS}"; mkdir "${REPORTS}"; touch "${REPORTS}/start"; sleep 0.01`;

/** The output goes to a file, since a runner's can be longer than a sandbox hands back. */
function launch(
  { sandbox, signal }: CommandContext,
  { run, dir }: Step,
  timeoutSeconds: number,
  without: string[] = [],
) {
  // Refusals that are still on file were an earlier command's.
  sandbox.explain();
  const script = [DROP_COMPILED, FRESH, `unset ${without.join(" ")}`, withLocalPrograms(run, dir)].join("\n");
  return sandbox.run({ script, dir, timeoutSeconds, log: LOG_FILE }, signal);
}

/**
 * Runs a gate's command without the variables that Castle adds, since tests notice them. One that then fails to find
 * a registry, as `npx` or `go run` may, runs again with the proxy.
 */
export async function execute(context: CommandContext, step: Step, timeoutSeconds: number) {
  const { quiet, proxy } = context.sandbox.additions;
  const ending = await launch(context, step, timeoutSeconds, [...quiet, ...proxy]);
  // Not by its exit code, which is 0 for a chain that went on after a failed link.
  const needsProxy = proxy.length > 0 && !ending.timedOut && (await missedRegistry(context));
  return needsProxy ? launch(context, step, timeoutSeconds, quiet) : ending;
}

async function missedRegistry({ sandbox, signal }: CommandContext): Promise<boolean> {
  const hosts = (sandbox.network?.list.hosts ?? []).filter((host) => !/^(localhost|127\.0\.0\.1)$/.test(host));
  const script = `grep -aE -B8 ${quote(LOOKUP_FAILED)} ${LOG} | grep -qF ${hosts.map((host) => `-e ${quote(host)}`).join(" ")}`;
  return (await sandbox.run({ script, timeoutSeconds: 60 }, signal)).exitCode === 0;
}

/** What the last command printed, in short, and what the sandbox refused it. */
export async function digestOf({ sandbox, signal, root, mask, explain }: CommandContext): Promise<string> {
  const command = `grep -avE '${FAILED_LINK}:|/\\.castle"' ${LOG}; true`;
  const { text } = await sandbox.call("bash", { command }, signal);
  const digest = text.replace(/\n\[[a-z ]+ log: .*\]$|^\(no output\)$/, "").replaceAll(`${root}/`, "");
  const shown = mask?.(digest) ?? digest;
  return withNotes(shown, [...sandbox.explain(shown), ...(explain?.(shown) ?? [])]);
}

/** For set-up and its like, which need the network. */
export async function runStep(context: CommandContext, step: Step, timeoutSeconds: number): Promise<Ending> {
  const { output, ...ending } = await launch(context, step, timeoutSeconds);
  return { ...ending, digest: ending.exitCode === 0 ? "" : output || (await digestOf(context)) };
}
