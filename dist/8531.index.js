export const id=8531;export const ids=[8531];export const modules={61777:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>linesOf,
U:()=>headOf});var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(85809);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);var _render_figures_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
70620);var _status_display_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(11345);var _status_table_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16491);var _wording_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
66250);const MARGINS={told:"> ",said:"  ",thought:"  ~ ",fault:"! ",argument:"    ",result:"  \u2502 "};function headOf(row){return[{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(`${(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.
Vb)(row)} ${row.title}`),tone:"bold"},{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)([row.status,(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.Gg)(row.stage),(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.
p0)(row.seconds),(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.Ii)(row),row.activity].join(" \xB7 "))},...row.pulls.map(pull=>({text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(`${pull.url??
(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.N4)(pull)} (${pull.state})`)}))]}function linesOf(conversations,most=Infinity){if(conversations.length===0)return[{text:""},{text:_wording_js__WEBPACK_IMPORTED_MODULE_4__.
K6,tone:"dim"}];return conversations.flatMap(conversation=>[{text:""},{text:`${"#".repeat(conversation.depth+2)} ${(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(conversation.title)}`,tone:"bo\
ld"},{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)([conversation.name,(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__.n$)(conversation.start),...conversation.models,(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__.
h5)(conversation)].join(" \xB7 ")),tone:"dim"},...conversation.entries.flatMap(entry=>[{text:""},...entryLines(entry,most)])])}function entryLines(entry,most){if(entry.kind==="call")return callLines(entry,
most);const tone={told:"yellow",said:void 0,thought:"dim",fault:"red"}[entry.kind];return firstOf(split(entry.text,{margin:MARGINS[entry.kind],tone}),entry.kind==="said"?Infinity:most)}function callLines(call,most){
const{heading,rest,change}=(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__.c6)(call);const margin=MARGINS.argument;const toneOf=text=>text.startsWith("+")?"green":text.startsWith("-")?"red":void 0;const after=[
call.isError&&"failed",call.seconds>=1&&(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.p0)(Math.round(call.seconds))].filter(Boolean);return[{text:`\u25CF ${(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.
Ct)(heading)}${after.length>0?` (${after.join(", ")})`:""}`,tone:call.isError?"red":"cyan"},...firstOf(rest?split(rest,{margin}):[],2*most),...firstOf(change.map(text=>({text,margin,tone:toneOf(text)})),
2*most),...firstOf(split(call.result??_wording_js__WEBPACK_IMPORTED_MODULE_4__.AC,{margin:MARGINS.result,tone:"dim"}),most)]}const split=(text,look)=>text.trimEnd().split("\n").map(line=>({...look,text:line.
replace(/\r$/,"")}));const SHORT_LINE_CHARS=400;function firstOf(lines,most){if(most===Infinity)return lines;const kept=lines.slice(0,lines.length>most+1?most:void 0).map(line=>line.text.length>SHORT_LINE_CHARS?
{...line,text:`${line.text.slice(0,SHORT_LINE_CHARS)}\u2026`}:line);const more={text:`\u2026 ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__.L)(lines.length-most,"more line")}`,margin:lines[0]?.
margin,tone:"dim"};return kept.length<lines.length?[...kept,more]:kept}}),98749:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{f:()=>changesOf,i:()=>conversationsOf});var git=__webpack_require__(61663);var record=__webpack_require__(55546);var repos=__webpack_require__(49286);var state=__webpack_require__(38726);var or_else=__webpack_require__(
28697);;const TRANSCRIPT=/^transcripts\/(.+?)(?:\.until-(\d+))?\.jsonl$/;const NAME=/^(\d+-(.+?)(?:-\d{13})?)(?:\.(c\d+)(-review-\d+)?)?$/;function conversationsIn(files){const parts=[...files].flatMap(
([path,text])=>{const[,name,until]=TRANSCRIPT.exec(path)??[];return name?{name,text,until:Number(until??Number.MAX_SAFE_INTEGER)}:[]});const all=[...new Set(parts.map(({name})=>name))].map(name=>{const own=parts.
filter(part=>part.name===name).toSorted((a,b)=>a.until-b.until);return{...labelOf(name,files),...read(own.map(({text})=>text)),name}});const startOf=parent=>all.find(({name})=>name===parent)?.start??0;
return all.toSorted((a,b)=>parseInt(a.name)-parseInt(b.name)||startOf(a.parent)-startOf(b.parent)||a.name.localeCompare(b.name,"en",{numeric:true})).map(({parent,...conversation})=>conversation)}function labelOf(name,files){
const[,parent=name,role=name,id2,review]=NAME.exec(name)??[];if(!id2)return{parent,title:role,depth:0};if(review)return{parent,title:`reviewer of ${id2}`,depth:2};return{parent,title:childTitle(files.
get(`transcripts/${parent}.children.json`),id2),depth:1}}function childTitle(subagents="[]",id2){const find=()=>JSON.parse(subagents).find(each=>each.id===id2);const child=(0,or_else.N)(find,void 0);return child?
`${child.kind} child ${id2}: ${child.title}`:`child ${id2}`}function read(texts){const conversation={models:[],entries:[],turns:0,tokens:0,usd:0,start:0,end:0};const calls=new Map;const earlier=new Set;
for(const text of texts){const keys=[];for(const[index,line]of text.split("\n").entries()){if(line.trim()==="")continue;try{const message=JSON.parse(line);keys.push(keyOf(message));if(!earlier.has(keyOf(
message)))take(conversation,message,calls)}catch{conversation.entries.push({kind:"fault",at:conversation.end,text:`Line ${index+1} of the transcript cannot be read.`})}}for(const key of keys)earlier.add(
key)}return conversation}const keyOf=message=>`${message.role} ${message.timestamp} ${message.role==="toolResult"?message.toolCallId:textOf(message).slice(0,100)}`;function textOf({content}){if(typeof content===
"string")return content;return content.flatMap(block=>block.type==="text"?block.text:block.type==="image"?"[a picture]":[]).join("\n")}function take(conversation,message,calls){const at=Number.isNaN(new Date(
message.timestamp).getTime())?conversation.end:Number(message.timestamp);conversation.start||=at;conversation.end=Math.max(conversation.end,at);const add=(kind,text="")=>text.trim()!==""&&conversation.
entries.push({kind,at,text});const call=message.role==="toolResult"?calls.get(message.toolCallId):void 0;if(call&&message.role==="toolResult"){Object.assign(call,{result:textOf(message),isError:message.
isError,seconds:Math.max(0,at-call.at)/1e3})}else if(message.role!=="assistant")add("told",textOf(message));if(message.role!=="assistant")return;const answeredAt=at+(Number(message.durationMs)||0);for(const block of message.
content){if(block.type==="text")add("said",block.text);else if(block.type==="thinking")add("thought",block.thinking);else{const[name,args]=[String(block.name),Object(block.arguments)];const entry={kind:"\
call",at:answeredAt,name,args,isError:false,seconds:0};calls.set(block.id,entry);conversation.entries.push(entry)}}add("fault",message.errorMessage);conversation.turns++;const{input,output,cacheRead,cacheWrite,
cost}=message.usage;conversation.tokens+=input+output+cacheRead+cacheWrite||0;conversation.usd+=Number(cost.total)||0;const model=`${message.provider}/${message.model}`;if(!conversation.models.includes(
model))conversation.models.push(model)};async function conversationsOf({source:{records},tree}){const files=(await records.files(tree)).filter(({path})=>path.startsWith("transcripts/"));const contents=await records.
contents(files.map(({sha})=>sha));return conversationsIn(new Map(files.map(({path},index)=>[path,contents[index]?.toString()??""])))}function changesOf(issue){const works=(0,repos.vC)(issue.state).toReversed();
return Promise.all(works.map(async([folder,work])=>({repo:work.repo,...await patchOf(issue,folder,work)})))}async function patchOf({source,tree},folder,work){const{base,head,published}=work;try{const there=folder===
state.yZ?source.records:await source.recordsOf(folder,work.repo);if(!there)return{patch:"",problem:"This repository cannot be reached from here."};const files=published.includes(head.sha)?[]:await source.
records.files(tree);const stored=files.filter(({path})=>path===(0,record.px)(folder));const[bundle]=await source.records.contents(stored.map(({sha})=>sha));return{patch:await there.diff(base,head.sha,
bundle?[base]:[base,head.sha],bundle)}}catch(error){if(!(error instanceof git.XS))throw error;return{patch:"",problem:`Its commits cannot be read. Git says: ${error.stderr}`}}}}),66250:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AC:()=>NO_RESULT,K6:()=>NO_CONVERSATION,Y5:()=>lengthOf,c6:()=>shownCall,h5:()=>figuresOf,n$:()=>moment,sG:()=>outcomeOf});var diff__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37073);var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);var _agent_compaction_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(84585);var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
85809);var _render_figures_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(70620);const NO_RESULT="No result was saved.";const NO_CONVERSATION="No conversation is saved yet. A stage saves its own \
every few minutes, and at its end.";const moment=at=>`${new Date(at).toISOString().slice(0,19).replace("T"," ")} UTC`;const lengthOf=({start,end})=>(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_2__.p0)(
Math.round((end-start)/1e3));function outcomeOf({entries}){const last=entries.findLast(entry=>entry.kind==="call");const outcome=last?.name==="submit"&&last.result!==void 0&&!last.isError&&last.args.outcome;
return typeof outcome==="string"?outcome:void 0}const figuresOf=conversation=>[(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_3__.L)(conversation.turns,"turn"),conversation.tokens>0&&`${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(conversation.tokens)} tokens`,conversation.usd>0&&(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_2__.E9)(conversation.usd),lengthOf(conversation)].filter(Boolean).join(" \xB7 ");const HEADING_CHARS=160;
const MOST_EDITS=1e3;function shownCall({name,args}){const[first=""]=(0,_agent_compaction_js__WEBPACK_IMPORTED_MODULE_1__.GC)(name,args).split("\n");const heading=first.slice(0,HEADING_CHARS);const{old="",
new:after=args.content}=args;const isChange=["edit","write"].includes(name)&&typeof old==="string"&&typeof after==="string";const isShown=([key,value])=>isChange&&["old","new","content"].includes(key)||
typeof value==="string"&&heading.endsWith(` ${value}`);const rest=Object.entries(args).filter(entry=>!isShown(entry));return{heading,rest:rest.length>0?(0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(
Object.fromEntries(rest),{lineWidth:0}).trimEnd():"",change:isChange?changeOf(old,after):[]}}function changeOf(before,after){const marked=(mark,text)=>text.replace(/\n$/,"").split("\n").map(line=>mark+
line);const parts=(0,diff__WEBPACK_IMPORTED_MODULE_4__.Pp)(before,after,{maxEditLength:MOST_EDITS,ignoreNewlineAtEof:true});if(!parts)return[...before?marked("-",before):[],...marked("+",after)];return parts.
flatMap(({added,removed,value})=>marked(added?"+":removed?"-":" ",value))}}),88531:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{showLogs:()=>showLogs});var promises_=__webpack_require__(51455);var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(
76760);var external_node_url_=__webpack_require__(73136);var issue_file=__webpack_require__(17702);var usage_error=__webpack_require__(45632);var state=__webpack_require__(38726);var redact=__webpack_require__(
22486);var sources=__webpack_require__(22678);var scanner=__webpack_require__(53393);;const NUMBER=/^(?:(\S+?)(?:#|\/issues\/)|#)?(\d{1,9})(?:\/?[?#]\S*|\/)?$/i;const SHORT_NAME=/^[0-9a-f]{8}$/;async function findIssue(typed,terminal,repository){
const wanted=typed.trim();const[,named,number]=SHORT_NAME.test(wanted)?[]:NUMBER.exec(wanted)??[];if(number){const source2=await(0,sources.$)(terminal,named??repository);const missing2=`Castle has no \
record of issue ${Number(number)} in ${source2.name}. "castle status --all" lists those that it has.`;return only(source2,(0,state.Ji)(Number(number)),missing2)}const source=await(0,sources.j)(terminal);
if(!source)throw new usage_error.e(`Run this inside the git repository in which ${wanted} was run.`);const path=(0,external_node_path_.resolve)(terminal.cwd,typed);if((await(0,promises_.stat)(path).catch(
()=>void 0))?.isFile()){const issue=await(0,issue_file.s)(path,new redact.p((0,redact.V)(terminal.env)));return only(source,(0,issue_file.cS)(issue),`This repository has no record of "${issue.title}".\
 "castle run ${wanted}" starts one.`)}const missing=`${wanted} is not an issue number, an issue file or the name of a local run. "castle status --all" lists them.`;const name=wanted.toLowerCase().replace(
source.pattern.slice(0,-1),"");if(!/^[a-z0-9-]+$/.test(name))throw new usage_error.e(missing);return only(source,source.pattern.replace("*",SHORT_NAME.test(name)?`*-${name}`:name),missing)}async function only(source,pattern,missing){
const{issues,unreadable}=await new scanner.Lp(source).scan(pattern);if(issues[0])return issues[0];throw unreadable[0]?new Error(unreadable[0]):new usage_error.e(missing)}var logs_lines=__webpack_require__(
61777);var pipeline_spend=__webpack_require__(84567);var stages=__webpack_require__(86892);var render_figures=__webpack_require__(70620);var table=__webpack_require__(16491);var external_node_util_=__webpack_require__(
57975);var dist_escape=__webpack_require__(78822);var invisible=__webpack_require__(37152);;class Markup{source;constructor(source){this.source=source}}function sourceOf(part){if(part instanceof Markup)
return part.source;if(Array.isArray(part))return part.map(sourceOf).join("");if(part===false||part===null||part===void 0)return"";return(0,dist_escape.Nc)((0,invisible.O)((0,invisible.Z)((0,external_node_util_.
stripVTControlCharacters)(String(part)))))}const markup=(strings,...parts)=>new Markup(strings.map((string,index)=>string+sourceOf(parts[index])).join(""));const html_link=(url,text)=>url&&/^https?:\/\//.
test(url)?markup`<a href="${url}" rel="noreferrer">${text}</a>`:markup`${text}`;var plural=__webpack_require__(85809);var wording=__webpack_require__(66250);;const OPEN={diffLines:400,files:20,editLines:40};
const SUMMARY_CHARS=100;const opened=isOpen=>isOpen&&markup` open`;function diffBlock(lines){const rows=lines.map(line=>{if(line.startsWith("+"))return markup`<ins>${line}</ins>`;if(line.startsWith("-"))
return markup`<del>${line}</del>`;return line.startsWith(" ")?markup`<span>${line}</span>`:markup`<b>${line}</b>`});return markup`<pre class="diff">${rows}</pre>`}function countsOf(lines){const count=mark=>lines.
filter(line=>line.startsWith(mark)).length;return markup`<small><span class="more">+${count("+")}</span> <span class="less">−${count("-")}</span></small>`}function changePart({patch,problem}){if(problem)
return markup`<p class="fault">${problem}</p>`;const files=patch.split(/^diff --git /m).slice(1);const parts=files.map(file=>{const[names="",...lines]=file.replace(/\n$/,"").split("\n");const start=lines.
findIndex(line=>line.startsWith("@@"));const hunks=start<0?[]:lines.slice(start);const notes=lines.slice(0,start<0?void 0:start).filter(line=>!/^(index|---|\+\+\+) /.test(line));const path=/^rename to (.*)/m.
exec(notes.join("\n"))?.[1]??/^"?a\/(.*?)"? "?b\/\1"?$/.exec(names)?.[1]??names;const isOpen=hunks.length<=OPEN.diffLines&&files.length<=OPEN.files;return markup`<details class="box"${opened(isOpen)}><summary><code>${path}</code>${countsOf(
hunks)}</summary>${diffBlock([...notes,...hunks])}</details>\n`});return markup`${parts}`}function conversationPart(conversation,index,isOpen){const calls=conversation.entries.filter(entry=>entry.kind===
"call");const failed=calls.filter(({isError})=>isError).length;const counts=(0,plural.L)(calls.length,"call")+(failed>0?`, ${failed} failed`:"");return markup`<details class="box d${conversation.depth}"${opened(
isOpen)}>
<summary><strong>${conversation.title}</strong><small>${counts} · ${(0,wording.h5)(conversation)}</small></summary>
<div class="entries" id="conversation-${index}">
<p class="soft">${[conversation.name,(0,wording.n$)(conversation.start),...conversation.models].join(" \xB7 ")}</p>
${conversation.entries.map(entryPart)}</div></details>\n`}function entryPart(entry){if(entry.kind==="call")return callPart(entry);const text=entry.text.trim();if(entry.kind==="said"||entry.kind==="fau\
lt")return markup`<p class="words ${entry.kind}">${text}</p>\n`;const summary=text.slice(0,SUMMARY_CHARS).replace(/\s+/g," ")+(text.length>SUMMARY_CHARS?"\u2026":"");return markup`<details class="entry ${entry.
kind}"><summary>${entry.kind==="told"?"Told":"Thought"}<small>${summary}</small></summary><pre>${text}</pre></details>\n`}function callPart(call){const{heading,rest,change}=(0,wording.c6)(call);const isOpen=call.
name==="submit"||change.length>0&&change.length<=OPEN.editLines;const notes=[change.length>0&&countsOf(change),call.isError&&markup`<small class="failed">failed</small>`,call.seconds>=1&&markup`<small>${(0,
render_figures.p0)(Math.round(call.seconds))}</small>`];const body=[rest&&markup`<pre>${rest}</pre>`,change.length>0&&diffBlock(change)];return markup`<details class="entry${call.isError&&" error"}"${opened(
isOpen)}><summary><code>${heading}</code>${notes}</summary>${body}<pre>${call.result??wording.AC}</pre></details>\n`};const STYLE=`
:root { color-scheme: light dark; --page: #fff; --panel: #f5f6f8; --ink: #1c2128; --soft: #59636e; --rule: #d5dae0;
  --blue: #0b62d6; --green: #17753a; --red: #c9252d; --amber: #8a5c00; --violet: #7a47d1; --plus: #dcf7e3; --minus: #ffe7e5 }
@media (prefers-color-scheme: dark) { :root { --page: #11151b; --panel: #1a2029; --ink: #e3e8ee; --soft: #98a3b0; --rule: #343d49;
  --blue: #66abff; --green: #58c774; --red: #ff857d; --amber: #e0b04a; --violet: #b899ff; --plus: #15341f; --minus: #421c1e } }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 68rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25; margin: 0 0 .5rem }
h2 { font-size: 1.1rem; margin: 2.25rem 0 .75rem }
h3 { font-size: 1rem; margin: 1rem 0 .5rem }
p { margin: .4rem 0 }
a { color: var(--blue); text-decoration: none }
a:hover { text-decoration: underline }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin-top: 1rem }
small, .soft { color: var(--soft); font-size: .85rem; font-weight: 400 }
pre, code { font: 12.5px/1.5 ui-monospace, "DejaVu Sans Mono", monospace; tab-size: 4 }
pre { margin: 0; padding: .5rem .75rem; white-space: pre-wrap }
.badge { border: 1px solid; border-radius: 1rem; padding: .05rem .6rem; font-size: .85rem; font-weight: 600; color: var(--soft) }
.running { color: var(--blue) } .ready, .passed, .more { color: var(--green) } .parked { color: var(--amber) }
.failed, .less, .fault { color: var(--red) } .done { color: var(--violet) }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr)); gap: .5rem; margin: 1rem 0 }
dl div { background: var(--panel); border-radius: 6px; padding: .5rem .75rem }
dt { color: var(--soft); font-size: .8rem } dd { margin: 0; font-size: 1.2rem; font-weight: 600 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .5rem; border-bottom: 1px solid var(--rule); text-align: left; overflow-wrap: break-word }
thead th { color: var(--soft); font-size: .8rem } tbody th { font-weight: 400 } tfoot { font-weight: 600 }
.figure { text-align: right; white-space: nowrap } td.wide:not(.figure) { width: 35% }
.track { display: block; position: relative; height: .8rem; background: var(--panel); border-radius: 3px }
.track i { position: absolute; inset-block: 0; min-width: 3px; border-radius: 3px; background: var(--blue) }
.lane { display: grid; grid-template-columns: 15rem 1fr 12rem; gap: 0 .75rem; align-items: center; padding: .2rem 0 }
.lane a { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.lane.d1 a { padding-left: 1rem } .lane.d2 a { padding-left: 2rem } .lane:not(.d0) i { background: var(--violet) }
summary { cursor: pointer; padding: .3rem .75rem }
summary small { margin-left: .5rem }
.box { border: 1px solid var(--rule); border-radius: 6px; margin: .5rem 0; overflow: hidden }
.box > summary { background: var(--panel); padding-block: .5rem }
.box.d1 { margin-left: 1rem } .box.d2 { margin-left: 2rem }
.entries { padding: .5rem .75rem .75rem; scroll-margin-top: 4rem }
.told > summary, .thought > summary { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.words { white-space: pre-wrap; margin: .6rem 0 }
.entry { border-left: 3px solid var(--rule); margin: .3rem 0 }
.entry pre { background: var(--panel); border-top: 1px solid var(--page); max-height: 32rem; overflow: auto }
.entry.told { border-color: var(--amber) } .entry.error { border-color: var(--red) }
pre.diff { padding-inline: 0 }
.diff > * { display: block; min-height: 1.5em; padding: 0 .75rem 0 calc(.75rem + 1ch); text-indent: -1ch; text-decoration: none }
ins { background: var(--plus) } del { background: var(--minus) } .diff b { color: var(--soft); font-weight: 400 }
@media (max-width: 40rem) { .wide { display: none } .lane { grid-template-columns: 1fr auto } .lane .track { grid-area: 2 / 1 / 3 / 3 }
  th, td { padding-inline: .25rem } .entries { padding-inline: .4rem } dl { grid-template-columns: 1fr 1fr }
  .box > summary > strong + small { display: block; margin: 0 } }
`;;const MOST_PAUSE_MS=6e4;function pageOf({row,state:state2,conversations,changes}){const group=conversations.map((conversation,index)=>conversationPart(conversation,index,conversations.length===1));
const diffs=changes.map(change=>[change.repo!==void 0&&markup`<h3>${change.repo}</h3>`,changePart(change)]);const sections=[{name:"Timeline",body:conversations.length>0&&timeline(conversations)},{name:"\
Cost by stage",body:costTable(state2.spend)},{name:"Gates",body:gateTable(state2)},{name:"Changes",body:changes.length>0&&diffs},{name:"Conversations",body:group.length>0?group:markup`<p class="soft">${wording.
K6}</p>`}].flatMap(({name,body})=>body?{name,body,id:name.toLowerCase().replaceAll(" ","-")}:[]);return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${row.title||(0,table.Vb)(row)} · Castle</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
${header(row,state2)}
<nav>${sections.map(({name,id:id2})=>markup`<a href="#${id2}">${name}</a>`)}</nav>
${sections.map(({name,id:id2,body})=>markup`<section id="${id2}"><h2>${name}</h2>\n${body}</section>\n`)}</body>
</html>
`.source}function header(row,{issue,end}){const figures={Spend:(0,table.Ii)(row),Tokens:(0,render_figures.LU)(row.tokens),Time:(0,render_figures.p0)(row.seconds),Rejections:row.rejections};const fold=(name,text="")=>text.
trim()&&markup`<details class="box"><summary>${name}</summary><pre>${text}</pre></details>`;return markup`<header>
<h1>${row.source==="github"&&markup`${html_link(row.url,(0,table.Vb)(row))} `}${row.title}</h1>
<p><span class="badge ${row.status}">${row.status}</span> ${(0,stages.Gg)(row.stage)} · ${row.activity}</p>
${row.pulls.map(pull=>markup`<p>${pull.url?"Pull request":"Branch"} ${html_link(pull.url,(0,table.N4)(pull))} <small>${pull.state}</small></p>`)}
<p class="soft">As of ${(0,wording.n$)(Date.parse(row.updatedAt))}${row.attempt>1&&`, attempt ${row.attempt}`}</p>
<dl>${Object.entries(figures).map(([name,value])=>markup`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${fold("The issue",issue.body)}${end?.detail.trim().includes("\n")&&fold("Why it ended",end.detail)}
</header>`}function bar(from,length,whole){const percent=part=>(100*part/(whole||1)).toFixed(2);return markup`<span class="track"><i style="left:min(${percent(from)}%,100% - 3px);width:${percent(length)}%"></i></span>`}
function timeline(conversations){const times=conversations.flatMap(({start,end,entries})=>[start,end,...entries.map(({at})=>at)]).filter(at=>at>0).toSorted((a,b)=>a-b);const isBusy=busyTimes(conversations);
const positions=new Map;let[whole,isShortened]=[0,false];for(const[index,at]of times.entries()){const gap=at-(times[index-1]??at);const isPause=gap>MOST_PAUSE_MS&&!isBusy(at-gap/2);isShortened||=isPause;
positions.set(at,whole+=isPause?MOST_PAUSE_MS:gap)}const lanes=conversations.map((conversation,index)=>{const[from=0,to=0]=[positions.get(conversation.start),positions.get(conversation.end)];const figures=[
(0,wording.sG)(conversation),(0,wording.Y5)(conversation),conversation.usd>0&&(0,render_figures.E9)(conversation.usd)].filter(Boolean).join(" \xB7 ");return markup`<div class="lane d${conversation.depth}" title="${conversation.
title}, ${(0,wording.n$)(conversation.start)}"><a href="#conversation-${index}">${conversation.title}</a>${bar(from,to-from,whole)}<small class="figure">${figures}</small></div>\n`});const span=`${(0,
wording.n$)(times[0]??0)} to ${(0,wording.n$)(times.at(-1)??0)}.`;return markup`${lanes}<p class="soft">${span}${isShortened&&" Longer pauses are drawn as one minute."}</p>`}function busyTimes(conversations){
const calls=conversations.flatMap(({entries})=>entries.filter(entry=>entry.kind==="call"));return time=>calls.some(({at,seconds})=>at<=time&&time<=at+seconds*1e3)}function costTable(spend){const total=(0,
pipeline_spend.GG)(spend);if(total.calls===0&&!(0,pipeline_spend.zn)(spend))return void 0;const weigh=usage=>total.usd>0?usage.usd:(0,pipeline_spend.MT)(usage).tokens;const row=(name,usage)=>{const figures=[
(0,render_figures.LU)((0,pipeline_spend.MT)(usage).tokens),(0,render_figures.e_)(usage),(0,render_figures.p0)(usage.seconds),usage===total?(0,render_figures.cv)(spend):(0,render_figures.y)(usage)];return markup`<tr><th>${name}</th><td class="figure wide">${usage.
calls}</td>${figures.map(figure=>markup`<td class="figure">${figure}</td>`)}<td class="wide">${usage!==total&&bar(0,weigh(usage),weigh(total))}</td></tr>\n`};const rows=Object.entries(spend.stages).map(
([stage,usage])=>usage&&row(stage==="ask"?"Questions":(0,stages.Gg)(stage),usage));const lost=spend.lost.usd>0&&`The total counts ${(0,render_figures.E9)(spend.lost.usd)} that dead runs had reserved.`;
return markup`<table><thead><tr><th>Stage</th><th class="figure wide">Requests</th>${["Tokens","Cached","Time","Cost"].map(name=>markup`<th class="figure">${name}</th>`)}<th class="wide">Share</th></tr></thead>
<tbody>${rows}</tbody><tfoot>${row("Total",total)}</tfoot></table>${lost&&markup`<p class="soft">${lost}</p>`}`}function gateTable({repos}){const evidence=repos[state.yZ]?.head.evidence;if(!evidence)return void 0;
const rows=[...evidence.gates,{...evidence.proof,name:"red, then green"}].map(({name,verdict,summary})=>markup`<tr><th>${name}</th><td class="${verdict==="proven"?"passed":verdict}">${verdict.replace(
"-"," ")}</td><td>${summary}</td></tr>\n`);return markup`<table><tbody>${rows}</tbody></table>`}var load=__webpack_require__(98749);var status_display=__webpack_require__(11345);;async function showLogs(typed,options,invocation){
const issue=await findIssue(typed,invocation,options.repo);const conversations=await(0,load.i)(issue);if(!options.html){const display=(0,status_display.oZ)(process.stdout);const lines=[...(0,logs_lines.
U)(issue.row),...(0,logs_lines.D)(conversations)];return console.log(lines.flatMap(line=>(0,status_display.vG)(line,display)).join("\n"))}const page=pageOf({...issue,conversations,changes:await(0,load.
f)(issue)});if(options.out===void 0&&!process.stdout.isTTY)return console.log(page.trimEnd());const path=(0,external_node_path_.resolve)(invocation.cwd,options.out??(0,external_node_path_.join)(await(0,
promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"castle-logs-")),"index.html"));await(0,promises_.writeFile)(path,page).catch(error=>{throw new usage_error.e(`--out take\
s a file in a folder that exists and can be written to. ${error.message}`)});console.log((0,external_node_url_.pathToFileURL)(path).href)}}),38954:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>withoutFence});const FENCED=/^(\s*)(`{3,}|~{3,})[\w-]*[ \t]*(\n[^]*\n)\2\s*$/;function withoutFence(text){const[,before="",fence="",inside]=FENCED.exec(
text)??[];const next=inside?.split("\n").find(line=>line.startsWith(fence));return inside===void 0||next?.trim()===fence?text:before+inside}}),17702:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{cS:()=>recordPattern,cZ:()=>isSameText,ol:()=>digestOf,s:()=>readIssueFile});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
51455);var node_util__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(57975);var yaml__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(38815);var _config_pasted_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
38954);var _pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37152);var _pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55440);var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
87854);var _redact_redact_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(22486);var _usage_error_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(45632);const RECORDS="refs/castle/local/";const DIGEST_LENGTH=8;
const MAX_CHARACTERS=65536;const FRONT_MATTER=/^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;async function readIssueFile(path,redactor=new _redact_redact_js__WEBPACK_IMPORTED_MODULE_7__.p){const stats=await(0,
node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(()=>void 0);if(!stats||stats.isDirectory())throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`There is no issue file ${path}.`);const tooLong=new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.
e(`${path} is longer than the ${MAX_CHARACTERS} characters that an issue may have.`);if(stats.size>4*MAX_CHARACTERS)throw tooLong;const source=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(
path,"utf8");if(source.length>MAX_CHARACTERS)throw tooLong;const broken=source.split("\n").findIndex(line=>/[\0\uFFFD]/.test(line));if(broken>=0)throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.
e(`Line ${broken+1} of ${path} is not UTF-8 text, or holds a NUL. Save it as UTF-8, without one.`);const{text:visible,removed}=(0,_pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_5__.Q)((0,_config_pasted_js__WEBPACK_IMPORTED_MODULE_9__.
A)((0,_pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_4__.Z)((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(source))),{isWriters:true});const text=visible.trimStart();const front=FRONT_MATTER.
exec(text);const named=titleIn(front?.[1]??"");const lines=text.slice(front?.[0].length).trim().split("\n");const[first="",...rest]=named?[named,...lines]:lines;const title=first.replace(/^#+(?!\d)\s*|\s+#*\s*$/g,
"").replace(/\s+/g," ").normalize();if(title==="")throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`${path} is empty. Its first line is the issue's title, and the rest its text.`);const digest=(0,
node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(title.toLowerCase()).digest("hex").slice(0,DIGEST_LENGTH);const body=rest.join("\n").replace(/^(=+|-+)[ \t]*$/my,"").trim();const masked={
title:redactor.redact(title),body:redactor.redact(body)};const recordRef=`${(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_6__.at)(RECORDS,{number:0,title:masked.title},[])}-${digest}`;return{...masked,
leftOut:removed,recordRef}}const recordPattern=({recordRef})=>`${RECORDS}*-${digestOf(recordRef)}`;const digestOf=recordRef=>recordRef.slice(-DIGEST_LENGTH);function titleIn(frontMatter){const[,line="",
more=""]=/^title:[ \t]*(.*)((?:\n[ \t]+.*)*)/im.exec(frontMatter)??[];if(!/^["'>|]/.test(line))return(line+more).trim();const{contents,errors}=(0,yaml__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(line+
more,{schema:"failsafe"});return(errors.length===0&&(0,yaml__WEBPACK_IMPORTED_MODULE_3__.isScalar)(contents)?String(contents.value):line).trim()}function isSameText(a,b){const plain=text=>text.normalize().
replace(/[^\S\n]+$/gm,"");return plain(a)===plain(b)}})};
