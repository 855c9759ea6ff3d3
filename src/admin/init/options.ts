/** The command's flags. */
export interface InitOptions {
  repo?: string;
  action?: string;
  /** The App's address, or just whether there is one. */
  app?: string | boolean;
  /** An address, a number or `new`. */
  board?: string | false;
  trigger?: string;
  column?: string[];
  addColumns?: boolean;
  runsOn?: string;
  sweep?: string;
  /** The cloud to log in to with the job's OIDC token. */
  keyless?: string;
  /** Whether to import the servers in .mcp.json. Default: ask. */
  mcp?: boolean;
  /** Writes the two files and sets up the board, and changes nothing else on GitHub. */
  filesOnly?: boolean;
  force?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

/** A person at a terminal. */
export interface Asker {
  choose<Value>(question: string, choices: Choice<Value>[]): Promise<Value>;
  confirm(question: string): Promise<boolean>;
  /** Shows `hint` and asks again until the answer fits. */
  text(question: string, fits: (answer: string) => boolean, hint: string): Promise<string>;
  /** The same, without showing what is typed. */
  secret(question: string, fits: (answer: string) => boolean, hint: string): Promise<string>;
}

export interface Console {
  say: (text: string) => void;
  /** Missing without a terminal. */
  asker?: Asker;
  /** Prints what `castle doctor` finds, and resolves to whether all is well. */
  doctor: () => Promise<boolean>;
}

/** One change on GitHub. `run` resolves to nothing if the person skips it. */
export interface SetUpStep {
  title: string;
  run(): Promise<{ done: string; said: string } | undefined>;
}
