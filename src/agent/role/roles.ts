import { ConfigError } from "../../config/error.ts";
import type { Config } from "../../config/schema.ts";
import { BUILD_STAGE } from "../../config/stages.ts";
import type { MemoryStore } from "../../git/memory-store.ts";
import { currentSpec } from "../../pipeline/specs.ts";
import type { StageId } from "../../pipeline/stages.ts";
import { isOnFork } from "../../pipeline/their-pull.ts";
import type { Redactor } from "../../redact/redact.ts";
import type { Tool } from "../../tools/toolbox.ts";
import type { WebAccess } from "../../tools/web/address.ts";
import { DOCUMENTATION_HOSTS, webTools } from "../../tools/web/tools.ts";
import { specsFolder } from "../../workspace/commits.ts";
import type { Repos } from "../../workspace/repos.ts";
import type { Machine } from "../../workspace/tool-workspace.ts";
import type { Guide } from "../guides.ts";
import { DueLessons } from "../lessons.ts";
import { McpServers } from "../mcp/servers.ts";
import { modelInUse, modelsFor, type RoleModels } from "../role-models.ts";
import { systemPrompt, type Role } from "../roster.ts";
import { checkAccess, pathsIn, rolesInUse, selectRole } from "../select-role.ts";
import { skillTools } from "../skills/tool.ts";
import { guidesOfOthers, loadRepoContext, type FetchOrganisation, type RepoContext } from "./repo-context.ts";

interface RolesOptions {
  env: NodeJS.ProcessEnv;
  bundle: string;
  isPublic: boolean;
  /** Replaces every model that the config names. */
  model?: string;
}

/** Who can work in this repository, on which model, and what each is told. */
export class Roles {
  readonly #repos: Repos;
  readonly #memory: MemoryStore;
  readonly #fetchOrganisation: FetchOrganisation;
  readonly #options: RolesOptions;
  #context: Promise<RepoContext> | undefined;

  constructor(repos: Repos, memory: MemoryStore, fetchOrganisation: FetchOrganisation, options: RolesOptions) {
    this.#repos = repos;
    this.#memory = memory;
    this.#fetchOrganisation = fetchOrganisation;
    this.#options = options;
  }

  /** Throws for a mistake in a role's file, or in the config's use of roles. */
  context(): Promise<RepoContext> {
    return (this.#context ??= loadRepoContext(this.#repos.repository, this.#repos.trusted, this.#fetchOrganisation));
  }

  async named(name: string): Promise<Role> {
    return (await this.context()).roster.get(name);
  }

  /** Every role that an issue could meet. */
  async inUse(): Promise<Role[]> {
    return rolesInUse((await this.context()).roster, this.#repos.config);
  }

  /** Who works on a stage: the coder that a person asked for, or the role that the config chooses. */
  async forStage(stage: StageId): Promise<Role> {
    const { config, state } = this.#repos;
    const paths = Object.keys(config.assign).length > 0 ? await pathsAtIssue(this.#repos, stage) : [];
    const asked = stage === BUILD_STAGE ? state.rework?.role : undefined;
    return checkAccess(
      stage,
      await this.named(asked ?? selectRole(stage, config, { labels: state.issue.labels, paths })),
    );
  }

  modelsOf(role: Role, env = this.#options.env): Promise<RoleModels> {
    const { config, state } = this.#repos;
    return modelsFor(role, config, env, { forRun: this.#options.model, forIssue: state.model });
  }

  /** The model that a role starts on. */
  async modelOf(role: Role): Promise<RoleModels["model"]> {
    return (await this.modelsOf(role)).model;
  }

  /** Whether a person has chosen one model for all the roles. */
  get hasOneModel(): boolean {
    return (this.#options.model ?? this.#repos.state.model) !== undefined;
  }

  /** Throws `ModelError` unless a role may have a child work on this model. */
  async checkChildModel(name: string, parent: Role): Promise<void> {
    await modelInUse(name, this.#repos.config, this.#options.env, [(await this.modelOf(parent)).spec.provider]);
  }

  async promptOf(role: Role): Promise<string> {
    return this.#repos.redactor.redact(await systemPrompt(role, this.#options.bundle, (await this.context()).context));
  }

  /** A role's guides to some folders or paths, also those of each submodule and sibling that has been opened. */
  async guides({ name }: Role): Promise<Guide[]> {
    const guides = [...(await this.context()).guides, ...(await guidesOfOthers(this.#repos))];
    return guides.filter((guide) => guide.isFor?.({ isReviewing: /(^|-)(auditor|reviewer)$/.test(name) }) ?? true);
  }

  /** The team's lessons for a conversation that has `said` this so far. Work on a fork's code gets none. */
  async lessons(stage: StageId, said: string): Promise<DueLessons | undefined> {
    const { state } = this.#repos;
    const lessons = isOnFork(state) ? [] : await this.#memory.lessons();
    if (lessons.length === 0) return undefined;
    const task = { text: `${state.issue.title} ${state.issue.body}`, paths: await pathsAtIssue(this.#repos, stage) };
    return new DueLessons(lessons, task, said);
  }

  /** The tool `skill`, where there are skills. It puts their files into `folder`. */
  async skillTools({ tools }: Role, folder: string): Promise<Tool[]> {
    const { isPublic } = this.#options;
    // A fork's author could steer a role into repeating what another repository holds.
    const skills = (await this.context()).skills.filter(
      (skill) => !(skill.isOrganisations && isOnFork(this.#repos.state)),
    );
    return skillTools(skills, { folder, canRun: tools.includes("bash"), isPublic });
  }

  /** Starts the MCP servers that the config gives to these roles. The caller closes them. */
  startServers(roles: Role[], machine: Machine, signal: AbortSignal): Promise<McpServers> {
    return McpServers.start(roles, { repos: this.#repos, machine, signal, isPublic: this.#options.isPublic });
  }

  /** Where pages may be fetched from. Nothing, if the config switches the web off. */
  webAccess(): WebAccess | undefined {
    const { web } = this.#repos.config;
    return web.enabled ? accessOf(web, this.#options.isPublic) : undefined;
  }

  /** Throws for a mistake in the config's `web`. */
  webTools(env = this.#options.env): Tool[] {
    const { config, redactor } = this.#repos;
    return webToolsOf(config.web, { env, redactor, isPublic: this.#options.isPublic });
  }
}

/** The files that one spec of several names; else those that the work changes; else those that were named so far. */
async function pathsAtIssue(repos: Repos, stage: StageId): Promise<string[]> {
  const { repository, state, record } = repos;
  const files = (await repository.files(repos.trusted.commit)).map(({ path }) => path);
  const spec = stage === BUILD_STAGE && state.specs.length > 1 ? currentSpec(state.specs) : undefined;
  const tests = spec?.criteria.map(({ test }) => test) ?? [];
  const own = spec ? pathsIn([spec.title, spec.goal, ...spec.premises, ...tests].join(" "), files) : [];
  if (own.length > 0) return own;
  if (Object.values(state.repos).some(({ settled, base }) => settled.sha !== base)) {
    const changes = await repository.changes(await repos.base(), await repos.whole(({ settled }) => settled.sha));
    const changed = changes.map(({ path }) => path).filter((path) => !path.startsWith(specsFolder(repos)));
    if (changed.length > 0) return changed;
  }
  return pathsIn([state.issue.title, state.issue.body, ...(record.reports.research?.findings ?? [])].join(" "), files);
}

/** A URL can carry code out, so in a private repository only listed hosts are reached. */
function accessOf(web: Config["web"], isPublic: boolean): WebAccess {
  const known = [...DOCUMENTATION_HOSTS, ...web.allow];
  return { allow: isPublic ? "any" : known, known, extraHosts: web.intranet };
}

function webToolsOf(
  web: Config["web"],
  { env, redactor, isPublic }: { env: NodeJS.ProcessEnv; redactor: Redactor; isPublic: boolean },
): Tool[] {
  if (!web.enabled) return [];
  const { search } = web;
  const key = search && keyFor(search, env);
  if (key) redactor.add(key);
  return webTools({ search: search && { ...search, key }, ...accessOf(web, isPublic) });
}

function keyFor({ provider, keyEnv, url }: NonNullable<Config["web"]["search"]>, env: NodeJS.ProcessEnv) {
  const mistake = (key: string, problem: string) => new ConfigError([{ key: `web.search.${key}`, problem }]);
  if (provider === "searxng" && !url) throw mistake("url", "searxng needs its address. Add it.");
  if (provider !== "searxng" && !keyEnv) throw mistake("keyEnv", `${provider} needs a key. Name its variable.`);
  if (keyEnv && !env[keyEnv]) throw mistake("keyEnv", `${keyEnv} is not set. Add it to the \`env\` of Castle's step.`);
  return keyEnv && env[keyEnv];
}
