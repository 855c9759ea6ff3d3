import { logText } from "../../src/render/log-text.ts";
import { APP_BOT, type SiteEvent } from "../rig/world.ts";

/** Markdown for a terminal: unfolded, and without markers. */
export const quoted = (markdown: string) =>
  logText(markdown)
    .replace(/<!--.*?-->|<\/?(details|summary|sub)>/g, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim()
    .replace(/^/gm, "    │ ");

/** A listener that prints a line for each event that a person watching GitHub would notice. */
export function narrate() {
  const started = Date.now();
  return (event: SiteEvent) => {
    const [who, what] = lineFor(event) ?? [];
    if (who) console.log(`${((Date.now() - started) / 1000).toFixed(1).padStart(5)} s  ${who.padEnd(8)} ${what}`);
  };
}

function lineFor(event: SiteEvent): [string, string] | undefined {
  switch (event.type) {
    case "move":
      return ["Card", `${event.from} → ${event.to}, moved by ${event.by}`];
    case "webhook": {
      const { event: name, action, payload } = event.delivery;
      const isAPersons = event.action === "sent" && payload.sender?.login !== APP_BOT;
      return isAPersons && name === "projects_v2_item"
        ? ["Webhook", `${name}.${action}, signed, to the App`]
        : undefined;
    }
    case "job": {
      const { number, inputs, conclusion } = event.run;
      if (event.action === "queued")
        return number === 1 ? ["App", `${inputs.requester} may write, so it dispatches the workflow`] : undefined;
      return [`Job ${number}`, event.action === "started" ? `starts: ${event.run.title}` : `ends: ${conclusion}`];
    }
    case "comment": {
      const { body } = event.comment;
      const isReport = event.action === "created" && !body.startsWith("<!-- castle:status");
      return isReport ? ["Comment", `by ${event.by}\n${quoted(body)}`] : undefined;
    }
    case "push":
      return event.ref.startsWith("refs/heads/") ? ["Push", event.ref.replace("refs/heads/", "")] : undefined;
    case "pull":
      return ["PR", `#${event.pull.number} ${event.action} by ${event.by}`];
  }
}
