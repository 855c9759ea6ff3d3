import type { PreviewSettings } from "../config/keys/preview.ts";
import { isRegular } from "../git/modes.ts";
import type { Entry } from "../git/repository.ts";
import { quote } from "../languages/common/shell.ts";
import { plural } from "../pipeline/plural.ts";
import { errorsIn, PICTURES, previewOf, type Comparison } from "../pipeline/preview.ts";
import type { Note } from "../pipeline/state.ts";
import type { IssueFeatures } from "../pipeline/tracker.ts";
import { BrowserTool } from "../preview/browser-tool.ts";
import { findBrowser } from "../preview/browser.ts";
import { compareTool, namesReference } from "../preview/compare-tool.ts";
import { PreviewError, problemIn } from "../preview/error.ts";
import { LiveSite } from "../preview/live-site.ts";
import { References } from "../preview/references.ts";
import { addressOf, pathOf, siteOf } from "../preview/site.ts";
import { survey, type Visit } from "../preview/survey.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Tool } from "../tools/toolbox.ts";
import type { WebAccess } from "../tools/web/address.ts";
import type { CommandContext } from "./gate-options.ts";
import { issueText } from "./read-workspace.ts";
import type { RepoWorkspace } from "./repo-workspace.ts";

const MOST_OPENED = 3;
const MOST_COMPARISONS = 4;
const PATHS_AT_ONCE = 200;

/** What the comparison with a reference needs of the stage. */
export interface PreviewContext extends CommandContext {
  roles: { webAccess(): WebAccess | undefined };
  github: Pick<IssueFeatures, "picture"> | undefined;
  notes(): Note[];
}

/** The pages of the issue's repository: the developer's browser, and Castle's own pictures. */
export class Previews {
  readonly #context: PreviewContext;
  readonly #sandbox: Sandbox;
  readonly #home: RepoWorkspace;
  readonly #live: LiveSite;
  readonly #references: References;
  #lacksBrowser: string | undefined;
  #trustedFiles: Promise<Entry[]> | undefined;

  private constructor(context: PreviewContext, settings: PreviewSettings, sandbox: Sandbox, home: RepoWorkspace) {
    const { repos, machine } = context;
    this.#context = context;
    this.#sandbox = sandbox;
    this.#home = home;
    this.#live = new LiveSite(sandbox, siteOf(settings, repos.config, machine.env, repos.redactor));
    this.#references = new References(machine, settings);
  }

  static async open(
    context: PreviewContext,
    settings: PreviewSettings,
    sandbox: Sandbox,
    home: RepoWorkspace,
  ): Promise<Previews> {
    const previews = new Previews(context, settings, sandbox, home);
    await findBrowser(sandbox, settings).catch((error: unknown) => {
      previews.#lacksBrowser = problemIn(error).problem;
      context.repos.log("warning", previews.#lacksBrowser);
    });
    return previews;
  }

  /** For one conversation. */
  openSession(): { tools: Tool[]; close(): Promise<void> } {
    const browser = new BrowserTool(this.#live, (path) => this.#noteOpened(path));
    const tools = [browser, ...(namesReference(this.#task()) ? [this.#compareTool()] : [])];
    return { tools: this.#lacksBrowser ? [] : tools, close: () => browser.close() };
  }

  /** Puts pictures of the work's head into the record. A failure is noted there, and stops nothing. */
  async photograph(): Promise<void> {
    const { home, record, redactor, log } = this.#context.repos;
    const { head, openedPages = [] } = home.work;
    const known = previewOf(home.work, head.tree);
    if (known && !known.problem) return;
    // With the sandbox off, the developer's server would hold the port.
    await this.close();
    const { files, ...found } = this.#lacksBrowser
      ? { problem: `No pictures were taken. ${this.#lacksBrowser}`, views: [], files: [] }
      : await survey(this.#live.site, [...new Set([...this.#pages, ...openedPages])], this.#visit, redactor);
    const preview = { ...found, tree: head.tree };
    record.remove(PICTURES);
    for (const [name, png] of files) record.put(`${PICTURES}/${name}`, () => png);
    home.update({ preview });
    const differing = new Set(preview.views.flatMap(({ path, pairs }) => (pairs.length > 0 ? path : [])));
    if (preview.problem) log("warning", preview.problem);
    else
      log(
        "step",
        `Pictures: ${plural(differing.size, "page")} changed, ${plural(errorsIn(preview).length, "new console error")}`,
      );
  }

  async close(): Promise<void> {
    await Promise.all([this.#live.close(), this.#references.close()]);
  }

  get #pages(): string[] {
    const { settings } = this.#live.site;
    return settings.pages.map((page) => pathOf(addressOf(settings, page)));
  }

  /** The gates may read hidden files, but a page that shows one would show it to the auditor. */
  readonly #visit: Visit = (side, use) =>
    this.#home.visit(side, async (context) => {
      const { repos } = this.#context;
      const isHidden = repos.config.gatesMayRead.length > 0 ? repos.hiddenIn() : undefined;
      const files = isHidden ? await repos.repository.files(await repos.base()) : [];
      const hidden = files.flatMap(({ path }) => (isHidden?.(path) ? quote(path) : []));
      while (hidden.length > 0)
        await context.sandbox.run({
          script: `rm -f -- ${hidden.splice(0, PATHS_AT_ONCE).join(" ")}`,
          timeoutSeconds: 60,
        });
      return use(context);
    });

  #task(): string {
    const { state } = this.#context.repos;
    const said = [...this.#context.notes(), ...(state.rework?.threads ?? [])];
    return [issueText(state), ...said.map(({ text }) => text)].join("\n");
  }

  #compareTool(): Tool {
    const { roles, repos } = this.#context;
    const isOther = (a: Comparison, b: Comparison) =>
      a.reference !== b.reference || a.path !== b.path || a.width !== b.width;
    return compareTool({
      live: this.#live,
      references: this.#references,
      task: () => this.#task(),
      access: roles.webAccess(),
      readPicture: (name) => this.#readPicture(name),
      readTrusted: (path) => this.#readTrusted(path),
      onCompared(latest) {
        const others = (repos.home.work.comparisons ?? []).filter((each) => isOther(each, latest));
        repos.home.update({ comparisons: [...others, latest].slice(-MOST_COMPARISONS) });
      },
    });
  }

  async #readPicture(name: string): Promise<Buffer> {
    if (/^https?:/i.test(name)) {
      const { github } = this.#context;
      if (!github) throw new PreviewError("A local run fetches no upload. Compare with a file instead.");
      return Buffer.from((await github.picture(name)).data, "base64");
    }
    const { image, text, isError } = await this.#sandbox.call("read", { path: name, limit: 1 });
    if (!image)
      throw new PreviewError(isError || / image /.test(text) ? text : `${name} is no PNG, JPEG, GIF or WebP file.`);
    return Buffer.from(image.data, "base64");
  }

  async #readTrusted(path: string): Promise<Buffer> {
    const { repository, trusted } = this.#context.repos;
    const files = await (this.#trustedFiles ??= repository.files(trusted.commit));
    const file = files.find((each) => each.path === path && isRegular(each.mode) && !trusted.isHidden?.(path));
    const [bytes] = file ? await repository.objects([file.sha]) : [];
    if (!bytes) throw new PreviewError(`The default branch has no file ${path}. Give the path from its root.`);
    return bytes;
  }

  /** The config is the default branch's, so it cannot list a page that the change adds. */
  #noteOpened(path: string): void {
    const { home } = this.#context.repos;
    const others = (home.work.openedPages ?? []).filter((other) => other !== path);
    if (!this.#pages.includes(path)) home.update({ openedPages: [...others, path].slice(-MOST_OPENED) });
  }
}
