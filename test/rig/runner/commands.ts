export interface Command {
  name: string;
  properties: Record<string, string>;
  message: string;
}

const KNOWN =
  "add-mask|add-matcher|add-path|debug|echo|endgroup|error|group|notice|remove-matcher|save-state|set-env|set-output|stop-commands|warning";
const CURRENT = new RegExp(`^\\s*::(${KNOWN})(?: (.*?))?::(.*)$`);
// The runner obeys the legacy form anywhere in a line.
const LEGACY = new RegExp(`##\\[(${KNOWN})(?: ([^\\]]*))?\\](.*)$`);

const unescape = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, (code) => decodeURIComponent(code));

/** The workflow commands that the runner would obey in a log. */
export function parseCommands(log: string) {
  const commands: Command[] = [];
  let resume: string | undefined;
  for (const line of log.split(/\r\n|\r|\n/)) {
    if (resume) {
      if (line.trim().startsWith(`::${resume}::`)) resume = undefined;
      continue;
    }
    const [, name, list = "", message = ""] = CURRENT.exec(line) ?? LEGACY.exec(line) ?? [];
    if (!name) continue;
    const pairs = [...list.matchAll(/(\w+)=([^,;]*)/g)].map(([, key, value = ""]) => [key, unescape(value)]);
    commands.push({ name, properties: Object.fromEntries(pairs), message: unescape(message) });
    if (name === "stop-commands") resume = message;
  }
  return commands;
}

/** Reads a `GITHUB_OUTPUT` file. */
export function parseOutputs(text: string): Record<string, string> {
  const entries = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n?^\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}
