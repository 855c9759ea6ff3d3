import { createClient } from "../../src/github/client.ts";
import { Credentials } from "../../src/github/credentials.ts";
import { GitHubTracker } from "../../src/github/tracker.ts";

/** The tracker of a job with bob's personal token, in this process. */
export function trackerFor(
  { github },
  issue,
  { request = "checks:0", scopes = undefined as string[] | undefined } = {},
) {
  const githubToken = github.tokens.personal("bob", scopes).value;
  const api = createClient({ apiUrl: github.apiUrl, token: async () => githubToken, onWait() {} });
  const credentials = new Credentials({ appUrl: undefined, githubToken, idToken: async () => "", onSecret() {} });
  const tracker = new GitHubTracker({
    api,
    clientFor: () => api,
    visibility: "private",
    credentials,
    repo: { owner: "acme", repo: "app" },
    url: `${github.url}/acme/app`,
    defaultBranch: "main",
    issue: issue.number,
    invocation: {
      run: { id: "1", attempt: 1 },
      actor: "alice",
      triggeringActor: "alice",
      inputs: { command: "", stage: "", request, requester: "" },
    },
    warn() {},
  });
  return { tracker, credentials };
}
