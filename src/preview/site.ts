import type { PreviewSettings } from "../config/keys/preview.ts";
import type { Config } from "../config/schema.ts";
import { looksSecret, type Redactor } from "../redact/redact.ts";
import { PreviewError } from "./error.ts";

/** What it takes to show a project's pages. */
export interface Site {
  settings: PreviewSettings;
  /** The config's `network.allow`. */
  hosts: string[];
  /** The names in the config's `env` that the server must not get, since a picture cannot be masked. */
  withheld: string[];
}

export function siteOf(settings: PreviewSettings, config: Config, env: NodeJS.ProcessEnv, redactor: Redactor): Site {
  const isSecret = (name: string, value = "") => looksSecret(name, value) || redactor.find(value).length > 0;
  return { settings, hosts: config.network.allow, withheld: config.env.filter((name) => isSecret(name, env[name])) };
}

/** A path, or the whole address of one of the preview's pages. */
export function addressOf({ port }: PreviewSettings, page: string): URL {
  const url = URL.parse(page.trim(), `http://localhost:${port}`);
  if (url?.hostname === "127.0.0.1") url.hostname = "localhost";
  if (url?.origin !== `http://localhost:${port}`)
    throw new PreviewError("Only the project's own pages can be opened. Give a path, such as /about.");
  return url;
}

export const pathOf = ({ pathname, search, hash }: URL): string => pathname + search + hash;
