import { Type, type Static, type TSchema } from "typebox";

export type Access = "read" | "write";

export interface ToolResult {
  text: string;
  isError: boolean;
  /** Set when a shell command has run to its end. */
  exitCode?: number;
  /** The image that `read` found, in base64. */
  image?: { mimeType: string; data: string };
  /** Fewer people may see this than can read the record and the log, so only the model gets it. */
  isPrivate?: boolean;
}

/** A tool as a role is offered it. Its arguments have been checked against `parameters` before the call. */
export interface Tool {
  name: string;
  description: string;
  parameters: TSchema;
  call(args: never, signal?: AbortSignal): Promise<ToolResult>;
  /** It checks its arguments itself, so it gets them as the model wrote them. */
  checksItself?: boolean;
  /** Whether this call changes nothing and takes long, so that a reply's other such calls need not wait for it. */
  runsAlongside?(args: never): boolean;
}

/** A command that has ended. One that was killed has no exit code. */
export interface Exit {
  command: string;
  exitCode?: number;
}

/** A child or a job that is at work, as a person can reach it. `by` is that person. */
export interface Member {
  id: string;
  text: string;
  stop(by: string): void;
  steer?(words: string, by: string): void;
}

/** Work that goes on between a role's turns. */
export interface Background {
  /** What has ended since the last call and has not been reported yet, as text for the role. */
  news(): string[];
  /** Resolves when there is news. Nothing, if no work that can be expected to end is under way. */
  next(): Promise<void> | undefined;
  members?(): Member[];
  /** Whether any of it may be changing files: anything but a server. */
  isWriting?(): boolean;
  /** Tells of each command's end, in the foreground too. */
  onExit?(listener: (exit: Exit) => void): void;
}

export interface Toolbox {
  /** A call that the model can put right resolves with `isError`. An aborted one rejects with the signal's reason. */
  call(name: string, args: unknown, signal?: AbortSignal): Promise<ToolResult>;
}

const text = Type.String();

const [number, flag] = [Type.Optional(Type.Integer()), Type.Optional(Type.Boolean())];

// A description says what saves a turn. Limits and remedies are left to the results that need them.
const TOOLS = {
  read: {
    description:
      "Read a text file, list a folder or look at an image. Paths are relative to the repository. Each line comes after its number and a tab. offset is the first line and limit the number of lines. Without them a file over 16 kB is outlined; offset 1 gives its text. Ask for all the files that you need in one reply.",
    parameters: Type.Object({ path: text, offset: number, limit: number }),
  },
  search: {
    description:
      "Find lines that match a Perl-style regular expression, or plain text with literal. path is a file or folder, and glob picks files by name. context adds that many lines, up to 200, before and after each match, which often saves a read. offset continues a long result. Ignored files are searched only when path names them.",
    parameters: Type.Object({
      pattern: text,
      path: Type.Optional(text),
      glob: Type.Optional(text),
      context: number,
      ignoreCase: flag,
      literal: flag,
      offset: number,
    }),
  },
  find: {
    description:
      "List files that match a glob, such as *.md (at any depth) or src/**/*.ts. path limits it to a folder.",
    parameters: Type.Object({ glob: text, path: Type.Optional(text), offset: number }),
  },
  edit: {
    description:
      "Replace old with new in a file. Copy old exactly, without line numbers. It must occur once, unless all is set. more holds further replacements in the same file, made in order; if one fails, none is made. The result names any syntax error that you brought in, so you need not read the file again.",
    parameters: Type.Object({
      path: text,
      old: text,
      new: text,
      all: flag,
      more: Type.Optional(Type.Array(Type.Object({ old: Type.String({ minLength: 1 }), new: text, all: flag }))),
    }),
  },
  write: {
    description: "Create or overwrite a file, with its folders. An existing file keeps its encoding and line ends.",
    parameters: Type.Object({ path: text, content: text }),
  },
  bash: {
    description:
      "Run a command in a new shell at the repository root, so cd and exports do not carry over. timeout is in seconds (default 120). Long output is cut down to its failures and summary, and its log is kept, so do not pipe it to head or tail. With background, or as a server, it becomes a job, and you are told when it ends.",
    parameters: Type.Object({
      command: text,
      timeout: Type.Optional(Type.Number()),
      background: flag,
    }),
  },
  job: {
    description: "Wait for a background command, see its latest output with tail, or cancel it.",
    parameters: Type.Object({ id: Type.Integer(), action: Type.Enum(["wait", "tail", "cancel"], { type: "string" }) }),
  },
  map: {
    description: "Outline the code in a folder or file, most relevant to the issue first.",
    parameters: Type.Object({ path: Type.Optional(text) }),
  },
  structural_search: {
    description: "Find code by ast-grep pattern, such as f($A, $$$REST).",
    parameters: Type.Object({ pattern: text, lang: Type.Optional(text), path: Type.Optional(text), offset: number }),
  },
} as const;

type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = Static<(typeof TOOLS)[Name]["parameters"]>;
/** The tools that keep nothing between calls. */
type FileToolName = Exclude<ToolName, "bash" | "job">;
export type Call = { [Name in FileToolName]: { name: Name; args: Arguments<Name> } }[FileToolName];

export const READING = ["read", "search", "find"] as const;
export const WRITING = ["edit", "write"] as const;
export const STRUCTURE = ["map", "structural_search"] as const;

export const tool = <Name extends ToolName>(
  name: Name,
  call: (args: Arguments<Name>, signal?: AbortSignal) => Promise<ToolResult>,
): Tool => ({ name, ...TOOLS[name], call });

export const fileTools = (
  names: readonly FileToolName[],
  run: (call: Call, signal?: AbortSignal) => Promise<ToolResult>,
): Tool[] => names.map((name) => tool(name, (args, signal) => run({ name, args } as Call, signal)));
