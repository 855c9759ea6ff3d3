import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { finished } from "node:stream/promises";
import { isRegular } from "../git/modes.ts";
import { isInstalled } from "../languages/conventions.ts";
import { isLockFile } from "../languages/lock-files.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { GateOptions } from "./options.ts";
import { nearest } from "../languages/common/folders.ts";
import type { Formatter } from "./plan.ts";
import { quote, withLocalPrograms } from "../languages/common/shell.ts";

/** The developer's sandbox, with paths that start at the repository's root. */
export type Shell = Pick<Sandbox, "run" | "spawn">;

type Context = Pick<GateOptions, "repository" | "base" | "signal" | "log"> & { shell: Shell };

const FILES_PER_CALL = 200;
const SECONDS = 120;
/** How many nearby files of the same kind are sampled, and the share of them that must be formatted. */
const NEIGHBOURS = 8;
const FORMATTED_SHARE = 0.75;
const GENERATED_PATH =
  /(^|\/)(vendor|dist|_*generated_*|__snapshots__)\/|[._-](min|generated|gen|pb2?)\.\w+$|[.-]lock(\.(json|ya?ml))?$/;
const GENERATED_HEADER = "@generated|auto-?generated|automatically generated|do not (edit|modify)";

const isHandWritten = (path: string) => !isLockFile(path) && !isInstalled(path) && !GENERATED_PATH.test(path);

/**
 * Formats those of the changed files that the project keeps formatted, and returns the ones that this rewrote. Each
 * goes to the innermost formatter that takes its kind. A failure is logged; the gates judge the result.
 */
export async function format(context: Context, paths: string[], formatters: Formatter[]): Promise<string[]> {
  const formatterOf = (path: string) => {
    const able = formatters.filter(({ files }) => files.test(path) && isHandWritten(path));
    const dirs = able.map(({ dir }) => dir);
    return able.findLast(({ dir }) => dir === nearest(dirs, path));
  };
  const rewritten: string[] = [];
  for (const formatter of formatters.filter((each) => paths.some((path) => formatterOf(path) === each))) {
    const isOwn = (path: string) => formatterOf(path) === formatter;
    const onBase = (await context.repository.files(context.base))
      .filter(({ path, mode }) => isRegular(mode) && isOwn(path))
      .map(({ path }) => path);
    const kept = await keptFormatted(context, formatter, paths.filter(isOwn), onBase);
    const { outcomes, failure } = await runOn(context, formatter, kept);
    if (failure) context.log(`The formatter failed with ${failure}`);
    rewritten.push(...kept.filter((path) => outcomes.get(path) === "rewritten"));
  }
  if (rewritten.length > 0) context.log(`The project's formatter rewrote ${rewritten.join(", ")}`);
  return rewritten;
}

/**
 * Having a formatter installed says little, so it is tried on the base's files. A file's own base version must come
 * through unchanged. So must most of its neighbours, since a short file can do that by chance.
 */
async function keptFormatted(context: Context, formatter: Formatter, changed: string[], onBase: string[]) {
  const existing = new Set(onBase);
  const neighbours = new Map<string, string[]>();
  const placeOf = (path: string) => `${posix.dirname(path)}/*${kindOf(path)}`;
  for (const path of formatter.isConfigured ? [] : changed) {
    if (!neighbours.has(placeOf(path))) neighbours.set(placeOf(path), neighboursOf(path, onBase));
  }
  const edited = changed.filter((path) => existing.has(path));
  const outcomes = await tryOnCopies(context, formatter, edited, [...neighbours.values()].flat());
  return changed.filter((path) => {
    if (existing.has(path) && outcomes.get(path) !== "same") return false;
    if (formatter.isConfigured) return true;
    const tried = (neighbours.get(placeOf(path)) ?? []).flatMap((other) => outcomes.get(other) ?? []);
    const formatted = tried.filter((outcome) => outcome === "same");
    return tried.length > 0 && formatted.length >= tried.length * FORMATTED_SHARE;
  });
}

const kindOf = (path: string) => posix.extname(path).replace(/^\.[cm]?([jt]s)x?$/, ".$1") || posix.basename(path);

/** Files of the same kind in the file's folder. Where that has few, in the nearest folder above it that has more. */
function neighboursOf(path: string, onBase: string[]): string[] {
  const kin = onBase.filter((other) => kindOf(other) === kindOf(path));
  for (let dir = posix.dirname(path); ; dir = posix.dirname(dir)) {
    const beside = kin.filter((other) => posix.dirname(other) === dir);
    const near = beside.length > 2 ? beside : kin.filter((other) => dir === "." || other.startsWith(`${dir}/`));
    if (near.length <= 2 && dir !== ".") continue;
    const stride = Math.ceil(near.length / NEIGHBOURS);
    return near.filter((_, at) => at % stride === 0);
  }
}

/**
 * What the formatter makes of the base's version of each file. A copy keeps its name and lies just below its folder, so
 * that the same settings hold. Unchanged files are copied from the work tree, which lacks those that are hidden.
 */
async function tryOnCopies(context: Context, formatter: Formatter, edited: string[], others: string[]) {
  const { repository, base, shell } = context;
  const folder = `castle-${randomUUID()}`;
  const folderOf = (path: string) => posix.join(posix.dirname(path), folder);
  const copyOf = (path: string) => posix.join(folderOf(path), posix.basename(path));
  const paths = [...new Set([...edited, ...others])];
  const copy = (path: string) => `[ -f ${argument(path)} ] && mkdir -p ${argument(folderOf(path))} &&`;
  try {
    await forEach(context, paths, (path) => `${copy(path)} cp ${argument(path)} ${argument(copyOf(path))}`);
    const entries = await repository.entriesAt(base, edited);
    const contents = await repository.objects(edited.map((path) => entries.get(path)?.sha ?? ""));
    for (const [at, path] of edited.entries()) {
      const { stdin, stdout } = shell.spawn(`${copy(path)} cat >${argument(copyOf(path))}`);
      stdin.end(contents[at]);
      await finished(stdout.resume());
    }
    const { outcomes, failure } = await runOn(context, formatter, paths.map(copyOf));
    // A file that the formatter cannot read comes through unchanged too, so after a failure each is tried alone.
    for (const path of failure ? edited.map(copyOf) : []) {
      if (outcomes.get(path) === "same" && (await runOn(context, formatter, [path])).failure) outcomes.delete(path);
    }
    if (failure) context.log(`On the base's files, the formatter failed with ${failure.replaceAll(`${folder}/`, "")}`);
    return new Map(paths.map((path) => [path, outcomes.get(copyOf(path))]));
  } finally {
    // The copies are removed even after a stop, or the last checkpoint would include them.
    await forEach({ shell }, [...new Set(paths.map(folderOf))], (path) => `rm -rf ${argument(path)}`);
  }
}

/** Runs the formatter. A file that is missing, a link or generated is not given to it, and has no outcome. */
async function runOn(context: Context, { dir, run }: Formatter, paths: string[]) {
  const before = await checksumsOf(context, paths);
  let failure: string | undefined;
  for (const batch of batchesOf([...before.keys()])) {
    const files = batch.map((path) => argument(posix.relative(dir, path)));
    const script = withLocalPrograms(`set -- ${files.join(" ")}\n${run}`, dir);
    const { exitCode, output } = await context.shell.run({ script, dir, timeoutSeconds: SECONDS }, context.signal);
    if (exitCode !== 0) failure ??= `exit code ${exitCode}: ${output.trim().slice(0, 300)}`;
  }
  const after = await checksumsOf(context, [...before.keys()]);
  const outcomes = new Map([...before].map(([path, sum]) => [path, after.get(path) === sum ? "same" : "rewritten"]));
  return { outcomes, failure };
}

async function checksumsOf(context: Context, paths: string[]): Promise<Map<string, string>> {
  const isUsable = `[ -f "$f" ] && [ ! -L "$f" ] && ! head -n 10 "$f" | grep -qiE '${GENERATED_HEADER}'`;
  const sum = (path: string, at: number) => `f=${argument(path)}; ${isUsable} && echo "sum ${at} $(cksum <"$f")"`;
  const output = await forEach(context, paths, sum);
  return new Map([...output.matchAll(/^sum (\d+) (.+)$/gm)].map(([, at, sum = ""]) => [paths[Number(at)] ?? "", sum]));
}

async function forEach(
  { shell, signal }: { shell: Shell; signal?: AbortSignal },
  paths: string[],
  command: (path: string, at: number) => string,
): Promise<string> {
  let output = "";
  for (const batch of batchesOf(paths.map(command), FILES_PER_CALL / 4)) {
    output += (await shell.run({ script: batch.join("\n"), timeoutSeconds: SECONDS }, signal)).output;
  }
  return output;
}

const argument = (path: string) => quote(path.replace(/^-/, "./-"));

const batchesOf = (items: string[], size = FILES_PER_CALL) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
