import { AUDIENCE } from "../github/credentials.ts";
import { WORKFLOW_PATH } from "../github/route/events.ts";

/** All that the exchange ever tells a caller. 401: the token proves nothing. 403: it proves the wrong thing. */
const REASONS = {
  missing: [401, 'No OIDC token was sent. Send the job\'s as "Authorization: Bearer <token>".'],
  signature: [401, "The OIDC token is not signed by the issuer that this App trusts. Check its CASTLE_OIDC_ISSUER."],
  issuer: [401, "The OIDC token names an issuer that this App does not trust. Check its CASTLE_OIDC_ISSUER."],
  audience: [401, `The OIDC token is for another audience. Request it for "${AUDIENCE}".`],
  time: [401, "The OIDC token has expired or is not valid yet. Request a new one, and check the App's clock."],
  claims: [401, "The OIDC token lacks the claims of a GitHub Actions job."],
  event: [403, "Only a run started by workflow_dispatch gets a token."],
  workflow: [403, `Only a job of the repository's own ${WORKFLOW_PATH} gets a token.`],
  branch: [403, "Only a run on the default branch gets a token. Start the workflow from there."],
  ended: [403, "Only a run that is in progress gets a token, and this one is not."],
  attempt: [403, "Only a run's latest attempt gets a token."],
  installation: [403, "The App is not installed on this repository, or is suspended. Install it there."],
  permissions: [
    403,
    "The App needs write access to Actions, Contents, Issues and Pull requests. Grant its installation that.",
  ],
  other: [403, "The other repository does not allow it."],
  outage: [503, "The App could not get an answer from GitHub. Try again shortly."],
} as const;

export type Reason = keyof typeof REASONS;

export class Refusal extends Error {
  readonly status: number;

  constructor(reason: Reason, cause?: unknown, message?: string) {
    const [status, sentence] = REASONS[reason];
    super(message ?? sentence, { cause });
    this.status = status;
  }
}
