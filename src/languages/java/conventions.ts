import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "java",
  sources: /\.(java|kt|scala|groovy)$/,
  // Tests are kept under src/test, so a class named like one elsewhere is the product's own.
  testPaths: /(^|\/)src\/(\w+Test|testFixtures)\//,
  collected: /(\/Test[A-Z]\w*(?<!Utils?|Helpers?|Base|Support)|Tests?|TestCase|IT|Spec)\.(java|kt|scala|groovy)$/,
  manifests: /(^|\/)pom\.xml$|\.gradle(\.kts)?$|\.versions\.toml$/,
  managerSettings: /(^|\/)(\.mvn\/.*|mvnw|gradlew|gradle\/wrapper\/.*)$/i,
  registries: ["repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
  stores: [".m2/repository", ".gradle/caches", ".gradle/wrapper"],
  caches: [".m2", ".gradle"],
  programs: ["java", "javac", "mvn", "mvnw", "gradle", "gradlew"],
  homes: { JAVA_HOME: "", M2_HOME: "", ANDROID_HOME: "" },
};
