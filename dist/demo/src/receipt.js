import { split } from "./split.js";

const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;

/** A line for each person, then the total. */
export function receipt(cents, people) {
  const lines = split(cents, people).map((share) => `${share.name}: ${dollars(share.cents)}`);
  return [...lines, `Total: ${dollars(cents)}`].join("\n");
}
