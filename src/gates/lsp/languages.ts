import { posix } from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { typescriptLanguageServer, typescriptServer } from "./typescript.ts";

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

export interface Language {
  name: string;
  /** The protocol's language id for each extension. */
  ids: Record<string, string>;
  /** In order of preference. */
  servers: Server[];
}

const pyright = (program: string): Server => ({
  program,
  args: "--stdio",
  settings: ({ python }) => ({ python: { pythonPath: python, analysis: { autoSearchPaths: true } } }),
});

const LANGUAGES: Language[] = [
  {
    name: "typescript",
    ids: {
      ...{ ".ts": "typescript", ".mts": "typescript", ".cts": "typescript", ".tsx": "typescriptreact" },
      ...{ ".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".jsx": "javascriptreact" },
    },
    servers: [typescriptServer, typescriptLanguageServer],
  },
  { name: "python", ids: { ".py": "python", ".pyi": "python" }, servers: [pyright("pyright-langserver")] },
  {
    name: "go",
    ids: { ".go": "go" },
    servers: [{ program: "gopls", args: "serve", initializationOptions: { diagnosticsDelay: "0s" } }],
  },
  {
    name: "rust",
    ids: { ".rs": "rust" },
    servers: [
      {
        program: "rust-analyzer",
        args: "",
        // rustup puts a proxy of this name on PATH whether or not the component is installed.
        works: '"$0" --version',
        // `cargo check` reads the disk, so it could not be shown the base. A folder of its own spares the tests' lock.
        initializationOptions: { checkOnSave: false, cachePriming: { enable: false }, cargo: { targetDir: true } },
        announcesReady: true,
      },
    ],
  },
];

export const languageOf = (path: string) => LANGUAGES.find(({ ids }) => posix.extname(path) in ids);
