import { Type } from "typebox";
import { amount, list, section, text } from "./kinds.ts";

const values = (description: string) => Type.Record(Type.String(), Type.String(), { default: {}, description });

const Server = section(
  {
    command: Type.Optional(text("The shell command that starts it, in a copy of the default branch.")),
    args: list("Arguments for `command`."),
    env: values(
      "Its variables. `${NAME}` in a value stands for a variable of the job, here and in `args`, `url` and `headers`.",
    ),
    allow: list("Hosts that `command` may reach."),
    url: Type.Optional(
      Type.String({ pattern: "^(https?://|\\$\\{)", description: "Its http or https address, in place of `command`." }),
    ),
    headers: values("Headers for `url`."),
    tools: Type.Record(Type.String(), Type.Array(Type.String({ minLength: 1 })), {
      description: "The names of the tools that a role gets, by role or under `all`. `*` stands for any letters.",
    }),
    timeout: amount(60, "Seconds for one call."),
    startTimeout: amount(120, "Seconds for its start."),
  },
  "An MCP server.",
  {},
);

export const MCP_SERVERS = Type.Record(Type.String(), Server, {
  default: {},
  description: "[MCP servers](mcp.md), by name.",
});
