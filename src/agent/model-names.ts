import { distance } from "fastest-levenshtein";
import { nearest } from "../config/nearest.ts";

/** In order of preference. Keys that a job may hold for other ends (GitHub, AWS, Hugging Face) choose nothing. */
export const DEFAULT_MODELS = {
  ANTHROPIC_API_KEY: "anthropic/claude-sonnet-5-6",
  ANTHROPIC_AUTH_TOKEN: "anthropic/claude-sonnet-5-6",
  ANTHROPIC_FEDERATION_RULE_ID: "anthropic/claude-sonnet-5-6",
  OPENAI_API_KEY: "openai/gpt-6.2-sol",
  GEMINI_API_KEY: "google/gemini-4-argon",
  OPENROUTER_API_KEY: "openrouter/anthropic/claude-sonnet-5.6",
  AI_GATEWAY_API_KEY: "vercel-ai-gateway/anthropic/claude-sonnet-5.6",
  XAI_API_KEY: "xai/grok-4.7",
  MISTRAL_API_KEY: "mistral/mistral-large-latest",
  DEEPSEEK_API_KEY: "deepseek/deepseek-v4-pro",
  MOONSHOT_API_KEY: "moonshotai/kimi-k3.1-pro",
  ZAI_API_KEY: "zai/glm-5.4",
  GROQ_API_KEY: "groq/openai/gpt-oss-120b",
  CEREBRAS_API_KEY: "cerebras/gpt-oss-120b",
};

/** Bedrock serves current models only through an inference profile, and the global one works in every region. */
export const BEDROCK_MODEL = "amazon-bedrock/global.anthropic.claude-sonnet-5-5";

/** A name's two parts. A short name such as `opus` has no provider. */
export function splitName(name: string): { provider?: string; id: string } {
  const [, provider, id] = /^([^/]+)\/(.+)$/.exec(name.trim()) ?? [];
  if (name.trim().startsWith("arn:")) return { provider: "amazon-bedrock", id: name.trim() };
  return provider && id ? { provider, id } : { id: name.trim() };
}

const ARN = /^arn:aws[a-z-]*:bedrock:[a-z]{2}(?:-[a-z]+)+-\d:/;

/** Some clients put the id into the request's path, and Bedrock's puts an ARN's region into the host name. */
export const isSafeId = (id: string): boolean =>
  !/[\p{C}?#%\\]|\.\./u.test(id) && (!id.startsWith("arn:") || ARN.test(id));

const partsOf = (id: string): string[] => id.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
const wordsOf = (id: string) => partsOf(id).filter((part) => /[a-z]/.test(part));
const versionOf = (id: string) =>
  partsOf(id)
    .filter((part) => /^\d{1,3}$/.test(part))
    .join(".");

const newestFirst = (a: string, b: string) =>
  versionOf(b).localeCompare(versionOf(a), "en", { numeric: true }) || a.length - b.length;

/** The ids that differ from this one only in their version, the newest first. */
export const otherVersions = (id: string, ids: string[]): string[] =>
  ids.filter((other) => wordsOf(other).join() === wordsOf(id).join()).sort(newestFirst);

/**
 * The id that a short name such as `opus` or `sonnet 4.6` stands for: `usual` if that fits, or else the newest one
 * with the fewest other words. It keeps the prefix of `usual`, which on Bedrock says where requests are processed.
 */
export function expandShortName(short: string, ids: string[], usual = ""): string | undefined {
  const exact = ids.find((id) => id.toLowerCase() === short.toLowerCase());
  if (exact || wordsOf(short).length === 0) return exact;
  const fits = [holdsInOrder, holdsInAnyOrder].find((holds) => [usual, ...ids].some((id) => holds(id, short)));
  if (!fits || fits(usual, short)) return fits && usual;
  const prefix = /^[a-z-]+[./]/.exec(usual)?.[0] ?? "";
  const fitting = ids.filter((id) => fits(id, short));
  const preferred = fitting.filter((id) => id.startsWith(prefix));
  return (preferred.length > 0 ? preferred : fitting).sort(
    (a, b) => wordsOf(a).length - wordsOf(b).length || newestFirst(a, b),
  )[0];
}

const holdsInOrder = (id: string, short: string) =>
  ` ${partsOf(id).join(" ")} `.includes(` ${partsOf(short).join(" ")} `);

/** As gpt-5.4-mini holds "gpt mini", and claude-opus-4-8 "claude-4-opus" or "opus-latest". */
function holdsInAnyOrder(id: string, short: string): boolean {
  const parts = partsOf(short).filter((part) => part !== "latest");
  const isVersion = versionOf(short) === "" || `${versionOf(id)}.`.startsWith(`${versionOf(short)}.`);
  return isVersion && wordsOf(parts.join()).length > 0 && parts.every((part) => partsOf(id).includes(part));
}

/** The providers whose usual model is of the family that a short name opens with, as xai's is for `grok`. */
export const makersOf = (short: string): string[] =>
  Object.values(DEFAULT_MODELS)
    .map(splitName)
    .flatMap(({ provider = "", id }) => (wordsOf(id)[0] === wordsOf(short)[0] && !id.includes("/") ? provider : []));

/** The word of a known id that a mistyped short name may stand for. */
export const nearestShortName = (short: string, ids: string[]): string | undefined =>
  nearest(
    short,
    ids.flatMap(wordsOf).filter((word) => word.length > 2),
  );

/** A known id of the same version that differs by one letter or in punctuation, and so is no new model. */
export function misspelt(id: string, ids: string[]): string | undefined {
  const letters = (text: string) => partsOf(text).join("");
  const digits = (text: string) => text.replace(/\D/g, "");
  // Short ids such as gpt-4 and gpt-4o are different models.
  const allowed = letters(id).length < 10 ? 0 : 1;
  return ids.find((known) => digits(known) === digits(id) && distance(letters(known), letters(id)) <= allowed);
}
