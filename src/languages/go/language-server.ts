import type { LanguageServers } from "../common/language-server.ts";

export const languageServers: LanguageServers = {
  name: "go",
  checkers: /\bgo (build|test|vet)\b|golangci-lint|gotestsum/,
  ids: { ".go": "go" },
  servers: [{ program: "gopls", args: "serve", initializationOptions: { diagnosticsDelay: "0s" } }],
};
