export const id=2027;export const ids=[2027];export const modules={19632:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{SU:()=>parseRepository,
dB:()=>serverAt,iu:()=>namedOrigin,p:()=>runnerOrigin});const SCP_LIKE=/^(?:[^@/\s]+@)?([^:/\s]+):(?!\/\/)\/?(.+)$/;const NAME=/^\/?([\w-][\w.-]*)\/(?!\.\.?$)([\w.-]+?)(?:\.git)?\/?$/;function parseRepository(typed){
const text=typed.trim().replace(/^git\+/,"").replace(SCP_LIKE,"ssh://$1/$2");const[,owner,repo]=NAME.exec(text)??[];if(owner&&repo)return text.startsWith("/")?void 0:{overSsh:false,owner,repo};const full=text.
includes("://")?text:/^\w/.test(text)?`https://${text}`:"";if(!URL.canParse(full))return void 0;const{protocol,hostname,origin,pathname}=new URL(full);const name=NAME.exec(pathname);if(!name?.[1]||!name[2]||
hostname==="")return void 0;const isWeb=protocol==="https:"||protocol==="http:";return{origin:isWeb?origin:`https://${hostname.toLowerCase()}`,overSsh:protocol==="ssh:",owner:name[1],repo:name[2]}}function serverAt(origin,env){
const url=new URL(origin);const isCloud=/(^|\.)(github|ghe)\.com$/.test(url.hostname);const serverUrl=isCloud?`https://${url.hostname.replace(/^(www|ssh)\./,"")}`:url.origin;const usual=isCloud?serverUrl.
replace("//","//api."):`${serverUrl}/api/v3`;const given=serverUrl===runnerOrigin(env)?env.GITHUB_API_URL?.trim().replace(/\/+$/,""):void 0;const apiUrl=given||usual;return{serverUrl,apiUrl,isEnterpriseServer:apiUrl.
endsWith("/api/v3")}}const originOf=(text="")=>URL.canParse(text.trim())?new URL(text.trim()).origin:void 0;const runnerOrigin=env=>originOf(env.GITHUB_SERVER_URL);const namedOrigin=env=>runnerOrigin(
env)??originOf(`https://${env.GH_HOST?.trim().replace(/^https:\/\//i,"")??""}`)}),61065:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>mayHold,G:()=>interpolate});var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48239);var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96856);
var _base_or_else_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28697);const CONTEXTS=["github","inputs","vars","secrets","env","needs","matrix","strategy","job","runner","steps"];const STATUS=[
"always","success","failure","cancelled"].map(name=>({name,minArgs:0,maxArgs:0}));const HASH_FILES={name:"hashfiles",minArgs:1,maxArgs:255,call:()=>new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.
p.uQ("")};function parse(expression,contexts){const all={...Object.fromEntries(CONTEXTS.map(name=>[name,{}])),...contexts};const tree=new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.
JG(expression).lex().tokens,CONTEXTS,[...STATUS,HASH_FILES]).parse();return[tree,JSON.parse(JSON.stringify(all),_actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.eD)]}const interpolate=(template,contexts)=>String(
template??"").replace(/\$\{\{(.*?)\}\}/gs,(_,text)=>new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.oi(...parse(text,contexts),new Map([[HASH_FILES.name,HASH_FILES]])).evaluate().coerceString()).
trim();class StrictEvaluator extends _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.oi{visitIndexAccess(access){const value=super.visitIndexAccess(access);if(value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.
p.Uv||value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__.p.O3)throw new Error("This value is not known.");return value}visitLogical(logical){const settles=logical.operator.lexeme==="||";
for(const part of logical.args){const value=(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_2__.N)(()=>this.eval(part),void 0);if(value&&(0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__.vN)(value)===
settles)return value}return super.visitLogical(logical)}}function mayHold(condition,known){const expression=String(condition??true).replace(/^\s*\$\{\{(.*)\}\}\s*$/s,"$1");return(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_2__.
N)(()=>(0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__.vN)(new StrictEvaluator(...parse(expression,known)).evaluate()),true)}}),79612:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fp:()=>permissionOf,dP:()=>castleStep,hM:()=>parseWorkflow,vw:()=>jobFor});var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
61065);function parseWorkflow(text){const{on={},jobs,...rest}=(0,yaml__WEBPACK_IMPORTED_MODULE_0__.parse)(text,{logLevel:"error"})??{};const events=typeof on==="string"||Array.isArray(on)?[on].flat().
map(name=>[name,null]):Object.entries(on??{});return{...rest,on:Object.fromEntries(events.map(([name,filters])=>[name,filters??{}])),jobs:Object.fromEntries(Object.entries(jobs??{}).filter(([,job])=>job))}}
function castleStep({steps=[]}){const actions=steps.filter(step=>step?.uses&&!step.uses.startsWith("actions/"));return actions.find(step=>/castle/i.test(step.uses??"")||step.with?.["app-url"]!==void 0)??
actions.at(-1)}function jobFor(workflow,event,known={}){if(!workflow.on[event])return void 0;const contexts={...known,github:{event_name:event}};const jobs=Object.values(workflow.jobs).filter(job=>castleStep(
job)&&(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.B)(job.if,contexts));return jobs.find(job=>!(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.B)(`!(${String(job.if??true)})`,contexts))??jobs[0]}function permissionOf(workflow,job,name){
const granted=job.permissions??workflow.permissions;return typeof granted==="string"?granted.replace(/-all$/,""):granted?.[name]}}),76369:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Mh:()=>addressesIn,jd:()=>installedFrom,ve:()=>isAction,wE:()=>parseAction,xw:()=>reachOf});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);
var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var _github_graphql_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
79235);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(45632);var _address_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(19632);var _locate_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
24420);const ACTION=/^(\w[\w.-]*)\/([\w.-]+)((?:\/[\w.-]+)*)@(\w[\w./+-]*)$/;const isAction=text=>ACTION.test(text)&&!/@0{40}$/.test(text);function parseAction(typed){if(isAction(typed.trim()))return typed.
trim();throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_5__.e(`--action takes owner/repo@ref, your copy of Castle and its version, not ${JSON.stringify(typed)}.`)}async function installedFrom(bundle,env,serverUrl){
const root=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(bundle);const{address,commit}=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,".g\
it"))?await cloneAt(root,env):await lockEntryOf(root);const isHere=address?.origin&&(0,_address_js__WEBPACK_IMPORTED_MODULE_6__.dB)(address.origin,env).serverUrl===serverUrl;return isHere&&commit?`${address.
owner}/${address.repo}@${commit}`:void 0}async function cloneAt(cwd,env){const[address,commit]=await Promise.all([(0,_locate_js__WEBPACK_IMPORTED_MODULE_4__.e1)({cwd,env}),(0,_locate_js__WEBPACK_IMPORTED_MODULE_4__.
jH)({cwd,env},"git","rev-parse","HEAD")]);return{address,commit}}async function lockEntryOf(root){const lock=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(root),".package-lock.json"),"utf8").catch(()=>"{}");const{packages}=JSON.parse(lock);const[,url,commit]=/^git\+(.+)#(\w{40})$/.exec(packages?.[`\
node_modules/${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(root)}`]?.resolved??"")??[];return{address:(0,_address_js__WEBPACK_IMPORTED_MODULE_6__.SU)(url??""),commit}}const QUERY=`query Action\
($owner: String!, $repo: String!, $manifest: String!) {
  repository(owner: $owner, name: $repo) { isPrivate manifest: object(expression: $manifest) { oid } }
}`;async function reachOf({api},action){const[,owner,repo,folder="",ref]=ACTION.exec(action)??[];const manifest=`${ref}:${`${folder}/action.yml`.slice(1)}`;const answer=await api.graphql(QUERY,{owner,
repo,manifest}).catch(error=>{if(!(0,_github_graphql_js__WEBPACK_IMPORTED_MODULE_3__._E)(error))throw error});if(!answer)return"unseen";return!answer.repository.manifest?"missing":answer.repository.isPrivate?
"private":"public"}function addressesIn(action,serverUrl,path){const[,owner,repo,folder="",ref]=ACTION.exec(action)??[];const at=view=>`${serverUrl}/${owner}/${repo}/${view}/${ref}${folder}/${path}`;return{
page:at("blob"),raw:at("raw")}}}),24420:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ng:()=>connect,e1:()=>remoteOf,fm:()=>findToken,
jH:()=>outputOf,v7:()=>connectWith,x5:()=>locate});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57975);
var _github_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96770);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(45632);var _address_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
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
promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program,args,{cwd,env,timeout:2e4,maxBuffer:2**28}).then(({stdout})=>stdout.trim(),()=>void 0)}),58338:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{setUp:()=>setUp});var dist=__webpack_require__(26170);var usage_error=__webpack_require__(45632);var stages=__webpack_require__(
86892);var init_action=__webpack_require__(76369);var config_board=__webpack_require__(18299);var api=__webpack_require__(93410);var capabilities=__webpack_require__(4178);var graphql=__webpack_require__(
79235);var nearest=__webpack_require__(58721);var parse=__webpack_require__(3940);var config_stages=__webpack_require__(27904);;const DEFAULT_COLUMNS=(0,parse.o4)(void 0).columns;const COLUMN_IDS=Object.
keys(DEFAULT_COLUMNS);const OTHER_NAMES={research:["Castle","Ready for Castle","For Castle"],review:["In review","Code review","Ready for review","Needs review","Reviewing"],"needs-input":["Needs info",
"Needs information","Blocked","Waiting","On hold"],done:["Completed","Complete","Shipped","Merged","Closed"]};const findColumn=(names,name)=>names.find(each=>(0,stages.q)(each,name));function mapColumns(names,configured,requested){
const chosen=chosenColumns(names,configured,requested);const columns={...configured};const added=[];for(const[index,id2]of COLUMN_IDS.entries()){const isShared=COLUMN_IDS.slice(0,index).some(earlier=>(0,
stages.q)(configured[earlier],configured[id2]));const wanted=chosen[id2]??(isShared&&requested.addsColumns?DEFAULT_COLUMNS[id2]:configured[id2]);const isDefault=wanted===DEFAULT_COLUMNS[id2];const candidates=[
wanted,...isDefault?OTHER_NAMES[id2]??[]:[]];const found=candidates.flatMap(name=>findColumn(names,name)??[])[0];columns[id2]=found===void 0||(0,stages.q)(found,wanted)?wanted:found;if(found!==void 0)
continue;if(requested.addsColumns)added.push(...findColumn(added,wanted)?[]:[wanted]);else if(isDefault)columns[id2]=stayingIn(id2,columns,names)??wanted}return{columns,added}}function stayingIn(id2,columns,names){
const isOneColumn=config_stages.w7.every(stage=>(0,stages.q)(columns[stage],columns.research));if(id2==="done"||id2==="needs-input"&&!isOneColumn)return void 0;const before=id2==="needs-input"?"resear\
ch":COLUMN_IDS[COLUMN_IDS.indexOf(id2)-1];return before&&findColumn(names,columns[before])}function chosenColumns(names,configured,{pairs,trigger,addsColumns}){const onBoard=typed=>{const name=findColumn(
names,typed)??(addsColumns?typed.trim():void 0);if(name)return name;throw new usage_error.e(`The board has no column ${JSON.stringify(typed)} (it has: ${names.join(", ")}). Name one of those, or give \
--add-columns.`)};const chosen={};if(trigger!==void 0){for(const id2 of COLUMN_IDS)if((0,stages.q)(configured[id2],configured.research))chosen[id2]=DEFAULT_COLUMNS[id2];chosen.research=onBoard(trigger)}
for(const pair of pairs){const[,key=pair,name]=/^([^=]*)=(.*\S.*)$/.exec(pair)??[];const id2=COLUMN_IDS.find(each=>(0,stages.q)(each,key)||each===(0,stages.ap)(key));if(!id2||!name){const close=id2??(0,
nearest.pA)(key,COLUMN_IDS);const hint=close?`Write it like ${close}="In progress".`:`The stages are ${COLUMN_IDS.join(", ")}.`;throw new usage_error.e(`--column takes stage=Name, not ${JSON.stringify(
pair)}. ${hint}`)}chosen[id2]=onBoard(name)}return chosen}const triggersOf=(names,columns)=>[...new Set(config_stages.w7.flatMap(id2=>findColumn(names,columns[id2])??[]))];;const BOARD=`id title url c\
losed items { totalCount } workflows(first: 50) { nodes { name enabled } }
  field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`;const REPOSITORY=`query InitHome($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    id isPrivate parent { nameWithOwner } defaultBranchRef { name } owner { id __typename }
  }
}`;const LINKED=`query LinkedBoards($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) { projectsV2(first: 20) { nodes { ${BOARD} } } }
}`;const NUMBERED=`query NumberedBoard($owner: String!, $number: Int!) {
  repositoryOwner(login: $owner) { ... on ProjectV2Owner { projectV2(number: $number) { ${BOARD} } } }
}`;const CREATE=`mutation CreateBoard($input: CreateProjectV2Input!) { createProjectV2(input: $input) { projectV2 { ${BOARD} } } }`;const ADD_VIEW=`mutation AddView($board: ID!) {
  createProjectV2View(input: { projectId: $board, name: "Board", layout: BOARD_LAYOUT }) { clientMutationId }
}`;const SET_COLUMNS=`mutation SetColumns($field: ID!, $columns: [ProjectV2SingleSelectFieldOptionInput!]!) {
  updateProjectV2Field(input: { fieldId: $field, singleSelectOptions: $columns }) { clientMutationId }
}`;const columnsOf=board=>board.field?.options.map(({name})=>name)??[];const orRefused=(problem,remedy)=>error=>{if(!(0,graphql._E)(error))throw error;throw new usage_error.e(`${problem} ${remedy}`,{cause:error})};
const scopeRemedy=({tokenSource})=>`${tokenSource==="gh"?'Run "gh auth refresh --scopes project"':`${tokenSource} needs the scope "project"`}, or give --no-board.`;async function readRepository({api:api2,
repo,name,tokenSource}){const remedy=`Check the name, and that the token from ${tokenSource} may read it.`;const answer2=await api2.graphql(REPOSITORY,repo).catch(orRefused(`Cannot see ${name}.`,remedy));
return answer2.repository}async function linkedBoards(connection){const{repository}=await connection.api.graphql(LINKED,connection.repo).catch(orRefused("The token cannot see boards.",scopeRemedy(connection)));
return repository.projectsV2.nodes.flatMap(board=>board&&!board.closed?board:[])}async function numberedBoard(connection,{owner,number}){const[problem,remedy]=[`Cannot see the board ${owner}/${number}\
.`,`If it exists: ${scopeRemedy(connection)}`];const answer2=await connection.api.graphql(NUMBERED,{owner,number}).catch(orRefused(problem,remedy));const board=answer2.repositoryOwner?.projectV2;if(!board)
throw new usage_error.e(`${problem} ${remedy}`);if(board.closed)throw new usage_error.e(`The board ${board.url} is closed. Reopen it, or name another with --board.`);return board}async function createBoard(connection,repoInfo,title){
const input={ownerId:repoInfo.owner.id,repositoryId:repoInfo.id,title};const{createProjectV2}=await connection.api.graphql(CREATE,{input,...(0,api.Oo)()}).catch(orRefused(`The token may not create a b\
oard for ${connection.repo.owner}.`,scopeRemedy(connection)));return createProjectV2.projectV2}const column=name=>({name,color:name===DEFAULT_COLUMNS["needs-input"]?"RED":name===DEFAULT_COLUMNS.review?
"YELLOW":"BLUE",description:""});const BACKLOG="Backlog";async function layOut(connection,board,names){const[first,...rest]=board.field?.options??[];const{columnIds}=await(0,capabilities.S)(connection.
api);const old=columnIds?[first,...names.slice(1,-1).map(()=>void 0),rest.at(-1)]:[];await setColumns(connection,board,names.map((name,index)=>({...column(name),...old[index],name})));if(!connection.isEnterpriseServer)
await connection.api.graphql(ADD_VIEW,{board:board.id,...(0,api.Oo)()})}async function addColumns(connection,board,names){const columns=[...board.field?.options??[]];const fresh=names.filter(name=>!findColumn(
columnsOf(board),name)).map(column);if(!(await(0,capabilities.S)(connection.api)).columnIds)throw new usage_error.e(`This server cannot add columns by API without clearing every card's column. Add ${names.
join(", ")} on ${board.url}, then run "castle init" again.`);const done=columns.findIndex(({name})=>findColumn([DEFAULT_COLUMNS.done],name));columns.splice(done<0?columns.length:done,0,...fresh);await setColumns(
connection,board,columns)}async function setColumns(connection,board,columns){await connection.api.graphql(SET_COLUMNS,{field:board.field?.id,columns}).catch(orRefused(`The token may not change the bo\
ard ${board.url}.`,scopeRemedy(connection)))}var yaml_dist=__webpack_require__(38815);;function newConfig(schemaUrl,hasTests){const{usd,dailyUsd}=(0,parse.o4)(void 0).budget;return[`# yaml-language-se\
rver: $schema=${schemaUrl}`,"# Every key is optional. Castle finds the set-up command and the gates in the project itself.",...hasTests?[]:["# gates: { test: make test }"],`budget: { usd: ${usd}, dail\
yUsd: ${dailyUsd} } # the most to spend on an issue, and in a day`,""].join("\n")}const hasBoard=({board},url)=>board!==void 0&&URL.canParse(url)&&(0,config_board.$)((0,config_board.G)(board),(0,config_board.
G)(url));function withBoard(text,old,board,columns){return COLUMN_IDS.filter(id2=>columns[id2]!==old.columns[id2]).reduce((sofar,id2)=>withColumn(sofar,id2,columns[id2]),hasBoard(old,board)?text:withEntry(
text,(0,yaml_dist.parseDocument)(text).contents,"board",board))}const withModel=(text,model)=>model&&!(0,parse.o4)(text).model?withEntry(text,(0,yaml_dist.parseDocument)(text).contents,"model",model):
text;function withColumn(text,id2,name){const{contents}=(0,yaml_dist.parseDocument)(text);const section=pairOf(contents,"columns")?.value;return(0,yaml_dist.isMap)(section)?withEntry(text,section,id2,
name):withEntry(text,contents,"columns",{[id2]:name})}function withEntry(text,map,key,value){const entry=(0,yaml_dist.stringify)({[key]:value},{lineWidth:0});if(!(0,yaml_dist.isMap)(map))return endedLine(
text)+entry;const inline=typeof value==="string"&&!map.flow?entry.slice(key.length+1).trim():JSON.stringify(value);const old=pairOf(map,key)?.value;if((0,yaml_dist.isNode)(old)){const[start=0,end=0]=old.
range??[];const[before,after]=[text.slice(0,start),text.slice(start+text.slice(start,end).trimEnd().length)];return before.replace(/:$/,": ")+inline+after.replace(/^#/," #")}return map.flow?intoBraces(
text,map,`${key}: ${inline}`):belowBlock(text,map,entry)}function intoBraces(text,{range,items},entry){const at=(range?.[0]??0)+1;return`${text.slice(0,at)} ${entry}${items.length>0?",":" "}${text.slice(
at)}`}function belowBlock(text,{range},entry){const[start=0,end=0]=range??[];const indent=text.slice(text.lastIndexOf("\n",start)+1,start);const whole=endedLine(text);const at=whole.indexOf("\n",end-1)+
1;return whole.slice(0,at)+entry.replace(/^(?=.)/gm,indent)+whole.slice(at)}const endedLine=text=>text.replace(/(?<=[^\n])$/,"\n");function pairOf(map,name){const isIt=({key})=>(0,nearest._V)(String((0,
yaml_dist.isScalar)(key)?key.value:key))===(0,nearest._V)(name);return(0,yaml_dist.isMap)(map)?map.items.find(isIt):void 0};const NUMBER=/^#?\d{1,9}$/;const titleFor=({repo})=>`Castle: ${repo.repo}`;async function planBoard(given){
const{connection,repoInfo,config,options}=given;const board=await chooseBoard(given);if(board==="none")return void 0;const title=titleFor(connection);const requested={pairs:options.column??[],trigger:options.
trigger,addsColumns:options.addColumns===true};if(board==="new"||isHalfMade(board,given)){const{columns:columns2}=mapColumns([],config.columns,{...requested,addsColumns:true});const names=[...new Set(
[BACKLOG,...COLUMN_IDS.map(id2=>columns2[id2])])];const isPersonal2=repoInfo.owner.__typename==="User";return{...board!=="new"&&{board},title,isPersonal:isPersonal2,isFresh:true,names,added:names,columns:columns2}}
if(!board.field)throw new usage_error.e(`The board ${board.url} has no field "Status". Castle reads columns from it.`);const has=columnsOf(board);const known=config.board===void 0||hasBoard(config,board.
url)?config.columns:DEFAULT_COLUMNS;const{columns,added}=mapColumns(has,known,await withTrigger(has,known,requested,given.asker));const isPersonal=(0,config_board.G)(board.url).kind==="users";return{board,
title:board.title,isPersonal,isFresh:false,names:[...has,...added],added,columns}}const isHalfMade=(board,{connection,config})=>!config.board&&board.title===titleFor(connection)&&board.items.totalCount===
0&&columnsOf(board).join()==="Todo,In Progress,Done";async function chooseBoard({connection,config,options,asker}){if(options.board===false)return"none";const named=options.board?.trim()??config.board;
if(named!==void 0&&named.toLowerCase()!=="new")return boardNamed(named,connection);const linked=await linkedBoards(connection);const own=linked.find(({title})=>title===titleFor(connection));if(own??named)
return own??"new";if(asker){const choice=await asker.choose("Which board?",[...linked.map(board=>({value:board,label:`${board.title} (${board.url})`})),{value:"new",label:"Create one"},{value:"other",
label:"Another that exists"},{value:"none",label:"None: start issues by comment or label"}]);if(choice!=="other")return choice;const fits=typed=>NUMBER.test(typed)||URL.canParse(typed);return boardNamed(
await asker.text("Its address or number?",fits,"Give a number such as 3, or the board's URL."),connection)}if(linked.length<2)return linked[0]??"new";const list=linked.map(({title,url})=>`
  ${url}  ${title}`).join("");throw new usage_error.e(`${connection.name} has several boards. Give --board with one of these, or with "new":${list}`)}function boardNamed(named,connection){if(NUMBER.test(
named))return numberedBoard(connection,{owner:connection.repo.owner,number:Number(named.replace("#",""))});if(URL.canParse(named)&&new URL(named).origin===connection.serverUrl)return numberedBoard(connection,
(0,config_board.G)(named));throw new usage_error.e(`A board is named by its number or its address on ${connection.serverUrl}, not ${JSON.stringify(named)}. "--board new" creates one.`)}async function withTrigger(has,known,requested,asker){
const{columns}=mapColumns(has,known,requested);if(!asker||requested.addsColumns||findColumn(has,columns.research))return requested;const free=has.filter(name=>!findColumn(Object.values(columns),name));
const choices=[{value:{},label:"None for now"},...free.map(trigger=>({value:{trigger},label:trigger})),{value:{addsColumns:true},label:"Add a column for each stage"}];return{...requested,...await asker.
choose("A move into which column starts Castle?",choices)}}async function applyBoardPlan(plan,connection,repoInfo){const board=plan.board??await createBoard(connection,repoInfo,plan.title);if(plan.isFresh)
await layOut(connection,board,plan.names);else if(plan.added.length>0)await addColumns(connection,await numberedBoard(connection,(0,config_board.G)(board.url)),plan.added);return board}var promises_=__webpack_require__(
51455);var external_node_path_=__webpack_require__(76760);var create=__webpack_require__(94112);;async function readIn(root,path){const raw=await(0,promises_.readFile)((0,external_node_path_.join)(root,
path),"utf8").catch(error=>{if(error.code==="ENOENT")return void 0;throw new usage_error.e(`Cannot read ${path}: ${error.message}`)});const text=raw?.replace(/^\uFEFF/,"").replaceAll("\r\n","\n");return{
path,text,lineEnd:raw?.includes("\r\n")?"\r\n":"\n"}}async function writeIn(root,{path,lineEnd},text){await(0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root,path)),
{recursive:true});await(0,promises_.writeFile)((0,external_node_path_.join)(root,path),text.replaceAll("\n",lineEnd))}async function backupFor(root,file,count=1){const found=await readIn(root,`${file.
path}.old${count>1?`.${count}`:""}`);const isFree=found.text===void 0||found.text===file.text;return isFree?{...found,lineEnd:file.lineEnd}:backupFor(root,file,count+1)}function difference(before,after){
const{hunks}=(0,create.YB)("","",before,after,"","",{context:1});return hunks.map(({lines})=>lines.map(line=>`    ${line}`).join("\n")).join("\n    ...\n")}var model_names=__webpack_require__(11346);var schema=__webpack_require__(
60445);var preflight=__webpack_require__(75941);var events=__webpack_require__(34401);var role_models=__webpack_require__(3235);;function keysFor(config,logins=[]){const{providers,web}=config;const ofModels=(0,
role_models.r8)(config).flatMap(name=>{const{provider=""}=(0,model_names.W0)(name);if(Object.hasOwn(providers,provider))return providers[provider]?.keyEnv??[];if(logins.some(login=>login.provider===provider))
return[];return Object.entries(model_names.$b).find(([,usual])=>usual.startsWith(`${provider}/`))?.[0]??[]});return[...new Set([...ofModels,...web.search?.keyEnv?[web.search.keyEnv]:[]])]}var external_node_crypto_=__webpack_require__(
77598);var wake=__webpack_require__(98015);var workflow_file=__webpack_require__(79612);;const variable=name=>`\${{ vars.${name} }}`;const FEDERATION=["ANTHROPIC_FEDERATION_RULE_ID","ANTHROPIC_ORGANIZ\
ATION_ID","ANTHROPIC_SERVICE_ACCOUNT_ID"];const LOGINS={anthropic:{provider:"anthropic",variables:[...FEDERATION],env:Object.fromEntries([...FEDERATION,"ANTHROPIC_WORKSPACE_ID"].map(name=>[name,variable(
name)])),anchor:"anthropic"},bedrock:{provider:"amazon-bedrock",model:"amazon-bedrock/global.anthropic.claude-sonnet-5-5",variables:["AWS_ROLE_ARN","AWS_REGION"],step:{uses:"aws-actions/configure-aws-\
credentials@8df5847569e6427dd6c4fb1cf565c83acfa8afa7 # v6.0.0",with:{"role-to-assume":variable("AWS_ROLE_ARN"),"aws-region":variable("AWS_REGION")}},env:{AWS_REGION:variable("AWS_REGION"),AWS_BEARER_TOKEN_BEDROCK:"\
${{ secrets.AWS_BEARER_TOKEN_BEDROCK }}"},anchor:"amazon-bedrock"},vertex:{provider:"google-vertex",model:"google-vertex/claude-sonnet-5-6",variables:["GOOGLE_WORKLOAD_IDENTITY_PROVIDER","GOOGLE_CLOUD\
_PROJECT"],step:{uses:"google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0",with:{workload_identity_provider:variable("GOOGLE_WORKLOAD_IDENTITY_PROVIDER"),project_id:variable(
"GOOGLE_CLOUD_PROJECT"),service_account:variable("GOOGLE_SERVICE_ACCOUNT")}},env:{GOOGLE_CLOUD_LOCATION:"${{ vars.GOOGLE_CLOUD_LOCATION || 'global' }}"},anchor:"google-vertex-ai"}};function loginNamed(typed){
const name=typed?.trim().toLowerCase();const found=Object.entries(LOGINS).find(([short,{provider}])=>name===short||name===provider)?.[1];if(found||typed===void 0)return found;throw new usage_error.e(`\
--keyless takes one of ${Object.keys(LOGINS).join(", ")}, not ${JSON.stringify(typed)}.`)}function loginsFor(asked,config,workflow){const providers=(0,role_models.r8)(config).map(name=>(0,model_names.
W0)(name).provider);return Object.values(LOGINS).filter(login=>login===asked||workflow.includes(`vars.${login.variables[0]} `)||login.step!==void 0&&providers.includes(login.provider)&&!(login.provider in
config.providers))}function withLogins(workflow,{logins=[]}){const lines=values=>Object.entries(values).map(([name,value])=>`          ${name}: ${value}
`).join("");const stepOf=({step,variables:[first]})=>step?`      - uses: ${step.uses}
        if: \${{ !cancelled() && vars.${first} }}
        with:
${lines(step.with)}`:"";return workflow.replace(/^ {8}env:\n( {10}.*\n)+/m,env=>env+logins.map(login=>lines(login.env)).join("")).replace(/^ {6}# .*Castle fetches the repository itself/m,comment=>logins.
map(stepOf).join("")+comment)};const SCHEDULES=[{name:"5m",words:"every 5 minutes",cron:"2-57/5 * * * *",daily:288},{name:"15m",words:"every 15 minutes",cron:"7,22,37,52 * * * *",daily:96},{name:"30m",
words:"every 30 minutes",cron:"7,37 * * * *",daily:48},{name:"1h",words:"every hour",cron:"7 * * * *",daily:24},{name:"4h",words:"every 4 hours",cron:"7 */4 * * *",daily:6},{name:"24h",words:"once a d\
ay",cron:"7 6 * * *",daily:1}];const CRON=/^( +- cron: *)["']([^"']+)["'](.*)$/m;function sweepNamed(typed,isChosen=true){const schedule=SCHEDULES.find(({name})=>name===typed.trim().toLowerCase());if(schedule)
return{...schedule,isChosen};const names=SCHEDULES.map(({name})=>name).join(", ");throw new usage_error.e(`--sweep takes one of ${names}, not ${JSON.stringify(typed)}.`)}function usualSweep({isFree,hasBoard:hasBoard2}){
const[withBoard2,without]=isFree?["15m","1h"]:["1h","4h"];return sweepNamed(hasBoard2?withBoard2:without,false)}function sweepIn(workflow){const[,,cron,comment=""]=CRON.exec(workflow)??[];const schedule=SCHEDULES.
find(each=>each.cron===cron);return schedule&&{...schedule,isChosen:comment.includes("as --sweep asked")}}function withSweep(workflow,{cron,words,isChosen}){const comment=`${words}${isChosen?", as --s\
weep asked":""}; each sweep bills a minute in a private repository`;return workflow.replace(CRON,`$1"${cron}" # ${comment}`)}function describeSweep({words,daily},isFree){const minutes=(daily*30).toLocaleString(
"en");const cost=isFree?"at no charge":`${minutes} runner minutes a month (a private repository on Free has 2,000)`;return`${words}, ${cost}. --sweep changes that`};const ACTIONS={checkout:"actions/ch\
eckout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",restore:"actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5"};const NEEDS_TOOLCHAIN=`inputs.stage == 'implementation' || \
inputs.stage == '${wake.Ev}' || inputs.command == 'fix' || contains(inputs.command, 'doctor')`;const STAMP=/^# Written by `castle init` \((\w+)\).*\n/;const digest=text=>(0,external_node_crypto_.createHash)(
"sha256").update(text).digest("hex").slice(0,12);const isStamped=text=>STAMP.test(text);const isUntouched=text=>STAMP.exec(text)?.[1]===digest(text.replace(STAMP,""));function workflowFor(shipped,variant){
const edits=[withAction,withApp,withToolchains,withKeys,withLogins,onRunners,onEnterpriseServer];const start=withSweep(shipped.replace(/^(#.*\n)+/,""),variant.sweep);const text=edits.reduce((sofar,edit)=>edit(
sofar,variant),start);return`# Written by \`castle init\` (${digest(text)}). Once you edit it, that command leaves it alone.
${text}`}const USES=/^( +(?:- )?uses: *)["']?([^\s"'#]+)["']?.*$/gm;function actionIn(text){if((0,yaml_dist.parseDocument)(text).errors.length>0)return void 0;const steps=Object.values((0,workflow_file.
hM)(text).jobs).flatMap(job=>job.steps??[]);const isNamed=(uses="")=>/^[^/]+\/[^@]*castle[^@]*@/i.test(uses);return(steps.find(step=>step?.with?.["app-url"]!==void 0)??steps.find(step=>isNamed(step?.uses)))?.
uses}function withAction(text,{action}){const old=actionIn(text);return text.replace(USES,(line,key,used)=>used===old&&old!==action?`${key}${action}`:line)}const runnerIn=text=>/^ {4}runs-on: (?!ubuntu-(?:[\d.]+|slim|latest)$)(\w[\w.-]*)$/m.
exec(text)?.[1];const hasRouting=text=>/\bissue_comment\b/.test(text);function withApp(text,{hasApp}){if(!hasApp)return text;return text.replace(/^ {2}# The rest stands in for the App.*\n(.+\n)+/m,"").
replace(/\n( {2}#.*\n)* {2}(route|sweep):\n( {4}.*\n)+/g,"")}function withToolchains(text,{toolchains,runsOn,isEnterpriseServer}){if(toolchains.length===0)return text;const reads=[...new Set(toolchains.
flatMap(({reads:reads2})=>reads2))];const sparse={"sparse-checkout":reads.map(path=>`/${path}`).join("\n"),"sparse-checkout-cone-mode":false};const checkout2={uses:ACTIONS.checkout,with:{...sparse,"pe\
rsist-credentials":false}};const caches=runsOn||isEnterpriseServer?[]:toolchains.flatMap(toolchain=>toolchain.caches);const restores=caches.map(({key,paths})=>({uses:ACTIONS.restore,with:{key,path:paths.
map(path=>`/home/runner/${path}`).join("\n")}}));const steps=[...reads.length>0?[checkout2]:[],...toolchains.flatMap(({steps:steps2})=>steps2),...restores];const castle=/^ {4}steps:\n(?: {6}#.*\n)*( {6}- uses: .*\n) {8}with:\n/m;
return text.replace(/^( {4}cache-mode:) none/m,caches.length>0?"$1 read":"$&").replace(castle,(_,uses)=>`    env:
      # Only a job that runs the project's commands needs the steps before Castle's. Give yours the same \`if\`.
      TOOLCHAIN: \${{ ${NEEDS_TOOLCHAIN} }}
    steps:
${steps.map(stepText).join("")}      # Castle fetches the repository itself and runs its code only in a sandbox.
${uses}        if: \${{ !cancelled() }}
        with:
          toolchain: \${{ env.TOOLCHAIN == 'true' && job.status || 'skipped' }}
`)}function stepText(step){const first="uses"in step?`uses: ${step.uses}`:`run: ${step.run}`;const inputs="uses"in step?(0,yaml_dist.stringify)({with:step.with}).replace(/^(?=.)/gm,"        "):"";return`\
      - ${first}
        if: env.TOOLCHAIN == 'true'
${inputs}`}function withKeys(text,{keys}){const added=keys.filter(name=>/^[A-Z_]\w*$/i.test(name)&&!text.includes(` ${name}:`));const lines=[...new Set(added)].map(name=>`          ${name}: \${{ secret\
s.${name} }}
`).join("");return text.replace(/^ {8}env:\n( {10}.*\n)+/m,env=>env+lines)}function onRunners(text,{runsOn,isEnterpriseServer}){const label=runsOn??(isEnterpriseServer?"self-hosted":void 0);return label?
text.replace(/^( {4}runs-on:) .*/gm,`$1 ${label}`):text}function onEnterpriseServer(text,{isEnterpriseServer}){if(!isEnterpriseServer)return text;return text.replace(/^ +(queue|cache-mode):.*\n/gm,"").
replace(/^( {4}environment:) .*/gm,"$1 castle")};function leftToDo(plan){const{location,repoInfo,variant,board,project,config}=plan;const target=`--repo ${location.serverUrl==="https://github.com"?"":
`${new URL(location.url).host}/`}${location.name}`;const docs=page=>(0,init_action.Mh)(variant.action,location.serverUrl,`docs/${page}.md`).page;const[trigger]=board?triggersOf(board.names,board.columns):
[];const branch=repoInfo?.defaultBranchRef?.name??"the default branch";const steps=[actionStep(plan),repoInfo?.parent&&`A fork has Issues and workflows switched off. Switch both on: ${location.url}/se\
ttings`,`Secrets are safest in an environment "castle" that is limited to ${branch}. If you make one, give --env castle to each gh secret set:
${location.url}/settings/environments`,...keySteps(plan,target,docs("providers")),...variant.hasApp?appSteps(plan,target,docs("deployment")):serverlessSteps(plan,target),(variant.isEnterpriseServer||variant.
runsOn)&&`Give the runners labelled ${variant.runsOn??"self-hosted"} Linux, git and bubblewrap: ${docs("modes")}#self-hosted-runners`,variant.isEnterpriseServer&&variant.toolchains.length>0&&"Make the\
 workflow's actions/* steps available on your server, with GitHub Connect or actions-sync.",...board?.board?conflictingAutomations(board.board):[],board&&!trigger&&"No column starts Castle yet. Choose\
 one: castle init --trigger <column>\n(or --add-columns)",!project.gates.some(({kind})=>kind==="test")&&`No test command was found. Name it as gates.test in ${schema.tF}.`,Object.keys(config.services).
length>0&&!plan.workflow.text.includes("services:")&&`Start the config's services in the workflow: ${docs("getting-started")}#toolchains-and-services`,`Commit both files and get them onto ${branch}: g\
it add ${events.A8} ${schema.tF}`,"Check it all, at no cost: castle doctor",trigger?`Move an issue's card to ${trigger}.${variant.hasApp?"":" The next sweep finds it."} To start at once, or a card tha\
t is there already, comment: /castle run`:"Comment on an issue: /castle run"];return steps.filter(step=>typeof step==="string")}function keySteps({config,variant:{logins=[]}},target,docs){const add=name=>`\
gh secret set ${name} ${target}`;const named=keysFor(config,logins).filter(name=>/^\w+$/.test(name));return[...logins.map(({provider,anchor,variables})=>[`Have ${provider} trust this repository, and s\
et the variables: ${docs}#${anchor}`,...variables.map(name=>`gh variable set ${name} ${target}`)].join("\n")),...(0,model_names.W0)(config.model??"").provider||logins.length>0?[]:[`Add a model's key: ${add(
"ANTHROPIC_API_KEY")}
(or OPENAI_API_KEY)`],...named.map(name=>`Add the key that the config needs: ${add(name)}`)]}function conflictingAutomations({url,workflows}){return(0,preflight.j1)({address:(0,config_board.G)(url),automations:workflows.
nodes.flatMap(each=>each?.enabled?each.name:[])})}function actionStep({variant:{action},visibility,location,repoInfo}){const[name=""]=action.split("@");const repository=name.split("/").slice(0,2).join(
"/");if(visibility==="unseen"||visibility==="missing")return`Check ${action}: the token sees no action.yml there. Is it pushed?`;if(visibility!=="private"||repository===location.name)return void 0;if(repoInfo?.
isPrivate===false)return`Make ${repository} public: a public repository cannot use a private Action.`;return`Let other repositories use the private Action, under Access: ${location.serverUrl}/${repository}\
/settings/actions`}function appSteps({location,repoInfo,board,appUrl},target,docs){const{host}=new URL(location.serverUrl);const flags=[repoInfo?.owner.__typename==="User"?"":` --org ${location.repo.owner}`,
board?` --board-repos ${location.name}`:" --no-board",host==="github.com"?"":` --host ${host}`].join("");const boards=board?`, with ${location.name} in its CASTLE_BOARD_REPOS`:"";return[`Unless ${location.
repo.owner} has the App, create it: castle register ${appUrl??"<its address>"}${flags}`,`Serve it${boards}, and install it on ${location.name}: ${docs}`,`Tell the workflow where it is: gh variable set\
 CASTLE_APP_URL ${target} --body ${appUrl??"<its address>"}`]}function serverlessSteps({location,board,workflow},target){const scopes=board?"repo,project":"repo";const token=`${location.serverUrl}/set\
tings/tokens/new?scopes=${scopes}&description=Castle`;const why=board?.isPersonal?"No App or fine-grained token reaches a personal board":"The workflow's own token sees no board";const store=`${token}\

gh secret set CASTLE_TOKEN ${target}`;return[!hasRouting(workflow.text)&&"Your workflow is not triggered by comments or card moves. If you have the App, run this with --app; if not, with --force.",board?
`${why}. Make a classic token and store it:
${store}`:`Allow Actions to create pull requests: ${location.url}/settings/actions
Your CI then waits for approval on them. A personal token avoids both:
${store}`,`To start issues by label too: gh label create castle ${target}`]}var locate=__webpack_require__(24420);var detect=__webpack_require__(90698);var common_listing=__webpack_require__(60204);var languages=__webpack_require__(
34070);var checkout=__webpack_require__(60102);var head=__webpack_require__(88364);;async function detectProject(root,env,config){if(!await(0,locate.jH)({cwd:root,env},"git","rev-parse","--verify","HE\
AD"))return{setup:[],gates:[],toolchains:[]};return(0,head.V)(await(0,checkout.I8)(root),env,async(repository,head2)=>{const[plan,listing,[toolVersions=""]]=await Promise.all([(0,detect.bJ)(repository,
head2,config),common_listing.l.of(repository,head2,[]),repository.read(head2,[".tool-versions"])]);return{setup:plan.setup,gates:plan.gates,toolchains:toolchainsOf(listing,plan,toolVersions)}})}function toolchainsOf(listing,{
setup,installers,gates},toolVersions){const runs=[...setup,...gates].map(({run})=>run).concat(installers.map(({install})=>install));const survey={listing,toolVersions,commands:runs.map(run=>`${run} 
`).join("")};return languages.Yj.flatMap(({toolchain})=>toolchain?.(survey)??[])};async function planInit(given,invocation,asker){checkOptions(given);const root=await(0,locate.jH)(invocation,"git","re\
v-parse","--show-toplevel");if(!root)throw new usage_error.e(`${invocation.cwd} is not in a git repository. Run this in a clone of yours.`);const[configFile,file]=await Promise.all([readIn(root,schema.
tF),readIn(root,events.A8)]);const stated=(0,parse.o4)(configFile.text);const config={...stated,model:stated.model??loginNamed(given.keyless)?.model};const staysWithout=file.text!==void 0&&configFile.
text!==void 0&&!config.board&&!isAboutColumns(given);const options={...given,board:given.board??(staysWithout?false:void 0)};const location=await(0,locate.x5)(invocation,options.repo);const action=await chooseAction(
{options,invocation,location,old:file.text,asker});const token=await(0,locate.fm)(invocation,location);const connection=token?(0,locate.v7)(location,token):await withoutToken(options,invocation);const[
repoInfo,visibility,project]=await Promise.all([connection&&readRepository(connection),connection&&(0,init_action.xw)(connection,action),detectProject(root,invocation.env,config)]);const board=connection&&
repoInfo&&await planBoard({connection,repoInfo,config,options,asker});const fitted=await chooseVariant({options,location,repoInfo,board,config,old:file.text??"",asker});const variant={...fitted.variant,
action,toolchains:project.toolchains};const fresh=workflowFor(await(0,promises_.readFile)((0,external_node_path_.join)(invocation.bundle,wake.XC),"utf8"),variant);const isEdited=!!file.text?.trim()&&!isUntouched(
file.text);const text=isEdited&&!options.force?kept(file.text??"",action,options):fresh;const appUrl=typeof options.app==="string"?options.app.trim():void 0;const workflow={file,fresh,text,isEdited};const backup=isEdited&&
options.force?await backupFor(root,file):void 0;const found={root,location,connection,repoInfo,visibility,project,config,configFile,backup};return{...found,variant,isFree:fitted.isFree,appUrl,board,workflow}}
const kept=(text,action,options)=>options.action===void 0&&actionIn(text)?.startsWith("./")?text:withAction(text,{action});async function chooseVariant(given){const{options,location,repoInfo,board,config,
old}=given;const{isEnterpriseServer}=location;const runsOn=options.runsOn?.trim()??runnerIn(old);const isFree=isEnterpriseServer||(runsOn?runsOn==="self-hosted":repoInfo?.isPrivate===false);const stated=options.
sweep===void 0?sweepIn(old):sweepNamed(options.sweep);const hasBoard2=(board??config.board)!==void 0;const sweep=stated&&(stated.isChosen||!repoInfo)?stated:usualSweep({isFree,hasBoard:hasBoard2});const logins=loginsFor(
loginNamed(options.keyless),config,old);const keys=[...keysFor(config,logins),...Object.values(config.providers).flatMap(({keyEnv})=>keyEnv??[])];const hasApp=await chooseApp(given);if(hasApp&&options.
sweep!==void 0)throw new usage_error.e("With the App there is no sweep. Leave --sweep out, or give --no-app.");return{isFree,variant:{hasApp,isEnterpriseServer,runsOn,sweep,keys,logins}}}const isAboutColumns=({
trigger,column:column2,addColumns:addColumns2})=>(trigger??column2??addColumns2)!==void 0;function checkOptions(options){const{app,board,runsOn}=options;if(board===false&&isAboutColumns(options))throw new usage_error.
e("--trigger, --column and --add-columns are about a board, so they cannot go with --no-board.");if(typeof app==="string"&&!/^https?:\/\/[\w.:/[\]-]+$/i.test(app.trim()))throw new usage_error.e(`--app\
 takes the App's address, such as https://castle.example.com, not ${JSON.stringify(app)}.`);if(runsOn!==void 0&&!/^\w[\w.-]*$/.test(runsOn.trim()))throw new usage_error.e(`--runs-on takes one runner l\
abel, such as self-hosted, not ${JSON.stringify(runsOn)}.`)}async function withoutToken({board,repo},invocation){if(board===false)return void 0;return(0,locate.Ng)(invocation,repo).catch(error=>{throw new usage_error.
e(`${error.message} With --no-board, none is needed.`)})}async function chooseAction(given){const{options,invocation,location,old="",asker}=given;if(options.action!==void 0)return(0,init_action.wE)(options.
action);const used=options.force&&!isStamped(old)?void 0:actionIn(old);if(used&&(0,init_action.ve)(used))return used;const known=await(0,init_action.jd)(invocation.bundle,invocation.env,location.serverUrl);
if(known)return known;if(asker)return asker.text("Where is your copy of Castle, as owner/repo@ref?",init_action.ve,"Give a name and a version, as in acme/castle@v1.");throw new usage_error.e(`Cannot t\
ell which repository on ${location.serverUrl} this copy of Castle came from. Give --action owner/repo@ref.`)}async function chooseApp({options:{app},board,old,asker}){const before=isStamped(old)||hasRouting(
old)?!hasRouting(old):void 0;const stated=app===void 0?before:app!==false;if(board?.isPersonal&&stated)throw new usage_error.e("An App cannot see a personal board. Give --no-app, or use a board of an \
organization.");if(stated!==void 0||!asker||board?.isPersonal)return stated??false;return asker.choose("How should Castle receive events?",[{value:false,label:"From the workflow alone: no server, and \
card moves wait for a sweep"},{value:true,label:"From the App: a small server of yours, and card moves start at once"}])};async function init(options,invocation,{say,asker}){const plan=await planInit(
options,invocation,options.yes?void 0:asker);const{workflow,board,connection,repoInfo}=plan;const draft=configText(plan,board?.board?.url??"(the new board's address)");const hasChanges=workflow.text!==
workflow.file.text||draft!==plan.configFile.text||!!board?.added.length;say([...findings(plan),"",...describeWorkflowChange(plan,options),...describeFileChange(plan.configFile,draft,options)].join("\n"));
if(options.dryRun)say("\nThis was a dry run: nothing was changed.");else if(!hasChanges)say("\nThere was nothing to change.");else if(!options.yes&&!asker)throw new usage_error.e("Nothing was changed.\
 Give --yes to go ahead without a terminal.");else if(!options.yes&&!await asker?.confirm("Go ahead?"))return say("Nothing was changed.");else{await assertUnchanged(plan);if(board&&connection&&repoInfo)
board.board=await applyBoardPlan(board,connection,repoInfo);await writeFiles(plan);say(board?.isFresh?`
Done. The board is ${board.board?.url}`:"\nDone.")}const steps=leftToDo(plan).map((step,index)=>`${index+1}. ${step}`.replaceAll("\n","\n   "));say(`
Left to do${plan.workflow.file.text?", unless it is done already":""}:
${steps.join("\n")}`)}function configText({configFile,config,board,variant,location,project},boardUrl){const schema2=(0,init_action.Mh)(variant.action,location.serverUrl,"docs/castle.schema.json").raw;
const hasTests=project.gates.some(({kind})=>kind==="test");const text=withModel(configFile.text??newConfig(schema2,hasTests),config.model);return board?withBoard(text,config,boardUrl,board.columns):text}
async function assertUnchanged({root,configFile,workflow,backup}){for(const{path,text}of[configFile,workflow.file,...backup?[backup]:[]])if((await readIn(root,path)).text!==text)throw new usage_error.
e(`${path} has changed meanwhile. Run this again.`)}async function writeFiles(plan){const{root,configFile,workflow,backup}=plan;const config=configText(plan,plan.board?.board?.url??"");if(config!==configFile.
text)await writeIn(root,configFile,config);if(backup)await writeIn(root,backup,workflow.file.text??"");if(workflow.text!==workflow.file.text)await writeIn(root,workflow.file,workflow.text)}function findings({
location,repoInfo,project,variant,isFree,board,config,workflow}){const[parent,sweep]=[repoInfo?.parent?.nameWithOwner,sweepIn(workflow.text)];const where=dir=>dir==="."?"":` (in ${dir})`;const rows=[[
"Repository",location.url+(parent?` (a fork: --repo ${parent} sets up the original)`:"")],["Action",variant.action],["Events",variant.hasApp?"from the App":"from the workflow, with no server"],...sweep&&
!variant.hasApp?[["Sweep",describeSweep(sweep,isFree)]]:[],["Toolchain",project.toolchains.map(({name})=>name).join(", ")||"none found"],...project.setup.map(({run,dir})=>["Set-up",`${run}${where(dir)}`]),
...project.gates.map(({name,run,dir})=>["Gate",`${name}: ${run}${where(dir)}`]),...board?boardRows(board):[["Board",config.board?`${config.board} (left as it is)`:"none (--board sets one up)"]]];return rows.
map(([name,value])=>`${`${name}:`.padEnd(12)}${value}`)}function boardRows({board,title,names,added,columns,isFresh}){const idsIn=name=>COLUMN_IDS.filter(id2=>(0,stages.q)(columns[id2],name));const note=name=>added.
includes(name)?" (new)":"";const used=isFresh?[]:names.filter(name=>idsIn(name).length>0);return[["Board",board?`${title} (${board.url})`:`${title} (new)`],...isFresh?[["Columns",names.join(", ")]]:[],
...used.map(name=>["Column",`${name}${note(name)}: ${idsIn(name).join(", ")}`]),["Starts in",triggersOf(names,columns).join(", ")||"no column"]]}function describeWorkflowChange({workflow:{file,fresh,text,
isEdited},backup},options){const news=describeFileChange(file,text,options);if(!isEdited)return news;if(backup)return[...news,`  Your version is kept as ${backup.path}.`];return[...news,"  Your edits \
stay. --force would replace them, and make these changes:",difference(text,fresh)]}function describeFileChange({path,text:old},text,{dryRun}){if(old===text)return[`Keep ${path}`];if(old!==void 0)return[
`Change ${path}`,difference(old,text)];return[`Create ${path}`,...dryRun?[difference("",text)]:[]]}var log_text=__webpack_require__(3119);;async function answer(prompt){const value=await prompt;if((0,
dist.FZ)(value))throw new Error("Nothing was changed.");return value}const terminal={async choose(message,choices){const options=choices.map(({label},value)=>({value,label:(0,log_text.k)(label)}));return choices[await answer(
(0,dist.Lt)({message,options}))].value},confirm:message=>answer((0,dist.lJ)({message})),text:async(message,fits,hint)=>{const validate=(typed="")=>fits(typed.trim())?void 0:hint;return(await answer((0,
dist.Qq)({message,validate}))).trim()}};function setUp(options,invocation){const asker=process.stdin.isTTY&&process.stdout.isTTY?terminal:void 0;return init(options,invocation,{say:lines=>console.log(
(0,log_text.k)(lines)),asker})}}),18299:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>isSameBoard,G:()=>parseBoard});
var _error_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56605);const ADDRESS=/^https?:\/\/[^/]+\/(orgs|users)\/([^/]+)\/projects\/(\d+)(?:[/?#]|$)/i;function parseBoard(url){const[,kind,owner,number]=ADDRESS.
exec(url.trim())??[];if(!kind||!owner){const problem=`found ${JSON.stringify(url)}, expected an address such as https://github.com/orgs/acme/projects/3.`;throw new _error_js__WEBPACK_IMPORTED_MODULE_0__.
x([{key:"board",problem}])}return{kind:kind.toLowerCase()==="orgs"?"orgs":"users",owner,number:Number(number)}}const isSameBoard=(a,b)=>a?.number===b.number&&a.owner.toLowerCase()===b.owner.toLowerCase()}),
60597:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{l:()=>Cache});var lru_cache__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
27799);const OBJECT_ID=/^[0-9a-f]{40,}$/;class Cache{#results;constructor(max=1e3){this.#results=new lru_cache__WEBPACK_IMPORTED_MODULE_0__.q({max,ignoreFetchAbort:true,fetchMethod:(_key,_old,{context})=>context()})}get(key,load){
return this.#results.forceFetch(key,{context:load})}getByIds(names,load){return names.every(name=>OBJECT_ID.test(name))?this.get(names.join(),load):load()}}}),98095:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$W:()=>isRegular,Hz:()=>modeOfFile,L7:()=>FOLDER,PW:()=>FILE,Rt:()=>GITLINK,Xq:()=>REMOVED,ps:()=>LINK,tU:()=>EXECUTABLE});const FILE="100644";const EXECUTABLE="\
100755";const LINK="120000";const GITLINK="160000";const FOLDER="040000";const REMOVED="000000";const isRegular=mode=>mode.startsWith("100");const modeOfFile=permissions=>permissions&64?EXECUTABLE:FILE}),
4178:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>capabilitiesOf,v:()=>isEnterpriseServer});const isEnterpriseServer=api=>/\/api\/v3\/?$/.
test(api.request.endpoint.DEFAULTS.baseUrl);const SCHEMA=`query ServerCapabilities {
  issue: __type(name: "Issue") { fields { name } }
  board: __type(name: "ProjectV2") { fields { name args { name } } }
  event: __type(name: "ProjectV2ItemStatusChangedEvent") { name }
  column: __type(name: "ProjectV2SingleSelectFieldOptionInput") { inputFields { name } }
}`;const known=new WeakMap;async function capabilitiesOf(api){if(!isEnterpriseServer(api))return{dependencies:true,moveEvents:true,cardFilter:true,columnIds:true};const capabilities=known.get(api)??capabilitiesIn(
await api.graphql(SCHEMA));known.set(api,capabilities);return capabilities}function capabilitiesIn({issue,board,event,column}){const has=(list,wanted)=>list?.some(({name})=>name===wanted)??false;return{
dependencies:has(issue.fields,"blockedBy")&&has(issue.fields,"issueDependenciesSummary"),moveEvents:event!==null,cardFilter:has(board?.fields.find(({name})=>name==="items")?.args,"query"),columnIds:has(
column?.inputFields,"id")}}}),37554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>branchStatesIn});var _git_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
61663);async function branchStatesIn(git,results,squashes=new Map){const lines=async(args,input)=>new Set((await git.text(args,{input})).split("\n"));const commits=results.map(({pushed})=>`${pushed}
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
L.create(dir,env,checkout.lender);return use(repository,await new _git_remote_js__WEBPACK_IMPORTED_MODULE_3__.V$(repository.git,checkout).fetch("HEAD")??"HEAD")})}}),49286:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AV:()=>worksOf,Es:()=>SIBLINGS,HF:()=>isPublished,HV:()=>mainOf,Hq:()=>isChanged,Is:()=>isSettled,RG:()=>siblingFolder,Vs:()=>titleOfWork,Xz:()=>isSubmodule,
_z:()=>inFolder,e4:()=>mainFolder,hC:()=>conflictsOf,j3:()=>settleAll,jI:()=>isPointerStale,lO:()=>isSibling,lU:()=>joinViews,o0:()=>withinFolder,re:()=>ownTree,sv:()=>openMerges,vC:()=>changedWorks,vT:()=>stateOfPulls,
wY:()=>hasUnpublished});var _state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38726);var _work_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87854);const SIBLINGS=".repos";const siblingFolder=name=>`${SIBLINGS}\
/${name.slice(name.indexOf("/")+1)}`;const isSibling=folder=>folder===siblingFolder(folder.split("/")[1]??"");const isSubmodule=folder=>folder!==_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ&&!isSibling(folder);
const inFolder=(folder,path)=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?path:`${folder}/${path}`;function withinFolder(folder,path){if(folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ)return path.
startsWith(`${SIBLINGS}/`)?void 0:path;return path.startsWith(`${folder}/`)?path.slice(folder.length+1):void 0}const depthOf=folder=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?0:folder.split("\
/").length;const worksOf=({repos})=>Object.entries(repos).toSorted(([a],[b])=>depthOf(b)-depthOf(a));const isChanged=({head,base,pushed})=>head.sha!==base||pushed!==void 0;const changedWorks=state=>worksOf(
state).filter(([,work])=>isChanged(work));const mainFolder=state=>worksOf(state).findLast(([folder,{pushed}])=>pushed&&!isSubmodule(folder))?.[0]??_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ;const mainOf=state=>state.
repos[mainFolder(state)];const titleOfWork=({repos,isPartial,specs,issue})=>repos[_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ]?.title??(isPartial&&specs[0]?.title||issue.title);const isPublished=state=>changedWorks(
state).every(([,{head,pushed}])=>head.sha===pushed);const hasUnpublished=state=>worksOf(state).some(([,{head,base,pushed}])=>head.sha!==base&&head.sha!==pushed);const isSettled=state=>worksOf(state).every(
([,work])=>work.head.sha===work.settled.sha);function settleAll(state){for(const[,work]of worksOf(state))work.settled=work.head}const isPointerStale=state=>worksOf(state).some(([folder,{landed}])=>landed!==
void 0&&isSubmodule(folder));const openMerges=state=>worksOf(state).flatMap(([folder,work])=>{const merge=(0,_work_js__WEBPACK_IMPORTED_MODULE_1__.TA)(work);return merge?{folder,merge}:[]});const conflictsOf=state=>openMerges(
state).flatMap(({folder,merge})=>merge.conflicts.map(path=>inFolder(folder,path)));const ownTree=({own,tree})=>own??tree;const stateOfPulls=({pull,others={}})=>pull==="open"&&Object.values(others).some(
other=>other.pull==="closed")?"closed":pull;function joinViews(state,views){const main=views[mainFolder(state)];const all=worksOf(state).flatMap(([folder,work])=>{const view=views[folder];return view?
{folder,work,view}:[]});return main&&{head:all.find(({view,work})=>view.head!==work.pushed)?.view.head??main.head,target:main.target,conflicts:all.some(({view})=>view.conflicts),inMergeQueue:all.some(
({view})=>view.inMergeQueue),threads:all.flatMap(({folder,view})=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?view.threads:view.threads.map(thread=>({...thread,folder,path:inFolder(folder,thread.
path)}))),checks:all.flatMap(({folder,work,view})=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?view.checks:view.checks.map(check=>({...check,folder,name:`${check.name} (${work.repo})`})))}}}),98015:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Az:()=>runLabel,E0:()=>parseRunName,Ev:()=>PREFLIGHT,Hj:()=>moveRequest,Ux:()=>requestAfter,XC:()=>WORKFLOW_FILE,oX:()=>splitRequest,qH:()=>MAX_RESTARTS,zl:()=>nextRequest});
var _state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38726);const WORKFLOW_FILE="castle.yml";const PREFLIGHT="preflight";const MAX_RESTARTS=2;const nextRequest=step=>`next:${step}`;const moveRequest=(item,at)=>`\
move:${item}:${at}`;function splitRequest(request){const[id2="",repeats="0"]=request.split("~");return{id:id2,repeats:Number(repeats)||0}}function parseRunName(name){const[,issue,request]=/^Castle #(\d+) · .* · (\S+)$/.
exec(name)??[];return request===void 0?void 0:{issue:Number(issue),request}}const runLabel=name=>name.split(" \xB7 ").slice(1,-1).join(" \xB7 ");function requestAfter(run,state){const{id:id2,repeats}=splitRequest(
run.request);const again=`${id2}~${repeats+1}`;if(state?.holder&&(state.holder.id===run.id||repeats>0))return repeats<=MAX_RESTARTS?again:void 0;if(repeats>=MAX_RESTARTS)return void 0;if(state?.lastRun?.
id===run.id)return(0,_state_js__WEBPACK_IMPORTED_MODULE_0__.uu)(state)?again:void 0;if(state?.status==="running"&&id2===nextRequest(state.step))return again;return run.cancelled||id2==="manual"||state?.
consumed.includes(id2)?void 0:again}})};
