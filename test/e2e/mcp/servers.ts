import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { relayTo } from "../../../src/sandbox/relay.ts";
import { scratchFolder, start } from "../../cli/project.ts";
import { projectRoot } from "../../rig/bundle.ts";

const BIN = join(projectRoot, "node_modules/.bin");

/** A PATH on which the reference servers are installed. */
export const PATH = `${process.env.PATH}${delimiter}${BIN}`;

export const FAULTY = { "tools/server.mjs": readFileSync(join(import.meta.dirname, "faulty-server.js"), "utf8") };

/** The reference server over HTTP. Given a port it would listen on every interface, so it gets a socket file. */
export async function everythingOver(t, transport: "streamableHttp" | "sse") {
  const cwd = await scratchFolder(t);
  const path = join(cwd, "socket");
  const { child } = start([join(BIN, "mcp-server-everything"), transport], { cwd, env: { PORT: path } });
  const relay = relayTo({ path });
  const heard = { text: "" };
  relay.on("connection", (socket) => socket.on("data", (data) => (heard.text += data)));
  t.onTestFinished(() => void (child.kill("SIGKILL"), relay.close()));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  while (!existsSync(path)) await sleep(50);
  return { heard, url: `http://127.0.0.1:${(relay.address() as any).port}/${transport === "sse" ? "sse" : "mcp"}` };
}

export const mcpToolsOf = ({ tools }) => tools.filter((name) => name.startsWith("mcp__"));
