import type { Language } from "../language.ts";
import { conventions } from "./conventions.ts";
import { detectMaven } from "./maven.ts";
import { mirrors } from "./mirrors.ts";
import { runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";

export const java: Language = {
  ...conventions,
  detect: detectMaven,
  runners,
  compileError: /COMPILATION ERROR/,
  mirrors,
  toolchain,
};
