import type { Api, Model } from "@earendil-works/pi-ai";
import type { Config } from "../config/schema.ts";
import { otherVersions } from "./model-names.ts";

/** What the config can state about a model, under `models` or for all the models of a provider of one's own. */
export type ModelFacts = Config["models"][string];

export interface Described {
  spec: Model<Api>;
  /** False when the price is only assumed. */
  priced: boolean;
}

/** US dollars per million tokens: what the large providers' top models cost. A new model rarely costs more. */
const ASSUMED_PRICE = { input: 10, output: 50 };

/** For a model of which nothing is known. */
export const genericSpec = (provider: string, id: string, api: Api, baseUrl: string): Model<Api> => ({
  id,
  name: id,
  provider,
  api,
  baseUrl,
  reasoning: true,
  input: ["text"],
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
  contextWindow: 128_000,
  maxTokens: 16_384,
});

/**
 * A model's entry in `catalogue`. One that has none is treated like its newest other version, or like `standIn`. Where
 * the catalogue has no price, a high one is assumed, so that the money caps bind every model.
 */
export function describe(id: string, catalogue: readonly Model<Api>[], standIn: Model<Api>): Described {
  const known = catalogue.find((model) => model.id === id);
  if (known && (known.cost.output > 0 || id.endsWith(":free"))) return { spec: known, priced: true };

  const ids = catalogue.map((model) => model.id);
  const versions = otherVersions(id, ids).flatMap((other) => catalogue.find((model) => model.id === other) ?? []);
  const input = Math.max(ASSUMED_PRICE.input, ...versions.map(({ cost }) => cost.input));
  const output = Math.max(ASSUMED_PRICE.output, ...versions.map(({ cost }) => cost.output));
  const cost = { input, output, cacheRead: input / 10, cacheWrite: input * 1.25 };
  return { spec: { ...(known ?? versions[0] ?? standIn), id, cost }, priced: false };
}

/** What the config states wins over the catalogue. */
export function withFacts({ spec, priced }: Described, facts: ModelFacts): Described {
  const { price, images, contextWindow = spec.contextWindow, maxOutputTokens: maxTokens = spec.maxTokens } = facts;
  const cacheWrite = (input: number) => (spec.api === "anthropic-messages" ? input * 1.25 : input);
  const cost = price ? { cacheRead: price.input, cacheWrite: cacheWrite(price.input), ...price } : spec.cost;
  const input: Model<Api>["input"] = images === undefined ? spec.input : images ? ["text", "image"] : ["text"];
  return { spec: { ...spec, cost, input, contextWindow, maxTokens }, priced: priced || price !== undefined };
}

/** A maker's model as another host serves it. Features that need the maker's own service are left out. */
export function hostedAt(spec: Model<Api>, host: Pick<Model<Api>, "provider" | "api" | "baseUrl">): Model<Api> {
  const moved = { ...spec, ...host, baseUrl: baseUrlFor(host.api, host.baseUrl), compat: undefined };
  if (host.api === "anthropic-messages") {
    const { forceAdaptiveThinking } = (spec as Model<"anthropic-messages">).compat ?? {};
    return { ...moved, compat: { forceAdaptiveThinking } };
  }
  if (host.api !== "openai-completions") return moved;
  // Claude caches only what is marked, also behind a gateway.
  const cacheControlFormat = /claude/i.test(spec.id) ? "anthropic" : undefined;
  return { ...moved, compat: { supportsStore: false, supportsDeveloperRole: false, cacheControlFormat } };
}

/** Anthropic's client adds the version to the path itself. */
export const baseUrlFor = (api: Api, baseUrl: string): string =>
  api === "anthropic-messages" ? baseUrl.replace(/\/v1\/?$/, "") : baseUrl;
