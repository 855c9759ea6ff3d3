import { expect, it } from "vitest";
import { writtenBy } from "../../src/workspace/written-files.ts";

it.each([
  [
    "mkdir -p build && cat > build/page.html <<'EOF'\n<p>a</p> > b\necho x > c\nEOF\nnpm test > test.log",
    ["build/page.html"],
  ],
  ['cd build; echo "a > b; c" >>"my page.html" 2>/dev/null', ["build/my page.html"]],
  ["printf x | tee -a out/a.txt; cp -r src/x /work/dist/x; mv a /tmp/a", ["out/a.txt", "dist/x"]],
  ["python3 - <<EOF\nopen('build/a.txt', 'w').write(open('b').read())\nEOF", ["build/a.txt"]],
  ["tsc && node dist/index.js; cc -o build/app a.c; pytest --junitxml=out.xml 2>&1 | tee run.log", []],
])("tells what %j writes from what it builds", (command, paths) => {
  expect(writtenBy("bash", { command }, "/work")).toEqual(paths);
});
