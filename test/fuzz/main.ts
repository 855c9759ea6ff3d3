import { parseArgs } from "node:util";
import { faultOf, shapesOf, type Shape } from "./fuzz.ts";
import { TARGETS } from "./targets.ts";

// npm run fuzz -- [--seed N] [--runs N] [part of a target's name]...

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: String(Date.now() % 1e6) }, runs: { type: "string", default: "1000" } },
});

for (const [name, { pieces, large = [], read }] of Object.entries(TARGETS)) {
  if (positionals.length > 0 && !positionals.some((part) => name.includes(part))) continue;
  const alone = pieces.map((piece): Shape => ["a", piece, "a"]);
  const shapes = [...large, ...alone, ...shapesOf(pieces, Number(values.seed), Number(values.runs))];
  console.log(`${name}: ${shapes.length} shapes, seed ${values.seed}`);
  for (const shape of shapes) {
    const fault = faultOf(read, shape);
    if (!fault) continue;
    console.log(`  ${fault}`);
    process.exitCode = 1;
  }
}
