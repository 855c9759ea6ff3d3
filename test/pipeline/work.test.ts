import { expect, it } from "vitest";
import { branchName } from "../../src/pipeline/work.ts";

it.each([
  ["修复登录", "castle/7-issue"],
  ["🔥🔥", "castle/7-issue"],
  ['Fix "a..b".lock', "castle/7-fix-a-b-lock"],
  ["Crème brûlée @{now}", "castle/7-creme-brulee-now"],
  ["a".repeat(250), `castle/7-${"a".repeat(40)}`],
  [`${"a".repeat(39)} b`, `castle/7-${"a".repeat(39)}`],
])("makes a short, valid branch of the title %j", (title, branch) => {
  expect(branchName("castle/", { number: 7, title }, [])).toBe(branch);
});

it("takes no branch that exists", () => {
  const taken = ["castle/7-cart", "castle/7-cart-2"];
  expect(branchName("castle/", { number: 7, title: "Cart" }, taken)).toBe("castle/7-cart-3");
});

it("gives a local issue no number", () => {
  expect(branchName("castle/", { number: 0, title: "Cart" }, [])).toBe("castle/cart");
});
