import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { REGISTRIES } from "../languages/conventions.ts";
import { AllowList } from "./allow-list.ts";
import type { Boundary } from "./boundary.ts";
import { startProxy } from "./proxy.ts";
import { relay, relayTo } from "./relay.ts";

// The sandbox has a loopback interface and nothing else. Each connection to the outside goes through a socket file that Castle serves.

/** Above the ports that Linux hands out, so it meets no forwarded service or test server. */
const PROXY_PORT = 61080;
const PROXY = `http://127.0.0.1:${PROXY_PORT}`;
const DIRECT = "localhost,127.0.0.1,::1";
const MOST_REFUSALS = 10;

/** Nearly every HTTP library reads these, also in a project's tests. */
export const PROXY_VARIABLES = {
  http_proxy: PROXY,
  https_proxy: PROXY,
  no_proxy: DIRECT,
  HTTP_PROXY: PROXY,
  HTTPS_PROXY: PROXY,
  NO_PROXY: DIRECT,
  NODE_USE_ENV_PROXY: "1",
};

/** The connections that a sandbox may make, and what commands have tried to reach. */
export class Network {
  readonly list: AllowList;
  /** Entries that `network.allow` lacked. */
  readonly refused = new Set<string>();
  /** Whether a command has reached a public host that the list does not name. */
  hasReachedUnlisted = false;
  readonly #boundary: Boundary;
  readonly #servers = new Map<number, Server>();
  readonly #connections = new Set<Socket>();
  readonly #toProxy = new Set<Socket>();
  #proxy: ReturnType<typeof startProxy> | undefined;

  /** `mirrors` are written like the entries of `network.allow`. */
  constructor(boundary: Boundary, mirrors: string[]) {
    const named = [...boundary.allow, ...mirrors];
    // The worker cannot listen on a lower port, and a mirror that no one asked for must not keep it from starting.
    const mirrorPorts = mirrors.flatMap(loopbackPort).filter((port) => port >= 1024);
    this.#boundary = boundary;
    const registries = boundary.lacksRegistries ? [] : REGISTRIES.map((host) => `${host}:443`);
    this.list = new AllowList([...registries, ...named], boundary);
    for (const port of [...boundary.ports, ...boundary.allow.flatMap(loopbackPort), ...mirrorPorts]) {
      this.#servers.set(port, relayTo({ host: "localhost", port, autoSelectFamily: true }));
    }
    this.#servers.set(
      PROXY_PORT,
      createServer({ allowHalfOpen: true }, (socket) => void this.#passToProxy(socket).catch(() => socket.destroy())),
    );
  }

  /** Whether the config names a host that only the proxy leads to. */
  get hasOwnHosts(): boolean {
    return this.#boundary.allow.some((host) => loopbackPort(host).length === 0);
  }

  /** Returns the ports. Each one's socket in the folder is named by its number. */
  async listen(folder: string): Promise<number[]> {
    const connections = this.#connections;
    for (const [port, server] of this.#servers) {
      server.on("connection", (socket) => connections.add(socket.once("close", () => connections.delete(socket))));
      // Commands must not be able to use up Castle's file descriptors.
      server.maxConnections = 512;
      await once(server.listen(join(folder, String(port))).unref(), "listening");
    }
    return [...this.#servers.keys()];
  }

  async close(): Promise<void> {
    for (const server of this.#servers.values()) server.close();
    for (const socket of this.#connections) socket.destroy();
    await this.#proxy?.then((proxy) => proxy.close(true)).catch(() => {});
  }

  async #passToProxy(socket: Socket): Promise<void> {
    socket.on("error", () => socket.destroy());
    // Most sandboxes never use the network.
    const { port } = await (this.#proxy ??= this.#startProxy());
    if (socket.destroyed) return;
    const far = relay(socket, { host: "127.0.0.1", port });
    this.#toProxy.add(far.once("close", () => this.#toProxy.delete(far)));
  }

  #startProxy() {
    return startProxy({
      list: this.list,
      env: this.#boundary.env,
      isClient: (port) => [...this.#toProxy].some(({ localPort }) => localPort === port),
      onRefused: (entry) => this.refused.size < MOST_REFUSALS && this.refused.add(entry),
      onUnlisted: () => (this.hasReachedUnlisted = true),
    });
  }
}

/** Clients skip the proxy for loopback, to reach their own test servers. So an allowed loopback port is forwarded. */
function loopbackPort(host: string): number[] {
  const port = /^(?:localhost|127\.0\.0\.1):(\d+)$/i.exec(host.trim())?.[1];
  return port ? [Number(port)] : [];
}

/** Settings that point package managers at the proxy, and that nothing else reads. */
export function proxySettings(): Record<string, string> {
  const java = ["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${PROXY_PORT}`);
  return {
    YARN_HTTPS_PROXY: PROXY,
    PIP_PROXY: PROXY,
    GRADLE_OPTS: java.join(" "),
    MAVEN_OPTS: `${java.join(" ")} -Daether.connector.http.useSystemProperties=true`,
  };
}
