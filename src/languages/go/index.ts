import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectGo } from "./detect.ts";
import { languageServers } from "./language-server.ts";
import { readGo } from "./results.ts";
import { mirrors } from "./mirrors.ts";
import { runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const go: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectGo,
  runners,
  checkers: /\bvet\b/,
  readOutput: readGo,
  compileError: /\[(?:build|setup) failed\]/,
  noise: {
    progress: [/^\?\s+\S+\s+\[no test files]$/],
    coverage: [/^(?:ok\s+\S+\s+\S+\s+|\s+\S+\s+)?coverage: (?:[\d.]+% of statements|\[no statements])/],
    testOutput: { printed: /^=== (?:RUN|CONT|NAME) +(\S+)\n(?: {4}(?! *--- ).*\n)*/gm, afterName: " " },
  },
  languageServers,
  mirrors,
  toolchain,
};
