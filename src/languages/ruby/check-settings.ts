import type { CheckSettings } from "../check-settings.ts";

export const checkSettings: CheckSettings[] = [
  { files: /(^|\/)(\.rspec|\.simplecov|Rakefile)$/, isRunner: true },
  { files: /(^|\/)\.(rubocop|standard)[\w-]*\.yml$/ },
];
