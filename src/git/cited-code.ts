import { basename } from "node:path/posix";
import type { Citation, Lesson } from "../pipeline/memory/lessons.ts";
import { isDistinct, isPattern, matcherOf, mentionsIn, scopeOf } from "../pipeline/memory/mentions.ts";
import { SIBLINGS } from "../pipeline/repos.ts";
import { Cache } from "./cache.ts";
import { GitError } from "./git.ts";
import { GITLINK } from "./modes.ts";
import type { Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

/** A changelog goes on naming what the code has lost. */
const PROSE = /\.(?:md|mdx|rst|txt|adoc)$|(?:^|\/)(?:CHANGE|HISTORY|NEWS)[A-Z]*$/;

interface Listing {
  files: string[];
  /** The files, and each folder with its slash. */
  known: Set<string>;
  /** The folders of other repositories, whose files are not looked at. */
  others: string[];
}

interface Source {
  repository: Repository;
  remote: Remote;
  commit: string;
  isHidden?: (path: string) => boolean;
}

/** Finds the code that lessons name, in one commit. */
export class CitedCode {
  readonly #source: Source;
  readonly #renames = new Cache<Map<string, string>>();
  #listing: Promise<Listing> | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  /** What a new lesson names that the commit has. */
  async cite(text: string): Promise<Pick<Lesson, "cites" | "commit">> {
    const mentions = mentionsIn(text);
    const paths: Citation[] = [];
    for (const { path: typed, isPointer, isForAll } of mentions.paths) {
      const path = await this.#pathMeantBy(typed);
      if (!path) continue;
      // A rule about the README or the changelog is mostly for those who would leave that out.
      const points =
        isForAll ||
        (isPointer && !path.endsWith("/") && !typed.includes("*")) ||
        (PROSE.test(path) && !/[/*]/.test(path));
      paths.push({ path, ...(points && { isPointer: true }) });
    }
    const isGeneral = scopeOf({ cites: paths }).length === 0;
    const names = [...new Set(mentions.names)].filter((name) => !paths.some(({ path }) => isPartOf(path, name)));
    const cites = [...paths];
    for (const name of names) {
      const path = await this.#fileWith(name, paths);
      if (path) cites.push({ path, name, ...(isGeneral && { isPointer: true }) });
    }
    return { cites, commit: this.#source.commit };
  }

  /** The lesson with its code where that is now. Nothing, if what it is about, or what it says to use, is all gone. */
  async follow(lesson: Lesson): Promise<Lesson | undefined> {
    const { commit } = this.#source;
    if (lesson.commit === commit || lesson.cites.length === 0) return lesson;
    const [paths, names] = [lesson.cites.filter(({ name }) => !name), lesson.cites.filter(({ name }) => name)];
    const moved = (await Promise.all(paths.map((each) => this.#followPath(each, lesson.commit)))).flat();
    const cites = [...moved, ...(await Promise.all(names.map((each) => this.#followName(each, moved)))).flat()];
    const kinds = [
      ({ name }: Citation) => name,
      ({ isPointer }: Citation) => !isPointer,
      ({ name, isPointer }: Citation) => isPointer && !name,
    ];
    return kinds.some((kind) => lesson.cites.some(kind) && !cites.some(kind))
      ? undefined
      : { ...lesson, cites, commit };
  }

  async #pathMeantBy(typed: string): Promise<string | undefined> {
    const { files, known } = await this.#list();
    if (isPattern(typed)) {
      const pattern = (typed.includes("/") ? typed : `**/${typed}`).replace(/\/$/, "/**");
      return (await this.#has(pattern)) ? pattern : undefined;
    }
    if (known.has(`${typed}/`)) return `${typed}/`;
    if (await this.#has(typed)) return typed;
    // People leave out the first folders.
    const [first, second] = [...(typed.endsWith("/") ? known : files)].filter((path) => path.endsWith(`/${typed}`));
    return second ? `**/${typed.replace(/\/$/, "/**")}` : first;
  }

  async #has(path: string): Promise<boolean> {
    const { files, known, others } = await this.#list();
    if (others.some((folder) => path.startsWith(folder))) return true;
    const matches = matcherOf({ path });
    return isPattern(path) ? files.some((file) => matches(file)) : known.has(path);
  }

  async #followPath(citation: Citation, since: string): Promise<Citation[]> {
    const { path, was = path } = citation;
    if (await this.#has(path)) return [citation];
    const renames = await this.#renames.get(since, () => this.#renamesSince(since));
    const now = path.endsWith("/") ? folderAfter(path, renames) : renames.get(path);
    if (now && (await this.#has(now))) return [{ ...citation, path: now, was }];
    // Git sees no rename of a file that has also changed much, but `lib/core.py` is plainly `src/lib/core.py`.
    const [deeper, another] = path.includes("/")
      ? (await this.#list()).files.filter((file) => file.endsWith(`/${path}`))
      : [];
    return deeper && !another ? [{ ...citation, path: deeper, was }] : [];
  }

  async #followName(citation: Citation, within: Citation[]): Promise<Citation[]> {
    const { repository, commit } = this.#source;
    const { path, name = "" } = citation;
    const [text] = await repository.read(commit, [path]);
    const now = text?.split(/[^\w$]+/).includes(name) ? path : await this.#fileWith(name, within);
    return now ? [{ ...citation, path: now }] : [];
  }

  /** A common word counts only within the cited paths. */
  async #fileWith(name: string, within: Citation[]): Promise<string | undefined> {
    const { repository, commit } = this.#source;
    if (within.length === 0 && !isDistinct(name)) return undefined;
    const hits = await repository.git.fields(["grep", "-zlwIF", "-e", name, commit]).catch((error: unknown) => {
      // Git fails without a word when nothing matches.
      if (error instanceof GitError && error.stderr === "") return [];
      throw error;
    });
    const { known } = await this.#list();
    const files = hits.map((hit) => hit.slice(commit.length + 1)).filter((path) => known.has(path));
    const matchers = within.map(matcherOf);
    const cited = files.find((path) => matchers.some((matches) => matches(path)));
    return cited ?? files.find((path) => isDistinct(name) && !PROSE.test(path));
  }

  /** None, if the remote no longer has that commit. */
  async #renamesSince(since: string): Promise<Map<string, string>> {
    const { repository, remote, commit } = this.#source;
    if (!/^[\da-f]{40,64}$/.test(since)) return new Map();
    try {
      if (!(await repository.objects([since]))[0]) await remote.fetch(since);
    } catch (error) {
      if (error instanceof GitError && error.isMissingCommit) return new Map();
      throw error;
    }
    const args = ["diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", since, commit];
    const fields = await repository.git.fields(args);
    return new Map(fields.flatMap((path, at) => (at % 3 === 1 ? [[path, fields[at + 1] ?? ""] as const] : [])));
  }

  #list(): Promise<Listing> {
    const { repository, commit, isHidden } = this.#source;
    return (this.#listing ??= repository.files(commit).then((all) => {
      const entries = all.filter(({ path }) => !isHidden?.(path));
      const files = entries.map(({ path }) => path);
      const others = [`${SIBLINGS}/`, ...entries.flatMap(({ path, mode }) => (mode === GITLINK ? `${path}/` : []))];
      const known = new Set([...files, ...others]);
      for (const path of files) for (const { index } of path.matchAll(/\//g)) known.add(path.slice(0, index + 1));
      return { files, known, others };
    }));
  }
}

const isPartOf = (path: string, name: string) => basename(path) === name || path.endsWith(`.${name}`);

/** The folder to which most of a folder's renamed files went. */
function folderAfter(folder: string, renames: Map<string, string>): string | undefined {
  const targets = [...renames].flatMap(([from, to]) => {
    const within = from.slice(folder.length);
    return from.startsWith(folder) && to.endsWith(`/${within}`) ? to.slice(0, -within.length) : [];
  });
  const counts = new Map<string, number>();
  for (const target of targets) counts.set(target, (counts.get(target) ?? 0) + 1);
  return [...counts].toSorted(([, a], [, b]) => b - a)[0]?.[0];
}
