import sodium from "libsodium-wrappers";
import { refuse } from "./reply.ts";

export interface Environment {
  secrets: Record<string, string>;
  /** The branches that may use it. Without a list, all may. */
  branches?: string[];
}

/** What is under a repository's Settings > Actions and Settings > Environments. */
export class ActionsSettings {
  readonly environments = new Map<string, Environment>();
  /** On the Free plan, a private repository cannot configure environments. */
  hasFreePlan = false;
  /** Who may use a private repository's Action. */
  access: "none" | "user" | "organization" = "none";
  allowed: "all" | "local_only" | "selected" = "all";
  patterns: string[] = [];
  needsPinning = false;
  /** The organization keeps Actions from creating pull requests. */
  isPullSettingLocked = false;
}

export const KEY_ID = "568250167242549743";
let pair: { publicKey: Uint8Array; privateKey: Uint8Array } | undefined;

async function keyPair() {
  await sodium.ready;
  return (pair ??= sodium.crypto_box_keypair());
}

export const publicKey = async () => Buffer.from((await keyPair()).publicKey).toString("base64");

/** A secret's value, from the sealed box that a client sent. */
export async function unseal({ key_id, encrypted_value }: { key_id: string; encrypted_value: string }) {
  const { publicKey, privateKey } = await keyPair();
  if (key_id !== KEY_ID) refuse(422, "Bad request: the key_id is not this repository's.");
  return sodium.crypto_box_seal_open(Buffer.from(encrypted_value, "base64"), publicKey, privateKey, "text");
}
