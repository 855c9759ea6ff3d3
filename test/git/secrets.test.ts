import { expect, it } from "vitest";
import { withoutSecrets } from "../../src/git/secrets.ts";
import { Redactor } from "../../src/redact/redact.ts";
import { openStore } from "./store.ts";

const SECRET = "dummy-secret-0123456789";
const redactor = new Redactor([SECRET]);
const BLANK = redactor.redact(SECRET);

async function clean(before: Record<string, string>, after: Record<string, string | Buffer>) {
  const { repository, treeOf } = await openStore();
  const dirty = await treeOf(after);
  const { tree, found } = await withoutSecrets(repository, await treeOf(before), dirty, redactor);
  const entries = await repository.files(tree);
  const blobs = await repository.objects(entries.map(({ sha }) => sha));
  const files = Object.fromEntries(entries.map(({ path }, index) => [path, blobs[index]?.toString("latin1")]));
  return { files, found, isUntouched: tree === dirty };
}

it("blanks a new secret, keeps every other byte and names the file", async () => {
  const { files, found } = await clean({}, { "a.bin": Buffer.from(`\xff\0\r\n${SECRET}\r\n\xe9`, "latin1"), b: "b" });
  expect(files).toEqual({ "a.bin": `\xff\0\r\n${BLANK}\r\n\xe9`, b: "b" });
  expect(found).toEqual([expect.stringMatching(/^a\.bin \(/)]);
});

it("leaves alone a secret that the file already held", async () => {
  const result = await clean({ fixture: `${SECRET}\n` }, { fixture: `above\n${SECRET}\nbelow\n` });
  expect(result).toMatchObject({ found: [], isUntouched: true });
});

it("takes a secret out of a file's name", async () => {
  const { files, found } = await clean({}, { [`${SECRET}.txt`]: "x" });
  expect([files, found]).toEqual([{ [`${BLANK}.txt`]: "x" }, [`${BLANK}.txt (in its name)`]]);
});
