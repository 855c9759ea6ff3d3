import { posix } from "node:path";
import { isWithin, type Gate } from "./plan.ts";
import { isProse } from "../languages/paths.ts";
import type { Project } from "../languages/common/project.ts";

export type Candidate = Omit<Gate, "timeoutSeconds" | "isPerTest" | "isolatesFiles" | "scripts">;

const NAMES = { build: "build", types: "tsc", lint: "lint", test: "test" } as const;
const KINDS = ["build", "types", "lint", "test"] as const;

/** Each project's gates, with dependencies before their dependents. */
export function gatesOf(projects: Project[]): Candidate[] {
  const reach = new Map(projects.map((project) => [project, withDependencies(project, projects)]));
  const dirsOf = (project: Project) => [...(reach.get(project) ?? [])];
  // A file outside every package, such as a lock file or shared settings, may affect them all.
  const isShared = (path: string) => !isProse(path) && !projects.some(({ dir }) => dir !== "." && isWithin(dir, path));
  const scopeOf = (dirs: string[]) => (path: string) =>
    isShared(path) || dirs.some((dir) => dir !== "." && isWithin(dir, path));

  const ordered = projects.toSorted((a, b) => dirsOf(a).length - dirsOf(b).length);
  return ordered.flatMap((project) => {
    const { dir, language, commands, guessed = [], extras = [] } = project;
    const neighbours = projects.filter((other) => other !== project && other.dir === dir);
    const nameOf = (name: string, hasTwin: boolean) =>
      [name, ...(dir === "." ? [] : [dir]), ...(hasTwin ? [language] : [])].join(":");
    const scopeFor = (served: Project[]) =>
      served.some((other) => other.dir === ".") ? undefined : scopeOf(served.flatMap(dirsOf));
    const own = KINDS.flatMap((kind): Candidate[] => {
      const run = commands[kind];
      // A dependent's tests need this build even when only the dependent has changed.
      const served = kind === "build" ? projects.filter((other) => dirsOf(other).includes(dir)) : [project];
      const hasTwin = neighbours.some((other) => other.commands[kind]);
      const gate = { name: nameOf(NAMES[kind], hasTwin), kind, dir, scope: scopeFor(served) };
      return run ? [{ ...gate, run, ...(guessed.includes(kind) && { isOptional: true }) }] : [];
    });
    const optional = extras.map(({ name, kind, run, onlyFor }): Candidate => {
      const hasTwin = neighbours.some((other) => other.extras?.some((extra) => extra.name === name));
      const gate = { name: nameOf(name, hasTwin), kind, run, dir, isOptional: true };
      if (!onlyFor) return { ...gate, scope: scopeFor([project]) };
      const scope = (path: string) => isWithin(dir, path) && onlyFor.test(posix.relative(dir, path));
      return { ...gate, scope, isOnDemand: true };
    });
    return [...own, ...optional];
  });
}

function withDependencies(project: Project, projects: Project[]): Set<string> {
  const dirs = new Set([project.dir]);
  for (const dir of dirs) {
    const found = projects.find((other) => other.dir === dir && other.language === project.language);
    for (const used of found?.uses ?? []) dirs.add(used);
  }
  return dirs;
}
