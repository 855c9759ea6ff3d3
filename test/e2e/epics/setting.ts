import { submit } from "../../rig/model.ts";
import { openShop, testFile, write } from "../shop.ts";

/** A developer who does what the issue's title names: "Add tax" adds tax.js and its test. */
function developer({ text }) {
  const [, name] = /# Issue: Add (\w+)/.exec(text);
  const test = testFile(name, `assert.equal(require("../parts.js").${name}, 1);`);
  return [[write("parts.js", `exports.${name} = 1;\n`), write("test/part.test.js", test)], submit()];
}

/** The shop, with an epic whose sub-issues each go straight to Implementation. */
export async function openEpic(t, names: string[], options: any = {}) {
  const stages = { research: false, architecture: false, "test-design": false };
  const { world, issue: epic } = await openShop(t, {
    with: { sandbox: "off" },
    ...options,
    files: { "parts.js": "exports.none = 1;\n" },
    config: { stages, ...options.config },
    script: { developer, ...options.script },
    issue: { title: "Checkout", body: "Prices are in cents." },
  });
  const parts = names.map((name) => world.openIssue({ title: `Add ${name}` }));
  epic.addSubIssues(...parts);
  const after = async (act: unknown) => (await act, world.settle());
  return { world, epic, parts, after };
}

/** The table's first two columns. */
export const rowsOf = (epic) =>
  [...epic.status.matchAll(/^\| (\S*#\d+) .*?\| (.*?) \|/gm)].map(([, name, state]) => `${name} ${state}`);
