import { Type } from "typebox";
import { expect, onTestFinished } from "vitest";
import { runConversation } from "../../src/agent/conversation.ts";
import { resolveModel } from "../../src/agent/models.ts";
import { tool } from "../../src/tools/toolbox.ts";
import { startModel, type Steps } from "../rig/model.ts";

export const Report = Type.Object(
  { outcome: Type.Enum(["done", "blocked"], { type: "string" }), summary: Type.String({ minLength: 1 }) },
  { additionalProperties: false },
);

export const APIS = ["anthropic", "openai", "responses"] as const;

/** Tools with the real parameters, all answered by `answer`. */
export const toolsThat = (answer, names = ["read", "search", "find", "edit", "write", "bash"]) =>
  names.map((name: any) => tool(name, (args, signal) => answer(name, args, signal)));

/** A developer on the scripted model. `run` starts a conversation, and the rest is what came of it. */
export async function developer(steps: Steps, api: (typeof APIS)[number] = "anthropic") {
  const model = await startModel({ developer: steps });
  onTestFinished(async () => {
    await model.close();
    expect(model.violations).toEqual([]);
  });
  const env = model.env(api === "anthropic" ? api : "openai");
  const chosen = await resolveModel(api === "openai" ? "openai/coder" : undefined, {}, env);
  const events: any[] = [];
  const calls: any[] = [];

  const run = (more = {}) =>
    runConversation({
      model: chosen,
      system: "You are Castle's developer.",
      history: [],
      opening: "Fix the parser.",
      tools: toolsThat(async (name, args) => {
        calls.push([name, args]);
        return { text: `${name} worked`, isError: false };
      }),
      schema: Report,
      maxTurns: 20,
      deadline: Date.now() + 3_600_000,
      signal: new AbortController().signal,
      afford: async () => "yes",
      steering: () => [],
      redact: (text) => text,
      on: (event) => events.push(event),
      ...more,
    }) as Promise<any>;

  const eventsOf = (kind: string) => events.filter((event) => event.kind === kind);
  return { model, chosen, requests: model.requests, run, calls, events, eventsOf };
}

export const never = () => new Promise<never>(() => {});
