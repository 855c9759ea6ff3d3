import type { Api } from "../github/api.ts";
import { isCastles, withUsualName } from "../pipeline/commands.ts";

interface Payload {
  comment?: { body?: string | null };
  review?: { body?: string | null };
  changes?: { body?: { from?: string } };
}

/** Rewrites a webhook so that `@<the App's name>` reads `@castle`. GitHub is asked for the name at the first mention. */
export function nameReader(app: Api): (payload: Payload) => Promise<void> {
  let slug: string | undefined;
  return async ({ comment, review, changes }) => {
    const post = comment ?? review;
    if (!post?.body || !/(?:^|\s)@\w/.test(post.body) || isCastles(post.body)) return;
    slug ??= (await app.rest.apps.getAuthenticated()).data?.slug;
    post.body = withUsualName(post.body, slug);
    if (changes?.body?.from) changes.body.from = withUsualName(changes.body.from, slug);
  };
}
