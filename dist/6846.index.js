export const id=6846;export const ids=[6846,8369];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=true;exports.Io=exports.kp=void 0;
var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.
charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){
var n=a.length;var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;var pv_1=-1;var start_1=j*
32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|
mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<
vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|
0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){
var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;
for(var i=0;i<arr.length;i++){var dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};exports.kp=closest}),6846:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{main:()=>main});var core=__webpack_require__(57264);var lib_github=__webpack_require__(60722);var redact=__webpack_require__(
22486);var log_text=__webpack_require__(3119);var client=__webpack_require__(96770);var issue_repo=__webpack_require__(42548);var events=__webpack_require__(34401);var route=__webpack_require__(97489);
var pipeline_quota=__webpack_require__(73367);var stages=__webpack_require__(86892);var tracker=__webpack_require__(39819);var pipeline_wake=__webpack_require__(98015);var render_escape=__webpack_require__(
78035);var github_people=__webpack_require__(42535);var preflight=__webpack_require__(75941);var dispatch=__webpack_require__(56432);var moves=__webpack_require__(72391);var reply=__webpack_require__(
16092);var route_runs=__webpack_require__(62528);var stored=__webpack_require__(83001);var sweep_cards=__webpack_require__(51728);var config_board=__webpack_require__(18299);var schema=__webpack_require__(
60445);var graphql=__webpack_require__(79235);;const CONFIGS=`query PastConfigs($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { defaultBranchRef { target { ... on Commit {
    history(first: 20, path: "${schema.tF}") { nodes { committedDate file(path: "${schema.tF}") { object { ... on Blob { text } } } } }
  } } } }
}`;async function movedForCastle(api,repo,board,cards){const[{data:workflow},answer]=await Promise.all([api.rest.actions.getWorkflow({...repo,workflow_id:pipeline_wake.XC}),(0,graphql.gq)(api.graphql(
CONFIGS,repo))]);const versions=answer?.repository.defaultBranchRef.target.history.nodes??[];return cards.filter(({at,column})=>{const isBefore=time=>Date.parse(time)<=Date.parse(at);const then=(0,stored.
DU)(versions.find(({committedDate})=>isBefore(committedDate))?.file?.object?.text);const wasOurs=then.isBroken||(0,config_board.$)(then.board,board)&&(0,stages.Fi)(column,then.config).length>0;return isBefore(
workflow.created_at)&&wasOurs})}var follow_up=__webpack_require__(46950);var repos=__webpack_require__(49286);var pipeline_state=__webpack_require__(38726);var github_checks=__webpack_require__(82877);
var snapshot_pull=__webpack_require__(35392);;const DELIVERY_MS=6e4;async function*missedEvents(api,{state,closedAt,isBlocked,pulls:pulls2}){for(const pull of pulls2)if(pull.state!=="OPEN")yield{request:`\
closed:${idOf(pull)}:${pull.closedAt}`,command:"closed"};if(state.status==="running")yield{request:(0,pipeline_wake.zl)(state.step),stage:state.stage};if(closedAt){if(state.status==="queued"||state.status===
"parked")yield{request:`closed:${closedAt}`,command:"closed"};return}if(state.status==="parked"&&state.end?.cause==="blocked"&&!isBlocked)yield{request:`unblocked:${state.end.at}`,command:"unblocked"};
const open=pulls2.filter(pull=>pull.state==="OPEN");if((0,follow_up.Df)(state)&&open.length>0)yield*missedPullEvents(api,state,open)}const idOf=({work,repo,number})=>`${work.repo?repo.repo:""}${number}`;
async function*missedPullEvents(api,state,pulls2){const commits=pulls2.map(({headRefOid})=>headRefOid.slice(0,7)).join("+");for(const pull of state.suspended?[]:pulls2){const at=pull.rewrites.nodes[0]?.
createdAt;if(at&&Date.parse(at)>=Date.parse(state.end?.at??"")-DELIVERY_MS)yield{request:`rewritten:${idOf(pull)}:${at}`,command:"conflict"}}for(const pull of pulls2){const{repo,number,mergeable}=pull;
if(!(mergeable==="UNKNOWN"?await(0,snapshot_pull.em)(api,{...repo,number}):mergeable==="CONFLICTING"))continue;if(state.status==="ready"&&!state.suspended&&!pull.isInMergeQueue)yield{request:`conflict\
:${idOf(pull)}:${commits}`,command:"conflict"};return}if(state.end?.cause==="conflict")yield{request:`resolved:${commits}`,command:"checks"};const known=state.repos[pipeline_state.yZ]?.checks;const isGreen=pulls2.
every(({statusCheckRollup})=>(statusCheckRollup?.state??"SUCCESS")==="SUCCESS");if(isGreen&&known?.state==="passed"&&known.names.length===0)return;const views=await Promise.all(pulls2.map(async pull=>[
pull.folder,await viewOf(api,pull)]));const view=(0,repos.lU)(state,Object.fromEntries(views));const verdict=view&&(0,follow_up.Hc)(state,view);if(verdict&&verdict.state!=="pending"&&JSON.stringify(verdict)!==
JSON.stringify(known))yield{request:`checks:${commits}:${known?.state??"pending"}-${verdict.state}`,command:"checks"}}async function viewOf(api,pull){const{repo,work,number,headRefOid:head,baseRefName:target,
isInMergeQueue:inMergeQueue}=pull;const checks=await(0,github_checks.w)(api,repo,{number,head,target,base:work.base});return{head,target,checks,threads:[],conflicts:false,inMergeQueue}}var github_api=__webpack_require__(
93410);var capabilities=__webpack_require__(4178);;const COMMENT="fullDatabaseId body createdAt author { __typename login }";const COMMENTS=`comments(last: 10) { nodes { ${COMMENT} } }`;const PULL=`nu\
mber state closedAt mergeable isInMergeQueue baseRefName headRefOid statusCheckRollup { state } ${COMMENTS}
  rewrites: timelineItems(last: 1, itemTypes: [BASE_REF_FORCE_PUSHED_EVENT]) { nodes { ... on BaseRefForcePushedEvent { createdAt } } }
  reviews(last: 10) { nodes { ${COMMENT} state submittedAt comments(last: 10) { nodes { ${COMMENT} } } } }`;async function readSweptIssues(api,repo,since){const live2=await liveRecords(api,repo,since);
const blockers=(await(0,capabilities.S)(api)).dependencies?"issueDependenciesSummary { blockedBy }":"";const lookups=live2.map(({number,commit})=>({repo,field:`record: object(expression: "${commit}:st\
ate.json") { ... on Blob { text isTruncated } }
      issue(number: ${number}) { ${blockers} ${COMMENTS} }`}));const details=await lookUp(api,"SweptIssues",50,lookups);const issues=[];for(const[index,{number,closedAt}]of live2.entries()){const{record,
issue:issue2}=details[index]??{};const{state}=record?.isTruncated?await(0,stored.aE)(api,repo,number):(0,stored.Qd)(record?.text??void 0,number);if(!state||!issue2)continue;const isBlocked=Boolean(issue2.
issueDependenciesSummary?.blockedBy);issues.push({number,state,closedAt,isBlocked,comments:issue2.comments.nodes,pulls:[]})}await addPulls(api,repo,issues);return issues}async function liveRecords(api,repo,since){
const prefix=(0,pipeline_state.Ji)(0).slice(0,-1);const refs=await api.paginate(api.rest.git.listMatchingRefs,{...repo,ref:prefix.replace("refs/","")});const records=refs.map(({ref,object})=>({name:ref.
slice(prefix.length),commit:object.sha})).flatMap(({name,commit})=>/^[1-9]\d{0,8}$/.test(name)?{number:Number(name),commit}:[]);const lookups=records.map(({number})=>({repo,field:`issue(number: ${number}\
) { closed closedAt }`}));const answers=await lookUp(api,"LiveIssues",100,lookups);return records.flatMap((record,index)=>{const issue2=answers[index]?.issue;if(!issue2||issue2.closed&&issue2.closedAt<
since)return[];return{...record,closedAt:issue2.closed?issue2.closedAt:null}})}async function addPulls(api,home,issues){const open=issues.flatMap(issue2=>Object.entries(issue2.state.repos).flatMap(([folder,
work])=>{if(!work.pull||work.pull.ended)return[];const repo=work.repo?(0,github_api.G3)(work.repo):home;return{issue:issue2,folder,work,repo,field:`pullRequest(number: ${work.pull.number}) { ${PULL} }`}}));
const answers=await lookUp(api,"SweptPulls",25,open);for(const[index,{issue:issue2,folder,work,repo}]of open.entries()){const pull=answers[index]?.pullRequest;if(pull)issue2.pulls.push({...pull,folder,
work,repo})}}async function lookUp(api,name,size,lookups){const answers=[];for(let start=0;start<lookups.length;start+=size){const batch=lookups.slice(start,start+size);const fields=batch.map(({repo:{
owner,repo},field},index)=>`r${index}: repository(owner: ${(0,graphql.eu)(owner)}, name: ${(0,graphql.eu)(repo)}) { ${field} }`);const data=await(0,graphql.gq)(api.graphql(`query ${name} { ${fields.join(
"\n")} }`));answers.push(...batch.map((_,index)=>data?.[`r${index}`]??void 0))}return answers}var commands=__webpack_require__(18369);var ends=__webpack_require__(3101);var issue=__webpack_require__(25428);
;function missedComments({number,state,comments:comments2,pulls:pulls2},since,config){const isAwaited=({createdAt})=>(0,ends.zl)(state.end)&&createdAt>=(state.end?.at??"");function commandOf(said,form){
const typed=(0,commands.vt)(said.body,config);if(typed?.kind==="say")return isAwaited(said)?"reply":void 0;if(typed)return(0,commands.y9)(typed)?typed.kind:void 0;const isPassedOver=state.passedOver?.
some(({id:id2})=>id2===`${form}:${said.fullDatabaseId}`);const isReply=form==="comment"&&config.steering!=="commands"&&!isPassedOver;return isReply&&isAwaited(said)?"reply":void 0}function wake2(form,said,command=commandOf(
said,form)){const request=`${form}:${said.fullDatabaseId}`;if(!command||said.createdAt<since||(0,commands.Gh)(said.body)||state.consumed.includes(request))return[];return[{issue:number,request,command,
requester:(0,issue.DQ)(said.author)}]}const inReviews=pulls2.flatMap(({reviews})=>reviews.nodes).flatMap(({submittedAt:createdAt,comments:inThreads,...review})=>{if(!createdAt||review.state==="DISMISS\
ED")return[];return[...wake2("review",{...review,createdAt},review.state==="CHANGES_REQUESTED"?"fix":void 0),...inThreads.nodes.flatMap(said=>wake2("thread",{...said,createdAt}))]});const inConversations=[
...comments2,...pulls2.flatMap(pull=>pull.comments.nodes)];return[...inConversations.flatMap(said=>wake2("comment",said)),...inReviews]};const LOOKBACK_MS=3*24*36e5;const MOST_WAKES_A_DAY=4;async function sweep(api,issueRepo,log2,now=new Date){
const since=(0,tracker.v)(now.getTime()-LOOKBACK_MS);const[{config,board,isBroken},all]=await Promise.all([(0,stored.Xg)(api,issueRepo.repo),(0,dispatch.N)(api,issueRepo.repo,since)]);if(isBroken)return log2.
warn("The config has a mistake, so the sweep starts nothing. `castle doctor` names it.");const runs=all.filter(({branch})=>branch===issueRepo.branch);const issues=new Map((await readSweptIssues(api,issueRepo.
repo,since)).map(issue2=>[issue2.number,issue2]));const busy=new Set(runs.filter(({status})=>status!=="completed").map(({issue:issue2})=>issue2));const context={api,issueRepo,config,log:log2,since,trusts:(0,
github_people.QX)(api,issueRepo.repo,config),runs,issues,busy};for(const issue2 of new Set(runs.map(run2=>run2.issue)))await wakeDead(context,issue2).catch(log2.fail);if(board)await wakeCards(context,
board).catch(log2.fail);await wakeQueued(context,now.toISOString()).catch(log2.fail);for(const issue2 of issues.values())await wakeIssue(context,issue2).catch(log2.fail)}const runsFor=({runs},{issue:issue2,
request})=>runs.filter(run2=>run2.issue===issue2&&run2.requestId===request);async function wake({api,issueRepo,log:log2,since,busy},wanted){busy.add(wanted.issue);log2.info(await(0,dispatch.J)(api,issueRepo,
wanted,{at:since,isNew:true}))}async function wakeCards(context,board){const{api,issueRepo,config,log:log2,issues,busy}=context;const cards=await(0,sweep_cards.I)(api,issueRepo.repo,board,config);if(!cards)
return log2.warn((0,preflight.yW)(config.board??""));const moved=cards.filter(card=>card.at>=context.since&&!busy.has(card.issue)&&!isOnRecord(card,issues.get(card.issue)?.state)&&runsFor(context,{issue:card.
issue,request:(0,pipeline_wake.Hj)(card.item,card.at)}).length===0);if(moved.length===0)return;const sinceInstalled=await movedForCastle(api,issueRepo.repo,board,moved);for(const card of sinceInstalled.
toSorted((a,b)=>a.at.localeCompare(b.at)))await(card.isOnTimeline?wakeCard:askWhoMoved)(context,card).catch(log2.fail)}const isOnRecord=({column,at},state)=>at<(state?.card?.at??"")||at<(state?.startedAt??
"")||state?.card?.column===column&&state.card.at===at;async function askWhoMoved({api,issueRepo,config,log:log2},{item,issue:issue2,column,at}){const text=`**Should Castle start?** The card is in ${(0,
render_escape.aY)(column)}, but GitHub has not recorded who moved it. To start, comment \`/castle run ${(0,stages.Fi)(column,config)[0]}\`.`;await(0,reply.T)(api,issueRepo.repo,{issue:issue2,request:(0,
pipeline_wake.Hj)(item,at),at,text});log2.info(`The card of #${issue2} is in ${column}, but its timeline names no person who moved it. The issue asks.`)}async function wakeCard({api,log:log2,trusts,busy},{
item,issue:issue2,column,at,mover}){if(!mover||!await trusts(mover)){const why=mover?`${mover} has no write permission`:"its timeline names no person who moved it";return log2.info(`The card of #${issue2}\
 is in ${column}, but ${why}. \`/castle run\` starts it.`)}busy.add(issue2);log2.info(await(0,moves.M)(api,{kind:"card",item,by:mover,at,to:column},new Set))}async function wakeDead({api,issueRepo,log:log2,
runs,issues,busy},issue2){const own=runs.filter(run3=>run3.issue===issue2);const lastGood=own.findIndex(({conclusion})=>conclusion==="success");const dead=own.slice(0,lastGood<0?void 0:lastGood).map(run3=>({
...run3,cancelled:run3.conclusion==="cancelled"}));if(!dead[0]||busy.has(issue2))return;const known=issues.get(issue2);const{state,problem}=known?{...known,problem:void 0}:await(0,stored.aE)(api,issueRepo.
repo,issue2);if(problem)return log2.warn(problem);const isUntried=request=>request&&!own.some(run3=>run3.request===request);const unfinished=dead.find(run3=>isUntried((0,pipeline_wake.Ux)(run3,state)));
if(unfinished)busy.add(issue2);const run2=unfinished??dead[0];log2.info(await(0,route_runs.V)(api,{kind:"run",issueRepo,issue:issue2,at:run2.createdAt,run:run2},state))}async function wakeQueued(context,now){
const quota=(0,pipeline_quota.ss)(await(0,stored.$s)(context.api,context.issueRepo.repo),now);for(const{issue:issue2,step}of(0,pipeline_quota.dQ)(quota,context.config)){const wanted={issue:issue2,request:(0,
pipeline_wake.zl)(step)};const today=runsFor(context,wanted).filter(({createdAt})=>createdAt>=quota.day);if(!context.busy.has(issue2)&&today.length<MOST_WAKES_A_DAY)await wake(context,wanted)}}async function wakeIssue(context,issue2){
if(context.busy.has(issue2.number))return;const isNew=wanted=>runsFor(context,wanted).length===0;const lastSuccess=context.runs.find(run2=>run2.issue===issue2.number&&run2.conclusion==="success")?.createdAt;
for(const wanted of missedComments(issue2,lastSuccess??context.since,context.config))if(isNew(wanted)&&await context.trusts(wanted.requester))return wake(context,wanted);for await(const event of missedEvents(
context.api,issue2)){const wanted={...event,issue:issue2.number};if(isNew(wanted))return wake(context,wanted)}};const PREFIXES={step:"",say:"  ",tool:"  > ",result:"    "};function log(kind,text){if(kind===
"warning")core.warning((0,log_text.k)(text));else core.info((0,log_text.k)(text.replace(/^/gm,PREFIXES[kind])))}const warn=message=>log("warning",message);;const info=line=>log("step",line);async function routeEvent(fail){
const{eventName,payload,repo,ref}=lib_github.context;const token=core.getInput("github-token",{required:true});const api=(0,client.UU)({apiUrl:lib_github.context.apiUrl,token:async()=>token,onWait:warn});
if(eventName==="schedule"){await sweep(api,{repo,branch:ref.replace("refs/heads/","")},{info,warn,fail});return info("The sweep is done.")}const pull=payload.pull_request;if(pull&&pull.head?.repo?.full_name!==
payload.repository?.full_name)return info("The pull request comes from a fork, so it is not Castle's.");if((0,issue_repo._h)(payload))return info("The pull request belongs to another repository's issu\
e, whose sweep looks after it.");if(!(0,events.U)(eventName,payload.action)){const name=[eventName,payload.action].filter(Boolean).join(".");return warn(`Castle does nothing on ${name}. Take that trig\
ger out of the workflow, or leave it out of this job.`)}info(await(0,route.w)(eventName,payload,api)??"The event asks nothing of Castle.")}var other_repo=__webpack_require__(11902);var github_credentials=__webpack_require__(
4136);var github_board=__webpack_require__(89546);var github_invocation=__webpack_require__(35842);var github_runs=__webpack_require__(74998);var start_label=__webpack_require__(19213);var displaced_runs=__webpack_require__(
57663);var issue_status=__webpack_require__(47196);;async function cardOf(board,trusts,{invocation,appLogin,runs}){const{id:id2,status,lastMove}=board?.card??{};if(!id2||!status)return void 0;const card={
item:id2,column:status.name,at:status.updatedAt};if((0,issue_status.y)(board?.triggers??{},card.column,card.at))return{...card,mover:{kind:"automation"}};const move=(0,pipeline_wake.Hj)(id2,card.at);const isThisRunsMove=(0,
pipeline_wake.oX)(invocation.inputs.request).id===move;const login=(isThisRunsMove?(0,github_invocation.iq)(invocation,appLogin):void 0)??(0,issue.DQ)(lastMove?.actor??null);if(!lastMove?.wasAutomated&&
await trusts(login))return{...card,mover:{kind:"writer",login}};if(login===""&&runs.some(({actor,requestId})=>actor===appLogin&&requestId===move))return{...card,mover:{kind:"writer",login:displaced_runs.
TJ}};return{...card,mover:{kind:lastMove?.wasAutomated||login.endsWith("[bot]")?"automation":"unknown"}}}const isPersonsMove=({command,at},board)=>command.kind!=="leave"||!(0,issue_status.y)(board?.triggers??
{},command.column,at);function stopByUnknownMover(card,state,config){if(card?.mover.kind!=="unknown"||!(0,pipeline_state.$m)(state)||state.repos[pipeline_state.yZ]?.pull)return[];const hasLeft=(0,stages.
Fi)(card.column,config).length===0;return hasLeft?(0,github_invocation.Z4)((0,pipeline_wake.Hj)(card.item,card.at),"Someone",card.column):[]}var pipeline_work=__webpack_require__(87854);;const PULL_STATES={
OPEN:"open",MERGED:"merged",CLOSED:"closed"};async function observePulls(state,pulls2,threads){const entries=pulls2.map(async each=>[each.folder,await pulls_viewOf(each,state,threads)]);const views=Object.
fromEntries(await Promise.all(entries));const isComplete=(0,repos.AV)(state).every(([folder,{pull,landed}])=>!pull||landed||folder in views);const{[(0,repos.e4)(state)]:main2,...others}=Object.fromEntries(
pulls2.map(({folder,pull})=>[folder,{pull:PULL_STATES[pull.state],commit:pull.mergeCommit?.oid}]));return{pull:main2?.pull,others,view:isComplete?(0,repos.lU)(state,views):void 0}}async function pulls_viewOf(issuePull,state,threads){
const{folder,api,repo,pull}=issuePull;const{number,baseRefName:target,isInMergeQueue:inMergeQueue}=pull;const head=pull.headRef?.target.oid;if(pull.state!=="OPEN"||!head)return void 0;const own=threads.
filter(({id:id2})=>pull.reviewThreads.nodes.some(thread=>thread.id===id2));const mergeable=(0,snapshot_pull.ky)(pull);const view={head,target,threads:own,inMergeQueue,checks:[],conflicts:mergeable==="\
CONFLICTING"};if(state.status==="running"&&state.repos[pipeline_state.yZ]?.approvedTree===void 0)return view;const work=state.repos[folder];const isJustPushed=folder===pipeline_state.yZ&&state.status===
"running"&&(0,pipeline_work.SZ)(work)&&head===work?.head.sha;const buildsOnTarget=isJustPushed&&pull.baseRef?.target.oid===work.base;const[checks,hasConflicts]=await Promise.all([(0,github_checks.w)(api,
repo,{number,head,base:work?.base??"",target}),mergeable==="UNKNOWN"&&!buildsOnTarget?(0,snapshot_pull.em)(api,{...repo,number}):view.conflicts]);return{...view,checks,conflicts:hasConflicts}}var trusted_text=__webpack_require__(
80479);;async function observeSnapshot(api,sources,state,config){const{snapshot,pulls:pulls2,trusts,invocation,app,url}=sources;const{repo,thread,board}=snapshot;const{run:run2,inputs}=invocation;const{
hasApp,appLogin,appDown}=app;const runs=(0,capabilities.v)(api)?await(0,github_runs._X)(api,repo,thread.issue.number):[];const wake2=(0,displaced_runs.$w)(runs,state.step,run2.id)?(0,pipeline_wake.zl)(
state.step):inputs.request;const rules={trusts,config,approvedAt:state.issue.approvedAt,home:url};const pullThreads=pulls2.map(({pull})=>pull);const{threads,requests:written,...text}=await(0,trusted_text.
Tw)(thread,pullThreads,rules);const card=await cardOf(board,trusts,{invocation,appLogin,runs});const dispatched=[...(0,github_invocation.bs)(invocation,state,appLogin),...(0,displaced_runs.og)(runs,run2.
id,appLogin,config)];const hasMoved=card&&state.card&&card.at>state.card.at;const isMoverUnrecorded=hasMoved&&!hasApp&&!board?.card?.lastMove||!(await(0,capabilities.S)(api)).moveEvents;const requests=[
...written.filter(({command})=>command.kind!=="reply"||(0,ends.zl)(state.end)),...await(0,start_label.gD)(thread,state,trusts),...sources.manual,...dispatched.filter(request=>isPersonsMove(request,board)),
...isMoverUnrecorded?stopByUnknownMover(card,state,config):[]];const isMoveHidden=config.board&&!board&&!appDown&&wake2.startsWith("move:");return{...text,...await observePulls(state,pulls2,threads),run:run2,
wake:wake2,requests,card,appDown,bookmark:{comments:await(0,trusted_text.Mf)(thread,trusts)},runStatus:await(0,github_runs.hC)(api,repo,state,{run:run2,wake:wake2}),hiddenMove:isMoveHidden?(0,preflight.
yW)(config.board??""):void 0,now:(0,tracker.v)()}}async function manualRequests(api,repo,invocation,config){const command=(0,github_invocation.Kk)(invocation,config);if(!command)return[];const{data}=await api.
rest.actions.getWorkflowRun({...repo,run_id:Number(invocation.run.id)});return[{id:`run:${invocation.run.id}`,at:data.created_at,by:invocation.actor,command}]}var decode=__webpack_require__(81161);var read_up_to=__webpack_require__(
52526);var check=__webpack_require__(43583);var attachments=__webpack_require__(48981);;const UPLOAD_HOST=/^(?:private-)?user-images\.githubusercontent\.com$/;const UPLOAD_PATH=/^\/(?:user-attachments\/assets|private-user-images|storage\/user|[^/]+\/[^/]+\/assets\/\d+)\//;
const RENDERED="query Rendered($id: ID!) { node(id: $id) { ... on Comment { bodyHTML } } }";async function readPicture(api,serverUrl,url,{thread,pull}={}){const onPull=pull?[pull.comments,pull.reviews,
...pull.reviewThreads.nodes.map(({comments:comments2})=>comments2)]:[];const texts=[thread?.issue,...thread?.comments??[],...onPull.flatMap(({nodes})=>nodes)];const node=texts.find(each=>each?.body.includes(
url))?.id;const id2=attachments.eW.exec(url)?.[0];if(!isUpload(url,serverUrl)||!id2||!node)throw new Error("it was not uploaded to GitHub");const html=(await api.graphql(RENDERED,{id:node})).node.bodyHTML;
const signed=[...html.matchAll(/<img\b[^>]*?\ssrc="([^"]+)"/g)].map(([,src=""])=>(0,decode.Gz)(src)).find(src=>isUpload(src,serverUrl)&&new URL(src).pathname.includes(id2));const checked=(0,check.cd)(
await download(signed??url));if("why"in checked)throw new Error(checked.why);return checked.image}function isUpload(address,serverUrl){if(!URL.canParse(address))return false;const{host,pathname}=new URL(
address);return UPLOAD_HOST.test(host)||host===new URL(serverUrl).host&&UPLOAD_PATH.test(pathname)}async function download(address){const response=await fetch(address,{signal:AbortSignal.timeout(2e4)});
const{body,isCut}=await(0,read_up_to.V)(response.body??[],check.uZ);if(isCut)throw new Error(`it is larger than ${check.uZ/1e6} MB`);if(!response.ok)throw new Error(`GitHub answered ${response.status}`);
return body}var external_node_util_=__webpack_require__(57975);;const UNPOLLED_CARD_MS=3e4;const MOST_REREADS=5;class ChangePoller{#api;#lastAnswers=new Map;#changedAt=0;#rereads=0;#hasCardRoute=true;constructor(api){
this.#api=api}async changed(snapshot,pulls2){const polls=await Promise.allSettled([this.#pollIssue(snapshot),this.#pollCard(snapshot),...pulls2.map(({api,repo,pull})=>this.#poll(api,issuePath(repo,pull.
number),()=>"different").catch(()=>true))]);if(polls.some(poll=>poll.status==="fulfilled"&&poll.value))this.#changedAt=performance.now();const isOutOfDate=this.#changedAt>snapshot.startedAt;const failure=polls.
find(poll=>poll.status==="rejected");if(failure&&!isOutOfDate)throw failure.reason;return isOutOfDate}#pollIssue({repo,thread:{issue:issue2}}){const{number,updatedAt,comments:comments2,state,title,body}=issue2;
return this.#poll(this.#api,issuePath(repo,number),now=>{const hasNewComment=now.updated_at===updatedAt&&now.comments>comments2.totalCount;if(now.updated_at>updatedAt||hasNewComment)return"newer";const isSame=(0,
external_node_util_.isDeepStrictEqual)([now.updated_at,now.comments,now.state.toUpperCase(),now.title,now.body??""],[updatedAt,comments2.totalCount,state,title,body]);return isSame?"same":"different"}).
catch(error=>{if([404,410].includes((0,github_api.c2)(error)??0))return true;throw error})}async#pollCard({board,startedAt}){if(!board?.card)return false;if(!this.#hasCardRoute)return performance.now()-
startedAt>UNPOLLED_CARD_MS;const{address,card,field}=board;const path=`/${address.kind}/${address.owner}/projectsV2/${address.number}/items/${card.number}`;return this.#poll(this.#api,`${path}?fields=${field.
databaseId}`,({updated_at,fields})=>{if(updated_at>card.updatedAt)return"newer";const column=fields?.find(({name})=>name==="Status")?.value?.name?.raw;return updated_at===card.updatedAt&&column===card.
status?.name?"same":"different"}).catch(error=>{if(![403,404,422].includes((0,github_api.c2)(error)??0))throw error;this.#hasCardRoute=false;return false})}async#poll(api,path,compare){const last=this.#lastAnswers.
get(path);const answer=await api.request(`GET ${path}`,{headers:last?.etag?{"if-none-match":last.etag}:{}}).then(({headers,data})=>({etag:headers.etag,body:data}),error=>last&&(0,github_api.c2)(error)===
304?last:Promise.reject(error));this.#lastAnswers.set(path,answer);const comparison=compare(answer.body);if(!last)return comparison!=="same";if((0,external_node_util_.isDeepStrictEqual)(answer.body,last.
body))return comparison==="newer"&&this.#rereads++<MOST_REREADS;this.#rereads=0;return true}}const issuePath=(repo,number)=>`/repos/${(0,github_api.Vb)(repo)}/issues/${number}`;var read_until=__webpack_require__(
68465);var repo_resolver=__webpack_require__(14871);;function showsRequest({thread,board,pull},{inputs},state){const{id:id2}=(0,pipeline_wake.oX)(inputs.request);if(state.consumed.includes(id2))return true;
const move=(0,github_invocation.nT)(id2);if(move)return!board||inputs.command==="stop"||(board.card?.status?.updatedAt??"")>=move.at;const[kind,number]=id2.split(":");if(kind==="label")return thread.issue.
labellings.nodes.some(({label})=>(0,start_label.fW)(label.name));if((0,repos.AV)(state).some(([,work])=>work.repo&&work.pull))return true;const lists={comment:[...thread.comments,...pull?.comments.nodes??
[]],review:pull?.reviews.nodes,thread:pull?.reviewThreads.nodes.flatMap(({comments:comments2})=>comments2.nodes)};return lists[kind??""]?.some(({fullDatabaseId})=>fullDatabaseId===number)??true}function showsPush({
pull},state){const[work,head=""]=[state.repos[pipeline_state.yZ],pull?.headRef?.target.oid];if(!work||state.status!=="running"||!(0,pipeline_work.SZ)(work))return true;return head===work.pushed||!work.
published.includes(head)}var snapshot_snapshot=__webpack_require__(76027);var comments=__webpack_require__(27389);var pulls=__webpack_require__(64259);var repo_features=__webpack_require__(37763);;class GitHubTracker{reference;resolver;#context;#poller;#snapshot;#pulls=[];#viewer={
login:"castle",databaseId:0};#trusts;#manual;#lastLabel;constructor(context){this.#context=context;this.#poller=new ChangePoller(context.api);this.reference=`#${context.issue}`;this.resolver=new repo_resolver.
r(context,()=>this.#login)}get#repo(){return this.#snapshot?.repo??this.#context.repo}get#login(){return this.#context.credentials.appLogin??this.#viewer.login}async observe(state,config){const{api,credentials,
invocation,url,warn:warn2}=this.#context;await credentials.token();const outage=credentials.takeOutage();if(outage)warn2(`The token exchange failed: ${outage}`);const wasAppDown=credentials.appDown;let snapshot;
try{snapshot=await this.#readCurrentSnapshot(state,config)}catch(error){if(error instanceof snapshot_snapshot.Z)return this.#observeGoneIssue(error,state);throw error}const{repo,pull,thread}=snapshot;
this.#viewer=thread.viewer;const pulls2=[...await this.#readOtherPulls(state),...pull?[{folder:pipeline_state.yZ,api,repo,pull}]:[]];const trusts=this.#trusts??=(0,github_people.QX)(api,repo,config,await this.#writersIn(
snapshot));const manual=this.#manual??=await manualRequests(api,repo,invocation,config);const app={hasApp:credentials.hasApp,appLogin:credentials.appLogin,appDown:wasAppDown||credentials.appDown};const observed=await observeSnapshot(
api,{snapshot,pulls:pulls2,trusts,manual,invocation,app,url},state,config);if(snapshot.startedAt>(this.#snapshot?.startedAt??0))[this.#snapshot,this.#pulls]=[snapshot,pulls2];return observed}async changed(){
return!this.#snapshot||this.#poller.changed(this.#snapshot,this.#pulls)}author(){const name=this.#login;return{name,email:`${this.#viewer.databaseId}+${name}@users.noreply.${new URL(this.#context.url).
hostname}`}}async preflight(config){const{api,credentials}=this.#context;if(credentials.appDown)return[];if(!credentials.appLogin)await(0,preflight.RS)(api,this.#repo);const board=this.#snapshot?.board;
return[...(0,preflight.kE)(board,config),...(0,preflight.j1)(board)]}async comment(key,text,recorded,answers){const{api,repo,issue:issue2}=this.#context;const snapshot=this.#snapshot??await(0,snapshot_snapshot.
R)(api,{repo,issue:issue2});return(0,comments.lB)(api,snapshot,{key,text,recorded,answers})}async move(column){const board=this.#snapshot?.board;return board&&(0,github_board.sQ)(this.#context.api,board,
column)}pull(work,pull){const{api,url,issue:issue2}=this.#context;return(0,pulls.N2)(api,{...this.#repo,url,issue:issue2},work,pull)}async dispatch(wanted){const{api,defaultBranch}=this.#context;await(0,
client.Ur)(()=>(0,github_runs.AD)(api,this.#repo,defaultBranch,wanted),async()=>(await(0,github_runs._X)(api,this.#repo,wanted.issue)).find(({requestId,status})=>requestId===wanted.request&&status!=="\
completed"))}get github(){const{api,url,issue:issue2,warn:warn2}=this.#context;const repo=this.#repo;return{...(0,repo_features.W)(api,repo,this.#login,warn2),showProgress:(id2,text)=>(0,comments.Ik)(
api,repo,id2,text),acknowledge:({id:id2})=>(0,comments.b0)(api,repo,id2),picture:address=>readPicture(api,url,address,this.#snapshot),label:async label=>{const inSnapshot=this.#snapshot?.thread.issue.
labels?.nodes.map(({name})=>name)??[];await setLabel(api,{...repo,issue_number:issue2},label,[...inSnapshot,this.#lastLabel]);this.#lastLabel=label}}}#readCurrentSnapshot(state,config){const{api,issue:issue2,
credentials,invocation}=this.#context;const{request}=invocation.inputs;const moves2=[...state.consumed,(0,pipeline_wake.oX)(request).id].flatMap(id2=>(0,github_invocation.nT)(id2)??[]);const query={repo:this.#repo,
issue:issue2,board:config.board&&!credentials.appDown?(0,config_board.G)(config.board):void 0,pull:state.repos[pipeline_state.yZ]?.pull?.number,card:moves2.at(-1)?.item,bookmark:request===(0,pipeline_wake.
zl)(state.step)?state.bookmark?.comments:void 0};const previous=this.#snapshot;return(0,read_until.L)(lagging=>(0,snapshot_snapshot.R)(api,query,lagging??previous),snapshot=>showsPush(snapshot,state)&&
(!!previous||showsRequest(snapshot,invocation,state)))}async#readOtherPulls(state){const reads=(0,repos.AV)(state).map(async([folder,{repo:name,pull,landed}])=>{if(!name||!pull||landed)return[];try{const{
api,repo}=await this.resolver.named(name);return{folder,api,repo,pull:await(0,snapshot_pull.Es)(api,{...repo,number:pull.number})}}catch(error){this.#context.warn(`${pull.url} cannot be read. ${error.
message}`);return[]}});return(await Promise.all(reads)).flat()}#writersIn({repo,thread,board,pull}){const{api,invocation}=this.#context;const texts=[thread.issue,...thread.comments,...pull?.reviews.nodes??
[],...pull?.comments.nodes??[]];const people=[board?.card?.lastMove?.actor??null,...texts.map(({author})=>author)].map(issue.DQ);return(0,github_people.Df)(api,repo,[invocation.inputs.requester,...people])}#observeGoneIssue({
message,cause},state){if(state.status==="idle")throw cause;const{invocation,credentials,warn:warn2}=this.#context;warn2(`${message} Castle stops, and keeps its work in ${(0,pipeline_state.Ji)(state.issue.
number)}.`);const issue2={...state.issue,open:false,gone:message,blockers:[]};const self={run:invocation.run,wake:invocation.inputs.request,appDown:credentials.appDown};return{...self,now:(0,tracker.v)(),
issue:issue2,notes:[],requests:[]}}}async function setLabel(api,issue2,label,present){for(const name of pipeline_state.kg.filter(each=>each!==label&&present.includes(each)))await(0,github_api.F9)(api.
rest.issues.removeLabel({...issue2,name}));if(label)await api.rest.issues.addLabels({...issue2,labels:[label]})}var run=__webpack_require__(98381);var spend=__webpack_require__(84567);var render_status=__webpack_require__(
83115);var install=__webpack_require__(97119);var finding=__webpack_require__(46123);var gates=__webpack_require__(6458);var hosted=__webpack_require__(45391);var models=__webpack_require__(47958);var project=__webpack_require__(
18051);var github_repo=__webpack_require__(39496);;const examineInJob=(projectOptions,source,github,credentials)=>(0,project.C3)(projectOptions,source,async job=>{const checkWork=async()=>(await Promise.
all([(0,models.h)(job,projectOptions.env),(0,gates.y3)(job)])).flat();const diagnosis=await(0,hosted.Z)(job,github,async()=>({...await checkToken(github,credentials),hasJobToken:!credentials.appDown,checkWork}));
return{subject:`${github.repo.owner}/${github.repo.repo}, from inside a job`,...diagnosis}});async function checkToken(github,credentials){const{appLogin,appDown,refusal}=credentials;if(appLogin)return{
jobToken:github_repo.YK,findings:[(0,finding.ok)("App",`${appLogin} gave this job a token with every permission that it needs.`)]};if(appDown){const cause=refusal??`It cannot be reached (${credentials.
takeOutage()}). Start it, or correct \`app-url\`.`;return{jobToken:github_repo.YK,findings:[(0,finding.DG)("App",`${cause} ${github_repo.FX}`)]}}const login=await(0,github_repo.Gj)(github.api);const given={
kind:login.endsWith("[bot]")?"unknown":"personal",name:`${login}'s token`};const jobToken=(0,github_people.Vi)(login)?github_repo.l_:given;return{jobToken,findings:await(0,finding.CD)("Token",()=>tryWrites(
github,jobToken))}}async function tryWrites({api,repo},jobToken){const ref=api.rest.git.createRef({...repo,...(0,github_api.Oo)(),ref:preflight.I9,sha:"0".repeat(40)});await(0,preflight.RS)(api,repo,{
"contents: write":ref,"issues: write":api.rest.issues.create({...repo,...(0,github_api.Oo)(),title:""})});if(await ref.catch(github_api.c2)===404)return[(0,finding.DG)("Token",`Jobs use ${jobToken.name}\
, which cannot write here. It needs the scope \`repo\`, and a writer as its owner.`)];if(jobToken.kind!=="workflow")return[(0,finding.ok)("Token",`Jobs use ${jobToken.name}, which has every permission\
 that they need.`)];const said=await api.rest.pulls.create({...repo,...(0,github_api.Oo)(),title:preflight.I9,head:preflight.I9,base:preflight.I9}).catch(error=>error);if(said instanceof Error&&pulls.
Po.test(said.message))return[github_repo.yX];return[(0,finding.ok)("Token",`Jobs use ${jobToken.name}. It has every permission that they need, but its pushes start no CI.`)]}var live=__webpack_require__(
88150);var doctor_report=__webpack_require__(37266);;async function doctor(command,options,github,credentials){const[,option=""]=/doctor\s*[-—]*(.*)$/is.exec(command.toLowerCase())??[];if(!["","gate\
s","live"].includes(option))throw new github_invocation.Jf(`The command must be "doctor" or "doctor --live", not ${JSON.stringify(command)}.`);const diagnosis=await(option==="live"?(0,live.w)(options,
options,github,{isInJob:true}):examineInJob(options,options,github,credentials));const report=(0,doctor_report.EI)(diagnosis,options.redactor);core.info((0,log_text.k)((0,doctor_report.UH)(report)));core.
setOutput("status","idle");await core.summary.addRaw((0,doctor_report.uL)(report),true).write();const faults=report.findings.filter(finding.Zh).map(({check:check2,message})=>`${check2}: ${message}`);if(faults.
length>0)core.setFailed((0,log_text.k)([(0,doctor_report.Vj)(report),...faults].join("\n")))}var config_stages=__webpack_require__(27904);;function readInputs(env){const given=lib_github.context.payload.
inputs??{};const input=name=>String(given[name]??"").trim();const issue2=Number(/^#?([1-9]\d{0,8})$/.exec(input("issue"))?.[1]??0);const isDoctor=/^(\/?castle\s+)?doctor\b/i.test(input("command"));if(!issue2&&
!isDoctor)throw new github_invocation.Jf(`The input "issue" must be an issue's number, not ${JSON.stringify(input("issue"))}.`);const url=`${lib_github.context.serverUrl}/${lib_github.context.repo.owner}\
/${lib_github.context.repo.repo}`;return{issue:issue2,isDoctor,appUrl:appUrl(env),githubToken:(0,core.getInput)("github-token",{required:true}),sandbox:sandbox(),setupEnv:setupEnv(),toolchain:toolchain(
input("stage"),input("request")),url,defaultBranch:String(lib_github.context.payload.repository?.default_branch),isPublic:lib_github.context.payload.repository?.private===false,visibility:String(lib_github.
context.payload.repository?.visibility),invocation:{run:{id:String(lib_github.context.runId),attempt:lib_github.context.runAttempt,url:`${url}/actions/runs/${lib_github.context.runId}`},actor:lib_github.
context.actor,triggeringActor:env.GITHUB_TRIGGERING_ACTOR??lib_github.context.actor,inputs:{command:input("command"),stage:input("stage"),request:input("request"),requester:input("requester")}}}}function appUrl(env){
const url=(0,core.getInput)("app-url");if(url==="")return void 0;if(!URL.canParse(url)||!/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/i.test(url)){throw new github_invocation.Jf(`The input\
 "app-url" must be an https address, not ${JSON.stringify(url)}.`)}if(!env.ACTIONS_ID_TOKEN_REQUEST_URL)throw new github_invocation.Jf('"app-url" needs `id-token: write` in the job\'s permissions.');return url}
function sandbox(){const value=(0,core.getInput)("sandbox").toLowerCase();if(["","on","true"].includes(value))return"on";if(["off","false"].includes(value))return"off";throw new github_invocation.Jf(`\
The input "sandbox" must be on or off, not ${JSON.stringify(value)}.`)}function toolchain(stage,request){const value=(0,core.getInput)("toolchain").toLowerCase();if(value==="")return void 0;if(value===
"success")return value;if(value==="failure"||value==="cancelled")return"failure";if(value!=="skipped")throw new github_invocation.Jf(`The input "toolchain" must be success, failure or skipped, not ${JSON.
stringify(value)}.`);if(request.startsWith("next:")&&(stage===config_stages.AQ||stage===pipeline_wake.Ev))throw new github_invocation.Jf(`The workflow must run its toolchain steps when the input "stag\
e" is ${stage}.`);return value}function setupEnv(){const lines=(0,core.getMultilineInput)("setup-env").filter(line=>line!==""&&!line.startsWith("#"));const entries=lines.map((line,index)=>{const[,name,
value=""]=/^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line)??[];if(!name)throw new github_invocation.Jf(`Entry ${index+1} of the input "setup-env" is not NAME=value.`);return[name,value]});return Object.fromEntries(
entries)};const clientFor=({token})=>(0,client.UU)({apiUrl:lib_github.context.apiUrl,token,onWait:warn});async function runDispatch(bundle,redactor){const{env}=process;const inputs=readInputs(env);if(!(0,
install.x5)("git",env))throw new Error("This runner has no git on its PATH. Install git, then re-run the job.");const onSecret=secret=>{core.setSecret(secret);redactor.add(secret)};redactor.exempt(inputs.
url);for(const secret of(0,redact.V)(inputs.setupEnv))onSecret(secret);const cancel=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.on(signal,()=>cancel.abort());const credentials=new github_credentials.
Ji({...inputs,idToken:core.getIDToken,onSecret});await credentials.token();try{if(credentials.appDown)warn(credentials.refusal??"The Castle App cannot be reached, so this job uses github-token.");const[
api,{repo},{url}]=[clientFor(credentials),lib_github.context,inputs];const tracker2=new GitHubTracker({...inputs,api,clientFor,credentials,repo,warn});const options={...inputs,...{bundle,redactor,env,
log,tracker:tracker2,cancel:cancel.signal,temp:env.RUNNER_TEMP,isHosted:true},address:{url:`${url}.git`,token:credentials.token},organisation:(0,other_repo.gu)(lib_github.context.serverUrl,repo,credentials.
token),recordRef:(0,pipeline_state.Ji)(inputs.issue),resolveRepo:tracker2.resolver.resolve,problem:credentials.refusal};if(!inputs.isDoctor)return await runStage(options);const github={api,repo,url,isEnterpriseServer:(0,
capabilities.v)(api)};await doctor(inputs.invocation.inputs.command,options,github,credentials)}finally{await credentials.revoke(issued=>(0,client.w$)(lib_github.context.apiUrl,issued))}}async function runStage(options){
const{state,config,stage,idle,failure}=await(0,run.b)(options);const work=(0,repos.HV)(state);core.setOutput("status",idle?"idle":state.status);core.setOutput("stage",stage??"");core.setOutput("branch",
work?.pushed?work.branch:"");core.setOutput("pull-request",work?.pull?.number??"");core.setOutput("usd",(0,spend.RT)(state.spend).usd.toFixed(2));const nothing="Nothing to do: this wake-up was a dupli\
cate, or came late.";if(idle)log("step",nothing);await core.summary.addRaw(idle?nothing:options.redactor.redact((0,render_status.qS)(state,config)),true).write();if(failure!==void 0)throw new Error(failure)}
;async function main(bundle){const redactor=new redact.p((0,redact.V)(process.env));const fail=error=>core.setFailed((0,log_text.k)(redactor.redact(error instanceof Error?error.message:String(error))));
await(lib_github.context.eventName==="workflow_dispatch"?runDispatch(bundle,redactor):routeEvent(fail)).catch(fail)}}),58721:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S3:()=>roleName,_V:()=>looseName,pA:()=>nearest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);const looseName=name=>name.
normalize("NFKC").toLowerCase().replace(/[\s_-]+/g,"");const roleName=typed=>typed.trim().toLowerCase().replace(/[\s_]+/g,"-");function nearest(word,candidates){const names=new Map([...candidates].map(
name=>[looseName(name),name]));const typed=looseName(word);if(typed===""||names.size===0)return void 0;const best=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(typed,[...names.keys()]);const edits=(0,
fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(typed,best);if(edits<=1&&best.length>edits)return names.get(best);const related=[...names.keys()].find(name=>isSwapOf(typed,name)||isPartOf(typed,name));
if(related)return names.get(related);return edits<=Math.max(typed.length,best.length)*.4?names.get(best):void 0}const isSwapOf=(a,b)=>(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a,b)===2&&
sorted(a)===sorted(b);const sorted=word=>word.split("").sort().join("");const isPartOf=(a,b)=>Math.min(a.length,b.length)>=3&&(a.includes(b)||b.includes(a))}),27904:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AQ:()=>BUILD_STAGE,MD:()=>LAST_STAGE,an:()=>STAGES,c$:()=>FIRST_STAGE,w7:()=>STAGE_IDS});const STAGES={research:{title:"Research",role:"researcher",phase:"pl\
an"},architecture:{title:"Architecture",role:"architect",phase:"plan",isSkippedIfSmall:true},"test-design":{title:"TestDesign",role:"test-designer",phase:"plan",isSkippedIfSmall:true},implementation:{
title:"Implementation",role:"developer",phase:"build"},audit:{title:"Audit",role:"auditor",phase:"review"}};const STAGE_IDS=Object.keys(STAGES);const FIRST_STAGE="research";const BUILD_STAGE="implemen\
tation";const LAST_STAGE="audit"}),35842:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Jf:()=>InvocationError,Kk:()=>manualCommand,
Z4:()=>leaveRequest,bs:()=>requestsOfRun,iq:()=>requesterOf,nT:()=>parseMove});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _pipeline_tracker_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
y9)(meant)?[{id:`run:${id2}`,at:createdAt,by:actor,command:meant}]:[]})}}),56432:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J:()=>dispatch,N:()=>runsSince});var _render_escape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78035);var _api_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(93410);var _client_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
96770);var _runs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(74998);var _events_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(34401);var _reply_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
16092);async function dispatch(api,issueRepo,wanted,{at,isNew}){const{issue,request}=wanted;const name=`${request} for ${(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.Vb)(issueRepo.repo)}#${issue}`;async function findRun(){
const runs=await runsSince(api,issueRepo.repo,at);return runs.some(run=>run.issue===issue&&run.request===request)?`Found a run of ${name}.`:void 0}const create=()=>(0,_runs_js__WEBPACK_IMPORTED_MODULE_2__.
AD)(api,issueRepo.repo,issueRepo.branch,wanted).then(()=>`Dispatched ${name}.`);try{return(isNew?void 0:await findRun())??await(0,_client_js__WEBPACK_IMPORTED_MODULE_1__.Ur)(create,findRun)}catch(error){
if((0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)===void 0)throw error;await(0,_reply_js__WEBPACK_IMPORTED_MODULE_4__.T)(api,issueRepo.repo,{issue,request,at,text:failureText(error,wanted)});if((0,
_api_js__WEBPACK_IMPORTED_MODULE_5__.dg)(error))throw error;return`GitHub refused ${name} with ${(0,_api_js__WEBPACK_IMPORTED_MODULE_5__.c2)(error)}, and the issue says so.`}}const runsSince=async(api,repo,at)=>await(0,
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
L)(read,({length})=>length>0);if(runs.some(({status})=>status!=="completed"))return"alive";return runs[0]?.conclusion==="cancelled"?"cancelled":"dead"}}),18369:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ep:()=>addresseeOf,GO:()=>commandsIn,Gh:()=>isCastles,I1:()=>ownWords,Lo:()=>COMMANDS,P5:()=>isForSomeoneElse,RM:()=>parseCommand,kj:()=>isBareFix,s7:()=>saysMore,
vt:()=>commandIn,y9:()=>isCommand});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58721);var _config_stages_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
27904);var _stages_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(86892);const COMMANDS={run:{usage:"run [stage]",does:"Start, or redo the work from a stage"},retry:{usage:"retry [guidance]",does:"\
Go on from where the work ended"},stop:{usage:"stop",does:"Stop now and keep the work"},approve:{usage:"approve",does:"Accept the plan, an outsider's text, or a held change"},fix:{usage:"fix [guidance\
]",does:"Work on the open review threads, failed checks and conflicts; in a thread, on that one"},ask:{usage:"ask <role> <task>",does:"Hand one task to one role"},draft:{usage:"draft",does:"Publish th\
e work so far as a draft"},budget:{usage:"budget <usd>",does:"Set this issue's spending cap"},model:{usage:"model <name>",does:"Set this issue's model; `default` undoes that"},status:{usage:"status",does:"\
Say where the work stands"},help:{usage:"help",does:"List these commands"}};const SYNONYMS=new Map(Object.entries({run:["start","go","begin"],retry:["continue","resume","restart"],stop:["cancel","abor\
t","pause"],approve:["lgtm","ok","yes"]}).flatMap(([command,words])=>words.map(word=>[word,command])));const FILLER=new Set("please pls thanks thank you thx cheers now it this that me the plan pr ok l\
gtm looks good go ahead".split(" "));const saysMore=words=>(words.toLowerCase().match(/\p{L}+/gu)??[]).some(word=>!FILLER.has(word));const MAX_BUDGET_USD=1e4;const MOST_COMMANDS=10;const isCastles=body=>body.
startsWith("<!-- castle:");const isCommand=parsed=>!["help","status","mistake"].includes(parsed.kind);const QUOTED_MAIL=/^On .{1,200}(?:\n.{1,200})?\bwrote:[ \t]*\n(?:[ \t]*\n){0,3}(?:>.*(?:\n|$))+/m;
const MAIL_TRAIL=/^(?:-+ ?Original Message ?-+|_{20,}[ \t]*\n+From: )[^]*/m;const SIGNATURE=/^Sent from my \w+(?: \w+){0,2}\.?\s*$(?![^])/m;const ownWords=comment=>comment.replace(/\r\n?/g,"\n").replace(
MAIL_TRAIL,"").replace(QUOTED_MAIL,"").replace(SIGNATURE,"");const NAME=String.raw`@([a-z\d][a-z\d-]{0,38}(?:\/[\w-]+)?)(?![\w/@(<{=-]|\.\w)`;const OPENS_WITH_NAME=new RegExp(String.raw`^((?:hey|hi|hello|cc|ping|fyi|thanks|thank you)\b[\s,:!]*)?${NAME}(.{0,200})`,
"i");const ENDS_WITH_NAME=new RegExp(String.raw`(?:(\bcc:?)|[,.?!\n])\s*${NAME}([\s.?!]*)$`,"i");const TO_A_PERSON=/^(?:[\s,:]|@[\w/-]+ )*(?:(?:(?:what|why|how|when) )?(?:can|could|would|will|do|did|are|have) (?:you|u)|ptal|wdyt|fyi|(?:any )?thoughts|thanks|thank you|please (?:review|take a look|have a look))\b/i;
function isForSomeoneElse(comment,people=[],owner=""){const{name,isSpokenTo}=addresseeOf(comment)??{};if(name?.includes("/")&&!name.toLowerCase().startsWith(`${owner.toLowerCase()}/`))return false;return name!==
void 0&&(isSpokenTo||people.some(login=>login.toLowerCase()===name.toLowerCase()))}function addresseeOf(comment){const text=ownWords(comment).replace(/^ {0,3}>.*/gm,"").trim();const[,greeting,first,after=""]=OPENS_WITH_NAME.
exec(text)??[];const[,copy,last]=ENDS_WITH_NAME.exec(text.slice(-200))??[];if(/castle/i.test(first??last??"castle"))return void 0;const isGreeted=greeting!==void 0&&(/^(?:cc|ping)/i.test(greeting)||/^(?:[,:!]|\s*$)/.
test(after));if(first&&(isGreeted||TO_A_PERSON.test(after)))return{name:first,isSpokenTo:true};return last&&copy?{name:last,isSpokenTo:true}:{name:first??last??"",isSpokenTo:false}}function commandsIn(comment,config){
if(isCastles(comment)||!/\/castle/i.test(comment))return[];const text=ownWords(comment);const spoken=text.replace(/^ {0,3}(```+|~~~+)[^]*?(?:\n {0,3}\1|$(?![^]))|<!--[^]*?(?:-->|$(?![^]))|<(blockquote|pre|code)\b[^]*?(?:<\/\2>|$(?![^]))/gim,
aside=>aside.replace(/[^\n]/g,"."));const starts=[...spoken.matchAll(/^[ \u00a0\ufeff]{0,3}\/castle[:,]?(?=\s|$)/gim)].slice(0,MOST_COMMANDS);return starts.map(({0:start,index},order)=>{const words=text.
slice(index+start.length,starts[order+1]?.index);const said=parseCommand(words,config);const takesAll="guidance"in said||"task"in said||"text"in said;const around=[order===0?text.slice(0,index):"",takesAll?
"":words.replace(/^.*/,"")];return{said,besides:around.filter(saysMore).map(part=>part.trim()).join("\n\n")}})}function commandIn(comment,config){const all=commandsIn(comment,config).map(({said})=>said);
return all.find(isCommand)??all[0]}const isBareFix=comment=>commandIn(comment)?.kind==="fix"&&!saysMore(ownWords(comment).replace(/\/castle\b.{0,20}?\bfix\b/i,""));function parseCommand(text,config){const[
,typed="",rest=""]=/^[^\S\n]*(?:please,?[^\S\n]+)?(\S*)([^]*)$/i.exec(text)??[];const word=typed.toLowerCase().replace(/(?<![.,:;!?])[.,:;!?]+$/,"");const argument=(rest.split("\n")[0]??"").trim().replace(
/(?<![.!])[.!]+$/,"");switch(word){case"":return{kind:"help"};case"run":return parseRun(argument,config);case"retry":case"fix":return{kind:word,guidance:rest.trim()};case"ask":return parseAsk(rest);case"\
budget":return parseBudget(argument);case"model":return parseModel(argument)??{kind:"say",text:text.trim()};case"stop":return saysMore(argument)?{kind:word,text:text.trim()}:{kind:word};case"approve":case"\
draft":return saysMore(argument)?mistake(`Nothing was done: "${word}" takes no other words, and an instruction must not open with it.`,word):{kind:word};case"status":case"help":return saysMore(argument)&&
!Object.hasOwn(COMMANDS,argument)?{kind:"say",text:text.trim()}:{kind:word};default:{const isSentence=/\S\s+\S/.test(rest);const meant=meantBy(word,isSentence);return meant||rest.trim()===""?mistake(`\
There is no command "${typed}".`,meant??"help"):{kind:"say",text:text.trim()}}}}function meantBy(word,isSentence){const names=Object.keys(COMMANDS);if(!isSentence)return SYNONYMS.get(word)??(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__.
pA)(word,names);return names.find(name=>name[0]===word[0]&&((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(word,name)<=1||swapsOf(name).includes(word)))}const swapsOf=name=>Array.from(name.slice(
1),(next,at)=>name.slice(0,at)+next+name.charAt(at)+name.slice(at+2));function parseRun(argument,config){if(argument===""||argument.toLowerCase()==="please")return{kind:"run"};const stage=(0,_stages_js__WEBPACK_IMPORTED_MODULE_3__.
ap)(argument,config);if(stage)return{kind:"run",stage};const problem=`There is no stage "${argument}" (there are: ${_config_stages_js__WEBPACK_IMPORTED_MODULE_2__.w7.join(", ")}).`;return{...mistake(problem,
`run ${(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__.pA)(argument.toLowerCase(),_config_stages_js__WEBPACK_IMPORTED_MODULE_2__.w7)??""}`.trim()),stage:argument}}function parseAsk(text){const[,typed="",
task=""]=/^\s*(?:the\s+)?([^\s:,]*)[:,]?([^]*)$/i.exec(text)??[];if(typed!==""&&task.trim()!=="")return{kind:"ask",role:typed.toLowerCase().replace(/^@/,""),task:task.trim()};return mistake("Name a ro\
le, then its task.","ask researcher <task>")}function parseBudget(argument){const usd=Number(/^\$? ?(\d+(?:\.\d\d?)?) ?(?:\$|usd|dollars)?$/i.exec(argument)?.[1]);if(usd>0&&usd<=MAX_BUDGET_USD)return{
kind:"budget",usd};return mistake(`A budget is a number of US dollars up to ${MAX_BUDGET_USD}, not "${argument}".`,"budget 20")}function parseModel(argument){const name=argument.replace(/,? please$/i,
"").replace(/^[`"'“]|[`"'”]$/g,"");if(/^(default|reset)$/i.test(name))return{kind:"model"};if(/^(?:claude )?\w[\w.:@/-]{0,200}(?: [\d.]{1,8})?$/i.test(name)&&!name.includes("//"))return{kind:"mode\
l",name};return/\s/.test(name)?void 0:mistake("Give a model's short name, or its provider/id.","model opus")}const mistake=(problem,instead)=>({kind:"mistake",problem:`${problem} Try \`/castle ${instead}\
\`.`})}),86892:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fi:()=>stagesIn,Gg:()=>titleOf,H:()=>isSkippedIfSmall,Y8:()=>isBefore,
ZL:()=>stagesOf,ap:()=>stageNamed,bI:()=>extrasOf,bX:()=>stageFrom,jt:()=>isExtra,n0:()=>defaultRoleOf,q:()=>sameName,uV:()=>columnOf,yi:()=>isStageId,zN:()=>isReview});var _config_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27904);const isExtra=id2=>id2.startsWith("extra-");const isSkippedIfSmall=id2=>!isExtra(id2)&&"isSkippedIfSmall"in _config_stages_js__WEBPACK_IMPORTED_MODULE_0__.an[id2];function sameName(a,b){const letters=name=>name.
toLowerCase().replace(/:\w+:|[^\p{L}\p{N}]/gu,"")||name.trim();return letters(a)===letters(b)}function extrasOf(config){return Object.entries(config.extraStages).map(([name,stage])=>{const id2=`extra-${(name.
toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]).join("-")}`;return{...stage,name,id:id2,column:stage.column??titleOf(id2)}})}function titleOf(stage){return isExtra(stage)?stage.replace(/^extra-(.?)/,(_,first)=>first.
toUpperCase()).replaceAll("-"," "):_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.an[stage].title}function defaultRoleOf(stage,config){const role=isExtra(stage)?extrasOf(config).find(({id:id2})=>id2===
stage)?.role:_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.an[stage].role;if(role)return role;throw new Error(`The config no longer has the stage ${titleOf(stage)}. Name another: \`/castle run <stage>\
\`.`)}const columnOf=(id2,config)=>isExtra(id2)?extrasOf(config).find(stage=>stage.id===id2)?.column??titleOf(id2):config.columns[id2];const orderOf=config=>_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.
w7.flatMap(id2=>[id2,...extrasOf(config).flatMap(extra=>extra.after===id2?extra.id:[])]);const isBefore=(a,b,config)=>orderOf(config).indexOf(a)<orderOf(config).indexOf(b);const isReview=(stage,config)=>isBefore(
_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.AQ,stage,config);function stageNamed(name,config){const extras=config?extrasOf(config):[];const isAmong=(...names)=>names.some(each=>sameName(each,name));
return _config_stages_js__WEBPACK_IMPORTED_MODULE_0__.w7.find(id2=>isAmong(id2,_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.an[id2].role))??(extras.find(({id:id2})=>isAmong(id2,titleOf(id2)))??extras.
find(({role,column})=>isAmong(role,column)))?.id}function stagesOf(config){const switches=config.stages;return orderOf(config).filter(id2=>switches[id2]??true)}function stageFrom(stage,config){return(isExtra(
stage)?void 0:stagesOf(config).find(id2=>!isBefore(id2,stage,config)))??stage}const stagesIn=(column,config)=>orderOf(config).filter(id2=>sameName(columnOf(id2,config),column));const isStageId=name=>isExtra(
name)||_config_stages_js__WEBPACK_IMPORTED_MODULE_0__.w7.some(id2=>id2===name)}),22486:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{p:()=>Redactor,V:()=>secretsIn});;const START=String.raw`(?<=^|[^A-Za-z0-9]|\\[nrtbf]|\\u[0-9a-fA-F]{4}|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;const BREAK=String.raw`(?:\s|\\{1,4}[nrt]){1,80}(?:\d{1,9}(?:\t|\\{1,4}t|[:-] )[ \t]{0,80})?`;
const KEY_LABEL=String.raw`[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----`;const KEY_HEADER=String.raw`(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n"\\]{1,100}`;const isFilledIn=token2=>!/EXAMPLE|[xX]{8}|0{16}|your[-_]/.
test(token2);const isRandom=token2=>isFilledIn(token2)&&/\d/.test(token2)&&/[A-Z]/.test(token2);const token=(kind,prefix,rest,isReal=isFilledIn)=>({kind,pattern:new RegExp(`(?=${prefix})${START}${prefix}${rest}`,
"g"),isReal});const TOKEN_SHAPES=[token("a GitHub token","gh[pousr]_",String.raw`(?:[A-Za-z0-9]{30,255}|\d{1,20}_[\w.-]{30,4096}[\w-])`),token("a GitHub token","github_pat_",String.raw`\w{50,255}`),token(
"an Anthropic key","sk-ant-",String.raw`[a-z]{2,10}\d\d-[\w-]{20,255}`),token("an OpenAI key","sk-",String.raw`(?:(?:proj|svcacct|admin)-[\w-]{32,255}|[A-Za-z0-9]{40,255})`,isRandom),token("an AWS acc\
ess key","A[KS]IA","[A-Z0-9]{16}(?![A-Za-z0-9+/])"),{kind:"an AWS secret key",pattern:/(?<=secret_?access_?key[\\"' ]{0,4}[=:][\\"' ]{0,4})[A-Za-z0-9+/]{40}(?![A-Za-z0-9+/])/gi,isReal:isRandom},token(
"a Google key","AIza",String.raw`[\w-]{35}(?![\w-])`),token("a Google token",String.raw`(?:ya29\.|GOCSPX-)`,String.raw`[\w.-]{27,2048}[\w-]`),token("a Slack token","(?:xox[abeprs]|xapp)-",String.raw`\d[A-Za-z0-9-]{20,255}`),
token("a Slack webhook",String.raw`hooks\.slack\.com/services/`,String.raw`T\w{8,12}/B\w{8,12}/\w{24}`),token("an npm token","npm_","[A-Za-z0-9]{36}(?![A-Za-z0-9])"),{kind:"a JSON web token",pattern:new RegExp(
String.raw`(?=eyJ)${START}(?<![_-])eyJ[\w-]{10,4096}\.eyJ[\w-]{10,16384}\.[\w-]{20,2048}`,"g"),isReal:jwt=>!jwt.includes(".SflKxwRJSMeKKF2QT4")},{kind:"a private key",pattern:new RegExp(`-----BEGIN ${KEY_LABEL}\
(?:${BREAK}${KEY_HEADER}){0,4}(?:${BREAK}[A-Za-z0-9+/=]{16,8192}){1,400}(?:(?:${BREAK}[A-Za-z0-9+/=]{1,15}){0,2}${BREAK}-----END ${KEY_LABEL})?`,"g"),isReal:()=>true},{kind:"a password in a URL",pattern:/(?<=:\/\/[\w.~%+-]{0,100}:)[\w.~%!$&*+=^-]{8,2048}(?=@(?!localhost\b|127\.|[\w.-]{0,60}\bexample\b)\w)/g,
isReal:password=>/\d/.test(password)&&/[a-z]/i.test(password)&&!/^(?:\$|pass(?:word)?\d*$)/i.test(password)}];;const MASK="[redacted]";const KNOWN="a known secret";const SHORTEST_SECRET=8;const SHORTEST_LINE=16;
class Redactor{#forms=new Set;#names=new Set;constructor(secrets=[]){for(const secret of secrets)this.add(secret)}add(secret){const whole=secret.trim();if(whole.length<SHORTEST_SECRET)return;for(const form of[
whole,...secretLines(whole)].flatMap(encodings))this.#forms.add(form)}exempt(...names){for(const name of names)if(name)this.#names.add(name)}redact(text){let result="";let done=0;for(const{start,end}of this.#findings(
text).sort((a,b)=>a.start-b.start)){if(start>=done)result+=text.slice(done,Math.max(done,escapeStart(text,start)))+MASK;done=Math.max(done,end)}return result+text.slice(done)}find(text){return[...new Set(
this.#findings(text).map(({kind})=>kind))]}#findings(text){const findings=[];for(const form of this.#forms){for(let start=text.indexOf(form);start>=0;start=text.indexOf(form,start+form.length)){if(!this.#isWithinName(
text,start,form))findings.push({kind:KNOWN,start,end:start+form.length})}}for(const{kind,pattern,isReal}of TOKEN_SHAPES){for(const{0:match,index}of text.matchAll(pattern)){if(isReal(match))findings.push(
{kind,start:index,end:index+match.length})}}return findings}#isWithinName(text,start,form){for(const name of this.#names){for(let at=name===form?-1:name.indexOf(form);at>=0;at=name.indexOf(form,at+1))
if(at<=start&&text.startsWith(name,start-at))return true}return false}}function secretLines(secret){if(!secret.includes("\n"))return[];return secret.split("\n").map(line=>line.trim().replace(/^"[^"]*":\s*"(.*)",?$/,
"$1")).filter(line=>line.length>=SHORTEST_LINE&&!/^(-----[A-Z0-9 ]+-----|https?:\/\/[^@?]*)$/.test(line))}function encodings(secret){const bytes=Buffer.from(secret);const json=jsonEscaped(secret);const base64=[
0,1,2].map(offset=>base64Within(bytes,offset));return[secret.replace(/\\+$/,""),json,jsonEscaped(json),encodeURIComponent(bytes.toString()),new URLSearchParams({"":secret}).toString().slice(1),bytes.toString(
"base64"),...base64,...base64.map(form=>form.replaceAll("+","-").replaceAll("/","_"))].filter(form=>form.length>=SHORTEST_SECRET)}const jsonEscaped=text=>JSON.stringify(text).slice(1,-1);function base64Within(bytes,offset){
const encoded=Buffer.concat([Buffer.alloc(offset),bytes]).toString("base64");return encoded.slice(Math.ceil(offset*4/3),Math.floor((offset+bytes.length)*4/3))}function escapeStart(text,position){const open=/\\(?:u[0-9a-f]{0,3})?$/.
exec(text.slice(Math.max(0,position-5),position));if(!open)return position;const backslash=position-open[0].length;let first=backslash;while(text[first-1]==="\\")first--;return(backslash-first)%2===0?
backslash:position}const SECRET_NAME=/(?:^|[_-])(?:KEY|PAT|PASS|AUTH)(?:$|[_-])|[_-](?:PWD|PW|COOKIE)$|TOKEN(?!S|IZER)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(?:API|ACCESS|PRIVATE)_?KEY/i;const POINTER_NAME=/[_-](?:URL|URI|ENDPOINT|FILE|PATH|DIR|SOCK|ID|NAME|USER|USERNAME|TYPE|SOURCE|ENV|HOST|DOMAIN|REGION|METHOD|MODE|PROVIDER|PREFIX|HELPER|STORE|ALIAS|ALGORITHM)$|^GIT_CONFIG_KEY_/i;
const NAMING_KEY=/(?:^|[_-])(?:PROJECT|ORG|ORGANI[SZ]ATION|REPO|REPOSITORY|ISSUE|SPACE|PLAN|BUILD|JOB|STEP|CACHE|PARTITION|SORT|ROUTING|OBJECT|STATE|FLAG|PUBLIC)[_-]KEY$/i;const WORDS=/^(?:[A-Z]?[a-z]{1,16}|[A-Z]{1,16}|[a-z]?\d{1,8})(?:[-_.:/](?:[A-Z]?[a-z]{1,16}|[A-Z]{1,16}|[a-z]?\d{1,8}))*$/;
const ORDINARY_VALUE=/^(?:(?:\/[\w.-]{1,24}){2,}\/?|\d+|[a-z]{1,12})$/;const INNER_PASSWORD=/^[\w+:.-]{1,40}:\/\/[^\s:/@]*:([^\s/]+)@|(?:^|;)\s*(?:password|pwd|AccountKey|SharedAccessKey)=([^;]+)/i;function secretsIn(env){
const values=Object.entries(env).map(([name,value=""])=>secretOf(name,value.trim())).filter(value=>value.length>=SHORTEST_SECRET&&!ORDINARY_VALUE.test(value));return[...new Set(values)]}function secretOf(name,value){
if(NAMING_KEY.test(name)&&WORDS.test(value))return"";if(SECRET_NAME.test(name)&&!POINTER_NAME.test(name))return value;const[,inAddress,inString]=INNER_PASSWORD.exec(value)??[];return inAddress??inString??
""}}),3119:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{k:()=>logText});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
57975);const UNPRINTABLE=/[^\P{Cc}\n\t]|\p{Default_Ignorable_Code_Point}/gu;function logText(text){return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replace(/\r\n?|[\u0085\u2028\u2029]/g,
"\n").replace(UNPRINTABLE,"").replace(/^([^\S\n]*)::/gm,"$1: :").replaceAll("##[","## [")}})};
