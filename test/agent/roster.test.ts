import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { assignmentProblems, rolesInUse, selectRole, pathsIn } from "../../src/agent/select-role.ts";
import { Roster, ROLES_FOLDER, systemPrompt } from "../../src/agent/roster.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { stageNamed, titleOf } from "../../src/pipeline/stages.ts";
import { HOME, newState } from "../../src/pipeline/state.ts";
import { redo } from "../../src/pipeline/transitions.ts";
import { projectRoot } from "../rig/bundle.ts";

const layer = (source, files) => ({
  source,
  files: Object.fromEntries(Object.entries(files).map(([name, text]) => [`${ROLES_FOLDER}${name}.md`, text])),
});
const rosterOf = (own = {}, { org = {}, config = "" } = {}) =>
  new Roster([layer("organisation", org), layer("repository", own)], parseConfig(config));
const file = (settings, body = "") => `---\n${settings}\n---\n${body}\n`;
const promptOf = (role) => systemPrompt(role, join(projectRoot, "src/agent"), "");
const CHANGING = ["edit", "write", "bash", "job"];

describe("the built-in roster", () => {
  it("has four specialists, who add to their generalist's prompt", async () => {
    for (const [name, general, own] of [
      ["dotnet-architect", "one or more specs", ".NET"],
      ["frontend-architect", "one or more specs", "front end"],
      ["csharp-coder", "Implement your task", "C#"],
      ["angular-coder", "Implement your task", "Angular"],
    ])
      expect(await promptOf(rosterOf().get(name))).toMatch(
        RegExp(`^You are Castle's ${name}\\.[^]*${general}[^]*${own}`),
      );
  });

  it("lets only coders write or run, and only the researcher reach the web", () => {
    const having = (tools) =>
      rosterOf().roles.flatMap((role) => (role.tools.some((t) => tools.includes(t)) ? role.name : []));
    expect(having(CHANGING)).toEqual(["developer", "csharp-coder", "angular-coder"]);
    expect(having(["web_fetch", "web_search"])).toEqual(["researcher"]);
  });
});

describe("an override", () => {
  it("replaces the prompt, appends to it, or with no text leaves it alone", async () => {
    const promptWith = (text) => promptOf(rosterOf({ auditor: text }).get("auditor"));
    expect(await promptWith("Be kind.")).toMatch(/^You are Castle's auditor\. Be kind\.\n\nNo one is watching/);
    expect(await promptWith(file("prompt: append", "Be kind."))).toMatch(/Decide whether[^]*\n\nBe kind\./);
    expect(await promptWith(file("maxTurns: 5"))).toBe(await promptOf(rosterOf().get("auditor")));
  });

  it("of the repository wins over the organisation's, key by key, and the config over both", async () => {
    const org = { auditor: file("model: a/org\nthinking: low\nmaxTurns: 7", "Org."), developer: "Org." };
    const own = { auditor: file("model: a/own\nthinking: medium\nprompt: append", "Own."), developer: "Own." };
    const roster = rosterOf(own, { org, config: "roles: { Auditor: { thinking: high } }" });
    expect(roster.get("auditor")).toMatchObject({ model: "a/own", thinking: "high", maxTurns: 7 });
    expect(roster.get("auditor").sources).toEqual(["built-in", "organisation", "repository", "config"]);
    expect(await promptOf(roster.get("auditor"))).toContain("auditor. Org.\n\nOwn.\n");
    expect(await promptOf(roster.get("developer"))).toContain("developer. Own.\n");
  });

  it("narrows tools and access", () => {
    const roster = rosterOf({
      researcher: file("tools: Read, WebFetch # no search"),
      explorer: file("tools: []"),
      developer: file("access: read"),
    });
    expect(roster.get("researcher").tools).toEqual(["read", "web_fetch"]);
    expect(roster.get("explorer").tools).toEqual([]);
    expect(roster.get("developer").tools.filter((tool) => CHANGING.includes(tool))).toEqual([]);
  });

  it("never widens them", () => {
    expect(() => rosterOf({ "dotnet-architect": file("model: a/b\naccess: write") })).toThrow(
      `${ROLES_FOLDER}dotnet-architect.md:3: access: dotnet-architect only reads`,
    );
    expect(() => rosterOf({ architect: file("tools: [read, bash]") })).toThrow(
      ':2: tools: architect has no tool "bash"',
    );
    expect(() => rosterOf({ auditor: file("tools: search") }, { org: { auditor: file("tools: read") } })).toThrow(
      "can only narrow what it has: read.",
    );
    const roster = rosterOf({}, { config: "roles: { developer: { tools: [web_fetch] } }" });
    expect(roster.problems).toMatchObject([{ path: ["roles", "developer", "tools"] }]);
  });

  it("switches a role off, which stops any pipeline that needs it", () => {
    const cast = (config) => () => rolesInUse(rosterOf({}, { config }), parseConfig(config));
    expect(() => rosterOf({ explorer: file("enabled: no") }).get("explorer")).toThrow("switched off");
    expect(cast("roles: { architect: { enabled: false } }")).toThrow("architect is switched off");
    expect(cast("roles: { reviewer: { enabled: false } }")).toThrow("needs the reviewer");
    expect(cast("roles: { architect: { enabled: false } }\nstages: { architecture: false }")).not.toThrow();
    expect(
      cast("roles: { architect: { enabled: no } }\nassign: { architecture: [role: dotnet-architect] }"),
    ).not.toThrow();
  });
});

describe("a role's file", () => {
  it("adds a role that reads, has the web only if it lists it, and takes a profile from the config", () => {
    const files = {
      "Security Review": "Look.",
      scout: file("tools: read, web_fetch", "Look."),
      "fixer.agent": file("access: write", "Fix."),
    };
    const roster = rosterOf(files, { config: "roles: { security_review: { maxTurns: 9 } }" });
    expect(roster.get("security-review")).toMatchObject({ access: "read", maxTurns: 9 });
    expect(roster.get("security-review").tools).not.toContain("web_fetch");
    expect(roster.get("scout").tools).toEqual(["read", "web_fetch"]);
    expect(roster.get("fixer").tools).toEqual(expect.arrayContaining(CHANGING));
  });

  it.each([
    "\uFEFF---\r\nmaxTurns: 5\r\n---\r\nLook.\r\n",
    "\n\n--- \nMax-Turns: '5'\n\n---\t\n\nLook.",
    "  ---\n  max_turns: 5\n  ---\n  Look.",
    "—\nname: Test Designer\nmaxTurns:\u00A05\n—\nLook.",
  ])("is read as people type it: %j", (text) => {
    const role = rosterOf({ Test_Designer: text }).get("test-designer");
    expect(role).toMatchObject({ maxTurns: 5, prompt: { builtIn: [], added: ["Look."] } });
  });

  it.each([
    ["auditor", `\n${file("model: a/b\nthinkng: high")}`, ':4: thinkng: unknown key. Did you mean "thinking"?'],
    ["auditor", file("maxTurns: many"), ':2: maxTurns: found "many", expected a whole number'],
    ["auditor", "---\nenabled: false\n\nLook.", ":1: the front matter has no end"],
    ["auditor", "# Auditor\n\n---\ntools: read\n---\nLook.", ":4: put settings between"],
    ["auditor", "enabled: false\n\nLook.", ":1: put settings between"],
    ["auditor", "L\0o\0o\0k\0", ": this is not UTF-8"],
    [
      "develper",
      file("prompt: append", "Go."),
      ':2: prompt: there is no role "develper" to append to. Did you mean developer?',
    ],
    ["develper", file("model: a/b"), ': "develper" is a new role, so it needs a prompt'],
    ["fixer", file("access: write\ntools: bash, web_fetch", "Fix."), ':3: tools: fixer has no tool "web_fetch"'],
    ["c#", "Look.", ": name the file in letters"],
  ])("with a mistake is refused: %s %j", (name, text, message) => {
    expect(() => rosterOf({ [name]: text })).toThrow(`${ROLES_FOLDER}${name}.md${message}`);
    expect(() => rosterOf({}, { org: { [name]: text } })).toThrow(`the organisation's ${ROLES_FOLDER}${name}.md`);
  });
});

describe("a stage's role", () => {
  const config = parseConfig(`
    assign:
      Implementation:
        - { role: csharp-coder, labels: [C#], paths: ["*.cs"] }
        - { role: angular-coder, paths: [web/] }
    extraStages: { "🔒 Security Review": { role: security, column: AppSec } }`);
  const chosen = (labels, paths) => selectRole("implementation", config, { labels, paths });

  it("is that of the first rule to fit a label or a path", () => {
    expect(chosen(["bug", "c#"], ["web/app.ts"])).toBe("csharp-coder");
    expect(chosen([], ["api/Cart.cs"])).toBe("csharp-coder");
    expect(chosen([], ["web/src/app.ts"])).toBe("angular-coder");
    expect(chosen(["C++"], ["docs/web.md"])).toBe("developer");
    expect(selectRole("audit", config, { labels: ["C#"], paths: [] })).toBe("auditor");
  });

  it("goes by the paths that prose names, and not by words that look like them", () => {
    const text =
      "Node.js fails in `./web/app.ts:3`, Cart.cs and .github/a.yml. See https://a.example/b.js and/or api/.";
    expect(pathsIn(text, ["api/Cart.cs", "other.js"])).toEqual(["web/app.ts", ".github/a.yml", "api/", "api/Cart.cs"]);
  });

  it("names a stage of the repository's own, as do its title and its column", () => {
    for (const name of ["security", "security review", "appsec", "extra-security-review"])
      expect(titleOf(stageNamed(name, config))).toBe("Security review");
  });

  it("must exist and have the stage's access", () => {
    const text = `
      assign: { implementation: [role: dotnet-architect], audit: [role: developer], deploy: [role: auditor] }
      extraStages: { Security: { role: auditer }, Audit: { role: reviewer } }`;
    expect(assignmentProblems(rosterOf(), parseConfig(text)).map(({ problem }) => problem)).toEqual([
      expect.stringContaining("Implementation needs a role with write access"),
      expect.stringContaining("Audit needs a role with read access"),
      expect.stringContaining("no such stage"),
      'there is no role "auditer". Did you mean auditor?',
      expect.stringContaining("another stage goes by this name"),
    ]);
  });
});

it("sends work that is moved to Audit through any review that has not passed this very code", () => {
  const config = parseConfig("extraStages: { Security: { role: security } }");
  const stageWith = (passed) => {
    const head = { tree: "new", evidence: { tree: "new", gates: [], proof: {}, weakenings: [] } };
    const state = { ...newState(1), done: ["implementation"], repos: { [HOME]: { head, passed } } };
    redo(state, "audit", config);
    return state.stage;
  };
  expect(stageWith(undefined)).toBe("extra-security");
  expect(stageWith({ "extra-security": "old" })).toBe("extra-security");
  expect(stageWith({ "extra-security": "new" })).toBe("audit");
});
