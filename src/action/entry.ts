import { useProxy } from "../proxy/proxy.ts";

/** The proxy comes before all else, since the toolkit throws, as it loads, on one that it cannot use. */
export async function main(bundle: string): Promise<void> {
  await useProxy();
  await (await import("./main.ts")).main(bundle);
}
