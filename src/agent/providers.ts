import type { Provider } from "@earendil-works/pi-ai";

/** Pi's providers that chat and take a key. Each import is literal, so that the bundle gives it a chunk of its own. */
const MODULES: Record<string, () => Promise<Record<string, () => Provider>>> = {
  "amazon-bedrock": async () => {
    (await import("@earendil-works/pi-ai/lazy-bedrock-provider")).registerLazyBedrockProvider();
    return import("@earendil-works/pi-ai/providers/amazon-bedrock");
  },
  "ant-ling": () => import("@earendil-works/pi-ai/providers/ant-ling"),
  anthropic: () => import("@earendil-works/pi-ai/providers/anthropic"),
  azure: () => import("@earendil-works/pi-ai/providers/azure"),
  baseten: () => import("@earendil-works/pi-ai/providers/baseten"),
  cerebras: () => import("@earendil-works/pi-ai/providers/cerebras"),
  "cloudflare-ai-gateway": () => import("@earendil-works/pi-ai/providers/cloudflare-ai-gateway"),
  "cloudflare-workers-ai": () => import("@earendil-works/pi-ai/providers/cloudflare-workers-ai"),
  deepseek: () => import("@earendil-works/pi-ai/providers/deepseek"),
  fireworks: () => import("@earendil-works/pi-ai/providers/fireworks"),
  "github-copilot": () => import("@earendil-works/pi-ai/providers/github-copilot"),
  google: () => import("@earendil-works/pi-ai/providers/google"),
  "google-vertex": () => import("@earendil-works/pi-ai/providers/google-vertex"),
  groq: () => import("@earendil-works/pi-ai/providers/groq"),
  huggingface: () => import("@earendil-works/pi-ai/providers/huggingface"),
  "kimi-coding": () => import("@earendil-works/pi-ai/providers/kimi-coding"),
  meta: () => import("@earendil-works/pi-ai/providers/meta"),
  minimax: () => import("@earendil-works/pi-ai/providers/minimax"),
  "minimax-cn": () => import("@earendil-works/pi-ai/providers/minimax-cn"),
  mistral: () => import("@earendil-works/pi-ai/providers/mistral"),
  moonshotai: () => import("@earendil-works/pi-ai/providers/moonshotai"),
  "moonshotai-cn": () => import("@earendil-works/pi-ai/providers/moonshotai-cn"),
  nvidia: () => import("@earendil-works/pi-ai/providers/nvidia"),
  openai: () => import("@earendil-works/pi-ai/providers/openai"),
  opencode: () => import("@earendil-works/pi-ai/providers/opencode"),
  "opencode-go": () => import("@earendil-works/pi-ai/providers/opencode-go"),
  openrouter: () =>
    import("@earendil-works/pi-ai/providers/openrouter").then(({ openrouterProvider }) => ({ openrouterProvider })),
  "qwen-token-plan": () => import("@earendil-works/pi-ai/providers/qwen-token-plan"),
  "qwen-token-plan-cn": () => import("@earendil-works/pi-ai/providers/qwen-token-plan-cn"),
  "qwen-token-plan-individual": () => import("@earendil-works/pi-ai/providers/qwen-token-plan-individual"),
  "qwen-token-plan-individual-cn": () => import("@earendil-works/pi-ai/providers/qwen-token-plan-individual-cn"),
  radius: () => import("@earendil-works/pi-ai/providers/radius"),
  together: () => import("@earendil-works/pi-ai/providers/together"),
  "vercel-ai-gateway": () => import("@earendil-works/pi-ai/providers/vercel-ai-gateway"),
  xai: () => import("@earendil-works/pi-ai/providers/xai"),
  xiaomi: () => import("@earendil-works/pi-ai/providers/xiaomi"),
  "xiaomi-token-plan-ams": () => import("@earendil-works/pi-ai/providers/xiaomi-token-plan-ams"),
  "xiaomi-token-plan-cn": () => import("@earendil-works/pi-ai/providers/xiaomi-token-plan-cn"),
  "xiaomi-token-plan-sgp": () => import("@earendil-works/pi-ai/providers/xiaomi-token-plan-sgp"),
  zai: () => import("@earendil-works/pi-ai/providers/zai"),
  "zai-coding-cn": () => import("@earendil-works/pi-ai/providers/zai-coding-cn"),
};

export const PROVIDER_NAMES = Object.keys(MODULES);

export async function loadProvider(name: string): Promise<Provider | undefined> {
  const module = Object.hasOwn(MODULES, name) ? await MODULES[name]?.() : undefined;
  return Object.entries(module ?? {}).find(([exported]) => exported.endsWith("Provider"))?.[1]();
}
