import type { Conversation } from "../logs/conversation.ts";
import { linesOf } from "../logs/lines.ts";
import { conversationsOf } from "../logs/load.ts";
import { drawn, type Display } from "./display.ts";
import { lastTop, type ScrollState } from "./screen.ts";
import type { IssueStatus } from "./scanner.ts";

const SHORT_LINES = 4;

/** One issue's conversations, laid out for the terminal, and the scroll position. */
export class ConversationView implements ScrollState {
  rows: string[] = [];
  top: number | undefined;
  isFull = false;
  #conversations: Conversation[] | undefined;
  /** The row at which each conversation starts. */
  #starts: number[] = [];
  #tree = "";

  /** Fetches the transcripts, if the record has changed. Resolves to whether it has. */
  async load(issue: IssueStatus): Promise<boolean> {
    if (issue.tree === this.#tree) return false;
    this.#conversations = await conversationsOf(issue);
    this.#tree = issue.tree;
    return true;
  }

  /** `keepsPosition` is for a change of width or detail, after which a row's number means something else. */
  layOut(display: Display, keepsPosition = false): void {
    const conversations = this.#conversations;
    if (!conversations) return;
    const position = keepsPosition && this.top !== undefined ? this.#positionOf(this.top) : undefined;
    const parts = (conversations.length > 0 ? conversations.map((conversation) => [conversation]) : [[]]).map((group) =>
      linesOf(group, this.isFull ? Infinity : SHORT_LINES).flatMap((line) => drawn(line, display)),
    );
    let start = 0;
    this.#starts = parts.map(({ length }) => (start += length) - length);
    this.rows = parts.flat();
    if (position)
      this.top =
        (this.#starts[position.index] ?? 0) + Math.floor(position.share * (parts[position.index]?.length ?? 0));
  }

  scroll(by: number, height: number): void {
    const last = lastTop(this, height);
    const top = Math.max(0, Math.min(this.top ?? last, last) + by);
    this.top = top >= last ? undefined : top;
  }

  /** To the start of the conversation before or after. */
  jump(direction: 1 | -1, height: number): void {
    const top = this.top ?? lastTop(this, height);
    const to =
      direction > 0 ? this.#starts.find((start) => start > top) : this.#starts.findLast((start) => start < top);
    this.scroll(to === undefined ? direction * Infinity : to - top, height);
  }

  #positionOf(row: number): { index: number; share: number } {
    const index = this.#starts.findLastIndex((start) => start <= row);
    const [start = 0, end = this.rows.length] = this.#starts.slice(index);
    return { index, share: (row - start) / (end - start) };
  }
}
