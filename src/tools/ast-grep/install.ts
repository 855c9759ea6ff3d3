import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { promisify } from "node:util";
import { awaitDownload, planDownload, type Release } from "../download.ts";
import { clip } from "../lines.ts";
import type { ToolResult } from "../toolbox.ts";

const VERSION = "0.51.3";

const release = (target: string, integrity: string): Release => ({
  spec: `@ast-grep/cli-${target}@${VERSION}`,
  integrity,
  program: "ast-grep",
});

export const RELEASES: Record<string, Release> = {
  "linux-x64": release(
    "linux-x64-gnu",
    "sha512-7mKLyI664ntH+/U/a0KVopsSKxUFwz6YT80FW0kMt5reMoBqeEJdkO3p1Ub1p25Usv2EWHz6FbCxipHO2MZerg==",
  ),
  "linux-arm64": release(
    "linux-arm64-gnu",
    "sha512-a/nx/DvXUERIV+vEcdfeHLUsYG+/oTWZFdLBsmMhz5IQKwTTvMWNQDj1uDx6ReqJNYpcZhjn8TBq9erTHiiRSw==",
  ),
  "alpine-x64": release(
    "linux-x64-musl",
    "sha512-KRr8Kxo7eaDPA1mJUE+kyjYAMOyVrTpKbP/3qUgZmNopNAkkyPaHxjihDsnrMvQzyUr7Q3Z7tLUr09Po+3xS4g==",
  ),
  "alpine-arm64": release(
    "linux-arm64-musl",
    "sha512-3jwGiJLFhRf0RnhwJAAfo0o7LgpJJK8byJEXvP7SdeGAlAX5pxovTvIJ9ND9WTV20HLhU8qEAUJtvCzBnRG3RA==",
  ),
  "darwin-x64": release(
    "darwin-x64",
    "sha512-qp9xFUX3g95L/9jHoxP0m7KTFRoHxo0SSLwSyIEqh8/2rxox+iJDLl+iVV4exIpfmlk7G2QtBSFsGx7CQe2fsg==",
  ),
  "darwin-arm64": release(
    "darwin-arm64",
    "sha512-IZW3KCIX2GNGcy/2JAIIfg6q6ubK3B7N1jd/uw7xcAOhE76bquooOYI+V1+r3QdCL3UXb5DK/quv9wNpxWdACg==",
  ),
};

const run = promisify(execFile);

const platform = () => `${existsSync("/etc/alpine-release") ? "alpine" : process.platform}-${process.arch}`;

/** The path of an ast-grep that is ready to run. */
export async function requireAstGrep(env: NodeJS.ProcessEnv): Promise<string> {
  const remedy = `Put ast-grep ${VERSION} or later on PATH.`;
  const program = await findAstGrep(env);
  if (!program) throw new Error(`Castle needs ast-grep, and knows no build of it for ${platform()}. ${remedy}`);
  return awaitDownload(program).catch((error: Error) => {
    throw new Error(`Castle needs ast-grep, and ${error.message}. ${remedy}`);
  });
}

/** An ast-grep with `outline` on PATH. Failing that, the path where its first use will put one. */
export async function findAstGrep(env: NodeJS.ProcessEnv): Promise<string | undefined> {
  // Never `sg`, which on Linux is another program.
  for (const folder of (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder))) {
    const program = await realpath(join(folder, "ast-grep")).catch(() => undefined);
    if (program && (await hasOutline(program, env))) return program;
  }
  const release = RELEASES[platform()];
  return release && planDownload(release, env);
}

const hasOutline = (program: string, { PATH }: NodeJS.ProcessEnv) =>
  run(program, ["--help"], { cwd: "/", env: { PATH }, timeout: 30_000 }).then(
    ({ stdout }) => /^\s+outline\s/m.test(stdout),
    () => false,
  );

/** Resolves once the program is at its path, or with the result that tells the model why it never will be. */
export const awaitAstGrep = (program: string): Promise<ToolResult | undefined> =>
  awaitDownload(program).then(
    () => undefined,
    ({ message }: Error) => ({
      text: `ast-grep could not be downloaded: ${clip(message, 200)}. Use search and find.`,
      isError: true,
    }),
  );
