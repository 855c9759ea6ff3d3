import type { StreamFn } from "@earendil-works/pi-agent-core";
import type { Api, AuthContext, Model, Provider } from "@earendil-works/pi-ai";
import { createModels, createProvider } from "@earendil-works/pi-ai/models";
import { nearest } from "../config/nearest.ts";
import { CONFIG_PATH, type Config } from "../config/schema.ts";
import { ModelError } from "./model-error.ts";
import { loadProvider, PROVIDER_NAMES } from "./providers.ts";

export interface ChosenModel {
  /** `provider/id`. */
  name: string;
  /** Without a price its calls count as free, and only the token cap binds. */
  priced: boolean;
  /** Where its key comes from and where its address is set, for messages that say what to fix. */
  settings: { key: string; url: string };
  spec: Model<Api>;
  /** Holds the key, so that printing a chosen model cannot show it. */
  stream: StreamFn;
}

type Variables = Record<string, string>;
type Endpoint = Config["providers"][string];

/** In order of preference. Keys that a job may hold for other ends (GitHub, AWS, Hugging Face) choose nothing. */
export const DEFAULT_MODELS = {
  ANTHROPIC_API_KEY: "anthropic/claude-sonnet-4-6",
  ANTHROPIC_AUTH_TOKEN: "anthropic/claude-sonnet-4-6",
  OPENAI_API_KEY: "openai/gpt-5.4",
  GEMINI_API_KEY: "google/gemini-pro-latest",
  OPENROUTER_API_KEY: "openrouter/anthropic/claude-sonnet-4.6",
  AI_GATEWAY_API_KEY: "vercel-ai-gateway/anthropic/claude-sonnet-4.6",
  XAI_API_KEY: "xai/grok-4.7",
  MISTRAL_API_KEY: "mistral/mistral-large-latest",
  DEEPSEEK_API_KEY: "deepseek/deepseek-v4-pro",
  MOONSHOT_API_KEY: "moonshotai/kimi-k2.7-code",
  ZAI_API_KEY: "zai/glm-5.4",
  GROQ_API_KEY: "groq/openai/gpt-oss-120b",
  CEREBRAS_API_KEY: "cerebras/gpt-oss-120b",
};

/** Resolves a model's name, key and address without a network call. Throws `ModelError`. */
export async function chooseModel(
  name: string | undefined,
  providers: Config["providers"],
  env: NodeJS.ProcessEnv,
): Promise<ChosenModel> {
  const variables = setVariables(env);
  const full = name ?? defaultName(variables);
  const [, provider, id] = /^([^/]+)\/(.+)$/.exec(full) ?? [];
  if (!provider || !id) {
    throw new ModelError(
      `Model "${full}" must be written as provider/id, such as ${DEFAULT_MODELS.ANTHROPIC_API_KEY}.`,
    );
  }

  const endpoint = Object.hasOwn(providers, provider) ? providers[provider] : undefined;
  if (endpoint) return ownModel(provider, id, endpoint, variables);
  const builtIn = await loadProvider(provider);
  if (builtIn) return catalogueModel(builtIn, id, variables);

  const guess = nearest(provider, [...Object.keys(providers), ...PROVIDER_NAMES]);
  const remedy = guess ? `Did you mean "${guess}"?` : `Add it under "providers" in ${CONFIG_PATH}.`;
  throw new ModelError(`Model "${full}" names an unknown provider, "${provider}". ${remedy}`);
}

/** A workflow passes a secret that is not set as an empty string, and a pasted one often ends in a newline. */
function setVariables(env: NodeJS.ProcessEnv): Variables {
  const entries = Object.entries(env).map(([name, value = ""]) => [name, value.trim()] as const);
  // A profile stands for files in the home folder.
  return Object.fromEntries(entries.filter(([name, value]) => value !== "" && name !== "AWS_PROFILE"));
}

function defaultName(variables: Variables): string {
  const found = Object.entries(DEFAULT_MODELS).find(([variable]) => variables[variable]);
  if (found) return found[1];
  throw new ModelError(
    `No model key is set. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or set "model" in ${CONFIG_PATH} and its provider's key.`,
  );
}

async function catalogueModel(provider: Provider, id: string, variables: Variables): Promise<ChosenModel> {
  const url = `${provider.id.toUpperCase().replaceAll("-", "_")}_BASE_URL`;
  const baseUrl = baseUrlIn(url, variables);
  const known = provider.getModels().find((model) => model.id === id);

  // OpenAI's own service is spoken to over Responses, but chat completions is what every compatible endpoint has.
  const compatible = provider.id === "openai" && baseUrl && !(known && isOpenAi(baseUrl));
  const spec = compatible ? compatibleSpec(provider.id, id, { baseUrl }, known) : known && movedTo(baseUrl, known);
  if (!spec) throw unknownModel(provider, id);

  const key = await keyVariable(provider, id, variables);
  const priced = spec.cost.input > 0 || spec.cost.output > 0;
  const served = compatible ? await compatibleProvider(spec, provider.auth) : provider;
  return { name: `${provider.id}/${id}`, priced, settings: { key, url }, spec, stream: streamOf(served, variables) };
}

async function ownModel(name: string, id: string, endpoint: Endpoint, variables: Variables): Promise<ChosenModel> {
  const { keyEnv } = endpoint;
  const apiKey = keyEnv && variables[keyEnv];
  if (keyEnv && !apiKey) throw missingVariable(`${name}/${id}`, keyEnv);

  // The OpenAI client insists on a key, so an endpoint that has none gets a stand-in and no header.
  const auth = apiKey ? { apiKey } : { apiKey: "none", headers: { Authorization: null } };
  const spec = compatibleSpec(name, id, endpoint);
  const provider = await compatibleProvider(spec, { apiKey: { name, resolve: () => Promise.resolve({ auth }) } });
  return {
    name: `${name}/${id}`,
    priced: endpoint.price !== undefined,
    settings: { key: keyEnv ?? `providers.${name}.keyEnv`, url: `providers.${name}.baseUrl` },
    spec,
    stream: streamOf(provider, variables),
  };
}

function baseUrlIn(variable: string, variables: Variables): string | undefined {
  const url = variables[variable];
  if (url === undefined || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url;
  // Its value is left out because a key pasted into the wrong secret is a common cause.
  throw new ModelError(`${variable} is not a web address. Set it to one that starts with https://, or leave it unset.`);
}

const isOpenAi = (url: string) => /(^|\.)api\.openai\.com$/.test(new URL(url).hostname);

function movedTo(baseUrl: string | undefined, spec: Model<Api>): Model<Api> {
  if (!baseUrl) return spec;
  // Anthropic's client adds the version to the path itself.
  return { ...spec, baseUrl: spec.api === "anthropic-messages" ? baseUrl.replace(/\/v1\/?$/, "") : baseUrl };
}

function compatibleSpec(provider: string, id: string, endpoint: Endpoint, known?: Model<Api>): Model<Api> {
  const { input, output } = endpoint.price ?? { input: 0, output: 0 };
  return {
    id,
    name: id,
    provider,
    reasoning: true,
    input: ["text"],
    // No discount is known for cached input.
    cost: { input, output, cacheRead: input, cacheWrite: input },
    contextWindow: endpoint.contextWindow ?? 128_000,
    maxTokens: 16_384,
    ...known,
    api: "openai-completions",
    baseUrl: endpoint.baseUrl,
    compat: { supportsStore: false, supportsDeveloperRole: false },
  };
}

async function compatibleProvider(spec: Model<Api>, auth: Provider["auth"]): Promise<Provider> {
  const { openAICompletionsApi } = await import("@earendil-works/pi-ai/api/openai-completions.lazy");
  return createProvider({ id: spec.provider, auth, models: [spec], api: openAICompletionsApi() });
}

/** Pi keeps no list of a provider's variables, so the missing one is found by watching which it asks for. */
async function keyVariable(provider: Provider, id: string, variables: Variables): Promise<string> {
  const asked: string[] = [];
  const models = modelsOf(provider, variables, (name) => asked.push(name));
  const found = await models.getAuth(provider.id);
  if (found) return found.source ?? `the key of ${provider.name}`;

  const unset = asked.filter((name) => !variables[name]);
  throw missingVariable(`${provider.id}/${id}`, unset.find((name) => name.endsWith("API_KEY")) ?? unset[0] ?? "a key");
}

function modelsOf(provider: Provider, variables: Variables, onAsk?: (name: string) => void) {
  const authContext: AuthContext = {
    env(name) {
      onAsk?.(name);
      return Promise.resolve(variables[name]);
    },
    // A credentials file counts only when a variable names it.
    fileExists: (path) => Promise.resolve(Object.values(variables).includes(path)),
  };
  const models = createModels({ authContext });
  models.setProvider(provider);
  return models;
}

function streamOf(provider: Provider, variables: Variables): StreamFn {
  const models = modelsOf(provider, variables);
  const identity = { attribution: null, userAgent: { custom: "castle" } };
  return (spec, context, options) => models.streamSimple(spec, context, { ...options, env: variables, identity });
}

const missingVariable = (model: string, variable: string) =>
  new ModelError(
    `Model ${model} needs ${variable}, which is empty or not set. In a workflow, add it as a secret and pass it under "env".`,
  );

function unknownModel(provider: Provider, id: string): ModelError {
  const ids = provider.getModels().map((model) => model.id);
  const guess = nearest(id, ids);
  const remedy = guess
    ? `Did you mean "${provider.id}/${guess}"?`
    : `It has: ${ids.slice(-8).join(", ")}, among others.`;
  return new ModelError(`${provider.name} has no model "${id}" that Castle knows. ${remedy}`);
}
