import { Type } from "typebox";
import { describe, expect, it } from "vitest";
import { call, fail, startModel, submit } from "../rig/model.ts";
import { developer } from "./developer.ts";

describe("the scripted model", () => {
  it("fills in what a report leaves out, list items included", async () => {
    const finding = Type.Object({
      severity: Type.Enum(["high", "low"], { type: "string" }),
      line: Type.Integer({ minimum: 1 }),
    });
    const schema = Type.Object({
      outcome: Type.Enum(["approved", "rejected"], { type: "string" }),
      checked: Type.Array(Type.Boolean(), { minItems: 1 }),
      findings: Type.Array(finding),
      note: Type.Optional(Type.String()),
    });
    const dev = await developer([submit({ findings: [{ line: 7 }] })]);

    expect((await dev.run({ schema })).report).toEqual({
      outcome: "approved",
      checked: [false],
      findings: [{ severity: "high", line: 7 }],
    });
  });

  it("counts fresh conversations, but neither retries nor resumes", async () => {
    const dev = await developer(({ conversation }) => [
      fail(529, { retryAfter: 0 }),
      call("read", { path: "a.js" }),
      submit({ summary: `round ${conversation}` }),
    ]);
    const first = await dev.run();
    await dev.run({ history: first.messages });
    const second = await dev.run();

    expect([first.report.summary, second.report.summary]).toEqual(["round 0", "round 1"]);
    expect(dev.requests.map(({ conversation, turn }) => `${conversation}.${turn}`).join(" ")).toBe(
      "0.0 0.0 0.1 0.2 1.0 1.1",
    );
  });

  it("refuses what a provider would", async () => {
    const model = await startModel();
    const messages = [
      { role: "user", content: "" },
      { role: "assistant", content: [{ type: "tool_use", id: "a", name: "read", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "b", content: "text" }] },
    ];
    const tools = [{ name: "job", input_schema: { type: "object", properties: { action: { enum: ["wait"] } } } }];
    const response = await fetch(`${model.url}/v1/messages`, {
      method: "POST",
      headers: { "x-api-key": model.key, "anthropic-version": "2023-06-01" },
      body: JSON.stringify({ model: "m", stream: true, messages, tools }),
    });
    await model.close();

    expect(response.status).toBe(400);
    expect(model.violations).toEqual([
      "max_tokens must be a positive integer",
      "content must not be empty",
      "an enum must have a type",
      "tool result b answers no call",
      "tool call a has no result",
    ]);
  });
});
