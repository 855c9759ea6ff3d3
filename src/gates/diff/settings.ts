import { posix } from "node:path";
import { ElementType, parseDocument } from "htmlparser2";
import { parse as parseToml } from "smol-toml";
import stripJsonComments from "strip-json-comments";
import { parse as parseYaml } from "yaml";
import type { CheckSettings } from "../../languages/common/check-settings.ts";
import { wordsOf } from "../../languages/common/shell.ts";
import { isCode, isTestPath } from "../../languages/paths.ts";
import { CHECK_SETTINGS } from "../../languages/index.ts";
import type { Step } from "../plan.ts";
import type { Text } from "./parse.ts";
import { readable } from "./text.ts";

/** A change to how a gate checks. */
export interface SettingsEdit {
  what: string;
  isRunner: boolean;
}

type Entry = [key: string, value: string];

/** A project in any language may define its checks in a Makefile. */
const MAKEFILE: CheckSettings = { files: /(^|\/)(GNUm|M|m)akefile$/, keys: /^(tests?|lint|check|verify)\b/ };
const PLACEHOLDER = /no test specified/;

/** `commands` are those of the gates, with the named scripts behind them. */
export function changedSettings(
  before: Text,
  after: Text,
  commands: (Step & { name: string })[],
): SettingsEdit | undefined {
  const { path } = after;
  const own = commands.filter(({ dir }) => dir === posix.dirname(path)).map(({ name }) => `scripts.${name}`);
  const rules = [...CHECK_SETTINGS, MAKEFILE].filter(({ files }) => files.test(path));
  const isProgram = before.bytes !== "" && !isTestPath(path) && commands.some((command) => runs(command, path));
  if (rules.length === 0 && !isProgram) return undefined;
  const [was, now] = [valuesOf(before), valuesOf(after)];
  const edits = [...new Set([...was.keys(), ...now.keys()])].flatMap((key) => {
    const rule = rules.find(({ keys }) => keys?.test(key) ?? true);
    const [old, fresh] = [was.get(key), now.get(key)];
    const counts =
      old !== fresh && (rule !== undefined || isProgram || own.includes(key)) && !PLACEHOLDER.test(old ?? "");
    // No gate runs a new script, unless it is a `pre` or `post` hook of an existing one.
    const isIdle = old === undefined && /^scripts\.(?!pre|post)/.test(key);
    return counts && !isIdle ? { what: describe(key, old, fresh), isRunner: rule?.isRunner ?? isProgram } : [];
  });
  // Settings written as code are compared line by line, so a line that moved, say from `include` to `exclude`, shows
  // only in the order.
  const whole = rules.find(({ keys }) => !keys);
  if (edits.length === 0 && (whole ?? isProgram) && isCode(path) && [...was.keys()].join() !== [...now.keys()].join())
    edits.push({ what: "its lines are in another order", isRunner: whole?.isRunner ?? isProgram });
  const [first] = edits;
  const more = edits.length > 1 ? `, and ${edits.length - 1} more` : "";
  return (
    first && {
      what: `changes how a gate checks: ${first.what}${more}`,
      isRunner: edits.some(({ isRunner }) => isRunner),
    }
  );
}

/** Whether a file is the program that a command starts, as against one that it is told to check. */
function runs({ run, dir }: Step, path: string): boolean {
  return run.split(/&&|\|\||[;|\n]/).some((link) => {
    const [program = "", argument = ""] = wordsOf(link);
    const file = /^(node|tsx|bash|sh|python3?|ruby|php)$/.test(program) ? argument : program;
    return posix.join(dir, file) === path;
  });
}

function describe(key: string, old: string | undefined, fresh: string | undefined): string {
  const [name, was, now] = [key, old, fresh].map((text) => text && `\`${text.slice(0, 80)}\``);
  if (old === undefined) return now ? `${name} is set to ${now}` : `${name} is added`;
  return fresh === undefined ? `${name} is removed` : `${name} was ${was}, and is ${now}`;
}

/** A file's values by dotted key. Each line of a file in no known format is a key. */
function valuesOf({ path, bytes }: Text): Map<string, string> {
  const values = new Map<string, string>();
  for (const [key, value] of entriesOf(path, readable(bytes).replace(/^\uFEFF/, "")))
    values.set(key, values.has(key) ? `${values.get(key)}, ${value}` : value);
  return values;
}

function entriesOf(path: string, text: string): Entry[] {
  const byLine = () =>
    lines(text)
      .map((line): Entry => [line.trim(), ""])
      .filter(([line]) => !line.startsWith("//"));
  if (isCode(path)) return byLine();
  if (MAKEFILE.files.test(path))
    return [...text.matchAll(/^([\w-]+) *:(?!=)(.*(?:\r?\n\t.*)*)/gm)].map(([, name = "", recipe = ""]) => [
      name,
      recipe.trim(),
    ]);
  if (/\.(xml|\w+proj|props|runsettings)$/.test(path)) return xml(parseDocument(text, { xmlMode: true }).children, "");
  if (/(\.(ini|cfg|npmrc|coveragerc|flake8|properties))$/.test(path)) return ini(text);
  if (!/\.(jsonc?|toml|ya?ml)$/.test(path)) return byLine();
  try {
    if (path.endsWith(".toml")) return flatten(parseToml(text), "");
    return flatten(
      path.includes(".json")
        ? JSON.parse(stripJsonComments(text, { trailingCommas: true }))
        : parseYaml(text, { logLevel: "error" }),
      "",
    );
  } catch {
    // The tool that owns the file will refuse it too.
    return byLine();
  }
}

const under = (key: string, name: string) => (key ? `${key}.${name}` : name);
const lines = (text: string) => text.split(/\r?\n/).filter((line) => /^\s*[^\s#;]/.test(line));

function flatten(value: unknown, key: string): Entry[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, key));
  if (typeof value === "object")
    return Object.entries(value).flatMap(([name, item]) => flatten(item, under(key, name)));
  return [[key, typeof value === "string" ? value : JSON.stringify(value)]];
}

/** Python's dialect, in which an indented line continues a value. */
function ini(text: string): Entry[] {
  let [section, key] = ["", ""];
  return lines(text).flatMap((line): Entry[] => {
    const header = /^\[(.*)\]/.exec(line)?.[1];
    const [, name, value = line] = (key && /^\s/.test(line) ? undefined : /^([^=]+)=(.*)/.exec(line)) ?? [];
    if (header !== undefined) [section, key] = [header, ""];
    else if (name) key = under(section, name.trim());
    return header === undefined && value.trim() ? [[key, value.trim()]] : [];
  });
}

type XmlNodes = ReturnType<typeof parseDocument>["children"];

function xml(nodes: XmlNodes, key: string): Entry[] {
  return nodes.flatMap((node): Entry[] => {
    if (node.type === ElementType.Text) return node.data.trim() ? [[key, node.data.trim()]] : [];
    if (node.type !== ElementType.Tag) return [];
    const inner = xml(node.children, "");
    // Maven's plugins differ only by a child element.
    const name = (node.name === "plugin" && inner.find(([child]) => child === "artifactId")?.[1]) || node.name;
    return [...Object.entries(node.attribs), ...inner].map(([child, value]) => [
      under(key, child ? `${name}.${child}` : name),
      value,
    ]);
  });
}
