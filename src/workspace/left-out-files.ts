import { posix } from "node:path";
import { GUESSES } from "../git/left-out.ts";
import type { Repository } from "../git/repository.ts";
import { isAmong, type Snapshot, type DeveloperPaths } from "../git/work-tree.ts";
import type { LeftOut } from "../pipeline/work.ts";
import type { Tool } from "../tools/toolbox.ts";
import type { Repo } from "./repo.ts";
import { writtenBy } from "./written-files.ts";

const MOST = 100;
const MOST_TOLD = 20;

const keyOf = ({ path, why }: LeftOut) => `${path}\0${why}`;
const normalized = (path: string) => posix.normalize(path.trim()).replace(/\/$/, "");
const isGuess = (why: string) => Object.values(GUESSES).includes(why);

/** The files of the developer's tree that no commit holds. It hears of each once, and can overrule a guess. */
export class LeftOutFiles {
  readonly #home: Repo;
  readonly #repository: Repository;
  readonly #root: string;
  readonly #written = new Set<string>();
  readonly #told: Set<string>;
  /** What earlier jobs left out. Those files went with their machine. */
  readonly #earlier: readonly LeftOut[];
  #present = new Set<string>();

  constructor({ home, repository }: { home: Repo; repository: Repository }, root: string) {
    this.#home = home;
    this.#repository = repository;
    this.#root = root;
    this.#earlier = home.work.leftOut;
    this.#told = new Set(this.#earlier.filter(({ isNews }) => !isNews).map(keyOf));
  }

  get wishes(): DeveloperPaths {
    return { written: [...this.#written], kept: (this.#home.work.kept ?? []).map(({ path }) => path) };
  }

  /** The same tool, with a note taken of what it writes. */
  watching(tool: Tool): Tool {
    const call: Tool["call"] = (args, signal) => {
      for (const path of writtenBy(tool.name, args, this.#root)) this.#written.add(path);
      return tool.call(args, signal);
    };
    return { ...tool, call };
  }

  /** Puts what a snapshot left out on the record. */
  async note({ tree, leftOut }: Snapshot): Promise<void> {
    this.#present = new Set(leftOut.map(({ path }) => path));
    const committed = await this.#heldBy(tree, this.#earlier);
    const earlier = this.#earlier.filter(({ path }) => !this.#present.has(path) && !committed.has(path));
    const all = [...earlier, ...leftOut.map((file) => ({ ...file, isNews: this.#isDevelopers(file) }))];
    const listed = all
      .map(({ isNews, ...file }): LeftOut => (isNews && !this.#told.has(keyOf(file)) ? { ...file, isNews } : file))
      .toSorted((a, b) => Number(b.isNews ?? false) - Number(a.isNews ?? false))
      .slice(0, MOST);
    this.#home.update({ leftOut: listed });
  }

  /** Has later snapshots take these in. */
  keep(wanted: { path: string; reason: string }[] = []): void {
    const { work } = this.#home;
    const files = wanted
      .filter(({ reason }) => reason.trim() !== "")
      .map(({ path, reason }) => ({
        path: posix.relative(this.#root, posix.resolve(this.#root, normalized(path))),
        why: reason,
      }));
    const inside = files.filter(({ path }) => path !== "" && path.split("/")[0] !== "..");
    if (inside.length > 0)
      this.#home.update({
        kept: [...new Map([...(work.kept ?? []), ...inside].map((file) => [file.path, file])).values()],
      });
  }

  /** What the developer has yet to hear, given the snapshot that was last noted. */
  async takeNews(tree: string): Promise<string | undefined> {
    const { kept = [], leftOut } = this.#home.work;
    const held = await this.#heldBy(tree, kept);
    const notKept = kept
      .filter(
        ({ path }) => !held.has(path) && !leftOut.some((file) => file.isNews && isAmong([path], normalized(file.path))),
      )
      .map(({ path }) => ({
        path,
        why: `not kept: ${leftOut.find((file) => normalized(file.path) === path)?.why ?? "no such file"}`,
      }));
    const news = [...leftOut.filter(({ isNews }) => isNews), ...notKept].filter((file) => !this.#told.has(keyOf(file)));
    for (const file of news) this.#told.add(keyOf(file));
    this.#home.update({ leftOut: leftOut.map(({ path, why }) => ({ path, why })) });
    if (kept.length > 0) this.#home.update({ kept: kept.filter(({ path }) => held.has(path)) });
    if (news.length === 0) return undefined;

    const lines = news.slice(0, MOST_TOLD).map(({ path, why, isNews }: LeftOut) => {
      const isLost = isNews && !this.#present.has(path);
      return `- ${path}: ${why}${isLost ? "; it was lost with the last machine" : ""}`;
    });
    return [
      "Not accepted yet: these are in no commit.",
      ...lines,
      ...(news.length > MOST_TOLD ? [`- and ${news.length - MOST_TOLD} more`] : []),
      news.some(({ why }) => isGuess(why))
        ? "If the task needs one that is left out for its name or by .gitignore, list it under `keep` with your reason."
        : "`keep` does not overrule these.",
      "Say in your summary what a person must add by hand, if anything, and submit again.",
    ].join("\n");
  }

  /** Builds and tests make files with such names too. Any other reason is news whoever made the file. */
  #isDevelopers({ path, why }: LeftOut): boolean {
    if (why !== GUESSES.output && why !== GUESSES.scratch) return true;
    const written = [...this.#written];
    return isAmong(written, normalized(path)) || written.some((file) => isAmong([normalized(path)], file));
  }

  /** The paths of those of `files` that a tree has. A folder that is partly left out does not count. */
  async #heldBy(tree: string, files: readonly LeftOut[]): Promise<Set<string>> {
    const paths = files.map(({ path }) => path).filter((path) => !path.endsWith("/"));
    return new Set((await this.#repository.entriesAt(tree, paths)).keys());
  }
}
