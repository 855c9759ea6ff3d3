import { EventEmitter, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json, text } from "node:stream/consumers";

const OVER = "This conversation is over.\n";
const HOW = (url) =>
  `Reply with a JSON list of tool calls, [{"name": "...", "arguments": {...}}], by POST to ${url}. The answer is the next message.`;
/** These roles work while another's submit waits for them. */
const SECOND_OPINIONS = ["reviewer", "explorer"];

interface Conversation {
  role: string;
  opening: string;
  /** All that its player has been shown and has said. */
  transcript: string;
  turns: number;
  isTaken: boolean;
  isOver: boolean;
  /** Castle's request that waits for a reply. */
  waiting?: { response: ServerResponse; news: string };
}

const textOf = ({ content }) =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "[a picture]").join("\n");

const shown = (messages) => messages.map((message) => `=== ${message.role}\n${textOf(message)}\n`).join("\n");

/** An OpenAI-compatible endpoint on loopback that hands each request to a player, who sees only what Castle sends. */
export class Bridge {
  readonly model = "openai/bridge";
  readonly #conversations: Conversation[] = [];
  readonly #events = new EventEmitter().setMaxListeners(0);
  #isClosed = false;
  readonly #server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://localhost");
    if (pathname.endsWith("/chat/completions")) return json(request).then((body) => this.#hold(body, response));
    const answer = pathname === "/next" ? this.#next(searchParams.get("role")) : this.#reply(pathname, text(request));
    answer.then(
      (said) => response.end(said),
      (error) => response.writeHead(400).end(`The bridge did not pass that on: ${error.message}\n`),
    );
  });

  static async start(port: number) {
    const bridge = new Bridge();
    await once(bridge.#server.listen(port, "127.0.0.1"), "listening");
    return bridge;
  }

  get url() {
    return `http://127.0.0.1:${(this.#server.address() as any).port}`;
  }

  get env() {
    return { OPENAI_BASE_URL: `${this.url}/v1`, OPENAI_API_KEY: "the-bridge-needs-no-key" };
  }

  summary() {
    return this.#conversations.map(({ role, turns }) => `${role}: ${turns} turns`).join("\n");
  }

  transcripts() {
    return this.#conversations.map(({ role, transcript }) => `######## ${role}\n${transcript}`).join("\n");
  }

  close() {
    this.#isClosed = true;
    for (const each of this.#conversations) each.isOver = true;
    this.#events.emit("change");
    this.#server.close();
  }

  #hold({ messages, tools }: any, response: ServerResponse) {
    const opening = shown(messages.slice(0, 2));
    const role = /You are Castle's ([a-z-]+)/.exec(opening)?.[1] ?? "unknown";
    let conversation = this.#conversations.find((each) => each.opening === opening && !each.isOver);
    let news = shown(messages.slice(messages.findLastIndex((message) => message.role === "assistant") + 1));
    if (!conversation) {
      // Castle never says that a report was accepted. The start of the next role shows it.
      for (const each of this.#conversations)
        each.isOver ||= !each.waiting && (!SECOND_OPINIONS.includes(role) || SECOND_OPINIONS.includes(each.role));
      conversation = { role, opening, transcript: "", turns: 0, isTaken: false, isOver: false };
      this.#conversations.push(conversation);
    } else if (!SECOND_OPINIONS.includes(role))
      for (const each of this.#conversations) each.isOver ||= !each.waiting && each.role === "reviewer";
    if (conversation.turns === 0)
      news = `=== tools\n${tools.map((tool) => JSON.stringify(tool.function)).join("\n")}\n\n${shown(messages)}`;
    // Castle sends a request again when the player has been silent for too long.
    if (!conversation.waiting) conversation.transcript += news;
    conversation.waiting = { response, news };
    this.#events.emit("change");
  }

  async #until(isReady: () => unknown) {
    while (!isReady() && !this.#isClosed) await once(this.#events, "change");
  }

  async #next(role: string | null) {
    const find = () => this.#conversations.find((each) => !each.isTaken && (role ?? each.role) === each.role);
    await this.#until(find);
    const conversation = find();
    if (!conversation) return "The run has ended.\n";
    conversation.isTaken = true;
    return `${conversation.waiting.news}\n${HOW(`${this.url}/reply/${this.#conversations.indexOf(conversation)}`)}\n`;
  }

  async #reply(path: string, body: Promise<string>) {
    const conversation = this.#conversations[Number(/^\/reply\/(\d+)$/.exec(path)?.[1])];
    if (conversation?.isOver) return OVER;
    if (!conversation?.waiting) throw new Error("no request waits for a reply there.");
    const calls = [JSON.parse(await body)].flat();
    const tool_calls = calls.map(({ name, arguments: args }, index) => ({
      index,
      id: `call_${conversation.turns}_${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args ?? {}) },
    }));
    const chunk = { choices: [{ index: 0, delta: { role: "assistant", tool_calls }, finish_reason: "tool_calls" }] };
    conversation.waiting.response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
    conversation.waiting = undefined;
    conversation.turns++;
    conversation.transcript += `\n=== reply ${conversation.turns}\n${JSON.stringify(calls)}\n\n`;
    await this.#until(() => conversation.waiting || conversation.isOver);
    return conversation.waiting?.news ?? OVER;
  }
}
