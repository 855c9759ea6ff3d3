import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Secrets } from "../../src/gates/workspace/secrets.ts";
import { tree } from "../tools/tree.ts";

it("leaves user names and plain addresses in installed files, and logs what it masks or deletes", async () => {
  const place = { root: join(tree(), "tree"), home: join(tree(), "home") };
  for (const folder of Object.values(place)) mkdirSync(folder);
  const env = {
    REGISTRY_USER: "deployment",
    REGISTRY_URL: "https://registry.test/npm/",
    REGISTRY_PASSWORD: "dummy-password",
    INDEX_URL: "https://registry.test/dummy0token0in0path/",
  };
  const files = {
    "a.js": `${env.REGISTRY_USER} ${env.REGISTRY_URL}`,
    "b.node": `\0${env.REGISTRY_PASSWORD}`,
    "c.ini": `${env.REGISTRY_PASSWORD} ${env.INDEX_URL}`,
  };
  const log = [];
  await new Secrets(env, (line) => log.push(line)).lend(place, async () => {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(place.root, name), text);
  });
  expect(readFileSync(join(place.root, "a.js"), "utf8")).toBe(files["a.js"]);
  expect(readFileSync(join(place.root, "c.ini"), "utf8")).toBe("[redacted] [redacted]");
  expect(log.toSorted()).toEqual([
    expect.stringMatching(/^Deleted b\.node/),
    expect.stringMatching(/^Masked .* c\.ini$/),
  ]);
});
