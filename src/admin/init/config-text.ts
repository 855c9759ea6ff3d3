import { isMap, isNode, isScalar, parseDocument, stringify, type Pair, type YAMLMap } from "yaml";
import { isSameBoard, parseBoard } from "../../config/board.ts";
import { looseName } from "../../config/nearest.ts";
import { parseConfig } from "../../config/parse.ts";
import type { Config } from "../../config/schema.ts";
import { COLUMN_IDS, type Columns } from "./columns.ts";

export function newConfig(schemaUrl: string, hasTests: boolean): string {
  const { usd, dailyUsd } = parseConfig(undefined).budget;
  return [
    `# yaml-language-server: $schema=${schemaUrl}`,
    "# Every key is optional. Castle finds the set-up command and the gates in the project itself.",
    ...(hasTests ? [] : ["# gates: { test: make test }"]),
    `budget: { usd: ${usd}, dailyUsd: ${dailyUsd} } # the most to spend on an issue, and in a day`,
    "",
  ].join("\n");
}

export const hasBoard = ({ board }: Config, url: string): boolean =>
  board !== undefined && URL.canParse(url) && isSameBoard(parseBoard(board), parseBoard(url));

/** Sets the board and the columns that differ. The text is spliced, since printing YAML would lay all of it out anew. */
export function withBoard(text: string, old: Config, board: string, columns: Columns): string {
  return COLUMN_IDS.filter((id) => columns[id] !== old.columns[id]).reduce(
    (sofar, id) => withinSection(sofar, "columns", id, columns[id]),
    hasBoard(old, board) ? text : withEntry(text, parseDocument(text).contents, "board", board),
  );
}

/** Sets the model, unless the text names one. */
export const withModel = (text: string, model: string | undefined): string =>
  model && !parseConfig(text).model ? withEntry(text, parseDocument(text).contents, "model", model) : text;

export const withServers = (text: string, servers: Record<string, object>): string =>
  Object.entries(servers).reduce((sofar, [name, server]) => withinSection(sofar, "mcp", name, server), text);

export const withPreview = (text: string, settings: object): string =>
  withEntry(text, parseDocument(text).contents, "preview", settings);

function withinSection(text: string, name: string, key: string, value: string | object): string {
  const { contents } = parseDocument(text);
  const section = pairOf(contents, name)?.value;
  return isMap(section) ? withEntry(text, section, key, value) : withEntry(text, contents, name, { [key]: value });
}

/** `map` is a node of `text`, or nothing where that has only comments. */
function withEntry(text: string, map: unknown, key: string, value: string | object): string {
  const entry = stringify({ [key]: value }, { lineWidth: 0 });
  if (!isMap(map)) return endedLine(text) + entry;
  const inline = typeof value === "string" && !map.flow ? entry.slice(key.length + 1).trim() : JSON.stringify(value);
  const old = pairOf(map, key)?.value;
  if (isNode(old)) {
    const [start = 0, end = 0] = old.range ?? [];
    const [before, after] = [text.slice(0, start), text.slice(start + text.slice(start, end).trimEnd().length)];
    return before.replace(/:$/, ": ") + inline + after.replace(/^#/, " #");
  }
  return map.flow ? intoBraces(text, map, `${key}: ${inline}`) : belowBlock(text, map, entry);
}

function intoBraces(text: string, { range, items }: YAMLMap, entry: string): string {
  const at = (range?.[0] ?? 0) + 1;
  return `${text.slice(0, at)} ${entry}${items.length > 0 ? "," : " "}${text.slice(at)}`;
}

function belowBlock(text: string, { range }: YAMLMap, entry: string): string {
  const [start = 0, end = 0] = range ?? [];
  const indent = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const whole = endedLine(text);
  const at = whole.indexOf("\n", end - 1) + 1;
  return whole.slice(0, at) + entry.replace(/^(?=.)/gm, indent) + whole.slice(at);
}

const endedLine = (text: string) => text.replace(/(?<=[^\n])$/, "\n");

/** The config takes a key in any case, and with any separator. */
function pairOf(map: unknown, name: string): Pair | undefined {
  const isIt = ({ key }: Pair) => looseName(String(isScalar(key) ? key.value : key)) === looseName(name);
  return isMap(map) ? map.items.find(isIt) : undefined;
}
