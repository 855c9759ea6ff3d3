import { posix } from "node:path";
import { isRegular } from "../../git/modes.ts";
import type { Change, Repository } from "../../git/repository.ts";
import type { Scripts } from "../../languages/common/project.ts";
import { isInstalled } from "../../languages/conventions.ts";
import { scriptsBehind } from "../../languages/index.ts";
import type { GateResult } from "../../pipeline/evidence.ts";
import { plural } from "../../pipeline/plural.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { isWithin, type Step } from "../plan.ts";
import type { Document } from "./client.ts";
import { describe, errorsIn, newAmong, withoutMissing, type CodeError } from "./errors.ts";
import { languageOf, type Language } from "./languages.ts";
import { locate, type Installed } from "./locate.ts";

interface LspCheck {
  sandbox: Pick<Sandbox, "run" | "spawn">;
  /** The sandbox's work tree, checked out at `commit`. */
  root: string;
  repository: Repository;
  base: string;
  commit: string;
  /** The gates that run in this check. */
  gates: Step[];
  scripts: Scripts;
  /** The job's environment, for a download. */
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  /** How long a server may take over one side of the change. */
  timeoutSeconds?: number;
}

type Verdict = Omit<GateResult, "name" | "command">;

const TIMEOUT_SECONDS = 180;
const MOST_LISTED = 30;
/** Code that is not the project's own, or that is wrong on purpose. */
const UNCHECKED =
  /(^|\/)(vendor|dist|_*fixtures?_*|test_?data|templates?|tests?\/(.*\/)?(data|cases|inputs?|resources|samples))\/|\.min\.js$/;

/**
 * One result for each language that has a server, and a changed file that no compiler or type checker has looked at.
 * The project does not run the server itself, so only a certain fault that the base did not have fails it.
 */
export async function lspGates(check: LspCheck): Promise<GateResult[]> {
  const all = await check.repository.changes(check.base, check.commit);
  const ran = check.gates.flatMap((gate) => [gate, ...scriptsBehind(gate, check.scripts)]);
  const changes = all.filter(
    ({ path, mode, status }) =>
      !UNCHECKED.test(path) &&
      !isInstalled(path) &&
      !isAnswered(path, ran) &&
      (status === "deleted" || isRegular(mode)),
  );
  const languages = new Set(changes.flatMap(({ path, status }) => (status !== "deleted" && languageOf(path)) || []));
  const results = [...languages].map((language) => {
    const own = changes.filter(({ path }) => languageOf(path) === language);
    return gate(check, language, own);
  });
  return (await Promise.all(results)).flatMap((result) => result ?? []);
}

const isAnswered = (path: string, ran: Step[]) =>
  ran.some(({ run, dir }) => isWithin(dir, path) && languageOf(path)?.checkers.test(run));

async function gate(check: LspCheck, language: Language, changes: Change[]): Promise<GateResult | undefined> {
  const paths = changes.filter(({ status }) => status !== "deleted").map(({ path }) => path);
  const name = `lsp:${language.nameFor?.(paths) ?? language.name}`;
  const installed = await locate(language.servers, paths, check);
  if (!installed) return undefined;
  if ("fault" in installed) return { name, verdict: "not-run", summary: installed.fault };
  return { name, command: installed.shown, ...(await compare(check, installed, changes)) };
}

async function compare(check: LspCheck, installed: Installed, changes: Change[]): Promise<Verdict> {
  const { program, isCertain = () => true } = installed.server;
  const present = changes.filter(({ status }) => status !== "deleted");
  const files = plural(present.length, "changed file");
  const now = await errorsOf(check, installed, present, "sha");
  if ("fault" in now) {
    const summary = now.hadStarted ? `${now.fault} while checking ${files}` : `did not start: it ${now.fault}`;
    return { verdict: "not-run", summary: `${program} ${summary}` };
  }
  if (now.length === 0) return { verdict: "passed", summary: `no errors in ${files}` };

  const earlier = changes.filter(({ status }) => status !== "added");
  const was = earlier.length > 0 ? await errorsOf(check, installed, earlier, "before") : [];
  if ("fault" in was) return { verdict: "not-run", summary: `${program} ${was.fault} while checking the base` };
  const deleted = changes.filter(({ status }) => status === "deleted").map(({ path }) => path);
  const old = withoutMissing(was, deleted);
  const fresh = newAmong(now, old);
  // If the server finds the same kind of fault on the base, it is mistaken: it may not know a framework's globals.
  const mistaken = new Set(old.filter(isCertain).map(({ code }) => code));
  const faults = fresh.filter((error) => isCertain(error) && !mistaken.has(error.code));
  if (faults.length > 0) {
    const failures = listed(faults);
    const summary = `${plural(faults.length, "new error")} in ${files}`;
    return { verdict: "failed", summary, detail: failures.join("\n"), failures };
  }
  const [first] = fresh;
  if (!first) return { verdict: "passed", summary: `no new errors in ${files}` };
  const doubts = `${plural(fresh.length, "new remark")} that the project does not check`;
  const summary = `no certain fault in ${files}; ${doubts}, starting at ${first.path}:${first.line}`;
  return { verdict: "passed", summary, detail: listed(fresh).join("\n") };
}

const listed = (errors: CodeError[]) => errors.slice(0, MOST_LISTED).map(describe);

/** Each side gets a fresh server, so that a late answer about one is never taken for the other's. */
async function errorsOf(check: LspCheck, installed: Installed, changes: Change[], side: "before" | "sha") {
  const { diagnose } = await import("./client.ts");
  const blobs = await check.repository.objects(changes.map((change) => change[side]));
  const documents = changes.map(({ path }, at): Document => {
    const languageId = languageOf(path)?.ids[posix.extname(path)] ?? "";
    return { path, languageId, text: new TextDecoder().decode(blobs[at]) };
  });
  const diagnosis = await diagnose(installed, documents, {
    ...check,
    seconds: check.timeoutSeconds ?? TIMEOUT_SECONDS,
  });
  return "fault" in diagnosis ? diagnosis : errorsIn(documents, diagnosis.diagnostics);
}
