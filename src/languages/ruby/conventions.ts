import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "ruby",
  sources: /\.rb$/,
  notRun: /(^|\/)db\/(migrate\/.*|schema|seeds)\.rb$/,
  testPaths: /(^|\/)spec\/.*\.rb$|_(spec|test)\.rb$/,
  collected: /(_(spec|test)|(^|\/)(test|spec|tc)_(?!helpers?\.)[^/]+)\.rb$/,
  manifests: /(^|\/)(Gemfile|Rakefile|[^/]+\.gemspec)$/,
  lockFiles: { "Gemfile.lock": "bundle lock" },
  managerSettings: /(^|\/)(\.bundle\/config|\.gemrc)$/,
  registries: ["rubygems.org", "index.rubygems.org"],
  stores: [],
  programs: ["ruby", "bundle"],
  homes: { RBENV_ROOT: ".rbenv" },
};
