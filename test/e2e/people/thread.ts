import { submit } from "../../rig/model.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** A PNG that differs from any other by the name after its end. */
export function png(name, height = 1) {
  const bytes = Buffer.concat([Buffer.from(PIXEL, "base64"), Buffer.from(name)]);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** The names of the pictures in a request to a model. */
export const picturesIn = ({ body }) =>
  body.messages
    .flatMap(({ content }) => content)
    .filter(({ type }) => type === "image")
    .map(({ source }) => Buffer.from(source.data, "base64").subarray(Buffer.from(PIXEL, "base64").length).toString());

/** Castle's comments, by the key in their marker. Every notice counts as "notice". */
export const keysOf = (thread) =>
  thread.comments.flatMap(({ body }) => /^<!-- castle:(\S+) -->/.exec(body)?.[1].replace(/^notice:.*/, "notice") ?? []);

export const commentOf = (thread, key) =>
  thread.comments.findLast(({ body }) => body.startsWith(`<!-- castle:${key}`))?.body;

export const reactionsTo = (comment) => comment.reactions.map(({ content }) => content);

export const redRuns = (world) =>
  world.runs.filter(({ conclusion }) => conclusion !== "success").map(({ title }) => title);

export const question = (...questions) => submit({ outcome: "ask", questions });

export const smallPlan = (approach) =>
  submit({ size: "small", plan: { approach, criteria: [{ text: "Three pens cost 6", test: "count.test.js" }] } });

/** Does something, and waits for all that follows from it. */
export async function after(world, act) {
  const result = await act;
  await world.settle();
  return result;
}
