import { execFile } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { ActionsSettings } from "./actions-settings.ts";
import type { CheckRun, Status } from "./checks.ts";
import { happening, setState, type Issue, type Pull } from "./issues.ts";
import type { Ruleset } from "./rules.ts";
import type { Site } from "./site.ts";

export const NO_COMMIT = "0".repeat(40);

export interface RefUpdate {
  ref: string;
  before: string;
  after: string;
}

/** Contents by path. `null` deletes, and `pin` is a submodule's commit. */
export type Files = Record<
  string,
  string | Buffer | null | { content: string | Buffer; mode: "100644" | "100755" | "120000" } | { pin: string }
>;

export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
};

/** Never synchronous: the server that git may call is in this process. */
export function git(cwd: string, args: string[], options: { input?: Buffer; env?: object } = {}) {
  return new Promise<Buffer>((resolve, reject) => {
    const env = { ...gitEnv, ...options.env };
    const child = execFile("git", args, { cwd, env, encoding: "buffer", maxBuffer: Infinity }, (error, stdout) =>
      error ? reject(Object.assign(error, { stdout })) : resolve(stdout),
    );
    // Git may exit without reading its input; its exit code tells what went wrong.
    child.stdin?.on("error", () => {}).end(options.input);
  });
}

export interface RepositoryOptions {
  defaultBranch?: string;
  private?: boolean;
}

export class Repository {
  readonly id: number;
  owner: string;
  name: string;
  fullName: string;
  readonly formerNames: string[] = [];
  /** The numbers of deleted and transferred issues, each with what it has become. */
  readonly departed = new Map<number, Issue | undefined>();
  /** What push protection takes for a secret, as an extended regular expression. */
  secretPattern = "";
  readonly folder: string;
  readonly defaultBranch: string;
  private: boolean;
  /** What it is a fork of. */
  parent?: Repository;
  readonly collaborators: Record<string, "admin" | "maintain" | "write" | "triage" | "read" | undefined> = {
    alice: "write",
    bob: "write",
    reader: "read",
  };
  readonly actions = new ActionsSettings();
  readonly issues: Issue[] = [];
  readonly pulls: Pull[] = [];
  /** The slugs of the teams that have access. */
  readonly teams = ["maintainers"];
  readonly labels: { id: number; name: string; color: string; description: string | null }[] = [];
  /** Oldest first, with those that a later one of the same name has replaced. */
  readonly checks: CheckRun[] = [];
  readonly statuses: Status[] = [];
  /** Checks that classic branch protection requires on every branch. The rules API does not list them. */
  readonly protectedChecks = new Set<string>();
  /** Branches that classic branch protection covers. */
  readonly protectedBranches = new Set<string>();
  readonly rulesets: Ruleset[] = [];
  /** Commits whose signature GitHub has verified. */
  readonly verified = new Set<string>();
  readonly #site: Site;

  constructor(site: Site, root: string, fullName: string, options: RepositoryOptions) {
    this.#site = site;
    this.id = site.nextId();
    this.fullName = fullName;
    [this.owner, this.name] = fullName.split("/") as [string, string];
    this.folder = join(root, `${fullName}.git`);
    this.defaultBranch = options.defaultBranch ?? "main";
    this.private = options.private ?? true;
  }

  async create() {
    await mkdir(this.folder, { recursive: true });
    await this.git("init", "--bare", "--template=", `--initial-branch=${this.defaultBranch}`);
  }

  async git(...args: string[]) {
    return (await git(this.folder, args)).toString().trimEnd();
  }

  /** Issues and pull requests share one series of numbers. */
  get threads(): Issue[] {
    return [...this.issues, ...this.pulls];
  }

  get nextNumber() {
    return this.threads.length + this.departed.size + 1;
  }

  findLabel(name: string) {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  /** Creates the label if it is new. */
  label(name: string) {
    if (!this.findLabel(name)) this.labels.push({ id: this.#site.nextId(), name, color: "ededed", description: null });
    return this.findLabel(name)!;
  }

  async revisions(...range: string[]) {
    return (await this.git("rev-list", "--reverse", ...range)).split("\n").filter(Boolean);
  }

  async refs() {
    const lines = (await this.git("for-each-ref", "--format=%(refname) %(objectname)")).split("\n").filter(Boolean);
    return new Map(lines.map((line) => line.split(" ") as [string, string]));
  }

  async branches() {
    const names = [...(await this.refs()).keys()];
    return names.filter((ref) => ref.startsWith("refs/heads/")).map((ref) => ref.slice("refs/heads/".length));
  }

  /** The object that an expression such as `main` or `main:README.md` names. */
  async object(expression: string) {
    const output = await git(this.folder, ["cat-file", "--batch"], { input: Buffer.from(`${expression}\n`) });
    const end = output.indexOf("\n");
    const [, oid, type] = /^([0-9a-f]{40}) (\w+) \d+$/.exec(output.subarray(0, end).toString()) ?? [];
    return oid && type ? { oid, type, content: output.subarray(end + 1, -1) } : undefined;
  }

  async file(ref: string, path: string) {
    return (await this.object(`${ref}:${path}`))?.content.toString();
  }

  async paths(ref: string) {
    if (!(await this.object(ref))) return [];
    return (await this.git("ls-tree", "-r", "-z", "--name-only", ref)).split("\0").filter(Boolean);
  }

  /** Commits as a person's push would, signed unless told otherwise and whatever the rules. A new branch starts from the default one. */
  async commit(branch: string, files: Files, { by = "alice", message = "Change files", signed = true } = {}) {
    const ref = branch.startsWith("refs/") ? branch : `refs/heads/${branch}`;
    const refs = await this.refs();
    const parent = refs.get(ref) ?? refs.get(`refs/heads/${this.defaultBranch}`);
    const input = Buffer.concat([
      Buffer.from(`commit ${ref}\nmark :1\ncommitter ${by} <${by}@example.com> now\n`),
      sized(message),
      Buffer.from(parent ? `from ${parent}\n` : ""),
      ...Object.entries(files).map(fileChange),
      Buffer.from("\nget-mark :1\n"),
    ]);
    const output = await git(this.folder, ["fast-import", "--quiet", "--date-format=now"], { input });
    const after = output.toString().trim();
    if (signed) this.verified.add(after);
    await this.moved({ ref, before: refs.get(ref) ?? NO_COMMIT, after }, by);
    return after;
  }

  /** Moves a ref from the commit that it is known to be at. */
  async update(update: RefUpdate, by: string) {
    await this.git("update-ref", update.ref, update.after, update.before);
    await this.moved(update, by);
  }

  /** Follows up a ref that has changed. */
  async moved(update: RefUpdate, by: string) {
    const site = this.#site;
    const pulls = this.pulls.filter(
      (pull) => pull.state === "open" && !pull.fork && update.ref === `refs/heads/${pull.head}`,
    );
    const refs = pulls.length ? await this.refs() : undefined;
    const deleted = update.after === NO_COMMIT;
    for (const pull of deleted ? [] : pulls)
      Object.assign(pull, {
        headSha: update.after,
        baseSha: refs?.get(`refs/heads/${pull.base}`) ?? pull.baseSha,
        updatedAt: site.now(),
      });
    const isMove = update.ref.startsWith("refs/heads/") && !deleted && update.before !== NO_COMMIT;
    const forced = isMove && (await this.revisions(`${update.after}..${update.before}`)).length > 0;
    for (const pull of forced ? this.pulls : [])
      if (pull.state === "open" && update.ref === `refs/heads/${pull.base}`)
        pull.timeline.push({ ...happening(site, pull, by), type: "BaseRefForcePushedEvent" });
    site.announce({ type: "push", repository: this, by, forced, ...update });
    for (const pull of pulls) {
      if (deleted) setState(site, pull, "closed", by);
      else site.announce({ type: "pull", action: "synchronize", pull, by, before: update.before });
    }
  }
}

const sized = (content: string | Buffer) =>
  Buffer.concat([Buffer.from(`data ${Buffer.byteLength(content)}\n`), Buffer.from(content), Buffer.from("\n")]);

function fileChange([path, file]: [string, Files[string]]) {
  if (file === null) return Buffer.from(`D ${JSON.stringify(path)}\n`);
  if (typeof file === "object" && "pin" in file) return Buffer.from(`M 160000 ${file.pin} ${JSON.stringify(path)}\n`);
  const { content, mode } =
    typeof file === "string" || Buffer.isBuffer(file) ? { content: file, mode: "100644" } : file;
  return Buffer.concat([Buffer.from(`M ${mode} inline ${JSON.stringify(path)}\n`), sized(content)]);
}
