import { join } from "node:path";
import type { TestContext } from "vitest";
import { projectRoot } from "../bundle.ts";
import { toJson } from "../github/reply.ts";
import { APP_BOT, startWorld, type WorldOptions } from "../world.ts";

const action = { manifest: join(projectRoot, "action.yml"), bundle: import.meta.dirname };

/** A world for the rig's own tests, with an issue, plain clients, and `step` as the whole of each job. */
export async function startStandIn(
  t: TestContext | undefined,
  { step = "", ...options }: WorldOptions & { step?: string } = {},
) {
  const world = await startWorld(t, { action, auth: "default", env: { STEP: step }, ...options });
  const { github } = world;
  const installation = (permissions = github.app.permissions, repositories?: string[]) =>
    github.tokens.installation(github.app.id, { login: APP_BOT, permissions, repositories }).value;
  const full = installation();

  async function rest(
    line: string,
    { token = full, body, headers }: { token?: string; body?: object; headers?: object } = {},
  ) {
    const [method, path] = line.split(" ");
    const response = await fetch(new URL(path!, github.url), {
      method,
      body: body && toJson(body),
      headers: { authorization: `token ${token}`, ...headers },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, data: text.match(/^[[{]/) && JSON.parse(text) };
  }

  const graphql = async (query: string, variables = {}, token = full) =>
    (await rest("POST /graphql", { token, body: { query, variables } })).data;

  /** Takes the violations, so that a test which expects them can pass. */
  const violations = () => github.violations.splice(0);

  return { world, github, issue: world.openIssue({ body: "It breaks." }), installation, rest, graphql, violations };
}
