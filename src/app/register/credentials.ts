import { randomBytes } from "node:crypto";
import { request } from "@octokit/request";
import { statusOf } from "../../github/api.ts";
import type { Plan } from "./plan.ts";

export interface Registered {
  name: string;
  installUrl: string;
  /** The App's variables, in the form that both `castle serve` and Docker's `--env-file` read. */
  variables: string;
}

const REQUEST_MS = 30_000;

/** Trades the code for the App's credentials. GitHub gives them once. */
export async function convert(code: string, { server, boardRepos }: Plan): Promise<Registered> {
  const { data } = await request("POST /app-manifests/{code}/conversions", {
    code,
    baseUrl: server.apiUrl,
    request: { signal: AbortSignal.timeout(REQUEST_MS) },
  }).catch((error: unknown) => {
    // The error's message may hold the code, which is as good as the key.
    const status = statusOf(error) ?? 500;
    throw new Error(
      status < 500
        ? `GitHub did not accept the code (HTTP ${status}). It works once, for an hour. Start again from the first page.`
        : `${server.apiUrl} gave no answer. Check the network, then reload this page.`,
    );
  });
  const variables = {
    APP_ID: data.id,
    PRIVATE_KEY: Buffer.from(data.pem).toString("base64"),
    WEBHOOK_SECRET: data.webhook_secret ?? "",
    CRON_SECRET: randomBytes(32).toString("hex"),
    CASTLE_BOARD_REPOS: boardRepos,
    GITHUB_API_URL: server.apiUrl,
  };
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
  return { name: data.name, installUrl: `${data.html_url}/installations/new`, variables: lines.join("") };
}
