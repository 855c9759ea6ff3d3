import { faultsIn, gapsIn, type Evidence } from "../pipeline/evidence.ts";
import { plural } from "../pipeline/plural.ts";
import type { Reports } from "../pipeline/reports.ts";
import { HOME, recordRef, type State } from "../pipeline/state.ts";
import { isOnFork, taskOf, type Finding, type Reviewed } from "../pipeline/their-pull.ts";
import type { PullReview } from "../pipeline/tracker.ts";
import { codes } from "./code.ts";
import { block, code, fit, inline, prose } from "./escape.ts";
import { gateTable, provingTests, testChanges } from "./evidence.ts";
import { spendLine } from "./figures.ts";
import { alert, brief, firstOf, folded, leftOutFold, list, listOf, paragraphs, table, titled } from "./layout.ts";
import { CRITERION_VERDICTS, findingLine } from "./reports.ts";

// What Castle posts on a pull request when a check, a review or a fix is over.

const SHOWN_PATCH_CHARS = 20_000;

const FROM_FORK =
  "**The fork's own code produced these results,** so it could have faked them. It ran in the sandbox, with no secret and no submodule.";

const short = (commit: string) => code(commit.slice(0, 7));

/** `latest` is the pull request's head as of now. */
const warnings = (state: State, { commit, hasTestCommand }: Evidence, latest = commit) =>
  alert(
    "NOTE",
    paragraphs(
      latest !== commit && `The pull request has moved on since ${short(commit)}.`,
      isOnFork(state) && FROM_FORK,
      !hasTestCommand && "**No test was run:** there is no test command for the changed files.",
    ),
  );

const outputs = ({ gates }: Evidence) =>
  gates.map(({ name, verdict, detail }) =>
    folded(`Output of ${name}`, verdict === "failed" && detail && block(detail)),
  );

const evidenceParts = (evidence: Evidence, unverified: readonly string[] = []) => [
  alert("WARNING", testChanges(evidence)),
  gateTable(evidence),
  ...outputs(evidence),
  provingTests(evidence),
  titled("Not verified", firstOf([...unverified.map((each) => brief(each, 400)), ...gapsIn(evidence, code, brief)])),
  folded("Already failing on the base", listOf(evidence.gates.flatMap(({ alreadyFailing = [] }) => alreadyFailing))),
];

const failures = ({ gates }: Evidence) =>
  titled("Failing", firstOf(gates.flatMap((gate) => (gate.failures ?? []).slice(0, 50).map((name) => brief(name)))));

export const isRed = (evidence: Evidence): boolean => faultsIn(evidence).length > 0;

export function checkText(state: State, evidence: Evidence, latest: string | undefined): string {
  const verdict = isRed(evidence) ? "❌ The check fails" : "✅ The check passes";
  const head = paragraphs(`### ${verdict} on ${short(evidence.commit)}`, warnings(state, evidence, latest));
  const next = isRed(evidence) ? "`/castle fix` has Castle work on what fails. " : "";
  return fit({
    head,
    details: [failures(evidence), ...evidenceParts(evidence)],
    tail: `<sub>${next}No model was used.</sub>`,
  });
}

export const nothingToReview = ({ since }: Reviewed): string =>
  since
    ? `The change is the same as when Castle reviewed ${short(since)}. \`/castle review <what to look at>\` has all of it read again.`
    : "The pull request changes no file that Castle may read, so there is nothing to review.";

const placeOf = ({ path, from, to = from }: Finding) =>
  code(path + (from ? `:${from}${to === from ? "" : `-${to}`}` : ""));

const labelOf = ({ isDefect }: Finding) => (isDefect ? "**Defect.**" : "**Remark.**");

/** GitHub commits a suggestion as it stands, so one that had to be made safe is only shown. */
function suggested({ suggestion }: Finding, canApply: boolean): string {
  if (suggestion === undefined || (suggestion === "" && !canApply)) return "";
  const shown = block(suggestion);
  if (!canApply || !shown.includes(`\n${suggestion.trimEnd()}\n`)) return shown;
  return shown.replace(/^`+/, "$&suggestion").replace(/^(.*\n)\n(`+)$/, "$1$2");
}

function headingOf({ findings, since, head, open, fixed }: Reviewed, evidence: Evidence): string {
  const defects = findings.filter(({ isDefect }) => isDefect).length;
  const counts = [
    defects > 0 && plural(defects, "defect"),
    findings.length > defects && plural(findings.length - defects, "remark"),
    findings.length === 0 && (open.length + fixed > 0 ? "no new findings" : "no findings"),
    isRed(evidence) && "the check fails",
  ];
  const scope = since ? `what has changed since ${short(since)}` : short(head);
  return `### Review of ${scope}: ${counts.filter(Boolean).join(", ")}`;
}

function earlierFindings({ open, fixed }: Reviewed): string {
  const paths = [...new Set(open.map(({ path }) => path))];
  const where = paths.length > 0 ? ` in ${codes(paths)}` : "";
  return open.length + fixed > 0 ? `Earlier findings: ${fixed} fixed, ${open.length} still open${where}.` : "";
}

/** With `isInline` false, every finding is in the body, for when GitHub refuses a place. */
export function reviewOf(
  state: State,
  reviewed: Reviewed,
  evidence: Evidence,
  where: { latest?: string; isInline: boolean },
): PullReview {
  const { findings, head } = reviewed;
  const inDiff = findings.filter(({ isInDiff }) => isInDiff && where.isInline);
  const rest = findings.filter((finding) => !inDiff.includes(finding));
  const criteria = reviewed.criteria.map(({ text, test, verdict }) => [
    brief(text),
    brief(test),
    CRITERION_VERDICTS[verdict],
  ]);
  const { leftOut } = state.issue;
  const body = fit({
    head: paragraphs(
      headingOf(reviewed, evidence),
      warnings(state, evidence, where.latest),
      prose(reviewed.summary),
      earlierFindings(reviewed),
    ),
    details: [
      ...rest.map((each) =>
        paragraphs(`${labelOf(each)} ${placeOf(each)} ${inline(each.problem)}`, suggested(each, false)),
      ),
      table(["Criterion", "Test", "Verdict"], criteria),
      failures(evidence),
      ...evidenceParts(evidence, reviewed.unverified),
      leftOut.length > 0 ? `Not shown to any model: ${leftOut.map(inline).join("; ")}.` : "",
      titled("Links and attachments that could not be read", list(state.unread.map(code))),
    ],
    tail: `<sub>${findings.length > 0 || isRed(evidence) ? "`/castle fix` has Castle work on these. " : ""}Castle never approves. So far: ${spendLine(state.spend)}</sub>`,
  });
  const comments = inDiff.map((each) => {
    const text = `${labelOf(each)} ${inline(each.problem)}`;
    const { path, from = 1, to = from } = each;
    return { path, from, to, body: fit({ head: text, details: [suggested(each, true)], tail: "" }) };
  });
  return { commit: where.isInline ? head : undefined, body, comments };
}

interface FixOptions {
  /** The repository's address for git. */
  url: string;
  /** The text of the patch, if the fix is one. */
  diff?: string;
  ciNotice?: string;
}

export function fixText(state: State, reports: Reports, { url, diff = "", ciNotice }: FixOptions): string {
  const { patch } = taskOf(state);
  const { head, readyTree, leftOut } = state.repos[HOME] ?? {};
  const said = reports.implementation?.summary ?? "";
  const tail = `<sub>So far: ${spendLine(state.spend)}</sub>`;
  if (!head?.evidence || readyTree === head.tree) {
    const idle =
      "The gates pass, and there is no open thread, failed check or conflict. Say what to change: `/castle fix <what to change>`.";
    return fit({ head: paragraphs("### Nothing was changed", prose(said) || idle), details: [], tail });
  }
  const commands = patch && [
    `git fetch ${url} ${recordRef(state.issue.number)}`,
    `git show FETCH_HEAD:${patch.file} > castle.patch`,
    ...(patch.merges ? [`git fetch ${url} ${patch.merges}`, `git merge --no-commit -s ours ${patch.merges}`] : []),
    "git apply --index castle.patch && rm castle.patch && git commit",
  ];
  const isShown = patch && !patch.merges && diff.length <= SHOWN_PATCH_CHARS;
  const opening = paragraphs(
    patch ? "### Here is a patch" : `### Pushed a fix: ${head.sha}`,
    prose(said || (reports.audit?.summary ?? "")),
    patch && `${prose(patch.why)} To apply the patch, run this on the pull request's branch, at ${short(patch.onto)}:`,
    commands && block(commands.join("\n")).replace(/^`+/, "$&sh"),
    warnings(state, head.evidence),
    !patch && alert("NOTE", ciNotice),
  );
  const details = [
    folded("The patch", isShown && block(diff).replace(/^`+/, "$&diff")),
    ...evidenceParts(head.evidence, reports.audit?.unverified),
    titled("Remarks from Audit", list((reports.audit?.findings ?? []).map(findingLine))),
    leftOutFold(leftOut),
  ];
  return fit({ head: opening, details, tail });
}
