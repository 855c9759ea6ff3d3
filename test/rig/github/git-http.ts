import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Exchange, Incoming } from "./exchange.ts";
import type { Reply } from "./reply.ts";
import { git, type RefUpdate, type Repository } from "./repository.ts";
import { isQueued, needsSignatures, QUEUED, UNSIGNED } from "./rules.ts";
import type { Site } from "./site.ts";
import { isLive, may, sees, type Token } from "./tokens.ts";

export const GIT_PATH = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const CONFIG = [
  `core.hooksPath=${join(import.meta.dirname, "hooks")}`,
  "http.receivepack=true",
  "receive.autogc=false",
  "receive.fsckObjects=true",
  "uploadpack.allowAnySHA1InWant=true",
  "uploadpack.allowFilter=true",
].flatMap((setting) => ["-c", setting]);

const RESULT = { "content-type": "application/x-git-receive-pack-result" };

/** In version 2 of the protocol, a fetch starts with a list of capabilities that is the same for every repository. */
let greeting: Reply | undefined;

export function gitExchange(site: Site, incoming: Incoming): Exchange {
  const [, name = "", endpoint = ""] = GIT_PATH.exec(incoming.url.pathname) ?? [];
  const body = incoming.headers["content-encoding"] === "gzip" ? gunzipSync(incoming.body) : incoming.body;
  const pushing = (incoming.url.searchParams.get("service") ?? endpoint) === "git-receive-pack";
  const updates = endpoint === "git-receive-pack" ? refUpdates(body) : [];
  const { token } = incoming;

  async function perform() {
    const repository = site.rough.knows(token, "git") ? site.findRepository(name) : undefined;
    const denial = deny(token, repository, pushing);
    if (denial || !repository) return denial!;
    const queued = updates.find(({ ref }) => isQueued(repository, ref));
    if (queued) return queueRefusal(updates, queued.ref);
    const [fault, ...remarks] = (updates.length && site.rough.pushRefusal()) || [];
    if (fault) return { status: 200, headers: RESULT, body: rejection(updates, fault, remarks) };
    const isGreeting = endpoint === "info/refs" && !pushing && incoming.headers["git-protocol"] === "version=2";
    if (isGreeting) return (greeting ??= await backend(repository, endpoint, incoming, []));
    const reply = await backend(repository, endpoint, { ...incoming, body }, updates);
    const report = updates.length ? reply.body.toString() : "";
    const workflow = /touches workflow (.+)/.exec(report)?.[1];
    if (workflow) return { ...reply, body: rejection(updates, workflowRefusal(token, workflow.trim())) };
    const [ref, ...unsigned] = /unsigned (.+)/.exec(report)?.[1]?.trim().split(" ") ?? [];
    if (ref) return { ...reply, body: signatureRefusal(`${site.url}/${name}`, updates, ref, unsigned) };
    const secrets = [...report.matchAll(/secret (\w{40}):(.+?:\d+):/g)];
    if (secrets.length) return { ...reply, body: secretRefusal(updates, secrets) };
    for (const update of updates)
      if (report.includes(`ok ${update.ref}\n`)) await repository.moved(update, token.login);
    return reply;
  }

  // Before a large push, git probes with an empty one.
  if (updates.length) return { route: "git push", write: true, refs: updates.map(({ ref }) => ref), perform };
  return { route: endpoint === "git-upload-pack" ? "git fetch" : "git refs", write: false, perform };
}

export function deny(token: Token, repository: Repository | undefined, pushing: boolean): Reply | undefined {
  const headers = { "content-type": "text/plain", "www-authenticate": 'Basic realm="GitHub"' };
  if (!isLive(token) || (token.kind === "anonymous" && (pushing || repository?.private !== false)))
    return {
      status: 401,
      headers,
      body: "Invalid username or token. Password authentication is not supported for Git operations.",
    };
  if (!repository || !sees(token, repository)) return { status: 404, headers, body: "Repository not found." };
  if (may(token, repository, "contents", pushing ? "write" : "read")) return undefined;
  return { status: 403, headers, body: `Permission to ${repository.fullName}.git denied to ${token.login}.` };
}

async function backend(
  repository: Repository,
  endpoint: string,
  { method, url, headers, body, token }: Incoming,
  updates: RefUpdate[],
) {
  const env = {
    GIT_PROJECT_ROOT: dirname(repository.folder),
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"],
    PATH_INFO: `/${basename(repository.folder)}/${endpoint}`,
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: method,
    CONTENT_TYPE: headers["content-type"],
    CONTENT_LENGTH: String(body.length),
    MAY_WRITE_WORKFLOWS: token.permissions.workflows === "write" ? "1" : "",
    SIGNED_REFS: updates.flatMap(({ ref }) => (needsSignatures(repository, ref) ? ref : [])).join(" "),
    SECRET_PATTERN: repository.secretPattern,
    VERIFIED_COMMITS: [...repository.verified].join("\n"),
  };
  // When git refuses a request it exits with an error, having written the answer for the client.
  const output: Buffer = await git(repository.folder, [...CONFIG, "http-backend"], { input: body, env }).catch(
    (error) => error.stdout,
  );
  const end = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, end).toString().split("\r\n");
  const { status = "200", ...rest } = Object.fromEntries(lines.map((line) => line.toLowerCase().split(": ")));
  return { status: parseInt(status), headers: rest, body: output.subarray(end + 4) };
}

function refUpdates(body: Buffer) {
  const updates: RefUpdate[] = [];
  for (let at = 0, size; (size = parseInt(body.toString("ascii", at, at + 4), 16)); at += size) {
    const [, before, after, ref] = /^(\w{40}) (\w{40}) ([^\0\n]+)/.exec(body.toString("utf8", at + 4, at + size)) ?? [];
    if (before && after && ref) updates.push({ ref, before, after });
  }
  return updates;
}

const workflowRefusal = (token: Token, path: string) =>
  token.kind === "personal"
    ? `refusing to allow a Personal Access Token to create or update workflow \`${path}\` without \`workflow\` scope`
    : `refusing to allow a GitHub App to create or update workflow \`${path}\` without \`workflows\` permission`;

function signatureRefusal(home: string, updates: RefUpdate[], ref: string, commits: string[]) {
  return rejection(updates, "push declined due to repository rule violations", [
    `error: GH013: Repository rule violations found for ${ref}.`,
    `Review all repository rules at ${home}/rules?ref=${encodeURIComponent(ref)}`,
    "",
    `- ${UNSIGNED}`,
    `  Found ${commits.length} violation${commits.length > 1 ? "s" : ""}:`,
    "",
    ...commits.map((commit) => `  ${commit}`),
  ]);
}

const secretRefusal = (updates: RefUpdate[], found: string[][]) =>
  rejection(updates, "push declined due to repository rule violations", [
    `error: GH013: Repository rule violations found for ${updates[0].ref}.`,
    "",
    "- GITHUB PUSH PROTECTION",
    "    - Push cannot contain secrets",
    "      —— Acme API Key ——",
    "       locations:",
    // GitHub names only the first few.
    ...found.slice(0, 5).flatMap(([, commit, place]) => [`         - commit: ${commit}`, `           path: ${place}`]),
  ]);

const queueRefusal = (updates: RefUpdate[], ref: string): Reply => ({
  status: 200,
  headers: RESULT,
  body: rejection(updates, "protected branch hook declined", [
    `error: GH006: Protected branch update failed for ${ref}.`,
    "",
    `- ${QUEUED}`,
  ]),
});

const packet = (text: string) => (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;

/** GitHub gives its reason as each ref's status, which a hook cannot do. */
function rejection(updates: RefUpdate[], reason: string, remarks: string[] = []) {
  const report = ["unpack ok\n", ...updates.map(({ ref }) => `ng ${ref} ${reason}\n`)].map(packet).join("");
  const said = remarks.map((line) => packet(`\x02${line}\n`)).join("");
  return `${said}${packet(`\x01${report}0000`)}0000`;
}
