import { readUpTo } from "../../base/read-up-to.ts";
import type { FileLink, Linked } from "../../pipeline/links.ts";
import { plural } from "../../pipeline/plural.ts";
import { found } from "../api.ts";
import { accessiblePart, literal } from "../graphql.ts";
import type { Target } from "./target.ts";

const MOST_BYTES = 5_000_000;
/** The most slashes that a branch's name may have, plus one. */
const MOST_NAME_PARTS = 8;

type Ref = { target: { oid: string } } | null;
type Pull = { state: string; isCrossRepository: boolean };

interface Revisions extends Record<`${"heads" | "tags"}${number}`, Ref> {
  defaultBranchRef: Ref;
  commit?: { oid?: string; associatedPullRequests?: { nodes: Pull[] } | null } | null;
}

/** A file in a repository, or the lines of it that the link marks. */
export async function readLinkedFile(target: Target, { place, lines }: FileLink): Promise<Linked> {
  if (!target.isOurs) throw new Error("it is in another owner's repository, so paste what matters");
  // Git would resolve these, and so lead past .castleignore.
  if (place.some((part) => ["", ".", ".."].includes(part))) throw new Error("its path is not a plain one");
  const { commit, path } = await locate(target, place);
  if ((await target.hidden())(path)) throw new Error(".castleignore hides it");
  type Blob = { text?: string | null; isTruncated?: boolean } | null;
  const field = `object(expression: ${literal(`${commit}:${path}`)}) { ... on Blob { text isTruncated } }`;
  const { text, isTruncated } = (await inRepo<{ object: Blob }>(target, "LinkedFile", field)).object ?? {};
  if (text === undefined) throw new Error("there is no such file");
  if (text === null) throw new Error("it is not text");

  const all = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const [first, last] = lines ?? [1, all.length];
  if (first > all.length)
    throw new Error(isTruncated ? "the file is too large" : `the file has only ${plural(all.length, "line")}`);
  const shown = all.slice(first - 1, last).map((line, index) => `${first + index} ${line}`);
  const leftOut = isTruncated && last >= all.length ? ["its end, since the file is too large"] : [];
  return { text: `${path} at ${commit.slice(0, 7)}:\n${shown.join("\n")}`, isData: true, leftOut };
}

async function inRepo<T>({ api, repo }: Target, name: string, fields: string): Promise<T> {
  const query = `query ${name}($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
  const answer = await accessiblePart(api.graphql<{ repository: T | null }>(query, repo));
  if (!answer?.repository) throw new Error("the job's token cannot read it");
  return answer.repository;
}

/** Splits an address's end into a revision and a path. Only branches and tags are tried: other refs hold forks' code. */
async function locate(target: Target, typed: string[]): Promise<{ commit: string; path: string }> {
  const place = /^refs\/(?:heads|tags)\//.test(typed.join("/")) ? typed.slice(2) : typed;
  const [start = ""] = place;
  const names = place
    .slice(1, MOST_NAME_PARTS + 1)
    .flatMap((_, index) => (["heads", "tags"] as const).map((kind) => ({ kind, parts: index + 1 })));
  const fields = [
    "defaultBranchRef { target { oid } }",
    ...names.map(
      ({ kind, parts }) =>
        `${kind}${parts}: ref(qualifiedName: ${literal(`refs/${kind}/${place.slice(0, parts).join("/")}`)}) { target { oid } }`,
    ),
    /^[\da-f]{7,40}$/i.test(start)
      ? `commit: object(expression: "${start}") { ... on Commit { oid associatedPullRequests(first: 10) { nodes { state isCrossRepository } } } }`
      : "",
  ];
  const revisions = await inRepo<Revisions>(target, "LinkedRevision", fields.join("\n"));
  const at = (commit: string, parts = 1) => ({ commit, path: place.slice(parts).join("/") });
  for (const { kind, parts } of names) {
    const ref = revisions[`${kind}${parts}`];
    if (ref) return at(ref.target.oid, parts);
  }
  const tip = revisions.defaultBranchRef?.target.oid ?? "";
  if (start === "HEAD") return at(tip);
  const { oid, associatedPullRequests: pulls } = revisions.commit ?? {};
  if (!oid) throw new Error("there is no such branch, tag or commit");
  const isProposed = pulls?.nodes.some(({ state, isCrossRepository }) => state === "OPEN" && !isCrossRepository);
  if (oid === tip || isProposed || (await isBehind(target, oid, tip))) return at(oid);
  // GitHub serves a fork's commits, and purged ones, under the repository's own name.
  throw new Error("its commit is not on the default branch or in an open pull request, so link to a branch");
}

async function isBehind({ api, repo }: Target, commit: string, tip: string): Promise<boolean> {
  const basehead = `${tip}...${commit}`;
  return (
    (await found(api.rest.repos.compareCommitsWithBasehead({ ...repo, basehead, per_page: 1 })))?.data.ahead_by === 0
  );
}

/** An upload's bytes. No token is sent: a personal one would also open the uploads of other private repositories. */
export async function download(address: string, mostBytes: number): Promise<{ body: Buffer; status: number }> {
  const response = await fetch(address, { signal: AbortSignal.timeout(20_000) });
  const { body, isCut } = await readUpTo(response.body ?? [], mostBytes);
  if (isCut) throw new Error(`it is larger than ${mostBytes / 1e6} MB`);
  return { body, status: response.status };
}

/** A text file that was uploaded with an issue or a comment. */
export async function readAttachment(address: string): Promise<Linked> {
  const { body, status } = await download(address, MOST_BYTES);
  if (status === 404) throw new Error("it is gone, or is private, which only a browser can open, so paste its text");
  if (status !== 200) throw new Error(`GitHub answered ${status}`);
  // Windows tools write their logs as UTF-16.
  const mark = body.toString("hex", 0, 2);
  const text = new TextDecoder(mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8").decode(body);
  if (/\0|^%PDF-/.test(text)) throw new Error("it is not text");
  // A server that wants a sign-in answers with its own page.
  if (/^\s*<!doctype html/i.test(text) && !/\.html?$/i.test(address)) throw new Error("it needs a sign-in");
  return { text, isData: true, leftOut: [] };
}
