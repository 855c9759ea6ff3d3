import type { DevServer } from "../common/dev-server.ts";
import type { Listing } from "../common/listing.ts";
import { managerOf } from "./installer.ts";
import { parsePackage } from "./package-json.ts";

/** A script that starts each framework's server, and the port that it takes unless it is told another. */
const SERVERS: [RegExp, number][] = [
  [/(?<![\w-])(vite(?! (build|preview))|react-router dev|remix vite:dev|vitepress dev)(?![\w-])/, 5173],
  [/\b(next( dev|$| -)|nux[ti] dev|react-scripts start|docusaurus start|rsbuild( dev|$| -))/, 3000],
  [/\bastro dev\b/, 4321],
  [/\b(ng|ember) serve\b/, 4200],
  [/\bgatsby develop\b/, 8000],
  [/\b(vue-cli-service serve|webpack serve|webpack-dev-server|eleventy .*--serve)\b/, 8080],
  [/\bparcel(?! (build|watch))( |$)/, 1234],
];

export function devServer(listing: Listing): DevServer | undefined {
  const rootPackage = parsePackage(listing.text(".", "package.json"));
  for (const dir of listing.foldersWith(/^package\.json$/)) {
    const manifest = parsePackage(listing.text(dir, "package.json")) ?? {};
    for (const name of ["dev", "start", "serve", "develop"]) {
      const script = manifest.scripts?.[name] ?? "";
      const [, usual] = SERVERS.find(([pattern]) => pattern.test(script)) ?? [];
      if (!usual) continue;
      const given = Number(/(?:--port[ =]|-p |\bPORT=)(\d{4,5})\b/.exec(script)?.[1]);
      const managers = [managerOf(listing, dir, manifest), managerOf(listing, ".", rootPackage ?? {})];
      const manager = managers.find((each) => each !== "npm")?.replace("berry", "yarn") ?? "npm";
      // Vite ignores PORT, and its own config may name another port.
      const isVite = !given && /^vite( dev| serve)?( --\S+)*$/.test(script);
      const flags = isVite ? `${manager === "npm" ? " --" : ""} --port ${usual}` : "";
      return { command: `${manager} run ${name}${flags}`, port: given || usual, dir };
    }
  }
  return undefined;
}
