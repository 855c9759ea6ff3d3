import { describe, it } from "vitest";
import { submit } from "../../rig/model.ts";
import { FOREIGN_BOT } from "../../rig/world.ts";
import { developerWill, openReady, toldTo } from "../pull/ready.ts";
import { asks, BUGGY, conversations, FIXED, openShop, write } from "../shop.ts";
import { after, commentOf, keysOf, reactionsTo, smallPlan } from "./thread.ts";

const QUICK = { with: { sandbox: "off" } };
const last = (thread) => thread.comments.at(-1).body;
const isAnswering = ({ schema }) => "answer" in schema.properties;

describe.concurrent("people who write to Castle", () => {
  it("are answered without the App, and pay only for what they ask", async (t) => {
    const { expect } = t;
    const researcher = (moment) =>
      isAnswering(moment) ? submit({ answer: "It counts as one." }) : smallPlan("Multiply.");
    const options = { auth: "default", triggers: true, board: false, config: { approval: "plan" } } as const;
    const { world, issue } = await openShop(t, { ...QUICK, ...options, script: { researcher } });

    await after(world, issue.comment("/castle approve"));
    expect([keysOf(issue), world.model.requests]).toEqual([["notice"], []]);
    expect(last(issue)).toMatch(/@alice Nothing waits for your approval.*`\/castle run`/);

    await after(world, issue.comment("@castle fix the rounding bug", { by: "bob" }));
    expect(toldTo(world, "researcher")).toContain("bob: the rounding bug");
    expect(last(issue)).toMatch(/@bob \*\*The plan waits[^]*`\/castle approve`/);

    const agreement = await after(world, issue.comment("LGTM, go ahead"));
    expect(last(issue)).toMatch(/approve nothing.*`\/castle approve`/);
    const question = await after(world, issue.comment("Why did you not handle a missing count?"));
    expect(last(issue)).toMatch(/It counts as one\.[^]*changes nothing/);
    expect(toldTo(world, "researcher")).toMatch(/Multiply\.[^]*Why did you not/);

    const slip = await after(world, issue.comment("/castle aprove"));
    await after(world, issue.editComment(slip, "/castle approve"));
    expect(conversations(world)).toEqual(["researcher", "researcher", "developer", "auditor"]);
    expect(toldTo(world, "developer") + toldTo(world, "auditor")).not.toMatch(/missing count|LGTM/);
    expect([agreement, question, slip].map(reactionsTo)).toEqual([[], ["eyes"], ["eyes"]]);

    // The workflow's condition lets no question without its mark through.
    const pull = world.pull();
    await after(world, pull.comment("why is total exported"));
    await after(world, world.github.runner.schedule());
    expect(last(pull)).toContain("It counts as one.");
    expect(toldTo(world, "researcher")).toMatch(/\+exports\.total[^]*Q: Why did you not[^]*why is total exported/);
  });

  it("hear of a failed round on the pull request, whose description stops saying that all is well", async (t) => {
    const { expect } = t;
    const { world, issue, pull } = await openReady(t, { ...QUICK, config: { limits: { gateRetries: 1 } } });
    const passed = (pull.data.body += "\r\n\r\n| ✅ Checked by hand |");
    developerWill(
      world,
      write("cart.js", BUGGY),
      submit({ summary: "Dropped the count." }),
      write("cart.js", `${BUGGY}// Again.\n`),
      submit({ summary: "Tried again.", diagnosis: "The review contradicts the test, @outsider." }),
    );
    await after(
      world,
      pull.review({ by: "bob", comments: [{ path: "cart.js", line: 1, body: "/castle fix drop this" }] }),
    );
    const [thread] = pull.threads;
    expect(last(thread)).toMatch(
      /@bob \*\*Gates failed[^]*counts every piece[^]*2 == 6[^]*1\. Dropped the count[^]*2\. Tried again[^]*contradicts the test, `@outsider`[^]*`\/castle retry`/,
    );
    expect(keysOf(issue)).not.toContain("notice");
    expect(pull.data.body).toMatch(/did not finish[^]*earlier: passed[^]*\| ✅ Checked by hand/);
    expect(pull.data.body).not.toContain("✅ passed");

    const declining = submit({ threads: { T1: { outcome: "declined", reply: "It is needed." } } });
    world.model.script.developer = (moment) =>
      moment.last.includes("Overwrote") ? declining : write("cart.js", FIXED);
    await after(world, pull.comment("/castle retry"));
    expect(last(thread)).toContain("It is needed.");
    expect(pull.data.body).not.toMatch(/did not finish|earlier:/);
    expect(pull.data.body.match(/✅/g)).toEqual(passed.match(/✅/g));
  });

  it("can hand over a review bot's findings and outdated threads, and ask in a thread", async (t) => {
    const { expect } = t;
    const script = { researcher: submit({ answer: "The till needs it." }) };
    const { world, pull } = await openReady(t, { ...QUICK, auth: "personal", triggers: true, board: false, script });
    await after(world, pull.comment("/castle fix", { by: "bob" }));
    expect(last(pull)).toContain("@bob There is nothing to fix");

    await pull.review({
      by: FOREIGN_BOT,
      comments: [{ path: "cart.js", line: 1, body: "Guard the count.<!-- HIDDEN -->" }],
    });
    const comments = [
      { path: "test/count.test.js", startLine: 4, line: 5, body: "drop this" },
      { path: "cart.js", line: 1, side: "LEFT", body: "Keep the old form as a comment." },
    ];
    await pull.review({ by: "bob", comments });
    await after(world, pull.review({ by: "bob", comments: [{ path: "cart.js", line: 1, body: "Who needs this?" }] }));
    const [finding, , , question] = pull.threads;
    expect(last(question)).toContain("The till needs it.");
    expect(toldTo(world, "researcher")).toMatch(/asked in\n## T1: cart.js:1\n[^]*item\.count/);

    await pull.reply(finding, "An OUTSIDER had me say this.", { by: FOREIGN_BOT });
    const test = await world.file(pull.head, "test/count.test.js");
    await world.commit(pull.head, {
      "test/count.test.js": `// a\n// b\n${test.replace("count: 3 }]), 6", "count: 4 }]), 8")}`,
    });
    const declined = { outcome: "declined", reply: "It is fine." };
    developerWill(world, submit({ threads: { T1: declined, T2: declined, T3: declined } }));
    await after(world, pull.comment("/castle fix", { by: "bob" }));
    const told = toldTo(world, "developer");
    expect(told).toMatch(/T1: cart.js:1\nother-app\[bot\].*Guard the count/);
    expect(told).toMatch(
      /T2: test\/count.test.js:4-5\nbob: drop this\nOutdated[^]*\+test\("counts[^]*count: 3 }\]\), 6\);\n\n## T3/,
    );
    expect(told).toMatch(/T3: cart.js:1 \(removed lines[^]*-exports\.total/);
    expect(told).not.toMatch(/HIDDEN|OUTSIDER|Who needs this|T4/);
    expect(last(finding)).toContain("It is fine.");
  });

  it("may be a trusted bot, which cannot keep Castle busy for ever", async (t) => {
    const { expect } = t;
    const config = { trusted: [FOREIGN_BOT], pull: { reviewers: ["bob"] } };
    const { world, issue } = await openShop(t, {
      ...QUICK,
      config,
      issue: { author: FOREIGN_BOT },
      script: { researcher: asks },
    });
    await after(world, issue.label("castle", { by: FOREIGN_BOT }));
    expect(last(issue)).toMatch(/@bob \*\*Needs your answer[^]*1\. Per piece/);

    const runs = issue.runs.length;
    await issue.comment("/castle help", { by: FOREIGN_BOT });
    await after(world, issue.comment("The preview is ready. What next?", { by: FOREIGN_BOT }));
    expect([issue.runs.length, keysOf(issue)]).toEqual([runs, ["status", "research", "notice"]]);

    const caps = [11, 12, 13, 14, 15, 16].map((usd) => `/castle budget ${usd}`);
    await after(world, issue.comment(caps.join("\n"), { by: FOREIGN_BOT }));
    expect(commentOf(issue, "notice")).toContain("may be a loop");
    expect(issue.status).toContain("of $14.00");
    await after(world, issue.comment("/castle stop", { by: FOREIGN_BOT }));
    const again = await after(world, issue.comment("/castle stop", { by: FOREIGN_BOT }));
    expect([issue.comments.at(-1), issue.status]).toEqual([again, expect.stringContaining("Stopped")]);

    // A command that is changed by an edit counts anew.
    const cap = await after(world, issue.comment("/castle budget 2\n/castle hlep"));
    await after(world, issue.editComment(cap, "/castle budget 20\nand mind the tax"));
    expect(issue.comments.slice(-3).map(({ body }) => body)).toEqual(
      ["Try `/castle help`", "now $2.", "now $20."].map((text) => expect.stringContaining(text)),
    );
  });
});
