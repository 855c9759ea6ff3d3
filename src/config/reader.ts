import { Check } from "typebox/schema";
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, Scalar, type Document, type LineCounter } from "yaml";
import type { Mistake } from "./error.ts";
import { looseName, nearest, roleName } from "./nearest.ts";
import { readFlag, readScalar } from "./scalar.ts";
import { allowed, keyPaths, namedShape, type Shape } from "./shape.ts";

/** Where a value stands in the file. */
interface KeyPosition {
  path: string[];
  line: number;
}

/** Walks a YAML document beside the schema, so that the schema decides what each typed word means. */
export class Reader {
  readonly mistakes: Mistake[] = [];
  readonly #document: Document;
  readonly #lines: LineCounter;
  readonly #root: Shape;

  constructor(document: Document, lines: LineCounter, root: Shape) {
    this.#root = root;
    this.#document = document;
    this.#lines = lines;
  }

  read(): unknown {
    const { contents } = this.#document;
    return this.#value(contents, this.#root, { path: [], line: this.#lineOf(contents) });
  }

  #value(written: unknown, shape: Shape, position: KeyPosition): unknown {
    const node = isAlias(written) ? written.resolve(this.#document) : written;
    // Elsewhere an empty list means the default, which here would be everything.
    if (isSeq(node) && shape.items && shape.minItems === 0) return this.#list(node, shape.items, position);
    if (isEmpty(node)) return defaultOf(shape);
    if (shape.anyOf) return this.#either(node, shape, position);
    if (shape.type === "object") return this.#mapping(node, shape, position);
    if (shape.items) return this.#list(node, shape.items, position);
    const value = isScalar(node) ? readScalar(textOf(node), shape) : undefined;
    return Check(shape, value) ? value : this.#refuse(node, shape, position);
  }

  /** A command, `false`, or a mapping. */
  #either(node: unknown, shape: Shape, position: KeyPosition): unknown {
    // `true`, `false` and `yes` are also programs, which only quotes ask for.
    const flag = isScalar(node) && node.type === "PLAIN" ? readFlag(textOf(node)) : undefined;
    if (flag)
      return this.#note(position, `found ${found(node)}, expected a command or false. Leave it out for the default.`);
    const type = flag === false ? "boolean" : isScalar(node) ? "string" : "object";
    const choice = isSeq(node) ? undefined : shape.anyOf?.find((option) => option.type === type);
    return choice ? this.#value(node, choice, position) : this.#refuse(node, shape, position);
  }

  #list(node: unknown, item: Shape, position: KeyPosition): unknown {
    if (isScalar(node) && item.type === "string")
      return textOf(node)
        .split(",")
        .flatMap((part) => this.#value(new Scalar(part), item, position) ?? []);
    if (!isSeq(node)) return this.#refuse(node, { type: "array", items: item }, position);
    return node.items.flatMap((child) => this.#value(child, item, { ...position, line: this.#lineOf(child) }) ?? []);
  }

  #mapping(node: unknown, shape: Shape, position: KeyPosition): unknown {
    if (!isMap(node)) return this.#refuse(node, shape, position);
    const before = this.mistakes.length;
    const values = new Map(defaultsOf(shape));
    const seen = new Map<string, number>();
    for (const pair of node.items) {
      const typed = textOf(pair.key);
      const here = { path: [...position.path, typed], line: this.#lineOf(pair.key) };
      const [key, child] = fieldFor(typed, shape, position) ?? [];
      if (!key || !child) this.#note(here, `unknown key. ${hintFor(typed, shape, this.#root)}`);
      else if (seen.has(key)) this.#note(here, `already set on line ${seen.get(key)}. Keep one of the two.`);
      else {
        seen.set(key, here.line);
        const value = this.#value(pair.value, child, here);
        if (value !== undefined) values.set(key, value);
      }
    }
    // A key that is misspelt or has a bad value has been reported already.
    const missing = this.mistakes.length > before ? [] : (shape.required ?? []).filter((key) => !values.has(key));
    for (const key of missing) this.#note(position, `"${key}" is missing. Add it.`);
    return Object.fromEntries(values);
  }

  #refuse(node: unknown, shape: Shape, position: KeyPosition): undefined {
    if (shape.type === "object" && textOf(node).includes("："))
      return this.#note(position, `found ${found(node)}, with a full-width colon. Type ": " instead.`);
    if (shape.pattern) return this.#note(position, `${found(node)} is not valid. ${shape.description}`);
    const guess = nearest(textOf(node), shape.enum ?? []);
    const hint = guess ? ` Did you mean "${guess}"?` : "";
    return this.#note(position, `found ${found(node)}, expected ${allowed(shape)}.${hint}`);
  }

  #note({ path, line }: KeyPosition, problem: string): undefined {
    this.mistakes.push({ line, key: shorten(path.join(".")), problem });
    return undefined;
  }

  #lineOf(node: unknown): number {
    return isNode(node) && node.range ? this.#lines.linePos(node.range[0]).line : 1;
  }
}

function fieldFor(typed: string, shape: Shape, { path }: KeyPosition): [string, Shape] | undefined {
  const named = namedShape(shape);
  // `Test` must replace the detected gate `test`, but a provider's or a variable's name has to stay as typed.
  const section = looseName(path.join());
  if (named)
    return [
      /^providers$|^mcp,.*,env$/.test(section) ? typed : section === "roles" ? roleName(typed) : typed.toLowerCase(),
      named,
    ];
  return Object.entries(shape.properties ?? {}).find(([key]) => looseName(key) === looseName(typed));
}

function hintFor(typed: string, shape: Shape, root: Shape): string {
  if (namedShape(shape)) return "Give it a name.";
  const keys = Object.keys(shape.properties ?? {});
  const guess = nearest(typed, keys);
  const home = keyPaths(root).find((path) => [path, path.split(".").at(-1)].some(isLike(typed)));
  if (home?.includes(".")) return `Did you mean "${home.split(".").at(-1)}" indented under "${parentOf(home)}"?`;
  if (home) return `Did you mean "${home}" at the top level, with no indent?`;
  return guess ? `Did you mean "${guess}"?` : `The keys here are ${keys.join(", ")}.`;
}

const isLike =
  (typed: string) =>
  (name = "") =>
    looseName(name) === looseName(typed);
const parentOf = (path: string) => path.slice(0, path.lastIndexOf("."));

function defaultOf(shape: Shape): unknown {
  if (shape.default === undefined) return undefined;
  return shape.properties ? Object.fromEntries(defaultsOf(shape)) : structuredClone(shape.default);
}

const defaultsOf = (shape: Shape) =>
  Object.entries(shape.properties ?? {})
    .map(([key, child]): [string, unknown] => [key, defaultOf(child)])
    .filter(([, value]) => value !== undefined);

function isEmpty(node: unknown): boolean {
  if (isCollection(node)) return node.items.length === 0;
  return textOf(node) === "" || (isScalar(node) && node.type === "PLAIN" && /^(~|null)$/i.test(textOf(node)));
}

function textOf(node: unknown): string {
  if (!isScalar(node) || typeof node.value !== "string") return "";
  // A word processor curls the quotes around a value, and YAML then takes them for a part of it.
  return node.type === "PLAIN" ? node.value.trim().replace(/^[“„‘]([^“”„‘’]*)[”“’]$/, "$1") : node.value.trim();
}

const shorten = (text: string) => (text.length > 80 ? `${text.slice(0, 80)}...` : text);

function found(node: unknown): string {
  if (isCollection(node)) return isMap(node) ? "a mapping" : "a list";
  return JSON.stringify(shorten(textOf(node)));
}
