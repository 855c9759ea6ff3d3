import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { needs } from "../rig/programs.ts";
import { tree } from "../tools/tree.ts";
import { bundle } from "../rig/bundle.ts";

export async function boundaryWith({ env = {}, ...settings } = {}) {
  return { mode: "on", bundle, allow: [], ports: [], pass: {}, env: { PATH: process.env.PATH, ...env }, ...settings };
}

/** A sandbox on `<job>/<name>`, closed after the test. */
export async function open(t, { job = tree(), name = "agent", ...settings } = {}) {
  if (settings.mode !== "off") needs(t, "bwrap");
  const place = { root: join(job, name), home: join(job, `${name}-home`) };
  mkdirSync(place.root, { recursive: true });
  const sandbox = await openSandbox(await boundaryWith(settings), place);
  onTestFinished(() => sandbox.close());
  const sh = async (script) => (await sandbox.run({ script, timeoutSeconds: 60 })).output.trim();
  return { sandbox, sh, ...place };
}

/** Resolves with the loopback port, if no socket file is given. */
export async function listen(server, path) {
  await once(path ? server.listen(path) : server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

export async function site(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    response.end(answer(request));
  });
  return { server, requests, port: await listen(server) };
}
