// The old names, until job/ uses the new ones.
export { contextOf } from "../subagents/parent-context.ts";
