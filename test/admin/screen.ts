import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, vi } from "vitest";
import { CASTLE, scratchFolder } from "../cli/project.ts";
import { needs } from "../rig/programs.ts";

export const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 250 });

/** A command on a terminal of its own. */
export async function onTerminal(t, { cwd, env }, command: string[]) {
  needs(t, "tmux");
  const socket = join(await scratchFolder(t), "tmux");
  const options = { env: { PATH: process.env.PATH, ...env } };
  const tmux = async (...args) => (await promisify(execFile)("tmux", ["-u", "-S", socket, ...args], options)).stdout;
  await tmux("-f", "/dev/null", "new-session", "-d", "-x", "120", "-y", "40", "-c", cwd, ...command);
  t.onTestFinished(() => tmux("kill-server").catch(() => undefined));
  return {
    press: (...keys) => tmux("send-keys", ...keys),
    paste: (text) => tmux("set-buffer", text, ";", "paste-buffer", "-p"),
    shows: (pattern) => until(async () => expect(await tmux("capture-pane", "-p")).toMatch(pattern)),
  };
}

export const watch = (t, terminal) => onTerminal(t, terminal, [...CASTLE, "status", "--watch"]);
