import { createHash } from "node:crypto";
import type { Tokens } from "./steps.ts";

/** One message or tool result of a request, whatever its wire format. */
export interface Line {
  role: "user" | "assistant" | "tool";
  text: string;
  /** The ids of an assistant's tool calls. */
  calls?: string[];
  /** The id of the call that a tool result answers. */
  answers?: string;
}

export interface Prompt {
  key: string | undefined;
  system: string;
  lines: Line[];
  tools: { name: string; schema: any }[];
  /** Broken rules that are particular to this format. */
  problems: string[];
}

export interface Reply {
  model: string;
  text: string;
  calls: { id: string; name: string; json: string }[];
  thought?: string;
  truncated: boolean;
  declined?: boolean;
  usage: Tokens | null;
}

export interface Wire {
  api: "anthropic" | "openai" | "responses";
  path: string;
  read(body, headers): Prompt;
  /** Server-sent events. The first three start a reply without finishing it. */
  events(reply: Reply, body): string[];
  error(type: string, message: string): object;
}

export const event = (data) => `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;

export const textOf = (content): string =>
  typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join("\n");

/** Real streams split text and arguments anywhere. */
export const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

export const signatureOf = (thought: string) => createHash("sha256").update(thought).digest("base64url");

export const broken = (rules: Record<string, unknown>) => Object.keys(rules).filter((rule) => !rules[rule]);

const hasTypelessEnum = (schema) =>
  typeof schema === "object" &&
  schema !== null &&
  ((Array.isArray(schema.enum) && !schema.type) || Object.values(schema).some(hasTypelessEnum));

/** The rules that providers enforce, whatever the format. */
export function protocolProblems({ lines, tools }: Prompt, body): string[] {
  const ids = lines.flatMap((line) => line.calls ?? []);
  const problems = broken({
    "model is required": body.model,
    "stream must be true": body.stream === true,
    "the first message must be a user's": lines[0]?.role === "user",
    "the last message must not be an assistant's": lines.at(-1)?.role !== "assistant",
    "content must not be empty": lines.every((line) => line.text.trim() !== "" || line.calls?.length),
    "tool call ids must be unique": new Set(ids).size === ids.length,
    "tool names must be unique": new Set(tools.map((tool) => tool.name)).size === tools.length,
    "a tool's schema must have the type object": tools.every((tool) => tool.schema?.type === "object"),
    "an enum must have a type": !tools.some((tool) => hasTypelessEnum(tool.schema)),
  });
  let open = new Set<string | undefined>();
  for (const line of [...lines, undefined]) {
    if (line?.role === "tool") {
      if (!open.delete(line.answers)) problems.push(`tool result ${line.answers} answers no call`);
      continue;
    }
    for (const id of open) problems.push(`tool call ${id} has no result`);
    open = new Set(line?.calls);
  }
  return problems;
}
