import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { decode } from "../../src/images/compare.ts";
import { survey } from "../../src/preview/survey.ts";
import { Redactor } from "../../src/redact/redact.ts";
import { needs } from "../rig/programs.ts";
import { open } from "../sandbox/job.ts";
import { page, SERVER, siteWith } from "./site.ts";

/** `pages` holds each page's body on the base and on the change. */
async function surveyOf(t, pages, settings = {}) {
  needs(t, "chromium");
  const visit = async (side, use) => {
    const { sandbox, root } = await open(t);
    mkdirSync(join(root, "pages"));
    writeFileSync(join(root, "serve.js"), SERVER);
    writeFileSync(join(root, side), "");
    for (const [name, sides] of Object.entries(pages)) {
      const body = sides[side === "base" ? 0 : 1];
      if (body) writeFileSync(join(root, `pages/${name}.html`), page(body));
    }
    return use({ sandbox, root, signal: t.signal });
  };
  const paths = Object.keys(pages).map((name) => `/${name}`);
  return survey(siteWith(settings), paths, visit, new Redactor(["dummy-Secret-123"]));
}

const LIVELY = `<style>@keyframes turn { to { rotate: 1turn } }</style><p style="animation: turn 1s infinite; width: 9em">Busy</p>
<p>Served at {{now}}</p><p id="p"></p><script>p.append(Math.random(), new Date().toDateString()); console.error("Old fault " + performance.now())</script>`;

it("sees through animation, chance and clocks, and still finds a small change beside them", async (t) => {
  const { views } = await surveyOf(t, {
    lively: [LIVELY, LIVELY],
    edited: [`${LIVELY}<p style="color:#333">Total</p>`, `${LIVELY}<p style="color:#444">Total</p>`],
  });
  expect(views.map(({ verdict }) => verdict)).toEqual(["same", "same", "changed", "changed"]);
  expect(views.flatMap(({ errors }) => errors)).toEqual([]);
  expect(views[0].notes.join()).toContain("differ from one load to the next");
});

it("fills the placeholders of a console error", async (t) => {
  const { views } = await surveyOf(t, {
    a: ["A", 'A<script>console.error("No key in %s, row %d.", "List", 2)</script>'],
  });
  expect(views[0].errors).toEqual(["No key in List, row 2."]);
});

it("shows only the changed stretch of a very tall page, and nothing that looks secret", async (t) => {
  const tall = (middle) => `<div style="height:5000px"></div><p>${middle}</p><div style="height:30000px"></div>`;
  const { views, files } = await surveyOf(t, { tall: [tall("Old"), tall("New")], keys: ["Keys", "dummy-Secret-123"] });
  const [{ pairs, notes }, , keys] = views;
  expect(pairs).toHaveLength(1);
  expect(pairs[0].top).toBeGreaterThan(4500);
  expect(decode(files.get(pairs[0].after))).toMatchObject({ width: 1280, height: 850 });
  expect(notes).toEqual(["Only its first 12000 px are compared."]);
  expect(keys).toMatchObject({ verdict: "unseen", pairs: [], notes: [expect.stringContaining("looks secret")] });
  expect(files.size).toBe(4);
});

it("waits for a slow server, and shows the change alone where the base has none", async (t) => {
  const { views, problem } = await surveyOf(
    t,
    { a: ["A", "A"] },
    { command: "test -e change && sleep 2 && node serve.js" },
  );
  expect(problem).toMatch(/^The base could not be photographed.*exit code 1/);
  expect(views[0].pairs).toEqual([{ top: 0, before: undefined, after: expect.any(String) }]);
});

it.for([
  [{ command: "echo Cannot find vite; exit 7" }, /ended with exit code 7.*Cannot find vite/s],
  [
    { command: "echo At http://localhost:4999/; PORT=4999 node serve.js", timeout: 1 },
    /within 1 s. Its output names port 4999/,
  ],
  [{ browser: "netscape" }, /`netscape` was not found.*preview.browser/],
  [{ browser: "/bin/false" }, /did not start/],
])("says why there are no pictures with %j", async ([settings, reason], t) => {
  const { views, problem, output } = await surveyOf(t, { a: ["A", "B"] }, settings);
  expect(views).toEqual([]);
  expect(`${problem} ${output}`).toMatch(reason);
});
