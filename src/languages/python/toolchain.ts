import { asdfFile, fileNamed, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  if (!/\b(python3?|pip3?|pytest|uv|poetry) /.test(survey.commands)) return undefined;
  const project = fileNamed(survey, "pyproject.toml");
  const file =
    fileNamed(survey, ".python-version") ??
    asdfFile(survey, /^python /m) ??
    (/^(requires-)?python\s*=/m.test(survey.listing.text(".", project ?? "")) ? project : undefined);
  const managers = ["uv", "poetry"].filter((name) => new RegExp(`\\b${name} `).test(survey.commands));
  return {
    name: "Python",
    steps: [
      { uses: ACTION, with: file ? { "python-version-file": file } : { "python-version": "3.x" } },
      ...managers.map((name) => ({ run: `pipx install ${name}` })),
    ],
    reads: file ? [file] : [],
    caches: managers.length > 0 ? [] : [{ key: "setup-python-", paths: [".cache/pip"] }],
  };
}
