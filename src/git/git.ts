import { join } from "node:path";
import pLimit from "p-limit";
import { GitError as SimpleGitError, simpleGit } from "simple-git";

export class GitError extends SimpleGitError {
  readonly stdout: string;
  readonly stderr: string;

  constructor(command: string, stdout: string, stderr: string) {
    super(undefined, `git ${command} failed: ${stderr || stdout}`);
    this.stdout = stdout;
    this.stderr = stderr;
  }

  /** A fetch asked for a commit that the remote does not have. */
  get isMissingCommit(): boolean {
    return /not our ref|unadvertised object/.test(this.stderr);
  }
}

const NO_SPACE = /\b(?:ENOSPC|EDQUOT)\b|No space left on device|Disk quota exceeded|Out of diskspace/i;

/** Git reports a full disk only in words. */
export const isDiskFull = (error: unknown): boolean => error instanceof Error && NO_SPACE.test(error.message);

export interface GitCall {
  input?: string | Buffer;
  cwd?: string;
  env?: Record<string, string>;
}

const INHERITED = /^(PATH|TMPDIR|(HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|GIT_EXEC_PATH)$/i;
/** In the git directory. Unlike its `config`, this also reaches the git that serves a fetch from a local repository. */
export const GLOBAL_CONFIG = "config-global";
const SILENCE_LIMIT_MS = 10 * 60_000;

const textOf = (chunks: Buffer[]) => Buffer.concat(chunks).toString().trim();

/** Runs git on a directory of Castle's own, ignoring the machine's and the user's git settings. */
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
    const output: Buffer[] = [];
    await simpleGit({
      baseDir: cwd,
      allowEnvironment: Object.keys(variables),
      allowConfig: ["http.extraheader", "core.bigfilethreshold", "pack.compression"],
      unsafe: { allowUnsafeConfigPaths: true, allowUnsafeConfigEnvCount: true, allowUnsafeTemplateDir: true },
      completion: { onClose: true, onExit: false },
      timeout: { block: SILENCE_LIMIT_MS },
      input: () => input,
      errors(error, { exitCode, stdOut, stdErr }) {
        const wasCutShort = error && (exitCode < 1 || exitCode > 255);
        if (exitCode === 0 || wasCutShort) return error;
        return new GitError(args[0] ?? "", textOf(stdOut), textOf(stdErr));
      },
    })
      .env(variables)
      // `raw` returns text, which would damage binary content.
      .outputHandler((_command, stdout) => stdout.on("data", (chunk: Buffer) => output.push(chunk)))
      .raw(args);
    return Buffer.concat(output);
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
