import { posix } from "node:path";
import { isHarmlessFlag, widens } from "./config.ts";
import { dialectOf } from "./dialects.ts";
import { withRenames, type Edit, type Finding } from "./edit.ts";
import { readSettings } from "./settings.ts";
import { Source } from "./source.ts";

type Scripts = Map<string, string>;

const GATE = /^(pre|post)?(tests?|lint|check|type-?check|types|tsc|verify)([:_-](?!.*(watch|fix|update|debug|ui))|$)/;
const PLACEHOLDER = /no test specified/;
/** Steps that may come before the tests, since they change neither the tests nor the runner. */
const PREPARES =
  /^((npm run|pnpm( run)?|yarn( run)?) (build|lint|type-?check|compile)[\w:-]*|(npx )?(tsc|eslint|oxlint|standard)\b.*)$/;

/** Lines that, added to such a file, drop tests or overrule their outcome. */
const HOOKS: [file: RegExp, line: RegExp][] = [
  [
    /(^|\/)conftest\.py$/,
    /\bpytest_(ignore_collect|deselected|runtest_(makereport|call|protocol)|runtestloop|pyfunc_call|pycollect_makeitem)\b|\bcollect_ignore|\bitems(\[:\]\s*=|\.(remove|pop|clear)\()|\bdel items\b|\.exitstatus\s*=(?!=)|\.outcome\s*=(?!=)|\bmark\.(skip|xfail)|\bpytest\.(skip|xfail)\(|\.option\.(keyword|markexpr|deselect)\s*=(?!=)/,
  ],
  [
    /\.gradle(\.kts)?$/,
    /\b(ignoreFailures\s*=?\s*true|(is)?[eE]nabled\s*=?\s*false|onlyIf\b|exclude(Tags|TestsMatching|Categories)|include(Tags|TestsMatching)|exclude\s*\(?["'][^"']*(\*|Test))/,
  ],
];

const isManifest = (path: string) =>
  /(^|\/)(package\.json|(GNUm|M|m)akefile)$/.test(path) && !/fixtures|testdata/.test(path);

export const isScriptPath = (path: string) => isManifest(path) || HOOKS.some(([file]) => file.test(path));

/** The scripts that gates run, with those that they call. */
function gateScripts(scripts: Scripts): Scripts {
  const reached = new Map([...scripts].filter(([name, command]) => GATE.test(name) && !PLACEHOLDER.test(command)));
  for (const command of reached.values()) {
    for (const [, name = ""] of command.matchAll(
      /(?:\brun|\bpnpm|\byarn|\bmake|\(MAKE\))(?: -\S+)* (?!run )([\w:-]+)/g,
    )) {
      const called = scripts.get(name);
      if (called !== undefined && !/^(build|clean)/.test(name)) reached.set(name, called);
    }
  }
  return reached;
}

function scriptsIn(path: string, text = ""): Scripts {
  if (path.endsWith(".json")) {
    const scripts = [...readSettings(path, text)].filter(([key]) => key.startsWith("scripts."));
    return new Map(scripts.map(([key, [command = ""]]) => [key.slice("scripts.".length), command]));
  }
  const targets = text.replace(/\\\r?\n/g, " ").matchAll(/^([\w-]+) *:(?!=)(.*)((?:\r?\n\t.*)*)/gm);
  return new Map(
    [...targets].map(([, name = "", needs = "", recipe = ""]) => {
      const steps = [
        ...(needs.replace(/#.*/, "").match(/[\w-]+/g) ?? []).map((target) => `make ${target}`),
        ...recipe.split("\n"),
      ];
      return [
        name,
        steps
          .map((step) => step.trim().replace(/^@/, ""))
          .filter((step) => /^[^#]/.test(step))
          .join(" && "),
      ];
    }),
  );
}

/** Files that a manifest's gate scripts run as programs, such as `scripts/test.sh`. */
export function programsOf(path: string, text: string | undefined): string[] {
  const commands = [...gateScripts(scriptsIn(path, text)).values()].join("\n");
  const programs = commands.matchAll(/(?:\b(?:node|tsx|bash|sh|python3?) |(?<=^|&& )(?=\.\/))([\w./-]+\.\w+)/gm);
  return [...programs].map(([, program = ""]) => posix.join(path, "..", program));
}

/** Test and lint commands that changed, and code that steers a runner. */
export function weakenedScripts(edits: Edit[], programs: Set<string>): Finding[] {
  return withRenames(edits.filter(({ path }) => isScriptPath(path) || programs.has(path))).flatMap((edit) => {
    const hook = HOOKS.find(([file]) => file.test(edit.path))?.[1];
    const findings = [
      ...(isManifest(edit.path) ? changedScripts(edit) : []),
      ...(hook ? addedLines(edit).filter((line) => hook.test(line)) : []).map(
        (line) => `added ${line.slice(0, 100)}, which can drop tests or overrule their outcome`,
      ),
      ...(programs.has(edit.path) && isRewritten(edit) ? ["changed a program that the test or lint script runs"] : []),
    ];
    return findings.map((what) => ({ path: edit.path, what }));
  });
}

function changedScripts({ path, before, after }: Edit): string[] {
  const [was, now] = [scriptsIn(path, before), scriptsIn(path, after)];
  const gates = gateScripts(was);
  const introduced = new Map([...now].filter(([name]) => !was.has(name)));
  const changed = [...gates].flatMap(([name, command]) => {
    const next = now.get(name);
    if (next === undefined) return `removed the script "${name}"`;
    return isExtension(stepsOf(next, introduced), stepsOf(command, new Map()))
      ? []
      : `changed the script "${name}" from ${command} to ${next}`;
  });
  const hooks = [...gates.keys()].flatMap((name) => {
    const hook = was.has(`pre${name}`) ? undefined : now.get(`pre${name}`);
    return hook && !stepsOf(hook, new Map()).every((step) => PREPARES.test(step))
      ? `added the script "pre${name}": ${hook}`
      : [];
  });
  return [...changed, ...hooks].map((what) => what.slice(0, 300));
}

/** A step that has only moved to a script of its own is still the same step. */
function stepsOf(command: string, scripts: Scripts): string[] {
  const steps = (text: string) => text.split("&&").map((step) => step.replace(/["']/g, "").replace(/\s+/g, " ").trim());
  return steps(command).flatMap((step) => {
    const name = /^(?:npm run|pnpm(?: run)?|yarn(?: run)?) ([\w:-]+)$/.exec(step)?.[1];
    return steps((name && !PREPARES.test(step) ? scripts.get(name) : undefined) ?? step);
  });
}

/** Whether every earlier step still runs and can still fail the script. */
function isExtension(now: string[], was: string[]): boolean {
  let kept = 0;
  const isSafe = (step: string) => {
    const earlier = was[kept];
    if (earlier === undefined) return !/[|;&\n]/.test(step);
    if (!takesMore(step, earlier)) return PREPARES.test(step) && !/[|;&\n#]/.test(step);
    kept++;
    return true;
  };
  return now.every(isSafe) && kept === was.length;
}

/** The same command, with at most harmless flags, wider globs, or further paths after one that it already had. */
function takesMore(step: string, earlier: string): boolean {
  const [words = [], needed = []] = [step, earlier].map((text) =>
    text.split(" ").filter((word) => !isHarmlessFlag(word)),
  );
  const isPath = (word = "") => /^[\w.*][\w.*/{},-]*$/.test(word) && /[/*.]/.test(word);
  // After a flag, a path may be one to leave out.
  const selects = (at: number) => at > 0 && isPath(needed[at]) && !/^-(?!-test$)/.test(needed[at - 1] ?? "");
  let kept = 0;
  for (const word of words) {
    if (word === needed[kept] || (selects(kept) && isPath(word) && widens(word, needed[kept] ?? ""))) kept++;
    else if (!isPath(word) || !selects(kept - 1)) return false;
  }
  return kept === needed.length;
}

/** A file's lines, less blank ones and comments. */
function codeLines(path: string, text = ""): string[] {
  const dialect = dialectOf(path);
  const mask = dialect ? new Source(text, dialect).mask : text;
  return [...text.matchAll(/.+/g)]
    .filter(({ 0: line, index }) => /^(?!#|\/\/)./.test(mask.slice(index, index + line.length).trim()))
    .map(([line]) => line.trim());
}

function addedLines({ path, before, after }: Edit): string[] {
  const known = new Set(codeLines(path, before));
  return codeLines(path, after).filter((line) => !known.has(line));
}

/** More than a change of layout or comments. */
function isRewritten({ path, before, after }: Edit): boolean {
  const [was, now] = [before, after].map((text) =>
    codeLines(path, text)
      .join("")
      .replace(/[\s;,"']/g, ""),
  );
  return was !== now;
}
