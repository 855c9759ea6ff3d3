import { lstat, readFile, readlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { simpleGit } from "simple-git";
import { LINK, modeOfFile, REMOVED } from "../../git/modes.ts";
import type { Entry, Repository } from "../../git/repository.ts";
import type { Job } from "../../job/job.ts";
import type { Checkout } from "../../local/checkout.ts";
import { withHead } from "../../local/head.ts";
import { isFault, type Diagnosis } from "./finding.ts";
import { listGates, tryGates, trySandbox } from "./gates.ts";
import { tryServers } from "./mcp.ts";
import { checkModels } from "./models.ts";
import { tryBrowser } from "./preview.ts";
import { AWAITS_CONFIG, checkConfig, checkOthers, withProject, type ProjectOptions } from "./project.ts";

export const inWorkingCopy = <T>(
  projectOptions: ProjectOptions,
  checkout: Checkout,
  use: (job: Job) => Promise<T>,
  { defaultBranch, resolveRepo } = { defaultBranch: checkout.branch, resolveRepo: checkout.resolveRepo },
) =>
  withWorkingCopy(checkout, projectOptions.env, (url) =>
    withProject(
      projectOptions,
      { address: { url }, lender: checkout.lender, defaultBranch, resolveRepo, isHosted: false },
      use,
    ),
  );

/** What `castle run` needs, or with `gates` only a run of set-up and the gates. Neither asks GitHub anything. */
export const examineLocal = (
  projectOptions: ProjectOptions,
  checkout: Checkout,
  { gates = false } = {},
): Promise<Diagnosis> =>
  inWorkingCopy(projectOptions, checkout, async (job) => {
    const configured = await checkConfig(job);
    const run = () =>
      gates
        ? [tryGates(job)]
        : [
            checkModels(job, projectOptions.env),
            checkOthers(job),
            trySandbox(job),
            listGates(job),
            tryServers(job),
            tryBrowser(job),
          ];
    const rest = configured.some(isFault) ? [AWAITS_CONFIG] : (await Promise.all(run())).flat();
    const subject = gates ? "the working copy's set-up and gates" : "the working copy, for `castle run`";
    return { subject, findings: [...configured, ...rest], triggers: [] };
  });

const REMOVAL = { mode: REMOVED, sha: "0".repeat(40) };

/** Calls `use` with the address of a temporary repository whose HEAD is the working copy, as `git add -A` would commit it. */
async function withWorkingCopy<T>(
  checkout: Checkout,
  env: NodeJS.ProcessEnv,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const root = fileURLToPath(checkout.url);
  const status = await simpleGit(root).raw([
    "--no-optional-locks",
    ...["status", "--porcelain", "-z", "-uall", "--no-renames", "--ignore-submodules"],
  ]);
  const paths = status.split("\0").flatMap((line) => line.slice(3) || []);
  if (paths.length === 0) return use(checkout.url);

  return withHead(checkout, env, async (repository, head) => {
    const tree = await repository.treeWith(head, await entriesOf(repository, root, paths));
    const commit = await repository.commit({ tree, parents: [], message: "Working copy", author: checkout.author });
    await writeFile(join(repository.git.dir, "HEAD"), `${commit}\n`);
    return use(pathToFileURL(repository.git.dir).href);
  });
}

async function entriesOf(repository: Repository, root: string, paths: string[]): Promise<Entry[]> {
  const [removed, files] = [[] as Entry[], [] as Parameters<Repository["storeAll"]>[0]];
  for (const path of paths) {
    const file = join(root, path);
    const stats = await lstat(file).catch(() => undefined);
    if (stats?.isSymbolicLink()) files.push({ path, mode: LINK, content: await readlink(file) });
    else if (stats?.isFile()) files.push({ path, mode: modeOfFile(stats.mode), content: await readFile(file) });
    // With a slash it is a repository of its own inside this one.
    else if (!path.endsWith("/")) removed.push({ path, ...REMOVAL });
  }
  return [...removed, ...(await repository.storeAll(files))];
}
