import { posix } from "node:path";
import { fileNamed, type Survey, type Toolchain } from "../common/toolchain.ts";

/** Rustup would fetch a pinned toolchain on first use, but its folder is read-only in the sandbox. */
export function toolchain(survey: Survey): Toolchain | undefined {
  if (!fileNamed(survey, "Cargo.toml")) return undefined;
  const file = fileNamed(survey, "rust-toolchain.toml", "rust-toolchain");
  const run = file ? `cd ./${posix.dirname(file)} && rustup toolchain install` : "rustup toolchain install stable";
  return { name: "Rust", steps: [{ run: run.replace("cd ./. && ", "") }], reads: file ? [file] : [], caches: [] };
}
