import type { Plan } from "../../gates/plan.ts";
import type { Listing } from "../../languages/common/listing.ts";
import type { Toolchain } from "../../languages/common/toolchain.ts";
import { LANGUAGES } from "../../languages/index.ts";

export type { Toolchain, WorkflowStep } from "../../languages/common/toolchain.ts";

/** GitHub's own actions, by commit, since they run in the job that holds the keys. */
export const ACTIONS = {
  checkout: "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
  restore: "actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5",
};

export function toolchainsOf(listing: Listing, { setup, installers, gates }: Plan, toolVersions: string): Toolchain[] {
  const runs = [...setup, ...gates].map(({ run }) => run).concat(installers.map(({ install }) => install));
  const survey = { listing, toolVersions, commands: runs.map((run) => `${run} \n`).join("") };
  return LANGUAGES.flatMap(({ toolchain }) => toolchain?.(survey) ?? []);
}
