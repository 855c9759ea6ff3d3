import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  {
    files: /(^|\/)Cargo\.toml$/,
    keys: /^(package\.autotests|(lib|bin|test)\.(test|doctest|harness)|test\.required-features|workspace\.((default-)?members|exclude))$|^(workspace\.)?lints\./,
  },
  { files: /(^|\/)\.cargo\/config\.toml$/, keys: /\.runner$/ },
  { files: /(^|\/)(nextest|\.?clippy)\.toml$/ },
];
