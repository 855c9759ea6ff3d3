import { asdfFile, fileNamed, type Survey, type Toolchain } from "../common/toolchain.ts";
import { parsePackage } from "./package-json.ts";

const ACTION = "actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  const manifest = fileNamed(survey, "package.json");
  if (!manifest && !/\b(node|np[mx]|pnpm|yarn) /.test(survey.commands)) return undefined;
  const { engines, volta } = (parsePackage(survey.listing.text(".", manifest ?? "")) ?? {}) as Record<
    string,
    { node?: unknown } | undefined
  >;
  const file =
    fileNamed(survey, ".nvmrc", ".node-version") ??
    asdfFile(survey, /^node(js)? /m) ??
    ((volta?.node ?? engines?.node) ? manifest : undefined);
  const isBerry = survey.commands.includes("--immutable");
  const [isPnpm, isYarn] = [/\bpnpm /.test(survey.commands), /\byarn /.test(survey.commands)];
  const stores = isPnpm ? [] : isYarn ? [isBerry ? ".yarn/berry/cache" : ".cache/yarn/v6"] : [".npm"];
  const version: Record<string, string> = file ? { "node-version-file": file } : { "node-version": "lts/*" };
  return {
    name: "Node",
    steps: [
      { uses: ACTION, with: { ...version, "package-manager-cache": false } },
      // Node ships Corepack no longer.
      ...(isPnpm || isYarn ? [{ run: "npm install --global --force corepack@0.34.0" }] : []),
    ],
    reads: file ? [file] : [],
    caches: stores.map((path) => ({ key: "node-cache-", paths: [path] })),
  };
}
