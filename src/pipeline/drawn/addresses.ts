import { UPLOAD_ID } from "../attachments.ts";

// Words can hide in any part of an address, so an outsider's passes only where GitHub chose all of it.

const USER_IMAGE = String.raw`https://user-images\.githubusercontent\.com/\d+/\d+-${UPLOAD_ID.source}\.(?:png|jpe?g|gif|webp)`;
const UPLOADED_IMAGE = new RegExp(
  String.raw`^(?:(?:/user-attachments/assets|/storage/user/\d+/files|/repository/assets/\d+)/${UPLOAD_ID.source}|${USER_IMAGE})$`,
);

/** GitHub draws the address of a thread, a commit or a file short, without most of what follows its name. */
const SHORTENED =
  /^(\/[\w.-]+\/[\w.-]+\/(?:(?:issues|pull|discussions)\/\d+|commit\/[\da-f]+|(?:blob|compare)\/[^?#]+))(.*?)([.,:;!?*_~)'"]{0,5})$/i;
const KNOWN_ENDING =
  /^(?:\/files|\/commits(?:\/[\da-f]+)?)?\/?(?:\?(?:plain|w)=1)?(?:#(?:[LR]\d+(?:C\d+)?(?:-[LR]\d+(?:C\d+)?)?|(?:issue|issuecomment|discussioncomment|pullrequestreview|event)-\d+|(?:discussion_)?r\d+|diff-[\da-f]+[LR\d-]*))?$/;

/** Judges addresses for the repository whose page is `home`. */
export class Addresses {
  readonly #home: string;
  readonly #origin: string;

  constructor(home: string) {
    this.#home = home;
    this.#origin = new URL(home).origin;
  }

  isUploadedImage(address: string): boolean {
    if (address.startsWith(`${this.#home}/`))
      return UPLOADED_IMAGE.test(`/repository${address.slice(this.#home.length)}`);
    return UPLOADED_IMAGE.test(this.#pathOf(address) ?? (address.startsWith("https:") ? address : ""));
  }

  /** Whether a link's text tells all that its address does. */
  isToldBy(address: string, text: string): boolean {
    const file = /^\/user-attachments\/files\/\d+\/(.+)$/.exec(this.#pathOf(address) ?? "")?.[1];
    const thread = address.startsWith(this.#home) && /^\/(?:issues|pull)\/\d+$/.test(address.slice(this.#home.length));
    return thread || [address, address.replace(/^https?:\/\//, ""), file].includes(text);
  }

  /** Running text, with each address as GitHub draws it. */
  shortenedIn(text: string): string {
    return text.replace(
      /(https?:\/\/)(?:www\.)?([^\s/<]+)([^\s<]*)/gi,
      (address, scheme: string, host: string, path: string) => {
        if (host.toLowerCase() !== new URL(this.#origin).host) return address;
        const [, start, ending = "", punctuation = ""] = SHORTENED.exec(path) ?? [];
        return start && !KNOWN_ENDING.test(ending) ? scheme + host + start + punctuation : address;
      },
    );
  }

  #pathOf(address: string): string | undefined {
    return address.startsWith(`${this.#origin}/`) ? address.slice(this.#origin.length) : undefined;
  }
}
