import { posix } from "node:path";
import { nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import { packagingGate, type ExtraGate, type Found, type Project } from "../common/project.ts";
import { quote } from "../common/shell.ts";
import { conventions } from "./conventions.ts";

/** With no lock file Bundler asks the registry even when every gem is installed, and the registry may be out of reach. */
const INSTALL = "bundle install || bundle install --local";
const LINTERS = [
  { gem: "rubocop", settings: ".rubocop.yml", run: "rubocop --format emacs" },
  { gem: "standard", settings: ".standard.yml", run: "standardrb" },
];

export function detectRuby(listing: Listing): Found {
  const dirs = listing.foldersWith(/^Gemfile$|\.gemspec$/);
  const tests = listing.paths.filter((path) => conventions.collected.test(path));
  const testsIn = (dir: string) =>
    tests.filter((path) => nearest(dirs, path) === dir).map((path) => posix.relative(dir, path));
  // A Gemfile with no tests beside it serves a website or a release tool.
  const tested = dirs.filter((dir) => testsIn(dir).some((path) => /^(test|spec)\//.test(path)));
  const bundles = dirs.filter((dir) => listing.has(dir, "Gemfile"));
  return {
    projects: tested.map((dir) => projectOf(listing, dir, nearest(bundles, dir), testsIn(dir), tested)),
    installers: [...new Set(tested.flatMap((dir) => nearest(bundles, dir) ?? []))].map((dir) => ({
      dir,
      install: INSTALL,
      update: INSTALL,
      manifests: /(^|\/)(Gemfile(\.lock)?|[^/]+\.gemspec)$/,
      // A Gemfile is code, and installing a gem may run more, so nothing is fetched with secrets.
      fetch: () => ({ run: "true" }),
    })),
    formatters: [],
  };
}

const gemspecsIn = (listing: Listing, dir: string) =>
  listing
    .named(/\.gemspec$/)
    .filter((path) => posix.dirname(path) === dir)
    .map((path) => posix.basename(path));

function projectOf(listing: Listing, dir: string, bundle: string | undefined, tests: string[], all: string[]): Project {
  const gemspecs = gemspecsIn(listing, dir);
  const manifests = [listing.text(bundle ?? dir, "Gemfile"), ...gemspecs.map((name) => listing.text(dir, name))];
  const gems = manifests.flatMap(
    (text) => text.match(/(?<=^[^#\n]*(\bgem|_dependency)[ (]+(["']|%q<))[\w.-]+/gm) ?? [],
  );
  const needs = (name: string) => gems.some((gem) => gem === name || gem.startsWith(`${name}-`));
  const exec = bundle === undefined ? "" : "bundle exec ";

  const hasRspec = tests.some((path) => path.endsWith("_spec.rb")) && (needs("rspec") || listing.has(dir, ".rspec"));
  const others = tests.filter((path) => (hasRspec ? /^test\// : /^(test|spec)\//).test(path));
  const runners = [...(hasRspec ? ["rspec"] : []), ...(others.length > 0 ? [unitRunner(listing, dir, needs)] : [])];
  const linter = LINTERS.find(({ gem, settings }) => needs(gem) && listing.has(dir, settings));
  const extras: ExtraGate[] = linter ? [{ name: "lint", kind: "lint", run: exec + linter.run }] : [];
  const [gemspec] = gemspecs;
  if (gemspec) extras.push(packagingGate(`gem build ${quote(gemspec)} -o "$(mktemp)"`, /^[^/]+\.gemspec$/));
  const isUsed = (other: string) => gemspecsIn(listing, other).some((name) => gems.includes(posix.parse(name).name));
  return {
    dir,
    language: "ruby",
    uses: all.filter((other) => other !== dir && isUsed(other)),
    commands: { test: runners.map((runner) => exec + runner).join(" && ") },
    extras,
  };
}

/** For minitest and test-unit. */
function unitRunner(listing: Listing, dir: string, needs: (gem: string) => boolean): string {
  if (listing.has(dir, "config/application.rb") && needs("rails")) return "rails test";
  const rakefile = listing.text(dir, "Rakefile");
  const hasTask =
    /TestTask\.(new|create)(\(?\s*[:"']test\b(?!:)|(\(\))?\s*(do\b|\{|$))|\btask\(?\s*[:"']?test\b(?!:)|\bHoe\.spec\b/m;
  if (hasTask.test(rakefile)) return "rake test";
  if (/TestTask\.(new|create)\(?\s*[:"']spec\b(?!:)/.test(rakefile)) return "rake spec";
  return `ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{test_*,spec_*,tc_*,*_test,*_spec}.rb"].sort.each { require "./#{_1}" }'`;
}
