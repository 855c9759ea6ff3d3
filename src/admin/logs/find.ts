import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { readIssueFile, recordPattern } from "../../local/issue-file.ts";
import { UsageError } from "../../local/usage-error.ts";
import { recordRef } from "../../pipeline/state.ts";
import { Redactor, secretsIn } from "../../redact/redact.ts";
import type { Terminal } from "../locate.ts";
import type { Source } from "../status/source.ts";
import { hostedSource, localSource } from "../status/sources.ts";
import { Scanner, type IssueStatus } from "../status/scanner.ts";

const NUMBER = /^(?:(\S+?)(?:#|\/issues\/)|#)?(\d{1,9})(?:\/?[?#]\S*|\/)?$/i;
/** The end of a local run's name, as `castle status` shows it. It can be all digits. */
const SHORT_NAME = /^[0-9a-f]{8}$/;

/** The issue that someone means by a number, an address, an issue file or a local run's name. */
export async function findIssue(typed: string, terminal: Terminal, repository?: string): Promise<IssueStatus> {
  const wanted = typed.trim();
  const [, named, number] = SHORT_NAME.test(wanted) ? [] : (NUMBER.exec(wanted) ?? []);
  if (number) {
    const source = await hostedSource(terminal, named ?? repository);
    const missing = `Castle has no record of issue ${Number(number)} in ${source.name}. "castle status --all" lists those that it has.`;
    return only(source, recordRef(Number(number)), missing);
  }
  const source = await localSource(terminal);
  if (!source) throw new UsageError(`Run this inside the git repository in which ${wanted} was run.`);
  const path = resolve(terminal.cwd, typed);
  if ((await stat(path).catch(() => undefined))?.isFile()) {
    const issue = await readIssueFile(path, new Redactor(secretsIn(terminal.env)));
    return only(
      source,
      recordPattern(issue),
      `This repository has no record of "${issue.title}". "castle run ${wanted}" starts one.`,
    );
  }
  const missing = `${wanted} is not an issue number, an issue file or the name of a local run. "castle status --all" lists them.`;
  const name = wanted.toLowerCase().replace(source.pattern.slice(0, -1), "");
  if (!/^[a-z0-9-]+$/.test(name)) throw new UsageError(missing);
  return only(source, source.pattern.replace("*", SHORT_NAME.test(name) ? `*-${name}` : name), missing);
}

async function only(source: Source, pattern: string, missing: string): Promise<IssueStatus> {
  const { issues, unreadable } = await new Scanner(source).scan(pattern);
  if (issues[0]) return issues[0];
  throw unreadable[0] ? new Error(unreadable[0]) : new UsageError(missing);
}
