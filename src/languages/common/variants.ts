import type { Edit } from "./project.ts";

/** A test command with the options that switch on the code which a change touches. */
export interface Variant {
  /** Added to the name of the gate. */
  name: string;
  run: string;
  /** The same, less the options that the base does not know yet. */
  runOnBase: string;
}

/** For a language in which code can be switched off at build time. */
export interface TestVariants {
  /** The file in a project's folder that declares the switches. */
  manifest: string;
  /** `edits` are the project's changed files of this language. */
  of: (command: string, manifest: Edit, edits: Edit[]) => Variant | undefined;
}
