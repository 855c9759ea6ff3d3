import { plural } from "../../pipeline/plural.ts";
import { duration } from "../../render/figures.ts";
import type { Call, Conversation, Entry } from "./conversation.ts";
import { markup, type Markup } from "./html.ts";
import type { Change } from "./load.ts";
import { figuresOf, moment, NO_RESULT, shownCall } from "./wording.ts";

/** Past these a part starts folded, so that the page opens at once and can be read from the top. */
const OPEN = { diffLines: 400, files: 20, editLines: 40 };
const SUMMARY_CHARS = 100;

const opened = (isOpen: boolean) => isOpen && markup` open`;

function diffBlock(lines: string[]): Markup {
  const rows = lines.map((line) => {
    if (line.startsWith("+")) return markup`<ins>${line}</ins>`;
    if (line.startsWith("-")) return markup`<del>${line}</del>`;
    return line.startsWith(" ") ? markup`<span>${line}</span>` : markup`<b>${line}</b>`;
  });
  return markup`<pre class="diff">${rows}</pre>`;
}

function countsOf(lines: string[]): Markup {
  const count = (mark: string) => lines.filter((line) => line.startsWith(mark)).length;
  return markup`<small><span class="more">+${count("+")}</span> <span class="less">−${count("-")}</span></small>`;
}

export function changePart({ patch, problem }: Change): Markup {
  if (problem) return markup`<p class="fault">${problem}</p>`;
  const files = patch.split(/^diff --git /m).slice(1);
  const parts = files.map((file) => {
    const [names = "", ...lines] = file.replace(/\n$/, "").split("\n");
    const start = lines.findIndex((line) => line.startsWith("@@"));
    const hunks = start < 0 ? [] : lines.slice(start);
    const notes = lines.slice(0, start < 0 ? undefined : start).filter((line) => !/^(index|---|\+\+\+) /.test(line));
    const path = /^rename to (.*)/m.exec(notes.join("\n"))?.[1] ?? /^"?a\/(.*?)"? "?b\/\1"?$/.exec(names)?.[1] ?? names;
    const isOpen = hunks.length <= OPEN.diffLines && files.length <= OPEN.files;
    return markup`<details class="box"${opened(isOpen)}><summary><code>${path}</code>${countsOf(hunks)}</summary>${diffBlock([...notes, ...hunks])}</details>\n`;
  });
  return markup`${parts}`;
}

/** The id is inside what is folded, since a browser unfolds whatever a link leads into. */
export function conversationPart(conversation: Conversation, index: number, isOpen: boolean): Markup {
  const calls = conversation.entries.filter((entry) => entry.kind === "call");
  const failed = calls.filter(({ isError }) => isError).length;
  const counts = plural(calls.length, "call") + (failed > 0 ? `, ${failed} failed` : "");
  return markup`<details class="box d${conversation.depth}"${opened(isOpen)}>
<summary><strong>${conversation.title}</strong><small>${counts} · ${figuresOf(conversation)}</small></summary>
<div class="entries" id="conversation-${index}">
<p class="soft">${[conversation.name, moment(conversation.start), ...conversation.models].join(" · ")}</p>
${conversation.entries.map(entryPart)}</div></details>\n`;
}

function entryPart(entry: Entry): Markup {
  if (entry.kind === "call") return callPart(entry);
  const text = entry.text.trim();
  if (entry.kind === "said" || entry.kind === "fault") return markup`<p class="words ${entry.kind}">${text}</p>\n`;
  const summary = text.slice(0, SUMMARY_CHARS).replace(/\s+/g, " ") + (text.length > SUMMARY_CHARS ? "…" : "");
  return markup`<details class="entry ${entry.kind}"><summary>${entry.kind === "told" ? "Told" : "Thought"}<small>${summary}</small></summary><pre>${text}</pre></details>\n`;
}

function callPart(call: Call): Markup {
  const { heading, rest, change } = shownCall(call);
  const isOpen = call.name === "submit" || (change.length > 0 && change.length <= OPEN.editLines);
  const notes = [
    change.length > 0 && countsOf(change),
    call.isError && markup`<small class="failed">failed</small>`,
    call.seconds >= 1 && markup`<small>${duration(Math.round(call.seconds))}</small>`,
  ];
  const body = [rest && markup`<pre>${rest}</pre>`, change.length > 0 && diffBlock(change)];
  return markup`<details class="entry${call.isError && " error"}"${opened(isOpen)}><summary><code>${heading}</code>${notes}</summary>${body}<pre>${call.result ?? NO_RESULT}</pre></details>\n`;
}
