import { fileNamed, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  const file = fileNamed(survey, "go.work", "go.mod");
  if (!file) return undefined;
  return {
    name: "Go",
    steps: [{ uses: ACTION, with: { "go-version-file": file, cache: false } }],
    reads: [file],
    caches: [{ key: "setup-go-", paths: ["go/pkg/mod", ".cache/go-build"] }],
  };
}
