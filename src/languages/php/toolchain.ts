import { fileNamed, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "shivammathur/setup-php@f3e473d116dcccaddc5834248c87452386958240 # 2.37.2";

export function toolchain(survey: Survey): Toolchain | undefined {
  if (!/\b(composer|php|phpunit|pest)(\s|$)/.test(survey.commands)) return undefined;
  const file = fileNamed(survey, ".php-version");
  // Given no version, the action takes the platform that composer.json names, or else the latest.
  const reads = file ? [file] : ["composer.json"].filter((name) => survey.listing.has(".", name));
  const isDeclared = /"phpunit\/phpunit"/.test(survey.listing.text(".", "composer.json"));
  const tools = /^phpunit\b/m.test(survey.commands) && !isDeclared ? "composer, phpunit" : "composer";
  return {
    name: "PHP",
    steps: [{ uses: ACTION, with: { ...(file && { "php-version-file": file }), tools, coverage: "none" } }],
    reads,
    caches: [],
  };
}
