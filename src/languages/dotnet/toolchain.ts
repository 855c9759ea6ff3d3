import { fileNamed, manifests, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "actions/setup-dotnet@c2fa09f4bde5ebb9d1777cf28262a3eb3db3ced7 # v5.2.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  if (!/\bdotnet /.test(survey.commands)) return undefined;
  const file = fileNamed(survey, "global.json");
  const frameworks = manifests(survey, /\.(cs|fs|vb)proj$/).flatMap((text) => text.match(/(?<=[>;]net)\d+\.\d/g) ?? []);
  // Tests run on the very runtime that they target, which a newer SDK does not bring.
  const versions = [...new Set(frameworks)].map((version) => `${version}.x`).join("\n") || (file ? "" : "10.0.x");
  const inputs = { ...(file && { "global-json-file": file }), ...(versions && { "dotnet-version": versions }) };
  return {
    name: ".NET",
    steps: [{ uses: ACTION, with: inputs }],
    reads: file ? [file] : [],
    caches: [{ key: "dotnet-cache-", paths: [".nuget/packages/"] }],
  };
}
