import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectDotnet } from "./detect.ts";
import { readTrx } from "./results.ts";
import { runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const dotnet: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectDotnet,
  runners,
  readReport: (text) => ({ cases: readTrx(text) }),
  compileError: /error CS\d+/,
  noise: { diagnostic: /^\S+\(\d+,\d+\): error/ },
  toolchain,
};
