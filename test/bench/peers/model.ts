import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropic } from "../../rig/model/anthropic.ts";
import { responses } from "../../rig/model/openai.ts";
import { reportFor } from "../../rig/model/report.ts";
import { event } from "../../rig/model/wire.ts";
import { blocksOf, tokensIn, tokensOf, type Block } from "./count.ts";
import { Player, type Call, type Hands } from "./player.ts";
import { scriptsOf } from "./roles.ts";
import type { Task } from "./steps.ts";

export const KEY = "dummy-benchmark-key";

export interface Conversation {
  /** When its first request came, by `performance.now()`. */
  began: number;
  requests: Block[][];
  /** The tokens of all the replies. */
  output: number;
  player: Player;
}

/** Plays `task` with an agent's own tools, and keeps every request, by role. */
function playing(task: Task, hands: Hands) {
  let files = task.files();
  let conversations: Record<string, Conversation> = {};
  let scripts: Record<string, ReturnType<Player["play"]>> = {};
  const roles = scriptsOf(task);

  function answer(body, began: number): Call | string {
    const blocks = blocksOf(body);
    const prompt = hands.finish && anthropic.read(body, {});
    const role = prompt ? /^You are Castle's ([a-z-]+)/.exec(prompt.system)![1] : "developer";
    const { steps, report } = roles[role];
    const conversation = (conversations[role] ??= { began, requests: [], output: 0, player: new Player(hands, files) });
    conversation.requests.push(blocks);
    let reply = (scripts[role] ??= conversation.player.play(steps, blocks)).next(blocks).value || task.summary;
    if (typeof reply === "string" && prompt) {
      const [call, result] = blocks.filter(({ kind }) => kind !== "fixed").slice(-2);
      if (result?.kind === "result" && call.text.startsWith("submit "))
        throw new Error(`The report was refused: ${result.text}`);
      reply = hands.finish!(reportFor(prompt.tools.find(({ name }) => name === "submit")!.schema, report));
    }
    conversation.output += tokensIn(typeof reply === "string" ? reply : `${reply.name} ${JSON.stringify(reply.args)}`);
    return reply;
  }

  /** The conversations so far. The next request starts the task afresh. */
  function takeConversations() {
    const taken = conversations;
    [conversations, scripts, files] = [{}, {}, task.files()];
    return taken;
  }

  return { answer, takeConversations };
}

/** A model on loopback that answers at once. */
export async function startPlaying(task: Task, hands: Hands) {
  const { answer, takeConversations } = playing(task, hands);
  const errors: Error[] = [];
  const server = createServer(async (request, response) => {
    const began = performance.now();
    const path = request.url!.split("?")[0];
    const wire = [anthropic, responses].find((each) => path.includes(each.path));
    if (!wire || request.method !== "POST") return response.writeHead(404).end();
    try {
      const body: any = await json(request);
      const input = tokensOf(blocksOf(body));
      if (path.endsWith("count_tokens")) return response.end(JSON.stringify({ input_tokens: input }));
      // A request with no tools is an agent's own errand, such as naming the session. It is not held against it.
      const reply = wire === responses || body.tools?.length ? answer(body, began) : "Done.";
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(eventsOf(wire, body, reply, input).join(""));
    } catch (error) {
      errors.push(error);
      response.writeHead(400).end(JSON.stringify(wire.error("invalid_request_error", String(error))));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    takeConversations,
    close() {
      server.close();
      server.closeAllConnections();
      if (errors.length > 0) throw errors[0];
    },
  };
}

let calls = 0;

function eventsOf(wire, body, reply: Call | string, input: number): string[] {
  const id = `call_${++calls}`;
  const usage = { input, output: 1, cacheRead: 0, cacheWrite: 0 };
  const events = (more: object) =>
    wire
      .events({ model: body.model, text: "", calls: [], truncated: false, usage, ...more }, body)
      // Claude Code merges replies that share an id.
      .map((text) => text.replace("msg_scripted", `msg_${calls}`));
  if (typeof reply === "string") return events({ text: reply });
  const { name, args } = reply;
  if (typeof args !== "string") return events({ calls: [{ id, name, json: JSON.stringify(args) }] });
  const item = { type: "custom_tool_call", id: `ctc_${id}`, call_id: id, name, input: args };
  return events({}).toSpliced(1, 0, event({ type: "response.output_item.done", output_index: 0, item }));
}
