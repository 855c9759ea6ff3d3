import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import type { Run } from "../runner/run.ts";
import { keyPair } from "./keys.ts";
import { notFound, refuse, type Reply } from "./reply.ts";
import { account, type Site } from "./site.ts";

export const OIDC_PATH = "/_services/token";
const KEY_ID = "rig";

export class Oidc {
  readonly #site: Site;
  readonly #grants = new Map<string, Run>();

  constructor(site: Site) {
    this.#site = site;
  }

  get issuer() {
    return this.#site.url + OIDC_PATH;
  }

  /** The variables of a job that has `id-token: write`. */
  grant(run: Run) {
    const secret = randomUUID();
    this.#grants.set(secret, run);
    return {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${this.issuer}/request?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: secret,
    };
  }

  holder(authorization = "") {
    return this.#grants.get(authorization.replace(/^bearer /i, ""));
  }

  /** What GitHub says of a run, apart from audience and times. */
  claims(run: Run) {
    const { repository, workflow } = run;
    const ref = `refs/heads/${run.branch}`;
    const owner = account(repository.owner);
    return {
      sub: `repo:${owner.login}@${owner.id}/${repository.name}@${repository.id}:ref:${ref}`,
      repository: run.fullName,
      repository_id: String(repository.id),
      repository_owner: owner.login,
      repository_owner_id: String(owner.id),
      repository_visibility: repository.private ? "private" : "public",
      ref,
      ref_type: "branch",
      sha: run.sha,
      head_ref: "",
      base_ref: "",
      event_name: "workflow_dispatch",
      actor: run.actor,
      actor_id: String(account(run.actor).id),
      run_id: String(run.id),
      run_number: String(run.number),
      run_attempt: String(run.attempt),
      check_run_id: String(run.id * 10 + run.attempt),
      workflow: workflow.name,
      workflow_ref: run.workflowRef,
      workflow_sha: run.sha,
      job_workflow_ref: run.workflowRef,
      job_workflow_sha: run.sha,
      runner_environment: "self-hosted",
    };
  }

  /** Signs any claims. A `forged` token is signed with a key that is not the issuer's. */
  mint(claims: object, { forged = false } = {}) {
    const now = Math.floor(Date.now() / 1000);
    return new SignJWT({ iss: this.issuer, jti: randomUUID(), iat: now, nbf: now - 300, exp: now + 300, ...claims })
      .setProtectedHeader({ alg: "RS256", typ: "JWT", kid: KEY_ID })
      .sign(keyPair(forged ? "stranger" : "oidc").privateKey);
  }

  async answer(url: URL, authorization?: string): Promise<Reply> {
    switch (url.pathname.slice(OIDC_PATH.length)) {
      case "/.well-known/openid-configuration": {
        const jwks_uri = `${this.issuer}/.well-known/jwks`;
        return {
          status: 200,
          body: { issuer: this.issuer, jwks_uri, id_token_signing_alg_values_supported: ["RS256"] },
        };
      }
      case "/.well-known/jwks": {
        const key = keyPair("oidc").publicKey.export({ format: "jwk" });
        return { status: 200, body: { keys: [{ ...key, kid: KEY_ID, alg: "RS256", use: "sig" }] } };
      }
      case "/request": {
        const run = this.holder(authorization);
        if (run?.status !== "in_progress") refuse(401, "Bad credentials");
        const aud = url.searchParams.get("audience") ?? `${this.#site.url}/${run.repository.owner}`;
        return { status: 200, body: { value: await this.mint({ ...this.claims(run), aud }) } };
      }
      default:
        return notFound();
    }
  }
}
