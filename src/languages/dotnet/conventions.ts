import type { Conventions } from "../common/conventions.ts";

export const conventions: Conventions = {
  name: "dotnet",
  sources: /\.(cs|fs|vb)$/,
  // A test project's folder, such as Shop.Tests or Shop.UnitTests.
  testPaths: /Tests?\.cs$|\.\w*Tests?\/|\.verified\.\w+$/,
  collected: /Tests?\.(cs|fs|vb)$/,
  manifests: /\.(cs|fs|vb)proj$/,
  lockFiles: { "packages.lock.json": "dotnet restore --force-evaluate" },
  managerSettings: /(^|\/)nuget\.config$/i,
  registries: ["api.nuget.org"],
  stores: [".nuget/packages"],
  caches: [".nuget"],
  programs: ["dotnet"],
  homes: { DOTNET_ROOT: "" },
  installFolders: [".dotnet/tools"],
};
