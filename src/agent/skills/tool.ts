import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Type, type Static } from "typebox";
import { looseName, nearest } from "../../config/nearest.ts";
import { EXECUTABLE } from "../../git/modes.ts";
import { clip } from "../../tools/lines.ts";
import { readOnlyTools } from "../../tools/read-only.ts";
import type { Tool, ToolResult } from "../../tools/toolbox.ts";
import { contains } from "../../tools/workspace.ts";
import { brief } from "../briefing.ts";
import type { Skill } from "./find.ts";

/** The list is paid for with every model call, so with many skills each description gets less room. */
const LIST_CHARS = 16_000;
const DESCRIPTION_CHARS = { least: 20, most: 1024 };
const BODY_CHARS = 48_000;
const LISTED_FILES = 100;
/** What skills call their own folder. */
const OWN_FOLDER = /\$\{CLAUDE_SKILL_DIR\}|\{baseDir\}/g;
/** The name under which a body that is too long can be read in pages. */
const BODY_FILE = "SKILL.md";

const PARAMETERS = Type.Object({
  name: Type.String(),
  file: Type.Optional(Type.String()),
  offset: Type.Optional(Type.Integer()),
});

interface SkillOptions {
  /** Where each skill's files are put when it is first used. No command can write there. */
  folder: string;
  canRun: boolean;
  isPublic: boolean;
}

/** The tool `skill`, if there is any skill. */
export function skillTools(skills: Skill[], { folder, canRun, isPublic }: SkillOptions): Tool[] {
  if (skills.length === 0) return [];
  const placed = new Map<Skill, Promise<void>>();

  async function call({ name, file, offset }: Static<typeof PARAMETERS>, signal?: AbortSignal): Promise<ToolResult> {
    const skill = skills.find((each) => looseName(each.name) === looseName(name));
    if (!skill) return { text: noSuchSkill(name, skills), isError: true };
    const own = join(folder, skill.name);
    if (!placed.has(skill)) placed.set(skill, place(skill, own));
    await placed.get(skill);
    const result = file ? await readFile(own, file, offset, signal) : loaded(skill, canRun ? own : undefined);
    // Fewer people may be able to see the organisation's repository.
    return { ...result, isPrivate: isPublic && skill.isOrganisations };
  }

  const description =
    "Load one of the team's skills: its instructions for a kind of work. Load any that fits your task before you do " +
    `that work, and follow it. file reads a file that comes with the skill, from line offset.\n${listOf(skills)}`;
  return [{ name: "skill", description, parameters: PARAMETERS, call }];
}

function listOf(skills: Skill[]): string {
  const lines = (room: number) =>
    skills.map(({ name, description }) => `- ${name}${room > 0 && description ? `: ${clip(description, room)}` : ""}`);
  let room = DESCRIPTION_CHARS.most;
  while (room >= DESCRIPTION_CHARS.least && lines(room).join("\n").length > LIST_CHARS) room = Math.floor(room * 0.9);
  return lines(room >= DESCRIPTION_CHARS.least ? room : 0).join("\n");
}

function noSuchSkill(name: string, skills: Skill[]): string {
  const meant = nearest(
    name,
    skills.map((skill) => skill.name),
  );
  return `There is no skill "${clip(name, 64)}". ${meant ? `Did you mean ${meant}?` : "This tool's description lists them."}`;
}

async function place({ body, files, repository }: Skill, folder: string): Promise<void> {
  const contents = await repository.objects(files.map(({ sha }) => sha));
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, BODY_FILE), body);
  for (const [index, { path, mode }] of files.entries()) {
    const file = join(folder, path);
    // A git tree can be made to hold an entry named "..".
    if (!contains(folder, file)) continue;
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, contents[index] ?? "", { mode: mode === EXECUTABLE ? 0o755 : 0o644 });
  }
}

async function readFile(folder: string, path: string, offset = 1, signal?: AbortSignal): Promise<ToolResult> {
  const read = readOnlyTools(folder).find(({ name }) => name === "read") as Tool;
  const result = await read.call({ path, offset } as never, signal);
  if (!result.isError) return result;
  return { text: `${result.text.replace(/ Use .*/, "")} Give file "." to list the skill's folder.`, isError: true };
}

/** `folder` is for a role that can run the skill's scripts. */
function loaded({ name, body, files }: Skill, folder: string | undefined): ToolResult {
  const names = files.slice(0, LISTED_FILES).map(({ path }) => path);
  const more = files.length > LISTED_FILES ? ` and ${files.length - LISTED_FILES} more` : "";
  const shown = body.length > BODY_CHARS ? body.slice(0, body.lastIndexOf("\n", BODY_CHARS) + 1) : body;
  const text = brief(
    `# The skill ${name}\n${shown.replace(OWN_FOLDER, () => folder ?? ".")}`,
    shown !== body && `[Cut. Go on with file ${BODY_FILE} and offset ${shown.split("\n").length}.]`,
    names.length > 0 && `It comes with these files: ${names.join(", ")}${more}.`,
    names.length > 0 &&
      (folder
        ? `Commands find them, read-only, in ${folder}. If that folder is gone, load the skill again.`
        : "You can read them with this tool, but not run them."),
  );
  return { text, isError: false };
}
