import { posix } from "node:path";
import { quote } from "../common/shell.ts";
import { child, elements, textOf } from "../common/xml.ts";
import { nearest, outermost } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import { addedBy, eachOf, type Edit, type Found, type Project } from "../common/project.ts";

export function detectMaven(listing: Listing): Found {
  const poms = listing.foldersWith(/^pom\.xml$/).map((dir) => {
    const text = listing.text(dir, "pom.xml");
    const [project] = elements(text, "project");
    const needs = [...elements(text, "dependency"), ...elements(text, "parent")];
    return {
      dir,
      name: textOf(child(project, "artifactId")),
      needs: needs.map((need) => textOf(child(need, "artifactId"))),
      hasModules: child(project, "modules") !== undefined,
      lint: ["spotless", "checkstyle"].find((tool) => new RegExp(`>(maven-)?${tool}-(maven-)?plugin<`).test(text)),
    };
  });
  const reactors = poms.filter(({ hasModules }) => hasModules).map(({ dir }) => dir);
  const rootOf = (dir: string) => nearest(outermost(reactors), dir) ?? dir;
  const program = (root: string, from = root) =>
    `${listing.has(root, "mvnw") ? `./${posix.join(posix.relative(from, root), "mvnw")}` : "mvn"} -B -ntp`;

  const projects = poms.map(({ dir, needs, hasModules, lint }): Project => {
    const root = rootOf(dir);
    const uses = poms.filter((other) => other.dir !== dir && needs.includes(other.name));
    const mvn = program(root, dir);
    const inReactor = `${mvn} -f ${quote(posix.join(posix.relative(dir, root), "pom.xml"))} -pl ${quote(posix.relative(root, dir))}`;
    // `-am test` would run the tests of the modules upstream again for each module.
    const upstream = uses.some((other) => !other.hasModules) ? `${inReactor} -am -q -DskipTests install && ` : "";
    const test = dir === root ? `${mvn} test` : `${upstream}${inReactor} test`;
    const commands = {
      test: hasModules ? undefined : test,
      lint: lint && dir === root ? `${mvn} ${lint}:check` : undefined,
    };
    return { dir, language: "java", uses: uses.map((other) => other.dir), commands };
  });
  const installers = [...new Set(poms.map(({ dir }) => rootOf(dir)))].map((dir) => {
    const install = `${program(dir)} -q -DskipTests test`;
    const get = (artifact: string) => `${program(dir)} -q dependency:get -Dartifact=${artifact}`;
    return {
      dir,
      install,
      update: install,
      manifests: /(^|\/)pom\.xml$/,
      fetch: (edits: Edit[]) => ({ run: eachOf(addedBy(edits, artifactsIn).map(get)) }),
    };
  });
  return { projects, installers, formatters: [] };
}

function artifactsIn(pom: string): string[] {
  const [properties] = elements(pom, "properties");
  return elements(pom, "dependency")
    .map((need) => ["groupId", "artifactId", "version"].map((part) => textOf(child(need, part))).join(":"))
    .map((artifact) => artifact.replace(/\$\{([^}]+)\}/g, (_, name: string) => textOf(child(properties, name))))
    .filter((artifact) => /^\w[\w.-]*:\w[\w.-]*:\w[\w.-]*$/.test(artifact));
}
