// What an entry of a tree is, as git writes it.

export const FILE = "100644";
export const EXECUTABLE = "100755";
export const LINK = "120000";
export const GITLINK = "160000";
export const FOLDER = "040000";
export const REMOVED = "000000";

export const isRegular = (mode: string): boolean => mode.startsWith("100");

/** Of a regular file's permissions, git keeps only whether its owner may run it. */
export const modeOfFile = (permissions: number): string => (permissions & 0o100 ? EXECUTABLE : FILE);
