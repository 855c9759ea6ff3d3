import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { Runner, type RunnerOptions } from "../runner/runner.ts";
import { identify } from "./authenticate.ts";
import { DOWNLOAD_PATH } from "./downloads.ts";
import type { Exchange, Incoming } from "./exchange.ts";
import { Faults, type LoggedRequest, type Outcome } from "./faults.ts";
import { GIT_PATH, gitExchange } from "./git-http.ts";
import { graphqlExchange } from "./graphql/execute.ts";
import { Lfs, LFS_PATH } from "./lfs.ts";
import { Oidc, OIDC_PATH } from "./oidc.ts";
import { redirectOf, withName } from "./redirects.ts";
import { Refusal, toJson, type Reply } from "./reply.ts";
import { Repository, type Files, type RepositoryOptions } from "./repository.ts";
import { restExchange } from "./rest/router.ts";
import { Site } from "./site.ts";
import { Webhooks } from "./webhooks.ts";

/** The fake GitHub: REST, GraphQL, git, downloads and the OIDC issuer on one loopback port. */
export class GitHub extends Site {
  readonly requests: LoggedRequest[] = [];
  readonly webhooks = new Webhooks(this);
  readonly oidc = new Oidc(this);
  readonly lfs = new Lfs(this);
  readonly runner: Runner;
  readonly #faults = new Faults();
  readonly intercept = this.#faults.add.bind(this.#faults);
  readonly #folder: string;
  readonly #server = createServer({ keepAliveTimeout: 0 }, (request, response) => void this.#serve(request, response));

  constructor(folder: string, runner: RunnerOptions) {
    super();
    this.#folder = folder;
    this.runner = new Runner(this, folder, runner);
  }

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async addRepository(fullName: string, files: Files, options: RepositoryOptions = {}) {
    const repository = new Repository(this, this.#folder, fullName, options);
    await repository.create();
    await repository.commit(repository.defaultBranch, files, { message: "Start the project" });
    this.repositories.push(repository);
    return repository;
  }

  get busy() {
    return this.runner.busy || this.webhooks.busy || this.requests.some((request) => request.status === undefined);
  }

  async close() {
    this.webhooks.url = undefined;
    this.#faults.close();
    await this.runner.close();
    this.#server.close().closeAllConnections();
  }

  async #serve(message: IncomingMessage, response: ServerResponse) {
    const body = await buffer(message).catch(() => undefined);
    if (!body) return;
    const { method = "GET", url: path = "/", headers } = message;
    const token = await identify(this, headers.authorization);
    const { perform, ...about } = this.#exchange({
      method,
      url: new URL(this.url + withName(this, path)),
      headers,
      body,
      token,
    });
    const run = this.oidc.holder(headers.authorization) ?? this.runner.holder(token);
    const request: LoggedRequest = { who: token.login, auth: token.kind, run, method, path, ...about };
    this.requests.push(request);

    const failed = (error: unknown) => this.#failure(request, error);
    const outcome: Outcome = await this.#faults.apply(request, () => perform().catch(failed)).catch(failed);
    request.status = outcome === "drop" ? 0 : outcome.status;
    if (outcome === "drop") response.destroy();
    else send(response, outcome);
  }

  #exchange(incoming: Incoming): Exchange {
    const { method, url, headers } = incoming;
    const redirect = redirectOf(this, method, url);
    if (redirect) return { route: "redirect", write: false, perform: async () => redirect };
    if (GIT_PATH.test(url.pathname)) return gitExchange(this, incoming);
    if (LFS_PATH.test(url.pathname)) return this.lfs.exchange(incoming);
    if (DOWNLOAD_PATH.test(url.pathname)) return this.downloads.exchange(incoming);
    if (url.pathname === new URL(this.graphqlUrl).pathname) return graphqlExchange(this, incoming);
    if (!url.pathname.startsWith(OIDC_PATH)) return restExchange(this, incoming);
    return {
      route: `${method} ${url.pathname}`,
      write: false,
      perform: () => this.oidc.answer(url, headers.authorization),
    };
  }

  #failure(request: LoggedRequest, error: unknown): Reply {
    if (error instanceof Refusal) return error.reply;
    this.violations.push(`The rig failed on ${request.route}: ${(error as Error).stack}`);
    return { status: 500, body: { message: "Server Error" } };
  }
}

function send(response: ServerResponse, { status, headers, body }: Reply) {
  const raw = body === undefined || typeof body === "string" || Buffer.isBuffer(body);
  response.writeHead(status, { ...(!raw && { "content-type": "application/json; charset=utf-8" }), ...headers });
  response.end(raw ? body : toJson(body));
}
