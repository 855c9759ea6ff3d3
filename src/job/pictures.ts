import { attachmentsIn } from "../pipeline/attachments.ts";
import type { Picture } from "../pipeline/tracker.ts";
import type { Job } from "./job.ts";

const MOST_PICTURES = 6;

/** The screenshots in these trusted texts. Whatever the model will not get is named, to it and in the status. */
export async function picturesIn(
  job: Job,
  texts: string[],
  canSee: boolean,
): Promise<{ pictures: Picture[]; notice: string }> {
  const found = [...new Map(texts.flatMap(attachmentsIn).map((each) => [each.url, each])).values()];
  const read = async ({ url, isImage }: (typeof found)[number], index: number): Promise<Picture | string> => {
    if (!isImage) return "only images can be read";
    if (!canSee) return "the model cannot see images";
    if (index >= MOST_PICTURES) return `only the first ${MOST_PICTURES} are read`;
    return (
      job.setting.tracker.host?.picture(url).catch((error: Error) => error.message) ?? "a local run fetches nothing"
    );
  };
  const results = await Promise.all(found.map(read));
  const unread = results.flatMap((result, index) =>
    typeof result === "string" ? `${found[index]?.url} (${result})` : [],
  );
  job.state.unread = [...new Set([...job.state.unread, ...unread])];
  const notice =
    unread.length > 0
      ? `You cannot see these attachments. Do not guess at them; ask if they matter:\n${unread.join("\n")}`
      : "";
  return { pictures: results.filter((result) => typeof result !== "string"), notice };
}
