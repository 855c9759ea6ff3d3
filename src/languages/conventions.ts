import { conventions as c } from "./c/conventions.ts";
import { conventions as dotnet } from "./dotnet/conventions.ts";
import { conventions as go } from "./go/conventions.ts";
import { conventions as java } from "./java/conventions.ts";
import { conventions as javascript } from "./javascript/conventions.ts";
import { conventions as php } from "./php/conventions.ts";
import { conventions as python } from "./python/conventions.ts";
import { conventions as ruby } from "./ruby/conventions.ts";
import { conventions as rust } from "./rust/conventions.ts";
import type { Conventions } from "./common/conventions.ts";

export const CONVENTIONS: Conventions[] = [javascript, python, go, rust, java, dotnet, ruby, php, c];

export const REGISTRIES = CONVENTIONS.flatMap(({ registries }) => registries);
export const STORES = CONVENTIONS.flatMap(({ stores }) => stores);
export const PACKAGE_FOLDERS = CONVENTIONS.flatMap(({ packageFolders = [] }) => packageFolders);
export const HOME_CACHES = [".cache", ...CONVENTIONS.flatMap(({ caches = [] }) => caches)];

type Pattern = {
  [Key in keyof Conventions]-?: Conventions[Key] extends RegExp | undefined ? Key : never;
}[keyof Conventions];

/** Whether any language has this pattern for a path. */
export const matches = (pattern: Pattern, path: string) => CONVENTIONS.some((each) => each[pattern]?.test(path));

export const isManifest = (path: string) => matches("manifests", path);

/** Whether a file is part of an installed package. */
export const isInstalled = (path: string) => path.split("/").some((name) => PACKAGE_FOLDERS.includes(name));
