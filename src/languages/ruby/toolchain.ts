import { asdfFile, type Survey, type Toolchain } from "../common/toolchain.ts";

const ACTION = "ruby/setup-ruby@0dafeac902942906541bc140009cdbf32665b601 # v1.315.0";

export function toolchain(survey: Survey): Toolchain | undefined {
  if (!/(^|\s)(bundle|rake|rspec|ruby)(\s|$)/.test(survey.commands)) return undefined;
  // The action takes these two names for files at the root, and `ruby` for the latest release.
  const file = survey.listing.has(".", ".ruby-version") ? ".ruby-version" : asdfFile(survey, /^ruby /m);
  return {
    name: "Ruby",
    // Its `bundler-cache` would run the Gemfile, which is code, outside the sandbox.
    steps: [{ uses: ACTION, with: { "ruby-version": file ?? "ruby" } }],
    reads: file ? [file] : [],
    caches: [],
  };
}
