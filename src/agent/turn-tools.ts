import type { AgentTool } from "@earendil-works/pi-agent-core";
import type { Tool } from "@earendil-works/pi-ai";
import { raceWithAbortSignal } from "@earendil-works/pi-ai/utils/abort";
import type { Static, TSchema } from "typebox";
import { toolboxOf } from "../tools/call.ts";
import type { ToolResult } from "../tools/toolbox.ts";
import { asMeant } from "./arguments.ts";
import { INTERRUPTED } from "./history.ts";
import type { ConversationOptions } from "./conversation-options.ts";

export const SUBMIT = "submit";
export const SUBAGENT = "subagent";

export const declaredTools = <S extends TSchema>({ tools, schema }: ConversationOptions<S>): Tool[] => [
  ...tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
  { name: SUBMIT, description: "End your work with your report.", parameters: schema },
];

/** What the calls of one reply came to. */
export interface Outcome<R> {
  accepted?: { report: R };
  /** A report fitted the schema, whether or not it was accepted. */
  submitted?: boolean;
  /** Pi would hand a thrown error to the model, which cannot mend a dead sandbox or a failed gate runner. */
  thrown?: { error: unknown };
}

/** The tools for one reply. Pi checks their arguments and runs them in order, and they fill in `outcome`. */
export function turnTools<S extends TSchema>(
  options: ConversationOptions<S>,
  signal: AbortSignal,
  outcome: Outcome<Static<S>>,
) {
  async function submit(report: Static<S>): Promise<ToolResult> {
    outcome.submitted = true;
    const refusal = await options.accept?.(report);
    if (refusal !== undefined) return { text: refusal, isError: true };
    outcome.accepted = { report };
    return { text: "Accepted.", isError: false };
  }

  async function run(name: string, args: unknown): Promise<ToolResult> {
    if (outcome.accepted || outcome.thrown || signal.aborted) return { text: "Not run.", isError: true };
    try {
      if (name === SUBMIT) return await submit(args as Static<S>);
      return await raceWithAbortSignal(toolboxOf(options.tools).call(name, args, signal), signal);
    } catch (error) {
      if (name === SUBMIT || !signal.aborted) outcome.thrown = { error };
      return { text: INTERRUPTED, isError: true };
    }
  }

  return declaredTools(options).map((tool): AgentTool => ({
    ...tool,
    label: tool.name,
    prepareArguments: (args) => asMeant(tool.parameters, args ?? {}),
    async execute(_id, args) {
      const { text, isError } = await run(tool.name, args);
      return { content: [{ type: "text", text }], details: undefined, isError };
    },
  }));
}
