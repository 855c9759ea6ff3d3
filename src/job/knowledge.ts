import { join } from "node:path";
import ignore from "ignore";
import { contextFile, GUIDE_NAMES } from "../agent/guides.ts";
import { ROLES_FOLDER, Roster, RosterError, type Layer, type Role } from "../agent/roster.ts";
import { ConfigError } from "../config/error.ts";
import { GitError } from "../git/git.ts";
import { Remote } from "../git/remote.ts";
import { Repository, type Entry } from "../git/repository.ts";
import { defaultRoleOf, sameName, stageNamed, stagesOf, titleOf, type StageId } from "../pipeline/stages.ts";
import { HOME } from "../pipeline/state.ts";
import type { Job } from "./job.ts";

/** What the default branch, and the organisation, tell every role. */
export interface Knowledge {
  roster: Roster;
  /** For every system prompt: the root's guide, DESIGN.md and the config's `context`. */
  context: string;
  /** The guides of subfolders, by folder. */
  guides: Map<string, string>;
}

const LINK = "120000";

export async function loadKnowledge(job: Job): Promise<Knowledge> {
  const { repository, trusted, config } = job;
  const [files, organisation] = await Promise.all([repository.files(trusted.commit), organisationLayer(job)]);
  const own = { source: "repository", files: await roleFiles(repository, trusted.commit, files) };
  const roster = new Roster([...(organisation ? [organisation] : []), own], config);

  // A link's content is only the name of its target.
  const shown = new Set(files.flatMap(({ path, mode }) => (mode === LINK || trusted.isHidden(path) ? [] : path)));
  const wanted = config.context.map((path) => path.replace(/^\.?\//, ""));
  const missing = wanted.filter((path) => !shown.has(path));
  if (missing.length > 0) {
    throw new ConfigError(
      missing.map((path) => ({ key: "context", problem: `the default branch has no file ${path}, or hides it.` })),
    );
  }
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
  const guideIn = (folder: string) => GUIDE_NAMES.map((name) => folder + name).find((path) => shown.has(path));
  const nested = [...shown].filter(
    (path) => path.endsWith(".md") && path.includes("/") && path === guideIn(folderOf(path)),
  );
  const always = [...new Set([guideIn("") ?? "", "DESIGN.md", ...wanted])].filter((path) => shown.has(path));
  const paths = [...always, ...nested];
  const texts = (await repository.read(trusted.commit, paths)).map((text = "", index) =>
    contextFile(paths[index] ?? "", text),
  );
  return {
    roster,
    context: texts.slice(0, always.length).join("\n\n"),
    guides: new Map(nested.map((path, index) => [folderOf(path), texts[always.length + index] ?? ""])),
  };
}

async function roleFiles(repository: Repository, commit: string, files: Entry[]): Promise<Layer["files"]> {
  const isRole = (path: string) =>
    path.startsWith(ROLES_FOLDER) && /^(?!readme\.)[^/]+\.md$/i.test(path.slice(ROLES_FOLDER.length));
  const paths = files.map(({ path }) => path).filter(isRole);
  const texts = await repository.read(commit, paths);
  return Object.fromEntries(paths.map((path, index) => [path, texts[index] ?? ""]));
}

/** The roles in the owner's `.github` repository, if there is one that this token can read. */
async function organisationLayer({ setting: { organisation, env }, dir }: Job): Promise<Layer | undefined> {
  if (!organisation) return undefined;
  const repository = await Repository.create(join(dir, "organisation"), env);
  const commit = await new Remote(repository.git, organisation).fetch("HEAD").catch((error: unknown) => {
    if (error instanceof GitError && /not found|error: 403/i.test(error.stderr)) return undefined;
    throw error;
  });
  return commit
    ? { source: "organisation", files: await roleFiles(repository, commit, await repository.files(commit)) }
    : undefined;
}

/** Who works on a stage: the coder that a person asked for, the first rule that fits the issue, or the usual role. */
export async function roleFor(job: Job, stage: StageId): Promise<Role> {
  const { roster } = await job.knowledge();
  const paths = await pathsAtIssue(job);
  const fits = ({ labels = [], paths: patterns = [] }: { labels?: string[]; paths?: string[] }) =>
    labels.length + patterns.length === 0 ||
    labels.some((label) => job.state.issue.labels.some((own) => sameName(own, label))) ||
    paths.some((path) => ignore({ allowRelativePaths: true }).add(patterns).ignores(path));
  const asked = stage === "implementation" ? job.state.rework?.role : undefined;
  return castIn(stage, roster.get(asked ?? rulesFor(job, stage).find(fits)?.role ?? defaultRoleOf(stage, job.config)));
}

/** Every role that this issue's stages could get, each checked. */
export async function possibleRoles(job: Job): Promise<Role[]> {
  const { roster } = await job.knowledge();
  const stray = Object.keys(job.config.assign).find((name) => !stageNamed(name, job.config));
  if (stray)
    throw new ConfigError([
      {
        key: `assign.${stray}`,
        problem: `there is no such stage (there are: ${stagesOf(job.config).map(titleOf).join(", ")}).`,
      },
    ]);
  return stagesOf(job.config).flatMap((stage) => {
    const rules = rulesFor(job, stage);
    const hasFallback = rules.some(({ labels = [], paths = [] }) => labels.length + paths.length === 0);
    return [...rules.map(({ role }) => role), ...(hasFallback ? [] : [defaultRoleOf(stage, job.config)])].map((name) =>
      castIn(stage, roster.get(name)),
    );
  });
}

const rulesFor = ({ config }: Job, stage: StageId) =>
  Object.entries(config.assign).flatMap(([name, rules]) => (stageNamed(name, config) === stage ? rules : []));

function castIn(stage: StageId, role: Role): Role {
  const needed = stage === "implementation" ? "write" : "read";
  if (role.access === needed) return role;
  throw new RosterError(
    `${titleOf(stage)} needs a role with ${needed} access, and ${role.name} has ${role.access}. Assign it another.`,
  );
}

/** The files that the work changes, or before there is any, those that Research cited. */
async function pathsAtIssue(job: Job): Promise<string[]> {
  if (Object.keys(job.config.assign).length === 0) return [];
  const work = job.state.repos[HOME];
  if (work && work.settled.sha !== work.base) {
    await job.restoreWork();
    return (await job.repository.changes(work.base, work.settled.sha)).map(({ path }) => path);
  }
  const { findings = [] } = job.record.reports.research ?? {};
  return findings.flatMap((finding) => finding.match(/\w[\w./@-]*\.\w+/g) ?? []);
}
