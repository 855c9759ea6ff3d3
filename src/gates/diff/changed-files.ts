import { posix } from "node:path";
import { parsePointer } from "../../git/lfs/pointer.ts";
import { isRegular } from "../../git/modes.ts";
import type { Change, Repository } from "../../git/repository.ts";
import { isCode, isProse, isSource, isTestPath, languageOf } from "../../languages/paths.ts";
import { isManifest } from "../workspace/dependencies.ts";
import type { Plan } from "../plan.ts";
import { parse, type Text } from "./parse.ts";
import { changedSettings, type SettingsEdit } from "./settings.ts";

export interface ChangedFile {
  change: Change;
  /** `test` is all that only tests use: helpers, fixtures and snapshots too. `other` may be anything. */
  role: "test" | "source" | "prose" | "other";
  /** Empty on a side that lacks the file. */
  before: Text;
  after: Text;
  /** Set if the edit changes how a gate checks. */
  settings?: SettingsEdit;
}

export interface Reading {
  files: ChangedFile[];
  /** Set if ast-grep failed, to the reason. */
  unparsed?: string;
}

interface Sources {
  repository: Repository;
  base: string;
  plan: Plan;
  /** Gives the path of ast-grep, or throws. */
  astGrep(): Promise<string>;
}

const MOST_LOOKED_UP = 50;

export async function readChange(sources: Sources, commit: string, changes: Change[]): Promise<Reading> {
  const { repository, base, plan } = sources;
  const [blobs, testData] = await Promise.all([
    repository.objects(changes.flatMap(({ before, sha }) => [before, sha])),
    testDataAmong(changes, [base, commit], sources),
  ]);
  const commands = plan.gates.flatMap((gate) => (gate.kind === "build" ? [] : [gate, ...gate.scripts]));
  const files = changes.map((change, at): ChangedFile => {
    const { path } = change;
    const [before, after] = [textOf(path, blobs[2 * at]), textOf(path, blobs[2 * at + 1])];
    const isTest = isTestPath(path) || testData.includes(path);
    const isOwnCode = isSource(path) && (isRegular(change.mode) || change.status === "deleted");
    const settings =
      isTest && !isCode(path) && /fixtures|testdata/.test(path) ? undefined : changedSettings(before, after, commands);
    const role = isTest
      ? "test"
      : settings?.isRunner
        ? "other"
        : isOwnCode
          ? "source"
          : isProse(path)
            ? "prose"
            : "other";
    return { change, role, before, after, settings };
  });
  const wanted = files
    .toSorted((a, b) => Number(b.role === "source") - Number(a.role === "source"))
    .flatMap(({ role, before, after, change }) => {
      const asTests = role === "test" || languageOf(change.path)?.hasInlineTests === true;
      return isCode(change.path) ? [before, after].map((text) => ({ text, asTests, asCode: role === "source" })) : [];
    });
  try {
    if (wanted.length > 0) await parse(await sources.astGrep(), wanted);
    return { files };
  } catch (error) {
    return { files, unparsed: (error as Error).message };
  }
}

/** A Git LFS pointer stands for content that is not at hand. */
const textOf = (path: string, blob: Buffer | undefined): Text => ({
  path,
  bytes: parsePointer(blob) ? `\0${blob?.toString("latin1").replaceAll("\n", " ")}` : (blob?.toString("latin1") ?? ""),
  nodes: {},
});

/** Data outside the test folders is the tests' own if they name it, or its folder, and no source file does. */
async function testDataAmong(changes: Change[], commits: string[], { repository, plan }: Sources): Promise<string[]> {
  const unclear = changes
    .map(({ path }) => path)
    .filter((path) => !isTestPath(path) && !isCode(path) && !isProse(path) && !isManifest(plan.installers, path))
    .filter((path) => !/(^|\/)\./.test(path))
    .slice(0, MOST_LOOKED_UP);
  const users = new Map<string, string[]>();
  const usersOf = async (name: string) => {
    // git grep fails when nothing matches.
    const found =
      users.get(name) ?? (await repository.git.fields(["grep", "-lzFIw", "-e", name, ...commits]).catch(() => []));
    users.set(name, found);
    return found.map((entry) => entry.slice(entry.indexOf(":") + 1)).filter(isCode);
  };
  const data = [];
  for (const path of unclear) {
    const folder = posix.basename(posix.dirname(path));
    const named = await usersOf(posix.basename(path));
    const all = named.length > 0 || folder === "." ? named : await usersOf(folder);
    const hasCodeBeside =
      named.length === 0 &&
      (await repository.files(commits[0] ?? "")).some(
        (file) => isSource(file.path) && file.path.includes(`${folder}/`),
      );
    if (all.length > 0 && all.every(isTestPath) && !hasCodeBeside) data.push(path);
  }
  return data;
}
