import { isTypeName, PREFIX, SCOPED, SYNONYMS, TYPED, TYPES, type Style } from "./style.ts";

export interface PastCommit {
  author: string;
  subject: string;
}

const RECENT = 30;
const FEWEST = 5;
const HABIT = 0.6;
/** Letter case and full stops vary more from one author to the next. */
const STRONG_HABIT = 0.7;

const BOT = /\bbot\b|^(?:dependabot|renovate|github.actions)/i;
/** Subjects that git or a release tool wrote. */
const GENERATED = /^(?:Merge |Revert "|(?:fixup|squash)! |Version Packages|(?:\S+ ){0,2}v?\d+\.\d+\S*(?: \(#\d+\))?$)/;

const FORMS = {
  typed: PREFIX,
  area: /^([\w./-]{1,40})(?:, ?[\w./-]+){0,5}: +/,
  tag: /^\[([^\]]{1,30})\]:? +/,
  emoji: /^(\p{Extended_Pictographic}\uFE0F?|:\w+:) */u,
};

interface Subject {
  form?: string;
  word: string;
  scope?: string;
  title: string;
}

function read(subject: string): Subject {
  const text = subject.trim().replace(/ \(#\d+\)$/, "");
  for (const [form, prefix] of Object.entries(FORMS)) {
    const [found, word = "", scope] = prefix.exec(text) ?? [];
    if (found && (form !== "typed" || scope !== undefined || isTypeName(word)))
      return { form, word, scope, title: text.slice(found.length) };
  }
  return { word: "", title: text };
}

/** Each word once, the most frequent first. */
export function byFrequency(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a).map(([word]) => word);
}

/** The habits that most of people's recent commits share. `commits` are the newest first. */
export function styleOfHistory(commits: PastCommit[]): Style {
  const subjects = commits
    .filter(({ author, subject }) => !BOT.test(author) && !GENERATED.test(subject))
    .slice(0, RECENT)
    .map(({ subject }) => read(subject));
  if (subjects.length < FEWEST) return {};
  const prefix = prefixOf(subjects);
  const titles = subjects.filter(({ form }) => Boolean(form) === Boolean(prefix.pattern)).map(({ title }) => title);
  // A title that opens with a name or a number shows no habit.
  const worded = titles.filter((title) => /^\p{L}\p{Ll}+(?: |$)/u.test(title));
  const mostly = (all: string[], pattern: RegExp) =>
    all.length >= FEWEST && all.filter((title) => pattern.test(title)).length >= STRONG_HABIT * all.length;
  const letters = mostly(worded, /^\p{Lu}/u) ? "capital" : mostly(worded, /^\p{Ll}/u) ? "lower" : undefined;
  return { ...prefix, ...(letters && { letters }), fullStop: mostly(titles, /\.$/) };
}

function prefixOf(subjects: Subject[]): Style {
  const inForm = (name: keyof typeof FORMS) => subjects.filter(({ form }) => form === name);
  const [typed, area, tag, emoji] = [inForm("typed"), inForm("area"), inForm("tag"), inForm("emoji")];
  const isHabit = (some: Subject[]) => some.length >= HABIT * subjects.length;
  const wordsOf = (some: Subject[]) => byFrequency(some.map(({ word }) => word));
  const byArea = (pattern: string, some: Subject[]) => ({ pattern, scopes: wordsOf(some), needsScope: true });

  if (isHabit(emoji)) {
    const types = wordsOf(emoji);
    const usual = Object.values(SYNONYMS).flatMap((names) => names.at(types[0]?.startsWith(":") ? -1 : -2) ?? []);
    return { pattern: "{type} {title}", types: [...new Set([...types, ...usual])] };
  }
  if (isHabit(tag)) {
    const types = wordsOf(tag);
    const namesKinds = types.some((word) => /^(?:fix|bug|feat|new)/i.test(word));
    return namesKinds ? { pattern: "[{type}] {title}", types } : byArea("[{scope}] {title}", tag);
  }
  if (!isHabit([...typed, ...area])) return {};
  // `docs:` and `test:` are also the names of areas.
  if (area.length > typed.length) return byArea("{scope}: {title}", [...area, ...typed]);
  const scopes = typed.flatMap(({ scope }) => scope || []);
  const types = wordsOf(typed);
  const isUsual = TYPES.includes(types[0] ?? "");
  return {
    pattern: scopes.length >= typed.length / 2 ? SCOPED : TYPED,
    types: isUsual ? TYPES : types,
    scopes: byFrequency(scopes),
  };
}
