import { posix } from "node:path";
import { looseName } from "../../config/nearest.ts";
import { readFlag } from "../../config/scalar.ts";
import { isRegular, LINK } from "../../git/modes.ts";
import type { Entry, Repository } from "../../git/repository.ts";
import { decodeFile } from "../../tools/text-file.ts";
import { readPage } from "../front-matter.ts";
import { folderOf, isSkill, SKILL_FOLDERS } from "../guides.ts";

/** Instructions that a role loads when it needs them, in the Agent Skills format. */
export interface Skill {
  name: string;
  description: string;
  body: string;
  /** What lies beside its SKILL.md, by path from its folder. */
  files: Entry[];
  repository: Repository;
  isOrganisations: boolean;
}

type Source = Pick<Skill, "repository" | "isOrganisations">;

/** Nothing, if only a person may start it or there is nothing in it. */
export function skillOf(usualName: string, text: string, files: Entry[], source: Source): Skill[] {
  const { field, body } = readPage(text);
  if (body === "" || readFlag(field("disable-model-invocation"))) return [];
  const stated = `${field("description")} ${field("when_to_use")}`.trim();
  const description = stated || (/^(?!#)\S.*/m.exec(body)?.[0] ?? "");
  // The name becomes a folder's.
  const name = (field("name") || usualName).replace(/[^\p{L}\p{M}\p{N}_+#-]+/gu, "-").slice(0, 64);
  return [{ name, description, body, files, ...source }];
}

/** The skills among the files of a commit. */
export async function skillsAmong(entries: Entry[], source: Source): Promise<Skill[]> {
  const { repository } = source;
  const files = await throughLinks(entries, repository);
  const found = SKILL_FOLDERS.flatMap((folder) => files.filter(({ path }) => path.startsWith(folder) && isSkill(path)));
  const texts = await repository.objects(found.map(({ sha }) => sha));
  return found.flatMap(({ path }, index) => {
    const folder = folderOf(path);
    const own = files.filter((file) => file.path.startsWith(folder) && file.path !== path);
    const bundled = own.map((file) => ({ ...file, path: file.path.slice(folder.length) }));
    const text = decodeFile(texts[index] ?? Buffer.alloc(0))?.text ?? "";
    return skillOf(posix.basename(folder), text, bundled, source);
  });
}

/** Of those with one name, the first. */
export const distinct = (skills: Skill[]): Skill[] =>
  skills.filter(({ name }, index) => skills.findIndex((other) => looseName(other.name) === looseName(name)) === index);

/** The files in the skills' folders. Teams link these to one copy, so a link stands for the files that it points to. */
async function throughLinks(entries: Entry[], repository: Repository): Promise<Entry[]> {
  const near = entries.filter(({ path }) =>
    SKILL_FOLDERS.some((folder) => path.startsWith(folder) || folder.startsWith(`${path}/`)),
  );
  const links = near.filter(({ mode }) => mode === LINK);
  const targets = await repository.objects(links.map(({ sha }) => sha));
  const linked = links.flatMap((link, index) => {
    const target = posix.join(folderOf(link.path), targets[index]?.toString() ?? "").replace(/\/$/, "");
    const inside = entries.filter(({ path }) => path === target || path.startsWith(`${target}/`));
    return inside.map((entry) => ({ ...entry, path: link.path + entry.path.slice(target.length) }));
  });
  return [...near, ...linked].filter(({ mode }) => isRegular(mode));
}
