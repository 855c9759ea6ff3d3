import { submit } from "../../rig/model.ts";
import { COUNT_TEST, FIXED, openShop, write } from "../shop.ts";

export const CHANGE = { "cart.js": FIXED, "test/count.test.js": COUNT_TEST };

/** The same, once a missing count is taken as one. */
export const BETTER = FIXED.replace("item.count", "(item.count ?? 1)");

export const FINDING = {
  path: "cart.js",
  line: 1,
  quote: FIXED.trim(),
  kind: "defect",
  problem: "An item without a count makes the total NaN.",
  suggestion: BETTER.trim(),
};

export const mends = [
  write("cart.js", BETTER),
  submit({ title: "Count one by default", summary: "A missing count is one." }),
];

/** The shop with a person's pull request that mends its bug. `before` prepares the repository. */
export async function openTheirs(t, { pull: opening = {}, before, ...options }: any = {}) {
  const { world, issue } = await openShop(t, { ...options, script: { developer: mends, ...options.script } });
  await before?.(world);
  const pull = await world.openPull({
    files: CHANGE,
    title: "Multiply by the count",
    body: "Three pens cost three times one.",
    ...opening,
  });
  await world.settle();

  /** Comments, waits for all that follows, and returns what Castle has posted since. */
  async function ask(command: string, by = "alice") {
    const [comments, reviews] = [pull.comments.length + 1, pull.reviews.length];
    await pull.comment(command, { by });
    await world.settle();
    const posted = [...pull.comments.slice(comments), ...pull.reviews.slice(reviews)].map(({ body }) => body);
    return posted.filter((body) => body && !body.startsWith("<!-- castle:status")).join("\n\n---\n\n");
  }
  return { world, issue, pull, ask };
}
