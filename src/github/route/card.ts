import { CONFIG_PATH } from "../../config/schema.ts";
import { repoNamed, type Api } from "../api.ts";
import { isUnseen } from "../client.ts";
import type { Place } from "./place.ts";

/** An open issue's card as it is now, with its repository's config. */
export interface Card {
  place: Place;
  issue: number;
  boardUrl: string;
  status?: { column: string; at: string; field: string };
  configText?: string;
}

const QUERY = `query MovedCard($item: ID!) {
  node(id: $item) { ... on ProjectV2Item {
    isArchived
    project { url }
    status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue {
      name updatedAt field { ... on ProjectV2SingleSelectField { id } }
    } }
    content { ... on Issue {
      number closed
      repository {
        nameWithOwner
        defaultBranchRef { name }
        config: object(expression: "HEAD:${CONFIG_PATH}") { ... on Blob { text } }
      }
    } }
  } }
}`;

interface Item {
  isArchived: boolean;
  project: { url: string };
  status: { name?: string | null; updatedAt: string; field: { id: string } } | null;
  content: {
    number: number;
    closed: boolean;
    repository?: {
      nameWithOwner: string;
      defaultBranchRef: { name: string } | null;
      config: { text?: string | null } | null;
    };
  } | null;
}

/** A board's webhook names neither issue nor repository, so one query brings all that routing needs. */
export async function readCard(api: Api, item: string): Promise<Card | undefined> {
  const node = await readItem(api, item);
  const repository = node?.content?.repository;
  if (!node?.content || node.isArchived || node.content.closed || !repository?.defaultBranchRef) return undefined;
  const { status } = node;
  return {
    place: { repo: repoNamed(repository.nameWithOwner), branch: repository.defaultBranchRef.name },
    issue: node.content.number,
    boardUrl: node.project.url,
    status: status?.name ? { column: status.name, at: status.updatedAt, field: status.field.id } : undefined,
    configText: repository.config?.text ?? undefined,
  };
}

async function readItem(api: Api, item: string): Promise<Item | null> {
  try {
    return (await api.graphql<{ node: Item | null }>(QUERY, { item })).node;
  } catch (error) {
    // The card is gone, or its issue is in a repository that Castle was not given.
    if (isUnseen(error)) return null;
    throw error;
  }
}
