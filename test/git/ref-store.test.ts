import { join } from "node:path";
import { expect, it } from "vitest";
import { QuotaStore } from "../../src/git/quota-store.ts";
import { Remote } from "../../src/git/remote.ts";
import { Repository } from "../../src/git/repository.ts";
import { LeaseLost, RefStore } from "../../src/git/ref-store.ts";
import { ENV, git, openStore } from "./store.ts";

const REF = "refs/castle/issues/7";

async function twoJobs() {
  const { dir } = await openStore();
  git(dir, "init", "--bare", "origin");
  const url = join(dir, "origin");
  async function storeIn(name: string) {
    const repository = await Repository.create(join(dir, name), ENV);
    const remote = new Remote(repository.git, { url });
    return Object.assign(new RefStore(repository, remote, REF), { remote });
  }
  return { url, first: await storeIn("first"), second: await storeIn("second") };
}

it("keeps earlier files, byte for byte, in one commit without parents", async () => {
  const { url, first, second } = await twoJobs();
  const bundle = Buffer.from([0, 255, 10, 13]);
  await first.write({ "state.json": "old", "checkpoint/work.bundle": bundle });
  await first.write({ "state.json": "né\ndone\n" });
  await second.refresh();
  const files = await second.read(["state.json", "missing", "checkpoint/work.bundle"]);
  expect(files).toEqual([Buffer.from("né\ndone\n"), undefined, bundle]);
  expect(git(url, "rev-list", "--count", REF)).toBe("1");
});

it("lets one of two jobs create the ref, even with the same files", async () => {
  const { first, second } = await twoJobs();
  const results = await Promise.allSettled([first.write({ a: "1" }), second.write({ a: "1" })]);
  expect(results.filter(({ status }) => status === "rejected")).toEqual([
    { status: "rejected", reason: expect.any(LeaseLost) },
  ]);
});

it("refuses a job that has been taken over until it has read again", async () => {
  const { url, first, second } = await twoJobs();
  await first.write({ a: "first" });
  await second.refresh();
  await second.write({ a: "second" });
  await expect(first.write({ a: "late" })).rejects.toThrow(LeaseLost);
  await first.refresh();
  await first.write({ b: "first" });
  expect(git(url, "show", `${REF}:a`)).toBe("second");
});

const spend = (store: QuotaStore, usd: number) => store.change((quota) => void (quota.usd += usd));
const dayOf = (url: string) => JSON.parse(git(url, "show", `${REF}:fleet.json`)).usd;

it("counts both of two changes that one job makes to the quota at once", async () => {
  const { url, first } = await twoJobs();
  const store = new QuotaStore(first, expect.unreachable);
  await Promise.all([spend(store, 1), spend(store, 1)]);
  expect(dayOf(url)).toBe(2);
});

it("hands back money that a failed change of the quota took after all, and hands nothing back twice", async () => {
  const { url, first } = await twoJobs();
  const store = new QuotaStore(first, expect.unreachable);
  await spend(store, 5);
  store.giveBack(2);
  const { push } = first.remote;
  first.remote.push = (...args) => push.apply(first.remote, args).then(() => Promise.reject(new Error("No answer")));
  await expect(spend(store, 1)).rejects.toThrow("No answer");
  first.remote.push = push;
  await store.flush();
  expect(dayOf(url)).toBe(3);
});
