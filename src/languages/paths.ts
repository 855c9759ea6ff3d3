const FOLDERS = [
  /^(tests?|e2e|cypress|testdata|test[-_]?(data|utils?|helpers?|support|fixtures)|fixtures)$/i,
  /^__(tests?|mocks|snapshots|fixtures)__$/,
  /^(unit|integration|functional|acceptance|e2e|type)[-_]?tests?$/i,
  // A .NET test project, such as Shop.Tests or Shop.UnitTests.
  /\.\w*Tests?$/,
];

const FILES = [
  /[._-](test|spec)(-d)?\.[cm]?[jt]sx?$/,
  /\.(cy|e2e)\.[cm]?[jt]sx?$/,
  /^(tests?([._-].+)?|setupTests|(jest|vitest)\.setup)\.[cm]?[jt]sx?$/,
  /^(test_.*|.*_tests?|tests?|conftest)\.py$/,
  /_test\.go$/,
  /^(tests?|.*_tests?|test_.*)\.rs$/,
  // Maven keeps Java's tests under src/test, so a class named like one elsewhere is the product's own.
  /Tests?\.cs$/,
  /\.(snap|ambr|golden)$|\.verified\.\w+$/,
];

const NOT_COLLECTED = /(^|\/)_*(fixtures|testdata|node_modules|skip(ped)?|disabled|ignored?)_*\//i;
const COLLECTED =
  /[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)(__tests__\/.*|test_[^/]*\.py|[^/_.][^/]*_test\.(py|go)|tests\/[^/]*\.rs)$|(\/Test\w*|Tests?|TestCase|IT)\.java$/;

/** Whether runners find a file by its name alone. */
export const isCollected = (path: string) => COLLECTED.test(path) && !NOT_COLLECTED.test(path);

/** Whether a file is a test, or a helper, fixture or snapshot that only tests use. */
export function isTestPath(path: string): boolean {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  if (FILES.some((pattern) => pattern.test(name))) return true;
  // Folders of this name also hold written specifications and API descriptions.
  if (/\.[cm]?[jt]sx?$/.test(name) && folders.some((folder) => /^specs?$/.test(folder))) return true;
  return folders.some((folder) => FOLDERS.some((pattern) => pattern.test(folder)));
}

const CODE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|cs|fs|vb|rb|php|swift|c|cc|cpp|h|hpp|sh|sql)$/;
const NOT_RUN = /\.d\.[cm]?ts$|(^|\/)([^/]+\.config\.[cm]?[jt]s|setup\.py)$|(^|\/)(\.[^/]+|docs?|examples?)\//;

export const isProse = (path: string) =>
  /\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(LOG|S))(\.txt)?$/i.test(path);

/** Code of the product's own, which its tests could be expected to notice. */
export const isSource = (path: string) => CODE.test(path) && !NOT_RUN.test(path) && !isTestPath(path);
