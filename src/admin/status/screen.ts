import stringWidth from "string-width";
import { memberIn } from "../../pipeline/crew.ts";
import { headOf } from "../logs/lines.ts";
import type { Overview } from "./overview.ts";
import { clipped, flat, type Display, type Tone } from "./display.ts";
import type { IssueStatus } from "./scanner.ts";
import { linesPerRow, nameOf, nothingIn, tableOf, TONES, totalsLine } from "./table.ts";

/** A conversation that is open. */
export interface ScrollState {
  /** As the terminal shows them. */
  rows: string[];
  /** The first row in sight. Without one, the view keeps to the end. */
  top?: number;
}

export interface Prompt {
  kind: "steer" | "stop";
  issue: IssueStatus;
  /** The id of one of its children or jobs, if the prompt is for that alone. */
  member?: string;
  text: string;
}

/** Everything that is on the screen. */
export interface View {
  overview: Overview;
  shown: IssueStatus[];
  selected: IssueStatus | undefined;
  /** The id of the selected issue's child or job that is selected. */
  member: string | undefined;
  reading: ScrollState | undefined;
  prompt: Prompt | undefined;
  /** The answer to the last key. */
  notice: string;
}

/** From the fullest to the shortest. */
const KEYS = {
  list: [
    "↑↓ select  enter read  s steer  x stop  a all  r refresh  q quit",
    "enter read  s steer  x stop  a all  q quit",
    "enter  s steer  x stop  q quit",
  ],
  reading: [
    "↑↓ scroll  [ ] conversation  g G ends  f full text  s steer  x stop  q back",
    "↑↓ [ ] scroll  f full  s steer  x stop  q back",
    "↑↓  s steer  x stop  q back",
  ],
};

/** The rows that a screen has for its table or its conversation: all but two above and two below. */
export const roomIn = (height: number): number => Math.max(1, height - 4);

/** How many issues are in sight at once. */
export const pageIn = (display: Display, height: number): number =>
  Math.max(1, Math.floor(roomIn(height) / linesPerRow(display)));

export const lastTop = ({ rows }: ScrollState, height: number): number => Math.max(0, rows.length - roomIn(height));

/** The whole screen, as `height` lines at most. */
export function frameOf(view: View, display: Display, height: number): string[] {
  const line = (text: string, tone?: Tone) => display.paint(tone, clipped(flat(text), display.width));
  const { reading, selected, overview } = view;
  const [first = "", second = "", ...body] =
    reading && selected ? readingLines(selected, reading, display, height) : listLines(view, display, height);
  const [problem, ...others] = reading ? overview.faults : overview.problems;
  const warning = problem && line(`! ${others.length > 0 ? `(1 of ${others.length + 1}) ` : ""}${problem}`, "yellow");
  const crew = crewLines(view, display, height);
  const filled = Array.from({ length: roomIn(height) - crew.length }, (_, index) => body[index] ?? "");
  const message = view.notice ? line(view.notice, "cyan") : (warning ?? "");
  return [first, second, ...filled, ...crew, ...footOf(view, display, message)].slice(-height);
}

/** The selected issue's children and jobs, below the list and in at most half of its room. */
function crewLines({ selected, member, reading }: View, display: Display, height: number): string[] {
  const crew = selected?.row.crew ?? [];
  const room = Math.floor(roomIn(height) / 2) - 1;
  if (reading || crew.length === 0 || room < 1) return [];
  const index = Math.max(0, crew.map(memberIn).indexOf(member ?? ""));
  const lines = crew
    .slice(index - (index % room))
    .slice(0, room)
    .map((text) => {
      const isSelected = memberIn(text) === member;
      return display.paint(
        isSelected ? "inverse" : undefined,
        clipped((isSelected ? "> " : "  ") + flat(text), display.width),
      );
    });
  return [
    display.paint("dim", clipped(`${crew.length} AT WORK (tab selects one to steer or stop)`, display.width)),
    ...lines,
  ];
}

function footOf({ prompt, reading, notice }: View, display: Display, message: string): string[] {
  const line = (tone: Tone, text: string) => display.paint(tone, clipped(text, display.width));
  if (!prompt) {
    const keys = KEYS[reading ? "reading" : "list"];
    return [message, line("dim", keys.find(({ length }) => length <= display.width) ?? keys.at(-1) ?? "")];
  }
  const { row } = prompt.issue;
  const whole = flat(row.source === "github" ? `${nameOf(row)} ${row.title}` : row.title);
  const name = prompt.member ? `${prompt.member} of ${whole}` : whole;
  if (prompt.kind === "stop")
    return [line("bold", `Stop ${name}?`), line("bold", "y stops it and keeps the work; n goes back")];
  const starts = row.source === "github" && row.status !== "running" && row.status !== "queued";
  const typed = Array.from(prompt.text).slice(-display.width);
  while (stringWidth(typed.join("")) > display.width - 3 && typed.length > 0) typed.shift();
  return [
    notice
      ? message
      : line("bold", `${starts ? "Restart with guidance" : "Steer"} (enter sends, esc cancels): ${name}`),
    `> ${typed.join("")}${display.paint("inverse", " ")}`,
  ];
}

function listLines(view: View, display: Display, height: number): string[] {
  const { overview, shown, selected } = view;
  const { issues } = overview;
  const room = pageIn(display, height - crewLines(view, display, height).length);
  const index = selected ? shown.indexOf(selected) : 0;
  const top = index - (index % room);
  const position = shown.length > room ? `${index + 1}/${shown.length}  ` : "";
  const title = `${shown.length > 0 ? position : ""}${flat(overview.name)} · ${totalsLine(issues.map(({ row }) => row))}`;
  const rows = shown.slice(top, top + room).map(({ row }) => row);
  const nothing = issues.length > 0 ? "No issue is active. Press a for all." : nothingIn(flat(overview.name));
  return [
    display.paint("bold", clipped(title, display.width)),
    ...(rows.length > 0 ? tableOf(rows, display, index - top) : ["", clipped(nothing, display.width)]),
  ];
}

function readingLines({ row }: IssueStatus, reading: ScrollState, display: Display, height: number): string[] {
  const last = lastTop(reading, height);
  const top = Math.min(reading.top ?? last, last);
  const position = last > 0 ? `${top === last ? "end" : `${Math.floor((100 * top) / last)}%`}  ` : "";
  const [title, statusLine] = headOf(row);
  return [
    display.paint("bold", clipped(position + title?.text, display.width)),
    display.paint(TONES[row.status], clipped(statusLine?.text ?? "", display.width)),
    ...reading.rows.slice(top, top + roomIn(height)),
  ];
}
