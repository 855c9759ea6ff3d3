import { builtinProviders } from "@earendil-works/pi-ai/providers/all";
import { afterEach, describe, expect, it, vi } from "vitest";
import { ModelError } from "../../src/agent/model-error.ts";
import { DEFAULT_MODELS } from "../../src/agent/model-names.ts";
import { resolveModel } from "../../src/agent/models.ts";
import { describeModel, modelsFor } from "../../src/agent/role-models.ts";
import { Roster } from "../../src/agent/roster.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { loadProvider, PROVIDER_NAMES } from "../../src/agent/providers.ts";
import { submit } from "../rig/model.ts";
import { developer } from "./developer.ts";

afterEach(() => void vi.unstubAllEnvs());

describe("choosing a model", () => {
  it.each(Object.entries(DEFAULT_MODELS).filter(([name]) => !name.endsWith("_ID")))(
    "needs only %s",
    async (variable, name) => {
      const model = await resolveModel(undefined, {}, { ANTHROPIC_API_KEY: "", [variable]: "dummy-key" });

      expect(model).toMatchObject({ name, priced: true, settings: { key: variable } });
      expect(JSON.stringify(model)).not.toContain("dummy-key");
    },
  );

  it("knows every provider of Pi's that chats and takes a key", async () => {
    const usable = builtinProviders().filter((provider) => provider.auth.apiKey && provider.getModels().length > 0);
    const loaded = await Promise.all(PROVIDER_NAMES.map(loadProvider));

    expect(loaded.map((provider) => provider?.id)).toEqual(usable.map((provider) => provider.id));
    expect(PROVIDER_NAMES).toEqual(usable.map((provider) => provider.id));
  });

  it.each([
    [undefined, { GITHUB_TOKEN: "dummy", HF_TOKEN: "dummy", OPENAI_API_KEY: " " }, "No model key is set"],
    ["llama", {}, "provider/id"],
    ["sonet", {}, 'Did you mean "sonnet"?'],
    ["grok", {}, "needs XAI_API_KEY"],
    ["4", {}, "No model goes by the name"],
    ["opus", {}, "needs ANTHROPIC_API_KEY"],
    ["anthropic/claude-sonnet-4.6", {}, 'Did you mean "anthropic/claude-sonnet-4-6"?'],
    [undefined, { ANTHROPIC_API_KEY: "sk-ant-oat01-dummy" }, "ANTHROPIC_API_KEY holds a Claude subscription token"],
    ["acme/coder", { ACME_KEY: "sk-ant-oat01-dummy" }, "ACME_KEY holds a Claude subscription token"],
    ["opus", { ANTHROPIC_OAUTH_TOKEN: "sk-ant-oat01-dummy" }, "needs ANTHROPIC_API_KEY"],
    [undefined, { ANTHROPIC_FEDERATION_RULE_ID: "fdrl_dummy" }, "needs ANTHROPIC_ORGANIZATION_ID"],
    ["google/../../files", { GEMINI_API_KEY: "dummy" }, "cannot be a model's id"],
    ["arn:aws:bedrock:s3:1:x/y", { AWS_BEARER_TOKEN_BEDROCK: "dummy" }, "cannot be a model's id"],
    ["google-vertex/claude-opus-5-6", {}, "needs GOOGLE_APPLICATION_CREDENTIALS"],
    ["antropic/claude-sonnet-4-6", {}, 'Did you mean "anthropic"?'],
    ["constructor/x", {}, 'Add it under "providers"'],
    ["anthropic/claude-sonet-4-6", {}, 'Did you mean "anthropic/claude-sonnet-4-6"?'],
    ["anthropic/claude-sonnet-4-6", { ANTHROPIC_API_KEY: "", OPENAI_API_KEY: "dummy" }, "needs ANTHROPIC_API_KEY"],
    ["amazon-bedrock/us.anthropic.claude-sonnet-4-6", { AWS_PROFILE: "me" }, "needs AWS_BEARER_TOKEN_BEDROCK"],
    ["acme/coder", {}, "needs ACME_KEY"],
    ["acne/coder", {}, 'Did you mean "acme"?'],
    [undefined, { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: "localhost:8080" }, "OPENAI_BASE_URL is not a web address"],
  ])("explains what is wrong with %s and %o", async (name, env, message) => {
    const providers = { acme: { baseUrl: "https://llm.example.com/v1", keyEnv: "ACME_KEY" } };
    const error = await resolveModel(name, { providers }, env).catch((error) => error);

    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).toContain(message);
  });

  it("takes no key from outside the given environment", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "dummy");

    await expect(resolveModel("anthropic/claude-sonnet-4-6", {}, {})).rejects.toThrow("needs ANTHROPIC_API_KEY");
  });

  it.each([
    ["", "openai-responses"],
    ["https://api.openai.com/v1", "openai-responses"],
    ["https://gateway.example.com/v1", "openai-responses"],
  ])("speaks to OpenAI at %j over %s, at the catalogue's price", async (OPENAI_BASE_URL, api) => {
    const model = await resolveModel("openai/gpt-5.4", {}, { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL });

    expect(model).toMatchObject({ priced: true, spec: { api } });
  });
});

const KEYS = { ANTHROPIC_API_KEY: "dummy", OPENAI_API_KEY: "dummy" };
const AWS = { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy" };

describe("a short name", () => {
  it.each([
    ["opus", undefined, "anthropic/claude-opus-5-6"],
    [" Sonnet 4.6", undefined, "anthropic/claude-sonnet-4-6"],
    ["claude-haiku-4-5", undefined, "anthropic/claude-haiku-4-5"],
    ["anthropic/haiku", undefined, "anthropic/claude-haiku-5-5"],
    ["Anthropic/opus-4.6", undefined, "anthropic/claude-opus-4-6"],
    ["claude-4-opus-latest", undefined, "anthropic/claude-opus-4-8"],
    ["gpt mini", undefined, "openai/gpt-5.4-mini"],
    ["gpt", undefined, "openai/gpt-6.2-sol"],
    ["astra", undefined, "openai/gpt-6.3-astra"],
    ["amazon-bedrock/opus", undefined, "amazon-bedrock/global.anthropic.claude-opus-5-5"],
    ["opus", "amazon-bedrock/us.anthropic.claude-sonnet-5-5", "amazon-bedrock/us.anthropic.claude-opus-5-5"],
  ])("%j beside the model %s stands for %s, and the log says so", async (short, model, name) => {
    expect(describeModel(await resolveModel(short, { model }, { ...KEYS, ...AWS }))).toBe(
      `${name} (for "${short.trim()}")`,
    );
  });
});

describe("a model that the catalogue lacks", () => {
  it("is called as its newest other version is, at a high price until the config states one", async () => {
    const dev = await developer([submit({}, { usage: { input: 100_000, output: 10_000 } })]);
    const stated = parseConfig("models: { Anthropic/claude-sonnet-7: { price: { input: 1, output: 5 } } }");
    const models = await Promise.all(
      [{}, stated].map((config) => resolveModel("anthropic/claude-sonnet-7", config, dev.model.env())),
    );
    for (const model of models) await dev.run({ model, thinking: "medium" });

    expect(dev.requests[0].body).toMatchObject({ model: "claude-sonnet-7", thinking: { type: "adaptive" } });
    expect(dev.eventsOf("usage").map(({ usage }) => usage.usd)).toEqual([expect.closeTo(1.5), expect.closeTo(0.15)]);
    expect(describeModel(models[0])).toContain("an assumed $10 in and $50 out");
  });

  it.each([
    ["openai/gpt-5", 50],
    ["openai/gpt-7-pro", 180],
    ["openrouter/openrouter/auto", 50],
    ["amazon-bedrock/arn:aws:bedrock:eu-west-1:1:application-inference-profile/abc", 50],
    ["arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-5-5", 11],
  ])("is never free: %s costs at least $%d a million output tokens", async (name, output) => {
    const { spec } = await resolveModel(name, {}, { ...KEYS, ...AWS, OPENROUTER_API_KEY: "dummy" });

    expect(spec.cost.output).toBeGreaterThanOrEqual(output);
    expect(name.endsWith(spec.id)).toBe(true);
  });
});

describe("a role's models", () => {
  const config = parseConfig("{ fallbackModel: gpt, escalate: opus }");
  const namesFor = async (role, chosen = {}, env = KEYS) =>
    Object.values(await modelsFor(role, config, env, chosen)).map((model) => model?.spec.id);

  it("include a stronger one only for a developer whose model no person has chosen", async () => {
    expect(await namesFor({ access: "write", model: "inherit" })).toEqual([
      "claude-sonnet-5-6",
      "gpt-6.2-sol",
      "claude-opus-5-6",
    ]);
    expect(await namesFor({ access: "read", model: "gpt" })).toEqual(["gpt-6.2-sol", undefined, undefined]);
    expect(await namesFor({ access: "write", model: "gpt" }, { forIssue: "haiku" })).toEqual([
      "claude-haiku-5-5",
      "gpt-6.2-sol",
      undefined,
    ]);
  });

  it.each(["huggingface/any/model", "amazon-bedrock/us.anthropic.claude-sonnet-5-5", "https://llm.example.com/v1"])(
    "cannot be moved by a comment to %s, which the repository has not set up",
    async (forIssue) => {
      const env = { ...KEYS, ...AWS, HF_TOKEN: "dummy" };

      await expect(namesFor({ access: "read" }, { forIssue }, env)).rejects.toThrow("does not use the provider");
    },
  );

  it("think, and harder for design and audit, unless the config says otherwise", () => {
    const levels = (text) =>
      ["developer", "architect", "dotnet-architect", "auditor"].map(
        (name) => new Roster([], parseConfig(text)).get(name).thinking,
      );

    expect(levels("")).toEqual(["medium", "high", "high", "high"]);
    expect(levels("{ thinking: off, roles: { auditor: { thinking: low } } }")).toEqual(["off", "off", "off", "low"]);
  });
});

describe("a compatible endpoint", () => {
  it.each([
    ["chat-completions", "openai"],
    ["responses", "responses"],
    ["anthropic", "anthropic"],
  ])("states its API (%s), cache price, output limit and images", async (api, wire) => {
    const dev = await developer([submit({}, { usage: { cacheRead: 1_000_000 } })]);
    const config = parseConfig(`providers: { acme: { baseUrl: "${dev.model.url}/v1", keyEnv: KEY, api: ${api},
      maxOutputTokens: 30000, images: true, price: { input: 3, output: 15, cacheRead: 0.3 } } }`);
    const pictures = [{ url: "https://example.com/a.png", mimeType: "image/png", data: "cGljdHVyZQ==" }];
    await dev.run({ model: await resolveModel("acme/coder", config, { KEY: dev.model.key }), pictures });

    const [{ body, api: spoken }] = dev.requests;
    expect([spoken, body.max_tokens ?? body.max_output_tokens ?? body.max_completion_tokens]).toEqual([wire, 30_000]);
    expect(JSON.stringify(body)).toContain("cGljdHVyZQ==");
    expect(dev.eventsOf("usage")[0].usage.usd).toBeCloseTo(0.3);
  });

  it("that serves Claude gets cache marks, and is counted at Claude's price", async () => {
    const dev = await developer([submit({}, { usage: { cacheRead: 1_000_000 } })]);
    await dev.run({ model: await resolveModel("openai/anthropic/claude-sonnet-5-6", {}, dev.model.env("openai")) });

    expect(JSON.stringify(dev.requests[0].body)).toContain("cache_control");
    expect(dev.eventsOf("usage")[0].usage.usd).toBeCloseTo(0.1);
  });

  const steps = [submit({}, { usage: { input: 1_000_000, output: 500_000 } })];

  it("serves a model that the catalogue lacks, at a high price", async () => {
    const dev = await developer(steps);
    const model = await resolveModel("openai/meta/llama-4:8b", {}, dev.model.env("openai"));
    await dev.run({ model });

    expect(model.priced).toBe(false);
    expect(dev.requests).toMatchObject([{ api: "openai", model: "meta/llama-4:8b" }]);
    expect(dev.eventsOf("usage")).toMatchObject([{ usage: { input: 1_000_000, usd: 35 } }]);
  });

  it("takes its key and price from the config", async () => {
    const dev = await developer(steps);
    const acme = { baseUrl: `${dev.model.url}/v1`, keyEnv: "ACME_KEY", price: { input: 1, output: 4 } };
    await dev.run({
      model: await resolveModel("acme/coder", { providers: { acme } }, { ACME_KEY: `${dev.model.key}\n` }),
    });

    expect(dev.eventsOf("usage")[0].usage.usd).toBeCloseTo(3);
    expect(Object.keys(dev.requests[0].body)).not.toContain("reasoning_effort");
  });

  it("is sent no other provider's key when it has none", async () => {
    const dev = await developer(steps);
    const model = await resolveModel(
      "local/coder",
      { providers: { local: { baseUrl: dev.model.url } } },
      dev.model.env("openai"),
    );

    expect((await dev.run({ model })).reason).toContain("providers.local.keyEnv");
    expect(dev.requests[0].headers.authorization).toBeUndefined();
    expect(dev.model.violations.splice(0)).toEqual(["the API key is wrong"]);
  });

  it("gets no attribution headers, at the address in its provider's variable", async () => {
    const dev = await developer(steps);
    const env = { OPENROUTER_API_KEY: dev.model.key, OPENROUTER_BASE_URL: `${dev.model.url}/api/v1` };
    await dev.run({ model: await resolveModel(undefined, {}, env) });

    expect(dev.requests[0].headers["user-agent"]).toBe("castle");
    expect(Object.keys(dev.requests[0].headers).join()).not.toMatch(/referer|openrouter/);
  });
});
