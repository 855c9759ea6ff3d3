// The old names, until job/ uses the new ones.
export { sharingWorkTree as yieldingTo, subagentTool } from "../subagents/tool.ts";
