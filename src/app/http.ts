import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Logger } from "probot";
import { exchange } from "./exchange.ts";
import { verifierFor } from "./oidc.ts";
import { Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";

export const WEBHOOK_PATH = "/api/github/webhooks";

/** Room for a comment and its issue at their longest. Probot alone would buffer any size before checking a signature. */
const LARGEST_BODY = 2 * 1024 * 1024;
const UPLOAD_MS = 15_000;

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

/** The App's three addresses. No answer holds an error's own words. */
export function serverFor(settings: Settings, webhooks: Handler, log: Logger): Server {
  const handlers: Record<string, Handler> = {
    [`POST ${WEBHOOK_PATH}`]: capped(webhooks),
    "POST /api/token": tokenHandler(settings, log),
    "GET /healthz": async (_, response) => send(response, 200, { ok: true }),
  };
  return createServer({ requestTimeout: UPLOAD_MS, headersTimeout: UPLOAD_MS }, (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const handler = handlers[`${request.method} ${path.replace(/\/$/, "")}`];
    if (!handler) return send(response, 404, { error: "Castle has nothing at this address." });
    handler(request, response).catch((error: unknown) => {
      log.error(error);
      if (!response.headersSent) send(response, 500, { error: "Castle could not handle this request." });
    });
  });
}

function capped(webhooks: Handler): Handler {
  return async (request, response) => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LARGEST_BODY) break;
      chunks.push(chunk);
    }
    if (size <= LARGEST_BODY)
      return webhooks(Object.assign(request, { body: Buffer.concat(chunks).toString() }), response);
    // The rest is thrown away as it comes. Closing instead could cost the sender this answer.
    request.resume();
    return send(response, 413, { error: "The body is larger than any event that Castle acts on." });
  };
}

function tokenHandler(settings: Settings, log: Logger): Handler {
  const verify = verifierFor(settings.issuer);
  return async (request, response) => {
    let job = {};
    try {
      const [, proof] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
      if (!proof) throw new Refusal("missing");
      const claims = await verify(proof);
      job = { repository: claims.repository, run: claims.run_id };
      const grant = await exchange(claims, settings);
      log.info({ ...job, board: grant.board }, "Gave a job its token.");
      send(response, 200, grant);
    } catch (error) {
      const { status, message, cause } = error instanceof Refusal ? error : new Refusal("passing", error);
      log.warn({ ...job, err: cause }, message);
      send(response, status, { error: message });
    }
  };
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json", "cache-control": "no-store" });
  response.end(JSON.stringify(body));
}
