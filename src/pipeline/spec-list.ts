import { tokensOf } from "./markdown-tokens.ts";
import type { Architecture } from "./reports.ts";

const MAX_SPECS = 8;
const MAX_PARTS = 40;

export interface Part {
  id: string;
  text: string;
}

/** The paragraphs and list items of an issue. Headings go with what follows them, code with what precedes it. */
export function partsOf(issue: { title: string; body: string }): Part[] {
  const blocks = tokensOf(issue.body).tokens.filter(({ type, level, map }) =>
    type === "list_item_open" ? level === 1 : map && level === 0 && !type.endsWith("list_open"),
  );
  const starts = blocks
    .filter(({ tag }, index) => index === 0 || (tag !== "code" && blocks[index - 1]?.type !== "heading_open"))
    .map(({ map }, index) => (index === 0 ? 0 : map?.[0]))
    .slice(0, MAX_PARTS);
  const lines = issue.body.split("\n");
  const texts = starts.map((start, index) =>
    lines
      .slice(start, starts[index + 1])
      .join("\n")
      .trim(),
  );
  return (texts.length > 0 ? texts : [issue.title]).map((text, index) => ({ id: `P${index + 1}`, text }));
}

const labelOf = (typed: string) => `P${/\d+/.exec(typed)?.[0] ?? typed}`;

/** For each part of the issue, the specs that carry it or the reason why none does. A lone spec carries the rest. */
export function accounting(plan: Architecture, parts: Part[]): (Part & { specs: string[]; dropped?: string })[] {
  return parts.map((part) => {
    const dropped = plan.dropped?.find((entry) => labelOf(entry.part) === part.id)?.why;
    const carries = (labels: string[] = []) =>
      labels.map(labelOf).includes(part.id) || (plan.specs.length === 1 && !dropped);
    return {
      ...part,
      dropped,
      specs: plan.specs.flatMap((spec, index) => (carries(spec.parts) ? `S${index + 1}` : [])),
    };
  });
}

/** Why a plan cannot be used, a line each. */
export function problemsOf(plan: Architecture, parts: Part[]): string[] {
  if (plan.specs.length === 0) return ["It has no spec."];
  const account = accounting(plan, parts);
  const named = [...plan.specs.flatMap((spec) => spec.parts ?? []), ...(plan.dropped ?? []).map(({ part }) => part)];
  // A lone spec carries whatever is not dropped, so a wrong label loses nothing.
  const unknown = plan.specs.length > 1 ? named.filter((label) => !parts.some(({ id }) => id === labelOf(label))) : [];
  const ids = (keep: (part: (typeof account)[number]) => unknown) => account.filter(keep).map(({ id }) => id);
  const checks: [string[], string][] = [
    [unknown, "The issue has no such part"],
    [ids(({ specs, dropped }) => specs.length === 0 && !dropped), "Neither carried by a spec nor dropped"],
    [ids(({ specs, dropped }) => specs.length > 0 && dropped), "Both carried and dropped"],
    [
      plan.specs.map((_, index) => `S${index + 1}`).filter((id) => !account.some(({ specs }) => specs.includes(id))),
      "Carries no part of the issue",
    ],
    [plan.specs.length > MAX_SPECS ? [String(plan.specs.length)] : [], `More than ${MAX_SPECS} specs`],
  ];
  return checks.flatMap(([found, problem]) => (found.length > 0 ? `${problem}: ${found.join(", ")}.` : []));
}
