import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { orElse } from "../base/or-else.ts";
import { contains } from "../tools/workspace.ts";
import { ACCOUNT, accountFlags, etcFiles } from "./account.ts";
import type { Boundary, SandboxFolders } from "./boundary.ts";
import { PROXY_VARIABLES, proxySettings, type Network } from "./network.ts";
import type { ForwardedPort } from "./protocol.ts";
import { isInside, type Toolchain } from "./toolchain.ts";

// The file system inside starts empty, so whatever is not named here does not exist there.

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/sys/devices/system/cpu"];
/** /etc also holds keys, mounted secrets and proxy passwords, so it is shown by name. */
const ETC = [
  ...["alternatives", "services", "protocols", "networks", "rpc", "gai.conf", "host.conf", "localtime", "timezone"],
  ...["shells", "issue", "inputrc", "magic", "magic.mime", "xml", "sgml", "papersize", "texmf", "ghostscript", "groff"],
  ...["os-release", "debian_version", "lsb-release", "mime.types", "fonts", "terminfo", "locale.alias"],
  ...["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "ca-certificates", "crypto-policies"],
  ...["pki/ca-trust", "pki/java", "pki/tls/certs", "pki/tls/cert.pem", "pki/tls/openssl.cnf"],
  ...["maven/m2.conf", "maven/logging"],
];
const ETC_FAMILIES = /^(ld[.-]|java|python|perl$|php|mono$|dotnet$|R$|chromium|postgresql-common$|ImageMagick)/;
/** Where package managers keep tokens inside an installation. */
const CREDENTIALS = ["etc/npmrc", "etc/gitconfig", ".npmrc", ".netrc", "pip.conf", "credentials", "credentials.toml"];
/** Maven does not start with an empty one, and the one that it ships with has passwords in comments only. */
const MAVEN_SETTINGS = "conf/settings.xml";

/** Where the folder that Castle shares with the worker appears inside. */
const SHARED_DIR = "/run/castle";

export interface WorkerCommand {
  command: string[];
  forwardedPorts: ForwardedPort[];
  env: Record<string, string>;
  close(): Promise<void>;
}

/** Builds the command that starts a worker under bubblewrap. Each start of it gives a fresh sandbox. */
export async function prepareBubblewrap(
  boundary: Boundary,
  folders: SandboxFolders,
  toolchain: Toolchain,
  network: Network,
): Promise<WorkerCommand> {
  const sharedDir = mkdtempSync(join(tmpdir(), "castle-shared-"));
  const removeSharedDir = () => rm(sharedDir, { recursive: true, force: true });
  try {
    mkdirSync(join(sharedDir, "dist"));
    writeFileSync(join(sharedDir, "package.json"), '{ "type": "module" }');
    const etc = Object.entries(etcFiles(folders.home));
    for (const [name, text] of etc) writeFileSync(join(sharedDir, name), text);
    writeFileSync(join(sharedDir, "empty"), "");
    writeFileSync(join(sharedDir, "settings.xml"), "<settings/>");
    const command = [
      ...["bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"],
      ...accountFlags(),
      ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--tmpfs", "/var/tmp"],
      ...readOnlyMounts(toolchain, sharedDir),
      ...["--ro-bind", sharedDir, SHARED_DIR, "--ro-bind", boundary.bundle, `${SHARED_DIR}/dist`],
      ...etc.flatMap(([name]) => ["--ro-bind", join(sharedDir, name), `/etc/${name}`]),
      ...["--bind", folders.home, folders.home, "--bind", folders.root, folders.root, "--remount-ro", "/"],
      ...[realpathSync(process.execPath), `${SHARED_DIR}/dist/worker.js`],
    ];
    const ports = await network.listen(sharedDir);
    return {
      command,
      forwardedPorts: ports.map((port) => ({ port, socket: `${SHARED_DIR}/${port}` })),
      env: { ...PROXY_VARIABLES, ...proxySettings(), USER: ACCOUNT, LOGNAME: ACCOUNT, TMPDIR: "/tmp" },
      close: () => network.close().then(removeSharedDir),
    };
  } catch (error) {
    await removeSharedDir();
    throw error;
  }
}

/** In order, since a later mount covers an earlier one. */
function readOnlyMounts({ paths, links, hidden }: Toolchain, sharedDir: string): string[] {
  const etc = [...ETC, ...readdirSync("/etc").filter((name) => ETC_FAMILIES.test(name))];
  const system = [...SYSTEM, ...etc.map((name) => `/etc/${name}`)].filter((path) => existsSync(path));
  // In a container, the checkout or the home folder may well be under /usr.
  const covered = outermost(hidden.filter((path) => isInside(system, path)));
  const tools = outermost(paths.filter((path) => !isInside(system, path) || isInside(covered, path)));
  const isShown = (path: string) => isInside(tools, path) || (isInside(system, path) && !isInside(covered, path));
  const credentials = [...new Set(paths.flatMap((path) => [path, dirname(path)]))]
    .flatMap((folder) => [...CREDENTIALS, MAVEN_SETTINGS].map((name) => join(folder, name)))
    .filter((path) => existsSync(path) && statSync(path).isFile())
    .filter((path) => !path.endsWith(MAVEN_SETTINGS) || hasPassword(path))
    .map((path) => realpathSync(path))
    .filter(isShown);
  return [
    ...system.flatMap(showSystem),
    ...covered.flatMap((path) => ["--tmpfs", path]),
    ...tools.flatMap((path) => ["--ro-bind", path, path]),
    ...links.flatMap(({ path, target }) => (isShown(path) ? [] : ["--symlink", target, path])),
    ...credentials.flatMap((path) => [
      "--ro-bind",
      join(sharedDir, path.endsWith(".xml") ? "settings.xml" : "empty"),
      path,
    ]),
  ];
}

/** A file that Castle cannot read counts as having none, since a command cannot read it either. */
function hasPassword(path: string): boolean {
  const text = orElse(() => readFileSync(path, "utf8"), "");
  return /<(password|passphrase|httpHeaders)>/.test(text.replace(/<!--[^]*?-->/g, ""));
}

/** /bin and its like stay links, or they would be a second way to what is covered under /usr. */
const showSystem = (path: string) =>
  SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()
    ? ["--symlink", readlinkSync(path), path]
    : ["--ro-bind", path, path];

const outermost = (paths: string[]) =>
  [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && contains(other, path)));
