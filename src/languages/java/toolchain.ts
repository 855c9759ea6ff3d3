import { fileNamed, highest, manifests, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  if (!/\b(mvnw?|gradlew?) /.test(survey.commands)) return undefined;
  const file = fileNamed(survey, ".java-version");
  const release = /<(?:java\.version|(?:maven\.compiler\.)?(?:release|target))>\s*(?:1\.)?(\d+)\s*</g;
  const named = manifests(survey, /^pom\.xml$/).flatMap((pom) => [...pom.matchAll(release)].map(([, n = ""]) => n));
  const gradleScripts = manifests(survey, /\.gradle(\.kts)?$/).join("\n");
  named.push(...(gradleScripts.match(/(?<=(?:JavaLanguageVersion\.of|jvmToolchain)\()\d+/g) ?? []));
  // Gradle 9 itself needs 17.
  if (gradleScripts && named.length > 0 && !/\bmvnw? /.test(survey.commands)) named.push("17");
  // No JDK below 8 is on offer, and 8 builds for them all.
  const wanted = named.length > 0 ? highest([...named, "8"]) : undefined;
  const version: Record<string, string> = file ? { "java-version-file": file } : { "java-version": wanted ?? "21" };
  return {
    name: "Java",
    steps: [{ uses: ACTION, with: { distribution: "temurin", ...version } }],
    reads: file ? [file] : [],
    caches: /\bmvnw? /.test(survey.commands) ? [{ key: "setup-java-", paths: [".m2/repository"] }] : [],
  };
}
