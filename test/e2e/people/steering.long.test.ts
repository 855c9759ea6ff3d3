import { describe, it } from "vitest";
import { isProgress } from "../../rig/cost.ts";
import { call, stall, submit } from "../../rig/model.ts";
import { conversations, openShop, requestsOf, sentToModels } from "../shop.ts";
import { after, picturesIn, png, question, reactionsTo, redRuns } from "./thread.ts";

/** Waits until the job has read the thread again, and has gone on to its next look. */
async function heard(world) {
  const since = world.github.requests.length;
  await world.until(() => {
    const later = world.github.requests.slice(since);
    const read = later.findLastIndex(({ operation }) => operation === "Thread");
    return read >= 0 && later.slice(read).some(({ status }) => status === 304);
  });
}

describe.concurrent("a stage at work", () => {
  it("shows its progress, takes a comment with a screenshot, and is redone when its card moves back", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    const local = { baseUrl: `${world.model.url}/v1`, keyEnv: "ANTHROPIC_API_KEY" };
    const config = { providers: { local }, roles: { "test-designer": { model: "local/blind" } } };
    const board = await world.file("main", ".github/castle.yml");
    await world.commit("main", {
      ".github/castle.yml": `${board}${Object.entries(config)
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
        .join("")}`,
    });
    const [shot, page] = [world.attach(png("cart")), world.attach(png("page", 9000))];
    const log = world.attach("Error", "text/plain", { name: "log.txt" });
    const outside = "https://images.example/cart.png";
    await issue.edit(`Totals are wrong.\n\n![Image](${shot})\n![](${page})\n![](${outside})\n\n[log.txt](${log})`);
    await issue.comment(`![](${world.attach(png("outsider's"))})`, { by: "outsider" });

    let [live, aside, steer] = [] as any[];
    world.model.script.architect = ({ conversation }) =>
      conversation > 0
        ? question("Which total?")
        : [
            call("read", { path: "cart.js" }),
            async () => {
              aside = await issue.comment("@bob is this for Friday?");
              steer = await issue.comment(`Mind the rounding.\n![](${world.attach(png("rounding"))})`, { by: "bob" });
              await heard(world);
              live = await world.until(() => world.github.requests.find(isProgress));
              return call("find", { glob: "*.js" });
            },
            submit(),
          ];
    world.model.script["test-designer"] = stall();
    await issue.move("Architecture");
    await world.until(() => requestsOf(world, "test-designer").length > 0);

    const [first, , steered] = requestsOf(world, "architect");
    expect(live.body.body).toMatch(/Working · Architecture\n\n`architect: read cart.js` · 1 turn · \d+ ?s/);
    expect(live.body.body).toMatch(/⏳ Architecture[^]*⬜ TestDesign[^]*\$0\.\d+ of \$10[^]*\[run\]\(http/);
    expect(picturesIn(first)).toEqual(["cart"]);
    expect(first.text).toContain(`${page} (it is 1x9000 pixels and the limit is 8000 a side`);
    expect(picturesIn(steered)).toEqual(["cart", "rounding"]);
    expect(steered.text).toMatch(/cart\.js[^]*bob: Mind the rounding\./);
    expect([reactionsTo(steer), reactionsTo(aside)]).toEqual([["+1"], []]);

    const [blind] = requestsOf(world, "test-designer");
    expect(blind.text).toContain("bob: Mind the rounding.");
    expect(blind.text).toContain(`${shot} (the model cannot see images)`);
    expect(JSON.stringify(blind.body)).not.toContain("base64");

    await after(world, issue.move("Architecture", { by: "bob" }));
    expect(conversations(world)).toEqual(["architect", "test-designer", "architect"]);
    expect(issue.status).toMatch(/Taken as instructions: \[bob\]\(\S+#issuecomment-\d+\)\.\n/);
    for (const entry of [
      `${shot} (the model cannot see images)`,
      `${outside} (it was not uploaded to GitHub)`,
      `${log} (it is gone, or is private, which only a browser can open, so paste its text)`,
    ])
      expect(issue.status).toContain(entry);
    expect(issue.status).toMatch(/Passed over as meant for someone else: \[alice\]/);
    expect(sentToModels(world)).not.toMatch(/Friday|read_comment/);
    expect(redRuns(world)).toEqual([]);
  });

  it("drops its progress when the rate limit is near, and still hears a last-moment comment", async (t) => {
    const { expect } = t;
    const { world, issue } = await openShop(t);
    const reset = String(Math.round(Date.now() / 1000) + 3600);
    const scarce = { "x-ratelimit-limit": "5000", "x-ratelimit-remaining": "40", "x-ratelimit-reset": reset };
    world.github.intercept(
      "Thread",
      async (_, proceed) => {
        const reply = await proceed();
        return { ...reply, headers: { ...reply.headers, ...scarce } };
      },
      { times: Infinity },
    );
    world.model.script.researcher = [
      async () => {
        await world.until(() => issue.runs[0].shownLog.includes("to spare the rate limit"));
        await issue.comment("Per box.");
        return question("Per piece?");
      },
      question("How many to a box?"),
    ];
    await after(world, issue.move("Research"));

    expect(world.github.requests.filter(isProgress)).toEqual([]);
    expect(world.model.requests[1].last).toContain("alice: Per box.");
    expect(issue.status).toMatch(/Needs your answer[^]*How many to a box\?/);
    expect(redRuns(world)).toEqual([]);
  });
});
