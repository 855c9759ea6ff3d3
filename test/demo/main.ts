// `npm run demo`: the sample of `castle demo`, from a card on a board to a pull request, on the rig.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { ModelError } from "../../src/agent/model-error.ts";
import { resolveModel } from "../../src/agent/models.ts";
import { modelNotice, sandboxForScript } from "../../src/cli/demo/demo.ts";
import { REPLIES } from "../../src/cli/demo/replies.ts";
import { CONFIG_PATH } from "../../src/config/schema.ts";
import { logText } from "../../src/render/log-text.ts";
import { bundle } from "../rig/bundle.ts";
import { call, say } from "../rig/model.ts";
import { startWorld, type WorldOptions } from "../rig/world.ts";
import { filesIn } from "./files.ts";
import { narrate, quoted } from "./narrate.ts";

const { values: options } = parseArgs({ options: { model: { type: "string" }, sandbox: { type: "string" } } });

async function scripted(): Promise<WorldOptions> {
  const stepOf = ({ text = "", calls }) => [
    ...(text ? [say(text)] : []),
    ...calls.map(([tool, args]) => call(tool, args)),
  ];
  return {
    script: Object.fromEntries(Object.entries(REPLIES).map(([role, replies]) => [role, replies.map(stepOf)])),
    with: { sandbox: options.sandbox ?? (await sandboxForScript(bundle, process.env)) },
  };
}

/** The job gets the chosen provider's variables as secrets, and nothing else from this environment. */
async function real(model: string): Promise<WorldOptions> {
  const { settings } = await resolveModel(model, {}, process.env);
  const families = [settings.key, settings.url].map((name) => name.split("_")[0]);
  const names = Object.keys(process.env).filter((name) => families.includes(name.split("_")[0]));
  return {
    api: false,
    secrets: Object.fromEntries(names.map((name) => [name, process.env[name]!])),
    env: Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`])),
    with: { sandbox: options.sandbox ?? "on" },
  };
}

async function show(setting: WorldOptions) {
  const { "ISSUE.md": text, [CONFIG_PATH]: config, ...files } = filesIn(join(bundle, "demo"));
  const [heading, ...body] = text.split("\n");
  const world = await startWorld(undefined, {
    ...setting,
    files,
    config: { ...parse(config), ...(options.model && { model: options.model }) },
  });
  // Jobs are process groups of their own, so Ctrl-C does not reach them.
  process.once("SIGINT", () => world.close().finally(() => process.exit(130)));
  try {
    const issue = world.openIssue({ title: heading.replace("# ", ""), body: body.join("\n").trim() });
    console.log(`\nIssue #${issue.number}\n${quoted(text)}\n`);
    // Ahead of the other listeners, or an event's webhook would be told before the event.
    world.github.prependListener("event", narrate());
    await issue.move("Research");
    await world.settle();

    console.log(`\nThe status comment\n${quoted(issue.status ?? world.logs)}`);
    console.log(`\nThe card: ${issue.columns.join(" → ")}`);
    const [pull] = world.pulls;
    if (!pull) return false;
    console.log(`\nPull request #${pull.number}: ${pull.title}\n${quoted(pull.body)}\n`);
    console.log(logText(await world.repository.git("diff", `${pull.base}...${pull.head}`)));
    return !pull.draft;
  } finally {
    await world.close();
  }
}

try {
  console.log("GitHub is simulated on this machine. The App and each job are the built Castle, as real processes.");
  console.log(modelNotice(options.model));
  if (!options.model) console.log("The token counts and prices below are the simulation's.");
  process.exitCode = (await show(await (options.model ? real(options.model) : scripted()))) ? 0 : 1;
} catch (error) {
  if (!(error instanceof ModelError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
