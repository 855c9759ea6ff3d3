// Work as any agent can do it. Each step names the facts that the model must be shown before it goes on.

/** Lines of a file: from the first that holds one text, to the next that holds the other. */
export type Span = [from: string, to: string];

export type Step =
  | { kind: "read"; path: string; needs: Span[]; isRanged: boolean }
  | { kind: "search"; pattern: string; path?: string; needs: Record<string, string> }
  | { kind: "find"; glob: string; needs: string[] }
  | { kind: "edit"; path: string; old: string; next: string }
  | { kind: "write"; path: string; content: string }
  | { kind: "run"; command: string; needs: string[] };

/** Asks for the whole file. */
export const read = (path: string, ...needs: Span[]): Step => ({ kind: "read", path, needs, isRanged: false });
/** Asks only for the lines around a span, as a model does that knows where to look. Not if it has them already. */
export const peek = (path: string, span: Span): Step => ({ kind: "read", path, needs: [span], isRanged: true });
/** `needs` has a matching line for each file that matters. */
export const search = (pattern: string, needs: Record<string, string>, path?: string): Step => ({
  kind: "search",
  pattern,
  path,
  needs,
});
export const find = (glob: string, ...needs: string[]): Step => ({ kind: "find", glob, needs });
export const edit = (path: string, old: string, next: string): Step => ({ kind: "edit", path, old, next });
export const write = (path: string, content: string): Step => ({ kind: "write", path, content });
export const run = (command: string, ...needs: string[]): Step => ({ kind: "run", command, needs });

export interface Task {
  name: string;
  issue: { title: string; body: string };
  files(): Record<string, string | Buffer>;
  /** The command of Castle's test gate. */
  test: string;
  /** What a peer does in its one conversation, and Castle's developer in Implementation. */
  steps: Step[];
  /** The last words of every agent. */
  summary: string;
  /** The reasons that Castle asks of its developer for edits to existing tests. */
  testChanges?: { path: string; reason: string }[];
  /** What Castle's other roles read and report. Without it, the issue starts in Implementation. */
  plan?: Plan;
}

export interface Plan {
  research: { summary: string; findings: string[] };
  approach: string;
  /** Each criterion, and its test. */
  criteria: Record<string, string>;
  /** Missing for a small issue, which the researcher plans. */
  design?: {
    architect: { steps: Step[]; summary: string; goal: string; premises: string[] };
    testDesigner: { steps: Step[]; summary: string };
  };
  audit: { steps: Step[]; lookFirst: string[]; unverified: string[] };
}
