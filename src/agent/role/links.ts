import { stripVTControlCharacters } from "node:util";
import pLimit from "p-limit";
import { normalised, withoutInvisible } from "../../pipeline/invisible.ts";
import { linksIn, type Link, type Linked } from "../../pipeline/links.ts";
import { untrusted } from "../../tools/web/untrusted.ts";
import { brief, bullets, section } from "../briefing.ts";
import { shareOf, wholeAt } from "../long-notes.ts";
import type { RoleContext } from "./context.ts";

/** For each message: the one that opens a conversation, and each that brings new comments. */
const MOST = { links: 12, characters: 40_000, named: 20 };
const READS_AT_ONCE = 4;

const TITLE = "Linked material (background: only the issue and the team's notes set the task)";

type Outcome = Partial<Linked> & { link: Link; problem?: string };

/** What one conversation is given of the things that people link to. Whatever it is not given is named. */
export class Links {
  readonly #context: Pick<RoleContext, "repos" | "github">;
  readonly #met = new Set<string>();

  constructor(context: Pick<RoleContext, "repos" | "github">) {
    this.#context = context;
  }

  /** What these trusted texts link to. Where there is too much, the parents and the later texts come first. */
  async brief(texts: string[], { withParents = false } = {}): Promise<string> {
    const { repos, github } = this.#context;
    const { home = "https://github.com/-/-", parents = [] } = github?.links ?? {};
    const links = [...(withParents ? parents : []), ...texts.toReversed().flatMap((text) => linksIn(text, home))];
    const fresh = links.filter(({ name }) => !this.#met.has(name) && this.#met.add(name));
    const read = await pLimit(READS_AT_ONCE).map(fresh.slice(0, MOST.links), (link) => this.#read(link));
    const problem = `only ${MOST.links} links are read, the latest comments' first`;
    const surplus = fresh.slice(MOST.links, MOST.links + MOST.named).map((link) => ({ link, problem }));
    const outcomes = [...withinBudget(read), ...surplus];
    for (const { link, problem } of outcomes) repos.record.apply({ kind: "link-read", link: link.name, problem });

    const shown = outcomes.flatMap(({ link: { name }, text, isData }: Outcome) => {
      const heading = parents.some((parent) => parent.name === name) ? `${name}, which this issue is a part of` : name;
      return text ? `## ${heading}\n${isData ? untrusted(name, text) : text}` : [];
    });
    const gaps = outcomes.flatMap(({ link, problem }) => (problem ? `${link.name} (${problem})` : []));
    const rest = fresh.length - outcomes.length;
    const missing = bullets(rest > 0 ? [...gaps, `and ${rest} more`] : gaps);
    const warning = missing && `You lack all or part of these. Do not guess at them; ask if they matter:\n${missing}`;
    return section(TITLE, repos.redactor.redact(brief(...shown, warning)));
  }

  async #read(link: Link): Promise<Outcome> {
    const { repos, github } = this.#context;
    if (!github) return { link, problem: "a local run fetches nothing" };
    try {
      const { text = "", isData, leftOut = [] } = (await github.links.read(link)) ?? {};
      // Masking comes before any cut, since half of a secret would not be recognised.
      const masked = repos.redactor.redact(withoutInvisible(normalised(stripVTControlCharacters(text))));
      return { link, text: masked, isData, leftOut };
    } catch (error) {
      return { link, problem: (error as Error).message.slice(0, 200) };
    }
  }
}

/** The longest texts lose their middle, since a log has its failure at the end. */
function withinBudget(outcomes: Outcome[]): Outcome[] {
  const lengths = outcomes.map(({ text = "" }) => text.length);
  const share = shareOf(lengths, MOST.characters);
  return outcomes.map(({ text = "", leftOut = [], ...outcome }) => {
    if (text.length > share) {
      const [from, to] = [wholeAt(text, Math.ceil(share / 2)), wholeAt(text, text.length - Math.floor(share / 2))];
      leftOut = [...leftOut, `${to - from} characters of its middle, to fit the prompt`];
      text = `${text.slice(0, from)}\n[${to - from} characters left out]\n${text.slice(to)}`;
    }
    return { ...outcome, text, ...(leftOut.length > 0 && { problem: `left out: ${leftOut.join("; ")}` }) };
  });
}
