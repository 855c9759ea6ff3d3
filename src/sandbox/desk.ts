import pLimit from "p-limit";
import { awaitAstGrep } from "../tools/ast-grep/install.ts";
import { clip } from "../tools/lines.ts";
import { grammarOf } from "../tools/syntax/grammars.ts";
import { fileTools, READING, STRUCTURE, tool, WRITING } from "../tools/toolbox.ts";
import type { Background, Call, Tool, ToolResult } from "../tools/toolbox.ts";
import { SandboxError } from "./boundary.ts";
import { Jobs, RESULT_CHARS } from "./jobs.ts";
import type { Link } from "./link.ts";

/** One role's view of a sandbox. */
export interface Desk {
  tools: Tool[];
  background: Background;
  /** Ends its jobs, and whatever else its commands left running. */
  close(): Promise<void>;
}

interface Setting {
  link(this: void): Link;
  explain(this: void, failure?: string): string[];
  astGrep: string | undefined;
  issueText?: string;
}

const FILE_TOOL_SECONDS = 150;

export function openDesk({ link, explain, astGrep, issueText }: Setting): Desk {
  const jobs = new Jobs(link, explain);
  // A model sends several calls at once and means them in order. Two edits of one file must not race.
  const inTurn = pLimit(1);
  let closing: Promise<void> | undefined;

  async function carryOut(call: Call, signal?: AbortSignal): Promise<ToolResult> {
    const isStructural = call.name === "map" || call.name === "structural_search";
    const isParsed = (call.name === "edit" || call.name === "write") && grammarOf(call.args.path);
    const failure = astGrep && (isStructural || isParsed) ? await awaitAstGrep(astGrep) : undefined;
    if (failure && isStructural) return failure;
    const task = { type: "call", call, issueText: call.name === "map" ? issueText : undefined } as const;
    const { text, exitCode } = await link().ask(task, FILE_TOOL_SECONDS, signal);
    return { text: clip(text, RESULT_CHARS), isError: exitCode !== 0 };
  }

  const queued = (tool: Tool): Tool => ({
    ...tool,
    call: (args, signal) =>
      inTurn(() => {
        signal?.throwIfAborted();
        if (closing) throw new SandboxError("This desk is closed.");
        return tool.call(args, signal);
      }),
  });
  const tools = [
    ...fileTools([...READING, ...WRITING], carryOut),
    tool("bash", (args, signal) => jobs.run(args, signal)),
    tool("job", (args, signal) => jobs.act(args, signal)),
    ...fileTools(astGrep ? STRUCTURE : [], carryOut),
  ];
  return {
    tools: tools.map(queued),
    background: { news: () => jobs.news(), next: () => jobs.next(), onExit: (listener) => jobs.onExit(listener) },
    close: () => (closing ??= jobs.close().then(() => inTurn(() => {}))),
  };
}
