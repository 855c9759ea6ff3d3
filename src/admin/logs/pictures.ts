import { errorsIn, filesOf, nameOfView, notesIn, PICTURES, previewOf, unchangedIn } from "../../pipeline/preview.ts";
import { HOME } from "../../pipeline/state.ts";
import type { IssueStatus } from "../status/scanner.ts";
import { markup, Markup } from "./html.ts";

/** Castle's pictures of the work's pages. They are part of the page, which loads nothing. */
export async function picturesPart({ source: { records }, tree, state }: IssueStatus): Promise<Markup | undefined> {
  const work = state.repos[HOME];
  const preview = previewOf(work, work?.head.tree);
  if (!preview) return undefined;
  const wanted = filesOf(preview.views.flatMap(({ pairs }) => pairs)).map((name) => `${PICTURES}/${name}`);
  const files = (await records.files(tree)).filter(({ path }) => wanted.includes(path));
  const contents = await records.contents(files.map(({ sha }) => sha));
  const figure = (caption: string, name: string) => {
    const png = contents[files.findIndex(({ path }) => path === `${PICTURES}/${name}`)];
    const image =
      png && markup`<img alt="${caption}" src="data:image/png;base64,${new Markup(png.toString("base64"))}">`;
    return markup`<figure><figcaption class="soft">${caption}</figcaption>${image ?? "The record lacks this picture."}</figure>`;
  };
  const views = preview.views.map((view) => [
    view.pairs.length > 0 &&
      markup`<h3><code>${view.path}</code> <small>${nameOfView(view)}, ${view.verdict}</small></h3>`,
    view.pairs.map(
      ({ before, after }) =>
        markup`<div class="pair">${before && figure("Before", before)}${figure("After", after)}</div>\n`,
    ),
  ]);
  const same = unchangedIn(preview);
  return markup`${[
    preview.problem && markup`<p class="fault">${preview.problem}</p>`,
    preview.output && markup`<pre>${preview.output}</pre>`,
    errorsIn(preview).map(
      ({ path, error }) => markup`<p class="fault">New console error on <code>${path}</code>: ${error}</p>`,
    ),
    notesIn(preview).map(({ path, note }) => markup`<p><code>${path}</code>: ${note}</p>`),
    same.length > 0 && markup`<p class="soft">Unchanged: ${same.join(", ")}</p>`,
    views,
  ]}`;
}
