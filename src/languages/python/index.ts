import { servedIfThereIs } from "../common/dev-server.ts";
import type { Language } from "../language.ts";
import { checkSettings } from "./check-settings.ts";
import { conventions } from "./conventions.ts";
import { detectPython } from "./detect.ts";
import { languageServers } from "./language-server.ts";
import { readUnittest } from "./results.ts";
import { mirrors } from "./mirrors.ts";
import { launchers, prepare, requirement, runners } from "./runners.ts";
import { toolchain } from "./toolchain.ts";
import { syntax } from "./syntax.ts";

export const python: Language = {
  ...conventions,
  syntax,
  checkSettings,
  detect: detectPython,
  runners,
  runnerPrograms: ["pytest", "tox", "nox"],
  launchers,
  checkers: /\b(ruff|flake8|mypy)\b|coverage report/i,
  // Bytecode counts as current if its source has the same size and was written in the same second.
  compiledFiles: "*.pyc",
  requirement,
  prepare,
  readOutput: readUnittest,
  importError: /^(?:E +)?(?:ImportError|ModuleNotFoundError): |: No module named/,
  compileError: /^[E ]*(?:Syntax|Indentation)Error\b/,
  noise: {
    progress: [/^(?:\S+\.py )?[.sxFE]+ +\[ *\d+%]$/, /^(?:platform \w+ -- Python|cachedir: |rootdir: |plugins: )/],
    coverage: [/^Name +Stmts +Miss|^\S+(?: +\d+){2,4} +[\d.]+%|^[-_=]+ (?:tests )?coverage[: ].*[-_=]$/],
    recap: {
      failure: /^=+ (?:FAILURES|ERRORS) =+$/m,
      section: /^=+ short test summary info =+\n[^]*?(?=^(?:=+ )?\d+ (?:failed|passed|error))/m,
    },
  },
  languageServers,
  mirrors,
  devServer: servedIfThereIs("manage.py", "python manage.py runserver 8000", 8000),
  toolchain,
};
