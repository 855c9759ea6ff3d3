import { describe, expect, it } from "vitest";
import { needs } from "../rig/programs.ts";
import { suite } from "./suite.ts";

describe("Go", () => {
  const test = (name, body) => `package ${name}\nimport "testing"\nfunc TestFee(t *testing.T) { ${body} }\n`;

  it("runs chosen packages, names a test that dies, and is read behind a script", async (t) => {
    needs(t, "go");
    const files = {
      "go.mod": "module shop\ngo 1.19\n",
      "test.sh": "#!/bin/sh\ngo test ./...\n",
      "cart/a_test.go": test("cart", 'println("panic: only words")'),
      "tax/a_test.go": test("tax", 'go func() { panic("no") }(); select {}'),
    };
    const { run, gate } = await suite(t, files);
    const whole = { "shop/cart > TestFee": "passed", "shop/tax > TestFee": "failed" };
    expect(await run()).toMatchObject({ outcomes: whole, isCutShort: true });
    expect(await run(["cart/a_test.go"])).toMatchObject({ isPartial: true, isCutShort: false, exitCode: 0 });
    const broken = await run(["cart/a_test.go"], { "cart/a_test.go": test("cart", "Missing()") });
    expect(broken.outcomes).toEqual({ "shop/cart": "load" });
    Object.assign(gate, { run: "./test.sh", isPerTest: false });
    expect((await run()).outcomes).toEqual(whole);
  });
});

const junit = (name, body) =>
  `package shop;\nclass ${name} { @org.junit.jupiter.api.Test void fee() { org.junit.jupiter.api.Assertions.${body}; } }\n`;
const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
<dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.10.2</version></dependency></dependencies>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version></plugin></plugins></build></project>`;
const BUILD = `plugins { id "java" }
repositories { mavenCentral() }
dependencies {
  testImplementation "org.junit.jupiter:junit-jupiter:5.10.2"
  testRuntimeOnly "org.junit.platform:junit-platform-launcher"
}
test { useJUnitPlatform() }
`;

describe("Java, with Maven Central", () => {
  it.for([
    ["mvn", "", { "pom.xml": POM }, "", "fee"],
    [
      "gradle",
      "cart/",
      { "settings.gradle": 'include "cart", "tax"', "cart/build.gradle": BUILD, "tax/build.gradle": BUILD },
      "tax/",
      "fee()",
    ],
  ])(
    "reads %s test by test, runs chosen classes, and tells a compile error",
    { timeout: 600_000 },
    async ([program, cartDir, build, taxDir, name], t) => {
      needs(t, program);
      const [cart, tax] = [`${cartDir}src/test/java/shop/CartTest.java`, `${taxDir}src/test/java/shop/TaxTest.java`];
      const files = { ...build, [cart]: junit("CartTest", "fail()"), [tax]: junit("TaxTest", "assertTrue(true)") };
      const { run } = await suite(t, files, { env: process.env });
      const whole = await run();
      const passing = { [`shop.TaxTest > ${name}`]: "passed" };
      expect(whole.outcomes, whole.digest).toEqual({ [`shop.CartTest > ${name}`]: "failed", ...passing });
      expect(Object.values(whole.files).sort()).toEqual([cart, tax]);
      const partial = await run([tax]);
      expect([partial.outcomes, partial.isPartial, partial.exitCode], partial.digest).toEqual([passing, true, 0]);
      expect(Object.values((await run([tax], { [tax]: junit("TaxTest", "missing()") })).outcomes)).toEqual(["load"]);
    },
  );
});
