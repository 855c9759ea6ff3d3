import type { TSchema } from "typebox";
import { Check, Errors, Pointer } from "typebox/value";
import { clip } from "./lines.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

const MOST_PROBLEMS = 12;

/** Calls tools by their exact names and arguments. A model's calls go through `runToolCalls`, which forgives slips. */
export const toolboxOf = (tools: Tool[]): Toolbox => ({
  async call(name, args, signal) {
    const tool = tools.find((tool) => tool.name === name);
    if (!tool) return { text: noSuchTool(name, tools), isError: true };
    const problem = problemWith(name, tool.parameters, args);
    return problem ? { text: problem, isError: true } : tool.call(args as never, signal);
  },
});

export const noSuchTool = (name: string, tools: { name: string }[]): string =>
  `There is no tool "${clip(name, 50)}". You have: ${tools.map((tool) => tool.name).join(", ")}.`;

/** The part of JSON Schema that describes arguments. */
export interface Shape {
  type?: string;
  enum?: unknown[];
  description?: string;
  items?: Shape;
  minItems?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  additionalProperties?: unknown;
  patternProperties?: unknown;
}

/** What is wrong with a call's arguments and what would be right. Never the arguments, which can be a whole file. */
export function problemWith(name: string, schema: TSchema, args: unknown): string | undefined {
  if (Check(schema, args)) return undefined;
  const problems = [...Errors(schema, args)].flatMap((error) => {
    const path = error.instancePath.split("/").slice(1);
    const shape = (Pointer.Get(schema, error.schemaPath.replace(/^#/, "")) ?? {}) as Shape;
    const subject = path.join(".") || "the arguments";
    if (error.keyword === "required")
      return error.params.requiredProperties.map(
        (key) => `${[...path, key].join(".")} is missing. Give ${describe(shape.properties?.[key])}`,
      );
    if (error.keyword === "minLength" || error.keyword === "minItems") {
      if (error.params.limit === 1) return `${subject} must not be empty`;
    }
    const isWrongKind = error.keyword === "enum" || error.keyword === "type";
    return isWrongKind ? `${subject} must be ${describe(shape)}` : `${subject} ${error.message}`;
  });
  const listed = [...new Set(problems)].slice(0, MOST_PROBLEMS).map((problem) => `- ${problem}`);
  return [`Invalid call of ${name}:`, ...listed].join("\n");
}

/** The keys of an object, with a question mark after each optional one. */
export const keysOf = ({ properties = {}, required = [] }: Shape): string =>
  Object.keys(properties)
    .map((key) => (required.includes(key) ? key : `${key}?`))
    .join(", ");

function describe(shape: Shape = {}): string {
  if (shape.enum) return `one of: ${shape.enum.join(", ")}`;
  if (shape.type === "array") return `a list, each item ${describe(shape.items)}`;
  if (shape.type === "object") return shape.properties ? `an object {${keysOf(shape)}}` : "an object";
  const kinds: Record<string, string> = { string: "text", integer: "a whole number", boolean: "true or false" };
  const kind = kinds[shape.type ?? ""] ?? `a ${shape.type ?? "value"}`;
  return shape.description ? `${kind} (${shape.description})` : kind;
}
