// The old names, until job/ uses the new ones.
export { counted, telemetryText, type TrackedWorkTree as Watch } from "../subagents/telemetry.ts";
