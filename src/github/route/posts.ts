import {
  addresseeOf,
  commandsIn,
  isCastles,
  isCommand,
  isQuery,
  ownWords,
  type Command,
  type Query,
} from "../../pipeline/commands.ts";
import { editOf, gistOf } from "../../pipeline/edits.ts";
import { readWords } from "../../pipeline/plain-words.ts";
import { isInspection } from "../../pipeline/their-pull.ts";
import type { CommentEvent } from "./event-types.ts";

// A post is a comment, a review's text, or a comment in a thread.

type Said = Pick<CommentEvent, "inspects" | "queries" | "words" | "isForCastle"> & { said?: Command | Query };

/**
 * What a post asks of Castle. `said` is its first command or query, and a check or a review comes last, since another
 * record may take it than the rest. After an edit only what is new counts. Of a bot's post only commands do, since
 * it might answer an answer.
 */
export function readPost(body: string, { isBot, before }: { isBot: boolean; before?: string }): Said {
  const typed = commandsIn(body).map(({ said }) => said);
  const known = commandsIn(before ?? "").map(({ said }) => gistOf(said));
  const all = typed.filter(
    (said) => !known.includes(gistOf(said)) && (!isBot || (isCommand(said) && said.kind !== "say")),
  );
  const commands = all.filter(isCommand).filter(({ kind }) => kind !== "say");
  const spoken = all.flatMap((said) => (said.kind === "say" ? said.text : []));
  const addressee = addresseeOf(body);
  // A question for a person gets no answer. Where a reply is awaited, a job says that it passed the comment over.
  const words = addressee?.isSpokenTo ? { asks: false, assents: false, instruction: body } : readWords(ownWords(body));
  const plain = typed.length === 0 && !isBot ? words : undefined;
  // An edit of plain words matters only if it makes a new question.
  const isNews = before === undefined || (plain?.asks && !plain.instruction && before.trim() !== body.trim());
  return {
    said: commands.find((each) => !isInspection(each)) ?? commands[0] ?? all.find(isCommand) ?? all[0],
    inspects: commands.some(isInspection),
    queries: all.filter(isQuery),
    words: spoken.length > 0 ? readWords(spoken.join("\n\n"), true) : isNews ? plain : undefined,
    isForCastle: typed.length > 0 || !addressee?.name,
  };
}

interface Post {
  id: number;
  body: string | null;
  user: { login: string; type?: string } | null;
}

interface Happening {
  action: string;
  sender: { login: string };
  changes?: { body?: { from?: string } };
}

/** The part of an event that is the same for every post. Nothing, for Castle's own and for an edit that left the text alone. */
export function postEvent({ id, body: text, user }: Post, { action, sender, changes }: Happening) {
  const [body, before] = [text ?? "", changes?.body?.from];
  const isEdit = action === "edited";
  if (!user || user.login === "ghost" || isCastles(body) || (isEdit && before === undefined)) return undefined;
  const edit = isEdit ? { name: editOf(body), by: sender.login } : undefined;
  return { id, by: user.login, edit, ...readPost(body, { isBot: user.type === "Bot", before }) };
}
