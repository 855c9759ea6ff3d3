import { broken, event, halves, textOf, type Line, type Wire } from "./wire.ts";

function linesOf({ role, content }): Line[] {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (role === "system") return [];
  if (role === "assistant") {
    const calls = blocks.filter((block) => block.type === "tool_use").map((block) => block.id);
    return [{ role, calls, text: blocks.map((block) => block.text ?? JSON.stringify(block.input)).join("\n") }];
  }
  if (blocks.length === 0) return [{ role, text: "" }];
  return blocks.map((block) =>
    block.type === "tool_result"
      ? { role: "tool", answers: block.tool_use_id, text: textOf(block.content) }
      : { role, text: block.text ?? `[${block.type}]` },
  );
}

export const anthropic: Wire = {
  api: "anthropic",
  path: "/v1/messages",

  read: (body, headers) => ({
    key: headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", ""),
    system: textOf(body.system),
    lines: body.messages.flatMap(linesOf),
    tools: (body.tools ?? []).map((tool) => ({ name: tool.name, schema: tool.input_schema })),
    problems: broken({
      "anthropic-version is required": headers["anthropic-version"],
      "max_tokens must be a positive integer": Number.isInteger(body.max_tokens) && body.max_tokens > 0,
      "max_tokens must exceed thinking.budget_tokens": !(body.thinking?.budget_tokens >= body.max_tokens),
      "at most 4 blocks may have cache_control": JSON.stringify(body).split('"cache_control":').length <= 5,
    }),
  }),

  events({ model, text, calls, truncated, usage }) {
    const blocks = [
      ...(text ? [[{ type: "text", text: "" }, halves(text).map((text) => ({ type: "text_delta", text }))]] : []),
      ...calls.map(({ id, name, json }) => [
        { type: "tool_use", id, name, input: {} },
        halves(json).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ]),
    ] as [object, object[]][];
    const opening = usage && {
      input_tokens: usage.input,
      output_tokens: Math.min(1, usage.output),
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
    };
    const stop_reason = truncated ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
    const message = { id: "msg_scripted", type: "message", role: "assistant", model, content: [] };
    return [
      { type: "message_start", message: { ...message, usage: opening ?? {} } },
      ...blocks.flatMap(([content_block, deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: usage?.output } },
      { type: "message_stop" },
    ].map(event);
  },

  error: (type, message) => ({ type: "error", error: { type, message } }),
};
