import type { ChosenModel } from "../../agent/models.ts";
import { causesOf } from "../../github/credentials.ts";
import type { Job } from "../../job/job.ts";
import { attempt, fault, ok, untried, warning, type Finding } from "./finding.ts";

const CHECK = "Model";
const ANSWER_MS = 15_000;

type Listing = (key: string, variable: string) => { path: string; headers: Record<string, string> };

const bearer = (key: string) => ({ authorization: `Bearer ${key}` });
const openAi: Listing = (key) => ({ path: "/models", headers: bearer(key) });

/** Listing the models takes the same key as a call, and is free. */
const LISTINGS: Record<string, Listing> = {
  "anthropic-messages": (key, variable) => ({
    path: "/v1/models",
    headers: {
      "anthropic-version": "2023-06-01",
      ...(variable.endsWith("TOKEN") ? bearer(key) : { "x-api-key": key }),
    },
  }),
  "google-generative-ai": (key) => ({ path: "/models", headers: { "x-goog-api-key": key } }),
  "openai-completions": openAi,
  "openai-responses": openAi,
};

/** Every model that an issue could meet, chosen from `env` as a job would choose it. `judge` looks at each one's key. */
export function checkModels(
  job: Job,
  env: NodeJS.ProcessEnv,
  judge: (model: ChosenModel) => Promise<Finding> | Finding = (model) => tryKey(model, env),
): Promise<Finding[]> {
  return attempt(CHECK, async () => {
    const chosen = await Promise.all((await job.roles.inUse()).map((role) => job.roles.modelsOf(role, env)));
    const models = [
      ...new Map(
        chosen
          .flatMap(({ model, fallback, stronger }) => [model, fallback ?? model, stronger ?? model])
          .map((model) => [model.name, model]),
      ).values(),
    ];
    const unpriced = models.filter(({ priced }) => !priced);
    return [
      ...(await Promise.all(models.map(async (model) => judge(model)))),
      ...unpriced.map(({ name, spec: { cost } }) =>
        warning(
          CHECK,
          `${name} has no known price, so it is counted at $${cost.input} in and $${cost.output} out per million tokens. State its \`price\` under \`models\`.`,
        ),
      ),
      ...(await attempt("Web", () => (job.roles.webTools(env), []))),
    ];
  });
}

async function tryKey({ name, spec, settings }: ChosenModel, env: NodeJS.ProcessEnv): Promise<Finding> {
  const key = env[settings.key]?.trim();
  const isKeyless = !/^[A-Z\d_]+$|^providers\./i.test(settings.key) || spec.provider === "google-vertex";
  if (isKeyless) return untried(CHECK, `${name} logs in with ${settings.key}, which only a call can try.`);
  const listing = LISTINGS[spec.api]?.(key ?? "", settings.key);
  if (!listing) return untried(CHECK, `${name} has its key, ${settings.key}, but no free way to try it.`);
  const url = spec.baseUrl.replace(/\/+$/, "") + listing.path;
  // A redirect would carry a header such as x-api-key to wherever it points.
  const ask = (headers: Record<string, string>) =>
    fetch(url, { headers, redirect: "manual", signal: AbortSignal.timeout(ANSWER_MS) });
  try {
    const answer = await ask(key ? listing.headers : {});
    const said = await answer.text();
    // A key that is restricted to calls may not list models.
    const isRefused = (answer.status === 401 && !/scope/i.test(said)) || /API key not valid/i.test(said);
    if (isRefused) return fault(CHECK, `The key for ${name} was refused. Put a valid one in ${settings.key}.`);
    if (answer.ok && !key) return ok(CHECK, `${name} answers, and needs no key.`);
    const isOpenToAll = answer.ok && (await ask({})).ok;
    if (answer.ok && !isOpenToAll) return ok(CHECK, `${name} accepts the key in ${settings.key}.`);
    const why = isOpenToAll ? "lists its models to anyone" : `answers ${answer.status} when asked for its models`;
    return untried(CHECK, `The provider of ${name} ${why}, so ${settings.key} cannot be tried for free.`);
  } catch (error) {
    return fault(CHECK, `${name} cannot be reached (${causesOf(error)}). Check ${settings.url} and the network.`);
  }
}
