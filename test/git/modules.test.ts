import { expect, it } from "vitest";
import { anonymously } from "../../src/git/other-repo.ts";
import { modulesOf, resolveUrl } from "../../src/git/modules.ts";
import { openStore } from "./store.ts";

async function modulesIn(text) {
  const { repository, treeOf } = await openStore();
  return modulesOf(repository, await treeOf({ ".gitmodules": text }));
}

it("reads .gitmodules as people write it", async () => {
  const lines = [
    ...['\uFEFF[submodule "old name"]', "path = libs/a", "url = ../gone"],
    ...['[submodule "a.js"]', "  Path = ./libs/a/", '  URL = "../a.git" # moved', "  branch = ."],
    ...['[submodule "off"]', "path = off", "url = ../off", "update = none"],
    ...['[submodule "outside"]', "path = ../x", "url = ../x"],
    ...['[submodule "no address"]', "path = y"],
  ];
  expect(await modulesIn(lines.join("\r\n"))).toEqual([{ path: "libs/a", url: "../a.git", branch: "." }]);
});

it("names .gitmodules and the line when git cannot read it", async () => {
  await expect(modulesIn('[submodule "a"]\n<<<<<<< HEAD\n')).rejects.toThrow(/\.gitmodules.*line 2/);
});

it.for([
  ["../lib.git", "https://github.com/acme/lib.git"],
  ["../../other/lib/", "https://github.com/other/lib/"],
  ["git@GitHub.com:Acme/lib.git", "ssh://git@github.com/Acme/lib.git"],
  ["ssh://git@GITHUB.COM:22/acme/lib", "ssh://git@github.com:22/acme/lib"],
  ["ssh://git@ssh.github.com:443/acme/lib", "ssh://git@github.com/acme/lib"],
  ["https://www.github.com/acme/lib", "https://github.com/acme/lib"],
  ["git+ssh://git@github.com/acme/lib", "ssh://git@github.com/acme/lib"],
])("resolves %s", ([url, resolved]) => {
  expect(resolveUrl("https://github.com/acme/app.git", url)).toBe(resolved);
});

it("gives another server no credentials, not even those in its address", () => {
  const addressOf = (url) => anonymously(url, "").address;
  expect(addressOf("https://ada:secret@git.example/lib.git")).toEqual({ url: "https://git.example/lib.git" });
  expect(addressOf("ssh://git@git.example:2222/lib.git")).toEqual({ url: "https://git.example/lib.git" });
});
