import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv, type ValidateFunction } from "ajv";
import formats from "ajv-formats";
import { projectRoot } from "../../bundle.ts";
import { fill, resolve, type Schema } from "./filler.ts";

/** One of GitHub's OpenAPI descriptions. It is read on first use and compiled piece by piece, once for a process. */
class Description {
  readonly #path: string;
  readonly #ajv = new Ajv({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    logger: false,
    code: { optimize: false },
  });
  readonly #validators = new Map<Schema, ValidateFunction>();
  readonly #components = new Set<string>();
  #document?: Schema;

  constructor(path: string) {
    this.#path = path;
    formats.default(this.#ajv);
  }

  get document(): Schema {
    return (this.#document ??= corrected(JSON.parse(readFileSync(this.#path, "utf8"))));
  }

  resolve(node: Schema) {
    return resolve(this.document, node);
  }

  fill(schema: Schema, value: unknown) {
    return fill(this.document, schema, value);
  }

  /** What is wrong with `value`, if anything. */
  check(schema: Schema, value: unknown) {
    const validate = this.#validators.get(schema) ?? this.#ajv.compile(this.#prepare(schema));
    this.#validators.set(schema, validate);
    return validate(value) ? undefined : this.#ajv.errorsText(validate.errors, { dataVar: "body" });
  }

  /** Hands Ajv only the components that a schema uses, which keeps it from walking megabytes of others. */
  #prepare(schema: Schema) {
    for (const [, name = ""] of JSON.stringify(schema).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      if (this.#components.has(name)) continue;
      this.#components.add(name);
      this.#ajv.addSchema(this.#prepare(this.document.components.schemas[name]), `urn:github:${name}`);
    }
    return forAjv(schema);
  }
}

/** A deleted fork's pull request has no `head.repo`: https://github.com/github/rest-api-description/issues/424 */
function corrected(document: Schema): Schema {
  const head = document.components.schemas["pull-request"]?.properties.head.properties;
  if (document.paths?.["/repos/{owner}/{repo}/pulls"]) head.repo = { nullable: true, allOf: [head.repo] };
  return document;
}

/** Ajv reads OpenAPI's `nullable` only beside a `type`, and not into an `enum`. */
function forAjv(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (key, node) => {
    if (key === "$ref" && typeof node === "string") return node.replace("#/components/schemas/", "urn:github:");
    if (node?.nullable !== true) return node;
    const { nullable: _, ...rest } = node;
    return { anyOf: [rest, { type: "null" }] };
  });
}

export const restDescriptionPath = join(import.meta.dirname, "rest.json");
export const restDescription = new Description(restDescriptionPath);
export const webhookDescription = new Description(
  join(projectRoot, "node_modules/@octokit/openapi-webhooks/generated/api.github.com.json"),
);
