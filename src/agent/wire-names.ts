import type { Api, Message } from "@earendil-works/pi-ai";
import type { Shape } from "../tools/call.ts";

const toolName = (name: string) => name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";
export const propertyName = (key: string) => key.replace(/\W/g, "_");

/**
 * The messages with names that the provider takes. Bedrock and others refuse a whole history over one call to a tool
 * whose name the model garbled, and Google allows only letters, digits and `_` in a property's name. `asMeant` reads
 * such a name, as in `S1_1`, as the schema's own.
 */
export function withValidNames(messages: Message[], api: Api): Message[] {
  return messages.map((message): Message => {
    if (message.role === "toolResult") return { ...message, toolName: toolName(message.toolName) };
    if (message.role === "assistant") {
      const content = message.content.map((block) =>
        block.type === "toolCall" ? { ...block, name: toolName(block.name) } : block,
      );
      return { ...message, content };
    }
    if (message.role !== "system" || !api.startsWith("google")) return message;
    const toolsAdded = message.toolsAdded?.map((tool) => ({ ...tool, parameters: respelt(tool.parameters as Shape) }));
    return { ...message, toolsAdded };
  });
}

function respelt(shape: Shape): Shape {
  const { items, properties, required } = shape;
  const entries = Object.entries(properties ?? {}).map(([key, each]) => [propertyName(key), respelt(each)] as const);
  return {
    ...shape,
    ...(items && { items: respelt(items) }),
    ...(properties && { properties: Object.fromEntries(entries) }),
    ...(required && { required: required.map(propertyName) }),
  };
}
