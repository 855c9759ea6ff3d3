export const id=7700;export const ids=[7700];export const modules={19632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P1:()=>parseIssueAddress,
SU:()=>parseRepository,dB:()=>serverAt,iu:()=>namedOrigin,p:()=>runnerOrigin});const SCP_LIKE=/^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;const NAME=/^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;
function parseRepository(typed){const text=typed.trim().replace(/^git\+/,"").replace(SCP_LIKE,"ssh://$1/$2");const[,owner,repo]=NAME.exec(text)??[];if(owner&&repo)return text.startsWith("/")?void 0:{overSsh:false,
owner,repo};const full=text.includes("://")?text:/^\w/.test(text)?`https://${text}`:"";if(!URL.canParse(full))return void 0;const{protocol,hostname,origin,pathname}=new URL(full);const name=NAME.exec(
pathname);if(!name?.[1]||!name[2]||hostname==="")return void 0;const isWeb=protocol==="https:"||protocol==="http:";return{origin:isWeb?origin:`https://${hostname.toLowerCase()}`,overSsh:protocol==="ss\
h:",owner:name[1],repo:name[2]}}const NUMBERED=/^(?:(\S+?)(?:#|\/(?:issues|pull)\/)|#)?(\d{1,9})(?:\/(?:files|changes|commits|checks)\b\S*|\/?[?#]\S*|\/)?$/i;function parseIssueAddress(typed){const[,repo,
number]=NUMBERED.exec(typed.trim())??[];return number?{repo,number:Number(number)}:void 0}function serverAt(origin,env){const url=new URL(origin);const isCloud=/(^|\.)(github|ghe)\.com$/.test(url.hostname);
const serverUrl=isCloud?`https://${url.hostname.replace(/^(www|ssh)\./,"")}`:url.origin;const usual=isCloud?serverUrl.replace("//","//api."):`${serverUrl}/api/v3`;const given=serverUrl===runnerOrigin(
env)?env.GITHUB_API_URL?.trim().replace(/\/+$/,""):void 0;const apiUrl=given||usual;return{serverUrl,apiUrl,isEnterpriseServer:apiUrl.endsWith("/api/v3")}}const originOf=(text="")=>URL.canParse(text.trim())?
new URL(text.trim()).origin:void 0;const runnerOrigin=env=>originOf(env.GITHUB_SERVER_URL);const namedOrigin=env=>runnerOrigin(env)??originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i,"")??
""}`)}),61065:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>mayHold,G:()=>interpolate});var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
48239);var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96856);var _base_or_else_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28697);const CONTEXTS=["github","in\
puts","vars","secrets","env","needs","matrix","strategy","job","runner","steps"];const STATUS=["always","success","failure","cancelled"].map(name=>({name,minArgs:0,maxArgs:0}));const HASH_FILES={name:"\
hashfiles",minArgs:1,maxArgs:255,call:()=>new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.uQ("")};function parse(expression,contexts){const all={...Object.fromEntries(CONTEXTS.map(name=>[name,
{}])),...contexts};const tree=new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.JG(expression).lex().tokens,CONTEXTS,[...STATUS,HASH_FILES]).
parse();return[tree,JSON.parse(JSON.stringify(all),_actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.eD)]}const interpolate=(template,contexts)=>String(template??"").replace(/\$\{\{(.*?)\}\}/gs,(_,text)=>new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.
oi(...parse(text,contexts),new Map([[HASH_FILES.name,HASH_FILES]])).evaluate().coerceString()).trim();class StrictEvaluator extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.oi{visitIndexAccess(access){
const value=super.visitIndexAccess(access);if(value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.Uv||value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.O3)throw new Error(
"This value is not known.");return value}visitLogical(logical){const settles=logical.operator.lexeme==="||";for(const part of logical.args){const value=(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_2__.
N)(()=>this.eval(part),void 0);if(value&&(0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__.vN)(value)===settles)return value}return super.visitLogical(logical)}}function mayHold(condition,known){
const expression=String(condition??true).replace(/^\s*\$\{\{(.*)\}\}\s*$/s,"$1");return(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_2__.N)(()=>(0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__.
vN)(new StrictEvaluator(...parse(expression,known)).evaluate()),true)}}),46123:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$e:()=>warning,CD:()=>attempt,DG:()=>fault,IM:()=>untried,Kl:()=>faultOf,WX:()=>findingsOf,Zh:()=>isFault,ok:()=>ok,r4:()=>inWords});const at=level=>(check,message)=>({check,level,message});const fault=at(
"fault");const warning=at("warning");const untried=at("untried");const ok=at("ok");const findingsOf=(check,{faults,warnings=[]})=>[...faults.flatMap(message=>message?fault(check,message):[]),...warnings.
flatMap(message=>message?warning(check,message):[])];const isFault=({level})=>level==="fault";const inWords=items=>new Intl.ListFormat("en-GB").format(items);function faultOf(check,error){const text=error instanceof
Error?error.message:String(error);const[,message=text,,output]=/^([^]*?)\n\n(`{3,})\n([^]*)\n\2$/.exec(text)??[];return{...fault(check,message),output}}async function attempt(check,run){try{return await run()}catch(error){
return[faultOf(check,error)]}}}),39496:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bx:()=>UNKNOWN_TOKEN,FX:()=>WITHOUT_APP,
Gj:()=>viewerOf,YK:()=>APP_TOKEN,_$:()=>IN_WORKFLOW,_h:()=>ifAllowed,l_:()=>OWN_TOKEN,yX:()=>MAY_NOT_OPEN_PULLS});var _github_api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93410);var _github_writes_pulls_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
64259);var _finding_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(46123);const OWN_TOKEN={kind:"workflow",name:"the workflow's own token"};const APP_TOKEN={kind:"app",name:"the App's token"};const UNKNOWN_TOKEN={
kind:"unknown",name:"the job's token"};const IN_WORKFLOW="Run the Castle workflow with the command `doctor`";const ifAllowed=call=>(0,_github_api_js__WEBPACK_IMPORTED_MODULE_2__.uL)([403,404,422],call);
const viewerOf=async api=>(await api.graphql("query Viewer { viewer { login } }")).viewer.login;const WITHOUT_APP="To go without an App, delete the variable CASTLE_APP_URL.";const MAY_NOT_OPEN_PULLS=(0,
_finding_js__WEBPACK_IMPORTED_MODULE_1__.DG)("Token",`Jobs use ${OWN_TOKEN.name}, which may not open pull requests. ${_github_writes_pulls_js__WEBPACK_IMPORTED_MODULE_0__.bd}`)}),74479:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GS:()=>predictStep,P3:()=>storedIn,R6:()=>secretBehind});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61065);var _github_repo_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
39496);var _workflow_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79612);const HIDDEN="https://secret.invalid/";const secretBehind=(value="")=>value.startsWith(HIDDEN)?value.slice(HIDDEN.length):
void 0;async function predictStep({api,repo},workflow,stage){const environment=typeof stage.environment==="string"?stage.environment:stage.environment?.name;const[secrets,vars]=await Promise.all([storedIn(
api,repo,"secrets",environment),storedIn(api,repo,"variables",environment)]);if(!secrets||!vars)return void 0;const contexts={vars,secrets:{...secrets,GITHUB_TOKEN:_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.
l_.name},github:{token:_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.l_.name}};const step=(0,_workflow_file_js__WEBPACK_IMPORTED_MODULE_2__.dP)(stage);const input=(name,usual="")=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
G)(step?.with?.[name]??usual,contexts);const variables=Object.entries({...workflow.env,...stage.env,...step?.env});const appUrl=input("app-url")||void 0;return{appUrl,jobToken:appUrl?_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.
YK:jobTokenOf(input("github-token",_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.l_.name)),isSandboxOff:/^(off|false)$/i.test(input("sandbox")),env:Object.fromEntries(variables.map(([name,template])=>[
name,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.G)(template,contexts)]))}}function jobTokenOf(token){const secret=secretBehind(token);if(secret)return{kind:"personal",name:`the token in the secre\
t ${secret}`};return token===_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.l_.name?_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.l_:_github_repo_js__WEBPACK_IMPORTED_MODULE_1__.Bx}async function storedIn(api,repo,kind,environment){
const list=(path,more={})=>(0,_github_repo_js__WEBPACK_IMPORTED_MODULE_1__._h)(api.paginate(`GET /repos/{owner}/{repo}/${path}`,{...repo,...more,per_page:30}));const[shared=[],own,inner=[]]=await Promise.
all([list(`actions/organization-${kind}`),list(`actions/${kind}`),environment?list(`environments/{environment_name}/${kind}`,{environment_name:environment}):[]]);return own&&Object.fromEntries([...shared,
...own,...inner].map(({name,value})=>[name,value??HIDDEN+name]))}}),79612:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fp:()=>permissionOf,
dP:()=>castleStep,hM:()=>parseWorkflow,vw:()=>jobFor});var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(61065);function parseWorkflow(text){
const{on={},jobs,...rest}=(0,yaml__WEBPACK_IMPORTED_MODULE_0__.parse)(text,{logLevel:"error"})??{};const events=typeof on==="string"||Array.isArray(on)?[on].flat().map(name=>[name,null]):Object.entries(
on??{});return{...rest,on:Object.fromEntries(events.map(([name,filters])=>[name,filters??{}])),jobs:Object.fromEntries(Object.entries(jobs??{}).filter(([,job])=>job))}}function castleStep({steps=[]}){
const actions=steps.filter(step=>step?.uses&&!step.uses.startsWith("actions/"));return actions.find(step=>/castle/i.test(step.uses??"")||step.with?.["app-url"]!==void 0)??actions.at(-1)}function jobFor(workflow,event,known={}){
if(!workflow.on[event])return void 0;const contexts={...known,github:{event_name:event}};const jobs=Object.values(workflow.jobs).filter(job=>castleStep(job)&&(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
B)(job.if,contexts));return jobs.find(job=>!(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.B)(`!(${String(job.if??true)})`,contexts))??jobs[0]}function permissionOf(workflow,job,name){const granted=job.
permissions??workflow.permissions;return typeof granted==="string"?granted.replace(/-all$/,""):granted?.[name]}}),76369:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Mh:()=>addressesIn,_M:()=>repositoryOf,jd:()=>installedFrom,ve:()=>isAction,wE:()=>parseAction,xw:()=>reachOf});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var _github_graphql_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
79235);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(45632);var _address_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(19632);var _locate_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
24420);const ACTION=/^(\w[\w.-]*)\/([\w.-]+)((?:\/[\w.-]+)*)@(\w[\w./+-]*)$/;const isAction=text=>ACTION.test(text)&&!/@0{40}$/.test(text);const repositoryOf=action=>action.split(/[/@]/).slice(0,2).join(
"/");function parseAction(typed){if(isAction(typed.trim()))return typed.trim();throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_5__.e(`--action takes owner/repo@ref, your copy of Castle and it\
s version, not ${JSON.stringify(typed)}.`)}async function installedFrom(bundle,env,serverUrl){const root=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(bundle);const{address,commit}=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,".git"))?await cloneAt(root,env):await lockEntryOf(root);const isHere=address?.origin&&(0,_address_js__WEBPACK_IMPORTED_MODULE_6__.dB)(
address.origin,env).serverUrl===serverUrl;return isHere&&commit?`${address.owner}/${address.repo}@${commit}`:void 0}async function cloneAt(cwd,env){const[address,commit]=await Promise.all([(0,_locate_js__WEBPACK_IMPORTED_MODULE_4__.
e1)({cwd,env}),(0,_locate_js__WEBPACK_IMPORTED_MODULE_4__.jH)({cwd,env},"git","rev-parse","HEAD")]);return{address,commit}}async function lockEntryOf(root){const lock=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.
readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(root),".package-lock.json"),"utf8").catch(()=>"{}");const{packages}=JSON.parse(lock);const[
,url,commit]=/^git\+(.+)#(\w{40})$/.exec(packages?.[`node_modules/${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(root)}`]?.resolved??"")??[];return{address:(0,_address_js__WEBPACK_IMPORTED_MODULE_6__.
SU)(url??""),commit}}const QUERY=`query Action($owner: String!, $repo: String!, $manifest: String!) {
  repository(owner: $owner, name: $repo) { isPrivate manifest: object(expression: $manifest) { oid } }
}`;async function reachOf({api},action){const[,owner,repo,folder="",ref]=ACTION.exec(action)??[];const manifest=`${ref}:${`${folder}/action.yml`.slice(1)}`;const answer=await api.graphql(QUERY,{owner,
repo,manifest}).catch(error=>{if(!(0,_github_graphql_js__WEBPACK_IMPORTED_MODULE_3__._E)(error))throw error});if(!answer)return"unseen";return!answer.repository.manifest?"missing":answer.repository.isPrivate?
"private":"public"}function addressesIn(action,serverUrl,path){const[,owner,repo,folder="",ref]=ACTION.exec(action)??[];const at=view=>`${serverUrl}/${owner}/${repo}/${view}/${ref}${folder}/${path}`;return{
page:at("blob"),raw:at("raw")}}}),68089:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Au:()=>loginsFor,FH:()=>withLogins,J7:()=>loginNamed});
var _agent_model_names_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(11346);var _agent_role_models_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3235);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
45632);const variable=name=>`\${{ vars.${name} }}`;const FEDERATION=["ANTHROPIC_FEDERATION_RULE_ID","ANTHROPIC_ORGANIZATION_ID","ANTHROPIC_SERVICE_ACCOUNT_ID"];const LOGINS={anthropic:{provider:"anthr\
opic",variables:[...FEDERATION],env:Object.fromEntries([...FEDERATION,"ANTHROPIC_WORKSPACE_ID"].map(name=>[name,variable(name)])),anchor:"anthropic"},bedrock:{provider:"amazon-bedrock",model:_agent_model_names_js__WEBPACK_IMPORTED_MODULE_0__.
ji,variables:["AWS_ROLE_ARN","AWS_REGION"],step:{uses:"aws-actions/configure-aws-credentials@8df5847569e6427dd6c4fb1cf565c83acfa8afa7 # v6.0.0",with:{"role-to-assume":variable("AWS_ROLE_ARN"),"aws-reg\
ion":variable("AWS_REGION")}},env:{AWS_REGION:variable("AWS_REGION"),AWS_BEARER_TOKEN_BEDROCK:"${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}"},anchor:"amazon-bedrock"},vertex:{provider:"google-vertex",model:"\
google-vertex/claude-sonnet-5-6",variables:["GOOGLE_WORKLOAD_IDENTITY_PROVIDER","GOOGLE_CLOUD_PROJECT"],step:{uses:"google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0",with:{
workload_identity_provider:variable("GOOGLE_WORKLOAD_IDENTITY_PROVIDER"),project_id:variable("GOOGLE_CLOUD_PROJECT"),service_account:variable("GOOGLE_SERVICE_ACCOUNT")}},env:{GOOGLE_CLOUD_LOCATION:"${\
{ vars.GOOGLE_CLOUD_LOCATION || 'global' }}"},anchor:"google-vertex-ai"}};function loginNamed(typed){const name=typed?.trim().toLowerCase();const found=Object.entries(LOGINS).find(([short,{provider}])=>name===
short||name===provider)?.[1];if(found||typed===void 0)return found;throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_2__.e(`--keyless takes one of ${Object.keys(LOGINS).join(", ")}, not ${JSON.
stringify(typed)}.`)}function loginsFor(asked,config,workflow){const providers=(0,_agent_role_models_js__WEBPACK_IMPORTED_MODULE_1__.r8)(config).map(name=>(0,_agent_model_names_js__WEBPACK_IMPORTED_MODULE_0__.
W0)(name).provider);return Object.values(LOGINS).filter(login=>login===asked||workflow.includes(`vars.${login.variables[0]} `)||login.step!==void 0&&providers.includes(login.provider)&&!(login.provider in
config.providers))}function withLogins(workflow,{logins=[]}){const lines=values=>Object.entries(values).map(([name,value])=>`          ${name}: ${value}
`).join("");const stepOf=({step,variables:[first]})=>step?`      - uses: ${step.uses}
        if: \${{ !cancelled() && vars.${first} }}
        with:
${lines(step.with)}`:"";return workflow.replace(/^ {8}env:\n( {10}.*\n)+/m,env=>env+logins.map(login=>lines(login.env)).join("")).replace(/^ {6}# .*Castle fetches the repository itself/m,comment=>logins.
map(stepOf).join("")+comment)}}),69147:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bh:()=>withSweep,G:()=>sweepIn,N1:()=>usualSweep,
U1:()=>sweepNamed,YL:()=>describeSweep});var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45632);const SCHEDULES=[{name:"5m",words:"every 5 minutes",cron:"2-57/5 * * * *",daily:288},
{name:"15m",words:"every 15 minutes",cron:"7,22,37,52 * * * *",daily:96},{name:"30m",words:"every 30 minutes",cron:"7,37 * * * *",daily:48},{name:"1h",words:"every hour",cron:"7 * * * *",daily:24},{name:"\
4h",words:"every 4 hours",cron:"7 */4 * * *",daily:6},{name:"24h",words:"once a day",cron:"7 6 * * *",daily:1}];const CRON=/^( +- cron: *)["']([^"']+)["'](.*)$/m;function sweepNamed(typed,isChosen=true){
const schedule=SCHEDULES.find(({name})=>name===typed.trim().toLowerCase());if(schedule)return{...schedule,isChosen};const names=SCHEDULES.map(({name})=>name).join(", ");throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_0__.
e(`--sweep takes one of ${names}, not ${JSON.stringify(typed)}.`)}function usualSweep({isFree,hasBoard}){const[withBoard,without]=isFree?["15m","1h"]:["1h","4h"];return sweepNamed(hasBoard?withBoard:without,
false)}function sweepIn(workflow){const[,,cron,comment=""]=CRON.exec(workflow)??[];const schedule=SCHEDULES.find(each=>each.cron===cron);return schedule&&{...schedule,isChosen:comment.includes("as --s\
weep asked")}}function withSweep(workflow,{cron,words,isChosen}){const comment=`${words}${isChosen?", as --sweep asked":""}; each sweep bills a minute in a private repository`;return workflow.replace(
CRON,`$1"${cron}" # ${comment}`)}function describeSweep({words,daily},isFree){const minutes=(daily*30).toLocaleString("en");const cost=isFree?"at no charge":`${minutes} runner minutes a month (a priva\
te repository on Free has 2,000)`;return`${words}, ${cost}. --sweep changes that`}}),82530:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Nx:()=>hasRouting,O2:()=>isUntouched,Rv:()=>PUSH_EVENTS,TE:()=>withAction,U3:()=>runnerIn,Vb:()=>workflowFor,WI:()=>actionIn,lM:()=>isStamped});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var yaml__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(38815);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98015);var _doctor_workflow_file_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
79612);var _keyless_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(68089);var _sweep_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(69147);const ACTIONS={checkout:"actions/checkout@de0fac2e4\
500dabe0009e67214ff5f5447ce83dd # v6.0.2",restore:"actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5"};const NEEDS_TOOLCHAIN=`inputs.stage == 'implementation' || inputs.stage == \
'${_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__.Ev}' || inputs.command == 'fix' || inputs.command == 'check' || inputs.command == 'review' || contains(inputs.command, 'doctor')`;const STAMP=/^# Written by `castle init` \((\w+)\).*\n/;
const digest=text=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text).digest("hex").slice(0,12);const isStamped=text=>STAMP.test(text);const isUntouched=text=>STAMP.exec(text)?.[1]===
digest(text.replace(STAMP,""));function workflowFor(shipped,variant){const edits=[withAction,withPushes,withApp,withToolchains,withKeys,_keyless_js__WEBPACK_IMPORTED_MODULE_4__.FH,onRunners,onEnterpriseServer];
const start=(0,_sweep_js__WEBPACK_IMPORTED_MODULE_5__.Bh)(shipped.replace(/^(#.*\n)+/,""),variant.sweep);const text=edits.reduce((sofar,edit)=>edit(sofar,variant),start);return`# Written by \`castle in\
it\` (${digest(text)}). Once you edit it, that command leaves it alone.
${text}`}const USES=/^( +(?:- )?uses: *)["']?([^\s"'#]+)["']?.*$/gm;function actionIn(text){if((0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(text).errors.length>0)return void 0;const steps=Object.
values((0,_doctor_workflow_file_js__WEBPACK_IMPORTED_MODULE_3__.hM)(text).jobs).flatMap(job=>job.steps??[]);const isNamed=(uses="")=>/^[^/]+\/[^@]*castle[^@]*@/i.test(uses);return(steps.find(step=>step?.
with?.["app-url"]!==void 0)??steps.find(step=>isNamed(step?.uses)))?.uses}function withAction(text,{action}){const old=actionIn(text);return text.replace(USES,(line,key,used)=>used===old&&old!==action?
`${key}${action}`:line)}const runnerIn=text=>/^ {4}runs-on: (?!ubuntu-(?:[\d.]+|slim|latest)$)(\w[\w.-]*)$/m.exec(text)?.[1];const hasRouting=text=>/\bissue_comment\b/.test(text);const PUSH_EVENTS=["o\
pened","reopened","ready_for_review","synchronize"];const withPushes=(text,{reviewsPushes})=>reviewsPushes?text.replace(/^( {2}pull_request: { types: \[)closed\] }.*/m,`$1closed, ${PUSH_EVENTS.join(",\
 ")}] }`):text;function withApp(text,{hasApp}){if(!hasApp)return text;return text.replace(/^ {2}# The rest stands in for the App.*\n(.+\n)+/m,"").replace(/\n( {2}#.*\n)* {2}(route|sweep):\n( {4}.*\n)+/g,
"")}function withToolchains(text,{toolchains,runsOn,isEnterpriseServer}){if(toolchains.length===0)return text;const reads=[...new Set(toolchains.flatMap(({reads:reads2})=>reads2))];const sparse={"spar\
se-checkout":reads.map(path=>`/${path}`).join("\n"),"sparse-checkout-cone-mode":false};const checkout={uses:ACTIONS.checkout,with:{...sparse,"persist-credentials":false}};const caches=runsOn||isEnterpriseServer?
[]:toolchains.flatMap(toolchain=>toolchain.caches);const restores=caches.map(({key,paths})=>({uses:ACTIONS.restore,with:{key,path:paths.map(path=>`/home/runner/${path}`).join("\n")}}));const steps=[...reads.
length>0?[checkout]:[],...toolchains.flatMap(({steps:steps2})=>steps2),...restores];const castle=/^ {4}steps:\n(?: {6}#.*\n)*( {6}- uses: .*\n) {8}with:\n/m;return text.replace(/^( {4}cache-mode:) none/m,
caches.length>0?"$1 read":"$&").replace(castle,(_,uses)=>`    env:
      # Only a job that runs the project's commands needs the steps before Castle's. Give yours the same \`if\`.
      TOOLCHAIN: \${{ ${NEEDS_TOOLCHAIN} }}
    steps:
${steps.map(stepText).join("")}      # Castle fetches the repository itself and runs its code only in a sandbox.
${uses}        if: \${{ !cancelled() }}
        with:
          toolchain: \${{ env.TOOLCHAIN == 'true' && job.status || 'skipped' }}
`)}function stepText(step){const first="uses"in step?`uses: ${step.uses}`:`run: ${step.run}`;const inputs="uses"in step?(0,yaml__WEBPACK_IMPORTED_MODULE_1__.stringify)({with:step.with}).replace(/^(?=.)/gm,
"        "):"";return`      - ${first}
        if: env.TOOLCHAIN == 'true'
${inputs}`}function withKeys(text,{keys}){const added=keys.filter(name=>/^[A-Z_]\w*$/i.test(name)&&!text.includes(` ${name}:`));const lines=[...new Set(added)].map(name=>`          ${name}: \${{ secret\
s.${name} }}
`).join("");return text.replace(/^ {8}env:\n( {10}.*\n)+/m,env=>env+lines)}function onRunners(text,{runsOn,isEnterpriseServer}){const label=runsOn??(isEnterpriseServer?"self-hosted":void 0);return label?
text.replace(/^( {4}runs-on:) .*/gm,`$1 ${label}`):text}function onEnterpriseServer(text,{isEnterpriseServer}){if(!isEnterpriseServer)return text;return text.replace(/^ +(queue|cache-mode):.*\n/gm,"").
replace(/^( {4}environment:) .*/gm,"$1 castle")}}),24420:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ng:()=>connect,e1:()=>remoteOf,
fm:()=>findToken,jH:()=>outputOf,v7:()=>connectWith,x5:()=>locate});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
57975);var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96770);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(45632);var _address_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
19632);async function locate(terminal,repository){const{env}=terminal;const typed=repository===void 0?void 0:(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.SU)(repository);if(repository!==void 0&&!typed)
throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e(`--repo takes owner/name or a repository's address, not ${JSON.stringify(repository)}.`);const remote=typed?.origin?void 0:await remoteOf(
terminal);const address=typed??remote??(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.SU)(env.GITHUB_REPOSITORY??"");if(!address)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e(`${terminal.
cwd} is not a clone of a GitHub repository. Run this in one, or give --repo owner/name.`);const server=(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.dB)(address.origin??(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.
iu)(env)??remote?.origin??"https://github.com",env);const{owner,repo}=address;const name=`${owner}/${repo}`;const isNamed=typed?.origin!==void 0||(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.iu)(env)===
server.serverUrl;return{...server,repo:{owner,repo},name,url:`${server.serverUrl}/${name}`,isNamed}}async function connect(terminal,repository){const location=await locate(terminal,repository);const token=await findToken(
terminal,location);if(token)return connectWith(location,token);const{host}=new URL(location.serverUrl);const[variable=`GH_HOST=${host} and GH_ENTERPRISE_TOKEN`]=tokenVariables(location,terminal.env);throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e(`There is no token for ${host}. Set ${variable}, or run "gh auth login --hostname ${host}".`)}const connectWith=(location,token)=>({...location,...token,api:(0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__.
UU)({apiUrl:location.apiUrl,token:async()=>token.token,onWait:console.error})});const CLOUD_TOKENS=["GH_TOKEN","GITHUB_TOKEN"];const SERVER_TOKENS=["GH_ENTERPRISE_TOKEN","GITHUB_ENTERPRISE_TOKEN"];async function findToken({
cwd,env},location){for(const tokenSource of tokenVariables(location,env)){const token2=env[tokenSource]?.trim();if(token2)return{token:token2,tokenSource}}const unset=Object.fromEntries([...CLOUD_TOKENS,
...SERVER_TOKENS].map(name=>[name,void 0]));const{host}=new URL(location.serverUrl);const token=await outputOf({cwd,env:{...env,...unset}},"gh","auth","token","--hostname",host);return token?{token,tokenSource:"\
gh"}:void 0}function tokenVariables({isEnterpriseServer,isNamed,serverUrl},env){if(!isEnterpriseServer)return CLOUD_TOKENS;return isNamed?[...SERVER_TOKENS,...(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.
p)(env)===serverUrl?CLOUD_TOKENS:[]]:[]}const OTHER_FORGE=/[/.](gitlab|bitbucket|codeberg|gitea)\.|dev\.azure\.com$|\.sr\.ht$/;async function remoteOf(terminal){const remotes=[...(await outputOf(terminal,
"git","remote","-v")??"").matchAll(/^(\S+)\t(.+) \(fetch\)/gm)];const address=[...remotes.filter(([,name])=>name==="origin"),...remotes].map(([,,url=""])=>(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.SU)(
url)).find(each=>each?.origin&&!OTHER_FORGE.test(each.origin));if(!address?.origin)return void 0;const{hostname}=new URL(address.origin);if(!address.overSsh||/^[\w.-]+\.[a-z]+$/.test(hostname))return address;
const real=/^hostname (\S+)/m.exec(await outputOf(terminal,"ssh","-G","--",hostname)??"")?.[1];return{...address,origin:`https://${real??hostname}`}}const outputOf=({cwd,env},program,...args)=>(0,node_util__WEBPACK_IMPORTED_MODULE_1__.
promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program,args,{cwd,env,timeout:2e4,maxBuffer:2**28}).then(({stdout})=>stdout.trim(),()=>void 0)}),18299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>isSameBoard,G:()=>parseBoard});var _error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56605);const ADDRESS=/^https?:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)(?:[/?#]|$)/i;
function parseBoard(url){const[,kind,owner,number]=ADDRESS.exec(url.trim())??[];if(!kind||!owner){const problem=`found ${JSON.stringify(url)}, expected an address such as https://github.com/orgs/acme/\
projects/3.`;throw new _error_js__WEBPACK_IMPORTED_MODULE_0__.x([{key:"board",problem}])}return{kind:kind.toLowerCase()==="orgs"?"orgs":"users",owner,number:Number(number)}}const isSameBoard=(a,b)=>a?.
number===b.number&&a.owner.toLowerCase()===b.owner.toLowerCase()}),4178:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>capabilitiesOf,
v:()=>isEnterpriseServer});const isEnterpriseServer=api=>/\/api\/v3\/?$/.test(api.request.endpoint.DEFAULTS.baseUrl);const SCHEMA=`query ServerCapabilities {
  issue: __type(name: "Issue") { fields { name } }
  board: __type(name: "ProjectV2") { fields { name args { name } } }
  event: __type(name: "ProjectV2ItemStatusChangedEvent") { name }
  column: __type(name: "ProjectV2SingleSelectFieldOptionInput") { inputFields { name } }
}`;const known=new WeakMap;async function capabilitiesOf(api){if(!isEnterpriseServer(api))return{dependencies:true,subIssues:true,moveEvents:true,cardFilter:true,columnIds:true};const capabilities=known.
get(api)??capabilitiesIn(await api.graphql(SCHEMA));known.set(api,capabilities);return capabilities}function capabilitiesIn({issue,board,event,column}){const has=(list,wanted)=>list?.some(({name})=>name===
wanted)??false;return{dependencies:has(issue.fields,"blockedBy")&&has(issue.fields,"issueDependenciesSummary"),subIssues:["parent","subIssues","subIssuesSummary"].every(name=>has(issue.fields,name)),moveEvents:event!==
null,cardFilter:has(board?.fields.find(({name})=>name==="items")?.args,"query"),columnIds:has(column?.inputFields,"id")}}}),4136:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ji:()=>Credentials,Xu:()=>AUDIENCE,cZ:()=>causesOf,z9:()=>RENEW_BEFORE_MS});var p_retry__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(74995);const AUDIENCE="\
castle";const RENEW_BEFORE_MS=5*6e4;const EXCHANGE_MS=6e4;const PAUSE_AFTER_OUTAGE_MS=6e4;class Refusal extends Error{}function causesOf(error){if(!(error instanceof Error))return String(error);const said=error.
message||(error.code??error.name);return error.cause?`${said}: ${causesOf(error.cause)}`:said}class Credentials{refusal;#sources;#issued;#path;#grant;#failedAt=0;#outage;#exchange;constructor(sources,other){
this.#sources=sources;this.#issued=other?.issued??[];this.#path=other?`/api/token/${other.name}`:"/api/token"}forRepository(name){return new Credentials(this.#sources,{name,issued:this.#issued})}get hasApp(){
return this.#sources.appUrl!==void 0}get appLogin(){return this.#grant&&`${this.#grant.app}[bot]`}get appDown(){return this.hasApp&&this.#grant===void 0}takeOutage(){const outage=this.#outage;this.#outage=
void 0;return outage}token=async({renew}={renew:false})=>{const{appUrl,githubToken}=this.#sources;const isDue=this.#grant?renew||Date.parse(this.#grant.expiresAt)-Date.now()<RENEW_BEFORE_MS:!this.refusal&&
Date.now()-this.#failedAt>PAUSE_AFTER_OUTAGE_MS;if(appUrl!==void 0&&isDue)await(this.#exchange??=this.#renew(appUrl).finally(()=>this.#exchange=void 0));return this.#grant?.token??githubToken};async revoke(send){
await Promise.allSettled(this.#issued.splice(0).map(send))}async#renew(appUrl){try{this.#grant=await(0,p_retry__WEBPACK_IMPORTED_MODULE_0__.Ay)(()=>this.#ask(appUrl),{retries:2,minTimeout:500,shouldRetry:({
error})=>!(error instanceof Refusal)&&error.name!=="TimeoutError"});this.#sources.onSecret(this.#grant.token);this.#issued.push(this.#grant.token)}catch(error){this.#grant=void 0;this.#failedAt=Date.now();
if(error instanceof Refusal)this.refusal=error.message;else this.#outage=causesOf(error)}}async#ask(appUrl){const idToken=await this.#sources.idToken(AUDIENCE);this.#sources.onSecret(idToken);const response=await fetch(
`${appUrl.replace(/\/+$/,"")}${this.#path}`,{method:"POST",headers:{authorization:`Bearer ${idToken}`},signal:AbortSignal.timeout(EXCHANGE_MS)});if(response.ok)return await response.json();if(response.
status>=500||response.status===429)throw new Error(`The App answered ${response.status}.`);const{error="Check that `app-url` is the App's address."}=await response.json().catch(()=>({}));throw new Refusal(
`The Castle App gave this job no token (HTTP ${response.status}). ${error}`)}}}),75941:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{I9:()=>NO_REF,J3:()=>JOB_PERMISSIONS,RS:()=>checkPermissions,j1:()=>conflictingWorkflows,kE:()=>boardWarnings,yW:()=>inaccessibleBoard});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86892);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93410);var _board_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
c2)(error)!==422)throw error;warn(`${name} cannot be requested as a reviewer: ${error.message}`);refused.push(name)})}return refused}}),37554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>branchStatesIn});var _git_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61663);async function branchStatesIn(git,results,squashes=new Map){const lines=async(args,input)=>new Set(
(await git.text(args,{input})).split("\n"));const commits=results.map(({pushed})=>`${pushed}
`).join("");const[head,present,unmerged,branches,mergedBranches]=await Promise.all([git.text(["rev-parse","HEAD"]),lines(["rev-list","--ignore-missing","--no-walk","--stdin"],commits),lines(["rev-list",
"--ignore-missing","--stdin","^HEAD"],commits),lines(["for-each-ref","--format=%(refname:lstrip=2)","refs/heads"]),lines(["for-each-ref","--format=%(refname:lstrip=2)","--merged=HEAD","refs/heads"])]);
for(const{base,pushed}of results){if(unmerged.has(pushed)&&!squashes.has(head+pushed))squashes.set(head+pushed,await isSquashedIntoHead(git,base,pushed))}const isMerged=pushed=>present.has(pushed)&&(!unmerged.
has(pushed)||squashes.get(head+pushed));return({pushed,branch})=>isMerged(pushed)||mergedBranches.has(branch)?"merged":branches.has(branch)?"open":"closed"}const PATCH=["--patch","--no-renames","--no-\
ext-diff","--no-textconv","--full-index"];async function isSquashedIntoHead(git,base,tip){const patchIds=async patches=>patches.length===0?[]:(await git.text(["patch-id","--stable"],{input:patches})).
match(/^\w+/gm)??[];try{const range=["--end-of-options",base,tip];const paths=await git.fields(["diff-tree","-r","-z","--name-only",...range]);const[own]=await patchIds(await git.bytes(["diff-tree",...PATCH,
...range]));const input=[`${base}..HEAD`,"--",...paths,""].join("\n");const log=["log","--no-merges","--no-color","--format=commit %H",...PATCH,"--stdin"];return own!==void 0&&(await patchIds(await git.
bytes(log,{input}))).includes(own)}catch(error){if(error instanceof _git_git_js__WEBPACK_IMPORTED_MODULE_0__.XS)return false;throw error}}}),60102:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DQ:()=>findRef,I8:()=>findCheckout,az:()=>organisationAt});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var node_url__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73136);var simple_git__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(74724);var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
60445);var _git_git_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(61663);var _git_repository_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(38435);var _branch_state_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
37554);var _other_repos_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(88602);var _usage_error_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(45632);const PARTIAL=/^(remote\..+\.promisor|extensions\.partialclone)\b/m;
const OBEYED=[_config_schema_js__WEBPACK_IMPORTED_MODULE_4__.tF,".github/castle/"];async function findCheckout(cwd){const root=await(0,simple_git__WEBPACK_IMPORTED_MODULE_3__.Lp)(cwd).revparse(["--sho\
w-toplevel"]).catch(error=>{throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`Run this inside a git repository. Git says: ${error.message.trim()}`)});const git=(0,simple_git__WEBPACK_IMPORTED_MODULE_3__.
Lp)(root);const[gitDir,branch,settings,status]=await Promise.all([git.revparse(["--path-format=absolute","--git-common-dir"]),git.revparse(["--abbrev-ref","HEAD"]).catch(()=>void 0),git.raw(["config",
"--list"]),git.raw(["--no-optional-locks","status","--porcelain","--branch","-uall","--",...OBEYED])]);if(branch===void 0)throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e("This repository has \
no commit yet. Make a first one: HEAD is the base.");const uncommitted=status.split("\n")[1]?.slice(3)||void 0;const user=key=>[...settings.matchAll(new RegExp(`^user\\.${key}=(.+)`,"gm"))].at(-1)?.[1];
const isWhole=!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir,"shallow"))&&!PARTIAL.test(settings);return{url:(0,node_url__WEBPACK_IMPORTED_MODULE_2__.
pathToFileURL)(root).href,gitDir,lender:isWhole?gitDir:void 0,branch,author:{name:user("name")??_git_repository_js__WEBPACK_IMPORTED_MODULE_6__.T.name,email:user("email")??_git_repository_js__WEBPACK_IMPORTED_MODULE_6__.
T.email},warning:uncommitted&&`${uncommitted} has uncommitted changes. Castle uses the one at HEAD.`,resolveRepo:(0,_other_repos_js__WEBPACK_IMPORTED_MODULE_8__.p7)(root),async branchState(result,sibling){
const dir=await(sibling?(0,simple_git__WEBPACK_IMPORTED_MODULE_3__.Lp)((0,_other_repos_js__WEBPACK_IMPORTED_MODULE_8__.JP)(root,sibling)):git).revparse(["--absolute-git-dir"]);return(await(0,_branch_state_js__WEBPACK_IMPORTED_MODULE_7__.
g)(new _git_git_js__WEBPACK_IMPORTED_MODULE_5__.TU(dir,process.env),[result]))(result)}}}async function findRef({gitDir},pattern){const git=new _git_git_js__WEBPACK_IMPORTED_MODULE_5__.TU(gitDir,process.
env);return await git.text(["for-each-ref","--count=1","--format=%(refname)",pattern])||void 0}function organisationAt(cwd,folder){if(folder===void 0)return void 0;const root=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(cwd,folder);if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,".git")))return{url:(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(
root).href};throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`--org takes a clone of the organisation's .github repository, and ${root} is no clone.`)}}),88364:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V:()=>withHead});var node_os__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48161);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _base_temp_folder_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
66781);var _git_remote_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(54865);var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(38435);async function withHead(checkout,env,use){
return(0,_base_temp_folder_js__WEBPACK_IMPORTED_MODULE_2__.J)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.TMPDIR??(0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),"castle-"),async dir=>{const repository=await _git_repository_js__WEBPACK_IMPORTED_MODULE_4__.
L.create(dir,env,checkout.lender);return use(repository,await new _git_remote_js__WEBPACK_IMPORTED_MODULE_3__.V$(repository.git,checkout).fetch("HEAD")??"HEAD")})}})};
