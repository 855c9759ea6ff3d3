export const id=5612;export const ids=[5612];export const modules={43530:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Mf:()=>bookmarkOf,
vt:()=>entryOnPull,ww:()=>lastOutsider,Tw:()=>trustedText});var p_limit=__webpack_require__(70370);var pipeline_commands=__webpack_require__(18369);var edits=__webpack_require__(3910);var memory_commands=__webpack_require__(
92277);var memory_text=__webpack_require__(77424);var plain_words=__webpack_require__(56955);;function meaningOf(body,context){const{thread,requestsChanges,visible,config}=context;const typed=(0,pipeline_commands.
GO)(body,config);const hasCommand=typed.some(({said})=>(0,pipeline_commands.y9)(said)&&!(0,memory_commands.D)(said));if(!hasCommand&&requestsChanges){const text=visible((0,pipeline_commands.I1)(body));
const also=typed.flatMap(({said})=>(0,memory_commands.D)(said)?commandWith(said,"",context).command:[]);return{commands:[{kind:"fix",guidance:text},...also],text}}if(typed.length===0)return void 0;const parts=typed.
map(({said,besides})=>(0,pipeline_commands.y9)(said)?commandWith(said,besides,context):{command:[],text:thread?"":visible(besides)});return{commands:parts.flatMap(({command})=>command),text:joined(...parts.
map(({text})=>text))}}function meaningOfWords(words,isToCastle=false){const{asks,assents,instruction}=(0,plain_words.u)(words,isToCastle);const commands=[];if(instruction&&!assents)commands.push({kind:"\
reply"});if(asks)commands.push({kind:"ask",role:"",task:words});if(assents)commands.push({kind:"assent",text:instruction?"":words});return{commands,text:instruction}}function commandWith(said,besides,{
thread,url,requestsChanges,visible}){const all=(own="")=>visible(joined(besides,own));switch(said.kind){case"say":{const text=all(said.text);if(requestsChanges)return{command:{kind:"fix",guidance:text},
text};const meaning=meaningOfWords(text,true);return{command:meaning.commands,text:meaning.text}}case"stop":return{command:{kind:"stop"},text:all(said.text)};case"crew":return{command:{...said,words:visible(
said.words)},text:all()};case"remember":{const{rule,rest}=(0,memory_text.Xz)(visible(said.rule));return{command:{kind:"remember",rule,url},text:joined(all(),(0,pipeline_commands.s7)(rest)?rest:"")}}case"\
ask":{const whole=own=>joined(visible(own),visible(besides));return{command:{...said,task:whole(said.task),...said.words&&{words:whole(said.words)}}}}case"fix":case"review":case"retry":{if(said.kind===
"fix"&&thread)return{command:{...said,thread}};const text=all(said.guidance);return{command:{...said,guidance:text},text:(0,pipeline_commands.s7)(text)||/\d/.test(text)||said.kind==="retry"?text:""}}default:
return{command:said,text:(0,plain_words.u)(all()).instruction&&all()}}}const joined=(...texts)=>texts.filter(Boolean).join("\n\n");var notices=__webpack_require__(58646);var plural=__webpack_require__(
85809);var visible_text=__webpack_require__(55440);var snapshot_issue=__webpack_require__(25428);var their_pull=__webpack_require__(29219);;const LINES_BEFORE=3;const MOST_LINES=80;const LONGEST_LINE=300;
const LONGEST_FINDING=6e3;const isCastlesOwn=post=>(0,pipeline_commands.Gh)(post.body)&&post.viewerDidAuthor&&!post.lastEditedAt;const isReply=post=>isCastlesOwn(post)&&post.body.startsWith("<!-- cast\
le:thread:");function readThread(thread,readers){const{id:id2,isResolved,comments}=thread;const counted=comments.nodes.filter(post=>isReply(post)||readers.isTrusted(post)&&!readers.isQuestion(post));const theirs=counted.
filter(post=>!isReply(post));const asking=theirs.filter(({body},index)=>index===0||(0,plain_words.u)((0,pipeline_commands.I1)(body)).instruction||(0,plain_words.u)(body).asks);const version=asking.map(
({fullDatabaseId,lastEditedAt})=>fullDatabaseId+(lastEditedAt??"")).join();const endsWithReply=counted.findLastIndex(isReply)>counted.findLastIndex(each=>asking.includes(each));const finding=findingOf(
thread,readers);const text=theirs.every(({body})=>(0,pipeline_commands.kj)((0,pipeline_commands.YK)(body,readers.appLogin)))?"":talkIn(counted,readers);return{id:id2,...placeOf(thread),text,isResolved,
version:version||id2,endsWithReply,...finding&&{finding}}}function threadBehind(thread,at,readers){const earlier=thread.comments.nodes.filter(post=>post.createdAt<at&&(isCastlesOwn(post)&&post!==thread.
comments.nodes[0]||readers.isTrusted(post)));const finding=findingOf(thread,readers);const text=[finding&&finding.at<at&&finding.text,talkIn(earlier,readers)].filter(Boolean).join("\n");return{id:thread.
id,...placeOf(thread),text}}function isCastlesTurn({comments:{nodes}},post){const before=nodes[nodes.findIndex(({id:id2})=>id2===post.id)-1];return!before||isCastlesOwn(before)}const talkIn=(posts,{visible})=>posts.
map(post=>isCastlesOwn(post)?`Castle: ${(0,visible_text.Q)(post.body,{isWriters:true}).text.trim()}`:`${(0,snapshot_issue.DQ)(post.author)}: ${visible((0,pipeline_commands.I1)(post.body))}`).join("\n");
function findingOf({comments},readers){const[first]=comments.nodes;if(first&&isCastlesOwn(first)&&first.body.startsWith(`<!-- castle:${their_pull.wc} `)&&!first.isMinimized)return{by:"castle",at:first.
createdAt,text:talkIn([first],readers)};if(first?.author?.__typename!=="Bot"||first.isMinimized||readers.isTrusted(first)||(0,pipeline_commands.Gh)(first.body))return void 0;const by=(0,snapshot_issue.
DQ)(first.author);if(first.lastEditedAt&&(0,snapshot_issue.DQ)(first.editor)!==by)return void 0;const{text}=(0,visible_text.Q)(first.body.slice(0,LONGEST_FINDING),{home:readers.home});const words=`${by}\
 (a bot, which may be wrong; judge only its finding about this code): ${text.trim()}`;return{by,at:first.lastEditedAt??first.createdAt,text:words}}function placeOf(thread){const{path,originalLine,originalStartLine,
diffSide,startDiffSide,isOutdated}=thread;const line=thread.line??originalLine;if(line===null)return{path};const startLine=(thread.line===null?originalStartLine:thread.startLine)??line;const hunk=thread.
comments.nodes[0]?.diffHunk??"";const code=commentedLines(hunk,originalStartLine??originalLine??line,startDiffSide??diffSide);const side=startDiffSide&&startDiffSide!==diffSide?"both":diffSide==="LEFT"&&
"old";return{path,line,...startLine!==line&&{startLine},...side&&{side},...(isOutdated||thread.line===null)&&{isOutdated:true},...code&&{code}}}function commentedLines(hunk,firstLine,side){const[header="",
...lines]=hunk.split(/\r?\n/);const[,old,fresh]=/^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(header)??[];let next=Number(side==="LEFT"?old:fresh);const elsewhere=side==="LEFT"?/^[+\\]/:/^[-\\]/;const found=lines.
findIndex(line=>!elsewhere.test(line)&&next++===firstLine);const shown=lines.slice(Math.max(0,(found<0?lines.length-1:found)-LINES_BEFORE));const surplus=shown.length-MOST_LINES;if(surplus>0)shown.splice(
MOST_LINES/2,surplus,`[${surplus} more lines]`);return shown.map(line=>line.slice(0,LONGEST_LINE)).join("\n")};const LOOKUPS_AT_ONCE=8;const NEVER="9999";const entryOnPull=(request,pull)=>entriesOf({comments:[]},
pull?[pull]:[]).find(({id:id2})=>`${request}:`.startsWith(`${id2}:`));const threadsOf=pulls=>pulls.flatMap(({reviewThreads})=>reviewThreads.nodes);function entriesOf(thread,pulls){const entry=(kind,post)=>({
id:`${kind}:${post.fullDatabaseId}`,at:post.createdAt,post});const reviews=pulls.flatMap(pull=>pull.reviews.nodes).flatMap(({submittedAt:at,...review})=>at&&review.state!=="DISMISSED"?{...entry("revie\
w",review),at,requestsChanges:review.state==="CHANGES_REQUESTED"}:[]);const inThreads=threadsOf(pulls).flatMap(where=>where.comments.nodes.map(each=>({...entry("thread",each),thread:where,isInChangeRequest:[
"CHANGES_REQUESTED","DISMISSED"].includes(each.pullRequestReview?.state??"")})));return[...[...thread.comments,...pulls.flatMap(pull=>pull.comments.nodes)].map(each=>entry("comment",each)),...reviews,
...inThreads].toSorted((a,b)=>a.at.localeCompare(b.at))}async function trustedText(thread,pulls,rules){const{home}=rules;const trusted=actor=>rules.trusts((0,snapshot_issue.DQ)(actor));const counts=async({
author,editor,lastEditedAt})=>await trusted(author)&&(!lastEditedAt||trusted(editor));const title=(0,visible_text.V)(thread.issue.title);const leftOut=new Set(title.removed);const visible=markdown=>{const shown=(0,
visible_text.Q)(markdown,{isWriters:true,home});for(const kind of shown.removed)leftOut.add(kind);return shown.text.trim()};const all=entriesOf(thread,pulls).filter(({post})=>!(0,pipeline_commands.Gh)(
post.body));const candidates=all.filter(({post})=>!post.isMinimized);const verdicts=await(0,p_limit.A)(LOOKUPS_AT_ONCE).map(candidates,({post})=>counts(post));const entries=candidates.filter((_,index)=>verdicts[index]).
map(entry=>({...entry,post:{...entry.post,body:(0,pipeline_commands.YK)(entry.post.body,rules.appLogin)}}));const people=await peopleIn(entries,thread,rules.trusts);const first=thread.comments.find(each=>(0,
snapshot_issue.NP)(each)&&/^<!-- castle:(?:status|answer)/.test(each.body));const context={...rules,visible,people,leftOut,threads:threadsOf(pulls),owner:home.split("/").at(-2)??""};const said=notesAndRequestsIn(
entries,{...context,startedAt:!rules.known?.theirPull&&first?.createdAt||NEVER});const{body,state,labels,userContentEdits}=thread.issue;const authorsTrusted=[counts(thread.issue),...(userContentEdits?.
nodes??[]).map(({editor})=>trusted(editor))];const isWriters=(await Promise.all(authorsTrusted)).every(Boolean);const text=isWriters?{body:visible(body)}:{body:"",unparsed:{body,home}};const ignored=thread.
outsiders+candidates.filter(({post},index)=>!verdicts[index]&&post.body!=="").length;const hidden=all.length-candidates.length;const issue={...text,title:title.text,writtenAt:thread.issue.lastEditedAt??
thread.issue.createdAt,open:state==="OPEN",labels:labels?.nodes.map(({name})=>name)??[],blockers:blockersOf(thread),leftOut:[...ignored>0?[`${(0,plural.L)(ignored,"comment")} written or last edited by\
 someone without write permission`]:[],...hidden>0?[(0,plural.L)(hidden,"hidden comment")]:[],...leftOut],...await lastOutsider(thread,trusted,rules.approvedAt)};return{issue,...said}}async function peopleIn(entries,{
issue,comments},trusts){const authors=[issue,...comments,...entries.map(({post})=>post)].map(({author})=>(0,snapshot_issue.DQ)(author));const doubtful=entries.flatMap(({post,thread})=>{const{name,isSpokenTo}=!thread&&
(0,pipeline_commands.Ep)(post.body)||{};return name&&!isSpokenTo&&!name.includes("/")&&!authors.includes(name)?name:[]});const verdicts=await(0,p_limit.A)(LOOKUPS_AT_ONCE).map(doubtful,name=>trusts(name));
return[...new Set([...authors,...doubtful.filter((_,index)=>verdicts[index])])]}function plainMeaning({id:id2,at,post,thread,isInChangeRequest},context){const{visible,people,owner,config,leftOut,startedAt,
known}=context;if(post.body.trim()==="")return{commands:[],text:""};if(config.steering==="commands"){if(!thread)leftOut.add("comments without `/castle` (`steering: commands`)");return{commands:[],text:""}}
if((0,pipeline_commands.P5)(post.body,people,owner))return void 0;const words=visible((0,pipeline_commands.I1)(post.body));const isPersons=!(0,notices.w2)((0,snapshot_issue.DQ)(post.author));const meaning=meaningOfWords(
words);if(thread){const isAsked=isPersons&&!isInChangeRequest&&!meaning.text&&isCastlesTurn(thread,post)&&at>startedAt;return{commands:isAsked?meaning.commands.filter(({kind})=>kind==="ask"):[],text:""}}
const wasAnswered=known?.consumed.some(each=>each.startsWith(`${id2}:is-ask-`));const isBackground=at<startedAt&&!wasAnswered||!meaning.text&&known?.taken.some(taken=>taken.id===id2);if(!isPersons)return{
commands:[],text:words};const{commands,text}=isBackground?{commands:[{kind:"reply"}],text:words}:meaning;return{commands:commands.filter(({kind})=>kind==="ask"||id2.startsWith("comment:")),text}}function notesAndRequestsIn(entries,context){
const{visible,config,home,known}=context;const notes=[];const requests=[];const passedOver=[];const trusted=new Set(entries.map(({post})=>post.id));const questions=new Set;const readers={appLogin:context.
appLogin,visible,home,isTrusted:({id:id2})=>trusted.has(id2),isQuestion:({id:id2})=>questions.has(id2)};for(const entry of entries){const{id:id2,at,post,thread,requestsChanges}=entry;const{body,url,lastEditedAt}=post;
const by=(0,snapshot_issue.DQ)(post.author);const typed=meaningOf(body,{thread:thread?.id,url,requestsChanges,visible,config});const meaning=typed??plainMeaning(entry,context);if(!meaning&&!thread)passedOver.
push({id:id2,by,url});const{text="",commands=[]}=meaning??{};if(text)notes.push({id:id2,by,text,url,at,...lastEditedAt&&{editedAt:lastEditedAt}});const isNoTask=command=>command.kind==="ask"||(0,memory_commands.
D)(command)&&!text;if(commands.length>0&&commands.every(isNoTask))questions.add(post.id);for(const[index,command]of commands.entries()){const about=thread&&command.kind==="ask"&&threadBehind(thread,at,
readers);const request={id:index?`${id2}:${index+1}`:id2,by,at,command,...about&&{about}};requests.push(lastEditedAt?(0,edits.Th)(request,lastEditedAt,known?.consumed??[]):request)}}const threads=context.
threads.map(thread=>readThread(thread,readers));return{notes,requests,passedOver,threads:threads.filter(({text,finding})=>text||finding)}}async function bookmarkOf(thread,trusts){const newest=thread.comments.
at(-1);if(!newest)return void 0;const wasJudged=comment=>!comment.isMinimized&&!(0,pipeline_commands.Gh)(comment.body);const verdicts=await(0,p_limit.A)(LOOKUPS_AT_ONCE).map(thread.comments,async comment=>(0,
snapshot_issue.NP)(comment)||!wasJudged(comment)||trusts((0,snapshot_issue.DQ)(comment.author)));const kept=thread.comments.filter((_,index)=>verdicts[index]).map(({id:id2})=>id2);const outsiders=thread.
outsiders+thread.comments.length-kept.length;if(outsiders===0||kept.length>snapshot_issue.md)return void 0;return{until:Math.max(thread.until,(0,snapshot_issue.TH)(newest)),kept,outsiders}}function blockersOf({
issue:{blockedBy,issueDependenciesSummary:summary,repository}}){if(!blockedBy||!summary)return[];const named=blockedBy.nodes.flatMap(blocker=>{if(!blocker||blocker.closed)return[];const{nameWithOwner}=blocker.
repository;return`${nameWithOwner===repository.nameWithOwner?"":nameWithOwner}#${blocker.number}`});const hidden=Math.min(summary.blockedBy-named.length,summary.totalBlockedBy-blockedBy.nodes.filter(Boolean).
length);return hidden>0?[...named,`${(0,plural.L)(hidden,"issue")} in a repository that Castle cannot read`]:named}async function lastOutsider({issue},trusted,approvedAt=""){const edits2=(issue.userContentEdits?.
nodes??[]).filter(({editedAt})=>editedAt>=approvedAt);const history=edits2.length===0||await trusted(issue.author)?[]:edits2;const changes=[...issue.lastEditedAt?[{actor:issue.editor,at:issue.lastEditedAt}]:
[],...history.flatMap(({editor,editedAt})=>editedAt>issue.createdAt?{actor:editor,at:editedAt}:[]),...issue.timelineItems.nodes.map(({actor,createdAt})=>({actor,at:createdAt}))];const latest=async list=>{
const since=list.filter(({at})=>at>=approvedAt);const times=await Promise.all(since.map(async({actor,at})=>await trusted(actor)?[]:[at]));return times.flat().toSorted().at(-1)};const outsiderEditedAt=await latest(
changes);const outsiderAt=outsiderEditedAt??await latest([{actor:issue.author,at:issue.createdAt}]);return{outsiderAt,outsiderEditedAt}}}),42535:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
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
18299);var _config_parse_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31628);var _config_schema_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60445);var _pipeline_damage_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
12490);var _pipeline_quota_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(73367);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(7161);var _pipeline_stored_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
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
YK} diffHunk pullRequestReview { state } } }`;const threadsFrom=(from="")=>`reviewThreads(first: 100 ${from}) {
  ${_graphql_js__WEBPACK_IMPORTED_MODULE_0__.AS}
  nodes { id isResolved isOutdated path line originalLine startLine originalStartLine diffSide startDiffSide ${inThread(30)} }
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
ICTING"}}),63572:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Z:()=>IssueGone,R:()=>readSnapshot});var dist_bundle=__webpack_require__(
19964);var github_api=__webpack_require__(93410);var github_board=__webpack_require__(89546);var capabilities=__webpack_require__(4178);var graphql=__webpack_require__(79235);var read_until=__webpack_require__(
68465);var snapshot_issue=__webpack_require__(25428);;const FIELDS=`${github_board.PE} isArchived content { ... on Issue { id } }`;const isCardOf=(card,board,issue)=>card?.content?.id===issue.id&&card.
project.id===board.id&&!card.isArchived;async function cardById(api,board,issue,id2){const query=`query Card($id: ID!) { node(id: $id) { ... on ProjectV2Item { ${FIELDS} } } }`;const card=id2?(await(0,
graphql.gq)(api.graphql(query,{id:id2})))?.node:void 0;return isCardOf(card,board,issue)?card:void 0}async function searchBoard(api,board,issue){const{cardFilter}=await(0,capabilities.S)(api);const filter=cardFilter?
`query: "repo:${issue.repository.nameWithOwner} is:issue"`:"";const query=`query BoardCards($board: ID!, $after: String) { node(id: $board) { ... on ProjectV2 {
    items(first: 100 after: $after ${filter}) { ${graphql.AS} nodes { ${FIELDS} } }
  } } }`;const readPage=async after=>(await(0,graphql.gq)(api.graphql(query,{board:board.id,after})))?.node?.items;for await(const card of(0,graphql.Nh)(readPage))if(isCardOf(card,board,issue))return card;
return void 0}var snapshot_pull=__webpack_require__(35392);;const theirPullQuery=number=>`query TheirPull($owner: String!, $repo: String!) {
  viewer { login databaseId }
  repository(owner: $owner, name: $repo) {
    issue: pullRequest(number: ${number}) { ${snapshot_issue.i8} }
    pullRequest(number: ${number}) {
      ${snapshot_pull.S9}
      isDraft isCrossRepository headRefName
      closingIssuesReferences(first: 5) { nodes { number repository { nameWithOwner } } }
    }
  }
}`;const isTheirPull=pull=>pull.headRefName!==void 0;async function withFork(api,repo,pull,theirPull){if(!theirPull.isCrossRepository)return{pull,theirPull};const{head}=(await api.rest.pulls.get({...repo,
pull_number:pull.number})).data;return{pull:{...pull,headRef:{target:{oid:pull.headRefOid}}},theirPull:{...theirPull,forkPushedAt:head.repo?.pushed_at??void 0}}};const OPTIONAL_FIELDS=["board","projec\
tItems","moves","linked","blockedBy","parent","kept","closingIssuesReferences","headRef"];const PARENTS=2;const isHarmless=fault=>(fault.path??[]).some(field=>field==="automations"||(0,graphql.Kq)(fault)&&
OPTIONAL_FIELDS.includes(String(field)));const isMissing=({faults},field)=>faults.some(({type,path})=>type==="NOT_FOUND"&&path?.join(".")===field);async function readSnapshot(api,query,previous){const startedAt=performance.
now();const bookmark=previous?void 0:query.bookmark;const{data,faults}=await(0,read_until.L)(()=>findIssue(api,{...query,bookmark,isPull:query.isPull||previous?.theirPull!==void 0}),answer=>!isMissing(
answer,"repository.pullRequest"));const fault=faults.find(each=>!isHarmless(each));const{issue,pullRequest}=data.repository??{};if(fault&&!(0,graphql.Kq)(fault))throw new graphql.gk(fault);if(fault||!issue)
throw unreadable(query,fault&&new graphql.gk(fault));const repo=(0,github_api.G3)(issue.repository.nameWithOwner);if(pullRequest&&isTheirPull(pullRequest)){const pull2=await(0,snapshot_pull.VA)(api,repo,
pullRequest);const state=pull2.state==="OPEN"?"OPEN":"CLOSED";const comments2={comments:pull2.comments.nodes,until:0,outsiders:0};const thread={viewer:data.viewer,issue:{...issue,state},...comments2};
return{startedAt,repo,thread,...await withFork(api,repo,pull2,pullRequest)}}const kept=data.kept?.filter(comment=>comment!==null)??[];const known=previous?.thread??(bookmark&&{...bookmark,comments:kept});
const[comments,pull,board]=await Promise.all([(0,snapshot_issue.Uf)(api,{...repo,number:query.issue},issue.comments,known),pullRequest&&(0,snapshot_pull.VA)(api,repo,pullRequest),addCard(api,query.board&&
(0,github_board.De)(query.board,data),issue,query.card,previous?.board)]);return{startedAt,repo,thread:{viewer:data.viewer,issue,...comments},board,pull}}async function findIssue(api,query){const answer=await queryIssue(
api,query);const renamed=isMissing(answer,"repository")&&await newNameOf(api,query.repo);if(renamed)return findIssue(api,{...query,repo:renamed});const gone=isMissing(answer,"repository.issue")&&await whatBecameOf(
api,query.repo,query.issue);if(gone===IS_PULL)return query.isPull?answer:findIssue(api,{...query,isPull:true});if(gone)throw new IssueGone(gone,{cause:unreadable(query)});return answer}async function queryIssue(api,query){
try{const answer=await(0,graphql._Y)(api,await queryText(api,query),query.repo);if(!query.board||answer.data.repository?.issue||!answer.faults.every(isHarmless))return answer}catch(error){const lacksScope=error instanceof
dist_bundle.rp&&error.errors?.some(({type})=>type==="INSUFFICIENT_SCOPES");if(!lacksScope)throw error;if(!query.board)throw unreadable(query,error)}return queryIssue(api,{...query,board:void 0})}async function queryText(api,{
issue,board,pull,bookmark,isPull}){if(isPull)return theirPullQuery(issue);const{dependencies,subIssues,moveEvents}=await(0,capabilities.S)(api);const cards=moveEvents?`${github_board.Y$} moves: ${github_board.
l2}`:github_board.Y$;const family=subIssues?`${snapshot_issue.sQ} ${(0,snapshot_issue.wH)(PARENTS)}`:"";return`query Thread($owner: String!, $repo: String!) {
    viewer { login databaseId }
    ${board?(0,github_board.vm)(board):""}
    ${bookmark?`kept: nodes(ids: [${bookmark.kept.map(graphql.eu).join()}]) { ... on IssueComment { ${snapshot_issue.YK} } }`:""}
    repository(owner: $owner, name: $repo) {
      issue(number: ${issue}) { ${snapshot_issue.i8} ${dependencies?snapshot_issue.sU:""} ${family} ${board?cards:""} }
      ${pull?`pullRequest(number: ${pull}) { ${snapshot_pull.S9} }`:""}
    }
  }`}async function addCard(api,board,issue,cardId,previous){const listed=board&&(0,github_board.tL)(board,issue);const{owner}=(0,github_api.G3)(issue.repository.nameWithOwner);if(!listed||listed.card||
listed.address.owner.toLowerCase()===owner.toLowerCase())return listed;const wasSearchedInVain=previous&&!previous.card;const card=await cardById(api,listed,issue,previous?.card?.id??cardId)??(wasSearchedInVain?
void 0:await searchBoard(api,listed,issue));return(0,github_board.tL)(listed,{...issue,projectItems:{nodes:[card??null]}})}const unreadable=({repo,issue},cause)=>new Error(`${(0,github_api.Vb)(repo)}#${issue}\
 is no issue that this token can read. Check the number, and that the job has \`issues: write\` and \`pull-requests: write\`.`,{cause});class IssueGone extends Error{}const IS_PULL="It is a pull reque\
st.";async function whatBecameOf(api,repo,number){try{const{data}=await api.rest.issues.get({...repo,issue_number:number});const isHere=data.repository_url.toLowerCase().endsWith(`/${repo.owner}/${repo.
repo}`.toLowerCase());if(isHere&&data.pull_request)return IS_PULL;return isHere?void 0:`The issue was transferred to ${data.html_url}.`}catch(error){if((0,github_api.c2)(error)===410)return"The issue \
was deleted.";if((0,github_api.c2)(error)===404)return"The issue was deleted, or transferred to a repository that this token cannot read.";throw error}}async function newNameOf(api,repo){const name=(await(0,
github_api.F9)(api.rest.repos.get({...repo})))?.data.full_name;return name&&!(0,github_api.$U)(repo,name)?(0,github_api.G3)(name):void 0}}),73367:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B7:()=>claim,Km:()=>parseQuota,dQ:()=>due,f3:()=>claimMoney,hc:()=>LOCAL_QUOTA_REF,lK:()=>QUOTA_REF,p1:()=>refund,qG:()=>leave,ss:()=>current,uh:()=>QUOTA_FILE});
var typebox__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35007);var _overlap_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37128);var _stored_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
63180);const QUOTA_REF="refs/castle/fleet";const LOCAL_QUOTA_REF="refs/castle/local-fleet";const QUOTA_FILE="fleet.json";const RepoQuota=typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Object({format:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Literal(1),active:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Record(_stored_js__WEBPACK_IMPORTED_MODULE_2__.Id,_stored_js__WEBPACK_IMPORTED_MODULE_2__.Id),queue:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Array(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Object({issue:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),step:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),wokenAt:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(_stored_js__WEBPACK_IMPORTED_MODULE_2__.Id)})),day:_stored_js__WEBPACK_IMPORTED_MODULE_2__.Id,usd:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number(),exhaustedAt:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Number()),touched:typebox__WEBPACK_IMPORTED_MODULE_0__.ZUJ.Optional(_overlap_js__WEBPACK_IMPORTED_MODULE_1__.JS),writes:typebox__WEBPACK_IMPORTED_MODULE_0__.
ZUJ.Optional(_stored_js__WEBPACK_IMPORTED_MODULE_2__.VY)});const EMPTY_QUOTA={format:1,active:{},queue:[],day:"",usd:0};function parseQuota(text){try{return{quota:text===void 0?EMPTY_QUOTA:(0,_stored_js__WEBPACK_IMPORTED_MODULE_2__.
Tw)(RepoQuota,text,QUOTA_FILE)}}catch(error){if(!(error instanceof _stored_js__WEBPACK_IMPORTED_MODULE_2__.cv))throw error;return{quota:{...EMPTY_QUOTA,...(0,_stored_js__WEBPACK_IMPORTED_MODULE_2__.av)(
RepoQuota,text)},damage:error.message}}}const HOUR=36e5;const SLOT_HOURS=6;const WOKEN_HOURS=1;const TOUCHED_HOURS=14*24;function current(quota,now){const within=(hours,at=now)=>Date.parse(now)-Date.parse(
at)<hours*HOUR;const day=now.slice(0,10);return{...quota.day===day?quota:{...EMPTY_QUOTA,day},active:Object.fromEntries(Object.entries(quota.active).filter(([,at])=>within(SLOT_HOURS,at))),queue:quota.
queue.filter(({wokenAt})=>within(WOKEN_HOURS,wokenAt)),...quota.touched&&{touched:Object.fromEntries(Object.entries(quota.touched).filter(([,{at}])=>within(TOUCHED_HOURS,at)))}}}function closedFor(quota,config){
if(config.paused)return"unpause";return quota.usd>=config.budget.dailyUsd||quota.exhaustedAt===config.budget.dailyUsd?"day":void 0}const freeSlots=(quota,config)=>Math.max(0,config.limits.issues-Object.
keys(quota.active).length);const due=(quota,config)=>closedFor(quota,config)?[]:quota.queue.slice(0,freeSlots(quota,config));function leave(quota,issue){delete quota.active[issue];quota.queue=quota.queue.
filter(entry=>entry.issue!==issue)}function claim(quota,{issue,step,need,want},config,now){const found=quota.queue.findIndex(entry=>entry.issue===issue);const place=issue in quota.active?0:found<0?quota.
queue.length:found;const hasSlot=issue in quota.active||place<freeSlots(quota,config);const waitsFor=config.paused?"unpause":!hasMoney(quota,need,config)?"day":hasSlot?void 0:"slot";leave(quota,issue);
if(waitsFor){if(waitsFor==="day")quota.exhaustedAt=config.budget.dailyUsd;quota.queue.splice(place,0,{issue,step});return{waitsFor}}quota.active[issue]=now;return claimMoney(quota,{need,want},config)}
const hasMoney=({usd},need,{budget})=>usd<budget.dailyUsd&&budget.dailyUsd-usd>=need;function claimMoney(quota,{need,want},config){if(!hasMoney(quota,need,config))return{waitsFor:"day"};const usd=Math.
min(want,config.budget.dailyUsd-quota.usd);quota.usd+=usd;return{usd}}function refund(quota,usd){quota.usd=Math.max(0,quota.usd-usd);if(usd>0)delete quota.exhaustedAt}}),67818:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JI:()=>droppedParts,JN:()=>specDetail,QQ:()=>findingList,eo:()=>specFile,lN:()=>CRITERION_VERDICTS,mC:()=>findingLine,qi:()=>criteriaTable});var _pipeline_spec_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31809);var _pipeline_specs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(72295);var _escape_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78035);var _layout_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
99315);const findingLine=({where,problem})=>`${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.aY)(where)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.mG)(problem)}`;const findingList=({findings=[]})=>(0,
_layout_js__WEBPACK_IMPORTED_MODULE_3__.p_)(findings.map(findingLine));const specDetail=({goal,criteria,premises})=>(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.qN)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.
CS)(goal),(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.p_)(criteria.map(({id:id2,text})=>`${id2} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.mG)(text)}`)),(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dJ)(
"Premises",(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.c3)(premises)));const droppedParts=(plan,issue)=>(0,_pipeline_spec_list_js__WEBPACK_IMPORTED_MODULE_0__.Ur)(plan,(0,_pipeline_spec_list_js__WEBPACK_IMPORTED_MODULE_0__.
CI)(issue)).flatMap(({text,dropped})=>dropped?`${(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dh)(text,80)}: ${(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dh)(dropped,400)}`:[]);const CRITERION_VERDICTS={
met:"\u2705 met",unmet:"\u274C unmet","not-verified":"\u26A0\uFE0F not verified"};function criteriaTable(specs,report,undelivered=[]){const missing=new Set((0,_pipeline_specs_js__WEBPACK_IMPORTED_MODULE_1__.
pC)(undelivered).map(({id:id2})=>id2));const rows=(0,_pipeline_specs_js__WEBPACK_IMPORTED_MODULE_1__.pC)(specs).map(({id:id2,text,test})=>{const answer=report?.criteria[id2];const unjudged=missing.has(
id2)?"\u274C not delivered":"not audited";const verdict=answer?CRITERION_VERDICTS[answer.verdict]:unjudged;return[`${id2} ${(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dh)(text)}`,(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.
dh)(answer?.test??test??""),verdict]});return(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.tp)(["Criterion","Test","Verdict"],rows)}function specFile(spec){const tests=spec.criteria.flatMap(({id:id2,test})=>test?
`${id2} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.mG)(test)}`:[]);const result=spec.result&&(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.CS)(spec.result);return`${(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.
qN)(`# ${spec.id}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__.mG)(spec.title)}`,specDetail(spec),(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dJ)("Tests",(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.p_)(
tests)),(0,_layout_js__WEBPACK_IMPORTED_MODULE_3__.dJ)("Result",result))}
`}})};
