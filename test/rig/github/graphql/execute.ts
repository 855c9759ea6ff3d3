import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  buildClientSchema,
  execute,
  getNamedType,
  getOperationAST,
  GraphQLError,
  GraphQLInt,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  type ValidationRule,
} from "graphql";
import { projectRoot } from "../../bundle.ts";
import { serverSchema } from "../enterprise.ts";
import { parseJson, type Exchange, type Incoming } from "../exchange.ts";
import { refuse } from "../reply.ts";
import type { Site } from "../site.ts";
import { isLive, type Token } from "../tokens.ts";
import { connection } from "./connection.ts";
import { QueryError } from "./errors.ts";
import { root } from "./root.ts";

const schemas = new Map<boolean, GraphQLSchema>();

function schemaOf({ enterprise }: Site) {
  if (schemas.has(enterprise)) return schemas.get(enterprise)!;
  const json = JSON.parse(readFileSync(join(projectRoot, "node_modules/@octokit/graphql-schema/schema.json"), "utf8"));
  const published = json.data ?? json;
  const schema = buildClientSchema(enterprise ? serverSchema(published) : published, { assumeValid: true });
  schemas.set(enterprise, schema);
  // GitHub answers with ids past 32 bits, such as a check run's, in fields that it declares as Int.
  GraphQLInt.serialize = Number;
  return schema;
}

/** Lists become connections here, so that no resolver can forget GitHub's paging rules. */
const fieldResolver: GraphQLFieldResolver<any, unknown> = async (source, args, _, info) => {
  const { fieldName, parentType, returnType, fieldNodes } = info;
  if (!(fieldName in source)) throw new Error(`The fake GitHub does not model ${parentType.name}.${fieldName}.`);
  const value = await (typeof source[fieldName] === "function" ? source[fieldName](args) : source[fieldName]);
  if (!getNamedType(returnType).name.endsWith("Connection")) return value;
  const selections = fieldNodes.flatMap((node) => node.selectionSet?.selections ?? []);
  return connection(
    fieldName,
    value,
    args,
    selections.every((each) => "name" in each && each.name.value === "totalCount"),
  );
};

/** A classic token without a project scope fails the whole query; an App's token just finds no board. */
const boardScope =
  ({ scopes, permissions }: Token): ValidationRule =>
  (context) => ({
    Field({ name }) {
      if (!scopes || permissions.organization_projects || !context.getParentType()?.name.startsWith("ProjectV2"))
        return;
      const message =
        `Your token has not been granted the required scopes to execute this query. The '${name.value}' field requires ` +
        `one of the following scopes: ['read:project'], but your token has only been granted the: ['${scopes.join("', '")}'] scopes.`;
      context.reportError(new GraphQLError(message, { originalError: new QueryError("INSUFFICIENT_SCOPES", message) }));
    },
  });

function tryParse(query: unknown): { document?: DocumentNode; error?: GraphQLError } {
  try {
    return { document: parse(String(query)) };
  } catch (error) {
    return { error: error as GraphQLError };
  }
}

export function graphqlExchange(site: Site, { token, ...incoming }: Incoming): Exchange {
  const body = parseJson(incoming.body);
  const { document, error } = tryParse(body?.query);
  const definition = document && getOperationAST(document, body.operationName);
  const operation = definition?.name?.value;
  const fields = definition?.selectionSet.selections.flatMap((each) => ("name" in each ? each.name.value : []));

  async function run(): Promise<{ data?: unknown; errors?: readonly GraphQLError[] }> {
    if (!document) return { errors: [error!] };
    const errors = validate(schemaOf(site), document, [...specifiedRules, boardScope(token)]);
    if (errors.length) return { errors };
    const { variables: variableValues, operationName } = body;
    return execute({
      schema: schemaOf(site),
      document,
      rootValue: root({ site, token, isWriting: definition?.operation === "mutation" }),
      variableValues,
      operationName,
      fieldResolver,
    });
  }

  function report(failure: GraphQLError) {
    const known = failure.originalError instanceof QueryError ? failure.originalError : undefined;
    if (known?.breach ?? true) site.violations.push(`GraphQL ${operation ?? "query"}: ${failure.message}`);
    return { type: known?.type, ...failure.toJSON() };
  }

  async function perform() {
    if (!isLive(token) || token.kind === "anonymous" || token.kind === "app") refuse(401, "Bad credentials");
    if (!site.rough.knows(token, "api")) refuse(401, "Bad credentials");
    const { data, errors } = await run();
    return { status: 200, body: { data, errors: errors?.map(report) } };
  }

  return { route: "POST /graphql", write: definition?.operation === "mutation", operation, fields, body, perform };
}
