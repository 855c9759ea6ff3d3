import type { IssueRecord } from "../../git/record.ts";
import { attachmentsIn } from "../../pipeline/attachments.ts";
import { PICTURES } from "../../pipeline/preview.ts";
import type { Picture, UserInput } from "../conversation-options.ts";
import type { Shown } from "../preview-briefing.ts";
import type { RoleContext } from "./context.ts";

const MOST_PICTURES = 6;
/** Of Castle's own. With the issue's, that is as many as a request may hold. */
const MOST_OWN = { pictures: 8, chars: 8_000_000 };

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

  /** `input`, with as many of these groups of Castle's own pictures as fit. */
  async add(input: UserInput, groups: Shown[][]): Promise<UserInput> {
    if (groups.length === 0) return input;
    const shown: (Picture & { caption: string })[] = [];
    for (const group of this.#canSee ? groups : []) {
      const read = await Promise.all(
        group.map(async ({ file, caption }) => ({ caption, picture: await this.read(file) })),
      );
      const more = read.flatMap(({ caption, picture }) => (typeof picture === "string" ? [] : { ...picture, caption }));
      const all = [...shown, ...more];
      const chars = all.reduce((sum, { data }) => sum + data.length, 0);
      if (all.length <= MOST_OWN.pictures && chars <= MOST_OWN.chars) shown.push(...more);
    }
    const rest = groups.flat().length - shown.length;
    const lines = [
      shown.length > 0 && "The last pictures of this message are Castle's, in this order:",
      ...shown.map(({ caption }, index) => `${index + 1}. ${caption}`),
      rest > 0 &&
        `You are not shown ${rest} of Castle's pictures${this.#canSee ? "" : ", since you cannot see images"}. ` +
          "Do not guess at them. Where looks matter, list that as not verified: the reviewer sees them all.",
    ];
    const pictures = [...(input.pictures ?? []), ...shown.map(({ caption: _, ...picture }) => picture)];
    return { text: `${input.text}\n\n${lines.filter(Boolean).join("\n")}`, pictures };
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

  async #fetch(url: string) {
    const github = this.#github;
    if (!this.#canSee) throw new Error("the model cannot see images");
    if (url.startsWith(`${PICTURES}/`)) {
      const png = await this.#record.read(url);
      if (!png) throw new Error("the record lacks it");
      return { mimeType: "image/png", data: png.toString("base64") };
    }
    if (!github) throw new Error("a local run fetches nothing");
    if (++this.#count > MOST_PICTURES) throw new Error(`only the first ${MOST_PICTURES} are read`);
    return github.picture(url);
  }
}

export const unseen = (entries: string[]): string =>
  `You cannot see these attachments. Do not guess at them; ask if they matter:\n${entries.join("\n")}`;
