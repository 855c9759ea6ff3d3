import { readdirSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { orElse } from "../base/or-else.ts";
import { Mirrors, type UserSettings } from "../languages/common/mirrors.ts";
import { LANGUAGES } from "../languages/index.ts";

/** The mirrors that the job's variables and home folder name, for these languages. */
export function findMirrors(env: NodeJS.ProcessEnv, languages = LANGUAGES): Mirrors {
  // The package manager skips a file that it cannot read, too.
  const attempt = <T>(path: string | undefined, read: (path: string) => T): T | undefined => {
    if (!path || !(isAbsolute(path) || env.HOME)) return undefined;
    return orElse(() => read(isAbsolute(path) ? path : join(env.HOME ?? "", path)), undefined);
  };
  const user: UserSettings = {
    env,
    read: (path) => attempt(path, (file) => readFileSync(file, "utf8").replace(/^\ufeff|\r/g, "")) ?? "",
    list: (path) => attempt(path, (folder) => readdirSync(folder).toSorted()) ?? [],
  };
  const found = new Mirrors(user);
  for (const { mirrors } of languages) mirrors?.(user, found);
  return found;
}
