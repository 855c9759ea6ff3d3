import { it } from "vitest";
import { call } from "../../rig/model.ts";
import { HAND_BACK, NO_APP } from "../runs.ts";
import { openShop, requestsOf, sentToModels } from "../shop.ts";

it("gives a role what the issue and later comments link to, and tells both what it could not read", async (t) => {
  const { expect } = t;
  const files = { ".castleignore": "vault/\n", "vault/key.txt": "HIDDEN\n" };
  const { world, issue } = await openShop(t, { ...NO_APP, private: false, files, with: { sandbox: "off" } });
  const blob = `${world.github.url}/acme/app/blob/main`;
  world.openIssue({ title: "Steps", body: "1. Add up\n2. Multiply by the count<!-- HIDDEN -->" });
  world.openIssue({ title: "HIDDEN", body: "HIDDEN", author: "outsider" });
  world.openIssue({ title: "Checkout", body: "Prices are in cents." }).addSubIssues(issue);
  world.openIssue({ title: "Later", body: "Round half up." });
  const log = world.attach(`Start\n${"noise\n".repeat(20_000)}\x1b[31mTypeError: count`, "text/plain");
  await issue.edit(`Do step 2 of #2, see #3, not \`#5\`.\n${blob}/cart.js#L1 ${blob}/vault/key.txt [log](${log})`);
  const steer = async () => void (await issue.comment("Also GH-5.", { by: "bob" }));
  const untilHeard = ({ text }) => (text.includes("Also GH-5") ? HAND_BACK : call("read", { path: "cart.js" }));
  world.model.script.researcher = async (moment) => {
    if (moment.turn === 0) await steer();
    if (moment.turn === 1) await new Promise((done) => setTimeout(done, 6000));
    return untilHeard(moment);
  };
  await issue.dispatch();
  await world.settle();

  const requests = requestsOf(world, "researcher");
  const first = requests[0].text;
  expect(first).toMatch(/## #4, which this issue is a part of\n[^]*Prices are in cents/);
  expect(first).toMatch(/## #2\n[^]*2\. Multiply by the count/);
  expect(first).toMatch(/cart\.js at \w+:\n1 exports\.total/);
  expect(first).toMatch(/Start\n[^]*characters left out\]\n[^]*\nTypeError: count/);
  expect(first.length).toBeLessThan(55_000);
  expect(first).not.toContain("Round half up");
  expect(requests.at(-1).text).toMatch(/bob: Also GH-5[^]*Round half up/);
  expect(sentToModels(world)).not.toContain("HIDDEN");
  for (const gap of [
    "#3 (left out: its title and description",
    "key.txt (.castleignore hides it)",
    "to fit the prompt)",
  ])
    for (const told of [first, issue.status]) expect(told).toContain(gap);
});
