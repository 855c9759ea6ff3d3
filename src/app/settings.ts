import { createPrivateKey } from "node:crypto";
import { getPrivateKey } from "@probot/get-private-key";

export type Env = Record<string, string | undefined>;

export interface Settings {
  appId: number;
  privateKey: string;
  secret: string;
  host: string;
  port: number;
  apiUrl: string;
  issuer: string;
  /** Lower case, each `owner/name` or `owner/*`. */
  boardRepos: string[];
}

/** The App cannot start as it is set up. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Reads the App's variables, and reports everything that is wrong with them at once. */
export function readSettings(env: Env): Settings {
  const problems: string[] = [];

  function read(name: string, shape: RegExp, expected: string, fallback = ""): string {
    const value = env[name]?.trim() || fallback;
    if (!shape.test(value))
      problems.push(`${name} is ${value ? JSON.stringify(value) : "not set"}. Set it to ${expected}.`);
    return value;
  }

  const address = (name: string, fallback: string) =>
    read(name, /^https?:\/\/[^\s/]\S*$/, `an address such as ${fallback}`, fallback).replace(/\/+$/, "");
  const repos = /^[\s,]*(?:[\w.-]+\/(?:[\w.-]+|\*)(?:[\s,]+|$))*$/;

  const settings = {
    appId: Number(read("APP_ID", /^[1-9]\d*$/, "the number on the App's settings page")),
    privateKey: readKey(env, problems),
    // Without a secret, Probot would accept whatever is signed with a well-known one.
    secret: read("WEBHOOK_SECRET", /./, "the webhook secret on the App's settings page"),
    host: env.HOST?.trim() || "localhost",
    port: Number(read("PORT", /^\d{1,5}$/, "a port number", "3000")),
    apiUrl: address("GITHUB_API_URL", "https://api.github.com"),
    issuer: address("CASTLE_OIDC_ISSUER", "https://token.actions.githubusercontent.com"),
    boardRepos:
      read("CASTLE_BOARD_REPOS", repos, 'a list such as "acme/app, acme/*"')
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [],
  };
  if (problems.length > 0) throw new SettingsError(problems.join("\n"));
  return settings;
}

/** Never quotes what it found: that may be most of a key. */
function readKey({ PRIVATE_KEY, PRIVATE_KEY_PATH }: Env, problems: string[]): string {
  if (!PRIVATE_KEY && !PRIVATE_KEY_PATH) {
    problems.push("PRIVATE_KEY is not set. Set it to the App's private key, or PRIVATE_KEY_PATH to its .pem file.");
    return "";
  }
  try {
    const pem = getPrivateKey({ env: { PRIVATE_KEY, PRIVATE_KEY_PATH } }) ?? "";
    return createPrivateKey(pem).export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    problems.push(
      PRIVATE_KEY
        ? "PRIVATE_KEY is not a private key. Set it to the whole .pem file, as it is or in base64."
        : "PRIVATE_KEY_PATH does not lead to a private key. Set it to the path of the App's .pem file.",
    );
    return "";
  }
}

export function mayUseBoard({ boardRepos }: Settings, fullName: string): boolean {
  const name = fullName.toLowerCase();
  return boardRepos.includes(name) || boardRepos.includes(name.replace(/\/.*/, "/*"));
}
