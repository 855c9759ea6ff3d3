import { expect, it } from "vitest";
import { COLUMNS } from "../../rig/github/boards.ts";
import { call, submit } from "../../rig/model.ts";
import { after, commentOf, redRuns } from "../people/thread.ts";
import { conversations, FIXED, mend, openShop, requestsOf, stagesRun, write } from "../shop.ts";

const ROLES = ".github/castle/agents";
const READING = ["read", "search", "find", "map", "structural_search", "history"];

it("works an issue with the repository's and the organisation's own roles, stages and guides", async (t) => {
  const hole = submit({
    outcome: "rejected",
    summary: "Unsafe.",
    findings: [{ where: "cart.js:1", problem: "Check counts." }],
  });
  const coder = ({ conversation }) => [
    call("read", { path: "./test/../test/run.js" }),
    [...mend, write("cart.js", `// Round ${conversation}\n${FIXED}`)],
    submit(),
  ];
  const { world, issue } = await openShop(t, {
    board: { columns: [...COLUMNS, "🔒 Security"] },
    issue: { labels: ["Checkout"] },
    files: {
      [`${ROLES}/security.md`]: "---\nprompt: append\ntools: read, search\n---\nOur own checklist.",
      [`${ROLES}/privacy.md`]: "Advise on personal data.",
      "AGENTS.md": "Root guide.",
      "CLAUDE.md": "Second fiddle.",
      "DESIGN.md": "Prices are in cents.",
      "docs/terms.md": "A piece is one pen.",
      "test/CLAUDE.md": "One assertion a test.",
      "web/AGENTS.md": "Never touched.",
    },
    config: {
      context: ["docs/terms.md"],
      limits: { rejections: 0 },
      roles: { security: { model: "anthropic/claude-haiku-4-5" } },
      extraStages: { Privacy: { role: "privacy", after: "test-design" }, Security: { role: "security" } },
      assign: { implementation: [{ role: "angular-coder", labels: ["checkout"] }] },
    },
    script: {
      privacy: submit({ summary: "Log no names." }),
      "angular-coder": coder,
      security: ({ conversation }) => (conversation === 0 ? hole : submit({ summary: "Safe now." })),
      auditor: submit({ lessons: ["Check every count."] }),
    },
  });
  const shared = { [`${ROLES}/security.md`]: "The company's checklist.", [`${ROLES}/auditor.md`]: "Audit our way." };
  await world.github.addRepository("acme/.github", shared, { private: false });

  await after(world, issue.comment("/castle run privacy"));
  expect(commentOf(issue, "extra-privacy")).toContain("## Privacy\n\nLog no names.");
  expect(commentOf(issue, "extra-security")).toMatch(/## Security Rejected[^]*Check counts/);
  expect(issue.column).toBe("Needs input");
  expect(await world.branches()).toEqual(["main"]);

  // The card cannot jump the review that said no.
  await after(world, issue.move("Audit"));
  expect(conversations(world)).toEqual([
    "privacy",
    "angular-coder",
    "security",
    "angular-coder",
    "security",
    "auditor",
  ]);
  expect(issue.columns.slice(-5)).toEqual(["Audit", "Implementation", "🔒 Security", "Audit", "Review"]);
  expect(commentOf(issue, "extra-security")).toContain("## Security Approved");
  expect(issue.status).toMatch(/Ready for review[^]*✅ Privacy[^]*✅ Implementation[^]*✅ Security[^]*✅ Audit/);
  expect(world.pull().data.body).toMatch(/Lessons from this pull request[^]*- \[ \] Check every count\./);

  const [coding, [security], [auditor]] = ["angular-coder", "security", "auditor"].map((role) =>
    requestsOf(world, role),
  );
  expect(coding[0].text).toMatch(/You write Angular[^]*# Privacy\nLog no names\./);
  expect(coding.at(-1).text).toMatch(/Security rejected the work[^]*Check counts/);
  expect(security.text).toMatch(/The company's checklist\.\n\nOur own checklist\.[^]*item\.count/);
  expect(security).toMatchObject({ model: "claude-haiku-4-5", tools: ["read", "search", "submit"] });
  expect(auditor.text).toContain("You are Castle's auditor. Audit our way.\n");
  expect(auditor.tools.toSorted()).toEqual([...READING, "submit"].toSorted());
  expect(coding[0].tools).toEqual(expect.arrayContaining(["map", "structural_search", "bash"]));
  for (const { text, tools } of world.model.requests) {
    expect(text).toMatch(/# AGENTS\.md\nRoot guide\.[^]*Prices are in cents[^]*A piece is one pen/);
    expect(text).not.toMatch(/Second fiddle|Never touched/);
    expect(tools.filter((name) => name.startsWith("web_"))).toEqual([]);
  }
  const nested = ({ text }) => text.split("# test/CLAUDE.md\nOne assertion a test.").length - 1;
  expect([...coding.slice(0, 3), security, auditor].map(nested)).toEqual([0, 1, 1, 1, 1]);

  const stages = stagesRun(issue).length;
  await after(world, issue.comment("/castle run security"));
  expect(stagesRun(issue).slice(stages)).toEqual(["extra-security", "audit"]);
  expect(issue.column).toBe("Review");
  expect(redRuns(world)).toEqual([]);
}, 400_000);

it("hands one task to any role, and says what is wrong with a role before any spend", async (t) => {
  const { world, issue } = await openShop(t, {
    files: { [`${ROLES}/licensing.md`]: "Know our licences.", [`${ROLES}/explorer.md`]: "---\nenabled: false\n---\n" },
    script: { licensing: submit({ answer: "All MIT." }), "csharp-coder": [mend, submit()] },
  });
  // The App's token is narrowed to one repository, so it cannot see a private one.
  await world.github.addRepository("acme/.github", { [`${ROLES}/legal.md`]: "Advise." }, { private: true });

  world.github.runner.pause();
  for (const role of ["Licensing", "legal", "explorer"]) await issue.comment(`/castle ask ${role} what may we ship?`);
  await world.until(() => world.runs.length === 3);
  await after(world, world.github.runner.resume());
  expect(issue.comments.slice(3).map(({ body }) => body)).toEqual([
    expect.stringContaining("## The licensing's answer\n\nAll MIT."),
    expect.stringMatching(/There is no role "legal"\. There are: researcher, .*, licensing\./),
    expect.stringContaining("explorer is switched off"),
  ]);
  expect(conversations(world)).toEqual(["licensing"]);

  await world.commit("main", { [`${ROLES}/auditor.md`]: "---\nmodel: a/b\naccess: write\n---\n" });
  await after(world, issue.comment("/castle run"));
  expect(issue.status).toContain(`${ROLES}/auditor.md:3: access: auditor only reads`);
  expect(conversations(world)).toEqual(["licensing"]);

  await world.commit("main", { [`${ROLES}/auditor.md`]: "Audit." });
  await after(world, issue.comment("/castle ask csharp-coder multiply by the count"));
  expect(conversations(world)).toEqual(["licensing", "csharp-coder", "auditor"]);
  expect(world.logs).toContain("No roles from the organisation");
  expect(world.pull().data.body).toMatch(/node test\/run\.js.*passed[^]*Part of #1/);
}, 400_000);
