import { unescape } from "node:querystring";
import { tokensOf, type Token } from "./markdown-tokens.ts";

/** A comment's anchor in an address, and the list of a thread that has that comment. */
const ANCHORS = {
  "issuecomment-": "comments",
  "pullrequestreview-": "reviews",
  discussion_r: "threads",
  r: "threads",
} as const;

export interface ThreadLink {
  kind: "thread";
  /** `owner/name`, as it was typed. */
  repo: string;
  number: number;
  comment?: { list: (typeof ANCHORS)[keyof typeof ANCHORS]; id: string };
}

export interface FileLink {
  kind: "file";
  repo: string;
  /** A branch, tag or commit, and then a path. Only GitHub can tell where one ends and the other begins. */
  place: string[];
  lines?: [first: number, last: number];
}

/** Something on GitHub that a text points at. `name` is the same however the link was written. */
export type Link = { name: string } & (ThreadLink | FileLink | { kind: "attachment" } | { kind: "other"; why: string });

/** What a model may have of a link's target. */
export interface Linked {
  text: string;
  /** It is code or a file's content, and no person's words. */
  isData?: boolean;
  /** The parts that it may not have, each with the reason. */
  leftOut: string[];
}

/** Reads links under the rules of one issue or pull request. */
export interface LinkSource {
  /** The repository's page. */
  home: string;
  /** The issues that this one is a part of, nearest first. */
  parents: Link[];
  /** Nothing, for a link to the issue itself. Throws an error whose message is the reason why it cannot be read. */
  read(link: Link): Promise<Linked | undefined>;
}

const REPO = String.raw`[\w-]{1,39}/[\w.-]{1,100}`;
const NUMBER = String.raw`[1-9]\d{0,8}`;
const IN_TEXT = new RegExp(
  String.raw`(?<address>\bhttps?://[^\s<>"\x60\u3000-\u303f\uff00-\uff65]+)|(?<![\w/&#.-])(?<repo>${REPO})#(?<theirs>${NUMBER})(?!\w)|(?<![\w&#])(?:#|GH-)(?<ours>${NUMBER})(?!\w)`,
  "gi",
);
const ANCHOR = new RegExp(String.raw`^#(${Object.keys(ANCHORS).join("|")})(\d{1,15})$`);
const LINES = /^#L(\d{1,7})(?:C\d+)?(?:-L?(\d{1,7})(?:C\d+)?)?$/;
const UPLOADED_FILE = new RegExp(String.raw`^/(?:user-attachments|${REPO})/files/\d+/[^/]+$`);

/** The links in some Markdown, each once. `home` is the repository's page. What stands in code is no link. */
export function linksIn(markdown: string, home: string): Link[] {
  if (!/#\d|GH-\d|\/(?:issues|pull|blob|files)\/|:\/\//i.test(markdown)) return [];
  const inText = (text: string) =>
    [...text.matchAll(IN_TEXT)].map(({ groups: { address, repo = repoOf(home), theirs, ours } = {} }) =>
      address ? linkAt(withoutPunctuation(address), home) : threadLink(repo, Number(theirs ?? ours), home),
    );
  const found = tokensOf(markdown).tokens.flatMap(({ type, content, children }) => {
    if (type === "html_block") return inText(content.replace(/<(pre|code)\b[^]*?(?:<\/\1>|$)/gi, " "));
    return piecesOf(children ?? []).flatMap(({ href, text = "" }) => (href ? linkAt(href, home) : inText(text)));
  });
  const links = found.filter((link) => link !== undefined);
  return [...new Map(links.map((link) => [link.name, link])).values()];
}

/** A paragraph's addresses and its running text. A link's own text refers to nothing. */
function piecesOf(tokens: Token[]): { href?: string; text?: string }[] {
  let depth = 0;
  return tokens.map((token) => {
    const { type, content } = token;
    const tag = type === "html_inline" ? /^<(\/?)(?:a|code|pre)\b/i.exec(content) : undefined;
    if (type === "link_open" || tag?.[1] === "") depth++;
    if (type === "link_close" || tag?.[1] === "/") depth = Math.max(0, depth - 1);
    if (type === "link_open") return { href: String(token.attrGet("href") ?? "") };
    if (tag) return { href: /\shref=["']?([^\s"'>]+)/i.exec(content)?.[1] };
    return { text: type === "text" && depth === 0 ? content : "" };
  });
}

/** A sentence's punctuation is no part of an address. A bracket is, if the address opened it. */
function withoutPunctuation(address: string): string {
  let surplus = address.split(")").length - address.split("(").length;
  let end = address.length;
  while (/[.,:;!?*_~'\]]/.test(address.charAt(end - 1)) || (address.charAt(end - 1) === ")" && surplus-- > 0)) end--;
  return address.slice(0, end);
}

const repoOf = (home: string) => new URL(home).pathname.slice(1);

export function threadLink(repo: string, number: number, home: string, anchor = ""): Link {
  const [, kind, id] = ANCHOR.exec(anchor) ?? [];
  const comment = id ? { list: ANCHORS[kind as keyof typeof ANCHORS], id } : undefined;
  const where = repo.toLowerCase() === repoOf(home).toLowerCase() ? "" : repo.toLowerCase();
  return { kind: "thread", name: `${where}#${number}${id ? `, comment ${id}` : ""}`, repo, number, comment };
}

/** GitHub reads a relative address from the issue's own page. */
function linkAt(address: string, home: string): Link | undefined {
  const url = address.startsWith("#") ? null : URL.parse(address, `${home}/issues/0`);
  if (!url) return undefined;
  const { pathname, hash } = url;
  const server = new URL(home);
  const [, owner = "", name = "", ...rest] = pathname.replace(/\/$/, "").split("/");
  const repo = `${owner}/${name}`;
  const isRaw = url.host === "raw.githubusercontent.com" && server.host === "github.com";
  if (!isRaw && url.host.replace(/^www\./, "") !== server.host) return undefined;
  if (!isRaw && UPLOADED_FILE.test(pathname)) return { kind: "attachment", name: server.origin + pathname };
  if (!new RegExp(`^${REPO}$`).test(repo)) return undefined;

  const [section = "", ...place] = isRaw ? ["raw", ...rest] : rest;
  const whole = `${server.origin}/${repo}/${[section, ...place].join("/")}`;
  if (["issues", "pull"].includes(section) && new RegExp(`^${NUMBER}$`).test(place[0] ?? ""))
    return threadLink(repo, Number(place[0]), home, hash);
  const [, from, to = from] = LINES.exec(hash) ?? [];
  // A folder's address is `tree`, and GitHub takes that for a file too.
  if ((["blob", "blame", "raw"].includes(section) || (section === "tree" && from)) && place.length > 1) {
    const [first = 1, last = 1] = [from, to].map((line) => Math.max(1, Number(line))).toSorted((a, b) => a - b);
    const file = { kind: "file", repo, place: unescape(place.join("/")).split("/") } as const;
    return from ? { ...file, name: `${whole}#L${first}-L${last}`, lines: [first, last] } : { ...file, name: whole };
  }
  const isMaterial = ["commit", "compare", "discussions", "wiki", "actions"].includes(section) && place.length > 0;
  return isMaterial
    ? { kind: "other", name: whole, why: "Castle follows links only to issues, pull requests and files" }
    : undefined;
}
