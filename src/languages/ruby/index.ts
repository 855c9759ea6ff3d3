import { servedIfThereIs } from "../common/dev-server.ts";
import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectRuby } from "./detect.ts";
import { reporter } from "./reporter.ts";
import { launchers, runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const ruby: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectRuby,
  runners,
  runnerPrograms: ["rspec", "rake"],
  taskRunners: ["rake"],
  launchers,
  prepare: (called) => (called.length === 0 || called.some((each) => runners.includes(each)) ? reporter : undefined),
  importError: /cannot load such file -- |uninitialized constant [A-Z]/,
  compileError: /\(SyntaxError\)$|^SyntaxError:/,
  devServer: servedIfThereIs("bin/rails", "bin/rails server --port 3000", 3000),
  toolchain,
};
