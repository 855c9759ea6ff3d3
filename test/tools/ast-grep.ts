import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./server.ts";
import { tree } from "./tree.ts";

/** The makers' build, which `npm ci` installs. */
export const astGrep = realpathSync(join(import.meta.dirname, "../../node_modules/.bin/ast-grep"));

/** A loopback npm registry with one package, whose ast-grep is this script. */
export async function registryWith(name, script) {
  const manifest = { name, version: "0.51.3" };
  const folder = tree({ "package/ast-grep": script, "package/package.json": JSON.stringify(manifest) });
  const archive = execFileSync("tar", ["-cz", "package"], { cwd: folder });
  const asked = [];
  const { url } = await serve((request, response) => {
    asked.push(request.url);
    const versions = { "0.51.3": { ...manifest, dist: { tarball: `${url}/package.tgz` } } };
    response.end(request.url.endsWith(".tgz") ? archive : JSON.stringify({ name, versions }));
  });
  const PATH = process.env.PATH.split(":").filter((folder) => !folder.includes("node_modules"));
  const env = { PATH: PATH.join(":"), HOME: tree(), npm_config_registry: url };
  return { asked, env, integrity: `sha512-${createHash("sha512").update(archive).digest("base64")}` };
}
