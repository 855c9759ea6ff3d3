export const id=9408;export const ids=[9408];export const modules={18299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isSameBoard,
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
}`;const known=new WeakMap;async function capabilitiesOf(api){if(!isEnterpriseServer(api))return{dependencies:true,subIssues:true,moveEvents:true,cardFilter:true,columnIds:true};const capabilities=known.
get(api)??capabilitiesIn(await api.graphql(SCHEMA));known.set(api,capabilities);return capabilities}function capabilitiesIn({issue,board,event,column}){const has=(list,wanted)=>list?.some(({name})=>name===
wanted)??false;return{dependencies:has(issue.fields,"blockedBy")&&has(issue.fields,"issueDependenciesSummary"),subIssues:["parent","subIssues","subIssuesSummary"].every(name=>has(issue.fields,name)),moveEvents:event!==
null,cardFilter:has(board?.fields.find(({name})=>name==="items")?.args,"query"),columnIds:has(column?.inputFields,"id")}}}),57875:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gm:()=>readAttachment,Ii:()=>readLinkedFile,RG:()=>download});var _base_read_up_to_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(52526);var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
85809);var _api_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(93410);var _graphql_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(79235);const MOST_BYTES=5e6;const MOST_NAME_PARTS=8;async function readLinkedFile(target,{
place,lines}){if(!target.isOurs)throw new Error("it is in another owner's repository, so paste what matters");if(place.some(part=>["",".",".."].includes(part)))throw new Error("its path is not a plain\
 one");const{commit,path}=await locate(target,place);if((await target.hidden())(path))throw new Error(".castleignore hides it");const field=`object(expression: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.
eu)(`${commit}:${path}`)}) { ... on Blob { text isTruncated } }`;const{text,isTruncated}=(await inRepo(target,"LinkedFile",field)).object??{};if(text===void 0)throw new Error("there is no such file");
if(text===null)throw new Error("it is not text");const all=text.replace(/\r?\n$/,"").split(/\r?\n/);const[first,last]=lines??[1,all.length];if(first>all.length)throw new Error(isTruncated?"the file is\
 too large":`the file has only ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_1__.L)(all.length,"line")}`);const shown=all.slice(first-1,last).map((line,index)=>`${first+index} ${line}`);const leftOut=isTruncated&&
last>=all.length?["its end, since the file is too large"]:[];return{text:`${path} at ${commit.slice(0,7)}:
${shown.join("\n")}`,isData:true,leftOut}}async function inRepo({api,repo},name,fields){const query=`query ${name}($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields}\
 } }`;const answer=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.gq)(api.graphql(query,repo));if(!answer?.repository)throw new Error("the job's token cannot read it");return answer.repository}async function locate(target,typed){
const place=/^refs\/(?:heads|tags)\//.test(typed.join("/"))?typed.slice(2):typed;const[start=""]=place;const names=place.slice(1,MOST_NAME_PARTS+1).flatMap((_,index)=>["heads","tags"].map(kind=>({kind,
parts:index+1})));const fields=["defaultBranchRef { target { oid } }",...names.map(({kind,parts})=>`${kind}${parts}: ref(qualifiedName: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__.eu)(`refs/${kind}/${place.
slice(0,parts).join("/")}`)}) { target { oid } }`),/^[\da-f]{7,40}$/i.test(start)?`commit: object(expression: "${start}") { ... on Commit { oid associatedPullRequests(first: 10) { nodes { state isCros\
sRepository } } } }`:""];const revisions=await inRepo(target,"LinkedRevision",fields.join("\n"));const at=(commit,parts=1)=>({commit,path:place.slice(parts).join("/")});for(const{kind,parts}of names){
const ref=revisions[`${kind}${parts}`];if(ref)return at(ref.target.oid,parts)}const tip=revisions.defaultBranchRef?.target.oid??"";if(start==="HEAD")return at(tip);const{oid,associatedPullRequests:pulls}=revisions.
commit??{};if(!oid)throw new Error("there is no such branch, tag or commit");const isProposed=pulls?.nodes.some(({state,isCrossRepository})=>state==="OPEN"&&!isCrossRepository);if(oid===tip||isProposed||
await isBehind(target,oid,tip))return at(oid);throw new Error("its commit is not on the default branch or in an open pull request, so link to a branch")}async function isBehind({api,repo},commit,tip){
const basehead=`${tip}...${commit}`;return(await(0,_api_js__WEBPACK_IMPORTED_MODULE_2__.F9)(api.rest.repos.compareCommitsWithBasehead({...repo,basehead,per_page:1})))?.data.ahead_by===0}async function download(address,mostBytes){
const response=await fetch(address,{signal:AbortSignal.timeout(2e4)});const{body,isCut}=await(0,_base_read_up_to_js__WEBPACK_IMPORTED_MODULE_3__.V)(response.body??[],mostBytes);if(isCut)throw new Error(
`it is larger than ${mostBytes/1e6} MB`);return{body,status:response.status}}async function readAttachment(address){const{body,status}=await download(address,MOST_BYTES);if(status===404)throw new Error(
"it is gone, or is private, which only a browser can open, so paste its text");if(status!==200)throw new Error(`GitHub answered ${status}`);const mark=body.toString("hex",0,2);const text=new TextDecoder(
mark==="fffe"?"utf-16le":mark==="feff"?"utf-16be":"utf-8").decode(body);if(/\0|^%PDF-/.test(text))throw new Error("it is not text");if(/^\s*<!doctype html/i.test(text)&&!/\.html?$/i.test(address))throw new Error(
"it needs a sign-in");return{text,isData:true,leftOut:[]}}}),22280:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{k:()=>linkSource});
var ignore=__webpack_require__(70298);var cache=__webpack_require__(60597);var other_repo=__webpack_require__(11902);var links=__webpack_require__(70394);var pipeline_protected=__webpack_require__(673);
var github_access=__webpack_require__(98010);var github_api=__webpack_require__(93410);var stored=__webpack_require__(83001);var issue=__webpack_require__(25428);var files=__webpack_require__(57875);var attachments=__webpack_require__(
48981);var commands=__webpack_require__(18369);var plural=__webpack_require__(85809);var visible_text=__webpack_require__(55440);var graphql=__webpack_require__(79235);var trusted_text=__webpack_require__(
43530);;const LATEST_COMMENTS=50;const MOST_FILES=100;const OUTSIDER="someone without write permission here";const SHARED=`title ${issue.UY} comments(last: ${LATEST_COMMENTS}) { totalCount nodes { ${issue.
YK} } }`;const THREAD=`query LinkedThread($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issueOrPullRequest(number: $number) {
    __typename
    ... on Issue { issueState: state stateReason ${SHARED} }
    ... on PullRequest { pullState: state isCrossRepository ${SHARED} }
  } }
}`;const ONE_COMMENT=`query LinkedComment($id: ID!) { node(id: $id) {
  ... on IssueComment { ${issue.YK} }
  ... on PullRequestReview { ${issue.YK} }
  ... on PullRequestReviewComment { ${issue.YK} path originalLine }
} }`;async function readLinkedThread(target,link,rules){const answer=await(0,graphql.gq)(target.api.graphql(THREAD,{...target.repo,number:link.number}));const thread=answer?.repository?.issueOrPullRequest;
if(!thread)throw new Error("there is no such issue or pull request, or the job's token cannot read it");const reading=new Reading(target,link,rules);const state=(thread.pullState??thread.issueState??"").
toLowerCase();const why=thread.stateReason==="NOT_PLANNED"?" as not planned":"";const parts=[!rules.isOnlyComment&&`${thread.pullState?"Pull request":"Issue"}, ${state}${why}`,!rules.isOnlyComment&&await reading.
description(thread),...link.comment?[await reading.linkedComment(link.comment)]:await reading.comments(thread),thread.pullState&&!link.comment&&await reading.change(thread)];return{text:parts.filter(Boolean).
join("\n\n"),leftOut:[...reading.leftOut]}}class Reading{leftOut=new Set;#target;#number;#rules;#trusted=actor=>this.#rules.trusts((0,issue.DQ)(actor));constructor(target,{number},rules){this.#target=
target;this.#number=number;this.#rules=rules}async description(thread){const{api,repo,isHome}=this.#target;if((await(0,trusted_text.ww)({issue:thread},this.#trusted)).outsiderAt){const approvedAt=isHome?
(await(0,stored.aE)(api,repo,this.#number)).state?.issue.approvedAt:void 0;if(!approvedAt||(await(0,trusted_text.ww)({issue:thread},this.#trusted,approvedAt)).outsiderAt)return this.#omit(`its title a\
nd description, written or edited by ${OUTSIDER}, so quote what matters`)}const hands=[thread.author,...(thread.userContentEdits?.nodes??[]).map(({editor})=>editor)];const isWriters=(await Promise.all(
hands.map(this.#trusted))).every(Boolean);return`Title: ${(0,visible_text.V)(thread.title).text}
${this.#visible(thread.body,isWriters)}`.trim()}async comments({comments:{nodes,totalCount}}){const said=nodes.filter(({body})=>!(0,commands.Gh)(body)&&!isOnlyCommands(body)).toReversed();const kept=[];
for(const comment of said)if(this.#rules.mayLookUp((0,issue.DQ)(comment.author))&&await this.#counts(comment))kept.unshift(this.#quoted(comment));if(kept.length<said.length)this.#omit(`${(0,plural.L)(
said.length-kept.length,"comment")} hidden or not known to be a writer's`);if(totalCount>nodes.length)this.#omit(`the comments before the last ${nodes.length}`);return kept}async linkedComment({list,id:id2}){
const{api,repo}=this.#target;const ask=()=>list==="reviews"?api.rest.pulls.getReview({...repo,pull_number:this.#number,review_id:Number(id2)}):(list==="comments"?api.rest.issues.getComment:api.rest.pulls.
getReviewComment)({...repo,comment_id:Number(id2)});const node=(await(0,github_api.F9)(ask()))?.data.node_id;if(!node)return this.#omit("the comment, which no longer exists");const comment=(await api.
graphql(ONE_COMMENT,{id:node})).node;const{path,originalLine,body}=comment;if((0,commands.Gh)(body))return this.#omit("the comment, which is Castle's own, so quote what matters");if(!await this.#counts(
comment))return this.#omit(`the comment, which is hidden or is by ${OUTSIDER}, so quote what matters`);if(path&&(await this.#target.hidden())(path))return this.#omit("the comment, on a file that .cast\
leignore hides");return`The linked comment${path?`, on ${path}${originalLine?`:${originalLine}`:""}`:""}
${this.#quoted(comment)}`}async change({pullState,isCrossRepository}){const{api,repo,isOurs}=this.#target;if(!isOurs||isCrossRepository&&pullState!=="MERGED")return this.#omit(`its diff, which is by ${OUTSIDER}`);
const{data}=await api.rest.pulls.listFiles({...repo,pull_number:this.#number,per_page:MOST_FILES});const isHidden=await this.#target.hidden();const shown=data.filter(({filename,previous_filename:old=filename})=>![
filename,old].some(isHidden));if(shown.length<data.length)this.#omit(`${(0,plural.L)(data.length-shown.length,"file")} that .castleignore hides`);if(data.length===MOST_FILES)this.#omit(`any files past\
 the first ${MOST_FILES}`);const diffs=shown.map(({filename,status,patch="(binary or too large)"})=>`${status}: ${filename}
${patch}`);return diffs.length>0?`Its diff (data):
${diffs.join("\n")}`:""}async#counts({author,editor,lastEditedAt,isMinimized}){return!isMinimized&&await this.#trusted(author)&&(!lastEditedAt||this.#trusted(editor))}#quoted({author,body}){return`${(0,
issue.DQ)(author)}: ${this.#visible((0,commands.I1)(body),true)}`}#visible(markdown,isWriters){const{text,removed}=(0,visible_text.Q)(markdown,{isWriters,home:this.#rules.home});for(const kind of removed)
this.#omit(kind);if((0,attachments.Of)(text).length>0)this.#omit("its images and attached files");return text.trim()}#omit(what){this.leftOut.add(what);return""}}const isOnlyCommands=body=>(0,commands.
GO)(body).length>0&&/^\s*\S+\s+\w+\W*$/.test(body);;const MOST_PEOPLE=30;const CLOSED="its repository does not exist, or is private and has not opened itself to this one with `access`";function linkSource(origin){
const{url,repo,own}=origin;const targets=new cache.l;const results=new cache.l;const people=new Set;const rules={home:url,trusts:origin.trusts,mayLookUp:login=>people.has(login)||people.size<MOST_PEOPLE&&
!!people.add(login)};async function read(link){if(link.kind==="other")throw new Error(link.why);if(link.kind==="attachment")return(0,files.Gm)(link.name);const target=await targets.get(link.repo.toLowerCase(),
()=>source_open(origin,link.repo));if(!target)throw new Error(origin.resolver?CLOSED:"links from a fork or in a local run lead to no other repository");if(link.kind==="file")return(0,files.Ii)(target,
link);return readLinkedThread(target,link,{...rules,isOnlyComment:target.isHome&&own.includes(link.number)})}const isItself=link=>link.kind==="thread"&&(0,github_api.$U)(repo,link.repo)&&own.includes(
link.number)&&!link.comment;return{home:url,parents:(0,issue.fY)(origin.parent).map(({repository,number})=>repository.isPrivate&&origin.visibility==="public"?{kind:"other",name:"A parent issue",why:"i\
t is in a private repository"}:(0,links.t)(repository.nameWithOwner,number,url)),read:async link=>isItself(link)?void 0:results.get(link.name,()=>read(link))}}async function source_open({api,repo,visibility,
resolver},name){const home=(0,github_api.Vb)(repo);if((0,github_api.$U)(repo,name))return targetOf(api,home,home);if(!resolver)return false;const requester={name:home,visibility};let access=await(0,github_access.
zS)(api,(0,github_api.G3)(name),requester);if((0,github_api.$U)(repo,access?.name))return targetOf(api,home,home);if(!access&&(0,github_access.Cy)(name,home)){try{({api}=await resolver.named(name))}catch(error){
if(error instanceof other_repo.Zz)return false;throw error}access=await(0,github_access.zS)(api,(0,github_api.G3)(name),requester)}return!!access&&(access.isPublic||access.isAllowed&&!access.wouldLeak)&&
targetOf(api,access.name,home)}function targetOf(api,name,home){const repo=(0,github_api.G3)(name);let hidden;const readHidden=async()=>{const rules=ignore({allowRelativePaths:true}).add(await(0,stored.
TA)(api,repo,pipeline_protected.bS)??"");return path=>rules.ignores(path)};const isHome=(0,github_api.$U)(repo,home);return{api,repo,isHome,isOurs:(0,github_access.Cy)(name,home),hidden:()=>hidden??=readHidden()}}}),
28799:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{d:()=>readPicture});var entities_decode__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
81161);var _images_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(43583);var _pipeline_attachments_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48981);var _links_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
57875);const UPLOAD_HOST=/^(?:private-)?user-images\.githubusercontent\.com$/;const UPLOAD_PATH=/^\/(?:user-attachments\/assets|private-user-images|storage\/user|[^/]+\/[^/]+\/assets\/\d+)\//;const RENDERED="\
query Rendered($id: ID!) { node(id: $id) { ... on Comment { bodyHTML } } }";async function readPicture(api,serverUrl,url,{thread,pull}={}){const onPull=pull?[pull.comments,pull.reviews,...pull.reviewThreads.
nodes.map(({comments})=>comments)]:[];const texts=[thread?.issue,...thread?.comments??[],...onPull.flatMap(({nodes})=>nodes)];const node=texts.find(each=>each?.body.includes(url))?.id;const id2=_pipeline_attachments_js__WEBPACK_IMPORTED_MODULE_2__.
eW.exec(url)?.[0];if(!isUpload(url,serverUrl)||!id2||!node)throw new Error("it was not uploaded to GitHub");const html=(await api.graphql(RENDERED,{id:node})).node.bodyHTML;const signed=[...html.matchAll(
/<img\b[^>]*?\ssrc="([^"]+)"/g)].map(([,src=""])=>(0,entities_decode__WEBPACK_IMPORTED_MODULE_3__.Gz)(src)).find(src=>isUpload(src,serverUrl)&&new URL(src).pathname.includes(id2));const{body,status}=await(0,
_links_files_js__WEBPACK_IMPORTED_MODULE_1__.RG)(signed??url,_images_check_js__WEBPACK_IMPORTED_MODULE_0__.uZ);if(status!==200)throw new Error(`GitHub answered ${status}`);const checked=(0,_images_check_js__WEBPACK_IMPORTED_MODULE_0__.
cd)(body);if("why"in checked)throw new Error(checked.why);return checked.image}function isUpload(address,serverUrl){if(!URL.canParse(address))return false;const{host,pathname}=new URL(address);return UPLOAD_HOST.
test(host)||host===new URL(serverUrl).host&&UPLOAD_PATH.test(pathname)}}),69711:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Q:()=>setAsideIfDamaged,x:()=>faultsOf});var _git_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61663);var _git_history_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28055);var _git_record_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
55546);var _pipeline_repos_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(49286);var _workspace_commits_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(95775);var _agent_role_transcript_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87849);async function faultsOf(repos){const{record}=repos;const{faults,state}=record;if(faults.some(({loses})=>loses==="state"))return faults;if(state.status==="done")return[];const ofConversation=state.
checkpoint?await(0,_agent_role_transcript_js__WEBPACK_IMPORTED_MODULE_5__.LI)(record,state.checkpoint.transcript):[];return[...faults,...await wrongBundles(repos),...ofConversation]}async function wrongBundles(repos){
const faults=[];for(const folder of repos.record.doubtfulBundles){const repo=await repos.at(folder).catch(()=>void 0);if(!repo||await bundleHoldsWork(repos,repo).catch(()=>true))continue;const problem=`${(0,
_git_record_js__WEBPACK_IMPORTED_MODULE_2__.px)(folder)} does not hold the work's commit, ${repo.work.head.sha.slice(0,7)}.`;faults.push({loses:"commits",problem})}return faults}async function bundleHoldsWork({
record,repository},{folder,remote,work}){const bundle=await record.read((0,_git_record_js__WEBPACK_IMPORTED_MODULE_2__.px)(folder));if(!bundle)return false;for(const sha of(0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__.
Fw)(bundle)){try{await remote.fetch(sha)}catch(error){if(error instanceof _git_git_js__WEBPACK_IMPORTED_MODULE_0__.XS&&error.isMissingCommit&&!work.published.includes(sha))return false;throw error}}await repository.
unbundle(bundle);return(await repository.objects([work.head.sha]))[0]!==void 0}async function setAsideIfDamaged(repos,observed){const{record}=repos;const faults=await faultsOf(repos);if(faults.length===
0)return;const keptAs=await record.keepDamaged();if(faults.some(({loses})=>loses==="commits")){if((0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_3__.AV)(record.state).some(([,{pushed}])=>pushed))await(0,
_workspace_commits_js__WEBPACK_IMPORTED_MODULE_4__.$i)(repos);else record.apply({kind:"work-kept",folders:[]})}record.apply({kind:"damage-found",faults,keptAs,observed})}}),32738:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>runJob});var pipeline_state=__webpack_require__(7161);var render_status=__webpack_require__(32751);var mirrors=__webpack_require__(38200);var purged=__webpack_require__(
76133);var mod=__webpack_require__(21916);var agent_briefing=__webpack_require__(36364);var ledger=__webpack_require__(27201);var run_role=__webpack_require__(23245);var agent_roster=__webpack_require__(
90572);var ref_store=__webpack_require__(40122);var plain_words=__webpack_require__(56955);var reports=__webpack_require__(83024);var pipeline_repos=__webpack_require__(49286);var their_pull=__webpack_require__(
29219);var code=__webpack_require__(85172);var layout=__webpack_require__(99315);var notices=__webpack_require__(15984);var briefs=__webpack_require__(51165);var read_workspace=__webpack_require__(32468);
var external_node_events_=__webpack_require__(78474);var promises_=__webpack_require__(58500);var p_limit=__webpack_require__(70370);var git=__webpack_require__(61663);var pipeline_quota=__webpack_require__(
73367);var spend=__webpack_require__(84567);;const SLICE={share:.1,usd:1};const LAST_CALLS=4;const ROUNDING={usd:1e-9,tokens:0};function returnReserve({record:record2,quota}){quota.giveBack(record2.state.
spend.reserved.usd);record2.apply({kind:"reserve-returned"})}class Budget{waitsFor;#options;#stage;#started=Date.now();#promised=new Map;#inTurn=(0,p_limit.A)(1);#events=new external_node_events_.EventEmitter;constructor(options,stage){
this.#options=options;this.#stage=stage}get#spend(){return this.#options.record.state.spend}get#left(){return(0,spend.tY)((0,spend.oY)(this.#spend,this.#options.config),(0,spend.RT)(this.#spend),-1)}open(){
return this.#reserve(spend.K$)}account(){const key={};const release2=()=>{if(this.#promised.delete(key))this.#events.emit("released")};return{release:release2,afford:estimate=>{release2();return this.#inTurn(
()=>this.#afford(key,estimate))},pay:usage=>{release2();this.#pay(usage)}}}async#afford(key,estimate){for(;;){if(!(0,spend.hU)(this.#left,estimate))return"no";const need=[...this.#promised.values()].reduce(
(sum,other)=>(0,spend.tY)(sum,other),estimate);if(!(0,spend.hU)(this.#left,need))await(0,external_node_events_.once)(this.#events,"released");else if((0,spend.hU)((0,spend.tY)(this.#spend.reserved,ROUNDING),
need)){this.#promised.set(key,estimate);return(0,spend.hU)(this.#left,(0,spend.tY)(need,estimate,LAST_CALLS-1))?"yes":"last"}else if(!await this.#reserve(need))return"no"}}#pay(usage){const{record:record2,
quota}=this.#options;quota.giveBack(Math.min(0,this.#spend.reserved.usd-usage.usd));record2.apply({kind:"used",stage:this.#stage,usage:{...usage,calls:1}})}close(){const seconds=Math.round((Date.now()-
this.#started)/1e3);if(this.#spend.stages[this.#stage])this.#options.record.apply({kind:"used",stage:this.#stage,usage:{seconds}});returnReserve(this.#options)}async#reserve(need){const{record:record2,
quota,config,issue,isHosted}=this.#options;const[cap,left,held]=[(0,spend.oY)(this.#spend,config),this.#left,this.#spend.reserved];const usd=Math.min(left.usd,Math.max(need.usd,Math.min(SLICE.usd,cap.
usd*SLICE.share)));const tokens=Math.min(left.tokens,Math.max(need.tokens,Math.round(cap.tokens*SLICE.share)));const wanted={issue,step:record2.state.step,need:need.usd-held.usd,want:Math.max(0,usd-held.
usd)};const answer2=await quota.change((today,now)=>isHosted?(0,pipeline_quota.B7)(today,wanted,config,now):(0,pipeline_quota.f3)(today,wanted,config));this.waitsFor="waitsFor"in answer2?answer2.waitsFor:
void 0;if("usd"in answer2)record2.apply({kind:"reserved",amount:{usd:answer2.usd,tokens:tokens-held.tokens}});await record2.save();return!this.waitsFor}}var external_node_crypto_=__webpack_require__(77598);
var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);;const RESERVE_BYTES=2*1024*1024;const LEAST={bytes:512*1024,files:16};class DiskFull extends Error{constructor(folder){
super(`The disk is full: there is no space left on the device of ${folder}. Free some space first.`)}}function isFull(folder){try{const{bsize,blocks,bfree,bavail,files,ffree}=(0,external_node_fs_.statfsSync)(
folder);const free=bsize*(process.getuid?.()===0?bfree:bavail);return blocks>0&&free<LEAST.bytes||files>0&&ffree<LEAST.files}catch{return false}}class DiskReserve{#folders;#held=[];constructor(folders){
this.#folders=folders}hold(){for(const folder of this.#folders){try{const path=(0,external_node_path_.join)(folder,`castle-reserve-${(0,external_node_crypto_.randomUUID)()}`);const file=(0,external_node_fs_.
openSync)(path,"wx");this.#held.push(file);(0,external_node_fs_.unlinkSync)(path);(0,external_node_fs_.writeFileSync)(file,(0,external_node_crypto_.randomBytes)(RESERVE_BYTES))}catch(error){throw(0,git.
b$)(error)?new DiskFull(folder):error}}}check(){const folder=this.#folders.find(isFull);return folder===void 0?void 0:new DiskFull(folder)}release(){for(const file of this.#held.splice(0))(0,external_node_fs_.
closeSync)(file)}}var stages=__webpack_require__(86892);var wake=__webpack_require__(98015);var render_escape=__webpack_require__(78035);;function stageComment(stage,state,report){const[head,...rest]=report??
[`${(0,stages.Gg)(stage)} has no report yet.`];const earlier=state.asked.filter(asked=>asked.stage===stage).map(({questions,why=""})=>(0,layout.qN)((0,render_escape.CS)(why),(0,layout.jN)(questions.map(
render_escape.mG))));const details=[...rest,(0,layout.TM)("Questions asked",earlier.join("\n\n---\n\n"))];return(0,render_escape.Uj)({head,details,tail:""},`${(0,render_escape.aY)(`reports/${stage}.js\
on`)} in ${(0,render_escape.aY)(`refs/castle/issues/${state.issue.number}`)}`)}function threadReply({outcome,reply,commit,isInPatch}){const where=isInPatch?"the patch that Castle offers in the convers\
ation":commit;const verdict=outcome==="declined"?"**Declined.**":where?`**Fixed** in ${where}.`:"**No change was made.**";return(0,render_escape.Uj)({head:(0,layout.qN)(verdict,(0,render_escape.CS)(reply)),
details:[],tail:""})}const roleAnswer=(role,text)=>(0,render_escape.Uj)({head:(0,layout.qN)(role&&`## The ${(0,render_escape.mG)(role)}'s answer`,(0,render_escape.CS)(text)),details:[],tail:""});var js_stages=__webpack_require__(
15728);var commits=__webpack_require__(95775);var cited_code=__webpack_require__(78406);var lessons=__webpack_require__(92034);var memory_text=__webpack_require__(77424);var stored=__webpack_require__(
63180);var tracker=__webpack_require__(39819);var render_memory=__webpack_require__(72494);;async function changeMemory(job2,{id:id2,task}){const{memory,options}=job2;const{github}=options.tracker;if(!github)
return{kind:"done"};const change=async(edit,refused2=[])=>{try{const outcomes=edit.add?.length===0?{}:await memory.change(id2,edit);const text=(0,render_memory.W)({...edit,refused:refused2,outcomes,lessons:await memory.
lessons()});job2.log("step",text);return{kind:"answered",text}}catch(error){if(error instanceof stored.W1)return{kind:"answered",text:`The memory is unchanged. ${error.message}`};throw error}};if(task.
kind==="forget")return change({forget:task.ids});const{url}=task;if(task.kind==="remember"){const{add:add2,refused:refused2}=await lessonsFrom(job2,[{text:task.rule,by:task.by}],{how:"typed",url});return change(
{add:add2,only:{url,ids:task.all}},refused2)}const offered=new Map(job2.state.lessons.map(text=>[(0,render_escape.mG)(text),text]));const ticks=(await github.ticks(task)).map(tick=>({...tick,text:offered.
get(tick.text)??tick.text}));if(ticks.length===0)return{kind:"done"};const{add,refused}=await lessonsFrom(job2,ticks,{how:"ticked",url});return change({add},refused)}async function lessonsFrom({repos,
options},wanted,origin){const add=new Map;const refused=[];let code2;for(const each of wanted){const text=repos.redactor.redact((0,memory_text.mh)(repos.redactor.redact(each.text)));const why="why"in each?
each.why:(0,memory_text.VW)(text);if(why)refused.push({text,why});if(why||!("by"in each))continue;code2??=await latestCode(repos,options.defaultBranch);const id2=(0,lessons.Sq)(text);add.set(id2,{id:id2,
text,by:each.by,...origin,at:(0,tracker.v)(),...await code2.cite(text)})}return{add:[...add.values()],refused}}async function latestCode({repository,home,trusted},defaultBranch){const{remote}=home;const commit=await remote.
tipOf(defaultBranch)??trusted.commit;if(!(await repository.objects([commit]))[0])await remote.fetch(commit);return new cited_code.z({repository,remote,commit,isHidden:trusted.isHidden})}var pipeline_evidence=__webpack_require__(
18582);var plural=__webpack_require__(85809);var render_evidence=__webpack_require__(93e3);var figures=__webpack_require__(70620);var render_reports=__webpack_require__(67818);;const SHOWN_PATCH_CHARS=2e4;
const FROM_FORK="**The fork's own code produced these results,** so it could have faked them. It ran in the sandbox, with no secret and no submodule.";const their_pull_short=commit=>(0,render_escape.aY)(
commit.slice(0,7));const warnings=(state,{commit,hasTestCommand},latest=commit)=>(0,layout.xE)("NOTE",(0,layout.qN)(latest!==commit&&`The pull request has moved on since ${their_pull_short(commit)}.`,
(0,their_pull.YJ)(state)&&FROM_FORK,!hasTestCommand&&"**No test was run:** there is no test command for the changed files."));const outputs=({gates})=>gates.map(({name,verdict,detail})=>(0,layout.TM)(
`Output of ${name}`,verdict==="failed"&&detail&&(0,render_escape.om)(detail)));const evidenceParts=(evidence,unverified=[])=>[(0,layout.xE)("WARNING",(0,render_evidence.KV)(evidence)),(0,render_evidence.
k0)(evidence),...outputs(evidence),(0,render_evidence.X_)(evidence),(0,layout.dJ)("Not verified",(0,layout.Ku)([...unverified.map(each=>(0,layout.dh)(each,400)),...(0,pipeline_evidence.vY)(evidence,render_escape.
aY,layout.dh)])),(0,layout.TM)("Already failing on the base",(0,layout.c3)(evidence.gates.flatMap(({alreadyFailing=[]})=>alreadyFailing)))];const failures=({gates})=>(0,layout.dJ)("Failing",(0,layout.
Ku)(gates.flatMap(gate=>(gate.failures??[]).slice(0,50).map(name=>(0,layout.dh)(name)))));const isRed=evidence=>(0,pipeline_evidence.RP)(evidence).length>0;function checkText(state,evidence,latest){const verdict=isRed(
evidence)?"\u274C The check fails":"\u2705 The check passes";const head=(0,layout.qN)(`### ${verdict} on ${their_pull_short(evidence.commit)}`,warnings(state,evidence,latest));const next=isRed(evidence)?
"`/castle fix` has Castle work on what fails. ":"";return(0,render_escape.Uj)({head,details:[failures(evidence),...evidenceParts(evidence)],tail:`<sub>${next}No model was used.</sub>`})}const nothingToReview=({
since})=>since?`The change is the same as when Castle reviewed ${their_pull_short(since)}. \`/castle review <what to look at>\` has all of it read again.`:"The pull request changes no file that Castle\
 may read, so there is nothing to review.";const placeOf=({path,from,to=from})=>(0,render_escape.aY)(path+(from?`:${from}${to===from?"":`-${to}`}`:""));const labelOf=({isDefect})=>isDefect?"**Defect.*\
*":"**Remark.**";function suggested({suggestion},canApply){if(suggestion===void 0||suggestion===""&&!canApply)return"";const shown=(0,render_escape.om)(suggestion);if(!canApply||!shown.includes(`
${suggestion.trimEnd()}
`))return shown;return shown.replace(/^`+/,"$&suggestion").replace(/^(.*\n)\n(`+)$/,"$1$2")}function headingOf({findings,since,head,open,fixed},evidence){const defects=findings.filter(({isDefect})=>isDefect).
length;const counts=[defects>0&&(0,plural.L)(defects,"defect"),findings.length>defects&&(0,plural.L)(findings.length-defects,"remark"),findings.length===0&&(open.length+fixed>0?"no new findings":"no f\
indings"),isRed(evidence)&&"the check fails"];const scope=since?`what has changed since ${their_pull_short(since)}`:their_pull_short(head);return`### Review of ${scope}: ${counts.filter(Boolean).join(
", ")}`}function earlierFindings({open,fixed}){const paths=[...new Set(open.map(({path})=>path))];const where=paths.length>0?` in ${(0,code.F4)(paths)}`:"";return open.length+fixed>0?`Earlier findings\
: ${fixed} fixed, ${open.length} still open${where}.`:""}function reviewOf(state,reviewed,evidence,where){const{findings,head}=reviewed;const inDiff=findings.filter(({isInDiff})=>isInDiff&&where.isInline);
const rest=findings.filter(finding=>!inDiff.includes(finding));const criteria=reviewed.criteria.map(({text,test,verdict})=>[(0,layout.dh)(text),(0,layout.dh)(test),render_reports.lN[verdict]]);const{leftOut}=state.
issue;const body=(0,render_escape.Uj)({head:(0,layout.qN)(headingOf(reviewed,evidence),warnings(state,evidence,where.latest),(0,render_escape.CS)(reviewed.summary),earlierFindings(reviewed)),details:[
...rest.map(each=>(0,layout.qN)(`${labelOf(each)} ${placeOf(each)} ${(0,render_escape.mG)(each.problem)}`,suggested(each,false))),(0,layout.tp)(["Criterion","Test","Verdict"],criteria),failures(evidence),
...evidenceParts(evidence,reviewed.unverified),leftOut.length>0?`Not shown to any model: ${leftOut.map(render_escape.mG).join("; ")}.`:"",(0,layout.dJ)("Links and attachments that could not be read",(0,
layout.p_)(state.unread.map(render_escape.aY)))],tail:`<sub>${findings.length>0||isRed(evidence)?"`/castle fix` has Castle work on these. ":""}Castle never approves. So far: ${(0,figures.xU)(state.spend)}\
</sub>`});const comments=inDiff.map(each=>{const text=`${labelOf(each)} ${(0,render_escape.mG)(each.problem)}`;const{path,from=1,to=from}=each;return{path,from,to,body:(0,render_escape.Uj)({head:text,
details:[suggested(each,true)],tail:""})}});return{commit:where.isInline?head:void 0,body,comments}}function fixText(state,reports2,{url,diff="",ciNotice}){const{patch}=(0,their_pull.Xb)(state);const{
head,readyTree,leftOut}=state.repos[pipeline_state.yZ]??{};const said=reports2.implementation?.summary??"";const tail=`<sub>So far: ${(0,figures.xU)(state.spend)}</sub>`;if(!head?.evidence||readyTree===
head.tree){const idle="The gates pass, and there is no open thread, failed check or conflict. Say what to change: `/castle fix <what to change>`.";return(0,render_escape.Uj)({head:(0,layout.qN)("### N\
othing was changed",(0,render_escape.CS)(said)||idle),details:[],tail})}const commands=patch&&[`git fetch ${url} ${(0,pipeline_state.Ji)(state.issue.number)}`,`git show FETCH_HEAD:${patch.file} > cast\
le.patch`,...patch.merges?[`git fetch ${url} ${patch.merges}`,`git merge --no-commit -s ours ${patch.merges}`]:[],"git apply --index castle.patch && rm castle.patch && git commit"];const isShown=patch&&
!patch.merges&&diff.length<=SHOWN_PATCH_CHARS;const opening=(0,layout.qN)(patch?"### Here is a patch":`### Pushed a fix: ${head.sha}`,(0,render_escape.CS)(said||(reports2.audit?.summary??"")),patch&&`${(0,
render_escape.CS)(patch.why)} To apply the patch, run this on the pull request's branch, at ${their_pull_short(patch.onto)}:`,commands&&(0,render_escape.om)(commands.join("\n")).replace(/^`+/,"$&sh"),
warnings(state,head.evidence),!patch&&(0,layout.xE)("NOTE",ciNotice));const details=[(0,layout.TM)("The patch",isShown&&(0,render_escape.om)(diff).replace(/^`+/,"$&diff")),...evidenceParts(head.evidence,
reports2.audit?.unverified),(0,layout.dJ)("Remarks from Audit",(0,layout.p_)((reports2.audit?.findings??[]).map(render_reports.mC))),(0,layout.RT)(leftOut)];return(0,render_escape.Uj)({head:opening,details,
tail})};async function postResult(job2){await job2.observe();const{state,record:record2,observed,options}=job2;const{tracker:tracker2,redactor,address}=options;const task=(0,their_pull.Xb)(state);const{
checked,reviewed}=state.theirPull??{};const latest=observed.theirPull?.head;const key=`${task.kind}:${task.id}:${state.step}`;const comment2=async(text,as=key)=>{await tracker2.comment(as,redactor.redact(
text),void 0)};if(task.kind==="fix"){const diff=task.patch&&(await record2.read(task.patch.file))?.toString();return comment2(fixText(state,record2.reports,{url:address.url,diff,ciNotice:tracker2.github?.
ciNotice}))}if(!checked)return;const{evidence}=checked;if(task.kind==="check"||!reviewed)return comment2(checkText(state,evidence,latest),(0,their_pull.G7)(task)?"check":key);if(reviewed.isSkipped){const check=isRed(
evidence)?`

${checkText(state,evidence,latest)}`:"";return(0,their_pull.G7)(task)&&!check?void 0:comment2(nothingToReview(reviewed)+check)}const form=isInline=>reviewOf(state,reviewed,evidence,{latest,isInline});
const[whole,plain]=[form(true),form(false)];for(const part of[whole,plain,...whole.comments])part.body=redactor.redact(part.body);if(!await tracker2.github?.review(key,[whole,plain]))await comment2(plain.
body)}var work=__webpack_require__(87854);var render_pull=__webpack_require__(98360);var preview=__webpack_require__(8819);;async function publishPictures(repos){const{home,state}=repos;const{settled,
pushedPictures}=home.work;const names=(0,preview.R8)((0,preview.oW)(home.work,settled.tree)?.views.flatMap(({pairs})=>pairs)??[]);try{const commit=names.length>0?await commitOf(repos,[...new Set(names)]):
void 0;if(commit===pushedPictures)return commit;await home.remote.push(commit?`+${commit}`:"",(0,preview.z2)(state.issue.number,state.attempt));home.update({pushedPictures:commit});return commit}catch(error){
repos.log("warning",`The pictures could not be published: ${error.message}`);return void 0}}async function commitOf({repository,record:record2},names){const files=await Promise.all(names.map(async path=>{
const content=await record2.read(`${preview.q$}/${path}`);if(!content)throw new Error(`the record lacks ${preview.q$}/${path}`);return{path,content}}));const entries=(await repository.storeAll(files)).
map(({mode,sha,path})=>`${mode} blob ${sha}	${path}
`);const tree=await repository.git.text(["mktree"],{input:entries.join("")});const castle="Castle <castle@localhost> 946684800 +0000";const input=`tree ${tree}
author ${castle}
committer ${castle}

Pictures for a pull request
`;return repository.git.text(["hash-object","-t","commit","-w","--stdin"],{input})};const published=repos=>Promise.all((0,pipeline_repos.AV)(repos.state).flatMap(([folder,{pushed,landed}])=>pushed&&!landed?
repos.at(folder):[]));async function openPulls(repos){const changed=await published(repos);const missing=changed.length>1?changed.filter(({work:work2})=>!work2.pull):[];const note=async(repo,draft2)=>repo.
update({pull:await upsert(repos,repo,draft2)});for(const repo of missing)await note(repo,true);const draft=!(0,work.SZ)(repos.home.work);const main=changed.pop()??repos.home;for(const repo of changed)
await note(repo,draft);return{kind:"pulled",folder:main.folder,pull:await upsert(repos,main,draft)}}async function upsert(repos,{folder,pullRequests,config,work:work2},draft){const{redactor}=repos;const body=(0,
render_pull.c2)(repos.state,repos.record.reports,{folder,reference:pullRequests.reference,ciNotice:pullRequests.github?.ciNotice,isOnGitHub:pullRequests.github!==void 0,template:folder===pipeline_state.
yZ?await repos.pullTemplate():void 0,pictures:folder===pipeline_state.yZ&&pullRequests.github?await publishPictures(repos):void 0});const title=(0,render_pull.SI)(repos.state,config,folder);const pull=await pullRequests.
pull(work2,{title:redactor.redact(title),body:redactor.redact(body),draft});repos.log("step",`${pull.draft?"Draft":"Ready for review"}: ${pull.url}`);return pull}async function warnInDescriptions(repos,warning){
for(const{work:work2,pullRequests}of await published(repos))if(work2.pull)await pullRequests.github?.warnInDescription(work2.pull,warning)}async function requestReviewers(repos){for(const repo of await published(
repos)){const{pull}=repo.work;const refused=pull&&await repo.pullRequests.github?.requestReviewers(pull,repo.config.pull.reviewers);if(refused)repo.update({pull:{...pull,refused}})}}var guides=__webpack_require__(
73605);var source=__webpack_require__(65598);var record=__webpack_require__(55546);var git_remote=__webpack_require__(54865);var pipeline_protected=__webpack_require__(673);var split_tree=__webpack_require__(
66303);var workspace_their_pull=__webpack_require__(76248);;async function whyNotPush({state,config,home,targets}){const{branch,target}=(0,their_pull.Xb)(state);const{github}=home.pullRequests;if(branch===
void 0)return"Castle never pushes to a fork.";if(targets.includes(branch))return`Castle never pushes to ${(0,code.aY)(branch)}, a branch that work is merged into.`;if(await github?.isProtected(branch))
return`Castle never pushes to ${(0,code.aY)(branch)}, a protected branch.`;return github?.mustSign([branch,target],config).then(()=>void 0,error=>"status"in error?Promise.reject(error):error.message)}
async function offerPatch(repos,why){const{repository,record:record2,home,state}=repos;await repos.restore();const{head,base,pushed:onto=base}=home.work;const file=`patches/${state.step}.patch`;const diff=await repository.
git.bytes(["diff-tree","-p","--binary",onto,head.sha]);record2.put(file,()=>diff);record2.apply({kind:"patch-kept",patch:{file,why,onto,merges:await(0,workspace_their_pull.XL)(repos)}});return{kind:"d\
one"}}var git_history=__webpack_require__(28055);var modes=__webpack_require__(98095);var replace=__webpack_require__(74442);;async function publishSigned(repos,repo,github,which){const{repository}=repos;
const{remote}=repo;const{branch,pushed,published:published2,mustReplace,[which]:commit}=repo.work;const moved=()=>new git_remote.X4(branch,"someone else has moved it",true);const commits2=await(0,git_history.
OW)(repository,commit.sha,published2);let tip=await remote.fetch(`refs/heads/${branch}`);if(tip===void 0||tip===pushed){const how=tip===void 0?"create":mustReplace?"replace":"advance";tip=(await remake(
repos,github,commits2)).get(commit.sha)??commit.sha;if(!await github.pointBranch(branch,tip,how))throw moved();await remote.fetch(tip)}if(await repository.treeOf(tip)!==(0,pipeline_repos.re)(commit))throw moved();
const signed=tip;repo.addPublished(signed);await(0,replace.LA)(repos,repo,new Map(commits2.map(({sha})=>[sha,signed])))}async function remake({repository},github,commits2){const remade=new Map;for(const{
sha,tree,parents,message}of commits2){const from=parents.at(-1)??"";const changes=await repository.changes(from,sha);const contents=await repository.objects(changes.map(change=>change.sha));const files=changes.
map(({path,mode,sha:blob,status},index)=>({path,mode,sha:status==="deleted"?null:blob,content:mode===modes.Rt?void 0:contents[index]}));const draft={tree,baseTree:await repository.treeOf(from),parents:parents.
map(parent=>remade.get(parent)??parent),message,files};remade.set(sha,await github.signCommit(draft))}return remade};async function push(repos,wanted,where){const which=(0,pipeline_repos.sv)(repos.state).
length>0?"settled":wanted;const{secrets}=repos.home.work[which];if(secrets)return{kind:"refused",cause:"secret",detail:secrets.join("\n")};const{theirPull}=repos.state;const whyNot=theirPull&&await whyNotPush(
repos);if(whyNot)return offerPatch(repos,whyNot);if((0,pipeline_repos.AV)(repos.state).some(([,work2])=>work2.landed&&work2[which].sha!==work2.pushed))return{kind:"behind"};if(which==="head"&&!await(0,
split_tree.HB)(repos))return{kind:"behind"};const all=await Promise.all((await repos.restore()).map(repo2=>inspect(repos,repo2,which)));for(const{repo:repo2,isDue:isDue2}of all)if(isDue2&&await repo2.
rewrittenTip())return{kind:"behind",isRewritten:true};const guarded=all.flatMap(each=>each.guarded);const held=(0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(guarded)).digest("he\
x");if(where.isHosted&&all.some(({isHeld})=>isHeld)&&held!==repos.home.work.released){const detail=`The change touches ${(0,code.F4)(guarded.map(({path})=>path))}, which a person must look at before i\
t is pushed.`;return{kind:"refused",cause:"held",held,detail:`${detail} ${await keepPatch(repos,which,where)}`}}const{repo=repos.home,paths=[],isDue}=all.find(each=>each.isDue)??all.at(-1)??{};const{folder}=repo;
try{if(isDue)await(theirPull?send:sendUnderFreeName)(repos,repo,which);return{kind:"pushed",folder,commit:{...repo.work[which],guarded:all.flatMap(({flagged})=>flagged)}}}catch(error){if(error instanceof
source.e)return{kind:"refused",cause:"publish",detail:error.message};if(!(error instanceof git_remote.X4))throw error;if(theirPull&&!error.stale)return offerPatch(repos,error.message);if(/`?workflows?`? (permission|scope)/.
test(error.message)&&!paths.some(path=>path.startsWith(pipeline_protected.v1)))return{kind:"behind",folder,target:true};if(error.message.includes("shallow update not allowed"))return{kind:"behind",folder,
target:true,isRewritten:true};if(error.stale&&repo.work.pushed)return{kind:"behind"};const why=(repo.name&&`In ${repo.name}: `)+explain(error,repo.work,paths);return{kind:"refused",cause:"publish",detail:`${why}\
 ${await keepPatch(repos,which,where)}`}}}async function inspect({repository,config},repo,which){const{base,pushed=base,[which]:commit}=repo.work;const changes=await repository.changes(base,commit.sha);
const guarded=changes.filter(({path})=>(0,pipeline_protected.bz)(path));const paths=guarded.map(({path})=>path);const isDue=commit.sha!==pushed;const isNew=isDue&&paths.length>0&&(await repository.changes(
pushed,commit.sha)).some(({path})=>paths.includes(path));return{repo,paths,isDue,isHeld:isNew&&(config.protect||repo.config.protect),guarded:guarded.map(change=>({...change,path:(0,pipeline_repos._z)(
repo.folder,change.path)})),flagged:[...paths,...changes.map(({path})=>path).filter(guides.VJ)].map(path=>(0,pipeline_repos._z)(repo.folder,path))}}async function sendUnderFreeName(repos,repo,which){try{
await send(repos,repo,which)}catch(error){const{branch}=repo.work;const clash=(await repo.branchesNear(branch).catch(()=>[])).find(other=>(0,work._$)(other,branch));if(clash===void 0)throw error;const free=await repo.
freeBranch();repo.update({branch:free});repos.log("step",`The branch ${clash} rules out the name ${branch}, so the work goes on ${free}`);await repos.record.save();await send(repos,repo,which)}}async function send(repos,repo,which){
const{branch,target,pushed,mustReplace,[which]:commit}=repo.work;const{github}=repo.pullRequests;await repos.lfs.beforePush(repo.remote,commit.sha,repo.work.published);if(github&&await github.mustSign(
[branch,target],repo.config))await publishSigned(repos,repo,github,which);else await repo.remote.push(commit.sha,`refs/heads/${branch}`,mustReplace||repos.state.theirPull?pushed:void 0);repos.log("ste\
p",`${github?"Pushed":"Wrote the branch"} ${branch}${repo.name&&` in ${repo.name}`}`)}function explain(error,{branch,target,mustReplace},guarded){if(mustReplace&&/force.push|non-fast-forward/i.test(error.
message))return`${(0,code.aY)(branch)} holds commits that a force push took off ${(0,code.aY)(target)}, and only another can take them out. Allow that for this branch, or close its pull request. ${error.
message}`;if(error.stale)return`${(0,code.aY)(branch)} has commits that are not Castle's, and Castle never overwrites those.`;const workflows=guarded.filter(path=>path.startsWith(pipeline_protected.v1));
if(workflows.length===0||!/workflow/i.test(error.message))return error.message;const remedy="Give the App the `workflows` permission (a personal token: the `workflow` scope), or apply the patch yourse\
lf.";return`Nothing was pushed: the token may not write ${(0,code.F4)(workflows)}. ${remedy}`}async function keepPatch(repos,which,{recordRef,isHosted}){const sides=await Promise.all([repos.base(),repos.
whole(work2=>work2[which].sha)]);const patch=await repos.repository.git.bytes(["diff-tree","-p","--binary",...sides]);repos.record.put(record.mO,()=>patch);const show=isHosted?`git fetch origin ${recordRef}\
 && git show FETCH_HEAD:${record.mO}`:`git show ${recordRef}:${record.mO}`;return`The whole patch is kept:

\`\`\`sh
${show}
\`\`\``};const DONE={kind:"done"};async function publishPending(job2,during){let hasJustRead=false;for(;;){const step=await job2.decide();if(during!==void 0&&(job2.state.step!==during||job2.state.status!==
"running"))return{kind:"nothing"};if(step.kind!=="publish")return step;const mustRead=(0,pipeline_state.xi)(step.effect)&&!hasJustRead;await(mustRead?job2.observe():carryOut(job2,step.effect));hasJustRead=
mustRead}}async function carryOut(job2,effect){const receipt=await attempt(job2,effect);if(!receipt)return;job2.record.apply({kind:"effect-tried",effect,receipt});if(receipt.kind==="moved")job2.forgetCard();
if(["pushed","refused","behind"].includes(receipt.kind))await job2.record.save();if(receipt.kind==="pulled")await job2.observe()}async function attempt(job2,effect){try{return await perform(job2,effect)}catch(error){
const detail=error instanceof Error?error.message:String(error);if(effect.kind==="push"||effect.kind==="pull")return{kind:"refused",cause:"publish",detail};job2.givenUp.set(effect.kind,`The ${effect.kind}\
 failed, and will be tried again: ${detail}`);job2.log("warning",`The ${effect.kind} failed, and will be tried again: ${detail}`);return void 0}}async function perform(job2,effect){const{state,config,
record:record2,repos}=job2;const{tracker:tracker2,issue,redactor}=job2.options;switch(effect.kind){case"push":return push(repos,effect.commit,job2.options);case"pull":return openPulls(repos);case"resu\
lt":await postResult(job2);return DONE;case"comment":{const{stage}=effect;const report=record2.reports[stage];const parts=report===void 0?void 0:(0,js_stages.gV)(stage).comment?.(report,state,stage);return comment(
job2,stage,stageComment(stage,state,parts))}case"status":return comment(job2,"status",(0,render_status.qS)(state,config));case"move":{const column=(0,stages.uV)(effect.column,config);const seen=job2.observed.
card;const isThere=seen&&(0,stages.q)(seen.column,column)&&(0,stages.q)(state.card?.column??"",column);const card=isThere?{column:seen.column,at:seen.at}:await tracker2.move(column);return card?{kind:"\
moved",...card}:DONE}case"answer":return comment(job2,`answer:${effect.id}`,roleAnswer(effect.role,effect.text),effect.id);case"notice":if(tracker2.github)await comment(job2,`notice:${effect.id}`,(0,notices.
ut)(effect,state,record2.reports,config),effect.request);return DONE;case"caveat":await warnInDescriptions(repos,effect.caveat&&notices._3[effect.caveat]);return DONE;case"reply":{const{pullRequests}=await repos.
at(effect.folder??pipeline_state.yZ);await pullRequests.github?.replyInThread(effect.thread,effect.step,redactor.redact(threadReply(effect)));return DONE}case"memory":return changeMemory(job2,effect);case"\
label":await tracker2.github?.label(effect.label);return DONE;case"reviewers":await requestReviewers(repos);return DONE;case"prune":await(0,commits.$i)(repos);return DONE;case"release":await release(job2);
return DONE;case"wake":await tracker2.dispatch({issue:effect.issue,request:effect.request,command:"epic"});return DONE;case"dispatch":await tracker2.dispatch({issue,request:(0,wake.zl)(state.step),stage:effect.
hint??state.stage});return DONE}}async function comment(job2,key,body,answers){const{tracker:tracker2,redactor}=job2.options;const id2=await tracker2.comment(key,redactor.redact(body),job2.state.comments[key],
answers);return{kind:"commented",key,id:id2}}async function release(job2){returnReserve(job2);const woken=await job2.quota.change((quota,now)=>{(0,pipeline_quota.qG)(quota,job2.options.issue);if(["don\
e","stopped"].includes(job2.state.status))delete quota.touched?.[job2.options.issue];const entries=(0,pipeline_quota.dQ)(quota,job2.config);for(const entry of entries)entry.wokenAt??=now;return entries});
for(const{issue,step}of woken)await job2.options.tracker.dispatch({issue,request:(0,wake.zl)(step),stage:"queued"})};const POLL_MS=5e3;class StageRun{context;budget;disk;#job;#ask;#started=Date.now();#halt=new AbortController;#over=new AbortController;#ended=(0,
external_node_events_.once)(this.#over.signal,"abort");#onePoll=(0,p_limit.A)(1);#loops;#progressShownAt;#hasUnreadChange=false;constructor(job2,stage,ask){const{options,repos,roles,machine,record:record2,
quota,config}=job2;this.#job=job2;this.#ask=ask;this.budget=new Budget({...options,record:record2,quota,config},ask?"ask":stage);this.disk=new DiskReserve([machine.dir,options.recordDir].filter(folder=>folder!==
void 0));this.context={stage,step:job2.state.step,deadline:Date.now()+config.limits.stageMinutes*6e4,signal:AbortSignal.any([this.#halt.signal,options.cancel]),repos,roles,machine,github:options.tracker.
github??options.tracker.reader,live:{activity:"Getting ready",turns:0},crew:job2.crew,notes:()=>[...job2.observed.notes,...job2.state.guidance].map(note=>ask?{...note,url:void 0}:note),poll:()=>this.#poll(),
publish:()=>this.#publish(),openAccount:()=>this.budget.account(),openCheckpoints:commitFiles=>this.#openCheckpoints(commitFiles)};this.#loops=[every(POLL_MS,this.#over.signal,()=>this.#poll()),every(
POLL_MS,this.#over.signal,()=>this.#try("Showing progress",()=>this.#showProgress()))]}async end(){this.#over.abort();await Promise.all(this.#loops);this.disk.release();this.budget.close()}#poll(){this.#abortIfDiskFull();
return this.#onePoll(()=>this.#try("Looking for requests",()=>this.#takeRequests()))}async#takeRequests(){const job2=this.#job;const{step}=this.context;this.#hasUnreadChange||=await Promise.race([job2.
options.tracker.changed(),this.#ended])===true;if(this.#hasUnreadChange)await Promise.race([job2.observe(),this.#ended]);if(!this.#hasUnreadChange||this.#over.signal.aborted)return;const next=await job2.
decide();this.#hasUnreadChange=false;const isLight=job2.state.owed.every(({kind})=>["move","memory","status","notice"].includes(kind));if(!this.#ask&&next.kind==="publish"&&isLight)await publishPending(
job2,step);const{status,asks}=job2.state;const isWanted=this.#ask?asks.some(({id:id2})=>id2===this.#ask?.id):status==="running"&&job2.state.step===step;if(!isWanted)this.#halt.abort()}async#publish(){
await this.#job.record.save();if((await publishPending(this.#job,this.context.step)).kind==="work")return;this.#abort(new run_role.aF("signal"));this.context.signal.throwIfAborted()}async#showProgress(){
const{live,crew,signal}=this.context;const{config,options,quota}=this.#job;const working=await quota.working();const{state}=this.#job;if(this.#ask||signal.aborted||!state.comments.status)return;if(Date.
now()<nextProgressAt(this.#started,this.#progressShownAt,working))return;this.#progressShownAt=Date.now();const seconds=Math.round((Date.now()-this.#started)/1e3);const text=(0,render_status.qS)(state,
config,{...live,children:crew.lines(),seconds});await options.tracker.github?.showProgress(state.comments.status,options.redactor.redact(text))}#openCheckpoints(commitFiles){const{record:record2,config}=this.#job;
const waiting=new Map;const closed=new AbortController;const take=async()=>{const conversations=[...waiting.values()];await commitFiles?.();for(const put of conversations)put()};const loop=every(config.
limits.checkpointMinutes*6e4,closed.signal,()=>this.#try("A checkpoint",()=>take().then(()=>record2.save())));return{keep:(file,put)=>{if(commitFiles)waiting.set(file,put);else put();this.#abortIfDiskFull()},
async close(){closed.abort();await loop;await take()}}}#abort(reason){this.disk.release();this.#halt.abort(reason)}#abortIfDiskFull(){const full=this.disk.check();if(full)this.#abort(full)}#try(what,act){
return act().catch(error=>{if(error instanceof ref_store.Vj||(0,git.b$)(error))this.#abort(error);else this.#job.log("warning",`${what} failed: ${error.message}`)})}}async function every(ms,until,act){
while(await(0,promises_.setTimeout)(ms,true,{signal:until}).catch(()=>false))await act()}const FIRST_MS=1e4;const APART_MS=9e4;function nextProgressAt(startedAt,shownAt,working){const others=Math.max(
0,working-1)*APART_MS;return shownAt===void 0?startedAt+FIRST_MS+others:shownAt+APART_MS+others};const LIMITS={turns:"its turn limit",time:"its time limit",budget:"the spending cap",signal:"a stop"};async function answer(job2,ask){
const run=new StageRun(job2,job2.state.stage,ask);let role="";const work2=async()=>{if(job2.problem)throw new Error(job2.problem);const assignment=await assignmentOf(job2,ask);({role}=assignment);const text2=await ask_attempt(
job2,run,{...ask,...assignment});return role===ask.role||!job2.options.tracker.github?text2:text2+ifChangeIsWanted(job2.state)};const text=await work2().catch(error=>{if(error instanceof ref_store.Vj)
throw error;if(run.budget.waitsFor)return"No answer: the repository is paused, or at its limit for now. Ask again later.";return`No answer: ${error instanceof run_role.aF?`the ${role} ran into ${LIMITS[error.
by]}.`:error.message}`}).finally(()=>run.end());const unread=job2.state.status==="idle"&&(0,layout.dJ)("Not read in full",(0,layout.p_)(job2.state.unread.map(code.aY)));job2.record.apply({kind:"answer\
ed",id:ask.id,role,text:(0,layout.qN)(text,unread)});await job2.record.save()}async function assignmentOf(job2,{role,task,words=task}){const{roster}=await job2.roles.context();const standsApart=(0,plain_words.
u)(task).asks&&!(0,plain_words.u)(words).asks;const isMeant=roster.find(role)||standsApart||roster.roles.some(({name})=>role.length>=8&&(0,mod.Io)(role,name)<=1);const named=isMeant?roster.get(role):void 0;
if(named&&named.access!=="write")return{role:named.name,task};if(named&&(0,plain_words.u)(task,true).instruction)throw new agent_roster.Oo(`Try \`/castle ask ${named.name} <task>\`.`);const readers=roster.
roles.filter(({enabled,access})=>enabled&&access!=="write");const reader=readers.find(({name})=>name==="researcher")??readers[0];if(!reader)throw new agent_roster.Oo("Every role that only reads is swi\
tched off.");return{role:reader.name,task:named?task:words}}async function ask_attempt(job2,{context,budget},{role,task,by,about}){const{state,record:record2,repos,config}=job2;if(!await budget.open())
throw new run_role.aF("budget");const workspace=await(0,read_workspace.iH)(repos,job2.machine);const{theirPull}=job2.observed;const hasWork=(0,pipeline_repos.vC)(state).length>0&&(!theirPull||state.rework!==
void 0);const whose=theirPull?`The issue above is a person's pull request, which Castle only checks, reviews and fixes.${(0,their_pull.YJ)(state)?` ${briefs.ss}`:""}`:`The plans and the change above a\
re Castle's, so "you" may mean their author.`;const standing=state.end&&(0,agent_briefing.dh)((0,render_status.Pl)(state),(0,render_status.A3)(state.end,state,config),...(0,notices.PD)(state,record2.reports));
const order=`${task}

Do only this, in place of your usual work, and answer ${by} directly. ${whose} You can change nothing, so promise nothing.`;const briefing=(0,agent_briefing.dh)(theirPull?await(0,briefs.Qq)(repos,theirPull.
target):(0,briefs.YZ)(record2),(0,agent_briefing.zt)(workspace.paths),hasWork&&theirPull&&(0,agent_briefing.uW)("Castle's unfinished fix","What follows is not on the branch yet."),hasWork&&(0,ledger.qg)(
state.ledger),hasWork&&(await(0,briefs.hn)(repos)).text,(0,agent_briefing.uW)("Where the work stands",standing),(0,agent_briefing.uW)("Earlier questions",(0,agent_briefing.dh)(...(state.answers??[]).map(
each=>`Q: ${each.task}
A: ${each.text}`))),(0,agent_briefing.uW)("The review thread that it was asked in",about&&(0,agent_briefing.M6)({threads:[about]},repos.hiddenIn())),(0,agent_briefing.uW)("Your task",order));return(await(0,
run_role.gm)(context,{role,workspace,briefing,quoted:[task],schema:reports.Ut})).answer}function ifChangeIsWanted(state){if(state.status==="idle"||state.status==="done")return"";const command=state.theirPull?
"fix ":(0,pipeline_state.$m)(state)?"":(0,pipeline_repos.HV)(state)?.pull?"fix ":"retry ";return`

_This answer changes nothing. To ask for a change, comment \`/castle ${command}<what to change>\`._`}var damage=__webpack_require__(69711);var job=__webpack_require__(6126);var config_stages=__webpack_require__(
27904);var preflight_error=__webpack_require__(42175);var transitions=__webpack_require__(92943);var boundary=__webpack_require__(91372);var directory=__webpack_require__(32127);var overlap=__webpack_require__(
37128);;const MOST_FILES=200;async function noteOverlaps({repos,quota,record:record2,options:{issue}}){const files=await touchedFiles(repos);const overlaps=await quota.change((shared,now)=>{const{[issue]:_own,
...others}=shared.touched??{};shared.touched=files.length>0?{...others,[issue]:{at:now,places:(0,overlap.xc)(files)}}:others;return(0,overlap.V4)(others,files)});record2.apply({kind:"overlaps-found",overlaps})}
async function touchedFiles({state,repository}){const files=[];for(const[folder,{repo="",target,base,head}]of(0,pipeline_repos.vC)(state)){const changes=(await repository.changes(base,head.sha)).slice(
0,MOST_FILES);const[diff,before]=await Promise.all([repository.diff(base,head.sha,["-U0","--no-renames"]),repository.objects(changes.map(change=>change.before))]);const sections=diff.split(/^diff --git /m).
map(text=>({text,blob:/^index (\w+)\.\.(\w+)/m.exec(text)}));for(const[index,{path,before:old,sha}]of changes.entries()){const own=sections.find(({blob})=>blob&&old.startsWith(blob[1]??"")&&sha.startsWith(
blob[2]??""));const places=own&&(0,overlap.yN)(`${repo} ${target} ${path}`,before[index]?.toString()??"",own.text);if(places)files.push({path:(0,pipeline_repos._z)(folder,path),places})}}return files}
var common_listing=__webpack_require__(60204);var conventions=__webpack_require__(83676);var notes=__webpack_require__(22221);;const STARTS_CONTAINERS=/\b(testcontainers|dockertest|pytest[-_]docker)\b/i;
async function dockerWarning(repository,commit){const listing=await common_listing.l.of(repository,commit,[]);for(const path of listing.named(/./).filter(conventions.Yh)){const library=STARTS_CONTAINERS.
exec(listing.text(".",path))?.[0];if(library)return`\`${path}\` depends on ${library}, but the sandbox has no Docker, so the tests that use it cannot pass or prove a change. ${notes.g_}`}return void 0}
var preflight=__webpack_require__(27748);var gate_options=__webpack_require__(16040);var preflight_cache=__webpack_require__(98588);;async function preflight_preflight(job2,context){const{options,repos,
roles,trusted,preflightCache}=job2;const isBuild=context.stage===config_stages.AQ;if(options.toolchain==="failure")throw new Error("A step of the workflow before Castle's has failed. The run's log say\
s why.");if(job2.state.theirPull)return checkModels(job2);if((0,preflight_cache.qU)(job2.state))return isBuild?checkSigning(repos):void 0;const failedComment=job2.givenUp.get("status");if(failedComment)
throw new Error(`${failedComment} The token needs \`issues: write\`.`);for(const role of await roles.inUse())await roles.modelOf(role);roles.webTools();if(options.organisation&&!(await roles.context()).
hasOrganisation)job2.log("step","No roles from the organisation: it has no .github repository that this token can read");const warnings2=await options.tracker.preflight(job2.config);const docker=options.
sandbox==="on"&&await dockerWarning(repos.repository,trusted.commit);if(docker)warnings2.push(docker);for(const warning of warnings2)job2.log("warning",warning);job2.record.apply({kind:"warned",warnings:warnings2});
await repos.pullTemplate();await repos.check();await checkSigning(repos);if(isBuild||await preflightCache.holds())return;await checkSetUp(context);await preflightCache.note(true)}async function checkModels({
state,roles}){const stages2={check:[],review:[config_stages.MD],fix:[config_stages.AQ,config_stages.MD]};for(const stage of stages2[(0,their_pull.Xb)(state).kind])await roles.modelOf(await roles.forStage(
stage))}async function checkSigning({home,ours,config,state}){const branch=home.workSoFar?.branch??(0,work.at)(config.branchPrefix,state.issue,[]);await home.pullRequests.github?.mustSign([branch,home.
workSoFar?.target??(await home.target()).name],config);for(const other of ours.slice(1).filter(({whyReadOnly})=>!whyReadOnly))await other.pullRequests.github?.mustSign([branch,(await other.target()).name],
other.config)}async function checkSetUp(context){const{home,log}=context.repos;const{lfs,...options}=await(0,gate_options.O)(context,(await home.target()).commit);try{const{workspace}=await(0,preflight.
iA)(options,await(0,preflight.XC)(options),context.machine.kept);await workspace.close()}catch(error){if(!(error instanceof preflight_error.w&&await lfs?.isUsedIn(options.base)))throw error;log("warni\
ng",`Implementation will try this again with the Git LFS files downloaded. ${error.message}`)}};async function workOn(job2,stage){const{record:record2}=job2;job2.log("step",(0,stages.Gg)(stage));const run=new StageRun(
job2,stage);const result=await work_attempt(job2,run).catch(error=>afterError(job2,run,error)).finally(()=>run.end());if(result&&job2.state.step===run.context.step){if(result.kind==="reported"&&!(0,their_pull.
hY)(job2.state))record2.putReport(stage,result.report);record2.apply({kind:"stage-ended",result})}job2.givenUp.clear();await record2.save().catch(async error=>{if((0,git.b$)(error))await(0,directory.ZS)(
job2.machine);else if(!job2.options.cancel.aborted)throw error;await record2.save()});if(stage===config_stages.AQ&&result?.kind==="reported"&&job2.options.isHosted&&!job2.state.theirPull)await noteOverlaps(
job2).catch(error=>job2.log("warning",`Comparing with other issues failed: ${error.message}`));if(run.disk.check())await(0,directory.ZS)(job2.machine);if((0,work.SZ)(job2.state.repos[pipeline_state.yZ])&&
!(0,transitions.mm)(job2.state,"pull"))await job2.observe()}async function work_attempt(job2,{context,disk,budget}){if(job2.problem)throw new Error(job2.problem);disk.hold();const isFree=(0,their_pull.
Re)(job2.state)&&!job2.config.paused;if(!isFree&&!await budget.open())throw new run_role.aF("budget");await preflight_preflight(job2,context);return(0,js_stages.Kg)(job2.state).work(context)}async function afterError(job2,{
context,disk,budget},thrown){const{signal,step,deadline}=context;const cause=disk.check()??thrown;if(job2.options.toolchain==="failure"||cause instanceof preflight_error.w||cause instanceof boundary.E){
await job2.preflightCache.note(false);await job2.machine.kept?.clear()}const error=signal.aborted?signal.reason:cause;if(error instanceof ref_store.Vj)throw error;if(error instanceof preflight_error.w)
return{kind:"ended",cause:error.kind==="baseline"?"baseline":"error",detail:error.message};if(signal.aborted&&(job2.state.status!=="running"||job2.state.step!==step))return void 0;if(error instanceof run_role.
j)return{kind:"asked",questions:error.questions,why:error.why};if(budget.waitsFor)return{kind:"queued",waitsFor:budget.waitsFor};const by=error instanceof run_role.aF?error.by:Date.now()>=deadline?"ti\
me":void 0;if(by==="budget")return{kind:"ended",cause:"budget",detail:""};if(by===void 0)return{kind:"ended",cause:"error",detail:error instanceof Error?error.message:String(error)};const role=error instanceof
run_role.aF?error.role:void 0;const limit=by==="turns"?`${role?.maxTurns} turns (\`roles.${role?.name}.maxTurns\`)`:`${job2.config.limits.stageMinutes} minutes (\`limits.stageMinutes\`)`;return{kind:"\
ended",cause:"limit",detail:`The work is unfinished: it reached the limit of ${limit}.`}};function runJob(options){for(const token of(0,mirrors.a)(options.env).tokens)options.redactor.add(token);return(0,
job.e)(options,reconcile)}async function reconcile(job2){const{options,record:record2,repos}=job2;const found=job2.state;await(0,damage.Q)(repos,job2.observed);if(job2.problem&&job2.state.status==="id\
le"&&job2.observed.wake.startsWith("move:"))record2.apply({kind:"stage-ended",result:{kind:"ended",cause:"error",detail:job2.problem}});const onCancel=()=>record2.apply({kind:"cancelled"});options.cancel.
addEventListener("abort",onCancel);if(options.cancel.aborted)onCancel();let stage;try{if(!job2.problem)await(0,purged.Sr)(repos,job2.observed);for(let step=await nextTask(job2);step.kind!=="nothing";step=
await nextTask(job2)){if(step.kind==="ask")await answer(job2,step.ask);else await workOn(job2,stage=step.stage)}await record2.save();await job2.quota.flush().catch(error=>job2.log("warning",`Unspent m\
oney was not returned: ${error.message}`))}finally{options.cancel.removeEventListener("abort",onCancel)}const{state,config,observed}=job2;const idle=state.lastRun?.id!==observed.run.id||state.lastRun.
attempt!==observed.run.attempt;return{state,reports:record2.reports,config,stage,idle,failure:failureOf(job2,found)}}async function nextTask(job2){const step=await publishPending(job2);if(job2.state.end?.
cause!=="blocked")return step;await job2.observe();return publishPending(job2)}function failureOf(job2,found){const{state,observed}=job2;const hasFailed=state.status==="failed"&&(found.status!=="faile\
d"||found.step!==state.step);if(hasFailed)return`${(0,render_status.Pl)(state)}. ${state.end?.detail}`;const isHandedOver=state.status==="running"&&!(0,pipeline_state.HJ)(state);const[reason]=job2.givenUp.
values();if(reason&&!isHandedOver)return reason;const missedMove=observed.wake.startsWith("move:")&&state.status!=="running";const waits=missedMove||!isHandedOver&&(0,pipeline_state.uu)(state);return observed.
appDown&&waits?"The Castle App cannot be reached. Castle does the remaining steps when it is back.":void 0}}),15984:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{FZ:()=>mentioning,PD:()=>detailsOfEnd,_3:()=>CAVEATS,ut:()=>noticeText});var _config_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27904);var _pipeline_reports_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
83024);var _pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(49286);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7161);var _escape_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
78035);var _layout_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(99315);var _reports_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(67818);var _status_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
32751);const OPEN_LINES=15;const LISTED_NOTES=5;const MENTIONABLE=/^[a-z\d][\w-]*(?:\/[\w.-]+)?$/i;const mentioning=(names,text)=>[...names.flatMap((name="")=>MENTIONABLE.test(name)?`@${name}`:[]),text].
join(" ");function noticeText({to="",text,isOfEnd},state,reports,config){const fallback=isOfEnd?config.pull.reviewers.map(name=>name.replace(/^@/,"")):[];const opening=words=>mentioning(MENTIONABLE.test(
to)?[to]:fallback,words);if(text)return(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.Uj)({head:opening((0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.CS)(text)),details:[],tail:""});const pull=(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_2__.
HV)(state)?.pull;const reason=isOfEnd&&state.end&&(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.rR)((0,_status_js__WEBPACK_IMPORTED_MODULE_7__.A3)(state.end,state,config));const head=(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.
qN)(opening(`**${(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.Pl)(state)}**`),reason,(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.pE)(state,config),pull?.draft&&!pull.ended&&`Draft: ${pull.url}`);const log=isOfEnd&&
state.status==="failed"&&state.lastRun?.url;const tail=(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.qN)((0,_status_js__WEBPACK_IMPORTED_MODULE_7__.sk)(state,config),log&&`<sub>[The run's log](${log})</s\
ub>`);return(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.Uj)({head,details:isOfEnd?detailsOfEnd(state,reports):[],tail},state.lastRun?.url)}function detailsOfEnd(state,reports){const cause=state.end?.cause??
"";if(cause==="readings")return[(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.jN)((reports.research?.readings??[]).map(_escape_js__WEBPACK_IMPORTED_MODULE_4__.mG))];if(cause==="stuck")return[(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.
dJ)("What the review found",(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.Ku)(findingsOf(state,reports)))];if(state.stage!==_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.AQ||!["gates","limit","budget","\
error"].includes(cause))return[];const{tries=[],ledger}=state;const tried=tries.map(({summary,faults})=>`${(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.dh)(summary,400)} \u2192 ${(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.
dh)(faults.join("; "))}`);const notes=ledger.flatMap(({kind,text})=>kind==="progress"?(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.dh)(text,400):[]);const diagnosis=tries.findLast(each=>each.diagnosis)?.
diagnosis;const lastWord=cause==="gates"&&reports.implementation?.summary;return[...tries.length>0?failuresOf(state):[],(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.dJ)("What was tried",(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.
jN)(tried)||(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.p_)(notes.slice(-LISTED_NOTES))),(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.dJ)("The developer's diagnosis",(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.
CS)(diagnosis||lastWord||""))]}function findingsOf(state,reports){const report=reports[state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__.yZ]?.rejectedBy??""];return report&&!(0,_pipeline_reports_js__WEBPACK_IMPORTED_MODULE_1__.
JD)(report)?(report.findings??[]).map(_reports_js__WEBPACK_IMPORTED_MODULE_6__.mC):[]}function failuresOf({repos}){const{gates=[],weakenings=[]}=repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__.yZ]?.
head.evidence??{};const outputs=[...gates.filter(({verdict})=>verdict==="failed"),...weakenings.flatMap(({planned,test,detail})=>test&&!planned?{name:test,detail}:[]).slice(0,3)];return outputs.map(({
name,detail=""})=>{const lines=(0,_status_js__WEBPACK_IMPORTED_MODULE_7__.rR)(detail).trim().split("\n");const open=detail&&(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.om)(lines.slice(0,OPEN_LINES).join(
"\n"));return(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.dJ)(`What fails: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.mG)(name)}`,(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.qN)(open,(0,_layout_js__WEBPACK_IMPORTED_MODULE_5__.
TM)("The whole output",lines.length>OPEN_LINES&&(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__.om)(detail))))})}const CAVEATS={unfinished:"**The latest round of changes did not finish, and Castle has not \
delivered it.** The results below are from before that round. Castle's latest comment says what to do.",checks:"**This pull request's own checks fail, and Castle has not mended them.** The results bel\
ow are only those of Castle's gates.",pushed:"**Commits have been pushed since Castle ran its gates.** The results below are for an earlier commit. `/castle fix` runs the gates again."}})};
