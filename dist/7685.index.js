export const id=7685;export const ids=[7685];export const modules={66888:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GG:()=>estimateMessageTokens,
MZ:()=>estimateContextTokens});var _text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(25402);const CHARS_PER_TOKEN=3.5;const ESTIMATED_IMAGE_CHARS=4800;function calculateContextTokens(usage){return usage.
totalTokens||usage.input+usage.output+usage.cacheRead+usage.cacheWrite}function safeJsonStringify(value){try{return JSON.stringify(value)??"undefined"}catch{return"[unserializable]"}}function estimateTextAndImageContentChars(content){
if(typeof content==="string")return content.length;let chars=0;for(const block of content)chars+=block.type==="text"?block.text.length:ESTIMATED_IMAGE_CHARS;return chars}function estimateTextTokens(text){
return Math.ceil(text.length/CHARS_PER_TOKEN)}function estimateTextAndImageContentTokens(content){return Math.ceil(estimateTextAndImageContentChars(content)/CHARS_PER_TOKEN)}function estimateMessageTokens(message){
let chars=0;if(message.role==="system"){return estimateTextTokens((0,_text_js__WEBPACK_IMPORTED_MODULE_0__.Y8)(message))+estimateToolsTokens(message.toolsAdded)+estimateToolsTokens(message.toolsRemoved)}
if(message.role==="user")return estimateTextAndImageContentTokens(message.content);if(message.role==="toolResult")return estimateTextAndImageContentTokens(message.content);for(const block of message.content){
if(block.type==="text"){chars+=block.text.length}else if(block.type==="thinking"){chars+=block.thinking.length}else{chars+=block.name.length+safeJsonStringify(block.arguments).length}}return Math.ceil(
chars/CHARS_PER_TOKEN)}function getLastAssistantUsageInfo(messages){let latestPrefixTimestamp=Number.NEGATIVE_INFINITY;let usageInfo;for(let i=0;i<messages.length;i++){const message=messages[i];if(message.
role==="assistant"){const assistant=message;const usageAppliesToPrefix=assistant.timestamp>=latestPrefixTimestamp;if(usageAppliesToPrefix&&assistant.stopReason!=="aborted"&&assistant.stopReason!=="err\
or"&&calculateContextTokens(assistant.usage)>0){usageInfo={usage:assistant.usage,index:i}}}latestPrefixTimestamp=Math.max(latestPrefixTimestamp,message.timestamp)}return usageInfo}function estimateContextTokens(context){
const messages="messages"in context?context.messages:context;const usageInfo=getLastAssistantUsageInfo(messages);if(usageInfo){const usageTokens=calculateContextTokens(usageInfo.usage);let trailingTokens=0;
for(let i=usageInfo.index+1;i<messages.length;i++){trailingTokens+=estimateMessageTokens(messages[i])}return{tokens:usageTokens+trailingTokens,usageTokens,trailingTokens,lastUsageIndex:usageInfo.index}}
let tokens=0;for(const message of messages)tokens+=estimateMessageTokens(message);return{tokens,usageTokens:0,trailingTokens:tokens,lastUsageIndex:null}}function estimateToolsTokens(tools){if(!tools||
tools.length===0)return 0;return estimateTextTokens(safeJsonStringify(tools))}}),62885:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Y:()=>getProviderEnvValue});let procEnvCache=null;function getBunSandboxEnvValue(name){if(typeof process==="undefined"||!process.versions?.bun||Object.keys(process.env).length>0){return void 0}if(procEnvCache===
null){procEnvCache=new Map;try{const{readFileSync}=require("node:fs");const data=readFileSync("/proc/self/environ","utf-8");for(const entry of data.split("\0")){const idx=entry.indexOf("=");if(idx>0){
procEnvCache.set(entry.slice(0,idx),entry.slice(idx+1))}}}catch{}}return procEnvCache.get(name)}function getProviderEnvValue(name,env){return env?.[name]||(typeof process!=="undefined"?process.env[name]:
void 0)||getBunSandboxEnvValue(name)||void 0}}),319:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g6:()=>Agent});var external_net_=__webpack_require__(
69278);var external_http_=__webpack_require__(58611);var external_https_=__webpack_require__(65692);;async function toBuffer(stream){let length=0;const chunks=[];for await(const chunk of stream){length+=
chunk.length;chunks.push(chunk)}return Buffer.concat(chunks,length)}async function json(stream){const buf=await toBuffer(stream);const str=buf.toString("utf8");try{return JSON.parse(str)}catch(_err){const err=_err;
err.message+=` (input: ${str})`;throw err}}function req(url,opts={}){const href=typeof url==="string"?url:url.href;const req2=(href.startsWith("https:")?https:http).request(url,opts);const promise=new Promise(
(resolve,reject)=>{req2.once("response",resolve).once("error",reject).end()});req2.then=promise.then.bind(promise);return req2};const INTERNAL=Symbol("AgentBaseInternalState");class Agent extends external_http_.
Agent{constructor(opts){super(opts);this[INTERNAL]={}}isSecureEndpoint(options){if(options){if(typeof options.secureEndpoint==="boolean"){return options.secureEndpoint}if(typeof options.protocol==="st\
ring"){return options.protocol==="https:"}}const{stack}=new Error;if(typeof stack!=="string")return false;return stack.split("\n").some(l=>l.indexOf("(https.js:")!==-1||l.indexOf("node:https:")!==-1)}incrementSockets(name){
if(this.maxSockets===Infinity&&this.maxTotalSockets===Infinity){return null}if(!this.sockets[name]){this.sockets[name]=[]}const fakeSocket=new external_net_.Socket({writable:false});this.sockets[name].
push(fakeSocket);this.totalSocketCount++;return fakeSocket}decrementSockets(name,socket){if(!this.sockets[name]||socket===null){return}const sockets=this.sockets[name];const index=sockets.indexOf(socket);
if(index!==-1){sockets.splice(index,1);this.totalSocketCount--;if(sockets.length===0){delete this.sockets[name]}}}getName(options){const secureEndpoint=this.isSecureEndpoint(options);if(secureEndpoint){
return external_https_.Agent.prototype.getName.call(this,options)}return super.getName(options)}createSocket(req2,options,cb){const connectOpts={...options,secureEndpoint:this.isSecureEndpoint(options)};
const name=this.getName(connectOpts);const fakeSocket=this.incrementSockets(name);Promise.resolve().then(()=>this.connect(req2,connectOpts)).then(socket=>{this.decrementSockets(name,fakeSocket);if(typeof socket.
addRequest==="function"){try{return socket.addRequest(req2,connectOpts)}catch(err){return cb(err)}}this[INTERNAL].currentSocket=socket;super.createSocket(req2,options,cb)},err=>{this.decrementSockets(
name,fakeSocket);cb(err)})}createConnection(){const socket=this[INTERNAL].currentSocket;this[INTERNAL].currentSocket=void 0;if(!socket){throw new Error("No socket was returned in the `connect()` funct\
ion")}return socket}get defaultPort(){return this[INTERNAL].defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(v){if(this[INTERNAL]){this[INTERNAL].defaultPort=v}}get protocol(){return this[INTERNAL].
protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(v){if(this[INTERNAL]){this[INTERNAL].protocol=v}}}}),28947:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>HttpProxyAgent});var net__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(69278);var tls__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(64756);var debug__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2830);var events__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(24434);var agent_base__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(319);var url__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87016);
var proxy_agent_negotiate__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(16825);const debug=debug__WEBPACK_IMPORTED_MODULE_2__("http-proxy-agent");class HttpProxyAgent extends agent_base__WEBPACK_IMPORTED_MODULE_4__.
g6{constructor(proxy,opts){super(opts);this.proxy=typeof proxy==="string"?new url__WEBPACK_IMPORTED_MODULE_5__.URL(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug("Creating new HttpProxyAgent i\
nstance: %o",this.proxy.href);if(opts?.negotiate){this.onProxyAuth=(0,proxy_agent_negotiate__WEBPACK_IMPORTED_MODULE_6__.h)()}else if(opts?.onProxyAuth){this.onProxyAuth=opts.onProxyAuth}const host=(this.
proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");const port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={...opts?omit(opts,"headers","onP\
roxyAuth","negotiate"):null,host,port}}addRequest(req,opts){req._header=null;this.setRequestProps(req,opts);super.addRequest(req,opts)}setRequestProps(req,opts){const{proxy}=this;const protocol=opts.secureEndpoint?
"https:":"http:";const hostname=req.getHeader("host")||"localhost";const base=`${protocol}//${hostname}`;const url=new url__WEBPACK_IMPORTED_MODULE_5__.URL(req.path,base);if(opts.port!==80){url.port=String(
opts.port)}req.path=String(url);const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.
username)}:${decodeURIComponent(proxy.password)}`;headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?
"Keep-Alive":"close"}for(const name of Object.keys(headers)){const value=headers[name];if(value){req.setHeader(name,value)}}}async connect(req,opts){req._header=null;if(!req.path.includes("://")){this.
setRequestProps(req,opts)}let first;let endOfHeaders;debug("Regenerating stored HTTP header string for request");req._implicitHeader();if(req.outputData&&req.outputData.length>0){debug("Patching conne\
ction write() output buffer with updated header");first=req.outputData[0].data;endOfHeaders=first.indexOf("\r\n\r\n")+4;req.outputData[0].data=req._header+first.substring(endOfHeaders);debug("Output b\
uffer: %o",req.outputData[0].data)}let socket;if(this.proxy.protocol==="https:"){debug("Creating `tls.Socket`: %o",this.connectOpts);socket=tls__WEBPACK_IMPORTED_MODULE_1__.connect(this.connectOpts)}else{
debug("Creating `net.Socket`: %o",this.connectOpts);socket=net__WEBPACK_IMPORTED_MODULE_0__.connect(this.connectOpts)}await(0,events__WEBPACK_IMPORTED_MODULE_3__.once)(socket,"connect");const connect={
socket};req.emit("proxyConnect",connect);this.emit("proxyConnect",connect,req);req.emit("proxy",{proxy:this.proxy.href,socket});return socket}}HttpProxyAgent.protocols=["http","https"];function omit(obj,...keys){
const ret={};let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}}),71566:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>HttpsProxyAgent});var external_net_=__webpack_require__(69278);var external_tls_=__webpack_require__(64756);var external_assert_=__webpack_require__(42613);var src=__webpack_require__(
2830);var dist=__webpack_require__(319);var external_url_=__webpack_require__(87016);;const debug=src("https-proxy-agent:parse-proxy-response");function parseProxyResponse(socket){return new Promise((resolve,reject)=>{
let buffersLength=0;const buffers=[];function read(){const b=socket.read();if(b)ondata(b);else socket.once("readable",read)}function cleanup(){socket.removeListener("end",onend);socket.removeListener(
"error",onerror);socket.removeListener("readable",read)}function onend(){cleanup();debug("onend");reject(new Error("Proxy connection ended before receiving CONNECT response"))}function onerror(err){cleanup();
debug("onerror %o",err);reject(err)}function ondata(b){buffers.push(b);buffersLength+=b.length;const buffered=Buffer.concat(buffers,buffersLength);const endOfHeaders=buffered.indexOf("\r\n\r\n");if(endOfHeaders===
-1){debug("have not received end of HTTP headers yet...");read();return}const headerParts=buffered.slice(0,endOfHeaders).toString("ascii").split("\r\n");const firstLine=headerParts.shift();if(!firstLine){
socket.destroy();return reject(new Error("No header received from proxy CONNECT response"))}const firstLineParts=firstLine.split(" ");const statusCode=+firstLineParts[1];const statusText=firstLineParts.
slice(2).join(" ");const headers={};for(const header of headerParts){if(!header)continue;const firstColon=header.indexOf(":");if(firstColon===-1){socket.destroy();return reject(new Error(`Invalid head\
er from proxy CONNECT response: "${header}"`))}const key=header.slice(0,firstColon).toLowerCase();const value=header.slice(firstColon+1).trimStart();const current=headers[key];if(typeof current==="str\
ing"){headers[key]=[current,value]}else if(Array.isArray(current)){current.push(value)}else{headers[key]=value}}debug("got proxy server response: %o %o",firstLine,headers);cleanup();resolve({connect:{
statusCode,statusText,headers},buffered})}socket.on("error",onerror);socket.on("end",onend);read()})}var proxy_agent_negotiate_dist=__webpack_require__(16825);;const dist_debug=src("https-proxy-agent");
const setServernameFromNonIpHost=options=>{if(options.servername===void 0&&options.host&&!external_net_.isIP(options.host)){return{...options,servername:options.host}}return options};class HttpsProxyAgent extends dist.
g6{constructor(proxy,opts){super(opts);this.options={path:void 0};this.proxy=typeof proxy==="string"?new external_url_.URL(proxy):proxy;this.proxyHeaders=opts?.headers??{};dist_debug("Creating new Htt\
psProxyAgent instance: %o",this.proxy.href);if(opts?.negotiate){this.onProxyAuth=(0,proxy_agent_negotiate_dist.h)()}else if(opts?.onProxyAuth){this.onProxyAuth=opts.onProxyAuth}const host=(this.proxy.
hostname||this.proxy.host).replace(/^\[|\]$/g,"");const port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],...opts?omit(
opts,"headers","onProxyAuth","negotiate"):null,host,port}}async connect(req,opts){const{proxy}=this;if(!opts.host){throw new TypeError('No "host" provided')}let socket;if(proxy.protocol==="https:"){dist_debug(
"Creating `tls.Socket`: %o",this.connectOpts);socket=external_tls_.connect(setServernameFromNonIpHost(this.connectOpts))}else{dist_debug("Creating `net.Socket`: %o",this.connectOpts);socket=external_net_.
connect(this.connectOpts)}const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};const host=external_net_.isIPv6(opts.host)?`[${opts.host}]`:opts.host;let payload=`\
CONNECT ${host}:${opts.port} HTTP/1.1\r
`;if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}
headers.Host=`${host}:${opts.port}`;if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){payload+=`${name}: ${headers[name]}\
\r
`}const proxyResponsePromise=parseProxyResponse(socket);socket.write(`${payload}\r
`);const{connect,buffered}=await proxyResponsePromise;req.emit("proxyConnect",connect);this.emit("proxyConnect",connect,req);req.emit("proxy",{proxy:this.proxy.href,socket});if(connect.statusCode===200){
req.once("socket",resume);if(opts.secureEndpoint){dist_debug("Upgrading socket connection to TLS");return external_tls_.connect({...omit(setServernameFromNonIpHost(opts),"host","path","port"),socket})}
return socket}if(connect.statusCode===407&&this.onProxyAuth){dist_debug("Got 407 response, invoking onProxyAuth callback");socket.destroy();const proxyAuthenticate=connect.headers["proxy-authenticate"]||
"";const scheme=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0].split(/\s/)[0]:proxyAuthenticate.split(/\s/)[0];const authResponse=await this.onProxyAuth({response:connect,scheme});return this._connectWithAuth(
req,opts,authResponse.headers)}socket.destroy();const fakeSocket=new external_net_.Socket({writable:false});fakeSocket.readable=true;req.once("socket",s=>{dist_debug("Replaying proxy buffer for failed\
 request");external_assert_(s.listenerCount("data")>0);s.push(buffered);s.push(null)});return fakeSocket}async _connectWithAuth(req,opts,authHeaders){const{proxy}=this;let socket;if(proxy.protocol==="\
https:"){socket=external_tls_.connect(setServernameFromNonIpHost(this.connectOpts))}else{socket=external_net_.connect(this.connectOpts)}const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():
{...this.proxyHeaders};const host=external_net_.isIPv6(opts.host)?`[${opts.host}]`:opts.host;let payload=`CONNECT ${host}:${opts.port} HTTP/1.1\r
`;if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}
Object.assign(headers,authHeaders);headers.Host=`${host}:${opts.port}`;if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){
payload+=`${name}: ${headers[name]}\r
`}const proxyResponsePromise=parseProxyResponse(socket);socket.write(`${payload}\r
`);const{connect}=await proxyResponsePromise;req.emit("proxyConnect",connect);this.emit("proxyConnect",connect,req);if(connect.statusCode===200){req.once("socket",resume);if(opts.secureEndpoint){dist_debug(
"Upgrading socket connection to TLS");return external_tls_.connect({...omit(setServernameFromNonIpHost(opts),"host","path","port"),socket})}return socket}socket.destroy();throw new Error(`Proxy authen\
tication failed with status ${connect.statusCode} after retry`)}}HttpsProxyAgent.protocols=["http","https"];function resume(socket){setImmediate(()=>{socket.resume()})}function omit(obj,...keys){const ret={};
let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}}),16825:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{h:()=>createNegotiateAuth});function createNegotiateAuth(){return async({response,scheme})=>{if(scheme.toLowerCase()!=="negotiate"){throw new Error(`Expected Negotiate scheme but got "${scheme}"`)}let kerberos;
try{kerberos=await __webpack_require__.e(8050).then(__webpack_require__.t.bind(__webpack_require__,98050,19))}catch{throw new Error('The "kerberos" package is required for Negotiate proxy authenticati\
on. Install it with: npm install kerberos')}const proxyAuthenticate=response.headers["proxy-authenticate"]||"";const challengeHeader=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0]:proxyAuthenticate;
const serverToken=typeof challengeHeader==="string"&&challengeHeader.includes(" ")?challengeHeader.split(" ").slice(1).join(" "):void 0;const client=await kerberos.initializeClient("HTTP@proxy",{mechOID:kerberos.
GSS_MECH_OID_SPNEGO});const token=await client.step(serverToken||"");if(!token){throw new Error("Kerberos client.step() returned no token")}return{headers:{"Proxy-Authorization":`Negotiate ${token}`}}}}})};
