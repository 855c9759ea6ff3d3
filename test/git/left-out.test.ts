import { expect, it } from "vitest";
import { credentialsIn } from "../../src/git/left-out.ts";

it.each([
  [".env.dist", "DB_PASSWORD=\nAPI_KEY=your-key-here\nAPP_SECRET=changeme\nURL=postgres://app:app@db/app\n", false],
  [".env.test", "DB_PASSWORD=test\nTOKEN_TTL=3600\nSECRET_KEY=${SECRET_KEY}\n", false],
  ["build/login.html", "const token = response.token;\npassword: input.value,\n", false],
  [".env.example", "export STRIPE_SECRET='Zq81kfLw0PbnT5'\r\n", true],
  [".env", "DB_PASSWORD=hunter2\n", true],
  ["credentials.json", '{"client_secret":"correct-horse"}', true],
  [".netrc", "machine a.test login me password swordfish\n", true],
  ["master.key", "9f8e7d6c5b4a39281706f5e4d3c2b1a0\n", true],
  ["store.p12", "0\x82\0\x01", true],
  ["config/local.yml", "db:\n  password: Zq81kfLw0PbnT5\n", true],
])("judges %s by its content", (path, text, isReal) => {
  expect(credentialsIn(path, Buffer.from(text), true) !== undefined).toBe(isReal);
});
