import { createHash, timingSafeEqual } from "node:crypto";
import type { Logger } from "probot";
import { readUpTo } from "../base/read-up-to.ts";
import { grantOtherRepo, grantOwnRepo } from "./exchange.ts";
import type { Inbox, Receipt } from "./inbox.ts";
import { verifierFor } from "./oidc.ts";
import type { Installations } from "./installations.ts";
import { Refusal } from "./refusal.ts";
import type { Rounds } from "./rounds.ts";
import { WEBHOOK_PATH, type Settings } from "./settings.ts";

/** A request, from any kind of host. */
export interface Call {
  method: string;
  path: string;
  /** By its lower-case name. */
  header(name: string): string | undefined;
  body(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface Answer {
  status: number;
  body: object;
}

export interface Endpoints {
  has(call: Call): boolean;
  /** Never throws, and no answer holds an unexpected error's message. */
  answer(call: Call): Promise<Answer>;
}

type Handler = (call: Call) => Promise<Answer>;

/** Room for a comment and its issue at their longest. Probot alone would buffer any size before checking a signature. */
const LARGEST_BODY = 2 * 1024 * 1024;

const OTHER_TOKEN = /^\/api\/token\/([\w-]+\/[\w.-]+)$/;

const OK = { status: 200, body: { ok: true } };
const refusal = (status: number, error: string) => ({ status, body: { error } });

const RECEIPTS: Record<Receipt, Answer> = {
  done: OK,
  "under way": { status: 202, body: { ok: true } },
  unsigned: refusal(400, "The body is not JSON that is signed with the App's WEBHOOK_SECRET."),
  failed: refusal(500, "Castle could not route this event, and will ask for it again."),
};

interface Parts {
  settings: Settings;
  installations: Installations;
  inbox: Inbox;
  rounds: Rounds;
  log: Logger;
}

export function endpointsOf({ settings, installations, inbox, rounds, log }: Parts): Endpoints {
  const round = roundHandler(rounds, settings.cronSecret);
  const handlers = new Map<string, Handler>([
    [`POST ${WEBHOOK_PATH}`, webhookHandler(inbox)],
    ["POST /api/token", tokenHandler(settings, installations, log)],
    // Schedulers differ in which method they send.
    ["GET /api/rounds", round],
    ["POST /api/rounds", round],
    ["GET /healthz", async () => OK],
    ["HEAD /healthz", async () => OK],
  ]);
  const handlerOf = ({ method, path }: Call) =>
    handlers.get(`${method} ${path.replace(OTHER_TOKEN, "/api/token").replace(/\/$/, "")}`);
  return {
    has: (call) => handlerOf(call) !== undefined,
    answer: async (call) =>
      handlerOf(call)?.(call).catch((error: unknown) => {
        log.error(error);
        return refusal(500, "Castle could not handle this request.");
      }) ?? refusal(404, "Castle has nothing at this address."),
  };
}

function webhookHandler(inbox: Inbox): Handler {
  return async (call) => {
    const { body, isCut } = await readUpTo(call.body(), LARGEST_BODY);
    if (isCut) return refusal(413, "The body is larger than any event that Castle acts on.");
    const [id, name, signature] = ["x-github-delivery", "x-github-event", "x-hub-signature-256"].map(
      (header) => call.header(header) ?? "",
    ) as [string, string, string];
    return RECEIPTS[await inbox.receive({ id, name, signature, body: body.toString() })];
  };
}

const bearerOf = (call: Call) => /^Bearer (\S+)$/i.exec(call.header("authorization") ?? "")?.[1];

function tokenHandler(settings: Settings, installations: Installations, log: Logger): Handler {
  const verify = verifierFor(settings.issuer);
  return async (call) => {
    let job = {};
    try {
      const proof = bearerOf(call);
      if (!proof) throw new Refusal("missing");
      const claims = await verify(proof);
      const other = OTHER_TOKEN.exec(call.path)?.[1];
      job = { repository: claims.repository, run: claims.run_id, other };
      const grant = await (other
        ? grantOtherRepo(settings, installations, claims, other)
        : grantOwnRepo(settings, claims));
      log.info({ ...job, board: grant.board }, "Gave a job its token.");
      return { status: 200, body: grant };
    } catch (error) {
      const { status, message, cause } = error instanceof Refusal ? error : new Refusal("outage", error);
      log.warn({ ...job, err: cause }, message);
      return refusal(status, message);
    }
  };
}

/** A round spends the App's rate limit, so not just anyone may start one. */
function roundHandler(rounds: Rounds, secret: string | undefined): Handler {
  const digest = (text = "") => createHash("sha256").update(text).digest();
  return async (call) => {
    if (!secret || !timingSafeEqual(digest(bearerOf(call)), digest(secret)))
      return refusal(401, 'Give the App a CRON_SECRET, and send it as "Authorization: Bearer <secret>".');
    return (await rounds.make()) ? OK : refusal(503, "The round was left unfinished. The App's log says why.");
  };
}
