import type { Config } from "../../config/schema.ts";
import type { DevServer } from "../../languages/common/dev-server.ts";
import type { Asker } from "./options.ts";

/** A `preview` for the config. It adds time to each issue, so it is switched on only by a person's yes. */
export interface PreviewProposal {
  settings: object;
  /** The same as one line of YAML. */
  line: string;
  isAccepted: boolean;
}

export async function proposePreview(
  server: DevServer | undefined,
  config: Config,
  asker?: Asker,
): Promise<PreviewProposal | undefined> {
  if (!server || config.preview) return undefined;
  const { command, port, dir } = server;
  const settings = { command, port, ...(dir !== "." && { dir }), pages: ["/"] };
  const entries = Object.entries(settings).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const question = `Give the developer a browser, and show pictures of the pages in pull requests? Castle would run \`${command}\`.`;
  return {
    settings,
    line: `preview: { ${entries.join(", ")} }`,
    isAccepted: (await asker?.confirm(question)) ?? false,
  };
}

export const describePreview = ({ line, isAccepted }: PreviewProposal): string =>
  isAccepted ? line : `off. For a browser, and pictures in pull requests, put this in the config: ${line}`;
