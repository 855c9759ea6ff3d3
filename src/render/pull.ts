import type { Config } from "../config/schema.ts";
import { typeOf, withPattern } from "../pipeline/conventions.ts";
import { faultsIn, gapsIn, type Evidence } from "../pipeline/evidence.ts";
import { isProtected } from "../pipeline/protected.ts";
import type { Audit, Reports } from "../pipeline/reports.ts";
import { changedWorks, isSibling, mainFolder, titleOfWork } from "../pipeline/repos.ts";
import { criteriaOf, isFinished, WHOLE_ISSUE } from "../pipeline/specs.ts";
import { HOME, type LedgerEntry, type State } from "../pipeline/state.ts";
import { headerOf, shortened } from "../pipeline/style/header.ts";
import type { Style } from "../pipeline/style/style.ts";
import { TEMPLATE_MARKER } from "../pipeline/tracker.ts";
import { visibleText } from "../pipeline/visible-text.ts";
import { isApproved, type Work } from "../pipeline/work.ts";
import { codes } from "./code.ts";
import { titleParts } from "./commit.ts";
import { code, fit, inline, plain, prose } from "./escape.ts";
import { gateTable, provingTests, testChanges } from "./evidence.ts";
import { spendLine } from "./figures.ts";
import { cut } from "./fit.ts";
import {
  alert,
  brief,
  filesWithReasons,
  firstOf,
  folded,
  leftOutFold,
  list,
  listOf,
  paragraphs,
  titled,
} from "./layout.ts";
import { offeredLessons } from "./memory.ts";
import { mergeOrder } from "./merge-order.ts";
import { previewSection } from "./preview.ts";
import { criteriaTable, droppedParts, findingLine } from "./reports.ts";

const DISCREET =
  "Fewer people can read the issue than can read this repository, so the reasons, the evidence and the order of merging are told there.";

const TITLE_CHARS = 200;
/** A squash merge makes the title a commit's subject, and adds the pull request's number to it. */
const SQUASH_CHARS = " (#12345)".length;
const OPEN_ROWS = 8;
const OPEN_SUMMARY_CHARS = 3000;

/** For a repository that more people can read than can read the issue. */
export const DISCREET_TITLE = "Changes for a linked issue";

export function pullTitle(state: State, config: Config, folder = HOME): string {
  const work = state.repos[folder];
  const issue = state.issue.number;
  // A check may demand the issue's number, and that reference does no harm.
  if (work?.wording?.title)
    return shortened(plain(work.wording.title).replace(/\s+/g, " "), TITLE_CHARS).replace(
      new RegExp(`no\\. ${issue}\\b`),
      `#${issue}`,
    );
  return titleInStyle(state, work, withPattern(work?.style, config.pull.title));
}

export function titleInStyle(
  state: State,
  work: Work | undefined,
  style: Style,
  words = work?.isMoreVisible ? DISCREET_TITLE : titleOfWork(state),
): string {
  const { title, ...named } = titleParts(words, style);
  const parts = {
    title: title || "Castle's change",
    type: work?.type ?? named.type ?? typeOf(state),
    scope: work?.scope ?? (style.needsScope ? "repo" : undefined),
    isBreaking: work?.isBreaking === true || named.isBreaking === true,
    issue: state.issue.number,
  };
  const [headerChars, titleChars] = [style.headerChars, style.titleChars].map((most = Infinity) =>
    Math.min(most - SQUASH_CHARS, TITLE_CHARS),
  );
  return headerOf(parts, { ...style, headerChars, titleChars }).header;
}

interface BodyOptions {
  folder?: string;
  reference?: string;
  ciNotice?: string;
  isOnGitHub?: boolean;
  template?: string;
  /** The commit that holds the pictures of the pages. */
  pictures?: string;
}

/** The pull request's description: the whole branch as it was last pushed, with the evidence for it. */
export function pullBody(state: State, reports: Reports, options: BodyOptions = {}): string {
  const { folder = HOME, reference, ciNotice, isOnGitHub = false, template } = options;
  const work = state.repos[HOME];
  if (!work) throw new Error("There is no work to describe.");
  const own = state.repos[folder] ?? work;
  const evidence = work.settled.evidence && { ...work.settled.evidence, commit: own.settled.sha };
  const audit = isApproved(work) ? reports.audit : undefined;
  const isPartial = state.isPartial ?? (state.specs.length > 1 && !state.specs.every(isFinished));
  const closing = reference && `${isPartial || folder !== mainFolder(state) ? "Part of" : "Closes"} ${reference}`;
  if (own.isMoreVisible)
    return paragraphs(!audit && alert("WARNING", "**Draft: Audit has not approved this.**"), DISCREET, closing);
  const results = state.specs.flatMap(({ result }) => result ?? []);
  const summary = prose(audit?.summary ?? (results.join("\n\n") || (reports.implementation?.summary ?? "")));
  const opening = cut(summary, OPEN_SUMMARY_CHARS);

  const head = paragraphs(
    evidence?.hasTestCommand === false && alert("WARNING", untested(state)),
    !audit && alert("WARNING", banner(state, evidence)),
    alert("WARNING", flags(work)),
    alert("NOTE", paragraphs(departures(state, reports), ciNotice)),
    opening,
    mergeOrder(state, folder),
  );
  const details = [
    ...forTheReviewer(state, evidence, audit),
    folder === HOME ? previewSection(work, options.pictures) : "",
    guidesLine(work),
    titled("Committed, though ignored or named like scratch or credentials", filesWithReasons(work.kept)),
    leftOutFold(work.leftOut),
    folded("Rewritten by the project's formatter", list((work.formatted ?? []).map((path) => code(path)))),
    folded("The whole summary", opening !== summary && summary),
  ];
  const addition = own.wording?.addition && prose(cut(own.wording.addition, OPEN_SUMMARY_CHARS));
  const lessons = folder === mainFolder(state) && offeredLessons(state.lessons, isOnGitHub);
  const tail = paragraphs(addition, lessons, closing, `<sub>Castle · ${spendLine(state.spend)}</sub>`);
  const text = fit({ head, details, tail }, "the issue's comments");
  return template && audit
    ? paragraphs(text, TEMPLATE_MARKER, prose(audit.template ?? visibleText(template, { isWriters: true }).text))
    : text;
}

const untested = (state: State) =>
  changedWorks(state).some(([folder]) => isSibling(folder))
    ? "**Not all of this was tested:** a changed repository has no test command."
    : "**No test was run:** this repository has no test command.";

function forTheReviewer(state: State, evidence: Evidence | undefined, audit: Reports["audit"]): string[] {
  const undelivered = isShortfall(state, evidence) ? state.specs.filter((spec) => !isFinished(spec)) : [];
  const entries = (wanted: LedgerEntry["kind"]) =>
    state.ledger.flatMap(({ kind, text }) => (kind === wanted ? inline(text) : []));
  const saysNothing = criteriaOf(state.specs).every(({ text }) => text === WHOLE_ISSUE);
  const criteria = saysNothing ? "" : criteriaTable(state.specs, audit, undelivered);
  return [
    criteria.split("\n").length > OPEN_ROWS + 2 ? folded(criteriaSummary(audit), criteria) : criteria,
    evidence ? gateTable(evidence) : "",
    evidence ? provingTests(evidence) : "",
    titled("Look at first", list((audit?.lookFirst ?? []).slice(0, 3).map((item) => brief(item, 300)))),
    unverified(evidence, audit),
    titled("Remarks from review", firstOf([...(audit?.findings ?? []).map(findingLine), ...entries("remark")])),
    folded("The developer's decisions", list(entries("decision"))),
    folded("Already failing on the base", listOf(evidence?.gates.flatMap(({ alreadyFailing = [] }) => alreadyFailing))),
  ];
}

function criteriaSummary(audit: Audit | undefined): string {
  if (!audit) return "Criteria";
  const [all, open] = [Object.keys(audit.criteria).length, notVerified(audit).length];
  return open > 0
    ? `${all - open} of ${all} criteria are met, and ${open} not verified`
    : `All ${all} criteria are met`;
}

const notVerified = (audit: Audit | undefined) =>
  Object.entries(audit?.criteria ?? {}).filter(([, { verdict }]) => verdict === "not-verified");

/** Where the work is not simply what the issue says. */
function departures({ done, issue }: State, { research, architecture }: Reports): string {
  const assumed = done.includes("research") && research?.assumed;
  const isPlanned = done.includes("architecture") && architecture && !architecture.unusable;
  return paragraphs(
    assumed && `**The issue can be read in two ways, and no one chose. Castle assumed:** ${brief(assumed, 400)}`,
    isPlanned && titled("Dropped from the issue", firstOf(droppedParts(architecture, issue))),
  );
}

/** A red spec has stopped the sequence, and the commit holds the specs before it. */
const isShortfall = ({ specs }: State, evidence: Evidence | undefined) =>
  !(evidence && faultsIn(evidence).length > 0) &&
  specs.some(isFinished) &&
  specs.some(({ status }) => status === "red");

function banner(state: State, evidence: Evidence | undefined): string {
  const { specs } = state;
  const faults = evidence ? faultsIn(evidence) : [];
  const finished = specs.filter(isFinished).length;
  const missing = specs
    .filter((spec) => !isFinished(spec))
    .map(({ id, title, status }) => `${id} ${inline(title)}: ${status === "red" ? "its gates failed" : "not done"}`);
  if (faults.length > 0)
    return paragraphs("**Draft: the gates failed, and Audit has not approved this.**", listOf(faults));
  if (isShortfall(state, evidence)) {
    return paragraphs(
      `**Shortfall: ${finished} of ${specs.length} specs are delivered, and Audit has not approved them.**`,
      list(missing),
    );
  }
  return `**Draft: ${evidence ? "Audit has not approved this" : "this work is unfinished, and no gate has checked it"}.**`;
}

/** A path in a submodule or a sibling has that one's folder before it. */
const isSetting = (path: string) => path.split("/").some((_, at, parts) => isProtected(parts.slice(at).join("/")));

function guidesLine({ settled: { guarded = [] } }: Work): string {
  const guides = guarded.filter((path) => !isSetting(path));
  return guides.length > 0 ? `This also edits instructions that agents read: ${codes(guides)}.` : "";
}

function flags({ settled: { evidence, guarded = [] } }: Work): string {
  return paragraphs(
    evidence && testChanges(evidence),
    titled("This changes workflows or Castle's own settings", firstOf(guarded.filter(isSetting).map(code))),
  );
}

function unverified(evidence: Evidence | undefined, audit: Reports["audit"]): string {
  const { count = 0, paths = [] } = audit?.unseen ?? {};
  const more = count > paths.length ? ` and ${count - paths.length} more` : "";
  const items = [
    count > 0 && `The change is too large for Audit to be shown all of it. It was not shown ${codes(paths)}${more}`,
    evidence?.proof.verdict === "unproven" &&
      audit?.unproven &&
      `No test was shown to check ${evidence.proof.tests.length > 0 ? "the last spec" : "this change"}. The auditor: ${brief(audit.unproven, 400)}`,
    ...notVerified(audit).map(([id, { test }]) => `${id}: ${brief(test, 300)}`),
    ...(audit?.unverified ?? []).map((item) => brief(item, 300)),
    ...(evidence ? gapsIn(evidence, code, brief) : []),
  ];
  return titled("Not verified", firstOf(items.flatMap((item) => item || [])));
}
