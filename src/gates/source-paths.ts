import { isTestPath } from "./weakening/test-paths.ts";

const CODE = /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|scala|cs|fs|vb|rb|php|swift|c|cc|cpp|h|hpp|sh|sql)$/;
const NOT_RUN = /\.d\.[cm]?ts$|(^|\/)([^/]+\.config\.[cm]?[jt]s|setup\.py)$|(^|\/)(\.[^/]+|docs?|examples?)\//;

export const isProse = (path: string) =>
  /\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(LOG|S))(\.txt)?$/i.test(path);

/** Code of the product's own, which its tests could be expected to notice. */
export const isSource = (path: string) => CODE.test(path) && !NOT_RUN.test(path) && !isTestPath(path);
