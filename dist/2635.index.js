export const id=2635;export const ids=[2635];export const modules={37098:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{
var e=new Error("Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.
id=37098;module.exports=webpackEmptyAsyncContext}),70670:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{var e=new Error(
"Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.id=70670;module.
exports=webpackEmptyAsyncContext}),77377:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{openApp:()=>openApp});var client=__webpack_require__(87929);var external_node_crypto_=__webpack_require__(77598);var read_up_to=__webpack_require__(52526);var github_access=__webpack_require__(98010);
var github_api=__webpack_require__(93410);var preflight=__webpack_require__(75941);var events=__webpack_require__(34401);var credentials=__webpack_require__(4136);;const REASONS={missing:[401,`No OIDC\
 token was sent. Send the job's as "Authorization: Bearer <token>".`],signature:[401,"The OIDC token is not signed by the issuer that this App trusts. Check its CASTLE_OIDC_ISSUER."],issuer:[401,"The \
OIDC token names an issuer that this App does not trust. Check its CASTLE_OIDC_ISSUER."],audience:[401,`The OIDC token is for another audience. Request it for "${credentials.Xu}".`],time:[401,"The OID\
C token has expired or is not valid yet. Request a new one, and check the App's clock."],claims:[401,"The OIDC token lacks the claims of a GitHub Actions job."],event:[403,"Only a run started by workf\
low_dispatch gets a token."],workflow:[403,`Only a job of the repository's own ${events.A8} gets a token.`],branch:[403,"Only a run on the default branch gets a token. Start the workflow from there."],
ended:[403,"Only a run that is in progress gets a token, and this one is not."],attempt:[403,"Only a run's latest attempt gets a token."],installation:[403,"The App is not installed on this repository\
, or is suspended. Install it there."],permissions:[403,"The App needs write access to Actions, Contents, Issues and Pull requests. Grant its installation that."],other:[403,"The other repository does\
 not allow it."],outage:[503,"The App could not get an answer from GitHub. Try again shortly."]};class Refusal extends Error{status;constructor(reason,cause,message){const[status,sentence]=REASONS[reason];
super(message??sentence,{cause});this.status=status}}var app_settings=__webpack_require__(12831);;async function grantOwnRepo(settings,claims){const installation=await installationOfJob(settings,claims);
const hasBoards=["write","admin"].includes(installation.permissions.organization_projects??"");const permissions={...optionalPermissions(installation),...preflight.J3,...hasBoards&&(0,app_settings.D)(
settings,claims.repository)&&{organization_projects:"write"}};const grant=await createToken(settings,installation,{repository_ids:[Number(claims.repository_id)],permissions});if(!grant)throw new Refusal(
"installation");return revokeUnless(settings,grant,api=>checkRun(api,claims))}async function grantOtherRepo(settings,installations,claims,name){await checkRun(installations((await installationOfJob(settings,
claims)).id).api,claims);const requester={name:claims.repository,visibility:claims.repository_visibility??"public"};const notAllowed=new Refusal("other",void 0,`Install the App on ${name}, and ${(0,github_access.
zT)(name,requester)}.`);const installation=await installationOn(settings,name);if(!installation)throw notAllowed;const permissions=(0,github_access.Cy)(name,requester.name)?{...optionalPermissions(installation),
contents:"write",pull_requests:"write"}:{contents:"read"};const grant=await createToken(settings,installation,{repositories:[(0,github_api.G3)(name).repo],permissions});if(!grant)throw notAllowed;return revokeUnless(
settings,grant,async api=>{const access=await(0,github_access.zS)(api,(0,github_api.G3)(name),requester);if(!access?.isAllowed)throw notAllowed;if(access.wouldLeak)throw new Refusal("other",void 0,(0,
github_access.Wj)(name,requester))})}async function installationOfJob(settings,claims){checkWorkflow(claims);const installation=await installationOn(settings,claims.repository);if(!installation)throw new Refusal(
"installation");if(Object.keys(preflight.J3).some(name=>installation.permissions[name]!=="write"))throw new Refusal("permissions");return installation}async function installationOn(settings,name){const installation=(await(0,
github_api.F9)((0,client.GQ)(settings).rest.apps.getRepoInstallation((0,github_api.G3)(name))))?.data;return installation?.suspended_at?void 0:installation}function optionalPermissions({permissions}){
const readable=["actions","checks","statuses","members"].filter(name=>permissions[name]);return{...Object.fromEntries(readable.map(name=>[name,"read"])),...permissions.workflows==="write"&&{workflows:"\
write"}}}async function createToken(settings,installation,scope){const wanted={installation_id:installation.id,...scope};const data=(await(0,github_api.uL)([422],(0,client.GQ)(settings).rest.apps.createInstallationAccessToken(
wanted)))?.data;const board="organization_projects"in scope.permissions;return data&&{token:data.token,expiresAt:data.expires_at,app:installation.app_slug,board}}async function revokeUnless(settings,grant,check){
const api=(0,client.aj)(settings,grant.token);try{await check(api);return grant}catch(error){await api.rest.apps.revokeInstallationAccessToken().catch(()=>void 0);throw error}}function checkWorkflow({
event_name,repository,ref,workflow_ref,job_workflow_ref}){if(event_name!=="workflow_dispatch")throw new Refusal("event");const ours=`${repository}/${events.A8}@${ref}`;if(workflow_ref!==ours||(job_workflow_ref??
ours)!==ours)throw new Refusal("workflow")}async function checkRun(api,claims){const repo=(0,github_api.G3)(claims.repository);const repository=(await(0,github_api.F9)(api.rest.repos.get(repo)))?.data;
if(repository?.id!==Number(claims.repository_id))throw new Refusal("installation");if(claims.ref!==`refs/heads/${repository.default_branch}`)throw new Refusal("branch");const run=(await(0,github_api.F9)(
api.rest.actions.getWorkflowRun({...repo,run_id:Number(claims.run_id)})))?.data;if(!run||run.status==="completed")throw new Refusal("ended");if(run.run_attempt!==Number(claims.run_attempt))throw new Refusal(
"attempt")}var errors=__webpack_require__(5674);var verify=__webpack_require__(64490);var remote=__webpack_require__(87315);var build=__webpack_require__(35007);var schema=__webpack_require__(69848);;
const Id=build.ZUJ.String({pattern:"^[1-9]\\d{0,14}$"});const Claims=build.ZUJ.Object({repository:build.ZUJ.String({pattern:"^[\\w.-]+/[\\w.-]+$"}),repository_id:Id,repository_visibility:build.ZUJ.Optional(
build.ZUJ.String()),ref:build.ZUJ.String(),event_name:build.ZUJ.String(),workflow_ref:build.ZUJ.String(),job_workflow_ref:build.ZUJ.Optional(build.ZUJ.String()),run_id:Id,run_attempt:Id});const Discovery=build.
ZUJ.Object({jwks_uri:build.ZUJ.String()});const CLAIM_REASONS={iss:"issuer",aud:"audience",exp:"time",nbf:"time"};const DISCOVERY_MS=5e3;function verifierFor(issuer){let keys;const key=async(...token)=>{
try{keys??=await discoverKeys(issuer);return await keys(...token)}catch(error){const isUnknown=error instanceof errors.BT||error instanceof errors.$4;throw isUnknown?error:new Refusal("outage",error)}};
return async token=>{const wanted={issuer,audience:credentials.Xu,algorithms:["RS256"],requiredClaims:["exp"],clockTolerance:5};const{payload}=await(0,verify.V)(token,key,wanted).catch(refuse);if(!(0,
schema.Jlk)(Claims,payload))throw new Refusal("claims");return payload}}function refuse(error){if(error instanceof Refusal)throw error;const isClaim=error instanceof errors.ie||error instanceof errors.
n;throw new Refusal(isClaim?CLAIM_REASONS[error.claim]??"claims":"signature")}async function discoverKeys(issuer){const url=`${issuer}/.well-known/openid-configuration`;const response=await fetch(url,
{signal:AbortSignal.timeout(DISCOVERY_MS)});const document=await response.json();if(!(0,schema.Jlk)(Discovery,document))throw new Error(`${url} answered ${response.status} and named no keys.`);return(0,
remote.RD)(new URL(document.jwks_uri))};const LARGEST_BODY=2*1024*1024;const OTHER_TOKEN=/^\/api\/token\/([\w-]+\/[\w.-]+)$/;const OK={status:200,body:{ok:true}};const refusal=(status,error)=>({status,
body:{error}});const RECEIPTS={done:OK,"under way":{status:202,body:{ok:true}},unsigned:refusal(400,"The body is not JSON that is signed with the App's WEBHOOK_SECRET."),failed:refusal(500,"Castle cou\
ld not route this event, and will ask for it again.")};function endpointsOf({settings,installations,inbox,rounds,log}){const round=roundHandler(rounds,settings.cronSecret);const handlers=new Map([[`PO\
ST ${app_settings.wn}`,webhookHandler(inbox)],["POST /api/token",tokenHandler(settings,installations,log)],["GET /api/rounds",round],["POST /api/rounds",round],["GET /healthz",async()=>OK],["HEAD /hea\
lthz",async()=>OK]]);const handlerOf=({method,path})=>handlers.get(`${method} ${path.replace(OTHER_TOKEN,"/api/token").replace(/\/$/,"")}`);return{has:call=>handlerOf(call)!==void 0,answer:async call=>handlerOf(
call)?.(call).catch(error=>{log.error(error);return refusal(500,"Castle could not handle this request.")})??refusal(404,"Castle has nothing at this address.")}}function webhookHandler(inbox){return async call=>{
const{body,isCut}=await(0,read_up_to.V)(call.body(),LARGEST_BODY);if(isCut)return refusal(413,"The body is larger than any event that Castle acts on.");const[id2,name,signature]=["x-github-delivery","\
x-github-event","x-hub-signature-256"].map(header=>call.header(header)??"");return RECEIPTS[await inbox.receive({id:id2,name,signature,body:body.toString()})]}}const bearerOf=call=>/^Bearer (\S+)$/i.exec(
call.header("authorization")??"")?.[1];function tokenHandler(settings,installations,log){const verify2=verifierFor(settings.issuer);return async call=>{let job={};try{const proof=bearerOf(call);if(!proof)
throw new Refusal("missing");const claims=await verify2(proof);const other=OTHER_TOKEN.exec(call.path)?.[1];job={repository:claims.repository,run:claims.run_id,other};const grant=await(other?grantOtherRepo(
settings,installations,claims,other):grantOwnRepo(settings,claims));log.info({...job,board:grant.board},"Gave a job its token.");return{status:200,body:grant}}catch(error){const{status,message,cause}=error instanceof
Refusal?error:new Refusal("outage",error);log.warn({...job,err:cause},message);return refusal(status,message)}}}function roundHandler(rounds,secret){const digest=(text="")=>(0,external_node_crypto_.createHash)(
"sha256").update(text).digest();return async call=>{if(!secret||!(0,external_node_crypto_.timingSafeEqual)(digest(bearerOf(call)),digest(secret)))return refusal(401,'Give the App a CRON_SECRET, and se\
nd it as "Authorization: Bearer <secret>".');return await rounds.make()?OK:refusal(503,"The round was left unfinished. The App's log says why.")}}var route=__webpack_require__(97489);;class Inbox{failed=new Map;#probot;#acknowledgeAfterMs;#underWay=new Map;constructor(probot,installations,acknowledgeAfterMs){
this.#probot=probot;this.#acknowledgeAfterMs=acknowledgeAfterMs;const recent=new Set;probot.on(events.Wp,async({id:id2,name,payload})=>{if(!payload.installation)return;const log=this.#logOf(id2,name);
const started=Date.now();const{api,limit}=installations(payload.installation.id);await limit(()=>(0,route.w)(name,payload,api,recent)).then(outcome=>{log.info({ms:Date.now()-started},outcome);this.failed.
delete(id2)},error=>this.#fail(id2,name,error))})}async receive(webhook){const{id:id2,name}=webhook;const payload=await this.#verified(webhook);if(!payload){this.#logOf(id2.slice(0,40),name.slice(0,40)).
warn("Refused a webhook that WEBHOOK_SECRET did not sign.");return"unsigned"}if(!(0,events.j_)(name,payload))return"done";const routing=this.#underWay.get(id2)?.routing??this.#start({id:id2,name,payload});
if(this.#acknowledgeAfterMs===void 0)return routing;return new Promise(resolve=>{const timer=setTimeout(resolve,this.#acknowledgeAfterMs,"under way");void routing.then(resolve).finally(()=>clearTimeout(
timer))})}async drained(){await Promise.all([...this.#underWay.values()].map(({routing})=>routing))}giveUp(){for(const[id2,{cameAt}]of this.#underWay)this.failed.set(id2,cameAt)}async#verified({id:id2,
body,signature}){if(!id2||!body.startsWith("{")||!signature)return void 0;return await this.#probot.webhooks.verify(body,signature)?JSON.parse(body):void 0}#start(event){const{id:id2,name}=event;const routing=this.#probot.
receive(event).catch(error=>this.#fail(id2,name,error)).then(()=>this.failed.has(id2)?"failed":"done").finally(()=>this.#underWay.delete(id2));this.#underWay.set(id2,{cameAt:this.failed.get(id2)??Date.
now(),routing});return routing}#fail(id2,name,error){this.#logOf(id2,name).error(error);this.failed.set(id2,this.#underWay.get(id2)?.cameAt??Date.now())}#logOf(delivery,event){return this.#probot.log.
child({delivery,event})}}var p_limit=__webpack_require__(70370);var github_client=__webpack_require__(96770);;const TASKS_AT_ONCE=25;function installationsOf(app,apiUrl,log){const known=new Map;return id2=>{
const onWait=message=>log.warn({installation:id2},message);const installation=known.get(id2)??{api:(0,github_client.UU)({apiUrl,token:tokenFor(app,id2),onWait}),limit:(0,p_limit.A)(TASKS_AT_ONCE)};known.
set(id2,installation);return installation}}function tokenFor(app,installation_id){let current;let creating;const create=async()=>(current=(await app.rest.apps.createInstallationAccessToken({installation_id})).
data).token;return async({renew})=>current&&!renew&&Date.parse(current.expires_at)-Date.now()>credentials.z9?current.token:creating??=create().finally(()=>creating=void 0)}var app_log=__webpack_require__(
95306);;const MINUTE=6e4;const KEPT_MS=3*24*60*MINUTE;const LISTING_LAG_MS=10*MINUTE;const WAITS_MS=[0,MINUTE,15*MINUTE,120*MINUTE];const HELD_MS=120*MINUTE;const ACKNOWLEDGED=202;const TOO_LARGE=413;
const timeOf=({delivered_at})=>Date.parse(delivered_at);const isFailure=({status_code})=>status_code<200||status_code>=400;const matters=({event,action,status_code})=>(0,events.U)(event,action)&&status_code!==
TOO_LARGE;class Redelivery{#app;#failed;#log;#settled=0;constructor(app,failed,log){this.#app=app;this.#failed=failed;this.#log=log}async sweep(now,{isStopping=false}={}){const failed=new Map(this.#failed);
const open=await this.#openDeliveries(failed,now);this.#settled=Math.min(now-LISTING_LAG_MS,open[0]?timeOf(open[0].first):Infinity);for(const{last,wait}of open){const isLastChance=isStopping&&last.status_code===
ACKNOWLEDGED;if(wait>0&&now-timeOf(last)<wait&&!isLastChance)continue;await this.#redeliver(last).catch(error=>this.#log.error(error))}for(const[guid,at]of failed){if(at<now-LISTING_LAG_MS&&!open.some(
({first})=>first.guid===guid))this.#failed.delete(guid)}}async#openDeliveries(failed,now){const listed=await this.#attempts(Math.max(this.#settled,now-KEPT_MS),{status:"failure"});const failures=listed.
filter(isFailure);const since=[...failures.map(failure=>timeOf(failure)-(failure.redelivery?HELD_MS:0)),...[...failed.values()].map(at=>at-LISTING_LAG_MS)].reduce((earliest,time)=>Math.min(earliest,time),
Infinity);const attempts=since===Infinity?[]:await this.#attempts(since);const suspects=new Set([...failures.map(({guid})=>guid),...failed.keys()]);return attempts.flatMap(first=>{const hasFailedHere=failed.
has(first.guid);if(!suspects.has(first.guid)||first.redelivery&&!hasFailedHere)return[];const all=attempts.filter(({guid})=>guid===first.guid);if(first!==all[0])return[];const[last=first,wait]=[all.at(
-1),WAITS_MS[all.length-1]];const isDone=all.some(attempt=>attempt.status_code===ACKNOWLEDGED?attempt===last&&!hasFailedHere:!isFailure(attempt));return isDone||wait===void 0?[]:{first,last,wait}})}async#attempts(since,filter={}){
const query={per_page:100,...filter};const attempts=await this.#app.paginate("GET /app/hook/deliveries",query,({data},done)=>{if(data.some(attempt=>timeOf(attempt)<since))done();return data});return attempts.
filter(attempt=>timeOf(attempt)>=since&&matters(attempt)).reverse()}async#redeliver({id:id2,guid,event}){await this.#app.request(`POST /app/hook/deliveries/${id2}/attempts`,(0,github_api.Oo)());this.#log.
info({delivery:guid,event},"Asked GitHub to deliver a failed webhook again.")}}var issue_repo=__webpack_require__(42548);var queue=__webpack_require__(70351);;const REPOSITORIES_AT_ONCE=8;class Rounds{#parts;#day="";#faults=0;underWay;constructor(parts){
this.#parts=parts}make(now=new Date){const faults=this.#faults;return this.underWay??=this.#make(now).then(()=>this.#faults===faults).finally(()=>this.underWay=void 0)}async#make(now){await this.#parts.
redelivery.sweep(now.getTime()).catch(error=>this.#note(error));const day=now.toISOString().slice(0,10);if(day===this.#day)return;this.#day=day;await this.#wakeQueues(now).catch(error=>this.#noteMissed(
error))}async#wakeQueues(now){const{app,installations}=this.#parts;const all=await app.paginate(app.rest.apps.listInstallations,{per_page:100});for(const{id:id2}of all.filter(({suspended_at})=>!suspended_at)){
await this.#wakeInstallation(installations(id2).api,now).catch(error=>this.#noteMissed(error,{installation:id2}))}}async#wakeInstallation(api,now){const repositories=await api.paginate(api.rest.apps.listReposAccessibleToInstallation,
{per_page:100});const live=repositories.filter(({archived})=>!archived);await(0,p_limit.A)(REPOSITORIES_AT_ONCE).map(live,async repository=>{try{for(const outcome of await(0,queue.S)(api,(0,issue_repo.
hO)(repository),now))this.#parts.log.info(outcome)}catch(error){this.#noteMissed(error,{repository:repository.full_name})}})}#noteMissed(error,where={}){if((0,github_api.dg)(error))this.#day="";this.#note(
error,where)}#note(error,where={}){this.#faults++;const remedy=(0,github_api.c2)(error)===401?" Check APP_ID and PRIVATE_KEY.":"";this.#parts.log.error({...where,err:error},`A round was left unfinishe\
d.${remedy}`)}};async function openApp(settings,{output,acknowledgeAfterMs}){const{logLevel:level,secret,privateKey,cronSecret=""}=settings;const log=(0,app_log.k)(output,{level,secrets:[secret,privateKey,
cronSecret]});const probot=await(0,client.aG)(settings,log).ready();const app=await probot.auth();const installations=installationsOf(app,settings.apiUrl,log);const inbox=new Inbox(probot,installations,
acknowledgeAfterMs);const redelivery=new Redelivery(app,inbox.failed,log);const rounds=new Rounds({app,installations,redelivery,log});return{endpoints:endpointsOf({settings,installations,inbox,rounds,
log}),inbox,redelivery,rounds,log}}}),87929:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GQ:()=>appApi,aG:()=>probotFor,aj:()=>newTokenApi});
var probot__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(630);var _git_token_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76358);var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
96770);const DEADLINE_MS=1e4;const Unthrottled=probot__WEBPACK_IMPORTED_MODULE_0__.Cj.plugin(octokit=>{octokit.hook.before("request",({headers})=>void(headers["x-github-api-version"]=_github_client_js__WEBPACK_IMPORTED_MODULE_2__.
mG))}).defaults(options=>({retry:{retries:2},...options,throttle:{enabled:false}}));const probotFor=({appId,privateKey,secret,apiUrl},log)=>new probot__WEBPACK_IMPORTED_MODULE_0__.Jc({appId,privateKey,
secret,baseUrl:apiUrl,log,Octokit:Unthrottled});const appApi=({appId,privateKey,apiUrl},signal=AbortSignal.timeout(DEADLINE_MS))=>new Unthrottled({auth:{appId,privateKey},baseUrl:apiUrl,request:{signal},
retry:{enabled:false}});function newTokenApi({apiUrl},token){const caller=new _git_token_js__WEBPACK_IMPORTED_MODULE_1__.f(async()=>token);const octokit=new Unthrottled({auth:{token},baseUrl:apiUrl,retry:{
enabled:false}});octokit.hook.wrap("request",(request,options)=>caller.call(async()=>{options.request={...options.request,signal:AbortSignal.timeout(DEADLINE_MS)};return request(options)},_github_client_js__WEBPACK_IMPORTED_MODULE_2__.
ED));return octokit}}),52526:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V:()=>readUpTo});async function readUpTo(stream,mostBytes){
const chunks=[];let room=mostBytes;for await(const chunk of stream){chunks.push(chunk.subarray(0,room));room-=chunk.length;if(room<0)break}return{body:Buffer.concat(chunks),isCut:room<0}}}),35842:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jf:()=>InvocationError,Kk:()=>manualCommand,Z4:()=>leaveRequest,bs:()=>requestsOfRun,iq:()=>requesterOf,nT:()=>parseMove});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
18369);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(39819);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);class InvocationError extends Error{}
const requesterOf=({actor,inputs},appLogin)=>actor===appLogin&&inputs.requester!==""?inputs.requester:void 0;function manualCommand({inputs},config){if(inputs.request!=="")return void 0;const typed=inputs.
command.replace(/^\/castle\s*/i,"")||"run";const command=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.RM)(/^(run|retry)$/i.test(typed)&&inputs.stage?`run ${inputs.stage}`:typed,config);if(command.
kind==="mistake")throw new InvocationError(command.problem);return(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(command)?command:void 0}function requestsOfRun(invocation,state,appLogin){const{
run,inputs,triggeringActor}=invocation;if(run.attempt>1){const isLatest=state.lastRun?.id===run.id&&state.lastRun.attempt<run.attempt;const hasFailed=state.status==="failed"||state.end?.cause==="cance\
lled";const command={kind:"retry",guidance:""};return isLatest&&hasFailed?[{id:`run:${run.id}:${run.attempt}`,at:(0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_2__.v)(),by:triggeringActor,command}]:
[]}const by=requesterOf(invocation,appLogin);return by&&inputs.command==="stop"?leaveRequest((0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.oX)(inputs.request).id,by,inputs.stage):[]}function parseMove(id2){
const[,item,at]=/^move:([^:]+):(.+)$/.exec(id2)??[];return item&&at?{item,at}:void 0}function leaveRequest(id2,by,column){const at=parseMove(id2)?.at;return at?[{id:id2,at,by,command:{kind:"leave",column}}]:
[]}}),57663:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$w:()=>inheritsStep,TJ:()=>SOME_WRITER,og:()=>requestsOfOtherRuns});
var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86892);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
98015);var _invocation_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35842);const AT_ONCE_MS=3e4;function wasDisplaced(run,runs){const pushedOut=({id:id2,createdAt})=>{const later=Date.parse(run.
updatedAt)-Date.parse(createdAt);return Number(id2)>Number(run.id)&&later>=0&&later<=AT_ONCE_MS};return run.conclusion==="cancelled"&&runs.some(pushedOut)}function inheritsStep(runs,step,self){const last=runs.
find(({id:id2,requestId})=>requestId===(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__.zl)(step)&&id2!==self);return last!==void 0&&wasDisplaced(last,runs)}const SOME_WRITER="A writer";function requestsOfOtherRuns(runs,self,appLogin,config){
return runs.flatMap(run=>{const{id:id2,requestId:request,actor,createdAt}=run;const label=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__.Az)(run.title);if(id2===self)return[];if(actor===appLogin)return(0,
_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__.yi)(label)?[]:(0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__.Z4)(request,SOME_WRITER,label);if(request!=="manual"||!wasDisplaced(run,runs))return[];const command=(0,
_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.RM)(label.replace(/^\/castle\s*/i,"")||"run",config);const asStage=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.RM)(`run ${label}`,config);const meant=asStage.
kind==="run"&&asStage.stage?asStage:command;return(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(meant)?[{id:`run:${id2}`,at:createdAt,by:actor,command:meant}]:[]})}}),56432:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>dispatch,N:()=>runsSince});var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78035);var _api_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96770);var _runs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(74998);var _events_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
34401);var _reply_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(16092);async function dispatch(api,issueRepo,wanted,{at,isNew}){const{issue,request}=wanted;const name=`${request} for ${(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.
Vb)(issueRepo.repo)}#${issue}`;async function findRun(){const runs=await runsSince(api,issueRepo.repo,at);return runs.some(run=>run.issue===issue&&run.request===request)?`Found a run of ${name}.`:void 0}
const create=()=>(0,_runs_js__WEBPACK_IMPORTED_MODULE_2__.AD)(api,issueRepo.repo,issueRepo.branch,wanted).then(()=>`Dispatched ${name}.`);try{return(isNew?void 0:await findRun())??await(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.
Ur)(create,findRun)}catch(error){if((0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)===void 0)throw error;await(0,_reply_js__WEBPACK_IMPORTED_MODULE_4__.T)(api,issueRepo.repo,{issue,request,at,text:failureText(
error,wanted)});if((0,_api_js__WEBPACK_IMPORTED_MODULE_5__.dg)(error))throw error;return`GitHub refused ${name} with ${(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)}, and the issue says so.`}}const runsSince=async(api,repo,at)=>await(0,
_api_js__WEBPACK_IMPORTED_MODULE_5__.F9)((0,_runs_js__WEBPACK_IMPORTED_MODULE_2__.ox)(api,repo,at))??[];function failureText(error,{requester}){const again=requester?"ask again":"comment `/castle retr\
y`";return`**Castle could not start a run.** ${diagnosis(error)} ${again}.`}function diagnosis(error){const status=(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error);if((0,_api_js__WEBPACK_IMPORTED_MODULE_5__.
dg)(error))return`GitHub kept answering ${status}. If nothing starts in the next few minutes,`;if(status===404)return`The default branch has no \`${_events_js__WEBPACK_IMPORTED_MODULE_3__.A8}\`. Add Ca\
stle's workflow there, then`;if(status!==422)return`GitHub answered ${status}. Give Castle the permission \`actions: write\`, then`;const[said=""]=error instanceof Error?error.message.split(" - http"):
[];const remedy=`Check that \`${_events_js__WEBPACK_IMPORTED_MODULE_3__.A8}\` is enabled and has all of Castle's inputs, then`;return`GitHub said: ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_0__.aY)(
said.slice(0,200))}. ${remedy}`}}),72391:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>routeCard});var config_board=__webpack_require__(
18299);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(38726);var wake=__webpack_require__(98015);var people=__webpack_require__(42535);var read_until=__webpack_require__(
68465);var schema=__webpack_require__(60445);var github_api=__webpack_require__(93410);var graphql=__webpack_require__(79235);var pull_events=__webpack_require__(14879);;const queryFor=mover=>`query M\
ovedCard($item: ID!) {
  node(id: $item) { ... on ProjectV2Item {
    isArchived
    project { url }
    status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue {
      name updatedAt field { ... on ProjectV2SingleSelectField { id } }
    } }
    content { ... on Issue {
      number closed
      pulls: closedByPullRequestsReferences(first: 20, includeClosedPrs: true) { nodes { number closedAt body headRefName } }
      repository {
        nameWithOwner
        defaultBranchRef { name }
        ${(0,people.zE)([mover])}
        config: object(expression: "HEAD:${schema.tF}") { ... on Blob { text } }
      }
    } }
  } }
}`;async function readCard(api,item,mover){const node=(await(0,graphql.gq)(api.graphql(queryFor(mover),{item})))?.node;const repository=node?.content?.repository;if(!node?.content||node.isArchived||node.
content.closed||!repository?.defaultBranchRef)return void 0;const{status}=node;const wasOpen=({closedAt})=>!closedAt||closedAt>=(status?.updatedAt??"");const competingPull=node.content.pulls?.nodes.find(
pull=>pull&&wasOpen(pull)&&!(0,pull_events.v1)({body:pull.body,head:{ref:pull.headRefName}}));return{issueRepo:{repo:(0,github_api.G3)(repository.nameWithOwner),branch:repository.defaultBranchRef.name},
issue:node.content.number,boardUrl:node.project.url,status:status?.name?{column:status.name,at:status.updatedAt,field:status.field.id}:void 0,configText:repository.config?.text??void 0,writers:(0,people.
lN)(repository),competingPull:competingPull?.number}}var dispatch=__webpack_require__(56432);var events=__webpack_require__(34401);var reply=__webpack_require__(16092);var stored=__webpack_require__(83001);
;const NEW_MS=6e4;async function routeCard(api,event,recent){const card=await(0,read_until.L)(()=>readCard(api,event.item,event.by),read=>!read||!isOlderThan(read,event));if(!card)return"The card is n\
ot that of an open issue which Castle can see.";const{repo}=card.issueRepo;const{config,board,isBroken}=(0,stored.DU)(card.configText);if(!isBroken&&!(0,config_board.$)(board,(0,config_board.G)(card.boardUrl)))
return`${card.boardUrl} is not the board in the repository's config.`;const start=startIn(event,card,config);const move=start??(isBroken?void 0:stopIn(event,card,config));if(!move&&event.to!==void 0&&
card.status&&isOlderThan(card,event)&&card.status.at<event.at)throw new Error(`GitHub still shows the card of #${card.issue} as it was before its move to ${event.to}.`);if(!move)return"The move neithe\
r starts nor stops a stage.";const mayBeOwn=event.from!==void 0&&isCastlesColumn(event.from,config);const[isTrusted,record]=await Promise.all([(0,people.QX)(api,repo,config,card.writers)(event.by),mayBeOwn||
!start||card.competingPull?(0,stored.aE)(api,repo,card.issue):void 0]);const state=record?.state;if(!isTrusted)return`${event.by} has no write permission.`;if(state&&isKnown(move,state,config))return"\
The record already has this move.";if(!start&&event.from===void 0&&!(state&&(0,pipeline_state.$m)(state)))return"There is no work to stop.";if(start&&card.competingPull&&(state?.status??"idle")==="idl\
e")return explainCompetingPull(api,card);const isNew=record!==void 0||Date.now()-Date.parse(move.at)<NEW_MS;return dispatchMove(api,card,{...move,isNew},recent)}function isOlderThan({status},{at,field,
from,to}){if(field===void 0||field!==(status?.field??field))return false;if(!status)return to!==void 0&&to!==events.V0;return status.column!==to&&(status.at<at||status.at===at&&status.column===from)}async function explainCompetingPull(api,{
issueRepo,issue,competingPull}){const text=`#${competingPull} is open for this issue, so moving the card has not started Castle. \`/castle run\` does.`;await(0,reply.T)(api,issueRepo.repo,{issue,request:`\
rival:${competingPull}`,text});return`Pull request ${competingPull} is open for the issue, so it starts only by command.`}const isCastlesColumn=(column,config)=>(0,stages.Fi)(column,config).length>0||
Object.values(config.columns).some(name=>(0,stages.q)(name,column));function statusBy({to,at,field},{status}){if(!status||(field??status.field)!==status.field)return void 0;const movedLater=Date.parse(
status.at)-Date.parse(at);if(to===void 0)return movedLater<=0&&movedLater>-NEW_MS?status:void 0;return to===status.column&&movedLater<NEW_MS?status:void 0}function startIn(event,card,config){const status=statusBy(
event,card);const[stage]=status?(0,stages.Fi)(status.column,config):[];if(!status||!stage)return void 0;const request=(0,wake.Hj)(event.item,status.at);return{...status,wanted:{issue:card.issue,request,
stage,requester:event.by}}}function stopIn(event,card,config){const{item,at,by,from,to,field}=event;const column=to??(field===void 0?void 0:statusBy(event,card)?.column);const isStage=name=>(0,stages.
Fi)(name,config).length>0;if(column===void 0||isStage(column)||from!==void 0&&!isStage(from))return void 0;const request=(0,wake.Hj)(item,at);return{column,at,wanted:{issue:card.issue,request,command:"\
stop",stage:column,requester:by}}}function isKnown({column,at},{card,holder,owed},config){if(card?.column===column&&Date.parse(card.at)>=Date.parse(at))return true;return!!holder&&owed.some(effect=>effect.
kind==="move"&&(0,stages.q)((0,stages.uV)(effect.column,config),column))}async function dispatchMove(api,{issueRepo},{wanted,...cause},recent){const key=`${wanted.request} ${wanted.stage}`;if(recent.has(
key))return`${wanted.request} was routed a moment ago.`;recent.add(key);setTimeout(()=>recent.delete(key),NEW_MS).unref();try{return await(0,dispatch.J)(api,issueRepo,wanted,cause)}catch(error){recent.
delete(key);throw error}}}),70351:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>wakeQueue});var _pipeline_quota_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73367);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39819);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);var _dispatch_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
56432);var _stored_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(83001);const WAITING_MS=36e5;async function wakeQueue(api,issueRepo,now=new Date){const quota=(0,_pipeline_quota_js__WEBPACK_IMPORTED_MODULE_0__.
ss)(await(0,_stored_js__WEBPACK_IMPORTED_MODULE_3__.$s)(api,issueRepo.repo),now.toISOString());if(quota.queue.length===0)return[];const{config,isBroken}=await(0,_stored_js__WEBPACK_IMPORTED_MODULE_3__.
Xg)(api,issueRepo.repo);const ready=isBroken?[]:(0,_pipeline_quota_js__WEBPACK_IMPORTED_MODULE_0__.dQ)(quota,config);if(ready.length===0)return[];const runs=await(0,_dispatch_js__WEBPACK_IMPORTED_MODULE_2__.
N)(api,issueRepo.repo,(0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__.v)(now.getTime()-WAITING_MS));const waiting=runs.filter(({status})=>status!=="completed"&&status!=="in_progress");const outcomes=[];
for(const{issue,step}of ready){const request=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.zl)(step);if(waiting.some(run=>run.issue===issue&&run.requestId===request))continue;outcomes.push(await(0,
_dispatch_js__WEBPACK_IMPORTED_MODULE_2__.J)(api,issueRepo,{issue,request},{at:(0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__.v)(now.getTime()),isNew:true}))}return outcomes}}),16092:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>reply});var _api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93410);var _people_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42535);var _writes_comments_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
27389);async function reply(api,repo,{issue,request,at,text}){const head=(0,_writes_comments_js__WEBPACK_IMPORTED_MODULE_1__.xI)("reply",(0,_writes_comments_js__WEBPACK_IMPORTED_MODULE_1__.xI)(`to ${encodeURIComponent(
request)}`,""));const thread={...repo,issue_number:issue};const mayWrite=(0,_people_js__WEBPACK_IMPORTED_MODULE_0__.QX)(api,repo,{trusted:[]});async function isAnswered(before=Infinity){const later=await api.
paginate(api.rest.issues.listComments,{...thread,since:at,per_page:100});for(const{user}of later.filter(({id:id2,body})=>id2<before&&body?.startsWith(head)))if(user?.type==="Bot"||await mayWrite(user?.
login??""))return true;return false}if(await isAnswered())return;const{data:own}=await api.rest.issues.createComment({...thread,body:`${head}
${text}`,...(0,_api_js__WEBPACK_IMPORTED_MODULE_2__.Oo)()});try{if(await isAnswered(own.id))await api.rest.issues.deleteComment({...repo,comment_id:own.id})}catch{}}}),97489:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{w:()=>route});var people=__webpack_require__(42535);var start_label=__webpack_require__(19213);var github_api=__webpack_require__(93410);var graphql=__webpack_require__(
79235);var capabilities=__webpack_require__(4178);var dispatch=__webpack_require__(56432);var stored=__webpack_require__(83001);;const BLOCKING=`query Blocking($owner: String!, $repo: String!, $number\
: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { blocking(first: 50) { nodes {
    number closed repository { nameWithOwner defaultBranchRef { name } } blockedBy(first: 50) { nodes { closed } }
  } } } }
}`;async function wakeBlocked(api,{issueRepo,issue,at}){if(!(await(0,capabilities.S)(api)).dependencies)return[];const answer2=await(0,graphql.gq)(api.graphql(BLOCKING,{...issueRepo.repo,number:issue}));
const freed=(answer2?.repository?.issue?.blocking.nodes??[]).flatMap(each=>{const branch=each?.repository.defaultBranchRef?.name;if(!each||!branch||each.closed||each.blockedBy.nodes.some(blocker=>blocker?.
closed===false))return[];return{issueRepo:{repo:(0,github_api.G3)(each.repository.nameWithOwner),branch},issue:each.number,at}});const wake=event=>wakeUnblocked(api,event).catch(error=>{if((0,github_api.
c2)(error)!==403||(0,github_api.dg)(error))throw error;return`The token cannot wake ${(0,github_api.Vb)(event.issueRepo.repo)}#${event.issue}.`});return Promise.all(freed.map(wake))}async function wakeUnblocked(api,{
issueRepo,issue,at}){const{state}=await(0,stored.aE)(api,issueRepo.repo,issue);if(state?.end?.cause!=="blocked")return`Issue ${issue} was not waiting for another.`;return(0,dispatch.J)(api,issueRepo,{
issue,request:`unblocked:${at}`,command:"unblocked"},{at})}var commands=__webpack_require__(18369);var ends=__webpack_require__(3101);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(
38726);var render_escape=__webpack_require__(78035);var render_status=__webpack_require__(83115);var pull_events=__webpack_require__(14879);var promises_=__webpack_require__(58500);var follow_up=__webpack_require__(
46950);var tracker=__webpack_require__(39819);var pipeline_work=__webpack_require__(87854);var github_checks=__webpack_require__(82877);var snapshot_pull=__webpack_require__(35392);var issue_repo=__webpack_require__(
42548);;const NOT_OURS="The pull request is not Castle's.";async function stateForPull(api,issueRepo,issue,pull){const{state}=await(0,stored.aE)(api,issueRepo.repo,issue);return state&&worksAt(state,issueRepo).
some(work=>work.pull?.number===pull)?state:void 0}const worksAt=(state,{pullRepo})=>Object.values(state.repos).filter(({repo})=>pullRepo?(0,github_api.$U)(pullRepo,repo):repo===void 0);const pullsRepo=({
repo,pullRepo})=>pullRepo??repo;async function routePull(api,{kind,issueRepo,issue,pull,at,by}){if(by&&!await(0,people.QX)(api,issueRepo.repo,(await(0,stored.Xg)(api,issueRepo.repo)).config)(by))return`${by}\
 has no write permission.`;const state=await stateForPull(api,issueRepo,issue,pull);if(!state)return NOT_OURS;const hasFailed=kind==="pull-dequeued"&&state.repos[pipeline_state.yZ]?.checks?.state==="f\
ailed";const command=kind==="pull-closed"?"closed":hasFailed?"checks":"conflict";if(command==="conflict"&&!(state.status==="ready"&&await(0,snapshot_pull.em)(api,{...pullsRepo(issueRepo),number:pull})))
return"The pull request has no conflict to resolve.";return(0,dispatch.J)(api,issueRepo,{issue,request:`${command}:${issueRepo.pullRepo?.repo??""}${pull}:${at}`,command},{at})}async function routeChecks(api,{
issueRepo,issue,branch,commit,at}){const{state}=await(0,stored.aE)(api,issueRepo.repo,issue);const work=state&&worksAt(state,issueRepo).find(each=>each.branch===branch);if(!work||!(0,pipeline_work.SZ)(
state.repos[pipeline_state.yZ])||work.pull?.ended)return"No pull request of Castle's waits for these checks.";if(commit!==work.head.sha&&work.published.includes(commit))return"These checks are of an e\
arlier commit.";if(work.pull&&(0,follow_up.Df)(state)&&state.end?.cause!=="conflict"){const checks=await(0,github_checks.w)(api,pullsRepo(issueRepo),{...work,number:work.pull.number,head:commit});const verdict=(0,
follow_up.Hc)(state,{head:commit,checks});if(verdict.state==="pending"||JSON.stringify(verdict)===JSON.stringify(state.repos[pipeline_state.yZ]?.checks))return`The checks are ${verdict.state}, as befo\
re.`}return(0,dispatch.J)(api,issueRepo,{issue,request:`checks:${commit.slice(0,7)}:${at}`,command:"checks"},{at})}const OPEN_PULLS=`query OpenPulls($owner: String!, $repo: String!, $base: String!, $a\
fter: String) {
  repository(owner: $owner, name: $repo) { pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
    ${graphql.AS}
    nodes { number body headRefName isInMergeQueue mergeable }
  } }
}`;const RECOMPUTE_MS=1500;async function routeBaseMove(api,{issueRepo,branch,commit,isForced}){const readPage=async after=>(await api.graphql(OPEN_PULLS,{...issueRepo.repo,base:branch,after})).repository.
pullRequests;const pulls=await(0,graphql.Bq)(readPage);const wake=async({number,body,headRefName,isInMergeQueue,mergeable})=>{const issue=(0,pull_events.v1)({body,head:{ref:headRefName}});if(!issue||isInMergeQueue)
return[];if(!isForced&&mergeable!=="CONFLICTING"){await(0,promises_.setTimeout)(RECOMPUTE_MS);if(!await(0,snapshot_pull.em)(api,{...issueRepo.repo,number}))return[]}const home=await(0,issue_repo.d)(api,
issueRepo,{pull_request:{body}});const state=await stateForPull(api,home,issue,number);if(!(isForced?(0,pipeline_work.SZ)(state?.repos[pipeline_state.yZ]):state?.status==="ready"))return[];return(0,dispatch.
J)(api,home,{issue,request:`base:${commit.slice(0,7)}`,command:"conflict"},{at:(0,tracker.v)(),isNew:true})};return(await Promise.all(pulls.map(wake))).flat()}var reply=__webpack_require__(16092);;const HELP=[
"| Comment | What Castle does |","|---|---|",...Object.values(commands.Lo).map(({usage,does})=>`| \`/castle ${usage}\` | ${does} |`)].join("\n");const LONGEST_PROBLEM=500;const HINT="Castle acts on a \
review that requests changes. To have it work on these comments, write `/castle fix` here, or in one thread for that thread alone.";const SET_ASIDE="Comment `/castle retry`: Castle keeps the damaged r\
ecord aside, and offers to start afresh.";const NOTED="That is part of the task now, but no work is under way. `/castle retry` takes it up, or `/castle fix` once there is a pull request.";async function routeUnmarkedPullComment(api,event){
const pull=await(0,github_api.F9)(api.rest.pulls.get({...event.issueRepo.repo,pull_number:event.pull}));const issue=pull&&(0,pull_events.TG)(pull.data.head.ref);return issue?routeComment(api,{...event,
kind:"comment",issue}):NOT_OURS}async function routeComment(api,event){const{issueRepo,issue,pull,at,by,said}=event;const request=`${event.form}:${event.id}`;const isWords=said.kind==="reply"||said.kind===
"say";const state=pull?await stateForPull(api,issueRepo,issue,pull):isWords?(await(0,stored.aE)(api,issueRepo.repo,issue)).state:void 0;if(pull&&!state)return NOT_OURS;const isUnawaited=isWords&&!(0,ends.
zl)(state?.end);const needsReceipt=said.kind==="say"?!(state&&(0,pipeline_state.$m)(state)):event.isForCastle&&waitsForCommand(state,at);if(isUnawaited&&!needsReceipt)return"The issue is not waiting f\
or an answer.";const{config}=await(0,stored.Xg)(api,issueRepo.repo);if(said.kind==="reply"&&config.steering==="commands")return"Only commands count in this repository.";if(!await(0,people.QX)(api,issueRepo.
repo,config)(by))return`${by} has no write permission.`;if(said.kind==="remark")return hint(api,event);const isRun=said.kind==="mistake"&&(0,stages.ap)(said.stage??"",config)!==void 0;const isQuery=said.
kind==="help"||said.kind==="status"||said.kind==="mistake";if(isQuery&&!isRun||isUnawaited){const text=isQuery?await answer(api,event,said,config):NOTED;const where=issueRepo.pullRepo?issue:pull??issue;
const answered=said.kind==="reply"?{request:`noted:${by}:${state?.end?.at}`,at:state?.end?.at}:{request,at};await(0,reply.T)(api,issueRepo.repo,{issue:where,...answered,text});return`Answered ${request}\
.`}const wanted={issue,request,command:isRun?"run":said.kind,requester:by};const[outcome]=await Promise.all([(0,dispatch.J)(api,issueRepo,wanted,{at}),acknowledge(api,event)]);return outcome}const waitsForCommand=(state,at)=>!!state&&
!(0,pipeline_state.$m)(state)&&!["idle","done"].includes(state.status)&&at>=(state.end?.at??"");async function hint(api,{issueRepo,pull=0,id:id2}){const repo=issueRepo.pullRepo??issueRepo.repo;const review={
...repo,pull_number:pull,review_id:id2,per_page:100};const{data:comments}=await api.rest.pulls.listCommentsForReview(review);const isReply=comments.length>0&&comments.every(({in_reply_to_id})=>in_reply_to_id);
if(isReply||comments.some(({body})=>(0,commands.vt)(body)))return"The review needs no hint.";await(0,reply.T)(api,repo,{issue:pull,request:"hint",text:HINT});return"The review has its hint."}async function answer(api,{
issueRepo,issue},query,config){if(query.kind==="mistake")return(0,render_escape.mG)(query.problem.slice(0,LONGEST_PROBLEM));if(query.kind==="help")return HELP;const{state,problem,damage}=await(0,stored.
aE)(api,issueRepo.repo,issue);if(damage)return`${(0,render_escape.mG)(damage)} ${SET_ASIDE}`;return problem?(0,render_escape.mG)(problem):(0,render_status.qS)(state??(0,pipeline_state.om)(issue),config)}
async function acknowledge(api,{issueRepo,id:id2,form}){const reaction={...issueRepo.pullRepo??issueRepo.repo,comment_id:id2,content:"eyes",...(0,github_api.Oo)()};const{createForIssueComment,createForPullRequestReviewComment}=api.
rest.reactions;if(form!=="review")await(form==="thread"?createForPullRequestReviewComment:createForIssueComment)(reaction).catch(()=>void 0)}var events=__webpack_require__(34401);var moves=__webpack_require__(
72391);var queue=__webpack_require__(70351);var runs=__webpack_require__(62528);;async function route(name,payload,api,recent=new Set){const parsed=(0,events.j_)(name,payload);const event=parsed&&"iss\
ueRepo"in parsed?{...parsed,issueRepo:await(0,issue_repo.d)(api,parsed.issueRepo,payload)}:parsed;switch(event?.kind){case void 0:return void 0;case"card":return(0,moves.M)(api,event,recent);case"comm\
ent":return routeComment(api,event);case"unmarked-pull-comment":return routeUnmarkedPullComment(api,event);case"label":return routeLabel(api,event);case"closed":return[await routeClosed(api,event),...await wakeBlocked(
api,event)].join(" ");case"unblocked":return wakeUnblocked(api,event);case"pull-closed":case"pull-due":case"pull-dequeued":return routePull(api,event);case"checks":return routeChecks(api,event);case"r\
un":return(0,runs.H)(api,event);case"push":{const woken=await Promise.all([event.mayChangeConfig?(0,queue.S)(api,event.issueRepo):[],routeBaseMove(api,event)]);return woken.flat().join(" ")||"The push\
 wakes no issue."}}}async function routeLabel(api,{issueRepo,issue,at,by}){const{config}=await(0,stored.Xg)(api,issueRepo.repo);if(!await(0,people.QX)(api,issueRepo.repo,config)(by))return`${by} has n\
o write permission.`;return(0,dispatch.J)(api,issueRepo,{issue,request:(0,start_label.kE)(at),command:"run",requester:by},{at})}async function routeClosed(api,{issueRepo,issue,at,by}){const{state}=await(0,
stored.aE)(api,issueRepo.repo,issue);if(state?.status!=="queued"&&state?.status!=="parked")return"The issue was not waiting.";return(0,dispatch.J)(api,issueRepo,{issue,request:`closed:${at}`,command:"\
closed",requester:by},{at})}}),62528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>routeRun,V:()=>restartRun});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86892);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);var _observe_displaced_runs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(57663);var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
56432);var _reply_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(16092);var _stored_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(83001);async function routeRun(api,event){const{state,problem}=await(0,
_stored_js__WEBPACK_IMPORTED_MODULE_5__.aE)(api,event.issueRepo.repo,event.issue);return problem??restartRun(api,event,state)}async function restartRun(api,{issueRepo,issue,at,run},state){const request=(0,
_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.Ux)(run,state);if(request)return(0,_dispatch_js__WEBPACK_IMPORTED_MODULE_3__.J)(api,issueRepo,{issue,request,...labelOf(run,state)},{at});if(!hasFailedSilently(
run,state)||(await(0,_stored_js__WEBPACK_IMPORTED_MODULE_5__.Xg)(api,issueRepo.repo)).isBroken)return`Run ${run.id} left nothing to do.`;const text=`**Castle has given up.** Its runs keep ending befor\
e they can record a result. [The last one's log](${run.url}) should say why. Put that right, then comment \`/castle retry\`.`;await(0,_reply_js__WEBPACK_IMPORTED_MODULE_4__.T)(api,issueRepo.repo,{issue,
request:`run:${run.id}`,at,text});return`Gave up after run ${run.id}, and the issue says so.`}function labelOf({title,request},state){const label=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.Az)(
title);if((0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.yi)(label)||label===_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.Ev)return{stage:label};if(request.startsWith("move:"))return{command:"s\
top",stage:label,requester:_observe_displaced_runs_js__WEBPACK_IMPORTED_MODULE_2__.TJ};return/^(comment|label):/.test(request)?{command:label}:{stage:state?.stage}}function hasFailedSilently({id:id2,request,
cancelled},state){const asked=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.oX)(request);if(cancelled||asked.repeats<_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.qH)return false;if(state?.holder)
return state.holder.id===id2||asked.repeats>_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.qH;return state?.lastRun?.id!==id2&&(state?.status==="running"||!state?.consumed.includes(asked.id))}}),74998:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AD:()=>startRun,_X:()=>runsFor,hC:()=>statusOfDueRun,ox:()=>dispatchedRuns});var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38726);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98015);var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87854);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93410);var _read_until_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
68465);const PAGE=100;function startRun(api,repo,branch,wanted){const inputs={...wanted,issue:String(wanted.issue)};const workflow={...repo,workflow_id:_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.XC,
ref:branch};return api.rest.actions.createWorkflowDispatch({...workflow,inputs,...(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.Oo)()})}async function dispatchedRuns(api,repo,since){const{listWorkflowRuns}=api.
rest.actions;const all={...repo,workflow_id:_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.XC,per_page:PAGE};const newest=(await listWorkflowRuns(all)).data.workflow_runs;const isRecent=({created_at})=>!since||
Date.parse(created_at)>=Date.parse(since);const filtered={...all,event:"workflow_dispatch"};const readOlder=async()=>since?api.paginate(listWorkflowRuns,{...filtered,created:`>=${since}`}):(await listWorkflowRuns(
filtered)).data.workflow_runs;const older=newest.length===PAGE&&newest.every(isRecent)?await readOlder():[];const runs=[...newest,...older.filter(({id:id2})=>!newest.some(run=>run.id===id2))];return runs.
flatMap(run=>{const{display_title:title,html_url:url,head_branch:branch,status,conclusion}=run;const name=run.event==="workflow_dispatch"&&isRecent(run)?(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.
E0)(title):void 0;if(!name)return[];const about={id:String(run.id),title,url,branch,actor:run.actor?.login??"",status,conclusion};const times={createdAt:run.created_at,updatedAt:run.updated_at};return{
...name,...about,...times,requestId:(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.oX)(name.request).id}})}const runsFor=async(api,repo,issue)=>(await dispatchedRuns(api,repo)).filter(run=>run.issue===
issue);async function statusOfDueRun(api,repo,state,self){const{holder}=state;if(state.status!=="running"||holder?.id===self.run.id)return void 0;if(holder){const run=await(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.
F9)(api.rest.actions.getWorkflowRun({...repo,run_id:Number(holder.id)}));return run?.data.conclusion==="cancelled"?"cancelled":"dead"}const request=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.zl)(
state.step);if(self.wake===request||state.owed.some(({kind})=>kind==="dispatch")||(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_2__.SZ)(state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ]))
return void 0;const read=async()=>(await runsFor(api,repo,state.issue.number)).filter(run=>run.requestId===request&&run.id!==self.run.id);const runs=await(0,_read_until_js__WEBPACK_IMPORTED_MODULE_3__.
L)(read,({length})=>length>0);if(runs.some(({status})=>status!=="completed"))return"alive";return runs[0]?.conclusion==="cancelled"?"cancelled":"dead"}}),73367:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B7:()=>claim,Km:()=>parseQuota,dQ:()=>due,f3:()=>claimMoney,hc:()=>LOCAL_QUOTA_REF,lK:()=>QUOTA_REF,p1:()=>refund,qG:()=>leave,ss:()=>current,uh:()=>QUOTA_FILE});
var typebox__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35007);var _stored_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63180);const QUOTA_REF="refs/castle/fleet";const LOCAL_QUOTA_REF="re\
fs/castle/local-fleet";const QUOTA_FILE="fleet.json";const RepoQuota=typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Object({format:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Literal(1),active:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Record(_stored_js__WEBPACK_IMPORTED_MODULE_1__.Id,_stored_js__WEBPACK_IMPORTED_MODULE_1__.Id),queue:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Object({
issue:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),step:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),wokenAt:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(_stored_js__WEBPACK_IMPORTED_MODULE_1__.
Id)})),day:_stored_js__WEBPACK_IMPORTED_MODULE_1__.Id,usd:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),exhaustedAt:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Number()),writes:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(_stored_js__WEBPACK_IMPORTED_MODULE_1__.VY)});const EMPTY_QUOTA={format:1,active:{},queue:[],day:"",usd:0};function parseQuota(text){
try{return{quota:text===void 0?EMPTY_QUOTA:(0,_stored_js__WEBPACK_IMPORTED_MODULE_1__.Tw)(RepoQuota,text,QUOTA_FILE)}}catch(error){if(!(error instanceof _stored_js__WEBPACK_IMPORTED_MODULE_1__.cv))throw error;
return{quota:{...EMPTY_QUOTA,...(0,_stored_js__WEBPACK_IMPORTED_MODULE_1__.av)(RepoQuota,text)},damage:error.message}}}const HOUR=36e5;const SLOT_HOURS=6;const WOKEN_HOURS=1;function current(quota,now){
const within=(hours,at=now)=>Date.parse(now)-Date.parse(at)<hours*HOUR;const day=now.slice(0,10);return{...quota.day===day?quota:{...EMPTY_QUOTA,day},active:Object.fromEntries(Object.entries(quota.active).
filter(([,at])=>within(SLOT_HOURS,at))),queue:quota.queue.filter(({wokenAt})=>within(WOKEN_HOURS,wokenAt))}}function closedFor(quota,config){if(config.paused)return"unpause";return quota.usd>=config.budget.
dailyUsd||quota.exhaustedAt===config.budget.dailyUsd?"day":void 0}const freeSlots=(quota,config)=>Math.max(0,config.limits.issues-Object.keys(quota.active).length);const due=(quota,config)=>closedFor(
quota,config)?[]:quota.queue.slice(0,freeSlots(quota,config));function leave(quota,issue){delete quota.active[issue];quota.queue=quota.queue.filter(entry=>entry.issue!==issue)}function claim(quota,{issue,
step,need,want},config,now){const found=quota.queue.findIndex(entry=>entry.issue===issue);const place=issue in quota.active?0:found<0?quota.queue.length:found;const hasSlot=issue in quota.active||place<
freeSlots(quota,config);const waitsFor=config.paused?"unpause":!hasMoney(quota,need,config)?"day":hasSlot?void 0:"slot";leave(quota,issue);if(waitsFor){if(waitsFor==="day")quota.exhaustedAt=config.budget.
dailyUsd;quota.queue.splice(place,0,{issue,step});return{waitsFor}}quota.active[issue]=now;return claimMoney(quota,{need,want},config)}const hasMoney=({usd},need,{budget})=>usd<budget.dailyUsd&&budget.
dailyUsd-usd>=need;function claimMoney(quota,{need,want},config){if(!hasMoney(quota,need,config))return{waitsFor:"day"};const usd=Math.min(want,config.budget.dailyUsd-quota.usd);quota.usd+=usd;return{
usd}}function refund(quota,usd){quota.usd=Math.max(0,quota.usd-usd);if(usd>0)delete quota.exhaustedAt}}),83115:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A3:()=>reasonOf,Pl:()=>headline,qS:()=>statusText});var _config_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27904);var _pipeline_ends_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
3101);var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(85809);var _pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(49286);var _pipeline_specs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
72295);var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(84567);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(86892);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
38726);var _pipeline_transitions_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(92943);var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(87854);var _code_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
85172);var _escape_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(78035);var _figures_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(70620);var _layout_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(
99315);var _merge_order_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(32604);const RETRY="`/castle retry`";const GO_ON=`Comment ${RETRY} to go on from here.`;const REPLY=`Reply here, and Castle\
 goes on. ${RETRY} goes on without a reply.`;const ENDS={approved:["Ready for review","Request changes in a review, or comment `/castle fix`, to have it reworked."],merged:["Merged",""],blocked:["Wait\
ing for other issues",`Castle starts by itself when the last of them closes. ${RETRY} checks again.`],plan:["The plan waits for your approval","Comment `/castle approve` or move the card to Implementa\
tion. Reply with changes, and Castle revises the plan."],checks:["The pull request's checks fail","Comment `/castle fix`, with guidance if you have any, for another try."],conflict:["There is a confli\
ct","Comment `/castle fix` to have the developer resolve it."],abandoned:["Stopped","Comment `/castle run` to work on the issue afresh."],outsider:["Waiting for approval","Read the issue, its folded s\
ections too, then comment `/castle approve` to accept its text as it stands."],held:["Held for a person","Comment `/castle approve` to push it. Or say what to change, then comment `/castle run impleme\
ntation`."],budget:["Out of budget",""],unimplementable:["Cannot be implemented as written",`Change the issue, then comment ${RETRY}.`],refused:["Refused",`Castle will not do this as it is asked. If y\
ou change the issue, comment ${RETRY}.`],question:["Needs your answer",REPLY],readings:["Needs your answer",`Reply with the reading that you mean. ${RETRY} takes the first.`],baseline:["The base's tes\
ts cannot start",`Fix that on the default branch, then comment ${RETRY}.`],stuck:["Needs a person",`Reply with guidance, or comment ${RETRY} for one more round.`],asked:["Stopped",GO_ON],moved:["Stopp\
ed",`Move it back, or comment ${RETRY}, to go on from here.`],closed:["Stopped",`Reopen it and comment ${RETRY} to go on.`],cancelled:["Cancelled",GO_ON],error:["Failed",GO_ON],limit:["Unfinished",GO_ON],
gates:["Gates failed",`Comment ${RETRY}, with guidance if you have any, to go on from here.`],empty:["Nothing was changed",`Comment \`/castle retry <guidance>\` if a change is needed after all.`],damaged:[
"The record was damaged",`Comment ${RETRY} to start afresh from this stage.`],died:["Failed",`Look at the runs' logs, then comment ${RETRY}.`],secret:["A secret blocked the push",`Rotate it if it is r\
eal, then comment ${RETRY}.`],publish:["Not published",`Put that right, then comment ${RETRY}. No stage is paid for again.`]};const LISTED_NOTES=10;const FRAME=/^(?:[ \t]+at \S.*[\d)](?: \{)?|at \S.*:\d+\)?|[ \t]+File ".*", line \d+.*(?:\n {4}.*)*)\n/gm;
const SUSPENDED=`A stop, a close or a move of the card has Castle leaving failed checks and conflicts alone. ${RETRY} has it mend them again.`;const CHECKS={passed:names=>names&&`These optional checks\
 fail: ${names}. Comment \`/castle fix\` to have Castle work on them.`,pending:names=>`Reviewers are requested once these checks pass: ${names}.`,failed:names=>`These checks fail: ${names}. Comment \`/\
castle fix\` to have Castle work on them.`,blocked:names=>`These required checks fail on the base too, so Castle leaves them alone: ${names}.`};const WAITS={slot:({limits})=>`The repository is already\
 working on ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_14__.L)(limits.issues,"issue")} (\`limits.issues\`). This one starts in its turn.`,day:({budget})=>`The repository's ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.
E9)(budget.dailyUsd)} for today (\`budget.dailyUsd\`) is used up. The App takes this issue up after midnight UTC; without it, start a run then.`,unpause:()=>"Castle is paused in this repository (`paus\
ed`). The App takes this issue up when that is switched off; without it, start a run then."};function statusText(state,config,live){if(state.status==="idle")return"### Castle has not started on this i\
ssue\n\nComment `/castle run` to start.";const work=state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__.yZ];const main=(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.HV)(state)?.pull;const waiting=state.
appDown&&!state.suspended?state.owed.filter(_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__.Fk).map(({kind})=>EFFECT_NAMES[kind]):[];const reason=state.end?reasonOf(state.end,state,config):"";const gist=reason.
replace(FRAME,"");const head=(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.qN)(`### ${headline(state)}`,live&&`${(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.aY)(live.activity.slice(0,120))} \xB7 ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_14__.
L)(live.turns,"turn")} \xB7 ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.p0)(live.seconds)}`,(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.p_)((live?.children??[]).map(_escape_js__WEBPACK_IMPORTED_MODULE_10__.
aY)),gist,state.status==="ready"&&work?.checks&&CHECKS[work.checks.state]((0,_code_js__WEBPACK_IMPORTED_MODULE_9__.F4)(work.checks.names)),state.status==="ready"&&state.suspended&&SUSPENDED,refusedReviewers(
(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.AV)(state).flatMap(([,{pull}])=>pull?.refused??[])),state.waitsFor&&WAITS[state.waitsFor](config),state.notice&&(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.
CS)(state.notice),waiting.length>0&&`The Castle App cannot be reached. Waiting until it is back: ${waiting.join(", ")}.`,(0,_merge_order_js__WEBPACK_IMPORTED_MODULE_13__.l)(state)||main&&`${main.draft?
"Draft":"Pull request"}: ${main.url}`);const details=[stageTable(state,config),(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.TM)("With the stack trace",gist!==reason&&reason),state.specs.length>1?(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.
p_)(state.specs.map(({id:id2,title,status})=>`${id2} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.mG)(title)}: ${status}`)):"",leftOutLine(state),commentLists(state),(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.
dJ)("Attachments that could not be read",(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.p_)(state.unread.map(_escape_js__WEBPACK_IMPORTED_MODULE_10__.aY))),(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.c3)(
state.warnings),(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.RT)(work?.leftOut)];return(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.Uj)({head,details,tail:(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.qN)(
nextStep(state,config),footer(state,config))},state.lastRun?.url)}function refusedReviewers(names){if(names.length===0)return"";const forTeams=names.some(name=>name.includes("/"))?", and for a team th\
e token needs `members: read`":"";return`GitHub refused these reviewers: ${(0,_code_js__WEBPACK_IMPORTED_MODULE_9__.F4)(names)}. Each needs access to the repository${forTeams}.`}function commentLists({
taken,passedOver=[]}){const line=(title,notes,advice="")=>{const links=notes.slice(-LISTED_NOTES).map(({by,url})=>`[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.mG)(by)}](${url})`);const more=notes.length>
LISTED_NOTES?`, and ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_14__.L)(notes.length-LISTED_NOTES,"earlier one")}`:"";return links.length>0&&`${title}: ${links.join(", ")}${more}.${advice}`};return(0,
_layout_js__WEBPACK_IMPORTED_MODULE_12__.qN)(line("Taken as instructions",taken),line("Shortened to fit the prompt",taken.filter(({isShortened})=>isShortened)," A role can look up the rest."),line("Pa\
ssed over as meant for someone else",passedOver," If it was for Castle, write it again after `/castle`."))}function leftOutLine({issue:{leftOut,approvedAt}}){const advice=approvedAt?" What a writer re\
peats in a comment does reach them.":"";return leftOut.length>0?`Not shown to any model: ${leftOut.map(_escape_js__WEBPACK_IMPORTED_MODULE_10__.mG).join("; ")}.${advice}`:""}const EFFECT_NAMES={push:"\
the push",pull:"the pull request",move:"the card's move"};function headline(state){const spec=state.stage===_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.AQ&&state.specs.length>1?(0,_pipeline_specs_js__WEBPACK_IMPORTED_MODULE_3__.
BA)(state.specs):void 0;const stage=(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_5__.Gg)(state.stage)+(spec?` (${spec.id} of ${state.specs.length})`:"");if(state.end)return ENDS[state.end.cause][0]+
(state.status==="ready"||state.status==="done"?"":` \xB7 ${stage}`);if(state.status==="queued")return`Queued \xB7 ${stage}`;return(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__.SZ)(state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__.
yZ])?"Approved, and about to be published":`Working \xB7 ${stage}`}function reasonOf({cause,detail},state,config){if(cause==="secret")return`Castle blanked a secret in:

${(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.c3)(detail.split("\n"))}`;if(cause==="publish"&&!(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.AV)(state).some(([,{pull}])=>pull))return(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.
qN)("No pull request exists.",(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.CS)(detail));if(cause==="blocked")return detail;if(cause!=="budget")return(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.CS)(detail);
const[used,cap]=[(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.RT)(state.spend),(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.oY)(state.spend,config)];return`This issue has used ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.
E9)(used.usd)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.E9)(cap.usd)} and ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.LU)(used.tokens)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.LU)(
cap.tokens)} tokens, which leaves too little for another call.`}function nextStep(state,config){if(!state.end)return"Comment `/castle stop` to stop.";const work=state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__.
yZ];const raise=`Comment \`/castle budget ${Math.ceil(2*(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.oY)(state.spend,config).usd)}\` to raise both caps and go on.`;const isKept=work&&(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.
wY)(state)&&!(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__.SZ)(work)&&!work.head.secrets;const isHeld=(0,_pipeline_transitions_js__WEBPACK_IMPORTED_MODULE_7__.mm)(state,"push")&&work?.held!==work?.
released;const main=(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.HV)(state)?.pull;const publishes=main&&!main.ended?"adds what is unpublished to the pull request, as a draft":"publishes it as a \
draft";return[state.end.cause==="budget"?raise:ENDS[state.end.cause][1],(0,_pipeline_ends_js__WEBPACK_IMPORTED_MODULE_1__.zl)(state.end)&&config.steering==="commands"&&"In this repository, write a rep\
ly as `/castle retry <reply>`.",isKept&&`The work is kept: \`/castle ${isHeld?"approve":"draft"}\` ${publishes}.`].filter(Boolean).join(" ")}function stageTable(state,config){const{spend}=state;const total=(0,
_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.GG)(spend);const cells=usage=>usage?[(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.LU)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.MT)(usage).tokens),
(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.e_)(usage),(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.y)(usage),(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.p0)(usage.seconds)]:["","","",""];const rows=(0,
_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_5__.ZL)(config).map(id2=>[`${markOf(id2,state,config)} ${(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_5__.Gg)(id2)}`,...cells(state.spend.stages[id2])]);
return(0,_layout_js__WEBPACK_IMPORTED_MODULE_12__.tp)(["Stage","Tokens","Cached","Cost","Time"],[...rows,...state.spend.stages.ask?[["Questions",...cells(state.spend.stages.ask)]]:[],...(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.
zn)(spend)?[["Dead runs, at most",(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.LU)(spend.lost.tokens),"",(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.E9)(spend.lost.usd),""]]:[],["**Total**",(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.
LU)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.RT)(spend).tokens),(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.e_)(total),(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.cv)(spend),(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.
p0)(total.seconds)]])}const MARKS={idle:"\u2B1C",running:"\u23F3",queued:"\u23F8\uFE0F",parked:"\u23F8\uFE0F",stopped:"\u23F9\uFE0F",failed:"\u274C",ready:"\u2705",done:"\u2705"};function markOf(stage,state,config){
if(state.done.includes(stage)&&(stage!==state.stage||(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_8__.SZ)(state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_6__.yZ])))return"\u2705";if(stage===state.
stage)return MARKS[state.status];return(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_5__.Y8)(stage,state.stage,config)?"\u2796":"\u2B1C"}function footer({spend,counters,model,lastRun},config){const lost=spend.
lost.usd>0?`, counting ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.E9)(spend.lost.usd)} that dead runs had reserved`:"";const parts=[`${lost&&"At most "}${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.
E9)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.RT)(spend).usd)} of ${(0,_figures_js__WEBPACK_IMPORTED_MODULE_11__.E9)((0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_4__.oY)(spend,config).usd)}${lost}`,
counters.rejections>0&&(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_14__.L)(counters.rejections,"rejection"),model&&(0,_escape_js__WEBPACK_IMPORTED_MODULE_10__.CS)(model),lastRun?.url&&`[run](${lastRun.
url})`];return`<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`}})};
