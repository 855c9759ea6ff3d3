import { PREFIX, SCOPED, TYPED, TYPES, type Style } from "./style.ts";

/** By name: `[level, "always" | "never", value]`. A part that only running the config would tell is `undefined`. */
export type Rules = Record<string, unknown>;

const NO_CAPITAL = [2, "never", ["sentence-case"]];

const CONVENTIONAL: Rules = {
  "type-enum": [2, "always", TYPES],
  "subject-case": NO_CAPITAL,
  "subject-full-stop": [2, "never"],
  "header-max-length": [2, "always", 100],
  "body-max-line-length": [2, "always", 100],
};

const ANGULAR: Rules = {
  ...CONVENTIONAL,
  "type-enum": [2, "always", TYPES.filter((type) => type !== "chore")],
  "header-max-length": [2, "always", 72],
  "subject-exclamation-mark": [2, "never"],
};

/** The rules of a package that a config extends, if it is a well-known one. */
export function rulesOfPreset(name: string): Rules | undefined {
  if (name.endsWith("-scopes")) return { "scope-enum": [2, "always", undefined] };
  if (/angular/.test(name)) return ANGULAR;
  if (/gitmoji|jira/.test(name)) return {};
  return /conventional/.test(name) ? CONVENTIONAL : undefined;
}

/** For rules that cannot be read: the usual preset, unless the commits that passed them have another form. */
export const likelyRules = ({ pattern = TYPED, types = TYPES }: Style): Rules =>
  [TYPED, SCOPED].includes(pattern) && TYPES.includes(types[0] ?? "") ? CONVENTIONAL : {};

/** The habits of the history, overruled by what commitlint demands. Warnings are heeded like errors. */
export function styleOfRules(rules: Rules, habits: Style): Style {
  const rule = (name: string, when: "always" | "never") => {
    const [level = 0, condition = "always", value] = Array.isArray(rules[name]) ? (rules[name] as unknown[]) : [];
    return level !== 0 && condition === when ? { value } : undefined;
  };
  const words = (name: string, when: "always" | "never" = "always") =>
    [rule(name, when)?.value].flat().flatMap((word) => (typeof word === "string" && word) || []);
  const most = (...names: string[]) => {
    const limits = names.map((name) => rule(name, "always")?.value).filter((value) => typeof value === "number");
    const least = Math.min(...limits.filter((limit) => limit > 0));
    return least === Infinity ? undefined : least;
  };

  const [types, scopes] = [words("type-enum"), words("scope-enum")];
  const needsScope = rule("scope-empty", "never") !== undefined;
  const isScoped = needsScope || (habits.pattern === SCOPED && !rule("scope-empty", "always"));
  const needsType = rule("type-enum", "always") ?? rule("type-empty", "never");
  const isUsual = types.every((type) => PREFIX.test(`${type}: `));
  const letters = lettersOf([...words("subject-case"), ...words("header-case")], words("subject-case", "never"));
  const wantsStop = rule("subject-full-stop", "always") ?? rule("header-full-stop", "always");
  const bansStop = rule("subject-full-stop", "never") ?? rule("header-full-stop", "never");
  const demands: Style = {
    ...(needsType && isUsual && { pattern: isScoped ? SCOPED : TYPED, needsScope, types: TYPES }),
    ...(types.length > 0 && { types }),
    ...(scopes.length > 0 && { scopes }),
    ...(rule("scope-enum", "always") && { allowsOtherScopes: false }),
    ...(letters && { letters, isLinted: true }),
    ...((wantsStop ?? bansStop) && { fullStop: !bansStop }),
    headerChars: most("header-max-length"),
    titleChars: most("subject-max-length"),
    lineChars: most("body-max-line-length", "footer-max-line-length"),
    bodyChars: most("body-max-length"),
    needsBody: rule("body-empty", "never") && true,
    needsSignOff: (rule("signed-off-by", "always") ?? rule("trailer-exists", "always")) && true,
    bansMark: rule("subject-exclamation-mark", "never") && true,
  };
  return { ...habits, ...Object.fromEntries(Object.entries(demands).filter(([, value]) => value !== undefined)) };
}

function lettersOf(allowed: string[], banned: string[]): Style["letters"] {
  const has = (cases: string[], name: string) => cases.some((each) => each.toLowerCase().startsWith(name));
  if (has(allowed, "sentence")) return "capital";
  if (has(allowed, "lower")) return "all-lower";
  if (has(banned, "lower")) return "capital";
  // "Rename" alone is in start case and in Pascal case.
  return ["sentence", "start", "pascal"].some((name) => has(banned, name)) ? "lower" : undefined;
}

/** Conventional Commits, for a repository that turns out to demand them. */
export const asConventional = (style: Style = {}): Style =>
  styleOfRules(CONVENTIONAL, style.pattern === SCOPED ? style : {});
