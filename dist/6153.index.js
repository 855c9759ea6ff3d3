export const id=6153;export const ids=[6153];export const modules={19632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P1:()=>parseIssueAddress,
SU:()=>parseRepository,dB:()=>serverAt,iu:()=>namedOrigin,p:()=>runnerOrigin});const SCP_LIKE=/^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;const NAME=/^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;
function parseRepository(typed){const text=typed.trim().replace(/^git\+/,"").replace(SCP_LIKE,"ssh://$1/$2");const[,owner,repo]=NAME.exec(text)??[];if(owner&&repo)return text.startsWith("/")?void 0:{overSsh:false,
owner,repo};const full=text.includes("://")?text:/^\w/.test(text)?`https://${text}`:"";if(!URL.canParse(full))return void 0;const{protocol,hostname,origin,pathname}=new URL(full);const name=NAME.exec(
pathname);if(!name?.[1]||!name[2]||hostname==="")return void 0;const isWeb=protocol==="https:"||protocol==="http:";return{origin:isWeb?origin:`https://${hostname.toLowerCase()}`,overSsh:protocol==="ss\
h:",owner:name[1],repo:name[2]}}const NUMBERED=/^(?:(\S+?)(?:#|\/(?:issues|pull)\/)|#)?(\d{1,9})(?:\/(?:files|changes|commits|checks)\b\S*|\/?[?#]\S*|\/)?$/i;function parseIssueAddress(typed){const[,repo,
number]=NUMBERED.exec(typed.trim())??[];return number?{repo,number:Number(number)}:void 0}function serverAt(origin,env){const url=new URL(origin);const isCloud=/(^|\.)(github|ghe)\.com$/.test(url.hostname);
const serverUrl=isCloud?`https://${url.hostname.replace(/^(www|ssh)\./,"")}`:url.origin;const usual=isCloud?serverUrl.replace("//","//api."):`${serverUrl}/api/v3`;const given=serverUrl===runnerOrigin(
env)?env.GITHUB_API_URL?.trim().replace(/\/+$/,""):void 0;const apiUrl=given||usual;return{serverUrl,apiUrl,isEnterpriseServer:apiUrl.endsWith("/api/v3")}}const originOf=(text="")=>URL.canParse(text.trim())?
new URL(text.trim()).origin:void 0;const runnerOrigin=env=>originOf(env.GITHUB_SERVER_URL);const namedOrigin=env=>runnerOrigin(env)??originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i,"")??
""}`)}),95024:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{register:()=>register});
var external_node_crypto_=__webpack_require__(77598);var external_node_events_=__webpack_require__(78474);var promises_=__webpack_require__(51455);var external_node_http_=__webpack_require__(37067);var external_node_path_=__webpack_require__(
76760);var settings_file=__webpack_require__(46554);var settings=__webpack_require__(12831);var dist_bundle=__webpack_require__(57561);var api=__webpack_require__(93410);;const REQUEST_MS=3e4;async function convert(code,{
server,boardRepos}){const{data}=await(0,dist_bundle.E)("POST /app-manifests/{code}/conversions",{code,baseUrl:server.apiUrl,request:{signal:AbortSignal.timeout(REQUEST_MS)}}).catch(error=>{const status=(0,
api.c2)(error)??500;throw new Error(status<500?`GitHub did not accept the code (HTTP ${status}). It works once, for an hour. Start again from the first page.`:`${server.apiUrl} gave no answer. Check t\
he network, then reload this page.`)});const variables={APP_ID:data.id,PRIVATE_KEY:Buffer.from(data.pem).toString("base64"),WEBHOOK_SECRET:data.webhook_secret??"",CRON_SECRET:(0,external_node_crypto_.
randomBytes)(32).toString("hex"),CASTLE_BOARD_REPOS:boardRepos,GITHUB_API_URL:server.apiUrl};const lines=Object.entries(variables).map(([name,value])=>`${name}=${value}
`);return{name:data.name,installUrl:`${data.html_url}/installations/new`,variables:lines.join("")}}var preflight=__webpack_require__(75941);var route_events=__webpack_require__(34401);;function manifestOf({
name,url,server,org,board,teams,workflows},redirectUrl){const unsent=[!board&&"projects_v2_item","issue_dependencies"];const events=new Set(route_events.Wp.map(routed=>routed.replace(/\..*/,"")));return{
name,description:"Turns an issue into a pull request that carries its own proof.",url:org?`${server.serverUrl}/${org}`:url,hook_attributes:{url:url+settings.wn,active:true},redirect_url:redirectUrl,public:false,
default_events:[...events].filter(event=>!unsent.includes(event)).sort(),default_permissions:{...preflight.J3,checks:"read",statuses:"read",metadata:"read",...board&&{organization_projects:"write"},...teams&&
{members:"read"},...workflows&&{workflows:"write"}}}}var dist_escape=__webpack_require__(78822);;const STYLE=`:root{color-scheme:light dark}body{font:16px/1.5 system-ui;max-width:36em;margin:3em auto;\
padding:0 1em}
td{padding-right:2em}button{font:inherit;padding:.5em 1em;cursor:pointer}code{overflow-wrap:anywhere}`;const page=(title,content)=>`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="vie\
wport" content="width=device-width">
<title>${(0,dist_escape.Nc)(title)}</title><style>${STYLE}</style><h1>${(0,dist_escape.Nc)(title)}</h1>${content}</html>`;function formPage(manifest,action,owner){const rows=Object.entries(manifest.default_permissions).
map(([name,level])=>`<tr><td>${name.replace("_"," ")}<td>${level==="write"?"read and write":level}`);return page(`Register ${manifest.name}`,`<p>This creates a private GitHub App for ${(0,dist_escape.
Nc)(owner)}, which sends its webhooks to
<code>${(0,dist_escape.Nc)(manifest.hook_attributes.url)}</code>. It asks for:</p><table>${rows.join("")}</table>
<form method="post" action="${(0,dist_escape.Nc)(action)}"><input type="hidden" name="manifest" value="${(0,dist_escape.Nc)(JSON.stringify(manifest))}">
<p><button autofocus>Continue on ${(0,dist_escape.Nc)(new URL(action).host)}</button></p></form><p>You can change the name there.</p>`)}const donePage=(name,installUrl)=>page(`${name} is registered`,`\
<p>Its credentials are saved on your machine, and the terminal says what is left to do.</p>
<p><a href="${(0,dist_escape.Nc)(installUrl)}">Install it on your repositories</a></p>`);const problemPage=problem=>page("The App is not registered",`<p>${(0,dist_escape.Nc)(problem)}</p>`);var admin_address=__webpack_require__(
19632);;const LONGEST_NAME=34;function refuse(name,value,remedy){throw new settings.GN(`${name} is ${JSON.stringify(value)}. ${remedy}`)}function planOf(address,options,{cwd,env}){const{boardRepos="",
teams=false,workflows=false,port="0"}=options;const org=options.org?.trim().replace(/^@/,"");if(org!==void 0&&!/^[\w-]+$/.test(org))refuse("--org",org,"Give the organization's login, such as acme.");const board=org!==
void 0&&options.board!==false;if(!settings.SJ.test(boardRepos))refuse("--board-repos",boardRepos,'Give a list such as "acme/app, acme/*".');if(boardRepos&&!board)throw new settings.GN("--board-repos n\
eeds --org, and cannot go with --no-board.");if(teams&&!org)throw new settings.GN("--teams needs --org, since only an organization has teams.");const name=options.name?.trim()??(org?`Castle for ${org}`.
slice(0,LONGEST_NAME):"My Castle");if(!name||name.length>LONGEST_NAME)refuse("--name",name,`GitHub takes 1 to ${LONGEST_NAME} characters.`);if(!/^\d+$/.test(port)||Number(port)>65535)refuse("--port",port,
"Give a port number.");return{url:appUrl(address),server:(0,admin_address.dB)(options.host===void 0?(0,admin_address.iu)(env)??"https://github.com":originOf(options.host),env),org,name,board,boardRepos:boardRepos.
match(/[^\s,]+/g)?.join(",")??"",teams,workflows,file:(0,external_node_path_.resolve)(cwd,options.file??(0,settings_file.j)(env)),port:Number(port)}}function parsed(typed){const text=typed.includes(":\
//")?typed.trim():`https://${typed.trim()}`;return/^https?:/i.test(text)&&URL.canParse(text)?new URL(text):void 0}const originOf=host=>parsed(host)?.origin??refuse("--host",host,"Give the server's nam\
e, such as github.example.com.");function appUrl(address){const url=parsed(address);const remedy="Give the https address at which GitHub will reach the App, such as https://castle.example.com.";if(url?.
username||url?.password)throw new settings.GN(`The App's address has a login in it. ${remedy}`);if(url?.protocol!=="https:"||url.search||/^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname))refuse(
"The App's address",address,remedy);return url.origin+url.pathname.replace(settings.wn,"").replace(/\/+$/,"")};const FLOW_MS=36e5;const HEADERS={"content-type":"text/html; charset=utf-8","content-secu\
rity-policy":"default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'","cache-control":"no-store","referrer-policy":"strict-origin",connection:"close"};async function register(address,options,terminal){
const plan=planOf(address,options,terminal);const file=await reserve(plan.file);const server=(0,external_node_http_.createServer)();try{const registered=await Promise.race([visit(server,plan,file),interruption()]);
console.log(nextSteps(registered,plan,terminal.env))}finally{server.close().closeAllConnections();const{size}=await file.stat();await file.close();if(size===0)await(0,promises_.rm)(plan.file)}}async function reserve(path){
try{await(0,promises_.mkdir)((0,external_node_path_.dirname)(path),{recursive:true,mode:448});return await(0,promises_.open)(path,"wx",384)}catch(error){const{code,syscall}=error;throw new settings.GN(
code==="EEXIST"&&syscall==="open"?`${path} exists, and may hold the only copy of an App's key. Move it, or give another --file.`:`Cannot write ${path} (${code}). Give another --file.`)}}const interruption=()=>new Promise(
(_,reject)=>{const end=()=>reject(new Error('No App was saved. Run "castle register" again when you are ready.'));process.once("SIGINT",end).once("SIGTERM",end).once("SIGHUP",end);setTimeout(end,FLOW_MS).
unref()});async function visit(server,plan,file){await(0,external_node_events_.once)(server.listen(plan.port,"127.0.0.1"),"listening").catch(({code})=>{throw new settings.GN(`Cannot listen on port ${plan.
port} (${code}). Give another --port.`)});const origin=`http://127.0.0.1:${server.address().port}`;const state=(0,external_node_crypto_.randomBytes)(16).toString("hex");const{org,server:github}=plan;const action=`${github.
serverUrl}${org?`/organizations/${org}`:""}/settings/apps/new?state=${state}`;const form=formPage(manifestOf(plan,`${origin}/registered`),action,org??"your own account");console.log(`Open this in a br\
owser that is signed in to ${github.serverUrl}:

  ${origin}/?state=${state}
`);if(!org)console.log("The App will be your own account's, and see no board. For an organization, add --org.\n");return new Promise((resolve,reject)=>{let converting;server.on("request",({url=""},response)=>{
const query=new URLSearchParams(url.split("?")[1]);const code=query.get("code");if(query.get("state")!==state)return show(response,403,problemPage('This link is not from the "castle register" that is \
running.'));if(!code)return show(response,200,form);(converting??=convert(code,plan).then(registered=>save(registered,file,reject))).then(registered=>{show(response,200,donePage(registered.name,registered.
installUrl));void Promise.resolve(response.closed||(0,external_node_events_.once)(response,"close")).finally(()=>resolve(registered))},({message})=>{converting=void 0;console.error(message);show(response,
502,problemPage(message))})})})}async function save(registered,file,onFailure){await file.writeFile(registered.variables).catch(({code})=>{const error=new Error(`The credentials could not be saved (${code}\
). Delete the App on GitHub and start again.`);onFailure(error);throw error});return registered}const show=(response,status,page2)=>void response.writeHead(status,HEADERS).end(page2);function nextSteps({
name,installUrl},{file,url,board,boardRepos,server},env){const serve=file===(0,settings_file.j)(env)?"castle serve":`castle serve --file ${JSON.stringify(file)}`;const steps=[`Install it on your repos\
itories: ${installUrl}`,!server.isEnterpriseServer&&'On its settings page, under "Permissions & events", subscribe to Issue dependencies.',board&&!boardRepos&&"In that file, list the repositories whos\
e jobs may move cards as CASTLE_BOARD_REPOS.",`Serve it at ${url}: ${serve}`,`In each repository, run: castle init --app ${url}`].filter(Boolean);const list=steps.map((step,index)=>`  ${index+1}. ${step}`).
join("\n");return`Registered ${name}. Its credentials are in ${file}, which only you can read.

Left to do:
${list}`}}),46554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>defaultSettingsFile,w:()=>loadSettingsFile});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
76760);var node_util__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(57975);var _settings_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(12831);const defaultSettingsFile=env=>(0,node_path__WEBPACK_IMPORTED_MODULE_3__.
join)(env.XDG_CONFIG_HOME||(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.HOME||(0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(),".config"),"castle","app.env");async function loadSettingsFile(file,env){
if(file===void 0&&(env.APP_ID||!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(defaultSettingsFile(env))))return false;const path=file??defaultSettingsFile(env);const text=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.
readFile)(path,"utf8").catch(({code})=>{throw new _settings_js__WEBPACK_IMPORTED_MODULE_5__.GN(`Cannot read ${path} (${code}). Give --file the file that "castle register" wrote.`)});for(const[name,value]of Object.
entries((0,node_util__WEBPACK_IMPORTED_MODULE_4__.parseEnv)(text.replace(/^\uFEFF/,""))))env[name]||=value??"";return true}}),12831:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>mayUseBoard,GN:()=>SettingsError,SJ:()=>REPOSITORY_LIST,sb:()=>readSettings,wn:()=>WEBHOOK_PATH});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var _probot_get_private_key__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55510);const WEBHOOK_PATH="/api/github/webhooks";const REPOSITORY_LIST=/^[\s,]*(?:[\w.-]+\/(?:[\w.-]+|\*)(?:[\s,]+|$))*$/;
const LOG_LEVEL=/^(trace|debug|info|warn|error|fatal|silent)$/i;class SettingsError extends Error{name="SettingsError"}function readSettings(env){const problems=[];function read(name,shape,expected,fallback=""){
const value=env[name]?.trim()||fallback;if(!shape.test(value))problems.push(`${name} is ${value?JSON.stringify(value):"not set"}. Set it to ${expected}.`);return value}const address=(name,fallback)=>read(
name,/^https?:\/\/[^\s/]\S*$/,`an address such as ${fallback}`,fallback).replace(/\/+$/,"");const apiUrl=address("GITHUB_API_URL","https://api.github.com");const settings={appId:Number(read("APP_ID",/^[1-9]\d*$/,
"the number on the App's settings page")),privateKey:readKey(env,problems),secret:read("WEBHOOK_SECRET",/./,"the webhook secret on the App's settings page"),cronSecret:env.CRON_SECRET?.trim()||void 0,
logLevel:read("LOG_LEVEL",LOG_LEVEL,"info, warn or error","info").toLowerCase().replace(/trace|debug/,"info"),host:env.HOST?.trim()||"localhost",port:Number(read("PORT",/^\d{1,5}$/,"a port number","30\
00")),apiUrl,issuer:address("CASTLE_OIDC_ISSUER",issuerAt(apiUrl)),boardRepos:read("CASTLE_BOARD_REPOS",REPOSITORY_LIST,'a list such as "acme/app, acme/*"').toLowerCase().match(/[^\s,]+/g)??[]};if(!env.
APP_ID?.trim())problems.push('If you have no App yet, "castle register" creates one and saves these.');if(problems.length>0)throw new SettingsError(problems.join("\n"));return settings}function issuerAt(apiUrl){
if(apiUrl.endsWith("/api/v3"))return apiUrl.replace(/api\/v3$/,"_services/token");const[,residency]=/^https:\/\/api\.([\w-]+\.ghe\.com)$/.exec(apiUrl)??[];return`https://token.actions.${residency??"gi\
thubusercontent.com"}`}function readKey({PRIVATE_KEY,PRIVATE_KEY_PATH},problems){if(!PRIVATE_KEY&&!PRIVATE_KEY_PATH){problems.push("PRIVATE_KEY is not set. Set it to the App's private key, or PRIVATE_\
KEY_PATH to its .pem file.");return""}try{const pem=(0,_probot_get_private_key__WEBPACK_IMPORTED_MODULE_1__.T)({env:{PRIVATE_KEY,PRIVATE_KEY_PATH}})??"";return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
createPrivateKey)(pem).export({type:"pkcs8",format:"pem"}).toString()}catch{problems.push(PRIVATE_KEY?"PRIVATE_KEY is not a private key. Set it to the whole .pem file, as it is or in base64.":"PRIVATE\
_KEY_PATH does not lead to a private key. Set it to the path of the App's .pem file.");return""}}function mayUseBoard({boardRepos},fullName){const name=fullName.toLowerCase();return boardRepos.includes(
name)||boardRepos.includes(name.replace(/\/.*/,"/*"))}}),90823:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jt:()=>flag,Qq:()=>text,
S:()=>hosts,U9:()=>count,p_:()=>list,uW:()=>section,vj:()=>amount});var typebox__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35007);const section=(properties,description,options={default:{}})=>typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Object(properties,{additionalProperties:false,description,...options});const text=description=>typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String({minLength:1,description});const list=description=>typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String({minLength:1}),{default:[],description});const hosts=(pattern,example,description)=>typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.String({pattern,description:`Write it like ${example}.`}),{default:[],description});const count=(value,minimum,description)=>typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Integer({default:value,minimum,
description});const amount=(value,description)=>typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number({default:value,exclusiveMinimum:0,description});const flag=(value,description)=>typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Boolean({default:value,description})}),41612:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>PREVIEW,B:()=>browsersOf});
var typebox__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35007);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90823);const Page=typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String({pattern:String.
raw`^(?![\w+.-]+:|[/\\]{2})\S+$`,description:"Write a path without the host, like /pricing."});const PREVIEW=(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({command:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)("The command that serves the project's web pages, for [the browser and the pictures](preview.md)."),port:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Integer({minimum:1024,maximum:65535,description:"T\
he port on which it serves them."}),pages:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Array(Page,{default:["/"],description:"The paths that Castle photographs. Default: `/`."}),dir:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The folder to run it in.")),timeout:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.vj)(60,"Seconds for the server to start, and for a page to loa\
d."),browser:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The name or path of Chrome, Chromium or Edge. Default: the first on PATH."))},"The project\
's web pages.",{});const BROWSERS=[...["google-chrome","google-chrome-stable","chrome","chromium","chromium-browser","microsoft-edge"],"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];const browsersOf=({
browser})=>browser?[browser]:BROWSERS}),96357:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ig:()=>EFFORTS,Cn:()=>PROFILE,
Yu:()=>ROLE_KEYS});var build=__webpack_require__(35007);var kinds=__webpack_require__(90823);;const values=description=>build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.String(),{default:{},description});
const Server=(0,kinds.uW)({command:build.ZUJ.Optional((0,kinds.Qq)("The shell command that starts it, in a copy of the default branch.")),args:(0,kinds.p_)("Arguments for `command`."),env:values("Its \
variables. `${NAME}` in a value stands for a variable of the job, here and in `args`, `url` and `headers`."),allow:(0,kinds.p_)("Hosts that `command` may reach."),url:build.ZUJ.Optional(build.ZUJ.String(
{pattern:"^(https?://|\\$\\{)",description:"Its http or https address, in place of `command`."})),headers:values("Headers for `url`."),tools:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.Array(build.ZUJ.
String({minLength:1})),{description:"The names of the tools that a role gets, by role or under `all`. `*` stands for any letters."}),timeout:(0,kinds.vj)(60,"Seconds for one call."),startTimeout:(0,kinds.
vj)(120,"Seconds for its start.")},"An MCP server.",{});const MCP_SERVERS=build.ZUJ.Record(build.ZUJ.String(),Server,{default:{},description:"[MCP servers](mcp.md), by name."});;const EFFORTS=["off","\
minimal","low","medium","high","xhigh"];const thinking=description=>build.ZUJ.Optional(build.ZUJ.Enum(EFFORTS,{description}));const PROFILE={model:build.ZUJ.Optional((0,kinds.Qq)("This role's model.")),
thinking:thinking("This role's reasoning effort."),maxTurns:build.ZUJ.Optional(build.ZUJ.Integer({minimum:1,description:"Model calls in one job before it is told to wrap up. Default: 500 for a coder, \
60 for the explorer and the reviewer, 250 for the rest."})),tools:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.String(),{minItems:0,description:"The tools that it keeps. This can only take tools away."})),
enabled:build.ZUJ.Optional(build.ZUJ.Boolean({description:"`false` switches the role off."}))};const Profile=(0,kinds.uW)(PROFILE,"A role's profile.",{});const Rule=(0,kinds.uW)({role:(0,kinds.Qq)("Th\
e role's name."),labels:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.String(),{description:"The rule matches an issue with one of these labels."})),paths:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.String(),
{description:"The rule matches work on one of these paths (gitignore syntax)."}))},"A rule. With neither labels nor paths it always fits.",{});const Search=(0,kinds.uW)({provider:build.ZUJ.Enum(["brav\
e","tavily","searxng"],{description:"The search service."}),keyEnv:build.ZUJ.Optional((0,kinds.Qq)("The variable that holds its key. Brave and Tavily need one.")),url:build.ZUJ.Optional(build.ZUJ.String(
{pattern:"^https?://",description:"Its address. SearXNG needs one."}))},"The provider of `web_search`.",{});const dollars=what=>build.ZUJ.Number({minimum:0,description:`US dollars per million ${what}`});
const MODEL_FACTS={contextWindow:build.ZUJ.Optional(build.ZUJ.Integer({minimum:1,description:"Tokens. For an unknown model: 128000."})),maxOutputTokens:build.ZUJ.Optional(build.ZUJ.Integer({minimum:16,
description:"Tokens in one reply. For an unknown model: 16384."})),images:build.ZUJ.Optional(build.ZUJ.Boolean({description:"Whether it can be shown images. For an unknown model: no."})),price:build.ZUJ.
Optional((0,kinds.uW)({input:dollars("input tokens."),output:dollars("output tokens."),cacheRead:build.ZUJ.Optional(dollars("tokens read from the cache. Default: the input price.")),cacheWrite:build.ZUJ.
Optional(dollars("tokens written to the cache."))},"Without it, an unknown model is counted at a high price.",{}))};const ModelFacts=(0,kinds.uW)({like:build.ZUJ.Optional((0,kinds.Qq)("A known model t\
hat it is the same as, for an ARN or a deployment's name.")),...MODEL_FACTS},"What Castle should know about a model.",{});const Provider=(0,kinds.uW)({baseUrl:build.ZUJ.String({pattern:"^https?://",description:"\
Its address, such as `https://llm.example.com/v1`."}),api:build.ZUJ.Optional(build.ZUJ.Enum(["chat-completions","responses","anthropic"],{description:"The API that it speaks. Default: `chat-completion\
s`."})),keyEnv:build.ZUJ.Optional((0,kinds.Qq)("The variable that holds its key.")),...MODEL_FACTS},"A model provider of your own.",{});const ROLE_KEYS={model:build.ZUJ.Optional((0,kinds.Qq)("`provide\
r/id`, or a short name such as `opus`. [Default](providers.md): by the key that is set.")),thinking:thinking("Every role's reasoning effort. Default: `high` for architects and the auditor, else `mediu\
m`."),fallbackModel:build.ZUJ.Optional((0,kinds.Qq)("The model that takes over after a long outage or a refusal.")),escalate:build.ZUJ.Optional((0,kinds.Qq)("A stronger model for a developer whose gat\
es or Audit have failed twice.")),models:build.ZUJ.Record(build.ZUJ.String(),ModelFacts,{default:{},description:"Prices and limits that the catalogue lacks or has wrong, by `provider/id`."}),providers:build.
ZUJ.Record(build.ZUJ.String(),Provider,{default:{},description:"Providers of your own, by name."}),roles:build.ZUJ.Record(build.ZUJ.String(),Profile,{default:{},description:"A [role's](roles.md) setti\
ngs, by its name. They override the role's file."}),assign:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.Array(Rule),{default:{},description:"Rules that choose a stage's role, by stage. The first that\
 matches wins."}),context:(0,kinds.p_)("Files that every role is given, besides AGENTS.md and DESIGN.md."),web:(0,kinds.uW)({enabled:(0,kinds.Jt)(true,"`false` takes the web tools away from every role\
."),search:build.ZUJ.Optional(Search),allow:(0,kinds.S)("^(\\*\\.)?[\\w.-]+(:\\d+)?$","docs.example.com or *.example.com","Hosts to reach from a private repository, besides well-known documentation si\
tes."),intranet:(0,kinds.S)("^[^/*\\s]+:\\d+$","wiki.example.com:443","Exact `host:port` entries that may be reached although they are private addresses.")},"The web, for research roles."),mcp:MCP_SERVERS}}),
60445:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{NS:()=>BUILT_IN_ROLES,tF:()=>CONFIG_PATH,Sk:()=>ConfigSchema});var build=__webpack_require__(
35007);var kinds=__webpack_require__(90823);;const BOUND_KEYS={trusted:(0,kinds.p_)("Logins without write permission whose text and commands count."),protect:(0,kinds.Jt)(true,"Wait for `/castle appro\
ve` before pushing a change to workflows or Castle's settings."),paused:(0,kinds.Jt)(false,"Start no stage until this is switched off."),budget:(0,kinds.uW)({usd:(0,kinds.vj)(10,"US dollars per issue,\
 across runs."),tokens:(0,kinds.U9)(2e8,1,"Tokens per issue, cached ones included. It is the only cap on a free model."),dailyUsd:(0,kinds.vj)(100,"US dollars per repository and UTC day.")},"Spending \
caps."),limits:(0,kinds.uW)({rejections:(0,kinds.U9)(5,0,"Times that Audit may send the work back."),gateRetries:(0,kinds.U9)(3,0,"Times that failed gates go back to the developer in one job."),stageMinutes:(0,
kinds.vj)(45,"Minutes for one stage."),checkpointMinutes:(0,kinds.vj)(3,"Minutes between checkpoints."),hunkSeconds:(0,kinds.U9)(60,0,"Time limit for [mutants](evidence.md#mutants), apart from those t\
hat the proof needs."),subagents:build.ZUJ.Integer({default:4,minimum:1,maximum:10,description:"Subagents that one role can run at once. The rest queue."}),issues:(0,kinds.U9)(10,1,"Issues that the re\
pository works on at once.")},"Other bounds.")};;const pattern=what=>build.ZUJ.Optional(build.ZUJ.String({pattern:"^([^{}]|\\{(title|type|scope|issue)\\})+$",description:`${what} It may hold {title}, \
{type}, {scope} and {issue}. Default: [the repository's style](pipeline.md#commit-style).`}));const OTHERS="^[\\w.-]+/([\\w.-]+|\\*)$";const DELIVERY_KEYS={draft:build.ZUJ.Enum(["on-request","early"],
{default:"on-request",description:"`early` pushes and opens a draft at the first commit, so your CI runs code that no one has reviewed."}),branchPrefix:build.ZUJ.String({default:"castle/",pattern:"^\\w\
[\\w-]*(/\\w[\\w-]*)*/?$",description:"Put before `<number>-<slug>`."}),target:(0,kinds.uW)({branch:build.ZUJ.Optional((0,kinds.Qq)("The branch that pull requests go into. Default: the default branch.")),
labels:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.String({minLength:1}),{default:{},description:"A branch for issues with a label, by label."})},"Where pull requests go."),commit:(0,kinds.uW)({subject:pattern(
"A commit's subject."),signOff:(0,kinds.Jt)(false,"Add a `Signed-off-by` line."),sign:(0,kinds.Jt)(false,"Have GitHub sign commits even where no ruleset demands it. Not with a personal token.")},"Comm\
its."),pull:(0,kinds.uW)({title:pattern("A pull request's title."),template:build.ZUJ.Optional((0,kinds.Qq)("The path of a template for the auditor to fill in.")),reviewers:(0,kinds.p_)("Logins and `o\
rg/team` names to request once the checks pass.")},"Pull requests."),conflicts:build.ZUJ.Enum(["resolve","ask"],{default:"resolve",description:"`ask` waits for `/castle fix` when the pull request conf\
licts."}),review:build.ZUJ.Enum(["off","check","review"],{default:"off",description:"Runs `/castle check` or `/castle review` on each push to [a writer's pull request](pull-requests.md#without-asking)\
."}),repos:(0,kinds.S)("^[\\w.-]+/[\\w.-]+$","acme/api","Other [repositories](repositories.md) that an issue here may change, in the order of merging."),lfs:(0,kinds.uW)({skip:(0,kinds.p_)("Files that\
 stay pointers for commands, to save download time and bandwidth (gitignore syntax).")},"Git LFS."),submodules:(0,kinds.uW)({skip:(0,kinds.p_)("Submodules to leave empty (gitignore syntax).")},"Submod\
ules, which are otherwise all checked out."),access:(0,kinds.uW)({allow:(0,kinds.S)(OTHERS,"acme/shop or acme/*","Repositories whose issues may read and change this one."),expose:(0,kinds.S)(OTHERS,"a\
cme/shop or acme/*","Repositories in `access.allow` that keep that access even if more people can read them than this one.")},"What other repositories' issues may do with this one.")};var preview=__webpack_require__(
41612);;const Gate=(0,kinds.uW)({run:(0,kinds.Qq)("The command."),dir:build.ZUJ.Optional((0,kinds.Qq)("The folder to run it in.")),paths:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.String(),{description:"\
Run only when a changed file matches (gitignore syntax)."})),timeout:build.ZUJ.Optional(build.ZUJ.Number({exclusiveMinimum:0,description:"Seconds before it fails. Default: 900."}))},"A gate with optio\
ns.",{});const GATE_KEYS={setup:build.ZUJ.Optional(build.ZUJ.Union([build.ZUJ.String({minLength:1}),build.ZUJ.Literal(false)],{description:"The command that installs dependencies, or `false`. Default:\
 from the lock file."})),probe:build.ZUJ.Optional((0,kinds.Qq)("A command that must pass after set-up, before any spend.")),gates:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.Union([build.ZUJ.String(
{minLength:1}),build.ZUJ.Literal(false),Gate]),{default:{},description:"Commands that a change must pass, by name. One replaces the detected gate of its name; `false` drops it."}),format:build.ZUJ.Optional(
build.ZUJ.Union([build.ZUJ.String({minLength:1}),build.ZUJ.Literal(false)],{description:"The formatter, which is given the changed files, or `false`. Default: the project's own."})),services:build.ZUJ.
Record(build.ZUJ.String(),build.ZUJ.Integer({minimum:1,maximum:65535}),{default:{},description:"Ports of the runner to forward into the sandbox, by name."}),env:(0,kinds.p_)("Names of the job's variab\
les that commands may read. The agent can read them too."),programs:(0,kinds.p_)("Programs on your PATH that commands need, besides toolchains and those that the gates name."),gatesMayRead:(0,kinds.p_)(
"Paths that `.castleignore` hides, but that set-up and the gates get (gitignore syntax)."),reset:build.ZUJ.Optional((0,kinds.Qq)("A command that clears the services before the gates or the developer u\
se them.")),network:(0,kinds.uW)({allow:(0,kinds.p_)("Hosts that commands may reach besides the package registries and your mirrors.")},"The sandbox's network."),preview:build.ZUJ.Optional(preview.$)};
var stages=__webpack_require__(27904);;const column=name=>build.ZUJ.String({minLength:1,default:name,description:"The board column's name."});const forEach=(ids2,schemaOf)=>Object.fromEntries(ids2.map(
id2=>[id2,schemaOf(id2)]));const ExtraStage=(0,kinds.uW)({role:(0,kinds.Qq)("The reading role that works on it."),after:build.ZUJ.Enum(stages.w7.filter(id2=>id2!==stages.MD),{default:stages.AQ,description:"\
The stage that it follows. After Implementation it is a review that can send the work back."}),column:build.ZUJ.Optional((0,kinds.Qq)("Its column. Default: its name."))},"A stage of your own.",{});const PIPELINE_KEYS={
board:build.ZUJ.Optional(build.ZUJ.String({pattern:"^https?://[^/]+/(orgs|users)/[^/]+/projects/\\d+",description:"The board's address, such as `https://github.com/orgs/acme/projects/3`."})),columns:(0,
kinds.uW)({...forEach(stages.w7,id2=>column(stages.an[id2].title)),review:column("Review"),"needs-input":column("Needs input"),done:column("Done")},"Your board's name for each column. Several may shar\
e one; where one is missing the card stays put."),stages:(0,kinds.uW)(forEach(stages.w7.filter(id2=>stages.an[id2].phase==="plan"),()=>(0,kinds.Jt)(true,"`false` drops the stage.")),"Which planning st\
ages run."),approval:build.ZUJ.Enum(["none","plan"],{default:"none",description:"`plan` waits for a person before Implementation."}),steering:build.ZUJ.Enum(["comments","commands"],{default:"comments",
description:"`commands` takes only comments that start with `/castle` as instructions."}),extraStages:build.ZUJ.Record(build.ZUJ.String(),ExtraStage,{default:{},description:"Stages of your own, by nam\
e."}),shortcut:(0,kinds.Jt)(true,"Let Research plan a small issue itself and skip Architecture and TestDesign."),specs:(0,kinds.uW)({commit:(0,kinds.Jt)(false,"Also commit specs and their results to t\
he branch.")},"Specs.")};var roles=__webpack_require__(96357);;const ConfigSchema=(0,kinds.uW)({...roles.Yu,...PIPELINE_KEYS,...DELIVERY_KEYS,...GATE_KEYS,...BOUND_KEYS},"Castle's settings, in `.githu\
b/castle.yml`. Every key is optional.");const CONFIG_PATH=".github/castle.yml";const BUILT_IN_ROLES=["researcher","architect","test-designer","developer","auditor","reviewer","explorer","dotnet-archit\
ect","frontend-architect","csharp-coder","angular-coder"]}),75941:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I9:()=>NO_REF,
J3:()=>JOB_PERMISSIONS,RS:()=>checkPermissions,j1:()=>conflictingWorkflows,kE:()=>boardWarnings,yW:()=>inaccessibleBoard});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);
var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93410);var _board_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
89546);var _writes_pulls_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(64259);const JOB_PERMISSIONS={actions:"write",contents:"write",issues:"write",pull_requests:"write"};const NO_REF="castle..\
preflight";async function checkPermissions(api,repo,more={}){const probes={...more,"pull-requests: write":api.rest.pulls.create({...repo,...(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.Oo)(),title:NO_REF,head:NO_REF,
base:NO_REF}),"actions: write":api.rest.actions.createWorkflowDispatch({...repo,...(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.Oo)(),workflow_id:_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.XC,ref:NO_REF})};
const refusals=await Promise.all(Object.entries(probes).map(([name,call])=>call.then(()=>({name,message:""}),error=>({name,message:(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.c2)(error)===403?error.message:
""}))));const missing=refusals.filter(({message})=>/not accessible/i.test(message)).map(({name})=>`\`${name}\``);if(missing.length>0)throw new Error(`The token lacks ${missing.join(" and ")}. Add that\
 to the job's \`permissions\`, or to the personal token.`);if(refusals.some(({message})=>_writes_pulls_js__WEBPACK_IMPORTED_MODULE_3__.Po.test(message)))throw new Error(`The workflow's token may not o\
pen pull requests. ${_writes_pulls_js__WEBPACK_IMPORTED_MODULE_3__.bd}`)}const inaccessibleBoard=url=>`The token cannot see the board ${url}. That takes the App, with this repository in its \`CASTLE_BO\
ARD_REPOS\`, or a personal token with the \`project\` scope. Comments and manual runs work without it.`;function boardWarnings(board,config){if(!config.board)return[];if(!board)return[inaccessibleBoard(
config.board)];const wanted=new Set([...(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.ZL)(config),"review","needs-input"].map(id2=>(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.uV)(id2,config)));
const missing=[...wanted].filter(name=>!(0,_board_js__WEBPACK_IMPORTED_MODULE_2__.c1)(board,name)).map(name=>`"${name}"`);const{owner,number}=board.address;const has=board.columns.map(({name})=>name).
join(", ");return missing.length>0?[`Board ${owner}/${number} has no column ${missing.join(", ")} (it has: ${has}), so the card stays put there. Add it, or name yours under \`columns\`.`]:[]}const LINKED="\
Pull request linked to issue";function conflictingWorkflows(board){if(!board?.automations.includes(LINKED))return[];const{owner,number}=board.address;return[`Board ${owner}/${number} has the workflow \
"${LINKED}" on, which moves the card out of Review when the pull request opens. Switch it off under the board's Workflows.`]}}),34401:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V0:()=>NO_COLUMN,Wp:()=>ROUTED,A8:()=>WORKFLOW_PATH,j_:()=>readEvent,U:()=>routedAs});var schema=__webpack_require__(60445);var tracker=__webpack_require__(39819);
var wake=__webpack_require__(98015);var start_label=__webpack_require__(19213);var issue_repo=__webpack_require__(42548);var posts=__webpack_require__(48619);var pull_events=__webpack_require__(14879);
;function commentEvent(payload){const{comment,issue,repository}=payload;const post=(0,posts.t)(comment,payload);if(!post||!post.said&&(!post.words||issue.state==="closed"))return void 0;const{said={kind:"\
reply"}}=post;const at=post.edit?comment.updated_at:comment.created_at;const event={...post,form:"comment",issueRepo:(0,issue_repo.hO)(repository),at,said};if(!issue.pull_request)return{...event,kind:"\
comment",issue:issue.number};const named=(0,pull_events.Te)(issue.body);if(named)return{...event,kind:"comment",issue:named,pull:issue.number};const isOwnDiscussion=said.kind==="reply"&&(0,issue_repo.
KA)(issue.user)&&!(0,pull_events.OB)(issue.labels);return isOwnDiscussion?void 0:{...event,kind:"unmarked-pull-comment",pull:issue.number}}function labelEvent({label,issue,repository,sender}){if(!label||
!(0,start_label.fW)(label.name)||issue.state==="closed")return void 0;return{kind:"label",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at:issue.updated_at,by:sender.login}}function closedEvent({
issue,repository,sender}){const at=issue.closed_at??issue.updated_at;return{kind:"closed",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at,by:sender.login}};const WORKFLOW_PATH=`.github/w\
orkflows/${wake.XC}`;const LISTED_COMMITS=20;const PARSERS={"projects_v2_item.created":cardEvent,"projects_v2_item.edited":moveEvent,"issue_comment.created":commentEvent,"issue_comment.edited":commentEvent,
"issues.labeled":labelEvent,"issues.closed":closedEvent,"issue_dependencies.blocked_by_removed":({blocked_issue:issue,repository})=>issue&&{kind:"unblocked",issueRepo:(0,issue_repo.hO)(repository),issue:issue.
number,at:(0,tracker.v)()},"pull_request.opened":pull_events.JQ,"pull_request.reopened":pull_events.JQ,"pull_request.ready_for_review":pull_events.JQ,"pull_request.synchronize":pull_events.JQ,"pull_re\
quest.closed":payload=>(0,pull_events.eF)("pull-closed",payload)??(0,pull_events.Kc)(payload),"pull_request.dequeued":payload=>payload.pull_request.state==="open"?(0,pull_events.eF)("pull-dequeued",payload):
void 0,"pull_request_review.submitted":pull_events.Ls,"pull_request_review.edited":pull_events.Ls,"pull_request_review_comment.created":pull_events.HG,"pull_request_review_comment.edited":pull_events.
HG,"check_suite.completed":pull_events.HX,status:pull_events.XX,"workflow_run.completed":runEvent,push:pushEvent};const ROUTED=Object.keys(PARSERS);const routedAs=(name,action)=>ROUTED.find(each=>each===
(typeof action==="string"?`${name}.${action}`:name));function readEvent(name,payload){const routed=routedAs(name,"action"in payload?payload.action:void 0);return routed&&PARSERS[routed](payload)}function runEvent({
workflow_run:run,repository}){const issueRepo=(0,issue_repo.hO)(repository);const isOurs=run.path===WORKFLOW_PATH&&run.event==="workflow_dispatch"&&run.head_branch===issueRepo.branch;const title=run.display_title??
"";const name=isOurs&&run.conclusion!=="success"?(0,wake.E0)(title):void 0;if(!name)return void 0;const cancelled=run.conclusion==="cancelled";const ended={id:String(run.id),request:name.request,cancelled,
title,url:run.html_url};return{kind:"run",issueRepo,issue:name.issue,at:run.updated_at,run:ended}}function pushEvent(payload){const{ref,after,deleted,created,commits,forced,repository}=payload;const issueRepo=(0,
issue_repo.hO)(repository);const branch=/^refs\/heads\/(.+)/.exec(ref)?.[1];if(!branch||deleted)return void 0;if(branch!==issueRepo.branch&&(created||(0,pull_events.J_)(branch,commits.at(-1)?.message??
"")))return void 0;const isComplete=!forced&&commits.length>0&&commits.length<LISTED_COMMITS;const touches=({added,modified,removed})=>[added,modified,removed].some(paths=>paths?.includes(schema.tF)??
true);return{kind:"push",issueRepo,branch,commit:after,isForced:forced,mayChangeConfig:branch===issueRepo.branch&&(!isComplete||commits.some(touches))}}const NO_COLUMN="No Status";function cardEvent(payload){
const{projects_v2_item:item,sender}=payload;if(!item.node_id||item.content_type!=="Issue"||item.archived_at||!(0,issue_repo.KA)(sender))return void 0;return{kind:"card",item:item.node_id,by:sender.login,
at:item.updated_at}}function moveEvent(payload){const card=cardEvent(payload);const change=payload.changes&&"field_value"in payload.changes&&payload.changes.field_value;if(!card||!change)return void 0;
const{field_node_id,field_type="single_select",field_name="Status",from,to}=change;if(field_type!=="single_select"||field_name!=="Status")return void 0;return{...card,field:field_node_id,from:columnName(
from),to:to===null?NO_COLUMN:columnName(to)}}const columnName=value=>typeof value==="object"&&value!==null&&"name"in value?String(value.name):void 0}),19213:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{fW:()=>isStartLabel,gD:()=>requestsOfLabel,kE:()=>labelRequest});var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(25428);const START_LABEL="\
castle";const isStartLabel=name=>name.toLowerCase()===START_LABEL;const labelRequest=at=>`label:${at}`;async function requestsOfLabel({issue},state,trusts){const added=issue.labellings.nodes.findLast(
({label})=>isStartLabel(label.name));if(!added||!issue.labels?.nodes.some(({name})=>isStartLabel(name)))return[];const[at,by]=[added.createdAt,(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__.DQ)(added.
actor)];const isOld=state.consumed.includes(labelRequest(at))||at<(state.end?.at??state.startedAt??"");return!isOld&&await trusts(by)?[{id:labelRequest(at),at,by,command:{kind:"run"}}]:[]}}),64259:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{MH:()=>warnInDescription,N2:()=>upsertPull,Po:()=>POLICY,bd:()=>ALLOW_PULLS,i5:()=>requestReviewers});var _pipeline_memory_offers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
7608);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39819);var _api_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79235);var _read_until_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68465);const MARKER="<!-- castle:pull -->";const END_MARKER="\
<!-- castle:end -->";const LONGEST_BODY=65536;const POLICY=/not permitted to create/i;const ALLOW_PULLS='Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > Ge\
neral.';function described(current,wanted,issue,wasReady){const text=current??MARKER;const start=text.indexOf(MARKER);if(start<0)return text;const end=text.indexOf(END_MARKER,start);const[before,theirs]=end<
0?[text.slice(start),""]:[text.slice(start,end),text.slice(end+END_MARKER.length)];const[own="",template]=wanted.replaceAll(END_MARKER,"").split(`

${_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__.C}

`);const added=template&&!wasReady&&!theirs.includes(_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__.C)?`

${_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__.C}

${template}`:"";const part=`${MARKER}
<!-- castle:issue ${issue} -->
${(0,_pipeline_memory_offers_js__WEBPACK_IMPORTED_MODULE_0__.QU)(own,before)}

${END_MARKER}`;return(text.slice(0,start)+part+theirs+added).slice(0,LONGEST_BODY)}const WARNING_MARKER="<!-- castle:warning -->";const WARNING=/<!-- castle:warning -->\r?\n(?:>.*\r?\n)+\r?\n/;function withWarning(body,warning){
const[start,end]=[body.indexOf(MARKER),body.indexOf(END_MARKER)];if(start<0||end<start)return body;const plain=body.slice(start,end).replace(WARNING,"").replaceAll("| \u26AA earlier: ","| \u2705 ");const banner=`${WARNING_MARKER}\

> [!WARNING]
> ${warning}

`;const own=warning?plain.replace(/^(?:<!-- castle:.*\r?\n)+/,markers=>markers+banner).replaceAll("| \u2705 ","| \u26AA earlier: "):plain;return(body.slice(0,start)+own+body.slice(end)).slice(0,LONGEST_BODY)}
async function warnInDescription(api,repo,{number},warning){const current=(await api.rest.pulls.get({...repo,pull_number:number})).data.body??"";const body=withWarning(current,warning);if(body!==current)
await api.rest.pulls.update({...repo,pull_number:number,body})}async function upsertPull(api,repo,work,wanted){const{url,issue,...where}=repo;const findOpen=async()=>(await api.rest.pulls.list({...where,
head:`${where.owner}:${work.branch}`,state:"open"})).data[0];const existing=await findOpen();const body=described(existing&&(existing.body??""),wanted.body,issue,work.readyTree!==void 0);const create=async draft=>{
const pull2={title:wanted.title,body,draft,head:work.branch,base:work.target};return(await api.rest.pulls.create({...where,...(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.Oo)(),...pull2})).data};if(!existing&&
work.pull)throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);const pull=existing??await(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.Ur)(()=>create(
wanted.draft),findOpen).catch(async error=>{if(wanted.draft&&(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)===422&&/draft/i.test(error.message))return(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.Ur)(
()=>create(false),findOpen);if(/already exists/i.test(error.message)&&await(0,_read_until_js__WEBPACK_IMPORTED_MODULE_3__.L)(findOpen,Boolean))return void 0;throw new Error(explain(error,`${url}/compa\
re/${work.target}...${work.branch}?expand=1`),{cause:error})});if(!pull)return upsertPull(api,repo,work,wanted);const isOwnTitle=!existing||existing.title===work.pull?.draftTitle;const change={...existing?.
body&&existing.body!==body&&{body},...existing&&isOwnTitle&&existing.title!==wanted.title&&{title:wanted.title}};if(Object.keys(change).length>0)await api.rest.pulls.update({...where,pull_number:pull.
number,...change});if(existing&&Boolean(existing.draft)!==wanted.draft)await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.Tk)(api,{name:wanted.draft?"convertPullRequestToDraft":"markPullRequestReadyForR\
eview",input:{pullRequestId:pull.node_id}});const draftTitle=wanted.draft&&isOwnTitle&&{draftTitle:wanted.title};return{number:pull.number,url:pull.html_url,draft:wanted.draft,...draftTitle}}function explain(error,compare){
const cause=POLICY.test(error.message)?ALLOW_PULLS:`GitHub answered ${(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)}: ${error.message}`;return`The branch is pushed, but its pull request could not\
 be opened. ${cause}

You can also [open it yourself](${compare}).`}async function requestReviewers(api,repo,{number},names,warn){const refused=[];for(const name of names.map(each=>each.replace(/^@/,""))){const[,team]=name.
split("/");const who=team?{team_reviewers:[team]}:{reviewers:[name]};await api.rest.pulls.requestReviewers({...repo,pull_number:number,...who}).catch(error=>{if((0,_api_js__WEBPACK_IMPORTED_MODULE_5__.
c2)(error)!==422)throw error;warn(`${name} cannot be requested as a reviewer: ${error.message}`);refused.push(name)})}return refused}}),3910:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Th:()=>afterEdit,_0:()=>editOf,eZ:()=>idByGist,vs:()=>gistOf});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var _commands_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
18369);var _plain_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56955);const POST=/^(?:comment|review|thread):\d+/;const digestOf=text=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(
"sha256").update(text).digest("hex").slice(0,6);const editOf=body=>`edit-${digestOf(body.replace(/@[\w-]+|\s/g,""))}`;function gistOf(command){const{kind,guidance="",task,text,words:_,thread:__,url:___,
...rest}=command;const{asks,instruction}=(0,_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.u)(task??text??"",true);const question=asks&&!instruction&&(task??text);return`${kind}-${digestOf(JSON.stringify(
[rest,question,(0,_commands_js__WEBPACK_IMPORTED_MODULE_1__.s7)(guidance)]))}`}function idByGist({id:id2,command}){const post=POST.exec(id2)?.[0];return post&&`${post}:is-${gistOf(command)}`}function afterEdit(request,editedAt,consumed){
const noted=`${POST.exec(request.id)?.[0]}:is-`;if(consumed.includes(request.id)&&!consumed.some(id3=>id3.startsWith(noted)))return request;const id2=idByGist(request)??request.id;const isPlain=request.
command.kind==="reply"||request.command.kind==="assent";return{...request,id:id2,at:isPlain||consumed.includes(id2)||editedAt<request.at?request.at:editedAt}}}),7608:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Om:()=>MOST_OFFERS,QU:()=>withOffersKept,bT:()=>offersIn,ee:()=>offerSection});var _invisible_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37152);const SECTION=/<!-- castle:lessons((?: \w+)*) -->([^]*?)(?:<!-- castle:lessons-end -->|(?=<!-- castle:)|$)/;
const ITEM=/^[ \t]*(?:[-*+]|\d{1,3}[.)])[ \t]+\[([ xX])\][ \t]+(.+(?:\n(?![ \t]*(?:[-*+>]|\d+[.)]|$)).+)*)/gm;const HIDDEN=/^ {0,3}<!--[^]*?(?:-->|$(?![^]))|^ {0,3}(```|~~~)[^]*?(?:\n {0,3}\1|$(?![^]))/gm;
const HEADING="**Lessons from this pull request's corrections.** Tick those that Castle should follow in later work, and it keeps them when this is merged. You can reword them first.";const MOST_OFFERS=10;
function offersIn(description){const[,,section=""]=SECTION.exec((0,_invisible_js__WEBPACK_IMPORTED_MODULE_0__.Z)(description))??[];return[...section.replace(HIDDEN,"").matchAll(ITEM)].map(([,box,text=""])=>({
text:text.trim(),isTicked:box!==" "}))}function offerSection(ids2,offers){if(ids2.length===0)return"";const items=offers.map(({text,isTicked})=>`- [${isTicked?"x":" "}] ${text}`).join("\n");const parts=[
`<!-- castle:lessons ${ids2.join(" ")} -->`,items&&HEADING,items,"<!-- castle:lessons-end -->"];return parts.filter(Boolean).join("\n\n")}const idsIn=description=>SECTION.exec(description)?.[1]?.match(
/\w+/g)??[];function withOffersKept(wanted,current){const[known,ids2,offers]=[idsIn(current),idsIn(wanted),offersIn(wanted)];if(known.length===0)return wanted;const fresh=ids2.filter(id2=>!known.includes(
id2)).slice(0,Math.max(0,MOST_OFFERS-known.length));const added=offers.filter((_,index)=>fresh.includes(ids2[index]??""));const section=offerSection([...known,...fresh],[...offersIn(current),...added]);
return ids2.length>0?wanted.replace(SECTION,()=>section):`${wanted}

${section}`}}),55510:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>getPrivateKey});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var VERSION="0.0.0-development";var pkcs1Begin="-----BEGIN RSA PRIVATE KEY-----";var pkcs1End="-----END RSA PRIVATE KEY-----";
var pkcs8Begin="-----BEGIN PRIVATE KEY-----";var pkcs8End="-----END PRIVATE KEY-----";function isPKCS1(privateKey){return privateKey.includes(pkcs1Begin)&&privateKey.includes(pkcs1End)}function isPKCS8(privateKey){
return privateKey.includes(pkcs8Begin)&&privateKey.includes(pkcs8End)}function getPrivateKey(options={}){const env=options.env||process.env;const cwd=options.cwd||process.cwd();if(options.filepath){return(0,
node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd,options.filepath),"utf-8")}if(env.PRIVATE_KEY){let privateKey=env.PRIVATE_KEY;if(isBase64(privateKey)){
privateKey=Buffer.from(privateKey,"base64").toString()}if(privateKey.indexOf("\\n")!==-1){privateKey=privateKey.replace(/\\n/g,"\n")}if(isPKCS1(privateKey)){if(privateKey.indexOf("\n")===-1){privateKey=
addNewlines({privateKey,begin:pkcs1Begin,end:pkcs1End})}return privateKey}if(isPKCS8(privateKey)){if(privateKey.indexOf("\n")===-1){privateKey=addNewlines({privateKey,begin:pkcs8Begin,end:pkcs8End})}return privateKey}
throw new Error(`[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please check to ensure you have copied the contents of the .pem file correctly.`)}if(env.PRIVATE_KEY_PATH){
const filepath=(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd,env.PRIVATE_KEY_PATH);if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(filepath)){return(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.
readFileSync)(filepath,"utf-8")}else{throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${env.PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is co\
rrect.`)}}const pemFiles=(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(cwd).filter(path=>path.endsWith(".pem"));if(pemFiles.length>1){const paths=pemFiles.join(", ");throw new Error(`[@probot/g\
et-private-key] More than one file found: "${paths}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(pemFiles[0]){return getPrivateKey({filepath:pemFiles[0],
cwd})}return null}function isBase64(str){return Buffer.from(str,"base64").toString("base64")===str}function addNewlines({privateKey,begin,end}){const middleLength=privateKey.length-begin.length-end.length-
2;const middle=privateKey.substr(begin.length+1,middleLength);return`${begin}
${middle.trim().replace(/\s+/g,"\n")}
${end}`}getPrivateKey.VERSION=VERSION}),78822:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Gj:()=>escapeAttribute,Nc:()=>escapeUTF8,
WY:()=>encodeXML,X1:()=>escapeText});function getEscape(char){return char===34?"&quot;":char===38?"&amp;":char===39?"&apos;":char===60?"&lt;":char===62?"&gt;":"&nbsp;"}const XML_BITSET_VALUE=1342177476;
const xmlEncodeRegex=/["&'<>\u0080-\uFFFF]/g;function isXmlEscapable(code){return code>=128||code>=32&&code<64&&(XML_BITSET_VALUE>>>code&1)===1}function encodeXML(input){const{length}=input;let out;let last=0;
let index=0;while(index<length){const char=input.charCodeAt(index);if(!isXmlEscapable(char)){const bound=Math.min(index+32,length);let next=index+1;while(next<bound&&!isXmlEscapable(input.charCodeAt(next))){
next++}if(next<bound){index=next;continue}if(next>=length)break;xmlEncodeRegex.lastIndex=next;if(!xmlEncodeRegex.test(input))break;index=xmlEncodeRegex.lastIndex-1;continue}if(out===void 0)out=input.substring(
0,index);else if(last!==index)out+=input.substring(last,index);if(char<64){out+=getEscape(char);last=index+=1;continue}const cp=input.codePointAt(index);out+=`&#${cp};`;if(cp!==char)index++;last=index+=
1}if(out===void 0)return input;if(last<length)out+=input.slice(last);return out}const escape=null;function escapeWithRegex(re,data){re.lastIndex=0;if(!re.test(data))return data;let out="";let last=0;do{
const index=re.lastIndex-1;if(last!==index)out+=data.substring(last,index);const char=data.charCodeAt(index);out+=getEscape(char);last=index+1}while(re.test(data));return out+data.substring(last)}const xmlEscapeRegex=/["&'<>]/g;
function escapeUTF8(data){return escapeWithRegex(xmlEscapeRegex,data)}const attributeEscapeRegex=/["&<>\u{A0}]/gu;function escapeAttribute(data){return escapeWithRegex(attributeEscapeRegex,data)}const textEscapeRegex=/[&<>\u{A0}]/gu;
const textEscapeRegexWithoutNbsp=/[&<>]/g;function escapeText(data){return escapeWithRegex(data.length<32||data.includes("\xA0")?textEscapeRegex:textEscapeRegexWithoutNbsp,data)}}),74995:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ay:()=>pRetry});;const objectToString=Object.prototype.toString;const isError=value=>objectToString.call(value)==="[object Error]";const errorMessages=new Set(
["network error","NetworkError when attempting to fetch resource.","The Internet connection appears to be offline.","Network request failed","fetch failed","terminated"," A network error occurred.","N\
etwork connection lost"]);function isNetworkError(error){const isValid=error&&isError(error)&&error.name==="TypeError"&&typeof error.message==="string";if(!isValid){return false}const{message,stack}=error;
if(message==="Load failed"||message.startsWith("Load failed (")&&message.endsWith(")")){return stack===void 0||"__sentry_captured__"in error}if(message.startsWith("error sending request for url")){return true}
if(message==="Failed to fetch"||message.startsWith("Failed to fetch (")&&message.endsWith(")")){return true}return errorMessages.has(message)};function validateRetries(retries){if(typeof retries==="nu\
mber"){if(retries<0){throw new TypeError("Expected `retries` to be a non-negative number.")}if(Number.isNaN(retries)){throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.")}}else if(retries!==
void 0){throw new TypeError("Expected `retries` to be a number or Infinity.")}}function validateNumberOption(name,value,{min=0,allowInfinity=false}={}){if(value===void 0){return}if(typeof value!=="num\
ber"||Number.isNaN(value)){throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity?" or Infinity":""}.`)}if(!allowInfinity&&!Number.isFinite(value)){throw new TypeError(`Expected \`${name}\
\` to be a finite number.`)}if(value<min){throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`)}}class AbortError extends Error{constructor(message){super();if(message instanceof Error){this.
originalError=message;({message}=message)}else{this.originalError=new Error(message);this.originalError.stack=this.stack}this.name="AbortError";this.message=message}}function calculateDelay(retriesConsumed,options){
const attempt=Math.max(1,retriesConsumed+1);const random=options.randomize?Math.random()+1:1;let timeout=Math.round(random*options.minTimeout*options.factor**(attempt-1));timeout=Math.min(timeout,options.
maxTimeout);return timeout}function calculateRemainingTime(start,max){if(!Number.isFinite(max)){return max}return max-(performance.now()-start)}async function onAttemptFailure({error,attemptNumber,retriesConsumed,
startTime,options}){const normalizedError=error instanceof Error?error:new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);if(normalizedError instanceof AbortError){throw normalizedError.
originalError}const retriesLeft=Number.isFinite(options.retries)?Math.max(0,options.retries-retriesConsumed):options.retries;const maxRetryTime=options.maxRetryTime??Number.POSITIVE_INFINITY;const context=Object.
freeze({error:normalizedError,attemptNumber,retriesLeft,retriesConsumed});await options.onFailedAttempt(context);if(calculateRemainingTime(startTime,maxRetryTime)<=0){throw normalizedError}const consumeRetry=await options.
shouldConsumeRetry(context);const remainingTime=calculateRemainingTime(startTime,maxRetryTime);if(remainingTime<=0||retriesLeft<=0){throw normalizedError}if(normalizedError instanceof TypeError&&!isNetworkError(
normalizedError)){if(consumeRetry){throw normalizedError}options.signal?.throwIfAborted();return false}if(!await options.shouldRetry(context)){throw normalizedError}if(!consumeRetry){options.signal?.throwIfAborted();
return false}const delayTime=calculateDelay(retriesConsumed,options);const finalDelay=Math.min(delayTime,remainingTime);options.signal?.throwIfAborted();if(finalDelay>0){await new Promise((resolve,reject)=>{
const onAbort=()=>{clearTimeout(timeoutToken);options.signal?.removeEventListener("abort",onAbort);reject(options.signal.reason)};const timeoutToken=setTimeout(()=>{options.signal?.removeEventListener(
"abort",onAbort);resolve()},finalDelay);if(options.unref){timeoutToken.unref?.()}options.signal?.addEventListener("abort",onAbort,{once:true})})}options.signal?.throwIfAborted();return true}async function pRetry(input,options={}){
options={...options};validateRetries(options.retries);if(Object.hasOwn(options,"forever")){throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infin\
ity` instead.")}options.retries??=10;options.factor??=2;options.minTimeout??=1e3;options.maxTimeout??=Number.POSITIVE_INFINITY;options.maxRetryTime??=Number.POSITIVE_INFINITY;options.randomize??=false;
options.onFailedAttempt??=()=>{};options.shouldRetry??=()=>true;options.shouldConsumeRetry??=()=>true;validateNumberOption("factor",options.factor,{min:0,allowInfinity:false});validateNumberOption("mi\
nTimeout",options.minTimeout,{min:0,allowInfinity:false});validateNumberOption("maxTimeout",options.maxTimeout,{min:0,allowInfinity:true});validateNumberOption("maxRetryTime",options.maxRetryTime,{min:0,
allowInfinity:true});if(!(options.factor>0)){options.factor=1}options.signal?.throwIfAborted();let attemptNumber=0;let retriesConsumed=0;const startTime=performance.now();while(Number.isFinite(options.
retries)?retriesConsumed<=options.retries:true){attemptNumber++;try{options.signal?.throwIfAborted();const result=await input(attemptNumber);options.signal?.throwIfAborted();return result}catch(error){
if(await onAttemptFailure({error,attemptNumber,retriesConsumed,startTime,options})){retriesConsumed++}}}throw new Error("Retry attempts exhausted without throwing an error.")}function makeRetriable(function_,options){
return function(...arguments_){return pRetry(()=>function_.apply(this,arguments_),options)}}})};
