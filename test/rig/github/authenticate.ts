import { jwtVerify } from "jose";
import { keyPair } from "./keys.ts";
import { APP_BOT, type Site } from "./site.ts";
import { anonymous, type Token } from "./tokens.ts";

/** Who an Authorization header claims to be. Bad credentials give a token that is not live. */
export async function identify(site: Site, header: string | undefined): Promise<Token> {
  if (!header) return { ...anonymous, expiresAt: Infinity };
  const [scheme = "", credentials = ""] = header.split(" ");
  const value = scheme.toLowerCase() === "basic" ? basicSecret(credentials) : credentials;
  return site.tokens.find(value) ?? (await appToken(site, value)) ?? anonymous;
}

function basicSecret(credentials: string) {
  const [user = "", password] = Buffer.from(credentials, "base64").toString().split(":");
  return password || user;
}

async function appToken(site: Site, value: string): Promise<Token | undefined> {
  const verified = await jwtVerify(value, keyPair("app").publicKey, { algorithms: ["RS256"] }).catch(() => undefined);
  const { iss, exp = Infinity } = verified?.payload ?? {};
  if (![String(site.app.id), site.app.clientId].includes(String(iss))) return undefined;
  if (exp * 1000 > Date.now() + 600_000) return undefined;
  return { kind: "app", value, login: APP_BOT, permissions: {}, expiresAt: exp * 1000 };
}
