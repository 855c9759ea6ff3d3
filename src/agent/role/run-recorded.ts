import type { Static, TSchema } from "typebox";
import type { State } from "../../pipeline/state.ts";
import { describeCall } from "../compaction.ts";
import type { ConversationEvent, ConversationOptions, Ending, Message } from "../conversation-options.ts";
import { runConversation } from "../conversation.ts";
import { NestedGuides } from "../guides.ts";
import { ledgerBrief } from "../ledger.ts";
import { describeModel } from "../role-models.ts";
import type { Role } from "../roster.ts";
import type { Checkpoints, RoleContext } from "./context.ts";
import { putTranscript } from "./transcript.ts";

type Own = "history" | "opening" | "pictures" | "tools" | "backgrounds" | "schema" | "accept" | "steering" | "signal";

interface RecordedOptions<S extends TSchema> extends Pick<ConversationOptions<S>, Own> {
  role: Role;
  /** The work tree. */
  root: string;
  /** What the log and the status call this conversation. */
  label: string;
  transcript: string;
  checkpoints: Checkpoints;
  /** Paths whose guides it should start with. */
  touches?: string[];
  /** Told of the conversation after each turn. What it returns is called when that is put into the record. */
  onTurn?(messages: Message[]): (() => void) | void;
}

const hasFailedTwice = ({ counters }: State) => (counters.gateFailures ?? 0) + counters.rejections >= 2;

/** Any one conversation, a subagent's too: paid from the budget, traced in the log, and kept in the record. */
export async function runRecorded<S extends TSchema>(
  context: RoleContext,
  options: RecordedOptions<S>,
): Promise<Ending<Static<S>>> {
  const { repos, roles, live, deadline } = context;
  const { record, withheld } = repos;
  const { role, transcript, label, history } = options;
  const redact = (text: string) => repos.redactor.redact(text);
  const { model: usual, fallback, stronger } = await roles.modelsOf(role);
  const isDue = () => hasFailedTwice(record.state);
  const model = stronger && isDue() ? stronger : usual;
  const said = history
    .flatMap(({ role: who, content }) => (who === "user" && typeof content === "string" ? content : []))
    .join("\n");
  const guides = new NestedGuides(await roles.guides(role), said, await roles.lessons(context.stage, said));
  const guidesDue: string[] = [];
  const account = context.openAccount();
  const keep = (messages: Message[]) => {
    const also = options.onTurn?.(messages);
    options.checkpoints.keep(transcript, () => {
      putTranscript(record, transcript, messages, withheld);
      also?.();
    });
  };

  const child = childIn(label);
  const leave = context.crew.add(() =>
    (options.backgrounds ?? [])
      .flatMap((background) => background.members?.() ?? [])
      .map((member) => ({ ...member, id: child ? `${child}.${member.id}` : member.id, text: redact(member.text) })),
  );
  repos.log("step", `The ${label} ${history.length > 0 ? "resumes" : "starts"}, on ${describeModel(model)}`);
  const ending = await runConversation({
    ...options,
    model,
    fallback,
    escalation: stronger && stronger !== model ? { model: stronger, isDue } : undefined,
    thinking: role.thinking,
    maxTurns: role.maxTurns,
    system: await roles.promptOf(role),
    opening: [options.opening, redact(guides.for(options.touches ?? []))].filter(Boolean).join("\n\n"),
    tools: guides.watching(options.tools, options.root, guidesDue),
    steering: async () => [
      ...(await options.steering()),
      ...guidesDue.splice(0).flatMap((text) => (text ? { text: redact(text) } : [])),
    ],
    pinned: () => (role.access === "write" ? ledgerBrief(record.state.ledger) : ""),
    deadline,
    afford: (estimate) => account.afford(estimate),
    redact,
    on(event) {
      if (event.kind === "turn") live.turns++;
      if (event.kind === "usage") account.pay(event.usage);
      else if (event.kind === "turn" || event.kind === "delegating") keep(event.messages);
      else trace(context, { label, isJudged: role.access === "write" && options.accept !== undefined }, event);
      if (event.kind === "compacted")
        putTranscript(record, transcript.replace(/jsonl$/, `until-${Date.now()}.jsonl`), event.before, withheld);
    },
  }).finally(() => {
    account.release();
    leave();
    if (child) context.crew.note(child, "");
  });
  keep(ending.messages);
  return ending;
}

const LOGGED_CHARS = 300;

/** The id of the child that a conversation belongs to. */
const childIn = (label: string) => /\bc\d+$/.exec(label)?.[0];

/** Puts what a role does into the job's log and the live status. `isJudged` says that its submit runs the gates. */
function trace(
  { repos: { log, redactor }, live, crew }: RoleContext,
  who: { label: string; isJudged: boolean },
  event: Exclude<ConversationEvent, { kind: "usage" | "turn" | "delegating" }>,
): void {
  // Redacted before it is cut, or the first half of a secret would no longer be recognised.
  const short = (text: string) => redactor.redact(text).trim().slice(0, LOGGED_CHARS);
  // Subagents' lines interleave.
  const child = childIn(who.label);
  const tag = child ? `[${child}] ` : "";
  if (event.kind === "retry")
    log("warning", tag + event.reason + (event.seconds > 0 ? ` Trying again in ${Math.ceil(event.seconds)} s.` : ""));
  else if (event.kind === "compacted") log("step", `The conversation of the ${who.label} is compacted`);
  else if (event.kind === "text") log("say", tag + short(event.text));
  else if (event.kind === "result") log("result", tag + short(event.text));
  else {
    const call = short(describeCall(event.name, event.args));
    live.activity = who.isJudged && call === "submit done" ? "Running the gates" : `${who.label}: ${call}`;
    if (child) crew.note(child, call);
    log("tool", tag + call);
  }
}
