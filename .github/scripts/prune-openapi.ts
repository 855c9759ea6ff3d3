// Writes the part of GitHub's REST description that the test rig serves. The whole package unpacks to 398 MB.
// Run it after adding a route to the rig: npx tsx .github/scripts/prune-openapi.ts
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "prettier";
import { restDescriptionPath } from "../../test/rig/github/contract/description.ts";
import { resolve, type Schema } from "../../test/rig/github/contract/filler.ts";
import { routes } from "../../test/rig/github/rest/router.ts";

const SOURCE = "@octokit/openapi@24.0.0";

function download() {
  const cwd = mkdtempSync(join(tmpdir(), "openapi-"));
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: Infinity });
  try {
    const archive = run("npm", "pack", "--silent", SOURCE).trim();
    const read = (path: string) => run("tar", "-xzOf", archive, `package/${path}`);
    return { full: JSON.parse(read("generated/api.github.com.json")), licence: read("LICENSE") };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const isProse = (key: string, value: unknown) =>
  /^(examples?|externalDocs|x-.*)$/.test(key) ||
  (/^(description|summary|title)$/.test(key) && typeof value === "string");

const { full, licence } = download();
const pruned: Schema = {
  openapi: full.openapi,
  info: { source: `${SOURCE}, pruned`, licence },
  paths: {},
  components: {},
};

/** A copy without prose. Whatever it refers to is kept too. */
function keep(node: Schema): Schema {
  return JSON.parse(
    JSON.stringify(node, (key, value) => (isProse(key, value) ? undefined : value)),
    (key, value) => {
      if (key !== "$ref") return value;
      const [, , section, name] = value.split("/");
      const kept = (pruned.components[section] ??= {});
      if (name in kept) return value;
      // Taking the name first ends cycles.
      kept[name] = {};
      kept[name] = keep(resolve(full, { $ref: value }));
      return value;
    },
  );
}

for (const route of Object.keys(routes).sort()) {
  const [method = "", path = ""] = route.split(" ");
  const operation = full.paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`${SOURCE} does not describe ${route}. Check the route's spelling.`);
  (pruned.paths[path] ??= {})[method.toLowerCase()] = keep(operation);
}
writeFileSync(restDescriptionPath, await format(JSON.stringify(pruned), { parser: "json", printWidth: 120 }));
