import { isObject } from "../pipeline/stored.ts";
import { ToolError } from "../tools/workspace.ts";
import { callsForPatch } from "./apply-patch.ts";
import { fromJson, type Fields } from "./arguments.ts";
import { bareToolName, toolMeant } from "./synonyms.ts";

// Calls from other harnesses that differ from Castle's in more than their names, which are in synonyms.ts.

export interface NamedCall {
  name: string;
  args: Fields;
}

/** Anthropic's and OpenHands' editor is one tool, whose `command` says what to do. */
const EDITOR = /^(strreplaceeditor|strreplacebasededittool|fileeditor|texteditor)$/;
const EDITOR_COMMANDS: Record<string, string> = { view: "read", create: "write", str_replace: "edit" };
/** No command may run for more than an hour, so a much larger timeout is in milliseconds. */
const LEAST_MILLISECONDS = 5000;

/** The calls of Castle's tools that a model's call stands for. A name that means none of `offered` stays as it is. */
export function translate({ name, args }: NamedCall, offered: string[]): NamedCall[] {
  const bare = offered.includes(name) ? "" : bareToolName(name);
  if (EDITOR.test(bare)) {
    const { command, ...rest } = args;
    const meant = EDITOR_COMMANDS[String(command)];
    return meant ? translate({ name: meant, args: rest }, offered) : [{ name, args }];
  }
  if (bare === "applypatch") return offered.includes("edit") ? callsForPatch(textsIn(args)) : [{ name, args }];
  const meant = toolMeant(name, offered) ?? name;
  if (meant === "bash" && offered.includes("edit") && /^\s*apply_patch\b[^]*End Patch\s*\w*\s*$/.test(commandIn(args)))
    return callsForPatch(commandIn(args));
  return [{ name: meant, args: RESHAPERS.get(meant)?.(args, bare) ?? args }];
}

const textsIn = (value: Fields | unknown[]) =>
  Object.values(value)
    .filter((each) => typeof each === "string")
    .join("\n");

function commandIn(args: Fields): string {
  const command = fromJson(args.command ?? args.cmd);
  return textsIn(Array.isArray(command) ? command : [command]);
}

function read({ view_range, end_line, endLine, ...args }: Fields): Fields {
  const range = fromJson(view_range);
  const [first, last]: unknown[] = Array.isArray(range)
    ? range
    : [args.offset ?? args.start_line ?? args.startLine ?? 1, end_line ?? endLine];
  const count = Number(last) - Number(first) + 1;
  return { ...(Array.isArray(range) && { offset: first }), ...(count > 0 && { limit: count }), ...args };
}

function search({ "-A": below, "-B": above, "-n": _n, after, before, case_sensitive, ...args }: Fields): Fields {
  const context = Math.max(...[below, above, after, before].map((lines) => Number(lines) || 0));
  if (args.output_mode === "content") delete args.output_mode;
  return { ...(context > 0 && { context }), ...(case_sensitive === false && { ignoreCase: true }), ...args };
}

function edit({ edits, expected_replacements, ...args }: Fields): Fields {
  const list = fromJson(edits);
  const [first, ...more]: unknown[] = Array.isArray(list) ? list : [];
  if (!isObject(first)) return { ...(Number(expected_replacements) > 1 && { all: true }), edits, ...args };
  if (Object.entries(args).some(([key, value]) => /^old/i.test(key) && value))
    throw new ToolError("Nothing was changed. Give the first replacement as old and new, and the others in more.");
  return { ...args, ...first, ...(more.length > 0 && { more }) };
}

/** Some servers parse the content of a JSON file along with the arguments. */
function write(args: Fields): Fields {
  const isParsed = typeof args.content === "object" && args.content !== null;
  const isJsonFile = String(args.path ?? args.file_path).endsWith(".json");
  return isParsed && isJsonFile ? { ...args, content: `${JSON.stringify(args.content, null, 2)}\n` } : args;
}

const quote = (word: unknown) =>
  /^[\w./=:@-]+$/.test(String(word)) ? String(word) : `'${String(word).replaceAll("'", `'\\''`)}'`;

function bash({ command, cmd, timeout_ms, workdir, cwd, dir_path, directory, ...args }: Fields): Fields {
  const given = fromJson(command ?? cmd) ?? undefined;
  const script = Array.isArray(given) && given.length > 0 ? scriptOf(given) : (command ?? cmd);
  const folder = workdir ?? cwd ?? dir_path ?? directory;
  const milliseconds = Number(timeout_ms ?? (Number(args.timeout) >= LEAST_MILLISECONDS ? args.timeout : 0));
  const isElsewhere = typeof script === "string" && typeof folder === "string" && !/^\.?$/.test(folder.trim());
  return {
    ...args,
    ...(milliseconds > 0 && { timeout: milliseconds / 1000 }),
    command: isElsewhere ? `cd ${quote(folder)} || exit\n${script}` : (script ?? null),
  };
}

/** Codex sends a program and its arguments, most often `["bash", "-lc", script]`. */
function scriptOf(words: unknown[]): unknown {
  const [program, flag, script] = words;
  if (words.length === 3 && /(^|\/)(ba|z)?sh$/.test(String(program)) && /^-l?c$/.test(String(flag))) return script;
  return words.length === 1 ? program : words.map(quote).join(" ");
}

function job(args: Fields, calledAs: string): Fields {
  if (calledAs.startsWith("kill")) return { action: "cancel", ...args };
  return calledAs === "bashoutput" ? { action: "tail", ...args } : args;
}

const RESHAPERS = new Map(Object.entries({ read, search, edit, write, bash, job }));
