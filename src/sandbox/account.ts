import { readFileSync } from "node:fs";
import { orElse } from "../base/or-else.ts";

/** Whoever runs Castle, commands see an ordinary account of this name. */
export const ACCOUNT = "runner";
const HOST = "castle";
const INSTEAD_OF_ROOT = 1001;

const [uid = 0, gid = 0] = [process.getuid?.(), process.getgid?.()];

/** As root, tar fails to set owners, and PostgreSQL and browsers refuse to start. */
export const accountFlags = (): string[] => [
  ...["--hostname", HOST],
  ...(hidesRoot() ? ["--unshare-user", "--uid", `${INSTEAD_OF_ROOT}`, "--gid", `${INSTEAD_OF_ROOT}`] : []),
];

/** Root can open a sandbox on a kernel that allows no user namespaces, and then stays root. */
const hidesRoot = (): boolean =>
  uid === 0 && orElse(() => readFileSync("/proc/sys/user/max_user_namespaces", "utf8").trim() !== "0", true);

/** The files of /etc that describe the account and the machine, by name. */
export function etcFiles(home: string): Record<string, string> {
  const [user, group] = hidesRoot() ? [INSTEAD_OF_ROOT, INSTEAD_OF_ROOT] : [uid, gid];
  return {
    // Java and others take the home folder from here, not from HOME.
    passwd: `root:x:0:0::/root:/bin/bash\n${ACCOUNT}:x:${user}:${group}::${home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
    group: `root:x:0:\n${ACCOUNT}:x:${group}:\nnogroup:x:65534:\n`,
    hostname: `${HOST}\n`,
    hosts: `127.0.0.1 localhost ${HOST}\n::1 ip6-localhost ip6-loopback\n`,
    // With no DNS to ask, an unknown name is "not found" at once, as on a runner, and not a passing fault to retry.
    "nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\nservices: files\nprotocols: files\n",
    "resolv.conf": "nameserver 127.0.0.53\n",
    "machine-id": `${"ca57".repeat(8)}\n`,
  };
}
