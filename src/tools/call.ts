import { Check, Errors } from "typebox/value";
import { clip } from "./lines.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

/** Calls tools by name, and tells the model what is wrong with a call that fits none. */
export const toolboxOf = (tools: Tool[]): Toolbox => ({
  async call(name, args, signal) {
    const tool = tools.find((tool) => tool.name === name);
    if (!tool) {
      const names = tools.map((tool) => tool.name).join(", ");
      return { text: `There is no tool "${clip(name, 50)}" here. Use one of: ${names}.`, isError: true };
    }
    const given = withoutNulls(args);
    if (Check(tool.parameters, given)) return tool.call(given as never, signal);
    const problems = [...Errors(tool.parameters, given)].map(
      ({ instancePath, message }) => `${instancePath.slice(1) || "arguments"} ${message}`,
    );
    return { text: `Invalid call of ${name}: ${problems.join("; ")}.`, isError: true };
  },
});

/** Some models send null for each optional argument that they leave out. */
const withoutNulls = (args: unknown) =>
  typeof args === "object" && args
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : args;
