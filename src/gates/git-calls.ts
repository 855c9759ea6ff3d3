import { MARKER } from "../git/sandbox-git.ts";
import { parseJson } from "../languages/common/json.ts";
import type { CommandContext } from "./step.ts";

// A pipe or a `$(...)` hides git's exit code, so `git diff origin/next | xargs -r lint` would pass having checked
// nothing. Git's own event log (trace2) tells of each call, wherever it was made.

const EVENTS = "$HOME/.git-events";
const PARAMETER = `${MARKER.section}.${MARKER.key}`;
const MOST_LISTED = 5;

const UNKNOWN_REF =
  /unknown revision|bad revision|(not a valid|invalid) (object|commit) name|invalid (symmetric difference|revision range|reference|upstream)|couldn't find remote ref/i;
const MISSING_OBJECT = /\bbad (tree )?object|(unable to|cannot|could not) read .*\b[0-9a-f]{40}|invalid object \d+/i;

/**
 * Shell lines that turn on git's event log. They use ~/.gitconfig, since task runners keep HOME and drop other
 * variables.
 */
export const LOG_GIT_CALLS = `: >"${EVENTS}"; printf '[trace2]\\neventTarget = "%s"\\neventBrief = true\\neventNesting = 1\\nconfigParams = ${PARAMETER}\\n' "${EVENTS}" >>"$HOME/.gitconfig"`;

export const LIMITED_HISTORY =
  "The cause is Castle's limited history: commands have the target branch, as `origin/HEAD` too, and its tags, " +
  "but no other branch, and files' contents only for the base and the change.";

interface Event {
  event: string;
  sid: string;
  argv: string[];
  param: string;
  msg: string;
}

/**
 * The calls of the last gate that asked the work tree's own repository for what it lacks. Tests may well try a
 * made-up name there, so `hasTests` excuses a name that is no remote branch's.
 */
export async function failedGitCalls({ sandbox, signal }: CommandContext, hasTests: boolean): Promise<string[]> {
  const sidsOf = (event: string) => `grep -aF '${event}' | cut -d '"' -f 8`;
  const callsWith = (event: string) => `grep -aFf <(<"${EVENTS}" ${sidsOf(event)})`;
  const script = `test -s "${EVENTS}" && <"${EVENTS}" ${callsWith(PARAMETER)} | ${callsWith('{"event":"error"')}`;
  const { output } = await sandbox.run({ script, timeoutSeconds: 60 }, signal);
  const events = output.split("\n").flatMap((line) => (parseJson(line) as Partial<Event> | undefined) ?? []);
  const ours = new Set(events.flatMap(({ param, sid }) => (param === PARAMETER ? [sid] : [])));
  const calls = new Map(events.flatMap(({ event, sid, argv = [] }) => (event === "start" ? [[sid, argv]] : [])));
  const failures = events.flatMap(({ event, sid, msg = "" }) => {
    if (event !== "error" || !ours.has(sid)) return [];
    const args = calls.get(sid)?.slice(1) ?? [];
    const call = `git ${args.join(" ")}`;
    const isQuestion = args.includes("cat-file") && args.includes("-e");
    const lacksRef = UNKNOWN_REF.test(msg) && (!hasTests || /\borigin\b/.test(call));
    return !isQuestion && (lacksRef || MISSING_OBJECT.test(msg))
      ? [[call, `${call}: ${msg.split("\n")[0]}`] as const]
      : [];
  });
  return [...new Map(failures).values()].slice(0, MOST_LISTED);
}
