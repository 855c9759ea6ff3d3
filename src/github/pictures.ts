import { decodeHTML } from "entities/decode";
import type { Picture } from "../pipeline/tracker.ts";
import type { Api } from "./api.ts";

/** Providers take 5 MB of base64. */
const MOST_BYTES = 3_700_000;
const TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const UPLOAD = /(?:\/user-attachments\/assets|\/assets\/\d+)\/([\w-]{8,})$/;

const RENDERED = "query Rendered($id: ID!) { node(id: $id) { ... on Comment { bodyHTML } } }";

/**
 * An image that was uploaded to GitHub with the issue or comment `node`. An App's token cannot open the address
 * that people write, but the rendered text holds a signed one. Other hosts are never asked: their image can change.
 */
export async function readPicture(
  api: Api,
  serverUrl: string,
  url: string,
  node: string | undefined,
): Promise<Picture> {
  const { host } = new URL(serverUrl);
  const isGitHubs = (address: string) =>
    URL.canParse(address) &&
    (new URL(address).host === host || /user-images\.githubusercontent\.com$/.test(new URL(address).host));
  if (!isGitHubs(url) || !node) throw new Error("it was not uploaded to GitHub");
  const id = UPLOAD.exec(url)?.[1];
  const html = id ? (await api.graphql<{ node: { bodyHTML: string } }>(RENDERED, { id: node })).node.bodyHTML : "";
  const signed = [...html.matchAll(/<img\b[^>]*?\ssrc="([^"]+)"/g)]
    .map(([, src = ""]) => decodeHTML(src))
    .find((src) => id && src.includes(id));

  const response = await fetch(signed ?? url, { signal: AbortSignal.timeout(20_000) });
  const mimeType = response.headers.get("content-type")?.split(";")[0] ?? "";
  const isTooLarge = (bytes: number) => bytes > MOST_BYTES && `it is larger than ${MOST_BYTES / 1e6} MB`;
  const problem = !response.ok
    ? `GitHub answered ${response.status}`
    : !TYPES.includes(mimeType)
      ? "it is no PNG, JPEG, GIF or WebP"
      : isTooLarge(Number(response.headers.get("content-length")));
  const bytes = problem ? await response.body?.cancel() : Buffer.from(await response.arrayBuffer());
  if (!bytes || isTooLarge(bytes.length)) throw new Error(problem || isTooLarge(Infinity) || "");
  return { mimeType, data: bytes.toString("base64") };
}
