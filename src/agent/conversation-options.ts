import type { ImageContent, Message, TextContent } from "@earendil-works/pi-ai";
import type { Static, TSchema } from "typebox";
import type { Profile } from "../config/schema.ts";
import type { CallUsage } from "../pipeline/spend.ts";
import type { Background, Tool } from "../tools/toolbox.ts";
import type { ChosenModel } from "./models.ts";

export type { Message };
export type ContentBlock = TextContent | ImageContent;

/** A picture, in base64, and where it came from. */
export interface Picture {
  url: string;
  mimeType: string;
  data: string;
}

/** A message from the team or from Castle. */
export interface UserInput {
  text: string;
  pictures?: Picture[];
  /** Tools that are offered from this message on. */
  tools?: Tool[];
}

export type ConversationEvent =
  | { kind: "usage"; usage: CallUsage }
  | { kind: "text"; text: string }
  | { kind: "tool"; name: string; args: unknown }
  | { kind: "result"; name: string; text: string; isError: boolean }
  | { kind: "compacted"; before: Message[] }
  /** With no seconds, the request or the model has been changed instead. */
  | { kind: "retry"; reason: string; seconds: number }
  /** The conversation up to a reply that starts subagents. It must be saved before their work is. */
  | { kind: "delegating"; messages: Message[] }
  /** A conversation that can be resumed, after each turn's tool results. */
  | { kind: "turn"; messages: Message[] };

/** What one role's conversation needs. Whatever a callback throws ends it, and `runConversation` rethrows that. */
export interface ConversationOptions<S extends TSchema> {
  model: ChosenModel;
  /** Takes over for the rest of the conversation when `model` cannot go on. */
  fallback?: ChosenModel;
  /** Takes over once `isDue`, which is asked before each call. */
  escalation?: { model: ChosenModel; isDue(): boolean };
  thinking?: Profile["thinking"];
  system: string;
  /** Empty, or a checkpointed conversation, which may be cut in the middle of a tool call. */
  history: Message[];
  /** The user message that starts or resumes it. */
  opening: string;
  /** Picture with the opening. */
  pictures?: Picture[];
  tools: Tool[];
  /** The work tree. A path that the model gives from here is made relative, since later stages have other trees. */
  root?: string;
  /** Background jobs and subagents, whose results are added after each turn. A reply with no call waits for them. */
  backgrounds?: Background[];
  /** What must survive compaction besides the user messages. */
  pinned?(): string;
  /** The parameters of `submit`. */
  schema: S;
  /** Text refuses the report and goes back to the model; the caller bounds how often. Awaited even after an abort. */
  accept?(report: Static<S>): Promise<string | undefined>;
  /** Replies, not counting those in `history`, before the model is told to wrap up. */
  maxTurns: number;
  /** Epoch milliseconds. */
  deadline: number;
  signal: AbortSignal;
  /** Asked before every model call, retries too. "last" allows the call and tells the model to wrap up. */
  afford(estimate: { usd: number; tokens: number }): Promise<"yes" | "last" | "no">;
  /** Drained after each turn's tool calls. Each reaches the model as a user message. */
  steering(): Promise<UserInput[]>;
  /** Applied to tool results and provider errors before anyone sees them. */
  redact(text: string): string;
  on(event: ConversationEvent): void;
}

export type Limit = "turns" | "time" | "budget" | "signal";

/** An end without a report. */
export type Stop = { kind: "cut"; by: Limit } | { kind: "failed"; reason: string };

export type Ending<R> = ({ kind: "report"; report: R } | Stop) & { messages: Message[] };
