import ignore from "ignore";
import type { LeftOut } from "../pipeline/work.ts";
import { Redactor } from "../redact/redact.ts";

// Which new files do not belong in a commit.

/** The reasons that are a guess from a file's name. The developer can overrule them. */
export const GUESSES = {
  output: "dependencies or build output",
  credentials: "credentials",
  scratch: "scratch",
  ignored: "ignored by .gitignore",
};

const matcher = (patterns: string) => ignore().add(patterns.split(" "));

const OUTPUT = matcher(
  "node_modules .pnpm-store .venv /venv __pycache__ *.pyc .pytest_cache .mypy_cache .ruff_cache *.egg-info .nyc_output *.tsbuildinfo /coverage/ /target/",
);
const CREDENTIALS = matcher(
  ".env .env.* .netrc .pypirc .git-credentials .aws .ssh id_rsa id_ed25519 *.p12 *.pfx /*.pem /*.key /credentials !/credentials/ .credentials *credentials*.json *credentials*.txt /credentials.y*ml /secrets.json",
);
const SCRATCH = matcher(
  "scratch.* /scratch /scratch[-_]* /tmp /tmp[._-]* /temp[._-]* /debug[_-]* /repro.* /repro[_-]* /reproduce[._-]* /*.log nohup.out *.orig *.rej *.bak *.swp *~ .DS_Store",
);
const TEMPLATE = /[._-](example|sample|template|dist|defaults)(\.\w+)?$/i;

/** Why a new path does not belong in a commit, judged by its name. A folder is named once, not file by file. */
export function leftOutByName(path: string): LeftOut | undefined {
  const rules = [
    { why: GUESSES.output, names: OUTPUT },
    ...(TEMPLATE.test(path) ? [] : [{ why: GUESSES.credentials, names: CREDENTIALS }]),
    { why: GUESSES.scratch, names: SCRATCH },
  ];
  const found = rules.find(({ names }) => names.ignores(path));
  if (!found) return undefined;
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  return { path: folders.find((folder) => found.names.ignores(folder)) ?? path, why: found.why };
}

const SETTING = /(?<![\w.-])([\w.-]{1,80})["']?[ \t]{0,9}[=:][ \t]{0,9}["']?([^\s"',;]{1,500})(?=["',;\s]|$)/g;
const NETRC_PASSWORD = /\b(password)[ \t]+(\S+)/g;
const SECRET_NAME =
  /(secret|token|passw(or)?d|passphrase|credentials?|(?<![a-z])(pass|pwd)|(api|access|private|secret|app|signing|encryption|master)_?key(_base)?)$/i;
const PLACEHOLDER =
  /^[<{[$%/]|[()]|^(.)\1*$|^\d{1,6}$|^(true|false|null|none|root|admin|postgres|mysql|guest|dev|local|abc123|(my|a)?[_-]?(pass(word)?|secret|token|key)\d{0,3})$|change|example|sample|dummy|fake|test|your|here|todo|replace|placeholder|insecure|xxx|\.\.\./i;

/**
 * Why the content keeps a new file out: one that is named like credentials, or one that the developer asked to keep.
 * In a file that is made for credentials any value counts. Elsewhere it must look like a real password: long, with letters and digits.
 */
export function credentialsIn(path: string, content: Buffer, isKept: boolean): string | undefined {
  const isNamedSo = CREDENTIALS.ignores(path);
  if (!isNamedSo && !isKept) return undefined;
  const isMadeForThem = isNamedSo && !TEMPLATE.test(path);
  const text = content.toString("latin1");
  const settings = [...text.matchAll(SETTING), ...(path.endsWith(".netrc") ? text.matchAll(NETRC_PASSWORD) : [])];
  const isReal = (value: string) =>
    !PLACEHOLDER.test(value) && (isMadeForThem || /^(?=.*\d)(?=.*[a-z]).{10}/i.test(value));
  const [, setting] = settings.find(([, name = "", value = ""]) => SECRET_NAME.test(name) && isReal(value)) ?? [];
  const isBareKey =
    isMadeForThem && (text.includes("\0") || /^\s*[\w+/-]{16,}=*\s*$|:\/\/[^\s/:@]+:[^\s/@]{16,}@/.test(text));
  const what = new Redactor().find(text)[0] ?? (setting ? `a value for ${setting}` : isBareKey && "a key");
  return what ? `credentials: it holds ${what}` : undefined;
}
