import type { Package } from "./package-json.ts";

const PINNED = /^(pnpm|yarn|bun)@(\d+\.\d+\.\d+(?:-[\w.]+)?)(?:\+|$)/;

/** A version of pnpm refuses most formats of lock file but its own. Sets the one to install, and a pattern of those that do. */
const PNPM_FOR_LOCK =
  `case "$(grep -sm1 ^lockfileVersion pnpm-lock.yaml)" in *5.4*) v=7 ;; *5.*) v=6 ;; *6.*) v=8 ;; *) v=10 ;; esac; ` +
  "[ $v = 10 ] && fits='[19]*' || fits=$v";

const install = (spec: string) => `npm install --global --force --prefix ~/.local ${spec}`;

/** Corepack and pnpm fetch a pinned version by themselves when they are asked for theirs. */
const unlessVersion = (program: string, pattern: string, spec: string) =>
  `case "$(${program} --version 2>/dev/null)" in ${pattern}) ;; *) ${install(spec)} ;; esac`;

/** A command that installs the project's package manager, unless the machine has the right version. */
export function provide(manager: string, { packageManager }: Package): string | undefined {
  const [, name, version = ""] = PINNED.exec(typeof packageManager === "string" ? packageManager.trim() : "") ?? [];
  if (name) return unlessVersion(name, version, `${manager === "berry" ? "@yarnpkg/cli-dist" : name}@${version}`);
  if (manager === "pnpm") return `${PNPM_FOR_LOCK}; ${unlessVersion("pnpm", "$fits.*", "pnpm@$v")}`;
  if (manager === "berry") return unlessVersion("yarn", "[2-9].*", "@yarnpkg/cli-dist@4");
  return manager === "yarn" ? unlessVersion("yarn", "1.*", "yarn@1") : undefined;
}
