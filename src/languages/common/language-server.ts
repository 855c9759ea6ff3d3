import type { Diagnostic } from "vscode-languageserver-protocol";

export type Ask = <T>(method: string, params: object) => Promise<T>;

export interface Server {
  program: string;
  args: string;
  /** How to name it to someone who has to install it. */
  title?: string;
  /** A shell test of the program at `"$0"`, for one that can be installed and yet not serve. */
  works?: string;
  initializationOptions?: object;
  /** Answers to `workspace/configuration`, by section. */
  settings?: (project: { python: string | undefined }) => Record<string, object>;
  /** It answers from a half-loaded project until it sends `experimental/serverStatus`. */
  announcesReady?: true;
  /** In place of the protocol's own ways to get a file's diagnostics. */
  diagnose?: (ask: Ask, uri: string) => Promise<Diagnostic[]>;
}

export interface LanguageServers {
  name: string;
  /** The protocol's language id for each extension. */
  ids: Record<string, string>;
  /** In order of preference. */
  servers: Server[];
}
