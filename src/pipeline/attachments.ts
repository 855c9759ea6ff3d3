const ATTACHMENT =
  /!\[[^[\]\n]*\]\(<?(https?:[^\s)>]+)|<img\b[^<>]*?\bsrc=["']?(https?:[^\s"'>]+)|(https?:\/\/[^\s/]+\/user-attachments\/[^\s)>"'`]+)/gi;

/** GitHub's name for an uploaded image. */
export const UPLOAD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

/** The images that a text shows and the files that were uploaded with it. `linksIn` finds those files too. */
export function attachmentsIn(markdown: string): { url: string; isImage: boolean }[] {
  return [...markdown.matchAll(ATTACHMENT)].map(([, image, tag, upload]) => {
    const url = image ?? tag ?? upload ?? "";
    return { url, isImage: !url.includes("/user-attachments/files/") };
  });
}

/** The text without the addresses of uploads, other than those `drawn`, whose picture a model would be shown. */
export const withoutUploads = (text: string, drawn = new Set<string>()): string =>
  text.replace(ATTACHMENT, (match, image?: string, tag?: string, upload?: string) => {
    const url = image ?? tag ?? upload ?? "";
    return drawn.has(url) ? match : match.replace(new RegExp(UPLOAD_ID, "g"), "left-out");
  });
