import { generateKeyPairSync, type KeyPairKeyObjectResult } from "node:crypto";

const pairs: Record<string, KeyPairKeyObjectResult> = {};

/** RSA keys are slow to make, so all the worlds of a process share them. */
export const keyPair = (owner: "app" | "oidc" | "stranger") =>
  (pairs[owner] ??= generateKeyPairSync("rsa", { modulusLength: 2048 }));
