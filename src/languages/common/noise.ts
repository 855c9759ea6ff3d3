/** What a language's tools print that says nothing new about a failure. A failed gate's output is shown without it. */
export interface Noise {
  /** Lines that are printed however a run goes. */
  progress?: RegExp[];
  /** The lines of a coverage report. */
  coverage?: RegExp[];
  /** A line that names a place and a problem, and that may be printed twice. */
  diagnostic?: RegExp;
  /** A `section` that repeats the failures above it. `failure` finds the first of those. */
  recap?: { failure: RegExp; section: RegExp };
  /** `printed` finds one test's output, has the flag `g`, and captures its name. In a verdict, `afterName` follows that name. */
  testOutput?: { printed: RegExp; afterName?: string };
}
