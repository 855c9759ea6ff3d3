import { expect, it } from "vitest";
import { readCommentTool, shortened } from "../../src/agent/long-notes.ts";

const notesOf = (...texts) => texts.map((text, index) => ({ id: `comment:${index}`, by: "ana", text }));

it("shortens only the long notes, and its tool gives back each character of them", async () => {
  const notes = notesOf("Keep the cents.", "😀 log\n".repeat(9000), "b".repeat(30_000), "Thanks.");
  const told = shortened(notes);
  expect(told.map((note, index) => note === notes[index])).toEqual([true, false, false, true]);
  expect(told.map(({ text }) => text).join("").length).toBeLessThan(41_000);
  expect(told[1].text.isWellFormed()).toBe(true);

  const tool = readCommentTool(() => notes);
  let [whole, offset] = ["", "0"];
  while (offset) {
    const { text } = await tool.call({ id: "comment:1", offset: Number(offset) } as never);
    const [page, next] = text.split(/\n\[\d+ more characters, from offset (\d+)\]$/);
    [whole, offset] = [whole + page, next];
  }
  expect(whole).toBe(notes[1].text);
  expect(await tool.call({ id: "comment:9" } as never)).toMatchObject({ isError: true });
});

it("drops no note of a very long discussion", () => {
  const notes = notesOf(...Array(400).fill("A requirement of one line. ".repeat(5)));
  expect(shortened(notes)).toEqual(notes);
});
