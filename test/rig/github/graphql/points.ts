import { parse, visit } from "graphql";

/**
 * A query's cost as GitHub documents it: the requests that its connections would need if every page were full, divided
 * by 100 and rounded, and at least 1.
 */
export function pointsOf(query: string) {
  const sizeOf = ({ arguments: given = [] }: any) =>
    Number(given.find(({ name }) => ["first", "last"].includes(name.value))?.value.value ?? 0);
  const parents = [1];
  let requests = 0;
  visit(parse(query), {
    Field: {
      enter(field) {
        if (sizeOf(field)) requests += parents.at(-1);
        parents.push(parents.at(-1) * (sizeOf(field) || 1));
      },
      leave: () => void parents.pop(),
    },
  });
  return Math.max(1, Math.round(requests / 100));
}
