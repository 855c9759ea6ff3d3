import { isUpperEstimate, spent, totalUsage, type Spend, type Usage } from "../pipeline/spend.ts";

export const dollars = (usd: number): string => `$${usd > 0 && usd < 0.005 ? usd.toPrecision(1) : usd.toFixed(2)}`;

export function tokens(count: number): string {
  if (count >= 999_500) return `${(count / 1e6).toFixed(1)}M`;
  return count >= 1000 ? `${Math.round(count / 1000)}k` : String(count);
}

export const duration = (seconds: number): string =>
  seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;

export function cacheShare({ input, cacheRead, cacheWrite }: Usage): string {
  return `${Math.round((100 * cacheRead) / (input + cacheRead + cacheWrite || 1))}%`;
}

export const cost = (usage: Usage): string => (usage.usd === 0 && usage.calls > 0 ? "free" : dollars(usage.usd));

/** All that an issue has cost. With what dead runs had reserved, that is an upper estimate. */
export function totalCost(spend: Spend): string {
  return spend.lost.usd > 0 ? `at most ${dollars(spent(spend).usd)}` : cost(totalUsage(spend));
}

export function spendLine(spend: Spend): string {
  const usage = totalUsage(spend);
  const count = `${isUpperEstimate(spend) ? "at most " : ""}${tokens(spent(spend).tokens)} tokens`;
  const lost = spend.lost.usd > 0 ? `, counting ${dollars(spend.lost.usd)} that dead runs had reserved` : "";
  return `${totalCost(spend)}${lost} · ${count} (${cacheShare(usage)} cached) · ${duration(usage.seconds)}`;
}
