import { stripVTControlCharacters } from "node:util";
import { quote, withLocalPrograms } from "../languages/common/shell.ts";
import type { Sandbox, Spawned } from "../sandbox/sandbox.ts";
import { PreviewError } from "./error.ts";
import type { Site } from "./site.ts";

const KEPT_CHARS = 8000;

/** The project's own server, in a sandbox. */
export class Server {
  readonly #sandbox: Sandbox;
  readonly #site: Site;
  #process: Spawned | undefined;
  #output = "";

  constructor(sandbox: Sandbox, site: Site) {
    this.#sandbox = sandbox;
    this.#site = site;
  }

  get output(): string {
    return stripVTControlCharacters(this.#output);
  }

  /** Whether anything answers on the port, be it this server or not. */
  async isListening(): Promise<boolean> {
    return (await this.#sandbox.run({ script: this.#probe, timeoutSeconds: 10 })).exitCode === 0;
  }

  /** Resolves once the port answers. */
  async start(signal?: AbortSignal): Promise<void> {
    const { settings, withheld } = this.#site;
    const { command, port, dir = ".", timeout } = settings;
    await this.stop();
    const script = [
      `exec 2>&1`,
      `unset ${withheld.map(quote).join(" ")}`,
      `export PORT=${port} BROWSER=none NO_COLOR=1`,
    ];
    const spawned = this.#sandbox.spawn([...script, withLocalPrograms(command, dir)].join("\n"), dir);
    const ended = new AbortController();
    [this.#process, this.#output] = [spawned, ""];
    spawned.stdout.setEncoding("utf8").on("end", () => ended.abort());
    spawned.stdout.on("data", (text: string) => (this.#output = (this.#output + text).slice(-KEPT_CHARS)));

    const wait = { script: `until ${this.#probe}; do sleep 0.1; done`, timeoutSeconds: timeout };
    const waited = await this.#sandbox
      .run(wait, AbortSignal.any([ended.signal, ...(signal ? [signal] : [])]))
      .catch(() => {});
    signal?.throwIfAborted();
    if (waited?.exitCode === 0) return;
    const hasEnded = ended.signal.aborted;
    const { exitCode, text } = await spawned.stop();
    const what = hasEnded
      ? `ended with exit code ${exitCode} before port ${port} answered. It must keep running in the foreground.`
      : `did not answer on port ${port} within ${timeout} s. ${this.#remedy}`;
    const lacks =
      withheld.length > 0 ? ` Since pictures cannot be masked, it does not get ${withheld.join(", ")}.` : "";
    throw new PreviewError(`\`${command}\` ${what}${lacks}`, this.output + text);
  }

  async stop(): Promise<void> {
    await this.#process?.stop();
  }

  get #probe(): string {
    const tries = ["127.0.0.1", "::1"].map((host) => `(: >/dev/tcp/${host}/${this.#site.settings.port})`);
    return `{ ${tries.join(" || ")}; } 2>/dev/null`;
  }

  get #remedy(): string {
    const named = /(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d+)|\bport:? (\d{4,5})\b/i.exec(this.output);
    const other = Number(named?.[1] ?? named?.[2]);
    return other && other !== this.#site.settings.port
      ? `Its output names port ${other}: set \`preview.port\` to that, or give the command the port.`
      : "Check `preview.port`, or raise `preview.timeout`.";
  }
}
