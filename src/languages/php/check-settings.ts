import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  { files: /(^|\/)phpunit[.\w]*\.xml(\.dist)?$/, isRunner: true },
  { files: /(^|\/)composer\.json$/, keys: /^scripts\.(test|lint|check)/ },
  { files: /(^|\/)\.?(phpstan|psalm|phpcs)[\w.-]*\.(neon|xml)(\.dist)?$/ },
];
