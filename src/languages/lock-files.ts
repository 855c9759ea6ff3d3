import { basename, dirname } from "node:path/posix";
import { CONVENTIONS } from "./conventions.ts";

const RELOCK = new Map(CONVENTIONS.flatMap(({ lockFiles = {} }) => Object.entries(lockFiles)));

export const isLockFile = (path: string): boolean => RELOCK.has(basename(path));

export const relockCommand = (path: string) => ({ script: RELOCK.get(basename(path)) ?? "false", dir: dirname(path) });
