import assert from "node:assert/strict";
import { test } from "node:test";
import { receipt } from "../src/receipt.js";
import { split } from "../src/split.js";

const amounts = (cents) => split(cents, ["Ana", "Ben", "Cho"]).map((share) => share.cents);

test("splits an even bill equally", () => {
  assert.deepEqual(amounts(9000), [3000, 3000, 3000]);
});

test("refuses a bill with no one to pay it", () => {
  assert.throws(() => split(9000, []), RangeError);
});

test("prints a receipt", () => {
  assert.equal(receipt(2500, ["Ana", "Ben"]), "Ana: $12.50\nBen: $12.50\nTotal: $25.00");
});
