import type { Api, Model, Provider, ProviderStreams } from "@earendil-works/pi-ai";
import { createProvider } from "@earendil-works/pi-ai/models";
import { nearest } from "../config/nearest.ts";
import { CONFIG_PATH, type Config } from "../config/schema.ts";
import { keySource, missingVariable, streamOf, variablesOf, type StreamFn, type Variables } from "./model-auth.ts";
import { ModelError } from "./model-error.ts";
import {
  BEDROCK_MODEL,
  DEFAULT_MODELS,
  expandShortName,
  isSafeId,
  makersOf,
  misspelt,
  nearestShortName,
  splitName,
} from "./model-names.ts";
import {
  baseUrlFor,
  describe,
  genericSpec,
  hostedAt,
  withFacts,
  type Described,
  type ModelFacts,
} from "./model-specs.ts";
import { loadProvider, PROVIDER_NAMES } from "./providers.ts";

export interface ChosenModel extends Described {
  /** `provider/id`. */
  name: string;
  /** The short name that it was chosen by, such as `opus`. */
  shortName?: string;
  /** Where its key comes from and where its address is set, for messages that say what to fix. */
  settings: { key: string; url: string };
  /** Holds the key, so that printing a chosen model cannot show it. */
  stream: StreamFn;
  /** The same model for a gateway that turns out to have no Responses API. */
  overChatCompletions?: ChosenModel;
}

type ModelConfig = Partial<Pick<Config, "model" | "models" | "providers">>;

type Endpoint = Config["providers"][string];

/** One model of one provider, and what is needed to call it. */
interface Wanted {
  provider: string;
  id: string;
  /** Absent if the config's `models` does not list it. */
  facts?: ModelFacts;
  variables: Variables;
}

const ENDPOINT_APIS = {
  "chat-completions": {
    api: "openai-completions",
    load: async () => (await import("@earendil-works/pi-ai/api/openai-completions.lazy")).openAICompletionsApi(),
  },
  responses: {
    api: "openai-responses",
    load: async () => (await import("@earendil-works/pi-ai/api/openai-responses.lazy")).openAIResponsesApi(),
  },
  anthropic: {
    api: "anthropic-messages",
    load: async () => (await import("@earendil-works/pi-ai/api/anthropic-messages.lazy")).anthropicMessagesApi(),
  },
};

const isGpt = (id: string) => /^(gpt-|o)\d/.test(id);

/** Resolves a model's name, key and address without a network call. Throws `ModelError`. */
export async function resolveModel(
  name: string | undefined,
  config: ModelConfig,
  env: NodeJS.ProcessEnv,
): Promise<ChosenModel> {
  const variables = variablesOf(env);
  const typed = name?.trim() ?? defaultName(variables);
  const full = await fullName(typed, config, variables);
  const { provider = "", id } = splitName(full);
  if (!isSafeId(id)) throw new ModelError(`${JSON.stringify(id)} cannot be a model's id. Check its spelling.`);
  const facts = Object.entries(config.models ?? {}).find(([key]) => key.toLowerCase() === full.toLowerCase())?.[1];
  const model = await modelOf({ provider, id, facts, variables }, config.providers ?? {});
  return full === typed ? model : { ...model, shortName: typed };
}

/** The providers whose model key is set, in order of preference. */
export const providersWithKey = (env: NodeJS.ProcessEnv): string[] =>
  Object.entries(DEFAULT_MODELS).flatMap(([key, name]) => (env[key]?.trim() && splitName(name).provider) || []);

function defaultName(variables: Variables): string {
  const found = Object.entries(DEFAULT_MODELS).find(([variable]) => variables[variable]);
  if (found) return found[1];
  throw new ModelError(
    `No model key is set. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or set "model" in ${CONFIG_PATH} and its provider's key.`,
  );
}

/** A short name is looked up at the provider of the config's `model`, then at those whose key is set. */
async function fullName(typed: string, config: ModelConfig, variables: Variables): Promise<string> {
  const { provider: given, id: short } = splitName(typed);
  const named = given && !Object.hasOwn(config.providers ?? {}, given) ? given.toLowerCase() : given;
  if (named && !isShortBeside(named, short, variables)) return `${named}/${short}`;
  const known: string[] = [];
  const usual = [config.model ?? "", ...Object.values(DEFAULT_MODELS), BEDROCK_MODEL].map(splitName);
  const providers = named
    ? [named]
    : [usual[0]?.provider, ...providersWithKey(variables), "anthropic", "openai", ...makersOf(short)];
  for (const provider of new Set(providers)) {
    if (!provider || Object.hasOwn(config.providers ?? {}, provider)) continue;
    const catalogues = await Promise.all(
      [provider, ...(provider === "google-vertex" ? ["anthropic"] : [])].map(catalogueOf),
    );
    const ids = catalogues.flat().map(({ id }) => id);
    const id = expandShortName(short, ids, usual.find((model) => model.provider === provider)?.id);
    if (id) return `${provider}/${id}`;
    known.push(...ids);
  }
  if (named) return `${named}/${short}`;
  const meant = nearestShortName(short, known);
  throw new ModelError(
    `No model goes by the name "${typed}". ${meant ? `Did you mean "${meant}"? If not, write` : "Write"} it as provider/id, such as ${DEFAULT_MODELS.ANTHROPIC_API_KEY}.`,
  );
}

/** Anything else may be the id of a model that is newer than the catalogue, and so may any word at a compatible endpoint. */
function isShortBeside(provider: string, name: string, variables: Variables): boolean {
  if (provider === "openai" && variables.OPENAI_BASE_URL) return false;
  const lacksClaude = provider === "anthropic" && !variables.ANTHROPIC_BASE_URL && !/^claude/i.test(name);
  return /^[a-z]+$|\s/i.test(name) || lacksClaude;
}

const catalogueOf = async (provider: string) => (await loadProvider(provider))?.getModels() ?? [];

async function modelOf(wanted: Wanted, endpoints: Config["providers"]): Promise<ChosenModel> {
  const { provider, id } = wanted;
  const endpoint = Object.hasOwn(endpoints, provider) ? endpoints[provider] : undefined;
  if (endpoint) return endpointModel(wanted, endpoint);
  if (provider === "google-vertex" && id.startsWith("claude")) return vertexClaude(wanted);
  if (provider === "azure" && id.startsWith("claude"))
    throw new ModelError(`Claude on Azure has an address of its own. Add it under "providers", with "api: anthropic".`);
  const builtIn = await loadProvider(provider);
  if (builtIn) return builtInModel(wanted, builtIn);

  const guess = nearest(provider, [...Object.keys(endpoints), ...PROVIDER_NAMES]);
  const remedy = guess ? `Did you mean "${guess}"?` : `Add it under "providers" in ${CONFIG_PATH}.`;
  throw new ModelError(`Model "${provider}/${id}" names an unknown provider, "${provider}". ${remedy}`);
}

async function builtInModel(wanted: Wanted, provider: Provider): Promise<ChosenModel> {
  const { id, facts = {}, variables } = wanted;
  const name = `${provider.id}/${id}`;
  const url = urlVariable(provider.id);
  const baseUrl = baseUrlIn(url, variables);
  const catalogue = provider.getModels();
  const ids = catalogue.map((model) => model.id);
  const meant = !baseUrl && !wanted.facts && !ids.includes(id) && misspelt(id, ids);
  if (meant)
    throw new ModelError(
      `${provider.name} has no model "${id}". Did you mean "${provider.id}/${meant}"? If not, list it under "models".`,
    );
  const settings = { key: await keySource(provider, name, variables), url };

  if (provider.id === "openai" && baseUrl && !/(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname)) {
    const over = (api: Endpoint["api"]) => servedModel(wanted, { baseUrl, api }, provider.auth, settings);
    // Every compatible endpoint has chat completions, but GPT models take tools with reasoning only over Responses.
    const chat = await over("chat-completions");
    return isGpt(id) ? { ...(await over("responses")), overChatCompletions: chat } : chat;
  }

  // The ARN of a system-defined inference profile ends in the model's id.
  const like = splitName(facts.like ?? "").id || id.replace(/^arn:.*\//, "");
  const { spec, priced } = withFacts(describe(like, catalogue, standInFor(provider, like)), facts);
  return {
    name,
    priced,
    settings,
    spec: { ...spec, id, baseUrl: baseUrl ? baseUrlFor(spec.api, baseUrl) : spec.baseUrl },
    stream: streamOf(provider, variables),
  };
}

/** A model of an unknown family is called as the provider's most similar one is, within modest limits. */
function standInFor(provider: Provider, id: string): Model<Api> {
  const catalogue = provider.getModels();
  const usual = Object.values(DEFAULT_MODELS).find((name) => splitName(name).provider === provider.id) ?? "";
  const sibling = catalogue.find((model) => model.id === splitName(usual).id);
  const { api, baseUrl } = sibling ?? catalogue[0] ?? { api: "openai-completions", baseUrl: "" };
  // A gateway's ids start with the maker's name, and its usual model says nothing about another maker's.
  return sibling && !sibling.id.includes("/") ? sibling : genericSpec(provider.id, id, api, baseUrl);
}

function endpointModel(wanted: Wanted, endpoint: Endpoint): Promise<ChosenModel> {
  const { provider, id, variables } = wanted;
  const { keyEnv } = endpoint;
  const apiKey = keyEnv && variables[keyEnv];
  if (keyEnv && !apiKey) throw missingVariable(`${provider}/${id}`, keyEnv);
  const settings = { key: keyEnv ?? `providers.${provider}.keyEnv`, url: `providers.${provider}.baseUrl` };
  return servedModel(wanted, endpoint, fixedAuth(settings.key, apiKey), settings);
}

/** The clients insist on a key, so an endpoint that has none gets a placeholder and no header. */
function fixedAuth(source: string, apiKey?: string): Provider["auth"] {
  const auth = apiKey ? { apiKey } : { apiKey: "none", headers: { Authorization: null, "x-api-key": null } };
  return { apiKey: { name: source, resolve: () => Promise.resolve({ auth, source }) } };
}

async function vertexClaude(wanted: Wanted): Promise<ChosenModel> {
  const { provider, id, variables } = wanted;
  const required = (name: string) => {
    if (variables[name]) return variables[name];
    throw missingVariable(`${provider}/${id}`, name);
  };
  const settings = { key: "GOOGLE_APPLICATION_CREDENTIALS", url: urlVariable(provider) };
  const [file, project, location] = [
    required(settings.key),
    required("GOOGLE_CLOUD_PROJECT"),
    required("GOOGLE_CLOUD_LOCATION"),
  ];
  const { vertexClaudeApi, vertexHost } = await import("./vertex-claude.ts");
  const endpoint = { api: "anthropic" as const, baseUrl: baseUrlIn(settings.url, variables) ?? vertexHost(location) };
  return servedModel(wanted, endpoint, fixedAuth(settings.key), settings, vertexClaudeApi(file, project, location));
}

/** A model at an address that Pi has no provider for. Claude and GPT models are known by their makers' ids. */
async function servedModel(
  { provider, id, facts = {}, variables }: Wanted,
  endpoint: Endpoint,
  auth: Provider["auth"],
  settings: ChosenModel["settings"],
  streams?: ProviderStreams,
): Promise<ChosenModel> {
  const name = `${provider}/${id}`;
  const { api, load } = ENDPOINT_APIS[endpoint.api ?? "chat-completions"];
  const like = (facts.like ?? id).replace(/.*\//, "").replace("@", "-");
  const catalogue = await catalogueOf(like.startsWith("claude") ? "anthropic" : isGpt(like) ? "openai" : "");
  const found = describe(like, catalogue, genericSpec(provider, id, api, endpoint.baseUrl));
  const hosted = { ...hostedAt(found.spec, { provider, api, baseUrl: endpoint.baseUrl }), id };
  const { spec, priced } = withFacts({ ...found, spec: hosted }, { ...endpoint, ...facts });
  const served = createProvider({ id: provider, auth, models: [spec], api: streams ?? (await load()) });
  await keySource(served, name, variables);
  return { name, priced, settings, spec, stream: streamOf(served, variables) };
}

const urlVariable = (provider: string) => `${provider.toUpperCase().replaceAll("-", "_")}_BASE_URL`;

function baseUrlIn(variable: string, variables: Variables): string | undefined {
  const url = variables[variable];
  if (url === undefined || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  // Its value is left out because a key pasted into the wrong secret is a common cause.
  throw new ModelError(`${variable} is not a web address. Set it to one that starts with https://, or leave it unset.`);
}
