import { expect, it } from "vitest";
import { Credentials } from "../../src/github/credentials.ts";

it("tells a job once why the exchange failed, down to the cause", async () => {
  const credentials = new Credentials({
    appUrl: "https://castle.example.test",
    githubToken: "dummy-job",
    idToken: () => Promise.reject(new Error("No OIDC token", { cause: new Error("certificate has expired") })),
    onSecret() {},
  });

  expect(await credentials.token()).toBe("dummy-job");
  expect([credentials.takeOutage(), credentials.takeOutage()]).toEqual([
    "No OIDC token: certificate has expired",
    undefined,
  ]);
});
