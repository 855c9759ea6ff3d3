export const id=3630;export const ids=[3630];export const modules={93410:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>isSameRepo,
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
q)(name,column))&&[...timesIn(triggers),...ofPulls].some(isJustBefore)}}),68465:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{L:()=>readUntil});var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58500);const PAUSES_MS=[1e3,2e3,4e3,8e3];async function readUntil(read,isCurrent,pauses=PAUSES_MS){let answer=await read();
for(const pause of pauses){if(isCurrent(answer))break;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);answer=await read(answer)}return answer}}),42548:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KA:()=>isPerson,_h:()=>issueRepoNamedIn,d:()=>findIssueRepo,hO:()=>issueRepoOf});var _api_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(93410);const issueRepoOf=repository=>({
repo:(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(repository.full_name),branch:repository.default_branch});const isPerson=user=>user.type!=="Bot"&&user.login!=="ghost";function issueRepoNamedIn({pull_request,
issue,check_suite,commit}){const body=(pull_request??(issue?.pull_request&&issue))?.body??"";const message=(check_suite?.head_commit??commit?.commit)?.message??"";const inBody=/^<!-- castle:issue ([\w.-]+\/[\w.-]+)#\d+ -->/m.
exec(body);return(inBody??/^Refs ([\w.-]+\/[\w.-]+)#\d+$/m.exec(message))?.[1]}async function findIssueRepo(api,own,payload){const name=issueRepoNamedIn(payload);const named=name&&(await(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.
F9)(api.rest.repos.get((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(name))))?.data;return named&&!(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.$U)(own.repo,named.full_name)?{...issueRepoOf(named),pullRepo:own.
repo,pullsBranch:own.branch}:own}}),48619:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V:()=>readPost,t:()=>postEvent});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
18369);var _pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3910);var _pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56955);var _pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
29219);function readPost(body,{isBot,before}){const typed=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.GO)(body).map(({said})=>said);const known=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
GO)(before??"").map(({said})=>(0,_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__.vs)(said));const all=typed.filter(said=>!known.includes((0,_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__.vs)(said))&&
(!isBot||(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(said)&&said.kind!=="say"));const commands=all.filter(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9).filter(({kind})=>kind!=="\
say");const spoken=all.flatMap(said=>said.kind==="say"?said.text:[]);const addressee=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.Ep)(body);const words=addressee?.isSpokenTo?{asks:false,assents:false,
instruction:body}:(0,_pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.u)((0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.I1)(body));const plain=typed.length===0&&!isBot?words:void 0;const isNews=before===
void 0||plain?.asks&&!plain.instruction&&before.trim()!==body.trim();return{said:commands.find(each=>!(0,_pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__.re)(each))??commands[0]??all.find(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
y9)??all[0],inspects:commands.some(_pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__.re),queries:all.filter(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.P4),words:spoken.length>0?(0,_pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.
u)(spoken.join("\n\n"),true):isNews?plain:void 0,isForCastle:typed.length>0||!addressee?.name}}function postEvent({id:id2,body:text,user},{action,sender,changes}){const[body,before]=[text??"",changes?.
body?.from];const isEdit=action==="edited";if(!user||user.login==="ghost"||(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.Gh)(body)||isEdit&&before===void 0)return void 0;const edit=isEdit?{name:(0,
_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__._0)(body),by:sender.login}:void 0;return{id:id2,by:user.login,edit,...readPost(body,{isBot:user.type==="Bot",before})}}}),14879:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HG:()=>threadEvent,HX:()=>suiteEvent,JQ:()=>pullPushedEvent,J_:()=>issueOfCastleBranch,Kc:()=>theirPullClosedEvent,Ls:()=>reviewEvent,OB:()=>needsInput,TG:()=>issueInBranch,
Te:()=>issueInBody,XX:()=>statusEvent,eF:()=>pullEvent,v1:()=>issueOf});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _issue_repo_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
42548);var _posts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48619);function issueInBody(body){return Number(/^<!-- castle:issue (?:\S+#)?(\d+) -->/m.exec(body??"")?.[1])||void 0}const issueInBranch=branch=>Number(
/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1])||void 0;const issueOf=({body,head})=>issueInBody(body)??(/castle/i.test(head.ref)?issueInBranch(head.ref):void 0);const onPull=(issue,event)=>issue?{...event,kind:"\
comment",issue}:{...event,kind:"unmarked-pull-comment"};function reviewEvent(payload){const{review,pull_request,repository}=payload;const{user,submitted_at:at}=review;const[issue,post]=[issueOf(pull_request),
(0,_posts_js__WEBPACK_IMPORTED_MODULE_1__.t)(review,payload)];if(!post||!user||!at||pull_request.state!=="open"||!issue&&!post.said)return void 0;const state=post.edit||!(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.
KA)(user)&&review.state!=="changes_requested"?void 0:review.state;const{said:typed,words}=post;const plain=state==="changes_requested"?{kind:"fix",guidance:""}:words?.asks&&!typed?{kind:"reply"}:state===
"commented"?{kind:"remark"}:void 0;const isCommandToAct=typed&&(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(typed)&&typed.kind!=="say";const said=issue&&plain?.kind==="fix"&&!isCommandToAct?
plain:typed??plain;const event={issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),pull:pull_request.number,at,by:user.login};if(said)return onPull(issue,{...post,...event,form:"\
review",said,isImplied:said!==typed});return issue&&state==="approved"?{...event,issue,kind:"pull-due"}:void 0}function threadEvent(payload){const{comment,pull_request,repository}=payload;const[issue,
post]=[issueOf(pull_request),(0,_posts_js__WEBPACK_IMPORTED_MODULE_1__.t)(comment,payload)];const isQuestion=issue&&post?.words?.asks&&!post.words.instruction;if(!post||!(post.said||isQuestion))return void 0;
const{said={kind:"reply"}}=post;const at=post.edit?comment.updated_at:comment.created_at;const event={...post,issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),pull:pull_request.
number,at};return onPull(issue,{...event,form:"thread",said,isImplied:!post.said})}function pullPushedEvent({pull_request:pull,repository}){const{number:issue,head,user,draft,body,updated_at:at}=pull;
if(draft||!user||head.repo?.full_name!==repository.full_name||issueInBody(body))return void 0;return{kind:"pull-pushed",issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),issue,at,
head:head.sha,author:user.login}}function theirPullClosedEvent({pull_request,repository,sender}){const{number:issue,updated_at:at,labels}=pull_request;const event={issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.
hO)(repository),issue,at,by:sender.login};return needsInput(labels)?{...event,kind:"their-pull-closed"}:void 0}const needsInput=labels=>labels.some(({name})=>name==="castle:needs-input");function pullEvent(kind,{
pull_request,repository}){const issue=issueOf(pull_request);return issue?{kind,issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),issue,pull:pull_request.number,at:pull_request.updated_at}:
void 0}function issueOfCastleBranch(branch,message){const issue=issueInBranch(branch);return/castle/i.test(branch)||message.includes(`Refs #${issue}`)?issue:void 0}function checksEvent(issueRepo,branches,commit,at){
for(const branch of branches){const issue=issueInBranch(branch);if(issue)return{kind:"checks",issueRepo,issue,branch,commit,at}}return void 0}function suiteEvent({check_suite:suite,repository}){return checksEvent(
(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),[suite.head_branch??""],suite.head_sha,suite.updated_at)}function statusEvent(payload){const{state,sha,branches,updated_at,repository}=payload;
const tips=branches.filter(branch=>branch.commit.sha===sha).map(({name})=>name);return state==="pending"?void 0:checksEvent((0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),tips,sha,updated_at)}}),
25428:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DQ:()=>loginOf,NP:()=>isOwn,TH:()=>idOf,UY:()=>EDITED_TEXT,Uf:()=>completeComments,
YK:()=>COMMENT,fY:()=>parentsOf,i8:()=>ISSUE,md:()=>PAGE_SIZE,sQ:()=>SUB_ISSUE_COUNTS,sU:()=>BLOCKERS,wH:()=>parentFields});const loginOf=actor=>actor?.__typename==="Bot"?`${actor.login}[bot]`:actor?.
login??"";const isOwn=({viewerDidAuthor,author})=>viewerDidAuthor||loginOf(author)==="github-actions[bot]";const PAGE_SIZE=100;const AUTHORED_TEXT="id body createdAt lastEditedAt author { __typename l\
ogin } editor { __typename login }";const COMMENT=`fullDatabaseId url viewerDidAuthor isMinimized ${AUTHORED_TEXT}`;const COMMENTS=`pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT} }`;const EDITED_TEXT=`${AUTHORED_TEXT}\

  userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;const ISSUE=`number title state updatedAt ${EDITED_TEXT}
  comments(last: ${PAGE_SIZE}) { totalCount ${COMMENTS} }
  labels(first: 100) { nodes { name } }
  repository { nameWithOwner }
  labellings: timelineItems(last: 50, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt actor { __typename login } label { name } } } }`;const BLOCKERS=`blockedBy(first: 100) { nod\
es { number closed repository { nameWithOwner } } }
  issueDependenciesSummary { blockedBy totalBlockedBy }`;const SUB_ISSUE_COUNTS="subIssuesSummary { total completed }";const parentFields=levels=>levels>0?`parent { number repository { nameWithOwner i\
sPrivate } ${parentFields(levels-1)} }`:"";const parentsOf=parent=>parent?[parent,...parentsOf(parent.parent)]:[];const EARLIER=`query EarlierComments($owner: String!, $repo: String!, $number: Int!, $\
before: String) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { comments(last: ${PAGE_SIZE}, before: $before) { ${COMMENTS} } } }
}`;const idOf=({fullDatabaseId})=>Number(fullDatabaseId);async function completeComments(api,where,last,known={comments:[],until:0,outsiders:0}){const{until,outsiders}=known;const newestKnown=Math.max(
until,...known.comments.slice(-1).map(idOf));const read=[...last.nodes];const oldest=()=>read[0]?idOf(read[0]):0;let{pageInfo}=last;while(pageInfo.hasPreviousPage&&oldest()>newestKnown){const variables={
...where,before:pageInfo.startCursor};const page=(await api.graphql(EARLIER,variables)).repository.issue.comments;read.unshift(...page.nodes);({pageInfo}=page)}const older=pageInfo.hasPreviousPage?known.
comments.filter(comment=>idOf(comment)<oldest()):[];const kept=new Set(known.comments.map(({id:id2})=>id2));return{comments:[...older,...read.filter(each=>idOf(each)>until||kept.has(each.id))],until,outsiders}}})};
