export interface Reply {
  status: number;
  headers?: Record<string, string>;
  /** Bytes and text are sent as they are, anything else as JSON. */
  body?: unknown;
}

/** An error answer that GitHub would give. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, errors?: object[]) {
    super(message);
    const body = { message, errors, documentation_url: "https://docs.github.com/rest", status: String(status) };
    this.reply = { status, body };
  }
}

export function refuse(status: number, message: string, errors?: object[]): never {
  throw new Refusal(status, message, errors);
}

export const notFound = (message = "Not Found"): never => refuse(404, message);

export const invalid = (resource: string, error: { field?: string; code?: string; message?: string }): never =>
  refuse(422, "Validation Failed", [{ resource, code: "custom", ...error }]);

/** JSON in which big integers are bare numbers, as GitHub's delivery ids are. */
export const toJson = (value: unknown) =>
  JSON.stringify(value, (_, each) => (typeof each === "bigint" ? { $bigint: String(each) } : each)).replace(
    /\{"\$bigint":"(\d+)"\}/g,
    "$1",
  );
