import type { IncomingHttpHeaders } from "node:http";
import { notFound, type Reply } from "../reply.ts";
import type { GitHub } from "../server.ts";
import { demand, type Level, type Token } from "../tokens.ts";

export interface Call {
  github: GitHub;
  token: Token;
  url: URL;
  headers: IncomingHttpHeaders;
  /** Path and query parameters. */
  params: Record<string, any>;
  body: any;
}

export type Routes = Record<string, (call: Call) => Reply | Promise<Reply>>;

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const created = (body: unknown): Reply => ({ status: 201, body });

/** The repository in the path, if the caller holds one of these permissions on it. */
export function repositoryFor({ github, token, params }: Call, level: Level, ...permissions: string[]) {
  const repository = github.findRepository(`${params.owner}/${params.repo}`) ?? notFound();
  demand(token, repository, level, ...permissions);
  return repository;
}

export const pageSize = ({ params }: Call) => Math.min(Number(params.per_page ?? 30), 100);

export function link({ url }: Call, rel: string, name: string, value: unknown) {
  const target = new URL(url);
  target.searchParams.set(name, String(value));
  return `<${target}>; rel="${rel}"`;
}

/** One page of a list. Some lists come inside an object, under `key`. */
export function paged(call: Call, items: unknown[], key?: string): Reply {
  const [size, page] = [pageSize(call), Number(call.params.page ?? 1)];
  const last = Math.ceil(items.length / size);
  const pages = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(pages).map(([rel, number]) => link(call, rel, "page", number));
  const slice = items.slice((page - 1) * size, page * size);
  return {
    ...ok(key ? { total_count: items.length, [key]: slice } : slice),
    headers: links.length ? { link: links.join(", ") } : {},
  };
}
