import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "go",
  sources: /\.go$/,
  testPaths: /_test\.go$/,
  collected: /(^|\/)[^/_.][^/]*_test\.go$/,
  manifests: /(^|\/)go\.mod$/,
  lockFiles: { "go.sum": "go mod tidy" },
  registries: ["proxy.golang.org", "sum.golang.org"],
  stores: ["go/pkg/mod"],
  programs: ["go", "gofmt", "gopls"],
  homes: { GOROOT: "" },
  installFolders: ["go/bin"],
};
