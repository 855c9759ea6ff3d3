import { normalised } from "../invisible.ts";

// A pull request's description offers lessons as a task list. Models' text cannot hold Castle's markers, so no model
// can add a box to the list. The opening marker has the id of each lesson that has been offered.

const SECTION = /<!-- castle:lessons((?: \w+)*) -->([^]*?)(?:<!-- castle:lessons-end -->|(?=<!-- castle:)|$)/;
const ITEM = /^[ \t]*(?:[-*+]|\d{1,3}[.)])[ \t]+\[([ xX])\][ \t]+(.+(?:\n(?![ \t]*(?:[-*+>]|\d+[.)]|$)).+)*)/gm;
const HIDDEN = /^ {0,3}<!--[^]*?(?:-->|$(?![^]))|^ {0,3}(```|~~~)[^]*?(?:\n {0,3}\1|$(?![^]))/gm;

const HEADING =
  "**Lessons from this pull request's corrections.** Tick those that Castle should follow in later work, and it keeps them when this is merged. You can reword them first.";

export const MOST_OFFERS = 10;

export interface Offer {
  /** Markdown. */
  text: string;
  isTicked: boolean;
}

export function offersIn(description: string): Offer[] {
  const [, , section = ""] = SECTION.exec(normalised(description)) ?? [];
  return [...section.replace(HIDDEN, "").matchAll(ITEM)].map(([, box, text = ""]) => ({
    text: text.trim(),
    isTicked: box !== " ",
  }));
}

/** `offers` are Markdown that is already safe. */
export function offerSection(ids: string[], offers: Offer[]): string {
  if (ids.length === 0) return "";
  const items = offers.map(({ text, isTicked }) => `- [${isTicked ? "x" : " "}] ${text}`).join("\n");
  const parts = [`<!-- castle:lessons ${ids.join(" ")} -->`, items && HEADING, items, "<!-- castle:lessons-end -->"];
  return parts.filter(Boolean).join("\n\n");
}

const idsIn = (description: string): string[] => SECTION.exec(description)?.[1]?.match(/\w+/g) ?? [];

/** Castle's new text, with the list as people have left it: ticked, reworded or shortened. Only new lessons are added. */
export function withOffersKept(wanted: string, current: string): string {
  const [known, ids, offers] = [idsIn(current), idsIn(wanted), offersIn(wanted)];
  if (known.length === 0) return wanted;
  const fresh = ids.filter((id) => !known.includes(id)).slice(0, Math.max(0, MOST_OFFERS - known.length));
  const added = offers.filter((_, index) => fresh.includes(ids[index] ?? ""));
  const section = offerSection([...known, ...fresh], [...offersIn(current), ...added]);
  return ids.length > 0 ? wanted.replace(SECTION, () => section) : `${wanted}\n\n${section}`;
}
