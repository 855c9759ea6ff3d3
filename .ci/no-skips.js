/** A vitest reporter that fails the run on a skipped test: CI installs every program that a test can need. */
export default class NoSkips {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => Array.from(module.children.allTests("skipped")));
    for (const test of skipped) {
      console.error(
        `Skipped: ${test.module.relativeModuleId} > ${test.fullName} (${test.result().note ?? "no reason"})`,
      );
    }
    if (skipped.length > 0) process.exitCode = 1;
  }
}
