/** What each of `people` pays towards a bill. Amounts are whole cents. */
export function split(cents, people) {
  if (people.length === 0) throw new RangeError("A bill needs someone to pay it.");
  const share = Math.round(cents / people.length);
  return people.map((name) => ({ name, cents: share }));
}
