import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "javascript",
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  notRun: /\.d\.[cm]?ts$|\.config\.[cm]?[jt]s$/,
  testPaths:
    /([._-](test|spec)(-d)?|\.(cy|e2e)|(^|\/)(tests?([._-](utils?|helpers?|setup))?|(?<!(^|\/)(src|lib)\/.*)tests?[._-][^/]+|setupTests|(jest|vitest)\.setup|specs?\/.*))\.[cm]?[jt]sx?$/,
  collected: /([._-](test|spec)|\.(cy|e2e))\.[cm]?[jt]sx?$|(^|\/)tests?\.[cm]?[jt]sx?$/,
  collectedUnlessHelper: /(^|\/)((tests?|specs?|__tests__)\/.*|test-[^/]+)(?<!\.d|\.config|-d)\.[cm]?[jt]sx?$/,
  manifests: /(^|\/)(package\.json|tsconfig\.json|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,
  lockFiles: {
    "package-lock.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
    "npm-shrinkwrap.json": "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
    "pnpm-lock.yaml": "pnpm install --lockfile-only --ignore-scripts --no-frozen-lockfile",
    "yarn.lock":
      'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts ;; *) yarn install --mode=update-lockfile ;; esac',
  },
  managerSettings: /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js|\.yarn\/(releases|plugins)\/.*)$/i,
  registries: ["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com", "jsr.io", "npm.jsr.io", "nodejs.org"],
  stores: [".npm/_cacache", ".cache/yarn", ".yarn/berry/cache", ".local/share/pnpm/store"],
  packageFolders: ["node_modules"],
  programFolders: ["node_modules/.bin"],
  programs: ["node", "npm", "npx", "corepack", "pnpm", "yarn", "bun", "deno", "typescript-language-server"],
  homes: { NVM_DIR: "", VOLTA_HOME: "", PLAYWRIGHT_BROWSERS_PATH: "" },
  installFolders: [".nvm/versions", ".local/share/pnpm/.tools"],
};
