import nock from "nock";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { Credentials } from "../../src/github/credentials.ts";

const APP = "https://castle.example.test";
const MINUTE = 60_000;

nock.disableNetConnect();
afterEach(() => (nock.cleanAll(), vi.useRealTimers()));
afterAll(() => nock.restore());

function startJob() {
  vi.useFakeTimers({ toFake: ["Date"] });
  const sources = { appUrl: APP, githubToken: "dummy-job", idToken: async () => "dummy-oidc", onSecret() {} };
  const grant = (token) => () => ({ token, app: "castle", expiresAt: new Date(Date.now() + 60 * MINUTE) });
  return {
    credentials: new Credentials(sources),
    appGives: (token) => nock(APP).post("/api/token").reply(200, grant(token)),
    pass: (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE),
  };
}

describe("a job's token", () => {
  it("is renewed before its hour is up, once for calls that come together, and both are revoked", async () => {
    const { credentials, appGives, pass } = startJob();
    for (const token of ["dummy-1", "dummy-2", "dummy-3"]) appGives(token);
    expect(await credentials.token()).toBe("dummy-1");
    pass(50);
    expect(await credentials.token()).toBe("dummy-1");
    pass(6);
    expect(await Promise.all([credentials.token(), credentials.token()])).toEqual(["dummy-2", "dummy-2"]);

    const revoked = [];
    await credentials.revoke(async (token) => revoked.push(token));
    expect(revoked).toEqual(["dummy-1", "dummy-2"]);
  });

  it("is the job's own while the App is down, and the App's again when it is back", async () => {
    const { credentials, appGives, pass } = startJob();
    nock(APP).post("/api/token").times(3).reply(503);
    expect([await credentials.token(), credentials.appDown]).toEqual(["dummy-job", true]);
    appGives("dummy-1");
    expect(await credentials.token()).toBe("dummy-job");
    pass(2);
    expect([await credentials.token(), credentials.appDown]).toEqual(["dummy-1", false]);
  });
});
