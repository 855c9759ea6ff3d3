import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { REPLIES, type Reply } from "./replies.ts";

interface ChatRequest {
  messages: { role: string; content: unknown }[];
  tools: { function: { name: string; parameters: { properties: object } } }[];
}

/** Serves the replies as an OpenAI-compatible endpoint on loopback, so that the demo runs the ordinary model code. */
export async function serveReplies() {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => eventsFor(body as ChatRequest))
      .then(
        (events) => response.writeHead(200, { "content-type": "text/event-stream" }).end(events),
        ({ message }: Error) => response.writeHead(400).end(JSON.stringify({ error: { message } })),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    model: "openai/scripted",
    env: { OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`, OPENAI_API_KEY: "the-demo-needs-no-key" },
    close: () => server.close().closeAllConnections(),
  };
}

function eventsFor({ messages, tools }: ChatRequest): string {
  const system = JSON.stringify(messages[0]?.content);
  const turn = messages.filter(({ role }) => role === "assistant").length;
  const reply = Object.entries(REPLIES).find(([role]) => system.includes(`You are Castle's ${role}.`))?.[1][turn];
  if (!reply) throw new Error(`The demo has no scripted reply to this: ${JSON.stringify(messages.at(-1)?.content)}`);
  const chunk = { choices: [{ index: 0, delta: deltaOf(reply, turn, tools), finish_reason: "tool_calls" }] };
  return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
}

const deltaOf = ({ text, calls }: Reply, turn: number, tools: ChatRequest["tools"]) => ({
  role: "assistant",
  content: text,
  tool_calls: calls.map(([name, args], index) => ({
    index,
    id: `call_${turn}_${index}`,
    type: "function",
    function: {
      name,
      arguments: JSON.stringify(
        askedFor(
          args,
          tools.find((tool) => tool.function.name === name),
        ),
      ),
    },
  })),
});

/** Like a model, the script gives only the fields that the tool's schema has this time. */
const askedFor = (args: object, tool: ChatRequest["tools"][number] | undefined) =>
  Object.fromEntries(Object.entries(args).filter(([key]) => key in (tool?.function.parameters.properties ?? {})));
