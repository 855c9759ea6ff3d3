import type { Conventions } from "../common/conventions.ts";

/** C and C++. */
export const conventions: Conventions = {
  name: "c",
  sources: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
  testPaths: /(^|\/)(tests?|test[-_][^/]*|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
  collected: /(^|\/)(tests?|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
  collectedUnlessHelper: /(^|\/)(tests?\/.*|test[-_][^/]*)\.(c|cc|cpp|cxx)$/,
  manifests: /(^|\/)(CMakeLists\.txt|(GNUm|[Mm])akefile)$/,
  registries: [],
  stores: [],
  programs: ["cc", "gcc", "clang", "cmake", "make", "ninja"],
};
