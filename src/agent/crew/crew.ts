// The old names, until job/ uses the new ones.
export { Subagents as Crew } from "../subagents/subagents.ts";
