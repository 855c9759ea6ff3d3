import type { Invocation } from "../admin/locate.ts";
import { Overview, type Scope } from "../admin/status/overview.ts";
import { flat, displayFor } from "../admin/status/display.ts";
import { totalsOf } from "../admin/status/row.ts";
import { isCurrent } from "../admin/status/scanner.ts";
import { nothingIn, tableOf, totalsLine } from "../admin/status/table.ts";

export interface StatusOptions extends Scope {
  watch?: boolean;
  json?: boolean;
  all?: boolean;
}

/** Prints the issues once, or keeps them up to date. Returns the exit code. */
export async function showStatus(options: StatusOptions, invocation: Invocation): Promise<number> {
  const overview = await Overview.open(invocation, options);
  await Promise.all(overview.scanners.map((scanner) => overview.refresh(scanner)));
  if (overview.faults.length > 0 && overview.issues.length === 0) throw new Error(overview.faults.join("\n"));
  if (options.watch && !options.json && process.stdin.isTTY && process.stdout.isTTY)
    return (await import("../admin/status/watch.ts")).watch(overview, options.all === true);

  let last = "";
  const print = () => {
    const text = options.json ? asJson(overview) : asTable(overview, options);
    const problems = options.json ? [] : overview.problems.map((problem) => `! ${flat(problem)}`);
    if (last === text + problems.join()) return;
    console.log(last && !options.json ? `\n${text}` : text);
    for (const problem of problems) console.error(problem);
    last = text + problems.join();
  };
  if (!options.watch) print();
  else {
    // The console ignores a closed pipe, and the watch would outlive its reader.
    process.stdout.on("error", () => process.exit(0));
    await overview.follow(print);
  }
  return overview.faults.length > 0 ? 1 : 0;
}

function asJson({ issues, problems }: Overview): string {
  const rows = issues.map(({ row }) => row);
  return JSON.stringify({ issues: rows, totals: totalsOf(rows), problems });
}

function asTable({ issues, name }: Overview, { all }: StatusOptions): string {
  if (issues.length === 0) return nothingIn(name);
  const display = displayFor(process.stdout);
  const shown = (all ? issues : issues.filter(isCurrent)).map(({ row }) => row);
  const hidden = issues.length - shown.length;
  return [
    ...(shown.length > 0 ? tableOf(shown, display) : ["No issue is active."]),
    ...(hidden > 0 ? [display.paint("dim", `${hidden} more ended some days ago: --all shows them.`)] : []),
    "",
    totalsLine(issues.map(({ row }) => row)),
  ].join("\n");
}
