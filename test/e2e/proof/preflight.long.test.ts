import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { stringify } from "yaml";
import { pathWithoutSandbox, scratchFolder } from "../../cli/project.ts";
import { projectRoot } from "../../rig/bundle.ts";
import { call, fail, stall, submit } from "../../rig/model.ts";
import { asks, honest, mend, requestsOf, sentToModels, SHOP, SHOP_CONFIG } from "../shop.ts";
import { hostedShop } from "./setting.ts";

const WORKFLOW = readFileSync(join(projectRoot, "docs/castle.yml"), "utf8");
const settings = (more) => ({ ".github/castle.yml": stringify({ ...SHOP_CONFIG, ...more }) });

describe.concurrent("before any spend", () => {
  it("Castle names each fault of the set-up in turn, and starts once all are mended", async (t) => {
    const { world, issue, ask } = await hostedShop(t, {
      api: false,
      files: { ".github/workflows/castle.yml": WORKFLOW.replace("pull-requests: write", "pull-requests: read") },
      script: { researcher: asks },
    });
    async function failsWith(message: RegExp) {
      await ask({ command: "retry" });
      t.expect(issue.status).toMatch(message);
      t.expect([issue.runs.at(-1).conclusion, world.model.requests]).toEqual(["failure", []]);
    }
    await failsWith(/ANTHROPIC_API_KEY/);

    world.secrets.ANTHROPIC_API_KEY = world.model.key;
    world.vars.ANTHROPIC_BASE_URL = world.model.url;
    await failsWith(/lacks `pull-requests: write`/);

    const broken = settings({ setup: "echo disk full; exit 3" });
    await world.commit("main", { ".github/workflows/castle.yml": WORKFLOW, ...broken });
    await failsWith(/`setup` command .* exit code 3[^]*disk full/);

    await world.commit("main", settings({ gates: { lint: "lintr ." } }));
    await failsWith(/gate `lint` .* needs `lintr`/);

    await world.commit("main", settings({ probe: "echo no database; false" }));
    await failsWith(/`probe` command .*`services`[^]*no database/);

    await world.commit("main", settings({ probe: "true" }));
    await ask({ command: "retry" });
    t.expect(issue.status).toContain("Needs your answer");
  });

  it("a runner without a sandbox is named, though Research itself needs none", async (t) => {
    const PATH = await pathWithoutSandbox(await scratchFolder(t));
    const { world, issue, ask } = await hostedShop(t, { env: { PATH } });
    await ask();

    t.expect(issue.status).toMatch(/Failed · Research[^]*bubblewrap[^]*sandbox: off/);
    t.expect(world.model.requests).toEqual([]);
  });
});

describe.concurrent("the base", () => {
  it("parks the issue when its tests cannot start, and a retry takes up the mended default branch", async (t) => {
    const { world, issue, ask } = await hostedShop(t, {
      files: { "test/run.js": 'require("left-pad");\n' },
      script: { developer: [mend, stall()] },
    });
    await ask({ stage: "implementation" });
    t.expect(issue.status).toMatch(/The base's tests cannot start[^]*Cannot find module 'left-pad'[^]*default branch/);
    t.expect(issue.status.split("<details>")[0]).not.toMatch(/^\s*at /m);
    t.expect([(await issue.record()).status, await world.branches()]).toEqual(["parked", ["main"]]);

    const mended = await world.commit("main", { "test/run.js": SHOP["test/run.js"] });
    // The first job may have been cut before, in or after the developer's first turn.
    world.model.script.developer = [mend, ...honest];
    await ask({ command: "retry" });
    t.expect(issue.status).toContain("Ready for review");
    t.expect(await world.repository.git("rev-parse", `${world.pulls[0].head}^`)).toBe(mended);
  });

  it("is left behind when its set-up stops working, and the unfinished work comes along", async (t) => {
    const { world, issue, ask } = await hostedShop(t, { script: { developer: [mend, fail(401), submit()] } });
    await ask({ stage: "implementation" });
    await world.commit("main", settings({ setup: "test -f mirror.txt" }));
    await ask({ command: "retry" });
    t.expect(issue.status).toContain("`test -f mirror.txt` failed on the base");

    await world.commit("main", { "mirror.txt": "" });
    await ask({ command: "retry" });
    t.expect(requestsOf(world, "developer").at(-1).last).toContain("Other people's commits are in the tree now");
    t.expect(await world.repository.git("diff", "--name-only", "main", world.pulls[0].head)).toBe(
      "cart.js\ntest/count.test.js",
    );
  });

  it("is set up with `setup-env`, which neither the agent nor its code can read", async (t) => {
    const token = "dummy-registry-token";
    // Reversed, so that redaction cannot hide a leak.
    const search = "{ env; cat .npmrc ~/.npmrc; } | rev | grep -c nekot-yrtsiger";
    const { world, issue, ask } = await hostedShop(t, {
      secrets: { NPM_TOKEN: token },
      with: { "setup-env": "NPM_TOKEN=${{ secrets.NPM_TOKEN }}" },
      config: {
        setup: `echo "_authToken=$NPM_TOKEN" | tee .npmrc ~/.npmrc && ${search}`,
        gates: { ...SHOP_CONFIG.gates, blind: `! (${search})` },
      },
      script: { developer: [[...mend, call("bash", { command: `echo found $(${search})` })], submit()] },
    });
    await ask({ stage: "implementation" });

    t.expect(requestsOf(world, "developer")[1].last).toContain("found 0");
    t.expect(world.pulls).toMatchObject([{ draft: false, body: t.expect.stringMatching(/\| blind .*✅ passed/) }]);
    t.expect(await world.repository.paths(world.pulls[0].head)).not.toContain(".npmrc");
    const everything = [sentToModels(world), issue.runs.map((run) => run.shownLog), await issue.recordFiles()];
    t.expect(JSON.stringify(everything)).not.toContain(token);
  });
});
