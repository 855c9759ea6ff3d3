// Stands in for `castle serve` in the rig's own tests, with the libraries that a real App would use.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createRemoteJWKSet, jwtVerify } from "jose";
import { createNodeMiddleware, Probot } from "probot";

const { env } = process;
const probot = new Probot({
  appId: env.APP_ID,
  privateKey: env.PRIVATE_KEY,
  secret: env.WEBHOOK_SECRET,
  baseUrl: env.GITHUB_API_URL,
});

const webhooks = await createNodeMiddleware(
  (app) =>
    app.on("projects_v2_item.edited", ({ octokit }) =>
      octokit.rest.actions.createWorkflowDispatch({
        owner: "acme",
        repo: "app",
        workflow_id: "castle.yml",
        ref: "main",
        inputs: { issue: "1" },
      }),
    ),
  { probot },
);

async function exchange(request) {
  await text(request);
  const { jwks_uri } = await (await fetch(`${env.CASTLE_OIDC_ISSUER}/.well-known/openid-configuration`)).json();
  const proof = request.headers.authorization.split(" ")[1];
  const { payload } = await jwtVerify(proof, createRemoteJWKSet(new URL(jwks_uri)), {
    issuer: env.CASTLE_OIDC_ISSUER,
    audience: "stand-in",
  });
  const { apps } = (await probot.auth()).rest;
  const [owner, repo] = payload.repository.split("/");
  const installation = await apps.getRepoInstallation({ owner, repo });
  return (await apps.createInstallationAccessToken({ installation_id: installation.data.id, repositories: [repo] }))
    .data.token;
}

createServer(async (request, response) => {
  if (request.url === "/token") response.end(await exchange(request));
  else await webhooks(request, response);
}).listen(Number(env.PORT), env.HOST);
