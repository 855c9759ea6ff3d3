import { expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../src/agent/model-names.ts";
import { resolveModel } from "../../src/agent/models.ts";
import { PROVIDER_NAMES } from "../../src/agent/providers.ts";
import { modelsNamedIn } from "../../src/agent/role-models.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { codeIn, PAGES, read } from "./pages.ts";

const NAME = new RegExp(String.raw`(?<![\w/.-])(?:${PROVIDER_NAMES.join("|")})/[\w.:/-]*\w`, "g");
const CLOUDS = [
  "AWS_BEARER_TOKEN_BEDROCK",
  "GOOGLE_APPLICATION_CREDENTIALS",
  "GOOGLE_CLOUD_PROJECT",
  "GOOGLE_CLOUD_LOCATION",
];

it("names only models that resolve, each with a real price", async () => {
  const named = PAGES.flatMap(codeIn).flatMap(({ text, lang, place }) => {
    const isConfig = lang === "yaml" && /^(model|models|roles|providers|escalate|fallbackModel):/m.test(text);
    const config = parseConfig(isConfig && !text.startsWith("---") ? text : "");
    const others = [
      ...(text.match(NAME) ?? []),
      ...(text.match(/(?<=(?:--model|\/castle model) )(?!default|provider\/)\w\S*/g) ?? []),
    ];
    return [...modelsNamedIn(config), ...others].map((name) => ({ name, config, place }));
  });
  expect(named.length).toBeGreaterThan(20);

  for (const { name, config, place } of named) {
    const keys = [
      ...Object.keys(DEFAULT_MODELS),
      ...CLOUDS,
      ...Object.values(config.providers).map(({ keyEnv }) => keyEnv),
    ];
    const model = resolveModel(name, config, Object.fromEntries(keys.map((key) => [key, "dummy"])));
    expect.soft(await model.then(({ priced }) => priced, String), `${place}: ${name}`).toBe(true);
  }
});

it("lists every default model", () => {
  for (const name of Object.values(DEFAULT_MODELS)) expect(read("docs/providers.md")).toContain(`\`${name}\``);
});
