import { once } from "node:events";
import { createServer } from "node:http2";
import { json } from "node:stream/consumers";
import { EventStreamCodec } from "@smithy/core/event-streams";
import { it } from "vitest";
import { openProject } from "./project.ts";

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);
const header = (value) => ({ type: "string", value });
const event = (type, body) =>
  codec.encode({
    headers: {
      ":message-type": header("event"),
      ":event-type": header(type),
      ":content-type": header("application/json"),
    },
    body: Buffer.from(JSON.stringify(body)),
  });

/** A ConverseStream answer: signed reasoning, then one tool call in two pieces. */
function answer(name, args) {
  const input = JSON.stringify(args);
  const delta = (contentBlockIndex, change) => event("contentBlockDelta", { contentBlockIndex, delta: change });
  return Buffer.concat([
    event("messageStart", { role: "assistant" }),
    delta(0, { reasoningContent: { text: "Look first." } }),
    delta(0, { reasoningContent: { signature: "c2lnbmVk" } }),
    event("contentBlockStop", { contentBlockIndex: 0 }),
    event("contentBlockStart", { contentBlockIndex: 1, start: { toolUse: { toolUseId: `use_${name}`, name } } }),
    delta(1, { toolUse: { input: input.slice(0, 5) } }),
    delta(1, { toolUse: { input: input.slice(5) } }),
    event("contentBlockStop", { contentBlockIndex: 1 }),
    event("messageStop", { stopReason: "tool_use" }),
    event("metadata", {
      usage: { inputTokens: 20_000, outputTokens: 500, totalTokens: 20_500 },
      metrics: { latencyMs: 1 },
    }),
  ]);
}

it("holds a conversation with Bedrock over HTTP/2, hands its reasoning back, and counts the cost", async (t) => {
  const replies = [
    answer("read", { path: "package.json" }),
    answer("submit", {
      outcome: "two-readings",
      size: "small",
      summary: "Which total?",
      readings: ["Per piece", "Per box"],
    }),
  ];
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    response.writeHead(200, { "content-type": "application/vnd.amazon.eventstream" }).end(replies.shift());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.onTestFinished(() => void server.close());
  const env = {
    AWS_ACCESS_KEY_ID: "dummy-id",
    AWS_SECRET_ACCESS_KEY: "dummy-secret",
    AWS_REGION: "eu-west-1",
    AWS_EC2_METADATA_DISABLED: "true",
    AMAZON_BEDROCK_BASE_URL: `http://127.0.0.1:${server.address().port}`,
  };
  const project = await openProject(t);
  const { stdout, stderr } = await project.start(["--model", "amazon-bedrock/sonnet"], { env });

  t.expect(stdout, stderr).toContain("Per box");
  t.expect(stdout).toMatch(/\$0\.\d[1-9] · 41k tokens/);
  const [, reply, result] = requests[1].messages;
  t.expect(reply.content[0]).toEqual({
    reasoningContent: { reasoningText: { text: "Look first.", signature: "c2lnbmVk" } },
  });
  t.expect(result.content[0].toolResult.toolUseId).toBe("use_read");
});
