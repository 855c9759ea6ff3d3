import { once, type Api, type Repo } from "../api.ts";
import { trustedAmong } from "../people.ts";
import { marked } from "../writes/comments.ts";

interface Reply {
  issue: number;
  /** The request that is being answered, and when it was made. Without a time, all earlier comments are searched for an answer. */
  request: string;
  at?: string;
  /** Markdown that is already safe. */
  text: string;
}

/** Answers a request once, however often its webhook arrives. */
export async function reply(api: Api, repo: Repo, { issue, request, at, text }: Reply): Promise<void> {
  const head = marked("reply", marked(`to ${encodeURIComponent(request)}`, ""));
  const thread = { ...repo, issue_number: issue };
  const mayWrite = trustedAmong(api, repo, { trusted: [] });
  async function isAnswered(before = Infinity) {
    const later = await api.paginate(api.rest.issues.listComments, { ...thread, since: at, per_page: 100 });
    // Anyone can type the marker. Castle writes as a bot, or as the writer whose token it has.
    for (const { user } of later.filter(({ id, body }) => id < before && body?.startsWith(head)))
      if (user?.type === "Bot" || (await mayWrite(user?.login ?? ""))) return true;
    return false;
  }
  if (await isAnswered()) return;
  const { data: own } = await api.rest.issues.createComment({ ...thread, body: `${head}\n${text}`, ...once() });
  try {
    // Two copies of the App may have looked at the same moment. The one that wrote later takes its answer back.
    if (await isAnswered(own.id)) await api.rest.issues.deleteComment({ ...repo, comment_id: own.id });
  } catch {
    // The request is answered either way.
  }
}
