import { setImmediate as settle } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Purse } from "../../src/job/purse.ts";
import { EMPTY_FLEET, refund } from "../../src/pipeline/fleet.ts";
import { NO_USAGE, spent } from "../../src/pipeline/spend.ts";
import { newState } from "../../src/pipeline/state.ts";

/** A dollar for the issue. `pause` is each wait for the remote, and `saved` what a dead run would be charged. */
function openPurse(pause: () => Promise<unknown> = settle) {
  const fleet = structuredClone(EMPTY_FLEET);
  const job: any = {
    saved: 0,
    state: newState(1),
    setting: { issue: 1, isHosted: true },
    config: { budget: { usd: 1, tokens: 1e6, dailyUsd: 50 }, limits: { issues: 1 } },
    fleet: {
      change: (act) => pause().then(() => act(fleet, "2026-01-01T00:00:00Z")),
      giveBack: (usd) => refund(fleet, usd),
    },
    record: {
      async save() {
        const { spend } = (job.state = structuredClone(job.state));
        const charged = spent(spend).usd + spend.reserved.usd;
        await pause();
        job.saved = charged;
      },
    },
  };
  return { purse: new Purse(job, "research"), job, fleet, total: () => spent(job.state.spend).usd };
}

const costing = (usd) => ({ ...NO_USAGE, usd, input: 10 });

it("holds a call back while others' may use the money up, and then goes by what they cost", async () => {
  for (const [cost, verdict] of [
    [0.1, "last"],
    [0.6, "no"],
  ]) {
    const { purse } = openPurse();
    const [child, parent] = [purse.account(), purse.account()];
    await child.afford({ usd: 0.6, tokens: 10 });
    const asked = parent.afford({ usd: 0.6, tokens: 10 });
    expect(await Promise.race([asked, settle("waits")])).toBe("waits");
    child.pay(costing(cost));
    expect(await asked).toBe(verdict);
  }
});

it("never passes the cap or the record, however ten conversations interleave", async () => {
  const call = fc.record({ cents: fc.integer({ min: 1, max: 30 }), share: fc.constantFrom(0, 0.3, 1) });
  const talks = fc.array(fc.array(call, { maxLength: 6 }), { minLength: 2, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), talks, async (scheduler, talks) => {
      const pause = () => scheduler.schedule(Promise.resolve());
      const { purse, job, fleet, total } = openPurse(pause);
      async function converse(calls) {
        const account = purse.account();
        for (const { cents, share } of calls) {
          if ((await account.afford({ usd: cents / 100, tokens: 10 })) === "no") {
            expect(total() + cents / 100).toBeGreaterThan(1 - 1e-6);
            break;
          }
          await pause();
          // A call that the provider turns away is not paid for.
          if (share > 0) account.pay(costing((cents / 100) * share));
          expect(total()).toBeLessThan(Math.min(1, job.saved) + 1e-6);
        }
        account.release();
      }
      await scheduler.waitFor(Promise.all(talks.map(converse)));
      purse.close();
      expect(fleet.usd).toBeCloseTo(total(), 6);
    }),
  );
});
