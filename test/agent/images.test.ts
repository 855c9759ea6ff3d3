import { describe, expect, it } from "vitest";
import { readOnlyTools } from "../../src/tools/read-only.ts";
import { call } from "../rig/model.ts";
import { tree } from "../tools/tree.ts";
import { APIS, developer } from "./developer.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const png = Buffer.from(PNG, "base64");
const look = call("read", { path: "shot.jpg" });
const toolsWith = (bytes) => readOnlyTools(tree({ "shot.jpg": bytes }));
const taking = (model, ...input) => ({ ...model, spec: { ...model.spec, input } });
const imagesIn = ({ body }) => JSON.stringify(body).split(PNG).length - 1;

describe("an image that a role reads", () => {
  it.each(APIS)("reaches the model as the type that it is, whatever its name, over %s", async (api) => {
    const dev = await developer([look], api);
    await dev.run({ tools: toolsWith(png), model: taking(dev.chosen, "text", "image") });

    expect(dev.requests[1].text).toContain("shot.jpg is a PNG image of 1x1 pixels.");
    expect(JSON.stringify(dev.requests[1].body)).toContain("image/png");
    expect(imagesIn(dev.requests[1])).toBe(1);
  });

  it("is named, and not sent, to a model that cannot see", async () => {
    const dev = await developer([look]);
    await dev.run({ tools: toolsWith(png), model: taking(dev.chosen, "text") });

    expect(dev.requests[1].last).toContain("cannot see images");
    expect(imagesIn(dev.requests[1])).toBe(0);
  });

  it.each([
    ["it is damaged", png.subarray(0, 40)],
    ["the limit is 3700000", Buffer.concat([png, Buffer.alloc(4_000_000)])],
    ["the limit is 8000 a side", Buffer.from(png).fill(0x40, 22, 23)],
  ])("is held back when a provider would refuse it: %s", async (reason, bytes) => {
    expect(await toolsWith(bytes)[0].call({ path: "shot.jpg" } as never)).toEqual({
      text: expect.stringContaining(reason),
      isError: false,
    });
  });

  it("is held back once the conversation has as many as a request may", async () => {
    const dev = await developer([Array(15).fill(look)]);
    await dev.run({ tools: toolsWith(png) });

    expect(imagesIn(dev.requests[1])).toBe(14);
    expect(dev.requests[1].text).toContain("as many images as a request may");
  });

  it("is to be read again after a resume, since the record does not keep it", async () => {
    const dev = await developer([look]);
    const { messages } = await dev.run({ tools: toolsWith(png) });
    await dev.run({ tools: toolsWith(png), history: JSON.parse(JSON.stringify(messages).replace(PNG, "")) });

    expect(JSON.stringify(dev.requests.at(-1).body)).not.toContain("image/png");
    expect(dev.requests.at(-1).text).toContain("Read the file again");
  });
});
