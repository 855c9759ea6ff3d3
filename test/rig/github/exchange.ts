import type { IncomingHttpHeaders } from "node:http";
import type { LoggedRequest } from "./faults.ts";
import type { Reply } from "./reply.ts";
import type { Token } from "./tokens.ts";

export interface Incoming {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
  token: Token;
}

/** A request that is understood but has not taken effect, so that a fault can come on either side of it. */
export type Exchange = Pick<LoggedRequest, "route" | "write" | "operation" | "fields" | "refs" | "body"> & {
  perform(): Promise<Reply>;
};

export function parseJson(body: Buffer) {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
