import { randomUUID } from "node:crypto";
import type { Browser as Driver, ConnectionTransport, Page } from "puppeteer-core";
import { browsersOf, type PreviewSettings } from "../config/keys/preview.ts";
import { CONFIG_PATH } from "../config/schema.ts";
import { quote } from "../languages/common/shell.ts";
import { PROXY_VARIABLES } from "../sandbox/network.ts";
import type { Sandbox, Spawned } from "../sandbox/sandbox.ts";
import { PreviewError } from "./error.ts";

const MOST_MESSAGE_BYTES = 100_000_000;
const ANSWER_SECONDS = 30;

const FLAGS = [
  ...["--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-dev-shm-usage", "--mute-audio"],
  ...["--no-first-run", "--disable-extensions", "--disable-breakpad", "--password-store=basic", "--use-mock-keychain"],
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  // Only pages get the proxy, so whatever the browser itself would still ask for goes nowhere.
  "--no-proxy-server",
  // The same page must give the same pixels.
  ...["--hide-scrollbars", "--force-color-profile=srgb", "--disable-partial-raster", "--disable-lcd-text"],
];

/** The browser's path, as commands in this sandbox see it. */
export async function findBrowser(sandbox: Sandbox, settings: PreviewSettings): Promise<string> {
  const script = browsersOf(settings)
    .map((name) => `command -v ${quote(name)}`)
    .join(" || ");
  const { exitCode, output } = await sandbox.run({ script, timeoutSeconds: ANSWER_SECONDS });
  if (exitCode === 0) return output.trim();
  throw new PreviewError(
    settings.browser
      ? `The browser \`${settings.browser}\` was not found. Put it on PATH, or change \`preview.browser\` in \`${CONFIG_PATH}\`.`
      : "There is no Chrome, Chromium or Edge on this machine's PATH. Install one, as with `sudo apt-get install chromium`, or name it under `preview.browser`.",
  );
}

/** A headless browser in a sandbox. Castle drives it over its stdin and stdout, so it opens no port. */
export class Browser {
  readonly #driver: Driver;
  readonly #process: Spawned;
  readonly #proxy: string | undefined;

  private constructor(driver: Driver, process: Spawned, proxy: string | undefined) {
    this.#driver = driver;
    this.#process = process;
    this.#proxy = proxy;
  }

  /** Pages reach the preview and the `hosts`. Without `hosts` they reach nothing, not even the preview. */
  static async launch(sandbox: Sandbox, settings: PreviewSettings, hosts?: string[]): Promise<Browser> {
    const program = await findBrowser(sandbox, settings);
    const names = hosts ? ["localhost", "127.0.0.1", ...hosts.map((host) => host.replace(/:\d+$/, ""))] : [];
    const flags = [
      ...FLAGS,
      `--host-resolver-rules=${["MAP * ~NOTFOUND", ...names.map((name) => `EXCLUDE ${name}`)].join(",")}`,
      `--explicitly-allowed-ports=${settings.port}`,
      // Its own sandbox cannot start inside Castle's, nor for root.
      ...(sandbox.network || process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
    const profile = `--user-data-dir="$TMPDIR/${randomUUID()}"`;
    const spawned = sandbox.spawn(
      `exec ${[program, ...flags].map(quote).join(" ")} ${profile} 3<&0 4>&1 </dev/null >&2`,
    );
    // This entry leaves out the code that starts browsers, which would run outside the sandbox.
    const { connect } = await import("puppeteer-core/lib/esm/puppeteer/puppeteer-core-browser.js");
    try {
      const driver = await connect({
        transport: transportTo(spawned),
        protocolTimeout: (settings.timeout + ANSWER_SECONDS) * 1000,
      });
      const proxy = sandbox.network && hosts?.length ? PROXY_VARIABLES.https_proxy : undefined;
      return new Browser(driver as unknown as Driver, spawned, proxy);
    } catch {
      const remedy = "A snap cannot run in the sandbox. Install another, or name one under `preview.browser`.";
      throw new PreviewError(`The browser \`${program}\` did not start. ${remedy}`, (await spawned.stop()).text);
    }
  }

  get isAlive(): boolean {
    return this.#driver.connected;
  }

  /** With no cookies or storage from any other. Close it with its `browserContext()`. */
  async newPage(): Promise<Page> {
    const options = { proxyServer: this.#proxy, downloadBehavior: { policy: "deny" as const } };
    return (await this.#driver.createBrowserContext(options)).newPage();
  }

  async close(): Promise<void> {
    await this.#process.stop();
  }
}

/** Each message ends in a zero byte. Commands could take the browser over, so a message that makes no sense ends it. */
function transportTo({ stdin, stdout, kill }: Spawned): ConnectionTransport {
  const transport: ConnectionTransport = { send: (message) => void stdin.write(`${message}\0`), close: kill };
  let [pieces, size] = [[] as Buffer[], 0];
  const deliver = async (message: string) => transport.onmessage?.(message);
  stdout.on("end", () => transport.onclose?.());
  stdout.on("data", (data: Buffer) => {
    for (let end = data.indexOf(0); end >= 0; end = data.indexOf(0)) {
      const message = Buffer.concat([...pieces, data.subarray(0, end)]).toString();
      // Puppeteer must get to act on one message before it has the next.
      setImmediate(() => void deliver(message).catch(kill));
      [pieces, size, data] = [[], 0, data.subarray(end + 1)];
    }
    pieces.push(data);
    if ((size += data.length) > MOST_MESSAGE_BYTES) kill();
  });
  return transport;
}
