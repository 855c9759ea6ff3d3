import type { Static, TSchema } from "typebox";
import { converse, type Ending, type Message, type Talk } from "../agent/conversation.ts";
import { NestedGuides } from "../agent/guides.ts";
import { ledgerBrief } from "../agent/ledger.ts";
import { chooseModel, type ChosenModel } from "../agent/models.ts";
import { systemPrompt, type Role } from "../agent/roster.ts";
import type { Job } from "./job.ts";
import { guidesOf } from "./knowledge.ts";
import type { Room } from "./room.ts";
import type { Shift } from "./shift.ts";
import { trace } from "./trace.ts";
import { putTranscript } from "./transcript.ts";

export function modelFor({ setting, config }: Pick<Job, "setting" | "config">, role: Role): Promise<ChosenModel> {
  return chooseModel(setting.model ?? role.model ?? config.model, config.providers, setting.env);
}

type Own = "history" | "opening" | "pictures" | "tools" | "backgrounds" | "schema" | "accept" | "steering" | "signal";

interface Seat<S extends TSchema> extends Pick<Talk<S>, Own> {
  role: Role;
  room: Room;
  /** What the log and the status call this conversation. */
  label: string;
  transcript: string;
  /** Paths whose guides it should start with. */
  touches?: string[];
  /** Told of the conversation after each turn. What it returns is done when that is put into the record. */
  onTurn?(messages: Message[]): (() => void) | void;
}

/** Any one conversation, a child's too: paid from the purse, traced in the log, and kept in the record. */
export async function sit<S extends TSchema>(shift: Shift, seat: Seat<S>): Promise<Ending<Static<S>>> {
  const { job } = shift;
  const { role, transcript, label } = seat;
  const { bundle, redactor } = job.setting;
  const [model, { context }, guides] = await Promise.all([modelFor(job, role), job.knowledge(), guidesOf(job)]);
  const said = seat.history.flatMap(({ role: who, content }) =>
    who === "user" && typeof content === "string" ? content : [],
  );
  const nested = new NestedGuides(guides, said.join("\n"));
  const due: string[] = [];
  const account = shift.purse.account();
  const keep = (messages: Message[]) => {
    const also = seat.onTurn?.(messages);
    shift.withFiles(transcript, () => {
      putTranscript(job.record, transcript, messages, job.withheld);
      also?.();
    });
  };

  job.log("step", `The ${label} ${seat.history.length > 0 ? "resumes" : "starts"}, on ${model.name}`);
  const ending = await converse({
    ...seat,
    model,
    thinking: role.thinking,
    maxTurns: role.maxTurns,
    system: redactor.redact(await systemPrompt(role, bundle, context)),
    opening: [seat.opening, redactor.redact(nested.for(seat.touches ?? []))].filter(Boolean).join("\n\n"),
    tools: nested.watching(seat.tools, seat.room.root, due),
    steering: async () => [
      ...(await seat.steering()),
      ...due
        .splice(0)
        .filter(Boolean)
        .map((text) => ({ text: redactor.redact(text) })),
    ],
    pinned: () => (role.access === "write" ? ledgerBrief(job.state.ledger) : ""),
    deadline: shift.deadline,
    afford: (estimate) => account.afford(estimate),
    redact: (text) => redactor.redact(text),
    on(event) {
      if (event.kind === "turn") shift.live.turns++;
      if (event.kind === "usage") account.pay(event.usage);
      else if (event.kind === "turn" || event.kind === "delegating") keep(event.messages);
      else trace(shift, { label, isJudged: role.access === "write" && seat.accept !== undefined }, event);
      if (event.kind === "compacted")
        putTranscript(
          job.record,
          transcript.replace(/jsonl$/, `until-${Date.now()}.jsonl`),
          event.before,
          job.withheld,
        );
    },
  }).finally(() => account.release());
  keep(ending.messages);
  return ending;
}
