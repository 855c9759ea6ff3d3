import { isWithin, outermost } from "../common/folders.ts";
import type { Listing } from "../common/listing.ts";
import type { Found } from "../common/project.ts";
import { isCollected } from "../paths.ts";
import { conventions } from "./conventions.ts";

const SCRIPT = /^(build|settings)\.gradle(\.kts)?$/;
const MANIFESTS = /\.gradle(\.kts)?$|\.versions\.toml$|(^|\/)gradle\.(properties|lockfile)$/;

/** A build is one project here, since only Gradle itself can tell how its subprojects depend on each other. */
export function detectGradle(listing: Listing): Found {
  const hasTests = (dir: string) =>
    listing.paths.some((path) => isWithin(dir, path) && conventions.sources.test(path) && isCollected(path));
  const builds = outermost(listing.foldersWith(SCRIPT))
    // React Native and Flutter keep a build there, which their own tools drive.
    .filter((dir) => !/(^|\/)android$/.test(dir) && !listing.has(dir, "pom.xml") && hasTests(dir))
    .map((dir) => {
      const scripts = listing.named(MANIFESTS).filter((path) => isWithin(dir, path));
      const text = scripts.map((path) => listing.text(".", path)).join("\n");
      // A daemon would end with the sandbox that started it.
      return { dir, text, gradle: `${listing.has(dir, "gradlew") ? "./gradlew" : "gradle"} --no-daemon` };
    });
  return {
    projects: builds.map(({ dir, text, gradle }) => ({
      dir,
      language: "java",
      uses: [],
      commands: { test: `${gradle} ${/kotlin.{1,2}multiplatform/.test(text) ? "jvmTest" : "test"}` },
      extras: [
        ...(/\bspotless\b/.test(text) ? [{ name: "lint:spotless", run: `${gradle} spotlessCheck` }] : []),
        ...(/\bcheckstyle\b/.test(text) ? [{ name: "lint:checkstyle", run: `${gradle} checkstyleMain` }] : []),
      ].map((extra) => ({ ...extra, kind: "lint" })),
    })),
    installers: builds.map(({ dir, text, gradle }) => {
      // These plugins have no `testClasses`.
      const install = `${gradle} -q ${/com\.android\.|multiplatform/.test(text) ? "help" : "testClasses"}`;
      // A build script is code, so nothing of a change's may run with secrets.
      return { dir, install, update: install, manifests: MANIFESTS, fetch: () => ({ run: "true" }) };
    }),
    formatters: [],
  };
}
