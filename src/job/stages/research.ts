import { brief, earlierPlanBrief, layoutBrief } from "../../agent/briefing.ts";
import type { Result } from "../../pipeline/advance.ts";
import { researchSchema, type Research } from "../../pipeline/reports.ts";
import type { State } from "../../pipeline/state.ts";
import { Listener } from "../listener.ts";
import type { Shift } from "../shift.ts";
import { readingRoom, talk } from "../talk.ts";

export async function research(shift: Shift): Promise<Result> {
  const { job } = shift;
  // An answer is news only once, and a conversation that is cut short after it must not forget that it came.
  if (new Listener(job, job.state.checkpoint?.heard).hasNews) delete job.state.handback;
  const unanswered = job.state.handback !== undefined;
  const assumed =
    unanswered && job.state.handback === "two-readings" ? job.record.reports.research?.readings?.[0] : undefined;
  const { toolbox, paths } = await readingRoom(job);
  const order = assumed && `No one answered, so take this reading: ${assumed}`;
  let corrected = false;

  const report = await talk(shift, {
    toolbox,
    briefing: brief(layoutBrief(await paths()), earlierPlanBrief(job.record.reports.research?.plan), order),
    onResume: order,
    schema: researchSchema({ mayAskWhich: assumed === undefined, mayPlan: job.config.shortcut }),
    async accept(submitted) {
      const gap = corrected ? undefined : gapIn(submitted, job.state.issue, job.config.shortcut);
      corrected ||= gap !== undefined;
      return gap;
    },
  });
  return { kind: "research", report: { ...report, unanswered, assumed } };
}

const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What the report's outcome calls for and it lacks. */
function gapIn(
  { outcome, size, plan, readings = [], quote = "" }: Research,
  issue: State["issue"],
  shortcut: boolean,
): string | undefined {
  if (outcome === "proceed") return shortcut && size === "small" && !plan ? "A small issue needs `plan`." : undefined;
  if (outcome === "two-readings") return readings.length < 2 ? "Give both `readings`." : undefined;
  const isQuoted = quote !== "" && squeezed(issue.title + issue.body).includes(squeezed(quote));
  return isQuoted ? undefined : "`quote` must be the issue's own words.";
}
