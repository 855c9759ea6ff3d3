import { inConfigFolder, type Mirrors, type UserSettings } from "../common/mirrors.ts";

/** These say which modules the public checksum database must not be asked about. */
const COMPANIONS = ["GOPRIVATE", "GONOPROXY", "GONOSUMDB", "GOSUMDB"];

export function mirrors(user: UserSettings, found: Mirrors): void {
  const saved = user.read(user.env.GOENV ?? inConfigFolder(user, "go/env"));
  const setting = (name: string) => user.env[name] || new RegExp(`^${name}=(.*)`, "m").exec(saved)?.[1]?.trim();
  found.addresses("GOPROXY", setting("GOPROXY"));
  for (const name of COMPANIONS) {
    const value = setting(name);
    if (value) found.env[name] = found.allow(value);
  }
}
