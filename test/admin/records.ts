import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CASTLE, start } from "../cli/project.ts";
import { wholeState } from "../pipeline/whole-state.ts";
import { git } from "../rig/github/repository.ts";

/** A file from the record that Castle 0.1 left of its demo. */
export const released = (name: string) => readFileSync(join(import.meta.dirname, "released", name), "utf8");

/** That record's state as an issue on GitHub, with these fields changed. */
export function stateOf(
  number: number,
  { title = `Issue ${number}`, pull = undefined as any, usd = 1, ...more }: any = {},
) {
  const state = JSON.parse(released("state.json"));
  Object.assign(state.issue, { number, title });
  state.repos["."].pull = pull && { url: `https://github.example/pull/${pull.number}`, draft: false, ...pull };
  state.spend.stages.implementation.usd = usd;
  return wholeState(number, { ...state, ...more }) as any;
}

export const ended = (status: string, cause: string, detail = "") => ({ status, end: { cause, detail, at: "" } });

type Stored = { ref: string; files: Record<string, string | object>; daysAgo?: number };

/** Writes records as jobs would have left them, all in one process. */
export async function store(gitDir: string, records: Stored[]) {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commits = records.map(({ ref, files, daysAgo = 0 }) => {
    const at = Math.floor(Date.now() / 1000 - daysAgo * 86_400);
    const contents = Object.entries(files).map(
      ([path, content]) =>
        `M 100644 inline ${path}\n${data(typeof content === "string" ? content : JSON.stringify(content))}`,
    );
    return `commit ${ref}\ncommitter Castle <> ${at} +0000\n${data("Castle")}${contents.join("")}\n`;
  });
  await git(gitDir, ["fast-import", "--force", "--quiet"], { input: Buffer.from(commits.join("")) });
}

/** The terminal of someone who has a token for the world's repository. */
export const terminalOf = (world, login = "alice") => ({
  cwd: world.folder,
  env: {
    PATH: process.env.PATH,
    GITHUB_SERVER_URL: world.github.url,
    GITHUB_API_URL: world.github.url,
    GITHUB_REPOSITORY: "acme/app",
    GH_TOKEN: world.github.tokens.personal(login).value,
  },
});

export const castle = (terminal: { cwd: string; env: object }, ...args: string[]) =>
  start([...CASTLE, ...args], terminal);
