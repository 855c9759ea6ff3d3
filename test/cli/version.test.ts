import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "vitest";
import { bundle, projectRoot } from "../rig/bundle.ts";
import { scratchFolder, start } from "./project.ts";

it("prints the version of package.json, from a copy of dist/ alone", async (t) => {
  const { version } = JSON.parse(await readFile(join(projectRoot, "package.json"), "utf8"));
  const cwd = await scratchFolder(t);
  await cp(bundle, join(cwd, "castle"), { recursive: true });

  for (const flag of ["--version", "-V"]) {
    const result = await start([process.execPath, "castle/cli.js", flag], { cwd, env: {} });
    t.expect(result).toMatchObject({ code: 0, stdout: `${version}\n`, stderr: "" });
  }
});
