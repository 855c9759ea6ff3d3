import { parseConfig } from "../../src/config/parse.ts";

/** Serves `pages/<path>.html`, with `{{NAME}}` standing for a variable and `{{now}}` for the time. */
export const SERVER = `const { existsSync, readFileSync } = require("fs");
require("http").createServer((request, response) => {
  const file = "pages" + request.url.replace(/^\\/$/, "/index") + ".html";
  response.writeHead(existsSync(file) ? 200 : 404, { "content-type": "text/html" });
  const page = existsSync(file) ? readFileSync(file, "utf8") : "Not found";
  response.end(page.replace(/{{(\\w+)}}/g, (_, name) => (name === "now" ? process.hrtime.bigint() % 1000000n : process.env[name] ?? "unset")));
}).listen(process.env.PORT);
`;

export const PREVIEW = { command: "node serve.js", port: 4173 };

export const page = (body) => `<!doctype html><title>Shop</title><body style="margin:0;font:20px sans-serif">${body}`;

export const siteWith = (settings = {}) => ({
  settings: parseConfig(JSON.stringify({ preview: { ...PREVIEW, ...settings } })).preview,
  hosts: [],
  withheld: [],
});
