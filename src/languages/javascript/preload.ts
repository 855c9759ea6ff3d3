import { REPORTS, shim, writeFile, type Preparation, type Runner } from "../common/runner.ts";
import { REMARK } from "../common/tap.ts";
import * as reporters from "./reporters.ts";
import { NODE_TEST_REPORTER, runners, type NodeRunner } from "./runners.ts";

/** For use between double quotes. */
const REQUIRE = `--require \\"${REPORTS}/preload.cjs\\" `;

const literal = ({ entry, parser, without, args = [] }: NodeRunner) =>
  `{ entry: ${String(entry)}, parser: ${String(parser)}, without: ${String(without)}, args: ${JSON.stringify(args)} }`;

/**
 * Every Node process of a test command loads this, whatever started it. In a runner's process it adds Castle's flags,
 * and takes itself out of the environment, so that a runner which a test starts is left alone.
 */
const preload = (wanted: NodeRunner[]) => String.raw`
const script = process.argv[1] || "";
const runner = [${wanted.map(literal).join(", ")}].find(({ entry }) => entry.test(script));
if (runner || process.env.NODE_TEST_CONTEXT || /\/\.?bin\/tape?$/.test(script)) leave();
if (runner && runner.without) addFlags(runner);
if (uses("uvu")) require("./uvu.cjs");
if (uses("tape")) markComments();

function leave() {
  const { env } = process;
  env.NODE_OPTIONS = (env.NODE_OPTIONS || "").split('--require "' + __filename + '"').join("").trim();
  delete env.CASTLE_PRELOAD;
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
  env.PATH = (env.PATH || "").split(__dirname + "/bin:").join("");
}

function addFlags({ args, without, parser }) {
  const [node, , ...given] = process.argv;
  const line = given.map((word) => " " + word.replace(/\s/g, (space) => "\0" + escape(space))).join("");
  const kept = line.replace(without, "").replace(/ --watch(All)?([ =]true)?(?= |$)(?! false)/g, "");
  const words = kept.split(" ").slice(1).map((word) => word.replace(/\0(%u....|%..)/g, (_, code) => unescape(code)));
  const report = __dirname + "/" + process.pid + "-" + Date.now();
  const added = args.map((word) => word.replace("{dir}", () => __dirname).replace("{report}", () => report));
  words.splice(words.includes("--") ? words.indexOf("--") : words.length, 0, ...added);
  const flagged = [node, script, ...words];
  if (!parser) return void (process.argv = flagged);
  let plain = process.argv;
  Object.defineProperty(process, "argv", {
    configurable: true,
    enumerable: true,
    get: () => (parser.test(String(new Error().stack).split("\n")[2]) ? flagged : plain),
    set: (value) => void (plain = value),
  });
}

function markComments() {
  try {
    const paths = [require("fs").realpathSync(runner ? script : process.cwd())];
    const { prototype } = require(require.resolve("tape/lib/test", { paths }));
    const { comment } = prototype;
    prototype.comment = function (text) {
      return comment.call(this, String(text).trim().replace(/^/gm, "${REMARK} "));
    };
  } catch (error) {
    // With a tape that is laid out otherwise, a comment is read as a title.
  }
}

/** A file of uvu or tape tests can also be run by Node itself. */
function uses(name) {
  if (runner) return runner.entry.source.includes(name);
  try {
    return !/node_modules/.test(script) && name in require(process.cwd() + "/package.json").devDependencies;
  } catch (error) {
    return false;
  }
}
`;

/** A script of the project's may set NODE_OPTIONS anew, or call `node --test`. */
const NODE_SHIM = `
if [[ " $* " == *" --test "* && $1 == -* ]]; then
  [[ "$* $NODE_OPTIONS" == *--test-reporter* ]] || set -- --test-reporter="$shims/../node-test.mjs" "$@"
else
  [[ $NODE_OPTIONS == */preload.cjs* ]] || export NODE_OPTIONS="--require \\"\${shims%/bin}/preload.cjs\\" $NODE_OPTIONS"
  node=$(command -v node) PATH=$with_shims
  exec "$node" "$@"
fi`;

export function prepare(called: Runner[]): Preparation {
  const isHidden = called.length === 0;
  const wanted = runners.filter((runner) => runner.entry && (isHidden || called.includes(runner)));
  const lines = [
    ...(isHidden || called.some(({ flags }) => flags === NODE_TEST_REPORTER)
      ? [writeFile(`${REPORTS}/node-test.mjs`, reporters.NODE_TEST_REPORTER)]
      : []),
    ...(wanted.length > 0
      ? [
          writeFile(`${REPORTS}/preload.cjs`, preload(wanted)),
          writeFile(`${REPORTS}/mocha.cjs`, reporters.MOCHA_REPORTER),
          writeFile(`${REPORTS}/uvu.cjs`, reporters.UVU_REPORTER),
          `export CASTLE_PRELOAD="${REQUIRE}"`,
          'export NODE_OPTIONS="$CASTLE_PRELOAD$NODE_OPTIONS"',
        ]
      : []),
    ...(isHidden ? [shim("node", NODE_SHIM)] : []),
  ];
  return { before: lines.join("\n") };
}

/** These turn TAP into prose, and lose the runner's exit code. */
const PRETTIFIER = / *\| *(?:faucet|tap-[\w-]+|tnyan|colortape)\b[^|;&]*$/;

export const rewrite = (command: string): string =>
  command
    .replace(PRETTIFIER, "")
    .replace(/\bNODE_OPTIONS=/, (found) => `${found}"\${CASTLE_PRELOAD:-}"`)
    // Where TypeScript is missing, npx would fetch an unrelated package named tsc.
    .replace(/^(?:npx )?((?:yarn (?:run -T )?)?(?:vue-)?tsc\b.*)$/, (_, call: string) =>
      /[|;>]/.test(call) ? call : `${call} --pretty false`,
    )
    // A file that uses node:test prints prose since Node 23.
    .replace(/^node(?= (?:\.\/)?(?:tests?\b|\S+\.test\.)\S*$)/, "node --test-reporter=tap");
