export const id=9299;export const ids=[9299];export const modules={18299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isSameBoard,
G:()=>parseBoard});var _error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56605);const ADDRESS=/^https?:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)(?:[/?#]|$)/i;function parseBoard(url){
const[,kind,owner,number]=ADDRESS.exec(url.trim())??[];if(!kind||!owner){const problem=`found ${JSON.stringify(url)}, expected an address such as https://github.com/orgs/acme/projects/3.`;throw new _error_js__WEBPACK_IMPORTED_MODULE_0__.
x([{key:"board",problem}])}return{kind:kind.toLowerCase()==="orgs"?"orgs":"users",owner,number:Number(number)}}const isSameBoard=(a,b)=>a?.number===b.number&&a.owner.toLowerCase()===b.owner.toLowerCase()}),
98010:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cy:()=>haveSameOwner,Wj:()=>leakWarning,zS:()=>readAccess,zT:()=>howToAllow});
var _api_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(93410);var _route_stored_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(83001);const VISIBILITIES=["private","internal","public"];async function readAccess(api,repo,requester){
const data=(await(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.F9)(api.rest.repos.get(repo)))?.data;if(!data)return void 0;const{access}=(await(0,_route_stored_js__WEBPACK_IMPORTED_MODULE_0__.Xg)(api,repo)).
config;const wider=VISIBILITIES.indexOf(data.visibility??(data.private?"private":"public"))-VISIBILITIES.indexOf(VISIBILITIES.includes(requester.visibility)?requester.visibility:"public");return{name:data.
full_name,defaultBranch:data.default_branch,isPublic:!data.private,isMoreVisible:wider>0,hasSameOwner:haveSameOwner(data.full_name,requester.name),isAllowed:isAmong(access.allow,requester),wouldLeak:wider<
0&&!isAmong(access.expose,requester)}}const haveSameOwner=(one,other)=>(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.G3)(one).owner.toLowerCase()===(0,_api_js__WEBPACK_IMPORTED_MODULE_1__.G3)(other).owner.toLowerCase();
function isAmong(names,{name}){const forms=[name,name.replace(/\/.*/,"/*")].map(form=>form.toLowerCase());return names.some(each=>forms.includes(each.toLowerCase()))}const howToAllow=(other,{name})=>`\
list ${name} under \`access.allow\` in the .github/castle.yml of ${other}`;const leakWarning=(other,{name,visibility})=>`More people can read ${name} (${visibility}) than ${other}, whose code Castle's\
 comments, logs and record would show. To accept that, list ${name} under \`access.expose\` in the .github/castle.yml of ${other}.`}),4178:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S:()=>capabilitiesOf,v:()=>isEnterpriseServer});const isEnterpriseServer=api=>/\/api\/v3\/?$/.test(api.request.endpoint.DEFAULTS.baseUrl);const SCHEMA=`query\
 ServerCapabilities {
  issue: __type(name: "Issue") { fields { name } }
  board: __type(name: "ProjectV2") { fields { name args { name } } }
  event: __type(name: "ProjectV2ItemStatusChangedEvent") { name }
  column: __type(name: "ProjectV2SingleSelectFieldOptionInput") { inputFields { name } }
}`;const known=new WeakMap;async function capabilitiesOf(api){if(!isEnterpriseServer(api))return{dependencies:true,moveEvents:true,cardFilter:true,columnIds:true};const capabilities=known.get(api)??capabilitiesIn(
await api.graphql(SCHEMA));known.set(api,capabilities);return capabilities}function capabilitiesIn({issue,board,event,column}){const has=(list,wanted)=>list?.some(({name})=>name===wanted)??false;return{
dependencies:has(issue.fields,"blockedBy")&&has(issue.fields,"issueDependenciesSummary"),moveEvents:event!==null,cardFilter:has(board?.fields.find(({name})=>name==="items")?.args,"query"),columnIds:has(
column?.inputFields,"id")}}}),82877:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>jobLog,w:()=>readChecks});var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
98015);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(79235);var _writes_signing_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(46428);const ROLLUP=`... on Commit { oid statusCh\
eckRollup { contexts(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes {
  ... on CheckRun {
    name conclusion title databaseId detailsUrl isRequired(pullRequestNumber: $pull)
    checkSuite { app { slug } workflowRun { event file { path } workflow { name } } }
  }
  ... on StatusContext { context state description isRequired(pullRequestNumber: $pull) }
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
context,onBase,onTip),summary:summary??"",job:checkSuite?.workflowRun?String(databaseId):void 0}});return[...checks,...[...required].filter(name=>!onHead.some(check=>check.name===name)).map(awaitedCheck)]}
async function jobLog(api,repo,job){const{data}=await api.rest.actions.downloadJobLogsForWorkflowRun({...repo,job_id:Number(job)});return String(data).replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm,"")}}),
4136:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ji:()=>Credentials,Xu:()=>AUDIENCE,cZ:()=>causesOf,z9:()=>RENEW_BEFORE_MS});
var p_retry__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(74995);const AUDIENCE="castle";const RENEW_BEFORE_MS=5*6e4;const EXCHANGE_MS=6e4;const PAUSE_AFTER_OUTAGE_MS=6e4;class Refusal extends Error{}
function causesOf(error){if(!(error instanceof Error))return String(error);const said=error.message||(error.code??error.name);return error.cause?`${said}: ${causesOf(error.cause)}`:said}class Credentials{refusal;#sources;#issued;#path;#grant;#failedAt=0;#outage;#exchange;constructor(sources,other){
this.#sources=sources;this.#issued=other?.issued??[];this.#path=other?`/api/token/${other.name}`:"/api/token"}forRepository(name){return new Credentials(this.#sources,{name,issued:this.#issued})}get hasApp(){
return this.#sources.appUrl!==void 0}get appLogin(){return this.#grant&&`${this.#grant.app}[bot]`}get appDown(){return this.hasApp&&this.#grant===void 0}takeOutage(){const outage=this.#outage;this.#outage=
void 0;return outage}token=async({renew}={renew:false})=>{const{appUrl,githubToken}=this.#sources;const isDue=this.#grant?renew||Date.parse(this.#grant.expiresAt)-Date.now()<RENEW_BEFORE_MS:!this.refusal&&
Date.now()-this.#failedAt>PAUSE_AFTER_OUTAGE_MS;if(appUrl!==void 0&&isDue)await(this.#exchange??=this.#renew(appUrl).finally(()=>this.#exchange=void 0));return this.#grant?.token??githubToken};async revoke(send){
await Promise.allSettled(this.#issued.splice(0).map(send))}async#renew(appUrl){try{this.#grant=await(0,p_retry__WEBPACK_IMPORTED_MODULE_0__.Ay)(()=>this.#ask(appUrl),{retries:2,minTimeout:500,shouldRetry:({
error})=>!(error instanceof Refusal)&&error.name!=="TimeoutError"});this.#sources.onSecret(this.#grant.token);this.#issued.push(this.#grant.token)}catch(error){this.#grant=void 0;this.#failedAt=Date.now();
if(error instanceof Refusal)this.refusal=error.message;else this.#outage=causesOf(error)}}async#ask(appUrl){const idToken=await this.#sources.idToken(AUDIENCE);this.#sources.onSecret(idToken);const response=await fetch(
`${appUrl.replace(/\/+$/,"")}${this.#path}`,{method:"POST",headers:{authorization:`Bearer ${idToken}`},signal:AbortSignal.timeout(EXCHANGE_MS)});if(response.ok)return await response.json();if(response.
status>=500||response.status===429)throw new Error(`The App answered ${response.status}.`);const{error="Check that `app-url` is the App's address."}=await response.json().catch(()=>({}));throw new Refusal(
`The Castle App gave this job no token (HTTP ${response.status}). ${error}`)}}}),80479:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Mf:()=>bookmarkOf,ll:()=>isOnPull,Tw:()=>trustedText});var p_limit=__webpack_require__(70370);var pipeline_commands=__webpack_require__(18369);;const LONGEST_MISTAKE=200;function meaningOf(body,context){
const{thread,requestsChanges,visible,config}=context;const typed=(0,pipeline_commands.GO)(body,config);const hasCommand=typed.some(({said})=>(0,pipeline_commands.y9)(said));if(!hasCommand&&requestsChanges){
const text=visible((0,pipeline_commands.I1)(body));return{commands:[{kind:"fix",guidance:text}],text,mistakes:[]}}if(typed.length===0)return void 0;const parts=typed.map(({said,besides})=>(0,pipeline_commands.
y9)(said)?commandWith(said,besides,context):{command:[],text:thread?"":visible(besides)});const unanswered=hasCommand?typed:typed.slice(1);return{commands:parts.flatMap(({command})=>command),text:joined(
...parts.map(({text})=>text)),mistakes:unanswered.flatMap(({said})=>said.kind==="mistake"?said.problem.slice(0,LONGEST_MISTAKE):[])}}function commandWith(said,besides,{thread,requestsChanges,visible}){
const all=(own="")=>visible(joined(besides,own));switch(said.kind){case"say":{const text=all(said.text);return{command:requestsChanges?{kind:"fix",guidance:text}:{kind:"reply"},text}}case"stop":return{
command:{kind:"stop"},text:all(said.text)};case"ask":return{command:{...said,task:joined(visible(said.task),visible(besides))}};case"fix":case"retry":{if(said.kind==="fix"&&thread)return{command:{...said,
thread}};const text=all(said.guidance);return{command:{...said,guidance:text},text}}default:return{command:said,text:all()}}}const joined=(...texts)=>texts.filter(Boolean).join("\n\n");var plural=__webpack_require__(
85809);var visible_text=__webpack_require__(55440);var snapshot_issue=__webpack_require__(25428);;const LOOKUPS_AT_ONCE=8;const isOnPull=(request,pull)=>entriesOf({comments:[]},pull?[pull]:[]).some(({
id:id2})=>`${request}:`.startsWith(`${id2}:`));const threadsOf=pulls=>pulls.flatMap(({reviewThreads})=>reviewThreads.nodes);function entriesOf(thread,pulls){const entry=(kind,post)=>({id:`${kind}:${post.
fullDatabaseId}`,at:post.createdAt,post});const reviews=pulls.flatMap(pull=>pull.reviews.nodes).flatMap(({submittedAt:at,...review})=>at&&review.state!=="DISMISSED"?{...entry("review",review),at,requestsChanges:review.
state==="CHANGES_REQUESTED"}:[]);const inThreads=threadsOf(pulls).flatMap(({id:id2,comments})=>comments.nodes.map(each=>({...entry("thread",each),thread:id2})));return[...[...thread.comments,...pulls.
flatMap(pull=>pull.comments.nodes)].map(each=>entry("comment",each)),...reviews,...inThreads].toSorted((a,b)=>a.at.localeCompare(b.at))}async function trustedText(thread,pulls,rules){const{config,home}=rules;
const trusted=actor=>rules.trusts((0,snapshot_issue.DQ)(actor));const counts=async({author,editor,lastEditedAt})=>await trusted(author)&&(!lastEditedAt||trusted(editor));const title=(0,visible_text.V)(
thread.issue.title);const leftOut=new Set(title.removed);const visible=markdown=>{const shown=(0,visible_text.Q)(markdown,{isWriters:true,home});for(const kind of shown.removed)leftOut.add(kind);return shown.
text.trim()};const all=entriesOf(thread,pulls).filter(({post})=>!(0,pipeline_commands.Gh)(post.body));const candidates=all.filter(({post})=>!post.isMinimized);const verdicts=await(0,p_limit.A)(LOOKUPS_AT_ONCE).
map(candidates,({post})=>counts(post));const entries=candidates.filter((_,index)=>verdicts[index]);const people=await peopleIn(entries,thread,rules.trusts);const said=notesAndRequestsIn(entries,{visible,
people,owner:home.split("/").at(-2)??"",config,leftOut});const threads=tasksIn(pulls,entries,visible);const{body,state,labels,userContentEdits}=thread.issue;const authorsTrusted=[counts(thread.issue),
...(userContentEdits?.nodes??[]).map(({editor})=>trusted(editor))];const isWriters=(await Promise.all(authorsTrusted)).every(Boolean);const text=isWriters?{body:visible(body)}:{body:"",unparsed:{body,
home}};const ignored=thread.outsiders+candidates.filter(({post},index)=>!verdicts[index]&&post.body!=="").length;const hidden=all.length-candidates.length;const issue={...text,title:title.text,writtenAt:thread.
issue.lastEditedAt??thread.issue.createdAt,open:state==="OPEN",labels:labels?.nodes.map(({name})=>name)??[],blockers:blockersOf(thread),leftOut:[...ignored>0?[`${(0,plural.L)(ignored,"comment")} writt\
en or last edited by someone without write permission`]:[],...hidden>0?[(0,plural.L)(hidden,"hidden comment")]:[],...leftOut],...await lastOutsider(thread,trusted,rules.approvedAt)};return{issue,threads,
...said}}async function peopleIn(entries,{issue,comments},trusts){const authors=[issue,...comments,...entries.map(({post})=>post)].map(({author})=>(0,snapshot_issue.DQ)(author));const doubtful=entries.
flatMap(({post,thread})=>{const{name,isSpokenTo}=!thread&&(0,pipeline_commands.Ep)(post.body)||{};return name&&!isSpokenTo&&!name.includes("/")&&!authors.includes(name)?name:[]});const verdicts=await(0,
p_limit.A)(LOOKUPS_AT_ONCE).map(doubtful,name=>trusts(name));return[...new Set([...authors,...doubtful.filter((_,index)=>verdicts[index])])]}function notesAndRequestsIn(entries,context){const{visible,
people,owner,config,leftOut}=context;const notes=[];const requests=[];const passedOver=[];for(const{id:id2,at,post,thread,requestsChanges}of entries){const{body,url,lastEditedAt}=post;const by=(0,snapshot_issue.
DQ)(post.author);const meaning=meaningOf(body,{thread,requestsChanges,visible,config});const isPlain=meaning===void 0&&!thread&&body.trim()!=="";const isAside=isPlain&&(0,pipeline_commands.P5)(body,people,
owner);if(isPlain&&config.steering==="commands")leftOut.add("comments without `/castle` (`steering: commands`)");else if(isAside)passedOver.push({id:id2,by,url});const plain=isPlain&&!isAside&&config.
steering!=="commands"?visible((0,pipeline_commands.I1)(body)):"";const reply=plain&&id2.startsWith("comment:")?[{kind:"reply"}]:[];const{text=plain,commands=reply,mistakes=[]}=meaning??{};if(text)notes.
push({id:id2,by,text,url,at,...lastEditedAt&&{editedAt:lastEditedAt}});requests.push(...commands.map((command,index)=>({id:index?`${id2}:${index+1}`:id2,by,at,command})));for(const problem of mistakes)
leftOut.add(`a command by ${by} (${problem})`)}return{notes,requests,passedOver}}function tasksIn(pulls,entries,visible){const trusted=new Set(entries.map(({post})=>post));const isReply=post=>(0,pipeline_commands.
Gh)(post.body)&&post.viewerDidAuthor&&!post.lastEditedAt;return threadsOf(pulls).flatMap(({id:id2,isResolved,path,line,originalLine,comments})=>{const counted=comments.nodes.filter(post=>trusted.has(post)||
isReply(post));const theirs=counted.filter(post=>!isReply(post));if(theirs.every(({body})=>(0,pipeline_commands.kj)(body)))return[];const said=counted.map(post=>isReply(post)?`Castle: ${(0,visible_text.
Q)(post.body,{isWriters:true}).text.trim()}`:`${(0,snapshot_issue.DQ)(post.author)}: ${visible((0,pipeline_commands.I1)(post.body))}`);const asking=theirs.filter(({body},index)=>index===0||(0,pipeline_commands.
s7)((0,pipeline_commands.I1)(body)));const version=asking.map(({fullDatabaseId,lastEditedAt})=>fullDatabaseId+(lastEditedAt??"")).join();const endsWithReply=counted.findLastIndex(isReply)>counted.findLastIndex(
each=>asking.includes(each));const location={id:id2,path,line:line??originalLine??void 0};return{...location,text:said.join("\n"),isResolved,version,endsWithReply}})}async function bookmarkOf(thread,trusts){
const newest=thread.comments.at(-1);if(!newest)return void 0;const wasJudged=comment=>!comment.isMinimized&&!(0,pipeline_commands.Gh)(comment.body);const verdicts=await(0,p_limit.A)(LOOKUPS_AT_ONCE).map(
thread.comments,async comment=>(0,snapshot_issue.NP)(comment)||!wasJudged(comment)||trusts((0,snapshot_issue.DQ)(comment.author)));const kept=thread.comments.filter((_,index)=>verdicts[index]).map(({id:id2})=>id2);
const outsiders=thread.outsiders+thread.comments.length-kept.length;if(outsiders===0||kept.length>snapshot_issue.md)return void 0;return{until:Math.max(thread.until,(0,snapshot_issue.TH)(newest)),kept,
outsiders}}function blockersOf({issue:{blockedBy,issueDependenciesSummary:summary,repository}}){if(!blockedBy||!summary)return[];const named=blockedBy.nodes.flatMap(blocker=>{if(!blocker||blocker.closed)
return[];const{nameWithOwner}=blocker.repository;return`${nameWithOwner===repository.nameWithOwner?"":nameWithOwner}#${blocker.number}`});const hidden=Math.min(summary.blockedBy-named.length,summary.totalBlockedBy-
blockedBy.nodes.filter(Boolean).length);return hidden>0?[...named,`${(0,plural.L)(hidden,"issue")} in a repository that Castle cannot read`]:named}async function lastOutsider({issue},trusted,approvedAt=""){
const edits=(issue.userContentEdits?.nodes??[]).filter(({editedAt})=>editedAt>=approvedAt);const history=edits.length===0||await trusted(issue.author)?[]:edits;const changes=[...issue.lastEditedAt?[{actor:issue.
editor,at:issue.lastEditedAt}]:[],...history.flatMap(({editor,editedAt})=>editedAt>issue.createdAt?{actor:editor,at:editedAt}:[]),...issue.timelineItems.nodes.map(({actor,createdAt})=>({actor,at:createdAt}))];
const latest=async list=>{const since=list.filter(({at})=>at>=approvedAt);const times=await Promise.all(since.map(async({actor,at})=>await trusted(actor)?[]:[at]));return times.flat().toSorted().at(-1)};
const outsiderEditedAt=await latest(changes);const outsiderAt=outsiderEditedAt??await latest([{actor:issue.author,at:issue.createdAt}]);return{outsiderAt,outsiderEditedAt}}}),42535:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Df:()=>writersAmong,QX:()=>trustedAmong,Vi:()=>isWorkflowLogin,lN:()=>writersFrom,zE:()=>writersSelection});var _git_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60597);var _api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93410);var _graphql_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(79235);const MOST_REMEMBERED=5e3;function trustedAmong(api,repo,config,writers=[]){
const listed=new Set([...config.trusted,...writers].map(normalised));const answers=new _git_cache_js__WEBPACK_IMPORTED_MODULE_1__.l(MOST_REMEMBERED);async function mayWrite(username){const answer=await(0,
_api_js__WEBPACK_IMPORTED_MODULE_2__.F9)(api.rest.repos.getCollaboratorPermissionLevel({...repo,username}));return answer?.data.permission==="admin"||answer?.data.permission==="write"}return async login=>{
const name=normalised(login);if(listed.has(name))return true;if(name===""||name.endsWith("[bot]"))return false;return answers.get(name,()=>mayWrite(name))}}async function writersAmong(api,repo,logins){
const fields=writersSelection(logins);const query=`query Writers($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;const answer=fields&&await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.
_Y)(api,query,repo).catch(()=>void 0);return writersFrom(answer&&answer.data.repository||{})}const writersSelection=logins=>[...new Set(logins.map(normalised))].filter(name=>name!==""&&!name.endsWith(
"[bot]")).slice(0,20).map((name,index)=>`person${index}: collaborators(login: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.eu)(name)}, first: 1) { edges { permission node { login } } }`).join("\n");const writersFrom=repository=>Object.
entries(repository).flatMap(([key,value])=>/^person\d+$/.test(key)&&value?.edges||[]).flatMap(edge=>edge&&["ADMIN","MAINTAIN","WRITE"].includes(edge.permission)?edge.node.login:[]);const normalised=login=>login.
trim().replace(/^@/,"").toLowerCase();const isWorkflowLogin=login=>/^github-actions(\[bot\])?$/.test(login)}),83001:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$s:()=>readQuota,DU:()=>configFrom,Qd:()=>recordFrom,TA:()=>readFile,Xg:()=>readConfig,aE:()=>readRecord});var _config_board_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
18299);var _config_parse_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(3940);var _config_schema_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60445);var _pipeline_damage_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
12490);var _pipeline_quota_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(73367);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(38726);var _pipeline_stored_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
63180);var _api_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(93410);function configFrom(text){try{const config=(0,_config_parse_js__WEBPACK_IMPORTED_MODULE_1__.o4)(text);return{config,board:config.
board===void 0?void 0:(0,_config_board_js__WEBPACK_IMPORTED_MODULE_0__.G)(config.board),isBroken:false}}catch(error){if(error instanceof _config_parse_js__WEBPACK_IMPORTED_MODULE_1__.xL)return{config:(0,
_config_parse_js__WEBPACK_IMPORTED_MODULE_1__.o4)(void 0),isBroken:true};throw error}}const readConfig=async(api,repo)=>configFrom(await readFile(api,repo,_config_schema_js__WEBPACK_IMPORTED_MODULE_2__.
tF));const readRecord=async(api,repo,issue)=>recordFrom(await readFile(api,repo,"state.json",(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__.Ji)(issue)),issue);function recordFrom(text,issue){try{return text===
void 0?{}:{state:(0,_pipeline_stored_js__WEBPACK_IMPORTED_MODULE_6__.Tw)(_pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__.Uw,text,`${(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__.Ji)(issue)}:state\
.json`)}}catch(error){if(error instanceof _pipeline_stored_js__WEBPACK_IMPORTED_MODULE_6__.cv)return{state:(0,_pipeline_damage_js__WEBPACK_IMPORTED_MODULE_3__.l)(text,issue),damage:error.message};if(error instanceof
_pipeline_stored_js__WEBPACK_IMPORTED_MODULE_6__.W1)return{problem:error.message};throw error}}const readQuota=async(api,repo)=>(0,_pipeline_quota_js__WEBPACK_IMPORTED_MODULE_4__.Km)(await readFile(api,
repo,_pipeline_quota_js__WEBPACK_IMPORTED_MODULE_4__.uh,_pipeline_quota_js__WEBPACK_IMPORTED_MODULE_4__.lK)).quota;async function readFile(api,repo,path,ref){const answer=await(0,_api_js__WEBPACK_IMPORTED_MODULE_7__.
F9)(api.rest.repos.getContent({...repo,path,ref,mediaType:{format:"raw"}}));const text=answer?.data;return typeof text==="string"?text:void 0}}),35392:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Es:()=>readPull,S9:()=>PULL,VA:()=>completePull,em:()=>conflicts,ky:()=>mergeabilityOf});var _graphql_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(79235);
var _read_until_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68465);var _issue_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(25428);const MERGEABILITY="mergeable headRefOid headRef { targ\
et { oid } }";const LISTS={comments:_issue_js__WEBPACK_IMPORTED_MODULE_2__.YK,reviews:`state submittedAt ${_issue_js__WEBPACK_IMPORTED_MODULE_2__.YK}`};const pageOf=(list,from="")=>`${list}(last: 100 ${from}\
) { pageInfo { hasPreviousPage startCursor } nodes { ${LISTS[list]} } }`;const inThread=(count,from="")=>`comments(last: ${count} ${from}) { pageInfo { hasPreviousPage startCursor } nodes { ${_issue_js__WEBPACK_IMPORTED_MODULE_2__.
YK} } }`;const threadsFrom=(from="")=>`reviewThreads(first: 100 ${from}) {
  ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__.AS}
  nodes { id isResolved path line originalLine ${inThread(30)} }
}`;const PULL=`id number state isInMergeQueue mergeCommit { oid } baseRefName baseRef { target { oid } }
  ${MERGEABILITY}
  ${pageOf("comments")} ${pageOf("reviews")} ${threadsFrom()}`;const EARLIER_IN_THREAD=`query EarlierInThread($id: ID!, $cursor: String) {
  node(id: $id) { ... on PullRequestReviewThread { ${inThread(100,"before: $cursor")} } }
}`;const onPull=(name,fields,more="")=>`query ${name}($owner: String!, $repo: String!, $number: Int! ${more}) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
}`;async function readPull(api,where){return completePull(api,where,(await api.graphql(onPull("Pull",PULL),where)).repository.pullRequest)}async function completePull(api,{owner,repo},pull){const more=async(fields,cursor)=>{
const query=onPull("MoreOnPull",fields,"$cursor: String");return(await api.graphql(query,{owner,repo,number:pull.number,cursor})).repository.pullRequest};const readThreads=async cursor=>(await more(threadsFrom(
"after: $cursor"),cursor)).reviewThreads;pull.reviewThreads.nodes=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.Bq)(readThreads,pull.reviewThreads);for(const list of["comments","reviews"])await addEarlier(
pull[list],async cursor=>(await more(pageOf(list,"before: $cursor"),cursor))[list]);for(const{id:id2,comments}of pull.reviewThreads.nodes)await addEarlier(comments,async cursor=>(await api.graphql(EARLIER_IN_THREAD,
{id:id2,cursor})).node.comments);return pull}async function addEarlier(all,before){for(let page=all;page.pageInfo.hasPreviousPage;){page=await before(page.pageInfo.startCursor);all.nodes.unshift(...page.
nodes)}}const mergeabilityOf=({mergeable,headRef,headRefOid})=>headRef&&headRef.target.oid!==headRefOid?"UNKNOWN":mergeable;async function conflicts(api,where){const read=async()=>mergeabilityOf((await api.
graphql(onPull("Mergeable",MERGEABILITY),where)).repository.pullRequest);return await(0,_read_until_js__WEBPACK_IMPORTED_MODULE_1__.L)(read,mergeable=>mergeable!=="UNKNOWN",[500,1e3,2e3,4e3])==="CONFL\
ICTING"}}),76027:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Z:()=>IssueGone,R:()=>readSnapshot});var dist_bundle=__webpack_require__(
19964);var github_api=__webpack_require__(93410);var github_board=__webpack_require__(89546);var capabilities=__webpack_require__(4178);var graphql=__webpack_require__(79235);var read_until=__webpack_require__(
68465);var snapshot_issue=__webpack_require__(25428);;const FIELDS=`${github_board.PE} isArchived content { ... on Issue { id } }`;const isCardOf=(card,board,issue)=>card?.content?.id===issue.id&&card.
project.id===board.id&&!card.isArchived;async function cardById(api,board,issue,id2){const query=`query Card($id: ID!) { node(id: $id) { ... on ProjectV2Item { ${FIELDS} } } }`;const card=id2?(await(0,
graphql.gq)(api.graphql(query,{id:id2})))?.node:void 0;return isCardOf(card,board,issue)?card:void 0}async function searchBoard(api,board,issue){const{cardFilter}=await(0,capabilities.S)(api);const filter=cardFilter?
`query: "repo:${issue.repository.nameWithOwner} is:issue"`:"";const query=`query BoardCards($board: ID!, $after: String) { node(id: $board) { ... on ProjectV2 {
    items(first: 100 after: $after ${filter}) { ${graphql.AS} nodes { ${FIELDS} } }
  } } }`;const readPage=async after=>(await(0,graphql.gq)(api.graphql(query,{board:board.id,after})))?.node?.items;for await(const card of(0,graphql.Nh)(readPage))if(isCardOf(card,board,issue))return card;
return void 0}var snapshot_pull=__webpack_require__(35392);;const OPTIONAL_FIELDS=["board","projectItems","moves","linked","blockedBy","kept"];const isHarmless=fault=>(fault.path??[]).some(field=>field===
"automations"||(0,graphql.Kq)(fault)&&OPTIONAL_FIELDS.includes(String(field)));const isMissing=({faults},field)=>faults.some(({type,path})=>type==="NOT_FOUND"&&path?.join(".")===field);async function readSnapshot(api,query,previous){
const startedAt=performance.now();const bookmark=previous?void 0:query.bookmark;const{data,faults}=await(0,read_until.L)(()=>findIssue(api,{...query,bookmark}),answer=>!isMissing(answer,"repository.pu\
llRequest"));const fault=faults.find(each=>!isHarmless(each));const{issue,pullRequest}=data.repository??{};if(fault&&!(0,graphql.Kq)(fault))throw new graphql.gk(fault);if(fault||!issue)throw unreadable(
query,fault&&new graphql.gk(fault));const repo=(0,github_api.G3)(issue.repository.nameWithOwner);const kept=data.kept?.filter(comment=>comment!==null)??[];const known=previous?.thread??(bookmark&&{...bookmark,
comments:kept});const[comments,pull,board]=await Promise.all([(0,snapshot_issue.Uf)(api,{...repo,number:query.issue},issue.comments,known),pullRequest&&(0,snapshot_pull.VA)(api,repo,pullRequest),addCard(
api,query.board&&(0,github_board.De)(query.board,data),issue,query.card,previous?.board)]);return{startedAt,repo,thread:{viewer:data.viewer,issue,...comments},board,pull}}async function findIssue(api,query){
const answer=await queryIssue(api,query);const renamed=isMissing(answer,"repository")&&await newNameOf(api,query.repo);if(renamed)return findIssue(api,{...query,repo:renamed});const gone=isMissing(answer,
"repository.issue")&&await whatBecameOf(api,query.repo,query.issue);if(gone)throw new IssueGone(gone,{cause:unreadable(query)});return answer}async function queryIssue(api,query){try{const answer=await(0,
graphql._Y)(api,await queryText(api,query),query.repo);if(!query.board||answer.data.repository?.issue||!answer.faults.every(isHarmless))return answer}catch(error){const lacksScope=error instanceof dist_bundle.
rp&&error.errors?.some(({type})=>type==="INSUFFICIENT_SCOPES");if(!lacksScope)throw error;if(!query.board)throw unreadable(query,error)}return queryIssue(api,{...query,board:void 0})}async function queryText(api,{
issue,board,pull,bookmark}){const{dependencies,moveEvents}=await(0,capabilities.S)(api);const cards=moveEvents?`${github_board.Y$} moves: ${github_board.l2}`:github_board.Y$;return`query Thread($owner\
: String!, $repo: String!) {
    viewer { login databaseId }
    ${board?(0,github_board.vm)(board):""}
    ${bookmark?`kept: nodes(ids: [${bookmark.kept.map(graphql.eu).join()}]) { ... on IssueComment { ${snapshot_issue.YK} } }`:""}
    repository(owner: $owner, name: $repo) {
      issue(number: ${issue}) { ${snapshot_issue.i8} ${dependencies?snapshot_issue.sU:""} ${board?cards:""} }
      ${pull?`pullRequest(number: ${pull}) { ${snapshot_pull.S9} }`:""}
    }
  }`}async function addCard(api,board,issue,cardId,previous){const listed=board&&(0,github_board.tL)(board,issue);const{owner}=(0,github_api.G3)(issue.repository.nameWithOwner);if(!listed||listed.card||
listed.address.owner.toLowerCase()===owner.toLowerCase())return listed;const wasSearchedInVain=previous&&!previous.card;const card=await cardById(api,listed,issue,previous?.card?.id??cardId)??(wasSearchedInVain?
void 0:await searchBoard(api,listed,issue));return(0,github_board.tL)(listed,{...issue,projectItems:{nodes:[card??null]}})}const unreadable=({repo,issue},cause)=>new Error(`${(0,github_api.Vb)(repo)}#${issue}\
 is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`,{cause});class IssueGone extends Error{}async function whatBecameOf(api,repo,number){
try{const{data}=await api.rest.issues.get({...repo,issue_number:number});const isHere=data.repository_url.toLowerCase().endsWith(`/${repo.owner}/${repo.repo}`.toLowerCase());return isHere?void 0:`The \
issue was transferred to ${data.html_url}.`}catch(error){if((0,github_api.c2)(error)===410)return"The issue was deleted.";if((0,github_api.c2)(error)===404)return"The issue was deleted, or transferred\
 to a repository that this token cannot read.";throw error}}async function newNameOf(api,repo){const name=(await(0,github_api.F9)(api.rest.repos.get({...repo})))?.data.full_name;return name&&!(0,github_api.
$U)(repo,name)?(0,github_api.G3)(name):void 0}}),27389:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ik:()=>editProgress,b0:()=>acknowledge,
kJ:()=>replyInThread,lB:()=>upsertComment,xI:()=>marked});var _api_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96770);var _graphql_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
79235);var _observe_trusted_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(80479);var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(25428);var _snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
76027);const marked=(key,text)=>`<!-- castle:${key} -->
${text}`;const findMarked=(comments,key)=>comments.find(comment=>comment.body.startsWith(marked(key,"").trim())&&(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_4__.NP)(comment));async function upsertComment(api,snapshot,wanted){
const{repo,thread,pull}=snapshot;const{key,text,recorded,answers}=wanted;const body=marked(key,text);const isOnIssue=!answers||!(0,_observe_trusted_text_js__WEBPACK_IMPORTED_MODULE_2__.ll)(answers,pull);
const idIn=each=>findMarked(isOnIssue?each.thread.comments:each.pull?.comments.nodes??[],key)?.fullDatabaseId;const id2=recorded??idIn(snapshot);if(id2&&await(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.F9)(
api.rest.issues.updateComment({...repo,comment_id:Number(id2),body})))return id2;const create=async()=>{const{commentEdge}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Tk)(api,{name:"addComment",input:{
subjectId:isOnIssue?thread.issue.id:pull?.id,body},select:"commentEdge { node { fullDatabaseId } }",creates:true});return commentEdge.node.fullDatabaseId};const query={repo,issue:thread.issue.number,pull:pull?.
number};return(0,_client_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(create,async()=>idIn(await(0,_snapshot_snapshot_js__WEBPACK_IMPORTED_MODULE_3__.R)(api,query,snapshot)))}async function editProgress(api,repo,id2,text){
const edit={...repo,comment_id:Number(id2),body:marked("status",text)};await(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.F9)(api.rest.issues.updateComment({...edit,request:{retries:0,dispensable:true}}))}async function acknowledge(api,repo,request){
const[kind,id2]=request.split(":");if(kind==="comment")await api.rest.reactions.createForIssueComment({...repo,...(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.Oo)(),comment_id:Number(id2),content:"+1"})}const REVIEW_THREAD=`\
query ReviewThread($id: ID!) {
  node(id: $id) { ... on PullRequestReviewThread { comments(last: 100) { nodes { ${_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_4__.YK} } } } }
}`;async function replyInThread(api,id2,key,text){const isAnswered=async()=>{const{data,faults}=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__._Y)(api,REVIEW_THREAD,{id:id2});if(faults[0]&&faults[0].
type!=="NOT_FOUND")throw new _graphql_js__WEBPACK_IMPORTED_MODULE_1__.gk(faults[0]);return data.node?findMarked(data.node.comments.nodes,key):true};const input={pullRequestReviewThreadId:id2,body:marked(
key,text)};const create=()=>(0,_graphql_js__WEBPACK_IMPORTED_MODULE_1__.Tk)(api,{name:"addPullRequestReviewThreadReply",input,creates:true});if(!await isAnswered())await(0,_client_js__WEBPACK_IMPORTED_MODULE_0__.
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
c2)(error)!==422||!/fast.forward|already exists/i.test(error.message))throw error;return(await api.rest.git.getRef({...repo,ref:`heads/${name}`})).data.object.sha===sha}}})};
