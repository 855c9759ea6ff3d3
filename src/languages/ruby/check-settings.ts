import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  { files: /(^|\/)(\.rspec|\.simplecov|Rakefile)$/, isRunner: true },
  { files: /(^|\/)\.(rubocop|standard)[\w-]*\.yml$/ },
];
