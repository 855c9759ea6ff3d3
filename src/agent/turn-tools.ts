import type { AssistantMessage, Message, Tool, ToolCall, ToolResultMessage } from "@earendil-works/pi-ai";
import { raceWithAbortSignal } from "@earendil-works/pi-ai/utils/abort";
import type { Static, TSchema } from "typebox";
import { isObject } from "../pipeline/stored.ts";
import { keysOf, noSuchTool, problemWith, type Shape } from "../tools/call.ts";
import { clip } from "../tools/lines.ts";
import type { ToolResult } from "../tools/toolbox.ts";
import { ToolError } from "../tools/workspace.ts";
import { asMeant, fromJson, withRelativePaths, withTolerantLimits } from "./arguments.ts";
import { READING_TOOLS } from "./built-in.ts";
import type { ConversationOptions } from "./conversation-options.ts";
import { callsOf, INTERRUPTED, PRIVATE, resultMessage } from "./history.ts";
import { translate, type NamedCall } from "./other-harnesses.ts";
import type { Slip } from "./slips.ts";
import { toolMeant } from "./synonyms.ts";

export const SUBMIT = "submit";
export const SUBAGENT = "subagent";

/** Whether a name that a model wrote stands for this tool. */
export const means = (name: string, tool: string): boolean => toolMeant(name, [tool]) === tool;

export const declaredTools = <S extends TSchema>({ tools, schema }: ConversationOptions<S>): Tool[] => [
  ...tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  { name: SUBMIT, description: "End your work with your report.", parameters: schema },
];

/** What the calls of one reply came to. */
export interface Outcome<R> {
  results: ToolResultMessage[];
  accepted?: { report: R };
  slip?: Slip;
  /** An error that the model cannot mend, such as a dead sandbox or a failed gate runner. */
  thrown?: { error: unknown };
}

/** Other harnesses ask a model to say why it makes a call. Leaving that out changes nothing, so it is not mentioned. */
const COMMENTARY = /^(description|explanation|instruction|justification|security_risk|summary|reason)$/;
const CUT_OFF = "Not run: your reply hit the output limit, so these arguments may be incomplete.";
const SUBMIT_AGAIN = "Call submit again with the whole report, and with that put right.";

/** A call that is ready to run, with what the model must be told about it. */
type Checked = { name: string; args: unknown; note?: string };

/**
 * Runs the calls of a finished reply in order, except that a call which only reads does not wait for those that run
 * alongside. The reply keeps the names that the model wrote, as providers require.
 */
export async function runToolCalls<S extends TSchema>(
  options: ConversationOptions<S>,
  prompt: Message[],
  reply: AssistantMessage,
  signal: AbortSignal,
): Promise<Outcome<Static<S>>> {
  const outcome: Outcome<Static<S>> = { results: [] };
  const ran: string[] = [];
  const refused: { name: string; problem: string }[] = [];

  async function run({ name, args }: Checked): Promise<ToolResult> {
    if (outcome.accepted || outcome.thrown || signal.aborted) return { text: "Not run.", isError: true };
    ran.push(name);
    const tool = options.tools.find((each) => each.name === name);
    try {
      if (tool) return await raceWithAbortSignal(tool.call(args as never, signal), signal);
      const refusal = await options.accept?.(args as Static<S>);
      if (refusal === undefined) outcome.accepted = { report: args as Static<S> };
      return { text: refusal ?? "Accepted.", isError: refusal !== undefined };
    } catch (error) {
      if (!tool || !signal.aborted) outcome.thrown = { error };
      return { text: INTERRUPTED, isError: true };
    }
  }

  /** A patch stands for several calls, which stop at the first that fails. */
  async function runAll(steps: Checked[]): Promise<ToolResult> {
    const texts: string[] = [];
    let last: ToolResult = { text: "", isError: false };
    for (const [at, step] of steps.entries()) {
      last = await run(step);
      texts.push(last.text, ...(step.note ? [step.note] : []));
      if (!last.isError) continue;
      if (at < steps.length - 1) texts.push("The files after that one in the patch were not changed.");
      break;
    }
    return { ...last, text: texts.join("\n") };
  }

  function keep(call: ToolCall, name: string, whole: ToolResult): void {
    const shown = withShowableImage(whole, [...prompt, ...outcome.results], options.model.spec.input.includes("image"));
    const text = options.redact(shown.text);
    options.on({ kind: "result", name, text: shown.isPrivate ? PRIVATE : text, isError: shown.isError });
    outcome.results.push(resultMessage(call, { ...shown, text }));
  }

  let started: { call: ToolCall; name: string; result: Promise<ToolResult> }[] = [];
  async function finishStarted(): Promise<void> {
    for (const { call, name, result } of started) keep(call, name, await result);
    started = [];
  }

  for (const call of callsOf(reply)) {
    const steps = reply.stopReason === "length" ? CUT_OFF : check(options, call);
    const { name, args } = (typeof steps === "string" ? undefined : steps[0]) ?? { ...call, args: call.arguments };
    const isRefused = typeof steps === "string";
    const isAlongside = !isRefused && options.tools.find((tool) => tool.name === name)?.runsAlongside?.(args as never);
    if (!isRefused && !isAlongside && !READING_TOOLS.includes(name)) await finishStarted();
    options.on({ kind: "tool", name, args });
    if (isRefused) refused.push({ name, problem: options.redact(steps) });
    const result = isRefused ? Promise.resolve({ text: steps, isError: true }) : runAll(steps);
    const isBehindOthers = started.length > 0;
    started.push({ call, name, result });
    if (!isAlongside) await (isBehindOthers ? result : finishStarted());
  }
  await finishStarted();
  return { ...outcome, slip: slipIn(ran, refused) };
}

function slipIn(ran: string[], refused: { name: string; problem: string }[]): Slip | undefined {
  const report = refused.find(({ name }) => means(name, SUBMIT));
  if (report && !ran.includes(SUBMIT))
    return { kind: "invalid-report", problem: report.problem.replace(`\n${SUBMIT_AGAIN}`, "") };
  if (ran.length > 0) return undefined;
  return refused[0] ? { kind: "invalid-calls", problem: refused[0].problem } : { kind: "no-report" };
}

/** What to run for a model's call, or why nothing can be run. */
function check<S extends TSchema>(options: ConversationOptions<S>, call: ToolCall): Checked[] | string {
  const tools = declaredTools(options);
  const args = fromJson(call.arguments) ?? {};
  if (call.argumentsError || !isObject(args))
    return `Invalid arguments: they are not one JSON object. Send the call again. ${clip(call.argumentsError ?? "", 200)}`;
  try {
    const names = tools.map(({ name }) => name);
    const meant = options.tools.find(({ name }) => name === toolMeant(call.name, names));
    if (meant?.checksItself) return [{ name: meant.name, args }];
    return translate({ name: call.name, args }, names).map((step) => checkStep(tools, step, options.root));
  } catch (error) {
    if (error instanceof ToolError) return error.message;
    throw error;
  }
}

function checkStep(tools: Tool[], { name, args }: NamedCall, root: string | undefined): Checked {
  const tool = tools.find((each) => each.name === name);
  if (!tool) throw new ToolError(noSuchTool(name, tools));
  const schema = name === SUBMIT ? withTolerantLimits(tool.parameters) : tool.parameters;
  const { value, conflicts, ignored } = asMeant(schema, args);
  const unknown = clip(ignored.filter((key) => !COMMENTARY.test(key)).join(", "), 300);
  const usage = `${name} takes: ${keysOf(schema as Shape)}.`;
  const problem =
    conflicts.length > 0
      ? `Invalid call of ${name}: ${conflicts.join("; ")} contradict each other. Give only the first.`
      : problemWith(name, schema, value);
  if (problem) {
    const lines = [problem, unknown && `Not understood: ${unknown}. ${usage}`, name === SUBMIT && SUBMIT_AGAIN];
    throw new ToolError(lines.filter(Boolean).join("\n"));
  }
  // To ignore an option such as `append` or `dry_run` would destroy what the model meant to keep.
  if (unknown && (name === "write" || name === "edit"))
    throw new ToolError(`Nothing was changed, since there is no option ${unknown}. ${usage}`);
  const relative = root ? withRelativePaths(value, root, { inAllText: name === SUBMIT }) : value;
  return { name, args: relative, note: unknown && `[Ignored: ${unknown}. ${usage}]` };
}

/**
 * Each request repeats every image so far. Anthropic takes only small images in a request that has more than 20, and
 * Google takes 20 MB a request. These limits leave room for the issue's own screenshots that arrive later.
 */
const MOST_IMAGES = 14;
const MOST_BASE64_CHARS = 14_000_000;

/** The result without its image, and with the reason, if the model cannot be shown it after `earlier`. */
function withShowableImage(result: ToolResult, earlier: Message[], canSee: boolean): ToolResult {
  const { image, ...rest } = result;
  if (!image) return result;
  const without = (reason: string) => ({ ...rest, text: `${rest.text} ${reason} Do not guess at what it shows.` });
  if (!canSee) return without("You are a model that cannot see images, so it is not shown.");
  const sizes = earlier
    .flatMap(({ content }) => (typeof content === "string" ? [] : [...content]))
    .flatMap((block) => (block.type === "image" ? block.data.length : []));
  const isFull = sizes.length >= MOST_IMAGES || sizes.reduce((a, b) => a + b, image.data.length) > MOST_BASE64_CHARS;
  return isFull ? without("It is not shown, since this conversation holds as many images as a request may.") : result;
}
