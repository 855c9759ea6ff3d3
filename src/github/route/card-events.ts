import type { CardEvent, Payload } from "./event-types.ts";
import { isPerson } from "./issue-repo.ts";

export const NO_COLUMN = "No Status";

export function cardEvent(
  payload: Payload<"projects_v2_item.created" | "projects_v2_item.edited">,
): CardEvent | undefined {
  const { projects_v2_item: item, sender } = payload;
  if (!item.node_id || item.content_type !== "Issue" || item.archived_at || !isPerson(sender)) return undefined;
  return { kind: "card", item: item.node_id, by: sender.login, at: item.updated_at };
}

export function moveEvent(payload: Payload<"projects_v2_item.edited">): CardEvent | undefined {
  const card = cardEvent(payload);
  const change = payload.changes && "field_value" in payload.changes && payload.changes.field_value;
  if (!card || !change) return undefined;
  const { field_node_id, field_type = "single_select", field_name = "Status", from, to } = change;
  if (field_type !== "single_select" || field_name !== "Status") return undefined;
  return { ...card, field: field_node_id, from: columnName(from), to: to === null ? NO_COLUMN : columnName(to) };
}

const columnName = (value: unknown) =>
  typeof value === "object" && value !== null && "name" in value ? String(value.name) : undefined;
