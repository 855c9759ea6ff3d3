import { stringify } from "smol-toml";
import { hasAddress, type Mirrors, type UserSettings } from "../common/mirrors.ts";
import { parseToml, tableAt, valueAt } from "../common/toml.ts";

export function mirrors({ env, read }: UserSettings, found: Mirrors): void {
  const file = (name: string) => `${env.CARGO_HOME || ".cargo"}/${name}`;
  const toml = (name: string) => parseToml(read(file(name)) || read(file(`${name}.toml`)));
  const [config, credentials] = [toml("config"), toml("credentials")];

  const inVariables = Object.keys(env).flatMap((name) => /^CARGO_REGISTRIES_(\w+)_INDEX$/.exec(name)?.[1] ?? []);
  for (const name of [...inVariables, ...Object.keys(tableAt(config, "registries"))]) {
    const variable = `CARGO_REGISTRIES_${name.toUpperCase().replaceAll("-", "_")}`;
    const index = env[`${variable}_INDEX`] ?? valueAt(config, "registries", name, "index");
    if (!hasAddress(index)) continue;
    found.addresses(`${variable}_INDEX`, index);
    const saved = [credentials, config].map((each) => valueAt(each, "registries", name, "token"));
    const token = [env[`${variable}_TOKEN`], ...saved].find((each) => typeof each === "string");
    if (!token) continue;
    found.secret(`${variable}_TOKEN`, token);
    found.env[`${variable}_CREDENTIAL_PROVIDER`] = "cargo:token";
  }

  const sources = Object.keys(tableAt(config, "source")).map((name) => {
    const { registry, "replace-with": replacement } = tableAt(config, "source", name);
    return { name, registry, replacement };
  });
  // A source on the user's disk is not in the sandbox, and whatever is replaced with it would lead nowhere.
  if (sources.length === 0 || !sources.every(({ registry, replacement }) => hasAddress(registry) || replacement))
    return;
  const kept = sources.map(({ name, registry, replacement }) => [
    name,
    { registry: hasAddress(registry) ? found.allow(registry) : undefined, "replace-with": replacement },
  ]);
  found.files[".cargo/config.toml"] = stringify({ source: Object.fromEntries(kept) });
}
