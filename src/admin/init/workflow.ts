import { createHash } from "node:crypto";
import { parseDocument, stringify } from "yaml";
import type { Toolchain, WorkflowStep } from "../../languages/common/toolchain.ts";
import { PREFLIGHT } from "../../pipeline/wake.ts";
import { parseWorkflow } from "../doctor/workflow-file.ts";
import { withLogins, type Login } from "./keyless.ts";
import { withSweep, type Sweep } from "./sweep.ts";

/** All that sets one repository's workflow apart from the shipped one. */
export interface Variant {
  /** `owner/repo@ref`. */
  action: string;
  hasApp: boolean;
  isEnterpriseServer: boolean;
  /** A label of the repository's own runners. */
  runsOn?: string;
  sweep: Sweep;
  toolchains: Toolchain[];
  /** Further secrets that the config names. */
  keys: string[];
  logins?: Login[];
  /** The config has people's pull requests checked or reviewed unasked. */
  reviewsPushes?: boolean;
}

/** GitHub's own actions, by commit, since they run in the job that holds the keys. */
export const ACTIONS = {
  checkout: "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
  restore: "actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5",
};

/** The inputs only hint at the stage. A job that turns out to need the toolchain dispatches one that has it. */
const NEEDS_TOOLCHAIN = `inputs.stage == 'implementation' || inputs.stage == '${PREFLIGHT}' || inputs.command == 'fix' || inputs.command == 'check' || inputs.command == 'review' || contains(inputs.command, 'doctor')`;

const STAMP = /^# Written by `castle init` \((\w+)\).*\n/;
const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 12);

export const isStamped = (text: string): boolean => STAMP.test(text);

/** Whether the file is as `castle init` left it, so that replacing it loses nobody's work. */
export const isUntouched = (text: string): boolean => STAMP.exec(text)?.[1] === digest(text.replace(STAMP, ""));

/** The shipped workflow, adapted to one repository. It is edited as text, which keeps its comments and line breaks. */
export function workflowFor(shipped: string, variant: Variant): string {
  const edits = [withAction, withPushes, withApp, withToolchains, withKeys, withLogins, onRunners, onEnterpriseServer];
  const start = withSweep(shipped.replace(/^(#.*\n)+/, ""), variant.sweep);
  const text = edits.reduce((sofar, edit) => edit(sofar, variant), start);
  return `# Written by \`castle init\` (${digest(text)}). Once you edit it, that command leaves it alone.\n${text}`;
}

const USES = /^( +(?:- )?uses: *)["']?([^\s"'#]+)["']?.*$/gm;

/** The Action that a workflow uses as Castle. A copy can have any name, but no other action takes `app-url`. */
export function actionIn(text: string): string | undefined {
  if (parseDocument(text).errors.length > 0) return undefined;
  const steps = Object.values(parseWorkflow(text).jobs).flatMap((job) => job.steps ?? []);
  const isNamed = (uses = "") => /^[^/]+\/[^@]*castle[^@]*@/i.test(uses);
  return (steps.find((step) => step?.with?.["app-url"] !== undefined) ?? steps.find((step) => isNamed(step?.uses)))
    ?.uses;
}

/** Changes Castle's `uses:` lines and nothing else. */
export function withAction(text: string, { action }: Pick<Variant, "action">): string {
  const old = actionIn(text);
  return text.replace(USES, (line, key: string, used: string) =>
    used === old && old !== action ? `${key}${action}` : line,
  );
}

/** The labels in `runs-on`, unless they are GitHub's standard ones. Its larger runners are often named ubuntu-something. */
export const runnerIn = (text: string): string | undefined =>
  /^ {4}runs-on: (?!ubuntu-(?:[\d.]+|slim|latest)$)(\w[\w.-]*)$/m.exec(text)?.[1];

/** Whether comments trigger it, as it must without the App. */
export const hasRouting = (text: string): boolean => /\bissue_comment\b/.test(text);

/** The events on which the config's `review` acts. */
export const PUSH_EVENTS = ["opened", "reopened", "ready_for_review", "synchronize"];

/** They start a runner for every push, so a workflow has them only if they are of use. */
const withPushes = (text: string, { reviewsPushes }: Variant): string =>
  reviewsPushes
    ? text.replace(/^( {2}pull_request: { types: \[)closed\] }.*/m, `$1closed, ${PUSH_EVENTS.join(", ")}] }`)
    : text;

/** With the App, every other trigger would only fill the Actions tab with skipped runs. */
function withApp(text: string, { hasApp }: Variant): string {
  if (!hasApp) return text;
  return text
    .replace(/^ {2}# The rest stands in for the App.*\n(.+\n)+/m, "")
    .replace(/\n( {2}#.*\n)* {2}(route|sweep):\n( {4}.*\n)+/g, "");
}

function withToolchains(text: string, { toolchains, runsOn, isEnterpriseServer }: Variant): string {
  if (toolchains.length === 0) return text;
  const reads = [...new Set(toolchains.flatMap(({ reads }) => reads))];
  const sparse = { "sparse-checkout": reads.map((path) => `/${path}`).join("\n"), "sparse-checkout-cone-mode": false };
  const checkout = { uses: ACTIONS.checkout, with: { ...sparse, "persist-credentials": false } };
  // A runner that is used again holds other repositories' packages, so Castle takes no cache from its home.
  const caches = runsOn || isEnterpriseServer ? [] : toolchains.flatMap((toolchain) => toolchain.caches);
  // A cache is found only under the very path that it was saved from.
  const restores = caches.map(({ key, paths }) => ({
    uses: ACTIONS.restore,
    with: { key, path: paths.map((path) => `/home/runner/${path}`).join("\n") },
  }));
  const steps = [...(reads.length > 0 ? [checkout] : []), ...toolchains.flatMap(({ steps }) => steps), ...restores];
  const castle = /^ {4}steps:\n(?: {6}#.*\n)*( {6}- uses: .*\n) {8}with:\n/m;
  return text.replace(/^( {4}cache-mode:) none/m, caches.length > 0 ? "$1 read" : "$&").replace(
    castle,
    (_, uses: string) => `    env:
      # Only a job that runs the project's commands needs the steps before Castle's. Give yours the same \`if\`.
      TOOLCHAIN: \${{ ${NEEDS_TOOLCHAIN} }}
    steps:
${steps.map(stepText).join("")}      # Castle fetches the repository itself and runs its code only in a sandbox.
${uses}        if: \${{ !cancelled() }}
        with:
          toolchain: \${{ env.TOOLCHAIN == 'true' && job.status || 'skipped' }}
`,
  );
}

function stepText(step: WorkflowStep): string {
  const first = "uses" in step ? `uses: ${step.uses}` : `run: ${step.run}`;
  const inputs = "uses" in step ? stringify({ with: step.with }).replace(/^(?=.)/gm, "        ") : "";
  return `      - ${first}\n        if: env.TOOLCHAIN == 'true'\n${inputs}`;
}

function withKeys(text: string, { keys }: Variant): string {
  const added = keys.filter((name) => /^[A-Z_]\w*$/i.test(name) && !text.includes(` ${name}:`));
  const lines = [...new Set(added)].map((name) => `          ${name}: \${{ secrets.${name} }}\n`).join("");
  return text.replace(/^ {8}env:\n( {10}.*\n)+/m, (env) => env + lines);
}

function onRunners(text: string, { runsOn, isEnterpriseServer }: Variant): string {
  const label = runsOn ?? (isEnterpriseServer ? "self-hosted" : undefined);
  return label ? text.replace(/^( {4}runs-on:) .*/gm, `$1 ${label}`) : text;
}

/** It refuses a workflow with a key that it does not know. */
function onEnterpriseServer(text: string, { isEnterpriseServer }: Variant): string {
  if (!isEnterpriseServer) return text;
  return text.replace(/^ +(queue|cache-mode):.*\n/gm, "").replace(/^( {4}environment:) .*/gm, "$1 castle");
}
