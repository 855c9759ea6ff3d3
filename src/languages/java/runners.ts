import { posix } from "node:path";
import { program, writeFile, type Choice, type Preparation, type Runner } from "../common/runner.ts";
import { quote } from "../common/shell.ts";

const classesIn = ({ files }: Choice) => files.map((file) => posix.parse(file).name);

function selectMaven(choice: Choice): string[] | undefined {
  const classes = classesIn(choice);
  // Naming an integration test would have Surefire run it, which a whole run leaves to Failsafe.
  if (classes.some((name) => name.endsWith("IT")) || choice.args.some((word) => word.startsWith("-Dtest=")))
    return undefined;
  const withNested = classes.flatMap((name) => [name, `${name}$*`]).join(",");
  const mayFindNone = ["-Dsurefire.failIfNoSpecifiedTests=false", "-DfailIfNoTests=false"];
  return [...choice.args, quote(`-Dtest=${withNested}`), ...mayFindNone];
}

/** `--tests` belongs to the task before it. */
function selectGradle(choice: Choice): string[] | undefined {
  const { args } = choice;
  const tasks = args.filter((word) => !word.startsWith("-"));
  if (tasks.length !== 1 || !/(^|:)test$/.test(tasks[0] ?? "")) return undefined;
  const filters = classesIn(choice).flatMap((name) => ["--tests", quote(name)]);
  return args.flatMap((word) => (tasks.includes(word) ? [word, ...filters] : word));
}

const gradle: Runner = {
  call: program("gradlew?", "(?!.* (?:-x|--exclude-task) test\\b)(?=.*[ :](?:\\w*[tT]est|check|build)(?:\\s|$))"),
  flags: "--continue",
  drop: / --(?:continue|fail-fast)(?=\s|$)/g,
  select: selectGradle,
};

export const runners: Runner[] = [
  {
    call: program("mvnw?", "(?!.*-DskipTests)(?=.* (?:test|verify)(?:\\s|$))"),
    flags: "-Dmaven.test.failure.ignore",
    select: selectMaven,
  },
  gradle,
];

/** A task that is up to date writes no report, and a chosen class is in only one of the projects. */
const GRADLE_INIT = `
allprojects {
  tasks.withType(Test).configureEach {
    outputs.upToDateWhen { false }
    filter.failOnNoMatchingTests = false
  }
}`;
const INIT_FOLDER = "${GRADLE_USER_HOME:-$HOME/.gradle}/init.d";

export const prepare = (called: Runner[]): Preparation | undefined =>
  called.includes(gradle)
    ? {
        before: `mkdir -p "${INIT_FOLDER}"\n${writeFile(`${INIT_FOLDER}/castle-tests.gradle`, GRADLE_INIT)}`,
        after: `rm "${INIT_FOLDER}/castle-tests.gradle"`,
      }
    : undefined;
