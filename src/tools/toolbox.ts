import { Type, type Static, type TSchema } from "typebox";

export type Access = "read" | "write";

export interface ToolResult {
  text: string;
  isError: boolean;
  /** Set when a shell command has run to its end. */
  exitCode?: number;
}

/** A tool as a role is offered it. Its arguments have been checked against `parameters` before the call. */
export interface Tool {
  name: string;
  description: string;
  parameters: TSchema;
  call(args: never, signal?: AbortSignal): Promise<ToolResult>;
}

/** Work that goes on between a role's turns. */
export interface Background {
  /** What has ended since the last call and has not been reported yet, as text for the role. */
  news(): string[];
  /** Resolves when there is news. Nothing, if no work that can be expected to end is under way. */
  next(): Promise<void> | undefined;
}

export interface Toolbox {
  /** A call that the model can put right resolves with `isError`. An aborted one rejects with the signal's reason. */
  call(name: string, args: unknown, signal?: AbortSignal): Promise<ToolResult>;
}

const text = Type.String();

// Every model call pays for these words, so limits and remedies are left to the results that need them.
export const TOOLS = {
  read: {
    access: "read",
    description:
      "Read a text file or list a folder. Paths are relative to the repository. offset and limit count lines.",
    parameters: Type.Object({
      path: text,
      offset: Type.Optional(Type.Integer()),
      limit: Type.Optional(Type.Integer()),
    }),
  },
  search: {
    access: "read",
    description: "Find lines that match a regular expression.",
    parameters: Type.Object({ pattern: text, path: Type.Optional(text), glob: Type.Optional(text) }),
  },
  find: {
    access: "read",
    description: "List files that match a glob, such as *.md or src/**/*.ts.",
    parameters: Type.Object({ glob: text }),
  },
  edit: {
    access: "write",
    description: "Replace exact text in a file. old must occur once, unless all is set.",
    parameters: Type.Object({ path: text, old: text, new: text, all: Type.Optional(Type.Boolean()) }),
  },
  write: {
    access: "write",
    description: "Create or overwrite a file, with its folders.",
    parameters: Type.Object({ path: text, content: text }),
  },
  bash: {
    access: "write",
    description:
      "Run a command in a new shell at the repository root. Long output is summarised. timeout is in seconds (default 120).",
    parameters: Type.Object({ command: text, timeout: Type.Optional(Type.Number()) }),
  },
} as const;

export type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = Static<(typeof TOOLS)[Name]["parameters"]>;
export type Call = { [Name in ToolName]: { name: Name; args: Arguments<Name> } }[ToolName];

export function toolsFor(access: Access): { name: string; description: string; parameters: TSchema }[] {
  return Object.entries(TOOLS)
    .filter(([, tool]) => access === "write" || tool.access === "read")
    .map(([name, { description, parameters }]) => ({ name, description, parameters }));
}
