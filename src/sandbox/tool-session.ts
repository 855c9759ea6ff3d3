import pLimit from "p-limit";
import { awaitAstGrep } from "../tools/ast-grep/install.ts";
import { clip } from "../tools/lines.ts";
import { grammarOf } from "../tools/syntax/grammars.ts";
import { fileTools, READING, STRUCTURE, tool, WRITING } from "../tools/toolbox.ts";
import type { Background, Call, Tool, ToolResult } from "../tools/toolbox.ts";
import { SandboxError } from "./boundary.ts";
import { Jobs, RESULT_CHARS } from "./jobs.ts";
import type { WorkerProcess } from "./worker-process.ts";

/** The tools that one role has in a sandbox, and the background jobs that it has started. */
export interface ToolSession {
  tools: Tool[];
  background: Background;
  /** Ends its jobs, and whatever else its commands left running. */
  close(): Promise<void>;
}

interface ToolSessionOptions {
  worker(this: void): WorkerProcess;
  explain(this: void, failure?: string): string[];
  astGrep: string | undefined;
  issueText?: string;
}

const FILE_TOOL_SECONDS = 150;

export function openToolSession({ worker, explain, astGrep, issueText }: ToolSessionOptions): ToolSession {
  const jobs = new Jobs(worker, explain);
  // A model sends several calls at once and means them in order. Two edits of one file must not race.
  const oneAtATime = pLimit(1);
  let closing: Promise<void> | undefined;

  async function callWorker(call: Call, signal?: AbortSignal): Promise<ToolResult> {
    const isStructural = call.name === "map" || call.name === "structural_search";
    const isParsed = (call.name === "edit" || call.name === "write") && grammarOf(call.args.path);
    const failure = astGrep && (isStructural || isParsed) ? await awaitAstGrep(astGrep) : undefined;
    if (failure && isStructural) return failure;
    const task = { type: "call", call, issueText: call.name === "map" ? issueText : undefined } as const;
    const { text, exitCode, image } = await worker().ask(task, FILE_TOOL_SECONDS, signal);
    return { text: clip(text, RESULT_CHARS), isError: exitCode !== 0, ...(image && { image }) };
  }

  const queued = (tool: Tool): Tool => ({
    ...tool,
    call: (args, signal) =>
      oneAtATime(() => {
        signal?.throwIfAborted();
        if (closing) throw new SandboxError("This tool session is closed.");
        return tool.call(args, signal);
      }),
  });
  const tools = [
    ...fileTools([...READING, ...WRITING], callWorker),
    tool("bash", (args, signal) => jobs.run(args, signal)),
    tool("job", (args, signal) => jobs.act(args, signal)),
    ...fileTools(astGrep ? STRUCTURE : [], callWorker),
  ];
  return {
    tools: tools.map(queued),
    background: jobs,
    close: () => (closing ??= jobs.close().then(() => oneAtATime(() => {}))),
  };
}
