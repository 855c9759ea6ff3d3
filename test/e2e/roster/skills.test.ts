import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NO_PLANNING, openProject } from "../../cli/project.ts";
import { call } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { after } from "../people/thread.ts";
import { asks, honest, openShop, requestsOf, write } from "../shop.ts";

const skill = (front: string, body: string) => `---\n${front}\n---\n${body}\n`;
/** As Windows PowerShell writes a file. */
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
const listed = ({ body }) => body.tools.find(({ name }) => name === "skill").description.match(/^- .*/gm);

it("gives roles the default branch's skills and Copilot's instructions, and lets the developer run a skill's script", async (t) => {
  needs(t, "bwrap");
  const folderIn = (text: string) => /read-only, in (\S+)\./.exec(text)[1];
  const project = await openProject(t, {
    config: NO_PLANNING,
    script: {
      developer: [
        write("skills/money/SKILL.md", "Planted."),
        call("skill", { name: "Money" }),
        ({ last }) => call("bash", { command: `cd ${folderIn(last)} && sh scripts/round.sh && touch new` }),
        [
          call("skill", { name: "money", file: "references/cents.md" }),
          call("skill", { name: "money", file: "secret.md" }),
          call("skill", { name: "money", file: "../../work/cart.js" }),
          call("skill", { name: "mony" }),
        ],
        ...honest,
      ],
    },
  });
  await project.write({
    "skills/money/SKILL.md": skill("name: money\ndescription: Use when: sums change", "Run {baseDir}/scripts/round.sh"),
    "skills/money/scripts/round.sh": "echo rounded-$((40 + 2))",
    "skills/money/references/cents.md": "A cent is a hundredth.",
    "skills/money/secret.md": "Hidden words.",
    ".castleignore": "secret.md\n",
    ".claude/skills/deploy/SKILL.md": skill("description: Ships\ndisable-model-invocation: true", "Ship it."),
    ".agents/skills/team/c#/skill.md": utf16("# C#\r\n\r\nKeeps things neat."),
    ".agents/skills/team/c++/SKILL.md": Buffer.from(
      skill("description: Für die Größe der Übersetzung", "Go."),
      "latin1",
    ),
    "AGENTS.md": utf16("Root guide."),
    ".github/copilot-instructions.md": "Copilot's guide.",
    ".github/instructions/tests.instructions.md": skill("applyTo: **/*.test.js", "One assertion a test."),
    ".github/instructions/css.instructions.md": skill("applyTo: '**/*.css'", "Never touched."),
    ".github/instructions/review.instructions.md": skill("applyTo: '**'\nexcludeAgent: coding-agent", "Be strict."),
    ".github/instructions/sql.instructions.md": skill("description: Migrations", "Add, never drop."),
  });
  await symlink("../../skills/money", join(project.root, ".claude/skills/money"));
  await project.commit({});
  const { status, stderr } = await project.run();
  expect(status, stderr).toBe("ready");

  const [developer, auditor] = [requestsOf(project, "developer"), requestsOf(project, "auditor")[0]];
  expect(listed(developer[0])).toEqual([
    "- money: Use when: sums change",
    "- c#: Keeps things neat.",
    "- c++: Für die Größe der Übersetzung",
    "- sql: Migrations",
  ]);
  expect(developer[0].text).toMatch(/Root guide[^]*Copilot's guide/);
  expect(developer[0].text).not.toMatch(/round\.sh|One assertion/);
  expect(developer[2].last).toMatch(
    /Run \/\S+\/money\/scripts\/round\.sh[^]*references\/cents\.md, scripts\/round\.sh\./,
  );
  expect(developer[3].last).toMatch(/rounded-42[^]*Read-only file system/);
  const { text } = developer.at(-1);
  expect(text).toMatch(/A cent is[^]*does not exist[^]*leads outside[^]*Did you mean money[^]*One assertion a test/);
  expect(text).not.toMatch(/Hidden words|Never touched|Be strict/);
  expect(auditor.text).toMatch(/Be strict[^]*One assertion a test/);
});

it("adds the organisation's skills, below the repository's own, and keeps their text out of a public record", async (t) => {
  const { world, issue } = await openShop(t, {
    private: false,
    files: { ".github/skills/money/SKILL.md": skill("description: Ours", "Our way.") },
    script: { researcher: [[call("skill", { name: "brand" }), call("skill", { name: "money" })], asks] },
  });
  await world.github.addRepository(
    "acme/.github",
    {
      ".github/skills/money/SKILL.md": skill("description: Theirs", "Their way."),
      ".github/skills/brand/SKILL.md": skill("description: Names", "The launch is in May."),
    },
    { private: false },
  );
  await after(world, issue.move("Research"));

  const last = requestsOf(world, "researcher").at(-1);
  expect(listed(last)).toEqual(["- money: Ours", "- brand: Names"]);
  expect(last.text).toMatch(/The launch is in May[^]*Our way/);
  const kept = await world.repository.git("grep", "-h", "", "refs/castle/issues/1");
  expect(kept).toContain("Our way.");
  expect(kept + world.logs).not.toContain("in May");
});
