import { DEPENDENCY_FIELDS, dependenciesOf, parsePackage, type Package } from "./package-json.ts";
import type { Edit, Installer } from "../common/project.ts";
import type { Listing } from "../common/listing.ts";
import { provide } from "./provide.ts";

const MANAGERS = {
  npm: { frozen: "npm ci", loose: "npm install", noScripts: "--ignore-scripts", rebuild: "npm rebuild" },
  pnpm: {
    frozen: "pnpm install --frozen-lockfile",
    loose: "pnpm install --no-frozen-lockfile",
    noScripts: "--ignore-scripts",
    rebuild: "pnpm rebuild --pending -r",
  },
  yarn: { frozen: "yarn install --frozen-lockfile", loose: "yarn install", noScripts: "--ignore-scripts", rebuild: "" },
  berry: {
    frozen: "yarn install --immutable",
    loose: "yarn install --no-immutable",
    noScripts: "--mode=skip-build",
    rebuild: "",
  },
};

export type Manager = keyof typeof MANAGERS;

const LOCKS = ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock"];
const INSTALL_FIELDS = [...DEPENDENCY_FIELDS, "name", "workspaces", "overrides", "resolutions", "pnpm"];

const NAME = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;
/** A version, range or tag. An address, a path, a tarball and `user/repo` all fail this. */
const FROM_REGISTRY = /^(workspace:|npm:(@\w[\w.-]*\/)?\w[\w.-]*@)?(?!\.)(?!.*\.(tgz|tar|gz)$)[\w.^~<>=|* +-]*$/i;

export function managerOf(listing: Listing, dir: string, { packageManager }: Package): Manager {
  const declared = typeof packageManager === "string" ? packageManager : "";
  const isYarn = declared ? declared.startsWith("yarn@") : listing.has(dir, "yarn.lock");
  if (declared.startsWith("pnpm@") || listing.has(dir, "pnpm-lock.yaml", "pnpm-workspace.yaml")) return "pnpm";
  if (!isYarn || (!declared && listing.has(dir, "package-lock.json"))) return "npm";
  return listing.has(dir, ".yarnrc.yml") || /^yarn@(?!1\.)/.test(declared) ? "berry" : "yarn";
}

export function nodeInstaller(listing: Listing, dir: string, manager: Manager, members: Package[]): Installer {
  const { frozen, loose, noScripts, rebuild } = MANAGERS[manager];
  const isLocked = listing.has(dir, ...LOCKS);
  const isLockless = manager === "npm" && !isLocked;
  const install = isLockless ? `${loose} --no-package-lock` : loose;
  const update = manager === "berry" ? install : `${install} --prefer-offline`;
  const isBare = members.length === 1 && members.flatMap(dependenciesOf).length === 0;
  return {
    dir,
    provide: provide(manager, parsePackage(listing.text(dir, "package.json")) ?? {}),
    install: isLocked ? frozen : install,
    update: rebuild ? `${update} && ${rebuild}` : update,
    isIdle: isBare && manager !== "berry",
    isLockless,
    manifests:
      /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|patches\/[^/]+\.patch)$/,
    matters: ({ path, before, after }) => !isPackage(path) || installedBy(before) !== installedBy(after),
    fetch: (edits) => ({
      run: `${install} ${noScripts}`,
      files: Object.fromEntries(
        edits.filter(({ path, after }) => isPackage(path) && after).map((edit) => [edit.path, withNewVersions(edit)]),
      ),
    }),
  };
}

const isPackage = (path: string) => /(^|\/)package\.json$/.test(path);

function installedBy(text: string): string {
  const manifest = parsePackage(text);
  return JSON.stringify(INSTALL_FIELDS.map((field) => manifest?.[field]));
}

/** The base's manifest, plus what the change wants from the base's registries. */
function withNewVersions({ before, after }: Edit): string {
  const changed = parsePackage(after) ?? {};
  const manifest: Package = parsePackage(before) ?? { name: changed.name, version: changed.version };
  for (const field of DEPENDENCY_FIELDS) {
    const wanted = Object.entries(changed[field] ?? {});
    const plain = wanted.filter(([name, range]) => NAME.test(name) && FROM_REGISTRY.test(range));
    manifest[field] = { ...manifest[field], ...Object.fromEntries(plain) };
  }
  return JSON.stringify(manifest);
}
