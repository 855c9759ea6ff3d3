import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { start } from "../../cli/project.ts";
import { bundle } from "../../rig/bundle.ts";
import { startWorld } from "../../rig/world.ts";
import { astGrep } from "../../tools/ast-grep.ts";
import { modulesOf, SHELF } from "./install.ts";
import { watchMemory } from "./memory.ts";
import { KEY, startPlaying, type Conversation } from "./model.ts";
import type { Peer } from "./peers.ts";
import type { Hands } from "./player.ts";
import type { Task } from "./steps.ts";

/** One conversation, with the time from its process's start to its first request, and that process's peak memory. */
export type Trial = Conversation & { startMs: number; bytes: number };

/** The tasks' dependencies are installed already, for every agent alike. */
const ENV = {
  PATH: [
    join(modulesOf("subjects"), ".bin"),
    ...process.env.PATH!.split(delimiter).filter((folder) => !folder.includes("node_modules")),
  ].join(delimiter),
  NODE_PATH: modulesOf("subjects"),
};

/** With BENCH_KEEP set to a folder, each conversation is left there to be read. */
function keep(name: string, { requests }: Conversation) {
  const folder = process.env.BENCH_KEEP;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name.replace(/\W+/g, "-")}.json`), JSON.stringify(requests.at(-1), null, 2));
}

function checkOut(task: Task, root: string) {
  for (const [path, content] of Object.entries(task.files())) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const commit = "git init -q && git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start";
  execFileSync("sh", ["-c", commit], { cwd: root });
}

export async function tryPeer(peer: Peer, task: Task): Promise<Trial> {
  if (Object.keys(networkInterfaces()).some((name) => name !== "lo"))
    throw new Error("Peers run only where there is no network. Use `npm run bench`.");
  const folder = mkdtempSync(join(SHELF, "run-"));
  const [root, HOME, TMPDIR] = ["repo", "home", "tmp"].map((name) => join(folder, name));
  for (const each of [HOME, TMPDIR]) mkdirSync(each);
  checkOut(task, root);
  const model = await startPlaying(task, peer.hands(root));
  try {
    const { args, env } = peer.launch(model.url, HOME);
    const program = join(modulesOf(peer.program), ".bin", peer.program);
    const [stop, began] = [watchMemory(peer.program), performance.now()];
    const { code, stdout, stderr } = await start([program, ...args, `${task.issue.title}\n\n${task.issue.body}`], {
      cwd: root,
      env: { ...ENV, ...env, HOME, TMPDIR, SHELL: "/bin/bash" },
    });
    const bytes = stop();
    if (code !== 0) throw new Error(`${peer.name} failed on ${task.name}:\n${(stdout + stderr).slice(-2000)}`);
    const { developer } = model.takeConversations();
    keep(`${task.name} ${peer.name}`, developer);
    return { ...developer, startMs: developer.began - began, bytes };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    model.close();
  }
}

const CASTLE: Hands = {
  read: (path, range) => ({ name: "read", args: { path, ...range } }),
  search: (pattern, path) => ({ name: "search", args: { pattern, path } }),
  find: (glob) => ({ name: "find", args: { glob } }),
  edit: (path, old, next) => ({ name: "edit", args: { path, old, new: next } }),
  write: (path, content) => ({ name: "write", args: { path, content } }),
  run: (command) => ({ name: "bash", args: { command } }),
  finish: (args) => ({ name: "submit", args }),
};

/**
 * The built Action on the test rig, a fresh process for each stage, with every tool that a hosted runner offers.
 * Gives the trials of each of a repository's issues, by role.
 */
export async function tryCastle(task: Task, issues = 1): Promise<Record<string, Trial>[]> {
  const model = await startPlaying(task, CASTLE);
  const world = await startWorld(undefined, {
    api: false,
    secrets: { ANTHROPIC_API_KEY: KEY },
    vars: { ANTHROPIC_BASE_URL: model.url },
    env: { ...ENV, PATH: [ENV.PATH, dirname(astGrep)].join(delimiter), NODE_DISABLE_COMPILE_CACHE: "1" },
    files: task.files(),
    config: {
      setup: false,
      env: ["NODE_PATH"],
      // The sandbox shows the folder of installed packages only for a program in it.
      programs: ["tape"],
      gates: { test: task.test, lint: false, "tsc:test": false, tsc: false, lsp: false },
      limits: { hunkSeconds: 0 },
    },
  });
  const jobs: { began: number; stop(): number; bytes?: number }[] = [];
  world.on("event", (event) => {
    if (event.type !== "job" || event.action === "queued") return;
    if (event.action === "completed") jobs.at(-1)!.bytes = jobs.at(-1)!.stop();
    else jobs.push({ began: performance.now(), stop: watchMemory(bundle) });
  });
  const trialOf = (conversation: Conversation) => {
    const job = jobs.findLast(({ began }) => began < conversation.began)!;
    return { ...conversation, startMs: conversation.began - job.began, bytes: job.bytes };
  };
  try {
    const trials = [];
    while (trials.length < issues) {
      const issue = world.openIssue(task.issue);
      await issue.move(task.plan ? "Research" : "Implementation");
      await world.settle();
      const conversations = Object.entries(model.takeConversations());
      for (const [role, conversation] of conversations) keep(`${task.name} ${role}`, conversation);
      if (issue.column !== "Review") throw new Error(`Castle failed on ${task.name}:\n${world.logs}`);
      trials.push(Object.fromEntries(conversations.map(([role, conversation]) => [role, trialOf(conversation)])));
    }
    return trials;
  } finally {
    await world.close();
    model.close();
  }
}
