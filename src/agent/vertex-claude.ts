import type { ProviderStreams } from "@earendil-works/pi-ai";
import { anthropicMessagesApi } from "@earendil-works/pi-ai/api/anthropic-messages.lazy";
import { GoogleAuth } from "google-auth-library";

export function vertexHost(location: string): string {
  if (location === "global") return "https://aiplatform.googleapis.com";
  // A multi-region, such as "eu", has no hyphen.
  return location.includes("-")
    ? `https://${location}-aiplatform.googleapis.com`
    : `https://aiplatform.${location}.rep.googleapis.com`;
}

/** Pi has only Gemini on Vertex. Claude there takes Anthropic's format, with the model in the path and Google's log-in. */
export function vertexClaudeApi(keyFilename: string, project: string, location: string): ProviderStreams {
  const api = anthropicMessagesApi();
  const google = new GoogleAuth({
    keyFilename,
    projectId: project,
    scopes: "https://www.googleapis.com/auth/cloud-platform",
  });

  const throughVertex =
    (send: typeof fetch = fetch): typeof fetch =>
    async (url, init) => {
      const { model, ...body } = JSON.parse(init?.body as string) as { model: string };
      const path = `/v1/projects/${project}/locations/${location}/publishers/anthropic/models/${model}:streamRawPredict`;
      const headers = new Headers(init?.headers);
      headers.delete("x-api-key");
      headers.set("authorization", `Bearer ${await google.getAccessToken()}`);
      const text = JSON.stringify({ ...body, anthropic_version: "vertex-2023-10-16" });
      return send((url as string).replace(/\/v1\/messages.*/, path), { ...init, headers, body: text });
    };

  return {
    stream: (model, context, options) =>
      api.stream(model, context, { ...options, fetch: throughVertex(options?.fetch) }),
    streamSimple: (model, context, options) =>
      api.streamSimple(model, context, { ...options, fetch: throughVertex(options?.fetch) }),
  };
}
