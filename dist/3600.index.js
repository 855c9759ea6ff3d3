export const id=3600;export const ids=[3600];export const modules={19632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P1:()=>parseIssueAddress,
SU:()=>parseRepository,dB:()=>serverAt,iu:()=>namedOrigin,p:()=>runnerOrigin});const SCP_LIKE=/^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;const NAME=/^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;
function parseRepository(typed){const text=typed.trim().replace(/^git\+/,"").replace(SCP_LIKE,"ssh://$1/$2");const[,owner,repo]=NAME.exec(text)??[];if(owner&&repo)return text.startsWith("/")?void 0:{overSsh:false,
owner,repo};const full=text.includes("://")?text:/^\w/.test(text)?`https://${text}`:"";if(!URL.canParse(full))return void 0;const{protocol,hostname,origin,pathname}=new URL(full);const name=NAME.exec(
pathname);if(!name?.[1]||!name[2]||hostname==="")return void 0;const isWeb=protocol==="https:"||protocol==="http:";return{origin:isWeb?origin:`https://${hostname.toLowerCase()}`,overSsh:protocol==="ss\
h:",owner:name[1],repo:name[2]}}const NUMBERED=/^(?:(\S+?)(?:#|\/(?:issues|pull)\/)|#)?(\d{1,9})(?:\/(?:files|changes|commits|checks)\b\S*|\/?[?#]\S*|\/)?$/i;function parseIssueAddress(typed){const[,repo,
number]=NUMBERED.exec(typed.trim())??[];return number?{repo,number:Number(number)}:void 0}function serverAt(origin,env){const url=new URL(origin);const isCloud=/(^|\.)(github|ghe)\.com$/.test(url.hostname);
const serverUrl=isCloud?`https://${url.hostname.replace(/^(www|ssh)\./,"")}`:url.origin;const usual=isCloud?serverUrl.replace("//","//api."):`${serverUrl}/api/v3`;const given=serverUrl===runnerOrigin(
env)?env.GITHUB_API_URL?.trim().replace(/\/+$/,""):void 0;const apiUrl=given||usual;return{serverUrl,apiUrl,isEnterpriseServer:apiUrl.endsWith("/api/v3")}}const originOf=(text="")=>URL.canParse(text.trim())?
new URL(text.trim()).origin:void 0;const runnerOrigin=env=>originOf(env.GITHUB_SERVER_URL);const namedOrigin=env=>runnerOrigin(env)??originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i,"")??
""}`)}),24420:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ng:()=>connect,e1:()=>remoteOf,fm:()=>findToken,jH:()=>outputOf,
v7:()=>connectWith,x5:()=>locate});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57975);var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
96770);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(45632);var _address_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19632);async function locate(terminal,repository){
const{env}=terminal;const typed=repository===void 0?void 0:(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.SU)(repository);if(repository!==void 0&&!typed)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.
e(`--repo takes owner/name or a repository's address, not ${JSON.stringify(repository)}.`);const remote=typed?.origin?void 0:await remoteOf(terminal);const address=typed??remote??(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.
SU)(env.GITHUB_REPOSITORY??"");if(!address)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e(`${terminal.cwd} is not a clone of a GitHub repository. Run this in one, or give --repo owner/\
name.`);const server=(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.dB)(address.origin??(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.iu)(env)??remote?.origin??"https://github.com",env);const{owner,repo}=address;
const name=`${owner}/${repo}`;const isNamed=typed?.origin!==void 0||(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.iu)(env)===server.serverUrl;return{...server,repo:{owner,repo},name,url:`${server.serverUrl}\
/${name}`,isNamed}}async function connect(terminal,repository){const location=await locate(terminal,repository);const token=await findToken(terminal,location);if(token)return connectWith(location,token);
const{host}=new URL(location.serverUrl);const[variable=`GH_HOST=${host} and GH_ENTERPRISE_TOKEN`]=tokenVariables(location,terminal.env);throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__.e(`\
There is no token for ${host}. Set ${variable}, or run "gh auth login --hostname ${host}".`)}const connectWith=(location,token)=>({...location,...token,api:(0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__.
UU)({apiUrl:location.apiUrl,token:async()=>token.token,onWait:console.error})});const CLOUD_TOKENS=["GH_TOKEN","GITHUB_TOKEN"];const SERVER_TOKENS=["GH_ENTERPRISE_TOKEN","GITHUB_ENTERPRISE_TOKEN"];async function findToken({
cwd,env},location){for(const tokenSource of tokenVariables(location,env)){const token2=env[tokenSource]?.trim();if(token2)return{token:token2,tokenSource}}const unset=Object.fromEntries([...CLOUD_TOKENS,
...SERVER_TOKENS].map(name=>[name,void 0]));const{host}=new URL(location.serverUrl);const token=await outputOf({cwd,env:{...env,...unset}},"gh","auth","token","--hostname",host);return token?{token,tokenSource:"\
gh"}:void 0}function tokenVariables({isEnterpriseServer,isNamed,serverUrl},env){if(!isEnterpriseServer)return CLOUD_TOKENS;return isNamed?[...SERVER_TOKENS,...(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.
p)(env)===serverUrl?CLOUD_TOKENS:[]]:[]}const OTHER_FORGE=/[/.](gitlab|bitbucket|codeberg|gitea)\.|dev\.azure\.com$|\.sr\.ht$/;async function remoteOf(terminal){const remotes=[...(await outputOf(terminal,
"git","remote","-v")??"").matchAll(/^(\S+)\t(.+) \(fetch\)/gm)];const address=[...remotes.filter(([,name])=>name==="origin"),...remotes].map(([,,url=""])=>(0,_address_js__WEBPACK_IMPORTED_MODULE_3__.SU)(
url)).find(each=>each?.origin&&!OTHER_FORGE.test(each.origin));if(!address?.origin)return void 0;const{hostname}=new URL(address.origin);if(!address.overSsh||/^[\w.-]+\.[a-z]+$/.test(hostname))return address;
const real=/^hostname (\S+)/m.exec(await outputOf(terminal,"ssh","-G","--",hostname)??"")?.[1];return{...address,origin:`https://${real??hostname}`}}const outputOf=({cwd,env},program,...args)=>(0,node_util__WEBPACK_IMPORTED_MODULE_1__.
promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program,args,{cwd,env,timeout:2e4,maxBuffer:2**28}).then(({stdout})=>stdout.trim(),()=>void 0)}),62594:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>interruption,t:()=>INTERRUPTED});const INTERRUPTED=130;const ECHO_MS=1e3;function interruption(){const cancel=new AbortController;let first=Infinity;const onSignal=()=>{
if(Date.now()-first>ECHO_MS)process.exit(INTERRUPTED);first=Math.min(first,Date.now());cancel.abort()};for(const signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,onSignal);process.stderr.on("e\
rror",()=>void 0);return cancel.signal}}),89233:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{poll:()=>poll});var external_node_events_=__webpack_require__(78474);var promises_=__webpack_require__(58500);var index_min=__webpack_require__(27799);var locate=__webpack_require__(24420);var github_api=__webpack_require__(
93410);var credentials=__webpack_require__(4136);var issue_repo=__webpack_require__(42548);var stored=__webpack_require__(83001);var cards=__webpack_require__(51728);var sweep=__webpack_require__(74684);
;const LOOK_MS=1e4;const SWEEP_MS=12e4;const TIMELINE_MS=6e4;const FIRST_REPEAT_MS=6e4;const MOST_REMEMBERED=1e4;class BoardPoll{#api;#repo;#log;#tries=new index_min.q({max:MOST_REMEMBERED});#watched;#cards=new Set;#sweepAt=0;#failures=0;constructor(api,repo,log){
[this.#api,this.#repo,this.#log]=[api,repo,log]}async run(stop){while(!stop.aborted){await this.look();await(0,promises_.setTimeout)(LOOK_MS,void 0,{signal:stop}).catch(()=>void 0)}}async look(now=Date.
now()){const isDue=now>=this.#sweepAt;let isFailed=false;const fail=error=>{isFailed=true;this.#log.fail(error)};try{const{issueRepo,readCards}=this.#watched=!isDue&&this.#watched||await this.#watch();
const cards2=(await readCards?.()??[]).map(card=>JSON.stringify(card));if(!isDue&&cards2.every(card=>this.#cards.has(card)))return;this.#cards=new Set(cards2);await(0,sweep.X)(this.#api,issueRepo,{...this.#log,
fail},new Date(now),this.#pace(now)).catch(fail)}catch(error){return this.#log.fail(error)}if(!isFailed&&this.#failures>0)this.#log.info(`The sweep of ${(0,github_api.Vb)(this.#repo)} works again.`);this.#failures=
isFailed?this.#failures+1:0;this.#sweepAt=now+(isFailed?Math.min(LOOK_MS*2**(this.#failures-1),SWEEP_MS):SWEEP_MS)}async#watch(){const issueRepo=(0,issue_repo.hO)((await this.#api.rest.repos.get(this.#repo)).
data);const{config,board}=await(0,stored.Xg)(this.#api,issueRepo.repo);return{issueRepo,readCards:board&&await(0,cards.t)(this.#api,issueRepo.repo,board,config)}}#pace(now){const attempt=async(key,act)=>{
const{count=0,notBefore=0}=this.#tries.get(key)??{};if(now<notBefore)return;await act();this.#tries.set(key,{count:count+1,notBefore:now+FIRST_REPEAT_MS*4**count})};return{attempt,timelineMs:TIMELINE_MS}}}
var usage_error=__webpack_require__(45632);var redact=__webpack_require__(22486);var log_text=__webpack_require__(3119);var interruption=__webpack_require__(62594);;const STOP_MS=5e3;const REPEAT_MS=10*
6e4;async function poll(repo,invocation){const connection=await(0,locate.Ng)(invocation,repo);await assertMayDispatch(connection);const[log,stop]=[logFor(connection),(0,interruption.Y)()];log.info(`Wa\
tching ${connection.name} with the token from ${connection.tokenSource}. Ctrl-C stops.`);const overdue=(0,external_node_events_.once)(stop,"abort").then(()=>(0,promises_.setTimeout)(STOP_MS));await Promise.
race([new BoardPoll(connection.api,connection.repo,log).run(stop),overdue]);log.info("Stopped.");process.stdout.write("",()=>process.exit())}async function assertMayDispatch({api,repo,name,tokenSource}){
const answer=await api.rest.repos.get(repo).catch(error=>{if((0,github_api.dg)(error)||(0,github_api.c2)(error)===void 0)return void 0;const problem=(0,github_api.c2)(error)===401?"is wrong or has exp\
ired":`cannot see ${name}`;throw new usage_error.e(`The token from ${tokenSource} ${problem}. It needs the scopes "repo" and "project".`)});if(answer?.data.permissions?.push===false)throw new usage_error.
e(`The token from ${tokenSource} may not write to ${name}, so it can start no run. Use a writer's.`)}function logFor({token,tokenSource}){const redactor=new redact.pO([token]);const said=new index_min.
q({max:100,ttl:REPEAT_MS});const info=line=>console.log(`${new Date().toISOString()} ${(0,log_text.k)(redactor.redact(line))}`);const warn=line=>{if(said.has(line))return;said.set(line,true);info(`War\
ning: ${line}`)};const fail=error=>warn((0,github_api.c2)(error)===401?`GitHub refuses the token from ${tokenSource}. Replace it, and start this again.`:`A request to GitHub failed, and will be tried \
again: ${(0,credentials.cZ)(error)}`);return{info,warn,fail}}}),18299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isSameBoard,
G:()=>parseBoard});var _error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56605);const ADDRESS=/^https?:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)(?:[/?#]|$)/i;function parseBoard(url){
const[,kind,owner,number]=ADDRESS.exec(url.trim())??[];if(!kind||!owner){const problem=`found ${JSON.stringify(url)}, expected an address such as https://github.com/orgs/acme/projects/3.`;throw new _error_js__WEBPACK_IMPORTED_MODULE_0__.
x([{key:"board",problem}])}return{kind:kind.toLowerCase()==="orgs"?"orgs":"users",owner,number:Number(number)}}const isSameBoard=(a,b)=>a?.number===b.number&&a.owner.toLowerCase()===b.owner.toLowerCase()}),
4178:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>capabilitiesOf,v:()=>isEnterpriseServer});const isEnterpriseServer=api=>/\/api\/v3\/?$/.
test(api.request.endpoint.DEFAULTS.baseUrl);const SCHEMA=`query ServerCapabilities {
  issue: __type(name: "Issue") { fields { name } }
  board: __type(name: "ProjectV2") { fields { name args { name } } }
  event: __type(name: "ProjectV2ItemStatusChangedEvent") { name }
  column: __type(name: "ProjectV2SingleSelectFieldOptionInput") { inputFields { name } }
}`;const known=new WeakMap;async function capabilitiesOf(api){if(!isEnterpriseServer(api))return{dependencies:true,subIssues:true,moveEvents:true,cardFilter:true,columnIds:true};const capabilities=known.
get(api)??capabilitiesIn(await api.graphql(SCHEMA));known.set(api,capabilities);return capabilities}function capabilitiesIn({issue,board,event,column}){const has=(list,wanted)=>list?.some(({name})=>name===
wanted)??false;return{dependencies:has(issue.fields,"blockedBy")&&has(issue.fields,"issueDependenciesSummary"),subIssues:["parent","subIssues","subIssuesSummary"].every(name=>has(issue.fields,name)),moveEvents:event!==
null,cardFilter:has(board?.fields.find(({name})=>name==="items")?.args,"query"),columnIds:has(column?.inputFields,"id")}}}),51728:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{t:()=>stagedCardsReader});var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
93410);var _board_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(89546);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79235);var _capabilities_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
4178);var _snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(25428);const CARDS=`query SweptCards($board: ID!, $filter: String!, $after: String) {
  node(id: $board) { ... on ProjectV2 { items(first: 100, after: $after, query: $filter) {
    ${_graphql_js__WEBPACK_IMPORTED_MODULE_2__.AS}
    nodes { id ${_board_js__WEBPACK_IMPORTED_MODULE_1__.XQ} content { ... on Issue { number closed repository { nameWithOwner } ${_board_js__WEBPACK_IMPORTED_MODULE_1__.l2} } } }
  } } }
}`;async function stagedCardsReader(api,repo,address,config){const answer=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.gq)(api.graphql(`query SweptBoard { ${(0,_board_js__WEBPACK_IMPORTED_MODULE_1__.
vm)(address)} }`));const board=(0,_board_js__WEBPACK_IMPORTED_MODULE_1__.De)(address,answer??{});if(!board)return void 0;const columns=board.columns.map(({name})=>name).filter(name=>(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.
Fi)(name,config).length>0);const{moveEvents,cardFilter}=await(0,_capabilities_js__WEBPACK_IMPORTED_MODULE_3__.S)(api);if(columns.length===0||!moveEvents||!cardFilter)return async()=>[];const filter=filterFor(
(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.Vb)(repo).toLowerCase(),columns);const readPage=async after=>(await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.gq)(api.graphql(CARDS,{board:board.id,filter,after})))?.
node?.items;const staged=({id:id2,status,content})=>{if(!content||content.closed||!(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.$U)(repo,content.repository?.nameWithOwner))return[];if(!status||!columns.includes(
status.name))return[];const move=(0,_board_js__WEBPACK_IMPORTED_MODULE_1__.Hx)(content.timelineItems.nodes,board.id,status);const mover=move&&!move.wasAutomated&&move.actor?.__typename==="User"?(0,_snapshot_issue_js__WEBPACK_IMPORTED_MODULE_5__.
DQ)(move.actor):void 0;return{item:id2,issue:content.number,column:status.name,at:status.updatedAt,mover,isOnTimeline:!!move}};return async()=>(await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.Bq)(readPage)).
flatMap(item=>item?staged(item):[])}function filterFor(repository,columns){const status=columns.some(name=>/["\\]/.test(name))?"":` status:"${columns.join('","')}"`;return`repo:${repository} is:issue \
is:open${status}`}}),85315:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{KX:()=>readSweptIssues,YK:()=>COMMENT,rs:()=>readStates});
var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7161);var _api_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93410);var _capabilities_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
4178);var _graphql_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79235);var _stored_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(83001);const COMMENT="fullDatabaseId body createdAt lastEd\
itedAt author { __typename login }";const COMMENTS=`comments(last: 10) { nodes { ${COMMENT} } }`;const PULL=`number state closedAt mergeable isInMergeQueue baseRefName headRefOid statusCheckRollup { s\
tate } ${COMMENTS}
  rewrites: timelineItems(last: 1, itemTypes: [BASE_REF_FORCE_PUSHED_EVENT]) { nodes { ... on BaseRefForcePushedEvent { createdAt } } }
  reviews(last: 10) { nodes { ${COMMENT} state submittedAt comments(last: 10) { nodes { ${COMMENT} } } } }`;async function readSweptIssues(api,repo,since){const live=await liveRecords(api,repo,since);
const blockers=(await(0,_capabilities_js__WEBPACK_IMPORTED_MODULE_1__.S)(api)).dependencies?"issueDependenciesSummary { blockedBy }":"";const lookups=live.map(({number,commit})=>({repo,field:`${recordField(
commit)}
      issue(number: ${number}) { ${blockers} ${COMMENTS} }`}));const details=await lookUp(api,"SweptIssues",50,lookups);const issues=[];for(const[index,{number,closedAt}]of live.entries()){const{record,
issue}=details[index]??{};const state=await stateIn(api,repo,number,record);if(!state||!issue)continue;const isBlocked=Boolean(issue.issueDependenciesSummary?.blockedBy);issues.push({number,state,closedAt,
isBlocked,comments:issue.comments.nodes,pulls:[]})}await addPulls(api,repo,issues);return issues}async function readStates(api,repo,issues){const records=(await recordsIn(api,repo)).filter(({number})=>issues.
includes(number));const lookups=records.map(({commit})=>({repo,field:recordField(commit)}));const answers=await lookUp(api,"Records",50,lookups);const read=async({number},index)=>[number,await stateIn(
api,repo,number,answers[index]?.record)];return new Map(await Promise.all(records.map(read)))}const recordField=commit=>`record: object(expression: "${commit}:state.json") { ... on Blob { text isTrunc\
ated } }`;const stateIn=async(api,repo,issue,record)=>(record?.isTruncated?await(0,_stored_js__WEBPACK_IMPORTED_MODULE_3__.aE)(api,repo,issue):(0,_stored_js__WEBPACK_IMPORTED_MODULE_3__.Qd)(record?.text??
void 0,issue)).state;async function recordsIn(api,repo){const prefix=(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_0__.Ji)(0).slice(0,-1);const refs=await api.paginate(api.rest.git.listMatchingRefs,{
...repo,ref:prefix.replace("refs/","")});return refs.map(({ref,object})=>({name:ref.slice(prefix.length),commit:object.sha})).flatMap(({name,commit})=>/^[1-9]\d{0,8}$/.test(name)?{number:Number(name),
commit}:[])}async function liveRecords(api,repo,since){const records=await recordsIn(api,repo);const lookups=records.map(({number})=>({repo,field:`issue(number: ${number}) { closed closedAt }`}));const answers=await lookUp(
api,"LiveIssues",100,lookups);return records.flatMap((record,index)=>{const issue=answers[index]?.issue;if(!issue||issue.closed&&issue.closedAt<since)return[];return{...record,closedAt:issue.closed?issue.
closedAt:null}})}async function addPulls(api,home,issues){const open=issues.flatMap(issue=>Object.entries(issue.state.repos).flatMap(([folder,work])=>{if(!work.pull||work.pull.ended)return[];const repo=work.
repo?(0,_api_js__WEBPACK_IMPORTED_MODULE_4__.G3)(work.repo):home;return{issue,folder,work,repo,field:`pullRequest(number: ${work.pull.number}) { ${PULL} }`}}));const answers=await lookUp(api,"SweptPul\
ls",25,open);for(const[index,{issue,folder,work,repo}]of open.entries()){const pull=answers[index]?.pullRequest;if(pull)issue.pulls.push({...pull,folder,work,repo})}}async function lookUp(api,name,size,lookups){
const answers=[];for(let start=0;start<lookups.length;start+=size){const batch=lookups.slice(start,start+size);const fields=batch.map(({repo:{owner,repo},field},index)=>`r${index}: repository(owner: ${(0,
_graphql_js__WEBPACK_IMPORTED_MODULE_2__.eu)(owner)}, name: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.eu)(repo)}) { ${field} }`);const data=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_2__.gq)(api.
graphql(`query ${name} { ${fields.join("\n")} }`));answers.push(...batch.map((_,index)=>data?.[`r${index}`]??void 0))}return answers}}),74684:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>sweep});var pipeline_quota=__webpack_require__(73367);var stages=__webpack_require__(86892);var their_pull=__webpack_require__(29219);var tracker=__webpack_require__(
39819);var wake=__webpack_require__(98015);var render_escape=__webpack_require__(78035);var people=__webpack_require__(42535);var preflight=__webpack_require__(75941);var snapshot_issue=__webpack_require__(
25428);var dispatch=__webpack_require__(56432);var moves=__webpack_require__(72391);var reply=__webpack_require__(16092);var pull_events=__webpack_require__(14879);var route_runs=__webpack_require__(62528);
var stored=__webpack_require__(83001);var their_pulls=__webpack_require__(49573);var sweep_cards=__webpack_require__(51728);var steer_epic=__webpack_require__(38282);var sub_issues=__webpack_require__(
90094);;async function missedEpicChange(api,repo,state,config){const{epic,issue}=state;if(!epic||!(0,steer_epic.eV)(state)||state.status==="stopped")return void 0;const digest=(0,sub_issues.o)(await(0,
sub_issues.J)(api,{repo,epic:issue.number,config}));if(digest===(0,sub_issues.o)(epic))return void 0;return{issue:issue.number,request:`changed:${digest}:${epic.changedAt}`,command:"epic"}}var config_board=__webpack_require__(
18299);var schema=__webpack_require__(60445);var graphql=__webpack_require__(79235);;const CONFIGS=`query PastConfigs($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { defaultBranchRef { target { ... on Commit {
    history(first: 20, path: "${schema.tF}") { nodes { committedDate file(path: "${schema.tF}") { object { ... on Blob { text } } } } }
  } } } }
}`;async function movedForCastle(api,repo,board,cards){const[{data:workflow},answer]=await Promise.all([api.rest.actions.getWorkflow({...repo,workflow_id:wake.XC}),(0,graphql.gq)(api.graphql(CONFIGS,repo))]);
const versions=answer?.repository.defaultBranchRef.target.history.nodes??[];return cards.filter(({at,column})=>{const isBefore=time=>Date.parse(time)<=Date.parse(at);const then=(0,stored.DU)(versions.
find(({committedDate})=>isBefore(committedDate))?.file?.object?.text);const wasOurs=then.isBroken||(0,config_board.$)(then.board,board)&&(0,stages.Fi)(column,then.config).length>0;return isBefore(workflow.
created_at)&&wasOurs})}var follow_up=__webpack_require__(46950);var repos=__webpack_require__(49286);var pipeline_state=__webpack_require__(7161);var github_checks=__webpack_require__(82877);var snapshot_pull=__webpack_require__(
35392);;const DELIVERY_MS=6e4;async function*missedEvents(api,{state,closedAt,isBlocked,pulls}){for(const pull of pulls)if(pull.state!=="OPEN")yield{request:`closed:${idOf(pull)}:${pull.closedAt}`,command:"\
closed"};if(state.status==="running")yield{request:(0,wake.zl)(state.step),stage:state.stage};if(closedAt){if(state.status==="queued"||state.status==="parked")yield{request:`closed:${closedAt}`,command:"\
closed"};return}if(state.status==="parked"&&state.end?.cause==="blocked"&&!isBlocked)yield{request:`unblocked:${state.end.at}`,command:"unblocked"};const open=pulls.filter(pull=>pull.state==="OPEN");if((0,
follow_up.Df)(state)&&open.length>0)yield*missedPullEvents(api,state,open)}const idOf=({work,repo,number})=>`${work.repo?repo.repo:""}${number}`;async function*missedPullEvents(api,state,pulls){const commits=pulls.
map(({headRefOid})=>headRefOid.slice(0,7)).join("+");for(const pull of state.suspended?[]:pulls){const at=pull.rewrites.nodes[0]?.createdAt;if(at&&Date.parse(at)>=Date.parse(state.end?.at??"")-DELIVERY_MS)
yield{request:`rewritten:${idOf(pull)}:${at}`,command:"conflict"}}for(const pull of pulls){const{repo,number,mergeable}=pull;if(!(mergeable==="UNKNOWN"?await(0,snapshot_pull.em)(api,{...repo,number}):
mergeable==="CONFLICTING"))continue;if(state.status==="ready"&&!state.suspended&&!pull.isInMergeQueue)yield{request:`conflict:${idOf(pull)}:${commits}`,command:"conflict"};return}if(state.end?.cause===
"conflict")yield{request:`resolved:${commits}`,command:"checks"};const known=state.repos[pipeline_state.yZ]?.checks;const isGreen=pulls.every(({statusCheckRollup})=>(statusCheckRollup?.state??"SUCCESS")===
"SUCCESS");if(isGreen&&known?.state==="passed"&&known.names.length===0)return;const views=await Promise.all(pulls.map(async pull=>[pull.folder,await viewOf(api,pull)]));const view=(0,repos.lU)(state,Object.
fromEntries(views));const verdict=view&&(0,follow_up.Hc)(state,view);if(verdict&&verdict.state!=="pending"&&JSON.stringify(verdict)!==JSON.stringify(known))yield{request:`checks:${commits}:${known?.state??
"pending"}-${verdict.state}`,command:"checks"}}async function viewOf(api,pull){const{repo,work,number,headRefOid:head,baseRefName:target,isInMergeQueue:inMergeQueue}=pull;const checks=await(0,github_checks.
w)(api,repo,{number,head,target,base:work.base});return{head,target,checks,threads:[],conflicts:false,inMergeQueue}}var sweep_issues=__webpack_require__(85315);var pipeline_commands=__webpack_require__(
18369);var edits=__webpack_require__(3910);var ends=__webpack_require__(3101);var posts=__webpack_require__(48619);;function missedComments({number,state,comments,pulls},since,config){const isAwaited=({
createdAt})=>(0,ends.zl)(state.end)&&createdAt>=(state.end?.at??"");function commandOf(post,form){const typed=(0,pipeline_commands.vt)(post.body,config);if(typed&&(0,pipeline_commands.y9)(typed)&&typed.
kind!=="say")return(0,their_pull.re)(typed)?void 0:typed.kind;const{said,words}=(0,posts.V)(post.body,{isBot:post.author?.__typename==="Bot"});const isPassedOver=state.passedOver?.some(({id:id2})=>id2===
`${form}:${post.fullDatabaseId}`);if(!words||!said&&(config.steering==="commands"||isPassedOver))return void 0;if(words.asks&&(said||!state.theirPull))return"ask";const isReply=words.assents?!(0,ends.
vr)(state.end):words.instruction!=="";return isReply&&(said||form==="comment")&&isAwaited(post)?"reply":void 0}function wake2(form,post,command=commandOf(post,form)){const{fullDatabaseId,body,createdAt,
lastEditedAt,author}=post;const isEdited=lastEditedAt!==null&&lastEditedAt>createdAt&&lastEditedAt>=since;const request=[form,fullDatabaseId,isEdited&&(0,edits._0)(body)].filter(Boolean).join(":");if(!command||
createdAt<since&&!isEdited||(0,pipeline_commands.Gh)(body)||state.consumed.includes(request))return[];return[{issue:number,request,command,requester:(0,snapshot_issue.DQ)(author)}]}const inReviews=pulls.
flatMap(({reviews})=>reviews.nodes).flatMap(({submittedAt:createdAt,comments:inThreads,...review})=>{if(!createdAt||review.state==="DISMISSED")return[];return[...wake2("review",{...review,createdAt},review.
state==="CHANGES_REQUESTED"?"fix":void 0),...inThreads.nodes.flatMap(said=>wake2("thread",{...said,createdAt}))]});const inConversations=[...comments,...pulls.flatMap(pull=>pull.comments.nodes)];return[
...inConversations.flatMap(said=>wake2("comment",said)),...inReviews]};const RECENT=`query RecentPulls($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 25, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes {
      number updatedAt body author { __typename login } isDraft isCrossRepository headRefName headRefOid
      reviews(last: 5) { nodes { ${sweep_issues.YK} submittedAt comments(last: 10) { nodes { ${sweep_issues.YK} } } } }
    } }
  }
}`;async function readRecentPulls(api,repo,since){const{repository}=await api.graphql(RECENT,repo);return repository.pullRequests.nodes.filter(({updatedAt})=>updatedAt>=since)}function commandsInReviews({
number,reviews},since,config){const wake2=(form,{body,fullDatabaseId,author})=>{const commands=(0,pipeline_commands.GO)(body,config).flatMap(({said})=>(0,pipeline_commands.y9)(said)?said:[]);const[first]=commands;
const request=`${form}:${fullDatabaseId}`;const inspects=commands.some(their_pull.re);return first?{issue:number,request,command:first.kind,requester:(0,snapshot_issue.DQ)(author),inspects}:[]};return reviews.
nodes.filter(({submittedAt})=>(submittedAt??"")>=since).flatMap(review=>[wake2("review",review),...review.comments.nodes.map(said=>wake2("thread",said))].flat())};const LOOKBACK_MS=3*24*36e5;const MOST_WAKES_A_DAY=4;
const SCHEDULED={attempt:(_,act)=>act(),timelineMs:-Infinity};async function sweep(api,issueRepo,log,now=new Date,pace=SCHEDULED){const since=(0,tracker.v)(now.getTime()-LOOKBACK_MS);const[{config,board,
isBroken},all]=await Promise.all([(0,stored.Xg)(api,issueRepo.repo),(0,dispatch.N)(api,issueRepo.repo,since)]);if(isBroken)return log.warn("The config has a mistake, so the sweep starts nothing. `cast\
le doctor` names it.");const runs=all.filter(({branch})=>branch===issueRepo.branch);const issues=new Map((await(0,sweep_issues.KX)(api,issueRepo.repo,since)).map(issue=>[issue.number,issue]));const busy=new Set(
runs.filter(({status})=>status!=="completed").map(({issue})=>issue));const context={...pace,api,issueRepo,config,log,since,trusts:(0,people.QX)(api,issueRepo.repo,config),runs,issues,busy};for(const issue of new Set(
runs.map(run=>run.issue)))await wakeDead(context,issue).catch(log.fail);if(board)await wakeCards(context,board).catch(log.fail);await wakeQueued(context,now.toISOString()).catch(log.fail);for(const issue of issues.
values())await wakeIssue(context,issue).catch(log.fail);for(const pull of await readRecentPulls(api,issueRepo.repo,since))await wakePull(context,pull).catch(log.fail)}const runsFor=({runs},{issue,request})=>runs.
filter(run=>run.issue===issue&&run.requestId===request);async function sweep_wake({api,issueRepo,log,since,busy,attempt},wanted){busy.add(wanted.issue);await attempt(`#${wanted.issue} ${wanted.request}`,
async()=>log.info(await(0,dispatch.J)(api,issueRepo,wanted,{at:since,isNew:true})))}async function wakeCards(context,board){const{api,issueRepo,config,log,issues,busy}=context;const cards=await(await(0,
sweep_cards.t)(api,issueRepo.repo,board,config))?.();if(!cards)return log.warn((0,preflight.yW)(config.board??""));const moved=cards.filter(card=>card.at>=context.since&&(card.isOnTimeline||Date.now()-
Date.parse(card.at)>context.timelineMs)&&!busy.has(card.issue)&&!isOnRecord(card,issues.get(card.issue)?.state)&&runsFor(context,{issue:card.issue,request:(0,wake.Hj)(card.item,card.at)}).length===0);
if(moved.length===0)return;const sinceInstalled=await movedForCastle(api,issueRepo.repo,board,moved);for(const card of sinceInstalled.toSorted((a,b)=>a.at.localeCompare(b.at))){const act=card.isOnTimeline?
wakeCard:askWhoMoved;await context.attempt(JSON.stringify(card),()=>act(context,card)).catch(log.fail)}}const isOnRecord=({column,at},state)=>at<(state?.card?.at??"")||at<(state?.startedAt??"")||state?.
card?.column===column&&state.card.at===at;async function askWhoMoved({api,issueRepo,config,log},{item,issue,column,at}){const text=`**Should Castle start?** The card is in ${(0,render_escape.aY)(column)}\
, but GitHub has not recorded who moved it. To start, comment \`/castle run ${(0,stages.Fi)(column,config)[0]}\`.`;await(0,reply.T)(api,issueRepo.repo,{issue,request:(0,wake.Hj)(item,at),at,text});log.
info(`The card of #${issue} is in ${column}, but its timeline names no person who moved it. The issue asks.`)}async function wakeCard({api,log,trusts,busy},{item,issue,column,at,mover}){if(!mover||!await trusts(
mover)){const why=mover?`${mover} has no write permission`:"its timeline names no person who moved it";return log.info(`The card of #${issue} is in ${column}, but ${why}. \`/castle run\` starts it.`)}
busy.add(issue);log.info(await(0,moves.M)(api,{kind:"card",item,by:mover,at,to:column},new Set))}async function wakeDead({api,issueRepo,log,runs,issues,busy,attempt},issue){const own=runs.filter(run2=>run2.
issue===issue);const lastGood=own.findIndex(({conclusion})=>conclusion==="success");const dead=own.slice(0,lastGood<0?void 0:lastGood).map(run2=>({...run2,cancelled:run2.conclusion==="cancelled"}));if(!dead[0]||
busy.has(issue))return;const known=issues.get(issue);const{state,problem}=known?{...known,problem:void 0}:await(0,stored.aE)(api,issueRepo.repo,issue);if(problem)return log.warn(problem);const isUntried=request=>request&&
!own.some(run2=>run2.request===request);const unfinished=dead.find(run2=>isUntried((0,wake.Ux)(run2,state)));if(unfinished)busy.add(issue);const run=unfinished??dead[0];await attempt(`run ${run.id}`,async()=>log.
info(await(0,route_runs.V)(api,{kind:"run",issueRepo,issue,at:run.createdAt,run},state)))}async function wakeQueued(context,now){const quota=(0,pipeline_quota.ss)(await(0,stored.$s)(context.api,context.
issueRepo.repo),now);for(const{issue,step}of(0,pipeline_quota.dQ)(quota,context.config)){const wanted={issue,request:(0,wake.zl)(step)};const today=runsFor(context,wanted).filter(({createdAt})=>createdAt>=
quota.day);if(!context.busy.has(issue)&&today.length<MOST_WAKES_A_DAY)await sweep_wake(context,wanted)}}async function wakeIssue(context,issue){if(context.busy.has(issue.number))return;const isNew=wanted=>runsFor(
context,wanted).length===0;const lastSuccess=context.runs.find(run=>run.issue===issue.number&&run.conclusion==="success")?.createdAt;for(const wanted of missedComments(issue,lastSuccess??context.since,
context.config))if(isNew(wanted)&&await context.trusts(wanted.requester))return sweep_wake(context,wanted);for await(const event of missedEvents(context.api,issue)){const wanted={...event,issue:issue.
number};if(isNew(wanted))return sweep_wake(context,wanted)}const forEpic=await missedEpicChange(context.api,context.issueRepo.repo,issue.state,context.config);if(forEpic&&isNew(forEpic))await sweep_wake(
context,forEpic)}async function wakePull(context,pull){const{api,issueRepo,config,log,since,busy}=context;const{number:issue,body,headRefOid:head}=pull;const branch=pull.isCrossRepository?void 0:pull.
headRefName;const isNew=request=>!busy.has(issue)&&runsFor(context,{issue,request}).length===0;for(const{inspects,...wanted}of commandsInReviews(pull,since,config)){if(!isNew(wanted.request)||!await context.
trusts(wanted.requester))continue;if(!inspects&&await(0,their_pulls.h4)(api,issueRepo.repo,{number:issue,body,branch}))continue;const{state}=await(0,stored.aE)(api,issueRepo.repo,issue);if(!state?.consumed.
includes(wanted.request))return sweep_wake(context,wanted)}if(config.review==="off"||!branch||pull.isDraft||(0,pull_events.Te)(body)||!isNew((0,their_pull._$)(head)))return;const event={kind:"pull-pus\
hed",issueRepo,issue,at:since,head,author:(0,snapshot_issue.DQ)(pull.author)};await context.attempt(`#${issue} ${(0,their_pull._$)(head)}`,async()=>log.info(await(0,their_pulls.V4)(api,event,config)))}}),
90094:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J:()=>readSubIssues,o:()=>digestOf});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var _pipeline_epic_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(18294);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(7161);var _pipeline_sub_issue_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
20591);var _api_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(93410);var _capabilities_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(4178);var _graphql_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
79235);var _route_sweep_issues_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(85315);var _issue_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(25428);const RELATED="number closed stateReason\
 repository { nameWithOwner isPrivate }";const BLOCKERS=`blockedBy(first: 50) { nodes { ${RELATED} } } issueDependenciesSummary { blockedBy totalBlockedBy }`;const PULLS="closedByPullRequestsReference\
s(first: 5) { nodes { state } }";const GROUPS_AT_ONCE=10;const UNSEEN="an issue in another repository";const isDropped=({closed,stateReason})=>closed&&["NOT_PLANNED","DUPLICATE"].includes(stateReason??
"");async function readSubIssues(api,{repo,epic,config,trusts}){const isHere=({repository})=>(0,_api_js__WEBPACK_IMPORTED_MODULE_7__.$U)(repo,repository.nameWithOwner);const isShown=each=>!!each&&(isHere(
each)||!each.repository.isPrivate);const nameOf=each=>`${isHere(each)?"":each.repository.nameWithOwner}#${each.number}`;const isGroup=node=>isHere(node)&&!node.closed&&(node.subIssuesSummary?.total??0)>
0;const below=new Map;let count=0;for(const waiting=[epic];waiting.length>0;){for(const group of await readGroups(api,repo,waiting.splice(0,GROUPS_AT_ONCE))){const nodes=group.subIssues?.nodes.filter(
isShown)??[];below.set(group.number,group);waiting.push(...nodes.flatMap(node=>isGroup(node)&&!below.has(node.number)?node.number:[]));count+=nodes.length}if(count>_pipeline_epic_js__WEBPACK_IMPORTED_MODULE_1__.
Ad)return{issues:[],unseen:0,isTooLarge:true}}const placedIn=(group,above)=>(group?.subIssues?.nodes.filter(isShown)??[]).flatMap(node=>{const path=[...above,group];return[{node,above:path},...isGroup(
node)?placedIn(below.get(node.number),path):[]]});const placed=placedIn(below.get(epic),[]);const states=await(0,_route_sweep_issues_js__WEBPACK_IMPORTED_MODULE_6__.rs)(api,repo,placed.flatMap(({node})=>isHere(
node)?node.number:[]));function blockersOf({node,above}){const isUnder=(blocker,group)=>placed.some(each=>nameOf(each.node)===nameOf(blocker)&&each.above.some(({number})=>number===group.number));return[
...above,node].flatMap(each=>{const shown=each.blockedBy?.nodes.filter(isShown)??[];const{blockedBy=0,totalBlockedBy=0}=each.issueDependenciesSummary??{};const hasUnseen=totalBlockedBy>shown.length&&blockedBy>
shown.filter(({closed})=>!closed).length;const inTheWay=shown.filter(blocker=>(!blocker.closed||isDropped(blocker))&&!isUnder(blocker,each));return hasUnseen?[...inTheWay,void 0]:inTheWay})}async function describe(place){
const{node,above}=place;const state=isHere(node)&&states.get(node.number)||(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_2__.om)(node.number);const progress=(0,_pipeline_sub_issue_js__WEBPACK_IMPORTED_MODULE_3__.
jA)(state,epic,config);const hasPull=node.closedByPullRequestsReferences?.nodes.some(pull=>pull?.state==="OPEN");const ifOpen=!isHere(node)?"elsewhere":progress.standing==="idle"&&hasPull?"taken":progress.
standing;const blockers=node.closed?[]:blockersOf(place);const names=list=>[...new Set(list.map(each=>each?nameOf(each):UNSEEN))];const issue={...progress,name:nameOf(node),title:node.title,standing:node.
closed?isDropped(node)?"dropped":"closed":isGroup(node)&&!progress.pull?"group":ifOpen,...above.length>1&&{within:nameOf(above.at(-1))},waitsFor:names(blockers),dropped:names(blockers.filter(each=>each?.
closed))};const isUnapproved=async()=>state.end?.cause==="outsider"||!state.issue.approvedAt&&await trusts?.((0,_issue_js__WEBPACK_IMPORTED_MODULE_8__.DQ)(node.author))===false;return(0,_pipeline_epic_js__WEBPACK_IMPORTED_MODULE_1__.
Ir)(issue)&&await isUnapproved()?{...issue,needsApproval:true}:issue}const issues=[];for(const place of placed)issues.push(await describe(place));const unseen=[...below.values()].map(({subIssues,subIssuesSummary:{
total=0,completed=0}={}})=>{const shown=subIssues?.nodes.filter(isShown)??[];return Math.max(0,Math.min(total-shown.length,total-completed-shown.filter(({closed})=>!closed).length))});return{issues:(0,
_pipeline_epic_js__WEBPACK_IMPORTED_MODULE_1__.al)(issues),unseen:unseen.reduce((sum,each)=>sum+each,0)}}async function readGroups(api,repo,numbers){const shared=`${RELATED} ${_issue_js__WEBPACK_IMPORTED_MODULE_8__.
sQ} ${(await(0,_capabilities_js__WEBPACK_IMPORTED_MODULE_4__.S)(api)).dependencies?BLOCKERS:""}`;const subIssues=`subIssues(first: 100) { nodes { ${shared} title author { __typename login } ${PULLS} }\
 }`;const fields=numbers.map(number=>`i${number}: issue(number: ${number}) { ${shared} ${subIssues} }`);const query=`query SubIssues { repository(owner: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_5__.eu)(
repo.owner)}, name: ${(0,_graphql_js__WEBPACK_IMPORTED_MODULE_5__.eu)(repo.repo)}) { ${fields.join("\n")} } }`;const answer=await(0,_graphql_js__WEBPACK_IMPORTED_MODULE_5__.gq)(api.graphql(query));const groups=numbers.
flatMap(number=>answer?.repository?.[`i${number}`]??[]);if(groups.length<numbers.length)throw new Error(`The sub-issues of #${numbers.join(", #")} cannot be read.`);return groups}const digestOf=({issues,
unseen})=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify([unseen,issues.map(issue=>[(0,_pipeline_epic_js__WEBPACK_IMPORTED_MODULE_1__.rl)(issue),issue.standing,
issue.waitsFor,issue.dropped])])).digest("hex").slice(0,8)}),45632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>UsageError});
class UsageError extends Error{name="UsageError"}}),20591:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AP:()=>tellEpics,T8:()=>takeOrders,
jA:()=>progressOf});var _epic_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18294);var _repos_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(49286);var _spend_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
84567);var _state_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7161);var _transitions_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(92943);function phaseOf(state){const{status,end}=state;
if(status==="running"||status==="queued")return"working";return status==="done"?"merged":end?.cause==="blocked"?"blocked":status}function progressOf(state,epic,config){const pull=(0,_repos_js__WEBPACK_IMPORTED_MODULE_1__.
HV)(state);const heard=state.consumed.findLast(id2=>id2.startsWith((0,_epic_js__WEBPACK_IMPORTED_MODULE_0__.Nx)(epic)));const overlaps=state.overlaps?.map(({issue})=>issue);return{standing:phaseOf(state),
usd:(0,_spend_js__WEBPACK_IMPORTED_MODULE_2__.RT)(state.spend).usd,capUsd:(0,_spend_js__WEBPACK_IMPORTED_MODULE_2__.oY)(state.spend,config).usd,...pull?.pull&&!pull.repo&&{pull:pull.pull.number},...overlaps&&
{overlaps},...heard&&{heard}}}function takeOrders(state,{orders=[]}){return orders.flatMap(({id:id2,kind,at,by})=>{if(state.consumed.includes(id2))return[];const epics=[...new Set([...state.partOf?.epics??
[],(0,_epic_js__WEBPACK_IMPORTED_MODULE_0__.Hq)(id2)??0])];state.partOf={epics,told:kind==="run"?"working":"idle"};if(kind==="watch"||kind==="run"&&(0,_state_js__WEBPACK_IMPORTED_MODULE_3__.$m)(state))
state.consumed.push(id2);else if(kind==="run")return{id:id2,at,by,command:{kind}};else return{id:id2,at,by:`The epic #${(0,_epic_js__WEBPACK_IMPORTED_MODULE_0__.Hq)(id2)}`,command:{kind}};return[]})}function tellEpics(state){
const{partOf,step,issue}=state;const phase=phaseOf(state);if(!partOf||partOf.told===phase)return;partOf.told=phase;const request=`sub-issue:${issue.number}:${step}:${phase}`;for(const epic of partOf.epics)
(0,_transitions_js__WEBPACK_IMPORTED_MODULE_4__.Z2)(state,{kind:"wake",issue:epic,request})}}),15984:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
