import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from "jose";
import { Type, type Static } from "typebox";
import { Check } from "typebox/schema";
import { AUDIENCE } from "../github/credentials.ts";
import { Refusal, type Reason } from "./refusal.ts";

const Id = Type.String({ pattern: "^[1-9]\\d{0,14}$" });

// `sub` is left out: a repository can change its format.
const Claims = Type.Object({
  repository: Type.String({ pattern: "^[\\w.-]+/[\\w.-]+$" }),
  repository_id: Id,
  repository_visibility: Type.Optional(Type.String()),
  ref: Type.String(),
  event_name: Type.String(),
  workflow_ref: Type.String(),
  job_workflow_ref: Type.Optional(Type.String()),
  run_id: Id,
  run_attempt: Id,
});

export type Claims = Static<typeof Claims>;

const Discovery = Type.Object({ jwks_uri: Type.String() });

const CLAIM_REASONS: Record<string, Reason> = { iss: "issuer", aud: "audience", exp: "time", nbf: "time" };
const DISCOVERY_MS = 5000;

/** Gives the claims of a job's OIDC token, or throws a `Refusal`. */
export function verifierFor(issuer: string): (token: string) => Promise<Claims> {
  let keys: JWTVerifyGetKey | undefined;

  const key: JWTVerifyGetKey = async (...token) => {
    try {
      keys ??= await discoverKeys(issuer);
      return await keys(...token);
    } catch (error) {
      const isUnknown = error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw isUnknown ? error : new Refusal("outage", error);
    }
  };

  return async (token) => {
    const wanted = { issuer, audience: AUDIENCE, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
    const { payload } = await jwtVerify(token, key, wanted).catch(refuse);
    if (!Check(Claims, payload)) throw new Refusal("claims");
    return payload;
  };
}

function refuse(error: unknown): never {
  if (error instanceof Refusal) throw error;
  const isClaim = error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired;
  throw new Refusal(isClaim ? (CLAIM_REASONS[error.claim] ?? "claims") : "signature");
}

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const url = `${issuer}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_MS) });
  const document: unknown = await response.json();
  if (!Check(Discovery, document)) throw new Error(`${url} answered ${response.status} and named no keys.`);
  return createRemoteJWKSet(new URL(document.jwks_uri));
}
