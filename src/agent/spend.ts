import { calculateCost, type Api, type AssistantMessage, type Message, type Model } from "@earendil-works/pi-ai";
import { estimateContextTokens, estimateMessageTokens } from "@earendil-works/pi-ai/utils/estimate";
import type { CallUsage } from "../pipeline/spend.ts";
import { isFinished } from "./history.ts";

type Tokens = Omit<CallUsage, "usd">;

const OUTPUT_ALLOWANCE = 2000;
const CACHE_SECONDS = 300;

export const inputOf = (tokens: Tokens) => tokens.input + tokens.cacheRead + tokens.cacheWrite;
export const totalOf = (tokens: Tokens) => inputOf(tokens) + tokens.output;

/** What the next call is likely to cost. `prompt` starts with the system message. */
export function estimate(spec: Model<Api>, prompt: Message[]): { usd: number; tokens: number } {
  const tokens = { ...expectedInput(spec, prompt), output: OUTPUT_ALLOWANCE };
  return { usd: priced(spec, tokens).usd, tokens: totalOf(tokens) };
}

/** What a call cost. Counts that the provider left out are estimated, or no cap would bind. */
export function usageOf(spec: Model<Api>, prompt: Message[], reply: AssistantMessage): CallUsage {
  const { input, output, cacheRead, cacheWrite, cost } = reply.usage;
  const reported = { input, output, cacheRead, cacheWrite };
  const silent = totalOf(reported) === 0;
  if (isFinished(reply) && !silent) return { ...reported, usd: cost.total };

  // A stream reports its output last, so a broken one has counted too little.
  const written = Math.max(output, estimateMessageTokens(reply));
  return priced(spec, { ...(silent ? expectedInput(spec, prompt) : reported), output: written });
}

function expectedInput(spec: Model<Api>, prompt: Message[]): Omit<Tokens, "output"> {
  const last = prompt.findLast((message) => message.role === "assistant");
  const warm = last?.model === spec.id && Date.now() - last.timestamp < CACHE_SECONDS * 1000;
  const cacheRead = warm ? inputOf(last.usage) : 0;
  const fresh = Math.max(0, estimateContextTokens(prompt).tokens - cacheRead);
  return spec.cost.cacheWrite > spec.cost.input
    ? { input: 0, cacheRead, cacheWrite: fresh }
    : { input: fresh, cacheRead, cacheWrite: 0 };
}

function priced(spec: Model<Api>, tokens: Tokens): CallUsage {
  const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
  return { ...tokens, usd: calculateCost(spec, { ...tokens, totalTokens: totalOf(tokens), cost }).total };
}
