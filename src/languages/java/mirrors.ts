import { DomUtils } from "htmlparser2";
import { hasAddress, type Mirrors, type UserSettings } from "../common/mirrors.ts";
import { child, elements, textOf, type Element } from "../common/xml.ts";

/** Groovy's or Kotlin's `password = "..."`, `password '...'` or `value("...")`. */
const GRADLE_SECRET = /((?:password|token|secret|key|value)\w*[\s=(:]+)(["'])((?:(?!\2).)+)\2/gi;

export function mirrors(user: UserSettings, found: Mirrors): void {
  fromMaven(user, found);
  fromGradle(user, found);
}

const xmlOf = (element: Element | undefined) => (element ? DomUtils.getOuterHTML(element, { xmlMode: true }) : "");
const wrapped = (name: string, parts: string[]) => `<${name}>${parts.join("")}</${name}>`;

/** The file also holds deployment's servers and signing keys, so it is made anew from the parts that name repositories. */
function fromMaven({ env, read }: UserSettings, found: Mirrors): void {
  const [settings] = elements(read(".m2/settings.xml"), "settings");
  if (!settings) return;
  const sources = ["mirror", "repository", "pluginRepository"].flatMap((name) => elements(settings, name));
  if (sources.length === 0) return;
  const expanded = (text: string) => text.replace(/\$\{env\.(\w+)\}/g, (_, name: string) => env[name] ?? "");
  const withAddresses = (xml: string) => xml.replace(/(?<=<url>)[^<]*/g, (address) => found.allow(expanded(address)));
  const profiles = elements(settings, "profile").map((profile) =>
    wrapped(
      "profile",
      ["id", "activation", "repositories", "pluginRepositories"].map((name) => xmlOf(child(profile, name))),
    ),
  );
  const ids = sources.map((source) => textOf(child(source, "id")));
  const servers = elements(settings, "server")
    .filter((server) => ids.includes(textOf(child(server, "id"))))
    .map((server, index) => {
      const field = (name: string, suffix: string) => {
        const variable = found.secret(`CASTLE_MAVEN_${index}_${suffix}`, expanded(textOf(child(server, name))));
        return wrapped(name, [`\${env.${variable}}`]);
      };
      return wrapped("server", [xmlOf(child(server, "id")), field("username", "USER"), field("password", "PASSWORD")]);
    });
  found.files[".m2/settings.xml"] = wrapped("settings", [
    withAddresses(xmlOf(child(settings, "mirrors")) + wrapped("profiles", profiles)),
    xmlOf(child(settings, "activeProfiles")),
    wrapped("servers", servers),
  ]);
}

/** Gradle has no setting for a mirror. People name one in an init script. */
function fromGradle({ env, read, list }: UserSettings, found: Mirrors): void {
  const home = env.GRADLE_USER_HOME || ".gradle";
  const names = ["init.gradle", "init.gradle.kts", ...list(`${home}/init.d`).map((name) => `init.d/${name}`)];
  let count = 0;
  const fromVariable = (value: string | undefined, suffix = "") =>
    `System.getenv("${found.secret(`CASTLE_GRADLE_${count++}${suffix}`, value)}")`;
  for (const name of names.filter((each) => /\.gradle(\.kts)?$/.test(each))) {
    // An address in a comment is no repository.
    const script = read(`${home}/${name}`).replace(/(?<=^|\s)(\/\/.*|\/\*[^]*?\*\/)/g, "");
    if (!/\brepositories\b/.test(script) || !hasAddress(script)) continue;
    found.files[`.gradle/${name}`] = found
      .allow(script)
      .replace(/System\.getenv\(["'](\w+)["']\)/g, (_, variable: string) =>
        fromVariable(env[variable], /USER/i.test(variable) ? "_USER" : ""),
      )
      .replace(GRADLE_SECRET, (_, before: string, _quote, value: string) => before + fromVariable(value));
  }
}
