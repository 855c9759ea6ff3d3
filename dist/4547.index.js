export const id=4547;export const ids=[4547,9635,7112];export const modules={29635:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{Browser:()=>Browser,findBrowser:()=>findBrowser});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var _config_keys_preview_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
41612);var _config_schema_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60445);var _languages_common_shell_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86626);var _sandbox_network_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
9588);var _error_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(64925);const MOST_MESSAGE_BYTES=1e8;const ANSWER_SECONDS=30;const FLAGS=[...["--headless","--remote-debugging-pipe","--disable-gpu",
"--disable-dev-shm-usage","--mute-audio"],...["--no-first-run","--disable-extensions","--disable-breakpad","--password-store=basic","--use-mock-keychain"],...["--disable-background-networking","--disa\
ble-component-update","--disable-sync","--disable-quic"],"--no-proxy-server",...["--hide-scrollbars","--force-color-profile=srgb","--disable-partial-raster","--disable-lcd-text"]];async function findBrowser(sandbox,settings){
const script=(0,_config_keys_preview_js__WEBPACK_IMPORTED_MODULE_1__.B)(settings).map(name=>`command -v ${(0,_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_3__.hD)(name)}`).join(" || ");const{exitCode,
output}=await sandbox.run({script,timeoutSeconds:ANSWER_SECONDS});if(exitCode===0)return output.trim();throw new _error_js__WEBPACK_IMPORTED_MODULE_5__.b(settings.browser?`The browser \`${settings.browser}\
\` was not found. Put it on PATH, or change \`preview.browser\` in \`${_config_schema_js__WEBPACK_IMPORTED_MODULE_2__.tF}\`.`:"There is no Chrome, Chromium or Edge on this machine's PATH. Install one,\
 as with `sudo apt-get install chromium`, or name it under `preview.browser`.")}class Browser{#driver;#process;#proxy;constructor(driver,process2,proxy){this.#driver=driver;this.#process=process2;this.#proxy=
proxy}static async launch(sandbox,settings,hosts){const program=await findBrowser(sandbox,settings);const names=hosts?["localhost","127.0.0.1",...hosts.map(host=>host.replace(/:\d+$/,""))]:[];const flags=[
...FLAGS,`--host-resolver-rules=${["MAP * ~NOTFOUND",...names.map(name=>`EXCLUDE ${name}`)].join(",")}`,`--explicitly-allowed-ports=${settings.port}`,...sandbox.network||process.getuid?.()===0?["--no-\
sandbox"]:[]];const profile=`--user-data-dir="$TMPDIR/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}"`;const spawned=sandbox.spawn(`exec ${[program,...flags].map(_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_3__.
hD).join(" ")} ${profile} 3<&0 4>&1 </dev/null >&2`);const{connect}=await __webpack_require__.e(3211).then(__webpack_require__.bind(__webpack_require__,23211));try{const driver=await connect({transport:transportTo(
spawned),protocolTimeout:(settings.timeout+ANSWER_SECONDS)*1e3});const proxy=sandbox.network&&hosts?.length?_sandbox_network_js__WEBPACK_IMPORTED_MODULE_4__.bD.https_proxy:void 0;return new Browser(driver,
spawned,proxy)}catch{const remedy="A snap cannot run in the sandbox. Install another, or name one under `preview.browser`.";throw new _error_js__WEBPACK_IMPORTED_MODULE_5__.b(`The browser \`${program}\
\` did not start. ${remedy}`,(await spawned.stop()).text)}}get isAlive(){return this.#driver.connected}async newPage(){const options={proxyServer:this.#proxy,downloadBehavior:{policy:"deny"}};return(await this.#driver.
createBrowserContext(options)).newPage()}async close(){await this.#process.stop()}}function transportTo({stdin,stdout,kill}){const transport={send:message=>void stdin.write(`${message}\0`),close:kill};
let[pieces,size]=[[],0];const deliver=async message=>transport.onmessage?.(message);stdout.on("end",()=>transport.onclose?.());stdout.on("data",data=>{for(let end=data.indexOf(0);end>=0;end=data.indexOf(
0)){const message=Buffer.concat([...pieces,data.subarray(0,end)]).toString();setImmediate(()=>void deliver(message).catch(kill));[pieces,size,data]=[[],0,data.subarray(end+1)]}pieces.push(data);if((size+=
data.length)>MOST_MESSAGE_BYTES)kill()});return transport}}),27946:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EQ:()=>repeatable,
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
})()`}),34547:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{withCamera:()=>withCamera});
var _browser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29635);var _error_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(64925);var _in_page_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
27946);var _server_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(21036);var _site_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(13500);var _tab_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87112);async function withCamera({sandbox,signal},site,time,use){const{settings,hosts}=site;const server=new _server_js__WEBPACK_IMPORTED_MODULE_2__.g(sandbox,site);if(await server.isListening())throw new _error_js__WEBPACK_IMPORTED_MODULE_1__.
b(`Another program uses port ${settings.port}. Stop it, or change \`preview.port\`.`);const browser=await _browser_js__WEBPACK_IMPORTED_MODULE_0__.Browser.launch(sandbox,settings,hosts);const close=()=>Promise.
all([browser.close(),server.stop()]);const onAbort=()=>void close();signal.addEventListener("abort",onAbort);async function shoot(path,width){const tab=await _tab_js__WEBPACK_IMPORTED_MODULE_4__.Tab.open(
browser,width,settings.timeout);try{await tab.page.evaluateOnNewDocument((0,_in_page_js__WEBPACK_IMPORTED_MODULE_5__.EQ)(time));const status=await tab.load((0,_site_js__WEBPACK_IMPORTED_MODULE_3__.ci)(
settings,path).href);const still=await tab.still().catch(()=>tab.settle().then(()=>tab.still()));const text=String(await tab.page.evaluate(_in_page_js__WEBPACK_IMPORTED_MODULE_5__.Nc));return{...still,
status,text,errors:[...tab.errors],unreached:[...tab.unreached]}}finally{await tab.close()}}try{await server.start(signal);return await use(async(path,width)=>{if(signal.aborted)return"There was no ti\
me left for it.";return shoot(path,width).catch(error=>(0,_error_js__WEBPACK_IMPORTED_MODULE_1__.D)(error).problem)})}finally{signal.removeEventListener("abort",onAbort);await close()}}}),21036:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>Server});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var _languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
86626);var _error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(64925);const KEPT_CHARS=8e3;class Server{#sandbox;#site;#process;#output="";constructor(sandbox,site){this.#sandbox=sandbox;this.#site=
site}get output(){return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(this.#output)}async isListening(){return(await this.#sandbox.run({script:this.#probe,timeoutSeconds:10})).exitCode===
0}async start(signal){const{settings,withheld}=this.#site;const{command,port,dir=".",timeout}=settings;await this.stop();const script=[`exec 2>&1`,`unset ${withheld.map(_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__.
hD).join(" ")}`,`export PORT=${port} BROWSER=none NO_COLOR=1`];const spawned=this.#sandbox.spawn([...script,(0,_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__.Ns)(command,dir)].join("\n"),dir);
const ended=new AbortController;[this.#process,this.#output]=[spawned,""];spawned.stdout.setEncoding("utf8").on("end",()=>ended.abort());spawned.stdout.on("data",text2=>this.#output=(this.#output+text2).
slice(-KEPT_CHARS));const wait={script:`until ${this.#probe}; do sleep 0.1; done`,timeoutSeconds:timeout};const waited=await this.#sandbox.run(wait,AbortSignal.any([ended.signal,...signal?[signal]:[]])).
catch(()=>{});signal?.throwIfAborted();if(waited?.exitCode===0)return;const hasEnded=ended.signal.aborted;const{exitCode,text}=await spawned.stop();const what=hasEnded?`ended with exit code ${exitCode}\
 before port ${port} answered. It must keep running in the foreground.`:`did not answer on port ${port} within ${timeout} s. ${this.#remedy}`;const lacks=withheld.length>0?` Since pictures cannot be m\
asked, it does not get ${withheld.join(", ")}.`:"";throw new _error_js__WEBPACK_IMPORTED_MODULE_2__.b(`\`${command}\` ${what}${lacks}`,this.output+text)}async stop(){await this.#process?.stop()}get#probe(){
const tries=["127.0.0.1","::1"].map(host=>`(: >/dev/tcp/${host}/${this.#site.settings.port})`);return`{ ${tries.join(" || ")}; } 2>/dev/null`}get#remedy(){const named=/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d+)|\bport:? (\d{4,5})\b/i.
exec(this.output);const other=Number(named?.[1]??named?.[2]);return other&&other!==this.#site.settings.port?`Its output names port ${other}: set \`preview.port\` to that, or give the command the port.`:
"Check `preview.port`, or raise `preview.timeout`."}}}),87112:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{DESKTOP:()=>DESKTOP,MOST_HEIGHT:()=>MOST_HEIGHT,PHONE:()=>PHONE,PICTURE_HEIGHT:()=>PICTURE_HEIGHT,Tab:()=>Tab});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58500);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57975);var _tools_lines_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(59571);var _error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
64925);var _in_page_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(27946);const DESKTOP={width:1280,height:800};const PHONE={width:390,height:844};const MOST_HEIGHT=12e3;const PICTURE_HEIGHT=1600;
const MOST_ERRORS=20;const QUIET={idleTime:300,timeout:3e3};const STILL_TRIES=3;const WARMING_UP=[502,503,504];class Tab{page;errors=new Set;unreached=new Set;#seconds;#width=0;constructor(page,seconds){
this.page=page;this.#seconds=seconds;page.on("pageerror",error=>this.#logged(`Uncaught ${String(error)}`));page.on("dialog",dialog=>void dialog.accept().catch(()=>{}));page.on("console",message=>{if(message.
type()!=="error")return;const[text,url]=[textOf(message),URL.parse(message.location().url??"")];if(!url||!text.startsWith("Failed to load resource"))this.#logged(text);else if(!isLocal(url))this.unreached.
add(url.host);else if(url.pathname!=="/favicon.ico")this.#logged(`${text}: ${url.pathname}`)});page.on("request",request=>{if(request.isNavigationRequest()&&request.frame()===page.mainFrame())this.errors.
clear()})}static async open(browser,width,seconds){const tab=new Tab(await browser.newPage(),seconds);await tab.resize(width);await tab.page.emulateMediaFeatures([{name:"prefers-reduced-motion",value:"\
reduce"},{name:"prefers-color-scheme",value:"light"}]);return tab}get width(){return this.#width}async resize(width){this.#width=width;await this.page.setViewport({width,height:(width<600?PHONE:DESKTOP).
height})}async load(url){const deadline=Date.now()+this.#seconds*1e3;for(;;){const response=await this.page.goto(url,{waitUntil:"domcontentloaded",timeout:this.#seconds*1e3}).catch(error=>{if(error.name===
"TimeoutError")throw new _error_js__WEBPACK_IMPORTED_MODULE_2__.b(`It did not load within ${this.#seconds} s.`);throw error});const status=response?.status()??200;if(!WARMING_UP.includes(status)||Date.
now()>deadline)return this.settle().then(()=>status);await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(1e3)}}async settle(){await this.page.waitForNetworkIdle(QUIET).catch(()=>{})}async still(top=0,rows=MOST_HEIGHT){
await this.page.evaluate((0,_in_page_js__WEBPACK_IMPORTED_MODULE_3__.T3)(top+rows));let last;for(let tries=1;;tries++){const[width=0,height=0]=(await this.page.evaluate(_in_page_js__WEBPACK_IMPORTED_MODULE_3__.
hI)).map(Number);if(!(top<height))throw new _error_js__WEBPACK_IMPORTED_MODULE_2__.b(`The page is only ${height} px tall.`);const area={x:0,y:top,width:this.#width,height:Math.min(rows,height-top)};const png=Buffer.
from(await this.page.screenshot({clip:area,encoding:"base64",optimizeForSpeed:true}),"base64");if(last?.equals(png)||tries===STILL_TRIES)return{png,width,height};last=png}}async close(){await this.page.
browserContext().close().catch(()=>{})}#logged(text){if(this.errors.size<MOST_ERRORS)this.errors.add((0,_tools_lines_js__WEBPACK_IMPORTED_MODULE_4__.$Q)(text.split(/\n\s+at /)[0]?.replace(/\s+/g," ").
trim()??"",400))}}const isLocal=({hostname})=>hostname==="localhost"||hostname==="127.0.0.1";function textOf(message){const values=message.args().map(arg=>arg.remoteObject().value??arg.remoteObject().
description);return typeof values[0]==="string"&&values[0].includes("%")?(0,node_util__WEBPACK_IMPORTED_MODULE_1__.format)(...values):message.text()}})};
