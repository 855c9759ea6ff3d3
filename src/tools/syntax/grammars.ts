import { extname } from "node:path";

export interface Grammar {
  language: string;
  /** The kind of a file's top node. */
  root: string;
}

// `.h` is left out, since it may be C, C++ or Objective-C.
const GRAMMARS: [extensions: string, language: string, root: string][] = [
  [".py .pyi", "python", "module"],
  [".go", "go", "source_file"],
  [".rs", "rust", "source_file"],
  [".java", "java", "program"],
  [".cs", "csharp", "compilation_unit"],
  [".kt .kts", "kotlin", "source_file"],
  [".swift", "swift", "source_file"],
  [".scala", "scala", "compilation_unit"],
  [".dart", "dart", "source_file"],
  [".c", "c", "translation_unit"],
  [".cc .cpp .cxx .hpp .hh", "cpp", "translation_unit"],
  [".rb", "ruby", "program"],
  [".php", "php", "program"],
  [".lua", "lua", "chunk"],
  [".ex .exs", "elixir", "source"],
  [".hs", "haskell", "haskell"],
  [".sol", "solidity", "source_file"],
  [".tf .hcl", "hcl", "config_file"],
  [".nix", "nix", "source_code"],
  [".sh .bash", "bash", "program"],
  [".css", "css", "stylesheet"],
];

/** The ast-grep grammar that checks a file. */
export function grammarOf(path: string): Grammar | undefined {
  const row = GRAMMARS.find(([extensions]) => extensions.split(" ").includes(extname(path)));
  return row && { language: row[1], root: row[2] };
}
