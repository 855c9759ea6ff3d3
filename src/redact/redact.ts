import { TOKEN_SHAPES } from "./shapes.ts";

const MASK = "[redacted]";
const KNOWN = "a known secret";

/** A shorter value would match ordinary words and numbers. */
const SHORTEST_SECRET = 8;
/** A shorter line of a multi-line secret is its syntax, such as `"type": "user",`. */
const SHORTEST_LINE = 16;

interface Finding {
  kind: string;
  start: number;
  end: number;
}

/** Finds secrets in text: those that it was told, in any common encoding, and those with a well-known shape. */
export class Redactor {
  readonly #forms = new Set<string>();
  readonly #names = new Set<string>();

  constructor(secrets: Iterable<string> = []) {
    for (const secret of secrets) this.add(secret);
  }

  add(secret: string): void {
    const whole = secret.trim();
    if (whole.length < SHORTEST_SECRET) return;
    for (const form of [whole, ...secretLines(whole)].flatMap(encodings)) this.#forms.add(form);
  }

  /** Leaves these public names whole, such as a branch or a link, though a secret happens to be a part of one. */
  exempt(...names: (string | undefined)[]): void {
    for (const name of names) if (name) this.#names.add(name);
  }

  /** The text with each secret masked. Secrets inside the strings of serialised JSON leave it valid. */
  redact(text: string): string {
    let result = "";
    let done = 0;
    for (const { start, end } of this.#findings(text).sort((a, b) => a.start - b.start)) {
      if (start >= done) result += text.slice(done, Math.max(done, escapeStart(text, start))) + MASK;
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  }

  /** The kinds of secret in the text, such as "a GitHub token"; never their values. */
  find(text: string): string[] {
    return [...new Set(this.#findings(text).map(({ kind }) => kind))];
  }

  #findings(text: string): Finding[] {
    const findings: Finding[] = [];
    for (const form of this.#forms) {
      for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
        if (!this.#isWithinName(text, start, form)) findings.push({ kind: KNOWN, start, end: start + form.length });
      }
    }
    for (const { kind, pattern, isReal } of TOKEN_SHAPES) {
      for (const { 0: match, index } of text.matchAll(pattern)) {
        if (isReal(match)) findings.push({ kind, start: index, end: index + match.length });
      }
    }
    return findings;
  }

  #isWithinName(text: string, start: number, form: string): boolean {
    for (const name of this.#names) {
      for (let at = name === form ? -1 : name.indexOf(form); at >= 0; at = name.indexOf(form, at + 1))
        if (at <= start && text.startsWith(name, start - at)) return true;
    }
    return false;
  }
}

/** The lines that are secret by themselves: not a key's armour, nor the public fields of a JSON credential. */
function secretLines(secret: string): string[] {
  if (!secret.includes("\n")) return [];
  return secret
    .split("\n")
    .map((line) => line.trim().replace(/^"[^"]*":\s*"(.*)",?$/, "$1"))
    .filter((line) => line.length >= SHORTEST_LINE && !/^(-----[A-Z0-9 ]+-----|https?:\/\/[^@?]*)$/.test(line));
}

function encodings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const json = jsonEscaped(secret);
  const base64 = [0, 1, 2].map((offset) => base64Within(bytes, offset));
  return [
    // The escaped forms of a trailing backslash must go whole, or half an escape would be left behind.
    secret.replace(/\\+$/, ""),
    json,
    jsonEscaped(json),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    bytes.toString("base64"),
    ...base64,
    ...base64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_")),
  ].filter((form) => form.length >= SHORTEST_SECRET);
}

const jsonEscaped = (text: string) => JSON.stringify(text).slice(1, -1);

/** The base64 characters that depend on `bytes` alone when `offset` other bytes precede them, as in `user:token`. */
function base64Within(bytes: Buffer, offset: number): string {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
}

/** Moves a position back to the start of the JSON escape that it falls in, if any. */
function escapeStart(text: string, position: number): number {
  const open = /\\(?:u[0-9a-f]{0,3})?$/.exec(text.slice(Math.max(0, position - 5), position));
  if (!open) return position;
  const backslash = position - open[0].length;
  let first = backslash;
  while (text[first - 1] === "\\") first--;
  return (backslash - first) % 2 === 0 ? backslash : position;
}

const SECRET_NAME =
  /(?:^|[_-])(?:KEY|PAT|PASS|AUTH)(?:$|[_-])|[_-](?:PWD|PW|COOKIE)$|TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(?:API|ACCESS|PRIVATE)_?KEY/i;
const POINTER_NAME =
  /[_-](?:URL|URI|ENDPOINT|FILE|PATH|DIR|SOCK|ID|NAME|USER|USERNAME|TYPE|SOURCE|ENV|HOST|DOMAIN|REGION|METHOD|MODE|PROVIDER|PREFIX|HELPER|STORE|ALIAS|ALGORITHM)$|^GIT_CONFIG_KEY_/i;
/** A key that names something. A few services call their secret so too, and then it is not made of words. */
const NAMING_KEY =
  /(?:^|[_-])(?:PROJECT|ORG|ORGANI[SZ]ATION|REPO|REPOSITORY|ISSUE|SPACE|PLAN|BUILD|JOB|STEP|CACHE|PARTITION|SORT|ROUTING|OBJECT|STATE|FLAG|PUBLIC)[_-]KEY$/i;
const WORDS =
  /^(?:[A-Z]?[a-z]{1,16}|[A-Z]{1,16}|[a-z]?\d{1,8})(?:[-_.:/](?:[A-Z]?[a-z]{1,16}|[A-Z]{1,16}|[a-z]?\d{1,8}))*$/;
// A path, a number, or a plain word such as the "postgres" of a test database, all of which ordinary code holds too.
const ORDINARY_VALUE = /^(?:(?:\/[\w.-]{1,24}){2,}\/?|\d+|[a-z]{1,12})$/;
/** The password in an address, such as a proxy's or a database's, or in a connection string. */
const INNER_PASSWORD =
  /^[\w+:.-]{1,40}:\/\/[^\s:/@]*:([^\s/]+)@|(?:^|;)\s*(?:password|pwd|AccountKey|SharedAccessKey)=([^;]+)/i;

/** The values of the variables whose names say that they hold a secret, and the passwords within any others. */
export function secretsIn(env: Record<string, string | undefined>): string[] {
  const values = Object.entries(env)
    .map(([name, value = ""]) => secretOf(name, value.trim()))
    .filter((value) => value.length >= SHORTEST_SECRET && !ORDINARY_VALUE.test(value));
  return [...new Set(values)];
}

/** Unlike `secretsIn`, this goes by the name however short or plain the value is. */
export const looksSecret = (name: string, value: string): boolean =>
  (value.trim() !== "" && secretOf(name, value.trim()) === value.trim()) || secretsIn({ [name]: value }).length > 0;

function secretOf(name: string, value: string): string {
  if (NAMING_KEY.test(name) && WORDS.test(value)) return "";
  if (SECRET_NAME.test(name) && !POINTER_NAME.test(name)) return value;
  const [, inAddress, inString] = INNER_PASSWORD.exec(value) ?? [];
  return inAddress ?? inString ?? "";
}
