import { Type } from "typebox";
import { flag, hosts, list, section, text } from "./kinds.ts";

const pattern = (what: string) =>
  Type.Optional(
    Type.String({
      pattern: "^([^{}]|\\{(title|type|scope|issue)\\})+$",
      description: `${what} It may hold {title}, {type}, {scope} and {issue}. Default: [the repository's style](pipeline.md#commit-style).`,
    }),
  );

const OTHERS = "^[\\w.-]+/([\\w.-]+|\\*)$";

/** Branches, commits and pull requests, here and in other repositories. */
export const DELIVERY_KEYS = {
  draft: Type.Enum(["on-request", "early"], {
    default: "on-request",
    description: "`early` pushes and opens a draft at the first commit, so your CI runs code that no one has reviewed.",
  }),
  branchPrefix: Type.String({
    default: "castle/",
    pattern: "^\\w[\\w-]*(/\\w[\\w-]*)*/?$",
    description: "Put before `<number>-<slug>`.",
  }),

  target: section(
    {
      branch: Type.Optional(text("The branch that pull requests go into. Default: the default branch.")),
      labels: Type.Record(Type.String(), Type.String({ minLength: 1 }), {
        default: {},
        description: "A branch for issues with a label, by label.",
      }),
    },
    "Where pull requests go.",
  ),
  commit: section(
    {
      subject: pattern("A commit's subject."),
      signOff: flag(false, "Add a `Signed-off-by` line."),
      sign: flag(false, "Have GitHub sign commits even where no ruleset demands it. Not with a personal token."),
    },
    "Commits.",
  ),
  pull: section(
    {
      title: pattern("A pull request's title."),
      template: Type.Optional(text("The path of a template for the auditor to fill in.")),
      reviewers: list("Logins and `org/team` names to request once the checks pass."),
    },
    "Pull requests.",
  ),
  conflicts: Type.Enum(["resolve", "ask"], {
    default: "resolve",
    description: "`ask` waits for `/castle fix` when the pull request conflicts.",
  }),
  review: Type.Enum(["off", "check", "review"], {
    default: "off",
    description:
      "Runs `/castle check` or `/castle review` on each push to [a writer's pull request](pull-requests.md#without-asking).",
  }),

  repos: hosts(
    "^[\\w.-]+/[\\w.-]+$",
    "acme/api",
    "Other [repositories](repositories.md) that an issue here may change, in the order of merging.",
  ),
  lfs: section(
    { skip: list("Files that stay pointers for commands, to save download time and bandwidth (gitignore syntax).") },
    "Git LFS.",
  ),
  submodules: section(
    { skip: list("Submodules to leave empty (gitignore syntax).") },
    "Submodules, which are otherwise all checked out.",
  ),
  access: section(
    {
      allow: hosts(OTHERS, "acme/shop or acme/*", "Repositories whose issues may read and change this one."),
      expose: hosts(
        OTHERS,
        "acme/shop or acme/*",
        "Repositories in `access.allow` that keep that access even if more people can read them than this one.",
      ),
    },
    "What other repositories' issues may do with this one.",
  ),
};
