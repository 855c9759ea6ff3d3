export interface Tokens {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

interface Billed {
  /** Counts that are left out are zero. `null` reports no usage at all, as some gateways do. */
  usage?: Partial<Tokens> | null;
}

interface Replied extends Billed {
  /** Ends the reply at the output limit. */
  truncated?: boolean;
  /** Ends the reply as the provider's safety filter does. */
  declined?: boolean;
}

interface Repeated extends Billed {
  /** How many requests get this fault before the next step answers the same turn. Default: 1. */
  times?: number;
}

interface Refusal extends Repeated {
  type?: string;
  message?: string;
  /** Seconds. */
  retryAfter?: number;
}

export type Part = Replied &
  (
    | { kind: "call"; tool: string; args: unknown }
    | { kind: "submit"; report: object }
    | { kind: "say" | "think"; text: string }
  );
export type Failure = Refusal & { kind: "fail"; status: number };
export type Fault = Failure | (Repeated & { kind: "stall" | "cut" });

/** A list is one reply with several parts, such as parallel calls. */
export type Step = Part | Part[] | Fault;

export const call = (tool: string, args: unknown = {}, more?: Replied): Part => ({ kind: "call", tool, args, ...more });

/** Submits the smallest report that the request's schema allows, with `report` merged over it. */
export const submit = (report: object = {}, more?: Replied): Part => ({ kind: "submit", report, ...more });
export const rawSubmit = (args: unknown, more?: Replied): Part => call("submit", args, more);
export const say = (text: string, more?: Replied): Part => ({ kind: "say", text, ...more });

/** Reasoning, which the provider signs and takes back only unchanged. */
export const think = (text: string): Part => ({ kind: "think", text });

export const fail = (status: number, more?: Refusal): Failure => ({ kind: "fail", status, ...more });

/** Starts a reply and then sends nothing more. */
export const stall = (more?: Repeated): Fault => ({ kind: "stall", ...more });

/** Starts a reply and then drops the connection. */
export const cutStream = (more?: Repeated): Fault => ({ kind: "cut", ...more });

export const isFault = (step: unknown): step is Fault => ["fail", "stall", "cut"].includes((step as Fault)?.kind);
