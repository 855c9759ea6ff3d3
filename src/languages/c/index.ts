import { program } from "../common/runner.ts";
import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectC } from "./detect.ts";
import { readCtest } from "./results.ts";
import { syntax } from "./syntax.ts";

export const c: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectC,
  runners: [
    {
      call: program("ctest"),
      flags: "--output-on-failure",
      drop: / (?:--stop-on-failure|--output-on-failure|--progress|--quiet|-Q)(?=\s|$)/g,
    },
  ],
  readOutput: readCtest,
  compileError:
    /^\S+\.(?:c|cc|cpp|cxx|h|hh|hpp):\d+:\d+: (?:fatal )?error: |undefined reference to|undefined symbol: |^CMake Error/,
};
