import { broken, event, halves, signatureOf, textOf, type Line, type Wire } from "./wire.ts";

const isSystem = (message) => ["system", "developer"].includes(message.role);
const systemOf = (messages) => textOf(messages.find(isSystem)?.content);
const keyOf = (headers) => headers.authorization?.replace("Bearer ", "");
const error = (type, message) => ({ error: { message, type, param: null, code: type } });
const promptTokens = (usage) => usage.input + usage.cacheRead + usage.cacheWrite;

export const completions: Wire = {
  api: "openai",
  path: "/chat/completions",
  error,

  read: (body, headers) => ({
    key: keyOf(headers),
    system: systemOf(body.messages),
    lines: body.messages
      .filter((message) => !isSystem(message))
      .map(({ role, content, tool_calls = [], tool_call_id }) => ({
        role,
        text: [textOf(content), ...tool_calls.map((call) => call.function.arguments)].join(""),
        calls: tool_calls.map((call) => call.id),
        answers: tool_call_id,
      })),
    tools: (body.tools ?? []).map((tool) => ({ name: tool.function.name, schema: tool.function.parameters })),
    problems: broken({ "max_tokens must be positive": (body.max_completion_tokens ?? body.max_tokens ?? 1) > 0 }),
  }),

  events({ model, text, calls, truncated, declined, usage }, body) {
    const chunk = (more) => event({ id: "chatcmpl-scripted", object: "chat.completion.chunk", model, ...more });
    const choice = (delta, finish_reason: string | null = null) =>
      chunk({ choices: [{ index: 0, delta, finish_reason }] });
    const counts = usage && {
      prompt_tokens: promptTokens(usage),
      completion_tokens: usage.output,
      total_tokens: promptTokens(usage) + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
    };
    return [
      choice({ role: "assistant", content: "" }),
      ...(text ? halves(text).map((content) => choice({ content })) : []),
      ...calls.flatMap(({ id, name, json }, index) => [
        choice({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
        ...halves(json).map((half) => choice({ tool_calls: [{ index, function: { arguments: half } }] })),
      ]),
      choice({}, declined ? "content_filter" : truncated ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
      ...(counts && body.stream_options?.include_usage ? [chunk({ choices: [], usage: counts })] : []),
      "data: [DONE]\n\n",
    ];
  },
};

/** Responses lists each text and call of a turn as an item of its own. */
function linesOfItems(items): Line[] {
  const lines: Line[] = [];
  for (const item of items.filter((item) => !isSystem(item) && item.type !== "configuration_update")) {
    if (item.role === "user") lines.push({ role: "user", text: textOf(item.content) });
    else if (item.type === "function_call_output") {
      lines.push({ role: "tool", answers: item.call_id, text: textOf(item.output) });
    } else {
      if (lines.at(-1)?.role !== "assistant") lines.push({ role: "assistant", text: "", calls: [] });
      const turn = lines.at(-1)!;
      turn.text += item.arguments ?? textOf(item.content);
      if (item.type === "function_call") turn.calls!.push(item.call_id);
    }
  }
  return lines;
}

export const responses: Wire = {
  api: "responses",
  path: "/responses",
  error,

  read: (body, headers) => ({
    key: keyOf(headers),
    system: body.instructions ?? systemOf(body.input),
    lines: linesOfItems(body.input),
    tools: (body.tools ?? []).map((tool) => ({ name: tool.name, schema: tool.parameters })),
    problems: broken({
      "max_output_tokens must be at least 16": (body.max_output_tokens ?? 16) >= 16,
      "The encrypted content could not be verified": body.input.every(
        (item) => item.type !== "reasoning" || item.encrypted_content === signatureOf(item.id),
      ),
      "Item of type 'function_call' was provided without its required 'reasoning' item": body.input.every(
        ({ id = "" }) =>
          !id.startsWith("fc_rs_") ||
          body.input.some((item) => item.type === "reasoning" && id.startsWith(`fc_${item.id}_`)),
      ),
    }),
  }),

  events({ model, text, thought, calls, truncated, declined, usage }) {
    const reasoningId = `rs_${calls[0]?.id}`;
    const summary = [{ type: "summary_text", text: thought }];
    const content = [{ type: "output_text", text, annotations: [] }];
    const output: any[] = [
      ...(thought
        ? [{ type: "reasoning", id: reasoningId, summary, encrypted_content: signatureOf(reasoningId) }]
        : []),
      ...(text ? [{ type: "message", id: "msg_scripted", role: "assistant", content }] : []),
      ...calls.map(({ id, name, json }) => ({
        type: "function_call",
        id: thought ? `fc_${reasoningId}_${id}` : `fc_${id}`,
        call_id: id,
        name,
        arguments: json,
      })),
    ];
    const status = truncated || declined ? "incomplete" : "completed";
    const response = { id: "resp_scripted", object: "response", model };
    const ending = {
      incomplete_details: declined ? { reason: "content_filter" } : truncated ? { reason: "max_output_tokens" } : null,
      usage: usage && {
        input_tokens: promptTokens(usage),
        output_tokens: usage.output,
        total_tokens: promptTokens(usage) + usage.output,
        input_tokens_details: { cached_tokens: usage.cacheRead },
      },
    };
    return [
      { type: "response.created", response: { ...response, status: "in_progress", output: [] } },
      ...output.flatMap((item, output_index) => {
        const [empty, type, whole] =
          item.type === "message"
            ? [{ content: [] }, "response.output_text.delta", text]
            : item.type === "reasoning"
              ? [{ summary: [] }, "response.reasoning_summary_text.delta", thought]
              : [{ arguments: "" }, "response.function_call_arguments.delta", item.arguments];
        return [
          { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
          ...halves(whole).map((delta) => ({ type, output_index, item_id: item.id, delta })),
          { type: "response.output_item.done", output_index, item: { ...item, status: "completed" } },
        ];
      }),
      { type: `response.${status}`, response: { ...response, status, output, ...ending } },
    ].map(event);
  },
};
