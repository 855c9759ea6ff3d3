import type { Diagnostic } from "vscode-languageserver-protocol";

export type Ask = <T>(method: string, params: object) => Promise<T>;

/** An error that a server reports. */
export interface Remark {
  /** Its line's text without spaces, which stays the same when the line moves. */
  source: string;
  code: string;
  message: string;
}

export interface Server {
  program: string;
  args: string;
  /** The npm package to download, with its hash and the program's path in it, if these files call for that. */
  release?: (paths: string[]) => { spec: string; integrity: string; program: string } | undefined;
  /** Whether the code is wrong even by the standards of a project that checks no types. Default: always. */
  isCertain?: (remark: Remark) => boolean;
  /** A shell test of the program at `"$0"`, for one that can be installed and yet not serve. */
  works?: string;
  /** Under a project's folder, where it may be installed besides the language's `programFolders`. */
  folders?: string[];
  /** The name of the program, in one of those folders, that runs the project's code with its packages. */
  interpreter?: string;
  initializationOptions?: object;
  /** Answers to `workspace/configuration`, by section. */
  settings?: (project: { interpreter: string | undefined }) => Record<string, object>;
  /** It answers from a half-loaded project until it sends `experimental/serverStatus`. */
  announcesReady?: true;
  /** In place of the protocol's own ways to get a file's diagnostics. */
  diagnose?: (ask: Ask, uri: string) => Promise<Diagnostic[]>;
}

export interface LanguageServers {
  name: string;
  /** Another name, where these files call for one. */
  nameFor?: (paths: string[]) => string | undefined;
  /** Commands that compile or check these files, after which a server has nothing to add. */
  checkers: RegExp;
  /** The protocol's language id for each extension. */
  ids: Record<string, string>;
  /** In order of preference. */
  servers: Server[];
}
