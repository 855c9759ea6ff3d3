import { broken, event, halves, signatureOf, textOf, type Line, type Wire } from "./wire.ts";

function linesOf({ role, content }): Line[] {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (role === "system") return [];
  if (role === "assistant") {
    const calls = blocks.filter((block) => block.type === "tool_use").map((block) => block.id);
    return [
      {
        role,
        calls,
        text: blocks
          .filter((block) => block.type !== "thinking")
          .map((block) => block.text ?? JSON.stringify(block.input))
          .join("\n"),
      },
    ];
  }
  if (blocks.length === 0) return [{ role, text: "" }];
  return blocks.map((block) =>
    block.type === "tool_result"
      ? { role: "tool", answers: block.tool_use_id, text: textOf(block.content) }
      : { role, text: block.text ?? `[${block.type}]` },
  );
}

const blocksIn = (body, type: string) =>
  body.messages.flatMap(({ content }) => content).filter((block) => block.type === type);

export const anthropic: Wire = {
  api: "anthropic",
  path: "/v1/messages",

  read: (body, headers) => ({
    key: headers["x-api-key"] ?? headers.authorization?.replace("Bearer ", ""),
    system: textOf(body.system),
    lines: body.messages.flatMap(linesOf),
    tools: (body.tools ?? [])
      .filter((tool) => !tool.defer_loading)
      .map((tool) => ({ name: tool.name, schema: tool.input_schema })),
    problems: broken({
      "anthropic-version is required": headers["anthropic-version"],
      "max_tokens must be a positive integer": Number.isInteger(body.max_tokens) && body.max_tokens > 0,
      "max_tokens must exceed thinking.budget_tokens": !(body.thinking?.budget_tokens >= body.max_tokens),
      "Invalid `signature` in `thinking` block": blocksIn(body, "thinking").every(
        ({ thinking, signature }) => signature === signatureOf(thinking),
      ),
      "tool_use.name must match ^[a-zA-Z0-9_-]{1,128}$": blocksIn(body, "tool_use").every(({ name }) =>
        /^[\w-]{1,128}$/.test(name),
      ),
      "at most 4 blocks may have cache_control": JSON.stringify(body).split('"cache_control":').length <= 5,
    }),
  }),

  events({ model, text, thought, calls, truncated, declined, usage }) {
    const thinking = thought && [
      { type: "thinking_delta", thinking: thought },
      { type: "signature_delta", signature: signatureOf(thought) },
    ];
    const blocks = [
      ...(thinking ? [[{ type: "thinking", thinking: "" }, thinking]] : []),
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
    const stop_reason = declined ? "refusal" : truncated ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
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
