// Stands in for Castle in the rig's own tests: it runs the JavaScript that a test puts in the STEP variable.
import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";

const { env } = process;

const output = (name, value) => appendFileSync(env.GITHUB_OUTPUT, `${name}<<END\n${JSON.stringify(value)}\nEND\n`);

const call = (url, token, body) =>
  fetch(url, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });

const comment = (body, token = env["INPUT_GITHUB-TOKEN"]) =>
  call(`${env.GITHUB_API_URL}/repos/${env.GITHUB_REPOSITORY}/issues/1/comments`, token, { body });

async function appToken() {
  const proof = await call(`${env.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=stand-in`, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN);
  return (await call(`${env["INPUT_APP-URL"]}/token`, (await proof.json()).value, {})).text();
}

const hang = () => (console.log("waiting"), setInterval(() => {}, 1000));

const tools = { env, output, comment, appToken, hang, execFileSync, spawn, appendFileSync, readFileSync };
await new Function(...Object.keys(tools), `return (async () => { ${env.STEP ?? ""} })()`)(...Object.values(tools));
