import { expect, it } from "vitest";
import { program } from "../../src/cli/main.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { wordsOf } from "../../src/languages/common/shell.ts";
import { COMMANDS, commandIn } from "../../src/pipeline/commands.ts";
import { written, NODE } from "../admin/init/variants.ts";
import { codeIn, PAGES, read } from "./pages.ts";

const code = PAGES.flatMap(codeIn);
const lines = code
  .filter(({ lang }) => !lang || ["sh", "bash", "console", "text"].includes(lang))
  .flatMap(({ text, place }) =>
    text
      .replaceAll("\\\n", " ")
      .split("\n")
      .map((line) => ({ line: line.replace(/\s+#.*/, "").trim(), place })),
  );

/** What the command line says to these words, short of doing anything. */
function complaintAbout(line: string) {
  const castle = program("", "1.0.0");
  for (const command of [castle, ...castle.commands]) command.configureOutput({ writeOut() {}, writeErr() {} });
  // Running prose names a command without its argument.
  for (const command of castle.commands)
    command.action(() => {}).registeredArguments.forEach((each) => each.argOptional());
  const typed = line.replace(/<[\w/@=. -]+>/g, "1").replace(/[[\]]|\s[|>&].*/g, "");
  return castle.parseAsync(wordsOf(typed).slice(1), { from: "user" }).then(
    () => undefined,
    (error) => (error.exitCode === 0 ? undefined : error.message),
  );
}

/** A stage of a repository's own counts where the page's config has it. */
function mistakeIn(line: string, page: string) {
  const configs = code.filter(({ place, text }) => place.startsWith(page) && /^extraStages:/m.test(text));
  const typed = line
    .replace("<usd>", "20")
    .replace("<name>", "opus")
    .replace(/<stage>|\[stage\]/, "audit")
    .replace("<role>", "architect")
    .replace("<id>", "3fa92c")
    .replace("<question>", "Why?");
  const command = commandIn(typed, parseConfig(configs[0]?.text));
  const isNameOnly = line.replace("/castle ", "") in COMMANDS || line.startsWith("/castle <");
  return command?.kind === "mistake" && !isNameOnly ? command.problem : undefined;
}

it("has only calls of castle that it accepts", async () => {
  const calls = lines.flatMap(({ line, place }) => {
    const call = /^(?:\$ )?(?:\w+=(?:'[^']*'|\S*) )*(castle \S.*)/.exec(line)?.[1];
    return call ? { call, place } : [];
  });
  expect(calls.length).toBeGreaterThan(20);
  for (const { call, place } of calls) expect.soft(await complaintAbout(call), `${place}: ${call}`).toBeUndefined();
  expect(await complaintAbout("castle init --dry")).toContain("unknown option");
  expect(await complaintAbout("castle int")).toContain("unknown command");
});

it("has only /castle comments that Castle understands", () => {
  const comments = lines.filter(({ line }) => line.startsWith("/castle "));
  expect(comments.length).toBeGreaterThan(20);
  for (const { line, place } of comments)
    expect.soft(mistakeIn(line, place.split(":")[0]), `${place}: ${line}`).toBeUndefined();
  expect(mistakeIn("/castle run adit", "README.md")).toContain("adit");
});

it("never installs Castle by a bare name, which on npm is someone else's", () => {
  const bare = /\b(npx|bunx|dlx|(npm|pnpm|yarn)( global)? (i|install|add|exec))( -\S+)* castle(@\S*)?( |$)/;
  expect(lines.filter(({ line }) => bare.test(line))).toEqual([]);
});

it("starts a service in the jobs that start the toolchain", () => {
  const [, condition] = /TOOLCHAIN: \$\{\{ (.*) \}\}/.exec(written({ toolchains: [NODE] }));
  expect(read("docs/getting-started.md")).toContain(`image: \${{ (${condition}) && `);
});
