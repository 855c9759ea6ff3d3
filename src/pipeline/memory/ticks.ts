import { offersIn, type Offer } from "./offers.ts";

/** One version of a description, and who saved it. */
export interface Revision {
  by: string;
  isWriter: boolean;
  /** Under a personal token, both of these hold. */
  isCastle: boolean;
  /** Missing where GitHub does not tell. */
  body?: string;
}

/** A lesson that is ticked now, with the writer who ticked it or with the reason why the tick does not count. */
export type Tick = { text: string; by: string } | { text: string; why: string };

/** Judges the ticks of the first revision. `revisions` are the newest first, and end with the description as it was opened. */
export function ticksIn(revisions: Revision[]): Tick[] {
  const lists = revisions.map(({ body }) => (body === undefined ? undefined : offersIn(body)));

  /** Those who may have saved the edit since which the description has had such an offer. With every text known, it is one. */
  function editorsOf(isIt: (offer: Offer) => boolean): Revision[] {
    const has = lists.map((offers) => offers?.some(isIt));
    const since = has.includes(false) ? has.indexOf(false) : has.length;
    return revisions.slice(0, since).filter((_, index) => has[index + 1] !== true);
  }

  return (lists[0] ?? [])
    .filter(({ isTicked }) => isTicked)
    .map(({ text }) => {
      const tickers = editorsOf((offer) => offer.text === text && offer.isTicked);
      const hands = [...tickers, ...editorsOf((offer) => offer.text === text)];
      const outsider = hands.find(({ isWriter, isCastle }) => !isWriter && !isCastle);
      const writers = tickers.filter(({ isWriter }) => isWriter).map(({ by }) => by);
      if (outsider)
        return { text, why: `${outsider.by || "someone unknown"}, who is no writer, may have worded or ticked it` };
      return writers.length > 0
        ? { text, by: [...new Set(writers)].join(" or ") }
        : { text, why: "no writer ticked it" };
    });
}
