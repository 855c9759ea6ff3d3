import { posix } from "node:path";
import { quote } from "../common/shell.ts";
import { elements } from "../common/xml.ts";
import type { Listing } from "../common/listing.ts";
import { addedBy, eachOf, type Edit, type Found } from "../common/project.ts";

const IS_TEST = /Microsoft\.NET\.Test\.Sdk|MSTest\.Sdk|<IsTestProject>\s*true|Include="(xunit|NUnit|MSTest)\b/i;

export function detectDotnet(listing: Listing): Found {
  const all = listing.named(/\.(cs|fs|vb)proj$/).map((path) => {
    const [dir, text] = [posix.dirname(path), listing.text(".", path)];
    const references = elements(text, "ProjectReference").map(({ attribs }) => attribs.Include ?? "");
    const uses = references.map((reference) => posix.dirname(posix.join(dir, reference.replaceAll("\\", "/"))));
    return { path, dir, uses, isTest: IS_TEST.test(text) };
  });
  // Restoring or building a project covers those that it refers to.
  const leaves = all.filter(({ dir }) => !all.some(({ uses }) => uses.includes(dir)));
  const [first] = leaves;
  if (!first) return { projects: [], installers: [], formatters: [] };
  const install = leaves.map(({ path }) => `dotnet restore ${quote(path)}`).join(" && ");
  const add = (reference: string) => `dotnet add ${quote(first.path)} package ${reference}`;
  return {
    projects: all.map((project) => {
      const file = `${quote(posix.basename(project.path))} --no-restore`;
      const lint = leaves.includes(project) ? `dotnet build ${file}` : undefined;
      const commands = project.isTest ? { test: `dotnet test ${file}` } : { lint };
      return { dir: project.dir, language: "dotnet", uses: project.uses, commands };
    }),
    installers: [
      {
        dir: ".",
        install,
        update: install,
        manifests: /\.(cs|fs|vb)proj$|(^|\/)(Directory\.\w+\.props|packages\.lock\.json)$/,
        fetch: (edits: Edit[]) => ({ run: eachOf(addedBy(edits, packagesIn).map(add)) }),
      },
    ],
    formatters: listing.has(".", ".editorconfig")
      ? [{ dir: ".", files: /\.(cs|vb)$/, run: 'dotnet format whitespace . --folder --include "$@"' }]
      : [],
  };
}

const packagesIn = (text: string): string[] =>
  [...elements(text, "PackageReference"), ...elements(text, "PackageVersion")]
    .map(({ attribs }) => `${attribs.Include ?? ""} --version ${attribs.Version ?? ""}`)
    .filter((reference) => /^\w[\w.-]* --version \d[\w.+-]*$/.test(reference));
