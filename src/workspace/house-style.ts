import { dirname, posix } from "node:path";
import { parse } from "yaml";
import { orElse } from "../base/or-else.ts";
import { Git, GitError } from "../git/git.ts";
import { historyBehind } from "../git/target-history.ts";
import { likelyRules, rulesOfPreset, styleOfRules, type Rules } from "../pipeline/style/from-commitlint.ts";
import { styleOfHistory, type PastCommit } from "../pipeline/style/from-history.ts";
import type { Style } from "../pipeline/style/style.ts";
import type { Repo } from "./repo.ts";
import type { Repos } from "./repos.ts";

const SCRIPTS = ["js", "cjs", "mjs", "ts", "cts", "mts"];
const NAMES = [
  ".commitlintrc",
  ...["json", "yaml", "yml", ...SCRIPTS].map((type) => `.commitlintrc.${type}`),
  ...SCRIPTS.map((type) => `commitlint.config.${type}`),
];
const MANIFESTS = ["package.json", "package.yaml"];
/** Where commitlint looks, in its order, and then the folders that CI usually names with `--config`. */
const PLACES = [...MANIFESTS, ...["", ".github/", ".config/"].flatMap((folder) => NAMES.map((name) => folder + name))];

const LEVELS = { Disabled: 0, Warning: 1, Error: 2 };
/** A list of types or scopes that a function returns: the rule is on, and its value unknown. */
const COMPUTED = [LEVELS.Error, "always", undefined];
const MOST_CHARS = 200_000;
const MOST_FILES = 10;
const READ_COMMITS = 200;

/** How a repository writes its commits. It is worked out at the base, once, and kept in the record. */
export async function styleOf({ repository, record, log }: Repos, repo: Repo): Promise<Style> {
  const { style: known, base } = repo.work;
  if (known) return known;
  const { objects } = await historyBehind(repository, { address: repo.remote.address, base });
  const habits = styleOfHistory(await pastCommits(new Git(dirname(objects), repository.git.env), base));
  const { rules, unread } = await commitlintRules((paths) => repository.read(base, paths), habits);
  const style = rules ? styleOfRules(rules, habits) : habits;
  if (unread && repo.config.commit.subject === undefined) {
    const warning = `commitlint's config ${unread}${repo.name && ` in ${repo.name}`} has a mistake or is computed, so the commits' style is a guess. Set commit.subject in Castle's config to be sure.`;
    log("warning", warning);
    record.apply({ kind: "warned", warnings: [...new Set([...(record.state.warnings ?? []), warning])] });
  }
  repo.update({ style });
  return style;
}

export async function pastCommits(git: Git, tip: string): Promise<PastCommit[]> {
  const log = ["log", "--no-merges", "--no-mailmap", `-${READ_COMMITS}`, "-z", "--format=%an%n%s", tip];
  const entries = await git.fields(log).catch((error: unknown) => {
    // The history could not be fetched.
    if (error instanceof GitError) return [];
    throw error;
  });
  return entries.map((entry) => {
    const [author = "", subject = ""] = entry.split("\n");
    return { author, subject };
  });
}

type Read = (paths: string[]) => Promise<(string | undefined)[]>;
type Settings = Record<string, unknown>;

/**
 * The rules of a repository's commitlint config, if it has one. A config that is code is read, and never run.
 * `unread` is a file whose rules had to be guessed.
 */
export async function commitlintRules(read: Read, habits: Style): Promise<{ rules?: Rules; unread?: string }> {
  let filesLeft = MOST_FILES;
  let unread: string | undefined;

  async function firstOf(paths: string[]): Promise<Rules | undefined> {
    const texts = await read(paths);
    for (const [index, path] of paths.entries()) {
      const text = texts[index];
      if (text === undefined || (MANIFESTS.includes(path) && !/commitlint"?\s*:/.test(text))) continue;
      const whole = await settingsIn(path, text);
      const settings = MANIFESTS.includes(path) ? whole?.commitlint : whole;
      if (typeof settings === "object" && settings) return rulesOf(settings as Settings, path);
      if (MANIFESTS.includes(path)) continue;
      unread ??= path;
      return likelyRules(habits);
    }
    return undefined;
  }

  async function rulesOf(settings: Settings, path: string): Promise<Rules> {
    const own = Object(settings.rules) as Rules;
    const bases = [settings.importedFrom, settings.extends].flat().filter((name) => typeof name === "string");
    const rules: Rules = {};
    for (const name of bases) {
      const file = posix.join(posix.dirname(path), name);
      const isFile = name.startsWith(".") && !name.includes("node_modules/") && filesLeft-- > 0;
      const files = [...["json", ...SCRIPTS].map((type) => `${file}.${type}`), `${file}/index.js`, file];
      Object.assign(rules, (isFile && (await firstOf(files))) || (rulesOfPreset(name) ?? likelyRules(habits)));
    }
    for (const [name, rule] of Object.entries(own))
      rules[name] = rule ?? (name.endsWith("-enum") ? COMPUTED : rules[name]);
    return rules;
  }

  const rules = await firstOf(PLACES);
  return { rules, unread };
}

async function settingsIn(path: string, text: string): Promise<Settings | undefined> {
  if (text.length > MOST_CHARS) return undefined;
  if (!/\.[cm]?[jt]s$/.test(path))
    return orElse(() => parse(text, { logLevel: "error", uniqueKeys: false }) as Settings, undefined);
  const { exportedValue } = await import("../languages/javascript/exported-value.ts");
  return orElse(() => exportedValue(text, LEVELS) as Settings, undefined);
}
