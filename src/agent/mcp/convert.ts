import { createHash } from "node:crypto";
import { checkImage, MOST_BYTES } from "../../images/check.ts";
import { isObject } from "../../pipeline/stored.ts";
import type { Tool, ToolResult } from "../../tools/toolbox.ts";
import { propertyName } from "../wire-names.ts";
import type { CallToolResult, ListedTool } from "./connection.ts";

// Between MCP's names, schemas and results, and those that a model's provider takes.

/** The longest name that every provider takes. */
const NAME_CHARS = 64;

/**
 * Providers refuse a whole request over one tool's schema that has a choice at its top, an enum with no type or a list
 * with no items. The server still checks a call against its own.
 */
export function forProviders(given: ListedTool["inputSchema"], mask: (text: string) => string): Tool["parameters"] {
  const { anyOf, oneOf, allOf, not, ...schema } = given;
  return JSON.parse(JSON.stringify({ properties: {}, ...schema }), (_, value: unknown) => {
    if (!isObject(value)) return typeof value === "string" ? mask(value) : value;
    if (Array.isArray(value.enum)) return { type: typeof (value.enum.find((each) => each !== null) ?? ""), ...value };
    return value.type === "array" ? { items: {}, ...value } : value;
  }) as Tool["parameters"];
}

/** As other agents name it, so that a team's skills and prompts can refer to it. */
export function toolName(server: string, tool: string): string {
  const whole = `mcp__${server}__${tool}`;
  const valid = whole.replace(/[^\w-]/g, "_");
  if (valid === whole && whole.length <= NAME_CHARS) return whole;
  return `${valid.slice(0, NAME_CHARS - 7)}_${createHash("sha256").update(whole).digest("hex").slice(0, 6)}`;
}

/** Google's models are shown `dry-run` as `dry_run`. */
export function withDeclaredKeys(args: Record<string, unknown>, { inputSchema }: ListedTool): Record<string, unknown> {
  const declared = Object.keys(inputSchema.properties ?? {});
  const meant = (key: string) => (declared.includes(key) ? key : declared.find((name) => propertyName(name) === key));
  return Object.fromEntries(Object.entries(args).map(([key, value]) => [meant(key) ?? key, value]));
}

/** A result's text, and its first image that a model can take. */
export function contentOf({ content, structuredContent }: CallToolResult): Pick<ToolResult, "text" | "image"> {
  let image: ToolResult["image"];
  const parts = content.map((block) => {
    if (block.type === "text") return block.text;
    if (block.type === "resource_link") return `[A link to ${block.name}: ${block.uri}]`;
    if (block.type === "resource")
      return `[${block.resource.uri}]\n${"text" in block.resource ? block.resource.text : "Binary data, not shown."}`;
    if (block.type !== "image" || image) return `[One more block, of ${block.type}, is not shown.]`;
    const bytes = Buffer.from(block.data, "base64");
    const checked = bytes.length > MOST_BYTES ? { why: "it is too large" } : checkImage(bytes);
    if ("why" in checked) return `[An image is not shown, since ${checked.why}.]`;
    image = checked.image;
    return `[An image of ${checked.pixels} pixels.]`;
  });
  const hasText = content.some(({ type }) => type === "text");
  const structured = hasText || structuredContent === undefined ? [] : [JSON.stringify(structuredContent)];
  return { text: [...parts, ...structured].join("\n"), image };
}
