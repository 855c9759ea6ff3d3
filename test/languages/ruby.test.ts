import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { listCommands } from "../../src/gates/detect.ts";
import { repositoryWith } from "../gates/project.ts";
import { needs } from "../rig/programs.ts";
import { suite } from "./suite.ts";

/** With no source, Bundler takes the gems that are installed. */
const gemfile = (...gems) => gems.map((name) => `gem "${name}"\n`).join("");
const RAKEFILE = `require "rake/testtask"
Rake::TestTask.new do |t|
  t.pattern = "test/**/*_test.rb"
  t.ruby_opts << "-rminitest/autorun"
end
`;
const CART = { "lib/cart.rb": "module Cart\n  def self.fee = 2\nend\n" };

it("reads minitest behind rake, with specs, selection, a missing file and a test that starts failing tests", async (t) => {
  needs(t, "bundle");
  const inner = `require "minitest/autorun"; Class.new(Minitest::Test) { def test_inner = flunk }`;
  const { gate, run } = await suite(t, {
    ...CART,
    Gemfile: gemfile("rake", "minitest"),
    Rakefile: RAKEFILE,
    "test/cart_test.rb": `require "minitest/autorun"
require "cart"
class CartTest < Minitest::Test
  def test_fee = assert_equal(2, Cart.fee)
  def test_wrong = assert_equal("<3>\\xff", Cart.fee)
  def test_later = skip
  def test_unknown = Coupon.new
  def test_child = refute(system("ruby", "-e", '${inner}'))
end
`,
    "test/tax_test.rb": 'require "minitest/autorun"\ndescribe("tax") { it("is é & due") { assert true } }\n',
  });
  expect(gate).toMatchObject({ run: "bundle exec rake test", isPerTest: true });
  const all = await run();
  expect(all.outcomes).toEqual({
    "CartTest > test_fee": "passed",
    "CartTest > test_wrong": "failed",
    "CartTest > test_unknown": "load",
    "CartTest > test_child": "passed",
    "tax > is é & due": "passed",
  });
  expect((await run(["test/tax_test.rb"])).files).toEqual({ "tax > is é & due": "test/tax_test.rb" });
  const broken = await run(undefined, { "test/tax_test.rb": 'require "coupon"\n' });
  expect(broken.outcomes).toMatchObject({ "(loading the tests)": "load" });
});

it("reads test-unit in a gem with no Gemfile or Rakefile", async (t) => {
  needs(t, "ruby");
  const { run } = await suite(t, {
    ...CART,
    "cart.gemspec": "",
    "test/test_cart.rb": `require "test/unit"
require "cart"
class TestCart < Test::Unit::TestCase
  test("fee") { assert_equal 2, Cart.fee }
  data(one: 1, two: 2)
  def test_each(fee) = assert_equal(fee, Cart.fee)
  def test_later = omit
  def test_pending = pend
end
`,
  });
  const { outcomes, files } = await run();
  expect(outcomes).toEqual({
    "TestCart > test: fee": "passed",
    "TestCart > test_each[one]": "failed",
    "TestCart > test_each[two]": "passed",
  });
  expect(new Set(Object.values(files))).toEqual(new Set(["test/test_cart.rb"]));
});

it("reads RSpec past the project's --fail-fast, and selects its files", async (t) => {
  needs(t, "rspec");
  const { gate, run } = await suite(t, {
    ...CART,
    Gemfile: gemfile("rspec"),
    ".rspec": "--fail-fast\n--require cart\n",
    "spec/cart_spec.rb": `RSpec.describe Cart do
  it("is wrong") { expect(Cart.fee).to eq 3 }
  it("charges") { expect(Cart.fee).to eq 2 }
  it "waits"
end
`,
    "spec/tax_spec.rb": 'RSpec.describe("tax") { it("is due") { expect(1).to be 1 } }\n',
  });
  expect(gate.run).toBe("bundle exec rspec");
  expect((await run()).outcomes).toEqual({
    "Cart is wrong": "failed",
    "Cart charges": "passed",
    "tax is due": "passed",
  });
  expect((await run(["spec/tax_spec.rb"])).files).toEqual({ "tax is due": "spec/tax_spec.rb" });
  const broken = await run(["spec/tax_spec.rb"], { "spec/tax_spec.rb": "RSpec.describe(Coupon) {}\n" });
  expect(broken.outcomes).toEqual({ "(loading the tests)": "load" });
});

it.for([
  [
    "a gem",
    {
      Gemfile: 'gemspec\n# gem "standard"\n',
      "cart.gemspec": 's.add_development_dependency "rspec"\ns.add_development_dependency("rubocop-rspec")',
      ".rubocop.yml": "",
      ".standard.yml": "",
      "spec/cart_spec.rb": "",
    },
    ["bundle exec rubocop --format emacs", 'gem build cart.gemspec -o "$(mktemp)"', "bundle exec rspec"],
  ],
  [
    "Rails",
    { Gemfile: gemfile("rails"), "config/application.rb": "", "test/models/cart_test.rb": "" },
    ["bundle exec rails test"],
  ],
  [
    "minitest's specs",
    { Gemfile: gemfile("minitest"), Rakefile: "Rake::TestTask.new(:spec)", "spec/cart_spec.rb": "" },
    ["bundle exec rake spec"],
  ],
  ["a website", { Gemfile: gemfile("jekyll"), "_plugins/a.rb": "" }, []],
])("finds the gates of %s", async ([, files, commands], t) => {
  const { repository, base } = await repositoryWith(t, files);
  const { setup, gates } = await listCommands(repository, base, parseConfig(""));
  expect(gates.map(({ run }) => run)).toEqual(commands);
  expect(setup).toHaveLength(Math.min(commands.length, 1));
});
