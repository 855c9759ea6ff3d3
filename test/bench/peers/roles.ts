import type { Step, Task } from "./steps.ts";

type Scripts = Record<string, { steps: Step[]; report: object }>;

/** The researcher makes each of the peers' look-ups that can be made before anything has changed, once. */
function lookUps({ steps, files }: Task): Step[] {
  const base = files();
  const has = (path: string, text: string) => String(base[path] ?? "").includes(text);
  const found: Step[] = [];
  for (const step of steps) {
    if (step.kind === "find") found.push(step);
    if (step.kind === "search" && Object.entries(step.needs).every(([path, line]) => has(path, line))) found.push(step);
    if (step.kind !== "read") continue;
    const needs = step.needs.filter((span) => span.every((text) => has(step.path, text)));
    const isRead = found.some((each) => each.kind === "read" && each.path === step.path && !each.isRanged);
    if (needs.length > 0)
      found.push({ ...step, needs: isRead ? needs.slice(0, 1) : needs, isRanged: step.isRanged || isRead });
  }
  return found;
}

/** What each role does and reports on a task. A peer plays only the developer. */
export function scriptsOf(task: Task): Scripts {
  const { steps, summary, testChanges, plan, issue } = task;
  const developer = { steps, report: { title: issue.title, summary, testChanges } };
  if (!plan) return { developer, auditor: { steps: [], report: {} } };

  const { research, approach, design, audit } = plan;
  const criteria = Object.entries(plan.criteria).map(([text, test]) => ({ text, test }));
  const byId = (answer: (test: string) => unknown) =>
    Object.fromEntries(criteria.map(({ test }, at) => [`S1.${at + 1}`, answer(test)]));
  const { steps: checks, ...remarks } = audit;
  // The auditor names the test, without its inputs.
  const verdicts = byId((test) => ({ verdict: "met", test: test.split(": ")[0] }));
  const auditor = { steps: checks, report: { title: issue.title, summary, criteria: verdicts, ...remarks } };
  const researcher = (more: object) => ({ steps: lookUps(task), report: { ...research, ...more } });
  const change = "behaviour";
  if (!design)
    return { researcher: researcher({ size: "small", plan: { approach, change, criteria } }), developer, auditor };

  const { architect, testDesigner } = design;
  const { goal, premises } = architect;
  const spec = { title: issue.title, goal, change, premises, criteria: criteria.map(({ text }) => text) };
  return {
    researcher: researcher({ size: "normal" }),
    architect: { steps: architect.steps, report: { summary: architect.summary, approach, specs: [spec] } },
    "test-designer": {
      steps: testDesigner.steps,
      report: { summary: testDesigner.summary, tests: byId((test) => test) },
    },
    developer,
    auditor,
  };
}
