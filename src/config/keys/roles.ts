import { Type } from "typebox";
import { flag, hosts, list, section, text } from "./kinds.ts";
import { MCP_SERVERS } from "./mcp.ts";

export const EFFORTS = ["off", "minimal", "low", "medium", "high", "xhigh"] as const;

const thinking = (description: string) => Type.Optional(Type.Enum(EFFORTS, { description }));

/** What a role's file and the config can both say of it. */
export const PROFILE = {
  model: Type.Optional(text("This role's model.")),
  thinking: thinking("This role's reasoning effort."),
  maxTurns: Type.Optional(
    Type.Integer({
      minimum: 1,
      description:
        "Model calls in one job before it is told to wrap up. Default: 500 for a coder, 60 for the explorer and the reviewer, 250 for the rest.",
    }),
  ),
  tools: Type.Optional(
    Type.Array(Type.String(), { minItems: 0, description: "The tools that it keeps. This can only take tools away." }),
  ),
  enabled: Type.Optional(Type.Boolean({ description: "`false` switches the role off." })),
};

const Profile = section(PROFILE, "A role's profile.", {});

const Rule = section(
  {
    role: text("The role's name."),
    labels: Type.Optional(
      Type.Array(Type.String(), { description: "The rule matches an issue with one of these labels." }),
    ),
    paths: Type.Optional(
      Type.Array(Type.String(), {
        description: "The rule matches work on one of these paths (gitignore syntax).",
      }),
    ),
  },
  "A rule. With neither labels nor paths it always fits.",
  {},
);

const Search = section(
  {
    provider: Type.Enum(["brave", "tavily", "searxng"], { description: "The search service." }),
    keyEnv: Type.Optional(text("The variable that holds its key. Brave and Tavily need one.")),
    url: Type.Optional(Type.String({ pattern: "^https?://", description: "Its address. SearXNG needs one." })),
  },
  "The provider of `web_search`.",
  {},
);

const dollars = (what: string) => Type.Number({ minimum: 0, description: `US dollars per million ${what}` });

/** What the config can state about one model, or about all those of a provider. */
const MODEL_FACTS = {
  contextWindow: Type.Optional(Type.Integer({ minimum: 1, description: "Tokens. For an unknown model: 128000." })),
  maxOutputTokens: Type.Optional(
    Type.Integer({ minimum: 16, description: "Tokens in one reply. For an unknown model: 16384." }),
  ),
  images: Type.Optional(Type.Boolean({ description: "Whether it can be shown images. For an unknown model: no." })),
  price: Type.Optional(
    section(
      {
        input: dollars("input tokens."),
        output: dollars("output tokens."),
        cacheRead: Type.Optional(dollars("tokens read from the cache. Default: the input price.")),
        cacheWrite: Type.Optional(dollars("tokens written to the cache.")),
      },
      "Without it, an unknown model is counted at a high price.",
      {},
    ),
  ),
};

const ModelFacts = section(
  {
    like: Type.Optional(text("A known model that it is the same as, for an ARN or a deployment's name.")),
    ...MODEL_FACTS,
  },
  "What Castle should know about a model.",
  {},
);

const Provider = section(
  {
    baseUrl: Type.String({
      pattern: "^https?://",
      description: "Its address, such as `https://llm.example.com/v1`.",
    }),
    api: Type.Optional(
      Type.Enum(["chat-completions", "responses", "anthropic"], {
        description: "The API that it speaks. Default: `chat-completions`.",
      }),
    ),
    keyEnv: Type.Optional(text("The variable that holds its key.")),
    ...MODEL_FACTS,
  },
  "A model provider of your own.",
  {},
);

/** Who works, on which model, and with what at hand. */
export const ROLE_KEYS = {
  model: Type.Optional(
    text("`provider/id`, or a short name such as `opus`. [Default](providers.md): by the key that is set."),
  ),
  thinking: thinking("Every role's reasoning effort. Default: `high` for architects and the auditor, else `medium`."),
  fallbackModel: Type.Optional(text("The model that takes over after a long outage or a refusal.")),
  escalate: Type.Optional(text("A stronger model for a developer whose gates or Audit have failed twice.")),
  models: Type.Record(Type.String(), ModelFacts, {
    default: {},
    description: "Prices and limits that the catalogue lacks or has wrong, by `provider/id`.",
  }),
  providers: Type.Record(Type.String(), Provider, { default: {}, description: "Providers of your own, by name." }),
  roles: Type.Record(Type.String(), Profile, {
    default: {},
    description: "A [role's](roles.md) settings, by its name. They override the role's file.",
  }),
  assign: Type.Record(Type.String(), Type.Array(Rule), {
    default: {},
    description: "Rules that choose a stage's role, by stage. The first that matches wins.",
  }),
  context: list("Files that every role is given, besides AGENTS.md and DESIGN.md."),
  web: section(
    {
      enabled: flag(true, "`false` takes the web tools away from every role."),
      search: Type.Optional(Search),
      allow: hosts(
        "^(\\*\\.)?[\\w.-]+(:\\d+)?$",
        "docs.example.com or *.example.com",
        "Hosts to reach from a private repository, besides well-known documentation sites.",
      ),
      intranet: hosts(
        "^[^/*\\s]+:\\d+$",
        "wiki.example.com:443",
        "Exact `host:port` entries that may be reached although they are private addresses.",
      ),
    },
    "The web, for research roles.",
  ),
  mcp: MCP_SERVERS,
};
