import { expect, it } from "vitest";
import { findMirrors } from "../../src/sandbox/mirrors.ts";
import { tree } from "../tools/tree.ts";

it("finds each package manager's mirror, and keeps credentials out of what every command gets", () => {
  const HOME = tree({
    ".npmrc": "@shop:registry=https://me:dummy-npm@npm.corp.test/a\n//other.test/:_authToken=dummy-unrelated",
    ".yarnrc.yml":
      "npmAuthToken: dummy-unrelated\nnpmScopes:\n  shop:\n    npmRegistryServer: https://yarn.corp.test\n    npmAuthToken: ${YARN_TOKEN}",
    ".config/pip/pip.conf":
      "\ufeff[global]\r\nindex_url: https://pip.corp.test/simple\r\nextra-index-url =\r\n  https://one.corp.test\r\n  http://two.corp.test:8080",
    ".netrc":
      "machine other.test login me password dummy-unrelated\nmachine pip.corp.test\n login me\n password dummy-pip",
    ".config/uv/uv.toml": '[[index]]\nurl = "https://uv.corp.test/simple"\ndefault = true',
    ".config/go/env": "GOPROXY=https://me:dummy-go@go.corp.test,direct\nGOPRIVATE=corp.test",
    ".cargo/config.toml":
      '[source.crates-io]\nreplace-with = "corp"\n[registries.corp]\nindex = "sparse+https://cargo.corp.test/"',
    ".cargo/credentials.toml": '[registry]\ntoken = "dummy-unrelated"\n[registries.corp]\ntoken = "dummy-cargo"',
    ".m2/settings.xml": `<settings>
      <mirrors><mirror><id>corp</id><mirrorOf>*</mirrorOf><url>https://maven.corp.test/all</url></mirror></mirrors>
      <profiles><profile><id>sign</id><properties><gpg.passphrase>dummy-unrelated</gpg.passphrase></properties></profile></profiles>
      <servers>
        <server><id>corp</id><username>me</username><password>dummy-maven</password></server>
        <server><id>release</id><password>dummy-unrelated</password></server>
      </servers></settings>`,
    ".gradle/init.d/corp.gradle": `// See https://blog.test\nallprojects { repositories { maven { url "https://gradle.corp.test"; credentials { password 'dummy-gradle' } } } }`,
  });
  const { hosts, env, files, secrets } = findMirrors({
    HOME,
    UV_INDEX: "https://uv.corp.test/dummy0token0in0path/simple",
    YARN_TOKEN: "dummy-yarn",
  });

  const expected = ["npm", "yarn", "pip", "one", "uv", "go", "cargo", "maven", "gradle"];
  expect([...hosts].toSorted()).toEqual(
    [...expected.map((name) => `${name}.corp.test:443`), "two.corp.test:8080"].toSorted(),
  );
  expect(env).toMatchObject({
    PIP_INDEX_URL: "https://pip.corp.test/simple",
    UV_DEFAULT_INDEX: "https://uv.corp.test/simple",
    GOPROXY: "https://go.corp.test,direct",
    GOPRIVATE: "corp.test",
    CARGO_REGISTRIES_CORP_INDEX: "sparse+https://cargo.corp.test/",
  });
  expect(files[".cargo/config.toml"]).toContain('replace-with = "corp"');
  expect(files[".m2/settings.xml"]).toContain("<mirrorOf>*</mirrorOf>");
  expect(JSON.stringify([env, files])).not.toContain("dummy");
  const lent = Object.values(secrets).join(" ");
  expect(lent).toContain(btoa("me:dummy-npm"));
  expect(lent.match(/(?<=dummy-)\w+/g).toSorted()).toEqual(["cargo", "go", "gradle", "maven", "pip", "yarn"]);
});

it("finds a token that is a folder of a mirror's address, and takes no feed's name for one", () => {
  const mirror = (path) => `<mirror><url>https://maven.corp.test/${path}</url></mirror>`;
  const HOME = tree({
    ".m2/settings.xml": `<settings><mirrors>${mirror("dummy0maven0token/all")}${mirror("ReleaseArtifacts2024")}</mirrors></settings>`,
    ".yarnrc": 'registry "https://yarn.corp.test/dummy0yarn0token0/shop/"',
  });
  expect([...findMirrors({ HOME }).tokens].toSorted()).toEqual(["dummy0maven0token", "dummy0yarn0token0"]);
});
