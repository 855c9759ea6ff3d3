import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectGradle } from "./gradle.ts";
import { detectMaven } from "./maven.ts";
import { mirrors } from "./mirrors.ts";
import { prepare, runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const java: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect(listing) {
    const [maven, gradle] = [detectMaven(listing), detectGradle(listing)];
    const projects = [...maven.projects, ...gradle.projects];
    return { ...maven, projects, installers: [...maven.installers, ...gradle.installers] };
  },
  runners,
  taskRunners: ["gradle", "gradlew"],
  prepare,
  compileError: /COMPILATION ERROR|Compilation (?:failure|failed|error)|Execution failed for task '\S*:compile/,
  noise: {
    progress: [
      /^\[INFO]|^\[ERROR] *(?:$|-> \[Help|\[Help \d|To see the full|Re-run Maven|For more information about|See dump files)/,
    ],
    diagnostic: /^\[ERROR] \S+:\[\d+/,
    recap: {
      failure: /<<< (?:FAILURE|ERROR)!/,
      section: /^(?:\[ERROR] (?:Failures|Errors): *\n(?:\[ERROR] {2}.*\n)+)+/m,
    },
  },
  mirrors,
  toolchain,
};
