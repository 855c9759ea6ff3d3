import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Invocation } from "../admin/locate.ts";
import { findIssue, type Where } from "../admin/logs/find.ts";
import { headOf, linesOf } from "../admin/logs/lines.ts";
import { pageOf } from "../admin/logs/page.ts";
import { changesOf, conversationsOf } from "../admin/logs/load.ts";
import { picturesPart } from "../admin/logs/pictures.ts";
import { drawn, displayFor } from "../admin/status/display.ts";
import { UsageError } from "../local/usage-error.ts";

export interface LogsOptions extends Where {
  html?: boolean;
  out?: string;
}

/** Prints an issue's transcripts, or writes its page. */
export async function showLogs(typed: string, options: LogsOptions, invocation: Invocation): Promise<void> {
  const issue = await findIssue(typed, invocation, options);
  const conversations = await conversationsOf(issue);
  if (!options.html) {
    const display = displayFor(process.stdout);
    const { other } = issue;
    const more = other ? [{ text: "" }, ...headOf(other.row), ...linesOf(await conversationsOf(other))] : [];
    const lines = [...headOf(issue.row), ...linesOf(conversations), ...more];
    return console.log(lines.flatMap((line) => drawn(line, display)).join("\n"));
  }
  const page = pageOf({
    ...issue,
    conversations,
    changes: await changesOf(issue),
    pictures: await picturesPart(issue),
  });
  if (options.out === undefined && !process.stdout.isTTY) return console.log(page.trimEnd());
  // Unless it is asked for there, the page stays out of the checkout.
  const path = resolve(
    invocation.cwd,
    options.out ?? join(await mkdtemp(join(tmpdir(), "castle-logs-")), "index.html"),
  );
  await writeFile(path, page).catch((error: Error) => {
    throw new UsageError(`--out takes a file in a folder that exists and can be written to. ${error.message}`);
  });
  console.log(pathToFileURL(path).href);
}
