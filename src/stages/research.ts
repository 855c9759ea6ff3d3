import { brief, earlierPlanBrief, houseFilesBrief, layoutBrief, plansBrief } from "../agent/briefing.ts";
import { runRole } from "../agent/role/run-role.ts";
import { TeamNotes } from "../agent/role/team-notes.ts";
import type { Config } from "../config/schema.ts";
import { markDone, type Next, type Result } from "../pipeline/advance.ts";
import { plural } from "../pipeline/plural.ts";
import type { Draft } from "../pipeline/readonly.ts";
import { researchSchema, STORED, type ReportOf, type Research } from "../pipeline/reports.ts";
import { specsFrom } from "../pipeline/specs.ts";
import type { State } from "../pipeline/state.ts";
import type { CommentParts } from "../render/comments.ts";
import { code, inline, prose } from "../render/escape.ts";
import { folded, list, listOf, numbered, paragraphs, table, titled } from "../render/layout.ts";
import { Visits } from "../tools/web/visits.ts";
import { openReadWorkspace } from "../workspace/read-workspace.ts";
import { reposBrief } from "./briefs.ts";
import type { Stage, StageContext } from "./stage.ts";

type Report = ReportOf<"research">;

/** Finds the code and the cause, plans a small issue itself, or hands the issue back. */
export const research: Stage<Report> = { storedReport: STORED.research, work, conclude, comment };

async function work(context: StageContext): Promise<Result<Report>> {
  const { repos, machine } = context;
  const { record, config } = repos;
  // An answer is news only once, and a conversation that is cut short after it must not forget that it came.
  if (new TeamNotes(context, record.state.checkpoint?.heard).hasNews) record.apply({ kind: "handback-answered" });
  const unanswered = record.state.handback !== undefined;
  const assumed =
    unanswered && record.state.handback === "two-readings" ? record.reports.research?.readings?.[0] : undefined;
  const workspace = await openReadWorkspace(repos, machine);
  const order = assumed && `No one answered, so take this reading: ${assumed}`;
  const earlier = plansBrief(record.state, record.reports);
  const corrected = new Set<string>();
  const visits = new Visits(record.reports.research?.web?.pages ?? []);

  const report = await runRole(context, {
    workspace,
    briefing: brief(
      layoutBrief(workspace.paths),
      houseFilesBrief(workspace.paths),
      reposBrief(repos),
      earlier,
      earlier && "Your report replaces that one, so keep what holds.",
      earlierPlanBrief(record.reports.research?.plan),
      order,
    ),
    onResume: order,
    watch: (tools) => visits.watching(tools),
    schema: researchSchema({
      mayAskWhich: assumed === undefined,
      mayPlan: config.shortcut,
      repos: config.repos,
    }),
    async accept(submitted) {
      const gap = gapIn(submitted, record.state.issue, config.shortcut);
      if (gap === undefined || corrected.has(gap)) return undefined;
      corrected.add(gap);
      return gap;
    },
  });
  // The comment shows both, so neither may be there unless it is true.
  const plan = config.shortcut ? report.plan : undefined;
  const quote = isQuoted(report.quote, record.state.issue) ? report.quote : undefined;
  return { kind: "reported", report: { ...report, plan, quote, unanswered, assumed, web: visits.account } };
}

const squeezed = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const isQuoted = (quote: string | undefined, { title, body }: State["issue"]) =>
  quote !== undefined && squeezed(title + body).includes(squeezed(quote));

/** What the report's outcome calls for and it lacks. */
function gapIn(
  { outcome, size, plan, readings = [], quote }: Research,
  issue: State["issue"],
  shortcut: boolean,
): string | undefined {
  if (outcome === "proceed") return shortcut && size === "small" && !plan ? "A small issue needs `plan`." : undefined;
  if (outcome === "two-readings") return readings.length < 2 ? "Give both `readings`." : undefined;
  return isQuoted(quote, issue) ? undefined : "`quote` must be the issue's own words.";
}

function conclude(state: Draft<State>, report: Report, config: Config): Next {
  const { outcome, summary, plan } = report;
  const repeated = state.handback === outcome && report.unanswered;
  state.handback = outcome;
  if (outcome === "contradiction" && repeated) {
    return {
      cause: "error",
      detail: `The issue still contradicts the repository, and no one has answered. ${summary}`,
    };
  }
  if (outcome === "two-readings") return { cause: "readings", detail: summary };
  if (outcome === "not-implementable") return { cause: "unimplementable", detail: summary };
  if (outcome === "refused") return { cause: "refused", detail: summary };
  if (outcome !== "proceed") return { cause: "question", detail: summary };
  delete state.handback;
  if (report.repos) state.siblings = report.repos;
  state.isSmall = report.size === "small" && plan !== undefined && config.shortcut;
  if (state.isSmall && plan) state.specs = specsFrom([{ ...plan, title: state.issue.title, goal: plan.approach }]);
  return markDone(state);
}

const HANDED_BACK = {
  ask: "Research has questions.",
  "two-readings": "The issue can be read in two ways.",
  contradiction: "The issue contradicts the repository.",
  "not-implementable": "The issue cannot be implemented as written.",
  refused: "Castle refuses this request.",
};

function comment(report: Report): CommentParts {
  const { outcome, summary, findings = [], readings = [], quote, plan, size, assumed, web } = report;
  const handedBack = outcome !== "proceed";
  const choices = readings.map((text, index) => inline(text) + (index === 0 ? " (Castle would take this one)" : ""));
  const small = !handedBack && size === "small" && plan;
  return [
    paragraphs(
      "## Research Findings",
      handedBack && `**${HANDED_BACK[outcome]}**`,
      handedBack && quote && `> ${inline(quote)}`,
      assumed && `No one answered, so Castle took this reading: ${inline(assumed)}`,
      prose(summary),
      outcome === "two-readings" && numbered(choices),
    ),
    small ? titled("Plan for a small issue", prose(plan.approach)) : "",
    small
      ? table(
          ["Criterion", "Test"],
          plan.criteria.map(({ text, test }) => [inline(text), inline(test)]),
        )
      : "",
    folded(plural(findings.length, "finding"), listOf(findings)),
    webNote(web),
  ];
}

/** Castle's own count of what Research had from the web. */
function webNote(web: Report["web"]): string {
  if (!web?.pages.length) return "";
  const limit = !web.searched && "Research had no web search, and could only open pages by their address.";
  return folded(`${plural(web.pages.length, "web page")} read`, paragraphs(list(web.pages.map(code)), limit));
}
