import { createHmac, randomBytes } from "node:crypto";
import { restDescription } from "../contract/description.ts";
import type { Schema } from "../contract/filler.ts";
import { API_PATH, API_VERSION, lacksRoute } from "../enterprise.ts";
import { parseJson, type Exchange, type Incoming } from "../exchange.ts";
import { notFound, refuse, toJson, type Reply } from "../reply.ts";
import type { GitHub } from "../server.ts";
import { isLive } from "../tokens.ts";
import { actionRoutes } from "./actions.ts";
import { appRoutes } from "./apps.ts";
import type { Call, Routes } from "./call.ts";
import { changeRoutes } from "./changes.ts";
import { gitRoutes } from "./git.ts";
import { issueRoutes } from "./issues.ts";
import { labelRoutes } from "./labels.ts";
import { manifestRoutes } from "./manifests.ts";
import { pullRoutes } from "./pulls.ts";
import { repositoryRoutes } from "./repositories.ts";
import { settingRoutes } from "./settings.ts";

/** After adding a route, run `.github/scripts/prune-openapi.ts` to bring in its description. */
export const routes: Routes = {
  ...actionRoutes,
  ...appRoutes,
  ...changeRoutes,
  ...gitRoutes,
  ...issueRoutes,
  ...labelRoutes,
  ...manifestRoutes,
  ...pullRoutes,
  ...repositoryRoutes,
  ...settingRoutes,
};

const ETAG_KEY = randomBytes(16);

const patterns = Object.keys(routes).map((route) => {
  const source = route.replace(
    /\{(\w+)\}/g,
    (_, name) => `(?<${name}>${["path", "ref", "branch"].includes(name) ? ".*" : "[^/]+"})`,
  );
  return { route, pattern: new RegExp(`^${source}$`) };
});

export function restExchange(github: GitHub, incoming: Incoming): Exchange {
  const { method, url, headers, token } = incoming;
  const base = github.enterprise ? API_PATH : "";
  const line = `${method} ${url.pathname.startsWith(base) ? url.pathname.slice(base.length) : `(outside ${base}) ${url.pathname}`}`;
  const { route = line, pattern } = patterns.find((each) => each.pattern.test(line)) ?? {};
  const body = parseJson(incoming.body);
  const breach = (problem: string) => void github.violations.push(`${route}: ${problem}`);

  async function perform() {
    if (!pattern) return breach("the fake GitHub has no such route") ?? notFound();
    if (github.enterprise && lacksRoute(route)) notFound();
    if (github.enterprise && (headers["x-github-api-version"] ?? API_VERSION) !== API_VERSION)
      refuse(400, "Unsupported 'X-GitHub-Api-Version' header.");
    if (github.enterprise && body?.return_run_details) breach("Enterprise Server knows no return_run_details");
    if (!isLive(token) || !github.rough.knows(token, "api")) refuse(401, "Bad credentials");
    const operation = restDescription.document.paths[route.split(" ")[1]!]?.[method.toLowerCase()];
    if (!operation) throw new Error("The route has no description. Run: npx tsx .github/scripts/prune-openapi.ts");
    const inPath = Object.entries(pattern.exec(line)?.groups ?? {}).map(([name, text]) => [
      name,
      decodeURIComponent(text),
    ]);
    const params = Object.fromEntries([...url.searchParams, ...inPath]);
    const call: Call = { github, token, url, headers, params, body: body ?? {} };
    checkRequest(operation, call, breach);
    const reply = complete(operation, await routes[route]!(call), breach);
    if (token.scopes) reply.headers = { ...reply.headers, "x-oauth-scopes": token.scopes.join(", ") };
    return method === "GET" && reply.status === 200 ? conditional(reply, headers) : reply;
  }

  return { route, write: method !== "GET", body, perform };
}

function checkRequest(operation: Schema, { url, body }: Call, breach: (problem: string) => void) {
  const schema = operation.requestBody?.content["application/json"].schema;
  const parameters = (operation.parameters ?? []).map((each: Schema) => restDescription.resolve(each).name);
  const shapes: Schema[] = [schema ?? [], schema?.oneOf ?? []].flat().map((each) => restDescription.resolve(each));
  // GitHub ignores names that it does not know, so a misspelt one would otherwise go unseen.
  const unknown = [
    ...[...url.searchParams.keys()].filter((name) => !parameters.includes(name.replace("[]", ""))),
    ...Object.keys(body).filter((name) => !shapes.some((shape) => shape.properties?.[name])),
  ];
  if (unknown.length) breach(`GitHub knows no parameter named ${unknown.join(" or ")}`);
  const problem = schema && restDescription.check(schema, body);
  if (!problem) return;
  breach(problem);
  refuse(422, `Invalid request.\n\n${problem}`);
}

function complete(operation: Schema, reply: Reply, breach: (problem: string) => void): Reply {
  const response = operation.responses[reply.status];
  if (!response) breach(`the fake's status ${reply.status} is not in GitHub's description`);
  const schema = response && restDescription.resolve(response).content?.["application/json"]?.schema;
  if (!schema || Buffer.isBuffer(reply.body)) return reply;
  const body = restDescription.fill(schema, reply.body);
  const problem = restDescription.check(schema, JSON.parse(toJson(body)));
  if (problem) breach(`the fake's answer breaks GitHub's description: ${problem}`);
  return { ...reply, body };
}

/** An ETag is opaque: GitHub does not say how it makes one. A new token voids it. */
function conditional(reply: Reply, asked: Call["headers"]): Reply {
  const hash = createHmac("sha256", ETAG_KEY).update(`${asked.authorization} ${toJson(reply.body)}`);
  const etag = `W/"${hash.digest("hex")}"`;
  const headers = { ...reply.headers, etag };
  const [known, since] = [asked["if-none-match"], asked["if-modified-since"]];
  const isUnchanged = known
    ? etag.endsWith(known)
    : Date.parse(reply.headers?.["last-modified"] ?? "") <= Date.parse(since ?? "");
  return isUnchanged ? { status: 304, headers } : { ...reply, headers };
}
