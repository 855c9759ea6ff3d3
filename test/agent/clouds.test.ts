import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Type } from "typebox";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { resolveModel } from "../../src/agent/models.ts";
import { anthropic } from "../rig/model/anthropic.ts";
import { developer } from "./developer.ts";

afterEach(() => void vi.unstubAllEnvs());

/** A provider on loopback. `answer` gives a stream's text, a JSON body, or a status with a body and headers. */
async function serve(answer) {
  const requests: any[] = [];
  const server = createServer(async (request, response) => {
    const seen = { url: decodeURIComponent(request.url!), headers: request.headers, body: await text(request) };
    requests.push(seen);
    const given = answer(seen);
    const [status, body, headers] = Array.isArray(given) ? given : [200, given];
    const isStream = typeof body === "string";
    response.writeHead(status, { "content-type": isStream ? "text/event-stream" : "application/json", ...headers });
    response.end(isStream ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = await mkdtemp(join(tmpdir(), "castle-cloud-"));
  onTestFinished(() => (server.close().closeAllConnections(), rm(folder, { recursive: true })));
  return { url: `http://127.0.0.1:${(server.address() as any).port}`, requests, folder };
}

const claudeCalls = (name: string, args: object) =>
  anthropic
    .events(
      {
        model: "claude",
        text: "",
        calls: [{ id: name, name, json: JSON.stringify(args) }],
        truncated: false,
        usage: null,
      },
      {},
    )
    .join("");
const SUBMITS = claudeCalls("submit", { outcome: "done", summary: "Done" });

async function runOn(name, config, env, more = {}) {
  const dev = await developer([]);
  return {
    ...dev,
    ending: await dev.run({ model: await resolveModel(name, config, env), thinking: "medium", ...more }),
  };
}

describe("keyless log-in", () => {
  it("to Anthropic exchanges a fresh identity token of GitHub's each time, since each is taken only once", async () => {
    const replies = [claudeCalls("read", { path: "a.js" }), SUBMITS];
    let minted = 0;
    const cloud = await serve(({ url, body }) => {
      if (url.startsWith("/oidc")) return { value: `dummy-jwt-${++minted}` };
      if (url !== "/v1/oauth/token") return replies.shift();
      return { access_token: `for-${JSON.parse(body).assertion}`, token_type: "Bearer", expires_in: 5 };
    });
    const runner = {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${cloud.url}/oidc?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy",
    };
    for (const [name, value] of Object.entries(runner)) vi.stubEnv(name, value);
    const ids = { ANTHROPIC_FEDERATION_RULE_ID: "fdrl_dummy", ANTHROPIC_ORGANIZATION_ID: "dummy" };
    const { ending } = await runOn(
      undefined,
      {},
      { ...runner, ...ids, ANTHROPIC_BASE_URL: cloud.url, RUNNER_TEMP: cloud.folder },
    );

    expect(ending.kind, ending.reason).toBe("report");
    expect(cloud.requests[0].url).toContain("audience=https://api.anthropic.com");
    const calls = cloud.requests.filter(({ url }) => url.startsWith("/v1/messages"));
    expect(calls.map(({ headers }) => headers.authorization)).toEqual([
      "Bearer for-dummy-jwt-1",
      "Bearer for-dummy-jwt-2",
    ]);
  });

  it("to Vertex reaches Claude, with the model in the path and Google's token", async () => {
    const cloud = await serve(({ url }) =>
      url === "/sts" ? { access_token: "dummy-google", expires_in: 3600 } : SUBMITS,
    );
    const [token, credentials] = ["token", "credentials.json"].map((name) => join(cloud.folder, name));
    await writeFile(token, "dummy-jwt");
    await writeFile(
      credentials,
      JSON.stringify({
        type: "external_account",
        audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github",
        subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
        token_url: `${cloud.url}/sts`,
        credential_source: { file: token },
      }),
    );
    const env = {
      GOOGLE_APPLICATION_CREDENTIALS: credentials,
      GOOGLE_CLOUD_PROJECT: "shop",
      GOOGLE_CLOUD_LOCATION: "global",
    };
    const { ending } = await runOn("google-vertex/sonnet", {}, { ...env, GOOGLE_VERTEX_BASE_URL: cloud.url });

    expect(ending.kind, ending.reason).toBe("report");
    const { url, headers, body } = cloud.requests.at(-1);
    expect(url).toBe(
      "/v1/projects/shop/locations/global/publishers/anthropic/models/claude-sonnet-5-6:streamRawPredict",
    );
    expect([headers.authorization, headers["x-api-key"]]).toEqual(["Bearer dummy-google", undefined]);
    expect(JSON.parse(body)).toMatchObject({ anthropic_version: "vertex-2023-10-16", thinking: { type: "adaptive" } });
    expect(JSON.parse(body)).not.toHaveProperty("model");
  });

  it("to Bedrock signs with the session's keys, takes an ARN, and tries a malformed call again", async () => {
    const message =
      "Model produced invalid sequence as part of ToolUse. Please refer to the model tool use troubleshooting guide.";
    const cloud = await serve(() => [424, { message }, { "x-amzn-errortype": "ModelErrorException" }]);
    const arn = "arn:aws:bedrock:eu-west-1:123456789012:application-inference-profile/abc";
    const models = { [`amazon-bedrock/${arn}`]: { like: "global.anthropic.claude-sonnet-5-5" } };
    const session = {
      AWS_ACCESS_KEY_ID: "dummy-id",
      AWS_SECRET_ACCESS_KEY: "dummy",
      AWS_SESSION_TOKEN: "dummy-session",
    };
    const env = { ...session, AMAZON_BEDROCK_BASE_URL: cloud.url, AWS_BEDROCK_FORCE_HTTP1: "1" };
    const { ending } = await runOn(`amazon-bedrock/${arn}`, { models }, env);

    expect(ending.reason).toContain("could not read, 4 times in a row");
    const [{ url, headers, body }] = cloud.requests;
    expect([url, headers["x-amz-security-token"]]).toEqual([`/model/${arn}/converse-stream`, "dummy-session"]);
    expect(headers.authorization).toMatch(/Credential=dummy-id\/\d+\/eu-west-1\/bedrock/);
    expect(body).toMatch(/cachePoint[^]*"adaptive"/);
  });
});

it("waits as long as Gemini asks, tries its malformed calls again, and sends it only plain property names", async () => {
  const candidate = (finishReason, parts: object[] = []) =>
    `data: ${JSON.stringify({ candidates: [{ content: { role: "model", parts }, finishReason }] })}\r\n\r\n`;
  const details = [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "0.05s" }];
  const message = "You exceeded your current quota, please check your plan and billing details.";
  const replies = [
    [429, { error: { code: 429, message, status: "RESOURCE_EXHAUSTED", details } }],
    candidate("MALFORMED_FUNCTION_CALL"),
    candidate("RECITATION"),
    candidate("STOP", [{ functionCall: { name: "submit", args: { criteria: { S1_11: "met", S11_1: "unmet" } } } }]),
  ];
  const cloud = await serve(() => replies.shift() ?? [400, {}]);
  const schema = Type.Object({ criteria: Type.Object({ "S1.11": Type.String(), "S11.1": Type.String() }) });
  const { ending, eventsOf } = await runOn(
    undefined,
    {},
    { GEMINI_API_KEY: "dummy", GOOGLE_BASE_URL: cloud.url },
    { schema },
  );

  expect(ending.report, ending.reason).toEqual({ criteria: { "S1.11": "met", "S11.1": "unmet" } });
  expect(eventsOf("retry").map(({ seconds }) => seconds)).toEqual([0.05, 0, 0]);
  expect(cloud.requests[0].body).not.toContain("S1.1");
});
