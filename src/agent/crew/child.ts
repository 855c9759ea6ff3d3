// The old names, until job/ uses the new ones.
export { KINDS, quoted, type Subagent as Child, type SubagentKind as Kind } from "../subagents/subagent.ts";
