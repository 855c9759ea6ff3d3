import { posix } from "node:path";
import { isWithin, nearest, outermost } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import type { Found } from "../common/project.ts";
import { CONVENTIONS } from "../conventions.ts";
import { isCollected, languageOf } from "../paths.ts";
import { conventions } from "./conventions.ts";

const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
const HAS_TESTS = /^\s*(enable_testing\s*\(|include\s*\(\s*CTest\b)/im;
const TEST_OPTION =
  /(?<=^\s*option\s*\(\s*)(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?TEST(?:S|ING)?\b|(?<=^\s*option\s*\(\s*)[a-z\d]+_TESTS?\b/gim;

export function detectC(listing: Listing): Found {
  // Under another language's manifest, native code is built and tested by that language's tools.
  const others = CONVENTIONS.filter((other) => other !== conventions);
  const tested = others.filter((other) =>
    listing.paths.some((path) => languageOf(path) === other && isCollected(path)),
  );
  const taken = listing
    .named(/./)
    .filter((path) => tested.some(({ manifests }) => manifests.test(path)))
    .map((path) => posix.dirname(path));
  const cmake = outermost(listing.foldersWith(/^CMakeLists\.txt$/))
    .filter((dir) => !nearest(taken, dir))
    .flatMap((dir) => cmakeTest(listing, dir) ?? []);
  const isFree = !taken.includes(".") && cmake.length === 0;
  const hasOwnCode = tested.length === 0 || listing.named(conventions.sources).length > 0;
  const found = isFree && hasOwnCode ? makeTest(listing) : cmake;
  return {
    projects: found.map(({ dir, test }) => ({ dir, language: "c", uses: [], commands: { test } })),
    installers: [],
    formatters: [],
  };
}

/** The build is part of the command, so that ctest never runs programs that are out of date. */
function cmakeTest(listing: Listing, dir: string) {
  const lists = listing.named(/^CMakeLists\.txt$/).filter((path) => isWithin(dir, path));
  if (!lists.some((path) => HAS_TESTS.test(listing.text(".", path)))) return undefined;
  const options = (listing.text(dir, "CMakeLists.txt").match(TEST_OPTION) ?? []).map((name) => ` -D${name}=ON`);
  const out = listing.paths.some((path) => isWithin(posix.join(dir, "build"), path)) ? "_build" : "build";
  const build = `cmake -S . -B ${out}${options.join("")} && cmake --build ${out} --parallel "$(getconf _NPROCESSORS_ONLN)"`;
  return { dir, test: `${build} && ctest --test-dir ${out}` };
}

function makeTest(listing: Listing) {
  const text = MAKEFILES.map((name) => listing.text(".", name)).find(Boolean) ?? "";
  const target = ["test", "check", "tests"].find((name) =>
    new RegExp(`^([\\w-]+ +)*${name}( +[\\w-]+)* *::?(?!=)`, "m").test(text),
  );
  return target ? [{ dir: ".", test: `make ${target}` }] : [];
}
