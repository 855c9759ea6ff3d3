export const INTERRUPTED = 130;
/** A launcher such as npx passes on the Ctrl-C that the terminal has already sent. */
const ECHO_MS = 1000;

/** The first Ctrl-C leaves time to clean up. A later one ends the process. */
export function interruption(): AbortSignal {
  const cancel = new AbortController();
  let first = Infinity;
  const onSignal = () => {
    if (Date.now() - first > ECHO_MS) process.exit(INTERRUPTED);
    first = Math.min(first, Date.now());
    cancel.abort();
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
  // A terminal that was closed must not end the cleaning up.
  process.stderr.on("error", () => undefined);
  return cancel.signal;
}
