export const id=8972;export const ids=[8972];export const modules={19632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{SU:()=>parseRepository,
dB:()=>serverAt,iu:()=>namedOrigin,p:()=>runnerOrigin});const SCP_LIKE=/^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;const NAME=/^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;function parseRepository(typed){
const text=typed.trim().replace(/^git\+/,"").replace(SCP_LIKE,"ssh://$1/$2");const[,owner,repo]=NAME.exec(text)??[];if(owner&&repo)return text.startsWith("/")?void 0:{overSsh:false,owner,repo};const full=text.
includes("://")?text:/^\w/.test(text)?`https://${text}`:"";if(!URL.canParse(full))return void 0;const{protocol,hostname,origin,pathname}=new URL(full);const name=NAME.exec(pathname);if(!name?.[1]||!name[2]||
hostname==="")return void 0;const isWeb=protocol==="https:"||protocol==="http:";return{origin:isWeb?origin:`https://${hostname.toLowerCase()}`,overSsh:protocol==="ssh:",owner:name[1],repo:name[2]}}function serverAt(origin,env){
const url=new URL(origin);const isCloud=/(^|\.)(github|ghe)\.com$/.test(url.hostname);const serverUrl=isCloud?`https://${url.hostname.replace(/^(www|ssh)\./,"")}`:url.origin;const usual=isCloud?serverUrl.
replace("//","//api."):`${serverUrl}/api/v3`;const given=serverUrl===runnerOrigin(env)?env.GITHUB_API_URL?.trim().replace(/\/+$/,""):void 0;const apiUrl=given||usual;return{serverUrl,apiUrl,isEnterpriseServer:apiUrl.
endsWith("/api/v3")}}const originOf=(text="")=>URL.canParse(text.trim())?new URL(text.trim()).origin:void 0;const runnerOrigin=env=>originOf(env.GITHUB_SERVER_URL);const namedOrigin=env=>runnerOrigin(
env)??originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i,"")??""}`)}),95024:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{register:()=>register});var external_node_crypto_=__webpack_require__(77598);var external_node_events_=__webpack_require__(78474);var promises_=__webpack_require__(
51455);var external_node_http_=__webpack_require__(37067);var external_node_path_=__webpack_require__(76760);var settings_file=__webpack_require__(46554);var settings=__webpack_require__(12831);var dist_bundle=__webpack_require__(
57561);var api=__webpack_require__(93410);;const REQUEST_MS=3e4;async function convert(code,{server,boardRepos}){const{data}=await(0,dist_bundle.E)("POST /app-manifests/{code}/conversions",{code,baseUrl:server.
apiUrl,request:{signal:AbortSignal.timeout(REQUEST_MS)}}).catch(error=>{const status=(0,api.c2)(error)??500;throw new Error(status<500?`GitHub did not accept the code (HTTP ${status}). It works once, \
for an hour. Start again from the first page.`:`${server.apiUrl} gave no answer. Check the network, then reload this page.`)});const variables={APP_ID:data.id,PRIVATE_KEY:Buffer.from(data.pem).toString(
"base64"),WEBHOOK_SECRET:data.webhook_secret??"",CRON_SECRET:(0,external_node_crypto_.randomBytes)(32).toString("hex"),CASTLE_BOARD_REPOS:boardRepos,GITHUB_API_URL:server.apiUrl};const lines=Object.entries(
variables).map(([name,value])=>`${name}=${value}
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
ZUJ.Boolean({default:value,description})}),88953:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>PROFILE,Y:()=>ROLE_KEYS});
var typebox__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35007);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90823);const thinking=description=>typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Enum(["off","minimal","low","medium","high","xhigh"],{description}));const PROFILE={model:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)("This role's model.")),thinking:thinking("This role's reasoning effort."),maxTurns:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Integer({minimum:1,description:"\
Model calls in one job before it is told to wrap up. Default: 500 for a coder, 60 for the explorer and the reviewer, 250 for the rest."})),tools:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),{minItems:0,description:"The tools that it keeps. This can only take tools away."})),enabled:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(
typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Boolean({description:"`false` switches the role off."}))};const Profile=(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)(PROFILE,"A role's profile.",{});const Rule=(0,
_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({role:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The role's name."),labels:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),{description:"The rule matches an issue with one of these labels."})),paths:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),{description:"The rule matches work on one of these paths (gitignore syntax)."}))},"A rule. With neither labels nor paths it always fits.",{});
const Search=(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({provider:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Enum(["brave","tavily","searxng"],{description:"The search service."}),keyEnv:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The variable that holds its key. Brave and Tavily need one.")),url:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.String({pattern:"^https?://",description:"Its address. SearXNG needs one."}))},"The provider of `web_search`.",{});const dollars=what=>typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number({minimum:0,description:`\
US dollars per million ${what}`});const MODEL_FACTS={contextWindow:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Integer({minimum:1,description:"Tokens. Fo\
r an unknown model: 128000."})),maxOutputTokens:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Integer({minimum:16,description:"Tokens in one reply. For an \
unknown model: 16384."})),images:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Boolean({description:"Whether it can be shown images. For an unknown model: \
no."})),price:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({input:dollars("input tokens."),output:dollars("output tokens."),cacheRead:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(dollars("tokens read from the cache. Default: the input price.")),cacheWrite:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(dollars("tokens written to the cache."))},"Without it, an un\
known model is counted at a high price.",{}))};const ModelFacts=(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({like:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)("A known model that it is the same as, for an ARN or a deployment's name.")),...MODEL_FACTS},"What Castle should know about a model.",{});const Provider=(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)(
{baseUrl:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String({pattern:"^https?://",description:"Its address, such as `https://llm.example.com/v1`."}),api:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(
typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Enum(["chat-completions","responses","anthropic"],{description:"The API that it speaks. Default: `chat-completions`."})),keyEnv:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The variable that holds its key.")),...MODEL_FACTS},"A model provider of your own.",{});const ROLE_KEYS={model:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("`provider/id`, or a short name such as `opus`. [Default](providers.md): by the key that is set.")),thinking:thinking("Every role's reasoning\
 effort. Default: `high` for architects and the auditor, else `medium`."),fallbackModel:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("The model that \
takes over after a long outage or a refusal.")),escalate:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional((0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Qq)("A stronger model for a developer whose gates o\
r Audit have failed twice.")),models:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),ModelFacts,{default:{},description:"Prices and limits that the ca\
talogue lacks or has wrong, by `provider/id`."}),providers:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),Provider,{default:{},description:"Providers\
 of your own, by name."}),roles:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),Profile,{default:{},description:"A [role's](roles.md) settings, by its\
 name. They override the role's file."}),assign:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Record(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.String(),typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Array(Rule),{
default:{},description:"Rules that choose a stage's role, by stage. The first that matches wins."}),context:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.p_)("Files that every role is given, besides AGENT\
S.md and DESIGN.md."),web:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.uW)({enabled:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.Jt)(true,"`false` takes the web tools away from every role."),search:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(Search),allow:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.S)("^(\\*\\.)?[\\w.-]+(:\\d+)?$","docs.example.com or *.example.com","Hosts to reach from a private repository, besides well-known \
documentation sites."),intranet:(0,_kinds_js__WEBPACK_IMPORTED_MODULE_1__.S)("^[^/*\\s]+:\\d+$","wiki.example.com:443","Exact `host:port` entries that may be reached although they are private addresse\
s.")},"The web, for research roles.")}}),60445:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{NS:()=>BUILT_IN_ROLES,tF:()=>CONFIG_PATH,
Sk:()=>ConfigSchema});var build=__webpack_require__(35007);var kinds=__webpack_require__(90823);;const BOUND_KEYS={trusted:(0,kinds.p_)("Logins without write permission whose text and commands count."),
protect:(0,kinds.Jt)(true,"Wait for `/castle approve` before pushing a change to workflows or Castle's settings."),paused:(0,kinds.Jt)(false,"Start no stage until this is switched off."),budget:(0,kinds.
uW)({usd:(0,kinds.vj)(10,"US dollars per issue, across runs."),tokens:(0,kinds.U9)(2e8,1,"Tokens per issue, cached ones included. It is the only cap on a free model."),dailyUsd:(0,kinds.vj)(100,"US do\
llars per repository and UTC day.")},"Spending caps."),limits:(0,kinds.uW)({rejections:(0,kinds.U9)(5,0,"Times that Audit may send the work back."),gateRetries:(0,kinds.U9)(3,0,"Times that failed gate\
s go back to the developer in one job."),stageMinutes:(0,kinds.vj)(45,"Minutes for one stage."),checkpointMinutes:(0,kinds.vj)(3,"Minutes between checkpoints."),hunkSeconds:(0,kinds.U9)(60,0,"Time lim\
it for [mutants](evidence.md#mutants), apart from those that the proof needs."),subagents:build.ZUJ.Integer({default:4,minimum:1,maximum:10,description:"Subagents that one role can run at once. The re\
st queue."}),issues:(0,kinds.U9)(10,1,"Issues that the repository works on at once.")},"Other bounds.")};;const pattern=what=>build.ZUJ.String({default:"{title}",pattern:"^([^{}]|\\{(title|type|scope|i\
ssue)\\})+$",description:`${what} It may hold {title}, {type}, {scope} and {issue}.`});const OTHERS="^[\\w.-]+/([\\w.-]+|\\*)$";const DELIVERY_KEYS={draft:build.ZUJ.Enum(["on-request","early"],{default:"\
on-request",description:"`early` pushes and opens a draft at the first commit, so your CI runs code that no one has reviewed."}),branchPrefix:build.ZUJ.String({default:"castle/",pattern:"^\\w[\\w-]*(/\\w\
[\\w-]*)*/?$",description:"Put before `<number>-<slug>`."}),target:(0,kinds.uW)({branch:build.ZUJ.Optional((0,kinds.Qq)("The branch that pull requests go into. Default: the default branch.")),labels:build.
ZUJ.Record(build.ZUJ.String(),build.ZUJ.String({minLength:1}),{default:{},description:"A branch for issues with a label, by label."})},"Where pull requests go."),commit:(0,kinds.uW)({subject:pattern("\
A commit's subject."),signOff:(0,kinds.Jt)(false,"Add a `Signed-off-by` line."),sign:(0,kinds.Jt)(false,"Have GitHub sign commits even where no ruleset demands it. Not with a personal token.")},"Commi\
ts."),pull:(0,kinds.uW)({title:pattern("A pull request's title."),template:build.ZUJ.Optional((0,kinds.Qq)("The path of a template for the auditor to fill in.")),reviewers:(0,kinds.p_)("Logins and `or\
g/team` names to request once the checks pass.")},"Pull requests."),conflicts:build.ZUJ.Enum(["resolve","ask"],{default:"resolve",description:"`ask` waits for `/castle fix` when the pull request confl\
icts."}),repos:(0,kinds.S)("^[\\w.-]+/[\\w.-]+$","acme/api","Other [repositories](repositories.md) that an issue here may change, in the order of merging."),lfs:(0,kinds.uW)({skip:(0,kinds.p_)("Files \
that stay pointers for commands, to save download time and bandwidth (gitignore syntax).")},"Git LFS."),submodules:(0,kinds.uW)({skip:(0,kinds.p_)("Submodules to leave empty (gitignore syntax).")},"Su\
bmodules, which are otherwise all checked out."),access:(0,kinds.uW)({allow:(0,kinds.S)(OTHERS,"acme/shop or acme/*","Repositories whose issues may read and change this one."),expose:(0,kinds.S)(OTHERS,
"acme/shop or acme/*","Repositories in `access.allow` that keep that access even if more people can read them than this one.")},"What other repositories' issues may do with this one.")};;const Gate=(0,
kinds.uW)({run:(0,kinds.Qq)("The command."),dir:build.ZUJ.Optional((0,kinds.Qq)("The folder to run it in.")),paths:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.String(),{description:"Run only when a c\
hanged file matches (gitignore syntax)."})),timeout:build.ZUJ.Optional(build.ZUJ.Number({exclusiveMinimum:0,description:"Seconds before it fails. Default: 900."}))},"A gate with options.",{});const GATE_KEYS={
setup:build.ZUJ.Optional(build.ZUJ.Union([build.ZUJ.String({minLength:1}),build.ZUJ.Literal(false)],{description:"The command that installs dependencies, or `false`. Default: from the lock file."})),probe:build.
ZUJ.Optional((0,kinds.Qq)("A command that must pass after set-up, before any spend.")),gates:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.Union([build.ZUJ.String({minLength:1}),build.ZUJ.Literal(false),
Gate]),{default:{},description:"Commands that a change must pass, by name. One replaces the detected gate of its name; `false` drops it."}),format:build.ZUJ.Optional(build.ZUJ.Union([build.ZUJ.String(
{minLength:1}),build.ZUJ.Literal(false)],{description:"The formatter, which is given the changed files, or `false`. Default: the project's own."})),services:build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.
Integer({minimum:1,maximum:65535}),{default:{},description:"Ports of the runner to forward into the sandbox, by name."}),env:(0,kinds.p_)("Names of the job's variables that commands may read. The agen\
t can read them too."),programs:(0,kinds.p_)("Programs on your PATH that commands need, besides toolchains and those that the gates name."),gatesMayRead:(0,kinds.p_)("Paths that `.castleignore` hides,\
 but that set-up and the gates get (gitignore syntax)."),reset:build.ZUJ.Optional((0,kinds.Qq)("A command that clears the services before the gates or the developer use them.")),network:(0,kinds.uW)({
allow:(0,kinds.p_)("Hosts that commands may reach besides the package registries and your mirrors.")},"The sandbox's network.")};var stages=__webpack_require__(27904);;const column=name=>build.ZUJ.String(
{minLength:1,default:name,description:"The board column's name."});const forEach=(ids2,schemaOf)=>Object.fromEntries(ids2.map(id2=>[id2,schemaOf(id2)]));const ExtraStage=(0,kinds.uW)({role:(0,kinds.Qq)(
"The reading role that works on it."),after:build.ZUJ.Enum(stages.w7.filter(id2=>id2!==stages.MD),{default:stages.AQ,description:"The stage that it follows. After Implementation it is a review that ca\
n send the work back."}),column:build.ZUJ.Optional((0,kinds.Qq)("Its column. Default: its name."))},"A stage of your own.",{});const PIPELINE_KEYS={board:build.ZUJ.Optional(build.ZUJ.String({pattern:"\
^https?://[^/]+/(orgs|users)/[^/]+/projects/\\d+",description:"The board's address, such as `https://github.com/orgs/acme/projects/3`."})),columns:(0,kinds.uW)({...forEach(stages.w7,id2=>column(stages.
an[id2].title)),review:column("Review"),"needs-input":column("Needs input"),done:column("Done")},"Your board's name for each column. Several may share one; where one is missing the card stays put."),stages:(0,
kinds.uW)(forEach(stages.w7.filter(id2=>stages.an[id2].phase==="plan"),()=>(0,kinds.Jt)(true,"`false` drops the stage.")),"Which planning stages run."),approval:build.ZUJ.Enum(["none","plan"],{default:"\
none",description:"`plan` waits for a person before Implementation."}),steering:build.ZUJ.Enum(["comments","commands"],{default:"comments",description:"`commands` takes only comments that start with `\
/castle` as instructions."}),extraStages:build.ZUJ.Record(build.ZUJ.String(),ExtraStage,{default:{},description:"Stages of your own, by name."}),shortcut:(0,kinds.Jt)(true,"Let Research plan a small i\
ssue itself and skip Architecture and TestDesign."),specs:(0,kinds.uW)({commit:(0,kinds.Jt)(false,"Also commit specs and their results to the branch.")},"Specs.")};var roles=__webpack_require__(88953);
;const ConfigSchema=(0,kinds.uW)({...roles.Y,...PIPELINE_KEYS,...DELIVERY_KEYS,...GATE_KEYS,...BOUND_KEYS},"Castle's settings, in `.github/castle.yml`. Every key is optional.");const CONFIG_PATH=".git\
hub/castle.yml";const BUILT_IN_ROLES=["researcher","architect","test-designer","developer","auditor","reviewer","explorer","dotnet-architect","frontend-architect","csharp-coder","angular-coder"]}),98015:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Az:()=>runLabel,E0:()=>parseRunName,Ev:()=>PREFLIGHT,Hj:()=>moveRequest,Ux:()=>requestAfter,XC:()=>WORKFLOW_FILE,oX:()=>splitRequest,qH:()=>MAX_RESTARTS,zl:()=>nextRequest});
var _state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38726);const WORKFLOW_FILE="castle.yml";const PREFLIGHT="preflight";const MAX_RESTARTS=2;const nextRequest=step=>`next:${step}`;const moveRequest=(item,at)=>`\
move:${item}:${at}`;function splitRequest(request){const[id2="",repeats="0"]=request.split("~");return{id:id2,repeats:Number(repeats)||0}}function parseRunName(name){const[,issue,request]=/^Castle #(\d+) · .* · (\S+)$/.
exec(name)??[];return request===void 0?void 0:{issue:Number(issue),request}}const runLabel=name=>name.split(" \xB7 ").slice(1,-1).join(" \xB7 ");function requestAfter(run,state){const{id:id2,repeats}=splitRequest(
run.request);const again=`${id2}~${repeats+1}`;if(state?.holder&&(state.holder.id===run.id||repeats>0))return repeats<=MAX_RESTARTS?again:void 0;if(repeats>=MAX_RESTARTS)return void 0;if(state?.lastRun?.
id===run.id)return(0,_state_js__WEBPACK_IMPORTED_MODULE_0__.uu)(state)?again:void 0;if(state?.status==="running"&&id2===nextRequest(state.step))return again;return run.cancelled||id2==="manual"||state?.
consumed.includes(id2)?void 0:again}}),55510:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>getPrivateKey});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
const textEscapeRegexWithoutNbsp=/[&<>]/g;function escapeText(data){return escapeWithRegex(data.length<32||data.includes("\xA0")?textEscapeRegex:textEscapeRegexWithoutNbsp,data)}})};
