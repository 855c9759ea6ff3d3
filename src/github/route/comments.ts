import type { Config } from "../../config/schema.ts";
import { COMMANDS, type Query } from "../../pipeline/commands.ts";
import { takesReply } from "../../pipeline/ends.ts";
import { newState } from "../../pipeline/state.ts";
import { inline } from "../../render/escape.ts";
import { statusText } from "../../render/status.ts";
import { once, type Api } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { dispatch } from "./dispatch.ts";
import type { CommentEvent } from "./events.ts";
import { reply } from "./reply.ts";
import { readConfig, readRecord } from "./stored.ts";

const HELP = [
  "| Comment | What Castle does |",
  "|---|---|",
  ...Object.values(COMMANDS).map(({ usage, does }) => `| \`/castle ${usage}\` | ${does} |`),
].join("\n");

const LONGEST_PROBLEM = 500;

export async function routeComment(api: Api, event: CommentEvent): Promise<string> {
  const { place, issue, at, by, said } = event;
  const request = `comment:${event.id}`;
  if (said.kind === "reply" && !(await awaitsReply(api, event))) return "The issue is not waiting for an answer.";
  const { config } = await readConfig(api, place.repo);
  if (!(await trustedAmong(api, place.repo, config)(by))) return `${by} has no write permission.`;

  if (said.kind === "help" || said.kind === "status" || said.kind === "mistake") {
    await reply(api, place.repo, { issue, request, at, text: await answer(api, event, said, config) });
    return `Answered ${request}.`;
  }
  const wanted = { issue, request, command: said.kind, requester: by };
  const [outcome] = await Promise.all([dispatch(api, place, wanted, { at }), acknowledge(api, event)]);
  return outcome;
}

/** A running job finds plain comments by itself, so only a parked issue needs waking for one. */
async function awaitsReply(api: Api, { place, issue }: CommentEvent): Promise<boolean> {
  const { state } = await readRecord(api, place.repo, issue);
  return state?.status === "parked" && takesReply(state.end);
}

async function answer(api: Api, { place, issue }: CommentEvent, query: Query, config: Config): Promise<string> {
  if (query.kind === "mistake") return inline(query.problem.slice(0, LONGEST_PROBLEM));
  if (query.kind === "help") return HELP;
  const { state, problem } = await readRecord(api, place.repo, issue);
  return problem ? inline(problem) : statusText(state ?? newState(issue), config);
}

/** A locked issue takes no reactions, and the command counts all the same. */
async function acknowledge(api: Api, { place, id }: CommentEvent): Promise<void> {
  const reaction = { ...place.repo, comment_id: id, content: "eyes", ...once() } as const;
  await api.rest.reactions.createForIssueComment(reaction).catch(() => undefined);
}
