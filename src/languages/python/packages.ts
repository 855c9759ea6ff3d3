import { posix } from "node:path";
import { nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import { parseToml, valueAt } from "../common/toml.ts";
import { DEPENDENCY_TABLES, nameOf, normal, REQUIREMENT_FILES, requirementsIn } from "./requirements.ts";

const MARKERS = /^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini|manage\.py)$/;
const TEST_FOLDER = /(^|\/)tests?$/;

export interface Package {
  dir: string;
  name: string;
  pyproject: Record<string, unknown>;
  /** All of its manifests, for finding a tool's name in. */
  text: string;
  /** The folder of its `.venv`. */
  root: string;
  /** Its folders of tests that have requirements or settings. */
  testFolders: string[];
  /** The names of its test files. */
  testNames: string[];
  tests: "pytest" | "django" | undefined;
}

const isTestFolder = (listing: Listing, dir: string) =>
  TEST_FOLDER.test(dir) && !declaresPackage(listing, dir) && !listing.has(dir, "uv.lock");

function declaresPackage(listing: Listing, dir: string): boolean {
  const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
  const keys = ["project", "build-system", ...DEPENDENCY_TABLES];
  return listing.has(dir, "setup.py", "poetry.lock") || keys.some((key) => valueAt(pyproject, ...key.split(".")));
}

/** The nearest folder, from this one up, that says what to install. */
export function installedFrom(listing: Listing, dir: string): string | undefined {
  if (declaresPackage(listing, dir) || listing.has(dir, ...REQUIREMENT_FILES)) return dir;
  return dir === "." ? undefined : installedFrom(listing, posix.dirname(dir));
}

/** A folder of tests belongs to the project around it. */
export function projectFolders(listing: Listing): string[] {
  const marked = listing.foldersWith(MARKERS);
  const own = marked.filter((dir) => !isTestFolder(listing, dir));
  const owners = marked.map((dir) => nearest(own, dir) ?? posix.dirname(dir));
  return [...new Set(owners.flatMap((dir) => [installedFrom(listing, dir) ?? dir, dir]))];
}

export function packageOf(listing: Listing, dir: string, dirs: string[], testNames: string[]): Package {
  const pyproject = parseToml(listing.text(dir, "pyproject.toml"));
  const names = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", ...REQUIREMENT_FILES];
  const textIn = (folder: string) => names.map((name) => listing.text(folder, name)).join("\n");
  const text = textIn(dir);
  const root = nearest(listing.foldersWith(/^uv\.lock$/), dir) ?? installedFrom(listing, dir) ?? dir;
  const testFolders = listing
    .foldersWith(/requirements.*\.txt$|^pytest\.ini$/)
    .filter((folder) => isTestFolder(listing, folder) && nearest(dirs, folder) === dir);
  const name = valueAt(pyproject, "project", "name") ?? valueAt(pyproject, "tool", "poetry", "name");
  const usesPytest =
    /\bpytest-django\b/.test(textIn(root)) ||
    [dir, ...testFolders].some((at) => /\bpytest\b/.test(textIn(at)) || listing.has(at, "pytest.ini", "conftest.py"));
  const isDjango = !usesPytest && listing.has(dir, "manage.py");
  return {
    dir,
    name: normal(typeof name === "string" ? name : (/\bname\s*=\s*["']?([\w.-]+)/.exec(text)?.[1] ?? "")),
    pyproject,
    text,
    root,
    testFolders,
    testNames,
    tests: testNames.length > 0 ? (isDjango ? "django" : "pytest") : undefined,
  };
}

export function namesNeededBy(listing: Listing, { dir }: Package): string[] {
  const manifests = ["pyproject.toml", ...REQUIREMENT_FILES];
  const listed = manifests.flatMap((name) => requirementsIn(listing.text(dir, name), name));
  // `-e ../lib` names a sibling by its folder.
  const names = listed.map((entry) => nameOf(entry.replace(/^(-e )?\.\.?\/(.*\/)?(?=.)/, "")));
  return [...names, ...(listing.text(dir, "setup.py").match(/(?<=["'])[\w.-]+/g) ?? []).map(normal)];
}

export function siblingsOf(listing: Listing, own: Package, packages: Package[]): Package[] {
  const needed = namesNeededBy(listing, own).filter(Boolean);
  return packages.filter((other) => other !== own && needed.includes(other.name));
}
