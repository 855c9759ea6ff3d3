import type { Conventions } from "../language.ts";

export const conventions: Conventions = {
  name: "php",
  sources: /\.php$/,
  testPaths: /(^|\/)[^/]+Test\.php$|\.phpt$/,
  collected: /(^|\/)(?!Abstract)[^/]+Test\.php$|\.phpt$/,
  manifests: /(^|\/)composer\.json$/,
  lockFiles: { "composer.lock": "composer update --lock --no-install --no-scripts --no-plugins --no-interaction" },
  // Packages themselves come from GitHub, which only set-up and `network.allow` open.
  registries: ["packagist.org", "repo.packagist.org"],
  stores: [".cache/composer/files"],
  programs: ["php", "composer"],
  programFolders: ["vendor/bin"],
};
