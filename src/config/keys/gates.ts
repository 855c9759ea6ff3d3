import { Type } from "typebox";
import { list, section, text } from "./kinds.ts";
import { PREVIEW } from "./preview.ts";

const Gate = section(
  {
    run: text("The command."),
    dir: Type.Optional(text("The folder to run it in.")),
    paths: Type.Optional(
      Type.Array(Type.String(), { description: "Run only when a changed file matches (gitignore syntax)." }),
    ),
    timeout: Type.Optional(Type.Number({ exclusiveMinimum: 0, description: "Seconds before it fails. Default: 900." })),
  },
  "A gate with options.",
  {},
);

/** The project's commands, and what they may reach. */
export const GATE_KEYS = {
  setup: Type.Optional(
    Type.Union([Type.String({ minLength: 1 }), Type.Literal(false)], {
      description: "The command that installs dependencies, or `false`. Default: from the lock file.",
    }),
  ),
  probe: Type.Optional(text("A command that must pass after set-up, before any spend.")),
  gates: Type.Record(Type.String(), Type.Union([Type.String({ minLength: 1 }), Type.Literal(false), Gate]), {
    default: {},
    description:
      "Commands that a change must pass, by name. One replaces the detected gate of its name; `false` drops it.",
  }),
  format: Type.Optional(
    Type.Union([Type.String({ minLength: 1 }), Type.Literal(false)], {
      description: "The formatter, which is given the changed files, or `false`. Default: the project's own.",
    }),
  ),
  services: Type.Record(Type.String(), Type.Integer({ minimum: 1, maximum: 65535 }), {
    default: {},
    description: "Ports of the runner to forward into the sandbox, by name.",
  }),
  env: list("Names of the job's variables that commands may read. The agent can read them too."),
  programs: list("Programs on your PATH that commands need, besides toolchains and those that the gates name."),
  gatesMayRead: list("Paths that `.castleignore` hides, but that set-up and the gates get (gitignore syntax)."),
  reset: Type.Optional(text("A command that clears the services before the gates or the developer use them.")),
  network: section(
    { allow: list("Hosts that commands may reach besides the package registries and your mirrors.") },
    "The sandbox's network.",
  ),
  preview: Type.Optional(PREVIEW),
};
