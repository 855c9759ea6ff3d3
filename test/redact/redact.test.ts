import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Redactor, secretsIn } from "../../src/redact/redact.ts";

// Tokens are put together here, so that no scanner takes this file for a leak.
const filler = (length) => "aB3dE6gH9".repeat(length).slice(0, length);
const base64 = (text) => Buffer.from(text).toString("base64");
const jwt = `eyJ${filler(20)}.eyJ${filler(150)}.${filler(300)}_-z`;
const pem = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .trim();

describe("a known secret", () => {
  const secret = 'dummy "pa55"/wörd+?>>';
  const redactor = new Redactor([secret]);

  it.each([
    ["as it is", secret],
    ["in base64", base64(secret)],
    ["in a URL", encodeURIComponent(secret)],
    ["in a form", new URLSearchParams({ a: secret }).toString().slice(2)],
    ["in JSON", JSON.stringify(secret).slice(1, -1)],
    ["in JSON inside JSON", JSON.stringify(JSON.stringify(secret)).slice(3, -3)],
  ])("is masked %s", (_, form) => {
    expect(redactor.redact(`a ${form} b ${form}`)).toBe("a [redacted] b [redacted]");
    expect(redactor.find(form)).toEqual(["a known secret"]);
  });

  it.each(["a:", "ab:", "x-access-token:", "abc:"])("is masked in a Basic header after %s", (user) => {
    expect(redactor.redact(base64(`${user}${secret}\n`))).toMatch(/^.{2,21}\[redacted\].{0,5}$/);
  });

  it("is masked line by line, while its syntax stays usable", () => {
    const lines = new Redactor([`{\n  "type": "service_account",\n  "key": "${filler(30)}"\n}`, pem]);
    expect(lines.redact(`got ${filler(30)} and ${pem.split("\n")[2]}`)).toBe("got [redacted] and [redacted]");
    expect(lines.find('{\n  "type": "service_account",\n}\n-----BEGIN PRIVATE KEY-----')).toEqual([]);
  });

  it("counts from the moment that it is added, unless it is too short to be one", () => {
    const later = new Redactor(["", "true", "1234"]);
    later.add("renewed-dummy\n");
    expect(later.redact("true 1234 renewed-dummy")).toBe("true 1234 [redacted]");
  });

  it("leaves nothing of two that overlap", () => {
    expect(new Redactor(["abcdefgh12", "gh12345678"]).redact("<abcdefgh12345678>")).toBe("<[redacted]>");
  });
});

describe("a token's shape", () => {
  const redactor = new Redactor();

  it.each([
    ["a GitHub token", `ghp_${filler(36)}`],
    ["a GitHub token", `ghs_12345_${jwt}`],
    ["a GitHub token", `github_pat_${filler(22)}_${filler(59)}`],
    ["an Anthropic key", `sk-ant-api03-${filler(90)}-AA`],
    ["an OpenAI key", `sk-proj-${filler(120)}`],
    ["an OpenAI key", `sk-${filler(48)}`],
    ["an AWS access key", `AKIA${filler(16).toUpperCase()}`],
    ["a Google key", `AIza${filler(35)}`],
    ["a Google token", `ya29.${filler(100)}`],
    ["a Slack token", `xoxb-123456789012-${filler(24)}`],
    ["an npm token", `npm_${filler(36)}`],
    ["a JSON web token", jwt],
    ["a private key", pem],
  ])("gives away %s", (kind, token) => {
    expect(redactor.find(`KEY=${token}`)).toEqual([kind]);
    expect(redactor.redact(`It is ${token}.`)).toBe("It is [redacted].");
    expect(JSON.parse(redactor.redact(JSON.stringify({ log: `a\n${token}\nb` })))).toEqual({ log: "a\n[redacted]\nb" });
  });

  it("gives away a key in the added lines of a patch, and one that was cut short", () => {
    expect(redactor.find(pem.replace(/^/gm, "+"))).toEqual(["a private key"]);
    expect(redactor.redact(pem.slice(0, 120))).toBe("[redacted]");
  });

  it("masks only the secret part of a URL or a setting", () => {
    expect(redactor.redact(`postgres://app:${filler(12)}@db.acme.test/x`)).toBe(
      "postgres://app:[redacted]@db.acme.test/x",
    );
    expect(redactor.redact(`aws_secret_access_key = ${filler(40)}`)).toBe("aws_secret_access_key = [redacted]");
  });

  it.each([
    `ghp_${"x".repeat(36)}`,
    "AKIAIOSFODNN7EXAMPLE",
    "sk-ant-api03-your-key-goes-right-here",
    `task-${filler(48)}`,
    "npm_config_registry npm_package_dependencies_typescript_eslint",
    "postgres://postgres:postgres@db:5432/test https://user:password123@host.test https://u:${TOKEN1}@host.test",
    "https://registry.test:8443/@scope/name ssh://git@github.com:22/a/b",
    'if (key.startsWith("-----BEGIN PRIVATE KEY-----")) return "-----END PRIVATE KEY-----";',
    `"integrity": "sha512-${base64(filler(64))}"`,
  ])("is not seen in %s", (text) => expect(redactor.find(text)).toEqual([]));

  it.each(["a", "eyJ", "eyJa-", "sk-", "ghs_1_", "://a:", "\\", " ", "-----BEGIN PRIVATE KEY-----\n"])(
    "is sought through megabytes of %j",
    (piece) => expect(redactor.find(`${piece.repeat(2e6 / piece.length)} npm_${filler(36)}`)).toContain("an npm token"),
  );
});

it("leaves serialised JSON valid, whatever stands around a secret", () => {
  const secrets = ["nightly-dummy", "001b-dummy-value", "ends-in-slash\\", 'has"a-quote'];
  const redactor = new Redactor(secrets);
  const piece = fc.constantFrom(
    ...secrets,
    "ightly-dummy",
    "-dummy-value",
    "\n",
    "\\",
    '"',
    "\x1b",
    pem,
    pem.slice(0, 70),
    jwt,
  );
  const check = (pieces) => {
    const { text } = JSON.parse(redactor.redact(JSON.stringify({ text: pieces.join("") })));
    for (const secret of secrets) expect(text).not.toContain(secret);
  };
  fc.assert(fc.property(fc.array(piece), check), { seed: 1, numRuns: 1000 });
});

it("picks an environment's secrets by their names", () => {
  const secret = {
    "INPUT_GITHUB-TOKEN": "dummy-value-1",
    ANTHROPIC_API_KEY: "dummy-value-2",
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy-value-3",
    WEBHOOK_SECRET: "dummy-value-4",
    PGPASSWORD: "dummy-value-5",
    npm_config__authToken: "dummy-value-6",
    MYSQL_PWD: "dummy-value-7",
    DETA_PROJECT_KEY: "a0dummy1_x9Dummy8Value7",
  };
  const ordinary = {
    PATH: "/usr/local/bin:/bin",
    ACTIONS_ID_TOKEN_REQUEST_URL: "https://tokens.test/a",
    SSH_AUTH_SOCK: "/tmp/agent.1",
    GOOGLE_APPLICATION_CREDENTIALS: "/home/ana/key.json",
    GIT_AUTHOR_NAME: "Ana Lopez",
    GIT_CONFIG_KEY_0: "safe.directory",
    POSTGRES_PASSWORD: "postgres",
    SONAR_PROJECT_KEY: "the-bill",
    CACHE_KEY: "node-modules-v2",
    AUTH_PROVIDER: "auth-zero",
    PWD: "/home/ana/my shop",
    REDIS_URL: "redis://cache.test:6379/0",
    MAX_TOKENS: "10000000",
    NPM_TOKEN: undefined,
  };
  expect(secretsIn({ ...secret, ...ordinary })).toEqual(Object.values(secret));
});

it("takes the password in an address or a connection string for a secret, whatever the variable's name", () => {
  const env = { HTTPS_PROXY: "http://ana:dummy-pass@proxy.test:80", DB: "Server=db;Password=dummy-word;Pooling=1" };
  expect(secretsIn(env)).toEqual(["dummy-pass", "dummy-word"]);
});

it("leaves an exempt name whole, and masks the same secret anywhere else", () => {
  const redactor = new Redactor(["the-bill", "main-secret"]);
  redactor.exempt("castle/split-the-bill", "main-secret");
  expect(redactor.redact("castle/split-the-bill has the-bill, main-secret")).toBe(
    "castle/split-the-bill has [redacted], [redacted]",
  );
});
