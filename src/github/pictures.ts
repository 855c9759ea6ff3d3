import { decodeHTML } from "entities/decode";
import { checkImage, MOST_BYTES } from "../images/check.ts";
import { UPLOAD_ID } from "../pipeline/attachments.ts";
import type { Picture } from "../pipeline/tracker.ts";
import type { Api } from "./api.ts";
import { download } from "./links/files.ts";
import type { IssueSnapshot } from "./snapshot/snapshot.ts";

const UPLOAD_HOST = /^(?:private-)?user-images\.githubusercontent\.com$/;
const UPLOAD_PATH = /^\/(?:user-attachments\/assets|private-user-images|storage\/user|[^/]+\/[^/]+\/assets\/\d+)\//;

const RENDERED = "query Rendered($id: ID!) { node(id: $id) { ... on Comment { bodyHTML } } }";

/**
 * An image that was uploaded to GitHub with the issue or one of its comments. An App's token cannot open the address
 * that people write, but the rendered text holds a signed one. Other hosts are never asked: their image can change.
 */
export async function readPicture(
  api: Api,
  serverUrl: string,
  url: string,
  { thread, pull }: Partial<IssueSnapshot> = {},
): Promise<Picture> {
  const onPull = pull ? [pull.comments, pull.reviews, ...pull.reviewThreads.nodes.map(({ comments }) => comments)] : [];
  const texts = [thread?.issue, ...(thread?.comments ?? []), ...onPull.flatMap(({ nodes }) => nodes)];
  const node = texts.find((each) => each?.body.includes(url))?.id;
  const id = UPLOAD_ID.exec(url)?.[0];
  if (!isUpload(url, serverUrl) || !id || !node) throw new Error("it was not uploaded to GitHub");
  const html = (await api.graphql<{ node: { bodyHTML: string } }>(RENDERED, { id: node })).node.bodyHTML;
  const signed = [...html.matchAll(/<img\b[^>]*?\ssrc="([^"]+)"/g)]
    .map(([, src = ""]) => decodeHTML(src))
    .find((src) => isUpload(src, serverUrl) && new URL(src).pathname.includes(id));
  const { body, status } = await download(signed ?? url, MOST_BYTES);
  if (status !== 200) throw new Error(`GitHub answered ${status}`);
  const checked = checkImage(body);
  if ("why" in checked) throw new Error(checked.why);
  return checked.image;
}

function isUpload(address: string, serverUrl: string): boolean {
  if (!URL.canParse(address)) return false;
  const { host, pathname } = new URL(address);
  return UPLOAD_HOST.test(host) || (host === new URL(serverUrl).host && UPLOAD_PATH.test(pathname));
}
