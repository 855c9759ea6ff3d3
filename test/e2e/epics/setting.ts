import { call, submit } from "../../rig/model.ts";
import { startWorld } from "../../rig/world.ts";
import { SHOP, SHOP_CONFIG, testFile, write } from "../shop.ts";

/** A developer who does what the issue's title names: "Add tax" adds a line to parts.js, and its test. */
function developer({ text }) {
  const [, name] = /# Issue: Add (\w+)/.exec(text);
  const test = testFile(name, `assert.equal(require("../parts.js").${name}, 1);`);
  const add = call("bash", { command: `echo 'exports.${name} = 1;' >> parts.js` });
  return [[add, write(`test/${name}.test.js`, test)], submit()];
}

/** The shop, with an epic whose sub-issues each go straight to Implementation. */
export async function openEpic(t, names: string[], { config = {}, script = {}, ...options }: any = {}) {
  const stages = { research: false, architecture: false, "test-design": false };
  const world = await startWorld(t, {
    ...options,
    with: { sandbox: "off" },
    files: { ...SHOP, "parts.js": "exports.none = 1;\n" },
    config: { ...SHOP_CONFIG, stages, ...config, limits: { ...SHOP_CONFIG.limits, ...config.limits } },
    script: { developer, ...script },
  });
  const epic = world.openIssue({ title: "Checkout", body: "Prices are in cents." });
  const parts = names.map((name) => world.openIssue({ title: `Add ${name}` }));
  epic.addSubIssues(...parts);
  const after = async (act: unknown) => (await act, world.settle());
  return { world, epic, parts, after };
}

/** The first two columns of the table in an epic's status. */
export const rowsOf = ({ status }) =>
  [...status.matchAll(/^\| (\S*#\d+) .*?(?<!\\)\| (.*?) \|/gm)].map(([, name, state]) => `${name} ${state}`);
