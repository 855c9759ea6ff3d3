import { builtinProviders } from "@earendil-works/pi-ai/providers/all";
import { afterEach, describe, expect, it, vi } from "vitest";
import { ModelError } from "../../src/agent/model-error.ts";
import { chooseModel, DEFAULT_MODELS } from "../../src/agent/models.ts";
import { loadProvider, PROVIDER_NAMES } from "../../src/agent/providers.ts";
import { submit } from "../rig/model.ts";
import { developer } from "./developer.ts";

afterEach(() => void vi.unstubAllEnvs());

describe("choosing a model", () => {
  it.each(Object.entries(DEFAULT_MODELS))("needs only %s", async (variable, name) => {
    const model = await chooseModel(undefined, {}, { ANTHROPIC_API_KEY: "", [variable]: "dummy-key" });

    expect(model).toMatchObject({ name, priced: true, settings: { key: variable } });
    expect(JSON.stringify(model)).not.toContain("dummy-key");
  });

  it("knows every provider of Pi's that chats and takes a key", async () => {
    const usable = builtinProviders().filter((provider) => provider.auth.apiKey && provider.getModels().length > 0);
    const loaded = await Promise.all(PROVIDER_NAMES.map(loadProvider));

    expect(loaded.map((provider) => provider?.id)).toEqual(usable.map((provider) => provider.id));
    expect(PROVIDER_NAMES).toEqual(usable.map((provider) => provider.id));
  });

  it.each([
    [undefined, { GITHUB_TOKEN: "dummy", HF_TOKEN: "dummy", OPENAI_API_KEY: " " }, "No model key is set"],
    ["claude-sonnet-4-6", {}, "provider/id"],
    ["antropic/claude-sonnet-4-6", {}, 'Did you mean "anthropic"?'],
    ["constructor/x", {}, 'Add it under "providers"'],
    ["anthropic/claude-sonet-4-6", {}, 'Did you mean "anthropic/claude-sonnet-4-6"?'],
    ["openai/llama3", { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: "" }, 'no model "llama3"'],
    ["anthropic/claude-sonnet-4-6", { ANTHROPIC_API_KEY: "", OPENAI_API_KEY: "dummy" }, "needs ANTHROPIC_API_KEY"],
    ["amazon-bedrock/us.anthropic.claude-sonnet-4-6", { AWS_PROFILE: "me" }, "needs AWS_BEARER_TOKEN_BEDROCK"],
    ["acme/coder", {}, "needs ACME_KEY"],
    ["acne/coder", {}, 'Did you mean "acme"?'],
    [undefined, { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: "localhost:8080" }, "OPENAI_BASE_URL is not a web address"],
  ])("explains what is wrong with %s and %o", async (name, env, message) => {
    const providers = { acme: { baseUrl: "https://llm.example.com/v1", keyEnv: "ACME_KEY" } };
    const error = await chooseModel(name, providers, env).catch((error) => error);

    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).toContain(message);
  });

  it("takes no key from outside the given environment", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "dummy");

    await expect(chooseModel("anthropic/claude-sonnet-4-6", {}, {})).rejects.toThrow("needs ANTHROPIC_API_KEY");
  });

  it.each([
    ["", "openai-responses"],
    ["https://api.openai.com/v1", "openai-responses"],
    ["https://gateway.example.com/v1", "openai-completions"],
  ])("speaks to OpenAI at %j over %s, at the catalogue's price", async (OPENAI_BASE_URL, api) => {
    const model = await chooseModel("openai/gpt-5.4", {}, { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL });

    expect(model).toMatchObject({ priced: true, spec: { api } });
  });
});

describe("a compatible endpoint", () => {
  const steps = [submit({}, { usage: { input: 1_000_000, output: 500_000 } })];

  it("serves a model that the catalogue lacks, with no price", async () => {
    const dev = await developer(steps);
    const model = await chooseModel("openai/meta/llama-4:8b", {}, dev.model.env("openai"));
    await dev.run({ model });

    expect(model.priced).toBe(false);
    expect(dev.requests).toMatchObject([{ api: "openai", model: "meta/llama-4:8b" }]);
    expect(dev.eventsOf("usage")).toMatchObject([{ usage: { input: 1_000_000, usd: 0 } }]);
  });

  it("takes its key and price from the config", async () => {
    const dev = await developer(steps);
    const acme = { baseUrl: `${dev.model.url}/v1`, keyEnv: "ACME_KEY", price: { input: 1, output: 4 } };
    await dev.run({ model: await chooseModel("acme/coder", { acme }, { ACME_KEY: `${dev.model.key}\n` }) });

    expect(dev.eventsOf("usage")[0].usage.usd).toBeCloseTo(3);
    expect(Object.keys(dev.requests[0].body)).not.toContain("reasoning_effort");
  });

  it("is sent no other provider's key when it has none", async () => {
    const dev = await developer(steps);
    const model = await chooseModel("local/coder", { local: { baseUrl: dev.model.url } }, dev.model.env("openai"));

    expect((await dev.run({ model })).reason).toContain("providers.local.keyEnv");
    expect(dev.requests[0].headers.authorization).toBeUndefined();
    expect(dev.model.violations.splice(0)).toEqual(["the API key is wrong"]);
  });

  it("gets no attribution headers, at the address in its provider's variable", async () => {
    const dev = await developer(steps);
    const env = { OPENROUTER_API_KEY: dev.model.key, OPENROUTER_BASE_URL: `${dev.model.url}/api/v1` };
    await dev.run({ model: await chooseModel(undefined, {}, env) });

    expect(dev.requests[0].headers["user-agent"]).toBe("castle");
    expect(Object.keys(dev.requests[0].headers).join()).not.toMatch(/referer|openrouter/);
  });
});
