/** A kind of file that says which tests run, or how strict a linter or type checker is. */
export interface CheckSettings {
  files: RegExp;
  /** In a file that also has other uses, the dotted keys that count. */
  keys?: RegExp;
  /** It steers a test runner, so the base's tests are run with the base's version. */
  isRunner?: boolean;
}
