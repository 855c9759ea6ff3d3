import { Type, type Static } from "typebox";
import { tokensOf } from "../pipeline/markdown-tokens.ts";
import type { Note } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";

const NOTES_CHARS = 36_000;
/** However many notes there are, one of this length stays whole. */
const LEAST_CHARS = 300;
const PAGE_CHARS = 16_000;

const READ_COMMENT = "read_comment";

/** The length to which the longest of some texts must be cut for all to fit in `room`. */
export function shareOf(lengths: number[], room: number): number {
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(room / (lengths.length - index));
    if (length > share) return Math.max(share, LEAST_CHARS);
    room -= length;
  }
  return Infinity;
}

/** Every note, with the longest ones shortened until all fit a prompt. Those that are whole are the same objects. */
export function shortened(notes: Note[]): Note[] {
  const share = shareOf(
    notes.map(({ text }) => text.length),
    NOTES_CHARS,
  );
  return notes.map((note) => (note.text.length > share ? { ...note, text: within(note, share) } : note));
}

/** What is asked for mostly stands between pasted blocks, so each block and each stretch between them gets a share. */
function within({ id, text }: Note, room: number): string {
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const fences = tokensOf(text).tokens.flatMap(({ type, map }) => (type === "fence" && map ? map : []));
  const starts =
    fences.length < room / LEAST_CHARS ? [0, ...fences.map((line) => lineStarts[line] ?? text.length)] : [0];
  const parts = starts.map((start, index) => ({ start, part: text.slice(start, starts[index + 1]) }));
  const share = shareOf(
    parts.map(({ part }) => part.length),
    room,
  );
  return parts
    .map(({ start, part }) => {
      if (part.length <= share) return part;
      const [from, to] = [wholeAt(part, Math.ceil(share / 2)), wholeAt(part, part.length - Math.floor(share / 2))];
      const gap = `[${to - from} characters left out: ${READ_COMMENT} with id "${id}" and offset ${start + from} shows them]`;
      return `${part.slice(0, from)}\n${gap}\n${part.slice(to)}`;
    })
    .join("");
}

/** Providers refuse half of a surrogate pair. */
export const wholeAt = (text: string, at: number) => (/[\uDC00-\uDFFF]/.test(text.charAt(at)) ? at - 1 : at);

const parameters = Type.Object({ id: Type.String(), offset: Type.Optional(Type.Integer({ minimum: 0 })) });

export const readCommentTool = (notes: () => Note[]): Tool => ({
  name: READ_COMMENT,
  description: "Read a comment of the team's that was shortened. offset counts characters.",
  parameters,
  async call({ id, offset = 0 }: Static<typeof parameters>) {
    const text = notes().find((note) => note.id === id || note.id.endsWith(`:${id}`))?.text;
    if (text === undefined) return { text: `There is no comment "${id}". Use the id that marks a gap.`, isError: true };
    if (offset >= text.length) return { text: `That comment has only ${text.length} characters.`, isError: true };
    const end = wholeAt(text, offset + PAGE_CHARS);
    const more = end < text.length ? `\n[${text.length - end} more characters, from offset ${end}]` : "";
    return { text: text.slice(wholeAt(text, offset), end) + more, isError: false };
  },
});
