import { accounting, partsOf, type Part } from "../pipeline/spec-list.ts";
import type { Architecture, Audit, Extra, Reports, Review } from "../pipeline/reports.ts";
import type { Rework } from "../pipeline/review.ts";
import type { Spec } from "../pipeline/specs.ts";
import { isExtra, titleOf } from "../pipeline/stages.ts";
import type { Note, State } from "../pipeline/state.ts";
import type { LeftOut } from "../pipeline/work.ts";

// The pieces from which a role's first message is put together. Each is empty when it has nothing to say.

const LISTED_PATHS = 60;

type Piece = string | false | undefined;

export const brief = (...pieces: Piece[]): string => pieces.filter(Boolean).join("\n\n");

export const lines = (...pieces: Piece[]) => pieces.filter(Boolean).join("\n");
export const bullets = (items: readonly string[] = []) => items.map((item) => `- ${item}`).join("\n");

export const section = (title: string, body: Piece): string => (body ? `# ${title}\n${body}` : "");

export const issueBrief = ({ title, body }: State["issue"], parts?: Part[]): string =>
  `# Issue: ${title}\n${parts ? parts.map(({ id, text }) => `[${id}] ${text}`).join("\n\n") : body}`.trim();

export const notesBrief = (notes: Note[]): string =>
  section(
    "Added by the team (part of the task; later words win)",
    brief(...notes.map(({ by, text }) => `${by}: ${text}`)),
  );

export const askedBrief = (asked: State["asked"]): string =>
  section(
    "Questions that the team was asked",
    brief(...asked.map(({ questions, why }) => lines(why, ...questions.map((text, index) => `${index + 1}. ${text}`)))),
  );

/** Every path of a small repository; of a large one, the top level with a count for each folder. */
export function layoutBrief(paths: string[]): string {
  if (paths.length <= LISTED_PATHS) return section("Files", paths.join(" "));
  const counts = new Map<string, number>();
  for (const top of paths.map((path) => path.replace(/\/.*/s, "/"))) counts.set(top, (counts.get(top) ?? 0) + 1);
  const entries = [...counts].map(([top, count]) => (top.endsWith("/") ? `${top}(${count})` : top));
  return section("Top level", entries.slice(0, LISTED_PATHS).join(" "));
}

const HOUSE_FILE =
  /^(?:\.github\/|docs\/)?(?:contributing|changelog|changes|history|news)(?:\.\w+)?$|^\.changeset\/config\.json$/i;

/** Saves a role the search for them. */
export function houseFilesBrief(paths: string[]): string {
  const found = paths.filter((path) => HOUSE_FILE.test(path));
  return section("Contribution rules and changelogs", found.join(" ") || "The repository has neither.");
}

/** For a planner whose plan was sent back. */
export const earlierPlanBrief = (plan: { approach: string } | undefined): string =>
  section("Your earlier plan, to revise as the team's notes ask", plan && JSON.stringify(plan));

export function approachBrief(plan: Architecture, issue: State["issue"]): string {
  const parts = accounting(plan, partsOf(issue));
  const dropped = parts.flatMap(({ text, dropped: why }) => (why ? `${text}\nWhy: ${why}` : []));
  return brief(section("Approach", plan.approach), section("Dropped from the issue", brief(...dropped)));
}

export function plansBrief({ done, issue }: State, reports: Reports): string {
  const { research, architecture } = reports;
  const advice = done.filter(isExtra).map((stage) => [titleOf(stage), reports[stage]] as const);
  const reading = research?.assumed && `The issue is taken to mean: ${research.assumed}`;
  return brief(
    done.includes("research") &&
      research &&
      section("Research", lines(reading, research.summary, bullets(research.findings))),
    done.includes("architecture") && architecture && !architecture.unusable && approachBrief(architecture, issue),
    ...advice.map(([title, report]) => report && section(title, lines(report.summary, findingsBrief(report)))),
  );
}

export const specBrief = (spec: Spec): string =>
  lines(
    `## ${spec.id} (${spec.change}): ${spec.title}`,
    spec.goal,
    bullets(spec.criteria.map(({ id, text, test }) => `${id} ${text}${test ? `\n  Test: ${test}` : ""}`)),
    spec.premises.length > 0 && `Premises:\n${bullets(spec.premises)}`,
    spec.status === "satisfied" && `The developer found this already satisfied: ${spec.result}`,
  );

export const otherSpecsBrief = (specs: readonly Spec[], current: Spec): string =>
  section(
    "Other specs (not yours)",
    bullets(
      specs.filter((spec) => spec.id !== current.id).map(({ id, title, status }) => `${id} ${title} (${status})`),
    ),
  );

export const findingsBrief = ({ findings = [] }: Pick<Review, "findings">): string =>
  bullets(findings.map(({ where, problem }) => `${where}: ${problem}`));

export function rejectionBrief(audit: Audit | Extra): string {
  const unmet = Object.entries("criteria" in audit ? audit.criteria : {}).filter(
    ([, { verdict }]) => verdict === "unmet",
  );
  return lines(audit.summary, findingsBrief(audit), bullets(unmet.map(([id, { test }]) => `${id} is unmet: ${test}`)));
}

const SIDES = {
  old: " (removed lines, numbered as in the base)",
  both: " (from a line of the base to one of the change)",
};
const OUTDATED =
  "Outdated: these lines have changed since, and their numbers may now be other code. Find the place by the code below.";

/** `isHidden` keeps back the code of hidden paths, which a person's commit can change. */
export const threadsBrief = ({ threads }: Pick<Rework, "threads">, isHidden?: (path: string) => boolean): string =>
  brief(
    ...threads.map(({ path, line, startLine, side, isOutdated, code, text, answer }, index) =>
      lines(
        `## T${index + 1}: ${path}${line ? `:${startLine ? `${startLine}-` : ""}${line}` : ""}${side ? SIDES[side] : ""}`,
        text,
        answer && `The developer, ${answer.outcome}: ${answer.reply}`,
        isOutdated && OUTDATED,
        code &&
          !isHidden?.(path) &&
          `The diff as the reviewer saw it, up to the last of those lines:\n${code.replace(/^/gm, "    ")}`,
      ),
    ),
  );

export const keptBrief = (kept: readonly LeftOut[] = []): string =>
  section(
    "Committed at the developer's wish, though ignored or named like scratch or credentials. Reject a poor reason",
    bullets(kept.map(({ path, why }) => `${path}: ${why}`)),
  );

export const formattedBrief = (paths: string[]): string =>
  section(
    "The project's formatter rewrote these. Read them again before you edit",
    bullets(paths.slice(0, LISTED_PATHS)),
  );

export const leftOutBrief = (leftOut: readonly LeftOut[]): string =>
  section("Left out of the commit", bullets(leftOut.slice(0, LISTED_PATHS).map(({ path, why }) => `${path} (${why})`)));
