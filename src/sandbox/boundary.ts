import type { Resolver } from "../tools/web/address.ts";

export interface Boundary {
  mode: "on" | "off";
  /** The dist folder. The worker is `<bundle>/worker.js`. */
  bundle: string;
  /** Hosts to reach besides the package registries: `host`, `*.host` or `host:port`. */
  allow: string[];
  /** The config's key for `allow`, for messages. Default: `network.allow`. */
  allowKey?: string;
  /** Reaches neither the package registries nor the user's mirrors of them. */
  lacksRegistries?: boolean;
  /** Also any host that has only public addresses. For trusted code that holds nothing secret. */
  reachesPublicHosts?: boolean;
  /** Default: the machine's DNS. */
  resolve?: Resolver;
  /** The runner's loopback ports to forward inside. */
  ports: number[];
  /** The job's environment, read only for PATH, toolchains, mirrors, proxy, certificates and the kind of runner. */
  env: NodeJS.ProcessEnv;
  /** Programs that the project's commands call, which are shown wherever on PATH they are. */
  programs?: string[];
  /** Folders of Castle's own that commands can read. What is put there later appears inside too. */
  readOnly?: string[];
  /** Variables that commands get. */
  pass: Record<string, string>;
  /** What `findAstGrep` gave. With it, a tool session has `map` and `structural_search`. */
  astGrep?: string;
}

/** The two folders that a sandbox can write. Each has the same path inside as outside. */
export interface SandboxFolders {
  root: string;
  /** Scratch: `$HOME`, with caches and logs. */
  home: string;
}

export class SandboxError extends Error {
  override name = "SandboxError";
}
