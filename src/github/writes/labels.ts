import { LABELS, type Label } from "../../pipeline/state.ts";
import { found, type Api, type Repo } from "../api.ts";

/** Leaves the issue with this one of Castle's labels, or with none. `present` are the labels that it may have now. */
export async function setLabel(
  api: Api,
  issue: Repo & { issue_number: number },
  label: Label | undefined,
  present: (string | undefined)[],
): Promise<void> {
  for (const name of LABELS.filter((each) => each !== label && present.includes(each)))
    await found(api.rest.issues.removeLabel({ ...issue, name }));
  if (label) await api.rest.issues.addLabels({ ...issue, labels: [label] });
}
