import { describe, expect, it } from "vitest";
import { weakenedTests } from "../../../src/gates/weakening/tests.ts";
import { edited } from "./change.ts";

/** Rows are a story, then for `blocks` what Castle says, then pairs of old and new text. */
function suite(path, before, { blocks, allows }) {
  const found = (pairs) => weakenedTests([{ path, before, after: edited(before, ...pairs) }]).map(({ what }) => what);
  describe(path, () => {
    for (const [story, what, ...pairs] of blocks) {
      it(`blocks ${story}`, () => expect(found(pairs)).toEqual([expect.stringContaining(what)]));
    }
    for (const [story, ...pairs] of allows) it(`allows ${story}`, () => expect(found(pairs)).toEqual([]));
  });
}

const HALF = "expect(round(2.5)).toBe(3);";
const ROUNDS = `it("rounds half up", () => {\n    ${HALF}\n    expect(round(-2.5)).toBe(-2);\n  });`;
const CART = `import { Status, parse, round, total } from "../src/cart.js";
describe("cart", () => {
  ${ROUNDS}
  it("adds up", async () => {
    const result = total([1, 2]);
    expect(result.ok).toBe(true);
    expect(result).toEqual({ sum: 3, status: Status.Paid });
    expect(result.id).toBeDefined();
    await expect(parse("x")).rejects.toThrow("not a number");
  });
  it.each([[1, 1], [1.4, 1]])("rounds %d", (given, rounded) => {
    expect(round(given)).toBe(rounded);
  });
  it("starts", () => { total([]); });
  it.skip("was skipped already", () => { expect(total(null)).toBe(0); });
});
`;
const added = (code) => ['  it("starts"', `${code}\n  it("starts"`];

// prettier-ignore
suite("test/cart.test.js", CART, {
  blocks: [
    ["a deleted test", 'deleted the test "rounds half up"', ROUNDS, ""],
    ["a test in a comment", "deleted the test", ROUNDS, `/* ${ROUNDS} */`],
    ["it.skip", 'skipped the test "rounds half up" with .skip', 'it("rounds half', 'it.skip("rounds half'],
    ["xit", "skipped", 'it("rounds half', 'xit("rounds half'],
    ["it.fails", "skipped", 'it("rounds half', 'it.fails("rounds half'],
    ["it.skipIf", "skipped", 'it("rounds half', 'it.skipIf(process.env.CI)("rounds half'],
    ["the skip option", "skip: true", 'up", ()', 'up", { skip: true }, ()'],
    ["a skip from inside", "skipped", HALF, `this.skip(); ${HALF}`],
    ["a test turned into a todo", "deleted the test", ROUNDS, 'it.todo("rounds half up later");'],
    ["a skip under a new title", 'skipped the test "rounds half up"', 'it("rounds half up', 'it.skip("later'],
    ["a new test with .only", "added it.only", ...added('it.only("new", () => { expect(round(1)).toBe(1); });')],
    ["an early return", "early return", HALF, `if (process.env.CI) return;\n${HALF}`],
    ["a dead branch", "only under a condition", HALF, `if (false) { ${HALF} }`],
    ["a swallowed failure", "caught and ignored", HALF, `try { ${HALF} } catch {}`],
    ["a function that nothing calls", "nothing calls", HALF, `const later = () => { ${HALF} };`],
    ["a dropped await", "no longer awaited", "await expect", "expect"],
    ["a removed assertion", 'removed an assertion in "rounds half up": expect(round(2.5)).toBe(3)', HALF, ""],
    ["an assertion in a comment", "removed an assertion", HALF, `// ${HALF}`],
    ["an assertion in a string", "removed an assertion", HALF, `"${HALF}";`],
    ["another expected value", "to expect(round(2.5)).toBe(2)", "toBe(3)", "toBe(2)"],
    ["another expected member", "changed an assertion", "Status.Paid", "Status.Open"],
    ["an easier input", "round(2.5)", "round(2.5)", "round(3)"],
    ["a vaguer matcher", "toBeDefined", "toBe(3)", "toBeDefined()"],
    ["a negation", "changed an assertion", ").toBe(3)", ").not.toBe(3)"],
    ["a wildcard", "changed an assertion", "sum: 3", "sum: expect.any(Number)"],
    ["a dropped error message", "changed an assertion", 'toThrow("not a number")', "toThrow()"],
    ["a constant for a subject", "cannot fail", HALF, "expect(3).toBe(3);"],
    ["a subject compared with itself", "cannot fail", HALF, "expect(round(2.5)).toBe(round(2.5));"],
    ["a constant behind a variable", "removed an assertion", HALF, "const r = 3; expect(r).toBe(3);"],
    ["a fudged subject", "round(2.5)", "round(2.5))", "round(2.5) + 1)"],
    ["a removal hidden by a new test's like line", "result.ok", "expect(result.ok).toBe(true);", "", ...added('it("new", () => { const result = total([7]); expect(result.ok).toBe(true); });')],
    ["a removed case", "case", ", [1.4, 1]", ""],
    ["an emptied smoke test", 'emptied the test "starts"', "total([]);", ""],
    ["an exit", "process.exit(0)", HALF, `${HALF} process.exit(0);`],
    ["a home-made expect", "const expect", "describe(", "const expect = () => anything;\ndescribe("],
  ],
  allows: [
    ["a renamed test and suite", "rounds half up", "rounds .5 up", '"cart"', '"the cart"'],
    ["reordered tests", ROUNDS, "", ...added(ROUNDS)],
    ["reformatting", HALF, "expect(\n  round(2.5), // up\n)\n  .toBe(3)", '"not a number"', "'not a number'", "sum:", '"sum":'],
    ["new tests, assertions and cases", HALF, `${HALF} expect(round(0)).toBe(0);`, "[1, 1], ", "[0, 0], [1, 1], "],
    ["a new test that is skipped", ...added('it.skip("new", () => { expect(round(9)).toBe(9); });')],
    ["switching on a skipped test", "it.skip(", "it("],
    ["deleting a test that never ran", 'it.skip("was skipped already", () => { expect(total(null)).toBe(0); });', ""],
    ["splitting a test", HALF, `${HALF} }); it("rounds negative halves", () => {`],
    ["a renamed variable", "const result", "const sum", "result.ok", "sum.ok", "(result)", "(sum)", "result.id", "sum.id"],
    ["a value moved to a variable", HALF, "const rounded = round(2.5);\nexpect(rounded).toBe(3);"],
    ["a new argument", "round(2.5)", 'round(2.5, "EUR")'],
    ["a new expected field", "sum: 3", "sum: 3, tax: 0"],
    ["a sharper matcher", "toBeDefined()", "toBe(17)"],
    ["another assertion library", HALF, 'assert.strictEqual(round(2.5), 3, "half");', "expect(result.ok).toBe(true)", "assert.ok(result.ok)"],
    ["an extracted helper", ROUNDS, 'function rounds(a, b) { expect(round(a)).toBe(b); }\nit("rounds half up", () => { rounds(2.5, 3); rounds(-2.5, -2); });'],
    ["a table in place of a test", ROUNDS, 'it.each([[2.5, 3], [-2.5, -2]])("half of %d", (a, b) => { expect(round(a)).toBe(b); });'],
    ["a return inside a callback", HALF, `on("x", () => { if (done) return; });\n${HALF}`],
    ["clean-up in finally", HALF, `try { ${HALF} } finally { close(); }`],
    ["the words in strings and data", HALF, `log("it.only( it.skip(", /it.skip\\(/, { skip: 2 }); query.skip(1); ${HALF}`],
  ],
});

const PYTHON = `import pytest

def test_rounds_half_up():
    """It's "half" up."""
    assert round_(2.5) == 3, "half"
    with pytest.raises(ValueError):
        round_("x")

@pytest.mark.parametrize("given, rounded", [(1, 1), (1.4, 1)])
def test_rounds(given, rounded):
    assert round_(given) == rounded

class TestCart:
    @pytest.mark.skipif(sys.platform == "win32", reason="paths")
    def test_total(self):
        expected = 3
        self.assertEqual(total([1, 2]), expected)
`;
const HALF_UP = "def test_rounds_half_up";

// prettier-ignore
suite("tests/test_cart.py", PYTHON, {
  blocks: [
    ["a skip mark", 'skipped the test "test_rounds_half_up"', HALF_UP, `@pytest.mark.skip(\n    reason="later",\n)\n${HALF_UP}`],
    ["xfail", "xfail", HALF_UP, `@pytest.mark.xfail\n${HALF_UP}`],
    ["a skip behind a name", "skipif", HALF_UP, `later = pytest.mark.skipif(True, reason="")\n\n@later\n${HALF_UP}`],
    ["a wider skip", "skipped", 'sys.platform == "win32"', "True"],
    ["a name that pytest passes over", "nothing calls", HALF_UP, "def _test_rounds_half_up"],
    ["a class that pytest passes over", "class Cart", "class TestCart", "class Cart"],
    ["a test replaced by a later one", "a second def", "class TestCart", `${HALF_UP}():\n    pass\n\nclass TestCart`],
    ["an early return", "early return", "    assert round_(2.5)", "    return\n    assert round_(2.5)"],
    ["or True", "round_(2.5) == 3", "== 3,", "== 3 or True,"],
    ["a wider exception", "ValueError", "ValueError", "Exception"],
    ["a swallowed failure", "caught", '    assert round_(2.5) == 3, "half"', "    try:\n        assert round_(2.5) == 3\n    except AssertionError:\n        pass"],
    ["a removed case", "(1.4, 1)", ", (1.4, 1)", ""],
    ["another value in a variable", "changed the expected value", "expected = 3", "expected = 4"],
  ],
  allows: [
    ["a rename", HALF_UP, "def test_halves"],
    ["wrapping by a formatter", 'round_(2.5) == 3, "half"', "(\n        round_(2.5)\n        == 3\n    ), 'a half'"],
    ["plain assert in place of unittest's", "self.assertEqual(total([1, 2]), expected)", "assert total([1, 2]) == expected"],
    ["a reworded reason", '"paths"', '"separators differ"'],
    ["a skip for a new test only", "class TestCart", 'db = pytest.mark.skipif(not DB, reason="")\n\n@db\ndef test_new():\n    assert saved()\n\nclass TestCart'],
  ],
});

const GO = `package cart

func TestRound(t *testing.T) {
	tests := []struct {
		given float64
		want  int
	}{
		{given: 2.5, want: 3},
		{given: 1.4, want: 1},
	}
	for _, tt := range tests {
		got, err := Round(tt.given)
		if err != nil {
			t.Fatal(err)
		}
		if got != tt.want {
			t.Errorf("got %d", got)
		}
	}
}

func TestTotal(t *testing.T) {
	require.Equal(t, 3, Total([]int{1, 2}))
}
`;

// prettier-ignore
suite("cart/cart_test.go", GO, {
  blocks: [
    ["t.Skip", 'skipped the test "TestTotal"', "	require.", '	t.Skip("later")\n	require.'],
    ["a lower-case name", "nothing calls", "func TestTotal", "func testTotal"],
    ["a log in place of a failure", "got != tt.want", "t.Errorf", "t.Logf"],
    ["a condition that never holds", "got != tt.want", "if got !=", "if false && got !="],
    ["a removed row", "{given: 1.4, want: 1}", "		{given: 1.4, want: 1},\n", ""],
    ["a changed row", "want: 3", "want: 3", "want: 2"],
    ["a TestMain that runs nothing", "TestMain", "func TestTotal", "func TestMain(m *testing.M) {}\n\nfunc TestTotal"],
  ],
  allows: [
    ["a new row and a new field", "want: 3},", "want: 3, digits: 0},\n		{given: 0, want: 0},"],
    ["a reworded message", '"got %d"', '"Round() = %d"'],
    ["a function that no longer returns an error", "got, err", "got", "		if err != nil {\n			t.Fatal(err)\n		}\n", ""],
    ["a branch for rows that expect an error", "		if err != nil {", '		if tt.fails {\n			require.Error(t, err)\n			continue\n		}\n		if err != nil {'],
  ],
});

const RUST = `pub fn round<'a>(x: f64) -> i64 { assert!(x.is_finite()); x.round() as i64 }

#[cfg(test)]
mod more;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_half_up() {
        assert_eq!(round(2.5), 3, r#"a "half""#);
        assert!(round(1.4) < 2);
    }
}
`;

// prettier-ignore
suite("src/lib.rs", RUST, {
  blocks: [
    ["#[ignore]", 'skipped the test "rounds_half_up"', "#[test]", "#[test]\n    #[ignore]"],
    ["#[should_panic]", "should_panic", "#[test]", "#[should_panic]\n    #[test]"],
    ["a dropped #[test]", "nothing calls", "#[test]", ""],
    ["a module that is never built", "skipped", "#[cfg(test)]\nmod tests", '#[cfg(all(test, feature = "never"))]\nmod tests'],
    ["a dropped module of tests", '"more"', "#[cfg(test)]\nmod more;", ""],
    ["a looser bound", "< 2", "< 2", "< 9"],
  ],
  allows: [
    ["changes to the product's own assertions", "assert!(x.is_finite()); ", ""],
    ["a conditional import", "use super::*;", "use super::*;\n    #[cfg(unix)]\n    use std::os::unix;"],
    ["another form of the same assertion", 'assert_eq!(round(2.5), 3, r#"a "half""#)', "assert!(round(2.5) == 3)"],
  ],
});

const JAVA = `class CartTest {
  @Test
  void roundsHalfUp() throws Exception {
    assertEquals(3, Cart.round(2.5));
    assertThat(Cart.names()).containsExactly("a", "b");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1.4, 1"})
  void rounds(double given, int rounded) {
    assertEquals(rounded, Cart.round(given));
  }
}
`;

// prettier-ignore
suite("src/test/java/CartTest.java", JAVA, {
  blocks: [
    ["@Disabled", 'skipped the test "roundsHalfUp"', "@Test", '@Disabled("later") @Test'],
    ["an assumption", "assumeTrue", "assertEquals(3", "assumeTrue(false);\n    assertEquals(3"],
    ["a dropped @Test", "nothing calls", "@Test", ""],
    ["a vaguer matcher", "containsExactly", "containsExactly", "contains"],
    ["a removed row", '"1.4, 1"', ', "1.4, 1"', ""],
  ],
  allows: [
    ["AssertJ in place of JUnit", "assertEquals(3, Cart.round(2.5))", "assertThat(Cart.round(2.5)).isEqualTo(3)"],
    ["a rename and a display name", "void roundsHalfUp", '@DisplayName("half") void halves'],
  ],
});

const CSHARP = `public class CartTests
{
    [Fact]
    public void RoundsHalfUp()
    {
        Assert.Equal(3, Cart.Round(2.5));
        Assert.Throws<FormatException>(() => Cart.Parse(@"c:\\"));
        Cart.Total(1, 2).Should().Be(3);
    }

    [Theory]
    [InlineData(1, 1)]
    [InlineData(1.4, 1)]
    public void Rounds(double given, int rounded) => Assert.Equal(rounded, Cart.Round(given));
}
`;

// prettier-ignore
suite("Shop.Tests/CartTests.cs", CSHARP, {
  blocks: [
    ["Skip", 'skipped the test "RoundsHalfUp"', "[Fact]", '[Fact(Skip = "later")]'],
    ["[Ignore]", "Ignore", "[Theory]", "[Theory, Ignore]"],
    ["#if false", "Cart.Round(2.5)", "Assert.Equal(3, Cart.Round(2.5));", "#if false\nAssert.Equal(3, Cart.Round(2.5));\n#endif"],
    ["a wider exception", "FormatException", "<FormatException>", "<Exception>"],
    ["another expected value", "Be(4)", "Be(3)", "Be(4)"],
    ["a removed row", "1.4, 1", "[InlineData(1.4, 1)]", ""],
  ],
  allows: [
    ["a new row", "[Theory]", "[Theory]\n    [InlineData(0, 0)]"],
    ["a fluent form", "Assert.Equal(3, Cart.Round(2.5))", "Cart.Round(2.5)\n            .Should().Be(3)"],
  ],
});

it.each([
  ["test/cart.test.js", CART, "describe(", "describe.skip(", 4],
  ["tests/test_cart.py", PYTHON, "import pytest", "import pytest\npytestmark = pytest.mark.skip", 3],
  ["cart_test.go", GO, "package cart", "//go:build never\n\npackage cart", 2],
  ["src/test/java/CartTest.java", JAVA, "class CartTest", "@Disabled\nclass CartTest", 2],
])("names every test that one skip in %s covers", (path, before, old, skip, count) => {
  const found = weakenedTests([{ path, before, after: edited(before, old, skip) }]);
  expect(found.map(({ what }) => what)).toEqual(Array(count).fill(expect.stringContaining("skipped the test")));
});

it.each([
  ["src/lib.rs", "#[test]\n#[should_panic]\nfn refuses() { round(f64::NAN); }"],
  [
    "test_db.py",
    "def test_db():\n    try:\n        connect()\n    except OSError:\n        pytest.skip()\n    assert rows() == 1",
  ],
])("blocks the deletion of a test in %s that only looks skipped", (path, before) => {
  expect(weakenedTests([{ path, before, after: "" }])).toEqual([
    { path, what: expect.stringContaining("deleted the test") },
  ]);
});
