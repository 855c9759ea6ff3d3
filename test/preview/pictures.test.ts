import { expect, it } from "vitest";
import { Pictures } from "../../src/agent/role/pictures.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { Listing } from "../../src/languages/common/listing.ts";
import { devServer } from "../../src/languages/javascript/dev-server.ts";
import { CONFIG, openClone } from "../admin/init/clone.ts";

const record = { read: async () => Buffer.from("png") };
const pairs = (count) =>
  Array.from({ length: count }, (_, at) =>
    ["base", "change"].map((side) => ({ file: `pictures/${at}${side}.png`, caption: side })),
  );

it("shows a model whole pairs up to a limit, and tells one that cannot see", async () => {
  const seeing = await new Pictures(record, undefined, true).add({ text: "" }, pairs(5));
  expect(seeing.pictures).toHaveLength(8);
  expect(seeing.text).toMatch(/8\. change\nYou are not shown 2/);
  const blind = await new Pictures(record, undefined, false).add({ text: "" }, pairs(1));
  expect(blind).toEqual({ pictures: [], text: expect.stringContaining("since you cannot see images") });
});

it("refuses a page on another host", () => {
  const withPages = (pages) => parseConfig(`preview: { command: x, port: 3000, pages: ${pages} }`).preview.pages;
  expect(withPages("[/, about]")).toEqual(["/", "about"]);
  expect(() => withPages('["https://example.com/"]')).toThrow("Write a path without the host");
});

it.for([
  [{ dev: "vite" }, { command: "npm run dev -- --port 5173", port: 5173 }],
  [{ dev: "next dev --turbopack -p 4000" }, { command: "npm run dev", port: 4000 }],
  [{ start: "ng serve" }, { command: "npm run start", port: 4200 }],
  [{ dev: "vite build --watch", start: "vitest" }, undefined],
])("finds the server in %j", async ([scripts, server]) => {
  const files = { files: async () => [{ path: "web/package.json" }], read: async () => [JSON.stringify({ scripts })] };
  expect(devServer(await Listing.of(files, "HEAD", []))).toEqual(server && { ...server, dir: "web" });
});

it("proposes a preview in init, and switches it on after a yes", async (t) => {
  const { clone } = await openClone(t, { files: { "package.json": '{ "scripts": { "dev": "astro dev" } }' } });
  expect(await clone.init({ board: false })).toMatch(/Preview: +off\./);
  const proposed = await clone.read(CONFIG);
  const preview = { command: "npm run dev", port: 4321, pages: ["/"] };
  expect(parseConfig(proposed).preview).toBeUndefined();
  expect(parseConfig(proposed.replace("# preview", "preview")).preview).toMatchObject(preview);
  await clone.init({ yes: false }, { asker: { confirm: async () => true } });
  expect(parseConfig(await clone.read(CONFIG)).preview).toMatchObject(preview);
});
