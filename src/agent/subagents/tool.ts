import pLimit from "p-limit";
import { Type, type Static } from "typebox";
import { EFFORTS } from "../../config/keys/roles.ts";
import { clip } from "../../tools/lines.ts";
import type { Tool, ToolResult } from "../../tools/toolbox.ts";
import { ModelError } from "../model-error.ts";
import type { Role } from "../roster.ts";
import { SUBAGENT } from "../turn-tools.ts";
import { isAtWork, type Subagent, type SubagentKind, type Terms } from "./subagent.ts";
import type { Subagents } from "./subagents.ts";
import { WRITING_TOOLS } from "./telemetry.ts";

const MOST_CHILDREN = 50;
const DESCRIPTION_CHARS = 200;
const JOB_AT_WORK = "A job of yours is still running in the work tree. Wait for it, or cancel it.";
const ABOUT_CODE =
  "A code child takes your work tree until it ends: other code children queue, and your own edit, write and bash " +
  "calls wait for it. review has its work checked. ";
const text = Type.Optional(Type.String());
const flag = Type.Optional(Type.Boolean());

const oneOf = <Name extends string>(names: readonly Name[]) =>
  Type.Optional(Type.Unsafe<Name>({ type: "string", enum: names }));

const parametersFor = ({ kinds, members, checkModel }: Parent) =>
  Type.Object({
    action: Type.Optional(Type.Enum(["start", "wait", "steer", "stop", "resume"], { type: "string" })),
    kind: oneOf(kinds),
    role: oneOf(members.map(({ name }) => name)),
    task: text,
    title: text,
    expect: text,
    background: flag,
    context: flag,
    ...((kinds.includes("code") ? { review: flag } : {}) as { review: typeof flag }),
    ...((checkModel ? { model: text } : {}) as { model: typeof text }),
    thinking: oneOf(EFFORTS),
    maxTurns: Type.Optional(Type.Integer({ minimum: 1 })),
  });

type Args = Static<ReturnType<typeof parametersFor>>;

interface Parent {
  /** The kinds of child that ask for no more access than the parent has. */
  kinds: SubagentKind[];
  /** The same of the roster's members. */
  members: Role[];
  /** Throws `ModelError` for a model that a child cannot have. Missing where a person has chosen the model. */
  checkModel?(this: void, name: string): Promise<void>;
  /** What the parent has been told and has found, for a child that is to share its context. */
  context(): string;
  /** A job of its own may be changing the work tree. */
  isWriting(): boolean;
}

const refuse = (reason: string): ToolResult => ({ text: reason, isError: true });
const tell = (words: string): ToolResult => ({ text: words, isError: false });

/** One call of the tool. */
interface Call {
  subagents: Subagents;
  parent: Parent;
  args: Args;
  signal: AbortSignal | undefined;
}

async function launch(child: Subagent, { subagents, args: { background }, signal }: Call): Promise<ToolResult> {
  subagents.launch(child);
  return tell(
    background
      ? `${child.id} (${child.title}) is under way. You are told when it ends.`
      : await subagents.wait([child], signal),
  );
}

/** A named member takes the work tree if it writes, and otherwise only reads. */
function kindOf({ kind = "explore", role }: Args, { members }: Parent): SubagentKind {
  const member = members.find(({ name }) => name === role);
  if (!member) return kind;
  return member.access === "write" ? "code" : "explore";
}

const termsIn = ({ model, thinking, maxTurns }: Args): Terms => ({
  ...(model && { model }),
  ...(thinking && { thinking }),
  ...(maxTurns && { maxTurns }),
});

function start(call: Call): Promise<ToolResult> | ToolResult {
  const { subagents, parent, args } = call;
  const { role, task, title, expect, context, review = false } = args;
  const kind = kindOf(args, parent);
  if (!role && !parent.kinds.includes(kind)) return refuse(`Give a kind: ${parent.kinds.join(", ")}.`);
  if (!task?.trim()) return refuse("Give the child its task.");
  if (subagents.children.length >= MOST_CHILDREN)
    return refuse(`A role has at most ${MOST_CHILDREN} children. Resume one, or do it yourself.`);
  if (kind === "code" && parent.isWriting()) return refuse(JOB_AT_WORK);
  const child: Subagent = {
    id: `c${subagents.children.length + 1}`,
    title: (title ?? task).replace(/\s+/g, " ").trim().slice(0, 60),
    kind,
    role,
    ...termsIn(args),
    task: expect ? `${task}\n\nExpected output: ${expect}` : task,
    steering: [],
    inbox: context ? [parent.context()] : [],
    review: review && kind === "code",
    status: "queued",
    telemetry: { calls: 0, files: [], commands: [] },
    reported: false,
  };
  subagents.children.push(child);
  return launch(child, call);
}

async function manage(child: Subagent, call: Call): Promise<ToolResult> {
  const { subagents, parent, args, signal } = call;
  const { action, task } = args;
  if (action === "stop") await subagents.stop(child);
  if (action === "stop" || action === "wait") return tell(await subagents.wait([child], signal));
  if (!task?.trim()) return refuse("Put the message in task.");
  if (action === "steer" && !isAtWork(child)) return refuse(`${child.id} has ended. Use resume.`);
  if (!isAtWork(child) && child.kind === "code" && parent.isWriting()) return refuse(JOB_AT_WORK);
  child.steering.push(task);
  child.inbox.push(task);
  if (isAtWork(child)) return tell(`${child.id} gets that after its current call.`);
  return launch(Object.assign(child, termsIn(args)), call);
}

async function modelProblem({ model }: Args, { checkModel }: Parent): Promise<string | undefined> {
  try {
    if (model && !/^inherit$/i.test(model)) await checkModel?.(model);
    return undefined;
  } catch (error) {
    if (error instanceof ModelError) return `${error.message} Or leave model out.`;
    throw error;
  }
}

export function subagentTool(subagents: Subagents, parent: Parent): Tool {
  const inOrder = pLimit(1);
  // The names of the built-in roles say enough.
  const described = parent.members.filter(({ sources, description }) => sources[0] !== "built-in" && description);
  return {
    name: SUBAGENT,
    description:
      "Hand a large, separable task to a child with a fresh context. Those in the background, and readers started in one reply, run side by side. " +
      "Give a kind, or a role of the team. Leave the child's settings out, unless the task needs others than its role's. " +
      `context shares yours. ${parent.kinds.includes("code") ? ABOUT_CODE : ""}` +
      "For the other actions, title is a child's id or title, and task the message; wait with no title waits for all." +
      described.map(({ name, description }) => `\n- ${name}: ${clip(description, DESCRIPTION_CHARS)}`).join(""),
    parameters: parametersFor(parent),
    runsAlongside: (args: Args) => (args.action ?? "start") === "start" && kindOf(args, parent) !== "code",
    async call(args: Args, signal) {
      const { action = "start", title } = args;
      const call = { subagents, parent, args, signal };
      // Children get their ids in the order of the calls, though one call may have a model to look up.
      const problem = await inOrder(() => modelProblem(args, parent));
      if (problem) return refuse(problem);
      if (action === "start") return start(call);
      if (action === "wait" && !title)
        return tell((await subagents.wait(subagents.unreported, signal)) || "No child is at work.");
      const child = subagents.find(title ?? "");
      const known = subagents.children.map((each) => `${each.id} (${each.title})`).join(", ") || "none";
      return child ? manage(child, call) : refuse(`There is no such child. There are: ${known}.`);
    },
  };
}

/** The parent's tools, of which those that write wait while a code child has the work tree. */
export function sharingWorkTree(subagents: Subagents, tools: Tool[]): Tool[] {
  const queued = (tool: Tool): Tool => ({
    ...tool,
    async call(args, signal) {
      const writers = subagents.atWork.filter(({ kind }) => kind === "code").map(({ id }) => id);
      if (writers.length === 0) return tool.call(args, signal);
      await subagents.workTreeIsFree();
      signal?.throwIfAborted();
      const result = await tool.call(args, signal);
      return { ...result, text: `(This waited until ${writers.join(", ")} had left the work tree.)\n${result.text}` };
    },
  });
  return tools.map((tool) => (WRITING_TOOLS.includes(tool.name) ? queued(tool) : tool));
}
