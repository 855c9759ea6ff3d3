import { randomBytes } from "node:crypto";
import type { Run } from "../runner/run.ts";
import { notFound, refuse } from "./reply.ts";
import type { Repository } from "./repository.ts";

export type Level = "read" | "write";
export type Permissions = Record<string, Level | undefined>;

export interface Token {
  kind: "anonymous" | "app" | "installation" | "job" | "personal";
  value: string;
  login: string;
  permissions: Permissions;
  /** Full names. Without a list, every repository that the owner can reach. */
  repositories?: string[];
  scopes?: string[];
  expiresAt: number;
  revoked?: boolean;
  /** The job that holds it. */
  run?: Run;
}

export const anonymous: Token = { kind: "anonymous", value: "", login: "anonymous", permissions: {}, expiresAt: 0 };

const random = (length: number) => randomBytes(length).toString("hex").slice(0, length);
const jwtShaped = () =>
  [`eyJ${random(33)}`, `eyJ${random(380)}`, `${random(40)}-${random(20)}_${random(24)}`].join(".");

const SCOPES: Record<string, Permissions> = {
  repo: {
    actions: "write",
    checks: "read",
    contents: "write",
    issues: "write",
    pull_requests: "write",
    statuses: "write",
  },
  workflow: { workflows: "write" },
  project: { organization_projects: "write" },
  "read:project": { organization_projects: "read" },
};

export class Tokens {
  readonly all: Token[] = [];
  /** Seconds for which new installation tokens last. */
  lifetime = 3600;

  installation(appId: number, grant: Pick<Token, "login" | "permissions" | "repositories">) {
    const expiresAt = Date.now() + this.lifetime * 1000;
    return this.#add({ ...grant, kind: "installation", value: `ghs_${appId}_${jwtShaped()}`, expiresAt });
  }

  job(grant: Pick<Token, "login" | "permissions" | "repositories" | "run">) {
    return this.#add({ ...grant, kind: "job", value: `ghs_15368_${jwtShaped()}`, expiresAt: Infinity });
  }

  /** A classic personal token. */
  personal(login: string, scopes = ["repo", "project"]) {
    const permissions = Object.assign({}, ...scopes.map((scope) => SCOPES[scope]));
    return this.#add({ kind: "personal", value: `ghp_${random(36)}`, login, permissions, scopes, expiresAt: Infinity });
  }

  /** Ends tokens now, ahead of the time that their holders were told. By default, the installation tokens. */
  expire(which = (token: Token) => token.kind === "installation") {
    for (const token of this.all.filter(which)) token.expiresAt = 0;
  }

  find(value: string) {
    return this.all.find((token) => token.value === value);
  }

  #add(token: Token) {
    this.all.push(token);
    return token;
  }
}

export const isLive = (token: Token) => !token.revoked && token.expiresAt > Date.now();

export const covers = (held: Level | undefined, needed: Level) => held === "write" || held === needed;

function reach(token: Token, repository: Repository): Level | undefined {
  if (token.kind === "anonymous" || token.kind === "app") return undefined;
  if (token.kind !== "personal")
    return token.repositories?.includes(repository.fullName) === false ? undefined : "write";
  const role = repository.collaborators[token.login];
  return role && (role === "read" || role === "triage" ? "read" : "write");
}

export const sees = (token: Token, repository: Repository) => !repository.private || !!reach(token, repository);

export function may(token: Token, repository: Repository, permission: string, level: Level) {
  if (level === "read" && !repository.private) return true;
  const held = permission === "metadata" ? "read" : token.permissions[permission];
  return covers(reach(token, repository), level) && covers(held, level);
}

export const notAccessible = (token: Token) =>
  `Resource not accessible by ${token.kind === "personal" ? "personal access token" : "integration"}`;

/** Refuses as REST does: what a token may not see does not exist. Any one of the permissions is enough. */
export function demand(token: Token, repository: Repository, level: Level, ...permissions: string[]) {
  if (!sees(token, repository)) notFound();
  if (permissions.some((permission) => may(token, repository, permission, level))) return;
  if (token.kind === "anonymous") refuse(401, "Requires authentication");
  refuse(403, notAccessible(token));
}
