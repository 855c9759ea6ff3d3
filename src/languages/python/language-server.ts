import type { LanguageServers, Remark, Server } from "../common/language-server.ts";

/** Syntax errors have no code. */
const CERTAIN = ["", "reportUndefinedVariable", "reportUnboundVariable"];

const isCertain = ({ code, source }: Remark) => CERTAIN.includes(code) && !/#(noqa|pylint:disable)/i.test(source);

const pyright: Server = {
  program: "pyright-langserver",
  args: "--stdio",
  release: () => ({
    spec: "pyright@1.1.414",
    integrity: "sha512-FPZZb51jepDX4eP7TEYDeNFtmE3WgwkkEcJpvH3/QmUSsj0EAy3LXu+xB4T/FWDejtsXlCfFr/rbWFjwuwuXww==",
    program: "langserver.index.js",
  }),
  folders: ["venv/bin"],
  interpreter: "python",
  settings: ({ interpreter }) => ({ python: { pythonPath: interpreter, analysis: { autoSearchPaths: true } } }),
  isCertain,
};

export const languageServers: LanguageServers = {
  name: "python",
  checkers: /\b(mypy|(based)?pyright|pyrefly|ty check)\b/,
  ids: { ".py": "python", ".pyi": "python" },
  servers: [pyright],
};
