import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  // A build script is code, so each of its lines is a key.
  { files: /(^|\/)CMakeLists\.txt$/, keys: /\b(WILL_FAIL|DISABLED|SKIP_RETURN_CODE|_REGULAR_EXPRESSION|Werror)\b/ },
  { files: /(^|\/)\.clang-tidy$/ },
];
