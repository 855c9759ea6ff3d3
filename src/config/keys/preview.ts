import { Type, type Static } from "typebox";
import { amount, section, text } from "./kinds.ts";

const Page = Type.String({
  pattern: String.raw`^(?![\w+.-]+:|[/\\]{2})\S+$`,
  description: "Write a path without the host, like /pricing.",
});

export const PREVIEW = section(
  {
    command: text("The command that serves the project's web pages, for [the browser and the pictures](preview.md)."),
    port: Type.Integer({ minimum: 1024, maximum: 65535, description: "The port on which it serves them." }),
    pages: Type.Array(Page, { default: ["/"], description: "The paths that Castle photographs. Default: `/`." }),
    dir: Type.Optional(text("The folder to run it in.")),
    timeout: amount(60, "Seconds for the server to start, and for a page to load."),
    browser: Type.Optional(text("The name or path of Chrome, Chromium or Edge. Default: the first on PATH.")),
  },
  "The project's web pages.",
  {},
);

export type PreviewSettings = Static<typeof PREVIEW>;

/** On Ubuntu `chromium` is a snap, which cannot start in the sandbox, so Chrome comes first. */
const BROWSERS = [
  ...["google-chrome", "google-chrome-stable", "chrome", "chromium", "chromium-browser", "microsoft-edge"],
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The programs to try as the browser, in order. */
export const browsersOf = ({ browser }: PreviewSettings): string[] => (browser ? [browser] : BROWSERS);
