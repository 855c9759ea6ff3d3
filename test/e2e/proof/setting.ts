import { writeFile } from "node:fs/promises";
import type { TestContext } from "vitest";
import { stringify } from "yaml";
import { openProject } from "../../cli/project.ts";
import { submit, type Script } from "../../rig/model.ts";
import { needs } from "../../rig/programs.ts";
import { openShop, requestsOf, SHOP, SHOP_CONFIG } from "../shop.ts";

/** Research plans the issue itself, so that a scenario has a plan of its own for one cheap job. */
export const planned = (plan: object) => submit({ size: "small", plan });

/** The shop on GitHub, with neither App nor board. `ask` is a manual run, followed to its end. */
export async function hostedShop(t: TestContext, options: Parameters<typeof openShop>[1] = {}) {
  const { world, issue } = await openShop(t, { auth: "default", board: false, ...options });
  async function ask(inputs: object = {}) {
    await issue.dispatch({ ...inputs });
    await world.settle();
  }
  const comment = (heading: string) => issue.comments.find(({ body }) => body.includes(`## ${heading}`))?.body;
  return { world, issue, ask, comment };
}

interface Local {
  files?: Record<string, string>;
  config?: object;
  script?: Script;
  issue?: string;
  /** Whether `files` and `config` stand alone, in place of the shop's. */
  alone?: boolean;
}

/** A project for `castle run`. */
export async function localProject(t: TestContext, { files = {}, config = {}, script, issue, alone }: Local) {
  needs(t, "bwrap");
  const project = await openProject(t, { config, script });
  if (issue) await writeFile(project.issueFile, issue);
  if (alone) await project.git("rm", ...Object.keys(SHOP));
  const settings = stringify(alone ? config : { ...SHOP_CONFIG, ...config });
  if (Object.keys(files).length > 0) await project.commit({ ...files, ".github/castle.yml": settings });
  return project;
}

/** What Castle answered each time that it sent a role's report back. */
export const refusals = (where, role = "developer") =>
  requestsOf(where, role)
    .map(({ last }) => last)
    .filter((text) => /^(The gates|This list of specs)/m.test(text));

/** The first request of each of a role's conversations. */
export const briefings = (where, role: string) =>
  requestsOf(where, role)
    .filter(({ turn }) => turn === 0)
    .map(({ text }) => text);
