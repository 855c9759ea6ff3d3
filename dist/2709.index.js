export const id=2709;export const ids=[2709];export const modules={93410:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>isSameRepo,
F9:()=>found,G3:()=>repoNamed,Oo:()=>once,Vb:()=>nameOf,c2:()=>statusOf,dg:()=>isTransient,uL:()=>tolerating});function repoNamed(fullName){const[owner="",repo=""]=fullName.split("/");return{owner,repo}}
const nameOf=({owner,repo})=>`${owner}/${repo}`;const isSameRepo=(repo,fullName)=>nameOf(repo).toLowerCase()===fullName?.toLowerCase();const once=()=>({request:{retries:0}});const statusOf=error=>error instanceof
Error&&"status"in error&&typeof error.status==="number"?error.status:void 0;function isTransient(error){const status=statusOf(error)??0;return status>=500||status===429||error instanceof Error&&/\brate limit/i.
test(error.message)}const tolerating=(statuses,call)=>call.catch(error=>{if(statuses.includes(statusOf(error)??0))return void 0;throw error});const found=call=>tolerating([404],call)}),89546:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{De:()=>boardFrom,Hx:()=>lastMoveOf,PE:()=>CARD,XQ:()=>STATUS,Y$:()=>CARDS,c1:()=>columnNamed,l2:()=>MOVES,sQ:()=>moveCard,tL:()=>withCard,vm:()=>boardSelection});
var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79235);var _issue_status_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
47196);const STATUS=`status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } }`;function boardSelection({owner,number}){const onBoard=fields=>`reposito\
ryOwner(login: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.eu)(owner)}) { ... on ProjectV2Owner { projectV2(number: ${number}) { ${fields} } } }`;return`
    board: ${onBoard(`id field(name: "Status") { ... on ProjectV2SingleSelectField { id databaseId options { id name } } }`)}
    automations: ${onBoard("workflows(first: 50) { nodes { name enabled } }")}`}function boardFrom(address,{board,automations}){const project=board?.projectV2;if(!project?.field)return void 0;const{options:columns,
...field}=project.field;const enabled=automations?.projectV2?.workflows.nodes.flatMap(each=>each?.enabled?each.name:[]);return{address,id:project.id,field,columns,automations:enabled??[]}}const CARD=`\
id number: fullDatabaseId updatedAt project { id } ${STATUS}`;const CARDS=`projectItems(first: 100, includeArchived: false) { nodes { ${CARD} } } ${_issue_status_js__WEBPACK_IMPORTED_MODULE_2__.H}`;const MOVES=`\
timelineItems(last: 20, itemTypes: [PROJECT_V2_ITEM_STATUS_CHANGED_EVENT]) { nodes {
  ... on ProjectV2ItemStatusChangedEvent { createdAt actor { __typename login } status wasAutomated project { id } }
} }`;const SAME_MOVE_MS=6e4;function lastMoveOf(events,board,status){const event=events.findLast(node=>node?.project?.id===board);if(!event||event.status!==status?.name)return void 0;return Math.abs(Date.
parse(event.createdAt)-Date.parse(status.updatedAt))<SAME_MOVE_MS?event:void 0}function withCard(board,{projectItems,moves,triggers,linked}){const item=projectItems?.nodes.find(node=>node?.project.id===
board.id);const card=item?{...item,lastMove:lastMoveOf(moves?.nodes??[],board.id,item.status)}:void 0;return{...board,card,triggers:{triggers,linked}}}const columnNamed=(board,name)=>board.columns.find(
column=>(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.q)(column.name,name));async function moveCard(api,board,name){const{card}=board;const option=columnNamed(board,name);if(!card||!option)return void 0;
const{projectV2Item}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Tk)(api,{name:"updateProjectV2ItemFieldValue",input:{projectId:board.id,itemId:card.id,fieldId:board.field.id,value:{singleSelectOptionId:option.
id}},select:`projectV2Item { ${STATUS} }`});return{column:projectV2Item.status.name,at:projectV2Item.status.updatedAt}}}),96770:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{mG:()=>API_VERSION,UU:()=>createClient,Ur:()=>createOnce,ED:()=>isUnauthorised,w$:()=>revokeToken});var github=__webpack_require__(60722);var dist_bundle=__webpack_require__(
49735);var plugin_throttling_dist_bundle=__webpack_require__(86856);var lib=__webpack_require__(62203);var p_retry=__webpack_require__(74995);var git_token=__webpack_require__(76358);var dist_src=__webpack_require__(
31015);;function markSecondaryLimit(error){if(!(error instanceof dist_src.G)||![403,429].includes(error.status))return error;const{status,message,response}=error;const isLimit=status===429||response?.
headers["retry-after"]!==void 0;const isKnown=/secondary rate/i.test(message)||response?.headers["x-ratelimit-remaining"]==="0";if(isLimit&&!isKnown)error.message=`GitHub's secondary rate limit is rea\
ched: ${message}`;return error}function errorHiddenIn(response,request){const failure=(status,message)=>new dist_src.G(message,status,{request,response});if(typeof response.data==="string"&&response.headers["\
content-type"]?.startsWith("application/json"))return failure(500,`GitHub's answer to ${response.url} broke off.`);if(!request.url.endsWith("/graphql"))return void 0;const{data,errors=[]}=response.data??
{};const limit=errors.find(({type="",message=""})=>type.startsWith("RATE_LIMIT")||/too quickly/i.test(message));if(limit){const kind=response.headers["x-ratelimit-remaining"]==="0"?"primary":"secondar\
y";return failure(429,`GitHub's ${kind} rate limit is reached: ${limit.message}`)}const breakdown=data?void 0:errors.find(({message})=>message?.startsWith("Something went wrong"));return breakdown&&failure(
500,breakdown.message??"")}var api=__webpack_require__(93410);;const API_VERSION="2022-11-28";const REQUEST_MS=3e4;const MOST_WAITS=6;const NEAR_LIMIT_SHARE=.2;const AFTER_LIMIT_MS=5*6e4;const CLIENT_ERRORS=Array.
from({length:100},(_,index)=>400+index);const isDispensable=options=>options.request&&"dispensable"in options.request;const isOutage=error=>((0,api.c2)(error)??0)>=500||error instanceof Error&&error.name===
"AbortError";const isUnauthorised=error=>(0,api.c2)(error)===401;function createClient({apiUrl,token,onWait}){const caller=new git_token.f(token);let nearLimitUntil=0;const attempts=octokit=>{octokit.
hook.wrap("request",async(request,options2)=>{if(isDispensable(options2)&&Date.now()<nearLimitUntil)throw Object.assign(new Error("It was dropped to spare the rate limit."),{request:options2});const send=async current=>{
Object.assign(options2.headers,{authorization:`token ${current}`,"x-github-api-version":API_VERSION});options2.request={...options2.request,signal:AbortSignal.timeout(REQUEST_MS)};return request(options2)};
const response=await caller.call(send,isUnauthorised).catch(error=>Promise.reject(markSecondaryLimit(error)));const quota=name=>Number(response.headers[`x-ratelimit-${name}`]);if(quota("remaining")<quota(
"limit")*NEAR_LIMIT_SHARE)nearLimitUntil=quota("reset")*1e3;const failure=errorHiddenIn(response,options2);if(failure)throw failure;return response})};function onLimit(seconds,options2,_,waits){nearLimitUntil=
Date.now()+seconds*1e3+AFTER_LIMIT_MS;if(isDispensable(options2)||waits>=MOST_WAITS)return false;onWait(`GitHub's rate limit is reached. Waiting ${seconds} s.`);return true}const unspaced=new lib.Group(
{});const options={baseUrl:apiUrl,userAgent:"castle",request:{},authStrategy:()=>({hook:(request,options2)=>request(options2)}),retry:{doNotRetry:CLIENT_ERRORS,retries:4,retryAfterBaseValue:250},throttle:{
id:crypto.randomUUID(),write:unspaced,notifications:unspaced,onRateLimit:onLimit,onSecondaryRateLimit:onLimit}};return(0,github.getOctokit)("unused",options,attempts,dist_bundle.L,plugin_throttling_dist_bundle.
A)}const revokeToken=(apiUrl,token)=>(0,github.getOctokit)(token,{baseUrl:apiUrl,userAgent:"castle",request:{}}).rest.apps.revokeInstallationAccessToken({request:{signal:AbortSignal.timeout(REQUEST_MS)}});
function createOnce(create,find){const attempt=async number=>(number>1?await find():void 0)??create();return(0,p_retry.Ay)(attempt,{retries:3,minTimeout:500,shouldRetry:({error})=>isOutage(error)})}}),
79235:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AS:()=>NEXT_PAGE,Bq:()=>allNodes,Kq:()=>isInaccessibleFault,Nh:()=>nodesOf,
Tk:()=>mutate,_E:()=>isInaccessible,_Y:()=>queryPartial,eu:()=>literal,gk:()=>GraphqlFault,gq:()=>accessiblePart});var _octokit_graphql__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19964);var _api_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
93410);const literal=text=>JSON.stringify(text);async function queryPartial(api,query,variables){try{return{data:await api.graphql(query,{...variables}),faults:[]}}catch(error){if(error instanceof _octokit_graphql__WEBPACK_IMPORTED_MODULE_0__.
rp&&error.data)return{data:error.data,faults:error.errors??[]};throw error}}const isInaccessibleFault=({type=""})=>["FORBIDDEN","NOT_FOUND","INSUFFICIENT_SCOPES"].includes(type);const isInaccessible=error=>error instanceof
_octokit_graphql__WEBPACK_IMPORTED_MODULE_0__.rp&&(error.errors??[]).some(isInaccessibleFault);const accessiblePart=query=>query.catch(error=>isInaccessible(error)?error.data:Promise.reject(error));const NEXT_PAGE="\
pageInfo { hasNextPage endCursor }";async function*nodesOf(readPage,first){let page=first??await readPage(null);while(page){yield*page.nodes;page=page.pageInfo.hasNextPage?await readPage(page.pageInfo.
endCursor):void 0}}async function allNodes(readPage,first){const nodes=[];for await(const node of nodesOf(readPage,first))nodes.push(node);return nodes}const STATUSES={FORBIDDEN:403,NOT_FOUND:404,UNPROCESSABLE:422,
VALIDATION:422};class GraphqlFault extends Error{status;constructor({type="",message}){super(message);this.status=STATUSES[type]??500}}async function mutate(api,{name,input,select="clientMutationId",creates}){
const type=name.replace(/^./,letter=>letter.toUpperCase());const{data,faults}=await queryPartial(api,`mutation ${type}($input: ${type}Input!) { ${name}(input: $input) { ${select} } }`,{input,...creates&&
(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.Oo)()});const payload=data[name];if(payload&&faults.length===0)return payload;throw new GraphqlFault(faults[0]??{message:`GitHub gave no answer to ${name}.`})}}),
47196:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>STATUS_TRIGGERS,y:()=>isStatusSync});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86892);const SYNCED=["Todo","In progress","In review"];const AT_ONCE_MS=5e3;const timesOf=types=>{const enums=types.map(type=>`${type.replace(/\B[A-Z]/g,"_$&").toUpperCase()}_EVENT`);const times=types.
map(type=>`... on ${type}Event { createdAt }`);return`triggers: timelineItems(last: 1, itemTypes: [${enums.join()}]) { nodes { ${times.join(" ")} } }`};const STATUS_TRIGGERS=`${timesOf(["Assigned","Co\
nnected","Disconnected"])}
  linked: closedByPullRequestsReferences(last: 5, includeClosedPrs: true) {
    nodes { createdAt closedAt ${timesOf(["ReadyForReview","ConvertToDraft","Reopened"])} }
  }`;function isStatusSync({triggers,linked},column,at){const timesIn=events=>events?.nodes.map(event=>event?.createdAt)??[];const ofPulls=linked?.nodes.flatMap(pull=>[pull?.createdAt,pull?.closedAt,...timesIn(
pull?.triggers)])??[];const isJustBefore=time=>{const later=Date.parse(at)-Date.parse(time??"");return later>=0&&later<=AT_ONCE_MS};return SYNCED.some(name=>(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.
q)(name,column))&&[...timesIn(triggers),...ofPulls].some(isJustBefore)}}),75941:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"${LINKED}" on, which moves the card out of Review when the pull request opens. Switch it off under the board's Workflows.`]}}),68465:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>readUntil});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);const PAUSES_MS=[1e3,2e3,4e3,8e3];async function readUntil(read,isCurrent,pauses=PAUSES_MS){
let answer=await read();for(const pause of pauses){if(isCurrent(answer))break;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);answer=await read(answer)}return answer}}),34401:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V0:()=>NO_COLUMN,Wp:()=>ROUTED,A8:()=>WORKFLOW_PATH,j_:()=>readEvent,U:()=>routedAs});var schema=__webpack_require__(60445);var tracker=__webpack_require__(39819);
var wake=__webpack_require__(98015);var commands=__webpack_require__(18369);var start_label=__webpack_require__(19213);var issue_repo=__webpack_require__(42548);var pull_events=__webpack_require__(14879);
;function commentEvent(payload){const{comment,issue,repository}=payload;const{id:id2,body,user,created_at:at}=comment;if(!user||!(0,issue_repo.KA)(user)||(0,commands.Gh)(body))return void 0;const said=(0,
commands.vt)(body)??{kind:"reply"};if(said.kind==="reply"&&issue.state==="closed")return void 0;const isForCastle=(0,commands.s7)((0,commands.I1)(body))&&!(0,commands.Ep)(body)?.name;const event={form:"\
comment",isForCastle,issueRepo:(0,issue_repo.hO)(repository),at,id:id2,by:user.login,said};if(!issue.pull_request)return{...event,kind:"comment",issue:issue.number};const named=(0,pull_events.Te)(issue.
body);if(named)return{...event,kind:"comment",issue:named,pull:issue.number};const isOwnDiscussion=said.kind==="reply"&&(0,issue_repo.KA)(issue.user);return isOwnDiscussion?void 0:{...event,kind:"unma\
rked-pull-comment",pull:issue.number}}function labelEvent({label,issue,repository,sender}){if(!label||!(0,start_label.fW)(label.name)||issue.state==="closed"||!(0,issue_repo.KA)(sender))return void 0;
return{kind:"label",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at:issue.updated_at,by:sender.login}}function closedEvent({issue,repository,sender}){const at=issue.closed_at??issue.updated_at;
return{kind:"closed",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at,by:sender.login}};const WORKFLOW_PATH=`.github/workflows/${wake.XC}`;const LISTED_COMMITS=20;const PARSERS={"projects\
_v2_item.created":cardEvent,"projects_v2_item.edited":moveEvent,"issue_comment.created":commentEvent,"issues.labeled":labelEvent,"issues.closed":closedEvent,"issue_dependencies.blocked_by_removed":({blocked_issue:issue,
repository})=>issue&&{kind:"unblocked",issueRepo:(0,issue_repo.hO)(repository),issue:issue.number,at:(0,tracker.v)()},"pull_request.closed":payload=>(0,pull_events.eF)("pull-closed",payload),"pull_req\
uest.dequeued":payload=>payload.pull_request.state==="open"?(0,pull_events.eF)("pull-dequeued",payload):void 0,"pull_request_review.submitted":pull_events.Ls,"pull_request_review_comment.created":pull_events.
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
from),to:to===null?NO_COLUMN:columnName(to)}}const columnName=value=>typeof value==="object"&&value!==null&&"name"in value?String(value.name):void 0}),42548:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KA:()=>isPerson,_h:()=>issueRepoNamedIn,d:()=>findIssueRepo,hO:()=>issueRepoOf});var _api_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(93410);const issueRepoOf=repository=>({
repo:(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(repository.full_name),branch:repository.default_branch});const isPerson=user=>user.type!=="Bot"&&user.login!=="ghost";function issueRepoNamedIn({pull_request,
issue,check_suite,commit}){const body=(pull_request??(issue?.pull_request&&issue))?.body??"";const message=(check_suite?.head_commit??commit?.commit)?.message??"";const inBody=/^<!-- castle:issue ([\w.-]+\/[\w.-]+)#\d+ -->/m.
exec(body);return(inBody??/^Refs ([\w.-]+\/[\w.-]+)#\d+$/m.exec(message))?.[1]}async function findIssueRepo(api,own,payload){const name=issueRepoNamedIn(payload);const named=name&&(await(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.
F9)(api.rest.repos.get((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(name))))?.data;return named&&!(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.$U)(own.repo,named.full_name)?{...issueRepoOf(named),pullRepo:own.
repo}:own}}),14879:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HG:()=>threadEvent,HX:()=>suiteEvent,J_:()=>issueOfCastleBranch,
Ls:()=>reviewEvent,TG:()=>issueInBranch,Te:()=>issueInBody,XX:()=>statusEvent,eF:()=>pullEvent,v1:()=>issueOf});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _issue_repo_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
42548);function issueInBody(body){return Number(/^<!-- castle:issue (?:\S+#)?(\d+) -->/m.exec(body??"")?.[1])||void 0}const issueInBranch=branch=>Number(/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1])||void 0;
const issueOf=({body,head})=>issueInBody(body)??(/castle/i.test(head.ref)?issueInBranch(head.ref):void 0);function reviewEvent(payload){const{review,pull_request,repository}=payload;const{id:id2,user,
state,submitted_at:at}=review;const issue=issueOf(pull_request);if(!issue||!user||!at||!(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.KA)(user)||pull_request.state!=="open")return void 0;const plain=state===
"changes_requested"?{kind:"fix",guidance:""}:state==="commented"?{kind:"remark"}:void 0;const typed=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.vt)(review.body??"");const isCommandToAct=typed&&
(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(typed)&&typed.kind!=="say";const said=plain?.kind==="fix"&&!isCommandToAct?plain:typed??plain;const event={issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.
hO)(repository),issue,pull:pull_request.number,at,by:user.login};if(said)return{...event,kind:"comment",form:"review",id:id2,said};return state==="approved"?{...event,kind:"pull-due"}:void 0}function threadEvent(payload){
const{comment,pull_request,repository}=payload;const{id:id2,user,body,created_at:at}=comment;const[issue,said]=[issueOf(pull_request),(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.vt)(body)];if(!issue||
!said||!user||!(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.KA)(user)||(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.Gh)(body))return void 0;return{kind:"comment",form:"thread",issueRepo:(0,
_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.hO)(repository),issue,pull:pull_request.number,at,id:id2,by:user.login,said}}function pullEvent(kind,{pull_request,repository}){const issue=issueOf(pull_request);
return issue?{kind,issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.hO)(repository),issue,pull:pull_request.number,at:pull_request.updated_at}:void 0}function issueOfCastleBranch(branch,message){
const issue=issueInBranch(branch);return/castle/i.test(branch)||message.includes(`Refs #${issue}`)?issue:void 0}function checksEvent(issueRepo,branches,commit,at){for(const branch of branches){const issue=issueInBranch(
branch);if(issue)return{kind:"checks",issueRepo,issue,branch,commit,at}}return void 0}function suiteEvent({check_suite:suite,repository}){return checksEvent((0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.
hO)(repository),[suite.head_branch??""],suite.head_sha,suite.updated_at)}function statusEvent(payload){const{state,sha,branches,updated_at,repository}=payload;const tips=branches.filter(branch=>branch.
commit.sha===sha).map(({name})=>name);return state==="pending"?void 0:checksEvent((0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_1__.hO)(repository),tips,sha,updated_at)}}),25428:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DQ:()=>loginOf,NP:()=>isOwn,TH:()=>idOf,Uf:()=>completeComments,YK:()=>COMMENT,i8:()=>ISSUE,md:()=>PAGE_SIZE,sU:()=>BLOCKERS});const loginOf=actor=>actor?.__typename===
"Bot"?`${actor.login}[bot]`:actor?.login??"";const isOwn=({viewerDidAuthor,author})=>viewerDidAuthor||loginOf(author)==="github-actions[bot]";const PAGE_SIZE=100;const AUTHORED_TEXT="id body createdAt\
 lastEditedAt author { __typename login } editor { __typename login }";const COMMENT=`fullDatabaseId url viewerDidAuthor isMinimized ${AUTHORED_TEXT}`;const COMMENTS=`pageInfo { hasPreviousPage startC\
ursor } nodes { ${COMMENT} }`;const ISSUE=`number title state updatedAt ${AUTHORED_TEXT}
  comments(last: ${PAGE_SIZE}) { totalCount ${COMMENTS} }
  labels(first: 100) { nodes { name } }
  repository { nameWithOwner }
  userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
  labellings: timelineItems(last: 50, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;const BLOCKERS=`blockedBy(first: 100) { nodes { number close\
d repository { nameWithOwner } } }
  issueDependenciesSummary { blockedBy totalBlockedBy }`;const EARLIER=`query EarlierComments($owner: String!, $repo: String!, $number: Int!, $before: String) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { comments(last: ${PAGE_SIZE}, before: $before) { ${COMMENTS} } } }
}`;const idOf=({fullDatabaseId})=>Number(fullDatabaseId);async function completeComments(api,where,last,known={comments:[],until:0,outsiders:0}){const{until,outsiders}=known;const newestKnown=Math.max(
until,...known.comments.slice(-1).map(idOf));const read=[...last.nodes];const oldest=()=>read[0]?idOf(read[0]):0;let{pageInfo}=last;while(pageInfo.hasPreviousPage&&oldest()>newestKnown){const variables={
...where,before:pageInfo.startCursor};const page=(await api.graphql(EARLIER,variables)).repository.issue.comments;read.unshift(...page.nodes);({pageInfo}=page)}const older=pageInfo.hasPreviousPage?known.
comments.filter(comment=>idOf(comment)<oldest()):[];const kept=new Set(known.comments.map(({id:id2})=>id2));return{comments:[...older,...read.filter(each=>idOf(each)>until||kept.has(each.id))],until,outsiders}}}),
19213:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{fW:()=>isStartLabel,gD:()=>requestsOfLabel,kE:()=>labelRequest});var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
25428);const START_LABEL="castle";const isStartLabel=name=>name.toLowerCase()===START_LABEL;const labelRequest=at=>`label:${at}`;async function requestsOfLabel({issue},state,trusts){const added=issue.
labellings.nodes.findLast(({label})=>isStartLabel(label.name));if(!added||!issue.labels?.nodes.some(({name})=>isStartLabel(name)))return[];const[at,by]=[added.createdAt,(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_0__.
DQ)(added.actor)];const isOld=state.consumed.includes(labelRequest(at))||at<(state.end?.at??state.startedAt??"");return!isOld&&await trusts(by)?[{id:labelRequest(at),at,by,command:{kind:"run"}}]:[]}}),
64259:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{N2:()=>upsertPull,Po:()=>POLICY,bd:()=>ALLOW_PULLS,i5:()=>requestReviewers});
var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(39819);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79235);var _read_until_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68465);const MARKER="<!-- castle:pull -->";const END_MARKER="\
<!-- castle:end -->";const LONGEST_BODY=65536;const POLICY=/not permitted to create/i;const ALLOW_PULLS='Switch on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > Ge\
neral.';function described(current,wanted,issue,wasReady){const text=current??MARKER;const start=text.indexOf(MARKER);if(start<0)return text;const end=text.indexOf(END_MARKER,start);const theirs=end<0?
"":text.slice(end+END_MARKER.length);const[own="",template]=wanted.replaceAll(END_MARKER,"").split(`

${_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__.C}

`);const added=template&&!wasReady&&!theirs.includes(_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__.C)?`

${_pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_3__.C}

${template}`:"";const part=`${MARKER}
<!-- castle:issue ${issue} -->
${own}

${END_MARKER}`;return(text.slice(0,start)+part+theirs+added).slice(0,LONGEST_BODY)}async function upsertPull(api,repo,work,wanted){const{url,issue,...where}=repo;const findOpen=async()=>(await api.rest.
pulls.list({...where,head:`${where.owner}:${work.branch}`,state:"open"})).data[0];const existing=await findOpen();const body=described(existing&&(existing.body??""),wanted.body,issue,work.readyTree!==
void 0);const create=async draft=>{const pull2={title:wanted.title,body,draft,head:work.branch,base:work.target};return(await api.rest.pulls.create({...where,...(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.
Oo)(),...pull2})).data};if(!existing&&work.pull)throw new Error(`Pull request ${work.pull.number} is closed. Reopen it, or start afresh with \`/castle run\`.`);const pull=existing??await(0,_client_js__WEBPACK_IMPORTED_MODULE_0__.
Ur)(()=>create(wanted.draft),findOpen).catch(async error=>{if(wanted.draft&&(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.c2)(error)===422&&/draft/i.test(error.message))return(0,_client_js__WEBPACK_IMPORTED_MODULE_0__.
Ur)(()=>create(false),findOpen);if(/already exists/i.test(error.message)&&await(0,_read_until_js__WEBPACK_IMPORTED_MODULE_2__.L)(findOpen,Boolean))return void 0;throw new Error(explain(error,`${url}/c\
ompare/${work.target}...${work.branch}?expand=1`),{cause:error})});if(!pull)return upsertPull(api,repo,work,wanted);const isOwnTitle=!existing||existing.title===work.pull?.draftTitle;const change={...existing?.
body&&existing.body!==body&&{body},...existing&&isOwnTitle&&existing.title!==wanted.title&&{title:wanted.title}};if(Object.keys(change).length>0)await api.rest.pulls.update({...where,pull_number:pull.
number,...change});if(existing&&Boolean(existing.draft)!==wanted.draft)await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Tk)(api,{name:wanted.draft?"convertPullRequestToDraft":"markPullRequestReadyForR\
eview",input:{pullRequestId:pull.node_id}});const draftTitle=wanted.draft&&isOwnTitle&&{draftTitle:wanted.title};return{number:pull.number,url:pull.html_url,draft:wanted.draft,...draftTitle}}function explain(error,compare){
const cause=POLICY.test(error.message)?ALLOW_PULLS:`GitHub answered ${(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.c2)(error)}: ${error.message}`;return`The branch is pushed, but its pull request could not\
 be opened. ${cause}

You can also [open it yourself](${compare}).`}async function requestReviewers(api,repo,{number},names,warn){const refused=[];for(const name of names.map(each=>each.replace(/^@/,""))){const[,team]=name.
split("/");const who=team?{team_reviewers:[team]}:{reviewers:[name]};await api.rest.pulls.requestReviewers({...repo,pull_number:number,...who}).catch(error=>{if((0,_api_js__WEBPACK_IMPORTED_MODULE_4__.
c2)(error)!==422)throw error;warn(`${name} cannot be requested as a reviewer: ${error.message}`);refused.push(name)})}return refused}})};
