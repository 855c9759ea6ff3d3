import { join } from "node:path";
import { connect, type Invocation } from "../admin/locate.ts";
import { explained } from "../admin/status/scanner.ts";
import { scratchFolder } from "../admin/status/sources.ts";
import { CitedCode } from "../git/cited-code.ts";
import { MemoryStore } from "../git/memory-store.ts";
import { RefStore } from "../git/ref-store.ts";
import { Remote, type Address } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import { findCheckout } from "../local/checkout.ts";
import { copyMemory } from "../local/memory.ts";
import { UsageError } from "../local/usage-error.ts";
import { movesOf } from "../pipeline/memory/budget.ts";
import { MEMORY_REF, type Lesson } from "../pipeline/memory/lessons.ts";
import { pathsOf } from "../pipeline/memory/mentions.ts";
import { plural } from "../pipeline/plural.ts";
import { oneLine } from "../render/code.ts";
import { logText } from "../render/log-text.ts";

export interface MemoryOptions {
  repo?: string;
  local?: boolean;
  json?: boolean;
}

const warn = (text: string) => console.error(logText(`! ${text}`));

/** Prints the lessons that roles get, each with its origin. */
export async function showMemory(options: MemoryOptions, invocation: Invocation): Promise<void> {
  const { name, address, lender } = await sourceOf(options, invocation);
  const repository = await Repository.create(join(await scratchFolder(invocation), "git"), invocation.env, lender);
  const remote = new Remote(repository.git, address);
  const store = new RefStore(repository, remote, MEMORY_REF);
  await store.refresh().catch((error: unknown) => {
    throw explained(error, { name });
  });
  const commit = (store.exists && (await remote.fetch("HEAD"))) || "";
  const memory = new MemoryStore(store, new CitedCode({ repository, remote, commit }), warn);
  const [lessons, gone] = [await memory.lessons(), await memory.gone()];
  if (options.json) return console.log(JSON.stringify({ lessons: lessons.map(shown), gone: gone.map(shown) }));
  const summary =
    lessons.length === 0
      ? `Castle has no lessons for ${name}. Comment "/castle remember <rule>" on any issue or pull request to add one.`
      : `${plural(lessons.length, "lesson")} for ${name}. Comment "/castle forget <id>" on any issue or pull request to remove one.`;
  const dropped = gone.length > 0 && `Dropped, since their code is gone: ${gone.map(({ id }) => id).join(", ")}`;
  console.log(logText([...lessons.map(entryOf), summary, dropped].filter(Boolean).join("\n\n")));
}

/** GitHub, where there is a token for it. Otherwise this clone, as a local run finds it. */
async function sourceOf(
  { repo, local }: MemoryOptions,
  invocation: Invocation,
): Promise<{ name: string; address: Address; lender?: string }> {
  try {
    const hosted = local ? undefined : await connect(invocation, repo);
    if (hosted)
      return {
        name: hosted.name,
        address: { url: `${hosted.url}.git`, token: async () => hosted.token, isAwaited: true },
      };
  } catch (error) {
    if (repo !== undefined || !(error instanceof UsageError)) throw error;
  }
  const { url, lender } = await findCheckout(invocation.cwd);
  await copyMemory(invocation, warn);
  return { name: "this clone", address: { url }, lender };
}

const shown = (lesson: Lesson) => {
  const { id, text, by, how, at, url } = lesson;
  return { id, text, paths: pathsOf(lesson), by, how, at, url };
};

function entryOf(lesson: Lesson): string {
  const { id, text, paths, by, how, at, url } = shown(lesson);
  const lines = [
    text + movesOf(lesson),
    `For ${paths.join(", ") || "all work"}`,
    `${by} ${how} it, ${at.slice(0, 10)}: ${url}`,
  ];
  return `${oneLine(id)}  ${lines.map(oneLine).join(`\n${" ".repeat(id.length + 2)}`)}`;
}
