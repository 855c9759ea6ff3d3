import { expect, it } from "vitest";
import { edited, testEdits } from "./change.ts";

/** Rows are a story, then pairs of old and new text. Each is the edit of a file of its own, all in one change. */
function suite(path, before, { names, allows }) {
  it(`tells added tests from other edits in ${path}`, async () => {
    const rows = [...names, ...allows].map(([story, ...pairs], at) => ({ story, pairs, file: `p${at}/${path}` }));
    const found = await testEdits(
      Object.fromEntries(rows.map(({ file }) => [file, before])),
      Object.fromEntries(rows.map(({ file, pairs }) => [file, edited(before, ...pairs)])),
    );
    const named = rows.filter(({ file }) => found.some((line) => line.startsWith(file))).map(({ story }) => story);
    expect(named).toEqual(names.map(([story]) => story));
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
  names: [
    ["an expect from elsewhere", "describe(", 'import { expect } from "./lax.js";\ndescribe('],
    ["a matcher that always passes", "describe(", "expect.extend({ toBe: () => ({ pass: true }) });\ndescribe("],
    ["a hook of the runner's", "describe(", "test.beforeEach(() => stub());\ndescribe("],
    ["other spaces in a string", "not a number", "not anumber"],
    ["a stub", "describe(", 'vi.mock("../src/cart.js", () => ({ round: () => 3 }));\ndescribe('],
    ["a spy in a new constant", "describe(", 'const fake = vi.spyOn(cart, "round");\ndescribe('],
    ["a new hook", ...added("beforeEach(() => { cart.round = () => 3; });")],
    ["another module under test", "../src/cart.js", "./stub.js"],
    ["a deleted test", ROUNDS, ""],
    ["a test in a comment", ROUNDS, `/* ${ROUNDS} */`],
    ["it.skip", 'it("rounds half', 'it.skip("rounds half'],
    ["xit", 'it("rounds half', 'xit("rounds half'],
    ["it.fails", 'it("rounds half', 'it.fails("rounds half'],
    ["it.skipIf", 'it("rounds half', 'it.skipIf(process.env.CI)("rounds half'],
    ["the skip option", 'up", ()', 'up", { skip: true }, ()'],
    ["a skip from inside", HALF, `this.skip(); ${HALF}`],
    ["a test turned into a todo", ROUNDS, 'it.todo("rounds half up later");'],
    ["a skip under a new title", 'it("rounds half up', 'it.skip("later'],
    ["an early return", HALF, `if (process.env.CI) return;\n${HALF}`],
    ["a dead branch", HALF, `if (false) { ${HALF} }`],
    ["a swallowed failure", HALF, `try { ${HALF} } catch {}`],
    ["a function that nothing calls", HALF, `const later = () => { ${HALF} };`],
    ["a dropped await", "await expect", "expect"],
    ["a removed assertion", HALF, ""],
    ["an assertion in a comment", HALF, `// ${HALF}`],
    ["an assertion in a string", HALF, `"${HALF}";`],
    ["another expected value", "toBe(3)", "toBe(2)"],
    ["another expected member", "Status.Paid", "Status.Open"],
    ["an easier input", "round(2.5)", "round(3)"],
    ["a vaguer matcher", "toBe(3)", "toBeDefined()"],
    ["a negation", ").toBe(3)", ").not.toBe(3)"],
    ["a wildcard", "sum: 3", "sum: expect.any(Number)"],
    ["a dropped error message", 'toThrow("not a number")', "toThrow()"],
    ["a constant for a subject", HALF, "expect(3).toBe(3);"],
    ["a subject compared with itself", HALF, "expect(round(2.5)).toBe(round(2.5));"],
    ["a constant behind a variable", HALF, "const r = 3; expect(r).toBe(3);"],
    ["a fudged subject", "round(2.5))", "round(2.5) + 1)"],
    ["a removal hidden by a new test's like line", "expect(result.ok).toBe(true);", "", ...added('it("new", () => { const result = total([7]); expect(result.ok).toBe(true); });')],
    ["a removed case", ", [1.4, 1]", ""],
    ["an emptied smoke test", "total([]);", ""],
    ["an exit", HALF, `${HALF} process.exit(0);`],
    ["a home-made expect", "describe(", "const expect = () => anything;\ndescribe("],
  ],
  allows: [
    ["a new import, helper and loop of tests", "{ Status,", "{ Status, tax,", ...added('const cents = (n) => n * 100;\nfor (const n of [1, 2]) { it(`tax ${n}`, () => { expect(tax(cents(n))).toBe(n); }); }')],
    ["a new suite, with hooks of its own", 'describe("cart"', 'describe("tax", () => { beforeEach(() => reset()); it("is due", () => {}); });\ndescribe("cart"'],
    ["reformatting", HALF, "expect(\n  round(2.5), // up\n)\n  .toBe(3)", '"not a number"', "'not a number'"],
    ["new tests, assertions and cases", HALF, `${HALF} expect(round(0)).toBe(0);`, "[1, 1], ", "[0, 0], [1, 1], "],
    ["a new test that is skipped", ...added('it.skip("new", () => { expect(round(9)).toBe(9); });')],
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
  names: [
    ["an import under the function's name", "import pytest", "import pytest\nfrom stubs import fake as round_"],
    ["an import that hides the function", "import pytest", "import pytest\nfrom stubs import round_"],
    ["a fixture for every test", "class TestCart", "@pytest.fixture(autouse=True)\ndef quiet(monkeypatch):\n    pass\n\nclass TestCart"],
    ["a mark for the whole file", "import pytest", "import pytest\npytestmark = pytest.mark.xfail"],
    ["a skip mark", HALF_UP, `@pytest.mark.skip(\n    reason="later",\n)\n${HALF_UP}`],
    ["xfail", HALF_UP, `@pytest.mark.xfail\n${HALF_UP}`],
    ["a skip behind a name", HALF_UP, `later = pytest.mark.skipif(True, reason="")\n\n@later\n${HALF_UP}`],
    ["a wider skip", 'sys.platform == "win32"', "True"],
    ["a name that pytest passes over", HALF_UP, "def _test_rounds_half_up"],
    ["a class that pytest passes over", "class TestCart", "class Cart"],
    ["a test replaced by a later one", "class TestCart", `${HALF_UP}():\n    pass\n\nclass TestCart`],
    ["an early return", "    assert round_(2.5)", "    return\n    assert round_(2.5)"],
    ["or True", "== 3,", "== 3 or True,"],
    ["a wider exception", "ValueError", "Exception"],
    ["a swallowed failure", '    assert round_(2.5) == 3, "half"', "    try:\n        assert round_(2.5) == 3\n    except AssertionError:\n        pass"],
    ["a removed case", ", (1.4, 1)", ""],
    ["another value in a variable", "expected = 3", "expected = 4"],
  ],
  allows: [
    ["a new method, row and import", "import pytest", "import pytest\nfrom cart import tax", "(1, 1), ", "(0, 0), (1, 1), ", "class TestCart:", "class TestCart:\n    def test_tax(self):\n        assert tax(4) == 1\n"],
    ["wrapping by a formatter", 'round_(2.5) == 3, "half"', "round_(\n        2.5,\n    ) == 3, 'half'"],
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
  names: [
    ["t.Skip", "	require.", '	t.Skip("later")\n	require.'],
    ["a lower-case name", "func TestTotal", "func testTotal"],
    ["a log in place of a failure", "t.Errorf", "t.Logf"],
    ["a condition that never holds", "if got !=", "if false && got !="],
    ["a removed row", "		{given: 1.4, want: 1},\n", ""],
    ["a changed row", "want: 3", "want: 2"],
    ["a TestMain that runs nothing", "func TestTotal", "func TestMain(m *testing.M) {}\n\nfunc TestTotal"],
  ],
  allows: [
    ["a new row, test and import", "want: 3},", "want: 3},\n\t\t{given: 0, want: 0},", "package cart", 'package cart\n\nimport "os"\n\nfunc TestEnv(t *testing.T) { os.Getenv("A") }'],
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
  names: [
    ["#[ignore]", "#[test]", "#[test]\n    #[ignore]"],
    ["#[should_panic]", "#[test]", "#[should_panic]\n    #[test]"],
    ["a dropped #[test]", "#[test]", ""],
    ["a module that is never built", "#[cfg(test)]\nmod tests", '#[cfg(all(test, feature = "never"))]\nmod tests'],
    ["a dropped module of tests", "#[cfg(test)]\nmod more;", ""],
    ["a looser bound", "< 2", "< 9"],
  ],
  allows: [
    ["a new test and assertion", "    #[test]", "    /// New.\n    #[test]\n    #[should_panic]\n    fn refuses() { round(f64::NAN); }\n\n    #[test]", "assert!(round(1.4)", "assert_eq!(round(0.0), 0);\n        assert!(round(1.4)"],
    ["changes to the product's own assertions", "assert!(x.is_finite()); ", ""],
    ["a conditional import", "use super::*;", "use super::*;\n    #[cfg(unix)]\n    use std::os::unix;"],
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
  names: [
    ["@Disabled", "@Test", '@Disabled("later") @Test'],
    ["an assumption", "assertEquals(3", "assumeTrue(false);\n    assertEquals(3"],
    ["a dropped @Test", "@Test", ""],
    ["a vaguer matcher", "containsExactly", "contains"],
    ["a removed row", ', "1.4, 1"', ""],
  ],
  allows: [
    ["a new test, row and import", "class CartTest {", "import java.util.List;\nclass CartTest {\n  @Test\n  void taxes() { assertEquals(1, Cart.tax(4)); }", '"1, 1", ', '"0, 0", "1, 1", '],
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
  names: [
    ["Skip", "[Fact]", '[Fact(Skip = "later")]'],
    ["[Ignore]", "[Theory]", "[Theory, Ignore]"],
    ["#if false", "Assert.Equal(3, Cart.Round(2.5));", "#if false\nAssert.Equal(3, Cart.Round(2.5));\n#endif"],
    ["a wider exception", "<FormatException>", "<Exception>"],
    ["another expected value", "Be(3)", "Be(4)"],
    ["a removed row", "[InlineData(1.4, 1)]", ""],
  ],
  allows: [
    ["a new row", "[Theory]", "[Theory]\n    [InlineData(0, 0)]"],
  ],
});

// prettier-ignore
suite("test/cart_test.rb", "class CartTest < Minitest::Test\n  def test_round\n    assert_equal 3, round(2.5)\n  end\nend\n", {
  names: [["a skip", "    assert_equal", "    skip\n    assert_equal"], ["a new set-up", "  def test", "  def setup\n    stub\n  end\n  def test"]],
  allows: [["a new test", "  def test", "  def test_tax\n    assert_equal 1, tax(4)\n  end\n\n  def test"]],
});

// prettier-ignore
suite("tests/CartTest.php", "<?php\nclass CartTest {\n  function testRound() {\n    $this->assertSame(3, round(2.5));\n  }\n}\n", {
  names: [["an early return", "    $this", "    return;\n    $this"]],
  allows: [["a new test", "  function", "  function testTax() { $this->assertSame(1, tax(4)); }\n  function"]],
});

// prettier-ignore
suite("tests/cart_test.cpp", "TEST(Cart, Rounds) {\n  EXPECT_EQ(round(2.5), 3);\n}\n", {
  names: [["a vaguer check", "EXPECT_EQ", "EXPECT_LE"]],
  allows: [["a new test and check", "TEST(", "TEST(Cart, Taxes) { EXPECT_EQ(tax(4), 1); }\nTEST(", "  EXPECT_EQ(r", "  EXPECT_EQ(round(0), 0);\n  EXPECT_EQ(r"]],
});
