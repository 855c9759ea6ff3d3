import { describe, it } from "vitest";
import { startStandIn } from "./stand-in/start.ts";
import { APP_BOT } from "./world.ts";

describe.concurrent("a world", () => {
  it("carries a move through the App and a job to a comment made with the App's token", async (t) => {
    const { world, github, issue } = await startStandIn(t, {
      auth: "app",
      step: `await comment("Hi", await appToken())`,
    });
    await issue.move("Research");
    await world.settle();

    t.expect(issue.runs).toMatchObject([{ actor: APP_BOT, conclusion: "success" }]);
    t.expect(issue.comments).toMatchObject([{ author: APP_BOT, body: "Hi" }]);
    t.expect(github.requests.at(-1).run).toBe(issue.runs[0]);
    t.expect(github.webhooks.deliveries.map(({ event, action, status }) => `${event}.${action} ${status}`)).toEqual([
      "issues.opened 200",
      "projects_v2_item.created 200",
      "projects_v2_item.edited 200",
      "issue_comment.created 200",
      "workflow_run.completed 200",
    ]);
  });

  it("sends payloads that fit GitHub's description for everything that people do", async (t) => {
    const { world, github, issue, rest } = await startStandIn(t, { app: true });
    github.runner.pause();
    await world.commit("fix", { "a.txt": "a" });
    await rest("POST /repos/acme/app/pulls", { body: { title: "Fix", head: "fix", base: "main" } });
    await rest("POST /repos/acme/app/issues/2/comments", { body: { body: "On the pull request" } });
    world.addDraft().move("Audit", { webhook: "bare" });
    const comment = await issue.comment("One");
    await Promise.all([
      issue.move("Audit", { board: world.addBoard() }),
      issue.edit("New"),
      issue.rename("New"),
      issue.editComment(comment, "Two"),
      issue.close(),
    ]);
    await Promise.all([issue.deleteComment(comment), issue.reopen()]);

    t.expect(github.violations).toEqual([]);
    t.expect(new Set(github.webhooks.deliveries.map(({ event, action }) => `${event}.${action}`)).size).toBe(11);
    await github.webhooks.send("issues", { action: "opened", issue: { number: "one" } });
    t.expect(github.violations.splice(0)).toEqual([t.expect.stringContaining("issue/number must be integer")]);
  });

  it("counts a delivery as failed when the App answers too late", async (t) => {
    const { world, github, issue } = await startStandIn(t, { app: true });
    await world.settle();
    github.webhooks.timeout = 50;
    github.intercept(/dispatches$/, { delay: 60_000 });
    await issue.move("Research");
    const delivery = github.webhooks.deliveries.at(-1);
    t.expect(await world.until(() => delivery.response)).toBe("timed out");
  });

  it("works as alice under a personal token, with the board in its config", async (t) => {
    const { world, github, issue } = await startStandIn(t, {
      auth: "personal",
      config: "draft: early",
      step: `await comment("Hi")`,
    });
    const run = await issue.dispatch();
    await world.settle();

    t.expect(issue.comments).toMatchObject([{ author: "alice" }]);
    t.expect(github.requests.at(-1).run).toBe(run);
    t.expect(await world.file("main", ".github/castle.yml")).toBe(
      `draft: early\nboard: ${github.url}/orgs/acme/projects/3\n`,
    );
  });
});
