import { expect, it, vi } from "vitest";
import { Cache } from "../../src/git/cache.ts";

it("loads what an object id names once, and what a branch names each time", async () => {
  const [cache, load] = [new Cache(), vi.fn(async () => false)];
  const id = "a".repeat(40);
  expect(await Promise.all([cache.getByIds([id], load), cache.getByIds([id], load)])).toEqual([false, false]);
  await cache.getByIds([id], load);
  expect(load).toHaveBeenCalledTimes(1);
  await cache.getByIds([id, "main"], load);
  await cache.getByIds([id, "main"], load);
  expect(load).toHaveBeenCalledTimes(3);
});

it("answers more callers at once than it has room for, and tries a failed load again", async () => {
  const cache = new Cache(1);
  const slowly = (key) => cache.get(key, () => new Promise((resolve) => setImmediate(resolve, key)));
  expect(await Promise.all(["a", "b", "c"].map(slowly))).toEqual(["a", "b", "c"]);
  await expect(cache.get("d", () => Promise.reject(new Error("not fetched yet")))).rejects.toThrow("not fetched yet");
  expect(await slowly("d")).toBe("d");
});
