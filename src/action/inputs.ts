import { getInput, getMultilineInput } from "@actions/core";
import { context } from "@actions/github";
import { BUILD_STAGE } from "../config/stages.ts";
import { InvocationError, type Invocation } from "../github/invocation.ts";
import type { JobOptions } from "../job/options.ts";
import { PREFLIGHT } from "../pipeline/wake.ts";

/** The step's inputs and the workflow's, read once. */
export function readInputs(env: NodeJS.ProcessEnv) {
  const given = (context.payload.inputs ?? {}) as Record<string, string | number | null | undefined>;
  const input = (name: string) => String(given[name] ?? "").trim();
  const issue = Number(/^#?([1-9]\d{0,8})$/.exec(input("issue"))?.[1] ?? 0);
  // The command `doctor` concerns no issue.
  const isDoctor = /^(\/?castle\s+)?doctor\b/i.test(input("command"));
  if (!issue && !isDoctor)
    throw new InvocationError(`The input "issue" must be an issue's number, not ${JSON.stringify(input("issue"))}.`);

  const url = `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`;
  return {
    issue,
    isDoctor,
    appUrl: appUrl(env),
    githubToken: getInput("github-token", { required: true }),
    sandbox: sandbox(),
    setupEnv: setupEnv(),
    toolchain: toolchain(input("stage"), input("request")),
    url,
    defaultBranch: String(context.payload.repository?.default_branch),
    isPublic: context.payload.repository?.private === false,
    visibility: String(context.payload.repository?.visibility),
    invocation: {
      run: { id: String(context.runId), attempt: context.runAttempt, url: `${url}/actions/runs/${context.runId}` },
      actor: context.actor,
      triggeringActor: env.GITHUB_TRIGGERING_ACTOR ?? context.actor,
      inputs: {
        command: input("command"),
        stage: input("stage"),
        request: input("request"),
        requester: input("requester"),
      },
    } satisfies Invocation,
  };
}

function appUrl(env: NodeJS.ProcessEnv): string | undefined {
  const url = getInput("app-url");
  if (url === "") return undefined;
  // The job sends its OIDC token there and gets a write token back, so it must not travel in the clear.
  if (!URL.canParse(url) || !/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/i.test(url)) {
    throw new InvocationError(`The input "app-url" must be an https address, not ${JSON.stringify(url)}.`);
  }
  if (!env.ACTIONS_ID_TOKEN_REQUEST_URL)
    throw new InvocationError('"app-url" needs `id-token: write` in the job\'s permissions.');
  return url;
}

function sandbox(): "on" | "off" {
  const value = getInput("sandbox").toLowerCase();
  // YAML 1.1 tools rewrite a bare on and off as true and false.
  if (["", "on", "true"].includes(value)) return "on";
  if (["off", "false"].includes(value)) return "off";
  throw new InvocationError(`The input "sandbox" must be on or off, not ${JSON.stringify(value)}.`);
}

function toolchain(stage: string, request: string): JobOptions["toolchain"] {
  const value = getInput("toolchain").toLowerCase();
  if (value === "") return undefined;
  if (value === "success") return value;
  if (value === "failure" || value === "cancelled") return "failure";
  if (value !== "skipped")
    throw new InvocationError(
      `The input "toolchain" must be success, failure or skipped, not ${JSON.stringify(value)}.`,
    );
  // Handing over would start the same run again, without end.
  if (request.startsWith("next:") && (stage === BUILD_STAGE || stage === PREFLIGHT))
    throw new InvocationError(`The workflow must run its toolchain steps when the input "stage" is ${stage}.`);
  return value;
}

function setupEnv(): Record<string, string> {
  const lines = getMultilineInput("setup-env").filter((line) => line !== "" && !line.startsWith("#"));
  const entries = lines.map((line, index) => {
    const [, name, value = ""] = /^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line) ?? [];
    // The line is not quoted, since it may be a secret.
    if (!name) throw new InvocationError(`Entry ${index + 1} of the input "setup-env" is not NAME=value.`);
    return [name, value] as const;
  });
  return Object.fromEntries(entries);
}
