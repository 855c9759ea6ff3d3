import { servedIfThereIs } from "../common/dev-server.ts";
import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectPhp } from "./detect.ts";
import { launchers, runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const php: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectPhp,
  runners,
  launchers,
  importError: /\b(?:Class|Interface|Trait) ["'][\w\\]+["'] not found|Failed opening required '/,
  compileError: /\bParse ?[Ee]rror: /,
  devServer: servedIfThereIs("artisan", "php artisan serve --port 8000", 8000),
  toolchain,
};
