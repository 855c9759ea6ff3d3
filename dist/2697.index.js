export const id=2697;export const ids=[2697];export const modules={97775:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Pw:()=>NoRecord,
Ry:()=>findIssue,lK:()=>isRunName});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var _github_api_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(
93410);var _github_route_pull_events_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14879);var _local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(17702);var _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
45632);var _pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(7161);var _redact_redact_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(22486);var _address_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
19632);var _locate_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(24420);var _status_scanner_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(53393);var _status_sources_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
81738);class NoRecord extends _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e{}const SHORT_NAME=/^[0-9a-f]{8}$/;const isRunName=typed=>/^(?:[a-z\d-]+-)?[\da-f]{8}$/.test(typed);async function findIssue(typed,terminal,where={}){
const wanted=typed.trim();const address=SHORT_NAME.test(wanted)?void 0:(0,_address_js__WEBPACK_IMPORTED_MODULE_10__.P1)(wanted);if(address)return byNumber(address.number,terminal,{...where,repo:address.
repo??where.repo});if(where.github)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`--github takes an issue's number or address, not ${JSON.stringify(typed)}.`);const source=await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.
j1)(terminal);if(!source)throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.e(`Run this inside the git repository in which ${wanted} was run.`);const path=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(terminal.cwd,typed);if((await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(()=>void 0))?.isFile()){const issue=await(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.s)(
path,new _redact_redact_js__WEBPACK_IMPORTED_MODULE_5__.pO((0,_redact_redact_js__WEBPACK_IMPORTED_MODULE_5__.VY)(terminal.env)));const record2=await only(source,(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.
cS)(issue));if(record2)return record2;throw new NoRecord(`This repository has no record of "${issue.title}". "castle run ${wanted}" starts one.`)}const name=wanted.toLowerCase().replace(source.pattern.
slice(0,-1),"");const pattern=source.pattern.replace("*",SHORT_NAME.test(name)?`*-${name}`:name);const record=/^[a-z0-9-]+$/.test(name)&&await only(source,pattern);if(record)return record;throw new _local_usage_error_js__WEBPACK_IMPORTED_MODULE_9__.
e(`${wanted} is not an issue number, an issue file or the name of a local run. "castle status --all" lists them.`)}async function byNumber(number,terminal,where){const{url,name}=await(0,_locate_js__WEBPACK_IMPORTED_MODULE_6__.
x5)(terminal,where.repo);const here=where.github?void 0:await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.j1)(terminal);const local=here&&await only(here,(0,_local_issue_file_js__WEBPACK_IMPORTED_MODULE_3__.
Rp)(url,number));if(local?.live)return local;const readHosted=async()=>{const source=await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.$E)(terminal,where.repo);const own=await only(source,(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__.
Ji)(number));if(local||own&&!own.state.theirPull)return own;const issue2=await byPull(number,source,terminal);if(!own||!issue2)return own??issue2;return["done","idle"].includes(own.state.status)?{...issue2,
other:own}:{...own,other:issue2}};const hosted=where.local?void 0:await readHosted().catch(error=>{if(local)return void 0;throw error});const rank=({state,savedAt})=>state.status==="idle"?0:savedAt;const isLocal=local&&
(!hosted||hosted.state.status!=="running"&&rank(local)>rank(hosted));const issue=isLocal?local:hosted;if(issue)return issue;throw new NoRecord(`Castle has no ${where.local?"local run":"record"} of iss\
ue ${number} in ${name}, nor of such a pull request. "castle status --all" lists those that it has, and "castle run ${number}" starts work on an issue.`)}async function byPull(number,source,terminal){
const{api,repo,serverUrl}=source.connection;const pull=(await(0,_github_api_js__WEBPACK_IMPORTED_MODULE_11__.F9)(api.rest.pulls.get({...repo,pull_number:number})))?.data;if(!pull||pull.head.repo?.full_name!==
pull.base.repo.full_name)return void 0;const[,other]=/^<!-- castle:issue ([\w.-]+\/[\w.-]+)#/m.exec(pull.body??"")??[];const home=other?await(0,_status_sources_js__WEBPACK_IMPORTED_MODULE_8__.$E)(terminal,
`${serverUrl}/${other}`):source;const named=(0,_github_route_pull_events_js__WEBPACK_IMPORTED_MODULE_2__.v1)(pull);const issue=named===void 0?void 0:await only(home,(0,_pipeline_state_js__WEBPACK_IMPORTED_MODULE_4__.
Ji)(named));return issue&&(issue.state.attempt>1||issue.row.pulls.some(each=>each.number===number))?issue:void 0}async function only(source,pattern){const{issues,unreadable}=await new _status_scanner_js__WEBPACK_IMPORTED_MODULE_7__.
Lp(source).scan(pattern);if(!issues[0]&&unreadable[0])throw new Error(unreadable[0]);return issues[0]}}),61777:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{D:()=>linesOf,U:()=>headOf});var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(85809);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86892);var _render_figures_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(70620);var _status_display_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(11345);var _status_table_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
16491);var _wording_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(66250);const MARGINS={told:"> ",said:"  ",thought:"  ~ ",fault:"! ",argument:"    ",result:"  \u2502 "};function headOf(row){return[
{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(`${(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.Vb)(row)} ${row.title}`),tone:"bold"},{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.
Ct)([row.status,(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.Gg)(row.stage),(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.p0)(row.seconds),(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.
Ii)(row),row.activity].join(" \xB7 "))},...row.pulls.map(pull=>({text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(`${pull.url??(0,_status_table_js__WEBPACK_IMPORTED_MODULE_3__.N4)(pull)} (${pull.
state})`)}))]}function linesOf(conversations,most=Infinity){if(conversations.length===0)return[{text:""},{text:_wording_js__WEBPACK_IMPORTED_MODULE_4__.K6,tone:"dim"}];return conversations.flatMap(conversation=>[
{text:""},{text:`${"#".repeat(conversation.depth+2)} ${(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(conversation.title)}`,tone:"bold"},{text:(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.
Ct)([conversation.name,(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__.n$)(conversation.start),...conversation.models,(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__.h5)(conversation)].join(" \xB7 ")),tone:"d\
im"},...conversation.entries.flatMap(entry=>[{text:""},...entryLines(entry,most)])])}function entryLines(entry,most){if(entry.kind==="call")return callLines(entry,most);const tone={told:"yellow",said:void 0,
thought:"dim",fault:"red"}[entry.kind];return firstOf(split(entry.text,{margin:MARGINS[entry.kind],tone}),entry.kind==="said"?Infinity:most)}function callLines(call,most){const{heading,rest,change}=(0,
_wording_js__WEBPACK_IMPORTED_MODULE_4__.c6)(call);const margin=MARGINS.argument;const toneOf=text=>text.startsWith("+")?"green":text.startsWith("-")?"red":void 0;const after=[call.isError&&"failed",call.
seconds>=1&&(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.p0)(Math.round(call.seconds))].filter(Boolean);return[{text:`\u25CF ${(0,_status_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(heading)}${after.
length>0?` (${after.join(", ")})`:""}`,tone:call.isError?"red":"cyan"},...firstOf(rest?split(rest,{margin}):[],2*most),...firstOf(change.map(text=>({text,margin,tone:toneOf(text)})),2*most),...firstOf(
split(call.result??_wording_js__WEBPACK_IMPORTED_MODULE_4__.AC,{margin:MARGINS.result,tone:"dim"}),most)]}const split=(text,look)=>text.trimEnd().split("\n").map(line=>({...look,text:line.replace(/\r$/,
"")}));const SHORT_LINE_CHARS=400;function firstOf(lines,most){if(most===Infinity)return lines;const kept=lines.slice(0,lines.length>most+1?most:void 0).map(line=>line.text.length>SHORT_LINE_CHARS?{...line,
text:`${line.text.slice(0,SHORT_LINE_CHARS)}\u2026`}:line);const more={text:`\u2026 ${(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__.L)(lines.length-most,"more line")}`,margin:lines[0]?.margin,tone:"\
dim"};return kept.length<lines.length?[...kept,more]:kept}}),98749:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{f:()=>changesOf,
i:()=>conversationsOf});var git=__webpack_require__(61663);var record=__webpack_require__(55546);var repos=__webpack_require__(49286);var state=__webpack_require__(7161);var or_else=__webpack_require__(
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
__webpack_require__.d(__webpack_exports__,{AC:()=>NO_RESULT,K6:()=>NO_CONVERSATION,Y5:()=>lengthOf,c6:()=>shownCall,h5:()=>figuresOf,n$:()=>moment,sG:()=>outcomeOf});var diff__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
37073);var yaml__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(38815);var _agent_compaction_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(84585);var _base_or_else_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28697);var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(85809);var _pipeline_reports_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(83024);var _render_figures_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
70620);const NO_RESULT="No result was saved.";const NO_CONVERSATION="No conversation is saved yet. A stage saves its own every few minutes, and at its end.";const moment=at=>`${new Date(at).toISOString().
slice(0,19).replace("T"," ")} UTC`;const lengthOf=({start,end})=>(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_3__.p0)(Math.round((end-start)/1e3));function outcomeOf({entries}){const last=entries.findLast(
entry=>entry.kind==="call");const outcome=last?.name==="submit"&&last.result!==void 0&&!last.isError&&last.args.outcome;if(outcome==="approved"&&!(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_4__.N)(()=>(0,
_pipeline_reports_js__WEBPACK_IMPORTED_MODULE_2__.JD)(last?.args),false))return"rejected";return outcome==="done"?"submitted":typeof outcome==="string"?outcome:void 0}const figuresOf=conversation=>[(0,
_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__.L)(conversation.turns,"turn"),conversation.tokens>0&&`${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_3__.LU)(conversation.tokens)} tokens`,conversation.
usd>0&&(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_3__.E9)(conversation.usd),lengthOf(conversation)].filter(Boolean).join(" \xB7 ");const HEADING_CHARS=160;const MOST_EDITS=1e3;function shownCall({
name,args}){const[first=""]=(0,_agent_compaction_js__WEBPACK_IMPORTED_MODULE_1__.GC)(name,args).split("\n");const heading=first.slice(0,HEADING_CHARS);const{old="",new:after=args.content}=args;const isChange=[
"edit","write"].includes(name)&&typeof old==="string"&&typeof after==="string";const isShown=([key,value])=>isChange&&["old","new","content"].includes(key)||typeof value==="string"&&heading.endsWith(`\
 ${value}`);const rest=Object.entries(args).filter(entry=>!isShown(entry));return{heading,rest:rest.length>0?(0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)(Object.fromEntries(rest),{lineWidth:0}).trimEnd():
"",change:isChange?changeOf(old,after):[]}}function changeOf(before,after){const marked=(mark,text)=>text.replace(/\n$/,"").split("\n").map(line=>mark+line);const parts=(0,diff__WEBPACK_IMPORTED_MODULE_6__.
Pp)(before,after,{maxEditLength:MOST_EDITS,ignoreNewlineAtEof:true});if(!parts)return[...before?marked("-",before):[],...marked("+",after)];return parts.flatMap(({added,removed,value})=>marked(added?"\
+":removed?"-":" ",value))}}),11345:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ct:()=>flat,Ms:()=>padding,cz:()=>clipped,
oZ:()=>displayFor,vG:()=>drawn});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var string_width__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(83831);var wrap_ansi__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50907);var _render_log_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3119);function displayFor(stream){const hasColours=stream.isTTY&&stream.hasColors();return{width:stream.isTTY?stream.columns||
80:Infinity,paint:(tone,text)=>tone&&hasColours?(0,node_util__WEBPACK_IMPORTED_MODULE_0__.styleText)(tone,text):text}}const flat=text=>(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.k)(text).replace(
/\s+/g," ").trim();function clipped(text,width){const start=text.slice(0,8*width);if(width===Infinity||start===text&&(0,string_width__WEBPACK_IMPORTED_MODULE_3__.A)(text)<=width)return text;const[first]=(0,
wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(start,Math.max(1,width-1),{hard:true,wordWrap:false,trim:false}).split("\n");return`${first}\u2026`}const padding=(text,width)=>" ".repeat(Math.max(0,width-(0,
string_width__WEBPACK_IMPORTED_MODULE_3__.A)(text)));function drawn({text,tone,margin=""},display){const room=Math.max(1,display.width-margin.length);return(0,_render_log_text_js__WEBPACK_IMPORTED_MODULE_2__.
k)(text).split("\n").flatMap(row=>room===Infinity?row:wrapped(row.replaceAll("	","    "),room)).map(row=>row===""?display.paint("dim",margin.trimEnd()):display.paint("dim",margin)+display.paint(tone,row))}
function wrapped(row,room){const maybeWide=row.match(/[^ -\u10ff]/g)?.length??0;if(row.length+maybeWide<=room)return[row];if(maybeWide>0)return(0,wrap_ansi__WEBPACK_IMPORTED_MODULE_1__.A)(row,room,{hard:true,
trim:false}).split("\n");return row.match(new RegExp(`.{1,${room}}$|.{${room>>1},${room-1}} |.{${room}}`,"g"))??[""]}}),16491:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ii:()=>spendOf,N4:()=>pullName,Sj:()=>TONES,Vb:()=>nameOf,c_:()=>tableOf,dC:()=>linesPerRow,nl:()=>nothingIn,sX:()=>totalsLine});var string_width__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83831);var _pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(85809);var _pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86892);var _render_figures_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
70620);var _display_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(11345);var _row_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(8787);const TONES={running:"cyan",queued:"dim",parked:"yello\
w",failed:"red",stopped:"dim",ready:"green",done:"magenta",idle:"dim"};const nameOf=({id:id2,source})=>source==="local"?id2:id2.includes("#")?id2.replace(/.*\//,""):`#${id2}`;const spendOf=row=>(row.isUpperEstimate?
"\u2264":"")+(row.usd===0&&row.tokens>0?`${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.LU)(row.tokens)} tok`:(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.E9)(row.usd));function pullName({
repo,number,branch}){const name=repo?.replace(/.*\//,"")??"";return number===null?`${name&&`${name}:`}${branch??""}`:`${name}#${number}`}function activityOf({activity,pulls}){const names=pulls.map(pull=>pullName(
pull)+(pull.state==="open"||pulls.length===1?"":` ${pull.state}`));return pulls.length>0?`${activity} (${names.join(", ")})`:activity}const ONE_LINE_FROM=116;const COLUMNS=[{name:"ISSUE",cell:row=>row.
source==="local"?row.id.slice(-8):nameOf(row)},{name:"TITLE",cell:({title})=>title,least:10},{name:"STATUS",cell:({status})=>status},{name:"STAGE",cell:({stage})=>(0,_pipeline_stages_js__WEBPACK_IMPORTED_MODULE_0__.
Gg)(stage),from:76,least:14},{name:"TIME",cell:({seconds})=>(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.p0)(seconds),from:60,isFigure:true},{name:"SPEND",cell:spendOf,from:41,isFigure:true},{name:"\
ACTIVITY",cell:activityOf,from:ONE_LINE_FROM,least:10}];const GAP="  ";const MOST_WIDTH=100;const linesPerRow=({width})=>width<ONE_LINE_FROM?2:1;function tableOf(rows,display,selected){const columns=COLUMNS.
filter(({from=0})=>display.width>=from);const below=COLUMNS.filter(column=>!columns.includes(column));const cells=[columns.map(({name})=>name),...rows.map(row=>columns.map(each=>(0,_display_js__WEBPACK_IMPORTED_MODULE_2__.
Ct)(each.cell(row))))];const[plain="",marked=""]=selected===void 0?[]:["  ","> "];const widths=fitted(columns,cells,display.width-plain.length);const indent=plain+" ".repeat(below.length>1?GAP.length:
(widths[0]??0)+GAP.length);return cells.flatMap((texts,line)=>{const[row,isSelected]=[rows[line-1],line-1===selected];const parts=columns.map(({name,isFigure},index)=>{const width=widths[index]??0;const text2=(0,
_display_js__WEBPACK_IMPORTED_MODULE_2__.cz)(texts[index]??"",width);const shown=row&&name==="STATUS"&&!isSelected?display.paint(TONES[row.status],text2):text2;return isFigure?(0,_display_js__WEBPACK_IMPORTED_MODULE_2__.
Ms)(text2,width)+shown:shown+(0,_display_js__WEBPACK_IMPORTED_MODULE_2__.Ms)(text2,width)});const text=parts.join(GAP);const first=isSelected?display.paint("inverse",marked+text):plain+text.trimEnd();
if(!row)return display.paint("dim",first);const rest=below.map(column=>(0,_display_js__WEBPACK_IMPORTED_MODULE_2__.Ct)(column.cell(row))).join(" \xB7 ");return below.length>0?[first,display.paint("dim",
(0,_display_js__WEBPACK_IMPORTED_MODULE_2__.cz)(indent+rest,display.width))]:first})}function fitted(columns,cells,room){const widths=columns.map((_,index)=>cells.reduce((most,texts)=>Math.max(most,(0,
string_width__WEBPACK_IMPORTED_MODULE_4__.A)(texts[index]?.slice(0,MOST_WIDTH)??"")),0));const spare=index=>(widths[index]??0)-(columns[index]?.least??Infinity);for(let over=widths.reduce((sum,width)=>sum+
width+GAP.length,-GAP.length)-room;over>0;over--){const widest=widths.reduce((best,_,index)=>spare(index)>spare(best)?index:best,0);if(spare(widest)<=0)break;widths[widest]=(widths[widest]??0)-1}return widths}
function totalsLine(rows){const totals=(0,_row_js__WEBPACK_IMPORTED_MODULE_3__.v)(rows);const{pulls,merged,usdPerMergedPull}=totals;return[(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__.L)(totals.
issues,"issue"),spendOf(totals),pulls>0&&`${merged} of ${pulls} merged (${Math.floor(100*merged/pulls)}%)`,usdPerMergedPull&&`${totals.isUpperEstimate?"\u2264":""}${(0,_render_figures_js__WEBPACK_IMPORTED_MODULE_1__.
E9)(usdPerMergedPull)} per merged PR`,(0,_pipeline_plural_js__WEBPACK_IMPORTED_MODULE_5__.L)(totals.rejections,"rejection")].filter(Boolean).join(" \xB7 ")}const nothingIn=name=>`Castle has not worked\
 on any issue in ${name} yet.`}),44350:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{showLogs:()=>showLogs});var promises_=__webpack_require__(51455);var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(76760);var external_node_url_=__webpack_require__(
73136);var find=__webpack_require__(97775);var logs_lines=__webpack_require__(61777);var pipeline_spend=__webpack_require__(84567);var stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(
7161);var render_figures=__webpack_require__(70620);var render_status=__webpack_require__(32751);var table=__webpack_require__(16491);var external_node_util_=__webpack_require__(57975);var dist_escape=__webpack_require__(
78822);var invisible=__webpack_require__(37152);;class Markup{source;constructor(source){this.source=source}}function sourceOf(part){if(part instanceof Markup)return part.source;if(Array.isArray(part))
return part.map(sourceOf).join("");if(part===false||part===null||part===void 0)return"";return(0,dist_escape.Nc)((0,invisible.O)((0,invisible.Z)((0,external_node_util_.stripVTControlCharacters)(String(
part)))))}const markup=(strings,...parts)=>new Markup(strings.map((string,index)=>string+sourceOf(parts[index])).join(""));const html_link=(url,text)=>url&&/^https?:\/\//.test(url)?markup`<a href="${url}" rel="noreferrer">${text}</a>`:
markup`${text}`;var plural=__webpack_require__(85809);var wording=__webpack_require__(66250);;const OPEN={diffLines:400,files:20,editLines:40};const SUMMARY_CHARS=100;const opened=isOpen=>isOpen&&markup` open`;
function diffBlock(lines){const rows=lines.map(line=>{if(line.startsWith("+"))return markup`<ins>${line}</ins>`;if(line.startsWith("-"))return markup`<del>${line}</del>`;return line.startsWith(" ")?markup`<span>${line}</span>`:
markup`<b>${line}</b>`});return markup`<pre class="diff">${rows}</pre>`}function countsOf(lines){const count=mark=>lines.filter(line=>line.startsWith(mark)).length;return markup`<small><span class="more">+${count(
"+")}</span> <span class="less">−${count("-")}</span></small>`}function changePart({patch,problem}){if(problem)return markup`<p class="fault">${problem}</p>`;const files=patch.split(/^diff --git /m).
slice(1);const parts=files.map(file=>{const[names="",...lines]=file.replace(/\n$/,"").split("\n");const start=lines.findIndex(line=>line.startsWith("@@"));const hunks=start<0?[]:lines.slice(start);const notes=lines.
slice(0,start<0?void 0:start).filter(line=>!/^(index|---|\+\+\+) /.test(line));const path=/^rename to (.*)/m.exec(notes.join("\n"))?.[1]??/^"?a\/(.*?)"? "?b\/\1"?$/.exec(names)?.[1]??names;const isOpen=hunks.
length<=OPEN.diffLines&&files.length<=OPEN.files;return markup`<details class="box"${opened(isOpen)}><summary><code>${path}</code>${countsOf(hunks)}</summary>${diffBlock([...notes,...hunks])}</details>\n`});
return markup`${parts}`}function conversationPart(conversation,index,isOpen){const calls=conversation.entries.filter(entry=>entry.kind==="call");const failed=calls.filter(({isError})=>isError).length;
const counts=(0,plural.L)(calls.length,"call")+(failed>0?`, ${failed} failed`:"");return markup`<details class="box d${conversation.depth}"${opened(isOpen)}>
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
.pair { display: flex; gap: .75rem; margin: .5rem 0 } figure { margin: 0; min-width: 0 } figure img { max-width: 100%; border: 1px solid var(--rule) }
pre.diff { padding-inline: 0 }
.diff > * { display: block; min-height: 1.5em; padding: 0 .75rem 0 calc(.75rem + 1ch); text-indent: -1ch; text-decoration: none }
ins { background: var(--plus) } del { background: var(--minus) } .diff b { color: var(--soft); font-weight: 400 }
@media (max-width: 40rem) { .wide { display: none } .lane { grid-template-columns: 1fr auto } .lane .track { grid-area: 2 / 1 / 3 / 3 }
  th, td { padding-inline: .25rem } .entries { padding-inline: .4rem } dl { grid-template-columns: 1fr 1fr }
  .box > summary > strong + small { display: block; margin: 0 } }
`;;const MOST_PAUSE_MS=6e4;function pageOf({row,state,conversations,changes,pictures}){const group=conversations.map((conversation,index)=>conversationPart(conversation,index,conversations.length===1));
const diffs=changes.map(change=>[change.repo!==void 0&&markup`<h3>${change.repo}</h3>`,changePart(change)]);const sections=[{name:"Timeline",body:conversations.length>0&&timeline(conversations,state)},
{name:"Cost by stage",body:costTable(state.spend)},{name:"Gates",body:gateTable(state)},{name:"Pages",body:pictures},{name:"Changes",body:changes.length>0&&diffs},{name:"Conversations",body:group.length>
0?group:markup`<p class="soft">${wording.K6}</p>`}].flatMap(({name,body})=>body?{name,body,id:name.toLowerCase().replaceAll(" ","-")}:[]);return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none';${pictures&&" img-src data:;"} style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${row.title||(0,table.Vb)(row)} · Castle</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
${header(row,state)}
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
function endedIn(conversations,{end,status,step,checkpoint}){if(!end||status==="ready"||status==="done")return void 0;const roles=conversations.filter(({depth})=>depth===0);return roles.find(({name})=>checkpoint?.
transcript.replace(/^transcripts\/|\.jsonl$/g,"")===name)??roles.find(({name})=>parseInt(name)===step)}function timeline(conversations,state){const last=endedIn(conversations,state);const[ending=""]=(0,
render_status.Pl)(state).toLowerCase().split(" \xB7 ");const times=conversations.flatMap(({start,end,entries})=>[start,end,...entries.map(({at})=>at)]).filter(at=>at>0).toSorted((a,b)=>a-b);const isBusy=busyTimes(
conversations);const positions=new Map;let[whole,isShortened]=[0,false];for(const[index,at]of times.entries()){const gap=at-(times[index-1]??at);const isPause=gap>MOST_PAUSE_MS&&!isBusy(at-gap/2);isShortened||=
isPause;positions.set(at,whole+=isPause?MOST_PAUSE_MS:gap)}const lanes=conversations.map((conversation,index)=>{const[from=0,to=0]=[positions.get(conversation.start),positions.get(conversation.end)];const figures=[
conversation===last?ending:(0,wording.sG)(conversation),(0,wording.Y5)(conversation),conversation.usd>0&&(0,render_figures.E9)(conversation.usd)].filter(Boolean).join(" \xB7 ");return markup`<div class="lane d${conversation.
depth}" title="${conversation.title}, ${(0,wording.n$)(conversation.start)}"><a href="#conversation-${index}">${conversation.title}</a>${bar(from,to-from,whole)}<small class="figure">${figures}</small></div>\n`});
const span=`${(0,wording.n$)(times[0]??0)} to ${(0,wording.n$)(times.at(-1)??0)}.`;return markup`${lanes}<p class="soft">${span}${isShortened&&" Longer pauses are drawn as one minute."}</p>`}function busyTimes(conversations){
const calls=conversations.flatMap(({entries})=>entries.filter(entry=>entry.kind==="call"));return time=>calls.some(({at,seconds})=>at<=time&&time<=at+seconds*1e3)}function costTable(spend){const total=(0,
pipeline_spend.GG)(spend);if(total.calls===0&&!(0,pipeline_spend.zn)(spend))return void 0;const weigh=usage=>total.usd>0?usage.usd:(0,pipeline_spend.MT)(usage).tokens;const row=(name,usage)=>{const figures=[
(0,render_figures.LU)((0,pipeline_spend.MT)(usage).tokens),(0,render_figures.e_)(usage),(0,render_figures.p0)(usage.seconds),usage===total?(0,render_figures.cv)(spend):(0,render_figures.y)(usage)];return markup`<tr><th>${name}</th><td class="figure wide">${usage.
calls}</td>${figures.map(figure=>markup`<td class="figure">${figure}</td>`)}<td class="wide">${usage!==total&&bar(0,weigh(usage),weigh(total))}</td></tr>\n`};const rows=Object.entries(spend.stages).map(
([stage,usage])=>usage&&row(stage==="ask"?"Questions":(0,stages.Gg)(stage),usage));const lost=spend.lost.usd>0&&`The total counts ${(0,render_figures.E9)(spend.lost.usd)} that dead runs had reserved.`;
return markup`<table><thead><tr><th>Stage</th><th class="figure wide">Requests</th>${["Tokens","Cached","Time","Cost"].map(name=>markup`<th class="figure">${name}</th>`)}<th class="wide">Share</th></tr></thead>
<tbody>${rows}</tbody><tfoot>${row("Total",total)}</tfoot></table>${lost&&markup`<p class="soft">${lost}</p>`}`}function gateTable({repos}){const evidence=repos[pipeline_state.yZ]?.head.evidence;if(!evidence)
return void 0;const rows=[...evidence.gates,{...evidence.proof,name:"red, then green"}].map(({name,verdict,summary})=>markup`<tr><th>${name}</th><td class="${verdict==="proven"?"passed":verdict}">${verdict.
replace("-"," ")}</td><td>${summary}</td></tr>\n`);return markup`<table><tbody>${rows}</tbody></table>`}var load=__webpack_require__(98749);var pipeline_preview=__webpack_require__(8819);;async function picturesPart({
source:{records},tree,state}){const work=state.repos[pipeline_state.yZ];const preview=(0,pipeline_preview.oW)(work,work?.head.tree);if(!preview)return void 0;const wanted=(0,pipeline_preview.R8)(preview.
views.flatMap(({pairs})=>pairs)).map(name=>`${pipeline_preview.q$}/${name}`);const files=(await records.files(tree)).filter(({path})=>wanted.includes(path));const contents=await records.contents(files.
map(({sha})=>sha));const figure=(caption,name)=>{const png=contents[files.findIndex(({path})=>path===`${pipeline_preview.q$}/${name}`)];const image=png&&markup`<img alt="${caption}" src="data:image/png;base64,${new Markup(
png.toString("base64"))}">`;return markup`<figure><figcaption class="soft">${caption}</figcaption>${image??"The record lacks this picture."}</figure>`};const views=preview.views.map(view=>[view.pairs.
length>0&&markup`<h3><code>${view.path}</code> <small>${(0,pipeline_preview.U0)(view)}, ${view.verdict}</small></h3>`,view.pairs.map(({before,after})=>markup`<div class="pair">${before&&figure("Before",
before)}${figure("After",after)}</div>\n`)]);const same=(0,pipeline_preview.F2)(preview);return markup`${[preview.problem&&markup`<p class="fault">${preview.problem}</p>`,preview.output&&markup`<pre>${preview.
output}</pre>`,(0,pipeline_preview.R4)(preview).map(({path,error})=>markup`<p class="fault">New console error on <code>${path}</code>: ${error}</p>`),(0,pipeline_preview.PH)(preview).map(({path,note})=>markup`<p><code>${path}</code>: ${note}</p>`),
same.length>0&&markup`<p class="soft">Unchanged: ${same.join(", ")}</p>`,views]}`}var status_display=__webpack_require__(11345);var usage_error=__webpack_require__(45632);;async function showLogs(typed,options,invocation){
const issue=await(0,find.Ry)(typed,invocation,options);const conversations=await(0,load.i)(issue);if(!options.html){const display=(0,status_display.oZ)(process.stdout);const{other}=issue;const more=other?
[{text:""},...(0,logs_lines.U)(other.row),...(0,logs_lines.D)(await(0,load.i)(other))]:[];const lines=[...(0,logs_lines.U)(issue.row),...(0,logs_lines.D)(conversations),...more];return console.log(lines.
flatMap(line=>(0,status_display.vG)(line,display)).join("\n"))}const page=pageOf({...issue,conversations,changes:await(0,load.f)(issue),pictures:await picturesPart(issue)});if(options.out===void 0&&!process.
stdout.isTTY)return console.log(page.trimEnd());const path=(0,external_node_path_.resolve)(invocation.cwd,options.out??(0,external_node_path_.join)(await(0,promises_.mkdtemp)((0,external_node_path_.join)(
(0,external_node_os_.tmpdir)(),"castle-logs-")),"index.html"));await(0,promises_.writeFile)(path,page).catch(error=>{throw new usage_error.e(`--out takes a file in a folder that exists and can be writ\
ten to. ${error.message}`)});console.log((0,external_node_url_.pathToFileURL)(path).href)}}),38954:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>withoutFence});const FENCED=/^(\s*)(`{3,}|~{3,})[\w-]*[ \t]*(\n[^]*\n)\2\s*$/;function withoutFence(text){const[,before="",fence="",inside]=FENCED.exec(text)??[];const next=inside?.
split("\n").find(line=>line.startsWith(fence));return inside===void 0||next?.trim()===fence?text:before+inside}}),60597:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>Cache});var lru_cache__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27799);const OBJECT_ID=/^[0-9a-f]{40,}$/;class Cache{#results;constructor(max=1e3){
this.#results=new lru_cache__WEBPACK_IMPORTED_MODULE_0__.q({max,ignoreFetchAbort:true,fetchMethod:(_key,_old,{context})=>context()})}get(key,load){return this.#results.forceFetch(key,{context:load})}getByIds(names,load){
return names.every(name=>OBJECT_ID.test(name))?this.get(names.join(),load):load()}}}),28055:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D_:()=>DEPTHS,Fw:()=>prerequisitesOf,Md:()=>mergeTrees,OW:()=>unpublished,WD:()=>withoutDroppedLines,fh:()=>stillMarked,nt:()=>commitsSince,tw:()=>forkPoint,wu:()=>mergeBase,zX:()=>withFilesOf});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
61663);var _modes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98095);const DEPTHS=[50,2e3,2**31-1];async function forkPoint(repository,remote,commits,branches){for(const depth of DEPTHS){const[
tip]=await Promise.all(branches.map(branch=>remote.fetch(/^[0-9a-f]{40}$/.test(branch)?branch:`refs/heads/${branch}`,[`--depth=${depth}`])));if(tip===void 0)throw new Error(`The branch ${branches[0]} \
no longer exists.`);const fork=await mergeBase(repository,[tip,...commits]);if(fork)return{tip,fork}}throw new Error(`The work shares no history with ${branches[0]}.`)}function mergeBase(repository,commits){
return repository.git.text(["merge-base",...commits]).catch(error=>{if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__.XS&&error.stderr==="")return void 0;throw error})}async function stillMarked(repository,tree,paths){
const texts=await repository.read(tree,paths);return paths.filter((_,index)=>/^(?:<{7}|>{7}) [0-9a-f]{40}/m.test(texts[index]??""))}async function withFilesOf(repository,tree,commit,paths){const files=paths.
length>0?await repository.files(commit):[];return repository.treeWith(tree,files.filter(({path})=>paths.includes(path)))}async function mergeTrees(repository,ours,theirs){const output=await repository.
git.text(["merge-tree","--write-tree","--name-only","--no-messages","-z",ours,theirs]).catch(error=>{if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__.XS&&/^[0-9a-f]{40}/.test(error.stdout))return error.
stdout;throw error});const[tree="",...conflicts]=output.split("\0").filter(Boolean);return{tree,conflicts}}async function unpublished(repository,head,published,options=[]){const range=[...options,"--i\
gnore-missing",head,...published.map(sha=>`^${sha}`)];const entries=await repository.git.fields(["log","-z","--reverse","--topo-order","--format=%H %T %P%n%an%n%ae%n%B",...range]);return entries.map(entry=>{
const[ids2="",name="",email="",...message]=entry.split("\n");const[sha="",tree="",...parents]=ids2.trim().split(" ");return{sha,tree,parents,message:message.join("\n"),author:{name,email}}})}async function commitsSince(repository,base,head){
const commits=head===base?[]:await unpublished(repository,head,[base],["--first-parent"]);return commits.slice(Math.max(0,commits.findLastIndex(({parents})=>parents.length!==1)))}async function withoutDroppedLines(repository,{
tree,conflicts},{from,onto,work}){const touched=(await repository.changes(from,work)).map(({path})=>path);const at=(commit,paths)=>repository.objects(paths.map(path=>`${commit}:${path}`));const linesOf=blob=>blob?.
toString("latin1").split(/(?<=\n)/)??[];const[before,after,marked]=await Promise.all([at(from,touched),at(onto,touched),at(tree,conflicts)]);const dropped=new Set(before.flatMap((blob,index)=>{const kept=new Set(
linesOf(after[index]).map(line=>line.trim()));return linesOf(blob).flatMap(line=>kept.has(line.trim())?[]:line.trim())}));const[ours,theirs]=[await repository.entriesAt(tree,conflicts),await repository.
entriesAt(onto,conflicts)];const entries=conflicts.map(async(path,index)=>{if(!marked[index]||marked[index].includes(0))return theirs.get(path)??{path,mode:_modes_js__WEBPACK_IMPORTED_MODULE_1__.Xq,sha:""};
const lines=linesOf(marked[index]).filter(line=>!dropped.has(line.trim()));return repository.store(path,Buffer.from(lines.join(""),"latin1"),ours.get(path)?.mode)});return repository.treeWith(tree,await Promise.
all(entries))}const prerequisitesOf=bundle=>[...bundle.toString("latin1",0,bundle.indexOf("\n\n")).matchAll(/^-([0-9a-f]+)/gm)].map(([,sha=""])=>sha)}),98095:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$W:()=>isRegular,Hz:()=>modeOfFile,L7:()=>FOLDER,PW:()=>FILE,Rt:()=>GITLINK,Xq:()=>REMOVED,ps:()=>LINK,tU:()=>EXECUTABLE});const FILE="100644";const EXECUTABLE="\
100755";const LINK="120000";const GITLINK="160000";const FOLDER="040000";const REMOVED="000000";const isRegular=mode=>mode.startsWith("100");const modeOfFile=permissions=>permissions&64?EXECUTABLE:FILE}),
93410:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$U:()=>isSameRepo,F9:()=>found,G3:()=>repoNamed,Oo:()=>once,Vb:()=>nameOf,
c2:()=>statusOf,dg:()=>isTransient,uL:()=>tolerating});function repoNamed(fullName){const[owner="",repo=""]=fullName.split("/");return{owner,repo}}const nameOf=({owner,repo})=>`${owner}/${repo}`;const isSameRepo=(repo,fullName)=>nameOf(
repo).toLowerCase()===fullName?.toLowerCase();const once=()=>({request:{retries:0}});const statusOf=error=>error instanceof Error&&"status"in error&&typeof error.status==="number"?error.status:void 0;
function isTransient(error){const status=statusOf(error)??0;return status>=500||status===429||error instanceof Error&&/\brate limit/i.test(error.message)}const tolerating=(statuses,call)=>call.catch(error=>{
if(statuses.includes(statusOf(error)??0))return void 0;throw error});const found=call=>tolerating([404],call)}),96770:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{mG:()=>API_VERSION,UU:()=>createClient,Ur:()=>createOnce,ED:()=>isUnauthorised,w$:()=>revokeToken});var github=__webpack_require__(60722);var dist_bundle=__webpack_require__(49735);
var plugin_throttling_dist_bundle=__webpack_require__(86856);var lib=__webpack_require__(62203);var p_retry=__webpack_require__(74995);var git_token=__webpack_require__(76358);var dist_src=__webpack_require__(
31015);;function markSecondaryLimit(error){if(!(error instanceof dist_src.G)||![403,429].includes(error.status))return error;const{status,message,response}=error;const isLimit=status===429||response?.
headers["retry-after"]!==void 0;const isKnown=/secondary rate/i.test(message)||response?.headers["x-ratelimit-remaining"]==="0";if(isLimit&&!isKnown)error.message=`GitHub's secondary rate limit is rea\
ched: ${message}`;return error}function errorHiddenIn(response,request){const failure=(status,message)=>new dist_src.G(message,status,{request,response});if(typeof response.data==="string"&&response.headers["\
content-type"]?.startsWith("application/json"))return failure(500,`GitHub's answer to ${response.url} broke off.`);if(!request.url.endsWith("/graphql"))return void 0;const{data,errors=[]}=response.data??
{};const limit=errors.find(({type="",message=""})=>type.startsWith("RATE_LIMIT")||/too quickly/i.test(message));if(limit){const kind=response.headers["x-ratelimit-remaining"]==="0"?"primary":"secondar\
y";return failure(429,`GitHub's ${kind} rate limit is reached: ${limit.message}`)}const breakdown=data?void 0:errors.find(({message})=>message?.startsWith("Something went wrong"));return breakdown&&failure(
500,breakdown.message??"")}var api=__webpack_require__(93410);;const API_VERSION="2022-11-28";const REQUEST_MS=3e4;const MOST_WAITS=6;const NEAR_LIMIT_SHARE=.2;const AFTER_LIMIT_MS=5*6e4;const CLIENT_ERRORS=Array.
from({length:100},(_,index)=>400+index);const isDispensable=options=>options.request&&"dispensable"in options.request;const isOutage=error=>((0,api.c2)(error)??0)>=500||error instanceof Error&&error.name===
"AbortError";const isUnauthorised=error=>(0,api.c2)(error)===401;function createClient({apiUrl,token,onWait}){const caller=new git_token.f(token);let nearLimitUntil=0;const attempts=octokit=>{octokit.
hook.wrap("request",async(request,options2)=>{if(isDispensable(options2)&&Date.now()<nearLimitUntil)throw Object.assign(new Error("It was dropped to spare the rate limit."),{request:options2});const send=async current=>{
Object.assign(options2.headers,{authorization:`token ${current}`,"x-github-api-version":API_VERSION});options2.request={...options2.request,signal:AbortSignal.timeout(REQUEST_MS)};return request(options2)};
const response=await caller.call(send,isUnauthorised).catch(error=>Promise.reject(markSecondaryLimit(error)));const quota=name=>Number(response.headers[`x-ratelimit-${name}`]);if(quota("remaining")<quota(
"limit")*NEAR_LIMIT_SHARE)nearLimitUntil=quota("reset")*1e3;const failure=errorHiddenIn(response,options2);if(failure)throw failure;return response})};function onLimit(seconds,options2,_,waits){nearLimitUntil=
Date.now()+seconds*1e3+AFTER_LIMIT_MS;if(isDispensable(options2)||waits>=MOST_WAITS)return false;onWait(`GitHub's rate limit is reached. Waiting ${seconds} s.`);return true}const unspaced=new lib.Group(
{});const options={baseUrl:apiUrl,userAgent:"castle",request:{},authStrategy:()=>({hook:(request,options2)=>request(options2)}),retry:{doNotRetry:CLIENT_ERRORS,retries:4,retryAfterBaseValue:250},throttle:{
id:crypto.randomUUID(),write:unspaced,notifications:unspaced,onRateLimit:onLimit,onSecondaryRateLimit:onLimit}};return(0,github.getOctokit)("unused",options,attempts,dist_bundle.L,plugin_throttling_dist_bundle.
A)}const revokeToken=(apiUrl,token)=>(0,github.getOctokit)(token,{baseUrl:apiUrl,userAgent:"castle",request:{}}).rest.apps.revokeInstallationAccessToken({request:{signal:AbortSignal.timeout(REQUEST_MS)}});
function createOnce(create,find){const attempt=async number=>(number>1?await find():void 0)??create();return(0,p_retry.Ay)(attempt,{retries:3,minTimeout:500,shouldRetry:({error})=>isOutage(error)})}}),
42548:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{KA:()=>isPerson,_h:()=>issueRepoNamedIn,d:()=>findIssueRepo,hO:()=>issueRepoOf});
var _api_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(93410);const issueRepoOf=repository=>({repo:(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(repository.full_name),branch:repository.default_branch});
const isPerson=user=>user.type!=="Bot"&&user.login!=="ghost";function issueRepoNamedIn({pull_request,issue,check_suite,commit}){const body=(pull_request??(issue?.pull_request&&issue))?.body??"";const message=(check_suite?.
head_commit??commit?.commit)?.message??"";const inBody=/^<!-- castle:issue ([\w.-]+\/[\w.-]+)#\d+ -->/m.exec(body);return(inBody??/^Refs ([\w.-]+\/[\w.-]+)#\d+$/m.exec(message))?.[1]}async function findIssueRepo(api,own,payload){
const name=issueRepoNamedIn(payload);const named=name&&(await(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.F9)(api.rest.repos.get((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.G3)(name))))?.data;return named&&!(0,
_api_js__WEBPACK_IMPORTED_MODULE_0__.$U)(own.repo,named.full_name)?{...issueRepoOf(named),pullRepo:own.repo,pullsBranch:own.branch}:own}}),48619:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V:()=>readPost,t:()=>postEvent});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
3910);var _pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56955);var _pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29219);function readPost(body,{isBot,
before}){const typed=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.GO)(body).map(({said})=>said);const known=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.GO)(before??"").map(({said})=>(0,
_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__.vs)(said));const all=typed.filter(said=>!known.includes((0,_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__.vs)(said))&&(!isBot||(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.
y9)(said)&&said.kind!=="say"));const commands=all.filter(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9).filter(({kind})=>kind!=="say");const spoken=all.flatMap(said=>said.kind==="say"?said.text:
[]);const addressee=(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.Ep)(body);const words=addressee?.isSpokenTo?{asks:false,assents:false,instruction:body}:(0,_pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.
u)((0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.I1)(body));const plain=typed.length===0&&!isBot?words:void 0;const isNews=before===void 0||plain?.asks&&!plain.instruction&&before.trim()!==body.
trim();return{said:commands.find(each=>!(0,_pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__.re)(each))??commands[0]??all.find(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)??all[0],inspects:commands.
some(_pipeline_their_pull_js__WEBPACK_IMPORTED_MODULE_3__.re),queries:all.filter(_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.P4),words:spoken.length>0?(0,_pipeline_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.
u)(spoken.join("\n\n"),true):isNews?plain:void 0,isForCastle:typed.length>0||!addressee?.name}}function postEvent({id:id2,body:text,user},{action,sender,changes}){const[body,before]=[text??"",changes?.
body?.from];const isEdit=action==="edited";if(!user||user.login==="ghost"||(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.Gh)(body)||isEdit&&before===void 0)return void 0;const edit=isEdit?{name:(0,
_pipeline_edits_js__WEBPACK_IMPORTED_MODULE_1__._0)(body),by:sender.login}:void 0;return{id:id2,by:user.login,edit,...readPost(body,{isBot:user.type==="Bot",before})}}}),14879:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HG:()=>threadEvent,HX:()=>suiteEvent,JQ:()=>pullPushedEvent,J_:()=>issueOfCastleBranch,Kc:()=>theirPullClosedEvent,Ls:()=>reviewEvent,OB:()=>needsInput,TG:()=>issueInBranch,
Te:()=>issueInBody,XX:()=>statusEvent,eF:()=>pullEvent,v1:()=>issueOf});var _pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18369);var _issue_repo_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
42548);var _posts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48619);function issueInBody(body){return Number(/^<!-- castle:issue (?:\S+#)?(\d+) -->/m.exec(body??"")?.[1])||void 0}const issueInBranch=branch=>Number(
/(\d+)-[a-z\d][^/]*$/.exec(branch)?.[1])||void 0;const issueOf=({body,head})=>issueInBody(body)??(/castle/i.test(head.ref)?issueInBranch(head.ref):void 0);const onPull=(issue,event)=>issue?{...event,kind:"\
comment",issue}:{...event,kind:"unmarked-pull-comment"};function reviewEvent(payload){const{review,pull_request,repository}=payload;const{user,submitted_at:at}=review;const[issue,post]=[issueOf(pull_request),
(0,_posts_js__WEBPACK_IMPORTED_MODULE_1__.t)(review,payload)];if(!post||!user||!at||pull_request.state!=="open"||!issue&&!post.said)return void 0;const state=post.edit||!(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.
KA)(user)&&review.state!=="changes_requested"?void 0:review.state;const{said:typed,words}=post;const plain=state==="changes_requested"?{kind:"fix",guidance:""}:words?.asks&&!typed?{kind:"reply"}:state===
"commented"?{kind:"remark"}:void 0;const isCommandToAct=typed&&(0,_pipeline_commands_js__WEBPACK_IMPORTED_MODULE_0__.y9)(typed)&&typed.kind!=="say";const said=issue&&plain?.kind==="fix"&&!isCommandToAct?
plain:typed??plain;const event={issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),pull:pull_request.number,at,by:user.login};if(said)return onPull(issue,{...post,...event,form:"\
review",said,isImplied:said!==typed});return issue&&state==="approved"?{...event,issue,kind:"pull-due"}:void 0}function threadEvent(payload){const{comment,pull_request,repository}=payload;const[issue,
post]=[issueOf(pull_request),(0,_posts_js__WEBPACK_IMPORTED_MODULE_1__.t)(comment,payload)];const isQuestion=issue&&post?.words?.asks&&!post.words.instruction;if(!post||!(post.said||isQuestion))return void 0;
const{said={kind:"reply"}}=post;const at=post.edit?comment.updated_at:comment.created_at;const event={...post,issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),pull:pull_request.
number,at};return onPull(issue,{...event,form:"thread",said,isImplied:!post.said})}function pullPushedEvent({pull_request:pull,repository}){const{number:issue,head,user,draft,body,updated_at:at}=pull;
if(draft||!user||head.repo?.full_name!==repository.full_name||issueInBody(body))return void 0;return{kind:"pull-pushed",issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),issue,at,
head:head.sha,author:user.login}}function theirPullClosedEvent({pull_request,repository,sender}){const{number:issue,updated_at:at,labels}=pull_request;const event={issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.
hO)(repository),issue,at,by:sender.login};return needsInput(labels)?{...event,kind:"their-pull-closed"}:void 0}const needsInput=labels=>labels.some(({name})=>name==="castle:needs-input");function pullEvent(kind,{
pull_request,repository}){const issue=issueOf(pull_request);return issue?{kind,issueRepo:(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),issue,pull:pull_request.number,at:pull_request.updated_at}:
void 0}function issueOfCastleBranch(branch,message){const issue=issueInBranch(branch);return/castle/i.test(branch)||message.includes(`Refs #${issue}`)?issue:void 0}function checksEvent(issueRepo,branches,commit,at){
for(const branch of branches){const issue=issueInBranch(branch);if(issue)return{kind:"checks",issueRepo,issue,branch,commit,at}}return void 0}function suiteEvent({check_suite:suite,repository}){return checksEvent(
(0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),[suite.head_branch??""],suite.head_sha,suite.updated_at)}function statusEvent(payload){const{state,sha,branches,updated_at,repository}=payload;
const tips=branches.filter(branch=>branch.commit.sha===sha).map(({name})=>name);return state==="pending"?void 0:checksEvent((0,_issue_repo_js__WEBPACK_IMPORTED_MODULE_2__.hO)(repository),tips,sha,updated_at)}}),
17702:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Rp:()=>recordRefOfIssue,cS:()=>recordPattern,cZ:()=>isSameText,ol:()=>digestOf,
s:()=>readIssueFile,v1:()=>issueOf});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51455);var node_util__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
57975);var yaml__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(38815);var _config_pasted_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(38954);var _pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37152);var _pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55440);var _pipeline_work_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87854);var _redact_redact_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
22486);var _usage_error_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(45632);const RECORDS="refs/castle/local/";const DIGEST_LENGTH=8;const MAX_CHARACTERS=65536;const FRONT_MATTER=/^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
async function readIssueFile(path,redactor=new _redact_redact_js__WEBPACK_IMPORTED_MODULE_7__.pO){const stats=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(()=>void 0);if(!stats||
stats.isDirectory())throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`There is no issue file ${path}.`);const tooLong=new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`${path} is longer than\
 the ${MAX_CHARACTERS} characters that an issue may have.`);if(stats.size>4*MAX_CHARACTERS)throw tooLong;const source=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path,"utf8");if(source.
length>MAX_CHARACTERS)throw tooLong;const broken=source.split("\n").findIndex(line=>/[\0\uFFFD]/.test(line));if(broken>=0)throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`Line ${broken+1} of ${path}\
 is not UTF-8 text, or holds a NUL. Save it as UTF-8, without one.`);const{text:visible,removed}=(0,_pipeline_visible_text_js__WEBPACK_IMPORTED_MODULE_5__.Q)((0,_config_pasted_js__WEBPACK_IMPORTED_MODULE_9__.
A)((0,_pipeline_invisible_js__WEBPACK_IMPORTED_MODULE_4__.Z)((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(source))),{isWriters:true});const text=visible.trimStart();const front=FRONT_MATTER.
exec(text);const named=titleIn(front?.[1]??"");const lines=text.slice(front?.[0].length).trim().split("\n");const[first="",...rest]=named?[named,...lines]:lines;const title=first.replace(/^#+(?!\d)\s*|\s+#*\s*$/g,
"").replace(/\s+/g," ").normalize();if(title==="")throw new _usage_error_js__WEBPACK_IMPORTED_MODULE_8__.e(`${path} is empty. Its first line is the issue's title, and the rest its text.`);const body=rest.
join("\n").replace(/^(=+|-+)[ \t]*$/my,"").trim();return{...issueOf(title,body,redactor),leftOut:removed}}const digest=text=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(text.
toLowerCase()).digest("hex").slice(0,DIGEST_LENGTH);function issueOf(title,body,redactor){const masked={title:redactor.redact(title),body:redactor.redact(body)};const recordRef=`${(0,_pipeline_work_js__WEBPACK_IMPORTED_MODULE_6__.
at)(RECORDS,{number:0,title:masked.title},[])}-${digest(title)}`;return{...masked,leftOut:[],recordRef}}const recordRefOfIssue=(repository,number)=>`${RECORDS}issue-${number}-${digest(`${repository}#${number}`)}`;
const recordPattern=({recordRef})=>`${RECORDS}*-${digestOf(recordRef)}`;const digestOf=recordRef=>recordRef.slice(-DIGEST_LENGTH);function titleIn(frontMatter){const[,line="",more=""]=/^title:[ \t]*(.*)((?:\n[ \t]+.*)*)/im.
exec(frontMatter)??[];if(!/^["'>|]/.test(line))return(line+more).trim();const{contents,errors}=(0,yaml__WEBPACK_IMPORTED_MODULE_3__.parseDocument)(line+more,{schema:"failsafe"});return(errors.length===
0&&(0,yaml__WEBPACK_IMPORTED_MODULE_3__.isScalar)(contents)?String(contents.value):line).trim()}function isSameText(a,b){const plain=text=>text.normalize().replace(/[^\S\n]+$/gm,"");return plain(a)===
plain(b)}}),46218:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>Mailbox});var external_node_crypto_=__webpack_require__(
77598);var external_node_fs_=__webpack_require__(73024);var promises_=__webpack_require__(51455);var external_node_path_=__webpack_require__(76760);var tracker=__webpack_require__(39819);var issue_file=__webpack_require__(
17702);var external_node_child_process_=__webpack_require__(31421);;const EXCLUSIVE={darwin:32|external_node_fs_.constants.O_NONBLOCK,win32:268435456};function tryLock(path){(0,external_node_fs_.mkdirSync)(
(0,external_node_path_.dirname)(path),{recursive:true});const exclusive=EXCLUSIVE[process.platform];let file;try{file=(0,external_node_fs_.openSync)(path,external_node_fs_.constants.O_RDWR|external_node_fs_.
constants.O_CREAT|(exclusive??0))}catch(error){if(["EAGAIN","EBUSY"].includes(error.code??""))return void 0;throw error}if(exclusive!==void 0||flock(file))return()=>(0,external_node_fs_.closeSync)(file);
(0,external_node_fs_.closeSync)(file);return void 0}function flock(file){const{status,stderr,error}=(0,external_node_child_process_.spawnSync)("flock",["-n","3"],{stdio:["ignore","ignore","pipe",file],
env:{PATH:`/usr/bin:/bin:${process.env.PATH}`},encoding:"utf8"});if(status===0||status===1&&!stderr)return status===0;throw new Error(`Castle cannot lock the issue with flock, from util-linux: ${error?.
message??stderr.trim()}`)};const answerFile=request=>`${request.replace(/\W/g,"-")}.answer`;const HEARTBEAT_MS=2e3;const SILENCE_MS=3e4;class Mailbox{#folder;#prefix;#lockFile;#opened=Date.now();#seen=new Set;constructor(gitDir,recordRef){
this.#folder=(0,external_node_path_.join)(gitDir,"castle");this.#prefix=`${(0,external_node_path_.basename)(recordRef)}.`;this.#lockFile=(0,external_node_path_.join)(this.#folder,`${(0,issue_file.ol)(
recordRef)}.lock`)}async post(command){const path=this.#path(`${Date.now()}.${(0,external_node_crypto_.randomUUID)()}`);const request={id:`run:${(0,external_node_crypto_.randomUUID)()}`,at:(0,tracker.
v)(),by:"you",command};await(0,promises_.mkdir)(this.#folder,{recursive:true});await(0,promises_.writeFile)(path,JSON.stringify(request));await(0,promises_.rename)(path,`${path}.request`);return request.
id}async answer(request,text){await(0,promises_.writeFile)(this.#path(answerFile(request)),JSON.stringify(text))}async takeAnswer(request){const text=await this.#read(answerFile(request));if(text!==void 0)
await(0,promises_.rm)(this.#path(answerFile(request)),{force:true});return text}async hasNewRequests(){return(await this.#requestFiles()).some(name=>!this.#seen.has(name))}async requests(consumed,since=this.#opened){
const waiting=[];for(const name of await this.#requestFiles()){this.#seen.add(name);const request=await this.#read(name);const isStale=["stop","crew"].includes(request?.command.kind??"")&&parseInt(name)<
since;if(request&&!isStale&&!consumed.includes(request.id))waiting.push(request);else await(0,promises_.rm)(this.#path(name),{force:true})}return waiting}reportPresence(live){const path=this.#path("pr\
esence");const heartbeat=()=>{try{(0,external_node_fs_.mkdirSync)(this.#folder,{recursive:true});(0,external_node_fs_.writeFileSync)(`${path}.new`,JSON.stringify({...live,heardAt:Date.now()}));(0,external_node_fs_.
renameSync)(`${path}.new`,path)}catch{}};const timer=setInterval(heartbeat,HEARTBEAT_MS).unref();heartbeat();return async()=>{clearInterval(timer);await Promise.allSettled([(0,promises_.rm)(path),this.
requests([],Infinity)])}}lock(){return tryLock(this.#lockFile)}async presence(){const presence=await this.#read("presence");return presence&&Date.now()-presence.heardAt<SILENCE_MS?presence:void 0}async#requestFiles(){
const names=await(0,promises_.readdir)(this.#folder).catch(()=>[]);return names.filter(name=>name.startsWith(this.#prefix)&&name.endsWith(".request")).map(name=>name.slice(this.#prefix.length)).toSorted()}#read(name){
return(0,promises_.readFile)(this.#path(name),"utf8").then(text=>JSON.parse(text)).catch(()=>void 0)}#path(name){return(0,external_node_path_.join)(this.#folder,this.#prefix+name)}}}),3910:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Th:()=>afterEdit,_0:()=>editOf,eZ:()=>idByGist,vs:()=>gistOf});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var _commands_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
18369);var _plain_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56955);const POST=/^(?:comment|review|thread):\d+/;const digestOf=text=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(
"sha256").update(text).digest("hex").slice(0,6);const editOf=body=>`edit-${digestOf(body.replace(/@[\w-]+|\s/g,""))}`;function gistOf(command){const{kind,guidance="",task,text,words:_,thread:__,url:___,
...rest}=command;const{asks,instruction}=(0,_plain_words_js__WEBPACK_IMPORTED_MODULE_2__.u)(task??text??"",true);const question=asks&&!instruction&&(task??text);return`${kind}-${digestOf(JSON.stringify(
[rest,question,(0,_commands_js__WEBPACK_IMPORTED_MODULE_1__.s7)(guidance)]))}`}function idByGist({id:id2,command}){const post=POST.exec(id2)?.[0];return post&&`${post}:is-${gistOf(command)}`}function afterEdit(request,editedAt,consumed){
const noted=`${POST.exec(request.id)?.[0]}:is-`;if(consumed.includes(request.id)&&!consumed.some(id3=>id3.startsWith(noted)))return request;const id2=idByGist(request)??request.id;const isPlain=request.
command.kind==="reply"||request.command.kind==="assent";return{...request,id:id2,at:isPlain||consumed.includes(id2)||editedAt<request.at?request.at:editedAt}}}),7608:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Om:()=>MOST_OFFERS,QU:()=>withOffersKept,bT:()=>offersIn,ee:()=>offerSection});var _invisible_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37152);const SECTION=/<!-- castle:lessons((?: \w+)*) -->([^]*?)(?:<!-- castle:lessons-end -->|(?=<!-- castle:)|$)/;
const ITEM=/^[ \t]*(?:[-*+]|\d{1,3}[.)])[ \t]+\[([ xX])\][ \t]+(.+(?:\n(?![ \t]*(?:[-*+>]|\d+[.)]|$)).+)*)/gm;const HIDDEN=/^ {0,3}<!--[^]*?(?:-->|$(?![^]))|^ {0,3}(```|~~~)[^]*?(?:\n {0,3}\1|$(?![^]))/gm;
const HEADING="**Lessons from this pull request's corrections.** Tick those that Castle should follow in later work, and it keeps them when this is merged. You can reword them first.";const MOST_OFFERS=10;
function offersIn(description){const[,,section=""]=SECTION.exec((0,_invisible_js__WEBPACK_IMPORTED_MODULE_0__.Z)(description))??[];return[...section.replace(HIDDEN,"").matchAll(ITEM)].map(([,box,text=""])=>({
text:text.trim(),isTicked:box!==" "}))}function offerSection(ids2,offers){if(ids2.length===0)return"";const items=offers.map(({text,isTicked})=>`- [${isTicked?"x":" "}] ${text}`).join("\n");const parts=[
`<!-- castle:lessons ${ids2.join(" ")} -->`,items&&HEADING,items,"<!-- castle:lessons-end -->"];return parts.filter(Boolean).join("\n\n")}const idsIn=description=>SECTION.exec(description)?.[1]?.match(
/\w+/g)??[];function withOffersKept(wanted,current){const[known,ids2,offers]=[idsIn(current),idsIn(wanted),offersIn(wanted)];if(known.length===0)return wanted;const fresh=ids2.filter(id2=>!known.includes(
id2)).slice(0,Math.max(0,MOST_OFFERS-known.length));const added=offers.filter((_,index)=>fresh.includes(ids2[index]??""));const section=offerSection([...known,...fresh],[...offersIn(current),...added]);
return ids2.length>0?wanted.replace(SECTION,()=>section):`${wanted}

${section}`}}),49286:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AV:()=>worksOf,Es:()=>SIBLINGS,HF:()=>isPublished,HV:()=>mainOf,
Hq:()=>isChanged,Is:()=>isSettled,RG:()=>siblingFolder,Vs:()=>titleOfWork,Xz:()=>isSubmodule,_z:()=>inFolder,e4:()=>mainFolder,hC:()=>conflictsOf,j3:()=>settleAll,jI:()=>isPointerStale,lO:()=>isSibling,
lU:()=>joinViews,o0:()=>withinFolder,re:()=>ownTree,sv:()=>openMerges,vC:()=>changedWorks,vT:()=>stateOfPulls,wY:()=>hasUnpublished});var _state_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7161);
var _work_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87854);const SIBLINGS=".repos";const siblingFolder=name=>`${SIBLINGS}/${name.slice(name.indexOf("/")+1)}`;const isSibling=folder=>folder===
siblingFolder(folder.split("/")[1]??"");const isSubmodule=folder=>folder!==_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ&&!isSibling(folder);const inFolder=(folder,path)=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.
yZ?path:`${folder}/${path}`;function withinFolder(folder,path){if(folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ)return path.startsWith(`${SIBLINGS}/`)?void 0:path;return path.startsWith(`${folder}\
/`)?path.slice(folder.length+1):void 0}const depthOf=folder=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?0:folder.split("/").length;const worksOf=({repos})=>Object.entries(repos).toSorted(([a],[
b])=>depthOf(b)-depthOf(a));const isChanged=({head,base,pushed})=>head.sha!==base||pushed!==void 0;const changedWorks=state=>worksOf(state).filter(([,work])=>isChanged(work));const mainFolder=state=>worksOf(
state).findLast(([folder,{pushed}])=>pushed&&!isSubmodule(folder))?.[0]??_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ;const mainOf=state=>state.repos[mainFolder(state)];const titleOfWork=({repos,isPartial,
specs,issue})=>repos[_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ]?.title??(isPartial&&specs[0]?.title||issue.title);const isPublished=state=>changedWorks(state).every(([,{head,pushed}])=>head.sha===pushed);
const hasUnpublished=state=>worksOf(state).some(([,{head,base,pushed}])=>head.sha!==base&&head.sha!==pushed);const isSettled=state=>worksOf(state).every(([,work])=>work.head.sha===work.settled.sha);function settleAll(state){
for(const[,work]of worksOf(state))work.settled=work.head}const isPointerStale=state=>worksOf(state).some(([folder,{landed}])=>landed!==void 0&&isSubmodule(folder));const openMerges=state=>worksOf(state).
flatMap(([folder,work])=>{const merge=(0,_work_js__WEBPACK_IMPORTED_MODULE_1__.TA)(work);return merge?{folder,merge}:[]});const conflictsOf=state=>openMerges(state).flatMap(({folder,merge})=>merge.conflicts.
map(path=>inFolder(folder,path)));const ownTree=({own,tree})=>own??tree;const stateOfPulls=({pull,others={}})=>pull==="open"&&Object.values(others).some(other=>other.pull==="closed")?"closed":pull;function joinViews(state,views){
const main=views[mainFolder(state)];const all=worksOf(state).flatMap(([folder,work])=>{const view=views[folder];return view?{folder,work,view}:[]});return main&&{head:all.find(({view,work})=>view.head!==
work.pushed)?.view.head??main.head,target:main.target,conflicts:all.some(({view})=>view.conflicts),inMergeQueue:all.some(({view})=>view.inMergeQueue),threads:all.flatMap(({folder,view})=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.
yZ?view.threads:view.threads.map(thread=>({...thread,folder,path:inFolder(folder,thread.path)}))),checks:all.flatMap(({folder,work,view})=>folder===_state_js__WEBPACK_IMPORTED_MODULE_0__.yZ?view.checks:
view.checks.map(check=>({...check,folder,name:`${check.name} (${work.repo})`})))}}})};
