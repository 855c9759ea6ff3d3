export const id=8735;export const ids=[8735];export const modules={82877:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>jobLog,
w:()=>readChecks});var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(98015);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79235);var _writes_signing_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
46428);const ROLLUP=`... on Commit { oid statusCheckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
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
data).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm,"")}}),4136:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ji:()=>Credentials,
Xu:()=>AUDIENCE,cZ:()=>causesOf,z9:()=>RENEW_BEFORE_MS});var p_retry__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(74995);const AUDIENCE="castle";const RENEW_BEFORE_MS=5*6e4;const EXCHANGE_MS=6e4;const PAUSE_AFTER_OUTAGE_MS=6e4;
class Refusal extends Error{}function causesOf(error){if(!(error instanceof Error))return String(error);const said=error.message||(error.code??error.name);return error.cause?`${said}: ${causesOf(error.
cause)}`:said}class Credentials{refusal;#sources;#issued;#path;#grant;#failedAt=0;#outage;#exchange;constructor(sources,other){this.#sources=sources;this.#issued=other?.issued??[];this.#path=other?`/a\
pi/token/${other.name}`:"/api/token"}forRepository(name){return new Credentials(this.#sources,{name,issued:this.#issued})}get hasApp(){return this.#sources.appUrl!==void 0}get appLogin(){return this.#grant&&
`${this.#grant.app}[bot]`}get appDown(){return this.hasApp&&this.#grant===void 0}takeOutage(){const outage=this.#outage;this.#outage=void 0;return outage}token=async({renew}={renew:false})=>{const{appUrl,
githubToken}=this.#sources;const isDue=this.#grant?renew||Date.parse(this.#grant.expiresAt)-Date.now()<RENEW_BEFORE_MS:!this.refusal&&Date.now()-this.#failedAt>PAUSE_AFTER_OUTAGE_MS;if(appUrl!==void 0&&
isDue)await(this.#exchange??=this.#renew(appUrl).finally(()=>this.#exchange=void 0));return this.#grant?.token??githubToken};async revoke(send){await Promise.allSettled(this.#issued.splice(0).map(send))}async#renew(appUrl){
try{this.#grant=await(0,p_retry__WEBPACK_IMPORTED_MODULE_0__.Ay)(()=>this.#ask(appUrl),{retries:2,minTimeout:500,shouldRetry:({error})=>!(error instanceof Refusal)&&error.name!=="TimeoutError"});this.#sources.
onSecret(this.#grant.token);this.#issued.push(this.#grant.token)}catch(error){this.#grant=void 0;this.#failedAt=Date.now();if(error instanceof Refusal)this.refusal=error.message;else this.#outage=causesOf(
error)}}async#ask(appUrl){const idToken=await this.#sources.idToken(AUDIENCE);this.#sources.onSecret(idToken);const response=await fetch(`${appUrl.replace(/\/+$/,"")}${this.#path}`,{method:"POST",headers:{
authorization:`Bearer ${idToken}`},signal:AbortSignal.timeout(EXCHANGE_MS)});if(response.ok)return await response.json();if(response.status>=500||response.status===429)throw new Error(`The App answere\
d ${response.status}.`);const{error="Check that `app-url` is the App's address."}=await response.json().catch(()=>({}));throw new Refusal(`The Castle App gave this job no token (HTTP ${response.status}\
). ${error}`)}}}),35842:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jf:()=>InvocationError,Kk:()=>manualCommand,Z4:()=>leaveRequest,
bs:()=>requestsOfRun,iq:()=>requesterOf,nT:()=>parseMove});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
39819);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98015);class InvocationError extends Error{}const requesterOf=({actor,inputs},appLogin)=>actor===appLogin&&inputs.requester!==
""?inputs.requester:void 0;function manualCommand({inputs},config){if(inputs.request!=="")return void 0;const typed=inputs.command.replace(/^\/castle\s*/i,"")||"run";const command=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
RM)(/^(run|retry)$/i.test(typed)&&inputs.stage?`run ${inputs.stage}`:typed,config);if(command.kind==="mistake")throw new InvocationError(command.problem);return(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
y9)(command)?command:void 0}function requestsOfRun(invocation,state,appLogin){const{run,inputs,triggeringActor}=invocation;if(run.attempt>1){const isLatest=state.lastRun?.id===run.id&&state.lastRun.attempt<
run.attempt;const hasFailed=state.status==="failed"||state.end?.cause==="cancelled";const command={kind:"retry",guidance:""};return isLatest&&hasFailed?[{id:`run:${run.id}:${run.attempt}`,at:(0,_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_2__.
v)(),by:triggeringActor,command}]:[]}const by=requesterOf(invocation,appLogin);return by&&inputs.command==="stop"?leaveRequest((0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.oX)(inputs.request).id,
by,inputs.stage):[]}function parseMove(id2){const[,item,at]=/^move:([^:]+):(.+)$/.exec(id2)??[];return item&&at?{item,at}:void 0}function leaveRequest(id2,by,column){const at=parseMove(id2)?.at;return at?
[{id:id2,at,by,command:{kind:"leave",column}}]:[]}}),57663:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$w:()=>inheritsStep,
TJ:()=>SOME_WRITER,og:()=>requestsOfOtherRuns});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
86892);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98015);var _invocation_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35842);const AT_ONCE_MS=3e4;function wasDisplaced(run,runs){
const pushedOut=({id:id2,createdAt})=>{const later=Date.parse(run.updatedAt)-Date.parse(createdAt);return Number(id2)>Number(run.id)&&later>=0&&later<=AT_ONCE_MS};return run.conclusion==="cancelled"&&
runs.some(pushedOut)}function inheritsStep(runs,step,self){const last=runs.find(({id:id2,requestId})=>requestId===(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__.zl)(step)&&id2!==self);return last!==
void 0&&wasDisplaced(last,runs)}const SOME_WRITER="A writer";function requestsOfOtherRuns(runs,self,appLogin,config){return runs.flatMap(run=>{const{id:id2,requestId:request,actor,createdAt}=run;const label=(0,
_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_2__.Az)(run.title);if(id2===self)return[];if(actor===appLogin)return(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_1__.yi)(label)?[]:(0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__.
Z4)(request,SOME_WRITER,label);if(request!=="manual"||!wasDisplaced(run,runs))return[];const command=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.RM)(label.replace(/^\/castle\s*/i,"")||"run",
config);const asStage=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.RM)(`run ${label}`,config);const meant=asStage.kind==="run"&&asStage.stage?asStage:command;return(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
y9)(meant)?[{id:`run:${id2}`,at:createdAt,by:actor,command:meant}]:[]})}}),75941:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"${LINKED}" on, which moves the card out of Review when the pull request opens. Switch it off under the board's Workflows.`]}}),56432:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>dispatch,N:()=>runsSince});var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78035);var _render_notices_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
15984);var _api_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96770);var _runs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
74998);var _events_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(34401);var _reply_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16092);async function dispatch(api,issueRepo,wanted,{at,isNew,
where,onStarted}){const{issue,request}=wanted;const name=`${request} for ${(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.Vb)(issueRepo.repo)}#${issue}`;async function findRun(){const runs=await runsSince(api,
issueRepo.repo,at);return runs.some(run=>run.issue===issue&&run.request===request)?`Found a run of ${name}.`:void 0}const create=()=>(0,_runs_js__WEBPACK_IMPORTED_MODULE_3__.AD)(api,issueRepo.repo,issueRepo.
branch,wanted).then(()=>`Dispatched ${name}.`);try{const outcome=(isNew?void 0:await findRun())??await(0,_client_js__WEBPACK_IMPORTED_MODULE_2__.Ur)(create,findRun);await onStarted?.();return outcome}catch(error){
if((0,_api_js__WEBPACK_IMPORTED_MODULE_6__.c2)(error)===void 0)throw error;await(0,_reply_js__WEBPACK_IMPORTED_MODULE_5__.T)(api,issueRepo.repo,{issue:where??issue,request,at,text:failureText(error,wanted)});
if((0,_api_js__WEBPACK_IMPORTED_MODULE_6__.dg)(error))throw error;return`GitHub refused ${name} with ${(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.c2)(error)}, and the issue says so.`}}const runsSince=async(api,repo,at)=>await(0,
_api_js__WEBPACK_IMPORTED_MODULE_6__.F9)((0,_runs_js__WEBPACK_IMPORTED_MODULE_3__.ox)(api,repo,at))??[];function failureText(error,{requester}){const again=requester?"ask again":"comment `/castle retr\
y`";return(0,_render_notices_js__WEBPACK_IMPORTED_MODULE_1__.FZ)([requester],`**Castle could not start a run.** ${diagnosis(error)} ${again}.`)}function diagnosis(error){const status=(0,_api_js__WEBPACK_IMPORTED_MODULE_6__.
c2)(error);if((0,_api_js__WEBPACK_IMPORTED_MODULE_6__.dg)(error))return`GitHub kept answering ${status}. If nothing starts in the next few minutes,`;if(status===404)return`The default branch has no \`${_events_js__WEBPACK_IMPORTED_MODULE_4__.
A8}\`. Add Castle's workflow there, then`;if(status!==422)return`GitHub answered ${status}. Give Castle the permission \`actions: write\`, then`;const[said=""]=error instanceof Error?error.message.split(
" - http"):[];const remedy=`Check that \`${_events_js__WEBPACK_IMPORTED_MODULE_4__.A8}\` is enabled and has all of Castle's inputs, then`;return`GitHub said: ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_0__.
aY)(said.slice(0,200))}. ${remedy}`}}),34401:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V0:()=>NO_COLUMN,Wp:()=>ROUTED,
A8:()=>WORKFLOW_PATH,j_:()=>readEvent,U:()=>routedAs});var schema=__webpack_require__(60445);var tracker=__webpack_require__(39819);var wake=__webpack_require__(98015);var start_label=__webpack_require__(
19213);var issue_repo=__webpack_require__(42548);var posts=__webpack_require__(48619);var pull_events=__webpack_require__(14879);;function commentEvent(payload){const{comment,issue,repository}=payload;
const post=(0,posts.t)(comment,payload);if(!post||!post.said&&(!post.words||issue.state==="closed"))return void 0;const{said={kind:"reply"}}=post;const at=post.edit?comment.updated_at:comment.created_at;
const event={...post,form:"comment",issueRepo:(0,issue_repo.hO)(repository),at,said};if(!issue.pull_request)return{...event,kind:"comment",issue:issue.number};const named=(0,pull_events.Te)(issue.body);
if(named)return{...event,kind:"comment",issue:named,pull:issue.number};const isOwnDiscussion=said.kind==="reply"&&(0,issue_repo.KA)(issue.user)&&!(0,pull_events.OB)(issue.labels);return isOwnDiscussion?
void 0:{...event,kind:"unmarked-pull-comment",pull:issue.number}}function labelEvent({label,issue,repository,sender}){if(!label||!(0,start_label.fW)(label.name)||issue.state==="closed")return void 0;return{
kind:"label",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at:issue.updated_at,by:sender.login}}function closedEvent({issue,repository,sender}){const at=issue.closed_at??issue.updated_at;
return{kind:"closed",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at,by:sender.login}};const WORKFLOW_PATH=`.github/workflows/${wake.XC}`;const LISTED_COMMITS=20;const PARSERS={"projects\
_v2_item.created":cardEvent,"projects_v2_item.edited":moveEvent,"issue_comment.created":commentEvent,"issue_comment.edited":commentEvent,"issues.labeled":labelEvent,"issues.closed":closedEvent,"issue_\
dependencies.blocked_by_removed":({blocked_issue:issue,repository})=>issue&&{kind:"unblocked",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at:(0,tracker.v)()},"pull_request.opened":pull_events.
JQ,"pull_request.reopened":pull_events.JQ,"pull_request.ready_for_review":pull_events.JQ,"pull_request.synchronize":pull_events.JQ,"pull_request.closed":payload=>(0,pull_events.eF)("pull-closed",payload)??
(0,pull_events.Kc)(payload),"pull_request.dequeued":payload=>payload.pull_request.state==="open"?(0,pull_events.eF)("pull-dequeued",payload):void 0,"pull_request_review.submitted":pull_events.Ls,"pull\
_request_review.edited":pull_events.Ls,"pull_request_review_comment.created":pull_events.HG,"pull_request_review_comment.edited":pull_events.HG,"check_suite.completed":pull_events.HX,status:pull_events.
XX,"workflow_run.completed":runEvent,push:pushEvent};const ROUTED=Object.keys(PARSERS);const routedAs=(name,action)=>ROUTED.find(each=>each===(typeof action==="string"?`${name}.${action}`:name));function readEvent(name,payload){
const routed=routedAs(name,"action"in payload?payload.action:void 0);return routed&&PARSERS[routed](payload)}function runEvent({workflow_run:run,repository}){const issueRepo=(0,issue_repo.hO)(repository);
const isOurs=run.path===WORKFLOW_PATH&&run.event==="workflow_dispatch"&&run.head_branch===issueRepo.branch;const title=run.display_title??"";const name=isOurs&&run.conclusion!=="success"?(0,wake.E0)(title):
void 0;if(!name)return void 0;const cancelled=run.conclusion==="cancelled";const ended={id:String(run.id),request:name.request,cancelled,title,url:run.html_url};return{kind:"run",issueRepo,issue:name.
issue,at:run.updated_at,run:ended}}function pushEvent(payload){const{ref,after,deleted,created,commits,forced,repository}=payload;const issueRepo=(0,issue_repo.hO)(repository);const branch=/^refs\/heads\/(.+)/.
exec(ref)?.[1];if(!branch||deleted)return void 0;if(branch!==issueRepo.branch&&(created||(0,pull_events.J_)(branch,commits.at(-1)?.message??"")))return void 0;const isComplete=!forced&&commits.length>
0&&commits.length<LISTED_COMMITS;const touches=({added,modified,removed})=>[added,modified,removed].some(paths=>paths?.includes(schema.tF)??true);return{kind:"push",issueRepo,branch,commit:after,isForced:forced,
mayChangeConfig:branch===issueRepo.branch&&(!isComplete||commits.some(touches))}}const NO_COLUMN="No Status";function cardEvent(payload){const{projects_v2_item:item,sender}=payload;if(!item.node_id||item.
content_type!=="Issue"||item.archived_at||!(0,issue_repo.KA)(sender))return void 0;return{kind:"card",item:item.node_id,by:sender.login,at:item.updated_at}}function moveEvent(payload){const card=cardEvent(
payload);const change=payload.changes&&"field_value"in payload.changes&&payload.changes.field_value;if(!card||!change)return void 0;const{field_node_id,field_type="single_select",field_name="Status",from,
to}=change;if(field_type!=="single_select"||field_name!=="Status")return void 0;return{...card,field:field_node_id,from:columnName(from),to:to===null?NO_COLUMN:columnName(to)}}const columnName=value=>typeof value===
"object"&&value!==null&&"name"in value?String(value.name):void 0}),72391:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>routeCard});
var config_board=__webpack_require__(18299);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(7161);var wake=__webpack_require__(98015);var people=__webpack_require__(42535);
var read_until=__webpack_require__(68465);var schema=__webpack_require__(60445);var github_api=__webpack_require__(93410);var graphql=__webpack_require__(79235);var pull_events=__webpack_require__(14879);
;const queryFor=mover=>`query MovedCard($item: ID!) {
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
delete(key);throw error}}}),16092:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>reply});var _api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
93410);var _people_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42535);var _writes_comments_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27389);async function reply(api,repo,{issue,request,
at,text}){const head=(0,_writes_comments_js__WEBPACK_IMPORTED_MODULE_1__.xI)("reply",(0,_writes_comments_js__WEBPACK_IMPORTED_MODULE_1__.xI)(`to ${encodeURIComponent(request)}`,""));const thread={...repo,
issue_number:issue};const mayWrite=(0,_people_js__WEBPACK_IMPORTED_MODULE_0__.QX)(api,repo,{trusted:[]});async function isAnswered(before=Infinity){const later=await api.paginate(api.rest.issues.listComments,
{...thread,since:at,per_page:100});for(const{user}of later.filter(({id:id2,body})=>id2<before&&body?.startsWith(head)))if(user?.type==="Bot"||await mayWrite(user?.login??""))return true;return false}if(await isAnswered())
return;const{data:own}=await api.rest.issues.createComment({...thread,body:`${head}
${text}`,...(0,_api_js__WEBPACK_IMPORTED_MODULE_2__.Oo)()});try{if(await isAnswered(own.id))await api.rest.issues.deleteComment({...repo,comment_id:own.id})}catch{}}}),62528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>routeRun,V:()=>restartRun});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98015);var _render_notices_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15984);var _observe_displaced_runs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(57663);var _dispatch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
56432);var _reply_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16092);var _stored_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(83001);async function routeRun(api,event){const{state,problem}=await(0,
_stored_js__WEBPACK_IMPORTED_MODULE_6__.aE)(api,event.issueRepo.repo,event.issue);return problem??restartRun(api,event,state)}async function restartRun(api,{issueRepo,issue,at,run},state){const request=(0,
_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.Ux)(run,state);if(request)return(0,_dispatch_js__WEBPACK_IMPORTED_MODULE_4__.J)(api,issueRepo,{issue,request,...labelOf(run,state)},{at});if(!hasFailedSilently(
run,state)||(await(0,_stored_js__WEBPACK_IMPORTED_MODULE_6__.Xg)(api,issueRepo.repo)).isBroken)return`Run ${run.id} left nothing to do.`;const text=`**Castle has given up.** Its runs keep ending befor\
e they can record a result. [The last one's log](${run.url}) should say why. Put that right, then comment \`/castle retry\`.`;await(0,_reply_js__WEBPACK_IMPORTED_MODULE_5__.T)(api,issueRepo.repo,{issue,
request:`run:${run.id}`,at,text:(0,_render_notices_js__WEBPACK_IMPORTED_MODULE_2__.FZ)([state?.requester?.by],text)});return`Gave up after run ${run.id}, and the issue says so.`}function labelOf({title,
request},state){const label=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.Az)(title);if((0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.yi)(label)||label===_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.
Ev)return{stage:label};if(request.startsWith("move:"))return{command:"stop",stage:label,requester:_observe_displaced_runs_js__WEBPACK_IMPORTED_MODULE_3__.TJ};return/^(comment|label):/.test(request)?{command:label}:
{stage:state?.stage}}function hasFailedSilently({id:id2,request,cancelled},state){const asked=(0,_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.oX)(request);if(cancelled||asked.repeats<_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.
qH)return false;if(state?.holder)return state.holder.id===id2||asked.repeats>_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__.qH;return state?.lastRun?.id!==id2&&(state?.status==="running"||!state?.consumed.
includes(asked.id))}}),49573:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V4:()=>routePullPush,bm:()=>resumesReview,h4:()=>isCastlesPull,
qc:()=>onPullItself});var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7161);var _pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29219);var _people_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
42535);var _dispatch_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(56432);var _issue_repo_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(42548);var _pull_events_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
14879);var _stored_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(83001);async function isCastlesPull(api,repo,{number,body,branch}){if(branch===void 0)return false;if((0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_6__.
_h)({pull_request:{body}}))return true;const named=(0,_pull_events_js__WEBPACK_IMPORTED_MODULE_4__.Te)(body);const issue=named??(0,_pull_events_js__WEBPACK_IMPORTED_MODULE_4__.TG)(branch);const work=issue&&
issue!==number?(await(0,_stored_js__WEBPACK_IMPORTED_MODULE_5__.aE)(api,repo,issue)).state?.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ]:void 0;return work?.pull?.number===number||named!==
void 0&&work?.branch===branch}const onPullItself=({pull=0,issueRepo,...event})=>({...event,issueRepo:issueRepo.pullRepo?{repo:issueRepo.pullRepo,branch:issueRepo.pullsBranch??""}:issueRepo,issue:pull,
isOnPull:true});async function resumesReview(api,{said,issueRepo,pull}){if(!pull||said.kind!=="retry"&&said.kind!=="budget")return false;const{state}=await(0,_stored_js__WEBPACK_IMPORTED_MODULE_5__.aE)(
api,issueRepo.pullRepo??issueRepo.repo,pull);return state?.theirPull?.task!==void 0&&state.status!=="done"&&!(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__.$m)(state)}async function routePullPush(api,event,known){
const{issueRepo,issue,at,head,author}=event;const config=known??(await(0,_stored_js__WEBPACK_IMPORTED_MODULE_5__.Xg)(api,issueRepo.repo)).config;if(config.review==="off")return"The config's `review` i\
s off.";if(!await(0,_people_js__WEBPACK_IMPORTED_MODULE_2__.QX)(api,issueRepo.repo,config)(author))return`${author} has no write permission.`;const{state}=await(0,_stored_js__WEBPACK_IMPORTED_MODULE_5__.
aE)(api,issueRepo.repo,issue);if(state?.theirPull?.seen===head||state?.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ]?.head.sha===head)return"Castle has seen this commit.";return(0,_dispatch_js__WEBPACK_IMPORTED_MODULE_3__.
J)(api,issueRepo,{issue,request:(0,_pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_1__._$)(head),command:config.review},{at})}}),74998:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AD:()=>startRun,_X:()=>runsFor,hC:()=>statusOfDueRun,ox:()=>dispatchedRuns});var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7161);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
L)(read,({length})=>length>0);if(runs.some(({status})=>status!=="completed"))return"alive";return runs[0]?.conclusion==="cancelled"?"cancelled":"dead"}}),19213:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{fW:()=>isStartLabel,gD:()=>requestsOfLabel,kE:()=>labelRequest});var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(25428);const START_LABEL="\
castle";const isStartLabel=name=>name.toLowerCase()===START_LABEL;const labelRequest=at=>`label:${at}`;async function requestsOfLabel({issue},state,trusts){const added=issue.labellings.nodes.findLast(
({label})=>isStartLabel(label.name));if(!added||!issue.labels?.nodes.some(({name})=>isStartLabel(name)))return[];const[at,by]=[added.createdAt,(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__.DQ)(added.
actor)];const isOld=state.consumed.includes(labelRequest(at))||at<(state.end?.at??state.startedAt??"");return!isOld&&await trusts(by)?[{id:labelRequest(at),at,by,command:{kind:"run"}}]:[]}}),27389:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Em:()=>findMarked,Ik:()=>editProgress,b0:()=>acknowledge,kJ:()=>replyInThread,lB:()=>upsertComment,xI:()=>marked});var _pipeline_notices_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58646);var _api_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
79235);var _observe_trusted_text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(43530);var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(25428);var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
63572);const marked=(key,text)=>`<!-- castle:${key} -->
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
Ur)(create,isAnswered)}}),64259:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MH:()=>warnInDescription,N2:()=>upsertPull,Po:()=>POLICY,
bd:()=>ALLOW_PULLS,i5:()=>requestReviewers});var _pipeline_memory_offers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7608);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
39819);var _api_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
79235);var _read_until_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68465);const MARKER="<!-- castle:pull -->";const END_MARKER="<!-- castle:end -->";const LONGEST_BODY=65536;const POLICY=/not permitted to create/i;
const ALLOW_PULLS='Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.';function described(current,wanted,issue,wasReady){const text=current??MARKER;const start=text.
indexOf(MARKER);if(start<0)return text;const end=text.indexOf(END_MARKER,start);const[before,theirs]=end<0?[text.slice(start),""]:[text.slice(start,end),text.slice(end+END_MARKER.length)];const[own="",
template]=wanted.replaceAll(END_MARKER,"").split(`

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
c2)(error)!==422)throw error;warn(`${name} cannot be requested as a reviewer: ${error.message}`);refused.push(name)})}return refused}}),46428:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FE:()=>signCommit,JC:()=>pointBranch,fD:()=>rulesOf,zl:()=>mustSign});var p_limit__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(70370);var _git_modes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
98095);var _api_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(93410);const UPLOADS_AT_ONCE=4;async function rulesOf(api,repo,branch){const rules=api.paginate(api.rest.repos.getBranchRules,{...repo,
branch,per_page:100});return await(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.uL)([403,404],rules)??[]}async function mustSign(api,repo,{branches,config,isPersonal}){const rules=config.commit.sign?[]:await Promise.
all(branches.map(branch=>rulesOf(api,repo,branch)));const ruled=branches.find((_,index)=>rules[index]?.some(({type})=>type==="required_signatures"));if(!config.commit.sign&&!ruled)return false;if(!isPersonal)
return true;const demand=ruled?`The rule "Require signed commits" covers ${ruled}`:"The config has `commit.sign`";throw new Error(`${demand}, and GitHub signs no commit that is made with a personal to\
ken. Use \`app-url\` or the workflow's own token.`)}async function signCommit(api,repo,{tree,baseTree,parents,message,files}){await(0,p_limit__WEBPACK_IMPORTED_MODULE_1__.A)(UPLOADS_AT_ONCE).map(files,
async({content})=>{if(content)await api.rest.git.createBlob({...repo,content:content.toString("base64"),encoding:"base64"})});const entries=files.map(({path,mode,sha})=>({path,sha,mode:sha===null?"100\
644":mode,type:mode===_git_modes_js__WEBPACK_IMPORTED_MODULE_2__.Rt?"commit":"blob"}));const made=entries.length>0?(await api.rest.git.createTree({...repo,base_tree:baseTree,tree:entries})).data.sha:baseTree;
if(made!==tree)throw new Error(`GitHub made the tree ${made} where the gates checked ${tree}, so nothing was published.`);return(await api.rest.git.createCommit({...repo,tree,parents,message})).data.sha}
async function pointBranch(api,repo,branch){const{name,sha,how}=branch;try{await(how==="create"?api.rest.git.createRef({...repo,ref:`refs/heads/${name}`,sha}):api.rest.git.updateRef({...repo,ref:`head\
s/${name}`,sha,force:how==="replace"}));return true}catch(error){if((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.c2)(error)!==422||!/fast.forward|already exists/i.test(error.message))throw error;return(await api.
rest.git.getRef({...repo,ref:`heads/${name}`})).data.object.sha===sha}}})};
