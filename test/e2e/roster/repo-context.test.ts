import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openProject } from "../../cli/project.ts";
import { call, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { serve } from "../../tools/server.ts";
import { after, commentOf, question } from "../people/thread.ts";
import { asks, openShop, requestsOf } from "../shop.ts";

const docsSite = () =>
  serve(({ url }, response) => {
    const results = [{ url: `https://blog.example/pens`, title: "On pens" }];
    if (url.startsWith("/search")) return response.end(JSON.stringify({ results }));
    response
      .writeHead(url === "/pens" ? 200 : 404, { "content-type": "text/html" })
      .end("<h1>Pens come by the piece</h1>");
  });

it.for([
  ["private", true],
  ["public", false],
])("gives Research the web in a %s repository, and lists the pages that it read", async ([, isPrivate], t) => {
  const [site, unlisted] = await Promise.all([docsSite(), docsSite()]);
  const fetches = [`${site.url}/pens`, `${site.url}/gone`, `${unlisted.url}/pens`].map((url) =>
    call("web_fetch", { url }),
  );
  const { world, issue } = await openShop(t, {
    private: isPrivate,
    config: { web: { intranet: [site.host], search: { provider: "searxng", url: site.url, keyEnv: "FINDER" } } },
    env: { FINDER: "dummy-finder-value" },
    script: {
      researcher: [[call("web_search", { query: "pens" }), ...fetches, call("map", {}), call("history", {})], asks],
    },
  });
  await after(world, issue.move("Research"));

  const { text } = requestsOf(world, "researcher").at(-1);
  expect(text).toMatch(/untrusted[^]*# Pens come by the piece/);
  expect(text).toMatch(/cart\.js[^]*Start the project/);
  expect(text.includes("https://blog.example/pens (cannot be fetched)")).toBe(isPrivate);
  expect(text).toContain(isPrivate ? "not on this repository's allow-list" : "private or local address");
  expect(unlisted.requests).toEqual([]);
  expect(site.requests.find(({ url }) => url.startsWith("/search")).headers.authorization).toBe(
    "Bearer dummy-finder-value",
  );
  expect(commentOf(issue, "research")).toMatch(RegExp(`1 web page read[^]*${site.host}/pens`));
  expect(commentOf(issue, "research")).not.toMatch(/gone|had no web/);
});

it("chooses an architect by the paths that Research cites, and offers only the tools that work", async (t) => {
  needs(t, "bwrap");
  const site = await docsSite();
  const project = await openProject(t, {
    config: {
      web: { intranet: [site.host] },
      assign: {
        architecture: [
          { role: "dotnet-architect", paths: ["*.cs"] },
          { role: "frontend-architect", paths: ["cart.js"] },
        ],
      },
    },
    script: {
      researcher: [
        call("web_fetch", { url: `${site.url}/gone` }),
        submit({ findings: ["cart.js:1 ignores the count"] }),
      ],
      "frontend-architect": [
        [call("write", { path: "a", content: "" }), call("bash", { command: "true" })],
        question("Why?"),
      ],
    },
  });
  await symlink("docs/guide.md", join(project.root, "AGENTS.md"));
  await project.commit({
    "docs/guide.md": "A linked guide.",
    "DESIGN.md": "Hidden design.",
    ".castleignore": "DESIGN.md\n",
  });
  const result = await project.run([], { env: project.model.env() });

  expect(result.status).toBe("parked");
  expect(result.stderr).not.toMatch(/web (access|search|page)/);
  const [researcher, architect] = ["researcher", "frontend-architect"].map((role) => requestsOf(project, role).at(-1));
  const reading = ["read", "search", "find", "map", "structural_search", "history"];
  expect(researcher.tools).toEqual([...reading, "web_fetch", "subagent", "submit"]);
  expect(architect.tools).toEqual([...reading, "subagent", "submit"]);
  expect(architect.text).toMatch(/# AGENTS\.md\nA linked guide\.[^]*no tool "write"[^]*no tool "bash"/);
  expect(architect.text).not.toContain("Hidden design");
});
