import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { chmod, readFile, rename, rm } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { withTempFolder } from "../base/temp-folder.ts";

/** A program that Castle downloads at its first use. */
export interface Release {
  /** The makers' npm package, as `name@version`. It must need no other package and no install script. */
  spec: string;
  integrity: string;
  /** The program's path in that package. */
  program: string;
}

/** What npm needs to find the user's registry and be let in. */
const NPM_SETTINGS = /^(PATH|HOME|npm_config_.*|NODE_AUTH_TOKEN|NODE_EXTRA_CA_CERTS|(https?|no)_proxy)$/i;
const DOWNLOAD_MS = 120_000;

const run = promisify(execFile);
/** For each path that `planDownload` gave, what puts the program there. */
const downloads = new Map<string, () => Promise<void>>();
let temporaryCache: string | undefined;

/** The real path of the folder that holds downloaded programs and nothing else. Sandboxes see it, read-only. */
export function programsFolder({ XDG_CACHE_HOME = "", HOME }: NodeJS.ProcessEnv): string {
  const programsIn = (cache: string) => {
    mkdirSync(join(cache, "programs"), { recursive: true });
    accessSync(cache, constants.W_OK);
    return realpathSync(join(cache, "programs"));
  };
  try {
    return programsIn(join(isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(HOME || homedir(), ".cache"), "castle"));
  } catch {
    // A container's user often has no home folder to write to.
    return programsIn((temporaryCache ??= folderUntilExit()));
  }
}

function folderUntilExit(): string {
  const folder = mkdtempSync(join(tmpdir(), "castle-cache-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The path at which `awaitDownload` will put the program. Downloads nothing yet. */
export function planDownload(release: Release, env: NodeJS.ProcessEnv): string {
  const folder = join(programsFolder(env), release.spec.replace(/^@/, "").replace("/", "-"));
  const program = join(folder, release.program);
  let attempt: Promise<void> | undefined;
  if (!downloads.has(program) && !existsSync(program)) {
    downloads.set(program, () => (attempt ??= download(release, env, folder)));
  }
  return program;
}

/** Resolves once the program is at its path. A failure stands until the process ends, so no call waits for it twice. */
export async function awaitDownload(program: string): Promise<string> {
  await downloads.get(program)?.();
  return program;
}

async function download(release: Release, jobEnv: NodeJS.ProcessEnv, folder: string): Promise<void> {
  const { spec, integrity, program } = release;

  const env = Object.fromEntries(Object.entries(jobEnv).filter(([name]) => NPM_SETTINGS.test(name)));
  // Beside the folder that sandboxes see, since npm's logs may name credentials.
  await withTempFolder(`${dirname(folder)}-download-`, async (cwd) => {
    const options = ["--ignore-scripts", "--no-update-notifier", "--fetch-retries=0", "--prefix=.", "--cache=cache"];
    const pack = () => run("npm", ["pack", spec, ...options], { cwd, env, timeout: DOWNLOAD_MS });
    const { stdout } = await pack()
      .catch((error: NpmFailure) => (error.killed ? Promise.reject(error) : pack()))
      .catch((error: NpmFailure) => {
        throw new Error(`npm could not fetch ${spec} (${causeOf(error)})`);
      });
    const archive = join(cwd, stdout.trim().split("\n").at(-1) ?? "");
    const hash = createHash("sha512").update(await readFile(archive));
    if (`sha512-${hash.digest("base64")}` !== integrity) throw new Error(`${spec} does not match its pinned hash`);
    await run("tar", ["-xzf", archive, "--no-same-owner"], { cwd, env });
    await chmod(join(cwd, "package", program), 0o755);
    // Another job on this machine may have finished first. A folder without the program is one that a cleaner thinned.
    if (!existsSync(join(folder, program))) await rm(folder, { recursive: true, force: true });
    await rename(join(cwd, "package"), folder).catch((error: unknown) => {
      if (!existsSync(join(folder, program))) throw error;
    });
  });
}

interface NpmFailure {
  code?: string | number;
  killed?: boolean;
  stderr?: string;
}

/** Only npm's error code: the rest of what it says may hold a registry's address, password included. */
function causeOf({ code, killed, stderr = "" }: NpmFailure): string {
  if (code === "ENOENT") return "npm is not on PATH";
  if (killed) return `no answer in ${DOWNLOAD_MS / 1000} s`;
  return /^npm \S+ code (\w+)$/m.exec(stderr)?.[1] ?? `exit code ${code}`;
}
