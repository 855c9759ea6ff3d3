import { CASTLE, start } from "../../cli/project.ts";
import { submit } from "../../rig/model.ts";
import { developerWill } from "../pull/ready.ts";
import { FIXED, write } from "../shop.ts";

export const COUNTS = "In `cart.js`, multiply by the count.";
export const COMMENTS = "Say what a function does.";

export const kept = async (world) =>
  JSON.parse((await world.file("refs/castle/memory", "memory.json")) ?? "{}").lessons ?? [];

export const textsKept = async (world) => (await kept(world)).map(({ text }) => text);

export const noticesOn = (thread) =>
  thread.comments.flatMap(({ body }) => (body.startsWith("<!-- castle:notice") ? body.replace(/.*\n/, "") : []));

/** A writer asks for a change, from which Audit draws these lessons. */
export async function correct(world, pull, lessons: string[]) {
  developerWill(world, write("cart.js", `// ${lessons.length} ${lessons[0].length}\n${FIXED}`));
  world.model.script.auditor = [submit({ lessons })];
  await pull.review({ state: "changes_requested", body: "Say what it does.", by: "bob" });
  await world.settle();
}

export const tick = (pull, text: string, by = "bob") =>
  pull.edit(pull.data.body.replace(`[ ] ${text}`, `[x] ${text}`), { by });

/** `castle memory`, with a writer's token. */
export function castleMemory({ github, folder }, ...args: string[]) {
  const server = { GITHUB_SERVER_URL: github.url, GITHUB_API_URL: github.url };
  const env = { ...server, HOME: folder, GH_TOKEN: github.tokens.personal("alice").value };
  return start([...CASTLE, "memory", "--repo", "acme/app", ...args], { cwd: folder, env });
}
