import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  {
    files:
      /(^|\/)((vite|vitest|jest|ava|playwright|cypress|karma)\.([\w-]+\.)*(config|conf|workspace)\.\w+|\.(mocharc|taprc|nycrc|c8rc)[.\w]*|mocha\.opts|jasmine\.json|\.borp\.ya?ml)$/,
    isRunner: true,
  },
  { files: /(^|\/)package\.json$/, keys: /^(jest|mocha|ava|tap|c8|nyc|vitest)\b/, isRunner: true },
  {
    files: /(^|\/)package\.json$/,
    keys: /^(eslintConfig|eslintIgnore|standard|xo|tsd|workspaces)\b|^scripts\.(pre|post)?(tests?|lint|check|type-?check|types|tsc|verify)([:_-](?!.*(watch|fix|update|debug))|$)/,
  },
  {
    files: /(^|\/)(\.npmrc|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,
    keys: /^(packages|script-?shell|node-?options|shell-?emulator|if-present|yarnPath)$/i,
  },
  {
    files: /(^|\/)([tj]sconfig[\w.-]*\.json|\.?(eslint|oxlint|biome|xo|prettier)(rc|ignore|\.config|\.jsonc?)[.\w]*)$/,
  },
];
