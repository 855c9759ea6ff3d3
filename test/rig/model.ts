import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { anthropic } from "./model/anthropic.ts";
import { completions, responses } from "./model/openai.ts";
import { reportFor } from "./model/report.ts";
import { stepChooser, type Moment, type Script } from "./model/script.ts";
import { fail, isFault, say, type Failure, type Part, type Step, type Tokens } from "./model/steps.ts";
import { protocolProblems, type Line, type Prompt, type Reply, type Wire } from "./model/wire.ts";

export { call, cutStream, fail, rawSubmit, say, stall, submit, think, type Step } from "./model/steps.ts";
export type { Moment, Script, Steps } from "./model/script.ts";

export interface ModelRequest extends Moment {
  api: Wire["api"];
  model: string;
  /** The names of the tools on offer. */
  tools: string[];
  headers: IncomingHttpHeaders;
  body: any;
}

export type ScriptedModel = Awaited<ReturnType<typeof startModel>>;

const KEY = "dummy-scripted-model-key";

const ERRORS = {
  400: ["invalid_request_error", "The request is not valid"],
  401: ["authentication_error", "The API key is not valid"],
  402: ["billing_error", "The credit balance is too low"],
  403: ["permission_error", "The key may not use this resource"],
  404: ["not_found_error", "Not found"],
  429: ["rate_limit_error", "Rate limit exceeded"],
  529: ["overloaded_error", "Overloaded"],
};

/** A model on loopback that answers each role from `script`, over the providers' streaming formats. */
export async function startModel(script: Script = {}) {
  const chooseStep = stepChooser();
  const conversations = conversationCounter();

  async function answer(request: IncomingMessage, response: ServerResponse, wire: Wire) {
    const { headers } = request;
    const body: any = await json(request);
    const prompt = wire.read(body, headers);
    const moment = momentOf(prompt, conversations.numberOf);
    const tools = prompt.tools.map((tool) => tool.name);
    model.requests.push({ ...moment, api: wire.api, model: body.model, tools, headers, body });

    const problems = [...prompt.problems, ...protocolProblems(prompt, body)];
    model.violations.push(...problems, ...(prompt.key === KEY ? [] : ["the API key is wrong"]));
    if (prompt.key !== KEY) return refuse(response, wire, fail(401));
    if (problems.length > 0) return refuse(response, wire, fail(400, { message: problems.join("; ") }));

    const step = await chooseStep(model.script[moment.role], moment);
    if (isRetried(step) && moment.turn === 0) conversations.expectRetry(moment.role, prompt.lines);
    if (isFault(step) && step.kind === "fail") return refuse(response, wire, step);

    const parts = isFault(step) ? [say("Let me look at", { usage: step.usage })] : [step].flat();
    const events = wire.events(replyOf(parts, prompt, moment, body.model), body);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (!isFault(step)) return response.end(events.join(""));
    response.write(events.slice(0, 3).join(""), () => step.kind === "cut" && response.socket?.end());
  }

  const server = createServer((request, response) => {
    const path = request.url!.split("?")[0];
    if (request.method === "GET" && path.endsWith("/v1/models")) {
      const { "x-api-key": key = request.headers.authorization?.replace("Bearer ", "") } = request.headers;
      if (key !== KEY) return refuse(response, completions, fail(401));
      return response.writeHead(200, { "content-type": "application/json" }).end('{"data":[]}');
    }
    const wire = [anthropic, completions, responses].find((wire) => path.endsWith(wire.path));
    if (!wire || request.method !== "POST") {
      model.violations.push(`no such endpoint: ${request.method} ${path}`);
      return refuse(response, completions, fail(404));
    }
    answer(request, response, wire).catch((error) => {
      // A client that was killed while sending broke no rule.
      if (!request.complete) return;
      model.violations.push(`could not answer: ${error.stack}`);
      refuse(response, wire, fail(400, { message: String(error) }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const model = {
    url,
    key: KEY,
    script,
    requests: [] as ModelRequest[],
    /** Requests that a real provider would have refused, and errors thrown by the script. */
    violations: [] as string[],
    env: (provider: "anthropic" | "openai" = "anthropic"): Record<string, string> =>
      provider === "anthropic"
        ? { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: url }
        : { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: `${url}/v1` },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return model;
}

/** Tells conversations apart by their first message, so that those of several issues can interleave. */
function conversationCounter() {
  const started = new Map<string, number>();
  const numbers = new Map<string, number>();
  const retries = new Set<string>();
  const keyOf = (role: string, lines: Line[]) => `${role} ${lines[0]?.text}`;
  return {
    expectRetry: (role: string, lines: Line[]) => retries.add(keyOf(role, lines)),
    numberOf(role: string, lines: Line[]) {
      const key = keyOf(role, lines);
      if (!lines.some((line) => line.role === "assistant") && !retries.delete(key)) {
        started.set(role, (started.get(role) ?? -1) + 1);
        numbers.set(key, started.get(role)!);
      }
      return numbers.get(key) ?? started.get(role) ?? 0;
    },
  };
}

const isRetried = (step: Step) => isFault(step) && (step.kind !== "fail" || step.status === 429 || step.status >= 500);

function momentOf({ system, lines, tools }: Prompt, numberOf: (role: string, lines: Line[]) => number): Moment {
  const role = /^You are Castle's ([a-z]+(?:-[a-z]+)*)/.exec(system)?.[1] ?? "unknown";
  return {
    role,
    conversation: numberOf(role, lines),
    turn: lines.filter((line) => line.role === "assistant").length,
    text: [system, ...lines.map((line) => line.text)].join("\n"),
    last: lines.at(-1)?.text ?? "",
    schema: tools.find((tool) => tool.name === "submit")?.schema,
  };
}

function replyOf(parts: Part[], prompt: Prompt, { turn, schema }: Moment, model: string): Reply {
  const text = parts.map((part) => (part.kind === "say" ? part.text : "")).join("");
  // Compaction drops turns, so a turn's number can come round again.
  const used = prompt.lines.flatMap((line) => line.calls ?? []);
  while (used.some((id) => id.startsWith(`call_${turn}_`))) turn++;
  const calls = parts
    .filter((part) => part.kind === "call" || part.kind === "submit")
    .map((part, index) => {
      const [name, args] = part.kind === "call" ? [part.tool, part.args] : ["submit", reportFor(schema, part.report)];
      return { id: `call_${turn}_${index}`, name, json: typeof args === "string" ? args : JSON.stringify(args) };
    });
  const given = parts.find((part) => part.usage !== undefined)?.usage;
  const usage =
    given === undefined
      ? usageOf(prompt, [text, calls])
      : given && { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...given };
  const thought = parts.map((part) => (part.kind === "think" ? part.text : "")).join("");
  const [truncated, declined] = [parts.some((part) => part.truncated), parts.some((part) => part.declined)];
  return { model, text, thought, calls, truncated, declined, usage };
}

/** What the previous request held is read from the cache, and the rest is written to it. */
function usageOf({ system, tools, lines }: Prompt, output: unknown): Tokens {
  const tokens = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4);
  const previous = lines.findLastIndex((line) => line.role === "assistant");
  const cacheRead = previous < 0 ? 0 : tokens([system, tools, lines.slice(0, previous)]);
  return { input: 3, output: tokens(output), cacheRead, cacheWrite: tokens([system, tools, lines]) - cacheRead };
}

function refuse(response: ServerResponse, wire: Wire, fault: Failure) {
  const [type, message] = ERRORS[fault.status] ?? ["api_error", "Internal server error"];
  if (fault.retryAfter !== undefined) response.setHeader("retry-after", fault.retryAfter);
  response.writeHead(fault.status, { "content-type": "application/json" });
  response.end(JSON.stringify(wire.error(fault.type ?? type, fault.message ?? message)));
}
