// What one issue's five stages cost in GitHub API requests and billed runner minutes: npx tsx test/bench/requests.ts
import { pathToFileURL } from "node:url";
import { ISSUE, SHOP, SHOP_CONFIG, takingSeconds } from "../e2e/shop.ts";
import { meter } from "../rig/cost.ts";
import { addComment } from "../rig/github/issues.ts";
import { startWorld, type World } from "../rig/world.ts";
import { printTable } from "./table.ts";

interface Case {
  name: string;
  app?: boolean;
  cards?: number;
  /** The authors of the comments that the issue starts with. */
  commenters?: string[];
  /** How long the model takes in each stage, and in Implementation. */
  seconds?: [number, number];
  before?: (world: World) => unknown;
}

const QUICK: Case[] = [
  { name: "App, 10 cards" },
  { name: "App, 5,000 cards", cards: 5000 },
  { name: "No App, 10 cards", app: false },
  { name: "No App, 5,000 cards", app: false, cards: 5000 },
];

/** A stage that lasts is watched, and shows its progress after 10 s and then every 90 s. */
const LASTING: Case[] = [
  { name: "App, stages of 20 s", seconds: [20, 20] },
  { name: "App, 5,000 cards, stages of 20 to 150 s", cards: 5000, seconds: [20, 150] },
  { name: "No App, stages of 20 to 150 s", app: false, seconds: [20, 150] },
];

const required = { required_status_checks: [{ context: "build" }] };

/** What comes on top. */
const EXTRAS: Case[] = [
  {
    name: "App, a check that branch protection requires",
    before: (world) => world.repository.protectedChecks.add("build"),
  },
  {
    name: "App, a check that a ruleset requires",
    before: (world) => world.rules("main", [{ type: "required_status_checks", parameters: required }]),
  },
  { name: "App, a second writer's comment", commenters: ["bob"] },
  { name: "App, an outsider's comment", commenters: ["outsider"] },
  { name: "App, 1,000 comments by an outsider", commenters: Array(1000).fill("outsider") },
];

async function measure({ name, app = true, cards = 10, commenters = [], seconds = [0, 0], before }: Case) {
  const options = { files: SHOP, config: SHOP_CONFIG, script: takingSeconds(...seconds) };
  const world = await startWorld(undefined, { ...options, auth: app ? "app" : "personal" });
  try {
    const { github } = world;
    const issue = world.openIssue(ISSUE);
    await before?.(world);
    await world.settle();
    // All this was there before, so no webhook tells of it.
    const { url } = github.webhooks;
    github.webhooks.url = undefined;
    for (let n = 1; n < cards; n++) world.openIssue({ title: `Other work ${n}` });
    for (const [n, by] of commenters.entries()) addComment(github, issue.data, `Seen here too (${n}).`, by);
    github.webhooks.url = url;

    const cost = meter(world);
    await issue.move("Research");
    if (!app) await github.runner.schedule();
    await world.settle();
    if (issue.column !== "Review") throw new Error(world.logs);
    const { calls: _, ...figures } = cost();
    return { name, ...figures };
  } finally {
    await world.close();
  }
}

/**
 * From a card's move to Review. `requests` is the sum of `routing`, `tokens`, `reads`, `writes`, `dispatches` and
 * `rounds`, which the App makes by the clock and for no issue. Only 304s and the progress edits themselves are counted
 * beside it. Without the App, one sweep finds the move, and its minute is billed. No one acts meanwhile, the default
 * branch stays put, and no check reports before the end.
 */
export async function measureRequests() {
  const inTurn = async (cases: Case[]) => {
    const figures = [];
    for (const each of cases) figures.push(await measure(each));
    return figures;
  };
  // Those that last spend their time asleep.
  const [brief, lasting] = await Promise.all([inTurn([...QUICK, ...EXTRAS]), Promise.all(LASTING.map(measure))]);
  return { covered: [...brief.slice(0, QUICK.length), ...lasting], extras: brief.slice(QUICK.length) };
}

const COLUMNS = {
  requests: "Requests",
  routing: "Routing",
  tokens: "Tokens",
  reads: "Reads",
  writes: "Writes",
  dispatches: "Dispatches",
  rounds: "App's rounds",
  notModified: "304s",
  progressEdits: "Progress edits",
  billedMinutes: "Billed minutes",
};

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const { covered, extras } = await measureRequests();
  const rowOf = (each) => [each.name, ...Object.keys(COLUMNS).map((key) => each[key])];
  printTable(
    "GitHub API requests and runner minutes for five stages",
    ["", ...Object.values(COLUMNS)],
    [...covered, ...extras].map(rowOf),
  );
}
