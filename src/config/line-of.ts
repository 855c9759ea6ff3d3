import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { looseName } from "./nearest.ts";

/** The line of a key in YAML that has been read already, for a mistake that only shows later. */
export function lineOf(text: string, path: (string | number)[]): number | undefined {
  const lines = new LineCounter();
  let node: unknown = parseDocument(text, { schema: "failsafe", lineCounter: lines }).contents;
  let found: unknown;
  for (const step of path) {
    const isStep = (key: unknown) => isScalar(key) && looseName(String(key.value)) === looseName(String(step));
    const pair = isMap(node) ? node.items.find(({ key }) => isStep(key)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    found = pair?.key ?? node ?? found;
  }
  return isNode(found) && found.range ? lines.linePos(found.range[0]).line : undefined;
}
