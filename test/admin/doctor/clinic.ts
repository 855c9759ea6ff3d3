import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { reportOf } from "../../../src/admin/doctor/report.ts";
import { examineFromTerminal, sourceOf } from "../../../src/admin/doctor/terminal.ts";
import { connectWith } from "../../../src/admin/locate.ts";
import { Redactor } from "../../../src/redact/redact.ts";
import { CASTLE, start } from "../../cli/project.ts";
import { SHOP, SHOP_CONFIG } from "../../e2e/shop.ts";
import { bundle, projectRoot } from "../../rig/bundle.ts";
import { startWorld, type WorldOptions } from "../../rig/world.ts";

export const WORKFLOW = ".github/workflows/castle.yml";

/** The shipped workflow with its `uses:` lines filled in. */
export const INSTALLED = readFileSync(join(projectRoot, "docs/castle.yml"), "utf8").replaceAll(
  /your-org\/castle@0+/g,
  "acme/castle@v1",
);

export const meansOf = (env = {}, cancel = new AbortController().signal) => ({
  env: { PATH: process.env.PATH, ...env },
  bundle,
  sandbox: "on" as const,
  setupEnv: {},
  redactor: new Redactor(),
  cancel,
  log() {},
});

/** The messages at one level, each behind its check's name. */
export const at = (report, level) =>
  report.findings.filter((each) => each.level === level).map(({ check, message }) => `${check}: ${message}`);

export const working = (report) => report.triggers.filter(({ works }) => works).map(({ name }) => name);

/** The shop on the rig, with ways to call doctor on it. */
export async function openClinic(t: TestContext, options: WorldOptions & { config?: object } = {}) {
  const world = await startWorld(t, {
    auth: "personal",
    ...options,
    files: { ...SHOP, [WORKFLOW]: INSTALLED, ...options.files },
    config: { ...SHOP_CONFIG, ...options.config },
  });
  const { github } = world;
  const tokenOf = (login = "alice", scopes?: string[]) => github.tokens.personal(login, scopes).value;
  const location = {
    serverUrl: github.url,
    apiUrl: github.url,
    isEnterpriseServer: false,
    repo: { owner: "acme", repo: "app" },
    name: "acme/app",
    url: `${github.url}/acme/app`,
  };
  const connection = (token = tokenOf()) => connectWith(location, { token, tokenSource: "GH_TOKEN" });
  return {
    world,
    tokenOf,
    connection,
    /** A terminal's look, in this process. */
    async examine({ token = tokenOf(), checkout = undefined, isEnterpriseServer = false } = {}) {
      const client = { ...connection(token), isEnterpriseServer };
      return reportOf(await examineFromTerminal(meansOf(), client, await sourceOf(client), checkout), new Redactor());
    },
    cli(args: string[], env: object = { GH_TOKEN: tokenOf() }) {
      const server = { HOME: world.folder, GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.url };
      return start([...CASTLE, "doctor", "--repo", "acme/app", ...args], {
        cwd: world.folder,
        env: { ...server, ...env },
      });
    },
    /** "Run workflow" with the command `doctor`. */
    async job(command = "doctor") {
      const run = await github.runner.dispatch(world.repository, "castle.yml", {
        ref: "main",
        actor: "alice",
        inputs: { issue: "0", command },
      });
      await world.until(() => run.status === "completed");
      return run;
    },
  };
}
