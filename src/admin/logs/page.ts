import { amountOf, isUpperEstimate, totalUsage, type Spend, type Usage } from "../../pipeline/spend.ts";
import { titleOf, type StageId } from "../../pipeline/stages.ts";
import { HOME, type State } from "../../pipeline/state.ts";
import { cacheShare, cost, dollars, duration, tokens, totalCost } from "../../render/figures.ts";
import { headline } from "../../render/status.ts";
import type { Row } from "../status/row.ts";
import { nameOf, pullName, spendOf } from "../status/table.ts";
import type { Conversation } from "./conversation.ts";
import { link, markup, Markup } from "./html.ts";
import { changePart, conversationPart } from "./page-parts.ts";
import type { Change } from "./load.ts";
import { STYLE } from "./style.ts";
import { lengthOf, moment, NO_CONVERSATION, outcomeOf } from "./wording.ts";

interface PageData {
  row: Row;
  state: State;
  conversations: Conversation[];
  changes: Change[];
  pictures?: Markup;
}

/** A longer wait between two conversations is drawn this long, so that a night's pause does not take up the whole timeline. */
const MOST_PAUSE_MS = 60_000;

/** One issue as a page that has no script and loads nothing. */
export function pageOf({ row, state, conversations, changes, pictures }: PageData): string {
  const group = conversations.map((conversation, index) =>
    conversationPart(conversation, index, conversations.length === 1),
  );
  const diffs = changes.map((change) => [
    change.repo !== undefined && markup`<h3>${change.repo}</h3>`,
    changePart(change),
  ]);
  const sections = [
    { name: "Timeline", body: conversations.length > 0 && timeline(conversations, state) },
    { name: "Cost by stage", body: costTable(state.spend) },
    { name: "Gates", body: gateTable(state) },
    { name: "Pages", body: pictures },
    { name: "Changes", body: changes.length > 0 && diffs },
    { name: "Conversations", body: group.length > 0 ? group : markup`<p class="soft">${NO_CONVERSATION}</p>` },
  ].flatMap(({ name, body }) => (body ? { name, body, id: name.toLowerCase().replaceAll(" ", "-") } : []));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';${pictures && " img-src data:;"} style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${row.title || nameOf(row)} · Castle</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
${header(row, state)}
<nav>${sections.map(({ name, id }) => markup`<a href="#${id}">${name}</a>`)}</nav>
${sections.map(({ name, id, body }) => markup`<section id="${id}"><h2>${name}</h2>\n${body}</section>\n`)}</body>
</html>
`.source;
}

function header(row: Row, { issue, end }: State): Markup {
  const figures = {
    Spend: spendOf(row),
    Tokens: tokens(row.tokens),
    Time: duration(row.seconds),
    Rejections: row.rejections,
  };
  const fold = (name: string, text = "") =>
    text.trim() && markup`<details class="box"><summary>${name}</summary><pre>${text}</pre></details>`;
  return markup`<header>
<h1>${row.source === "github" && markup`${link(row.url, nameOf(row))} `}${row.title}</h1>
<p><span class="badge ${row.status}">${row.status}</span> ${titleOf(row.stage)} · ${row.activity}</p>
${row.pulls.map((pull) => markup`<p>${pull.url ? "Pull request" : "Branch"} ${link(pull.url, pullName(pull))} <small>${pull.state}</small></p>`)}
<p class="soft">As of ${moment(Date.parse(row.updatedAt))}${row.attempt > 1 && `, attempt ${row.attempt}`}</p>
<dl>${Object.entries(figures).map(([name, value]) => markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${fold("The issue", issue.body)}${end?.detail.trim().includes("\n") && fold("Why it ended", end.detail)}
</header>`;
}

function bar(from: number, length: number, whole: number): Markup {
  const percent = (part: number) => ((100 * part) / (whole || 1)).toFixed(2);
  return markup`<span class="track"><i style="left:min(${percent(from)}%,100% - 3px);width:${percent(length)}%"></i></span>`;
}

/** The conversation in which the work failed, parked or was stopped, if it was in one. */
function endedIn(conversations: Conversation[], { end, status, step, checkpoint }: State): Conversation | undefined {
  if (!end || status === "ready" || status === "done") return undefined;
  const roles = conversations.filter(({ depth }) => depth === 0);
  return (
    roles.find(({ name }) => checkpoint?.transcript.replace(/^transcripts\/|\.jsonl$/g, "") === name) ??
    roles.find(({ name }) => parseInt(name) === step)
  );
}

function timeline(conversations: Conversation[], state: State): Markup {
  const last = endedIn(conversations, state);
  const [ending = ""] = headline(state).toLowerCase().split(" · ");
  const times = conversations
    .flatMap(({ start, end, entries }) => [start, end, ...entries.map(({ at }) => at)])
    .filter((at) => at > 0)
    .toSorted((a, b) => a - b);
  const isBusy = busyTimes(conversations);
  const positions = new Map<number, number>();
  let [whole, isShortened] = [0, false];
  for (const [index, at] of times.entries()) {
    const gap = at - (times[index - 1] ?? at);
    const isPause = gap > MOST_PAUSE_MS && !isBusy(at - gap / 2);
    isShortened ||= isPause;
    positions.set(at, (whole += isPause ? MOST_PAUSE_MS : gap));
  }
  const lanes = conversations.map((conversation, index) => {
    const [from = 0, to = 0] = [positions.get(conversation.start), positions.get(conversation.end)];
    const figures = [
      conversation === last ? ending : outcomeOf(conversation),
      lengthOf(conversation),
      conversation.usd > 0 && dollars(conversation.usd),
    ]
      .filter(Boolean)
      .join(" · ");
    return markup`<div class="lane d${conversation.depth}" title="${conversation.title}, ${moment(conversation.start)}"><a href="#conversation-${index}">${conversation.title}</a>${bar(from, to - from, whole)}<small class="figure">${figures}</small></div>\n`;
  });
  const span = `${moment(times[0] ?? 0)} to ${moment(times.at(-1) ?? 0)}.`;
  return markup`${lanes}<p class="soft">${span}${isShortened && " Longer pauses are drawn as one minute."}</p>`;
}

/** Tells whether a tool call, such as the gates behind a submit, was under way at some time. */
function busyTimes(conversations: Conversation[]): (time: number) => boolean {
  const calls = conversations.flatMap(({ entries }) => entries.filter((entry) => entry.kind === "call"));
  return (time) => calls.some(({ at, seconds }) => at <= time && time <= at + seconds * 1000);
}

function costTable(spend: Spend): Markup | undefined {
  const total = totalUsage(spend);
  if (total.calls === 0 && !isUpperEstimate(spend)) return undefined;
  const weigh = (usage: Usage) => (total.usd > 0 ? usage.usd : amountOf(usage).tokens);
  const row = (name: string, usage: Usage) => {
    const figures = [
      tokens(amountOf(usage).tokens),
      cacheShare(usage),
      duration(usage.seconds),
      usage === total ? totalCost(spend) : cost(usage),
    ];
    return markup`<tr><th>${name}</th><td class="figure wide">${usage.calls}</td>${figures.map((figure) => markup`<td class="figure">${figure}</td>`)}<td class="wide">${usage !== total && bar(0, weigh(usage), weigh(total))}</td></tr>\n`;
  };
  const rows = Object.entries(spend.stages).map(
    ([stage, usage]) => usage && row(stage === "ask" ? "Questions" : titleOf(stage as StageId), usage),
  );
  const lost = spend.lost.usd > 0 && `The total counts ${dollars(spend.lost.usd)} that dead runs had reserved.`;
  return markup`<table><thead><tr><th>Stage</th><th class="figure wide">Requests</th>${["Tokens", "Cached", "Time", "Cost"].map((name) => markup`<th class="figure">${name}</th>`)}<th class="wide">Share</th></tr></thead>
<tbody>${rows}</tbody><tfoot>${row("Total", total)}</tfoot></table>${lost && markup`<p class="soft">${lost}</p>`}`;
}

function gateTable({ repos }: State): Markup | undefined {
  const evidence = repos[HOME]?.head.evidence;
  if (!evidence) return undefined;
  const rows = [...evidence.gates, { ...evidence.proof, name: "red, then green" }].map(
    ({ name, verdict, summary }) =>
      markup`<tr><th>${name}</th><td class="${verdict === "proven" ? "passed" : verdict}">${verdict.replace("-", " ")}</td><td>${summary}</td></tr>\n`,
  );
  return markup`<table><tbody>${rows}</tbody></table>`;
}
