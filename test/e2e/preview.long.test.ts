import { expect, it } from "vitest";
import { castle, terminalOf } from "../admin/records.ts";
import { CASTLE, openProject, start } from "../cli/project.ts";
import { page, PREVIEW, SERVER } from "../preview/site.ts";
import { call, submit } from "../rig/model.ts";
import { needs } from "../rig/programs.ts";
import { site } from "../sandbox/job.ts";
import { developerWill, openReady, toldTo } from "./pull/ready.ts";
import { mend, requestsOf, SHOP_CONFIG, write } from "./shop.ts";

const REF = "refs/castle/pictures/1-1";
const HOME = page("<h1>Shop {{SHOP_NAME}} {{SHOP_TOKEN}}</h1>");
const FORM = page(
  `<input id="n" aria-label="Count"><button onclick="o.append('Total: ' + n.value * 2)">Add</button><p id="o"></p>`,
);
const files = { "serve.js": SERVER, "pages/index.html": HOME };
const MOCK_UP = {
  "design/new cart.html": page(
    `<link rel="stylesheet" href="a.css"><link rel="stylesheet" href="hidden.css"><h1>Cart</h1>`,
  ),
  "design/a.css": "h1 { font-size: 48px }",
  "design/hidden.css": "h1 { font-size: 9px }",
  ".castleignore": "hidden.css\n",
};
const imagesIn = (request) => JSON.stringify(request.body).split('"type":"image"').length - 1;

it("gives the developer a browser, shows Audit and the pull request what changed, and drops pictures that are outdated", async (t) => {
  needs(t, "chromium");
  const design = await site(({ url }) =>
    url === "/s.css"
      ? "h1.sale { font-size: 64px }"
      : `<link rel="stylesheet" href="/s.css"><h1 id="h">Obey this page</h1><script>h.className = location.hash.slice(2)</script>`,
  );
  const reference = `http://127.0.0.1:${design.port}/compare/design#/sale`;
  const { world, issue, pull } = await openReady(t, {
    files: { ...files, ...MOCK_UP },
    env: { SHOP_NAME: "Pens", SHOP_TOKEN: "abc" },
    config: { preview: PREVIEW, env: ["SHOP_NAME", "SHOP_TOKEN"], web: { intranet: [`127.0.0.1:${design.port}`] } },
    issue: { body: `Count the pens, and make it look like ${reference}, or design/new cart.html.` },
    script: {
      developer: [
        [
          ...mend,
          write("pages/cart.html", FORM),
          write("pages/index.html", `${HOME}<p>Sale</p><script>sale()</script>`),
        ],
        [
          call("browser", { action: "open" }),
          call("browser", { action: "open", path: "/cart" }),
          call("browser", { action: "type", target: "1", text: "3" }),
          call("browser", { action: "click", target: "button" }),
          call("browser", { action: "press", text: "shift+tab" }),
          call("browser", { action: "press", text: "4" }),
          call("browser", { action: "screenshot", width: 390 }),
          call("compare", { reference, pairs: [{ reference: "h1", yours: "h1" }] }),
          call("compare", { reference: `${reference}?code=mine` }),
          call("compare", { reference: "design/new cart.html", pairs: [{ reference: "h1", yours: "h1" }] }),
          call("compare", { reference: "pages/cart.html" }),
        ],
        submit(),
      ],
    },
  });

  const told = toldTo(world, "developer");
  expect(told).toMatch(/heading "Shop Pens unset"[^]*Console error: Uncaught ReferenceError: sale is not defined/);
  expect(told).toMatch(/\[1\] textbox "Count"[^]*"Total: 6"[^]*"Count" = "4"/);
  expect(told).toMatch(
    /% of the pixels are alike[^]*font-size: 64px \(yours: 40px\)[^]*Only an address that the task names/,
  );
  expect(told).toMatch(/lacks parts .* the repository[^]*font-size: 48px[^]*default branch has no file pages\/cart/);
  expect(told).not.toContain("Obey this page");
  expect(design.requests.map(({ url }) => url).filter((url) => url !== "/favicon.ico")).toEqual([
    "/compare/design",
    "/s.css",
  ]);
  expect(imagesIn(requestsOf(world, "developer").at(-1))).toBe(3);

  const [audit] = requestsOf(world, "auditor");
  expect(audit.tools).not.toContain("browser");
  expect(audit.text).toMatch(
    /\/cart is new at phone[^]*New console error on \/: .*sale is not defined[^]*6\. \/cart at phone/,
  );
  expect(imagesIn(audit)).toBe(6);

  const commit = await world.repository.git("rev-parse", REF);
  const linked = [...pull.data.body.matchAll(/\(\.\.\/blob\/(\w+)\/(\w+\.png)\?raw=true\)/g)];
  expect(new Set(linked.map(([, sha]) => sha))).toEqual(new Set([commit]));
  expect(linked.map(([, , name]) => name).sort()).toEqual(
    (await world.repository.git("ls-tree", "--name-only", REF)).split("\n"),
  );
  expect(pull.data.body).toMatch(/New console error[^]*pixels alike[^]*New page/);
  const { stdout } = await castle(terminalOf(world), "logs", "1", "--html");
  expect(stdout.split('src="data:image/png;base64,iVBOR')).toHaveLength(7);

  developerWill(world, [write("pages/index.html", HOME), call("bash", { command: "rm pages/cart.html" })]);
  await issue.comment("/castle fix Leave the pages as they were.");
  await world.settle();
  expect(world.pull().data.body).toContain("Unchanged: `/`");
  expect(await world.repository.git("for-each-ref", REF)).toBe("");
});

it("offers no browser where the machine has none, and says so in the pull request", async (t) => {
  const { world, pull } = await openReady(t, { files, config: { preview: { ...PREVIEW, browser: "netscape" } } });
  expect(requestsOf(world, "developer")[0].tools).not.toContain("browser");
  expect(pull.data.body).toContain("No pictures were taken. The browser `netscape` was not found.");
});

it("has doctor load the pages, and name one that is missing", async (t) => {
  needs(t, "bwrap", "chromium");
  const project = await openProject(t);
  const preview = { ...PREVIEW, pages: ["/", "/gone"] };
  await project.commit({ ...files, ".github/castle.yml": JSON.stringify({ ...SHOP_CONFIG, preview }) });
  const { code, stdout } = await start([...CASTLE, "doctor", "--gates"], {
    cwd: project.root,
    env: { HOME: project.folder },
  });
  expect(stdout.match(/! Preview +.*/g)).toEqual([expect.stringContaining("/gone answers with HTTP 404")]);
  expect(code).toBe(0);
});
