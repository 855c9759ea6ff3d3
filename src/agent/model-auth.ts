import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AuthContext, Provider, ProviderStreams } from "@earendil-works/pi-ai";
import { lazyStream } from "@earendil-works/pi-ai/api/lazy";
import { createModels } from "@earendil-works/pi-ai/models";
import { getGlobalDispatcher } from "undici";
import { ModelError } from "./model-error.ts";

export type StreamFn = ProviderStreams["streamSimple"];

export type Variables = Record<string, string>;

/** A profile stands for files in the home folder, and the OAuth token belongs to a personal subscription. */
const IGNORED = ["AWS_PROFILE", "ANTHROPIC_OAUTH_TOKEN"];

const FEDERATION_AUDIENCE = "https://api.anthropic.com";
const IDENTITY_FILE = `castle-identity-${randomUUID()}`;

/** A workflow passes a secret that is not set as an empty string, and a pasted one often ends in a newline. */
export function variablesOf(env: NodeJS.ProcessEnv): Variables {
  const entries = Object.entries(env).map(([name, value = ""]) => [name, value.trim()] as const);
  const variables = Object.fromEntries(entries.filter(([name, value]) => value !== "" && !IGNORED.includes(name)));
  if (variables.ANTHROPIC_FEDERATION_RULE_ID && variables.ACTIONS_ID_TOKEN_REQUEST_URL)
    variables.ANTHROPIC_IDENTITY_TOKEN_FILE ??= join(variables.RUNNER_TEMP ?? tmpdir(), IDENTITY_FILE);
  return variables;
}

export const missingVariable = (model: string, variable: string) =>
  new ModelError(
    `Model ${model} needs ${variable}, which is empty or not set. In a workflow, add it as a secret and pass it under "env".`,
  );

/** For a cloud that has several ways to log in: a variable that shows which one was begun, and the others that it needs. */
const KEYLESS: Record<string, string[]> = {
  anthropic: ["ANTHROPIC_FEDERATION_RULE_ID", "ANTHROPIC_ORGANIZATION_ID", "ANTHROPIC_IDENTITY_TOKEN_FILE"],
  "google-vertex": ["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"],
};

/** Where the provider's key comes from. Throws `ModelError` if it has none that Castle may use. */
export async function keySource(provider: Provider, model: string, variables: Variables): Promise<string> {
  // Pi keeps no list of a provider's variables, so the missing one is found by watching which it asks for.
  const asked: string[] = [];
  const found = await modelsOf(provider, variables, (name) => asked.push(name)).getAuth(provider.id);
  const source = found?.source ?? `the key of ${provider.name}`;
  // Given such a token, Pi would present itself to Anthropic as Claude Code.
  if (found?.auth.apiKey?.includes("sk-ant-oat"))
    throw new ModelError(`${source} holds a Claude subscription token. Use an API key from the Claude Console.`);
  if (found) return source;

  const [begun = "", ...needed] = KEYLESS[provider.id] ?? [];
  const unset = (variables[begun] ? needed : asked).filter((name) => !variables[name]);
  throw missingVariable(model, unset.find((name) => name.endsWith("API_KEY")) ?? unset[0] ?? "a key");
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

/** Calls the provider with its own key, and with no other. */
export function streamOf(provider: Provider, variables: Variables): StreamFn {
  const models = modelsOf(provider, variables);
  const identity = { attribution: null, userAgent: { custom: "castle" } };
  const file = provider.id === "anthropic" ? variables.ANTHROPIC_IDENTITY_TOKEN_FILE : undefined;
  const hasKey = variables.ANTHROPIC_API_KEY ?? variables.ANTHROPIC_AUTH_TOKEN;
  return (spec, context, options) =>
    lazyStream(spec, async () => {
      if (file?.endsWith(IDENTITY_FILE) && !hasKey) await renewIdentityToken(file);
      // Bedrock's client brings its own transport.
      const fetch = spec.api === "bedrock-converse-stream" ? undefined : patientFetch;
      return models.streamSimple(spec, context, { ...options, env: variables, identity, fetch });
    });
}

/** Node's `fetch` gives up after five silent minutes, and a model may think for longer. Each call has its own timer. */
const patientFetch: typeof fetch = (input, init) => {
  const dispatcher = getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
  return fetch(input, { ...init, dispatcher } as RequestInit);
};

const written = new Set<string>();

/**
 * Anthropic's client reads this file whenever its access token runs out. GitHub's identity token lasts only minutes
 * and is accepted only once, so each call gets a fresh one.
 */
async function renewIdentityToken(file: string): Promise<void> {
  const token = await (await import("@actions/core")).getIDToken(FEDERATION_AUDIENCE);
  if (!written.has(file)) process.once("exit", () => rmSync(file, { force: true }));
  written.add(file);
  // Subagents call at the same time, and must never read half a token.
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, token, { mode: 0o600 });
  await rename(draft, file);
}
