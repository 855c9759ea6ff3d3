import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { tree } from "../tools/tree.ts";
import { listen, open } from "./job.ts";

vi.setConfig({ testTimeout: 60_000 });
const SECRET = "dummy-secret";

it("hides the runner's files, the git directory and the other sandbox from commands and tools", async (t) => {
  const secrets = ["home/.npmrc", "workspace/.git/config", "temp/github_env", "temp/git/config", "temp/gates/report"];
  // Outside /tmp, as on a runner, so that hiding /tmp alone would not pass.
  const runner = tree(Object.fromEntries(secrets.map((name) => [name, SECRET])), "/var/tmp");
  const [HOME, GITHUB_WORKSPACE, RUNNER_TEMP] = ["home", "workspace", "temp"].map((name) => join(runner, name));
  const PATH = [HOME, runner, GITHUB_WORKSPACE, join(RUNNER_TEMP, "git"), process.env.PATH].join(":");
  const settings = { job: RUNNER_TEMP, env: { PATH, HOME, GITHUB_WORKSPACE, RUNNER_TEMP } };
  const [agent, gates] = await Promise.all([open(t, settings), open(t, { ...settings, name: "gates" })]);

  const paths = [...secrets.map((name) => join(runner, name)), join(tree({ key: SECRET }), "key")];
  for (const [index, path] of paths.entries()) {
    symlinkSync(path, join(agent.root, `link${index}`));
    expect(await agent.sh(`cat ${path} link${index}`)).toMatch(/No such file.*\n.*No such file/);
    expect((await agent.sandbox.call("read", { path: `link${index}` })).isError).toBe(true);
  }
  expect((await agent.sandbox.call("search", { pattern: SECRET })).text).toBe("No matches.");
  expect(await agent.sh(`test -e ${import.meta.filename} || echo hidden`)).toBe("hidden");
  expect(await gates.sh("cat report; ls ..")).toBe(`${SECRET}gates\ngates-home`);
});

it("shows no process of the job, and none of its environment", async (t) => {
  const step = spawn("sleep", ["299"], { env: { PATH: process.env.PATH, TOKEN: SECRET } });
  t.onTestFinished(() => void step.kill());
  const { sh } = await open(t, { env: { TOKEN: SECRET, HTTPS_PROXY: `http://me:${SECRET}@127.0.0.1:9` } });
  expect(await sh(`cat /proc/${step.pid}/environ`)).toContain("No such file");
  expect(await sh("cat /proc/{1,$PPID,$$}/{environ,cmdline}")).not.toContain(SECRET);
  expect(await sh("cat /proc/$PPID/comm")).toBe("castle-worker");
});

it("gives commands no privilege and no way to gain one", async (t) => {
  const { sh } = await open(t);
  expect(await sh("grep -E 'CapEff|NoNewPrivs' /proc/self/status")).toMatch(/CapEff:\s0+\nNoNewPrivs:\s1/);
});

it("lets no write out, to the job's folder, the toolchain or the worker's own code", async (t) => {
  const job = tree({ "git/config": "" });
  const tools = tree({ tool: "#!/bin/sh\n" });
  const { sandbox, sh, home } = await open(t, { job, env: { PATH: `${tools}:${process.env.PATH}` } });
  await sh("touch ../planted ~/kept; mkdir ../git; echo x >../git/config");
  expect(await sh(`echo x >${tools}/tool`)).toContain("Read-only file system");
  expect(await sh("test -w /run/castle/dist/worker.js || test -w /usr/bin || echo locked")).toBe("locked");
  expect((await sandbox.call("write", { path: "../planted", content: "" })).isError).toBe(true);
  expect(readdirSync(job).sort()).toEqual(["agent", "agent-home", "git"]);
  expect(readFileSync(join(job, "git/config"), "utf8")).toBe("");
  expect(existsSync(join(home, "kept"))).toBe(true);
});

it("keeps commands from a host socket, and lets them use their own", async (t) => {
  const socket = join(tree(), "daemon.sock");
  await listen(
    createServer((client) => client.end("reached")),
    socket,
  );
  const { sh } = await open(t);
  const dial = (path) => `net.connect("${path}").on("error", (e) => console.log(e.code)).pipe(process.stdout)`;
  expect(await sh(`node -e '${dial(socket)}'`)).toBe("ENOENT");
  const serve = 'net.createServer((c) => c.end("own")).listen("/tmp/own.sock").unref()';
  expect(await sh(`node -e '${serve}; ${dial("/tmp/own.sock")}'`)).toBe("own");
});

it("runs toolchains from the home folder, and shows nothing else of it or of other projects", async (t) => {
  const says = (text) => `#!/bin/sh\necho ${text}`;
  const HOME = tree({
    ".cargo/bin/crab": '#!/bin/sh\ncat "$RUSTUP_HOME/version"',
    ".cargo/credentials.toml": SECRET,
    ".rustup/version": "rust\n",
    "sdks/java/17/bin/java": '#!/bin/sh\ncat "$(dirname "$0")/../lib/version"',
    "sdks/java/17/lib/version": "java\n",
    "sdks/java/17/etc/npmrc": SECRET,
    "sdks/java/17/conf/settings.xml": `<settings><password>${SECRET}</password></settings>`,
    ".local/bin/backup": says(SECRET),
    ".local/share/keyrings/login": SECRET,
    ".local/share/pipx/venvs/poetry/bin/poetry": says("pipx"),
    "cache/node/1/bin/cached": says("cache"),
    "cache/node/1/etc/npmrc": SECRET,
    "bin/mine": says("mine"),
    "bin/deploy.sh": says(SECRET),
    "scripts/.env": SECRET,
    "scripts/uv": says("uv"),
    "lib/notes": SECRET,
    "shop/package.json": "{}",
    "shop/bin/yarn": says(SECRET),
    "shop/lib/keys": SECRET,
    "shop/conf/prod.yml": SECRET,
    "site/pyvenv.cfg": "",
    "site/bin/python9": says("python"),
    "site/conf/prod.yml": SECRET,
  });
  const elsewhere = tree({ "bin/tool": says("tool"), "bin/.env": SECRET, "conf/prod.yml": SECRET, "lib/a": SECRET });
  symlinkSync(join(HOME, ".local/share/pipx/venvs/poetry/bin/poetry"), join(HOME, ".local/bin/poetry"));
  const folders = [
    ".cargo/bin",
    "sdks/java/17/bin",
    ".local/bin",
    "cache/node/1/bin",
    "bin",
    "scripts",
    "shop/bin",
    "site/bin",
  ];
  const PATH = [...folders.map((folder) => join(HOME, folder)), join(elsewhere, "bin"), process.env.PATH].join(":");
  const { sh, sandbox } = await open(t, {
    programs: ["mine"],
    env: { HOME, PATH, RUNNER_TOOL_CACHE: join(HOME, "cache") },
  });
  expect(await sh("crab; java; poetry; cached; mine; uv; tool")).toBe("rust\njava\npipx\ncache\nmine\nuv\ntool");
  expect(await sh(`grep -rl ${SECRET} ${HOME} ${elsewhere}`)).toBe("");
  expect(sandbox.explain(await sh("backup")).join()).toContain('`programs: ["backup"]`');
});

it("runs tools that a step of the workflow put under RUNNER_TEMP", async (t) => {
  const RUNNER_TEMP = tree({
    "kit/bin/kit": '#!/bin/sh\ncat "$(dirname "$0")/../lib/version"',
    "kit/lib/version": "kit\n",
    single: "#!/bin/sh\necho single",
    "step.sh": SECRET,
  });
  const PATH = [join(RUNNER_TEMP, "kit/bin"), RUNNER_TEMP, process.env.PATH].join(":");
  const { sh } = await open(t, { job: RUNNER_TEMP, env: { RUNNER_TEMP, PATH } });
  expect(await sh(`kit; single; grep -rl ${SECRET} ${RUNNER_TEMP}`)).toBe("kit\nsingle");
});

it("keeps a passed variable from acting outside the boundary", async (t) => {
  const outside = tree({ "start.sh": 'touch "${BASH_SOURCE%/*}/ran"' });
  const { sh } = await open(t, { pass: { BASH_ENV: join(outside, "start.sh") } });
  await sh("true");
  expect(readdirSync(outside)).toEqual(["start.sh"]);
});
