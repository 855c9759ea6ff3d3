/** `say`, `tool` and `result` are a role's words, its calls and their results. */
export type LogKind = "step" | "warning" | "say" | "tool" | "result";

export type Log = (kind: LogKind, text: string) => void;
