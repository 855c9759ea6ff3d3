import { Type } from "typebox";
import type { ContentBlock, Message, Picture } from "../conversation-options.ts";
import type { IssueRecord, Mask } from "../../git/record.ts";
import type { Fault } from "../../pipeline/damage.ts";
import { Damage, Id, maskProse, parseStored, Prose } from "../../pipeline/stored.ts";
import { withoutPrivate } from "../history.ts";
import { maskedHistory } from "../reasoning.ts";
import { unseen, type Pictures } from "./pictures.ts";
import type { Withheld } from "../../workspace/withheld.ts";

// The messages' type is Pi's. These schemas hold what a resumed conversation cannot do without, and what masking spares.

const MaybeId = Type.Optional(Id);

const Content = Type.Array(
  Type.Union([
    Type.Object({ type: Type.Literal("text"), text: Prose, textSignature: MaybeId }),
    Type.Object({ type: Type.Literal("thinking"), thinking: Prose, thinkingSignature: MaybeId }),
    Type.Object({ type: Type.Literal("toolCall"), id: Id, name: Id, thoughtSignature: MaybeId }),
    Type.Object({ type: Type.Literal("image"), mimeType: Id }),
  ]),
);

const StoredMessage = Type.Union([
  Type.Object({ role: Type.Enum(["user", "system"]), content: Type.Union([Prose, Content]) }),
  Type.Object({
    role: Type.Literal("assistant"),
    content: Content,
    usage: Type.Object({}),
    api: Id,
    provider: Id,
    model: Id,
    stopReason: Id,
    responseId: MaybeId,
    responseModel: MaybeId,
  }),
  Type.Object({ role: Type.Literal("toolResult"), content: Content, toolCallId: Id, toolName: Id }),
]);

/** What masking spares of the list of a conversation's children, and what reading it relies on. */
export const StoredChildren = Type.Array(
  Type.Object({
    id: Id,
    kind: Id,
    role: MaybeId,
    model: MaybeId,
    status: Id,
    before: MaybeId,
    inbox: Type.Array(Prose),
    steering: Type.Array(Prose),
    telemetry: Type.Object({
      // These names come from the work tree, before any secret in them is blanked.
      files: Type.Array(Prose),
      verified: MaybeId,
      failing: Type.Optional(Type.Object({ tree: Id })),
    }),
  }),
);

export const childrenFile = (transcript: string): string => transcript.replace(/jsonl$/, "children.json");

export const childTranscript = (transcript: string, name: string): string =>
  transcript.replace(/jsonl$/, `${name}.jsonl`);

/** Has the record's next save write a conversation. */
export function putTranscript(record: IssueRecord, file: string, messages: Message[], withheld?: Withheld): void {
  record.putMasked(file, (maskSecrets) => {
    const mask: Mask = (text) => maskSecrets(withheld?.mask(text) ?? text);
    const plain = JSON.parse(JSON.stringify(messages, withoutData)) as Message[];
    const masked = maskedHistory(plain, (message) => maskProse(StoredMessage, withoutPrivate(message), mask));
    return masked.map((message) => `${JSON.stringify(message)}\n`).join("");
  });
}

/** A picture would swell the record, so only its address is kept. */
const withoutData = (_key: string, value: { type?: string; mimeType?: string } | null) =>
  value?.type === "image" && value.mimeType ? { ...value, data: "" } : value;

export const parseTranscript = (transcript: Buffer | undefined): Message[] =>
  linesOf(transcript).map((line) => JSON.parse(line) as Message);

const linesOf = (transcript: Buffer | undefined) =>
  (transcript?.toString().split("\n") ?? []).map((line) => line.trim()).filter(Boolean);

/** What keeps a conversation, or one of its children, from being resumed. */
export async function conversationFaults(record: IssueRecord, transcript: string): Promise<Fault[]> {
  const check = (file: string, lines: string[]) => {
    for (const [index, line] of lines.entries()) parseStored(StoredMessage, line, `Line ${index + 1} of ${file}`);
  };
  try {
    const [own, listed] = await Promise.all([record.read(transcript), record.read(childrenFile(transcript))]);
    if (linesOf(own).length === 0) throw new Damage(`${transcript} is ${own ? "empty" : "missing"}.`);
    check(transcript, linesOf(own));
    for (const { id } of parseStored(StoredChildren, listed?.toString() ?? "[]", childrenFile(transcript))) {
      const file = childTranscript(transcript, id);
      check(file, linesOf(await record.read(file)));
    }
    return [];
  } catch (error) {
    if (error instanceof Damage) return [{ loses: "conversation", problem: error.message }];
    throw error;
  }
}

/** Each picture goes back where it was, so that the provider's cache still covers it and all that follows. */
export function messagesIn(transcript: Buffer | undefined, pictures: Pictures): Promise<Message[]> {
  async function refill(block: ContentBlock): Promise<ContentBlock> {
    if (block.type !== "image") return block;
    const picture = await pictures.read((block as ContentBlock & Picture).url);
    return typeof picture === "string" ? { type: "text", text: unseen([picture]) } : { ...block, ...picture };
  }
  return Promise.all(
    parseTranscript(transcript).map(async (message) => {
      if (message.role !== "user" || typeof message.content === "string") return message;
      return { ...message, content: await Promise.all(message.content.map(refill)) };
    }),
  );
}
