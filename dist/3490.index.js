export const id=3490;export const ids=[3490,435];export const modules={53490:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{demo:()=>demo,modelNotice:()=>modelNotice,sandboxForScript:()=>sandboxForScript});var promises_=__webpack_require__(51455);var external_node_os_=__webpack_require__(
48161);var external_node_path_=__webpack_require__(76760);var models=__webpack_require__(39958);var git_git=__webpack_require__(61663);var sandbox=__webpack_require__(87352);var progress=__webpack_require__(
96114);var run=__webpack_require__(90435);var external_node_events_=__webpack_require__(78474);var external_node_http_=__webpack_require__(37067);var consumers_=__webpack_require__(38321);;const read=(...paths)=>({
calls:paths.map(path=>["read",{path}])});const replies_submit=report=>({calls:[["submit",report]]});const research={outcome:"proceed",size:"normal",summary:"`split` rounds one share and gives it to ev\
eryone, so the rounding error is multiplied by the group's size.",findings:["src/split.js:4 rounds `cents / people.length` once; nothing accounts for the remainder.","src/receipt.js:7 is the only call\
er. It prints the bill as the total, which hides the gap.","test/split.test.js:8 tries only a bill that divides evenly."]};const architecture={outcome:"proceed",summary:"Round each share down, then ha\
nd out the cents that are left, one each.",approach:"Change only `split`. Fewer cents are left than there are people, so one each to the first in the list keeps all shares within a cent. Giving them a\
ll to one person would not.",specs:[{title:"Hand out the leftover cents",goal:"`split` returns shares that add up to the bill.",change:"behaviour",criteria:["The shares add up to the bill","No two sha\
res differ by more than a cent"]}]};const testDesign={outcome:"proceed",summary:"Two tests beside the existing ones, with the issue's own amounts.",tests:{"S1.1":'test/cents.test.js, "shares add up to\
 the bill": $100.00 among three is 33.34, 33.33 and 33.33.',"S1.2":'test/cents.test.js, "spreads the leftover cents": $200.00 among three is 66.67, 66.67 and 66.66.'}};const NEW_TESTS=`import assert f\
rom "node:assert/strict";
import { test } from "node:test";
import { split } from "../src/split.js";

const amounts = (cents) => split(cents, ["Ana", "Ben", "Cho"]).map((share) => share.cents);

test("shares add up to the bill", () => {
  assert.deepEqual(amounts(10000), [3334, 3333, 3333]);
});

test("spreads the leftover cents", () => {
  assert.deepEqual(amounts(20000), [6667, 6667, 6666]);
});
`;const BUG=`  const share = Math.round(cents / people.length);
  return people.map((name) => ({ name, cents: share }));`;const FIX=`  const share = Math.floor(cents / people.length);
  const leftover = cents - share * people.length;
  return people.map((name, index) => ({ name, cents: index < leftover ? share + 1 : share }));`;const implementation={outcome:"done",summary:"Shares are rounded down, and the leftover cents go one eac\
h to the first people in the list."};const audit={outcome:"approved",summary:"`split` rounded one share and charged it to everyone, so the shares could miss the bill. It now rounds down and hands out \
the leftover cents, one each.",criteria:{"S1.1":{verdict:"met",test:"shares add up to the bill"},"S1.2":{verdict:"met",test:"spreads the leftover cents"}},findings:[],lookFirst:["src/split.js:6: the f\
irst people in the list always pay the extra cent."],unproven:"Both new tests are a cent off with the old rounding.",unverified:["No test splits a refund (a negative bill)."]};const REPLIES={researcher:[
{calls:[["search",{pattern:"split\\("}]]},read("src/split.js","src/receipt.js","test/split.test.js"),replies_submit(research)],architect:[read("src/split.js"),replies_submit(architecture)],"test-desig\
ner":[read("test/split.test.js"),replies_submit(testDesign)],developer:[read("src/split.js","test/split.test.js"),{text:"The tests first, to see them fail.",calls:[["write",{path:"test/cents.test.js",
content:NEW_TESTS}],["bash",{command:"node --test"}]]},{text:"Both are a cent off, as the issue says. Now the fix.",calls:[["edit",{path:"src/split.js",old:BUG,new:FIX}],["bash",{command:"node --test"}]]},
replies_submit(implementation)],auditor:[read("src/split.js","src/receipt.js"),replies_submit(audit)]};;async function serveReplies(){const server=(0,external_node_http_.createServer)((request,response)=>{
(0,consumers_.json)(request).then(body=>eventsFor(body)).then(events=>response.writeHead(200,{"content-type":"text/event-stream"}).end(events),({message})=>response.writeHead(400).end(JSON.stringify({
error:{message}})))});await(0,external_node_events_.once)(server.listen(0,"127.0.0.1"),"listening");const{port}=server.address();return{model:"openai/scripted",env:{OPENAI_BASE_URL:`http://127.0.0.1:${port}\
/v1`,OPENAI_API_KEY:"the-demo-needs-no-key"},close:()=>server.close().closeAllConnections()}}function eventsFor({messages,tools}){const system=JSON.stringify(messages[0]?.content);const turn=messages.
filter(({role})=>role==="assistant").length;const reply=Object.entries(REPLIES).find(([role])=>system.includes(`You are Castle's ${role}.`))?.[1][turn];if(!reply)throw new Error(`The demo has no scrip\
ted reply to this: ${JSON.stringify(messages.at(-1)?.content)}`);const chunk={choices:[{index:0,delta:deltaOf(reply,turn,tools),finish_reason:"tool_calls"}]};return`data: ${JSON.stringify(chunk)}

data: [DONE]

`}const deltaOf=({text,calls},turn,tools)=>({role:"assistant",content:text,tool_calls:calls.map(([name,args],index)=>({index,id:`call_${turn}_${index}`,type:"function",function:{name,arguments:JSON.stringify(
askedFor(args,tools.find(tool=>tool.function.name===name)))}}))});const askedFor=(args,tool)=>Object.fromEntries(Object.entries(args).filter(([key])=>key in(tool?.function.parameters.properties??{})));
;const ISSUE_FILE="ISSUE.md";async function demo(options,{bundle,env}){if(options.model)await(0,models.A)(options.model,{},env);console.error(modelNotice(options.model));const sandbox2=options.model||
options.sandbox==="off"?options.sandbox:await sandboxForScript(bundle,env);const cwd=await sampleRepository(bundle,env);console.error(`
${(0,progress.T)(await(0,promises_.readFile)((0,external_node_path_.join)(cwd,ISSUE_FILE),"utf8"),process.stderr)}
`);const script=options.model?void 0:await serveReplies();try{const invocation={cwd,bundle,env:{...env,...script?.env}};return await(0,run.runLocally)(ISSUE_FILE,{model:options.model??script?.model,sandbox:sandbox2},
invocation)}finally{script?.close();console.log(`The sample's repository is ${cwd}. To see the change:
  git -C "${cwd}" log -p --branches ^main`)}}async function sampleRepository(bundle,env){const cwd=await(0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"castle-demo-"));
await(0,promises_.cp)((0,external_node_path_.join)(bundle,"demo"),cwd,{recursive:true});const git=new git_git.TU((0,external_node_path_.join)(cwd,".git"),env);const identity=["-c","user.name=Castle","\
-c","user.email=castle@localhost"];await git.text(["init","--initial-branch=main"],{cwd});await git.text(["add","."],{cwd});await git.text([...identity,"commit","--message=Share a bill between friends"],
{cwd});return cwd}const modelNotice=model=>model?`${model} does the work, at your cost.`:"The model's replies are scripted: no key, no cost.\nThe edits, tests and gates are real. Add --model provider/i\
d for a real model.";async function sandboxForScript(bundle,env){try{const plain={...env,RUNNER_ENVIRONMENT:void 0};await(0,sandbox.Sl)({mode:"on",bundle,env:plain,allow:[],ports:[],pass:{}});return"o\
n"}catch(error){if(!(error instanceof sandbox.ES))throw error;console.error("No sandbox works here (it needs Linux and bubblewrap), so the scripted commands run without one.");return"off"}}}),62594:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>interruption,t:()=>INTERRUPTED});const INTERRUPTED=130;const ECHO_MS=1e3;function interruption(){const cancel=new AbortController;let first=Infinity;const onSignal=()=>{
if(Date.now()-first>ECHO_MS)process.exit(INTERRUPTED);first=Math.min(first,Date.now());cancel.abort()};for(const signal of["SIGINT","SIGTERM","SIGHUP"])process.on(signal,onSignal);process.stderr.on("e\
rror",()=>void 0);return cancel.signal}}),94629:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Z:()=>projectOptionsFor,h:()=>localJobOptions});
var _redact_redact_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22486);var _interruption_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(62594);const localJobOptions=(invocation,checkout,issue,tracker)=>({
...invocation,issue:0,tracker,address:{url:checkout.url},lender:checkout.lender,defaultBranch:checkout.branch,recordRef:issue.recordRef,isHosted:false,resolveRepo:checkout.resolveRepo,isPublic:false,temp:invocation.
env.TMPDIR,setupEnv:{}});const projectOptionsFor=(invocation,sandbox,progress)=>({...invocation,sandbox,setupEnv:{},temp:invocation.env.TMPDIR,redactor:new _redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.
p((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.V)(invocation.env)),cancel:(0,_interruption_js__WEBPACK_IMPORTED_MODULE_1__.Y)(),log:(kind,text)=>progress.log(kind==="step"?"say":kind,text)})}),96114:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>quoted,k:()=>Progress});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
3119);const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";const CLEAR_LINE="\r\x1B[K";function quoted(text,{isTTY,columns}){const width=Math.max((columns||80)-2,20);const overlong=new RegExp(
`^(?=.{${width+1}}).+`,"gm");const wrap=line=>line.replace(new RegExp(`(.{1,${width}})(?: |$)`,"g"),"$1\n").trimEnd();return(isTTY?text.trim().replace(overlong,wrap):text.trim()).replace(/^/gm,"\u2502 ")}
class Progress{#stream;#started=Date.now();#timer;#activity="";constructor(stream){this.#stream=stream;this.#timer=stream.isTTY?setInterval(()=>this.#draw(),100).unref():void 0}log(kind,raw){const text=(0,
_render_log_text_js__WEBPACK_IMPORTED_MODULE_1__.k)(raw);if(kind==="result")return;this.#activity=kind==="step"||kind==="warning"?"":text.replace(/\s+/g," ");if(kind==="warning")this.#print(this.#styled(
"yellow",`! ${text}`));else if(kind==="step")this.#print(text);else if(!this.#timer)this.#print(`  ${this.#activity}`)}show(markdown){const open=markdown.replace(/<details>[^]*<\/details>|<\/?sub>/g,"");
this.#print(`
${this.#styled("cyan",quoted((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_1__.k)(open),this.#stream))}
`)}close(){clearInterval(this.#timer);this.clear()}clear(){if(this.#timer)this.#stream.write(CLEAR_LINE)}#styled(colour,text){return this.#timer&&this.#stream.hasColors()?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.
styleText)(colour,text):text}#print(text){this.#stream.write(`${this.#timer?CLEAR_LINE:""}${text}
`)}#draw(){const elapsed=Date.now()-this.#started;const line=`${FRAMES[Math.floor(elapsed/100)%FRAMES.length]} ${Math.floor(elapsed/1e3)} s  ${this.#activity}`;this.#stream.write(CLEAR_LINE+line.slice(
0,(this.#stream.columns||80)-1))}}}),90435:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{runLocally:()=>runLocally});var external_node_path_=__webpack_require__(76760);var build=__webpack_require__(35007);var git=__webpack_require__(61663);var run=__webpack_require__(98381);var local_checkout=__webpack_require__(
60102);var issue_file=__webpack_require__(17702);var external_node_child_process_=__webpack_require__(31421);var external_node_fs_=__webpack_require__(73024);;const EXCLUSIVE={darwin:32|external_node_fs_.
constants.O_NONBLOCK,win32:268435456};function tryLock(path){(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path),{recursive:true});const exclusive=EXCLUSIVE[process.platform];let file;
try{file=(0,external_node_fs_.openSync)(path,external_node_fs_.constants.O_RDWR|external_node_fs_.constants.O_CREAT|(exclusive??0))}catch(error){if(["EAGAIN","EBUSY"].includes(error.code??""))return void 0;
throw error}if(exclusive!==void 0||flock(file))return()=>(0,external_node_fs_.closeSync)(file);(0,external_node_fs_.closeSync)(file);return void 0}function flock(file){const{status,stderr,error}=(0,external_node_child_process_.
spawnSync)("flock",["-n","3"],{stdio:["ignore","ignore","pipe",file],env:{PATH:`/usr/bin:/bin:${process.env.PATH}`},encoding:"utf8"});if(status===0||status===1&&!stderr)return status===0;throw new Error(
`Castle cannot lock the issue with flock, from util-linux: ${error?.message??stderr.trim()}`)}var local_tracker=__webpack_require__(52260);var usage_error=__webpack_require__(45632);var stored=__webpack_require__(
63180);var redact=__webpack_require__(22486);var log_text=__webpack_require__(3119);var model_error=__webpack_require__(43760);var gates=__webpack_require__(15245);var damage=__webpack_require__(69711);
var job=__webpack_require__(18848);var decide=__webpack_require__(81637);var pipeline_spend=__webpack_require__(84567);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(38726);
var pipeline_work=__webpack_require__(87854);var figures=__webpack_require__(70620);;function stagesLeft(job2){if(job2.trusted.configError)throw job2.trusted.configError;const{state}=(0,decide.L)(job2.
state,job2.observed,job2.config);const isLeft=stage=>!(0,stages.Y8)(stage,state.stage,job2.config);return{state,stages:state.status==="running"?(0,stages.ZL)(job2.config).filter(isLeft):[]}}const checkBeforeRun=jobOptions=>(0,
job.e)(jobOptions,async job2=>{if(stagesLeft(job2).stages.length===0||job2.record.faults.length>0)return;for(const role of await job2.roles.inUse())await job2.roles.modelOf(role);job2.roles.webTools();
await job2.repos.check()});const dryRun=jobOptions=>(0,job.e)(jobOptions,async job2=>{const{state,stages:stages2}=stagesLeft(job2);for(const{problem}of await(0,damage.x)(job2.repos))job2.log("warning",
`${problem} A run keeps the damaged record aside, and offers to start afresh.`);job2.record.apply({kind:"observed",observed:job2.observed});const work=state.repos[pipeline_state.yZ];const nameOf=async stage=>job2.
roles.modelOf(await job2.roles.forStage(stage)).then(({name})=>({stage,model:name,problem:void 0}),error=>{if(error instanceof model_error.m)return{stage,model:null,problem:error.message};throw error});
return{title:job2.observed.issue.title,base:work?.base??job2.trusted.commit,branch:work?.branch??(0,pipeline_work.at)(job2.config.branchPrefix,{...job2.observed.issue,number:0},[]),stages:await Promise.
all(stages2.map(nameOf)),...await(0,gates.FH)(job2.repos.repository,await job2.repos.composeTree(job2.repos.home,job2.trusted.commit),job2.config,job2.repos.layoutOf(job2.repos.home)),budgetUsd:(0,pipeline_spend.
oY)(state.spend,job2.config).usd,spentUsd:(0,pipeline_spend.RT)(state.spend).usd}});function dryRunText(plan){return[`Issue:   ${plan.title}`,`Branch:  ${plan.branch}, from ${plan.base.slice(0,7)}`,...plan.
stages.map(({stage,model})=>`Stage:   ${(0,stages.Gg)(stage)}${model?`, on ${model}`:""}`),...plan.stages.length===0?["Stages:  none left"]:[],...plan.setup.map(({run:run2})=>`Set-up:  ${run2}`),...plan.
gates.map(({name,run:run2})=>`Gate:    ${name}: ${run2}`),`Budget:  ${(0,figures.E9)(plan.spentUsd)} of ${(0,figures.E9)(plan.budgetUsd)} spent`,...new Set(plan.stages.flatMap(({problem})=>problem?`Mi\
ssing: ${problem}`:[])),"This was a dry run: no model was called and nothing was written."].join("\n")}var job_options=__webpack_require__(94629);var cli_progress=__webpack_require__(96114);var schema=__webpack_require__(
60445);var repos=__webpack_require__(49286);var pull=__webpack_require__(10762);var render_status=__webpack_require__(83115);;const EXIT_CODES={ready:0,failed:1,parked:3};const STATUSES={ready:"ready",
done:"ready",parked:"parked",queued:"parked"};const ANSWER="Answer in the issue file, below its title, and run it again.";const NEXT={approved:"",merged:"",budget:"Run it again with a higher --budget.",
readings:`${ANSWER} With no answer, Castle takes the first reading.`,question:ANSWER,damaged:"Run it again to start afresh from there.",refused:"Change the issue file, and run it again.",unimplementable:"\
Change the issue file, and run it again."};const dayIsSpent=({budget})=>`This repository's local runs have spent or reserved so much of today's ${(0,figures.E9)(budget.dailyUsd)} (\`budget.dailyUsd\`) t\
hat too little is left for another call. Run it again after midnight UTC or when other runs have ended, or commit a higher cap in ${schema.tF}.`;function resultOf({state,reports,config,failure}){const{
status,end}=state;const work=state.repos[pipeline_state.yZ];const{spend}=state;const readings=end?.cause==="readings"?reports.research?.readings??[]:[];const isKept=work&&!work.head.secrets&&(0,repos.
wY)(state);const main=(0,repos.HV)(state);const others=(0,repos.AV)(state).filter(([,{repo,pushed}])=>repo&&pushed);const reason=[status==="queued"?"Out of budget for today.":`${(0,render_status.Pl)(state)}\
.`,end?(0,render_status.A3)(end,state,config):status==="queued"?dayIsSpent(config):failure,...readings.map((reading,index)=>`${index+1}. ${reading}`),status!=="ready"&&state.notice,...others.map(([folder,
{repo,branch}])=>(0,repos.Xz)(folder)?`The submodule ${folder} has the branch ${branch} too. Push that one first.`:`${repo} has the branch ${branch}.`),status==="queued"?"":(end&&NEXT[end.cause])??"Ru\
n it again to go on from here.",isKept&&end?.cause!=="publish"&&"The work so far is kept: --draft writes it to a branch."];return{status:STATUSES[status]??"failed",reason:reason.filter(Boolean).join("\
\n"),branch:main?.pushed?main.branch:null,report:main?.pushed?(0,pull.c2)(state,reports):null,usage:{...(0,pipeline_spend.GG)(spend),...(0,pipeline_spend.RT)(spend),lostUsd:spend.lost.usd,isUpperEstimate:(0,
pipeline_spend.zn)(spend)}}}function resultText({reason,branch,report,usage},spend){const cost=!report&&usage&&usage.tokens>0&&(0,figures.xU)(spend);return[report?.replace(/<\/?sub>/g,""),reason,cost,
branch&&`Branch: ${branch}`].filter(Boolean).join("\n\n")};const PRINTED=build.ZUJ.Object({status:stored.Id,branch:stored.Id,base:stored.Id,stages:build.ZUJ.Array(build.ZUJ.Object({stage:stored.Id,model:stored.
Id}))});const DISK_FULL="The disk is full, so the run cannot go on. Its work is kept up to the last checkpoint. Free some space, and run it again.";async function runLocally(file,options,invocation){const redactor=new redact.
p((0,redact.V)(invocation.env));const[issue,checkout]=await Promise.all([(0,issue_file.s)((0,external_node_path_.resolve)(invocation.cwd,file),redactor),(0,local_checkout.I8)(invocation.cwd)]);issue.recordRef=
await(0,local_checkout.DQ)(checkout,(0,issue_file.cS)(issue))??issue.recordRef;const organisation=(0,local_checkout.az)(invocation.cwd,options.org);const unlock=options.dryRun?void 0:lock(issue,checkout);
const progress=new cli_progress.k(process.stderr);const tracker=new local_tracker.S(issue,checkout,options,(key,body)=>key!=="status"&&progress.show(body));const live={activity:"Getting ready",since:Date.
now()};const leave=options.dryRun?void 0:tracker.mailbox.reportPresence(live);const jobOptions={...(0,job_options.h)(invocation,checkout,issue,tracker),...options,organisation,recordDir:checkout.gitDir,
redactor,cancel:whenInterrupted(),log(kind,text){if(kind==="tool"||kind==="step")live.activity=text;progress.log(kind,text)}};const print=(value,text)=>{progress.close();const mask=prose=>redactor.redact(
prose);console.log(options.json?JSON.stringify((0,stored.uw)(PRINTED,value,mask)):mask((0,log_text.k)(text)))};try{if(checkout.warning)progress.log("warning",checkout.warning);if(options.dryRun){const plan=await dryRun(
jobOptions);redactor.exempt(plan.branch);print(plan,dryRunText(plan));return EXIT_CODES.ready}if(!options.draft)await checkBeforeRun(jobOptions);let outcome=await(0,run.b)(jobOptions);while(tracker.takeNext()){
live.since=Date.now();outcome=await(0,run.b)(jobOptions)}const result=resultOf(outcome);print(result,resultText(result,outcome.state.spend));return EXIT_CODES[result.status]}catch(error){throw(0,git.b$)(
error)?new Error(`${DISK_FULL}
${error.message}`):error}finally{await leave?.();unlock?.();progress.close()}}function lock({title,recordRef},{gitDir}){const unlock=tryLock((0,external_node_path_.join)(gitDir,"castle",`${(0,issue_file.
ol)(recordRef)}.lock`));if(unlock)return unlock;throw new usage_error.e(`Another "castle run" is already working on "${title}" in this repository. Wait for it, or follow and stop it with "castle statu\
s --watch".`)}function whenInterrupted(){const cancel=new AbortController;const abort=()=>cancel.abort();process.once("SIGINT",abort).once("SIGTERM",abort).on("SIGHUP",abort);for(const stream of[process.
stdout,process.stderr])stream.on("error",abort);return cancel.signal}}),37554:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{g:()=>branchStatesIn});var _git_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(61663);async function branchStatesIn(git,results,squashes=new Map){const lines=async(args,input)=>new Set((await git.
text(args,{input})).split("\n"));const commits=results.map(({pushed})=>`${pushed}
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
root).href};throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`--org takes a clone of the organisation's .github repository, and ${root} is no clone.`)}})};
