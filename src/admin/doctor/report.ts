import { styleText } from "node:util";
import wrapAnsi from "wrap-ansi";
import { plural } from "../../pipeline/plural.ts";
import type { Redactor } from "../../redact/redact.ts";
import { block, inline } from "../../render/escape.ts";
import { folded, paragraphs, table } from "../../render/layout.ts";
import { logText } from "../../render/log-text.ts";
import { inWords, isFault, type Diagnosis, type Finding, type Level, type Trigger } from "./finding.ts";

const STYLES = {
  fault: { mark: "✗", emoji: "❌", colour: "red" },
  warning: { mark: "!", emoji: "⚠️", colour: "yellow" },
  untried: { mark: "?", emoji: "❔", colour: "cyan" },
  ok: { mark: "✓", emoji: "✅", colour: "green" },
} as const;

const OUTPUT_LINES = 12;
const WIDEST = 120;

interface Report extends Diagnosis {
  status: "ok" | "failed";
}

/** Faults first, each once, and with no secret. */
export function reportOf(diagnosis: Diagnosis, redactor: Redactor): Report {
  const rank = ({ level }: Finding) => Object.keys(STYLES).indexOf(level);
  const once = new Map(diagnosis.findings.map((finding) => [isFault(finding) ? finding.message : finding, finding]));
  const findings = [...once.values()].toSorted((a, b) => rank(a) - rank(b));
  const report = { status: findings.some(isFault) ? "failed" : "ok", ...diagnosis, findings };
  return JSON.parse(redactor.redact(JSON.stringify(report))) as Report;
}

export function verdictOf({ findings, subject }: Report): string {
  const count = (level: Level) => findings.filter((finding) => finding.level === level).length;
  const warnings = count("warning") > 0 ? `, ${plural(count("warning"), "warning")}` : "";
  return `${count("fault") > 0 ? plural(count("fault"), "fault") : "No faults"}${warnings} in ${subject}.`;
}

/** Triggers that work the same way share a line. */
function triggerLines(triggers: Trigger[]): { level: Level; text: string }[] {
  return [...new Map(triggers.map((trigger) => [trigger.how, trigger])).values()].map(({ works, how }) => {
    const names = inWords(triggers.filter((trigger) => trigger.how === how).map(({ name }) => name));
    const level = works === null ? "untried" : works ? "ok" : "fault";
    return {
      level,
      text: `${names.replace(/^./, (first) => first.toUpperCase())}${works === false ? " do not work" : ""}: ${how}.`,
    };
  });
}

/** Without `columns` no line is broken, which suits a pipe or a log. */
export function reportText(
  report: Report,
  { columns, isColoured }: { columns?: number; isColoured?: boolean } = {},
): string {
  const indent = Math.max(...report.findings.map(({ check }) => check.length)) + 4;
  const row = (level: Level, label: string, text: string, output = "") => {
    const { mark, colour } = STYLES[level];
    const head = `${mark} ${logText(label)}`.padEnd(label ? indent : 2);
    const room = columns && Math.max(Math.min(columns, WIDEST) - head.length, 30);
    const wrapped = room ? wrapAnsi(logText(text), room) : logText(text);
    const body = [wrapped, ...shortened(logText(output)).map((line) => `│ ${line}`)].join("\n");
    return (isColoured ? styleText(colour, head) : head) + body.replaceAll("\n", `\n${" ".repeat(head.length)}`);
  };
  const triggers = triggerLines(report.triggers).map(({ level, text }) => row(level, "", text));
  return paragraphs(
    logText(verdictOf(report)),
    report.findings.map(({ level, check, message, output }) => row(level, check, message, output)).join("\n"),
    triggers.length > 0 && ["Triggers", ...triggers].join("\n"),
  );
}

/** Some programs put the cause first and others last. */
function shortened(output: string): string[] {
  const lines = output.split("\n").filter((line) => line.trim());
  if (lines.length <= OUTPUT_LINES + 1) return lines;
  const gap = `[${lines.length - OUTPUT_LINES} more lines: see --json]`;
  return [...lines.slice(0, OUTPUT_LINES / 2), gap, ...lines.slice(-OUTPUT_LINES / 2)];
}

export function reportMarkdown(report: Report): string {
  const rows = report.findings.map(({ level, check, message }) => [
    STYLES[level].emoji,
    inline(check),
    message.split("\n").map(inline).join("<br>"),
  ]);
  const triggers = triggerLines(report.triggers).map(({ level, text }) => `- ${STYLES[level].emoji} ${inline(text)}`);
  return paragraphs(
    `### ${inline(verdictOf(report))}`,
    table(["", "Check", "Finding"], rows),
    ...report.findings.map(({ check, output }) => folded(`${check}: output`, output && block(output))),
    triggers.length > 0 && `**Triggers**\n\n${triggers.join("\n")}`,
  );
}
