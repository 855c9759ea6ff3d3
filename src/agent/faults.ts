import {
  isContextOverflow,
  isRetryableAssistantError,
  type AssistantMessage,
  type ProviderResponse,
} from "@earendil-works/pi-ai";
import type { ChosenModel } from "./models.ts";

/** A model call that gave no reply to work with. */
export interface Fault {
  reply: AssistantMessage;
  /** Absent when the provider never answered, or its client does not tell. */
  response?: ProviderResponse;
  stalled: boolean;
  /** Set when the server read only a part of the prompt. */
  cutPrompt?: string;
}

export type Cause =
  /** The provider is overloaded or limits the rate. That passes, but may take many minutes. */
  | "busy"
  /** A server error, a broken connection or a stall, which may or may not pass. */
  | "passing"
  /** The model wrote a tool call that its provider could not read. */
  | "malformed"
  /** The request itself was refused, perhaps for something in its history. */
  | "invalid"
  | "overflow"
  | "cut-prompt"
  | "over-rate-limit"
  | "declined"
  | "no-credit"
  | "bad-key"
  | "not-found";

// Providers send these under statuses that also mean other things: 400, 403, 413, 429 and 500.
const NO_CREDIT = /insufficient[_ ](quota|credit|balance|funds)|credit balance|billing_(error|hard)|API usage limits/i;
const BAD_KEY =
  /invalid[_ ](x-)?api[-_ ]key|API key not valid|authentication_error|Token exchange failed with status 4/i;
const MALFORMED =
  /MALFORMED_(FUNCTION_CALL|TOOL_USE|MODEL_OUTPUT)|UNEXPECTED_TOOL_CALL|RECITATION|tool_use_failed|Failed to call a function|tool call validation failed|invalid sequence as part of ToolUse|(Failed to parse|error parsing) tool call/i;
const DECLINED_STOP = /refusal|sensitive|content_filter|guardrail|safety|prohibited_content|blocklist|spii/i;
const DECLINED = /content_filter|content_policy|content management policy|invalid_prompt|violating our usage polic/i;
const BUSY =
  /overloaded|rate.?limit|too many requests|high demand|at capacity|^(throttling error|service unavailable)/i;
const BUSY_STATUSES = [429, 502, 503, 504, 529];
const PER_MINUTE = /tokens per min/i;

export function causeOf(fault: Fault): Cause {
  const { reply, stalled } = fault;
  const status = statusOf(fault);
  const message = reply.errorMessage ?? "";
  if (fault.cutPrompt) return "cut-prompt";
  if (stalled) return "passing";
  if (status === 402 || NO_CREDIT.test(message)) return "no-credit";
  if (MALFORMED.test(message)) return "malformed";
  if (DECLINED_STOP.test(reply.rawStopReason ?? "") || DECLINED.test(message)) return "declined";
  if (status === 401 || status === 403 || BAD_KEY.test(message)) return "bad-key";
  // OpenAI says this of a request that no wait would let through. Groq's 413 in the same words is its rate limit.
  if (status === 429 && /request too large/i.test(message)) return "over-rate-limit";
  if (status === 413 && PER_MINUTE.test(message)) return "passing";
  if (status !== 429 && isContextOverflow(reply)) return "overflow";
  if (status === 404 || status === 405) return "not-found";
  if (BUSY_STATUSES.includes(status)) return "busy";
  if (status >= 400) return status >= 500 || status === 408 || status === 409 ? "passing" : "invalid";
  if (!isRetryableAssistantError(reply)) return "invalid";
  return BUSY.test(message) ? "busy" : "passing";
}

/** Google's client reports no response, but its error quotes the body. */
function statusOf({ reply, response }: Fault): number {
  const [, leading, quoted] = /^([45]\d\d)\b|"code\\*":\s*([45]\d\d)\b/.exec(reply.errorMessage ?? "") ?? [];
  return response && response.status >= 400 ? response.status : Number(leading ?? quoted ?? 0);
}

/** The seconds that the provider asks for: in a header or, at Google, in the error. */
export function requestedWait({ reply, response }: Fault): number | undefined {
  const wait =
    response?.headers["retry-after"] ?? /retryDelay\\*":\s*\\*"([\d.]+)s/.exec(reply.errorMessage ?? "")?.[1];
  if (!wait) return undefined;
  const seconds = Number.isNaN(Number(wait)) ? (Date.parse(wait) - Date.now()) / 1000 : Number(wait);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** A gateway's error can be a whole web page. */
export const errorText = ({ reply, stalled, cutPrompt }: Fault): string =>
  stalled
    ? "The reply stalled."
    : (cutPrompt ?? reply.errorMessage ?? "nothing").replace(/\s+/g, " ").trim().slice(0, 400);

export const overflowOf = ({ name, spec }: ChosenModel) =>
  `The conversation no longer fits the context window of ${name} (${spec.contextWindow} tokens). ` +
  `Split the issue, set "model" to one with a larger window, or correct its "contextWindow".`;

/** Why Castle gives up on a model after `attempts` calls in a row, and what a person can do about it. */
export function failureText(fault: Fault, model: ChosenModel, attempts: number): string {
  const { name, settings } = model;
  const cause = causeOf(fault);
  if (cause === "cut-prompt") return `${name} ${errorText(fault)}`;
  const advice = PER_MINUTE.test(errorText(fault))
    ? "Raise the account's rate limit."
    : fault.response
      ? "Try again later."
      : `Check ${settings.url} and the network.`;
  const wait = Math.ceil(requestedWait(fault) ?? 0);
  const texts: Record<Exclude<Cause, "cut-prompt">, string> = {
    busy: `${name} is overloaded or rate-limited, and this stage has no time for ${wait ? `a wait of ${wait} s` : "a longer wait"}. Try again later, or set "fallbackModel".`,
    passing: `${name} failed ${attempts} times in a row. ${advice}`,
    malformed: `${name} wrote a tool call that its provider could not read, ${attempts} times in a row. Set another "model".`,
    invalid: `The call to ${name} failed.`,
    overflow: overflowOf(model),
    "over-rate-limit": `One request to ${name} is more than the account may send in a minute. Raise its rate limit.`,
    declined: `${name} declined to answer. Reword the issue, or set "fallbackModel".`,
    "no-credit": `The account for ${name} has no credit left. Add credit, or change ${settings.key}.`,
    "bad-key": `The key for ${name} was refused. Check ${settings.key}.`,
    "not-found": `${name} was not found. Check "model" and ${settings.url}.`,
  };
  return `${texts[cause]} ${fault.stalled ? "Last error" : "The provider said"}: ${errorText(fault)}`;
}
