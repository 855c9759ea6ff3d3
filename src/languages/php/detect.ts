import { posix } from "node:path";
import { nearest } from "../common/folders.ts";
import { isTable, parseJson } from "../common/json.ts";
import type { Listing } from "../common/listing.ts";
import { addedBy, eachOf, type ExtraGate, type Found, type Installer } from "../common/project.ts";
import { quote } from "../common/shell.ts";
import { conventions } from "./conventions.ts";

const QUIET = "--no-interaction --no-progress";
/** A name with a version. PHP itself and its extensions have no slash. */
const FROM_REGISTRY = /^[a-z0-9][\w.-]*\/[\w.-]+:[\w\s.*^~|,<>=@-]+$/;

function tableIn(text: string, key: string): Record<string, unknown> {
  const manifest = parseJson(text);
  return isTable(manifest) && isTable(manifest[key]) ? manifest[key] : {};
}

/** `name:version` for each requirement. */
const required = (text: string) =>
  ["require", "require-dev"]
    .flatMap((key) => Object.entries(tableIn(text, key)))
    .map(([name, version]) => `${name}:${String(version)}`);

export function detectPhp(listing: Listing): Found {
  const dirs = listing.foldersWith(/^composer\.json$/);
  const tests = listing.paths.filter((path) => conventions.collected.test(path) && !/(^|\/)vendor\//.test(path));
  const packages = dirs.flatMap((dir) => {
    const text = listing.text(dir, "composer.json");
    const manifest = parseJson(text);
    const own = tests.filter((path) => nearest(dirs, path) === dir).map((path) => posix.relative(dir, path));
    const needs = required(text).map((entry) => entry.replace(/:.*/s, ""));
    const test = own.length > 0 ? testCommand(listing, dir, needs, own) : undefined;
    return test && isTable(manifest) ? [{ dir, name: String(manifest.name), needs, test }] : [];
  });
  // Some projects keep PHPUnit in a package of its own.
  const tools = dirs.filter((dir) =>
    packages.some((each) => each.test.includes(`${posix.relative(each.dir, dir)}/vendor/bin/`)),
  );
  return {
    projects: packages.map(({ dir, needs, test }) => ({
      dir,
      language: "php",
      uses: packages.filter(({ name }) => needs.includes(name)).map((other) => other.dir),
      commands: { test },
      extras: analysersOf(listing, dir, needs),
    })),
    installers: [...new Set([...packages.map(({ dir }) => dir), ...tools])].map((dir) => installerOf(listing, dir)),
    formatters: [],
  };
}

function testCommand(listing: Listing, dir: string, needs: string[], tests: string[]): string | undefined {
  const scripts = tableIn(listing.text(dir, "composer.json"), "scripts");
  // Called directly, since Composer would end it after 300 seconds and take its script from the change.
  const call = ["test", "tests", "phpunit"]
    .flatMap((name) => scripts[name] ?? [])
    .filter((line) => typeof line === "string")
    .map((line) => line.replace(/^@php /, "php "))
    .find((line) => /^(\w+=\S+ )*(php (-d ?\S+ )*)?\S*\b(phpunit|pest)( |$)/.test(line) && !line.startsWith("@"));
  if (call) return call;
  if (needs.includes("pestphp/pest")) return "pest";
  if (listing.has(dir, "phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml")) {
    return needs.includes("symfony/phpunit-bridge") && !needs.includes("phpunit/phpunit")
      ? "simple-phpunit"
      : "phpunit";
  }
  if (needs.includes("phpunit/phpunit")) return `phpunit ${quote(tests[0]?.split("/")[0] ?? ".")}`;
  return scripts.test ? "composer test" : undefined;
}

function analysersOf(listing: Listing, dir: string, needs: string[]): ExtraGate[] {
  const isSetUp = listing.has(dir, "phpstan.neon", "phpstan.neon.dist", "phpstan.dist.neon");
  const run = "phpstan analyse --no-progress --error-format=raw";
  return isSetUp && needs.includes("phpstan/phpstan") ? [{ name: "phpstan", kind: "types", run }] : [];
}

function installerOf(listing: Listing, dir: string): Installer {
  const hasLock = listing.has(dir, "composer.lock");
  return {
    dir,
    // Without a lock file of the project's, `install` would obey the one that an earlier run left.
    install: `composer ${hasLock ? "install" : "update"} ${QUIET}`,
    update: `${hasLock ? `composer install ${QUIET} || ` : ""}composer update ${QUIET}`,
    manifests: /(^|\/)composer\.(json|lock)$/,
    fetch(edits) {
      const added = addedBy(edits, required).filter((entry) => FROM_REGISTRY.test(entry));
      return {
        run: eachOf(added.map((entry) => `composer require --no-scripts --no-plugins ${QUIET} ${quote(entry)}`)),
      };
    },
  };
}
