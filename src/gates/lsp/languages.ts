import { posix } from "node:path";
import { LANGUAGES } from "../../languages/index.ts";

export type { Ask, LanguageServers as Language, Server } from "../../languages/common/language-server.ts";

export const languageOf = (path: string) =>
  LANGUAGES.flatMap(({ languageServers }) => languageServers ?? []).find(({ ids }) => posix.extname(path) in ids);
