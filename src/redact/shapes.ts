/** A kind of secret that can be told by its look alone. */
interface TokenShape {
  kind: string;
  /** Matches the secret itself, and never a quote or half an escape, so that JSON around it stays valid. */
  pattern: RegExp;
  /** Tells a real one from a placeholder. */
  isReal: (match: string) => boolean;
}

/** A token may follow a JSON or URL escape, such as `\n` or `%3D`, or a terminal colour, but not a word. */
const START = String.raw`(?<=^|[^A-Za-z0-9]|\\[nrtbf]|\\u[0-9a-fA-F]{4}|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;

/** A line break, raw or escaped in JSON once or more, with any indent, and any line number that a tool adds. */
const BREAK = String.raw`(?:\s|\\{1,4}[nrt]){1,80}(?:\d{1,9}(?:\t|\\{1,4}t|[:-] )[ \t]{0,80})?`;
const KEY_LABEL = String.raw`[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----`;
const KEY_HEADER = String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n"\\]{1,100}`;

// Documentation fills tokens with one repeated character, or says that they are examples.
const isFilledIn = (token: string) => !/EXAMPLE|[xX]{8}|0{16}|your[-_]/.test(token);
const isRandom = (token: string) => isFilledIn(token) && /\d/.test(token) && /[A-Z]/.test(token);

const token = (kind: string, prefix: string, rest: string, isReal = isFilledIn): TokenShape => ({
  kind,
  pattern: new RegExp(`(?=${prefix})${START}${prefix}${rest}`, "g"),
  isReal,
});

// Every repeat has an upper bound, which keeps the search linear and off the regex engine's stack limit.
export const TOKEN_SHAPES: readonly TokenShape[] = [
  token("a GitHub token", "gh[pousr]_", String.raw`(?:[A-Za-z0-9]{30,255}|\d{1,20}_[\w.-]{30,4096}[\w-])`),
  token("a GitHub token", "github_pat_", String.raw`\w{50,255}`),
  token("an Anthropic key", "sk-ant-", String.raw`[a-z]{2,10}\d\d-[\w-]{20,255}`),
  token("an OpenAI key", "sk-", String.raw`(?:(?:proj|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{40,255})`, isRandom),
  token("an AWS access key", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9+/])"),
  {
    kind: "an AWS secret key",
    pattern: /(?<=secret_?access_?key[\\"' ]{0,4}[=:][\\"' ]{0,4})[A-Za-z0-9+/]{40}(?![A-Za-z0-9+/])/gi,
    isReal: isRandom,
  },
  token("a Google key", "AIza", String.raw`[\w-]{35}(?![\w-])`),
  token("a Google token", String.raw`(?:ya29\.|GOCSPX-)`, String.raw`[\w.-]{27,2048}[\w-]`),
  token("a Slack token", "(?:xox[abeprs]|xapp)-", String.raw`\d[A-Za-z0-9-]{20,255}`),
  token("a Slack webhook", String.raw`hooks\.slack\.com/services/`, String.raw`T\w{8,12}/B\w{8,12}/\w{24}`),
  token("an npm token", "npm_", "[A-Za-z0-9]{36}(?![A-Za-z0-9])"),
  {
    kind: "a JSON web token",
    pattern: new RegExp(String.raw`(?=eyJ)${START}(?<![_-])eyJ[\w-]{10,4096}\.eyJ[\w-]{10,16384}\.[\w-]{20,2048}`, "g"),
    // The signature of the sample on jwt.io, which countless tests quote.
    isReal: (jwt) => !jwt.includes(".SflKxwRJSMeKKF2QT4"),
  },
  {
    kind: "a private key",
    pattern: new RegExp(
      `-----BEGIN ${KEY_LABEL}(?:${BREAK}${KEY_HEADER}){0,4}(?:${BREAK}[A-Za-z0-9+/=]{16,8192}){1,400}` +
        `(?:(?:${BREAK}[A-Za-z0-9+/=]{1,15}){0,2}${BREAK}-----END ${KEY_LABEL})?`,
      "g",
    ),
    isReal: () => true,
  },
  {
    kind: "a password in a URL",
    pattern: /(?<=:\/\/[\w.~%+-]{0,100}:)[\w.~%!$&*+=^-]{8,2048}(?=@(?!localhost\b|127\.|[\w.-]{0,60}\bexample\b)\w)/g,
    // Tests and compose files are full of postgres:postgres@ and user:$PASSWORD@.
    isReal: (password) =>
      /\d/.test(password) && /[a-z]/i.test(password) && !/^(?:\$|pass(?:word)?\d*$)/i.test(password),
  },
];
