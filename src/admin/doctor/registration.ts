import type { Config } from "../../config/schema.ts";
import { found, statusOf, type Api } from "../../github/api.ts";
import { JOB_PERMISSIONS } from "../../github/preflight.ts";
import { ROUTED } from "../../github/route/events.ts";
import { fault, findingsOf, inWords, ok, untried, warning, type Finding } from "./finding.ts";
import type { GitHubRepo } from "./github-repo.ts";

const CHECK = "Webhooks";

/** What only the App may read: where its webhooks go, whether they arrive, and what its installation was granted. */
export async function checkRegistration(github: GitHubRepo, appUrl: string, config: Config): Promise<Finding[]> {
  const { app, repo } = github;
  if (!app) return [untried(CHECK, "Only the App may read them. To check them, set its APP_ID and PRIVATE_KEY_PATH.")];
  const hook = await found(app.rest.apps.getWebhookConfigForApp()).catch((error: unknown) => {
    if (statusOf(error) !== 401) throw error;
    return null;
  });
  if (hook === null)
    return [
      untried(CHECK, "GitHub refuses the App's private key that you hold. Generate a new one on its settings page."),
    ];
  const url = hook?.data.url;
  // The key at hand may be some other App's, so nothing more can be concluded.
  if (!url?.startsWith(`${appUrl.replace(/\/+$/, "")}/`))
    return [
      warning(
        CHECK,
        `The App whose key you hold sends them to ${url ?? "no address"}, not to ${appUrl}. If it is this repository's App, correct its Webhook URL.`,
      ),
    ];

  const installation = (await found(app.rest.apps.getRepoInstallation(repo)))?.data;
  if (!installation || installation.suspended_at)
    return [
      fault(
        "App",
        `It is not installed on ${repo.owner}/${repo.repo}, or is suspended. Install it from its settings page.`,
      ),
    ];
  const findings = [...checkGrants(github, installation, config), ...(await checkLastDelivery(app))];
  return findings.length > 0
    ? findings
    : [ok(CHECK, "The App is installed with every permission and event that it needs.")];
}

function checkGrants(
  { isEnterpriseServer }: GitHubRepo,
  held: { permissions: Record<string, string | undefined>; events: string[] },
  config: Config,
): Finding[] {
  const lacking = (wanted: Record<string, string>) =>
    inWords(
      Object.entries(wanted).flatMap(([name, level]) =>
        [level, "write", "admin"].includes(held.permissions[name] ?? "") ? [] : `\`${name}: ${level}\``,
      ),
    );
  const grant = (names: string) =>
    names && `The App lacks ${names}. Add that on its settings page, and accept it for the installation.`;
  const unsent = [!config.board && "projects_v2_item", "issue_dependencies", ...held.events];
  const events = [...new Set(ROUTED.map((routed) => routed.replace(/\..*/, "")))].filter(
    (name) => !unsent.includes(name),
  );
  return [
    ...findingsOf("App", {
      faults: [grant(lacking(JOB_PERMISSIONS))],
      warnings: [grant(lacking({ checks: "read", statuses: "read" }))],
    }),
    ...findingsOf(CHECK, {
      faults: [
        config.board && grant(lacking({ organization_projects: "write" })),
        events.length > 0 &&
          `The App does not get the events ${inWords(events)}. Subscribe to them on its settings page.`,
      ],
      warnings: [
        !isEnterpriseServer &&
          !held.events.includes("issue_dependencies") &&
          'The App is not told when a blocker is removed from an issue. Subscribe to "Issue dependencies" on its settings page.',
      ],
    }),
  ];
}

async function checkLastDelivery(app: Api): Promise<Finding[]> {
  const [last] = (await app.rest.apps.listWebhookDeliveries({ per_page: 1 })).data;
  if (!last || (last.status_code >= 200 && last.status_code < 300)) return [];
  if (last.status_code === 400)
    return [
      fault(
        CHECK,
        "The App refused the last one as wrongly signed. Give its server the WEBHOOK_SECRET that its settings page has.",
      ),
    ];
  return [
    warning(
      CHECK,
      `The last one failed at ${last.delivered_at}: ${last.status}. If the App was up then, check that GitHub can reach it.`,
    ),
  ];
}
