import { SHOP, testFile } from "../../e2e/shop.ts";
import { edit, read, run, search, type Span, type Task } from "../peers/steps.ts";

const CART = `const lineTotal = (item) => item.price;

exports.total = (items) => items.reduce((sum, item) => sum + lineTotal(item), 0);
`;

const files = () => ({
  ...SHOP,
  "cart.js": CART,
  "receipt.js": 'const { total } = require("./cart.js");\n\nexports.receipt = (items) => `Total: ${total(items)}`;\n',
  "test/count.test.js": testFile("counts every piece", "assert.equal(total([{ price: 2, count: 3 }]), 6);"),
});

const TEST = "node test/run.js";
const ALL: Span = ["const lineTotal", "exports.total"];
const readCart = read("cart.js", ALL);
const mend = edit("cart.js", "item.price;", "item.price * item.count;");

/** Five requests: read, search, edit, test, finish. */
export const cart: Task = {
  name: "cart",
  issue: { title: "Totals ignore the count", body: "Three pens at 2 each cost 2. They should cost 6." },
  files,
  test: TEST,
  steps: [readCart, search("lineTotal", { "cart.js": "sum + lineTotal(item)" }), mend, run(TEST, "ok 1 - counts")],
  summary: "lineTotal now multiplies the price by the count, so three pens at 2 cost 6. Both tests pass.",
  plan: {
    research: {
      summary:
        "The total adds each line's unit price once and never looks at its count. The receipt prints that total, so it is wrong too. A test for the case exists and fails today.",
      findings: [
        "cart.js:1-3 lineTotal returns item.price and ignores item.count; this is the cause.",
        "receipt.js:3 is the only caller of total outside the tests.",
        "test/count.test.js:5 expects 6 for three pieces at 2. Tests use assert and run with node test/run.js.",
      ],
    },
    approach:
      "Multiply by item.count in lineTotal in cart.js. total and receipt both go through it, so they need no change and keep their signatures.",
    criteria: {
      "Three pieces at 2 each total 6.":
        'test/count.test.js, "counts every piece": total([{ price: 2, count: 3 }]) is 6.',
      "An empty cart still totals 0.": 'test/empty.test.js, "an empty cart is free": total([]) is 0.',
    },
    audit: {
      steps: [readCart],
      lookFirst: ["cart.js:1"],
      unverified: ["An item with no count now gives NaN; no caller makes one."],
    },
  },
};

export const FAILING_LINE = "rounds half a cent up";
export const SUMMARY_LINE = "fail 1";

const FLOOD = `const assert = require("assert");
const test = require("node:test");
for (let n = 1; n <= 18000; n++) {
  if (n === 9000) test("${FAILING_LINE}", () => assert.equal(Math.round(1.005 * 100), 101));
  else test(\`prices line \${n} of the order\`, () => {});
}
`;

/** A real run of node:test that prints 2 MB of TAP, with one failure in the middle. */
export const flood: Task = {
  ...cart,
  name: "flood",
  files: () => ({ ...files(), "flood.js": FLOOD }),
  steps: [run("node --test-reporter=tap flood.js"), readCart, mend],
  plan: undefined,
};
