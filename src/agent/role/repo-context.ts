import { posix } from "node:path";
import { ConfigError } from "../../config/error.ts";
import { lineOf } from "../../config/line-of.ts";
import { CONFIG_PATH } from "../../config/schema.ts";
import { LINK } from "../../git/modes.ts";
import type { Entry, Repository } from "../../git/repository.ts";
import { decodeFile } from "../../tools/text-file.ts";
import type { Repos } from "../../workspace/repos.ts";
import type { Trusted } from "../../workspace/trusted.ts";
import {
  contextFile,
  folderOf,
  guidesIn,
  isGuide,
  isSkill,
  rootGuidesAmong,
  unboundInstructions,
  type Guide,
} from "../guides.ts";
import { mcpProblems } from "../mcp/settings.ts";
import { ROLES_FOLDER, Roster, shownPath, type ConfigProblem, type Layer } from "../roster.ts";
import { assignmentProblems } from "../select-role.ts";
import { distinct, skillOf, skillsAmong, type Skill } from "../skills/find.ts";

/** Fetches the owner's `.github` repository, if there is one that can be read. */
export type FetchOrganisation = () => Promise<{ repository: Repository; commit: string } | undefined>;

/** What the default branch, and the organisation, tell every role. */
export interface RepoContext {
  roster: Roster;
  /** The owner's `.github` repository could be read. */
  hasOrganisation: boolean;
  /** For every system prompt: the root's guides, DESIGN.md and the config's `context`. */
  context: string;
  /** Those for some folders or paths only. */
  guides: Guide[];
  skills: Skill[];
}

export async function loadRepoContext(
  repository: Repository,
  trusted: Trusted,
  fetchOrganisation: FetchOrganisation,
): Promise<RepoContext> {
  const { config } = trusted;
  const [files, owners] = await Promise.all([repository.files(trusted.commit), fetchOrganisation()]);
  const organisation = owners && (await layerOf("organisation", owners.repository, owners.commit));
  const own = await layerOf("repository", repository, trusted.commit);
  const roster = new Roster([...(organisation ? [organisation] : []), own], config);

  const wanted = config.context.map((path) => path.replace(/^\.?\//, ""));
  const texts = await textsOf(repository, trusted, files, (path) => isPlainGuide(path) || wanted.includes(path));
  const missing = wanted.flatMap((path, index) => {
    const problem = `the default branch has no file ${path}, or .castleignore hides it.`;
    return texts.has(path) ? [] : { path: ["context", index], problem };
  });
  const problems = [...roster.problems, ...assignmentProblems(roster, config), ...mcpProblems(roster, config)];
  await refuse(repository, trusted, [...problems, ...missing]);

  const written = [...texts.keys()].filter((path) => texts.get(path)?.trim());
  const always = [...rootGuidesAmong(written), ...wanted];
  // One guide is often a link to another, or a copy of it.
  const isFirst = (path: string, index: number) =>
    always.findIndex((each) => texts.get(each) === texts.get(path)) === index;
  const shown = (path: string) => contextFile(path, texts.get(path) ?? "");
  const context = always.filter(isFirst).map(shown).filter(Boolean).join("\n\n");

  const source = { repository, isOrganisations: false };
  const visible = files.filter(({ path }) => !trusted.isHidden?.(path));
  const skills = [
    ...(await skillsAmong(visible, source)),
    ...[...texts].flatMap(([path, text]) => {
      const name = unboundInstructions(path, text);
      return name && !always.includes(path) ? skillOf(name, text, [], source) : [];
    }),
    ...(owners
      ? await skillsAmong(await owners.repository.files(owners.commit), { ...owners, isOrganisations: true })
      : []),
  ];
  return {
    roster,
    hasOrganisation: organisation !== undefined,
    context,
    guides: guidesIn(texts).filter(
      ({ text }) => !always.some((path) => text === shown(path) || text.startsWith(`# ${path},`)),
    ),
    skills: distinct(skills),
  };
}

const isPlainGuide = (path: string) => isGuide(path) && !isSkill(path);

/** The guides of each submodule and sibling that has been opened. */
export async function guidesOfOthers({ repository, ours }: Repos): Promise<Guide[]> {
  const guides: Guide[] = [];
  for (const { folder, trusted } of ours.slice(1)) {
    const texts = trusted && (await textsOf(repository, trusted, await repository.files(trusted.commit), isPlainGuide));
    if (texts) guides.push(...guidesIn(texts, `${folder}/`));
  }
  return guides;
}

async function refuse(repository: Repository, trusted: Trusted, problems: ConfigProblem[]): Promise<void> {
  if (problems.length === 0) return;
  const [text = ""] = await repository.read(trusted.commit, [CONFIG_PATH]);
  const keyOf = (path: ConfigProblem["path"]) => path.filter((step) => typeof step === "string").join(".");
  throw new ConfigError(problems.map(({ path, problem }) => ({ line: lineOf(text, path), key: keyOf(path), problem })));
}

/** The text of the wanted files that a model may see. A link stands for the file that it points to. */
async function textsOf(repository: Repository, trusted: Trusted, files: Entry[], isWanted: (path: string) => boolean) {
  const shown = files.filter(({ path }) => !trusted.isHidden?.(path));
  const plain = new Set(shown.flatMap(({ path, mode }) => (mode === LINK ? [] : path)));
  const read = async (paths: string[]) =>
    (await repository.objects(paths.map((path) => `${trusted.commit}:${path}`))).map(
      (bytes) => bytes && decodeFile(bytes)?.text,
    );
  const paths = shown.map(({ path }) => path).filter(isWanted);
  const texts = new Map<string, string>();
  for (const [index, text = ""] of (await read(paths)).entries()) {
    const path = paths[index] ?? "";
    const target = plain.has(path) ? path : posix.join(folderOf(path), text);
    if (plain.has(target)) texts.set(path, target === path ? text : ((await read([target]))[0] ?? ""));
  }
  return texts;
}

async function layerOf(source: Layer["source"], repository: Repository, commit: string): Promise<Layer> {
  const isRole = (path: string) => /\/(?!readme\.)[^/.][^/]*\.md$/i.test(path) && !isGuide(path);
  const files = (await repository.files(commit)).filter(({ path }) => folderOf(path) === ROLES_FOLDER && isRole(path));
  // Its target would be a prompt that a change can touch without being held for a person.
  const link = files.find(({ mode }) => mode === LINK);
  if (link)
    throw new ConfigError([{ problem: "this is a link. Put the file itself here." }], shownPath(source, link.path));
  const paths = files.map(({ path }) => path);
  const texts = await repository.read(commit, paths);
  return { source, files: Object.fromEntries(paths.map((path, index) => [path, texts[index] ?? ""])) };
}
