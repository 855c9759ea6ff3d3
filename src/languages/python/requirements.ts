import { parseToml, tableAt, valueAt } from "../common/toml.ts";

export const REQUIREMENT_FILES = ["", "-dev", "_dev", "-test", "_test", "/base", "/dev", "/test"]
  .map((suffix) => `requirements${suffix}.txt`)
  .concat("dev-requirements.txt", "test-requirements.txt");
export const DEPENDENCY_TABLES = [
  "dependency-groups",
  ...["dependencies", "optional-dependencies", "requires-python"].map((key) => `project.${key}`),
  ...["dependencies", "dev-dependencies", "group", "extras", "source"].map((key) => `tool.poetry.${key}`),
];

export const normal = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");
export const nameOf = (requirement: string) => normal(/^[\w.-]*/.exec(requirement)?.[0] ?? "");
export const strings = (value: unknown) => [value].flat(2).filter((entry) => typeof entry === "string");

export function requirementsIn(text: string, path: string): string[] {
  if (path.endsWith(".txt")) return text.split("\n").map((line) => line.replace(/[#;\\].*/, "").trim());
  const toml = parseToml(text);
  const poetry = tableAt(toml, "tool", "poetry");
  return [
    ...strings(valueAt(toml, "project", "dependencies")),
    ...strings(Object.values(tableAt(toml, "project", "optional-dependencies"))),
    ...strings(Object.values(tableAt(toml, "dependency-groups"))),
    ...[poetry, ...Object.values(tableAt(poetry, "group"))].flatMap((group) =>
      Object.keys(tableAt(group, "dependencies")),
    ),
  ].map((requirement) => requirement.replace(/;.*/, "").trim());
}
