export const id=7112;export const ids=[7112];export const modules={27946:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EQ:()=>repeatable,
Nc:()=>VISIBLE_TEXT,T3:()=>scrollThrough,Vj:()=>styleOf,hI:()=>HOLD_STILL,rs:()=>LAYOUT});const repeatable=start=>`(() => {
  const shift = ${start} - Date.now(), now = Date.now;
  Date.now = () => now() + shift;
  Date = new Proxy(Date, { construct: (Real, args, target) => Reflect.construct(Real, args.length ? args : [Real.now()], target) });
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
})()`;const scrollThrough=most=>`(async () => {
  const from = scrollY, pause = (ms) => new Promise((done) => setTimeout(done, ms));
  for (const image of document.images) image.loading = "eager";
  for (let top = innerHeight; top < Math.min(document.documentElement.scrollHeight, ${most}); top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await pause(50);
  }
  scrollTo({ top: from, behavior: "instant" });
  await Promise.race([pause(3000), Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])]);
})()`;const HOLD_STILL=`(() => {
  for (const animation of document.getAnimations()) try { animation.finish(); } catch { animation.cancel(); }
  for (const video of document.querySelectorAll("video")) { video.pause(); video.currentTime = 0; }
  for (const svg of document.querySelectorAll("svg")) { svg.pauseAnimations?.(); svg.setCurrentTime?.(0); }
  document.documentElement.style.caretColor = "transparent";
  return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
})()`;const VISIBLE_TEXT=`[document.body?.innerText, ...[...document.querySelectorAll("input, textarea")].map((each) => each.value)].join("\\n")`;const LAYOUT=`(() => {
  const found = new Map();
  for (const element of document.querySelectorAll("body *:not(svg *)")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.id ? "#" + CSS.escape(element.id) : element.classList[0] ? "." + CSS.escape(element.classList[0]) : "";
    const selector = (element.localName + name).slice(0, 40);
    if (width * height > 0 && !found.has(selector))
      found.set(selector, selector + " " + [width, height].map(Math.round).join("x") + " at " + [x, y].map(Math.round));
  }
  return [...found.values()].slice(0, 60).join("\\n");
})()`;const styleOf=selector=>`(() => {
  try {
    const style = getComputedStyle(document.querySelector(${JSON.stringify(selector)}));
    return [...style].map((name) => [name, style.getPropertyValue(name)]);
  } catch {}
})()`}),87112:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{DESKTOP:()=>DESKTOP,
MOST_HEIGHT:()=>MOST_HEIGHT,PHONE:()=>PHONE,PICTURE_HEIGHT:()=>PICTURE_HEIGHT,Tab:()=>Tab});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
57975);var _tools_lines_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(59571);var _error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(64925);var _in_page_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
27946);const DESKTOP={width:1280,height:800};const PHONE={width:390,height:844};const MOST_HEIGHT=12e3;const PICTURE_HEIGHT=1600;const MOST_ERRORS=20;const QUIET={idleTime:300,timeout:3e3};const STILL_TRIES=3;
const WARMING_UP=[502,503,504];class Tab{page;errors=new Set;unreached=new Set;#seconds;#width=0;constructor(page,seconds){this.page=page;this.#seconds=seconds;page.on("pageerror",error=>this.#logged(
`Uncaught ${String(error)}`));page.on("dialog",dialog=>void dialog.accept().catch(()=>{}));page.on("console",message=>{if(message.type()!=="error")return;const[text,url]=[textOf(message),URL.parse(message.
location().url??"")];if(!url||!text.startsWith("Failed to load resource"))this.#logged(text);else if(!isLocal(url))this.unreached.add(url.host);else if(url.pathname!=="/favicon.ico")this.#logged(`${text}\
: ${url.pathname}`)});page.on("request",request=>{if(request.isNavigationRequest()&&request.frame()===page.mainFrame())this.errors.clear()})}static async open(browser,width,seconds){const tab=new Tab(
await browser.newPage(),seconds);await tab.resize(width);await tab.page.emulateMediaFeatures([{name:"prefers-reduced-motion",value:"reduce"},{name:"prefers-color-scheme",value:"light"}]);return tab}get width(){
return this.#width}async resize(width){this.#width=width;await this.page.setViewport({width,height:(width<600?PHONE:DESKTOP).height})}async load(url){const deadline=Date.now()+this.#seconds*1e3;for(;;){
const response=await this.page.goto(url,{waitUntil:"domcontentloaded",timeout:this.#seconds*1e3}).catch(error=>{if(error.name==="TimeoutError")throw new _error_js__WEBPACK_IMPORTED_MODULE_2__.b(`It di\
d not load within ${this.#seconds} s.`);throw error});const status=response?.status()??200;if(!WARMING_UP.includes(status)||Date.now()>deadline)return this.settle().then(()=>status);await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.
setTimeout)(1e3)}}async settle(){await this.page.waitForNetworkIdle(QUIET).catch(()=>{})}async still(top=0,rows=MOST_HEIGHT){await this.page.evaluate((0,_in_page_js__WEBPACK_IMPORTED_MODULE_3__.T3)(top+
rows));let last;for(let tries=1;;tries++){const[width=0,height=0]=(await this.page.evaluate(_in_page_js__WEBPACK_IMPORTED_MODULE_3__.hI)).map(Number);if(!(top<height))throw new _error_js__WEBPACK_IMPORTED_MODULE_2__.
b(`The page is only ${height} px tall.`);const area={x:0,y:top,width:this.#width,height:Math.min(rows,height-top)};const png=Buffer.from(await this.page.screenshot({clip:area,encoding:"base64",optimizeForSpeed:true}),
"base64");if(last?.equals(png)||tries===STILL_TRIES)return{png,width,height};last=png}}async close(){await this.page.browserContext().close().catch(()=>{})}#logged(text){if(this.errors.size<MOST_ERRORS)
this.errors.add((0,_tools_lines_js__WEBPACK_IMPORTED_MODULE_4__.$Q)(text.split(/\n\s+at /)[0]?.replace(/\s+/g," ").trim()??"",400))}}const isLocal=({hostname})=>hostname==="localhost"||hostname==="127\
.0.0.1";function textOf(message){const values=message.args().map(arg=>arg.remoteObject().value??arg.remoteObject().description);return typeof values[0]==="string"&&values[0].includes("%")?(0,node_util__WEBPACK_IMPORTED_MODULE_1__.
format)(...values):message.text()}})};
