import { join } from "node:path";
import pLimit from "p-limit";
import { simpleGit } from "simple-git";

export class GitError extends Error {
  readonly stdout: string;
  readonly stderr: string;

  constructor(command: string, stdout: string, stderr: string) {
    super(`git ${command} failed: ${stderr || stdout}`);
    this.stdout = stdout;
    this.stderr = stderr;
  }

  /** A fetch asked for a commit that the remote does not have. */
  get isMissingCommit(): boolean {
    return /not our ref|unadvertised object/.test(this.stderr);
  }
}

export interface GitCall {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
}

const INHERITED = /^(PATH|TMPDIR|(HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|GIT_EXEC_PATH)$/i;
/** In the git directory. Unlike its `config`, this also reaches the git that serves a fetch from a local repository. */
export const GLOBAL_CONFIG = "config-global";
const SILENCE_LIMIT_MS = 10 * 60_000;

/** Runs git on a directory of Castle's own, deaf to the machine's and the user's git settings. */
export class Git {
  readonly dir: string;
  /** Two shallow fetches at once, from whichever remotes, would fight over git's list of cut-off commits. */
  readonly oneFetch = pLimit(1);
  readonly env: Record<string, string | undefined>;

  constructor(dir: string, jobEnv: NodeJS.ProcessEnv) {
    this.dir = dir;
    this.env = {
      ...Object.fromEntries(Object.entries(jobEnv).filter(([name]) => INHERITED.test(name))),
      GIT_DIR: dir,
      GIT_CONFIG_GLOBAL: join(dir, GLOBAL_CONFIG),
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_TERMINAL_PROMPT: "0",
      GIT_LITERAL_PATHSPECS: "1",
      LC_ALL: "C",
    };
  }

  async bytes(args: string[], { input, cwd = this.dir, env }: GitCall = {}): Promise<Buffer> {
    const variables = { ...this.env, ...env };
    let outcome = { exitCode: 0, stdOut: [] as Buffer[], stdErr: [] as Buffer[] };
    await simpleGit({
      baseDir: cwd,
      allowEnvironment: Object.keys(variables),
      allowConfig: ["http.extraheader", "core.bigfilethreshold", "pack.compression"],
      unsafe: { allowUnsafeConfigPaths: true, allowUnsafeConfigEnvCount: true, allowUnsafeTemplateDir: true },
      completion: { onClose: true, onExit: false },
      timeout: { block: SILENCE_LIMIT_MS },
      input: () => input,
      errors(error, result) {
        outcome = result;
        return result.exitCode > 0 && result.exitCode < 256 ? undefined : error;
      },
    })
      .env(variables)
      .raw(args);
    const stdout = Buffer.concat(outcome.stdOut);
    if (outcome.exitCode === 0) return stdout;
    const stderr = Buffer.concat(outcome.stdErr).toString().trim();
    throw new GitError(args[0] ?? "", stdout.toString().trim(), stderr);
  }

  async text(args: string[], call?: GitCall): Promise<string> {
    return (await this.bytes(args, call)).toString().trimEnd();
  }

  /** The fields of a command that was given `-z`. */
  async fields(args: string[], call?: GitCall): Promise<string[]> {
    return (await this.bytes(args, call)).toString().split("\0").slice(0, -1);
  }

  /** Runs a command that reads NUL-ended items. With none it is not started, since git would wait for them. */
  async feed(args: string[], items: string[], call?: GitCall): Promise<void> {
    if (items.length > 0) await this.bytes(args, { ...call, input: `${items.join("\0")}\0` });
  }
}
