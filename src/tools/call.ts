import { Check, Errors } from "typebox/value";
import { clip } from "./lines.ts";
import { toolsFor, type Access, type Call, type ToolResult } from "./toolbox.ts";

/** The call, or the result that tells the model what is wrong with it. */
export function parseCall(access: Access, name: string, args: unknown): Call | ToolResult {
  const tools = toolsFor(access);
  const tool = tools.find((tool) => tool.name === name);
  if (!tool) {
    const names = tools.map((tool) => tool.name).join(", ");
    return { text: `There is no tool "${clip(name, 50)}" here. Use one of: ${names}.`, isError: true };
  }
  const given = withoutNulls(args);
  if (Check(tool.parameters, given)) return { name, args: given } as Call;
  const problems = [...Errors(tool.parameters, given)].map(
    ({ instancePath, message }) => `${instancePath.slice(1) || "arguments"} ${message}`,
  );
  return { text: `Invalid call of ${name}: ${problems.join("; ")}.`, isError: true };
}

/** Some models send null for each optional argument that they leave out. */
const withoutNulls = (args: unknown) =>
  typeof args === "object" && args
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : args;
