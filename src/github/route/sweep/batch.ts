import type { Api, Repo } from "../../api.ts";
import { accessiblePart, literal } from "../../graphql.ts";

/** One field of a repository, as GraphQL text. */
interface Lookup {
  repo: Repo;
  field: string;
}

/** Answers many look-ups in few requests, in their order. What is gone, or closed to the token, is `undefined`. */
export async function lookUp<T>(api: Api, name: string, size: number, lookups: Lookup[]): Promise<(T | undefined)[]> {
  const answers: (T | undefined)[] = [];
  for (let start = 0; start < lookups.length; start += size) {
    const batch = lookups.slice(start, start + size);
    const fields = batch.map(
      ({ repo: { owner, repo }, field }, index) =>
        `r${index}: repository(owner: ${literal(owner)}, name: ${literal(repo)}) { ${field} }`,
    );
    const data = await accessiblePart(api.graphql<Record<string, T | null>>(`query ${name} { ${fields.join("\n")} }`));
    answers.push(...batch.map((_, index) => data?.[`r${index}`] ?? undefined));
  }
  return answers;
}
