import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, open, rm, type FileHandle } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import { defaultSettingsFile } from "../settings-file.ts";
import { SettingsError, type Env } from "../settings.ts";
import { convert, type Registered } from "./credentials.ts";
import { manifestOf } from "./manifest.ts";
import { donePage, formPage, problemPage } from "./pages.ts";
import { planOf, type Plan, type RegisterOptions } from "./plan.ts";

/** GitHub allows an hour for the whole flow. */
const FLOW_MS = 3_600_000;

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "cache-control": "no-store",
  // The address holds the state, and later the code.
  "referrer-policy": "strict-origin",
  connection: "close",
};

/** Creates the App through GitHub's manifest flow, and saves its credentials. */
export async function register(address: string, options: RegisterOptions, terminal: { cwd: string; env: Env }) {
  const plan = planOf(address, options, terminal);
  // GitHub gives the key once, so its file must be writable before it is asked.
  const file = await reserve(plan.file);
  const server = createServer();
  try {
    const registered = await Promise.race([visit(server, plan, file), interruption()]);
    console.log(nextSteps(registered, plan, terminal.env));
  } finally {
    server.close().closeAllConnections();
    const { size } = await file.stat();
    await file.close();
    if (size === 0) await rm(plan.file);
  }
}

async function reserve(path: string): Promise<FileHandle> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return await open(path, "wx", 0o600);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw new SettingsError(
      code === "EEXIST" && syscall === "open"
        ? `${path} exists, and may hold the only copy of an App's key. Move it, or give another --file.`
        : `Cannot write ${path} (${code}). Give another --file.`,
    );
  }
}

const interruption = () =>
  new Promise<never>((_, reject) => {
    const end = () => reject(new Error('No App was saved. Run "castle register" again when you are ready.'));
    process.once("SIGINT", end).once("SIGTERM", end).once("SIGHUP", end);
    setTimeout(end, FLOW_MS).unref();
  });

/** Serves the form, and then the page to which GitHub sends the browser back. */
async function visit(server: Server, plan: Plan, file: FileHandle): Promise<Registered> {
  await once(server.listen(plan.port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new SettingsError(`Cannot listen on port ${plan.port} (${code}). Give another --port.`);
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  // Without it, any page that is open in the browser could have the credentials of its own App saved here.
  const state = randomBytes(16).toString("hex");
  const { org, server: github } = plan;
  const action = `${github.serverUrl}${org ? `/organizations/${org}` : ""}/settings/apps/new?state=${state}`;
  const form = formPage(manifestOf(plan, `${origin}/registered`), action, org ?? "your own account");
  console.log(`Open this in a browser that is signed in to ${github.serverUrl}:\n\n  ${origin}/?state=${state}\n`);
  if (!org) console.log("The App will be your own account's, and see no board. For an organization, add --org.\n");

  return new Promise((resolve, reject) => {
    let converting: Promise<Registered> | undefined;
    server.on("request", ({ url = "" }, response) => {
      const query = new URLSearchParams(url.split("?")[1]);
      const code = query.get("code");
      if (query.get("state") !== state)
        return show(response, 403, problemPage('This link is not from the "castle register" that is running.'));
      if (!code) return show(response, 200, form);
      // A reload must not spend the code a second time.
      (converting ??= convert(code, plan).then((registered) => save(registered, file, reject))).then(
        (registered) => {
          show(response, 200, donePage(registered.name, registered.installUrl));
          void Promise.resolve(response.closed || once(response, "close")).finally(() => resolve(registered));
        },
        ({ message }: Error) => {
          converting = undefined;
          console.error(message);
          show(response, 502, problemPage(message));
        },
      );
    });
  });
}

async function save(registered: Registered, file: FileHandle, onFailure: (error: Error) => void): Promise<Registered> {
  await file.writeFile(registered.variables).catch(({ code }: NodeJS.ErrnoException) => {
    const error = new Error(`The credentials could not be saved (${code}). Delete the App on GitHub and start again.`);
    onFailure(error);
    throw error;
  });
  return registered;
}

const show = (response: ServerResponse, status: number, page: string) =>
  void response.writeHead(status, HEADERS).end(page);

function nextSteps({ name, installUrl }: Registered, { file, url, board, boardRepos, server }: Plan, env: Env): string {
  const serve = file === defaultSettingsFile(env) ? "castle serve" : `castle serve --file ${JSON.stringify(file)}`;
  const steps = [
    `Install it on your repositories: ${installUrl}`,
    !server.isEnterpriseServer &&
      'On its settings page, under "Permissions & events", subscribe to Issue dependencies.',
    board && !boardRepos && "In that file, list the repositories whose jobs may move cards as CASTLE_BOARD_REPOS.",
    `Serve it at ${url}: ${serve}`,
    `In each repository, run: castle init --app ${url}`,
  ].filter(Boolean);
  const list = steps.map((step, index) => `  ${index + 1}. ${step}`).join("\n");
  return `Registered ${name}. Its credentials are in ${file}, which only you can read.\n\nLeft to do:\n${list}`;
}
