import type { BuiltInRole } from "../config/schema.ts";
import type { Access } from "../tools/toolbox.ts";

export const READING_TOOLS = ["read", "search", "find", "map", "structural_search", "skill"];

/** The most that a role of each access can be given. The web is apart: only research roles have it. */
export const TOOLS_BY_ACCESS: Record<Access, string[]> = {
  read: [...READING_TOOLS, "history", "subagent"],
  write: [...READING_TOOLS, "edit", "write", "bash", "history", "job", "browser", "compare", "note", "subagent"],
};

export const WEB_TOOLS = ["web_search", "web_fetch"];

interface BuiltIn {
  description: string;
  access: Access;
  maxTurns: number;
  web?: true;
  /** The role whose prompt this one's is added to. */
  extends?: BuiltInRole;
  /** It gets no subagents, so that it reads the code itself. */
  alone?: true;
}

/** Each has a prompt of its name in `prompts/`. */
export const BUILT_IN: Record<BuiltInRole, BuiltIn> = {
  researcher: { description: "Finds the code and the cause", access: "read", maxTurns: 250, web: true },
  architect: { description: "Designs the change and splits it into specs", access: "read", maxTurns: 250 },
  "test-designer": { description: "Gives each criterion a test", access: "read", maxTurns: 250, alone: true },
  developer: { description: "Implements a spec, with its tests", access: "write", maxTurns: 500 },
  auditor: { description: "Approves or rejects the whole branch", access: "read", maxTurns: 250, alone: true },
  reviewer: { description: "Reviews a list of specs or a diff", access: "read", maxTurns: 60, alone: true },
  explorer: { description: "Answers a question about the code", access: "read", maxTurns: 60, alone: true },
  "dotnet-architect": { description: "An architect for .NET", access: "read", maxTurns: 250, extends: "architect" },
  "frontend-architect": {
    description: "An architect for web front ends",
    access: "read",
    maxTurns: 250,
    extends: "architect",
  },
  "csharp-coder": { description: "A developer for C#", access: "write", maxTurns: 500, extends: "developer" },
  "angular-coder": { description: "A developer for Angular", access: "write", maxTurns: 500, extends: "developer" },
};
