import { parseDocument } from "yaml";
import { orElse } from "../base/or-else.ts";
import { looseName } from "../config/nearest.ts";
import { isObject } from "../pipeline/stored.ts";

/** A comment, such as a licence, may come first. */
const FRONT_MATTER = /^\s*(?:<!--(?:(?!-->)[^])*-->\s*)*-{3,}[ \t]*\n((?:.*\n)*?)(?:-{3,}|\.{3})[ \t]*(?:\n|$)/;

const MOST_CHARS = 20_000;

interface Page {
  /** A key's value as text, with a list's items joined by commas. Empty if there is none. */
  field(this: void, key: string): string;
  body: string;
}

/** A Markdown file that was written for another agent. Nothing in it is refused, since it works there as it is. */
export function readPage(file: string): Page {
  const text = file.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [head = "", yaml = ""] = FRONT_MATTER.exec(text.slice(0, MOST_CHARS)) ?? [];
  const indent = /^[ \t]*(?=[^\s#])/m.exec(yaml)?.[0] ?? "";
  const flush = yaml.replace(new RegExp(`^${indent}`, "gm"), "");
  // Key by key, so that one value that is not valid YAML costs no other.
  const fields = new Map(flush.split(/^(?=["']?[\w-]+["']?[ \t]*:)/m).map(entryOf));
  return { field: (key) => fields.get(looseName(key)) ?? "", body: text.slice(head.length).trim() };
}

/** People leave out the quotes that YAML needs around `*.ts` or `Use when: ...`. Such a value is taken as typed. */
function entryOf(source: string): [string, string] {
  const [, key = "", typed = ""] = /^["']?([\w-]+)["']?[ \t]*:([^]*)/.exec(source) ?? [];
  const document = parseDocument(source, { schema: "failsafe" });
  const parsed = document.errors.length > 0 ? undefined : orElse((): unknown => document.toJS(), undefined);
  const value = isObject(parsed) ? parsed[key] : undefined;
  const text = typeof value === "string" ? value : Array.isArray(value) ? value.join(", ") : asTyped(typed);
  return [looseName(key), text.replace(/\s+/g, " ").trim()];
}

const asTyped = (value: string) =>
  value
    .replace(/[ \t]# .*/g, "")
    .trim()
    .replace(/^[|>][+-]?\n/, "")
    .replace(/^\[(.*)\]$|^- /s, "$1")
    .replace(/\n\s*- /g, ", ");
