import type { Gates } from "../../gates/gates.ts";
import type { Job } from "../../job/job.ts";
import { problemIn } from "../../preview/error.ts";
import { siteOf } from "../../preview/site.ts";
import { inWords, ok, untried, warning, type Finding } from "./finding.ts";

const CHECK = "Preview";
const TRY_IT = "Try the pages with `castle doctor --gates`.";

/** Work goes on without pictures, so nothing here is a fault. */
function warningOf(error: unknown): Finding[] {
  const { problem, output } = problemIn(error);
  return [{ ...warning(CHECK, problem), output }];
}

export const predictPreview = ({ config }: Job): Finding[] =>
  config.preview
    ? [untried(CHECK, `It needs Chrome or Chromium, which GitHub's x64 Ubuntu runners have. ${TRY_IT}`)]
    : [];

/** Starts the browser, and runs none of the project's code. */
export async function tryBrowser({ config: { preview }, machine }: Job): Promise<Finding[]> {
  if (!preview) return [];
  const [{ Browser }, { openBareSandbox }] = await Promise.all([
    import("../../preview/browser.ts"),
    import("../../preview/references.ts"),
  ]);
  try {
    const sandbox = await openBareSandbox(machine, preview);
    await Browser.launch(sandbox, preview).finally(() => sandbox.close());
    return [ok(CHECK, `The browser starts. ${TRY_IT}`)];
  } catch (error) {
    return warningOf(error);
  }
}

/** Serves the base and loads each page, as a job does for its pictures. */
export async function tryPages({ config, machine, repos }: Job, gates: Gates): Promise<Finding[]> {
  if (!config.preview) return [];
  const site = siteOf(config.preview, config, machine.env, repos.redactor);
  const { command, pages } = site.settings;
  const [{ withCamera }, { DESKTOP }] = await Promise.all([
    import("../../preview/photograph.ts"),
    import("../../preview/tab.ts"),
  ]);
  const visiting = gates.visit(undefined, (context) =>
    withCamera(context, site, Date.now(), async (camera) => {
      const problems = [];
      for (const page of pages) {
        const shot = await camera(page, DESKTOP.width);
        if (typeof shot === "string") problems.push(`${page}: ${shot}`);
        else if (shot.status >= 400)
          problems.push(`${page} answers with HTTP ${shot.status}. Check \`preview.pages\`.`);
        else if (shot.unreached.length > 0)
          problems.push(`${page} loads from ${inWords(shot.unreached)}. Add that to \`network.allow\`.`);
      }
      return problems.length > 0
        ? problems.map((problem) => warning(CHECK, problem))
        : [ok(CHECK, `\`${command}\` serves ${inWords(pages)}.`)];
    }),
  );
  return visiting.catch(warningOf);
}
