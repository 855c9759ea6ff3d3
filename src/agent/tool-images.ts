import type { Message } from "@earendil-works/pi-ai";
import type { ToolResult } from "../tools/toolbox.ts";

/**
 * Each request repeats every image so far. Anthropic takes only small images in a request that has more than 20, and
 * Google takes 20 MB a request. These limits leave room for the issue's own screenshots that arrive later.
 */
const MOST_IMAGES = 14;
const MOST_BASE64_CHARS = 14_000_000;

/** The result without its image, and with the reason, if the model cannot be shown it after `earlier`. */
export function withShowableImage(result: ToolResult, earlier: Message[], canSee: boolean): ToolResult {
  const { image, ...rest } = result;
  if (!image) return result;
  const without = (reason: string) => ({ ...rest, text: `${rest.text} ${reason} Do not guess at what it shows.` });
  if (!canSee) return without("You are a model that cannot see images, so it is not shown.");
  const sizes = earlier
    .flatMap(({ content }) => (typeof content === "string" ? [] : [...content]))
    .flatMap((block) => (block.type === "image" ? block.data.length : []));
  const isFull = sizes.length >= MOST_IMAGES || sizes.reduce((a, b) => a + b, image.data.length) > MOST_BASE64_CHARS;
  return isFull ? without("It is not shown, since this conversation holds as many images as a request may.") : result;
}
