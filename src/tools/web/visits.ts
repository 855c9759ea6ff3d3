import type { Tool } from "../toolbox.ts";

/** Records which pages a role fetched, so that the report does not rely on the model's word. */
export class Visits {
  readonly #pages: Set<string>;
  readonly #offered = new Set<string>();
  #failed = false;
  #answered = false;

  constructor(earlier: string[]) {
    this.#pages = new Set(earlier);
  }

  /** Nothing, if the role had no web tool or its every call failed. */
  get account(): { searched: boolean; pages: string[] } | undefined {
    const hadWeb = this.#pages.size > 0 || this.#answered || (this.#offered.size > 0 && !this.#failed);
    return hadWeb ? { searched: this.#offered.has("web_search"), pages: [...this.#pages] } : undefined;
  }

  watching(tools: Tool[]): Tool[] {
    return tools.map((tool) => (tool.name.startsWith("web_") ? this.#watched(tool) : tool));
  }

  #watched(tool: Tool): Tool {
    this.#offered.add(tool.name);
    return {
      ...tool,
      call: async (args, signal) => {
        const result = await tool.call(args, signal);
        this.#failed ||= result.isError;
        this.#answered ||= !result.isError;
        if (!result.isError && tool.name === "web_fetch") this.#pages.add((args as { url: string }).url);
        return result;
      },
    };
  }
}
