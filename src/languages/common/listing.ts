import { posix } from "node:path";
import { isManifest } from "../conventions.ts";
import { isWithin } from "./folders.ts";

/** Folders whose manifests describe something other than the product. */
const ASIDE =
  /(^|\/)(\.[^/]+|node_modules|vendor|third[-_]party|_*fixtures?_*|testdata|examples?|samples?|demos?|templates?|docs?|website|bench(marks?)?|playgrounds?)\//i;

interface Files {
  files(commit: string): Promise<{ path: string }[]>;
  read(commit: string, paths: string[]): Promise<(string | undefined)[]>;
}

/** A commit's file names, and the text of its manifests, outside the `foreign` folders. */
export class Listing {
  readonly paths: string[];
  readonly #known: Set<string>;
  readonly #texts: Map<string, string | undefined>;

  private constructor(paths: string[], texts: Map<string, string | undefined>) {
    this.paths = paths;
    this.#known = new Set(paths);
    this.#texts = texts;
  }

  static async of(repository: Files, commit: string, foreign: string[]): Promise<Listing> {
    const paths = (await repository.files(commit))
      .map(({ path }) => path)
      .filter((path) => !foreign.some((dir) => isWithin(dir, path)));
    const manifests = paths.filter((path) => isManifest(path) && !/\n|node_modules\//.test(path));
    const texts = await repository.read(commit, manifests);
    return new Listing(paths, new Map(manifests.map((path, index) => [path, texts[index]])));
  }

  has(dir: string, ...names: string[]): boolean {
    return names.some((name) => this.#known.has(posix.join(dir, name)));
  }

  text(dir: string, name: string): string {
    return this.#texts.get(posix.join(dir, name)) ?? "";
  }

  /** The product's own files whose name matches. */
  named(name: RegExp): string[] {
    return this.paths.filter((path) => name.test(posix.basename(path)) && !isAside(path));
  }

  /** The product's own folders that hold a file whose name matches. Parents come first. */
  foldersWith(name: RegExp): string[] {
    return [...new Set(this.named(name).map((path) => posix.dirname(path)))]
      .filter((dir) => !/(^|\/)(tests?|__tests__)\//.test(dir))
      .sort((a, b) => (a === "." ? -1 : b === "." ? 1 : a < b ? -1 : 1));
  }
}

// In Java and Go, `com/example/demo/` is the product.
const isAside = (path: string) => ASIDE.test(path.replace(/\/src\/.*/, "/"));
