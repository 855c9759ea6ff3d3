import { resolve } from "node:path";

export const projectRoot = resolve(import.meta.dirname, "../..");

/** The folder of the built Castle under test. */
export const bundle = resolve(process.env.CASTLE_DIST ?? resolve(projectRoot, "dist"));
