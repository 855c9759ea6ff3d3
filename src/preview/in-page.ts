// Scripts that run in a page. They are text, since the page has none of what a bundler adds to a function.

/** Starts the clock and the random numbers from the same point at every load. The clock runs, or timers would hang. */
export const repeatable = (start: number) => `(() => {
  const shift = ${start} - Date.now(), now = Date.now;
  Date.now = () => now() + shift;
  Date = new Proxy(Date, { construct: (Real, args, target) => Reflect.construct(Real, args.length ? args : [Real.now()], target) });
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
})()`;

/** Brings in what loads only once it is scrolled to. */
export const scrollThrough = (most: number) => `(async () => {
  const from = scrollY, pause = (ms) => new Promise((done) => setTimeout(done, ms));
  for (const image of document.images) image.loading = "eager";
  for (let top = innerHeight; top < Math.min(document.documentElement.scrollHeight, ${most}); top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await pause(50);
  }
  scrollTo({ top: from, behavior: "instant" });
  await Promise.race([pause(3000), Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])]);
})()`;

/** Takes each animation to its end, or one without an end to its start. Gives the page's size. */
export const HOLD_STILL = `(() => {
  for (const animation of document.getAnimations()) try { animation.finish(); } catch { animation.cancel(); }
  for (const video of document.querySelectorAll("video")) { video.pause(); video.currentTime = 0; }
  for (const svg of document.querySelectorAll("svg")) { svg.pauseAnimations?.(); svg.setCurrentTime?.(0); }
  document.documentElement.style.caretColor = "transparent";
  return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
})()`;

export const VISIBLE_TEXT = `[document.body?.innerText, ...[...document.querySelectorAll("input, textarea")].map((each) => each.value)].join("\\n")`;

/** The selectors that a page offers, each with its first element's place and size. It holds none of the page's text. */
export const LAYOUT = `(() => {
  const found = new Map();
  for (const element of document.querySelectorAll("body *:not(svg *)")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.id ? "#" + CSS.escape(element.id) : element.classList[0] ? "." + CSS.escape(element.classList[0]) : "";
    const selector = (element.localName + name).slice(0, 40);
    if (width * height > 0 && !found.has(selector))
      found.set(selector, selector + " " + [width, height].map(Math.round).join("x") + " at " + [x, y].map(Math.round));
  }
  return [...found.values()].slice(0, 60).join("\\n");
})()`;

/** The computed style of the first element that matches, as pairs of name and value. */
export const styleOf = (selector: string) => `(() => {
  try {
    const style = getComputedStyle(document.querySelector(${JSON.stringify(selector)}));
    return [...style].map((name) => [name, style.getPropertyValue(name)]);
  } catch {}
})()`;
