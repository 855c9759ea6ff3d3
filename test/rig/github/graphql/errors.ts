/** An error that GitHub would put in `errors`, with its `type`. */
export class QueryError extends Error {
  readonly type: string;
  /** Whether the query itself is at fault, whatever the data and the token. */
  readonly breach: boolean;

  constructor(type: string, message: string, { breach = false } = {}) {
    super(message);
    this.type = type;
    this.breach = breach;
  }
}

export function unresolved(what: string): never {
  throw new QueryError("NOT_FOUND", `Could not resolve to ${what}.`);
}
