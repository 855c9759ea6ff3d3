import { stringify } from "smol-toml";
import { isTable } from "../common/json.ts";
import { nearest } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import type { Edit, Found } from "../common/project.ts";
import { parseToml, tableAt, valueAt } from "../common/toml.ts";

const TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];
/** `registry` is a name, which the base's config gives its address. */
const FROM_REGISTRY = /^(version|registry|package|features|default-features|optional|workspace)$/;

export function detectCargo(listing: Listing): Found {
  const all = listing
    .foldersWith(/^Cargo\.toml$/)
    .map((dir) => ({ dir, toml: parseToml(listing.text(dir, "Cargo.toml")) }));
  const workspaces = all.filter(({ toml }) => toml.workspace).map(({ dir }) => dir);
  const crates = all.filter(({ toml }) => toml.package);
  const rootOf = (dir: string) => nearest(workspaces, dir) ?? dir;
  return {
    projects: crates.map(({ dir, toml }) => {
      const needed = namesNeededBy(toml);
      const uses = crates.filter((other) => needed.includes(valueAt(other.toml, "package", "name")));
      const usesClippy = /lints\.clippy/.test(
        listing.text(dir, "Cargo.toml") + listing.text(rootOf(dir), "Cargo.toml"),
      );
      const lint = usesClippy || listing.has(rootOf(dir), "clippy.toml", ".clippy.toml") ? "cargo clippy" : undefined;
      return { dir, language: "rust", uses: uses.map((other) => other.dir), commands: { lint, test: "cargo test" } };
    }),
    installers: [...new Set(crates.map(({ dir }) => rootOf(dir)))].map((dir) => ({
      dir,
      // Not `--locked`: `cargo test` brings a stale lock file up to date, so projects live with one.
      install: "cargo fetch",
      update: "cargo fetch",
      cache: "target",
      manifests: /(^|\/)Cargo\.(toml|lock)$/,
      fetch(edits) {
        const manifests = edits.filter(({ path, before }) => path.endsWith(".toml") && before);
        return {
          run: "cargo fetch",
          files: Object.fromEntries(manifests.map((edit) => [edit.path, withNewVersions(edit)])),
        };
      },
    })),
    formatters: crates.map(({ dir, toml }) => {
      const shared = valueAt(all.find((other) => other.dir === rootOf(dir))?.toml, "workspace", "package", "edition");
      const edition = [valueAt(toml, "package", "edition"), shared].find((year) =>
        /^\d+$/.test(JSON.stringify(year ?? "").slice(1, -1)),
      );
      // Given a file's name, rustfmt would also rewrite each module that the file declares.
      const format = `rustfmt --edition ${typeof edition === "string" ? edition : "2015"} <"$file"`;
      return { dir, files: /\.rs$/, run: `for file; do text=$(${format}) && printf '%s\\n' "$text" >"$file"; done` };
    }),
  };
}

const namesNeededBy = (toml: unknown): unknown[] =>
  [toml, ...Object.values(tableAt(toml, "target"))]
    .flatMap((section) => TABLES.flatMap((table) => Object.entries(tableAt(section, table))))
    .map(([name, source]) => valueAt(source, "package") ?? name);

/** The base's manifest, plus what the change wants from the base's registries. */
function withNewVersions({ before, after }: Edit): string {
  const [manifest, changed] = [parseToml(before), parseToml(after)];
  const isPlain = (source: unknown) => !isTable(source) || Object.keys(source).every((key) => FROM_REGISTRY.test(key));
  for (const keys of [[], ["workspace"]]) {
    for (const table of TABLES) {
      const plain = Object.entries(tableAt(changed, ...keys, table)).filter(([, source]) => isPlain(source));
      const section = tableAt(manifest, ...keys);
      if (plain.length > 0) section[table] = { ...tableAt(section, table), ...Object.fromEntries(plain) };
    }
  }
  return stringify(manifest);
}
