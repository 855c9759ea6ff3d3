import { ElementType, parseDocument } from "htmlparser2";
import { parse as parseToml } from "smol-toml";
import stripJsonComments from "strip-json-comments";
import { parse as parseYaml } from "yaml";
import { JAVASCRIPT } from "./dialects.ts";
import { Source, type Span } from "./source.ts";

/** A config file's values by dotted key, whatever its format. A list is its items, and has no indexes. */
export type Settings = Map<string, string[]>;

type Entry = [key: string, value: string];

export function readSettings(path: string, text = ""): Settings {
  const settings: Settings = new Map();
  for (const [key, value] of entriesOf(path, text)) {
    if (!settings.get(key)?.push(value)) settings.set(key, [value]);
  }
  return settings;
}

function entriesOf(path: string, text: string): Entry[] {
  if (JAVASCRIPT.extension.test(path)) return script(text);
  if (/\.(xml|\w+proj|props|runsettings)$/.test(path)) return xml(parseDocument(text, { xmlMode: true }).children, "");
  if (/(\.(ini|cfg|npmrc|coveragerc|flake8|properties))$/.test(path)) return ini(text);
  if (/(ignore|\.opts|\.config)$/.test(path))
    return lines(text).map((line) => [path.endsWith("ignore") ? "ignore" : "args", line]);
  try {
    if (path.endsWith(".toml")) return flatten(parseToml(text), "");
    return flatten(
      /^\s*[{/]/.test(text)
        ? JSON.parse(stripJsonComments(text, { trailingCommas: true }))
        : parseYaml(text, { logLevel: "error" }),
      "",
    );
  } catch {
    // The tool that owns the file will refuse it, and until then all its settings count as removed.
    return [];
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

/** The object literals in a config that is code. Lists and strings that it keeps in constants are followed. */
function script(text: string): Entry[] {
  const source = new Source(text, JAVASCRIPT);
  const constants = new Map<string, Span>();
  for (const { 0: found, 1: name = "", index } of source.mask.matchAll(/\b(?:const|let|var)\s+(\w+)\s*=\s*(?=["[])/g)) {
    constants.set(name, { start: index + found.length, end: source.seek(";\n", index + found.length) });
  }
  const words = (span: Span) =>
    source
      .tokens(span)
      .filter((token) => token !== ",")
      .map((token) => token.replace(/^"/, ""))
      .join("");
  const value = (span: Span, key: string, follows = true): Entry[] => {
    const open = span.start + source.code(span).search(/\S/);
    const constant = follows && constants.get(words(span).replace(/^\.\.\./, ""));
    if (constant) return value(constant, key, false);
    const isLiteral =
      "[{".includes(source.mask.charAt(open)) && !/[.(]/.test(source.mask.slice(source.after(open), span.end));
    if (!isLiteral) return [[key, words(span)]];
    return source.split(source.inside(open)).flatMap((item) => {
      if (source.mask[open] === "[") return value(item, key, follows);
      const colon = source.seek(":", item.start, item.end);
      if (colon === item.end) return value(item, under(key, words(item).slice(0, 40)), follows);
      return value({ start: colon + 1, end: item.end }, under(key, words({ start: item.start, end: colon })), follows);
    });
  };
  const entries: Entry[] = [];
  let end = 0;
  for (const { index } of source.mask.matchAll(/\{(?=\s*(?:(?:[\w$]+|"·*")\s*[:,]|\.\.\.))/g)) {
    if (index < end || source.matchAt(/\s*(?:from\b|=|\)\s*=>)/y, source.after(index))) continue;
    end = source.after(index);
    entries.push(...value({ start: index, end }, ""));
  }
  for (const { 0: found, 1: key = "", index } of source.mask.matchAll(
    /^[ \t]*(?!module\.exports\s*=)[\w$]+\.([\w.]+?)(?:\s*=\s*|\.push\()/gm,
  )) {
    entries.push(...value({ start: index + found.length, end: source.seek(";\n", index + found.length) }, key));
  }
  return entries;
}
