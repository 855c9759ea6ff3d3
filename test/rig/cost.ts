import type { LoggedRequest } from "./github/faults.ts";
import { pointsOf } from "./github/graphql/points.ts";
import { OIDC_PATH } from "./github/oidc.ts";
import type { World } from "./world.ts";

/** The live line of the status comment. */
export const isProgress = ({ method, body }: LoggedRequest) =>
  method === "PATCH" && / turns? · /.test(body?.body ?? "");

const isApi = ({ route, path }: LoggedRequest) => !route.startsWith("git ") && !path.startsWith(OIDC_PATH);

/** Whoever makes it, a request for a job's token or about its run is part of the exchange. */
function purposeOf({ route, write, run, auth }: LoggedRequest) {
  // The App asks for missed webhooks every few minutes, whether or not any issue is at work.
  if (route === "GET /app/hook/deliveries") return "rounds";
  if (auth === "app" || route === "DELETE /installation/token" || (!run && route.endsWith("/runs/{run_id}")))
    return "tokens";
  if (!run || run.event !== "workflow_dispatch") return "routing";
  if (route.endsWith("/dispatches")) return "dispatches";
  return write ? "writes" : "reads";
}

/** Starts to count every REST and GraphQL request, the App's too, and the minutes that GitHub would bill. */
export function meter(world: World) {
  const [requestsBefore, runsBefore] = [world.github.requests.length, world.runs.length];
  return () => {
    const all = world.github.requests.slice(requestsBefore).filter(isApi);
    const counted = all.filter((request) => request.status !== 304 && !isProgress(request));
    const split = { routing: 0, tokens: 0, reads: 0, writes: 0, dispatches: 0, rounds: 0 };
    for (const request of counted) split[purposeOf(request)]++;
    const jobs = world.runs.slice(runsBefore).flatMap((run) => run.jobs.filter(({ seconds }) => seconds));
    return {
      requests: counted.length,
      ...split,
      notModified: all.filter(({ status }) => status === 304).length,
      progressEdits: all.filter(isProgress).length,
      billedMinutes: jobs.reduce((sum, { seconds }) => sum + Math.ceil(seconds / 60), 0),
      calls: counted.map(({ operation, route }) => operation ?? route),
    };
  };
}

/** What `GITHUB_TOKEN` may use in an hour. GitHub does not say which writes create content, so here every one does. */
export const HOURLY_LIMITS = { rest: 1000, points: 1000, content: 500 };

/** What these requests take from each of those limits. */
export function quotaUsedBy(requests: LoggedRequest[]) {
  const counted = requests.filter((request) => isApi(request) && request.status !== 304);
  const queries = counted.filter(({ route }) => route === "POST /graphql");
  return {
    rest: counted.length - queries.length,
    points: queries.reduce((sum, { body }) => sum + pointsOf(body.query), 0),
    content: counted.filter(({ write }) => write).length,
  };
}
