import { delimiter, join } from "node:path";
import type { Boundary, SandboxFolders } from "./boundary.ts";

/** These keep installers from prompting, printing notices and leaving cache files. A gate runs without them. */
export const QUIET = {
  GIT_TERMINAL_PROMPT: "0",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  PYTHONDONTWRITEBYTECODE: "1",
};

/** As on GitHub's runners. */
const USUAL = {
  CI: "true",
  LANG: "C.UTF-8",
  SHELL: "/bin/bash",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  // Corepack would otherwise write its choice into package.json.
  COREPACK_ENABLE_AUTO_PIN: "0",
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
};

/** A file rather than variables, so that a project's tests can still choose their own author and editor. */
export const GIT_CONFIG = "[user]\n\tname = Castle\n\temail = castle@localhost\n[core]\n\teditor = true\n";

/** Settings of the job that choose or load a toolchain. */
const SETTINGS = /^(LD_LIBRARY_PATH|PKG_CONFIG_PATH|GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|(https?|no)_proxy)$/i;

/** All that a command finds in its environment. `located` says where the toolchain and the proxy are. */
export function commandEnvironment({ env, pass }: Boundary, { home }: SandboxFolders, located: Record<string, string>) {
  const settings = Object.entries(env).flatMap(([name, value]) =>
    // An address with an @ carries a password.
    value && SETTINGS.test(name) && !value.includes("@") ? [[name, value] as const] : [],
  );
  return {
    ...QUIET,
    ...USUAL,
    ...Object.fromEntries(settings),
    HOME: home,
    TMPDIR: join(home, "tmp"),
    // Java takes the home folder from the account, not from HOME.
    GRADLE_USER_HOME: join(home, ".gradle"),
    // Bundler would install beside Ruby itself, which is read-only here.
    GEM_HOME: join(home, ".gem"),
    ...located,
    // Set-up installs a package manager there that the machine lacks.
    PATH: [join(home, ".local/bin"), located.PATH].filter(Boolean).join(delimiter),
    MAVEN_OPTS: `-Duser.home=${home} ${located.MAVEN_OPTS ?? ""}`.trim(),
    ...pass,
  };
}
