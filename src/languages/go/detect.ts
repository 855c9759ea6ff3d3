import type { Listing } from "../common/listing.ts";
import { addedBy, eachOf, type Found } from "../common/project.ts";

const DOWNLOAD = "go mod download";

/** `module@version` for each requirement. A `replace` line has an arrow, and so is not among them. */
const required = (text: string) =>
  [...text.matchAll(/^(?:require)?\s+(\w[\w.~/-]*) (v[\w.+-]+)\s*(?:\/\/.*)?$/gm)].map(
    ([, name, version]) => `${name}@${version}`,
  );

/** Within a module, Go's own test cache passes over the packages that a change cannot affect. */
export function detectGo(listing: Listing): Found {
  const modules = listing.foldersWith(/^go\.mod$/).map((dir) => {
    const text = listing.text(dir, "go.mod");
    return { dir, name: /^module\s+"?([^\s"]+)/m.exec(text)?.[1], needs: required(text) };
  });
  return {
    projects: modules.map(({ dir, needs }) => ({
      dir,
      language: "go",
      uses: modules.filter(({ name }) => needs.some((need) => need.startsWith(`${name}@`))).map((other) => other.dir),
      commands: { lint: "go vet ./...", test: "go test ./..." },
    })),
    installers: modules.map(({ dir, needs }) => ({
      dir,
      install: DOWNLOAD,
      update: DOWNLOAD,
      isIdle: needs.length === 0 || listing.has(dir, "vendor/modules.txt"),
      manifests: /(^|\/)go\.(mod|sum)$/,
      fetch: (edits) => ({ run: eachOf(addedBy(edits, required).map((module) => `${DOWNLOAD} ${module}`)) }),
    })),
    formatters: modules.map(({ dir }) => ({ dir, files: /\.go$/, run: 'gofmt -w "$@"' })),
  };
}
