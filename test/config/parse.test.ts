import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { ConfigError, parseConfig } from "../../src/config/parse.ts";

const clean = `model: anthropic/claude-sonnet-4-6
draft: on-request
shortcut: false
trusted: [ana]
gates:
  test: npm test
budget:
  usd: 25
limits:
  stageMinutes: 20
roles:
  test-designer:
    thinking: high
`;

function mistakesIn(text) {
  try {
    parseConfig(text);
  } catch (error) {
    expect(error).toBeInstanceOf(ConfigError);
    return error.message;
  }
  throw new Error("The config was accepted.");
}

describe("a good file", () => {
  it("is optional", () => {
    expect(parseConfig(undefined)).toMatchObject({
      budget: { usd: 10 },
      columns: { "test-design": "TestDesign" },
      roles: {},
      gates: {},
      trusted: [],
    });
  });

  it.each(["", "\n", "# later\n", "---\n", "{}", "budget:\nroles:\n  developer:\ngates: []\ntrusted: ~\nmodel: ''"])(
    "says nothing with %j",
    (text) => expect(parseConfig(text)).toStrictEqual(parseConfig(undefined)),
  );

  it("keeps the defaults beside what it sets", () => {
    expect(parseConfig(clean)).toMatchObject({
      shortcut: false,
      budget: { usd: 25, dailyUsd: 100 },
      roles: { "test-designer": { thinking: "high" } },
    });
  });

  it("reads back what a program wrote", () => {
    expect(parseConfig(stringify(parseConfig(clean)))).toEqual(parseConfig(clean));
  });

  it("shares no default between two configs", () => {
    parseConfig("").trusted.push("mallory");
    expect(parseConfig("").trusted).toEqual([]);
  });

  it.each([
    ["a byte order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", clean.replaceAll(" ", "\u00A0")],
    ["upper-case keys", clean.replace(/[\w-]+:/g, (key) => key.toUpperCase())],
    ["stray spaces", clean.replaceAll(":", " :  ").replace("npm test", '" npm test "')],
    ["kebab case", clean.replace("stageMinutes", "stage-minutes")],
    ["snake case", clean.replace("stageMinutes", "stage_minutes").replace("test-designer", "test_designer")],
    ["a choice in other letters", clean.replace("high", "High").replace("on-request", "On Request")],
    ["a quoted number", clean.replace("25", '"25"')],
    ["a dollar sign", clean.replace("25", "$25.00")],
    ["no for false", clean.replace("false", "No")],
    ["off for false", clean.replace("false", '"off"')],
    ["one name for a list", clean.replace("[ana]", "ana")],
  ])("may be typed with %s", (_, text) => expect(parseConfig(text)).toEqual(parseConfig(clean)));

  it("lets the key decide what a word means", () => {
    const config = parseConfig(`
      setup: off
      columns: { review: 2024, audit: no }
      roles: { auditor: { thinking: off } }
      budget: { tokens: "2,000,000" }
      trusted: ana, 007
      gates: { lint: no, red: "false", unit: { run: make test, paths: src/**, timeout: "60" } }
    `);
    expect(config).toMatchObject({
      setup: false,
      columns: { review: "2024", audit: "no" },
      roles: { auditor: { thinking: "off" } },
      budget: { tokens: 2_000_000 },
      trusted: ["ana", "007"],
      gates: { lint: false, red: "false", unit: { run: "make test", paths: ["src/**"], timeout: 60 } },
    });
  });

  it("may share a profile through an anchor", () => {
    const { roles } = parseConfig("roles:\n  auditor: &deep { thinking: high }\n  developer: *deep");
    expect(roles.developer).toEqual({ thinking: "high" });
  });
});

describe("a mistake", () => {
  it.each([
    ["assign:\n  audit: security", ':2: assign.audit: found "security", expected a list, each item a mapping (role'],
    ["web:\n  allow: https://docs.example.com/", ':2: web.allow: "https://docs.example.com/" is not valid. Write it'],
    ["web:\n  intranet: [wiki]", ':2: web.intranet: "wiki" is not valid. Write it like wiki.example.com:443.'],
  ])("in a list is named: %j", (text, message) => expect(mistakesIn(text)).toContain(message));

  it("is listed with all the others, each with its line, key and remedy", () => {
    const text = "modle: a/b\nlimits:\n  rejections: many\nroles:\n  developer:\n    thinking: hihg\n";
    expect(mistakesIn(text).split("\n")).toEqual([
      '.github/castle.yml:1: modle: unknown key. Did you mean "model"?',
      '.github/castle.yml:3: limits.rejections: found "many", expected a whole number from 0.',
      '.github/castle.yml:6: roles.developer.thinking: found "hihg", expected one of off, minimal, low, medium, high, xhigh. Did you mean "high"?',
    ]);
  });

  it.each([
    ["stageMinutes: 5", 'Did you mean "stageMinutes" indented under "limits"?'],
    ["budget.usd: 5", 'Did you mean "usd" indented under "budget"?'],
    ["budget:\n  paused: true", 'Did you mean "paused" at the top level'],
    ["budget:\n  banana: 1", "budget.banana: unknown key. The keys here are usd, tokens, dailyUsd."],
    ["budget: 10", 'budget: found "10", expected a mapping (usd, tokens, dailyUsd).'],
    ["budget: { usd: -1 }", 'found "-1", expected a number above 0.'],
    ["budget:\n  usd: 1,500", 'found "1,500"'],
    ["budget:\n  tokens: 500.000", 'found "500.000"'],
    ["budget: { usd: 1e999 }", 'found "1e999"'],
    ["services: { db: 70000 }", "expected a whole number from 1 to 65535."],
    ["paused: maybe", "expected true or false."],
    ["board: acme/3", '"acme/3" is not valid. The board\'s address, such as'],
    ["gates:\n  lint: true", ':2: gates.lint: found "true", expected a command or false.'],
    ["gates:\n  test: [a, b]", "found a list, expected text or false or a mapping (run,"],
    ["gates:\n  test: { dir: web }", ':2: gates.test: "run" is missing.'],
    ["gates:\n  test: { rnu: make }", 'gates.test.rnu: unknown key. Did you mean "run"?'],
    ["trusted:\n  - ana\n  - { a: b }", ":3: trusted: found a mapping, expected text."],
    ["- model: a/b", ":1: found a list, expected a mapping"],
    ["paused: true\nPaused: false", ":2: Paused: already set on line 1."],
    ["budget:\n\tusd: 5", ':2: cannot read "\\tusd: 5": YAML does not allow a tab as an indent. Use spaces.'],
    ["setup: echo a: b", "put a value in quotes if it holds a colon"],
    ["trusted: @ana", "Put the value in quotes."],
    ["probe: ! grep x y", "Put the value in quotes."],
    ["env: *.ts", "YAML reads *.ts as an alias"],
    ["paused: true\n---\npaused: false", "a second YAML document"],
    ["__proto__: { paused: true }", "unknown key"],
  ])("in %j is explained", (text, message) => expect(mistakesIn(text)).toContain(message));

  it("refuses an alias bomb", () => {
    const levels = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`);
    expect(mistakesIn(["a0: &a0 [x]", ...levels].join("\n"))).toContain("more than 50 aliases");
  });

  it("refuses a huge file", () => {
    expect(mistakesIn("# x\n".repeat(70_000))).toContain("274 KB, over the limit of 256 KB");
  });

  it("refuses endless nesting", () => expect(mistakesIn(`env: ${"[".repeat(20_000)}`)).toContain("castle.yml:1"));

  it("is never anything but a ConfigError with a message", () => {
    const piece = fc.constantFrom(
      ..."gates roles env run usd budget : - [ ] { } , &a *a ? ! | 1 no ' #".split(" "),
      "\n",
      "\n  ",
      ": ",
    );
    const check = (pieces) => {
      try {
        parseConfig(pieces.join(""));
      } catch (error) {
        expect(error).toBeInstanceOf(ConfigError);
        expect(error.message).toMatch(/^\.github\/castle\.yml:\d+: /);
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 14 }), check), { seed: 1, numRuns: 2000 });
  });
});
