import type { TestContext } from "vitest";
import { startApp } from "../../src/app/server.ts";
import { readSettings } from "../../src/app/settings.ts";
import { wholeState } from "../pipeline/whole-state.ts";
import { privateKey } from "../rig/app.ts";
import type { IssueHandle } from "../rig/issue.ts";
import { startWorld, type WorldOptions } from "../rig/world.ts";

/** A world whose App runs in this process and whose runs stay queued, so that a test sees what the App alone does. */
export async function startRouting(t: TestContext, { appEnv, ...options }: WorldOptions = {}) {
  const world = await startWorld(t, { auth: "default", app: false, ...options });
  const { github } = world;
  const log: string[] = [];
  github.runner.pause();
  // Few of these stories depend on the second in which something happened.
  const nextSecond = github.nextSecond.bind(github);
  github.nextSecond = async () => {};

  /** Starts a copy of the App, which gets the webhooks from then on. */
  async function start(env = appEnv) {
    const settings = readSettings({
      APP_ID: String(github.app.id),
      PRIVATE_KEY: privateKey(),
      WEBHOOK_SECRET: github.webhooks.secret,
      HOST: "127.0.0.1",
      PORT: "0",
      GITHUB_API_URL: github.apiUrl,
      CASTLE_OIDC_ISSUER: github.oidc.issuer,
      ...env,
    });
    const app = await startApp(settings, { write: (line) => log.push(line) });
    t.onTestFinished(() => void app.close());
    github.webhooks.url = `${app.url}/api/github/webhooks`;
    return app;
  }

  /** The App answers a webhook only when it has routed it. */
  const settle = () => world.until(() => !github.webhooks.busy);

  /** The requests that GitHub gets because of something. */
  async function requestsFor(act: () => unknown) {
    await settle();
    const before = github.requests.length;
    await act();
    await settle();
    return github.requests.slice(before).map(({ operation, route }) => operation ?? route);
  }

  /** Webhooks fail meanwhile, as they do when nothing listens. */
  async function whileDown(act: () => unknown) {
    const down = await start();
    await down.close();
    await act();
    await settle();
  }

  const record = (issue: IssueHandle, state: object) =>
    world.commit(issue.recordRef, { "state.json": JSON.stringify(wholeState(issue.number, state)) });

  const issue = world.openIssue();
  const app = await start();
  t.onTestFailed(() => console.error(log.join("")));
  return { world, github, issue, app, log, start, settle, requestsFor, whileDown, record, nextSecond };
}

export const inputsOf = ({ runs }: { runs: { inputs: Record<string, string> }[] }) => runs.map(({ inputs }) => inputs);

export const repliesTo = (issue: IssueHandle) =>
  issue.comments.map(({ body }) => body).filter((body) => body.startsWith("<!-- castle:reply -->"));

export const ended = (status: string, cause: string) => ({
  status,
  end: { cause, detail: "Which one?", at: "2020-01-01T00:00:00Z" },
});
