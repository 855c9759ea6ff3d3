import type { Diagnostic, FullDocumentDiagnosticReport } from "vscode-languageserver-protocol";
import type { Ask, LanguageServers, Remark, Server } from "../common/language-server.ts";
import { TYPE_CHECKER } from "./type-check.ts";

const VERSION = "7.1.2";
const INTEGRITY: Record<string, string> = {
  "linux-x64": "sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==",
  "linux-arm64": "sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==",
  "darwin-x64": "sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==",
  "darwin-arm64": "sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==",
};

/** Grammar errors that depend on the module system or the target, which only a config can tell. */
const DEPENDS_ON_CONFIG = new Set([
  1192, 1202, 1203, 1206, 1208, 1219, 1238, 1239, 1240, 1241, 1259, 1270, 1309, 1323, 1343, 1375, 1378, 1431, 1432,
  1470, 1479,
]);

function isSyntaxError({ code }: Pick<Diagnostic, "code">): boolean {
  const number = Number(code);
  return (number < 2000 && !DEPENDS_ON_CONFIG.has(number)) || [17002, 17008, 17014, 17015].includes(number);
}

/**
 * A file that no config includes is checked under options that the server guesses, so only its syntax counts.
 * In a JavaScript file that one does include, servers report types only if the project asks with `checkJs`.
 */
const blamed = (diagnostics: Diagnostic[], config: string | undefined) =>
  config?.endsWith(".json") ? diagnostics : diagnostics.filter(isSyntaxError);

/** What test runners and platforms define. Whether the server knows of them depends on its version and settings. */
const AMBIENT =
  /^(expect|assert|jest|jasmine|vi|cy|chai|[fx]?(it|test|describe)|suite|context|(before|after)(Each|All)?|fail|spyOn|exports|module|require|window|self|chrome|browser)$/;

/** A capitalised name may be only a type's, which no run would miss. */
function isCertain({ code, message }: Remark): boolean {
  const name = /^Cannot find name '([a-z]\w*)'\.(?! Do you need)/.exec(message)?.[1];
  if (name) return !AMBIENT.test(name) && !(name in globalThis);
  return isSyntaxError({ code }) || /^Cannot find module '\.\.?\/([^']*\/)?[\w-]+(\.[cm]?[jt]sx?)?'/.test(message);
}

const isJavaScript = (paths: string[]) => paths.every((path) => /\.[cm]?jsx?$/.test(path));

/** In plain JavaScript it would check only the syntax, which is not worth a download. */
function release(paths: string[]) {
  const platform = `${process.platform}-${process.arch}`;
  const integrity = INTEGRITY[platform];
  if (!integrity || isJavaScript(paths)) return undefined;
  return { spec: `@typescript/typescript-${platform}@${VERSION}`, integrity, program: "lib/tsc" };
}

const typescriptServer: Server = {
  program: "tsc",
  args: "--lsp --stdio",
  release,
  isCertain,
  works: `"$0" --version | grep -Eq '^Version ([7-9]|[1-9][0-9])'`,
  settings: () => ({
    typescript: { disableAutomaticTypeAcquisition: true, tsserver: { automaticTypeAcquisition: { enabled: false } } },
  }),
  async diagnose(ask, uri) {
    const { items } = await ask<FullDocumentDiagnosticReport>("textDocument/diagnostic", { textDocument: { uri } });
    const project = await ask<{ configFilePath?: string }>("custom/projectInfo", { textDocument: { uri } });
    return blamed(items, project.configFilePath);
  },
};

interface TsserverDiagnostic {
  start: { line: number; offset: number };
  text: string;
  code: number;
  category: string;
}

async function tsserver<T>(ask: Ask, command: string, file: string): Promise<T> {
  const params = { command: "typescript.tsserverRequest", arguments: [command, { file }] };
  return (await ask<{ body: T }>("workspace/executeCommand", params)).body;
}

const typescriptLanguageServer: Server = {
  program: "typescript-language-server",
  args: "--stdio",
  isCertain,
  initializationOptions: { disableAutomaticTypingAcquisition: true, tsserver: { useSyntaxServer: "never" } },
  // It pushes syntax errors first and type errors any time later, with no sign of being done. tsserver can be asked.
  async diagnose(ask, uri) {
    const syntax = await tsserver<TsserverDiagnostic[]>(ask, "syntacticDiagnosticsSync", uri);
    const types = await tsserver<TsserverDiagnostic[]>(ask, "semanticDiagnosticsSync", uri);
    const project = await tsserver<{ configFileName?: string }>(ask, "projectInfo", uri);
    const errors = [...syntax, ...types].filter(({ category }) => category === "error");
    const diagnostics = errors.map(({ start: { line, offset }, text, code }) => {
      const start = { line: line - 1, character: offset - 1 };
      return { range: { start, end: start }, message: text, code };
    });
    return blamed(diagnostics, project.configFileName);
  },
};

export const languageServers: LanguageServers = {
  name: "typescript",
  nameFor: (paths) => (isJavaScript(paths) ? "javascript" : undefined),
  checkers: TYPE_CHECKER,
  ids: {
    ...{ ".ts": "typescript", ".mts": "typescript", ".cts": "typescript", ".tsx": "typescriptreact" },
    ...{ ".js": "javascript", ".mjs": "javascript", ".cjs": "javascript", ".jsx": "javascriptreact" },
  },
  servers: [typescriptServer, typescriptLanguageServer],
};
