import type { Conventions } from "../common/conventions.ts";

const composer = (command: string) => `composer ${command} --no-scripts --no-plugins --no-interaction`;

export const conventions: Conventions = {
  name: "php",
  sources: /\.php$/,
  testPaths: /(^|\/)[^/]+Test\.php$|\.phpt$/,
  collected: /(^|\/)(?!Abstract)[^/]+Test\.php$|\.phpt$/,
  manifests: /(^|\/)composer\.json$/,
  // `--lock` moves no version, but adds no package either. The dry run finds out whether one is missing.
  lockFiles: {
    "composer.lock": `${composer("update --lock --no-install")} && ${composer("install --dry-run")} || ${composer("update --no-install")}`,
  },
  // Packages themselves come from GitHub, which only set-up and `network.allow` open.
  registries: ["packagist.org", "repo.packagist.org"],
  stores: [".cache/composer/files"],
  programs: ["php", "composer"],
  programFolders: ["vendor/bin"],
};
