import { spawn, type ChildProcess } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { decodeJwt } from "jose";
import { keyPair } from "./github/keys.ts";
import type { GitHub } from "./github/server.ts";

export const privateKey = () => keyPair("app").privateKey.export({ type: "pkcs1", format: "pem" }).toString();

function isListening(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Below the range that the system hands out, so that the port stays free while the App is stopped. */
export async function freePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  const free = await once(probe, "listening").then(
    () => true,
    () => false,
  );
  await new Promise((resolve) => probe.close(resolve));
  return free ? port : freePort();
}

/** `castle serve` as a real process. */
export class App {
  url = "";
  /** The App's address for jobs. It passes through a relay, which sees which job each token was given to. */
  jobUrl = "";
  log = "";
  /** Variables on top of the usual ones, for the next start. */
  env: Record<string, string>;
  readonly #github: GitHub;
  readonly #folder: string;
  readonly #bundle: string;
  readonly #relay = createServer((socket) => this.#forward(socket));
  #port = 0;
  #child?: ChildProcess;

  constructor(github: GitHub, folder: string, bundle: string, env: Record<string, string> = {}) {
    this.#github = github;
    this.#folder = folder;
    this.#bundle = bundle;
    this.env = env;
  }

  get running() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async start() {
    if (this.running) return;
    if (!this.#port) await this.#takeAddresses();
    const github = this.#github;
    const env = {
      PATH: process.env.PATH,
      HOME: this.#folder,
      APP_ID: String(github.app.id),
      PRIVATE_KEY: privateKey(),
      WEBHOOK_SECRET: github.webhooks.secret,
      HOST: "127.0.0.1",
      PORT: String(this.#port),
      GITHUB_API_URL: github.apiUrl,
      // The App works out an Enterprise Server's issuer by itself.
      ...(!github.enterprise && { CASTLE_OIDC_ISSUER: github.oidc.issuer }),
      CASTLE_BOARD_REPOS: "acme/*",
      ...this.env,
    };
    const child = spawn("node", [join(this.#bundle, "cli.js"), "serve"], {
      cwd: this.#folder,
      env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (this.log += text));
    const closed = new Promise((resolve) => child.on("close", resolve));
    while (this.running && !(await isListening(this.#port))) await sleep(25);
    if (this.running) return;
    await closed;
    throw new Error(`The App ended before it listened on port ${this.#port}:\n${this.log}`);
  }

  /** Webhooks fail and jobs cannot reach the App until it is started again. */
  async stop(signal: NodeJS.Signals = "SIGKILL") {
    if (!this.#child || !this.running) return;
    this.#child.kill(signal);
    await once(this.#child, "close");
  }

  async close() {
    await this.stop();
    this.#relay.close();
  }

  async #takeAddresses() {
    this.#port = await freePort();
    this.url = `http://127.0.0.1:${this.#port}`;
    this.#github.webhooks.url = `${this.url}/api/github/webhooks`;
    await once(this.#relay.listen(0, "127.0.0.1"), "listening");
    this.jobUrl = `http://127.0.0.1:${(this.#relay.address() as AddressInfo).port}`;
  }

  #forward(job: Socket) {
    const app = connect(this.#port, "127.0.0.1");
    let [asked, answered] = ["", ""];
    job.on("data", (bytes) => (asked += bytes)).on("error", () => app.destroy());
    app.on("data", (bytes) => this.#attribute(asked, (answered += bytes))).on("error", () => job.destroy());
    job.pipe(app).pipe(job);
  }

  #attribute(asked: string, answered: string) {
    const token = this.#github.tokens.all.findLast(({ value, run }) => !run && answered.includes(value));
    const [proof] = /eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+/.exec(asked) ?? [];
    if (token && proof)
      token.run = this.#github.runner.runs.findLast(({ id }) => String(id) === decodeJwt(proof).run_id);
  }
}
