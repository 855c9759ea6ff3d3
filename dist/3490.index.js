export const id=3490;export const ids=[3490,1548];export const modules={97775:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Pw:()=>NoRecord,Ry:()=>findIssue,lK:()=>isRunName});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);
var _github_api_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(93410);var _github_route_pull_events_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14879);var _local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
17702);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(45632);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(7161);var _redact_redact_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
22486);var _address_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(19632);var _locate_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(24420);var _status_scanner_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
53393);var _status_sources_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(81738);class NoRecord extends _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e{}const SHORT_NAME=/^[0-9a-f]{8}$/;const isRunName=typed=>/^(?:[a-z\d-]+-)?[\da-f]{8}$/.
test(typed);async function findIssue(typed,terminal,where={}){const wanted=typed.trim();const address=SHORT_NAME.test(wanted)?void 0:(0,_address_js__WEBPACK_IMPORTED_MODULE_10__.P1)(wanted);if(address)
return byNumber(address.number,terminal,{...where,repo:address.repo??where.repo});if(where.github)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`--github takes an issue's number or ad\
dress, not ${JSON.stringify(typed)}.`);const source=await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.j1)(terminal);if(!source)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`Run\
 this inside the git repository in which ${wanted} was run.`);const path=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd,typed);if((await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
stat)(path).catch(()=>void 0))?.isFile()){const issue=await(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.s)(path,new _redact_redact_js__WEBPACK_IMPORTED_MODULE_5__.pO((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_5__.
VY)(terminal.env)));const record2=await only(source,(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.cS)(issue));if(record2)return record2;throw new NoRecord(`This repository has no record of "${issue.
title}". "castle run ${wanted}" starts one.`)}const name=wanted.toLowerCase().replace(source.pattern.slice(0,-1),"");const pattern=source.pattern.replace("*",SHORT_NAME.test(name)?`*-${name}`:name);const record=/^[a-z0-9-]+$/.
test(name)&&await only(source,pattern);if(record)return record;throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`${wanted} is not an issue number, an issue file or the name of a local ru\
n. "castle status --all" lists them.`)}async function byNumber(number,terminal,where){const{url,name}=await(0,_locate_js__WEBPACK_IMPORTED_MODULE_6__.x5)(terminal,where.repo);const here=where.github?void 0:
await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.j1)(terminal);const local=here&&await only(here,(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.Rp)(url,number));if(local?.live)return local;
const readHosted=async()=>{const source=await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.$E)(terminal,where.repo);const own=await only(source,(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__.
Ji)(number));if(local||own&&!own.state.theirPull)return own;const issue2=await byPull(number,source,terminal);if(!own||!issue2)return own??issue2;return["done","idle"].includes(own.state.status)?{...issue2,
other:own}:{...own,other:issue2}};const hosted=where.local?void 0:await readHosted().catch(error=>{if(local)return void 0;throw error});const rank=({state,savedAt})=>state.status==="idle"?0:savedAt;const isLocal=local&&
(!hosted||hosted.state.status!=="running"&&rank(local)>rank(hosted));const issue=isLocal?local:hosted;if(issue)return issue;throw new NoRecord(`Castle has no ${where.local?"local run":"record"} of iss\
ue ${number} in ${name}, nor of such a pull request. "castle status --all" lists those that it has, and "castle run ${number}" starts work on an issue.`)}async function byPull(number,source,terminal){
const{api,repo,serverUrl}=source.connection;const pull=(await(0,_github_api_js__WEBPACK_IMPORTED_MODULE_11__.F9)(api.rest.pulls.get({...repo,pull_number:number})))?.data;if(!pull||pull.head.repo?.full_name!==
pull.base.repo.full_name)return void 0;const[,other]=/^<!-- castle:issue ([\w.-]+\/[\w.-]+)#/m.exec(pull.body??"")??[];const home=other?await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.$E)(terminal,
`${serverUrl}/${other}`):source;const named=(0,_github_route_pull_events_js__WEBPACK_IMPORTED_MODULE_2__.v1)(pull);const issue=named===void 0?void 0:await only(home,(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__.
Ji)(named));return issue&&(issue.state.attempt>1||issue.row.pulls.some(each=>each.number===number))?issue:void 0}async function only(source,pattern){const{issues,unreadable}=await new _status_scanner_js__WEBPACK_IMPORTED_MODULE_7__.
Lp(source).scan(pattern);if(!issues[0]&&unreadable[0])throw new Error(unreadable[0]);return issues[0]}}),11345:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ct:()=>flat,Ms:()=>padding,cz:()=>clipped,oZ:()=>displayFor,vG:()=>drawn});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var string_width__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
83831);var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50907);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3119);function displayFor(stream){const hasColours=stream.
isTTY&&stream.hasColors();return{width:stream.isTTY?stream.columns||80:Infinity,paint:(tone,text)=>tone&&hasColours?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(tone,text):text}}const flat=text=>(0,
_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(text).replace(/\s+/g," ").trim();function clipped(text,width){const start=text.slice(0,8*width);if(width===Infinity||start===text&&(0,string_width__WEBPACK_IMPORTED_MODULE_3__.
A)(text)<=width)return text;const[first]=(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(start,Math.max(1,width-1),{hard:true,wordWrap:false,trim:false}).split("\n");return`${first}\u2026`}const padding=(text,width)=>"\
 ".repeat(Math.max(0,width-(0,string_width__WEBPACK_IMPORTED_MODULE_3__.A)(text)));function drawn({text,tone,margin=""},display){const room=Math.max(1,display.width-margin.length);return(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.
k)(text).split("\n").flatMap(row=>room===Infinity?row:wrapped(row.replaceAll("	","    "),room)).map(row=>row===""?display.paint("dim",margin.trimEnd()):display.paint("dim",margin)+display.paint(tone,row))}
function wrapped(row,room){const maybeWide=row.match(/[^ -\u10ff]/g)?.length??0;if(row.length+maybeWide<=room)return[row];if(maybeWide>0)return(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(row,room,{hard:true,
trim:false}).split("\n");return row.match(new RegExp(`.{1,${room}}$|.{${room>>1},${room-1}} |.{${room}}`,"g"))??[""]}}),53490:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{demo:()=>demo,modelNotice:()=>modelNotice,sandboxForScript:()=>sandboxForScript});var promises_=__webpack_require__(
51455);var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(76760);var models=__webpack_require__(39958);var git_git=__webpack_require__(61663);var sandbox=__webpack_require__(
23719);var progress=__webpack_require__(96114);var run=__webpack_require__(91548);var external_node_events_=__webpack_require__(78474);var external_node_http_=__webpack_require__(37067);var consumers_=__webpack_require__(
38321);;const read=(...paths)=>({calls:paths.map(path=>["read",{path}])});const replies_submit=report=>({calls:[["submit",report]]});const research={outcome:"proceed",size:"normal",summary:"`split` ro\
unds one share and gives it to everyone, so the rounding error is multiplied by the group's size.",findings:["src/split.js:4 rounds `cents / people.length` once; nothing accounts for the remainder.","\
src/receipt.js:7 is the only caller. It prints the bill as the total, which hides the gap.","test/split.test.js:8 tries only a bill that divides evenly."]};const architecture={outcome:"proceed",summary:"\
Round each share down, then hand out the cents that are left, one each.",approach:"Change only `split`. Fewer cents are left than there are people, so one each to the first in the list keeps all share\
s within a cent. Giving them all to one person would not.",specs:[{title:"Hand out the leftover cents",goal:"`split` returns shares that add up to the bill.",change:"behaviour",criteria:["The shares a\
dd up to the bill","No two shares differ by more than a cent"]}]};const testDesign={outcome:"proceed",summary:"Two tests beside the existing ones, with the issue's own amounts.",tests:{"S1.1":'test/ce\
nts.test.js, "shares add up to the bill": $100.00 among three is 33.34, 33.33 and 33.33.',"S1.2":'test/cents.test.js, "spreads the leftover cents": $200.00 among three is 66.67, 66.67 and 66.66.'}};const NEW_TESTS=`\
import assert from "node:assert/strict";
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
...invocation,issue:issue.github?.number??0,tracker,address:{url:checkout.url},lender:checkout.lender,defaultBranch:checkout.branch,recordRef:issue.recordRef,isHosted:false,resolveRepo:checkout.resolveRepo,
isPublic:false,temp:invocation.env.TMPDIR,setupEnv:{}});const projectOptionsFor=(invocation,sandbox,progress)=>({...invocation,sandbox,setupEnv:{},temp:invocation.env.TMPDIR,redactor:new _redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.
pO((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_0__.VY)(invocation.env)),cancel:(0,_interruption_js__WEBPACK_IMPORTED_MODULE_1__.Y)(),log:(kind,text)=>progress.log(kind==="step"?"say":kind,text)})}),
96114:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>quoted,k:()=>Progress});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
57975);var _admin_status_display_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(11345);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3119);const FRAMES="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F";
const CLEAR_DOWN="\r\x1B[J";const UP="\x1B[A";function quoted(text,{isTTY,columns}){const width=Math.max((columns||80)-2,20);const overlong=new RegExp(`^(?=.{${width+1}}).+`,"gm");const wrap=line=>line.
replace(new RegExp(`(.{1,${width}})(?: |$)`,"g"),"$1\n").trimEnd();return(isTTY?text.trim().replace(overlong,wrap):text.trim()).replace(/^/gm,"\u2502 ")}class Progress{#stream;#started=Date.now();#timer;#panel;#activity="";#below=0;constructor(stream,panel){
this.#panel=panel;this.#stream=stream;this.#timer=stream.isTTY?setInterval(()=>this.#draw(),100).unref():void 0}log(kind,raw){const text=(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(raw);if(kind===
"result")return;this.#activity=kind==="step"||kind==="warning"?"":text.replace(/\s+/g," ");if(kind==="warning")this.#print(this.#styled("yellow",`! ${text}`));else if(kind==="step")this.#print(text);else if(!this.#timer)
this.#print(`  ${this.#activity}`)}show(markdown){const open=markdown.replace(/<details>[^]*<\/details>|<\/?sub>/g,"");this.#print(`
${this.#styled("cyan",quoted((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(open),this.#stream))}
`)}close(){clearInterval(this.#timer);this.#panel?.close();this.clear()}clear(){if(this.#timer)this.#stream.write(this.#wipe())}#wipe(){const codes=UP.repeat(this.#below)+CLEAR_DOWN;this.#below=0;return codes}#styled(colour,text){
return this.#timer&&this.#stream.hasColors()?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(colour,text):text}#print(text){this.#stream.write(`${this.#timer?this.#wipe():""}${text}
`)}#draw(){const elapsed=Date.now()-this.#started;const line=`${FRAMES[Math.floor(elapsed/100)%FRAMES.length]} ${Math.floor(elapsed/1e3)} s  ${this.#activity}`;const{columns,rows}=this.#stream;const below=(this.#panel?.
lines()??[]).slice(-Math.max(1,(rows||24)-2));const lines=[line,...below].map(text=>(0,_admin_status_display_js__WEBPACK_IMPORTED_MODULE_1__.cz)((0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(
text),(columns||80)-1));this.#stream.write(this.#wipe()+lines.join("\n"));this.#below=below.length}}}),8388:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ak:()=>printAnswer,Bg:()=>resultOf,D6:()=>resultText,ai:()=>EXIT_CODES});var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60445);var _pipeline_repos_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
49286);var _pipeline_spend_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(84567);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7161);var _render_figures_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
70620);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3119);var _render_notices_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15984);var _render_pull_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
98360);var _render_status_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(32751);const EXIT_CODES={ready:0,failed:1,parked:3};const STATUSES={ready:"ready",done:"ready",parked:"parked",queued:"par\
ked"};function nextStep(cause,issue){const answer=issue?`Answer in a comment on ${issue}, and run it again. Or give "castle retry" the answer.`:"Answer in the issue file, below its title, and run it a\
gain.";const change=`Change the issue${issue?"":" file"}, and run it again.`;const steps={approved:"",merged:"",budget:"Run it again with a higher --budget.",readings:`${answer} With no answer, Castle\
 takes the first reading.`,question:answer,damaged:"Run it again to start afresh from there.",refused:change,unimplementable:change,outsider:`Read ${issue}, its folded sections too, then run it again \
with --approve to accept its text as it stands.`,plan:'Run it again with --approve, or give "castle retry" what to change.'};return(cause&&steps[cause])??"Run it again to go on from here."}const dayIsSpent=({
budget})=>`This repository's local runs have spent or reserved so much of today's ${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_4__.E9)(budget.dailyUsd)} (\`budget.dailyUsd\`) that too little is left\
 for another call. Run it again after midnight UTC or when other runs have ended, or commit a higher cap in ${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__.tF}.`;function resultOf({state,reports,config,
failure},reference){const{status,end}=state;const work=state.repos[_pipeline_state_js__WEBPACK_IMPORTED_MODULE_3__.yZ];const{spend}=state;const isKept=work&&!work.head.secrets&&(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_1__.
wY)(state);const main=(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_1__.HV)(state);const others=(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_1__.AV)(state).filter(([,{repo,pushed}])=>repo&&pushed);
const reason=[status==="queued"?"Out of budget for today.":`${(0,_render_status_js__WEBPACK_IMPORTED_MODULE_8__.Pl)(state)}.`,end?(0,_render_status_js__WEBPACK_IMPORTED_MODULE_8__.A3)(end,state,config):
status==="queued"?dayIsSpent(config):failure,...(0,_render_notices_js__WEBPACK_IMPORTED_MODULE_6__.PD)(state,reports).map(part=>part.replace(/<details>[^]*<\/details>/,"").trim()),status!=="ready"&&state.
notice,...others.map(([folder,{repo,branch}])=>(0,_pipeline_repos_js__WEBPACK_IMPORTED_MODULE_1__.Xz)(folder)?`The submodule ${folder} has the branch ${branch} too. Push that one first.`:`${repo} has \
the branch ${branch}.`),status==="queued"?"":nextStep(end?.cause,reference),isKept&&end?.cause!=="publish"&&"The work so far is kept: --draft writes it to a branch."];return{status:STATUSES[status]??"\
failed",reason:reason.filter(Boolean).join("\n"),branch:main?.pushed?main.branch:null,report:main?.pushed?(0,_render_pull_js__WEBPACK_IMPORTED_MODULE_7__.c2)(state,reports,{reference}):null,usage:{...(0,
_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_2__.GG)(spend),...(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_2__.RT)(spend),lostUsd:spend.lost.usd,isUpperEstimate:(0,_pipeline_spend_js__WEBPACK_IMPORTED_MODULE_2__.
zn)(spend)}}}function resultText({reason,branch,report,usage},spend){const cost=!report&&usage&&usage.tokens>0&&(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_4__.xU)(spend);return[report?.replace(/<\/?sub>/g,
""),reason,cost,branch&&`Branch: ${branch}`].filter(Boolean).join("\n\n")}function printAnswer(comment){const text=(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_5__.k)(comment).replace(/^## .*\n+|\n+_This answer changes nothing\..*$/g,
"").replace("Comment `/castle approve` first.","Read it, then approve it: with --approve, or on GitHub with `/castle approve`.");console.log(text);return text.startsWith("No answer")?1:0}}),91548:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{runLocally:()=>runLocally});var build=__webpack_require__(35007);var find=__webpack_require__(97775);var role_crew=__webpack_require__(
60622);var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(76760);var files=__webpack_require__(30722);;class KeptSetUps{dir;#byFolder=new Map;constructor(dir){this.dir=
dir}async take(options){const kept=this.#byFolder.get(options.dir);this.#byFolder.delete(options.dir);return kept&&kept.key===await keyOf(options)?kept.prepared:void 0}async put(options,prepared){this.#byFolder.
set(options.dir,{key:await keyOf(options),prepared})}async clear(){this.#byFolder.clear();await(0,files.C0)((await(0,promises_.readdir)(this.dir)).map(name=>(0,external_node_path_.join)(this.dir,name)))}}
async function keyOf(options){const{repository,base,upstream,config,layout,boundary,hasNoSecrets,isHidden,lfs}=options;const hidden=isHidden?(await repository.files(base)).filter(({path})=>isHidden(path)):
[];const hasLfsContent=await lfs?.isUsedIn(base)??false;const{allow,ports,pass}=boundary;return JSON.stringify([base,upstream,config,layout,allow,ports,pass,hasNoSecrets,hidden,hasLfsContent])}var git=__webpack_require__(
61663);var directory=__webpack_require__(32127);var run=__webpack_require__(32738);var local_checkout=__webpack_require__(60102);var issue_file=__webpack_require__(17702);var mailbox=__webpack_require__(
46218);var memory=__webpack_require__(77757);var local_tracker=__webpack_require__(52260);var usage_error=__webpack_require__(45632);var stored=__webpack_require__(63180);var redact=__webpack_require__(
22486);var code=__webpack_require__(85172);var figures=__webpack_require__(70620);var log_text=__webpack_require__(3119);var external_node_child_process_=__webpack_require__(31421);var external_node_readline_=__webpack_require__(
80481);var or_else=__webpack_require__(28697);var crew=__webpack_require__(60138);;const USAGE="Type stop <id>, or steer <id> <words>.";class CrewPanel{#crew;#say;#input;constructor(crew2,say){this.#crew=
crew2;this.#say=say}lines(){const lines=this.#crew.lines().map(line=>`  ${line}`);if(lines.length===0&&!this.#input?.line){this.close();return[]}if(this.#input===void 0)this.#input=this.#listen();return this.#input?
[...lines,`> ${this.#input.line||USAGE}`]:lines}close(){this.#input?.close();this.#input=void 0}#listen(){if(!process.stdin.isTTY||!isInForeground())return null;const input=(0,external_node_readline_.
createInterface)({input:process.stdin,terminal:true});input.on("line",line=>{const order=(0,crew.rA)(line.replace(/^\s*\/?castle\s/i,""));if(line.trim()!=="")this.#say(order?this.#crew.obey(order,"you"):
`Nothing was done. ${USAGE}`)});for(const signal of["SIGINT","SIGTSTP"])input.on(signal,()=>{input.close();process.kill(0,signal)});return input.on("close",()=>this.#input=void 0)}}function isInForeground(){
const groups=(0,or_else.N)(()=>(0,external_node_child_process_.execFileSync)("ps",["-o","pgid=","-o","tpgid=","-p",String(process.pid)],{encoding:"utf8"}),"");const[own,foreground]=groups.trim().split(
/\s+/);return own===foreground}var model_error=__webpack_require__(43760);var gates=__webpack_require__(15245);var damage=__webpack_require__(69711);var job=__webpack_require__(6126);var decide=__webpack_require__(
92585);var spend=__webpack_require__(84567);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(7161);var pipeline_work=__webpack_require__(87854);;function stagesLeft(job2){if(job2.
trusted.configError)throw job2.trusted.configError;const{state}=(0,decide.L)(job2.state,job2.observed,job2.config);const isLeft=stage=>!(0,stages.Y8)(stage,state.stage,job2.config);return{state,stages:state.
status==="running"?(0,stages.ZL)(job2.config).filter(isLeft):[]}}const checkBeforeRun=jobOptions=>(0,job.e)(jobOptions,async job2=>{if(stagesLeft(job2).stages.length===0||job2.record.faults.length>0)return;
for(const role of await job2.roles.inUse())await job2.roles.modelOf(role);job2.roles.webTools();await job2.repos.check()});const dryRun=jobOptions=>(0,job.e)(jobOptions,async job2=>{const{state,stages:stages2}=stagesLeft(
job2);for(const{problem}of await(0,damage.x)(job2.repos))job2.log("warning",`${problem} A run keeps the damaged record aside, and offers to start afresh.`);job2.record.apply({kind:"observed",observed:job2.
observed});const work=state.repos[pipeline_state.yZ];const nameOf=async stage=>job2.roles.modelOf(await job2.roles.forStage(stage)).then(({name})=>({stage,model:name,problem:void 0}),error=>{if(error instanceof
model_error.m)return{stage,model:null,problem:error.message};throw error});return{title:job2.observed.issue.title,base:work?.base??job2.trusted.commit,branch:work?.branch??(0,pipeline_work.at)(job2.config.
branchPrefix,{...job2.observed.issue,number:jobOptions.issue},[]),stages:await Promise.all(stages2.map(nameOf)),...await(0,gates.FH)(job2.repos.repository,await job2.repos.composeTree(job2.repos.home,
job2.trusted.commit),job2.config,job2.repos.layoutOf(job2.repos.home)),budgetUsd:(0,spend.oY)(state.spend,job2.config).usd,spentUsd:(0,spend.RT)(state.spend).usd}});function dryRunText(plan){return[`I\
ssue:   ${plan.title}`,`Branch:  ${plan.branch}, from ${plan.base.slice(0,7)}`,...plan.stages.map(({stage,model})=>`Stage:   ${(0,stages.Gg)(stage)}${model?`, on ${model}`:""}`),...plan.stages.length===
0?["Stages:  none left"]:[],...plan.setup.map(({run:run2})=>`Set-up:  ${run2}`),...plan.gates.map(({name,run:run2})=>`Gate:    ${name}: ${run2}`),`Budget:  ${(0,figures.E9)(plan.spentUsd)} of ${(0,figures.
E9)(plan.budgetUsd)} spent`,...new Set(plan.stages.flatMap(({problem})=>problem?`Missing: ${problem}`:[])),"This was a dry run: no model was called and nothing was written."].join("\n")}var external_node_fs_=__webpack_require__(
73024);var admin_address=__webpack_require__(19632);var locate=__webpack_require__(24420);var github_api=__webpack_require__(93410);var source=__webpack_require__(22280);var trusted_text=__webpack_require__(
43530);var people=__webpack_require__(42535);var pictures=__webpack_require__(28799);var route_stored=__webpack_require__(83001);var snapshot_snapshot=__webpack_require__(63572);;async function issueNamed(typed,context){
const path=(0,external_node_path_.resolve)(context.terminal.cwd,typed);const address=(0,external_node_fs_.existsSync)(path)?void 0:(0,admin_address.P1)(typed);if(address)return issueOnGitHub(address.number,
{...context,repo:address.repo??context.repo});return(0,issue_file.s)(path,context.redactor)}async function issueOfRun({ref,state,row},context){const{number,title,body,leftOut}=state.issue;if(number===
0)return{title,body,leftOut:[...leftOut],recordRef:ref};const issue=await issueOnGitHub(number,context);if(issue.recordRef===ref)return issue;throw new usage_error.e(`${row.id} works on issue ${number}\
 of another repository. Give that issue's address.`)}async function issueOnGitHub(number,context){const connection=await(0,locate.Ng)(context.terminal,context.repo);const here=await(0,locate.x5)(context.
terminal).catch(()=>void 0);const reference=`${here?.url.toLowerCase()===connection.url.toLowerCase()?"":connection.name}#${number}`;const read=(state,config)=>readIssue(connection,number,{state,config,
warn:context.warn});const recordRef=(0,issue_file.Rp)(connection.url,number);return{title:reference,body:"",leftOut:[],recordRef,github:{number,reference,read}}}async function readIssue({api,repo,name,
url},number,{state,config,warn}){const[snapshot,hosted]=await Promise.all([(0,snapshot_snapshot.R)(api,{repo,issue:number}).catch(cause=>{const isRefusal=(0,github_api.c2)(cause)===void 0||(0,github_api.
c2)(cause)===401;const problem=`${name}#${number} is no issue that your token can read. Check the number, and that it is not a pull request's.`;throw isRefusal?new usage_error.e(problem,{cause}):cause}),
(0,route_stored.aE)(api,repo,number).catch(()=>void 0)]);const{thread}=snapshot;const isWriter=(0,people.QX)(api,repo,config);let isBlind=false;const trusts=login=>isWriter(login).catch(error=>{if((0,
github_api.c2)(error)!==403)throw error;isBlind=true;return false});const approvedAt=[state,hosted?.state].map(each=>each?.issue.approvedAt??"").toSorted()[1]||void 0;const{issue,notes,passedOver}=await(0,
trusted_text.Tw)(thread,[],{trusts,config,approvedAt,home:url});if(isBlind)warn(`Your token cannot see who has write permission in ${name}, so only those in \`trusted\` count.`);if(!issue.open)warn(`${name}\
#${number} is closed.`);if(issue.blockers.length>0)warn(`${name}#${number} is blocked by ${issue.blockers.join(", ")}.`);if(hosted?.state?.status==="running")warn(`Castle is also working on ${name}#${number}\
 on GitHub.`);if(issue.leftOut.length>0)warn(`Not shown to any model: ${issue.leftOut.join("; ")}.`);const reader={picture:address=>(0,pictures.d)(api,url,address,snapshot),links:(0,source.k)({api,repo,
url,visibility:"public",own:[number],parent:thread.issue.parent,trusts}),acknowledge:async()=>void 0};return{issue:{...issue,open:true,blockers:[]},notes,passedOver,reader}}var job_options=__webpack_require__(
94629);var cli_progress=__webpack_require__(96114);var cli_result=__webpack_require__(8388);;const PRINTED=build.ZUJ.Object({status:stored.Id,branch:stored.Id,base:stored.Id,stages:build.ZUJ.Array(build.
ZUJ.Object({stage:stored.Id,model:stored.Id}))});const DISK_FULL="The disk is full, so the run cannot go on. Its work is kept up to the last checkpoint. Free some space, and run it again.";const TITLE_CHARS=200;
async function runLocally(typed,options,invocation,known){const redactor=new redact.pO((0,redact.VY)(invocation.env));const warn=text=>progress.log("warning",redactor.redact(text));const context={terminal:invocation,
redactor,repo:options.repo,warn};const{words,task=""}=options.question??{};const issue=typed===void 0?(0,issue_file.v1)(`Question: ${(0,code.TN)(words??task).slice(0,TITLE_CHARS)}`,"",redactor):await(known&&
(0,find.lK)(typed.trim())?issueOfRun(known,context):issueNamed(typed,context));const checkout=await(0,local_checkout.I8)(invocation.cwd);issue.recordRef=await(0,local_checkout.DQ)(checkout,(0,issue_file.
cS)(issue))??issue.recordRef;const organisation=(0,local_checkout.az)(invocation.cwd,options.org);const unlock=options.dryRun?void 0:lock(issue,checkout);const crew2=new role_crew.u;const progress=new cli_progress.
k(process.stderr,new CrewPanel(crew2,text=>progress.log("step",text)));const tracker=new local_tracker.S(issue,checkout,options,(key,body)=>key!=="status"&&progress.show(body));const live={activity:"G\
etting ready",since:Date.now(),get crew(){return crew2.lines()}};const leave=options.dryRun?void 0:tracker.mailbox.reportPresence(live);const jobOptions={...(0,job_options.h)(invocation,checkout,issue,
tracker),...options,organisation,crew:crew2,recordDir:checkout.gitDir,redactor,cancel:whenInterrupted(),log(kind,text){if(kind==="tool"||kind==="step")live.activity=text;progress.log(kind,text)}};const print=(value,text)=>{
progress.close();const mask=prose=>redactor.redact(prose);console.log(options.json?JSON.stringify((0,stored.uw)(PRINTED,value,mask)):mask((0,log_text.k)(text)))};try{if(checkout.warning)progress.log("\
warning",checkout.warning);if(options.dryRun){const plan=await dryRun(jobOptions);redactor.exempt(plan.branch);print(plan,dryRunText(plan));return cli_result.ai.ready}if(!options.draft)await checkBeforeRun(
jobOptions);if(!options.draft)await(0,memory.r)(invocation,warn);const outcome=await(0,directory.Zr)(jobOptions,async dir=>{const kept=new KeptSetUps(dir);for(;;){const latest=await(0,run.b)({...jobOptions,
kept});if(!tracker.takeNext())return latest;live.since=Date.now()}});if(tracker.answer!==void 0){progress.close();const code2=(0,cli_result.Ak)(tracker.answer);console.error((0,figures.xU)(outcome.state.
spend));return code2}const result=(0,cli_result.Bg)(outcome,tracker.reference);print(result,(0,cli_result.D6)(result,outcome.state.spend));return cli_result.ai[result.status]}catch(error){throw(0,git.
b$)(error)?new Error(`${DISK_FULL}
${error.message}`):error}finally{await leave?.();unlock?.();progress.close()}}function lock({title,recordRef},{gitDir}){const unlock=new mailbox.z(gitDir,recordRef).lock();if(unlock)return unlock;throw new usage_error.
e(`Another "castle run" is already working on "${title}" in this repository. Wait for it, or stop it with "castle stop". "castle status --watch" follows it.`)}function whenInterrupted(){const cancel=new AbortController;
const abort=()=>cancel.abort();process.once("SIGINT",abort).once("SIGTERM",abort).on("SIGHUP",abort);for(const stream of[process.stdout,process.stderr])stream.on("error",abort);return cancel.signal}}),
60102:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DQ:()=>findRef,I8:()=>findCheckout,az:()=>organisationAt});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_url__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73136);var simple_git__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
74724);var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(60445);var _git_git_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(61663);var _git_repository_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
38435);var _branch_state_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(37554);var _other_repos_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(88602);var _usage_error_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
45632);const PARTIAL=/^(remote\..+\.promisor|extensions\.partialclone)\b/m;const OBEYED=[_config_schema_js__WEBPACK_IMPORTED_MODULE_4__.tF,".github/castle/"];async function findCheckout(cwd){const root=await(0,
simple_git__WEBPACK_IMPORTED_MODULE_3__.Lp)(cwd).revparse(["--show-toplevel"]).catch(error=>{throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`Run this inside a git repository. Git says: ${error.
message.trim()}`)});const git=(0,simple_git__WEBPACK_IMPORTED_MODULE_3__.Lp)(root);const[gitDir,branch,settings,status]=await Promise.all([git.revparse(["--path-format=absolute","--git-common-dir"]),git.
revparse(["--abbrev-ref","HEAD"]).catch(()=>void 0),git.raw(["config","--list"]),git.raw(["--no-optional-locks","status","--porcelain","--branch","-uall","--",...OBEYED])]);if(branch===void 0)throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.
e("This repository has no commit yet. Make a first one: HEAD is the base.");const uncommitted=status.split("\n")[1]?.slice(3)||void 0;const user=key=>[...settings.matchAll(new RegExp(`^user\\.${key}=(\
.+)`,"gm"))].at(-1)?.[1];const isWhole=!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir,"shallow"))&&!PARTIAL.test(settings);return{url:(0,node_url__WEBPACK_IMPORTED_MODULE_2__.
pathToFileURL)(root).href,gitDir,lender:isWhole?gitDir:void 0,branch,author:{name:user("name")??_git_repository_js__WEBPACK_IMPORTED_MODULE_6__.T.name,email:user("email")??_git_repository_js__WEBPACK_IMPORTED_MODULE_6__.
T.email},warning:uncommitted&&`${uncommitted} has uncommitted changes. Castle uses the one at HEAD.`,resolveRepo:(0,_other_repos_js__WEBPACK_IMPORTED_MODULE_8__.p7)(root),async branchState(result,sibling){
const dir=await(sibling?(0,simple_git__WEBPACK_IMPORTED_MODULE_3__.Lp)((0,_other_repos_js__WEBPACK_IMPORTED_MODULE_8__.JP)(root,sibling)):git).revparse(["--absolute-git-dir"]);return(await(0,_branch_state_js__WEBPACK_IMPORTED_MODULE_7__.
g)(new _git_git_js__WEBPACK_IMPORTED_MODULE_5__.TU(dir,process.env),[result]))(result)}}}async function findRef({gitDir},pattern){const git=new _git_git_js__WEBPACK_IMPORTED_MODULE_5__.TU(gitDir,process.
env);return await git.text(["for-each-ref","--count=1","--format=%(refname)",pattern])||void 0}function organisationAt(cwd,folder){if(folder===void 0)return void 0;const root=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(cwd,folder);if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,".git")))return{url:(0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(
root).href};throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`--org takes a clone of the organisation's .github repository, and ${root} is no clone.`)}}),77757:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{r:()=>copyMemory});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_util__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
57975);var _pipeline_memory_lessons_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(92034);var _pipeline_wake_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(98015);const PATIENCE_MS=1e4;const NO_PROMPTS={
GIT_TERMINAL_PROMPT:"0",GCM_INTERACTIVE:"never",SSH_ASKPASS_REQUIRE:"force",SSH_ASKPASS:"false",GIT_ASKPASS:"false"};const REMOTES=["upstream","origin"];async function copyMemory({cwd,env},warn){const git=(...args)=>(0,
node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("git",args,{cwd,env:{...env,...NO_PROMPTS},timeout:PATIENCE_MS}).then(({stdout})=>stdout.split(
"\n"),()=>void 0);if(!await git("cat-file","-e",`HEAD:.github/workflows/${_pipeline_wake_js__WEBPACK_IMPORTED_MODULE_3__.XC}`))return;const names=await git("remote");const remote=REMOTES.find(name=>names?.
includes(name));const fetch=["fetch","--quiet","--no-tags","--no-write-fetch-head","--no-recurse-submodules","--no-auto-gc"];const pattern=_pipeline_memory_lessons_js__WEBPACK_IMPORTED_MODULE_2__.A$.replace(
"/memory","*/memory");if(remote&&!await git(...fetch,"--prune","--no-prune-tags","--refmap=",remote,`+${pattern}:${pattern}`))warn(`The team's lessons could not be fetched from ${remote}, so Castle us\
es this clone's last copy, if it has one.`)}}),83831:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>stringWidth});var strip_ansi__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
30348);var get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55322);const segmenter=new Intl.Segmenter;const visibleCharacterRegex=/[^\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Nonspacing_Mark}\p{Enclosing_Mark}\p{Surrogate}]/v;
const spacingMarkRegex=/\p{Spacing_Mark}/v;const rgiEmojiRegex=/^\p{RGI_Emoji}$/v;const unqualifiedKeycapRegex=/^[\d#*]\u20E3$/;const extendedPictographicRegex=/\p{Extended_Pictographic}/gu;function isDoubleWidthNonRgiEmojiSequence(segment){
if(segment.length>50){return false}if(unqualifiedKeycapRegex.test(segment)){return true}if(segment.includes("\u200D")){const pictographics=segment.match(extendedPictographicRegex);return pictographics!==
null&&pictographics.length>=2}return false}function baseVisible(segment){const index=segment.search(visibleCharacterRegex);return index===-1?void 0:segment.slice(index)}function isHangulLeadingJamo(codePoint){
return codePoint>=4352&&codePoint<=4447||codePoint>=43360&&codePoint<=43388}function isHangulVowelJamo(codePoint){return codePoint>=4448&&codePoint<=4519||codePoint>=55216&&codePoint<=55238}function isHangulTrailingJamo(codePoint){
return codePoint>=4520&&codePoint<=4607||codePoint>=55243&&codePoint<=55291}function isHangulJamo(codePoint){return isHangulLeadingJamo(codePoint)||isHangulVowelJamo(codePoint)||isHangulTrailingJamo(codePoint)}
function hangulClusterWidth(visibleSegment,eastAsianWidthOptions){const codePoints=[];for(const character of visibleSegment){if(!visibleCharacterRegex.test(character)){continue}codePoints.push(character.
codePointAt(0))}if(codePoints.length===0){return void 0}let width=0;for(let index=0;index<codePoints.length;index++){const codePoint=codePoints[index];if(!isHangulJamo(codePoint)){if(width===0){return void 0}
for(let remaining=index;remaining<codePoints.length;remaining++){width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoints[remaining],eastAsianWidthOptions)}return width}if(isHangulLeadingJamo(
codePoint)&&isHangulVowelJamo(codePoints[index+1])){width+=2;index+=isHangulTrailingJamo(codePoints[index+2])?2:1;continue}width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoint,eastAsianWidthOptions)}
return width}function trailingWidth(visibleSegment,eastAsianWidthOptions){let extra=0;let first=true;for(const character of visibleSegment){if(first){first=false;continue}if(spacingMarkRegex.test(character)||
character>="\uFF00"&&character<="\uFFEF"){extra+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(character.codePointAt(0),eastAsianWidthOptions)}}return extra}function stringWidth(input,options={}){
if(typeof input!=="string"||input.length===0){return 0}const{ambiguousIsNarrow=true,countAnsiEscapeCodes=false}=options;let string=input;if(!countAnsiEscapeCodes&&(string.includes("\x1B")||string.includes(
"\x9B"))){string=(0,strip_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(string)}if(string.length===0){return 0}if(/^[\u0020-\u007E]*$/.test(string)){return string.length}let width=0;const eastAsianWidthOptions={
ambiguousAsWide:!ambiguousIsNarrow};for(const{segment}of segmenter.segment(string)){const visibleSegment=baseVisible(segment);if(visibleSegment===void 0){continue}if(rgiEmojiRegex.test(segment)||isDoubleWidthNonRgiEmojiSequence(
segment)){width+=2;continue}const hangulWidth=hangulClusterWidth(visibleSegment,eastAsianWidthOptions);if(hangulWidth!==void 0){width+=hangulWidth;continue}const codePoint=visibleSegment.codePointAt(0);
width+=(0,get_east_asian_width__WEBPACK_IMPORTED_MODULE_0__.Q1)(codePoint,eastAsianWidthOptions);width+=trailingWidth(visibleSegment,eastAsianWidthOptions)}return width}})};
