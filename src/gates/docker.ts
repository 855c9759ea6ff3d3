import type { Repository } from "../git/repository.ts";
import { Listing } from "../languages/common/listing.ts";
import { isManifest } from "../languages/conventions.ts";
import { DOCKER_REMEDY } from "../sandbox/notes.ts";

/** Libraries with which tests start containers. Testcontainers has that name in every language. */
const STARTS_CONTAINERS = /\b(testcontainers|dockertest|pytest[-_]docker)\b/i;

/** For a project whose manifests show that some of its tests need Docker. */
export async function dockerWarning(repository: Repository, commit: string): Promise<string | undefined> {
  const listing = await Listing.of(repository, commit, []);
  for (const path of listing.named(/./).filter(isManifest)) {
    const library = STARTS_CONTAINERS.exec(listing.text(".", path))?.[0];
    if (library)
      return `\`${path}\` depends on ${library}, but the sandbox has no Docker, so the tests that use it cannot pass or prove a change. ${DOCKER_REMEDY}`;
  }
  return undefined;
}
