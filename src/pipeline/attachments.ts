const ATTACHMENT =
  /!\[[^\]\n]*\]\(<?(https?:[^\s)>]+)|<img\b[^>]*?\bsrc=["']?(https?:[^\s"'>]+)|(https?:\/\/[^\s/]+\/user-attachments\/[^\s)>"'`]+)/gi;

/** The images that a text shows and the files that were uploaded with it. */
export function attachmentsIn(markdown: string): { url: string; isImage: boolean }[] {
  return [...markdown.matchAll(ATTACHMENT)].map(([, image, tag, upload]) => {
    const url = image ?? tag ?? upload ?? "";
    return { url, isImage: !url.includes("/user-attachments/files/") };
  });
}
