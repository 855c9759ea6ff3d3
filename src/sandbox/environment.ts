import { join } from "node:path";
import type { Boundary, Place } from "./boundary.ts";

const QUIET = {
  CI: "true",
  NO_COLOR: "1",
  TERM: "dumb",
  LANG: "C.UTF-8",
  GIT_TERMINAL_PROMPT: "0",
  GIT_EDITOR: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  COREPACK_ENABLE_AUTO_PIN: "0",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
};

/** Settings of the job that choose or load a toolchain. */
const SETTINGS = /^(LD_LIBRARY_PATH|PKG_CONFIG_PATH|GOTOOLCHAIN|RUSTUP_TOOLCHAIN|PYENV_VERSION|(https?|no)_proxy)$/i;

/** All that a command finds in its environment. `located` says where the toolchain and the proxy are. */
export function commandEnvironment({ env, pass }: Boundary, { home }: Place, located: Record<string, string>) {
  const settings = Object.entries(env).flatMap(([name, value]) =>
    // An address with an @ carries a password.
    value && SETTINGS.test(name) && !value.includes("@") ? [[name, value] as const] : [],
  );
  return {
    ...QUIET,
    ...Object.fromEntries(settings),
    HOME: home,
    TMPDIR: join(home, "tmp"),
    // Java takes the home folder from the account, not from HOME.
    GRADLE_USER_HOME: join(home, ".gradle"),
    ...located,
    MAVEN_OPTS: `-Duser.home=${home} ${located.MAVEN_OPTS ?? ""}`.trim(),
    ...pass,
  };
}
