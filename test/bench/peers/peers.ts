import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEY } from "./model.ts";
import type { Call, Hands } from "./player.ts";

export interface Peer {
  name: string;
  /** Its folder on the shelf, and its program there. */
  program: "claude" | "codex" | "pi";
  provider: "anthropic" | "openai";
  hands(root: string): Hands;
  /** Its own defaults, unattended, with telemetry and update checks off. */
  launch(url: string, home: string): { args: string[]; env: Record<string, string> };
}

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** None has a search tool by default. These are the shell's tersest: grouped by file, and blind to ignored files. */
const inShell = (run: (command: string) => Call) => ({
  run,
  search: (pattern: string, path = "") => run(`git grep -nIP --heading --untracked ${quoted(pattern)} ${path}`.trim()),
  find: (glob: string) => run(`git ls-files -co --exclude-standard ${quoted(`:(glob)**/${glob}`)}`),
});

const claude = (name: string, flags: string[]): Peer => ({
  name,
  program: "claude",
  provider: "anthropic",
  hands(root) {
    const edit = (path: string, old_string: string, new_string: string) => ({
      name: "Edit",
      args: { file_path: join(root, path), old_string, new_string },
    });
    return {
      ...inShell((command) => ({ name: "Bash", args: { command } })),
      read: (path, range) => ({ name: "Read", args: { file_path: join(root, path), ...range } }),
      edit,
      write: (path, content) =>
        flags.includes("--bare")
          ? edit(path, "", content)
          : { name: "Write", args: { file_path: join(root, path), content } },
    };
  },
  launch: (url) => ({
    args: [...flags, "--model=claude-sonnet-5-6", "--allowedTools=Bash", "--permission-mode=acceptEdits", "--print"],
    env: {
      ANTHROPIC_API_KEY: KEY,
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
    },
  }),
});

const codex: Peer = {
  name: "Codex",
  program: "codex",
  provider: "openai",
  hands() {
    const exec = (args: string) => ({ name: "exec", args });
    const run = (cmd: string) =>
      exec(`text((await tools.exec_command(${JSON.stringify({ cmd, login: false, yield_time_ms: 30_000 })})).output)`);
    const patch = (body: string) =>
      exec(`text(await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n${body}\n*** End Patch`)}))`);
    const marked = (mark: string, text: string) => text.replace(/^/gm, mark);
    return {
      ...inShell(run),
      read: (path, range) =>
        run(range ? `sed -n ${range.offset},${range.offset + range.limit - 1}p ${path}` : `cat ${path}`),
      edit: (path, old, next, lines) =>
        patch(`*** Update File: ${path}\n@@\n${marked("-", lines)}\n${marked("+", lines.split(old).join(next))}`),
      write: (path, content) => patch(`*** Add File: ${path}\n${marked("+", content.trimEnd())}`),
    };
  },
  launch(url) {
    const settings = [
      'model_provider="scripted"',
      `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="OPENAI_API_KEY",wire_api="responses"}`,
      'approval_policy="never"',
      // Otherwise its filter of system calls keeps `node --test` from hearing its own children.
      "sandbox_workspace_write.network_access=true",
      "analytics.enabled=false",
      "check_for_update_on_startup=false",
    ];
    const args = ["exec", "--sandbox=workspace-write", ...settings.flatMap((setting) => ["--config", setting])];
    return { args, env: { OPENAI_API_KEY: KEY } };
  },
};

const pi: Peer = {
  name: "Pi",
  program: "pi",
  provider: "anthropic",
  hands: () => ({
    ...inShell((command) => ({ name: "bash", args: { command } })),
    read: (path, range) => ({ name: "read", args: { path, ...range } }),
    edit: (path, oldText, newText) => ({ name: "edit", args: { path, edits: [{ oldText, newText }] } }),
    write: (path, content) => ({ name: "write", args: { path, content } }),
  }),
  launch(url, home) {
    mkdirSync(join(home, ".pi/agent"), { recursive: true });
    writeFileSync(join(home, ".pi/agent/models.json"), JSON.stringify({ providers: { anthropic: { baseUrl: url } } }));
    return {
      args: ["--model", "anthropic/claude-sonnet-5-6", "--print"],
      env: { ANTHROPIC_API_KEY: KEY, PI_OFFLINE: "1", PI_TELEMETRY: "0", PI_SKIP_VERSION_CHECK: "1" },
    };
  },
};

export const PEERS = [claude("Claude Code", []), codex, pi, claude("Claude `--bare`", ["--bare"])];
