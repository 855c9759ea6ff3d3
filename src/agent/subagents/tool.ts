import { Type, type Static } from "typebox";
import type { Tool, ToolResult } from "../../tools/toolbox.ts";
import { SUBAGENT } from "../turn-tools.ts";
import { isAtWork, type Subagent, type SubagentKind } from "./subagent.ts";
import type { Subagents } from "./subagents.ts";
import { WRITING_TOOLS } from "./telemetry.ts";

const MOST_CHILDREN = 50;
const JOB_AT_WORK = "A job of yours is still running in the work tree. Wait for it, or cancel it.";
const ABOUT_CODE =
  "A code child takes your work tree until it ends: other code children queue, and your own edit, write and bash " +
  "calls wait for it. review has its work checked. ";
const text = Type.Optional(Type.String());
const flag = Type.Optional(Type.Boolean());

const parametersFor = (kinds: SubagentKind[]) =>
  Type.Object({
    action: Type.Optional(Type.Enum(["start", "wait", "steer", "stop", "resume"], { type: "string" })),
    kind: Type.Optional(Type.Unsafe<SubagentKind>({ type: "string", enum: kinds })),
    task: text,
    title: text,
    expect: text,
    background: flag,
    context: flag,
    ...((kinds.includes("code") ? { review: flag } : {}) as { review: typeof flag }),
  });

type Args = Static<ReturnType<typeof parametersFor>>;

interface Parent {
  /** The kinds of child that ask for no more access than the parent has. */
  kinds: SubagentKind[];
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

function start(call: Call): Promise<ToolResult> | ToolResult {
  const { subagents, parent, args } = call;
  const { kind = "explore", task, title, expect, context, review = false } = args;
  if (!parent.kinds.includes(kind)) return refuse(`Give a kind: ${parent.kinds.join(", ")}.`);
  if (!task?.trim()) return refuse("Give the child its task.");
  if (subagents.children.length >= MOST_CHILDREN)
    return refuse(`A role has at most ${MOST_CHILDREN} children. Resume one, or do it yourself.`);
  if (kind === "code" && parent.isWriting()) return refuse(JOB_AT_WORK);
  const child: Subagent = {
    id: `c${subagents.children.length + 1}`,
    title: (title ?? task).replace(/\s+/g, " ").trim().slice(0, 60),
    kind,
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
  return isAtWork(child) ? tell(`${child.id} gets that after its current call.`) : launch(child, call);
}

export function subagentTool(subagents: Subagents, parent: Parent): Tool {
  return {
    name: SUBAGENT,
    description:
      "Hand a large, separable task to a child with a fresh context. Children in the background run side by side. " +
      `context shares yours. ${parent.kinds.includes("code") ? ABOUT_CODE : ""}` +
      "For the other actions, title is a child's id or title, and task the message; wait with no title waits for all.",
    parameters: parametersFor(parent.kinds),
    async call(args: Args, signal) {
      const { action = "start", title } = args;
      const call = { subagents, parent, args, signal };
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
