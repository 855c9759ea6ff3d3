import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { init } from "../../../src/admin/init/init.ts";
import { projectRoot } from "../../rig/bundle.ts";
import { git } from "../../rig/github/repository.ts";
import { startWorld, type World, type WorldOptions } from "../../rig/world.ts";

export const WORKFLOW = ".github/workflows/castle.yml";
export const CONFIG = ".github/castle.yml";

/** Alice's clone of the world's repository, as it was before Castle. */
export async function cloneOf(world: World) {
  const cwd = await mkdtemp(join(world.folder, "mine-"));
  await git(cwd, ["clone", world.repository.folder, "."]);
  await git(cwd, ["remote", "set-url", "origin", `${world.github.url}/acme/app.git`]);
  await rm(join(cwd, ".github"), { recursive: true, force: true });
  const { url, apiUrl, tokens } = world.github;
  const env = {
    PATH: process.env.PATH,
    HOME: world.folder,
    GITHUB_SERVER_URL: url,
    GITHUB_API_URL: apiUrl,
    GH_TOKEN: tokens.personal("alice").value,
  };
  return {
    cwd,
    env,
    read: (path: string) => readFile(join(cwd, path), "utf8").catch(() => undefined),
    async write(path: string, text: string) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), text);
    },
    /** `castle init --yes --files-only`, in this process. Resolves to what it printed. */
    async init(options = {}, { asker = undefined, bundle = join(projectRoot, "docs") } = {}) {
      const said: string[] = [];
      const flags = { action: "acme/castle@v1", yes: true, filesOnly: true, ...options };
      await init(flags, { cwd, env, bundle }, { say: (text) => said.push(text), asker, doctor: async () => true });
      return said.join("\n");
    },
  };
}

export async function openClone(t, options: WorldOptions = {}) {
  const world = await startWorld(t, { auth: "personal", board: false, ...options });
  return { world, clone: await cloneOf(world) };
}
