import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectPython } from "./detect.ts";
import { languageServers } from "./language-server.ts";
import { readUnittest } from "./results.ts";
import { mirrors } from "./mirrors.ts";
import { launchers, prepare, runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const python: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectPython,
  runners,
  launchers,
  prepare,
  readOutput: readUnittest,
  importError: /^(?:E +)?(?:ImportError|ModuleNotFoundError): |: No module named/,
  compileError: /^[E ]*(?:Syntax|Indentation)Error\b/,
  languageServers,
  mirrors,
  toolchain,
};
