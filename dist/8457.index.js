export const id=8457;export const ids=[8457];export const modules={37098:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{
var e=new Error("Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.
id=37098;module.exports=webpackEmptyAsyncContext}),70670:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{var e=new Error(
"Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.id=70670;module.
exports=webpackEmptyAsyncContext}),11345:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ct:()=>flat,Ms:()=>padding,cz:()=>clipped,
oZ:()=>displayFor,vG:()=>drawn});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var string_width__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(83831);var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50907);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3119);function displayFor(stream){const hasColours=stream.isTTY&&stream.hasColors();return{width:stream.isTTY?stream.columns||
80:Infinity,paint:(tone,text)=>tone&&hasColours?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(tone,text):text}}const flat=text=>(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(text).replace(
/\s+/g," ").trim();function clipped(text,width){const start=text.slice(0,8*width);if(width===Infinity||start===text&&(0,string_width__WEBPACK_IMPORTED_MODULE_3__.A)(text)<=width)return text;const[first]=(0,
wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(start,Math.max(1,width-1),{hard:true,wordWrap:false,trim:false}).split("\n");return`${first}\u2026`}const padding=(text,width)=>" ".repeat(Math.max(0,width-(0,
string_width__WEBPACK_IMPORTED_MODULE_3__.A)(text)));function drawn({text,tone,margin=""},display){const room=Math.max(1,display.width-margin.length);return(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.
k)(text).split("\n").flatMap(row=>room===Infinity?row:wrapped(row.replaceAll("	","    "),room)).map(row=>row===""?display.paint("dim",margin.trimEnd()):display.paint("dim",margin)+display.paint(tone,row))}
function wrapped(row,room){const maybeWide=row.match(/[^ -\u10ff]/g)?.length??0;if(row.length+maybeWide<=room)return[row];if(maybeWide>0)return(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(row,room,{hard:true,
trim:false}).split("\n");return row.match(new RegExp(`.{1,${room}}$|.{${room>>1},${room-1}} |.{${room}}`,"g"))??[""]}}),87929:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GQ:()=>appApi,aG:()=>probotFor,aj:()=>newTokenApi});var probot__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(630);var _git_token_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76358);var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96770);const DEADLINE_MS=1e4;const Unthrottled=probot__WEBPACK_IMPORTED_MODULE_0__.Cj.plugin(octokit=>{octokit.hook.before(
"request",({headers})=>void(headers["x-github-api-version"]=_github_client_js__WEBPACK_IMPORTED_MODULE_2__.mG))}).defaults(options=>({retry:{retries:2},...options,throttle:{enabled:false}}));const probotFor=({
appId,privateKey,secret,apiUrl},log)=>new probot__WEBPACK_IMPORTED_MODULE_0__.Jc({appId,privateKey,secret,baseUrl:apiUrl,log,Octokit:Unthrottled});const appApi=({appId,privateKey,apiUrl},signal=AbortSignal.
timeout(DEADLINE_MS))=>new Unthrottled({auth:{appId,privateKey},baseUrl:apiUrl,request:{signal},retry:{enabled:false}});function newTokenApi({apiUrl},token){const caller=new _git_token_js__WEBPACK_IMPORTED_MODULE_1__.
f(async()=>token);const octokit=new Unthrottled({auth:{token},baseUrl:apiUrl,retry:{enabled:false}});octokit.hook.wrap("request",(request,options)=>caller.call(async()=>{options.request={...options.request,
signal:AbortSignal.timeout(DEADLINE_MS)};return request(options)},_github_client_js__WEBPACK_IMPORTED_MODULE_2__.ED));return octokit}}),46554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>defaultSettingsFile,w:()=>loadSettingsFile});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
51455);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76760);var node_util__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
57975);var _settings_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(12831);const defaultSettingsFile=env=>(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.XDG_CONFIG_HOME||(0,node_path__WEBPACK_IMPORTED_MODULE_3__.
join)(env.HOME||(0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(),".config"),"castle","app.env");async function loadSettingsFile(file,env){if(file===void 0&&(env.APP_ID||!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)(defaultSettingsFile(env))))return false;const path=file??defaultSettingsFile(env);const text=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path,"utf8").catch(({code})=>{throw new _settings_js__WEBPACK_IMPORTED_MODULE_5__.
GN(`Cannot read ${path} (${code}). Give --file the file that "castle register" wrote.`)});for(const[name,value]of Object.entries((0,node_util__WEBPACK_IMPORTED_MODULE_4__.parseEnv)(text.replace(/^\uFEFF/,
""))))env[name]||=value??"";return true}}),12831:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>mayUseBoard,GN:()=>SettingsError,
SJ:()=>REPOSITORY_LIST,sb:()=>readSettings,wn:()=>WEBHOOK_PATH});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var _probot_get_private_key__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
55510);const WEBHOOK_PATH="/api/github/webhooks";const REPOSITORY_LIST=/^[\s,]*(?:[\w.-]+\/(?:[\w.-]+|\*)(?:[\s,]+|$))*$/;const LOG_LEVEL=/^(trace|debug|info|warn|error|fatal|silent)$/i;class SettingsError extends Error{name="\
SettingsError"}function readSettings(env){const problems=[];function read(name,shape,expected,fallback=""){const value=env[name]?.trim()||fallback;if(!shape.test(value))problems.push(`${name} is ${value?
JSON.stringify(value):"not set"}. Set it to ${expected}.`);return value}const address=(name,fallback)=>read(name,/^https?:\/\/[^\s/]\S*$/,`an address such as ${fallback}`,fallback).replace(/\/+$/,"");
const apiUrl=address("GITHUB_API_URL","https://api.github.com");const settings={appId:Number(read("APP_ID",/^[1-9]\d*$/,"the number on the App's settings page")),privateKey:readKey(env,problems),secret:read(
"WEBHOOK_SECRET",/./,"the webhook secret on the App's settings page"),cronSecret:env.CRON_SECRET?.trim()||void 0,logLevel:read("LOG_LEVEL",LOG_LEVEL,"info, warn or error","info").toLowerCase().replace(
/trace|debug/,"info"),host:env.HOST?.trim()||"localhost",port:Number(read("PORT",/^\d{1,5}$/,"a port number","3000")),apiUrl,issuer:address("CASTLE_OIDC_ISSUER",issuerAt(apiUrl)),boardRepos:read("CAST\
LE_BOARD_REPOS",REPOSITORY_LIST,'a list such as "acme/app, acme/*"').toLowerCase().match(/[^\s,]+/g)??[]};if(!env.APP_ID?.trim())problems.push('If you have no App yet, "castle register" creates one an\
d saves these.');if(problems.length>0)throw new SettingsError(problems.join("\n"));return settings}function issuerAt(apiUrl){if(apiUrl.endsWith("/api/v3"))return apiUrl.replace(/api\/v3$/,"_services/t\
oken");const[,residency]=/^https:\/\/api\.([\w-]+\.ghe\.com)$/.exec(apiUrl)??[];return`https://token.actions.${residency??"githubusercontent.com"}`}function readKey({PRIVATE_KEY,PRIVATE_KEY_PATH},problems){
if(!PRIVATE_KEY&&!PRIVATE_KEY_PATH){problems.push("PRIVATE_KEY is not set. Set it to the App's private key, or PRIVATE_KEY_PATH to its .pem file.");return""}try{const pem=(0,_probot_get_private_key__WEBPACK_IMPORTED_MODULE_1__.
T)({env:{PRIVATE_KEY,PRIVATE_KEY_PATH}})??"";return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(pem).export({type:"pkcs8",format:"pem"}).toString()}catch{problems.push(PRIVATE_KEY?"PR\
IVATE_KEY is not a private key. Set it to the whole .pem file, as it is or in base64.":"PRIVATE_KEY_PATH does not lead to a private key. Set it to the path of the App's .pem file.");return""}}function mayUseBoard({
boardRepos},fullName){const name=fullName.toLowerCase();return boardRepos.includes(name)||boardRepos.includes(name.replace(/\/.*/,"/*"))}}),53690:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{doctor:()=>doctor});var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(76760);var external_node_url_=__webpack_require__(
73136);var dist=__webpack_require__(74724);var modes=__webpack_require__(98095);var head=__webpack_require__(88364);var doctor_finding=__webpack_require__(46123);var doctor_gates=__webpack_require__(6458);
var mcp=__webpack_require__(96862);var models=__webpack_require__(47958);var preview=__webpack_require__(24666);var project=__webpack_require__(18051);;const inWorkingCopy=(projectOptions,checkout,use,{
defaultBranch,resolveRepo}={defaultBranch:checkout.branch,resolveRepo:checkout.resolveRepo})=>withWorkingCopy(checkout,projectOptions.env,url=>(0,project.C3)(projectOptions,{address:{url},lender:checkout.
lender,defaultBranch,resolveRepo,isHosted:false},use));const examineLocal=(projectOptions,checkout,{gates=false}={})=>inWorkingCopy(projectOptions,checkout,async job=>{const configured=await(0,project.
l2)(job);const run=()=>gates?[(0,doctor_gates.y3)(job)]:[(0,models.h)(job,projectOptions.env),(0,project.AX)(job),(0,doctor_gates.jZ)(job),(0,doctor_gates.Bl)(job),(0,mcp.u)(job),(0,preview.y9)(job)];
const rest=configured.some(doctor_finding.Zh)?[project.Jw]:(await Promise.all(run())).flat();const subject=gates?"the working copy's set-up and gates":"the working copy, for `castle run`";return{subject,
findings:[...configured,...rest],triggers:[]}});const REMOVAL={mode:modes.Xq,sha:"0".repeat(40)};async function withWorkingCopy(checkout,env,use){const root=(0,external_node_url_.fileURLToPath)(checkout.
url);const status=await(0,dist.Lp)(root).raw(["--no-optional-locks",...["status","--porcelain","-z","-uall","--no-renames","--ignore-submodules"]]);const paths=status.split("\0").flatMap(line=>line.slice(
3)||[]);if(paths.length===0)return use(checkout.url);return(0,head.V)(checkout,env,async(repository,head2)=>{const tree=await repository.treeWith(head2,await entriesOf(repository,root,paths));const commit=await repository.
commit({tree,parents:[],message:"Working copy",author:checkout.author});await(0,promises_.writeFile)((0,external_node_path_.join)(repository.git.dir,"HEAD"),`${commit}
`);return use((0,external_node_url_.pathToFileURL)(repository.git.dir).href)})}async function entriesOf(repository,root,paths){const[removed,files]=[[],[]];for(const path of paths){const file=(0,external_node_path_.
join)(root,path);const stats=await(0,promises_.lstat)(file).catch(()=>void 0);if(stats?.isSymbolicLink())files.push({path,mode:modes.ps,content:await(0,promises_.readlink)(file)});else if(stats?.isFile())
files.push({path,mode:(0,modes.Hz)(stats.mode),content:await(0,promises_.readFile)(file)});else if(!path.endsWith("/"))removed.push({path,...REMOVAL})}return[...removed,...await repository.storeAll(files)]}
var doctor_report=__webpack_require__(37266);var locate=__webpack_require__(24420);var local_checkout=__webpack_require__(60102);var live=__webpack_require__(88150);var schema=__webpack_require__(60445);
var other_repo=__webpack_require__(11902);var github_api=__webpack_require__(93410);var github_credentials=__webpack_require__(4136);var repo_resolver=__webpack_require__(14871);var route_events=__webpack_require__(
34401);var github_repo=__webpack_require__(39496);var hosted=__webpack_require__(45391);var picomatch=__webpack_require__(14006);var action=__webpack_require__(76369);var workflow_file=__webpack_require__(
79612);;const CHECK="Workflow";const INIT="`castle init --action owner/repo@ref`";const SETTINGS="Settings > Actions > General";async function checkAction(github,stage,isPublic){const uses=(0,workflow_file.
dP)(stage)?.uses??"";if(!(0,action.ve)(uses))return[];const reach=await(0,action.xw)(github,uses);if(reach==="missing")return[(0,doctor_finding.DG)(CHECK,`There is no action.yml at ${uses}. Push it, o\
r name another with ${INIT}.`)];if(reach==="unseen")return[(0,doctor_finding.IM)(CHECK,`Your token cannot see ${uses}. If it is misspelt, no run starts: correct it with ${INIT}.`)];const isShared=reach===
"private"&&!(0,github_api.$U)(github.repo,(0,action._M)(uses));return[...isShared?await checkSharing(github,uses,isPublic):[],...await checkPolicy(github,uses)]}const isOwnedWith=({repo},uses)=>uses.toLowerCase().
startsWith(`${repo.owner.toLowerCase()}/`);async function checkSharing(github,uses,isPublic){if(isPublic)return[(0,doctor_finding.DG)(CHECK,`${uses} is private, and a public repository cannot use it. \
Make it public.`)];const name=(0,action._M)(uses);const level=(await(0,github_repo._h)(github.api.rest.actions.getWorkflowAccessToRepository((0,github_api.G3)(name))))?.data.access_level;const where=`\
under Access in ${name}'s ${SETTINGS}`;if(level===void 0)return[(0,doctor_finding.IM)(CHECK,`${name} is private. Its admin can see ${where} who may use it.`)];if(level==="none")return[(0,doctor_finding.
DG)(CHECK,`${name} is private, and no other repository may use it. Allow that ${where}.`)];return isOwnedWith(github,uses)||!["user","organization"].includes(level)?[]:[(0,doctor_finding.DG)(CHECK,`${name}\
 is private to its owner. Push a copy to ${github.repo.owner}, and name that with ${INIT}.`)]}async function checkPolicy(github,uses){const{api,repo}=github;const policy=(await(0,github_repo._h)(api.rest.
actions.getGithubActionsPermissionsRepository(repo)))?.data;const isLimited=(policy?.allowed_actions??"all")!=="all"&&!isOwnedWith(github,uses);const selected=isLimited&&policy?.allowed_actions==="sel\
ected"?await(0,github_repo._h)(api.rest.actions.getAllowedActionsRepository(repo)):void 0;const patterns=selected?.data.patterns_allowed??[];const isListed=patterns.some(pattern=>picomatch.isMatch(uses,
pattern,{bash:true,nocase:true}));return(0,doctor_finding.WX)(CHECK,{faults:[policy?.sha_pinning_required&&!/@[\da-f]{40}$/.test(uses)&&`This repository runs only Actions that are named by a full comm\
it id, and ${uses} is not. Give one to ${INIT}.`],warnings:[isLimited&&!isListed&&`This repository limits the Actions that it runs. Allow ${uses} in ${SETTINGS}.`]})}var preflight=__webpack_require__(
75941);;const registration_CHECK="Webhooks";async function checkRegistration(github,appUrl,config){const{app,repo}=github;if(!app)return[(0,doctor_finding.IM)(registration_CHECK,"Only the App may read\
 them. To check them, set its APP_ID and PRIVATE_KEY_PATH.")];const hook=await(0,github_api.F9)(app.rest.apps.getWebhookConfigForApp()).catch(error=>{if((0,github_api.c2)(error)!==401)throw error;return null});
if(hook===null)return[(0,doctor_finding.IM)(registration_CHECK,"GitHub refuses the App's private key that you hold. Generate a new one on its settings page.")];const url=hook?.data.url;if(!url?.startsWith(
`${appUrl.replace(/\/+$/,"")}/`))return[(0,doctor_finding.$e)(registration_CHECK,`The App whose key you hold sends them to ${url??"no address"}, not to ${appUrl}. If it is this repository's App, corre\
ct its Webhook URL.`)];const installation=(await(0,github_api.F9)(app.rest.apps.getRepoInstallation(repo)))?.data;if(!installation||installation.suspended_at)return[(0,doctor_finding.DG)("App",`It is \
not installed on ${repo.owner}/${repo.repo}, or is suspended. Install it from its settings page.`)];const findings=[...checkGrants(github,installation,config),...await checkLastDelivery(app)];return findings.
length>0?findings:[(0,doctor_finding.ok)(registration_CHECK,"The App is installed with every permission and event that it needs.")]}function checkGrants({isEnterpriseServer},held,config){const lacking=wanted=>(0,
doctor_finding.r4)(Object.entries(wanted).flatMap(([name,level])=>[level,"write","admin"].includes(held.permissions[name]??"")?[]:`\`${name}: ${level}\``));const grant=names=>names&&`The App lacks ${names}\
. Add that on its settings page, and accept it for the installation.`;const unsent=[!config.board&&"projects_v2_item","issue_dependencies",...held.events];const events=[...new Set(route_events.Wp.map(
routed=>routed.replace(/\..*/,"")))].filter(name=>!unsent.includes(name));return[...(0,doctor_finding.WX)("App",{faults:[grant(lacking(preflight.J3))],warnings:[grant(lacking({checks:"read",statuses:"\
read"}))]}),...(0,doctor_finding.WX)(registration_CHECK,{faults:[config.board&&grant(lacking({organization_projects:"write"})),events.length>0&&`The App does not get the events ${(0,doctor_finding.r4)(
events)}. Subscribe to them on its settings page.`],warnings:[!isEnterpriseServer&&!held.events.includes("issue_dependencies")&&'The App is not told when a blocker is removed from an issue. Subscribe \
to "Issue dependencies" on its settings page.']})]}async function checkLastDelivery(app){const[last]=(await app.rest.apps.listWebhookDeliveries({per_page:1})).data;if(!last||last.status_code>=200&&last.
status_code<300)return[];if(last.status_code===400)return[(0,doctor_finding.DG)(registration_CHECK,"The App refused the last one as wrongly signed. Give its server the WEBHOOK_SECRET that its settings\
 page has.")];return[(0,doctor_finding.$e)(registration_CHECK,`The last one failed at ${last.delivered_at}: ${last.status}. If the App was up then, check that GitHub can reach it.`)]}var stage_step=__webpack_require__(
74479);;const ANSWER_MS=15e3;const FROM_RUNNER={ACTIONS_ID_TOKEN_REQUEST_URL:"set by the runner"};async function predictJob(job,github,installed){const action2=installed&&await(0,doctor_finding.CD)("W\
orkflow",()=>checkAction(github,installed.stage,job.options.isPublic));const withoutJobToken=findings=>({jobToken:github_repo.Bx,hasJobToken:false,action:action2,findings,checkWork:()=>(0,doctor_gates.
Bl)(job)});if(!installed)return withoutJobToken([]);const{workflow,stage}=installed;const step=await(0,stage_step.GS)(github,workflow,stage).catch(error=>(0,doctor_finding.Kl)("Workflow",error));if(step&&
"level"in step)return withoutJobToken([step]);if(!step)return withoutJobToken([(0,doctor_finding.IM)("Job",`Your token may not list the secrets and variables. ${github_repo._$} to check its token, App\
, key and sandbox.`)]);const untriedHere=(0,doctor_finding.IM)("Job",`${github_repo._$} to try its real token, key and sandbox.`);return{jobToken:step.jobToken,hasJobToken:false,action:action2,findings:step.
appUrl?await checkApp(github,step.appUrl,job.config):await(0,doctor_finding.CD)("Token",()=>checkToken(github,step)),checkWork:async()=>[...await checkKeys(job,step,stage),...checkRunner(step,stage),...(0,
mcp.w)(job,step.env),...(0,preview.kK)(job),...await(0,doctor_gates.Bl)(job),untriedHere]}}async function checkApp(github,address,config){const secret=(0,stage_step.R6)(address);if(secret)return[(0,doctor_finding.
IM)("App",`Its address is in the secret ${secret}, which only a job can read.`)];const health=await checkHealth(address);if(health.some(doctor_finding.Zh))return health;return[...health,...await(0,doctor_finding.
CD)("Webhooks",()=>checkRegistration(github,address,config))]}async function checkHealth(address){const unhealthy=cause=>[(0,doctor_finding.DG)("App",`${cause} Start it, or correct the variable CASTLE\
_APP_URL. ${github_repo.FX}`)];try{const answer=await fetch(`${address.replace(/\/+$/,"")}/healthz`,{signal:AbortSignal.timeout(ANSWER_MS)});const health=await answer.json().catch(()=>void 0);return health?.
ok===true?[(0,doctor_finding.ok)("App",`${address} is up.`)]:unhealthy(`${address}/healthz answers ${answer.status}, and not as a healthy Castle App does.`)}catch(error){return unhealthy(`${address} c\
annot be reached (${(0,github_credentials.cZ)(error)}).`)}}async function checkToken({api,repo},{jobToken}){if(jobToken.kind==="unknown")return[(0,doctor_finding.IM)("Token","Jobs get theirs from an e\
arlier step.")];if(jobToken.kind!=="workflow")return[(0,doctor_finding.ok)("Token",`Jobs use ${jobToken.name}.`)];const policy=await(0,github_repo._h)(api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(
repo));if(policy?.data.can_approve_pull_request_reviews===false)return[github_repo.yX];return[(0,doctor_finding.ok)("Token",`Jobs use ${jobToken.name}, whose pushes start no CI.`)]}async function checkKeys(job,{
env},stage){const judge=({name,settings:{key}})=>{const secret=(0,stage_step.R6)(env[key]);if(secret||!env[key])return(0,doctor_finding.ok)("Model",secret?`${name}, with the secret ${secret}.`:`${name}\
.`);return(0,doctor_finding.$e)("Model",`${key} comes from a variable or the file itself, where readers can see it. Replace the key, and keep it in a secret.`)};const findings=await(0,models.h)(job,{...FROM_RUNNER,
...env},judge);const earlier=stage.steps?.slice(0,stage.steps.indexOf((0,workflow_file.dP)(stage)??{}))??[];const mayBeSupplied=earlier.some(({uses="",run=""})=>/auth|login|credentials|secret|vault/i.
test(uses)||run.includes("GITHUB_ENV"));return findings.map(finding=>mayBeSupplied&&(0,doctor_finding.Zh)(finding)?(0,doctor_finding.IM)(finding.check,`Unless an earlier step sets it: ${finding.message}`):
finding)}function checkRunner({isSandboxOff},stage){if(isSandboxOff)return[(0,doctor_finding.$e)("Sandbox",doctor_gates.GJ)];const[unfit]=/(macos|windows)[\w.-]*|ubuntu-slim/i.exec(JSON.stringify(stage["\
runs-on"]??""))??[];return unfit?[(0,doctor_finding.DG)("Sandbox",`It needs a Linux machine, and the stage job runs on ${unfit}. Use \`runs-on: ubuntu-24.04\`.`)]:[]};async function sourceOf(connection){
const{api,repo,name,url,serverUrl,apiUrl,tokenSource}=connection;const{data}=await api.rest.repos.get(repo).catch(error=>{const[status,yours]=[(0,github_api.c2)(error)??500,`The token from ${tokenSource}`];
if(status===401)throw new Error(`${yours} is wrong or has expired. Replace it, or run \`gh auth login\`.`);if(status===404)throw new Error(`${yours} cannot see ${name}. Check the name, and that the to\
ken has the scope \`repo\`.`);if(status<500)throw new Error(`${yours} was refused: ${(0,github_credentials.cZ)(error)}`);throw new Error(`${apiUrl} cannot be reached (${(0,github_credentials.cZ)(error)}\
). Check the network and HTTPS_PROXY.`)});const token=async()=>connection.token;const credentials=new github_credentials.Ji({appUrl:void 0,githubToken:connection.token,idToken:token,onSecret(){}});const context={
api,repo,url,credentials,clientFor:()=>api,visibility:data.visibility??"",issue:0,warn(){}};const source={resolveRepo:new repo_resolver.r(context,()=>"").resolve,address:{url:`${url}.git`,token},organisation:(0,
other_repo.gu)(serverUrl,repo,token),defaultBranch:data.default_branch,isHosted:true,isPublic:!data.private};return{source,isArchived:data.archived,hasIssues:data.has_issues}}async function examineFromTerminal(projectOptions,connection,found,checkout){
const{defaultBranch}=found.source;const examine2=async(job,subject,more)=>{const[own,{findings,triggers}]=await Promise.all([(0,doctor_finding.CD)("Repository",()=>checkRepository(connection,found)),(0,
hosted.Z)(job,connection,installed=>predictJob(job,connection,installed))]);const isOff=own.some(({check,level})=>check==="Actions"&&level==="fault");const barred=triggers.map(({name})=>({name,works:false,
how:"see Actions"}));return{subject,findings:[...own,...findings,...more],triggers:isOff?barred:triggers}};const paths=[route_events.A8,schema.tF];const onDisk=path=>checkout&&(0,promises_.readFile)(new URL(
`${checkout.url}/${path}`),"utf8").catch(()=>void 0);const mine=await Promise.all(paths.map(async path=>onDisk(path)));return(0,project.C3)(projectOptions,found.source,async job=>{const pushed=await job.
repos.repository.read(job.trusted.commit,paths);if(checkout&&pushed[0]===void 0&&mine[0]!==void 0)return inWorkingCopy(projectOptions,checkout,copy=>examine2(copy,`${connection.name}, as in your worki\
ng copy`,[]),found.source);const words=(text="")=>text.replace(/\s+/g," ").trim();const unpushed=paths.filter((_,index)=>mine[index]!==void 0&&words(mine[index])!==words(pushed[index])).map(path=>(0,doctor_finding.
$e)("Working copy",`Your ${path} differs from the one on ${defaultBranch}, which is what jobs obey and was checked. Push or pull.`));return examine2(job,`${connection.name} at ${defaultBranch}`,unpushed)})}
async function checkRepository({api,repo,name,tokenSource},{isArchived,hasIssues}){const[login,actions]=await Promise.all([(0,github_repo.Gj)(api),(0,github_repo._h)(api.rest.actions.getGithubActionsPermissionsRepository(
repo))]);const access=await(0,github_repo._h)(api.rest.repos.getCollaboratorPermissionLevel({...repo,username:login}));const mayWrite=login.endsWith("[bot]")||["admin","write"].includes(access?.data.permission??
"");return[mayWrite?(0,doctor_finding.ok)("You",`${login}, by the token from ${tokenSource}.`):(0,doctor_finding.$e)("You",`${login} cannot write to ${name}. Castle obeys only writers, and those liste\
d under \`trusted\`.`),...isArchived?[(0,doctor_finding.DG)("Repository",`${name} is archived. Unarchive it in Settings > General.`)]:[],...hasIssues?[]:[(0,doctor_finding.DG)("Repository",`${name} ha\
s issues switched off. Switch them on in Settings > General.`)],...actions?.data.enabled===false?[(0,doctor_finding.DG)("Actions","They are switched off. Allow them in Settings > Actions > General.")]:
[]]}var client=__webpack_require__(87929);var settings_file=__webpack_require__(46554);var app_settings=__webpack_require__(12831);var usage_error=__webpack_require__(45632);;async function examineRemote(repo,invocation,projectOptions,checkout){
const location=await(0,locate.x5)(invocation,repo);const app=await appFor(location,invocation,projectOptions);try{const connection=await(0,locate.Ng)(invocation,repo);projectOptions.redactor.add(connection.
token);return await examineFromTerminal(projectOptions,{...connection,app},await sourceOf(connection),checkout)}catch(error){const failure=(0,doctor_finding.Kl)("GitHub",error);const more=checkout?" `\
castle doctor --local` checks what needs no GitHub.":"";return{subject:location.name,findings:[{...failure,message:failure.message+more}],triggers:[]}}}async function tryLive(repo,invocation,projectOptions){
const location=await(0,locate.x5)(invocation,repo);const app=await appFor(location,invocation,projectOptions);const run=async connection=>{projectOptions.redactor.add(connection.token);return(0,live.w)(
projectOptions,(await sourceOf(connection)).source,{...connection,app})};if(!app)return run(await(0,locate.Ng)(invocation,repo));return asApp(app,location,run)}async function appFor({apiUrl},invocation,{
cancel}){const env={...invocation.env};await(0,settings_file.w)(void 0,env);if(!env.APP_ID||!(env.PRIVATE_KEY??env.PRIVATE_KEY_PATH))return void 0;const settings=(0,app_settings.sb)({...env,WEBHOOK_SECRET:"\
unused"});return settings.apiUrl===apiUrl?(0,client.GQ)(settings,cancel):void 0}async function asApp(app,location,use){const installation=(await(0,github_api.F9)(app.rest.apps.getRepoInstallation(location.
repo)))?.data;if(!installation)throw new usage_error.e(`The App in APP_ID is not installed on ${location.name}. Install it there, or unset APP_ID.`);const{data}=await app.rest.apps.createInstallationAccessToken(
{installation_id:installation.id,repositories:[location.repo.repo],permissions:{...preflight.J3,...installation.permissions.organization_projects&&{organization_projects:"write"}}});const connection=(0,
locate.v7)(location,{token:data.token,tokenSource:"the App"});try{return await use(connection)}finally{await connection.api.rest.apps.revokeInstallationAccessToken().catch(()=>void 0)}}var interruption=__webpack_require__(
62594);var job_options=__webpack_require__(94629);var cli_progress=__webpack_require__(96114);;async function doctor(options,invocation){const progress=new cli_progress.k(process.stderr);const projectOptions=(0,
job_options.Z)(invocation,options.sandbox,progress);const diagnosis=await examine(options,invocation,projectOptions).catch(error=>projectOptions.cancel.aborted?void 0:Promise.reject(error)).finally(()=>progress.
close());if(!diagnosis||projectOptions.cancel.aborted&&!options.live)return interruption.t;const report=(0,doctor_report.EI)(diagnosis,projectOptions.redactor);const{stdout}=process;const format=stdout.
isTTY?{columns:stdout.columns,isColoured:stdout.hasColors()}:{};console.log(options.json?JSON.stringify(report):(0,doctor_report.UH)(report,format));if(projectOptions.cancel.aborted)return interruption.
t;return report.status==="ok"?0:1}async function examine(options,invocation,projectOptions){if(options.live)return tryLive(options.repo,invocation,projectOptions);const checkout=options.repo===void 0?
await(0,local_checkout.I8)(invocation.cwd):void 0;if(checkout&&(options.gates||options.local||!await(0,locate.e1)(invocation)))return examineLocal(projectOptions,checkout,options);return examineRemote(
options.repo,invocation,projectOptions,checkout)}}),62594:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Y:()=>interruption,
t:()=>INTERRUPTED});const INTERRUPTED=130;const ECHO_MS=1e3;function interruption(){const cancel=new AbortController;let first=Infinity;const onSignal=()=>{if(Date.now()-first>ECHO_MS)process.exit(INTERRUPTED);
first=Math.min(first,Date.now());cancel.abort()};for(const signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,onSignal);process.stderr.on("error",()=>void 0);return cancel.signal}}),94629:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Z:()=>projectOptionsFor,h:()=>localJobOptions});var _redact_redact_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22486);var _interruption_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
62594);const localJobOptions=(invocation,checkout,issue,tracker)=>({...invocation,issue:issue.github?.number??0,tracker,address:{url:checkout.url},lender:checkout.lender,defaultBranch:checkout.branch,
recordRef:issue.recordRef,isHosted:false,resolveRepo:checkout.resolveRepo,isPublic:false,temp:invocation.env.TMPDIR,setupEnv:{}});const projectOptionsFor=(invocation,sandbox,progress)=>({...invocation,
sandbox,setupEnv:{},temp:invocation.env.TMPDIR,redactor:new _redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.pO((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.VY)(invocation.env)),cancel:(0,_interruption_js__WEBPACK_IMPORTED_MODULE_1__.
Y)(),log:(kind,text)=>progress.log(kind==="step"?"say":kind,text)})}),96114:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
T:()=>quoted,k:()=>Progress});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var _admin_status_display_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(11345);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
3119);const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";const CLEAR_DOWN="\r\x1B[J";const UP="\x1B[A";function quoted(text,{isTTY,columns}){const width=Math.max((columns||80)-
2,20);const overlong=new RegExp(`^(?=.{${width+1}}).+`,"gm");const wrap=line=>line.replace(new RegExp(`(.{1,${width}})(?: |$)`,"g"),"$1\n").trimEnd();return(isTTY?text.trim().replace(overlong,wrap):text.
trim()).replace(/^/gm,"\u2502 ")}class Progress{#stream;#started=Date.now();#timer;#panel;#activity="";#below=0;constructor(stream,panel){this.#panel=panel;this.#stream=stream;this.#timer=stream.isTTY?
setInterval(()=>this.#draw(),100).unref():void 0}log(kind,raw){const text=(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(raw);if(kind==="result")return;this.#activity=kind==="step"||kind==="wa\
rning"?"":text.replace(/\s+/g," ");if(kind==="warning")this.#print(this.#styled("yellow",`! ${text}`));else if(kind==="step")this.#print(text);else if(!this.#timer)this.#print(`  ${this.#activity}`)}show(markdown){
const open=markdown.replace(/<details>[^]*<\/details>|<\/?sub>/g,"");this.#print(`
${this.#styled("cyan",quoted((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(open),this.#stream))}
`)}close(){clearInterval(this.#timer);this.#panel?.close();this.clear()}clear(){if(this.#timer)this.#stream.write(this.#wipe())}#wipe(){const codes=UP.repeat(this.#below)+CLEAR_DOWN;this.#below=0;return codes}#styled(colour,text){
return this.#timer&&this.#stream.hasColors()?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(colour,text):text}#print(text){this.#stream.write(`${this.#timer?this.#wipe():""}${text}
`)}#draw(){const elapsed=Date.now()-this.#started;const line=`${FRAMES[Math.floor(elapsed/100)%FRAMES.length]} ${Math.floor(elapsed/1e3)} s  ${this.#activity}`;const{columns,rows}=this.#stream;const below=(this.#panel?.
lines()??[]).slice(-Math.max(1,(rows||24)-2));const lines=[line,...below].map(text=>(0,_admin_status_display_js__WEBPACK_IMPORTED_MODULE_1__.cz)((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(
text),(columns||80)-1));this.#stream.write(this.#wipe()+lines.join("\n"));this.#below=below.length}}}),98010:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cy:()=>haveSameOwner,Wj:()=>leakWarning,zS:()=>readAccess,zT:()=>howToAllow});var _api_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(93410);var _route_stored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
83001);const VISIBILITIES=["private","internal","public"];async function readAccess(api,repo,requester){const data=(await(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.F9)(api.rest.repos.get(repo)))?.data;if(!data)
return void 0;const{access}=(await(0,_route_stored_js__WEBPACK_IMPORTED_MODULE_0__.Xg)(api,repo)).config;const wider=VISIBILITIES.indexOf(data.visibility??(data.private?"private":"public"))-VISIBILITIES.
indexOf(VISIBILITIES.includes(requester.visibility)?requester.visibility:"public");return{name:data.full_name,defaultBranch:data.default_branch,isPublic:!data.private,isMoreVisible:wider>0,hasSameOwner:haveSameOwner(
data.full_name,requester.name),isAllowed:isAmong(access.allow,requester),wouldLeak:wider<0&&!isAmong(access.expose,requester)}}const haveSameOwner=(one,other)=>(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.
G3)(one).owner.toLowerCase()===(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.G3)(other).owner.toLowerCase();function isAmong(names,{name}){const forms=[name,name.replace(/\/.*/,"/*")].map(form=>form.toLowerCase());
return names.some(each=>forms.includes(each.toLowerCase()))}const howToAllow=(other,{name})=>`list ${name} under \`access.allow\` in the .github/castle.yml of ${other}`;const leakWarning=(other,{name,
visibility})=>`More people can read ${name} (${visibility}) than ${other}, whose code Castle's comments, logs and record would show. To accept that, list ${name} under \`access.expose\` in the .github/c\
astle.yml of ${other}.`}),82877:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>jobLog,w:()=>readChecks});var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
98015);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79235);var _writes_signing_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(46428);const ROLLUP=`... on Commit { oid statusCh\
eckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun {
    id finishedAt: completedAt name conclusion title databaseId detailsUrl isRequired(pullRequestNumber: $pull)
    checkSuite { app { slug } workflowRun { event file { path } workflow { name } } }
  }
  ... on StatusContext { id reportedAt: createdAt context state description isRequired(pullRequestNumber: $pull) }
} } } }`;const CHECKS=`query Checks($owner: String!, $repo: String!, $pull: Int!, $head: GitObjectID!, $base: GitObjectID!, $target: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    head: object(oid: $head) { ${ROLLUP} }
    base: object(oid: $base) { ${ROLLUP} }
    ref(qualifiedName: $target) { target { ${ROLLUP} } refUpdateRule { requiredStatusCheckContexts } }
  }
}`;const MORE=`query MoreChecks($owner: String!, $repo: String!, $pull: Int!, $oid: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $repo) { head: object(oid: $oid) { ${ROLLUP} } }
}`;const PASSED=["SUCCESS","NEUTRAL","SKIPPED"];const FAILED=["FAILURE","ERROR","TIMED_OUT","STARTUP_FAILURE"];function stateOf(outcome){if(outcome===null||outcome==="PENDING")return"running";return PASSED.
includes(outcome)?"passed":FAILED.includes(outcome)?"failed":"silent"}function sourceOf({checkSuite,detailsUrl}){if(!checkSuite)return"status";const{workflowRun:run,app}=checkSuite;return run?.file?.path??
run?.workflow.name??`App ${app?.slug??detailsUrl?.split("/")[2]??""}`}const eventOf=({checkSuite})=>checkSuite?.workflowRun?.event;function counterparts(check,others){const same=others.filter(other=>other.
name===check.name&&sourceOf(other)===sourceOf(check));const byEvent=[eventOf(check),"push","merge_group"].map(event=>same.filter(other=>eventOf(other)===event));return byEvent.find(runs=>runs.length>0)??
[]}function failsOnBase(check,base,tip){const[atBase=[],atTip=[]]=[base,tip].map(all=>counterparts(check,all).map(({outcome})=>stateOf(outcome)));if(eventOf(check)==="pull_request"&&atTip.includes("pa\
ssed"))return false;if(eventOf(check)==="push"&&atBase.includes("passed"))return false;return[...atBase,...atTip].includes("failed")}function latestOf(contexts){const all=contexts.map(node=>{const{context,
state,description,conclusion,title}=node;return{...node,name:context??node.name,outcome:state??conclusion??null,summary:description??title??null}});const others=all.filter(({checkSuite})=>!checkSuite?.
workflowRun?.file?.path.endsWith(`/${_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__.XC}`));const keyOf=context=>JSON.stringify([sourceOf(context),eventOf(context),context.name]);return[...new Map(others.
toSorted((a,b)=>(a.databaseId??0)-(b.databaseId??0)).map(each=>[keyOf(each),each])).values()]}async function queryChecks(api,query,variables){const{data,faults}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.
_Y)(api,query,variables);const real=faults.filter(({path})=>path?.at(-1)!=="app");if(real.some(_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Kq))return void 0;if(real[0])throw new _graphql_js__WEBPACK_IMPORTED_MODULE_1__.
gk(real[0]);return data}const awaitedCheck=name=>({name,state:"silent",required:true,failsOnBase:false,summary:""});async function readChecks(api,repo,{number,head,base,target}){const where={...repo,pull:number};
const[answer,rules]=await Promise.all([queryChecks(api,CHECKS,{...where,head,base,target:`refs/heads/${target}`}),(0,_writes_signing_js__WEBPACK_IMPORTED_MODULE_2__.fD)(api,repo,target)]);if(!answer)return[
awaitedCheck("checks that the token cannot read (it needs `checks: read` and `statuses: read`)")];const readAll=async rollup=>{const readPage=async after=>(await queryChecks(api,MORE,{...where,oid:rollup?.
oid,after}))?.repository.head?.statusCheckRollup?.contexts;return rollup?.statusCheckRollup?latestOf(await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Bq)(readPage,rollup.statusCheckRollup.contexts)):[]};
const{head:headRollup,base:baseRollup,ref}=answer.repository;const[onHead,onBase,onTip]=await Promise.all([readAll(headRollup),readAll(baseRollup),readAll(ref?.target)]);const required=new Set([...ref?.
refUpdateRule?.requiredStatusCheckContexts??[],...rules.flatMap(rule=>rule.type==="required_status_checks"?rule.parameters?.required_status_checks.map(({context})=>context)??[]:[])]);const checks=onHead.
map(context=>{const{name,outcome,summary,isRequired,databaseId,checkSuite}=context;const hasNamesake=onHead.some(other=>other!==context&&other.name===name);const origin=[sourceOf(context).replace(".gi\
thub/workflows/",""),eventOf(context)].filter(Boolean).join(", ");return{name:hasNamesake?`${name} (${origin})`:name,state:stateOf(outcome),required:isRequired||required.has(name),failsOnBase:failsOnBase(
context,onBase,onTip),summary:summary??"",job:checkSuite?.workflowRun?String(databaseId):void 0,run:`${context.id} ${context.finishedAt??context.reportedAt}`}});return[...checks,...[...required].filter(
name=>!onHead.some(check=>check.name===name)).map(awaitedCheck)]}async function jobLog(api,repo,job){const{data}=await api.rest.actions.downloadJobLogsForWorkflowRun({...repo,job_id:Number(job)});return String(
data).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm,"")}}),27389:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Em:()=>findMarked,
Ik:()=>editProgress,b0:()=>acknowledge,kJ:()=>replyInThread,lB:()=>upsertComment,xI:()=>marked});var _pipeline_notices_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58646);var _api_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79235);var _observe_trusted_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
43530);var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(25428);var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63572);const marked=(key,text)=>`<!-- c\
astle:${key} -->
${text}`;const findMarked=(comments,key)=>comments.find(comment=>comment.body.startsWith(marked(key,"").trim())&&(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__.NP)(comment));async function upsertComment(api,snapshot,wanted){
const{repo,thread,pull}=snapshot;const{key,text,recorded,answers}=wanted;const body=marked(key,text);const asked=answers===void 0?void 0:(0,_observe_trusted_text_js__WEBPACK_IMPORTED_MODULE_3__.vt)(answers,
pull);if(asked?.thread)return replyInThread(api,asked.thread.id,key,text).then(()=>asked.id);const isOnIssue=!pull||!(asked||answers===_pipeline_notices_js__WEBPACK_IMPORTED_MODULE_0__.ip);const idIn=each=>findMarked(
isOnIssue?each.thread.comments:each.pull?.comments.nodes??[],key)?.fullDatabaseId;const id2=recorded??idIn(snapshot);if(id2&&await(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.F9)(api.rest.issues.updateComment(
{...repo,comment_id:Number(id2),body})))return id2;const create=async()=>{const{commentEdge}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.Tk)(api,{name:"addComment",input:{subjectId:isOnIssue?thread.
issue.id:pull?.id,body},select:"commentEdge { node { fullDatabaseId } }",creates:true});return commentEdge.node.fullDatabaseId};const query={repo,issue:thread.issue.number,pull:pull?.number};return(0,
_client_js__WEBPACK_IMPORTED_MODULE_1__.Ur)(create,async()=>idIn(await(0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__.R)(api,query,snapshot)))}async function editProgress(api,repo,id2,text){const edit={
...repo,comment_id:Number(id2),body:marked("status",text)};await(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.F9)(api.rest.issues.updateComment({...edit,request:{retries:0,dispensable:true}}))}async function acknowledge(api,repo,request){
const[kind,id2]=request.split(":");if(kind==="comment")await api.rest.reactions.createForIssueComment({...repo,...(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.Oo)(),comment_id:Number(id2),content:"+1"})}const REVIEW_THREAD=`\
query ReviewThread($id: ID!) {
  node(id: $id) { ... on PullRequestReviewThread { comments(last: 100) { nodes { ${_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__.YK} } } } }
}`;async function replyInThread(api,id2,key,text){const isAnswered=async()=>{const{data,faults}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__._Y)(api,REVIEW_THREAD,{id:id2});if(faults[0]&&faults[0].
type!=="NOT_FOUND")throw new _graphql_js__WEBPACK_IMPORTED_MODULE_2__.gk(faults[0]);return data.node?findMarked(data.node.comments.nodes,key):true};const input={pullRequestReviewThreadId:id2,body:marked(
key,text)};const create=()=>(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.Tk)(api,{name:"addPullRequestReviewThreadReply",input,creates:true});if(!await isAnswered())await(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.
Ur)(create,isAnswered)}}),46428:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FE:()=>signCommit,JC:()=>pointBranch,fD:()=>rulesOf,
zl:()=>mustSign});var p_limit__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(70370);var _git_modes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98095);var _api_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
93410);const UPLOADS_AT_ONCE=4;async function rulesOf(api,repo,branch){const rules=api.paginate(api.rest.repos.getBranchRules,{...repo,branch,per_page:100});return await(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.
uL)([403,404],rules)??[]}async function mustSign(api,repo,{branches,config,isPersonal}){const rules=config.commit.sign?[]:await Promise.all(branches.map(branch=>rulesOf(api,repo,branch)));const ruled=branches.
find((_,index)=>rules[index]?.some(({type})=>type==="required_signatures"));if(!config.commit.sign&&!ruled)return false;if(!isPersonal)return true;const demand=ruled?`The rule "Require signed commits"\
 covers ${ruled}`:"The config has `commit.sign`";throw new Error(`${demand}, and GitHub signs no commit that is made with a personal token. Use \`app-url\` or the workflow's own token.`)}async function signCommit(api,repo,{
tree,baseTree,parents,message,files}){await(0,p_limit__WEBPACK_IMPORTED_MODULE_1__.A)(UPLOADS_AT_ONCE).map(files,async({content})=>{if(content)await api.rest.git.createBlob({...repo,content:content.toString(
"base64"),encoding:"base64"})});const entries=files.map(({path,mode,sha})=>({path,sha,mode:sha===null?"100644":mode,type:mode===_git_modes_js__WEBPACK_IMPORTED_MODULE_2__.Rt?"commit":"blob"}));const made=entries.
length>0?(await api.rest.git.createTree({...repo,base_tree:baseTree,tree:entries})).data.sha:baseTree;if(made!==tree)throw new Error(`GitHub made the tree ${made} where the gates checked ${tree}, so n\
othing was published.`);return(await api.rest.git.createCommit({...repo,tree,parents,message})).data.sha}async function pointBranch(api,repo,branch){const{name,sha,how}=branch;try{await(how==="create"?
api.rest.git.createRef({...repo,ref:`refs/heads/${name}`,sha}):api.rest.git.updateRef({...repo,ref:`heads/${name}`,sha,force:how==="replace"}));return true}catch(error){if((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.
c2)(error)!==422||!/fast.forward|already exists/i.test(error.message))throw error;return(await api.rest.git.getRef({...repo,ref:`heads/${name}`})).data.object.sha===sha}}}),83831:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>stringWidth});var strip_ansi__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(30348);var get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55322);const segmenter=new Intl.Segmenter;const visibleCharacterRegex=/[^\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Surrogate}]/v;const spacingMarkRegex=/\p{Spacing_Mark}/v;
const rgiEmojiRegex=/^\p{RGI_Emoji}$/v;const unqualifiedKeycapRegex=/^[\d#*]\u20E3$/;const extendedPictographicRegex=/\p{Extended_Pictographic}/gu;function isDoubleWidthNonRgiEmojiSequence(segment){if(segment.
length>50){return false}if(unqualifiedKeycapRegex.test(segment)){return true}if(segment.includes("\u200D")){const pictographics=segment.match(extendedPictographicRegex);return pictographics!==null&&pictographics.
length>=2}return false}function baseVisible(segment){const index=segment.search(visibleCharacterRegex);return index===-1?void 0:segment.slice(index)}function isHangulLeadingJamo(codePoint){return codePoint>=
4352&&codePoint<=4447||codePoint>=43360&&codePoint<=43388}function isHangulVowelJamo(codePoint){return codePoint>=4448&&codePoint<=4519||codePoint>=55216&&codePoint<=55238}function isHangulTrailingJamo(codePoint){
return codePoint>=4520&&codePoint<=4607||codePoint>=55243&&codePoint<=55291}function isHangulJamo(codePoint){return isHangulLeadingJamo(codePoint)||isHangulVowelJamo(codePoint)||isHangulTrailingJamo(codePoint)}
function hangulClusterWidth(visibleSegment,eastAsianWidthOptions){const codePoints=[];for(const character of visibleSegment){if(!visibleCharacterRegex.test(character)){continue}codePoints.push(character.
codePointAt(0))}if(codePoints.length===0){return void 0}let width=0;for(let index=0;index<codePoints.length;index++){const codePoint=codePoints[index];if(!isHangulJamo(codePoint)){if(width===0){return void 0}
for(let remaining=index;remaining<codePoints.length;remaining++){width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoints[remaining],eastAsianWidthOptions)}return width}if(isHangulLeadingJamo(
codePoint)&&isHangulVowelJamo(codePoints[index+1])){width+=2;index+=isHangulTrailingJamo(codePoints[index+2])?2:1;continue}width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoint,eastAsianWidthOptions)}
return width}function trailingWidth(visibleSegment,eastAsianWidthOptions){let extra=0;let first=true;for(const character of visibleSegment){if(first){first=false;continue}if(spacingMarkRegex.test(character)||
character>="\uFF00"&&character<="\uFFEF"){extra+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(character.codePointAt(0),eastAsianWidthOptions)}}return extra}function stringWidth(input,options={}){
if(typeof input!=="string"||input.length===0){return 0}const{ambiguousIsNarrow=true,countAnsiEscapeCodes=false}=options;let string=input;if(!countAnsiEscapeCodes&&(string.includes("\x1B")||string.includes(
"\x9B"))){string=(0,strip_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(string)}if(string.length===0){return 0}if(/^[\u0020-\u007E]*$/.test(string)){return string.length}let width=0;const eastAsianWidthOptions={
ambiguousAsWide:!ambiguousIsNarrow};for(const{segment}of segmenter.segment(string)){const visibleSegment=baseVisible(segment);if(visibleSegment===void 0){continue}if(rgiEmojiRegex.test(segment)||isDoubleWidthNonRgiEmojiSequence(
segment)){width+=2;continue}const hangulWidth=hangulClusterWidth(visibleSegment,eastAsianWidthOptions);if(hangulWidth!==void 0){width+=hangulWidth;continue}const codePoint=visibleSegment.codePointAt(0);
width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoint,eastAsianWidthOptions);width+=trailingWidth(visibleSegment,eastAsianWidthOptions)}return width}})};
