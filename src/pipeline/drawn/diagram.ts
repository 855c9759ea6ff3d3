// Mermaid draws a diagram's labels, not its source. A diagram is rebuilt from the lines whose drawing is certain.

/** No markup, maths, icon or entity, any of which could hide a part of it. */
const LABEL = /^[^<$#;%`]*$/;
const UNDRAWN = /^(?:%%(?!\{)|(?:click|direction|links?) |acc(?:Title|Descr) ?:|(?:de)?activate |autonumber$|$)/;

const NODE = String.raw`(\w+)(?: ?(?:[[({]{1,3}|>)(?:"([^"]*)"|([^"[\](){}|]*))[\])}]{1,3})?`;
const ARROW = String.raw`(?:<?(?:-{2,3}>|-{3}|={2,3}>|-\.-?>?)(?: ?\|([^|]*)\|)?|-- ([^-]+) -->|&)`;
const STEP = new RegExp(`^${NODE} ?(?:(${ARROW}) ?|$)`);

const MESSAGE = /^(\w+|\[\*\]) ?(--?(?:>>?|[x)]))[+-]? ?(\w+|\[\*\])(?: ?: ?(.*))?$/;
const PARTICIPANT = /^(participant|actor) (\w+)(?: as (.+))?$/;
const FRAME =
  /^(?:(?:loop|alt|else|opt|par|and|critical|break)(?: .*)?|end|note (?:over|left of|right of) [\w, ]+:.*)$/i;

/** What a reader sees of a flowchart, sequence or state diagram. Nothing, where that is not certain. */
export function drawnDiagram(source: string): string | undefined {
  const all = source.split("\n").map((line) => line.replace(/\s+/g, " ").trim().replace(/;$/, ""));
  const [kind = "", ...lines] = all
    .filter((line) => !UNDRAWN.test(line))
    .map((line) => line.replace(/<br ?\/?>/g, " "));
  if (lines.some((line) => line.length > 500)) return undefined;
  const isChart = /^(?:flowchart|graph)(?: (?:T[BD]|BT|LR|RL))?$/.test(kind);
  if (!isChart && !/^(?:sequenceDiagram|stateDiagram(?:-v2)?)$/.test(kind)) return undefined;
  const names = new Map<string, string>();
  const read = isChart ? chartLine : sequenceLine;
  // A name that is given later replaces an earlier one, so all are gathered before any is used.
  for (const line of lines) read(line, names);
  const drawn = lines.map((line) => read(line, new Map(), (id) => names.get(id) ?? id));
  const isPlain = (line: string | undefined) => line !== undefined && LABEL.test(line);
  return drawn.every(isPlain) ? [kind, ...drawn].join("\n") : undefined;
}

type Names = Map<string, string>;
const same = (id: string) => id;

function chartLine(line: string, names: Names, nameOf = same): string | undefined {
  if (line === "end") return line;
  const group = /^subgraph (.*)/.exec(line)?.[1];
  let [rest, drawn] = [group ?? line, group ? "subgraph " : ""];
  if (group && /^[\w ]+$/.test(group)) return line;
  while (rest !== "") {
    const [step, id = "", quoted, bare, arrow, piped, inline] = STEP.exec(rest) ?? [];
    if (!step) return undefined;
    const [name, label] = [quoted ?? bare, piped ?? inline];
    if (name !== undefined) names.set(id, name);
    drawn += `[${nameOf(id)}]${arrow === "&" ? " & " : arrow ? ` -->${label ? `|${label}|` : ""} ` : ""}`;
    rest = rest.slice(step.length);
  }
  return drawn;
}

function sequenceLine(line: string, names: Names, nameOf = same): string | undefined {
  const [, role, id = "", name] = PARTICIPANT.exec(line) ?? [];
  if (name) names.set(id, name);
  if (role) return `${role} ${nameOf(id)}`;
  const [, from, arrow, to = "", text] = MESSAGE.exec(line) ?? [];
  if (from) return `${nameOf(from)} ${arrow} ${nameOf(to)}${text ? `: ${text}` : ""}`;
  if (!FRAME.test(line)) return undefined;
  return line.replace(
    /^(note (?:over|\w+ of) )([^:]+)/i,
    (_, start: string, ids: string) => start + ids.replace(/\w+/g, nameOf),
  );
}

export const withoutComments = (source: string): string => source.replace(/^[ \t]*%%.*\n?/gm, "");
