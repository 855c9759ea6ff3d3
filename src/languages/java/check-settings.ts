import type { CheckSettings } from "../common/check-settings.ts";

export const checkSettings: CheckSettings[] = [
  {
    files: /(^|\/)pom\.xml$/,
    keys: /\.properties\.(skipTests|skipITs|maven\.test\..*|test|groups|excludedGroups|surefire\.(?!version).*)$|\.(maven-(surefire|failsafe|checkstyle)|spotless-maven)-plugin\.(?!version|groupId)|\.(testSourceDirectory|testExcludes|modules)\b/,
  },
  // A build script is code, so each of its lines is a key.
  {
    files: /\.gradle(\.kts)?$/,
    keys: /\b(ignoreFailures|(is)?[eE]nabled|onlyIf|useJUnit\w*|useTestNG|(ex|in)clude(Tags|TestsMatching|Categories)|exclude\s*\(?["'][^"']*(\*|Test))/,
  },
  { files: /(^|\/)(maven\.config|checkstyle[\w-]*\.xml)$/ },
];
