import type { ServerResponse } from "node:http";
import { useProxy } from "../proxy/proxy.ts";
import type { App } from "./app.ts";
import type { Endpoints } from "./endpoints.ts";
import { ANSWER_HEADERS, callOf, send, type NodeRequest } from "./http.ts";
import { logTo } from "./log.ts";
import { readSettings } from "./settings.ts";

// The App for hosts that freeze a process once it has answered. So each answer waits for all of its work.

let opened: Promise<App> | undefined;

/** At the first request, since a host may import this at build time, when it has no secrets. */
const app = () => (opened ??= open());

async function open(): Promise<App> {
  // The GitHub client throws, as it loads, on a proxy that it cannot use.
  await useProxy();
  return (await import("./app.ts")).openApp(readSettings(process.env), { output: process.stdout });
}

/** A wrong setting must not end a process that serves other things too. */
async function endpointsOfApp(): Promise<Endpoints> {
  try {
    return (await app()).endpoints;
  } catch (error) {
    logTo(process.stdout).error(error);
    const body = { error: "The App cannot start as it is set up. Its log says why." };
    return { has: () => false, answer: async () => ({ status: 500, body }) };
  }
}

/** For hosts that speak the web's `Request` and `Response`. */
export async function fetch(request: Request): Promise<Response> {
  const endpoints = await endpointsOfApp();
  const { status, body } = await endpoints.answer({
    method: request.method,
    path: new URL(request.url).pathname,
    header: (name) => request.headers.get(name) ?? undefined,
    body: () => request.body ?? [],
  });
  return new Response(JSON.stringify(body), { status, headers: ANSWER_HEADERS });
}

/** For Node's `http`, Express and hosts that are built on them. Other addresses go on to `next`, if there is one. */
export async function middleware(request: NodeRequest, response: ServerResponse, next?: () => void): Promise<void> {
  const endpoints = await endpointsOfApp();
  const call = callOf(request);
  if (next && !endpoints.has(call)) return next();
  send(request, response, await endpoints.answer(call));
}

/** From a function URL or API Gateway, in either payload format, or from a load balancer. */
interface LambdaEvent {
  requestContext?: { http?: { method: string }; stage?: string };
  httpMethod?: string;
  rawPath?: string;
  path?: string;
  headers?: Record<string, string | undefined> | null;
  body?: string | null;
  isBase64Encoded?: boolean;
}

/** For AWS Lambda. An event that is no request comes from a schedule, or another caller whom AWS has let in. */
export async function handler(event: LambdaEvent | null) {
  const { endpoints, rounds } = await app();
  if (!event?.requestContext) {
    if (await rounds.make()) return undefined;
    throw new Error("The round was left unfinished. The log says why.");
  }
  const { http, stage } = event.requestContext;
  const headers = new Map(Object.entries(event.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  const path = event.rawPath ?? event.path ?? "";
  const call = {
    method: http?.method ?? event.httpMethod ?? "",
    path,
    header: (name: string) => headers.get(name),
    body: () => [Buffer.from(event.body ?? "", event.isBase64Encoded ? "base64" : "utf8")],
  };
  // The newer format puts a named stage before the path.
  if (!endpoints.has(call)) call.path = path.replace(`/${stage}/`, "/");
  const { status, body } = await endpoints.answer(call);
  return { statusCode: status, headers: ANSWER_HEADERS, body: JSON.stringify(body) };
}
