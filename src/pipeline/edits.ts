import { createHash } from "node:crypto";
import { saysMore } from "./commands.ts";
import { readWords } from "./plain-words.ts";
import type { Request } from "./tracker.ts";

// A command that an edit adds or changes is a new request. Other wording is only passed on to the roles.

const POST = /^(?:comment|review|thread):\d+/;

const digestOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 6);

/** Names a post's text after an edit. The App rewrites its own name, so names are left out. */
export const editOf = (body: string): string => `edit-${digestOf(body.replace(/@[\w-]+|\s/g, ""))}`;

/** The same for two commands that ask for the same thing. */
export function gistOf(command: { kind: string }): string {
  const {
    kind,
    guidance = "",
    task,
    text,
    words: _,
    thread: __,
    url: ___,
    ...rest
  } = command as Record<string, string | undefined>;
  const { asks, instruction } = readWords(task ?? text ?? "", true);
  const question = asks && !instruction && (task ?? text);
  return `${kind}-${digestOf(JSON.stringify([rest, question, saysMore(guidance)]))}`;
}

/** What the record notes of a request that was written somewhere, so that it is known again after an edit. */
export function idByGist({ id, command }: Request): string | undefined {
  const post = POST.exec(id)?.[0];
  return post && `${post}:is-${gistOf(command)}`;
}

/** A request from a comment that has been edited. A typed command dates from the edit. */
export function afterEdit(request: Request, editedAt: string, consumed: readonly string[]): Request {
  const noted = `${POST.exec(request.id)?.[0]}:is-`;
  // Earlier versions did not note what a comment had asked for.
  if (consumed.includes(request.id) && !consumed.some((id) => id.startsWith(noted))) return request;
  const id = idByGist(request) ?? request.id;
  const isPlain = request.command.kind === "reply" || request.command.kind === "assent";
  return { ...request, id, at: isPlain || consumed.includes(id) || editedAt < request.at ? request.at : editedAt };
}
