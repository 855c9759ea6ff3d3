import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { describe, it } from "vitest";
import { BRANCH, NO_PLANNING, openProject } from "../../cli/project.ts";
import { call, say, stall, submit } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { NO_APP } from "../runs.ts";
import { FIXED, ISSUE, mend, openShop, requestsOf, write } from "../shop.ts";

const look = call("read", { path: "cart.js" });
const bash = (command, more = {}) => call("bash", { command, ...more });
const runTests = bash("node test/run.js");
const subagent = (args) => call("subagent", args);
const report = (text, more?) => submit({ report: text }, more);

/** A child's task, which the tests keep to one word. Nothing for a parent. */
const taskOf = ({ text }) => /Another role has handed you[^]*# Your task\n(\w+)/.exec(text)?.[1];
const byTask = (steps) => (moment) => steps[taskOf(moment) ?? "parent"];
const heardBy = ({ model }, task) => model.requests.filter((request) => taskOf(request) === task);
const parentOf = (where, role = "developer") => requestsOf(where, role).filter((request) => !taskOf(request));

/** A step that is given once something else has happened. */
const when = (isSo, step) => async () => {
  while (!(await isSo())) await new Promise((resolve) => setTimeout(resolve, 20));
  return step;
};

async function transcriptsOf({ git }) {
  const ref = await git("for-each-ref", "--format=%(refname)", "refs/castle/local/");
  const paths = (await git("ls-tree", "--name-only", `${ref}:transcripts`)).split("\n");
  const read = async (path) => [path.replace(/^\d+-|-\d{13}/g, ""), await git("show", `${ref}:transcripts/${path}`)];
  return Promise.all(paths.map(read));
}

describe.concurrent("a developer's subagents", () => {
  it("reads side by side, is steered, stopped and resumed, and leaves redacted transcripts", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t, { config: { ...NO_PLANNING, limits: { hunkSeconds: 0, subagents: 2 } } });
    const { key } = project.model;
    const behind = (kind, task, more = {}) => subagent({ kind, task, background: true, ...more });
    const isSteered = () => parentOf(project).length > 2;
    Object.assign(project.model.script, {
      explorer: byTask({
        Cart: [when(isSteered, look), report("It adds prices."), report("No tax.")],
        Mute: [say(""), say(""), say("")],
      }),
      researcher: [stall()],
      architect: [[say(`The key is ${key}`), write("plan.md", ""), subagent({ task: "Deeper" })], report(`Use ${key}`)],
      reviewer: [say("It looks fine."), report("No defect.")],
      developer: [
        [
          look,
          behind("explore", "Cart", { title: "The cart", expect: "one line" }),
          behind("research", "Slow"),
          behind("plan", "Design", { context: true }),
        ],
        when(
          () => heardBy(project, "Slow").length > 0 && heardBy(project, "Cart").length > 0,
          subagent({ action: "steer", title: "the cart", task: "Mind the count." }),
        ),
        when(
          () => heardBy(project, "Design").length > 1,
          [subagent({ action: "stop", title: "c2" }), subagent({ action: "wait" })],
        ),
        [
          subagent({ action: "resume", title: "c1", task: "And tax?" }),
          subagent({ kind: "review", task: "Check" }),
          subagent({ task: "Mute" }),
        ],
        mend,
      ],
    });
    const { status, stderr, usage } = await project.run();
    t.expect(status, stderr).toBe("ready");

    const order = project.model.requests.map(taskOf);
    t.expect(order.indexOf("Design")).toBeGreaterThan(order.indexOf("Cart", order.indexOf("Cart") + 1));
    const [cart, design] = [heardBy(project, "Cart"), heardBy(project, "Design")];
    t.expect(cart[0].text).toContain("Expected output: one line");
    t.expect(cart[0].text).not.toContain(ISSUE.title);
    t.expect(cart.slice(1).map(({ last }) => last)).toEqual(["Mind the count.", "And tax?"]);
    t.expect(design[0].text).toContain(ISSUE.body);
    t.expect(design[1].text).toMatch(/no tool "write"[^]*no tool "subagent"/);
    t.expect(heardBy(project, "Check")[1].last).toContain("without a report");
    for (const { tools } of project.model.requests.filter(taskOf))
      t.expect(tools.filter((name) => !/^(map|structural_search)$/.test(name))).toEqual([
        "read",
        "search",
        "find",
        "history",
        "submit",
      ]);

    const { text } = parentOf(project).at(-1);
    t.expect(text).toContain("c1 (The cart): done.\nCounted by Castle: 1 tool calls; files changed: none");
    for (const told of ["> It adds prices.", "c2 (Slow): stopped", "> Use [redacted]", "> No tax.", "> No defect."])
      t.expect(text.split(told), told).toHaveLength(2);
    t.expect(text).toMatch(/c5 \(Mute\): failed[^]*stopped without a report after a warning/);
    t.expect(usage.calls).toBe(project.model.requests.length);

    const transcripts = Object.fromEntries(await transcriptsOf(project));
    t.expect(Object.keys(transcripts).filter((name) => /\.c\d\./.test(name))).toHaveLength(5);
    t.expect(transcripts["developer.c3.jsonl"].split("\n").map((line) => JSON.parse(line))[1].content[0].text).toBe(
      "The key is [redacted]",
    );
    t.expect(JSON.stringify(transcripts) + stderr).not.toContain(key);
    t.expect(stderr).toMatch(/\[c1] read cart\.js[^]*The explore child c1 has ended: done/);
  });

  it("has a code child reviewed, with one fix pass, and fails one whose last change is unchecked", async (t) => {
    needs(t, "bwrap");
    const rejected = submit({ outcome: "rejected", findings: [{ where: "cart.js:1", problem: "Say why." }] });
    const project = await openProject(t, { config: NO_PLANNING });
    const isSteered = () => parentOf(project).length > 2;
    Object.assign(project.model.script, {
      reviewer: ({ text }) => (text.includes("+// Per piece") ? submit() : rejected),
      developer: byTask({
        parent: [
          [write("MINE.md", "Mine\n"), subagent({ kind: "code", task: "Mend", review: true, background: true })],
          subagent({ action: "steer", title: "c1", task: "Keep the export." }),
          submit(),
          ({ text }) => (text.includes("Review: passed") ? look : say("Waiting.")),
          subagent({ kind: "code", task: "Document", review: true }),
        ],
        Mend: [
          when(isSteered, [runTests, ...mend, runTests]),
          when(() => parentOf(project).length > 3, report("Mended.")),
          [write("cart.js", `// Per piece\n${FIXED}`), runTests, report("Explained.")],
        ],
        Document: [
          [
            runTests,
            bash("echo Counts > NOTES.md; exit 3", { background: true }),
            call("job", { id: 1, action: "wait" }),
          ],
          report("All tests pass."),
          [bash("node test/run.js | cat"), report("They really do.")],
        ],
      }),
    });
    const { status, stderr } = await project.run();
    t.expect(status, stderr).toBe("ready");

    const told = parentOf(project).map(({ last }) => last);
    t.expect(told[3]).toContain("Not accepted yet");
    t.expect(told[4]).toMatch(
      /^From the background: c1 \(Mend\): done.*\n.*6 tool calls; files changed: cart\.js, test\/count\.test\.js; commands: "node test\/run\.js" exit 0.*\nReview: passed\./,
    );
    t.expect(told[5]).toMatch(
      /c2 \(Document\): failed.*\n.*files changed: NOTES\.md;.*exit 3" exit 3.*\nReview: failed\.\n> No test/,
    );
    t.expect(heardBy(project, "Mend")[2].last).toContain("cart.js:1: Say why.");
    t.expect(heardBy(project, "Mend")[0].tools.join()).not.toMatch(/subagent|note/);
    t.expect(heardBy(project, "Document")).toHaveLength(3);

    const reviews = requestsOf(project, "reviewer");
    t.expect(reviews.map(({ turn }) => turn)).toEqual([0, 0]);
    t.expect(reviews[0].text).toMatch(/Mend\n\nKeep the export\.[^]*item\.count/);
    t.expect(reviews[0].text + reviews[0].tools).not.toMatch(/MINE|Mended|bash|edit,/);
    t.expect(await project.git("show", `${BRANCH}:cart.js`)).toContain("// Per piece");
  });

  it("hears of syntax errors and jobs, outlasts its window, and leaves a ledger but no server", async (t) => {
    needs(t, "bwrap");
    const project = await openProject(t);
    const marker = `castle-server-${process.pid}`;
    const providers = { own: { baseUrl: `${project.model.url}/v1`, keyEnv: "OWN_KEY", contextWindow: 16_000 } };
    await project.configure({ ...NO_PLANNING, providers, model: "own/small" });
    const flood = (letter) => bash(`for i in $(seq 150); do echo ${letter.repeat(50)} $i; done`);
    const steps = [
      [call("note", { kind: "decision", text: "Count per piece" }), write("cart.js", "exports.total = (;\n")],
      [bash(`node -e 'require("http").createServer((_, r) => r.end("open")).listen(4173, "127.0.0.1")' ${marker}`)],
      bash(`until [ -e ~/go ]; do sleep 0.1; done; sleep 0.5; echo built`, { background: true }),
      bash("touch ~/go"),
      ({ text }) => (text.includes("succeeded:\nbuilt") ? look : say("Waiting.")),
      ..."abcdefgh".split("").map(flood),
      [...mend, bash("exec 3<>/dev/tcp/127.0.0.1/4173 && echo still serving")],
    ];
    project.model.script.developer = Array(99).fill((moment) => {
      const step = steps.shift() ?? submit();
      return typeof step === "function" ? step(moment) : step;
    });
    let wasRunning;
    project.model.script.auditor = [async () => void (wasRunning = await isRunning(marker))];
    const { status, stderr } = await project.run([], { env: { OWN_KEY: project.model.key } });
    t.expect(status, stderr).toBe("ready");

    const requests = requestsOf(project, "developer");
    t.expect(requests[1].last).toMatch(/Overwrote cart\.js\.[^]*syntax/i);
    t.expect(requests[2].last).toContain("job 1 is serving on port 4173");
    t.expect(requests[5].text).toMatch(/From the background: Job 2 .* succeeded:\nbuilt/);
    t.expect(requests.at(-1).last).toBe("still serving");
    t.expect(wasRunning).toBe(false);

    t.expect(requests.at(-1).text).toMatch(/They should cost 6[^]*Earlier turns[^]*- decision: Count per piece/);
    t.expect(requests.at(-1).text).not.toContain(`${"a".repeat(50)} 1\n`);
    t.expect(requestsOf(project, "auditor")[0].text).toContain("- decision: Count per piece");
    const kept = (await transcriptsOf(project)).join();
    for (const letter of "abcdefgh") t.expect(kept).toContain(`${letter.repeat(50)} 150`);
    t.expect(stderr).toContain("The conversation of the developer is compacted");
  });

  it("shows in the status, and goes on after a kill in the middle of its parent's first call", async (t) => {
    const { world, issue } = await openShop(t, {
      ...NO_APP,
      config: { limits: { checkpointMinutes: 0.02 } },
      script: {
        explorer: [report("It adds prices.")],
        developer: byTask({
          parent: [
            [subagent({ task: "Cart" }), subagent({ kind: "code", task: "Mend", review: true })],
            subagent({ action: "wait" }),
          ],
          Mend: [mend, stall(), runTests, report("Mended.")],
        }),
      },
    });
    const run = await issue.dispatch({ stage: "implementation" });
    await world.until(() => issue.status?.includes("c2 code, running: Mend") || run.conclusion);
    await world.until(
      async () =>
        Object.values(await issue.recordFiles())
          .join()
          .includes("Created test/count") || run.conclusion,
    );
    await run.kill();
    await issue.dispatch({ command: "retry" });
    await world.settle();

    t.expect(issue.status).toContain("Ready for review");
    t.expect(heardBy(world, "Cart")).toHaveLength(1);
    t.expect(heardBy(world, "Mend").map(({ turn }) => turn)).toEqual([0, 1, 1, 2]);
    const [, resumed, told] = parentOf(world);
    t.expect(resumed.text).toMatch(/Interrupted[^]*will report: c1 \(Cart\), c2 \(Mend\)/);
    t.expect(told.last).toMatch(
      /> It adds prices\.[^]*3 tool calls; files changed: cart\.js, test\/count.*\nReview: passed/,
    );
    t.expect(await world.file(world.pulls[0].head, "cart.js")).toBe(FIXED);
  });

  it("spends the issue's budget, and no more, with several children in flight", async (t) => {
    const costly = call("read", { path: "cart.js" }, { usage: { input: 100, output: 1900 } });
    const starts = ["A", "B", "C", "D"].map((task) => subagent({ task, background: true }));
    const project = await openProject(t, {
      config: { budget: { usd: 0.4 } },
      script: { explorer: () => costly, researcher: ({ turn }) => (turn === 0 ? [starts] : costly) },
    });
    const { status, reason, usage } = await project.run(["--sandbox", "off"]);

    t.expect([status, reason]).toEqual(["parked", t.expect.stringMatching(/budget/i)]);
    t.expect(new Set(requestsOf(project, "explorer").map(taskOf)).size).toBe(4);
    t.expect(usage.calls).toBe(project.model.requests.length);
    t.expect(usage.usd).toBeGreaterThan(0.3);
    t.expect(usage.usd).toBeLessThanOrEqual(0.4);
    const { properties } = parentOf(project, "researcher")[0].body.tools.find(
      ({ name }) => name === "subagent",
    ).input_schema;
    t.expect(properties.kind.enum).toEqual(["explore", "research", "plan", "review"]);
  });
});

function isRunning(marker) {
  const commandOf = (pid) => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "");
  return Promise.all(readdirSync("/proc").filter(Number).map(commandOf)).then((all) => all.join().includes(marker));
}
