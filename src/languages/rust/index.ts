import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectCargo } from "./detect.ts";
import { testVariants } from "./features.ts";
import { languageServers } from "./language-server.ts";
import { readCargo } from "./results.ts";
import { mirrors } from "./mirrors.ts";
import { runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const rust: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectCargo,
  runners,
  testVariants,
  checkers: /\bclippy\b/,
  readOutput: readCargo,
  compileError: /error\[E\d+\]|could not compile/,
  noise: {
    progress: [
      /^ +(?:Compiling|Checking|Downloading|Downloaded|Finished|Running|Updating|Locking|Doc-tests) \S/,
      /^running \d+ tests?$|^test result: ok\./,
    ],
  },
  languageServers,
  mirrors,
  toolchain,
};
