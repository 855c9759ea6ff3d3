/** Words as an issue and code would share them: `parseURLs` and `parse_url` both give `pars` and `url`. */
function termsOf(text: string): Set<string> {
  const words = text.match(/\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+/gu) ?? [];
  const kept = [...new Set(words)]
    .map((word) => word.toLowerCase())
    .filter((word) => word.length > 2 && !FILLER.has(word));
  return new Set(kept.map((word) => word.replace(/(?<=.{3})(ing|ed|ies|es|e|y|(?<!s)s)$/, "")));
}

const FILLER = new Set(
  "the and for with that this when from are not but should would can has have was its into does then than all any".split(
    " ",
  ),
);
/** Tests, documents and generated code. They repeat the words of the code that must change, so they rank below it. */
export const SECONDARY =
  /(^|\/)(tests?|__tests__|specs?|docs?|examples?|fixtures|vendor|dist|build)\/|[._](test|spec)\.|\.md$/i;

/** Scores names and files by the words that they share with an issue. A word that few files have counts for more. */
export class Relevance {
  readonly #issueText: string;
  readonly #identifiers: Set<string>;
  readonly #weights = new Map<string, number>();

  constructor(issueText: string, files: { path: string; names: string[] }[]) {
    this.#issueText = issueText;
    // Only what is written as code: a plain word that happens to be a name is no mention of it.
    this.#identifiers = new Set(issueText.match(/(?<=`)\w+|\b\w+(?=[(`])|\b\w*(?:[a-z][A-Z]|_)\w*/g));
    const wanted = termsOf(issueText);
    const counts = new Map<string, number>();
    for (const { path, names } of files) {
      for (const term of termsOf(`${path} ${names.join(" ")}`)) {
        if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
      }
    }
    for (const [term, count] of counts) this.#weights.set(term, Math.log(1 + files.length / count));
  }

  ofName(name: string): number {
    return this.#weigh(name) + (this.#identifiers.has(name) ? 10 : 0);
  }

  ofFile({ path, names }: { path: string; names: string[] }): number {
    const mention = this.#issueText.includes(path) ? 30 : this.#issueText.includes(path.replace(/.*\//, "")) ? 10 : 0;
    const named = names.some((name) => this.#identifiers.has(name)) ? 10 : 0;
    // A long file shares words by chance.
    const shared = this.#weigh(names.join(" ")) / Math.log10(10 + names.length);
    // Among files that share nothing, those near the root come first.
    const score = named + shared + 2 * this.#weigh(path.replace(/\.\w+$/, "")) + 0.1 / path.split("/").length;
    return mention + score * (SECONDARY.test(path) ? 0.3 : 1);
  }

  #weigh(text: string): number {
    return [...termsOf(text)].reduce((sum, term) => sum + (this.#weights.get(term) ?? 0), 0);
  }
}
