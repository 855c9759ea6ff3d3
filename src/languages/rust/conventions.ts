import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "rust",
  sources: /\.rs$/,
  testPaths: /(^|\/)(tests?|[^/]*_tests?|test_[^/]*)\.rs$/,
  collected: /(^|\/)(tests?|[^/]*_tests?)\.rs$/,
  collectedUnlessHelper: /(^|\/)tests\/(?!ui\/|compile[-_]fail\/).*(?<!\/mod)\.rs$/,
  hasInlineTests: true,
  manifests: /(^|\/)Cargo\.toml$/,
  lockFiles: { "Cargo.lock": "cargo update --workspace" },
  managerSettings: /(^|\/)\.cargo\/config(\.toml)?$/i,
  registries: ["index.crates.io", "static.crates.io"],
  stores: [".cargo/registry"],
  caches: [".cargo"],
  programs: ["cargo", "rustc", "rustup", "rustfmt", "rust-analyzer"],
  homes: { RUSTUP_HOME: ".rustup" },
  installFolders: [".cargo/bin"],
};
