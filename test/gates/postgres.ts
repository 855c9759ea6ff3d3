import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const NOBODY = 65534;

/** Starts a server that lasts as long as the test, and gives its port. */
export async function postgres(t) {
  const dir = mkdtempSync(join(tmpdir(), "castle-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(dir, NOBODY, NOBODY);
  const options = { ...user, cwd: dir, env: { PATH: process.env.PATH } };
  await promisify(execFile)("initdb", ["--no-sync", "--auth=trust", "--username=shop", "data"], options);
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  const server = spawn("postgres", ["-D", "data", "-F", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""], options);
  t.onTestFinished(async () => {
    server.kill("SIGQUIT");
    await once(server, "exit");
    rmSync(dir, { recursive: true });
  });
  await new Promise((ready) => server.stderr.on("data", (text) => /ready to accept/.test(text) && ready()));
  return port;
}
