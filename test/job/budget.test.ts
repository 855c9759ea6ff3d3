import { setImmediate as settle } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Budget } from "../../src/job/budget.ts";
import { reduce } from "../../src/pipeline/events.ts";
import { EMPTY_QUOTA, refund } from "../../src/pipeline/quota.ts";
import { NO_USAGE, spent } from "../../src/pipeline/spend.ts";
import { newState } from "../../src/pipeline/state.ts";

/** A dollar for the issue. `pause` is each wait for the remote, and `saved` what a dead run would be charged. */
function openBudget(pause: () => Promise<unknown> = settle) {
  const today = structuredClone(EMPTY_QUOTA);
  const config: any = { budget: { usd: 1, tokens: 1e6, dailyUsd: 50 }, limits: { issues: 1 } };
  const quota: any = {
    change: (act) => pause().then(() => act(today, "2026-01-01T00:00:00Z")),
    giveBack: (usd) => refund(today, usd),
  };
  const record: any = {
    saved: 0,
    state: newState(1),
    apply: (event) => (record.state = reduce(record.state, event, "", { config } as any)),
    async save() {
      const charged = spent(record.state.spend).usd + record.state.spend.reserved.usd;
      await pause();
      record.saved = charged;
    },
  };
  const budget = new Budget({ record, quota, config, issue: 1, isHosted: true }, "research");
  return { budget, record, today, total: () => spent(record.state.spend).usd };
}

const costing = (usd) => ({ ...NO_USAGE, usd, input: 10 });

it("holds a call back while others' may use the money up, and then goes by what they cost", async () => {
  for (const [cost, verdict] of [
    [0.1, "last"],
    [0.6, "no"],
  ]) {
    const { budget } = openBudget();
    const [child, parent] = [budget.account(), budget.account()];
    await child.afford({ usd: 0.6, tokens: 10 });
    const asked = parent.afford({ usd: 0.6, tokens: 10 });
    expect(await Promise.race([asked, settle("waits")])).toBe("waits");
    child.pay(costing(cost));
    expect(await asked).toBe(verdict);
  }
});

it("never passes the cap or the record, however ten conversations interleave", async () => {
  const call = fc.record({ cents: fc.integer({ min: 1, max: 30 }), share: fc.constantFrom(0, 0.3, 1) });
  const conversations = fc.array(fc.array(call, { maxLength: 6 }), { minLength: 2, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), conversations, async (scheduler, conversations) => {
      const pause = () => scheduler.schedule(Promise.resolve());
      const { budget, record, today, total } = openBudget(pause);
      async function converse(calls) {
        const account = budget.account();
        for (const { cents, share } of calls) {
          if ((await account.afford({ usd: cents / 100, tokens: 10 })) === "no") {
            expect(total() + cents / 100).toBeGreaterThan(1 - 1e-6);
            break;
          }
          await pause();
          // A call that the provider turns away is not paid for.
          if (share > 0) account.pay(costing((cents / 100) * share));
          expect(total()).toBeLessThan(Math.min(1, record.saved) + 1e-6);
        }
        account.release();
      }
      await scheduler.waitFor(Promise.all(conversations.map(converse)));
      budget.close();
      expect(today.usd).toBeCloseTo(total(), 6);
    }),
  );
});
