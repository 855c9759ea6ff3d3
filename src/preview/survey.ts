import type { CommandContext } from "../gates/step.ts";
import { filesOf, type Preview, type View } from "../pipeline/preview.ts";
import type { Redactor } from "../redact/redact.ts";
import { problemIn } from "./error.ts";
import { withCamera, type Camera, type Shot } from "./photograph.ts";
import type { Site } from "./site.ts";
import { DESKTOP, PHONE } from "./tab.ts";
import { Album, newErrors, viewOf, type Loads } from "./views.ts";

const MOST_PAGES = 12;
const SIDE_SECONDS = 300;

/** Runs `use` in a clean copy of one side. */
export type Visit = <T>(side: "base" | "change", use: (context: CommandContext) => Promise<T>) => Promise<T>;

interface Survey extends Omit<Preview, "tree"> {
  files: Map<string, Buffer>;
}

/** Photographs the pages on the base and on the change, and keeps the pictures that differ. It never throws. */
export async function survey(site: Site, pages: string[], visit: Visit, redactor: Redactor): Promise<Survey> {
  const time = Math.floor(Date.now() / 60_000) * 60_000;
  const spots = pages.slice(0, MOST_PAGES).flatMap((path) => [DESKTOP, PHONE].map(({ width }) => ({ path, width })));
  let mask = (text: string) => text;

  /** A page that cannot be loaded at one width is not tried at the next. */
  const shootAll = (side: "base" | "change", before?: Loads[]) =>
    visit(side, async (context) => {
      mask = context.mask ?? mask;
      const limit = new AbortController();
      const timer = setTimeout(() => limit.abort(), (SIDE_SECONDS + site.settings.timeout) * 1000);
      const signal = AbortSignal.any([context.signal, limit.signal]);
      return withCamera({ ...context, signal }, site, time, async (camera) => {
        const all: Loads[] = [];
        for (const [index, { path, width }] of spots.entries()) {
          const last = spots[index - 1]?.path === path ? all.at(-1) : undefined;
          all.push(typeof last === "string" ? last : await loadTwice(camera, path, width, before?.[index]));
        }
        return all;
      }).finally(() => clearTimeout(timer));
    });

  const told = (error: unknown, where: string) => {
    const { problem, output } = problemIn(error);
    return { problem: `${where} ${mask(problem)}`, output: output && mask(output) };
  };
  let trouble = {};
  const before = await shootAll("base").catch((error: unknown) => {
    trouble = told(error, "The base could not be photographed.");
    return undefined;
  });
  try {
    const after = await shootAll("change", before);
    const album = new Album();
    const mayShow = (text: string) => redactor.find(text).length === 0 && mask(text) === text;
    const views = spots.map((spot, index): View => {
      const view = viewOf({ ...spot, before: before?.[index], after: after[index] ?? "", mayShow }, album);
      return { ...view, errors: view.errors.map(mask) };
    });
    const notes = [`Only the first ${MOST_PAGES} pages are photographed.`];
    const rest = pages
      .slice(MOST_PAGES)
      .map((path): View => ({ path, width: DESKTOP.width, verdict: "unseen", pairs: [], errors: [], notes }));
    const used = filesOf(views.flatMap(({ pairs }) => pairs));
    return {
      ...trouble,
      views: [...views, ...rest],
      files: new Map([...album.files].filter(([name]) => used.includes(name))),
    };
  } catch (error) {
    const where = before ? "The pages can be served on the base, but not on the change." : "No pictures were taken.";
    return { ...told(error, where), views: [], files: new Map() };
  }
}

/** One load is enough where it is just like the base's. */
async function loadTwice(camera: Camera, path: string, width: number, before?: Loads): Promise<Loads> {
  const first = await camera(path, width);
  if (typeof first === "string") return first;
  const isKnown = (old: Shot[]) =>
    old.some(({ png }) => png.equals(first.png)) && newErrors(old, [first, first]).length === 0;
  const second = typeof before === "object" && isKnown(before) ? first : await camera(path, width);
  if (typeof second === "string") return second;
  // A server's first page may be half made, and what differs from that would go uncompared.
  const third = before || first.png.equals(second.png) ? undefined : await camera(path, width);
  return typeof third === "object" ? [second, third] : [first, second];
}
