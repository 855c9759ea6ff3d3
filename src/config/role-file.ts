import { Type, type Static } from "typebox";
import { parseAgainst } from "./parse.ts";
import { PROFILE } from "./schema.ts";

const FrontMatter = Type.Object(
  {
    ...PROFILE,
    name: Type.Optional(Type.String()),
    description: Type.Optional(Type.String()),
    access: Type.Optional(Type.Enum(["read", "write"])),
    prompt: Type.Optional(Type.Enum(["replace", "append"])),
  },
  { additionalProperties: false, default: {} },
);

export interface RoleFile {
  profile: Static<typeof FrontMatter>;
  body: string;
}

/** A role's Markdown prompt, with its profile in front matter if it has one. Mistakes name `path` and their line. */
export function parseRoleFile(text: string, path: string): RoleFile {
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const [whole = "", blankLines = "", yaml = ""] = /^(\s*)---[ \t]*(\n[^]*?\n|\n)---[ \t]*(?:\n|$)/.exec(source) ?? [];
  // Other tools write a list of tools with commas and no brackets.
  const listed = yaml.replace(/^(tools:[ \t]*)(\w.*,.*)$/im, "$1[$2]");
  return { profile: parseAgainst(FrontMatter, blankLines + listed, path), body: source.slice(whole.length).trim() };
}
