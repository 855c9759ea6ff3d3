import type { IssueRecord } from "../../git/record.ts";
import { attachmentsIn } from "../../pipeline/attachments.ts";
import type { Picture, UserInput } from "../conversation-options.ts";
import type { RoleContext } from "./context.ts";

const MOST_PICTURES = 6;

/** The screenshots of one conversation. Each is shown once, and whatever is not shown is named. */
export class Pictures {
  readonly #record: IssueRecord;
  readonly #github: RoleContext["github"];
  readonly #canSee: boolean;
  readonly #met = new Set<string>();
  #count = 0;

  constructor(record: IssueRecord, github: RoleContext["github"], canSee: boolean) {
    this.#record = record;
    this.#github = github;
    this.#canSee = canSee;
  }

  /** `text`, with the images in these trusted `sources`. */
  async attach(text: string, sources: string[]): Promise<UserInput> {
    const found = new Set(sources.flatMap(attachmentsIn).flatMap(({ url, isImage }) => (isImage ? url : [])));
    const fresh = [...found].filter((url) => !this.#met.has(url));
    const results = await Promise.all(fresh.map((url) => this.read(url)));
    const unread = results.filter((result) => typeof result === "string");
    return {
      text: unread.length > 0 ? `${text}\n\n${unseen(unread)}` : text,
      pictures: results.filter((result) => typeof result !== "string"),
    };
  }

  /** The picture, or its address with the reason why there is none. That goes into the status too. */
  async read(url: string): Promise<Picture | string> {
    this.#met.add(url);
    try {
      return { url, ...(await this.#fetch(url)) };
    } catch (error) {
      const entry = `${url} (${(error as Error).message})`;
      this.#record.apply({ kind: "attachment-unread", entry });
      return entry;
    }
  }

  #fetch(url: string) {
    const github = this.#github;
    if (!this.#canSee) throw new Error("the model cannot see images");
    if (!github) throw new Error("a local run fetches nothing");
    if (++this.#count > MOST_PICTURES) throw new Error(`only the first ${MOST_PICTURES} are read`);
    return github.picture(url);
  }
}

export const unseen = (entries: string[]): string =>
  `You cannot see these attachments. Do not guess at them; ask if they matter:\n${entries.join("\n")}`;
