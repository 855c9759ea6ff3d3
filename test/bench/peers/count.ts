import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { textOf } from "../../rig/model/wire.ts";

/** A piece of a request as a model reads it, without the wire's ids and flags. */
export interface Block {
  kind: "fixed" | "told" | "said" | "result";
  text: string;
  isError?: boolean;
  /** The lifetime in seconds that its cache mark asks for. */
  mark?: number;
  /** Settings that cost no tokens, but that the cache treats as part of the prompt from here on. */
  settings?: string;
}

const counts = new Map<string, number>();
export function tokensIn(text: string): number {
  if (!counts.has(text)) counts.set(text, countTokens(text, { disallowedSpecial: new Set() }));
  return counts.get(text)!;
}

export const tokensOf = (blocks: Block[]) => blocks.reduce((sum, { text }) => sum + tokensIn(text), 0);

const fixed = (text: string): Block => ({ kind: "fixed", text });
const settingsBlock = (settings: object): Block => ({ ...fixed(""), settings: JSON.stringify(settings) });

function marked(block: Block, { cache_control }: any): Block {
  return cache_control ? { ...block, mark: cache_control.ttl === "1h" ? 3600 : 300 } : block;
}

const toolBlocks = (tools: any[] = []): Block[] =>
  tools.flatMap((tool) => {
    const { name, description, input_schema, parameters, format, tools: inner, defer_loading } = tool;
    if (inner || defer_loading) return toolBlocks(inner);
    return marked(fixed(JSON.stringify({ name, description, parameters: input_schema ?? parameters ?? format })), tool);
  });

function anthropicBlock(role: string, block): Block {
  if (block.type === "tool_result") return { kind: "result", text: textOf(block.content), isError: block.is_error };
  if (block.type === "tool_use") return { kind: "said", text: `${block.name} ${JSON.stringify(block.input)}` };
  if (block.tool) return toolBlocks([block.tool.definition ?? block.tool])[0];
  return { kind: { assistant: "said", system: "fixed" }[role] ?? "told", text: block.text ?? "" };
}

const anthropicBlocks = ({ role, content, output_config }): Block[] => [
  ...(typeof content === "string" ? [{ text: content }] : content).map((block) =>
    marked(anthropicBlock(role, block), block),
  ),
  ...(output_config ? [settingsBlock(output_config)] : []),
];

function responsesBlocks(item): Block[] {
  if (item.tools) return toolBlocks(item.tools);
  if (item.output !== undefined) return [{ kind: "result", text: textOf(item.output) }];
  if (item.name) return [{ kind: "said", text: `${item.name} ${item.input ?? item.arguments}` }];
  return [{ kind: { user: "told", assistant: "said" }[item.role] ?? "fixed", text: textOf(item.content) }];
}

/** In the order in which the provider caches them: tools, system prompt, thinking settings, messages. */
export function blocksOf(body): Block[] {
  const { tools, system = [], instructions = "", messages, input, thinking, output_config, reasoning } = body;
  const settings = settingsBlock({ thinking, output_config, reasoning });
  if (input) return [...toolBlocks(tools), fixed(instructions), settings, ...input.flatMap(responsesBlocks)];
  // Claude Code's billing header is for the server, and would spoil its cached prefix here.
  const prompts = [system].flat().map((block) => marked(fixed(block.text ?? block), block));
  const read = prompts.filter(({ text }) => !text.startsWith("x-anthropic-billing-header"));
  const blocks = [...toolBlocks(tools), ...read, settings, ...messages.flatMap(anthropicBlocks)];
  // A mark on the request itself stands for one on its last block.
  return blocks.with(-1, marked(blocks.at(-1)!, body));
}
