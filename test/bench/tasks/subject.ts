import { join } from "node:path";
import { filesIn } from "../../demo/files.ts";
import { modulesOf } from "../peers/install.ts";
import { peek, type Step, type Task } from "../peers/steps.ts";

/** A published package as a repository. */
export const filesOf = (name: string) => () =>
  Object.fromEntries(
    Object.entries(filesIn(join(modulesOf("subjects"), name))).filter(([path]) => !path.startsWith("node_modules/")),
  );

/** The same task by a model that saves tokens itself: it reads by line range only, and cuts every run to its end. */
export function frugal(task: Task): Task {
  const steps = task.steps.flatMap((step): Step[] => {
    if (step.kind === "read") return step.needs.map((span) => peek(step.path, span));
    const isNoisy = step.kind === "run" && /^(tape|node --test) [^|]*$/.test(step.command);
    return [isNoisy ? { ...step, command: `${step.command} | tail -n 60` } : step];
  });
  return { ...task, name: `frugal ${task.name}`, steps };
}
