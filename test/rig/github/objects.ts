// Git objects that GitHub writes itself, for its API and its merge button.
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { refuse } from "./reply.ts";
import { git, NO_COMMIT, type Repository } from "./repository.ts";
import { account, timestamp } from "./site.ts";

export interface Identity {
  name: string;
  email: string;
  date?: string;
}

export const GITHUB_COMMITTER: Identity = { name: "GitHub", email: "noreply@github.com" };
const SIGNATURE = "-----BEGIN PGP SIGNATURE-----\n\ndummy\n-----END PGP SIGNATURE-----";

export const identity = (login: string): Identity => ({
  name: login,
  email: `${account(login).id}+${login}@users.noreply.github.com`,
});

export async function writeObject(repository: Repository, type: string, input: Buffer) {
  return String(await git(repository.folder, ["hash-object", "-w", "-t", type, "--stdin"], { input })).trim();
}

/** The API takes only a full id, never a name. */
export const holds = async (repository: Repository, sha: string, type: string) =>
  /^[0-9a-f]{40}$/.test(sha) && (await repository.object(sha))?.type === type;

export async function listTree(repository: Repository, tree: string, ...flags: string[]) {
  const lines = (await repository.git("ls-tree", "-z", ...flags, tree)).matchAll(/(\d+) (\w+) (\w{40})\t([^\0]+)/g);
  return [...lines].map(([, mode, type, sha, path]) => ({ mode, type, sha, path }));
}

type TreeEntry = { path?: string; mode?: string; sha?: string | null; content?: string };

async function indexLines(repository: Repository, { path, mode, sha, content }: TreeEntry, base?: string) {
  if (!path || !mode) refuse(422, `Must supply a valid tree.${path ? "mode" : "path"}`);
  if ((sha === undefined) === (content === undefined))
    refuse(422, "Must supply either tree.sha or tree.content. Request will be rejected if both are present.");
  const old = base && (sha === null || mode === "040000") ? await listTree(repository, base, "-r") : [];
  const removals = old
    .filter((each) => each.path === path || each.path!.startsWith(`${path}/`))
    .map((each) => `0 ${NO_COMMIT}\t${each.path}`);
  if (sha === null) return removals.length ? removals : refuse(422, "GitRPC::BadObjectState");
  if (sha === undefined) return [`${mode} ${await writeObject(repository, "blob", Buffer.from(content!))}\t${path}`];
  const type = mode === "040000" ? "tree" : "blob";
  // A submodule's commit is in another repository.
  if (mode !== "160000" && !(await holds(repository, sha, type))) refuse(422, `tree.sha ${sha} is not a valid ${type}`);
  if (type === "blob") return [`${mode} ${sha}\t${path}`];
  const inside = await listTree(repository, sha, "-r");
  return [...removals, ...inside.map((each) => `${each.mode} ${each.sha}\t${path}/${each.path}`)];
}

export async function writeTree(repository: Repository, entries: TreeEntry[], base?: string) {
  if (!entries.length) refuse(422, "Invalid tree info");
  if (base && !(await repository.object(`${base}^{tree}`))) refuse(422, "base_tree is not a valid tree oid");
  const lines = [];
  for (const entry of entries) lines.push(...(await indexLines(repository, entry, base)));
  const env = { GIT_INDEX_FILE: join(repository.folder, `index-${randomUUID()}`) };
  try {
    await git(repository.folder, ["read-tree", base ?? "--empty"], { env });
    const input = Buffer.from(lines.map((line) => `${line}\0`).join(""));
    await git(repository.folder, ["update-index", "-z", "--index-info"], { env, input });
    return String(await git(repository.folder, ["write-tree"], { env })).trim();
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

interface NewCommit {
  tree: string;
  parents: string[];
  message: string;
  author: Identity;
  committer: Identity;
  /** Signed by GitHub itself. */
  verified: boolean;
  signature?: string;
}

export async function writeCommit(repository: Repository, commit: NewCommit) {
  const { tree, parents, message, author, committer, verified, signature = verified && SIGNATURE } = commit;
  const stamp = ({ name, email, date = timestamp() }: Identity) =>
    `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`;
  const headers = [
    `tree ${tree}`,
    ...parents.map((parent) => `parent ${parent}`),
    `author ${stamp(author)}`,
    `committer ${stamp(committer)}`,
    ...(signature ? [`gpgsig ${signature.replaceAll("\n", "\n ")}`] : []),
  ];
  const sha = await writeObject(repository, "commit", Buffer.from(`${headers.join("\n")}\n\n${message}`));
  if (verified) repository.verified.add(sha);
  return sha;
}

export function parseCommit(content: Buffer) {
  const text = content.toString();
  const end = text.indexOf("\n\n");
  const values = (name: string) =>
    [...text.slice(0, end).matchAll(new RegExp(`^${name} (.*)`, "gm"))].map(([, value]) => value!);
  function person(role: string) {
    const [, name, email, seconds] = /^(.*?) ?<(.*)> (\d+)/.exec(values(role)[0]!)!;
    return { name, email, date: timestamp(Number(seconds) * 1000) };
  }
  return {
    tree: values("tree")[0]!,
    parents: values("parent"),
    author: person("author"),
    committer: person("committer"),
    signed: values("gpgsig").length > 0,
    message: text.slice(end + 2).trimEnd(),
  };
}
