import { isTable } from "../common/json.ts";
import { inConfigFolder, type Mirrors, type UserSettings } from "../common/mirrors.ts";
import { parseToml } from "../common/toml.ts";

export function mirrors(user: UserSettings, found: Mirrors): void {
  fromPip(user, found);
  fromUv(user, found);
}

function fromPip(user: UserSettings, found: Mirrors): void {
  const { env, read } = user;
  // In pip's order, in which a later one counts.
  const files = ["/etc/pip.conf", ".pip/pip.conf", inConfigFolder(user, "pip/pip.conf"), env.PIP_CONFIG_FILE];
  const sections = files.flatMap((path) => read(path).split(/^(?=\[)/m));
  const text = ["[global]", "[install]"].flatMap((name) => sections.filter((each) => each.startsWith(name))).join("\n");
  // Python's INI files go on with a value in each indented line, which the `ini` package does not know.
  const lines = text
    .replace(/^\s*[#;].*$/gm, "")
    .replace(/\n[ \t]+/g, " ")
    .split("\n");
  const setting = (name: string) => {
    const key = new RegExp(`^${name.replaceAll("_", "[-_]")}\\s*[=:]`, "i");
    return (
      env[`PIP_${name}`] ||
      lines
        .findLast((line) => key.test(line))
        ?.replace(key, "")
        .trim()
    );
  };
  for (const name of ["INDEX_URL", "EXTRA_INDEX_URL", "FIND_LINKS"]) found.addresses(`PIP_${name}`, setting(name));
  const trusted = setting("TRUSTED_HOST");
  if (trusted) found.env.PIP_TRUSTED_HOST = trusted;
}

function fromUv(user: UserSettings, found: Mirrors): void {
  const { env, read } = user;
  const toml = parseToml(read(env.UV_CONFIG_FILE ?? inConfigFolder(user, "uv/uv.toml")));
  const indexes = [toml.index].flat().filter(isTable);
  const listed = (isDefault: boolean) =>
    indexes
      .filter((index) => Boolean(index.default) === isDefault && !index.explicit)
      .map(({ name, url }) => [name, url].filter((part) => typeof part === "string").join("="))
      .join(" ");
  const inFile = {
    UV_DEFAULT_INDEX: listed(true),
    UV_INDEX: listed(false),
    UV_INDEX_URL: toml["index-url"],
    UV_EXTRA_INDEX_URL: [toml["extra-index-url"]]
      .flat()
      .filter((url) => typeof url === "string")
      .join(" "),
  };
  for (const [name, value] of Object.entries(inFile)) found.addresses(name, env[name] || value);
  for (const [name, value] of Object.entries(env)) {
    if (/^UV_INDEX_\w+_(USERNAME|PASSWORD)$/.test(name)) found.secret(name, value);
  }
}
