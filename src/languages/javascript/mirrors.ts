import { unescape } from "node:querystring";
import { parse as parseIni } from "ini";
import { parseDocument, stringify } from "yaml";
import { isTable } from "../common/json.ts";
import { hasAddress, holdsToken, type Mirrors, type UserSettings } from "../common/mirrors.ts";

const DEFAULT_REGISTRY = "https://registry.npmjs.org/";
/** A token for these is for publishing, so set-up does not get it. */
const PUBLIC = /^https:\/\/registry\.(npmjs\.org|yarnpkg\.com)\/?$/;
const CREDENTIAL = /^(\/\/.+?):(_authToken|_auth|_password|username)$/;
const YARN_KEYS =
  /^(npmRegistryServer|npmAlwaysAuth|npmAuthToken|npmAuthIdent|npmScopes|npmRegistries|unsafeHttpWhitelist)$/;

const isMirror = (address: unknown): address is string => hasAddress(address) && !PUBLIC.test(address.trim());

const expanded = (text: string, env: NodeJS.ProcessEnv) =>
  text.replace(/\$\{(\w+)(?:\?|:?-([^}]*))?\}/g, (_, name: string, otherwise?: string) => env[name] ?? otherwise ?? "");

export function mirrors(user: UserSettings, found: Mirrors): void {
  fromNpm(user, found);
  fromYarn(user, found);
}

function fromNpm({ env, read }: UserSettings, found: Mirrors): void {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    /^npm_config_/i.test(name) && value ? [[name.slice(11).replace(/^\w+$/, (key) => key.toLowerCase()), value]] : [],
  );
  const fromEnv: Record<string, string> = Object.fromEntries(variables);
  const settings = Object.entries({ ...parseIni(read(fromEnv.userconfig ?? ".npmrc")), ...fromEnv });
  const lines: string[] = [];
  function addSecret(key: string, value: string, otherwise = ""): void {
    const name = found.secret(`CASTLE_NPM_${lines.length}${key.endsWith("username") ? "_USER" : ""}`, value);
    found.env[name] = otherwise;
    lines.push(`${key}=\${${name}}`);
  }

  const hosts = new Set<string>();
  for (const [key, value] of settings) {
    const address = expanded(String(value), env);
    const url = /^(@[^:]+:)?registry$/.test(key) && isMirror(address) ? URL.parse(address) : null;
    if (!url) continue;
    hosts.add(url.host);
    const plain = found.allow(address);
    if (holdsToken(plain)) {
      addSecret(key, plain, DEFAULT_REGISTRY);
      continue;
    }
    lines.push(`${key}=${plain}`);
    // It then counts over the project's .npmrc, as it does outside.
    if (key === "registry" && fromEnv.registry) found.env.npm_config_registry = plain;
    const login = unescape(`${url.username}:${url.password}`);
    if (login !== ":")
      addSecret(`//${url.host}${url.pathname.replace(/\/?$/, "/")}:_auth`, Buffer.from(login).toString("base64"));
  }
  for (const [key, value] of settings) {
    const host = URL.parse(`https:${CREDENTIAL.exec(key)?.[1] ?? ""}`)?.host;
    if (host && hosts.has(host)) addSecret(key, expanded(String(value), env));
  }
  if (lines.length > 0) found.files[".npmrc"] = `${lines.join("\n")}\n`;
}

function fromYarn({ env, read }: UserSettings, found: Mirrors): void {
  for (const name of ["YARN_REGISTRY", "YARN_NPM_REGISTRY_SERVER", "COREPACK_NPM_REGISTRY"]) {
    if (isMirror(env[name])) found.addresses(name, env[name]);
  }
  const classic = /^"?registry"? +"?([^"\s]+)/m.exec(read(".yarnrc"))?.[1];
  if (isMirror(classic)) found.files[".yarnrc"] = `registry "${found.allow(classic)}"\n`;

  const document = parseDocument(read(".yarnrc.yml"));
  const berry: unknown = document.errors.length === 0 && document.toJS();
  if (!isTable(berry)) return;
  let count = 0;
  let hasMirror = false;
  /** `isForMirror` says whether the credentials in this table are a mirror's. */
  const cleaned = (table: Record<string, unknown>, isForMirror: boolean): object => {
    const entries = Object.entries(table).flatMap(([key, value]): [string, unknown][] => {
      if (!YARN_KEYS.test(key)) return [];
      if (isTable(value)) {
        const inner = Object.entries(value).flatMap(([name, each]) =>
          isTable(each)
            ? [[name, cleaned(each, isMirror(each.npmRegistryServer ?? name.replace(/^\/\//, "https://")))]]
            : [],
        );
        return [[key, Object.fromEntries(inner)]];
      }
      if (typeof value !== "string") return [[key, value]];
      if (key.startsWith("npmAuth"))
        return isForMirror ? [[key, `\${${found.secret(`CASTLE_YARN_${count++}`, expanded(value, env))}}`]] : [];
      hasMirror ||= isMirror(expanded(value, env));
      return [[key, found.allow(expanded(value, env))]];
    });
    return Object.fromEntries(entries);
  };
  const text = stringify(cleaned(berry, isMirror(berry.npmRegistryServer)));
  if (hasMirror) found.files[".yarnrc.yml"] = text;
}
