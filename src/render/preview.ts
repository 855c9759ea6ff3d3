import { errorsIn, nameOfView, notesIn, previewOf, unchangedIn, type Pair, type View } from "../pipeline/preview.ts";
import { plural } from "../pipeline/plural.ts";
import type { Work } from "../pipeline/work.ts";
import { codes } from "./code.ts";
import { block, code } from "./escape.ts";
import { brief, firstOf, folded, paragraphs, table, titled } from "./layout.ts";

/** What the change does to the project's pages. `commit` holds the pictures, if the remote has them. */
export function previewSection(work: Work, commit: string | undefined): string {
  const preview = previewOf(work, work.settled.tree);
  if (!preview) return "";
  const shown = preview.views.filter(({ pairs }) => pairs.length > 0);
  const pages = [...new Set(shown.map(({ path }) => path))];
  const [errors, same] = [errorsIn(preview), unchangedIn(preview)];
  const [first, ...others] = commit ? shown.map((view) => viewTable(view, commit)) : [];
  const remarks = [
    ...errors.map(({ path, error }) => `**New console error** on ${code(path)}: ${code(error)}`),
    ...notesIn(preview).map(({ path, note }) => `${code(path)}: ${brief(note, 300)}`),
    ...(work.comparisons ?? []).map(
      ({ path, reference, width, percent }) =>
        `When the developer last compared them, ${code(path)} and ${code(reference)} had ${percent}% of their pixels alike at ${width} px.`,
    ),
  ];
  const summary = [
    preview.problem && brief(preview.problem, 600),
    pages.length > 0 && `Changed: ${codes(pages)}.`,
    pages.length > 0 && !commit && "`castle logs --html` shows the pictures.",
    same.length > 0 && `Unchanged: ${codes(same)}.`,
  ];
  return titled(
    "Pages",
    paragraphs(
      summary.filter(Boolean).join(" "),
      folded("What it printed", preview.output && block(preview.output)),
      firstOf(remarks),
      first,
      folded(plural(others.length, "more view"), paragraphs(...others)),
    ),
  );
}

/** GitHub documents this form of link for an image in the repository, and shows it to whoever may read that. */
function viewTable(view: View, commit: string): string {
  const image = (side: string, file: string) => `![${side}](../blob/${commit}/${encodeURIComponent(file)}?raw=true)`;
  const hasBefore = view.pairs.some(({ before }) => before);
  const row = ({ before, after }: Pair) => [...(before ? [image("Before", before)] : []), image("After", after)];
  const heads = hasBefore ? ["Before", "After"] : [view.verdict === "new" ? "New page" : "After"];
  return paragraphs(`${code(view.path)}, ${nameOfView(view)}`, table(heads, view.pairs.map(row)));
}
