import { posix } from "node:path";
import type { Replacement } from "../common/package-scripts.ts";
import { REPORTS, writeFile, type Preparation } from "../common/runner.ts";
import { quote } from "../common/shell.ts";

/** These run scripts in a shell of their own, or keep the setting from the package manager that they start. */
const OWN_SHELL = /\b(turbo|bun)\b|\bnode --run\b/;
const HAS_OWN_SHELL =
  "[ -e .yarnrc.yml ] || grep -qs '^__metadata:' yarn.lock || grep -qsiE '^(script-?shell|shell-?emulator)' .npmrc .yarnrc pnpm-workspace.yaml";

const SWAP = String.raw`
const fs = require("fs");
for (const { path, run, instead } of JSON.parse(process.argv[2])) {
  const text = fs.readFileSync(path, "utf8");
  fs.writeFileSync(path, text.split(JSON.stringify(run)).join(JSON.stringify(instead)));
}`;

/**
 * Has package managers run other text for these scripts. A test or linter may read package.json, so it is done through
 * their `script-shell` setting, and the file is edited, for the length of the run, only where that has no effect.
 */
export function replaceScripts(replacements: Replacement[], commands: string[], root: string): Preparation | undefined {
  if (replacements.length === 0) return undefined;
  const cases = replacements.map(({ dir, name, run, instead }) => {
    const key = quote(`${posix.join(root, dir)} ${name} ${run}`);
    return `  ${key}*) exec sh -c ${quote(instead)}"\${script#${quote(run)}}" ;;`;
  });
  const shell = `#!/bin/sh
for script; do :; done
case "$(pwd -P) $npm_lifecycle_event $script" in
${cases.join("\n")}
esac
exec sh "$@"`;
  const edits = replacements.map(({ dir, run, instead }) => ({ path: posix.join(dir, "package.json"), run, instead }));
  const manifests = [...new Set(edits.map(({ path }) => quote(path)))].join(" ");
  const folders = [".", ...replacements.map(({ dir }) => dir)];
  const mustEdit = commands.some((command) => OWN_SHELL.test(command))
    ? "true"
    : [...new Set(folders)].map((dir) => `(cd ${quote(posix.join(root, dir))}; ${HAS_OWN_SHELL})`).join(" || ");
  const saved = `"${REPORTS}/manifests.tar"`;
  return {
    before: `if ${mustEdit}; then
${writeFile(`${REPORTS}/swap.cjs`, SWAP)}
(cd ${quote(root)} && tar -cf ${saved} ${manifests} && node "${REPORTS}/swap.cjs" ${quote(JSON.stringify(edits))})
else
${writeFile(`${REPORTS}/script-shell`, shell)}
export npm_config_script_shell="${REPORTS}/script-shell" pnpm_config_script_shell="${REPORTS}/script-shell"
fi`,
    after: `[ ! -e ${saved} ] || tar -xof ${saved} -C ${quote(root)}`,
  };
}
