export const id=4904;export const ids=[4904];export const modules={94904:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{setUp:()=>setUp});var dist=__webpack_require__(26170);var usage_error=__webpack_require__(45632);var stages=__webpack_require__(86892);var init_action=__webpack_require__(76369);
var config_board=__webpack_require__(18299);var github_api=__webpack_require__(93410);var capabilities=__webpack_require__(4178);var graphql=__webpack_require__(79235);var nearest=__webpack_require__(
58721);var parse=__webpack_require__(31628);var config_stages=__webpack_require__(27904);;const DEFAULT_COLUMNS=(0,parse.o4)(void 0).columns;const COLUMN_IDS=Object.keys(DEFAULT_COLUMNS);const OTHER_NAMES={
research:["Castle","Ready for Castle","For Castle"],review:["In review","Code review","Ready for review","Needs review","Reviewing"],"needs-input":["Needs info","Needs information","Blocked","Waiting",
"On hold"],done:["Completed","Complete","Shipped","Merged","Closed"]};const findColumn=(names,name)=>names.find(each=>(0,stages.q)(each,name));function mapColumns(names,configured,requested){const chosen=chosenColumns(
names,configured,requested);const columns={...configured};const added=[];for(const[index,id2]of COLUMN_IDS.entries()){const isShared=COLUMN_IDS.slice(0,index).some(earlier=>(0,stages.q)(configured[earlier],
configured[id2]));const wanted=chosen[id2]??(isShared&&requested.addsColumns?DEFAULT_COLUMNS[id2]:configured[id2]);const isDefault=wanted===DEFAULT_COLUMNS[id2];const candidates=[wanted,...isDefault?OTHER_NAMES[id2]??
[]:[]];const found=candidates.flatMap(name=>findColumn(names,name)??[])[0];columns[id2]=found===void 0||(0,stages.q)(found,wanted)?wanted:found;if(found!==void 0)continue;if(requested.addsColumns)added.
push(...findColumn(added,wanted)?[]:[wanted]);else if(isDefault)columns[id2]=stayingIn(id2,columns,names)??wanted}return{columns,added}}function stayingIn(id2,columns,names){const isOneColumn=config_stages.
w7.every(stage=>(0,stages.q)(columns[stage],columns.research));if(id2==="done"||id2==="needs-input"&&!isOneColumn)return void 0;const before=id2==="needs-input"?"research":COLUMN_IDS[COLUMN_IDS.indexOf(
id2)-1];return before&&findColumn(names,columns[before])}function chosenColumns(names,configured,{pairs,trigger,addsColumns}){const onBoard=typed=>{const name=findColumn(names,typed)??(addsColumns?typed.
trim():void 0);if(name)return name;throw new usage_error.e(`The board has no column ${JSON.stringify(typed)} (it has: ${names.join(", ")}). Name one of those, or give --add-columns.`)};const chosen={};
if(trigger!==void 0){for(const id2 of COLUMN_IDS)if((0,stages.q)(configured[id2],configured.research))chosen[id2]=DEFAULT_COLUMNS[id2];chosen.research=onBoard(trigger)}for(const pair of pairs){const[,
key=pair,name]=/^([^=]*)=(.*\S.*)$/.exec(pair)??[];const id2=COLUMN_IDS.find(each=>(0,stages.q)(each,key)||each===(0,stages.ap)(key));if(!id2||!name){const close=id2??(0,nearest.pA)(key,COLUMN_IDS);const hint=close?
`Write it like ${close}="In progress".`:`The stages are ${COLUMN_IDS.join(", ")}.`;throw new usage_error.e(`--column takes stage=Name, not ${JSON.stringify(pair)}. ${hint}`)}chosen[id2]=onBoard(name)}
return chosen}const triggersOf=(names,columns)=>[...new Set(config_stages.w7.flatMap(id2=>findColumn(names,columns[id2])??[]))];;const BOARD=`id title url closed items { totalCount } workflows(first: \
50) { nodes { name enabled } }
  field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }`;const REPOSITORY=`query InitHome($owner: String!, $repo: String!) {
  repository(owner: $owner, name: $repo) {
    id isPrivate parent { nameWithOwner } defaultBranchRef { name } owner { id __typename } label(name: "castle") { id }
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
const scopeRemedy=({tokenSource})=>`${tokenSource==="gh"?'Run "gh auth refresh --scopes project"':`${tokenSource} needs the scope "project"`}, or give --no-board.`;async function readRepository({api,repo,
name,tokenSource}){const remedy=`Check the name, and that the token from ${tokenSource} may read it.`;const answer2=await api.graphql(REPOSITORY,repo).catch(orRefused(`Cannot see ${name}.`,remedy));return answer2.
repository}async function linkedBoards(connection){const{repository}=await connection.api.graphql(LINKED,connection.repo).catch(orRefused("The token cannot see boards.",scopeRemedy(connection)));return repository.
projectsV2.nodes.flatMap(board=>board&&!board.closed?board:[])}async function numberedBoard(connection,{owner,number}){const[problem,remedy]=[`Cannot see the board ${owner}/${number}.`,`If it exists: ${scopeRemedy(
connection)}`];const answer2=await connection.api.graphql(NUMBERED,{owner,number}).catch(orRefused(problem,remedy));const board=answer2.repositoryOwner?.projectV2;if(!board)throw new usage_error.e(`${problem}\
 ${remedy}`);if(board.closed)throw new usage_error.e(`The board ${board.url} is closed. Reopen it, or name another with --board.`);return board}async function createBoard(connection,repoInfo,title){const input={
ownerId:repoInfo.owner.id,repositoryId:repoInfo.id,title};const{createProjectV2}=await connection.api.graphql(CREATE,{input,...(0,github_api.Oo)()}).catch(orRefused(`The token may not create a board f\
or ${connection.repo.owner}.`,scopeRemedy(connection)));return createProjectV2.projectV2}const column=name=>({name,color:name===DEFAULT_COLUMNS["needs-input"]?"RED":name===DEFAULT_COLUMNS.review?"YELL\
OW":"BLUE",description:""});const BACKLOG="Backlog";async function layOut(connection,board,names){const[first,...rest]=board.field?.options??[];const{columnIds}=await(0,capabilities.S)(connection.api);
const old=columnIds?[first,...names.slice(1,-1).map(()=>void 0),rest.at(-1)]:[];await setColumns(connection,board,names.map((name,index)=>({...column(name),...old[index],name})));if(!connection.isEnterpriseServer)
await connection.api.graphql(ADD_VIEW,{board:board.id,...(0,github_api.Oo)()})}async function addColumns(connection,board,names){const columns=[...board.field?.options??[]];const fresh=names.filter(name=>!findColumn(
columnsOf(board),name)).map(column);if(!(await(0,capabilities.S)(connection.api)).columnIds)throw new usage_error.e(`This server cannot add columns by API without clearing every card's column. Add ${names.
join(", ")} on ${board.url}, then run "castle init" again.`);const done=columns.findIndex(({name})=>findColumn([DEFAULT_COLUMNS.done],name));columns.splice(done<0?columns.length:done,0,...fresh);await setColumns(
connection,board,columns)}async function setColumns(connection,board,columns){await connection.api.graphql(SET_COLUMNS,{field:board.field?.id,columns}).catch(orRefused(`The token may not change the bo\
ard ${board.url}.`,scopeRemedy(connection)))}var yaml_dist=__webpack_require__(38815);;function newConfig(schemaUrl,hasTests){const{usd,dailyUsd}=(0,parse.o4)(void 0).budget;return[`# yaml-language-se\
rver: $schema=${schemaUrl}`,"# Every key is optional. Castle finds the set-up command and the gates in the project itself.",...hasTests?[]:["# gates: { test: make test }"],`budget: { usd: ${usd}, dail\
yUsd: ${dailyUsd} } # the most to spend on an issue, and in a day`,""].join("\n")}const hasBoard=({board},url)=>board!==void 0&&URL.canParse(url)&&(0,config_board.$)((0,config_board.G)(board),(0,config_board.
G)(url));function withBoard(text,old,board,columns){return COLUMN_IDS.filter(id2=>columns[id2]!==old.columns[id2]).reduce((sofar,id2)=>withinSection(sofar,"columns",id2,columns[id2]),hasBoard(old,board)?
text:withEntry(text,(0,yaml_dist.parseDocument)(text).contents,"board",board))}const withModel=(text,model)=>model&&!(0,parse.o4)(text).model?withEntry(text,(0,yaml_dist.parseDocument)(text).contents,
"model",model):text;const withServers=(text,servers)=>Object.entries(servers).reduce((sofar,[name,server])=>withinSection(sofar,"mcp",name,server),text);const withPreview=(text,settings2)=>withEntry(text,
(0,yaml_dist.parseDocument)(text).contents,"preview",settings2);function withinSection(text,name,key,value2){const{contents}=(0,yaml_dist.parseDocument)(text);const section=pairOf(contents,name)?.value;
return(0,yaml_dist.isMap)(section)?withEntry(text,section,key,value2):withEntry(text,contents,name,{[key]:value2})}function withEntry(text,map,key,value2){const entry=(0,yaml_dist.stringify)({[key]:value2},
{lineWidth:0});if(!(0,yaml_dist.isMap)(map))return endedLine(text)+entry;const inline=typeof value2==="string"&&!map.flow?entry.slice(key.length+1).trim():JSON.stringify(value2);const old=pairOf(map,key)?.
value;if((0,yaml_dist.isNode)(old)){const[start=0,end=0]=old.range??[];const[before,after]=[text.slice(0,start),text.slice(start+text.slice(start,end).trimEnd().length)];return before.replace(/:$/,": ")+
inline+after.replace(/^#/," #")}return map.flow?intoBraces(text,map,`${key}: ${inline}`):belowBlock(text,map,entry)}function intoBraces(text,{range,items},entry){const at=(range?.[0]??0)+1;return`${text.
slice(0,at)} ${entry}${items.length>0?",":" "}${text.slice(at)}`}function belowBlock(text,{range},entry){const[start=0,end=0]=range??[];const indent=text.slice(text.lastIndexOf("\n",start)+1,start);const whole=endedLine(
text);const at=whole.indexOf("\n",end-1)+1;return whole.slice(0,at)+entry.replace(/^(?=.)/gm,indent)+whole.slice(at)}const endedLine=text=>text.replace(/(?<=[^\n])$/,"\n");function pairOf(map,name){const isIt=({
key})=>(0,nearest._V)(String((0,yaml_dist.isScalar)(key)?key.value:key))===(0,nearest._V)(name);return(0,yaml_dist.isMap)(map)?map.items.find(isIt):void 0};const OWN_COLUMN="Ready for Castle";const NUMBER=/^#?\d{1,9}$/;
const titleFor=({repo})=>`Castle: ${repo.repo}`;async function planBoard(given){const{connection,repoInfo,config,options}=given;const board=await chooseBoard(given);if(board==="none")return void 0;const title=titleFor(
connection);const requested={pairs:options.column??[],trigger:options.trigger,addsColumns:options.addColumns===true};if(board==="new"||isHalfMade(board,given)){const{columns:columns2}=mapColumns([],config.
columns,{...requested,addsColumns:true});const names=[...new Set([BACKLOG,...COLUMN_IDS.map(id2=>columns2[id2])])];const isPersonal2=repoInfo.owner.__typename==="User";return{...board!=="new"&&{board},
title,isPersonal:isPersonal2,isFresh:true,names,added:names,columns:columns2}}if(!board.field)throw new usage_error.e(`The board ${board.url} has no field "Status". Castle reads columns from it.`);const has=columnsOf(
board);const known=config.board===void 0||hasBoard(config,board.url)?config.columns:DEFAULT_COLUMNS;const mayAdd=!hasBoard(config,board.url)&&!connection.isEnterpriseServer;const{adds=[],...wanted}=await withTrigger(
has,known,requested,mayAdd,given.asker);const{columns,added}=mapColumns([...has,...adds],known,wanted);added.unshift(...adds);const isPersonal=(0,config_board.G)(board.url).kind==="users";return{board,
title:board.title,isPersonal,isFresh:false,names:[...has,...added],added,columns}}const isHalfMade=(board,{connection,config})=>!config.board&&board.title===titleFor(connection)&&board.items.totalCount===
0&&columnsOf(board).join()==="Todo,In Progress,Done";async function chooseBoard({connection,config,options,asker}){if(options.board===false)return"none";const named=options.board?.trim()??config.board;
if(named!==void 0&&named.toLowerCase()!=="new")return boardNamed(named,connection);const linked=await linkedBoards(connection);const own=linked.find(({title})=>title===titleFor(connection));if(own??named)
return own??"new";if(asker){const choice=await asker.choose("Which board?",[...linked.map(board=>({value:board,label:`${board.title} (${board.url})`})),{value:"new",label:"Create one"},{value:"other",
label:"Another that exists"},{value:"none",label:"None: start issues by comment or label"}]);if(choice!=="other")return choice;return askForBoard(connection,asker)}if(linked.length<2)return linked[0]??
"new";const list=linked.map(({title,url})=>`
  ${url}  ${title}`).join("");throw new usage_error.e(`${connection.name} has several boards. Give --board with one of these, or with "new":${list}`)}async function askForBoard(connection,asker,problem=""){
const fits=typed2=>NUMBER.test(typed2)||URL.canParse(typed2);const typed=await asker.text(`${problem}Its address or number?`,fits,"Give a number such as 3, or the board's URL.");return boardNamed(typed,
connection).catch(error=>askForBoard(connection,asker,`${error.message}
`))}async function boardNamed(named,connection){if(NUMBER.test(named))return numberedBoard(connection,{owner:connection.repo.owner,number:Number(named.replace("#",""))});if(URL.canParse(named)&&new URL(
named).origin===connection.serverUrl)return numberedBoard(connection,(0,config_board.G)(named));throw new usage_error.e(`A board is named by its number or its address on ${connection.serverUrl}, not ${JSON.
stringify(named)}. "--board new" creates one.`)}async function withTrigger(has,known,requested,mayAdd,asker){const{columns}=mapColumns(has,known,requested);if(requested.addsColumns||findColumn(has,columns.
research))return requested;const own={adds:[OWN_COLUMN],trigger:OWN_COLUMN};if(!asker)return mayAdd&&requested.pairs.length===0?{...requested,...own}:requested;const free=has.filter(name=>!findColumn(
Object.values(columns),name));const choices=[{value:own,label:`A new one, ${OWN_COLUMN}`},...free.map(trigger=>({value:{trigger},label:trigger})),{value:{addsColumns:true},label:"Add a column for each\
 stage"},{value:{},label:"None for now"}];return{...requested,...await asker.choose("A move into which column starts Castle?",choices)}}async function applyBoardPlan(plan,connection,repoInfo){const board=plan.
board??await createBoard(connection,repoInfo,plan.title);if(plan.isFresh)await layOut(connection,board,plan.names);else if(plan.added.length>0)await addColumns(connection,await numberedBoard(connection,
(0,config_board.G)(board.url)),plan.added);return board}var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(76760);var create=__webpack_require__(94112);;async function readIn(root,path){
const raw=await(0,promises_.readFile)((0,external_node_path_.join)(root,path),"utf8").catch(error=>{if(error.code==="ENOENT")return void 0;throw new usage_error.e(`Cannot read ${path}: ${error.message}`)});
const text=raw?.replace(/^\uFEFF/,"").replaceAll("\r\n","\n");return{path,text,lineEnd:raw?.includes("\r\n")?"\r\n":"\n"}}async function writeIn(root,{path,lineEnd},text){await(0,promises_.mkdir)((0,external_node_path_.
dirname)((0,external_node_path_.join)(root,path)),{recursive:true});await(0,promises_.writeFile)((0,external_node_path_.join)(root,path),text.replaceAll("\n",lineEnd))}async function backupFor(root,file,count=1){
const found=await readIn(root,`${file.path}.old${count>1?`.${count}`:""}`);const isFree=found.text===void 0||found.text===file.text;return isFree?{...found,lineEnd:file.lineEnd}:backupFor(root,file,count+
1)}function difference(before,after){const{hunks}=(0,create.YB)("","",before,after,"","",{context:1});return hunks.map(({lines})=>lines.map(line=>`    ${line}`).join("\n")).join("\n    ...\n")}var schema=__webpack_require__(
60445);var preflight=__webpack_require__(75941);var events=__webpack_require__(34401);var model_names=__webpack_require__(11346);var github_repo=__webpack_require__(39496);var stage_step=__webpack_require__(
74479);var settings=__webpack_require__(93176);var role_models=__webpack_require__(3235);;function keysFor(config,logins=[]){const{providers,web}=config;const ofModels=(0,role_models.r8)(config).flatMap(
name=>{const{provider=""}=(0,model_names.W0)(name);if(Object.hasOwn(providers,provider))return providers[provider]?.keyEnv??[];if(logins.some(login=>login.provider===provider))return[];return Object.entries(
model_names.$b).find(([,usual])=>usual.startsWith(`${provider}/`))?.[0]??[]});const ofServers=Object.values(config.mcp).flatMap(settings.ht).filter(name=>!/^GITHUB_/i.test(name));return[...new Set([...ofModels,
...ofServers,...web.search?.keyEnv?[web.search.keyEnv]:[]])]};const ENVIRONMENT="castle";const USUAL_KEYS=["ANTHROPIC_API_KEY","OPENAI_API_KEY"];const BOARD_TOKEN="CASTLE_TOKEN";const needsUsualKey=({
config,variant})=>!(0,model_names.W0)(config.model??"").provider&&!variant.logins?.length;const keysNamedIn=({config,variant})=>keysFor(config,variant.logins).filter(name=>/^\w+$/.test(name));const tokenPage=({
location,board})=>`${location.serverUrl}/settings/tokens/new?scopes=${board?"repo,project":"repo"}&description=Castle`;async function secretSteps(given){const{plan,connection,env,asker}=given;const{api,
repo}=connection;const[secrets,variables]=await Promise.all([(0,stage_step.P3)(api,repo,"secrets",ENVIRONMENT),(0,stage_step.P3)(api,repo,"variables",ENVIRONMENT)]);if(!secrets||!variables)return{steps:[],
present:[]};const store=secretStore(given);const own=name=>env[name]?.trim()||void 0;const steps=[];function addVariable(name,value2=own(name)){if(!variables||name in variables||!(value2??asker))return;
steps.push({title:`Set the variable ${name}${value2?` to ${value2}`:", which you will be asked for"}`,async run(){const typed=value2??await asker?.text(`${name}? Enter skips it.`,()=>true,"");if(typed)
await api.rest.actions.createRepoVariable({...repo,name,value:typed});return typed?{done:name,said:`Set ${name}.`}:void 0}})}function addSecret(names,ask){if(!secrets||names.some(name=>name in secrets))
return;const known=names.find(own);if(!known&&!asker)return;steps.push({title:known?`Store the secret ${known}, from your environment`:`Ask for ${names.join(" or ")}, and store it`,async run(){const value2=known?
own(known):asker&&await ask(asker);const name=known??(value2?.startsWith("sk-ant-")?names[0]:names.at(-1));return name&&value2?{done:name,said:await store(name,value2)}:void 0}});const address=known?.
replace(/^(ANTHROPIC|OPENAI)_API_KEY$/,"$1_BASE_URL");if(address&&address!==known&&isShareable(own(address)))addVariable(address)}if(needsUsualKey(plan))addSecret(USUAL_KEYS,person=>person.secret("Pas\
te an API key of Anthropic or OpenAI. Enter skips it.",key=>/^(sk-(?!ant-oat)\S+)?$/.test(key),"An API key starts with sk-. A Claude subscription's token cannot be used."));for(const name of keysNamedIn(
plan))addSecret([name],person=>person.secret(`Paste ${name}. Enter skips it.`,()=>true,""));if(!plan.variant.hasApp&&(plan.board??own(BOARD_TOKEN)))addSecret([BOARD_TOKEN],person=>askForToken(given,person));
for(const name of plan.variant.logins?.flatMap(login=>login.variables)??[])addVariable(name);if(plan.appUrl)addVariable("CASTLE_APP_URL",plan.appUrl);return{steps,present:Object.keys({...secrets,...variables})}}
function isShareable(address=""){const url=URL.parse(address);return!!url&&!url.username&&!url.password&&!url.search&&!/^(localhost|127\.|\[::1\])/.test(url.hostname)}async function askForToken({plan,
connection},asker){const choice=await asker.choose("The workflow needs a token of yours to see the board. Which?",[{value:"own",label:`The one from ${connection.tokenSource}, with all that it may do`},
{value:"new",label:`A new one: ${tokenPage(plan)}`},{value:"none",label:"None for now"}]);if(choice!=="new")return choice==="own"?connection.token:"";return asker.secret("Paste it. Enter skips it.",token=>/^(gh[po]_\w+)?$/.
test(token),"It starts with ghp_.")}function secretStore({connection,branch}){const{api,repo}=connection;let isInEnvironment;return async(name,value2)=>{const secret={...repo,secret_name:name};if(await(isInEnvironment??=
prepareEnvironment(connection,branch))){const where={...secret,environment_name:ENVIRONMENT};const{data:data2}=await api.rest.actions.getEnvironmentPublicKey({...repo,environment_name:ENVIRONMENT});await api.
rest.actions.createOrUpdateEnvironmentSecret({...where,...await sealed(value2,data2)});return`Stored ${name} in the environment "${ENVIRONMENT}".`}const{data}=await api.rest.actions.getRepoPublicKey(repo);
await api.rest.actions.createOrUpdateRepoSecret({...secret,...await sealed(value2,data)});return`Stored ${name} in the repository, where any branch's workflow can read it. Your rights or your plan all\
ow no environment.`}}async function prepareEnvironment({api,repo},branch){const where={...repo,environment_name:ENVIRONMENT};const limit={deployment_branch_policy:{protected_branches:false,custom_branch_policies:true}};
const known=await(0,github_api.F9)(api.rest.repos.getEnvironment(where));const hasRules=known?.data.deployment_branch_policy??known?.data.protection_rules?.[0];const environment=hasRules?known:await(0,
github_repo._h)(api.rest.repos.createOrUpdateEnvironment({...where,...limit}));if(!environment?.data.deployment_branch_policy?.custom_branch_policies)return environment!==void 0;const policies=await(0,
github_api.uL)([403],api.rest.repos.listDeploymentBranchPolicies(where));if(policies?.data.total_count===0)await api.rest.repos.createDeploymentBranchPolicy({...where,name:branch});return true}async function sealed(value2,{
key,key_id}){const{default:sodium}=await __webpack_require__.e(4768).then(__webpack_require__.bind(__webpack_require__,54768));await sodium.ready;const box=sodium.crypto_box_seal(value2,Buffer.from(key,
"base64"));return{key_id,encrypted_value:Buffer.from(box).toString("base64")}};const[PULLS,LABEL,ACCESS]=["pulls","label","access"];async function settingSteps(plan,{api,repo},usesOwnToken){const action=(0,
github_api.G3)((0,init_action._M)(plan.variant.action));const isNeighbour=action.owner.toLowerCase()===repo.owner.toLowerCase()&&action.repo!==repo.repo;const[policy,access]=await Promise.all([usesOwnToken?
(0,github_repo._h)(api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)):void 0,plan.visibility==="private"&&plan.repoInfo?.isPrivate&&isNeighbour?(0,github_repo._h)(api.rest.actions.
getWorkflowAccessToRepository(action)):void 0]);const[steps,present]=[[],[]];function add(done,isSo,title,change){if(isSo)present.push(done);else steps.push({title,run:()=>change().then(()=>({done,said:`\
Done: ${title}.`}))})}add(LABEL,!!plan.repoInfo?.label,'Add the label "castle", which starts an issue',()=>api.rest.issues.createLabel({...repo,name:"castle",color:"5319e7",description:"Has Castle wor\
k on it"}));if(policy)add(PULLS,policy.data.can_approve_pull_request_reviews,"Let Actions create and approve pull requests",()=>api.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({...repo,
...policy.data,can_approve_pull_request_reviews:true}));if(access)add(ACCESS,access.data.access_level!=="none",`Let ${repo.owner}'s repositories use its private Action`,()=>api.rest.actions.setWorkflowAccessToRepository(
{...action,access_level:plan.repoInfo?.owner.__typename==="User"?"user":"organization"}));return{steps,present}}var init_workflow=__webpack_require__(82530);;function leftToDo(plan,progress={done:new Set}){
const{done,pull,isOnDefaultBranch,isChecked,isStarted}=progress;const{location,repoInfo,variant,board,project,config}=plan;const target=`--repo ${location.serverUrl==="https://github.com"?"":`${new URL(
location.url).host}/`}${location.name}`;const docs=page=>(0,init_action.Mh)(variant.action,location.serverUrl,`docs/${page}.md`).page;const[trigger]=board?triggersOf(board.names,board.columns):[];const branch=repoInfo?.
defaultBranchRef?.name??"the default branch";const keys=keySteps(plan,done,target,docs("providers"));const steps=[!done.has(ACCESS)&&actionStep(plan),repoInfo?.parent&&`A fork has Issues and workflows\
 switched off. Switch both on: ${location.url}/settings`,keys.some(step=>step.includes("gh secret"))&&`Secrets are safest in an environment "castle" that is limited to ${branch}. If you make one, give\
 --env castle to each gh secret set:
${location.url}/settings/environments`,...keys,...variant.hasApp?appSteps(plan,done,target,docs("deployment")):serverlessSteps(plan,done,target),(variant.isEnterpriseServer||variant.runsOn)&&`Give the\
 runners labelled ${variant.runsOn??"self-hosted"} Linux, git and bubblewrap: ${docs("modes")}#self-hosted-runners`,variant.isEnterpriseServer&&variant.toolchains.length>0&&"Make the workflow's action\
s/* steps available on your server, with GitHub Connect or actions-sync.",...board?.board?conflictingAutomations(board.board):[],board&&!trigger&&"No column starts Castle yet. Choose one: castle init \
--trigger <column>\n(or --add-columns)",!project.gates.some(({kind})=>kind==="test")&&`No test command was found. Name it as gates.test in ${schema.tF}.`,Object.keys(config.services).length>0&&!plan.workflow.
text.includes("services:")&&`Start the config's services in the workflow: ${docs("getting-started")}#toolchains-and-services`,Object.keys(plan.mcp.servers).length>0&&`Under mcp in ${schema.tF}, narrow\
 each server's tools, and list the hosts that a command needs: ${docs("mcp")}`,!isOnDefaultBranch&&(pull?`Merge ${pull}`:`Commit both files and get them onto ${branch}: git add ${events.A8} ${schema.tF}`),
!isChecked&&"Check it all, at no cost: castle doctor",!isStarted&&(trigger?`Move an issue's card to ${trigger}.${variant.hasApp?"":' The next sweep finds it, or "castle serve --poll" within seconds.'}\
 To start at once, or a card that is there already, comment: /castle run`:"Comment on an issue: /castle run")];return steps.filter(step=>typeof step==="string")}function keySteps(plan,done,target,docs){
const add=name=>`gh secret set ${name} ${target}`;const isMissing=name=>!done.has(name);return[...(plan.variant.logins??[]).map(({provider,anchor,variables})=>[`Have ${provider} trust this repository${variables.
some(isMissing)?", and set the variables":""}: ${docs}#${anchor}`,...variables.filter(isMissing).map(name=>`gh variable set ${name} ${target}`)].join("\n")),...needsUsualKey(plan)&&USUAL_KEYS.every(isMissing)?
[`Add a model's key: ${add(USUAL_KEYS[0])}
(or ${USUAL_KEYS[1]})`]:[],...keysNamedIn(plan).filter(isMissing).map(name=>`Add the key that the config needs: ${add(name)}`)]}function conflictingAutomations({url,workflows}){return(0,preflight.j1)(
{address:(0,config_board.G)(url),automations:workflows.nodes.flatMap(each=>each?.enabled?each.name:[])})}function actionStep({variant:{action},visibility,location,repoInfo}){const repository=(0,init_action.
_M)(action);if(visibility==="unseen"||visibility==="missing")return`Check ${action}: the token sees no action.yml there. Is it pushed?`;if(visibility!=="private"||repository===location.name)return void 0;
if(repoInfo?.isPrivate===false)return`Make ${repository} public: a public repository cannot use a private Action.`;return`Let other repositories use the private Action, under Access: ${location.serverUrl}\
/${repository}/settings/actions`}function appSteps({location,repoInfo,board,appUrl},done,target,docs){const{host}=new URL(location.serverUrl);const flags=[repoInfo?.owner.__typename==="User"?"":` --or\
g ${location.repo.owner}`,board?` --board-repos ${location.name}`:" --no-board",host==="github.com"?"":` --host ${host}`].join("");const boards=board?`, with ${location.name} in its CASTLE_BOARD_REPOS`:
"";return[`Unless ${location.repo.owner} has the App, create it: castle register ${appUrl??"<its address>"}${flags}`,`Serve it${boards}, and install it on ${location.name}: ${docs}`,!done.has("CASTLE_\
APP_URL")&&`Tell the workflow where it is: gh variable set CASTLE_APP_URL ${target} --body ${appUrl??"<its address>"}`]}function serverlessSteps(plan,done,target){const{location,board,workflow}=plan;const why=board?.
isPersonal?"No App or fine-grained token reaches a personal board":"The workflow's own token sees no board";const store=`${tokenPage(plan)}
gh secret set ${BOARD_TOKEN} ${target}`;return[!(0,init_workflow.Nx)(workflow.text)&&"Your workflow is not triggered by comments or card moves. If you have the App, run this with --app; if not, with -\
-force.",!done.has(BOARD_TOKEN)&&(board?`${why}. Make a classic token and store it:
${store}`:!done.has(PULLS)&&`Allow Actions to create pull requests: ${location.url}/settings/actions
Your CI then waits for approval on them. A personal token avoids both:
${store}`),!done.has(LABEL)&&`To start issues by label too: gh label create castle ${target}`]}var credentials=__webpack_require__(4136);;const NEWEST=`query FirstIssues($owner: String!, $repo: String\
!) {
  repository(owner: $owner, name: $repo) { issues(states: OPEN, last: 8) { nodes { number title url } } }
}`;async function offerFirstIssue({api,repo},config,asker){const{repository}=await api.graphql(NEWEST,repo);const issues=repository.issues.nodes.toReversed();const choice=await asker.choose(`Start Cas\
tle on a first issue? It may spend up to $${config.budget.usd}.`,[{value:void 0,label:"Not now"},...issues.map(issue=>({value:issue,label:`#${issue.number} ${issue.title}`})),{value:"new",label:"Write\
 one"}]);if(!choice)return void 0;const{number,url}=choice==="new"?await writeIssue({api,repo},asker):choice;await api.rest.issues.createComment({...repo,issue_number:number,body:"/castle run",...(0,github_api.
Oo)()});return url}async function writeIssue({api,repo},asker){const title=await asker.text("What should change?",typed=>/^.{1,256}$/.test(typed),"Give a short title.");const{data}=await api.rest.issues.
create({...repo,title,...(0,github_api.Oo)()});return{number:data.number,title,url:data.html_url}}var external_node_child_process_=__webpack_require__(31421);var external_node_os_=__webpack_require__(
48161);var external_node_util_=__webpack_require__(57975);var temp_folder=__webpack_require__(66781);var admin_address=__webpack_require__(19632);;const PATHS=[events.A8,schema.tF];const TITLE="ci: se\
t up Castle";const BODY=`\`castle init\` wrote this workflow and config. Once they are on the default branch, a writer can comment \`/castle run\` on an issue.`;async function openSetUpPull({api,repo,
url},branch,{cwd,env}){const git=(args,more={})=>(0,external_node_util_.promisify)(external_node_child_process_.execFile)("git",args,{cwd,env:{...env,...more}}).then(({stdout})=>stdout.trim(),error=>Promise.
reject(new Error(error.stderr?.trim()||error.message)));const remotes=[...(await git(["remote","-v"])).matchAll(/^(\S+)\t(.+) \(push\)/gm)];const isOurs=(address="")=>(0,github_api.$U)(repo,(0,github_api.
Vb)((0,admin_address.SU)(address)??{owner:"",repo:""}));const remote=remotes.find(([,,address])=>isOurs(address))?.[1]??`${url}.git`;await git(["fetch","--no-tags",remote,`refs/heads/${branch}`]);const base=await git(
["merge-base","HEAD","FETCH_HEAD"]);const tree=await(0,temp_folder.J)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"castle-init-"),async folder=>{const index={GIT_INDEX_FILE:(0,external_node_path_.
join)(folder,"index")};await git(["read-tree",base],index);await git(["add","--force","--",...PATHS],index);return git(["write-tree"],index)});for(const there of[base,"FETCH_HEAD"])if(await git(["diff\
-tree","-r",there,tree,"--",...PATHS])==="")return void 0;const head2=`set-up-castle-${tree.slice(0,7)}`;if(await git(["ls-remote",remote,`refs/heads/${head2}`])==="")await git(["push",remote,`${await git(
["commit-tree",tree,"-p",base,"-m",TITLE])}:refs/heads/${head2}`]);const[open]=(await api.rest.pulls.list({...repo,head:`${repo.owner}:${head2}`})).data;const pull=open??(await api.rest.pulls.create({
...repo,head:head2,base:branch,title:TITLE,body:BODY,...(0,github_api.Oo)()})).data;await git(["add","--force","--",...PATHS]);return{number:pull.number,url:pull.html_url,sha:pull.head.sha}}async function mergeSetUpPull({
api,repo},{number,sha}){const{data}=await api.rest.repos.get(repo);const merge_method=data.allow_merge_commit!==false?"merge":data.allow_squash_merge!==false?"squash":"rebase";await api.rest.pulls.merge(
{...repo,pull_number:number,sha,merge_method,...(0,github_api.Oo)()})};class GitHubSetUp{progress;steps;#plan;#connection;#branch;constructor(plan,connection,branch,steps,present){[this.#plan,this.#connection,
this.#branch]=[plan,connection,branch];this.steps=steps;this.progress={done:new Set(present)}}static async plan(plan,env,asker){const[{connection},branch]=[plan,plan.repoInfo?.defaultBranchRef?.name];
if(!connection||!branch)return void 0;const secrets=await secretSteps({plan,connection,branch,env,asker});const hasToken=plan.variant.hasApp||!!plan.board||!!env[BOARD_TOKEN]||secrets.present.includes(
BOARD_TOKEN);const settings2=await settingSteps(plan,connection,!hasToken);const[steps,present]=[[...secrets.steps,...settings2.steps],[...secrets.present,...settings2.present]];return new GitHubSetUp(
plan,connection,branch,steps,present)}async run(env,{say,asker,doctor}){const[{progress},connection]=[this,this.#connection];const attempt=(title,act)=>act().catch(error=>{if(error instanceof usage_error.
e)throw error;say(`Not done: ${title}. ${(0,credentials.cZ)(error)}`)});for(const step of this.steps)await attempt(step.title,async()=>{const result=await step.run();if(!result)return;progress.done.add(
result.done);say(result.said)});await attempt("Open a pull request",async()=>{const pull=await openSetUpPull(connection,this.#branch,{cwd:this.#plan.root,env});Object.assign(progress,{pull:pull?.url,isOnDefaultBranch:!pull});
if(pull)say(`The pull request is ${pull.url}`);if(!pull||!await asker?.confirm(`Merge it into ${this.#branch} now?`))return;await attempt("Merge it",async()=>{await mergeSetUpPull(connection,pull);Object.
assign(progress,{pull:void 0,isOnDefaultBranch:true});say('Merged. "git pull" brings your clone up to date.')})});say("");progress.isChecked=await doctor();if(!asker||!progress.isOnDefaultBranch||!progress.
isChecked)return;await attempt("Start a first issue",async()=>{const address=await offerFirstIssue(connection,this.#plan.config,asker);progress.isStarted=address!==void 0;if(address)say(`Castle report\
s on ${address}`)})}}var wake=__webpack_require__(98015);var locate=__webpack_require__(24420);var keyless=__webpack_require__(68089);var strip_json_comments=__webpack_require__(36765);var build=__webpack_require__(
35007);var value=__webpack_require__(42709);var or_else=__webpack_require__(28697);var pasted=__webpack_require__(38954);var shell=__webpack_require__(86626);var stored=__webpack_require__(63180);var redact=__webpack_require__(
22486);;const FILE=".mcp.json";const Values=build.ZUJ.Optional(build.ZUJ.Record(build.ZUJ.String(),build.ZUJ.Union([build.ZUJ.String(),build.ZUJ.Number(),build.ZUJ.Boolean()])));const Listed=build.ZUJ.
Object({command:build.ZUJ.Optional(build.ZUJ.String({pattern:"\\S"})),args:build.ZUJ.Optional(build.ZUJ.Array(build.ZUJ.Union([build.ZUJ.String(),build.ZUJ.Number()]))),env:Values,url:build.ZUJ.Optional(
build.ZUJ.String({pattern:"^(https?://|\\$\\{)"})),headers:Values,disabled:build.ZUJ.Optional(build.ZUJ.Boolean())});async function planMcpImport(root,config,{mcp},asker){const{text}=mcp===false?{text:"\
{}"}:await readIn(root,FILE);const file=(0,or_else.N)(()=>JSON.parse((0,strip_json_comments.A)((0,pasted.A)(text??""),{trailingCommas:true})),void 0);if(!(0,stored.Gv)(file)){const problem=text===void 0?
`There is no ${FILE}`:`${FILE} is not valid JSON`;if(mcp)throw new usage_error.e(`${problem}, so --mcp has nothing to import.`);return{servers:{},notes:text===void 0?[]:[`${problem}, so it is not impo\
rted.`]}}const listed=[file.mcpServers,file.servers].find(stored.Gv)??file;const found={servers:{},notes:[]};const skipped=[];for(const[typed,server]of Object.entries(listed)){const name=typed.toLowerCase().
replace(/[^a-z\d_]+/g,"-").replace(/^[-_]+|-$/g,"").slice(0,30);if(Object.hasOwn(config.mcp,name))continue;const skip=why=>skipped.push(`${typed} is left out: ${why}.`);if(!(0,value.Jl)(Listed,server)||
!server.command===!server.url)skip("it needs either a command or an http address");else if(server.disabled)skip("it is disabled");else if(/(^|[\s/])(docker|podman)(\s|$)/.test(server.command??""))skip(
"the sandbox has no Docker");else if(looksSecret("command",server.command??""))skip("its command seems to hold a secret");else if(name===""||Object.hasOwn(found.servers,name))skip("it needs a name of \
its own, in letters and digits");else found.servers[name]=converted(name,server,found.notes)}const names=Object.keys(found.servers).join(", ");const question=`Give the researcher and the developer the\
 MCP servers in ${FILE} (${names})?`;if(!names||mcp||await asker?.confirm(question))return{...found,notes:[...found.notes,...skipped]};return{servers:{},notes:[`${FILE} has ${names}, which Castle does\
 not start. --mcp imports that.`]}}function converted(name,{command,args=[],env,url,headers},notes){const value2=(label,given,variable=`${name}_${label}`)=>{const text=withPlainVariables(String(given));
if(!looksSecret(label,text))return text;notes.push(`A secret of ${name} is not copied. ${variableName(variable)} stands for the whole value of its ${label}.`);return`\${${variableName(variable)}}`};const values=(given,variable)=>given&&
Object.fromEntries(Object.entries(given).map(([key,each])=>[key,value2(key,each,variable?.(key))]));const argument=(word,index)=>{const flag=/^--?([\w-]+)$/.exec(String(args[index-1]??""))?.[1];return value2(
flag&&!String(word).startsWith("-")?flag:`argument ${index+1}`,word)};const own=command?{command:asShell(withPlainVariables(command.trim()),args),args:args.map(argument),env:values(env,key=>key)}:{url:value2(
"url",url??""),headers:values(headers)};const stated=Object.entries(own).filter(([,each])=>Object.keys(each??{}).length>0);return{...Object.fromEntries(stated),tools:{researcher:["*"],developer:["*"]}}}
const asShell=(command,args)=>args.length===0?command:(0,shell.hD)(command);const variableName=words=>words.replace(/\W+/g,"_").toUpperCase().replace(/^(?=GITHUB_|\d)/,"MCP_");const withPlainVariables=text=>text.
replace(/\$\{(?:workspaceFolder|CLAUDE_PROJECT_DIR|PWD)(?::-[^{}]*)?\}/g,".").replace(/\$\{(?:(?:env|input):([\w-]+)|(GITHUB_\w+))\}/g,(_,...[a,b])=>`\${${variableName(a??b??"")}}`);const isSecretName=name=>(0,
redact.VY)({[name]:"An0ther+Value"}).length>0;const SECRET_SHAPE=/\b(?:Bearer|Basic) +\S|:\/\/[^\s:/@]*:[^\s/@]+@|\b(?=[a-z]*\d)[a-z\d]{24}/i;function looksSecret(label,text){const literal=text.replace(
/\$\{\w+(?::-)?\}/g,"");const inner=[...literal.matchAll(/([\w-]{1,80})(?:=|: *)(?=[^&\s])/g)].map(([,key=""])=>key);const names=literal===text&&!/^(true|false|)$/i.test(text)?[label,...inner]:inner;return names.
some(isSecretName)||SECRET_SHAPE.test(literal)||new redact.pO().find(literal).length>0};async function proposePreview(server,config,asker){if(!server||config.preview)return void 0;const{command,port,dir}=server;
const settings2={command,port,...dir!=="."&&{dir},pages:["/"]};const entries=Object.entries(settings2).map(([key,value2])=>`${key}: ${JSON.stringify(value2)}`);const question=`Give the developer a bro\
wser, and show pictures of the pages in pull requests? Castle would run \`${command}\`.`;return{settings:settings2,line:`preview: { ${entries.join(", ")} }`,isAccepted:await asker?.confirm(question)??
false}}const describePreview=({line,isAccepted})=>isAccepted?line:`off. For a browser, and pictures in pull requests, put this in the config: ${line}`;var detect=__webpack_require__(90698);var common_listing=__webpack_require__(
60204);var languages=__webpack_require__(62863);var checkout=__webpack_require__(60102);var head=__webpack_require__(88364);;async function detectProject(root,env,config){if(!await(0,locate.jH)({cwd:root,
env},"git","rev-parse","--verify","HEAD"))return{setup:[],gates:[],toolchains:[]};return(0,head.V)(await(0,checkout.I8)(root),env,async(repository,head2)=>{const[plan,listing,[toolVersions=""]]=await Promise.
all([(0,detect.bJ)(repository,head2,config),common_listing.l.of(repository,head2,[]),repository.read(head2,[".tool-versions"])]);const servers=languages.Yj.flatMap(({devServer:devServer2})=>devServer2?.(
listing)??[]);const devServer=servers.find(({command})=>!/^(npm|pnpm|yarn) /.test(command))??servers[0];return{setup:plan.setup,gates:plan.gates,toolchains:toolchainsOf(listing,plan,toolVersions),devServer}})}
function toolchainsOf(listing,{setup,installers,gates},toolVersions){const runs=[...setup,...gates].map(({run})=>run).concat(installers.map(({install})=>install));const survey={listing,toolVersions,commands:runs.
map(run=>`${run} 
`).join("")};return languages.Yj.flatMap(({toolchain})=>toolchain?.(survey)??[])}var init_sweep=__webpack_require__(69147);;async function planInit(given,invocation,asker){checkOptions(given);const root=await(0,
locate.jH)(invocation,"git","rev-parse","--show-toplevel");if(!root)throw new usage_error.e(`${invocation.cwd} is not in a git repository. Run this in a clone of yours.`);const[configFile,file]=await Promise.
all([readIn(root,schema.tF),readIn(root,events.A8)]);const stated=(0,parse.o4)(configFile.text);const mcp=await planMcpImport(root,stated,given,asker);const imported=(0,parse.o4)(withServers(configFile.
text??"",mcp.servers));const config={...imported,model:stated.model??(0,keyless.J7)(given.keyless)?.model};const staysWithout=file.text!==void 0&&configFile.text!==void 0&&!config.board&&!isAboutColumns(
given);const options={...given,board:given.board??(staysWithout?false:void 0)};const location=await(0,locate.x5)(invocation,options.repo);const action=await chooseAction({options,invocation,location,old:file.
text,asker});const token=await(0,locate.fm)(invocation,location);const connection=token?(0,locate.v7)(location,token):await withoutToken(options,invocation);const[repoInfo,visibility,project]=await Promise.
all([connection&&readRepository(connection),connection&&(0,init_action.xw)(connection,action),detectProject(root,invocation.env,config)]);const board=connection&&repoInfo&&await planBoard({connection,
repoInfo,config,options,asker});const preview=await proposePreview(project.devServer,config,asker);const fitted=await chooseVariant({options,location,repoInfo,board,config,old:file.text??"",asker});const variant={
...fitted.variant,action,toolchains:project.toolchains,reviewsPushes:config.review!=="off"};const fresh=(0,init_workflow.Vb)(await(0,promises_.readFile)((0,external_node_path_.join)(invocation.bundle,
wake.XC),"utf8"),variant);const isEdited=!!file.text?.trim()&&!(0,init_workflow.O2)(file.text);const text=isEdited&&!options.force?kept(file.text??"",action,options):fresh;const appUrl=typeof options.
app==="string"?options.app.trim():void 0;const workflow={file,fresh,text,isEdited};const backup=isEdited&&options.force?await backupFor(root,file):void 0;const found={root,location,connection,repoInfo,
visibility,project,config,configFile,mcp,backup};return{...found,variant,isFree:fitted.isFree,appUrl,board,workflow,preview}}const kept=(text,action,options)=>options.action===void 0&&(0,init_workflow.
WI)(text)?.startsWith("./")?text:(0,init_workflow.TE)(text,{action});async function chooseVariant(given){const{options,location,repoInfo,board,config,old}=given;const{isEnterpriseServer}=location;const runsOn=options.
runsOn?.trim()??(0,init_workflow.U3)(old);const isFree=isEnterpriseServer||(runsOn?runsOn==="self-hosted":repoInfo?.isPrivate===false);const stated=options.sweep===void 0?(0,init_sweep.G)(old):(0,init_sweep.
U1)(options.sweep);const hasBoard2=(board??config.board)!==void 0;const sweep=stated&&(stated.isChosen||!repoInfo)?stated:(0,init_sweep.N1)({isFree,hasBoard:hasBoard2});const logins=(0,keyless.Au)((0,
keyless.J7)(options.keyless),config,old);const keys=[...keysFor(config,logins),...Object.values(config.providers).flatMap(({keyEnv})=>keyEnv??[])];const hasApp=await chooseApp(given);if(hasApp&&options.
sweep!==void 0)throw new usage_error.e("With the App there is no sweep. Leave --sweep out, or give --no-app.");return{isFree,variant:{hasApp,isEnterpriseServer,runsOn,sweep,keys,logins}}}const isAboutColumns=({
trigger,column:column2,addColumns:addColumns2})=>(trigger??column2??addColumns2)!==void 0;function checkOptions(options){const{app,board,runsOn}=options;if(board===false&&isAboutColumns(options))throw new usage_error.
e("--trigger, --column and --add-columns are about a board, so they cannot go with --no-board.");if(typeof app==="string"&&!/^https?:\/\/[\w.:/[\]-]+$/i.test(app.trim()))throw new usage_error.e(`--app\
 takes the App's address, such as https://castle.example.com, not ${JSON.stringify(app)}.`);if(runsOn!==void 0&&!/^\w[\w.-]*$/.test(runsOn.trim()))throw new usage_error.e(`--runs-on takes one runner l\
abel, such as self-hosted, not ${JSON.stringify(runsOn)}.`)}async function withoutToken({board,repo},invocation){if(board===false)return void 0;return(0,locate.Ng)(invocation,repo).catch(error=>{throw new usage_error.
e(`${error.message} With --no-board, none is needed.`)})}async function chooseAction(given){const{options,invocation,location,old="",asker}=given;if(options.action!==void 0)return(0,init_action.wE)(options.
action);const used=options.force&&!(0,init_workflow.lM)(old)?void 0:(0,init_workflow.WI)(old);if(used&&(0,init_action.ve)(used))return used;const known=await(0,init_action.jd)(invocation.bundle,invocation.
env,location.serverUrl);if(known)return known;if(asker)return asker.text("Where is your copy of Castle, as owner/repo@ref?",init_action.ve,"Give a name and a version, as in acme/castle@v1.");throw new usage_error.
e(`Cannot tell which repository on ${location.serverUrl} this copy of Castle came from. Give --action owner/repo@ref.`)}async function chooseApp({options:{app},board,old,asker}){const before=(0,init_workflow.
lM)(old)||(0,init_workflow.Nx)(old)?!(0,init_workflow.Nx)(old):void 0;const stated=app===void 0?before:app!==false;if(board?.isPersonal&&stated)throw new usage_error.e("An App cannot see a personal bo\
ard. Give --no-app, or use a board of an organization.");if(stated!==void 0||!asker||board?.isPersonal)return stated??false;return asker.choose("How should Castle receive events?",[{value:false,label:"\
From the workflow alone: no server, and card moves wait for a sweep"},{value:true,label:"From the App: a small server of yours, and card moves start at once"}])};const PROPOSE="Open a pull request wit\
h both files, unless the default branch has them";async function init(options,invocation,console2){const[{say},asker]=[console2,options.yes?void 0:console2.asker];const plan=await planInit(options,invocation,
asker);const{workflow,board,connection,repoInfo}=plan;const github=options.filesOnly?void 0:await GitHubSetUp.plan(plan,invocation.env,asker);const draft=configText(plan,board?.board?.url??"(the new b\
oard's address)");const hasChanges=workflow.text!==workflow.file.text||draft!==plan.configFile.text||!!board?.added.length;say([...findings(plan),"",...describeWorkflowChange(plan,options),...describeFileChange(
plan.configFile,draft,options),...github?[...github.steps.map(({title})=>title),PROPOSE]:[]].join("\n"));if(options.dryRun)say("\nThis was a dry run: nothing was changed.");else if(!hasChanges&&!(github&&
(options.yes??asker)))say("\nThere was nothing to change.");else if(!options.yes&&!asker)throw new usage_error.e("Nothing was changed. Give --yes to go ahead without a terminal.");else if(!options.yes&&
!await asker?.confirm("Go ahead?"))return say("Nothing was changed.");else{await assertUnchanged(plan);if(board&&connection&&repoInfo)board.board=await applyBoardPlan(board,connection,repoInfo);await writeFiles(
plan);say(`
The files are ready.${board?.isFresh?` The board is ${board.board?.url}`:""}`);await github?.run(invocation.env,{...console2,asker})}const steps=leftToDo(plan,github?.progress).map((step,index)=>`${index+
1}. ${step}`.replaceAll("\n","\n   "));const isUnknown=plan.workflow.file.text&&!github;if(steps.length>0)say(`
Left to do${isUnknown?", unless it is done already":""}:
${steps.join("\n")}`)}function configText({configFile,config,board,variant,location,project,mcp,preview},boardUrl){const schema2=(0,init_action.Mh)(variant.action,location.serverUrl,"docs/castle.schem\
a.json").raw;const hasTests=project.gates.some(({kind})=>kind==="test");const proposed=preview&&!preview.isAccepted?`# ${preview.line}
`:"";const start=withServers(withModel(configFile.text??newConfig(schema2,hasTests)+proposed,config.model),mcp.servers);const text=preview?.isAccepted?withPreview(start,preview.settings):start;return board?
withBoard(text,config,boardUrl,board.columns):text}async function assertUnchanged({root,configFile,workflow,backup}){for(const{path,text}of[configFile,workflow.file,...backup?[backup]:[]])if((await readIn(
root,path)).text!==text)throw new usage_error.e(`${path} has changed meanwhile. Run this again.`)}async function writeFiles(plan){const{root,configFile,workflow,backup}=plan;const config=configText(plan,
plan.board?.board?.url??"");if(config!==configFile.text)await writeIn(root,configFile,config);if(backup)await writeIn(root,backup,workflow.file.text??"");if(workflow.text!==workflow.file.text)await writeIn(
root,workflow.file,workflow.text)}function findings(plan){const{location,repoInfo,project,variant,isFree,board,config,workflow,mcp,preview}=plan;const[parent,sweep]=[repoInfo?.parent?.nameWithOwner,(0,
init_sweep.G)(workflow.text)];const where=dir=>dir==="."?"":` (in ${dir})`;const rows=[["Repository",location.url+(parent?` (a fork: --repo ${parent} sets up the original)`:"")],["Action",variant.action],
["Events",variant.hasApp?"from the App":"from the workflow, with no server"],...sweep&&!variant.hasApp?[["Sweep",(0,init_sweep.YL)(sweep,isFree)]]:[],["Toolchain",project.toolchains.map(({name})=>name).
join(", ")||"none found"],...project.setup.map(({run,dir})=>["Set-up",`${run}${where(dir)}`]),...project.gates.map(({name,run,dir})=>["Gate",`${name}: ${run}${where(dir)}`]),...preview?[["Preview",describePreview(
preview)]]:[],...mcp.notes.map(note=>["MCP",note]),...board?boardRows(board):[["Board",config.board?`${config.board} (left as it is)`:"none (--board sets one up)"]]];return rows.map(([name,value2])=>`${`${name}\
:`.padEnd(12)}${value2}`)}function boardRows({board,title,names,added,columns,isFresh}){const idsIn=name=>COLUMN_IDS.filter(id2=>(0,stages.q)(columns[id2],name));const note=name=>added.includes(name)?
" (new)":"";const used=isFresh?[]:names.filter(name=>idsIn(name).length>0);return[["Board",board?`${title} (${board.url})`:`${title} (new)`],...isFresh?[["Columns",names.join(", ")]]:[],...used.map(name=>[
"Column",`${name}${note(name)}: ${idsIn(name).join(", ")}`]),["Starts in",triggersOf(names,columns).join(", ")||"no column"]]}function describeWorkflowChange({workflow:{file,fresh,text,isEdited},backup},options){
const news=describeFileChange(file,text,options);if(!isEdited)return news;if(backup)return[...news,`  Your version is kept as ${backup.path}.`];return[...news,"  Your edits stay. --force would replace\
 them, and make these changes:",difference(text,fresh)]}function describeFileChange({path,text:old},text,{dryRun}){if(old===text)return[`Keep ${path}`];if(old!==void 0)return[`Change ${path}`,difference(
old,text)];return[`Create ${path}`,...dryRun?[difference("",text)]:[]]}var log_text=__webpack_require__(3119);;async function answer(prompt){const value2=await prompt;if((0,dist.FZ)(value2))throw new usage_error.
e('Stopped. "castle init" goes on from here.');return value2}const typedIn=prompt=>async(question,fits,hint)=>{const validate=(typed="")=>fits(typed.trim())?void 0:hint;return(await answer(prompt({message:(0,
log_text.k)(question),validate}))??"").trim()};const terminal={async choose(message,choices){const options=choices.map(({label},value2)=>({value:value2,label:(0,log_text.k)(label)}));return choices[await answer(
(0,dist.Lt)({message,options}))].value},confirm:message=>answer((0,dist.lJ)({message})),text:typedIn(dist.Qq),secret:typedIn(dist.wJ)};function setUp(options,invocation){return init(options,invocation,
{say:lines=>console.log((0,log_text.k)(lines)),asker:process.stdin.isTTY&&process.stdout.isTTY?terminal:void 0,doctor:async()=>await(await Promise.all([__webpack_require__.e(2695),__webpack_require__.
e(7821),__webpack_require__.e(1260),__webpack_require__.e(907),__webpack_require__.e(7685),__webpack_require__.e(6624),__webpack_require__.e(630),__webpack_require__.e(9146),__webpack_require__.e(2563),
__webpack_require__.e(9476),__webpack_require__.e(7906),__webpack_require__.e(4381),__webpack_require__.e(5612),__webpack_require__.e(4383),__webpack_require__.e(9261),__webpack_require__.e(2055),__webpack_require__.
e(8457)]).then(__webpack_require__.bind(__webpack_require__,53690))).doctor({repo:options.repo,sandbox:"on"},invocation)===0})}})};
