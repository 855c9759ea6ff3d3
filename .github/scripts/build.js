// Builds dist/: tsc compiles src/, and one ncc run bundles the result into chunks that the entries share.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, transformSync } from "esbuild";

const ENTRIES = { action: "action/entry", cli: "cli/main", worker: "sandbox/worker", serverless: "app/serverless" };
const COPIED = { prompts: "src/agent/prompts", demo: "src/cli/demo/sample" };
/** The `outDir` of tsconfig.json. */
const COMPILED = ".build/js";

const root = resolve(import.meta.dirname, "../..");
const { values: options } = parseArgs({
  options: {
    out: { type: "string", default: join(root, "dist") },
    quick: { type: "boolean", default: false },
    check: { type: "boolean", default: false },
  },
});
const out = resolve(options.out);
// ncc's module ids are hashes of paths from the working directory.
process.chdir(root);

try {
  const bundled = await (options.quick ? bundleQuickly() : bundle());
  // ncc emits a package.json of its own, without the version, which ours must replace.
  const files = new Map([...bundled, ...entryFiles(), ...copiedFiles()]);
  if (options.check) compare(files);
  else write(files);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

/** The source of a module from which each entry loads only its own part. */
function index(extension) {
  return Object.entries(ENTRIES)
    .map(([name, path]) => `export const ${name} = () => import("./${path}.${extension}");\n`)
    .join("");
}

async function bundle() {
  fs.rmSync(COMPILED, { recursive: true, force: true });
  // ncc cannot run TypeScript 7 itself.
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: "inherit" });
  fs.writeFileSync(join(COMPILED, "index.js"), index("js"));

  const { default: ncc } = await import("@vercel/ncc");
  const { code, assets } = await ncc(resolve(COMPILED, "index.js"), {
    cache: false,
    quiet: true,
    target: "es2022",
    license: "licenses.txt",
    // Otherwise ncc copies in whatever file a dependency's path expressions happen to name.
    customEmit: () => false,
  });
  const files = [["index.js", code], ...Object.entries(assets).map(([name, { source }]) => [name, String(source)])];
  const finish = (name, text) =>
    name === "licenses.txt" ? withAuthors(text) : name.endsWith(".js") ? compact(allowBuiltinImports(text)) : text;
  return files.map(([name, text]) => [name, finish(name, text)]);
}

/** For a package that ships no licence file, ncc gives only the licence's name. */
function withAuthors(notices) {
  return notices.replace(/(?<=^|\n\n)(\S+)\n(\S+)\n(?=\n\S+\n|\n*$)/g, (entry, name, licence) => {
    const { author = `the authors of ${name}` } = JSON.parse(
      fs.readFileSync(`node_modules/${name}/package.json`, "utf8"),
    );
    return `${entry}Copyright ${author.name ?? author}. The ${licence} licence is given in full elsewhere in this file.\n`;
  });
}

/** Every job downloads dist/, and this takes over a third off it. ncc's own minifier skips the chunks. */
function compact(text) {
  return transformSync(text, { minifyWhitespace: true, legalComments: "none", lineLimit: 200 }).code;
}

/** Pi's Anthropic provider loads node:fs with `import(variable)`, which ncc replaces with a function that always rejects. */
function allowBuiltinImports(text) {
  const start = "function webpackEmptyAsyncContext(req) {";
  return text.replaceAll(start, `${start}\n\tif (req.startsWith("node:")) return import(req);`);
}

/** The same layout from esbuild, in a second or two, for running tests while editing. It is never committed. */
async function bundleQuickly() {
  const { outputFiles } = await build({
    stdin: { contents: index("ts"), resolveDir: "src" },
    entryNames: "index",
    outdir: out,
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    logLevel: "silent",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
  return outputFiles.map(({ path, text }) => [path.slice(out.length + 1), text]);
}

function entryFiles() {
  const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  const load = (name, exported) => `import { ${name} } from "./index.js";\n\n${exported} = await ${name}();\n`;
  const run = (name) => `${load(name, "const { main }")}await main(import.meta.dirname);\n`;
  return [
    ["action.js", run("action")],
    ["cli.js", `#!/usr/bin/env node\n${run("cli")}`],
    ["worker.js", run("worker")],
    ["serverless.js", load("serverless", "export const { fetch, middleware, handler }")],
    // `castle --version` reads this, since the App's image has dist/ and nothing else.
    ["package.json", `{ "type": "module", "version": "${version}" }\n`],
    ["LICENSE", fs.readFileSync("LICENSE")],
    // What `castle init` starts from.
    ["castle.yml", fs.readFileSync("docs/castle.yml")],
  ];
}

function copiedFiles() {
  return Object.entries(COPIED).flatMap(([target, source]) =>
    filesIn(source).map((name) => [join(target, name), fs.readFileSync(join(source, name))]),
  );
}

function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(join(folder, name)).isFile());
}

function write(files) {
  const present = filesIn(out);
  if (present.length > 0 && !present.includes("worker.js")) {
    throw new Error(`${out} holds files that are not a bundle, and they would be deleted. Give --out an empty folder.`);
  }
  fs.rmSync(out, { recursive: true, force: true });
  for (const [name, content] of files) {
    fs.mkdirSync(dirname(join(out, name)), { recursive: true });
    fs.writeFileSync(join(out, name), content, { mode: name === "cli.js" ? 0o755 : 0o644 });
  }
  const bytes = [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
  console.log(`${out}: ${files.size} files, ${(bytes / 1e6).toFixed(1)} MB`);
}

function compare(files) {
  const present = filesIn(out);
  const isCurrent = (name) =>
    files.has(name) && present.includes(name) && fs.readFileSync(join(out, name)).equals(Buffer.from(files.get(name)));
  const stale = [...new Set([...files.keys(), ...present])].filter((name) => !isCurrent(name));
  if (stale.length > 0) {
    const names = stale.slice(0, 5).join(", ");
    throw new Error(`${out} is stale in ${stale.length} files, such as ${names}. Run "npm run bundle" and commit it.`);
  }
}
