import type { Listing } from "./listing.ts";

/** How a web project serves its pages while it is worked on. */
export interface DevServer {
  command: string;
  port: number;
  dir: string;
}

/** For a framework that is known by one file, and always served in the same way. */
export const servedIfThereIs =
  (file: string, command: string, port: number) =>
  (listing: Listing): DevServer | undefined =>
    listing.has(".", file) ? { command, port, dir: "." } : undefined;
