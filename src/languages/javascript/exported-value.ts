import { parse } from "@babel/parser";

type Statement = ReturnType<typeof parse>["program"]["body"][number];
type Expression = Extract<Statement, { type: "ExpressionStatement" }>["expression"];

const MOST_STEPS = 100_000;

/**
 * What a JavaScript or TypeScript config file exports, read from its syntax. Nothing is run, so whatever the file
 * computes is `undefined`, and a module that it imports is `{ importedFrom }`.
 * `known` gives the values of member names, such as those of an imported enum.
 */
export function exportedValue(source: string, known: Record<string, unknown> = {}): unknown {
  const { body } = parse(source, { sourceType: "unambiguous", errorRecovery: true, plugins: ["typescript"] }).program;
  const constants = new Map<string, unknown>();
  let steps = 0;

  function valueOf(node: Expression | null | undefined): unknown {
    if (!node || ++steps > MOST_STEPS) return undefined;
    switch (node.type) {
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return node.value;
      case "TemplateLiteral":
        return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
      case "Identifier":
        return constants.get(node.name);
      case "TSAsExpression":
      case "TSSatisfiesExpression":
        return valueOf(node.expression);
      case "ArrowFunctionExpression":
        return node.body.type === "BlockStatement" ? undefined : valueOf(node.body);
      case "MemberExpression": {
        const name = node.property.type === "Identifier" ? node.property.name : "";
        return (valueOf(node.object as Expression) as Record<string, unknown> | undefined)?.[name] ?? known[name];
      }
      case "CallExpression": {
        const name = node.callee.type === "Identifier" ? node.callee.name : "";
        const first = valueOf(node.arguments[0] as Expression);
        return name === "require" ? { importedFrom: first } : /^define\w*Config$/.test(name) ? first : undefined;
      }
      case "ArrayExpression": {
        const parts = node.elements.map((item) =>
          item?.type === "SpreadElement" ? valueOf(item.argument) : [valueOf(item)],
        );
        // Lists that are spread into each other can double in length with each line.
        for (const part of parts) steps += Array.isArray(part) ? part.length : 0;
        return steps > MOST_STEPS ? undefined : parts.flat();
      }
      case "ObjectExpression":
        return Object.fromEntries(
          node.properties.flatMap((property): [unknown, unknown][] => {
            if (property.type === "SpreadElement") return Object.entries(valueOf(property.argument) ?? {});
            const { key, computed } = property;
            const name = key.type === "Identifier" && !computed ? key.name : valueOf(key as Expression);
            return [[name, property.type === "ObjectProperty" ? valueOf(property.value as Expression) : undefined]];
          }) as [string, unknown][],
        );
      default:
        return undefined;
    }
  }

  let exported: unknown;
  for (const statement of body) {
    const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (inner?.type === "VariableDeclaration")
      for (const { id, init } of inner.declarations)
        if (id.type === "Identifier") constants.set(id.name, valueOf(init));
    if (inner?.type === "ImportDeclaration")
      for (const { local } of inner.specifiers) constants.set(local.name, { importedFrom: inner.source.value });
    if (inner?.type === "ExportDefaultDeclaration") exported = valueOf(inner.declaration as Expression);
    if (inner?.type === "ExpressionStatement" && inner.expression.type === "AssignmentExpression") {
      const { left, right } = inner.expression;
      if (source.slice(left.start ?? 0, left.end ?? 0) === "module.exports") exported = valueOf(right);
    }
  }
  return exported;
}
