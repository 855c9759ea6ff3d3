import { randomBytes, randomUUID } from "node:crypto";
import type { Exchange, Incoming } from "./exchange.ts";
import type { Reply } from "./reply.ts";
import type { Repository } from "./repository.ts";
import type { Site } from "./site.ts";
import { isLive, sees, type Token } from "./tokens.ts";

export const DOWNLOAD_PATH = /^\/(user-attachments|private-user-images|job-logs)\//;

interface Content {
  bytes: Buffer;
  type: string;
}

type Attachment = Content & { repository: Repository; signedPath: string };

const MISSING: Reply = { status: 404, headers: { "content-type": "text/plain" }, body: "Not Found" };

/** What GitHub serves outside its API: attachments, and signed addresses that need no token but soon expire. */
export class Downloads {
  /** Seconds for which new signed addresses of attachments last. */
  lifetime = 300;
  readonly #site: Site;
  readonly #attachments = new Map<string, Attachment>();
  readonly #signed = new Map<string, Content & { expiresAt: number }>();

  constructor(site: Site) {
    this.#site = site;
  }

  attach(repository: Repository, content: Content, name: string) {
    const [id, uuid] = [this.#site.nextId(), randomUUID()];
    const place = /^(image|video)\//.test(content.type) ? `assets/${uuid}` : `files/${id}/${encodeURIComponent(name)}`;
    const address = `${this.#site.url}/user-attachments/${place}`;
    const signedPath = `private-user-images/${repository.id}/${id}-${uuid}.${/\/(\w+)/.exec(content.type)?.[1]}`;
    this.#attachments.set(address, { ...content, repository, signedPath });
    return address;
  }

  sign(path: string, { bytes, type }: Content, seconds = this.lifetime) {
    const address = `${this.#site.url}/${path}?jwt=${randomBytes(24).toString("base64url")}`;
    this.#signed.set(address, { bytes, type, expiresAt: Date.now() + seconds * 1000 });
    return address;
  }

  /** Ends every signed address that has been given out. */
  expire() {
    this.#signed.clear();
  }

  /** Markdown as HTML. Only a shown image gets a signed address; a link keeps the one that was typed. */
  async render(markdown: string) {
    const { default: MarkdownIt } = await import("markdown-it");
    const html = new MarkdownIt({ html: true, linkify: true, breaks: true }).render(markdown);
    return html
      .replace(/<!--.*?-->/gs, "")
      .replace(/<img\b[^>]*?\bsrc=["']([^"']+)["'][^>]*>/g, (tag: string, address: string) => {
        const image = this.#attachments.get(address);
        if (!image?.type.startsWith("image/")) return tag;
        const signed = this.sign(image.signedPath, image);
        return `<a target="_blank" rel="noopener noreferrer" href="${signed}">${tag.replace(address, signed)}</a>`;
      })
      .trim();
  }

  exchange({ method, url, token }: Incoming): Exchange {
    const route = `${method} /${DOWNLOAD_PATH.exec(url.pathname)?.[1]}`;
    return { route, write: false, perform: async () => this.#answer(url.href, token) };
  }

  #answer(address: string, token: Token): Reply {
    const signed = this.#signed.get(address);
    if (signed && signed.expiresAt > Date.now()) {
      const headers = { "content-type": signed.type, "content-length": String(signed.bytes.length) };
      return { status: 200, headers, body: signed.bytes };
    }
    const file = this.#attachments.get(address);
    if (!file) return MISSING;
    const member = token.kind === "personal" && isLive(token) && sees(token, file.repository);
    if (file.repository.private && !member) return MISSING;
    return { status: 302, headers: { location: this.sign(file.signedPath, file) } };
  }
}
