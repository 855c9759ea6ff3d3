import type { LanguageServers, Server } from "../common/language-server.ts";

const pyright = (program: string): Server => ({
  program,
  args: "--stdio",
  settings: ({ python }) => ({ python: { pythonPath: python, analysis: { autoSearchPaths: true } } }),
});

export const languageServers: LanguageServers = {
  name: "python",
  ids: { ".py": "python", ".pyi": "python" },
  servers: [pyright("pyright-langserver")],
};
