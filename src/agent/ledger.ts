import { Type } from "typebox";
import type { Review } from "../pipeline/reports.ts";
import type { LedgerEntry } from "../pipeline/state.ts";
import type { Tool } from "../tools/toolbox.ts";
import { section } from "./briefing.ts";

const ENTRY_CHARS = 1000;

export const ledgerBrief = (ledger: readonly LedgerEntry[]): string =>
  section("The developer's ledger", ledger.map(({ kind, text }) => `- ${kind}: ${text}`).join("\n"));

export const noteTool = (add: (entry: LedgerEntry) => void): Tool => ({
  name: "note",
  description:
    "Add a line to your ledger, which outlives this context and which the auditor reads. The pull request shows each decision.",
  parameters: Type.Object({ kind: Type.Enum(["decision", "progress"], { type: "string" }), text: Type.String() }),
  async call({ kind, text }: LedgerEntry) {
    const line = text.replace(/\s+/g, " ");
    add({ kind, text: line.slice(0, ENTRY_CHARS) });
    const cut = line.length > ENTRY_CHARS ? ` Only its first ${ENTRY_CHARS} characters were kept.` : "";
    return { text: `Noted.${cut}`, isError: false };
  },
});

/** The findings of a reviewer who approved, as entries. `about` is what was reviewed. */
export const remarksOf = ({ outcome, findings = [] }: Review, about: string): LedgerEntry[] =>
  outcome === "approved"
    ? findings.map(({ where, problem }) => ({
        kind: "remark",
        text: `The reviewer of ${about}, on ${where}: ${problem}`,
      }))
    : [];
