import { byFrequency } from "./from-history.ts";
import { PREFIX, SYNONYMS, TYPES, type Style } from "./style.ts";

const WRAPPERS = /^(?:src|lib|source|packages|apps|crates|pkg|internal|cmd|main|java)$/;
const ASIDES = /(?:^|\/)(?:\.|(?:tests?|specs?|docs?|__tests__)\/)|[._-](?:test|spec)\./;
const GENERAL_SCOPE = /^(?:repo|root|core|all|global|general|misc|other)$|[:/]root$/i;

function sourcesAmong(paths: string[]): string[] {
  const sources = paths.filter((path) => !ASIDES.test(path));
  return sources.length > 0 ? sources : paths;
}

/** What a change is mostly about: the package, folder or file that most of its source files share. */
function areaOf(paths: string[]): string {
  const names = sourcesAmong(paths).map((path) => path.split("/").find((part) => !WRAPPERS.test(part)) ?? "");
  return byFrequency(names.map((name) => /[a-z\d][\w-]*/i.exec(name)?.[0].toLowerCase() ?? "repo"))[0] ?? "repo";
}

/** A change's scope: the one that a role named or that its paths hold, among those that the repository knows. */
export function scopeOf(paths: string[], style: Style, named?: string): string | undefined {
  const { scopes = [], needsScope, allowsOtherScopes = true } = style;
  const longestFirst = scopes.toSorted((a, b) => b.length - a.length);
  const scopeIn = (path: string) => {
    const parts = `/${path.toLowerCase().replace(/\.\w+$/, "")}/`;
    return longestFirst.find((scope) => parts.includes(`/${scope.toLowerCase().replace(":", "/")}/`)) ?? [];
  };
  const known =
    scopes.find((scope) => scope.toLowerCase() === named?.toLowerCase()) ??
    byFrequency(sourcesAmong(paths).flatMap(scopeIn))[0];
  if (known !== undefined || !needsScope) return known;
  const closest = scopes.find((scope) => GENERAL_SCOPE.test(scope)) ?? scopes[0];
  return allowsOtherScopes ? areaOf(paths) : (closest ?? areaOf(paths));
}

/** What a role's own prefix, such as `fix(cart)!: `, says. Any other word before a colon is part of the title. */
export function readPrefix(text: string, { types = [] }: Style) {
  const [prefix = "", type = "", scope, mark] = PREFIX.exec(text) ?? [];
  const isType = [...TYPES, ...types].some((each) => each.toLowerCase() === type.toLowerCase());
  return isType ? { prefix, type: type.toLowerCase(), scope, isBreaking: mark !== undefined } : undefined;
}

/** The repository's word for a type, or else for the nearest type that it has. */
function typeIn(types: readonly string[], wanted: string): string {
  const names = [wanted, "chore", "fix"].flatMap((type) => [type, ...(SYNONYMS[type] ?? [])]);
  return names.flatMap((name) => types.find((type) => type.toLowerCase() === name) ?? [])[0] ?? types[0] ?? wanted;
}

const QUOTED = /`.*?`|".*?"|'.*?'/g;
/** A word whose case means something: `API`, `isEven`, `cart.js`, `to_json`. */
const isName = (word: string) => /.\p{Lu}|\w[._/(]\w/u.test(word.replace(/^\P{L}+/u, ""));

function inLetters(title: string, { letters, isLinted }: Style): string {
  if (!letters) return title;
  const isShouted = title.includes(" ") && title === title.toUpperCase();
  const text = isShouted ? title.toLowerCase() : title;
  if (letters === "all-lower") {
    const lower = text.replace(/`.*?`|[\p{L}\d_]+(?:[./][\p{L}\d_]+)*/gu, (word) =>
      word.startsWith("`") || word === word.toLowerCase() ? word : isName(word) ? `\`${word}\`` : word.toLowerCase(),
    );
    // An apostrophe makes commitlint pair the quotation marks wrongly.
    return /[\p{Lu}\p{Lt}]/u.test(lower.replace(QUOTED, "")) ? text.toLowerCase() : lower;
  }
  return text.replace(/^\p{L}(?:[^\s`]*[\p{L}\d)])?/u, (word) => {
    const changed = word.replace(/^./u, (first) => (letters === "lower" ? first.toLowerCase() : first.toUpperCase()));
    if (changed === word || !isName(word)) return changed;
    return isLinted ? `\`${word}\`` : word;
  });
}

/** At most `most` characters, cut between words. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = text.slice(0, Math.max(1, most - 1)).replace(/[\uD800-\uDBFF]$/, "");
  const words = text[start.length] === " " ? start : start.replace(/(?<=.{10}) \S*$/, "");
  return `${words.replace(/[\s,;:]+$/, "")}…`;
}

export interface HeaderParts {
  /** Safe already, on one line, and with no prefix. */
  title: string;
  type: string;
  scope: string | undefined;
  isBreaking: boolean;
  issue: number;
}

/** A commit's subject or a pull request's title. `isWhole` says that the title did not have to be cut. */
export function headerOf(parts: HeaderParts, style: Style): { header: string; isWhole: boolean } {
  const { pattern = "{title}", types = TYPES, headerChars = Infinity, titleChars = Infinity, fullStop } = style;
  const { scope = "", isBreaking } = parts;
  const marked = isBreaking && !style.bansMark ? pattern.replace(/^\{type\}(\(\{scope\}\))?(?=:)/, "$&!") : pattern;
  const form = scope ? marked : marked.replace("({scope})", "");
  const fill = (title: string) => {
    const values: Record<string, string> = { title, scope, type: typeIn(types, parts.type), issue: `${parts.issue}` };
    return form.replace(/\{(title|type|scope|issue)\}/g, (_, name: string) => values[name] ?? "");
  };
  const stop = fullStop ? "." : "";
  const bare = fullStop === undefined ? parts.title : parts.title.replace(/[\s.]+$/, "");
  // Parsers take all up to the last `): ` for the scope.
  const words = inLetters((scope ? bare.replace(/\)!?: /g, ") - ") : bare) || "Update", style);
  const room = Math.min(titleChars, headerChars - fill("").length) - stop.length;
  const isWhole = words.length <= room;
  // A cut can take a closing backtick, and with it a name's excuse for its capitals.
  const cut = shortened(words, room);
  const title = isWhole || style.letters !== "all-lower" ? cut : cut.toLowerCase();
  return { header: fill(title + stop), isWhole };
}
