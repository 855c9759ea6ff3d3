import { Type } from "typebox";
import { reviewSchema } from "../../pipeline/reports.ts";
import type { Background, Tool } from "../../tools/toolbox.ts";
import type { ToolWorkspace } from "../../workspace/tool-workspace.ts";
import { brief, findingsBrief, section } from "../briefing.ts";
import type { Message } from "../conversation-options.ts";
import { userMessage } from "../history.ts";
import type { McpServers } from "../mcp/servers.ts";
import type { Role } from "../roster.ts";
import type { Cast } from "../subagents/cast.ts";
import { labelOf, quoted, type Subagent } from "../subagents/subagent.ts";
import { counted, telemetryText, type TrackedWorkTree } from "../subagents/telemetry.ts";
import type { Checkpoints, RoleContext } from "./context.ts";
import { runRecorded } from "./run-recorded.ts";
import { shownDiff } from "./shown-diff.ts";
import { childTranscript, parseTranscript, putTranscript } from "./transcript.ts";

const ChildReport = Type.Object({
  outcome: Type.Enum(["done", "failed"], { type: "string" }),
  report: Type.String({ pattern: "\\S" }),
});

const AS_CHILD =
  "Another role has handed you this one task, in place of your usual work. Report to it briefly, the result first. No gate runs on your submit.";
const RESUMED = "You are resumed, with your files but no running process. Go on.";
const LIMITS = { turns: "turns", time: "time", budget: "money" };
const UNVERIFIED =
  "No test, build or lint command has passed since the last change. Run one in the foreground, with no pipe.";

/** The conversation that has started the subagents. */
export interface ParentRole {
  role: Role;
  workspace: ToolWorkspace;
  checkpoints: Checkpoints;
  /** The parent's own tools, beyond which no child gets any. */
  tools: Tool[];
  servers: McpServers;
  background: Background | undefined;
  transcript: string;
  messages(this: void): Message[];
  /** `read_comment`, from when the parent has been shown a shortened comment. */
  commentTools(this: void): Tool[];
}

/** A role's subagents at work: each in a conversation of its own, with a transcript beside its parent's. */
export class SubagentWork {
  readonly #context: RoleContext;
  readonly #parent: ParentRole;
  readonly #cast: Cast;
  readonly #keep: () => void;
  readonly #histories = new Map<string, Message[]>();
  /** The children that an earlier job started, whose conversations are in the record. */
  readonly #inherited: Subagent[];

  constructor(context: RoleContext, parent: ParentRole, cast: Cast, inherited: Subagent[], keep: () => void) {
    this.#context = context;
    this.#parent = parent;
    this.#cast = cast;
    this.#inherited = inherited;
    this.#keep = keep;
  }

  /** Whether the child got its task done. */
  async run(child: Subagent, signal: AbortSignal): Promise<boolean> {
    const role = this.#cast.roleOf(child);
    const workTree = child.kind === "code" ? await this.#track(child) : undefined;
    let isDone = false;
    // A message that came too late for its last turn must not be lost.
    while (role && !signal.aborted) {
      const work = () => this.#work(child, role, workTree, signal);
      child.verdict = undefined;
      isDone = await work();
      if (isDone && child.review) isDone = await this.#review(child, work, signal);
      if (child.inbox.length === 0) break;
    }
    return isDone;
  }

  /** Counts from now, since others may have had the work tree after this child's last turn with it. */
  async #track(child: Subagent): Promise<TrackedWorkTree | undefined> {
    const { writing } = this.#parent.workspace;
    if (!writing) return undefined;
    const [since, earlier] = [await writing.snapshot(), child.telemetry.files];
    child.before ??= since;
    const snapshot = async () => {
      const tree = await writing.snapshot();
      const changes = await this.#context.repos.repository.changes(since, tree);
      child.telemetry.files = [...new Set([...earlier, ...changes.map(({ path }) => path)])];
      return tree;
    };
    return { gates: writing.gates, snapshot };
  }

  /** Whether it reported its task done. */
  async #work(
    child: Subagent,
    role: Role,
    workTree: TrackedWorkTree | undefined,
    signal: AbortSignal,
  ): Promise<boolean> {
    const { record, redactor } = this.#context.repos;
    const { workspace, checkpoints } = this.#parent;
    const redact = (text: string) => redactor.redact(text);
    const transcript = this.#fileOf(child.id);
    const history = this.#histories.get(child.id) ?? (await this.#storedHistory(child));
    const added = brief(...child.inbox.splice(0));
    const opening = redact(
      history.length > 0 ? added || RESUMED : brief(AS_CHILD, added, section("Your task", child.task)),
    );
    // Its inbox is empty now, so a checkpoint before its first turn needs the opening.
    checkpoints.keep(transcript, () => putTranscript(record, transcript, [...history, userMessage(opening)]));
    this.#keep();

    const session = workspace.openSession();
    session.background?.onExit?.((exit) => child.telemetry.commands.push({ ...exit, command: redact(exit.command) }));
    const ending = await runRecorded(this.#context, {
      role,
      root: workspace.root,
      checkpoints,
      label: labelOf(child),
      transcript,
      history,
      opening,
      tools: counted(this.#toolsFor(role, session.tools), child.telemetry, workTree),
      backgrounds: session.background && [session.background],
      schema: ChildReport,
      steering: async () =>
        child.inbox.splice(0).map((text) => ({ text: redact(text), tools: this.#parent.commentTools() })),
      signal,
      onTurn: () => this.#keep(),
    }).finally(() => session.close?.());
    this.#histories.set(child.id, ending.messages);
    await workTree?.snapshot();

    if (ending.kind === "report") child.report = redact(ending.report.report);
    else if (ending.kind === "failed") child.report = ending.reason;
    else if (ending.by !== "signal") child.report = `It ran out of ${LIMITS[ending.by]} before its report.`;
    return ending.kind === "report" && ending.report.outcome === "done";
  }

  /** Whether a code child's work passes, at once or after one fix pass. */
  async #review(child: Subagent, fix: () => Promise<boolean>, signal: AbortSignal): Promise<boolean> {
    let objection = await this.#objection(child, signal);
    if (objection && !signal.aborted) {
      child.inbox.push(`A review found this. It is your one chance to fix it:\n${objection}`);
      if (await fix()) objection = await this.#objection(child, signal);
    }
    if (!signal.aborted) child.verdict = objection ? `Review: failed.\n${quoted(objection)}` : "Review: passed.";
    return !objection;
  }

  /** Why a code child's work does not pass. Anything short of a passed check and a reviewer's approval is a reason. */
  async #objection(child: Subagent, signal: AbortSignal): Promise<string | undefined> {
    const { repos } = this.#context;
    const { workspace, checkpoints } = this.#parent;
    const role = this.#cast.roleOf({ kind: "review" });
    if (!role || !workspace.writing || !child.before) return "There is no reviewer.";
    const tree = await workspace.writing.snapshot();
    if (child.telemetry.verified !== tree) return UNVERIFIED;
    const diff = await shownDiff(repos, await this.#known(child.before), tree, child.telemetry.files);
    const session = workspace.openSession();
    const ending = await runRecorded(this.#context, {
      role,
      root: workspace.root,
      checkpoints,
      label: `reviewer of ${child.id}`,
      transcript: this.#fileOf(`${child.id}-review-${Date.now()}`),
      history: [],
      opening: repos.redactor.redact(
        brief(
          section("The task that this diff must do", brief(child.task, ...child.steering)),
          telemetryText(child.telemetry),
          diff.text,
        ),
      ),
      tools: this.#toolsFor(role, session.tools),
      touches: diff.paths,
      schema: reviewSchema,
      steering: async () => [],
      signal,
    }).finally(() => session.close?.());
    if (ending.kind !== "report") return "The reviewer gave no verdict.";
    return ending.report.outcome === "approved" ? undefined : findingsBrief(ending.report) || "It was rejected.";
  }

  /** Tools without state, such as the web's, are the parent's own. */
  #toolsFor(role: Role, own: Tool[]): Tool[] {
    const names = [...role.tools, ...this.#parent.servers.toolsFor(role).map(({ name }) => name)];
    const allowed = this.#parent.tools.filter(({ name }) => names.includes(name) && name !== "note");
    return [
      ...allowed.map((tool) => own.find(({ name }) => name === tool.name) ?? tool),
      ...this.#parent.commentTools(),
    ];
  }

  /** A tree from an earlier job was never committed, so this job may lack it. */
  async #known(tree: string): Promise<string> {
    const { repos } = this.#context;
    return (await repos.repository.objects([tree]))[0] ? tree : repos.whole(({ settled }) => settled.sha);
  }

  async #storedHistory(child: Subagent): Promise<Message[]> {
    if (!this.#inherited.includes(child)) return [];
    return parseTranscript(await this.#context.repos.record.read(this.#fileOf(child.id)));
  }

  #fileOf(name: string): string {
    return childTranscript(this.#parent.transcript, name);
  }
}
