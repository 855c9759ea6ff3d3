import { filesOf, PICTURES, picturesRef, previewOf } from "../pipeline/preview.ts";
import type { Repos } from "./repos.ts";

/**
 * Gives the pictures of the pushed work a commit that the pull request can link to, and returns it. The ref is removed
 * once no picture is left to show. A refused push costs the pictures, and not the pull request.
 */
export async function publishPictures(repos: Repos): Promise<string | undefined> {
  const { home, state } = repos;
  const { settled, pushedPictures } = home.work;
  const names = filesOf(previewOf(home.work, settled.tree)?.views.flatMap(({ pairs }) => pairs) ?? []);
  try {
    const commit = names.length > 0 ? await commitOf(repos, [...new Set(names)]) : undefined;
    if (commit === pushedPictures) return commit;
    await home.remote.push(commit ? `+${commit}` : "", picturesRef(state.issue.number, state.attempt));
    home.update({ pushedPictures: commit });
    return commit;
  } catch (error) {
    repos.log("warning", `The pictures could not be published: ${(error as Error).message}`);
    return undefined;
  }
}

/** The same pictures always make the same commit, so a retry finds the remote up to date and sends nothing. */
async function commitOf({ repository, record }: Repos, names: string[]): Promise<string> {
  const files = await Promise.all(
    names.map(async (path) => {
      const content = await record.read(`${PICTURES}/${path}`);
      if (!content) throw new Error(`the record lacks ${PICTURES}/${path}`);
      return { path, content };
    }),
  );
  const entries = (await repository.storeAll(files)).map(({ mode, sha, path }) => `${mode} blob ${sha}\t${path}\n`);
  const tree = await repository.git.text(["mktree"], { input: entries.join("") });
  const castle = "Castle <castle@localhost> 946684800 +0000";
  const input = `tree ${tree}\nauthor ${castle}\ncommitter ${castle}\n\nPictures for a pull request\n`;
  return repository.git.text(["hash-object", "-t", "commit", "-w", "--stdin"], { input });
}
