// An MCP server on stdio whose tools misbehave, as the reference servers' do not. Tests copy it into a sample project.
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const say = (text) => ({ content: [{ type: "text", text }] });

async function flood(text) {
  for (;;) await new Promise((resolve) => process.stdout.write(text, resolve));
}

const TOOLS = {
  hang() {
    for (;;);
  },
  flood: () => flood("x".repeat(65_536)),
  chatter: () => flood('{"jsonrpc":"2.0","method":"notifications/progress"}\n'.repeat(100)),
  die() {
    console.error(`Out of luck with ${process.env.Shop_Key}`);
    process.exit(3);
  },
  long: () => say("word ".repeat(100_000)),
  files: () => say(readdirSync(".").join(" ")),
  "show.args": (args) => say(JSON.stringify(args)),
  reach: ({ port }) =>
    new Promise((resolve) => {
      const socket = connect(port, "127.0.0.1", () => resolve(say("reached"), socket.end()));
      socket.on("error", () => resolve(say("unreachable")));
    }),
};

console.log("Starting up, on the wrong stream");
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const about = { capabilities: { tools: {} }, serverInfo: { name: "faulty", version: "1" } };
  const inputSchema = { type: "object", properties: { action: { enum: ["wait"] } }, required: ["action"] };
  if (method === "initialize") send({ id, result: { protocolVersion: params.protocolVersion, ...about } });
  if (method === "tools/list")
    send({ id, result: { tools: Object.keys(TOOLS).map((name) => ({ name, inputSchema })) } });
  if (method === "tools/call") send({ id, result: await TOOLS[params.name](params.arguments) });
}
