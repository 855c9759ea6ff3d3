import { DomUtils, parseDocument } from "htmlparser2";

export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** Every element of this name, at any depth. */
export const elements = (within: string | Element, name: string): Element[] =>
  DomUtils.getElementsByTagName(
    name,
    (typeof within === "string" ? parseDocument(within, { xmlMode: true }) : within).children,
  );

export const child = (parent: Element | undefined, name: string): Element | undefined =>
  DomUtils.getElementsByTagName(name, parent?.children ?? [], false)[0];

export const textOf = (element: Element | undefined): string => (element ? DomUtils.textContent(element).trim() : "");
