import type { LanguageServers } from "../common/language-server.ts";

export const languageServers: LanguageServers = {
  name: "rust",
  checkers: /\bcargo /,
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
};
