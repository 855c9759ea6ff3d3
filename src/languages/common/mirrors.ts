/** The settings of whoever runs Castle. */
export interface UserSettings {
  env: NodeJS.ProcessEnv;
  /** A path is absolute or starts at the home folder. A file that is not there is empty. */
  read(this: void, path: string | undefined): string;
  list(this: void, folder: string): string[];
}

const ADDRESS = /\bhttps?:\/\/[^\s,|"'<>]+/gi;
/** Not a placeholder such as `${host}`. */
const HOST = /^([\w-]+(\.[\w-]+)*|\[.*\])$/;

/** Some registries take their token as a folder of the address. */
export const holdsToken = (address: string) => /[^/]\/(?=[a-z]*[\dA-Z])[a-zA-Z\d]{16,}(\/|$)|\?./.test(address);

/** Narrower than `holdsToken`, since masking a feed's mere name would also hold back every lock file that has it. */
const TOKEN_IN_PATH = /(?<=\/)(?=[^/]*\d[a-zA-Z]+\d)[a-zA-Z\d]{16,}(?=\/|$)/g;

export const hasAddress = (text: unknown): text is string => typeof text === "string" && /\bhttps?:\/\//i.test(text);

/** Where the user's package managers download from, in a form to give to a sandbox. */
export class Mirrors {
  /** As `host:port`. */
  readonly hosts = new Set<string>();
  /** Variables for every command. They hold no credential. */
  readonly env: Record<string, string> = {};
  /** Files for the home folder, by path. They refer to credentials by a variable's name. */
  readonly files: Record<string, string> = {};
  /** What trusted set-up gets instead of some of `env`. */
  readonly secrets: Record<string, string> = {};
  /** Tokens that are a folder of an address. A tool's settings may have to show them, so they are masked instead. */
  readonly tokens = new Set<string>();
  readonly #user: UserSettings;

  constructor(user: UserSettings) {
    this.#user = user;
  }

  /** Lets commands reach the addresses in a setting. Returns the setting without their credentials. */
  allow(setting: string): string {
    return replaceAddresses(setting, (url) => {
      const port = url.port || (url.protocol === "https:" ? 443 : 80);
      if (HOST.test(url.hostname)) this.hosts.add(`${url.hostname}:${port}`);
      for (const token of url.pathname.match(TOKEN_IN_PATH) ?? []) this.tokens.add(token);
      return "";
    });
  }

  /** Passes on a variable that holds addresses. Their credentials may also be in `.netrc`. */
  addresses(name: string, setting: unknown): void {
    if (!hasAddress(setting)) return;
    const whole = replaceAddresses(setting.trim(), (url) => this.#loginFor(url));
    const plain = this.allow(whole).replace(ADDRESS, (address) => (holdsToken(address) ? "" : address));
    if (hasAddress(plain)) this.env[name] = plain;
    if (whole !== plain) this.secrets[name] = whole;
  }

  /** Returns the name, for a file to refer to. */
  secret(name: string, value: string | undefined): string {
    this.env[name] = "";
    if (value) this.secrets[name] = value;
    return name;
  }

  #loginFor({ hostname, username, password }: URL): string {
    if (username || password) return password ? `${username}:${password}@` : `${username}@`;
    const machines = this.#user.read(this.#user.env.NETRC ?? ".netrc").split(/\b(?:machine|default)\s+/);
    const words = machines.map((entry) => entry.split(/\s+/)).find(([host]) => host === hostname) ?? [];
    const after = (key: string) => encodeURIComponent(words.find((_, index) => words[index - 1] === key) ?? "");
    return after("password") && `${after("login")}:${after("password")}@`;
  }
}

/** Gives each address another `user:password@`. One that does not parse is dropped, since it may hide one. */
const replaceAddresses = (setting: string, loginFor: (url: URL) => string) =>
  setting.replace(ADDRESS, (address) => {
    const url = URL.parse(address);
    return url ? address.replace(/\/\/([^/]*@)?/, () => `//${loginFor(url)}`) : "";
  });

/** Where a program that follows the XDG convention keeps this file. */
export const inConfigFolder = ({ env }: UserSettings, path: string) => `${env.XDG_CONFIG_HOME || ".config"}/${path}`;
