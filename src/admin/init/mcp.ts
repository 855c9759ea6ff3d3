import stripJsonComments from "strip-json-comments";
import { Type, type Static } from "typebox";
import { Check } from "typebox/value";
import { orElse } from "../../base/or-else.ts";
import { withoutFence } from "../../config/pasted.ts";
import type { Config } from "../../config/schema.ts";
import { quote } from "../../languages/common/shell.ts";
import { UsageError } from "../../local/usage-error.ts";
import { isObject } from "../../pipeline/stored.ts";
import { Redactor, secretsIn } from "../../redact/redact.ts";
import { readIn } from "./files.ts";
import type { Asker, InitOptions } from "./options.ts";

const FILE = ".mcp.json";
const Values = Type.Optional(Type.Record(Type.String(), Type.Union([Type.String(), Type.Number(), Type.Boolean()])));
const Listed = Type.Object({
  command: Type.Optional(Type.String({ pattern: "\\S" })),
  args: Type.Optional(Type.Array(Type.Union([Type.String(), Type.Number()]))),
  env: Values,
  url: Type.Optional(Type.String({ pattern: "^(https?://|\\$\\{)" })),
  headers: Values,
  disabled: Type.Optional(Type.Boolean()),
});

/** What init takes over from .mcp.json. It starts nothing. */
export interface McpImport {
  /** As they are written under `mcp`, by name. */
  servers: Record<string, object>;
  /** What a person should know, a line each. */
  notes: string[];
}

/** Imports only what the person has said yes to, by the flag or at the terminal. */
export async function planMcpImport(
  root: string,
  config: Config,
  { mcp }: InitOptions,
  asker?: Asker,
): Promise<McpImport> {
  const { text } = mcp === false ? { text: "{}" } : await readIn(root, FILE);
  const file = orElse(
    (): unknown => JSON.parse(stripJsonComments(withoutFence(text ?? ""), { trailingCommas: true })),
    undefined,
  );
  if (!isObject(file)) {
    const problem = text === undefined ? `There is no ${FILE}` : `${FILE} is not valid JSON`;
    if (mcp) throw new UsageError(`${problem}, so --mcp has nothing to import.`);
    return { servers: {}, notes: text === undefined ? [] : [`${problem}, so it is not imported.`] };
  }
  const listed = [file.mcpServers, file.servers].find(isObject) ?? file;
  const found: McpImport = { servers: {}, notes: [] };
  const skipped: string[] = [];
  for (const [typed, server] of Object.entries(listed)) {
    const name = typed
      .toLowerCase()
      .replace(/[^a-z\d_]+/g, "-")
      .replace(/^[-_]+|-$/g, "")
      .slice(0, 30);
    if (Object.hasOwn(config.mcp, name)) continue;
    const skip = (why: string) => skipped.push(`${typed} is left out: ${why}.`);
    if (!Check(Listed, server) || !server.command === !server.url) skip("it needs either a command or an http address");
    else if (server.disabled) skip("it is disabled");
    else if (/(^|[\s/])(docker|podman)(\s|$)/.test(server.command ?? "")) skip("the sandbox has no Docker");
    else if (looksSecret("command", server.command ?? "")) skip("its command seems to hold a secret");
    else if (name === "" || Object.hasOwn(found.servers, name))
      skip("it needs a name of its own, in letters and digits");
    else found.servers[name] = converted(name, server, found.notes);
  }
  const names = Object.keys(found.servers).join(", ");
  const question = `Give the researcher and the developer the MCP servers in ${FILE} (${names})?`;
  if (!names || mcp || (await asker?.confirm(question))) return { ...found, notes: [...found.notes, ...skipped] };
  return { servers: {}, notes: [`${FILE} has ${names}, which Castle does not start. --mcp imports that.`] };
}

function converted(
  name: string,
  { command, args = [], env, url, headers }: Static<typeof Listed>,
  notes: string[],
): object {
  /** .mcp.json is often a private file, and the config is committed. So a secret becomes a variable. */
  const value = (label: string, given: string | number | boolean, variable = `${name}_${label}`) => {
    const text = withPlainVariables(String(given));
    if (!looksSecret(label, text)) return text;
    notes.push(
      `A secret of ${name} is not copied. ${variableName(variable)} stands for the whole value of its ${label}.`,
    );
    return `\${${variableName(variable)}}`;
  };
  const values = (given: Static<typeof Listed>["env"], variable?: (key: string) => string) =>
    given && Object.fromEntries(Object.entries(given).map(([key, each]) => [key, value(key, each, variable?.(key))]));
  const argument = (word: string | number, index: number) => {
    const flag = /^--?([\w-]+)$/.exec(String(args[index - 1] ?? ""))?.[1];
    return value(flag && !String(word).startsWith("-") ? flag : `argument ${index + 1}`, word);
  };
  const own = command
    ? {
        command: asShell(withPlainVariables(command.trim()), args),
        args: args.map(argument),
        env: values(env, (key) => key),
      }
    : { url: value("url", url ?? ""), headers: values(headers) };
  const stated = Object.entries(own).filter(([, each]) => Object.keys(each ?? {}).length > 0);
  return { ...Object.fromEntries(stated), tools: { researcher: ["*"], developer: ["*"] } };
}

/** With no arguments, people put the whole command line there. */
const asShell = (command: string, args: unknown[]) => (args.length === 0 ? command : quote(command));

/** GitHub allows no secret whose name starts with GITHUB_, and its own GITHUB_TOKEN is not for a server. */
const variableName = (words: string) =>
  words
    .replace(/\W+/g, "_")
    .toUpperCase()
    .replace(/^(?=GITHUB_|\d)/, "MCP_");

/** A server starts in the repository, and editors' own kinds of variable become the job's. */
const withPlainVariables = (text: string) =>
  text
    .replace(/\$\{(?:workspaceFolder|CLAUDE_PROJECT_DIR|PWD)(?::-[^{}]*)?\}/g, ".")
    .replace(
      /\$\{(?:(?:env|input):([\w-]+)|(GITHUB_\w+))\}/g,
      (_, ...[a, b]: string[]) => `\${${variableName(a ?? b ?? "")}}`,
    );

const isSecretName = (name: string) => secretsIn({ [name]: "An0ther+Value" }).length > 0;
/** A scheme's credentials, the password in an address, or a long word with a digit in it. */
const SECRET_SHAPE = /\b(?:Bearer|Basic) +\S|:\/\/[^\s:/@]*:[^\s/@]+@|\b(?=[a-z]*\d)[a-z\d]{24}/i;

function looksSecret(label: string, text: string): boolean {
  const literal = text.replace(/\$\{\w+(?::-)?\}/g, "");
  const inner = [...literal.matchAll(/([\w-]{1,80})(?:=|: *)(?=[^&\s])/g)].map(([, key = ""]) => key);
  const names = literal === text && !/^(true|false|)$/i.test(text) ? [label, ...inner] : inner;
  return names.some(isSecretName) || SECRET_SHAPE.test(literal) || new Redactor().find(literal).length > 0;
}
