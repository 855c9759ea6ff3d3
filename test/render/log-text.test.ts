import { expect, it } from "vitest";
import { logText } from "../../src/render/log-text.ts";

it.each([
  ["::error::a", ": :error::a"],
  ["a\n \t::stop-commands::b", "a\n \t: :stop-commands::b"],
  ["a\r::add-mask::b", "a\n: :add-mask::b"],
  ["\u00A0:\u200B:error::a", "\u00A0: :error::a"],
  ["\x1b[0m::error::a", ": :error::a"],
  ["a ##[error]b #\0#[group]", "a ## [error]b ## [group]"],
  ["\x1b[31mred\x1b[0m\x1b]0;title\x07\b\x9b", "red"],
  ["std::vector\tpassed ✓\r\n## Plan", "std::vector\tpassed ✓\n## Plan"],
])("logs %j as %j", (text, logged) => expect(logText(text)).toBe(logged));
