import { expect, it } from "vitest";
import { parseBoard } from "../../src/config/board.ts";

it.each([
  ["https://github.com/orgs/acme/projects/3", { kind: "orgs", owner: "acme", number: 3 }],
  ["https://github.com/users/ana/projects/12/views/2?layout=board", { kind: "users", owner: "ana", number: 12 }],
  [" https://git.example.com/orgs/acme/projects/3/ ", { kind: "orgs", owner: "acme", number: 3 }],
])("reads %s", (url, board) => expect(parseBoard(url)).toEqual(board));

it.each(["acme/3", "https://github.com/acme/app/projects/3", "https://github.com/orgs/acme/projects/3x"])(
  "shows a good address when given %s",
  (url) => expect(() => parseBoard(url)).toThrow(`board: found "${url}", expected an address such as https://`),
);
