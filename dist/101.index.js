export const id=101;export const ids=[101];export const modules={26170:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{lJ:()=>dist_confirm,
FZ:()=>dist_isCancel,wJ:()=>dist_password,Lt:()=>dist_select,Qq:()=>dist_text});var external_node_util_=__webpack_require__(57975);var external_node_process_=__webpack_require__(1708);var external_node_readline_=__webpack_require__(
80481);;const getCodePointsLength=(()=>{const SURROGATE_PAIR_RE=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;return input=>{let surrogatePairsNr=0;SURROGATE_PAIR_RE.lastIndex=0;while(SURROGATE_PAIR_RE.test(input)){
surrogatePairsNr+=1}return input.length-surrogatePairsNr}})();const isFullWidth=x2=>{return x2===12288||x2>=65281&&x2<=65376||x2>=65504&&x2<=65510};const isWideNotCJKTNotEmoji=x2=>{return x2===8987||x2===
9001||x2>=12272&&x2<=12287||x2>=12289&&x2<=12350||x2>=12441&&x2<=12543||x2>=12549&&x2<=12591||x2>=12593&&x2<=12686||x2>=12688&&x2<=12771||x2>=12783&&x2<=12830||x2>=12832&&x2<=12871||x2>=12880&&x2<=19903||
x2>=65040&&x2<=65049||x2>=65072&&x2<=65106||x2>=65108&&x2<=65126||x2>=65128&&x2<=65131||x2>=127488&&x2<=127490||x2>=127504&&x2<=127547||x2>=127552&&x2<=127560||x2>=131072&&x2<=196605||x2>=196608&&x2<=
262141};;const ANSI_RE=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y;const CONTROL_RE=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y;
const CJKT_WIDE_RE=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/yu;const TAB_RE=/\t{1,1000}/y;const EMOJI_RE=/[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?))*/yu;
const LATIN_RE=/(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y;const MODIFIER_RE=/\p{M}+/gu;const NO_TRUNCATION={limit:Infinity,ellipsis:""};const getStringTruncatedWidth=(input,truncationOptions={},widthOptions={})=>{
const LIMIT=truncationOptions.limit??Infinity;const ELLIPSIS=truncationOptions.ellipsis??"";const ELLIPSIS_WIDTH=truncationOptions?.ellipsisWidth??(ELLIPSIS?getStringTruncatedWidth(ELLIPSIS,NO_TRUNCATION,
widthOptions).width:0);const ANSI_WIDTH=0;const CONTROL_WIDTH=widthOptions.controlWidth??0;const TAB_WIDTH=widthOptions.tabWidth??8;const EMOJI_WIDTH=widthOptions.emojiWidth??2;const FULL_WIDTH_WIDTH=2;
const REGULAR_WIDTH=widthOptions.regularWidth??1;const WIDE_WIDTH=widthOptions.wideWidth??FULL_WIDTH_WIDTH;const PARSE_BLOCKS=[[LATIN_RE,REGULAR_WIDTH],[ANSI_RE,ANSI_WIDTH],[CONTROL_RE,CONTROL_WIDTH],
[TAB_RE,TAB_WIDTH],[EMOJI_RE,EMOJI_WIDTH],[CJKT_WIDE_RE,WIDE_WIDTH]];let indexPrev=0;let index=0;let length=input.length;let lengthExtra=0;let truncationEnabled=false;let truncationIndex=length;let truncationLimit=Math.
max(0,LIMIT-ELLIPSIS_WIDTH);let unmatchedStart=0;let unmatchedEnd=0;let width=0;let widthExtra=0;outer:while(true){if(unmatchedEnd>unmatchedStart||index>=length&&index>indexPrev){const unmatched=input.
slice(unmatchedStart,unmatchedEnd)||input.slice(indexPrev,index);lengthExtra=0;for(const char of unmatched.replaceAll(MODIFIER_RE,"")){const codePoint=char.codePointAt(0)||0;if(isFullWidth(codePoint)){
widthExtra=FULL_WIDTH_WIDTH}else if(isWideNotCJKTNotEmoji(codePoint)){widthExtra=WIDE_WIDTH}else{widthExtra=REGULAR_WIDTH}if(width+widthExtra>truncationLimit){truncationIndex=Math.min(truncationIndex,
Math.max(unmatchedStart,indexPrev)+lengthExtra)}if(width+widthExtra>LIMIT){truncationEnabled=true;break outer}lengthExtra+=char.length;width+=widthExtra}unmatchedStart=unmatchedEnd=0}if(index>=length){
break outer}for(let i2=0,l2=PARSE_BLOCKS.length;i2<l2;i2++){const[BLOCK_RE,BLOCK_WIDTH]=PARSE_BLOCKS[i2];BLOCK_RE.lastIndex=index;if(BLOCK_RE.test(input)){lengthExtra=BLOCK_RE===CJKT_WIDE_RE?getCodePointsLength(
input.slice(index,BLOCK_RE.lastIndex)):BLOCK_RE===EMOJI_RE?1:BLOCK_RE.lastIndex-index;widthExtra=lengthExtra*BLOCK_WIDTH;if(width+widthExtra>truncationLimit){truncationIndex=Math.min(truncationIndex,index+
Math.floor((truncationLimit-width)/BLOCK_WIDTH))}if(width+widthExtra>LIMIT){truncationEnabled=true;break outer}width+=widthExtra;unmatchedStart=indexPrev;unmatchedEnd=index;index=indexPrev=BLOCK_RE.lastIndex;
continue outer}}index+=1}return{width:truncationEnabled?truncationLimit:width,index:truncationEnabled?truncationIndex:length,truncated:truncationEnabled,ellipsed:truncationEnabled&&LIMIT>=ELLIPSIS_WIDTH}};
const dist=getStringTruncatedWidth;;const dist_NO_TRUNCATION={limit:Infinity,ellipsis:"",ellipsisWidth:0};const fastStringWidth=(input,options={})=>{return dist(input,dist_NO_TRUNCATION,options).width};
const fast_string_width_dist=fastStringWidth;;const ESC="\x1B";const CSI="\x9B";const END_CODE=39;const ANSI_ESCAPE_BELL="\x07";const ANSI_CSI="[";const ANSI_OSC="]";const ANSI_SGR_TERMINATOR="m";const ANSI_ESCAPE_LINK=`${ANSI_OSC}\
8;;`;const GROUP_REGEX=new RegExp(`(?:\\${ANSI_CSI}(?<code>\\d+)m|\\${ANSI_ESCAPE_LINK}(?<uri>[^${ANSI_ESCAPE_BELL}]*)${ANSI_ESCAPE_BELL})`,"y");const ESC_REGEX=new RegExp(`[${ESC}${CSI}
]`,"g");const getClosingCode=openingCode=>{if(openingCode>=30&&openingCode<=37)return 39;if(openingCode>=90&&openingCode<=97)return 39;if(openingCode>=40&&openingCode<=47)return 49;if(openingCode>=100&&
openingCode<=107)return 49;if(openingCode===1||openingCode===2)return 22;if(openingCode===3)return 23;if(openingCode===4)return 24;if(openingCode===7)return 27;if(openingCode===8)return 28;if(openingCode===
9)return 29;if(openingCode===0)return 0;return void 0};const wrapAnsiCode=code=>`${ESC}${ANSI_CSI}${code}${ANSI_SGR_TERMINATOR}`;const wrapAnsiHyperlink=url=>`${ESC}${ANSI_ESCAPE_LINK}${url}${ANSI_ESCAPE_BELL}`;
const hasSegmenter=typeof Intl!=="undefined"&&typeof Intl.Segmenter==="function";const segmenter=hasSegmenter?new Intl.Segmenter:void 0;const NON_ASCII_REGEX=/\P{ASCII}/u;const wrapWord=(rows,word,columns)=>{
const characters=(segmenter&&NON_ASCII_REGEX.test(word)?Array.from(segmenter.segment(word),segment=>segment.segment):word)[Symbol.iterator]();let isInsideEscape=false;let isInsideLinkEscape=false;let lastRow=rows.
at(-1);let visible=lastRow===void 0?0:fast_string_width_dist(lastRow);let currentCharacter=characters.next();let nextCharacter=characters.next();let rawCharacterIndex=0;while(!currentCharacter.done){const character=currentCharacter.
value;const characterLength=fast_string_width_dist(character);if(visible+characterLength<=columns){rows[rows.length-1]+=character}else{rows.push(character);visible=0}if(character===ESC||character===CSI){
isInsideEscape=true;isInsideLinkEscape=word.startsWith(ANSI_ESCAPE_LINK,rawCharacterIndex+1)}if(isInsideEscape){if(isInsideLinkEscape){if(character===ANSI_ESCAPE_BELL){isInsideEscape=false;isInsideLinkEscape=
false}}else if(character[0]===ANSI_SGR_TERMINATOR){isInsideEscape=false}}else{visible+=characterLength;if(visible===columns&&!nextCharacter.done){rows.push("");visible=0}}currentCharacter=nextCharacter;
nextCharacter=characters.next();rawCharacterIndex+=character.length}lastRow=rows.at(-1);if(!visible&&lastRow!==void 0&&lastRow.length&&rows.length>1){rows[rows.length-2]+=rows.pop()}};const NON_PRINTABLE_ASCII_REGEX=/[^\x20-\x7E]/;
const stringVisibleTrimSpacesRight=string=>{if(!NON_PRINTABLE_ASCII_REGEX.test(string)){let end=string.length;while(end&&string.charCodeAt(end-1)===32){end--}return end===string.length?string:string.slice(
0,end)}const words=string.split(" ");let last=words.length;while(last){if(fast_string_width_dist(words[last-1])){break}last--}if(last===words.length){return string}return words.slice(0,last).join(" ")+
words.slice(last).join("")};const exec=(string,columns,options={})=>{if(options.trim!==false&&string.trim()===""){return""}let returnValue="";let escapeCode;let escapeUrl;const words=string.split(" ");
let rows=[""];let rowLength=0;for(let index=0;index<words.length;index++){const word=words[index];if(options.trim!==false){const row=rows.at(-1)??"";const trimmed=row.trimStart();if(row.length!==trimmed.
length){rows[rows.length-1]=trimmed;rowLength=fast_string_width_dist(trimmed)}}if(index!==0){if(rowLength>=columns&&(options.wordWrap===false||options.trim===false)){rows.push("");rowLength=0}if(rowLength||
options.trim===false){rows[rows.length-1]+=" ";rowLength++}}const wordLength=fast_string_width_dist(word);if(options.hard&&wordLength>columns){const remainingColumns=columns-rowLength;const breaksStartingThisLine=1+
Math.floor((wordLength-remainingColumns-1)/columns);const breaksStartingNextLine=Math.floor((wordLength-1)/columns);if(breaksStartingNextLine<breaksStartingThisLine){rows.push("")}wrapWord(rows,word,columns);
rowLength=fast_string_width_dist(rows.at(-1)??"");continue}if(rowLength+wordLength>columns&&rowLength&&wordLength){if(options.wordWrap===false&&rowLength<columns){wrapWord(rows,word,columns);rowLength=
fast_string_width_dist(rows.at(-1)??"");continue}rows.push("");rowLength=0}if(rowLength+wordLength>columns&&options.wordWrap===false){wrapWord(rows,word,columns);rowLength=fast_string_width_dist(rows.
at(-1)??"");continue}rows[rows.length-1]+=word;rowLength+=wordLength}if(options.trim!==false){rows=rows.map(row=>stringVisibleTrimSpacesRight(row))}const preString=rows.join("\n");const length=preString.
length;const close=()=>{if(escapeUrl){returnValue+=wrapAnsiHyperlink("")}const closingCode=escapeCode?getClosingCode(escapeCode):void 0;if(escapeCode&&closingCode){returnValue+=wrapAnsiCode(closingCode)}};
const reopen=()=>{if(escapeCode&&getClosingCode(escapeCode)){returnValue+=wrapAnsiCode(escapeCode)}if(escapeUrl){returnValue+=wrapAnsiHyperlink(escapeUrl)}};let i2=0;while(i2<length){ESC_REGEX.lastIndex=
i2;const special=ESC_REGEX.exec(preString);if(special===null){returnValue+=preString.slice(i2);break}const index=special.index;if(index>i2){returnValue+=preString.slice(i2,index);if(preString[index]===
"\n"){close()}}const character=preString[index];returnValue+=character;if(character==="\n"){if(preString[index+1]==="\n"){close()}else{reopen()}i2=index+1;continue}let end=index;GROUP_REGEX.lastIndex=
index+1;const groupsResult=GROUP_REGEX.exec(preString);if(groupsResult){const groups=groupsResult.groups;if(groups?.code!==void 0){const code=Number.parseFloat(groups.code);escapeCode=code===END_CODE?
void 0:code}else if(groups?.uri!==void 0){escapeUrl=groups.uri.length===0?void 0:groups.uri}returnValue+=groupsResult[0];end+=groupsResult[0].length}if(preString[end+1]==="\n"){close()}i2=end+1}return returnValue};
const CRLF_OR_LF=/\r?\n/;function main_wrapAnsi(string,columns,options){return String(string).normalize().split(CRLF_OR_LF).map(line=>exec(line,columns,options)).join("\n")};const dist_ESC="\x1B";const dist_CSI=`${dist_ESC}\
[`;const beep="\x07";const dist_cursor={to(x2,y){if(y===void 0)return`${dist_CSI}${x2+1}G`;return`${dist_CSI}${y+1};${x2+1}H`},move(x2,y){let ret="";if(x2<0)ret+=`${dist_CSI}${-x2}D`;else if(x2>0)ret+=
`${dist_CSI}${x2}C`;if(y<0)ret+=`${dist_CSI}${-y}A`;else if(y>0)ret+=`${dist_CSI}${y}B`;return ret},up:(count=1)=>count===0?"":`${dist_CSI}${count}A`,down:(count=1)=>count===0?"":`${dist_CSI}${count}B`,
forward:(count=1)=>count===0?"":`${dist_CSI}${count}C`,backward:(count=1)=>count===0?"":`${dist_CSI}${count}D`,nextLine:(count=1)=>`${dist_CSI}E`.repeat(count),prevLine:(count=1)=>`${dist_CSI}F`.repeat(
count),left:`${dist_CSI}G`,hide:`${dist_CSI}?25l`,show:`${dist_CSI}?25h`,save:`${dist_ESC}7`,restore:`${dist_ESC}8`};const dist_scroll={up:(count=1)=>`${dist_CSI}S`.repeat(count),down:(count=1)=>`${dist_CSI}\
T`.repeat(count)};const dist_erase={screen:`${dist_CSI}2J`,up:(count=1)=>`${dist_CSI}1J`.repeat(count),down:(count=1)=>`${dist_CSI}J`.repeat(count),line:`${dist_CSI}2K`,lineEnd:`${dist_CSI}K`,lineStart:`${dist_CSI}\
1K`,lines(count){let clear2="";for(let i2=0;i2<count;i2++)clear2+=this.line+(i2<count-1?dist_cursor.up():"");if(count)clear2+=dist_cursor.left;return clear2}};const clear={screen:`${dist_ESC}c`};var external_node_tty_=__webpack_require__(
7066);;function findCursor(o,s,l2){if(!l2.some(r2=>!r2.disabled))return o;const t2=o+s,n2=Math.max(l2.length-1,0),e=t2<0?n2:t2>n2?0:t2;return l2[e]?.disabled?findCursor(e,s<0?-1:1,l2):e}function findTextCursor(o,s,l2,i2){
const t2=i2.split(`
`);let n2=0,e=o;for(const r2 of t2){if(e<=r2.length)break;e-=r2.length+1,n2++}for(n2=Math.max(0,Math.min(t2.length-1,n2+l2)),e=Math.min(e,t2[n2].length)+s;e<0&&n2>0;)n2--,e+=t2[n2].length+1;for(;e>t2[n2].
length&&n2<t2.length-1;)e-=t2[n2].length+1,n2++;e=Math.max(0,Math.min(t2[n2].length,e));let h=0;for(let r2=0;r2<n2;r2++)h+=t2[r2].length+1;return h+e}function diffLines(e,t2){if(e===t2)return;const i2=e.
split(`
`),s=t2.split(`
`),r2=Math.max(i2.length,s.length),f2=[];for(let n2=0;n2<r2;n2++)i2[n2]!==s[n2]&&f2.push(n2);return{lines:f2,numLinesBefore:i2.length,numLinesAfter:s.length,numLines:r2}}function isInsideSurrogate(e,t2){
return(e.codePointAt(t2-1)??0)>65535}const a$1=["up","down","left","right","space","enter","cancel"],t=["January","February","March","April","May","June","July","August","September","October","Novembe\
r","December"];const dist_settings={actions:new Set(a$1),aliases:new Map([["k","up"],["j","down"],["h","left"],["l","right"],["","cancel"],["escape","cancel"]]),messages:{cancel:"Canceled",error:"Som\
ething went wrong"},withGuide:true,accessible:void 0,date:{monthNames:[...t],messages:{required:"Please enter a valid date",invalidMonth:"There are only 12 months in a year",invalidDay:(n2,e)=>`There \
are only ${n2} days in ${e}`,afterMin:n2=>`Date must be on or after ${n2.toISOString().slice(0,10)}`,beforeMax:n2=>`Date must be on or before ${n2.toISOString().slice(0,10)}`}}};function updateSettings(n2){
if(n2.aliases!==void 0){const e=n2.aliases;for(const s in e){if(!Object.hasOwn(e,s))continue;const i2=e[s];i2===void 0||!dist_settings.actions.has(i2)||dist_settings.aliases.has(s)||dist_settings.aliases.
set(s,i2)}}if(n2.messages!==void 0){const e=n2.messages;e.cancel!==void 0&&(dist_settings.messages.cancel=e.cancel),e.error!==void 0&&(dist_settings.messages.error=e.error)}if(n2.withGuide!==void 0&&(dist_settings.
withGuide=n2.withGuide!==false),n2.accessible!==void 0&&(dist_settings.accessible=n2.accessible===true),n2.date!==void 0){const e=n2.date;e.monthNames!==void 0&&(dist_settings.date.monthNames=[...e.monthNames]),
e.messages!==void 0&&(e.messages.required!==void 0&&(dist_settings.date.messages.required=e.messages.required),e.messages.invalidMonth!==void 0&&(dist_settings.date.messages.invalidMonth=e.messages.invalidMonth),
e.messages.invalidDay!==void 0&&(dist_settings.date.messages.invalidDay=e.messages.invalidDay),e.messages.afterMin!==void 0&&(dist_settings.date.messages.afterMin=e.messages.afterMin),e.messages.beforeMax!==
void 0&&(dist_settings.date.messages.beforeMax=e.messages.beforeMax))}}function dist_isAccessible(n2){if(n2!==void 0)return n2;if(dist_settings.accessible!==void 0)return dist_settings.accessible;const e=process.
env.ACCESSIBLE;return e!==void 0&&e!==""&&e!=="0"&&e!=="false"}function isActionKey(n2,e){if(typeof n2=="string")return dist_settings.aliases.get(n2)===e;for(const s of n2)if(s!==void 0&&isActionKey(s,
e))return true;return false}const R=globalThis.process.platform.startsWith("win");const CANCEL_SYMBOL=Symbol("clack:cancel");function dist_isCancel(e){return e===CANCEL_SYMBOL}function setRawMode(e,r2){
const o=e;o.isTTY&&o.setRawMode(r2)}function dist_block({input:e=stdin,output:r2=stdout,overwrite:o=true,hideCursor:n2=true}={}){const s=f$2.createInterface({input:e,output:r2,prompt:"",tabSize:1});f$2.
emitKeypressEvents(e,s),e instanceof ReadStream&&e.isTTY&&e.setRawMode(true);const t2=(l2,{name:i2,sequence:p2})=>{const w2=String(l2);if(isActionKey([w2,i2,p2],"cancel")){n2&&r2.write(cursor.show),process.
exit(0);return}if(!o)return;const c2=i2==="return"?0:-1,a2=i2==="return"?-1:0;f$2.moveCursor(r2,c2,a2,()=>{f$2.clearLine(r2,1,()=>{e.once("keypress",t2)})})};return n2&&r2.write(cursor.hide),e.once("k\
eypress",t2),()=>{e.off("keypress",t2),n2&&r2.write(cursor.show),e instanceof ReadStream&&e.isTTY&&!R&&e.setRawMode(false),s.terminal=false,s.close()}}const dist_getColumns=e=>"columns"in e&&typeof e.
columns=="number"?e.columns:80,getRows=e=>"rows"in e&&typeof e.rows=="number"?e.rows:20;function dist_wrapTextWithPrefix(e,r2,o,n2=o,s=o,t2){const l2=dist_getColumns(e??external_node_process_.stdout),
i2=fast_string_width_dist(o);return main_wrapAnsi(r2,l2-i2,{hard:true,trim:false}).split(`
`).map((c2,a2,g2)=>{const m2=t2?t2(c2,a2):c2;return a2===0?`${n2}${m2}`:a2===g2.length-1?`${s}${m2}`:`${o}${m2}`}).join(`
`)}function dist_runValidation(e,a2){if("~standard"in e){const n2=e["~standard"].validate(a2);return n2 instanceof Promise?n2.then(r2=>r2.issues?.at(0)?.message):n2.issues?.at(0)?.message}return e(a2)}
class E{input;output;_abortSignal;rl;opts;_render;_track=false;_prevFrame="";_subscribers=new Map;_cursor=0;state="initial";error="";value;userInput="";get accessible(){return dist_isAccessible(this.opts.
accessible)}constructor(t2,e=true){const{input:i2=external_node_process_.stdin,output:s=external_node_process_.stdout,render:r2,signal:n2,...o}=t2;this.opts=o,this.onKeypress=this.onKeypress.bind(this),
this.onInputEnd=this.onInputEnd.bind(this),this.close=this.close.bind(this),this.render=this.render.bind(this),this._render=r2.bind(this),this._track=e,this._abortSignal=n2,this.input=i2,this.output=s}unsubscribe(){
this._subscribers.clear()}setSubscriber(t2,e){const i2=this._subscribers.get(t2)??[];i2.push(e),this._subscribers.set(t2,i2)}on(t2,e){this.setSubscriber(t2,{cb:e})}once(t2,e){this.setSubscriber(t2,{cb:e,
once:true})}emit(t2,...e){const i2=this._subscribers.get(t2)??[],s=[];for(const r2 of i2)r2.cb(...e),r2.once&&s.push(()=>i2.splice(i2.indexOf(r2),1));for(const r2 of s)r2()}prompt(){return new Promise(
t2=>{if(this._abortSignal){if(this._abortSignal.aborted)return this.state="cancel",this.close(),t2(CANCEL_SYMBOL);this._abortSignal.addEventListener("abort",this.#t,{once:true})}this.rl=external_node_readline_.
createInterface({input:this.input,tabSize:2,prompt:"",escapeCodeTimeout:50,terminal:true}),this.rl.prompt(),this.opts.initialUserInput!==void 0&&this._setUserInput(this.opts.initialUserInput,true),this.
input.on("keypress",this.onKeypress),setRawMode(this.input,true),this.output.on("resize",this.render),this.render(),this.once("submit",()=>{this.output.write(dist_cursor.show),this.output.off("resize",
this.render),setRawMode(this.input,false),t2(this.value)}),this.once("cancel",()=>{this.output.write(dist_cursor.show),this.output.off("resize",this.render),setRawMode(this.input,false),t2(CANCEL_SYMBOL)}),
this.input.readableEnded?this.onInputEnd():this.input.once("end",this.onInputEnd)})}onInputEnd(){this.state==="submit"||this.state==="cancel"||(this.state="cancel",this.emit("finalize"),this.render(),
this.close())}_isActionKey(t2,e){return t2==="	"}_shouldSubmit(t2,e){return true}_setValue(t2){this.value=t2,this.emit("value",this.value)}_setUserInput(t2,e){this.userInput=t2??"",this.emit("userInpu\
t",this.userInput),e&&this._track&&this.rl&&(this.rl.write(this.userInput),this._cursor=this.rl.cursor)}_clearUserInput(){this.rl?.write(null,{ctrl:true,name:"u"}),this._setUserInput("")}async onKeypress(t2,e){
if(this.state!=="validating"){if(this._track&&e.name!=="return"&&(e.name&&this._isActionKey(t2,e)&&this.rl?.write(null,{ctrl:true,name:"h"}),this._cursor=this.rl?.cursor??0,this._setUserInput(this.rl?.
line)),this.state==="error"&&(this.state="active"),e?.name&&(!this._track&&dist_settings.aliases.has(e.name)&&this.emit("cursor",dist_settings.aliases.get(e.name)),dist_settings.actions.has(e.name)&&this.
emit("cursor",e.name)),t2&&(t2.toLowerCase()==="y"||t2.toLowerCase()==="n")&&this.emit("confirm",t2.toLowerCase()==="y"),this.emit("key",t2,e),e?.name==="return"&&this._shouldSubmit(t2,e)){if(this.opts.
validate){let i2;try{const s=dist_runValidation(this.opts.validate,this.value);s instanceof Promise?(this.state="validating",this.render(),i2=await s):i2=s}catch(s){i2=s instanceof Error?s:String(s)||
"Validation failed"}i2&&(this.error=i2 instanceof Error?i2.message:i2,this.state="error",this.rl?.write(this.userInput))}this.state!=="error"&&(this.state="submit")}isActionKey([t2,e?.name,e?.sequence],
"cancel")&&(this.state="cancel"),(this.state==="submit"||this.state==="cancel")&&this.emit("finalize"),this.render(),(this.state==="submit"||this.state==="cancel")&&this.close()}}#t=()=>{this.state="c\
ancel",this.emit("finalize"),this.render(),this.close()};close(){this._abortSignal?.removeEventListener("abort",this.#t),this.input.unpipe(),this.input.removeListener("keypress",this.onKeypress),this.
input.removeListener("end",this.onInputEnd),this.output.write(`
`),setRawMode(this.input,false),this.rl?.close(),this.rl=void 0,this.emit(`${this.state}`,this.value),this.unsubscribe()}restoreCursor(){const t2=main_wrapAnsi(this._prevFrame,dist_getColumns(this.output),
{hard:true,trim:false}).split(`
`).length-1;this.output.write(dist_cursor.move(-999,t2*-1))}render(){const t2=main_wrapAnsi(this._render(this)??"",dist_getColumns(this.output),{hard:true,trim:false});if(t2!==this._prevFrame){if(this.
state==="initial")this.output.write(dist_cursor.hide);else{const e=diffLines(this._prevFrame,t2),i2=getRows(this.output);if(this.restoreCursor(),e){const s=Math.max(0,e.numLinesAfter-i2),r2=Math.max(0,
e.numLinesBefore-i2);let n2=e.lines.find(o=>o>=s);if(n2===void 0){this._prevFrame=t2;return}if(e.lines.length===1){this.output.write(dist_cursor.move(0,n2-r2)),this.output.write(dist_erase.lines(1));const o=t2.
split(`
`);this.output.write(o[n2]),this._prevFrame=t2,this.output.write(dist_cursor.move(0,o.length-n2-1));return}else if(e.lines.length>1){if(s<r2)n2=s;else{const p2=n2-r2;p2>0&&this.output.write(dist_cursor.
move(0,p2))}this.output.write(dist_erase.down());const m2=t2.split(`
`).slice(n2);this.output.write(m2.join(`
`)),this._prevFrame=t2;return}}this.output.write(dist_erase.down())}this.output.write(t2),this.state==="initial"&&(this.state="active"),this._prevFrame=t2}}}function m(l2,e){if(l2===void 0||e.length===
0)return 0;const i2=e.findIndex(s=>s.value===l2);return i2!==-1?i2:0}function g(l2,e){return(e.label??String(e.value)).toLowerCase().includes(l2.toLowerCase())}function V(l2,e){if(e)return l2?e:e[0]}let T$1=class T extends E{filteredOptions;multiple;isNavigating=false;selectedValues=[];focusedValue;#e=0;#s="";#t;#i;#n;#l;get cursor(){
return this.#e}get userInputWithCursor(){if(!this.userInput)return(0,external_node_util_.styleText)(["inverse","hidden"],"_");if(this._cursor>=this.userInput.length)return`${this.userInput}\u2588`;const e=this.
_cursor+(isInsideSurrogate(this.userInput,this._cursor+1)?2:1),t2=this.userInput.slice(0,this._cursor),i2=this.userInput.slice(this._cursor,e),s=this.userInput.slice(e);return`${t2}${(0,external_node_util_.
styleText)("inverse",i2)}${s}`}get options(){return typeof this.#i=="function"?this.#i():this.#i}constructor(e){super(e),this.#i=e.options,this.#n=e.placeholder,this.#l=e.completeOnTab===true;const t2=this.
options;this.filteredOptions=[...t2],this.multiple=e.multiple===true,this.#t=typeof e.options=="function"?e.filter:e.filter??g;let i2;if(e.initialValue&&Array.isArray(e.initialValue)&&(this.multiple?i2=
e.initialValue:i2=e.initialValue.slice(0,1)),i2)for(const n2 of i2){const u2=t2.findIndex(o=>o.value===n2);u2!==-1&&(this.multiple||!t2[u2]?.disabled)&&(this.toggleSelected(n2),this.#e=u2)}this.#e=findCursor(
this.#e,0,this.filteredOptions);const s=this.filteredOptions[this.#e];this.focusedValue=s?.disabled?void 0:s?.value,!this.multiple&&this.selectedValues.length===0&&this.focusedValue!==void 0&&(this.selectedValues=
[this.focusedValue]),this.on("key",(n2,u2)=>this.#u(n2,u2)),this.on("userInput",n2=>this.#o(n2))}_isActionKey(e,t2){return e==="	"||this.multiple&&this.isNavigating&&t2.name==="space"&&e!==void 0&&e!==
""}#u(e,t2){const i2=t2.name==="up",s=t2.name==="down",n2=t2.name==="return",u2=this.userInput===""||this.userInput==="	",o=this.#n,h=this.options,c2=o!==void 0&&o!==""&&h.some(r2=>!r2.disabled&&(this.#t?
this.#t(o,r2):true));if(t2.name==="tab"&&u2&&c2){this.userInput==="	"&&this._clearUserInput(),this._setUserInput(o,true),this.isNavigating=false;return}if(t2.name==="tab"&&this.#l&&!this.multiple&&this.
focusedValue!==void 0){const r2=String(this.focusedValue);this._clearUserInput(),this._setUserInput(r2,true),this.isNavigating=false;return}i2||s?(this.#e=findCursor(this.#e,i2?-1:1,this.filteredOptions),
this.focusedValue=this.filteredOptions[this.#e]?.value,this.multiple||(this.selectedValues=[this.focusedValue]),this.isNavigating=true):n2?this.value=V(this.multiple,this.selectedValues):this.multiple?
this.focusedValue!==void 0&&(t2.name==="tab"||this.isNavigating&&t2.name==="space")?this.toggleSelected(this.focusedValue):this.isNavigating=false:(this.focusedValue&&(this.selectedValues=[this.focusedValue]),
this.isNavigating=false)}deselectAll(){this.selectedValues=[]}toggleSelected(e){this.filteredOptions.length!==0&&(this.multiple?this.selectedValues.includes(e)?this.selectedValues=this.selectedValues.
filter(t2=>t2!==e):this.selectedValues=[...this.selectedValues,e]:this.selectedValues=[e])}#o(e){if(e!==this.#s){this.#s=e;const t2=this.options;e&&this.#t?this.filteredOptions=t2.filter(n2=>this.#t?.(
e,n2)):this.filteredOptions=[...t2];const i2=m(this.focusedValue,this.filteredOptions);this.#e=findCursor(i2,0,this.filteredOptions);const s=this.filteredOptions[this.#e];s&&!s.disabled?this.focusedValue=
s.value:this.focusedValue=void 0,this.multiple||(this.focusedValue!==void 0?this.toggleSelected(this.focusedValue):this.deselectAll())}}};class r extends E{get cursor(){return this.value?0:1}get _value(){
return this.cursor===0}constructor(t2){super(t2,false),this.value=!!t2.initialValue,this.on("userInput",()=>{this.value=this._value}),this.on("confirm",i2=>{this.output.write(dist_cursor.move(0,-1)),this.
value=i2,this.state="submit",this.close()}),this.on("cursor",()=>{this.value=!this.value})}}const _={Y:{type:"year",len:4},M:{type:"month",len:2},D:{type:"day",len:2}};function M(r2){return[...r2].map(
t2=>_[t2])}function P(r2){const i2=new Intl.DateTimeFormat(r2,{year:"numeric",month:"2-digit",day:"2-digit"}).formatToParts(new Date(2e3,0,15)),s=[];let n2="/";for(const e of i2)e.type==="literal"?n2=
e.value.trim()||e.value:(e.type==="year"||e.type==="month"||e.type==="day")&&s.push({type:e.type,len:e.type==="year"?4:2});return{segments:s,separator:n2}}function p(r2){return Number.parseInt((r2||"0").
replace(/_/g,"0"),10)||0}function f$1(r2){return{year:p(r2.year),month:p(r2.month),day:p(r2.day)}}function c$1(r2,t2){return new Date(r2||2001,t2||1,0).getDate()}function b(r2){const{year:t2,month:i2,
day:s}=f$1(r2);if(!t2||t2<0||t2>9999||!i2||i2<1||i2>12||!s||s<1)return;const n2=new Date(Date.UTC(t2,i2-1,s));if(!(n2.getUTCFullYear()!==t2||n2.getUTCMonth()!==i2-1||n2.getUTCDate()!==s))return{year:t2,
month:i2,day:s}}function C(r2){const t2=b(r2);return t2?new Date(Date.UTC(t2.year,t2.month-1,t2.day)):void 0}function T(r2,t2,i2,s){const n2=i2?{year:i2.getUTCFullYear(),month:i2.getUTCMonth()+1,day:i2.
getUTCDate()}:null,e=s?{year:s.getUTCFullYear(),month:s.getUTCMonth()+1,day:s.getUTCDate()}:null;return r2==="year"?{min:n2?.year??1,max:e?.year??9999}:r2==="month"?{min:n2&&t2.year===n2.year?n2.month:
1,max:e&&t2.year===e.year?e.month:12}:{min:n2&&t2.year===n2.year&&t2.month===n2.month?n2.day:1,max:e&&t2.year===e.year&&t2.month===e.month?e.day:c$1(t2.year,t2.month)}}class U extends E{#i;#o;#t;#h;#u;#e={
segmentIndex:0,positionInSegment:0};#n=true;#s=null;inlineError="";get segmentCursor(){return{...this.#e}}get segmentValues(){return{...this.#t}}get segments(){return this.#i}get separator(){return this.#o}get formattedValue(){
return this.#l(this.#t)}#l(t2){return this.#i.map(i2=>t2[i2.type]).join(this.#o)}#r(){this._setUserInput(this.#l(this.#t)),this._setValue(C(this.#t)??void 0)}constructor(t2){const i2=t2.format?{segments:M(
t2.format),separator:t2.separator??"/"}:P(t2.locale),s=t2.separator??i2.separator,n2=t2.format?M(t2.format):i2.segments,e=t2.initialValue??t2.defaultValue,h=e?{year:String(e.getUTCFullYear()).padStart(
4,"0"),month:String(e.getUTCMonth()+1).padStart(2,"0"),day:String(e.getUTCDate()).padStart(2,"0")}:{year:"____",month:"__",day:"__"},o=n2.map(a2=>h[a2.type]).join(s);super({...t2,initialUserInput:o},false),
this.#i=n2,this.#o=s,this.#t=h,this.#h=t2.minDate,this.#u=t2.maxDate,this.#r(),this.on("cursor",a2=>this.#f(a2)),this.on("key",(a2,u2)=>this.#y(a2,u2)),this.on("finalize",()=>this.#p(t2))}#a(){const t2=Math.
max(0,Math.min(this.#e.segmentIndex,this.#i.length-1)),i2=this.#i[t2];if(i2)return this.#e.positionInSegment=Math.max(0,Math.min(this.#e.positionInSegment,i2.len-1)),{segment:i2,index:t2}}#m(t2){this.
inlineError="",this.#s=null;const i2=this.#a();i2&&(this.#e.segmentIndex=Math.max(0,Math.min(this.#i.length-1,i2.index+t2)),this.#e.positionInSegment=0,this.#n=true)}#d(t2){const i2=this.#a();if(!i2)return;
const{segment:s}=i2,n2=this.#t[s.type],e=!n2||n2.replace(/_/g,"")==="",h=Number.parseInt((n2||"0").replace(/_/g,"0"),10)||0,o=T(s.type,f$1(this.#t),this.#h,this.#u);let a2;e?a2=t2===1?o.min:o.max:a2=Math.
max(Math.min(o.max,h+t2),o.min),this.#t={...this.#t,[s.type]:a2.toString().padStart(s.len,"0")},this.#n=true,this.#s=null,this.#r()}#f(t2){if(t2)switch(t2){case"right":return this.#m(1);case"left":return this.#m(
-1);case"up":return this.#d(1);case"down":return this.#d(-1)}}#y(t2,i2){if(i2?.name==="backspace"||i2?.sequence==="\x7F"||i2?.sequence==="\b"||t2==="\x7F"||t2==="\b"){this.inlineError="";const n2=this.#a();
if(!n2)return;if(!this.#t[n2.segment.type].replace(/_/g,"")){this.#m(-1);return}this.#t[n2.segment.type]="_".repeat(n2.segment.len),this.#n=true,this.#e.positionInSegment=0,this.#r();return}if(i2?.name===
"tab"){this.inlineError="";const n2=this.#a();if(!n2)return;const e=i2.shift?-1:1,h=n2.index+e;h>=0&&h<this.#i.length&&(this.#e.segmentIndex=h,this.#e.positionInSegment=0,this.#n=true);return}if(t2&&/^[0-9]$/.
test(t2)){const n2=this.#a();if(!n2)return;const{segment:e}=n2,h=!this.#t[e.type].replace(/_/g,"");if(this.#n&&this.#s!==null&&!h){const m2=this.#s+t2,d2={...this.#t,[e.type]:m2},g2=this.#g(d2,e);if(g2){
this.inlineError=g2,this.#s=null,this.#n=false;return}this.inlineError="",this.#t[e.type]=m2,this.#s=null,this.#n=false,this.#r(),n2.index<this.#i.length-1&&(this.#e.segmentIndex=n2.index+1,this.#e.positionInSegment=
0,this.#n=true);return}this.#n&&!h&&(this.#t[e.type]="_".repeat(e.len),this.#e.positionInSegment=0),this.#n=false,this.#s=null;const o=this.#t[e.type],a2=o.indexOf("_"),u2=a2>=0?a2:Math.min(this.#e.positionInSegment,
e.len-1);if(u2<0||u2>=e.len)return;let l2=o.slice(0,u2)+t2+o.slice(u2+1),D=false;if(u2===0&&o==="__"&&(e.type==="month"||e.type==="day")){const m2=Number.parseInt(t2,10);l2=`0${t2}`,D=m2<=(e.type==="m\
onth"?1:3)}if(e.type==="year"){const m2=o.replace(/_/g,"");if(m2.length>=e.len)return;l2=(m2+t2).padStart(e.len,"_")}if(!l2.includes("_")){const m2={...this.#t,[e.type]:l2},d2=this.#g(m2,e);if(d2){this.
inlineError=d2;return}}this.inlineError="",this.#t[e.type]=l2;const y=l2.includes("_")?void 0:b(this.#t);if(y){const{year:m2,month:d2}=y,g2=c$1(m2,d2);this.#t={year:String(Math.max(0,Math.min(9999,m2))).
padStart(4,"0"),month:String(Math.max(1,Math.min(12,d2))).padStart(2,"0"),day:String(Math.max(1,Math.min(g2,y.day))).padStart(2,"0")}}this.#r();const S2=l2.indexOf("_");D?(this.#n=true,this.#s=t2):S2>=
0?this.#e.positionInSegment=S2:a2>=0&&n2.index<this.#i.length-1?(this.#e.segmentIndex=n2.index+1,this.#e.positionInSegment=0,this.#n=true):this.#e.positionInSegment=Math.min(u2+1,e.len-1)}}#g(t2,i2){const{
month:s,day:n2}=f$1(t2);if(i2.type==="month"&&(s<0||s>12))return dist_settings.date.messages.invalidMonth;if(i2.type==="day"&&(n2<0||n2>31))return dist_settings.date.messages.invalidDay(31,"any month")}#p(t2){
const{year:i2,month:s,day:n2}=f$1(this.#t);if(i2&&s&&n2){const e=c$1(i2,s);this.#t={...this.#t,day:String(Math.min(n2,e)).padStart(2,"0")}}this.value=C(this.#t)??t2.defaultValue??void 0}}let u$1=class u extends E{options;cursor=0;#e;getGroupItems(t2){
return this.options.filter(i2=>i2.group===t2)}isGroupSelected(t2){const i2=this.getGroupItems(t2),e=this.value;return e===void 0?false:i2.every(s=>e.includes(s.value))}toggleValue(){const t2=this.options[this.
cursor];if(t2!==void 0)if(this.value===void 0&&(this.value=[]),t2.group===true){const i2=t2.value,e=this.getGroupItems(i2);this.isGroupSelected(i2)?this.value=this.value.filter(s=>e.findIndex(r2=>r2.value===
s)===-1):this.value=[...this.value,...e.map(s=>s.value)],this.value=Array.from(new Set(this.value))}else{const i2=this.value.includes(t2.value);this.value=i2?this.value.filter(e=>e!==t2.value):[...this.
value,t2.value]}}constructor(t2){super(t2,false);const{options:i2}=t2;this.#e=t2.selectableGroups!==false,this.options=Object.entries(i2).flatMap(([e,s])=>[{value:e,group:true,label:e},...s.map(r2=>({
...r2,group:e}))]),this.value=[...t2.initialValues??[]],this.cursor=Math.max(this.options.findIndex(({value:e})=>e===t2.cursorAt),this.#e?0:1),this.on("key",(e,s)=>{s.name===void 0&&e==="\u3000"&&this.
toggleValue()}),this.on("cursor",e=>{switch(e){case"left":case"up":{this.cursor=this.cursor===0?this.options.length-1:this.cursor-1;const s=this.options[this.cursor]?.group===true;!this.#e&&s&&(this.cursor=
this.cursor===0?this.options.length-1:this.cursor-1);break}case"down":case"right":{this.cursor=this.cursor===this.options.length-1?0:this.cursor+1;const s=this.options[this.cursor]?.group===true;!this.#e&&
s&&(this.cursor=this.cursor===this.options.length-1?0:this.cursor+1);break}case"space":this.toggleValue();break}})}};const l$1=new Set(["up","down","left","right"]);function a(u2){const t2=u2.charCodeAt(
0);return t2===127||t2<32&&u2!=="	"&&u2!==`
`}class f extends E{#t=false;#s;focused="editor";get userInputWithCursor(){if(this.state==="submit")return this.userInput;const t2=this.userInput;if(this.cursor>=t2.length)return`${t2}\u2588`;const s=this.
cursor+(isInsideSurrogate(t2,this.cursor+1)?2:1),r2=t2.slice(0,this.cursor),i2=t2.slice(this.cursor,s),e=t2.slice(s);return i2===`
`?`${r2}\u2588
${e}`:`${r2}${(0,external_node_util_.styleText)("inverse",i2)}${e}`}get cursor(){return this._cursor}#r(t2){if(this.userInput.length===0){this._setUserInput(t2);return}this._setUserInput(this.userInput.
slice(0,this.cursor)+t2+this.userInput.slice(this.cursor))}#i(t2){const s=this.value??"";switch(t2){case"up":this._cursor=findTextCursor(this._cursor,0,-1,s);return;case"down":this._cursor=findTextCursor(
this._cursor,0,1,s);return;case"left":this._cursor=findTextCursor(this._cursor,-1,0,s);return;case"right":this._cursor=findTextCursor(this._cursor,1,0,s);return}}_shouldSubmit(t2,s){if(this.#s)return this.
focused==="submit"?true:(this.#r(`
`),this._cursor++,false);const r2=this.#t;return this.#t=true,r2&&this.cursor===this.userInput.length?(this.userInput[this.cursor-1]===`
`&&(this._setUserInput(this.userInput.slice(0,this.cursor-1)+this.userInput.slice(this.cursor)),this._cursor--),true):(this.#r(`
`),this._cursor++,false)}constructor(t2){const s=t2.initialUserInput??t2.initialValue;super({...t2,initialUserInput:s},false),s!==void 0&&(this._cursor=s.length),this.#s=t2.showSubmit??false,this.on("\
key",(r2,i2)=>{if(i2?.name&&l$1.has(i2.name)){this.#t=false,this.#i(i2.name),isInsideSurrogate(this.userInput,this._cursor)&&(this._cursor+=i2.name==="right"?1:-1);return}if(r2==="	"&&this.#s){this.focused=
this.focused==="editor"?"submit":"editor";return}if(i2?.name!=="return"){if(this.#t=false,i2?.name==="backspace"&&this.cursor>0){const e=this.cursor-(isInsideSurrogate(this.userInput,this.cursor-1)?2:
1);this._setUserInput(this.userInput.slice(0,e)+this.userInput.slice(this.cursor)),this._cursor=e;return}if(i2?.name==="delete"&&this.cursor<this.userInput.length){const e=this.cursor+(isInsideSurrogate(
this.userInput,this.cursor+1)?2:1);this._setUserInput(this.userInput.slice(0,this.cursor)+this.userInput.slice(e));return}r2&&!a(r2)&&(this.#s&&this.focused==="submit"&&(this.focused="editor"),this.#r(
r2??""),this._cursor+=r2.length)}}),this.on("userInput",r2=>{this._setValue(r2)}),this.on("finalize",()=>{this.value||(this.value=t2.defaultValue),this.value===void 0&&(this.value="")})}}let n$1=class n extends E{options;cursor=0;get _value(){
return this.options[this.cursor]?.value}get _enabledOptions(){return this.options.filter(e=>e.disabled!==true)}toggleAll(){const e=this._enabledOptions.map(i2=>i2.value),t2=this.value??[],s=t2.filter(
i2=>!e.includes(i2)),l2=e.every(i2=>t2.includes(i2));this.value=l2?s:[...s,...e]}toggleInvert(){const e=this.value;if(!e)return;const t2=this._enabledOptions.map(i2=>i2.value),s=e.filter(i2=>!t2.includes(
i2)),l2=t2.filter(i2=>!e.includes(i2));this.value=[...s,...l2]}toggleValue(){this.value===void 0&&(this.value=[]);const e=this.value.includes(this._value);this.value=e?this.value.filter(t2=>t2!==this.
_value):[...this.value,this._value]}constructor(e){super(e,false),this.options=e.options,this.value=[...e.initialValues??[]];const t2=Math.max(this.options.findIndex(({value:s})=>s===e.cursorAt),0);this.
cursor=this.options[t2]?.disabled?findCursor(t2,1,this.options):t2,this.on("key",(s,l2)=>{l2.name==="a"&&this.toggleAll(),l2.name==="i"&&this.toggleInvert(),l2.name===void 0&&s==="\u3000"&&this.toggleValue()}),
this.on("cursor",s=>{switch(s){case"left":case"up":this.cursor=findCursor(this.cursor,-1,this.options);break;case"down":case"right":this.cursor=findCursor(this.cursor,1,this.options);break;case"space":
this.toggleValue();break}})}};class u extends E{_mask="\u2022";get cursor(){return this._cursor}get masked(){return this.userInput.replaceAll(/./g,this._mask)}get userInputWithCursor(){if(this.state===
"submit"||this.state==="cancel")return this.masked;const t2=this.userInput;if(this.cursor>=t2.length)return`${this.masked}${(0,external_node_util_.styleText)(["inverse","hidden"],"_")}`;const s=this.masked,
r2=s.slice(0,this.cursor),i2=s.slice(this.cursor,this.cursor+1),o=s.slice(this.cursor+1);return`${r2}${(0,external_node_util_.styleText)("inverse",i2)}${o}`}clear(){this._clearUserInput()}constructor({
mask:t2,...s}){super(s),this._mask=t2??"\u2022",this.on("userInput",r2=>{this._setValue(r2)}),this.on("finalize",()=>{this.value===void 0&&(this.value="")})}}class n extends E{options;cursor=0;get _selectedValue(){
return this.options[this.cursor]}changeValue(){const e=this._selectedValue;this.value=e===void 0?void 0:e.value}constructor(e){super(e,false),this.options=e.options;const o=this.options.findIndex(({value:s})=>s===
e.initialValue),t2=o===-1?0:o;this.cursor=this.options[t2]?.disabled?findCursor(t2,1,this.options):t2,this.changeValue(),this.on("cursor",s=>{switch(s){case"left":case"up":this.cursor=findCursor(this.
cursor,-1,this.options);break;case"down":case"right":this.cursor=findCursor(this.cursor,1,this.options);break}this.changeValue()})}}class c extends E{options;cursor=0;constructor(t2){super(t2,false),this.
options=t2.options;const s=t2.caseSensitive===true,i2=this.options.map(({value:[e]})=>s?e:e?.toLowerCase()),n2=Math.max(i2.indexOf(t2.initialValue),0);this.cursor=this.options[n2]?.disabled?0:n2,this.
on("key",e=>{if(!e)return;const o=s?e:e.toLowerCase();if(!i2.includes(o))return;const r2=this.options.find(({value:[a2],disabled:u2})=>u2?false:s?a2===o:a2?.toLowerCase()===o);r2&&(this.value=r2.value,
this.state="submit",this.emit("submit"))})}}class dist_l extends E{get userInputWithCursor(){if(this.state==="submit")return this.userInput;const t2=this.userInput;if(this.cursor>=t2.length)return`${this.
userInput}\u2588`;const r2=this.cursor+(isInsideSurrogate(t2,this.cursor+1)?2:1),s=t2.slice(0,this.cursor),e=t2.slice(this.cursor,r2),i2=t2.slice(r2);return`${s}${(0,external_node_util_.styleText)("in\
verse",e)}${i2}`}get cursor(){return this._cursor}constructor(t2){super({...t2,initialUserInput:t2.initialUserInput??t2.initialValue}),this.on("userInput",r2=>{this._setValue(r2)}),this.on("finalize",
()=>{this.value||(this.value=t2.defaultValue),this.value===void 0&&(this.value="")})}}var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);;function isUnicodeSupported(){
if(external_node_process_.platform!=="win32"){return external_node_process_.env.TERM!=="linux"}return Boolean(external_node_process_.env.CI)||Boolean(external_node_process_.env.WT_SESSION)||Boolean(external_node_process_.
env.TERMINUS_SUBLIME)||external_node_process_.env.ConEmuTask==="{cmd::Cmder}"||external_node_process_.env.TERM_PROGRAM==="Terminus-Sublime"||external_node_process_.env.TERM_PROGRAM==="vscode"||external_node_process_.
env.TERM==="xterm-256color"||external_node_process_.env.TERM==="alacritty"||external_node_process_.env.TERMINAL_EMULATOR==="JetBrains-JediTerm"}const unicode=isUnicodeSupported(),isCI=()=>process.env.
CI==="true",isTTY=o=>o.isTTY===true,unicodeOr=(o,e)=>unicode?o:e,S_STEP_ACTIVE=unicodeOr("\u25C6","*"),S_STEP_CANCEL=unicodeOr("\u25A0","x"),S_STEP_ERROR=unicodeOr("\u25B2","x"),S_STEP_SUBMIT=unicodeOr(
"\u25C7","o"),S_BAR_START=unicodeOr("\u250C","T"),S_BAR=unicodeOr("\u2502","|"),S_BAR_END=unicodeOr("\u2514","\u2014"),S_BAR_START_RIGHT=unicodeOr("\u2510","T"),S_BAR_END_RIGHT=unicodeOr("\u2518","\u2014"),
S_RADIO_ACTIVE=unicodeOr("\u25CF",">"),S_RADIO_INACTIVE=unicodeOr("\u25CB"," "),S_CHECKBOX_ACTIVE=unicodeOr("\u25FB","[\u2022]"),S_CHECKBOX_SELECTED=unicodeOr("\u25FC","[+]"),S_CHECKBOX_INACTIVE=unicodeOr(
"\u25FB","[ ]"),S_PASSWORD_MASK=unicodeOr("\u25AA","\u2022"),S_BAR_H=unicodeOr("\u2500","-"),S_CORNER_TOP_RIGHT=unicodeOr("\u256E","+"),S_CONNECT_LEFT=unicodeOr("\u251C","+"),S_CORNER_BOTTOM_RIGHT=unicodeOr(
"\u256F","+"),S_CORNER_BOTTOM_LEFT=unicodeOr("\u2570","+"),S_CORNER_TOP_LEFT=unicodeOr("\u256D","+"),S_INFO=unicodeOr("\u25CF","\u2022"),S_SUCCESS=unicodeOr("\u25C6","*"),S_WARN=unicodeOr("\u25B2","!"),
S_ERROR=unicodeOr("\u25A0","x"),symbol=o=>{switch(o){case"initial":case"active":return(0,external_node_util_.styleText)("cyan",S_STEP_ACTIVE);case"cancel":return(0,external_node_util_.styleText)("red",
S_STEP_CANCEL);case"error":return(0,external_node_util_.styleText)("yellow",S_STEP_ERROR);case"submit":return(0,external_node_util_.styleText)("green",S_STEP_SUBMIT);case"validating":return(0,external_node_util_.
styleText)("dim",S_STEP_ACTIVE)}},symbolBar=o=>{switch(o){case"initial":case"active":return(0,external_node_util_.styleText)("cyan",S_BAR);case"cancel":return(0,external_node_util_.styleText)("red",S_BAR);case"\
error":return(0,external_node_util_.styleText)("yellow",S_BAR);case"submit":return(0,external_node_util_.styleText)("green",S_BAR)}};function formatInstructionFooter(o,e,n2){const s=e?`${(0,external_node_util_.
styleText)("cyan",S_BAR)}  `:"",r2=dist_wrapTextWithPrefix(n2,o.join(" \u2022 "),s).split(`
`);return e&&r2.push((0,external_node_util_.styleText)("cyan",S_BAR_END)),r2}const E$1=(l2,e,w2,p2,b2,C2=false)=>{let r2=e,O=0;if(C2)for(let i2=p2-1;i2>=w2;i2--){const m2=l2[i2];if(m2&&(r2-=m2.length),
O++,r2<=b2)break}else for(let i2=w2;i2<p2;i2++){const m2=l2[i2];if(m2&&(r2-=m2.length),O++,r2<=b2)break}return{lineCount:r2,removals:O}};const limitOptions=({cursor:l2,options:e,style:w2,output:p2=process.
stdout,maxItems:b2=Number.POSITIVE_INFINITY,columnPadding:C2=0,rowPadding:r2=4})=>{const i2=dist_getColumns(p2)-C2,m2=getRows(p2),M2=(0,external_node_util_.styleText)("dim","..."),v=Math.max(m2-r2,0),
a2=Math.max(Math.min(b2,v),5);let f2=0;l2>=a2-3&&(f2=Math.max(Math.min(l2-a2+3,e.length-a2),0));let d2=a2<e.length&&f2>0,c2=a2<e.length&&f2+a2<e.length;const I=Math.min(f2+a2,e.length),s=[];let g2=0;d2&&
g2++,c2&&g2++;const T2=f2+(d2?1:0),W2=I-(c2?1:0);for(let t2=T2;t2<W2;t2++){const n2=e[t2],o=n2!==void 0?w2(n2,t2===l2):"",h=main_wrapAnsi(o,i2,{hard:true,trim:false}).split(`
`);s.push(h),g2+=h.length}if(g2>v){let t2=0,n2=0,o=g2;const h=l2-T2;let u2=v;const L=()=>E$1(s,o,0,h,u2),y=()=>E$1(s,o,h+1,s.length,u2,true);d2?({lineCount:o,removals:t2}=L(),o>u2&&(c2||(u2-=1),{lineCount:o,
removals:n2}=y())):(c2||(u2-=1),{lineCount:o,removals:n2}=y(),o>u2&&(u2-=1,{lineCount:o,removals:t2}=L())),t2>0&&(d2=true,s.splice(0,t2)),n2>0&&(c2=true,s.splice(s.length-n2,n2))}const x2=[];d2&&x2.push(
M2);for(const t2 of s)for(const n2 of t2)x2.push(n2);return c2&&x2.push(M2),x2};function dist_E(t2){return t2.label??String(t2.value??"")}function dist_P(t2,c2){if(!t2)return true;const n2=(c2.label??
String(c2.value??"")).toLowerCase(),i2=(c2.hint??"").toLowerCase(),r2=String(c2.value).toLowerCase(),o=t2.toLowerCase();return n2.includes(o)||i2.includes(o)||r2.includes(o)}function j(t2,c2){const n2=[];
for(const i2 of c2)t2.includes(i2.value)&&n2.push(i2);return n2}const autocomplete=t2=>new AutocompletePrompt({options:t2.options,initialValue:t2.initialValue!==void 0?[t2.initialValue]:void 0,initialUserInput:t2.
initialUserInput,placeholder:t2.placeholder,completeOnTab:t2.completeOnTab,filter:t2.filter??((n2,i2)=>dist_P(n2,i2)),signal:t2.signal,input:t2.input,output:t2.output,validate:t2.validate,render(){const n2=t2.
withGuide??settings.withGuide,i2=n2?[`${styleText("gray",S_BAR)}`,`${symbol(this.state)}  ${t2.message}`]:[`${symbol(this.state)}  ${t2.message}`],r2=this.userInput,o=this.options,m2=t2.placeholder,p2=r2===
""&&m2!==void 0,$=(l2,s)=>{const a2=dist_E(l2),u2=l2.hint&&l2.value===this.focusedValue?styleText("dim",` (${l2.hint})`):"";switch(s){case"active":return`${styleText("green",S_RADIO_ACTIVE)} ${a2}${u2}`;case"\
inactive":return`${styleText("dim",S_RADIO_INACTIVE)} ${styleText("dim",a2)}`;case"disabled":return`${styleText("gray",S_RADIO_INACTIVE)} ${styleText(["strikethrough","gray"],a2)}`}};switch(this.state){case"\
submit":{const l2=j(this.selectedValues,o),s=l2.length>0?`  ${styleText("dim",l2.map(dist_E).join(", "))}`:"",a2=n2?styleText("gray",S_BAR):"";return`${i2.join(`
`)}
${a2}${s}`}case"cancel":{const l2=r2?`  ${styleText(["strikethrough","dim"],r2)}`:"",s=n2?styleText("gray",S_BAR):"";return`${i2.join(`
`)}
${s}${l2}`}default:{const l2=this.state==="error"?"yellow":"cyan",s=n2?`${styleText(l2,S_BAR)}  `:"",a2=n2?styleText(l2,S_BAR_END):"";let u2="";if(this.isNavigating||p2){const d2=p2?m2:r2;u2=d2!==""?`\
 ${styleText("dim",d2)}`:""}else u2=` ${this.userInputWithCursor}`;const V2=this.filteredOptions.length!==o.length?styleText("dim",` (${this.filteredOptions.length} match${this.filteredOptions.length===
1?"":"es"})`):"",b2=this.filteredOptions.length===0&&r2?[`${s}${styleText("yellow","No matches found")}`]:[],y=this.state==="error"?[`${s}${styleText("yellow",this.error)}`]:[];n2&&i2.push(`${s.trimEnd()}`),
i2.push(`${s}${styleText("dim","Search:")}${u2}${V2}`,...b2,...y);const S2=[`${styleText("dim","\u2191/\u2193")} to select`,...t2.completeOnTab?[`${styleText("dim","Tab:")} complete`]:[],`${styleText(
"dim","Enter:")} confirm`,`${styleText("dim","Type:")} to search`],g2=[`${s}${S2.join(" \u2022 ")}`,a2],O=this.filteredOptions.length===0?[]:limitOptions({cursor:this.cursor,options:this.filteredOptions,
columnPadding:n2?3:0,rowPadding:i2.length+g2.length,style:(d2,f2)=>$(d2,d2.disabled?"disabled":f2?"active":"inactive"),maxItems:t2.maxItems,output:t2.output});return[...i2,...O.map(d2=>`${s}${d2}`),...g2].
join(`
`)}}}}).prompt(),autocompleteMultiselect=t2=>{const c2=(i2,r2,o,m2)=>{const p2=o.includes(i2.value),$=i2.label??String(i2.value??""),l2=i2.hint&&m2!==void 0&&i2.value===m2?styleText("dim",` (${i2.hint}\
)`):"",s=p2?styleText("green",S_CHECKBOX_SELECTED):styleText("dim",S_CHECKBOX_INACTIVE);return i2.disabled?`${styleText("gray",S_CHECKBOX_INACTIVE)} ${styleText(["strikethrough","gray"],$)}`:r2?`${s} ${$}${l2}`:
`${s} ${styleText("dim",$)}`},n2=new AutocompletePrompt({options:t2.options,multiple:true,placeholder:t2.placeholder,filter:t2.filter??((i2,r2)=>dist_P(i2,r2)),validate:()=>{if(t2.required&&n2.selectedValues.
length===0)return"Please select at least one item"},initialValue:t2.initialValues,signal:t2.signal,input:t2.input,output:t2.output,render(){const i2=t2.withGuide??settings.withGuide,r2=`${i2?`${styleText(
"gray",S_BAR)}
`:""}${symbol(this.state)}  ${t2.message}
`,o=this.userInput,m2=t2.placeholder,p2=o===""&&m2!==void 0,$=this.isNavigating||p2?styleText("dim",p2?m2:o):this.userInputWithCursor,l2=this.options,s=this.filteredOptions.length!==l2.length?styleText(
"dim",` (${this.filteredOptions.length} match${this.filteredOptions.length===1?"":"es"})`):"";switch(this.state){case"submit":return`${r2}${i2?`${styleText("gray",S_BAR)}  `:""}${styleText("dim",`${this.
selectedValues.length} items selected`)}`;case"cancel":return`${r2}${i2?`${styleText("gray",S_BAR)}  `:""}${styleText(["strikethrough","dim"],o)}`;default:{const a2=this.state==="error"?"yellow":"cyan",
u2=i2?`${styleText(a2,S_BAR)}  `:"",V2=i2?styleText(a2,S_BAR_END):"",b2=[`${styleText("dim","\u2191/\u2193")} to navigate`,`${styleText("dim",this.isNavigating?"Space/Tab:":"Tab:")} select`,`${styleText(
"dim","Enter:")} confirm`,`${styleText("dim","Type:")} to search`],y=this.filteredOptions.length===0&&o?[`${u2}${styleText("yellow","No matches found")}`]:[],S2=this.state==="error"?[`${u2}${styleText(
"yellow",this.error)}`]:[],g2=[...`${r2}${i2?styleText(a2,S_BAR):""}`.split(`
`),`${u2}${styleText("dim","Search:")} ${$}${s}`,...y,...S2],O=[`${u2}${b2.join(" \u2022 ")}`,V2],d2=limitOptions({cursor:this.cursor,options:this.filteredOptions,style:(f2,L)=>c2(f2,L,this.selectedValues,
this.focusedValue),maxItems:t2.maxItems,output:t2.output,rowPadding:g2.length+O.length});return[...g2,...d2.map(f2=>`${u2}${f2}`),...O].join(`
`)}}}});return n2.prompt()};const K=[S_CORNER_TOP_LEFT,S_CORNER_TOP_RIGHT,S_CORNER_BOTTOM_LEFT,S_CORNER_BOTTOM_RIGHT],Q=[S_BAR_START,S_BAR_START_RIGHT,S_BAR_END,S_BAR_END_RIGHT];function A$1(n2,e,t2,o){
let i2=t2,f2=t2;return o==="center"?i2=Math.floor((e-n2)/2):o==="right"&&(i2=e-n2-t2),f2=e-i2-n2,[i2,f2]}const dist_U=n2=>n2;const box=(n2="",e="",t2)=>{const o=t2?.output??process.stdout,i2=getColumns(
o),R2=1*2,u2=t2?.titlePadding??1,h=t2?.contentPadding??2,w2=t2?.width===void 0||t2.width==="auto"?1:Math.min(1,t2.width),m2=t2?.withGuide??settings.withGuide?`${styleText("gray",S_BAR)} `:"",b2=t2?.formatBorder??
dist_U,a2=(t2?.rounded?K:Q).map(b2),_2=b2(S_BAR_H),p2=b2(S_BAR),x2=l(m2),B=l(e),y=i2-x2;let r2=Math.floor(i2*w2)-x2;if(t2?.width==="auto"){const c2=n2.split(`
`);let s=B+u2*2;for(const G of c2){const P2=l(G)+h*2;P2>s&&(s=P2)}const g2=s+R2;g2<r2&&(r2=g2)}r2%2!==0&&(r2<y?r2++:r2--);const d2=r2-R2,T2=d2-u2*2,S2=B>T2?`${e.slice(0,T2-3)}...`:e,[O,W2]=A$1(l(S2),d2,
u2,t2?.titleAlign),L=wrapAnsi(n2,d2-h*2,{hard:true,trim:false});o.write(`${m2}${a2[0]}${_2.repeat(O)}${S2}${_2.repeat(W2)}${a2[1]}
`);const E2=L.split(`
`);for(const c2 of E2){const[s,g2]=A$1(l(c2),d2,h,t2?.contentAlign);o.write(`${m2}${p2}${" ".repeat(s)}${c2}${" ".repeat(g2)}${p2}
`)}o.write(`${m2}${a2[2]}${_2.repeat(d2)}${a2[3]}
`)};const dist_confirm=e=>{const a2=e.active??"Yes",s=e.inactive??"No";return new r({active:a2,inactive:s,signal:e.signal,input:e.input,output:e.output,initialValue:e.initialValue??true,render(){const i2=e.
withGuide??dist_settings.withGuide,l2=`${symbol(this.state)}  `,u2=i2?`${symbolBar(this.state)}  `:"",f2=dist_wrapTextWithPrefix(e.output,e.message,u2,l2),o=`${i2?`${(0,external_node_util_.styleText)(
"gray",S_BAR)}
`:""}${f2}
`,c2=this.value?a2:s;switch(this.state){case"submit":{const r2=i2?`${(0,external_node_util_.styleText)("gray",S_BAR)}  `:"";return`${o}${r2}${(0,external_node_util_.styleText)("dim",c2)}`}case"cancel":{
const r2=i2?`${(0,external_node_util_.styleText)("gray",S_BAR)}  `:"";return`${o}${r2}${(0,external_node_util_.styleText)(["strikethrough","dim"],c2)}${i2?`
${(0,external_node_util_.styleText)("gray",S_BAR)}`:""}`}default:{const r2=i2?`${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:"",d2=i2?(0,external_node_util_.styleText)("cyan",S_BAR_END):"";return`${o}${r2}${this.
value?`${(0,external_node_util_.styleText)("green",S_RADIO_ACTIVE)} ${a2}`:`${(0,external_node_util_.styleText)("dim",S_RADIO_INACTIVE)} ${(0,external_node_util_.styleText)("dim",a2)}`}${e.vertical?i2?
`
${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:`
`:` ${(0,external_node_util_.styleText)("dim","/")} `}${this.value?`${(0,external_node_util_.styleText)("dim",S_RADIO_INACTIVE)} ${(0,external_node_util_.styleText)("dim",s)}`:`${(0,external_node_util_.
styleText)("green",S_RADIO_ACTIVE)} ${s}`}
${d2}
`}}}}).prompt()};const date=e=>{const r2=e.validate;return new DatePrompt({...e,validate(t2){if(t2===void 0)return e.defaultValue!==void 0?void 0:r2?runValidation(r2,t2):settings.date.messages.required;
const i2=s=>s.toISOString().slice(0,10);if(e.minDate&&i2(t2)<i2(e.minDate))return settings.date.messages.afterMin(e.minDate);if(e.maxDate&&i2(t2)>i2(e.maxDate))return settings.date.messages.beforeMax(
e.maxDate);if(r2)return runValidation(r2,t2)},render(){const t2=(e?.withGuide??settings.withGuide)!==false,i2=wrapTextWithPrefix(e.output,e.message,t2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}\
  `),s=`${t2?`${styleText("gray",S_BAR)}
`:""}${i2}
`,l2=this.state!=="initial"?this.state:"active",d2=x(this,l2),c2=this.value instanceof Date?this.formattedValue:"";switch(this.state){case"error":{const a2=this.error?`  ${styleText("yellow",this.error)}`:
"",o=t2?`${styleText("yellow",S_BAR)}  `:"",f2=t2?styleText("yellow",S_BAR_END):"";return`${s.trim()}
${o}${d2}
${f2}${a2}
`}case"submit":{const a2=c2?`  ${styleText("dim",c2)}`:"",o=t2?styleText("gray",S_BAR):"";return`${s}${o}${a2}`}case"cancel":{const a2=c2?`  ${styleText(["strikethrough","dim"],c2)}`:"",o=t2?styleText(
"gray",S_BAR):"";return`${s}${o}${a2}${c2.trim()?`
${o}`:""}`}default:{const a2=t2?`${styleText("cyan",S_BAR)}  `:"",o=t2?styleText("cyan",S_BAR_END):"",f2=t2?`${styleText("cyan",S_BAR)}  `:"",g2=this.inlineError?`
${f2}${styleText("yellow",this.inlineError)}`:"";return`${s}${a2}${d2}${g2}
${o}
`}}}}).prompt()};function x(e,r2){const t2=e.segmentValues,i2=e.segmentCursor;if(r2==="submit"||r2==="cancel")return e.formattedValue;const s=styleText("gray",e.separator);return e.segments.map((l2,d2)=>{
const c2=d2===i2.segmentIndex&&!["submit","cancel"].includes(r2),a2=w[l2.type];return S(t2[l2.type],{isActive:c2,label:a2})}).join(s)}function S(e,r2){const t2=!e||e.replace(/_/g,"")==="";return r2.isActive?
styleText("inverse",t2?r2.label:e.replace(/_/g," ")):t2?styleText("dim",r2.label):e.replace(/_/g,styleText("dim"," "))}const w={year:"yyyy",month:"mm",day:"dd"};const group=async(o,r2)=>{const t2={},p2=Object.
keys(o);for(const e of p2){const i2=o[e],n2=await i2({results:t2})?.catch(a2=>{throw a2});if(typeof r2?.onCancel=="function"&&isCancel(n2)){t2[e]="canceled",r2.onCancel({results:t2});continue}t2[e]=n2}
return t2};const MULTISELECT_INSTRUCTIONS=[`${(0,external_node_util_.styleText)("dim","\u2191/\u2193")} to navigate`,`${(0,external_node_util_.styleText)("dim","Space:")} select`,`${(0,external_node_util_.
styleText)("dim","Enter:")} confirm`];const d=(i2,a2)=>i2.split(`
`).map(m2=>a2(m2)).join(`
`);const multiselect=i2=>{const a2=(t2,u2)=>{const s=t2.label??String(t2.value);return u2==="disabled"||u2==="disabled-selected"?`${styleText("gray",u2==="disabled"?S_CHECKBOX_INACTIVE:S_CHECKBOX_SELECTED)}\
 ${d(s,$=>styleText(["strikethrough","gray"],$))}${t2.hint?` ${styleText("dim",`(${t2.hint??"disabled"})`)}`:""}`:u2==="active"?`${styleText("cyan",S_CHECKBOX_ACTIVE)} ${s}${t2.hint?` ${styleText("dim",
`(${t2.hint})`)}`:""}`:u2==="selected"?`${styleText("green",S_CHECKBOX_SELECTED)} ${d(s,o=>styleText("dim",o))}${t2.hint?` ${styleText("dim",`(${t2.hint})`)}`:""}`:u2==="cancelled"?`${d(s,o=>styleText(
["strikethrough","dim"],o))}`:u2==="active-selected"?`${styleText("green",S_CHECKBOX_SELECTED)} ${s}${t2.hint?` ${styleText("dim",`(${t2.hint})`)}`:""}`:u2==="submitted"?`${d(s,o=>styleText("dim",o))}`:
`${styleText("dim",S_CHECKBOX_INACTIVE)} ${d(s,o=>styleText("dim",o))}`},m2=i2.required??true,v=i2.showInstructions??true;return new MultiSelectPrompt({options:i2.options,signal:i2.signal,input:i2.input,
output:i2.output,initialValues:i2.initialValues,required:m2,cursorAt:i2.cursorAt,validate(t2){if(m2&&(t2===void 0||t2.length===0))return`Please select at least one option.
${styleText("reset",styleText("dim",`Press ${styleText(["gray","bgWhite","inverse"]," space ")} to select, ${styleText("gray",styleText("bgWhite",styleText("inverse"," enter ")))} to submit`))}`},render(){
const t2=i2.withGuide??settings.withGuide,u2=wrapTextWithPrefix(i2.output,i2.message,t2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),s=`${t2?`${styleText("gray",S_BAR)}
`:""}${u2}
`,o=this.value??[],$=(n2,l2)=>{const r2=o.includes(n2.value);return n2.disabled?a2(n2,r2?"disabled-selected":"disabled"):l2&&r2?a2(n2,"active-selected"):r2?a2(n2,"selected"):a2(n2,l2?"active":"inactiv\
e")};switch(this.state){case"submit":{const n2=this.options.filter(({value:r2})=>o.includes(r2)).map(r2=>a2(r2,"submitted")).join(styleText("dim",", "))||styleText("dim","none"),l2=wrapTextWithPrefix(
i2.output,n2,t2?`${styleText("gray",S_BAR)}  `:"");return`${s}${l2}`}case"cancel":{const n2=this.options.filter(({value:r2})=>o.includes(r2)).map(r2=>a2(r2,"cancelled")).join(styleText("dim",", "));if(n2.
trim()==="")return`${s}${styleText("gray",S_BAR)}`;const l2=wrapTextWithPrefix(i2.output,n2,t2?`${styleText("gray",S_BAR)}  `:"");return`${s}${l2}${t2?`
${styleText("gray",S_BAR)}`:""}`}case"error":{const n2=t2?`${styleText("yellow",S_BAR)}  `:"",l$12=this.error.split(`
`).map((h,S2)=>S2===0?`${t2?`${styleText("yellow",S_BAR_END)}  `:""}${styleText("yellow",h)}`:`   ${h}`).join(`
`),r2=s.split(`
`).length,p2=l$12.split(`
`).length+1;return`${s}${n2}${limitOptions({output:i2.output,options:this.options,cursor:this.cursor,maxItems:i2.maxItems,columnPadding:l(n2),rowPadding:r2+p2,style:$}).join(`
${n2}`)}
${l$12}
`}default:{const n2=t2?`${styleText("cyan",S_BAR)}  `:"",l$12=s.split(`
`).length,r2=v?formatInstructionFooter(MULTISELECT_INSTRUCTIONS,t2,i2.output):t2?[styleText("cyan",S_BAR_END)]:[],p2=r2.join(`
`),h=r2.length+1;return`${s}${n2}${limitOptions({output:i2.output,options:this.options,cursor:this.cursor,maxItems:i2.maxItems,columnPadding:l(n2),rowPadding:l$12+h,style:$}).join(`
${n2}`)}
${p2}
`}}}}).prompt()};const groupMultiselect=o=>{const{selectableGroups:h=true,groupSpacing:y=0}=o,g2=(n2,c2,a2=[])=>{const l2=n2.label??String(n2.value),$=typeof n2.group=="string",i2=$&&(a2[a2.indexOf(n2)+
1]??{group:true}),s=$&&i2&&i2.group===true;let t2="",u2="";$&&(h?(t2=s?`${S_BAR_END} `:`${S_BAR} `,u2=s?"  ":`${S_BAR} `):t2="  ");let r2="";if(y>0&&!$&&(r2=`
`.repeat(y)),c2==="active")return wrapTextWithPrefix(o.output,`${l2}${n2.hint?` ${styleText("dim",`(${n2.hint})`)}`:""}`,`${r2}${styleText("dim",t2)} `,`${r2}${styleText("dim",t2)}${styleText("cyan",S_CHECKBOX_ACTIVE)}\
 `,`${r2}${styleText("dim",u2)} `);if(c2==="group-active")return wrapTextWithPrefix(o.output,l2,`${r2}${t2} `,`${r2}${t2}${styleText("cyan",S_CHECKBOX_ACTIVE)} `,`${r2}${u2} `,m2=>styleText("dim",m2));
if(c2==="group-active-selected")return wrapTextWithPrefix(o.output,l2,`${r2}${t2} `,`${r2}${t2}${styleText("green",S_CHECKBOX_SELECTED)} `,`${r2}${u2} `,m2=>styleText("dim",m2));if(c2==="selected"){const m2=$||
h?styleText("green",S_CHECKBOX_SELECTED):"";return wrapTextWithPrefix(o.output,`${l2}${n2.hint?` (${n2.hint})`:""}`,`${r2}${styleText("dim",t2)} `,`${r2}${styleText("dim",t2)}${m2} `,`${r2}${styleText(
"dim",u2)} `,V2=>styleText("dim",V2))}if(c2==="cancelled")return`${styleText(["strikethrough","dim"],l2)}`;if(c2==="active-selected")return wrapTextWithPrefix(o.output,`${l2}${n2.hint?` ${styleText("d\
im",`(${n2.hint})`)}`:""}`,`${r2}${styleText("dim",t2)} `,`${r2}${styleText("dim",t2)}${styleText("green",S_CHECKBOX_SELECTED)} `,`${r2}${styleText("dim",u2)} `);if(c2==="submitted")return`${styleText(
"dim",l2)}`;const f2=$||h?styleText("dim",S_CHECKBOX_INACTIVE):"";return wrapTextWithPrefix(o.output,l2,`${r2}${styleText("dim",t2)} `,`${r2}${styleText("dim",t2)}${f2} `,`${r2}${styleText("dim",u2)} `,
m2=>styleText("dim",m2))},x2=o.required??true,I=o.showInstructions??true;return new GroupMultiSelectPrompt({options:o.options,signal:o.signal,input:o.input,output:o.output,initialValues:o.initialValues,
required:x2,cursorAt:o.cursorAt,selectableGroups:h,validate(n2){if(x2&&(n2===void 0||n2.length===0))return`Please select at least one option.
${styleText("reset",styleText("dim",`Press ${styleText(["gray","bgWhite","inverse"]," space ")} to select, ${styleText("gray",styleText(["bgWhite","inverse"]," enter "))} to submit`))}`},render(){const n2=o.
withGuide??settings.withGuide,c2=wrapTextWithPrefix(o.output,o.message,n2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),a2=`${n2?`${styleText("gray",S_BAR)}
`:""}${c2}
`,l$12=this.value??[],$=(i2,s)=>{const t2=this.options,u2=l$12.includes(i2.value)||i2.group===true&&this.isGroupSelected(`${i2.value}`);return!s&&typeof i2.group=="string"&&this.options[this.cursor]?.
value===i2.group?g2(i2,u2?"group-active-selected":"group-active",t2):s&&u2?g2(i2,"active-selected",t2):u2?g2(i2,"selected",t2):g2(i2,s?"active":"inactive",t2)};switch(this.state){case"submit":{const i2=this.
options.filter(({value:t2})=>l$12.includes(t2)).map(t2=>g2(t2,"submitted")),s=i2.length===0?"":`  ${i2.join(styleText("dim",", "))}`;return`${a2}${n2?styleText("gray",S_BAR):""}${s}`}case"cancel":{const i2=this.
options.filter(({value:s})=>l$12.includes(s)).map(s=>g2(s,"cancelled")).join(styleText("dim",", "));return`${a2}${n2?`${styleText("gray",S_BAR)}  `:""}${i2.trim()?`${i2}${n2?`
${styleText("gray",S_BAR)}`:""}`:""}`}case"error":{const i2=n2?`${styleText("yellow",S_BAR)}  `:"",s=this.error.split(`
`).map((f2,m2)=>m2===0?`${n2?`${styleText("yellow",S_BAR_END)}  `:""}${styleText("yellow",f2)}`:`   ${f2}`).join(`
`),t2=a2.split(`
`).length,u2=s.split(`
`).length+1,r2=limitOptions({output:o.output,options:this.options,cursor:this.cursor,maxItems:o.maxItems,columnPadding:l(i2),rowPadding:t2+u2,style:$}).join(`
${i2}`);return`${a2}${i2}${r2}
${s}
`}default:{const i2=n2?`${styleText("cyan",S_BAR)}  `:"",s=a2.split(`
`).length,t2=I?formatInstructionFooter(MULTISELECT_INSTRUCTIONS,n2,o.output):n2?[styleText("cyan",S_BAR_END)]:[],u2=t2.join(`
`),r2=t2.length+1,f2=limitOptions({output:o.output,options:this.options,cursor:this.cursor,maxItems:o.maxItems,columnPadding:l(i2),rowPadding:s+r2,style:$}).join(`
${i2}`);return`${a2}${i2}${f2}
${u2}
`}}}}).prompt()};const log={message:(s=[],{symbol:e=(0,external_node_util_.styleText)("gray",S_BAR),secondarySymbol:r2=(0,external_node_util_.styleText)("gray",S_BAR),output:m2=process.stdout,spacing:l2=1,
withGuide:c2}={})=>{const t2=[],o=c2??dist_settings.withGuide,f2=o?r2:"",O=o?`${e}  `:"",u2=o?`${r2}  `:"";for(let i2=0;i2<l2;i2++)t2.push(f2);const g2=Array.isArray(s)?s:s.split(`
`);if(g2.length>0){const[i2,...y]=g2;i2.length>0?t2.push(`${O}${i2}`):t2.push(o?e:"");for(const p2 of y)p2.length>0?t2.push(`${u2}${p2}`):t2.push(o?r2:"")}m2.write(`${t2.join(`
`)}
`)},info:(s,e)=>{log.message(s,{...e,symbol:(0,external_node_util_.styleText)("blue",S_INFO)})},success:(s,e)=>{log.message(s,{...e,symbol:(0,external_node_util_.styleText)("green",S_SUCCESS)})},step:(s,e)=>{
log.message(s,{...e,symbol:(0,external_node_util_.styleText)("green",S_STEP_SUBMIT)})},warn:(s,e)=>{log.message(s,{...e,symbol:(0,external_node_util_.styleText)("yellow",S_WARN)})},warning:(s,e)=>{log.
warn(s,e)},error:(s,e)=>{log.message(s,{...e,symbol:(0,external_node_util_.styleText)("red",S_ERROR)})}};const cancel=(o,t2)=>{const e=t2?.output??process.stdout,i2=t2?.withGuide??settings.withGuide?`${styleText(
"gray",S_BAR_END)}  `:"";e.write(`${i2}${styleText("red",o??settings.messages.cancel)}

`)},intro=(o="",t2)=>{const e=t2?.output??process.stdout,i2=t2?.withGuide??settings.withGuide?`${styleText("gray",S_BAR_START)}  `:"";e.write(`${i2}${o}
`)},outro=(o="",t2)=>{const e=t2?.output??process.stdout,i2=t2?.withGuide??settings.withGuide?`${styleText("gray",S_BAR)}
${styleText("gray",S_BAR_END)}  `:"";e.write(`${i2}${o}

`)};const multiline=e=>new MultiLinePrompt({validate:e.validate,placeholder:e.placeholder,defaultValue:e.defaultValue,initialValue:e.initialValue,showSubmit:e.showSubmit,output:e.output,signal:e.signal,
input:e.input,render(){const i2=e?.withGuide??settings.withGuide,h=wrapTextWithPrefix(e.output,e.message,i2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),a2=`${i2?`${styleText("gray",S_BAR)}\

`:""}${h}
`,f2=e.placeholder&&e.placeholder.length>0?styleText("inverse",e.placeholder[0])+styleText("dim",e.placeholder.slice(1)):styleText(["inverse","hidden"],"_"),c2=this.userInput?this.userInputWithCursor:
f2,s=this.value??"",d2=e.showSubmit?`
  ${styleText(this.focused==="submit"?"cyan":"dim","[ submit ]")}`:"";switch(this.state){case"error":{const n2=`${styleText("yellow",S_BAR)}  `,r2=i2?wrapTextWithPrefix(e.output,c2,n2,void 0):c2,u2=styleText(
"yellow",S_BAR_END);return`${a2}${r2}
${u2}  ${styleText("yellow",this.error)}${d2}
`}case"submit":{const n2=`${styleText("gray",S_BAR)}  `,r2=i2?wrapTextWithPrefix(e.output,s,n2,void 0,void 0,u2=>styleText("dim",u2)):s?styleText("dim",s):"";return`${a2}${r2}`}case"cancel":{const n2=`${styleText(
"gray",S_BAR)}  `,r2=i2?wrapTextWithPrefix(e.output,s,n2,void 0,void 0,u2=>styleText(["strikethrough","dim"],u2)):s?styleText(["strikethrough","dim"],s):"";return`${a2}${r2}`}default:{const n2=i2?`${styleText(
"cyan",S_BAR)}  `:"",r2=i2?styleText("cyan",S_BAR_END):"",u2=i2?wrapTextWithPrefix(e.output,c2,n2):c2;return`${a2}${u2}
${r2}${d2}
`}}}}).prompt();const W=o=>o,dist_C=(o,e,s)=>{const a2={hard:true,trim:false},i2=wrapAnsi(o,e,a2).split(`
`),c2=i2.reduce((n2,t2)=>Math.max(l(t2),n2),0),u2=i2.map(s).reduce((n2,t2)=>Math.max(l(t2),n2),0),g2=e-(u2-c2);return wrapAnsi(o,g2,a2)};const note=(o="",e="",s)=>{const a2=s?.output??process$1.stdout,
i2=s?.withGuide??settings.withGuide,c2=s?.format??W,g2=["",...dist_C(o,getColumns(a2)-6,c2).split(`
`).map(c2),""],n2=l(e),t2=Math.max(g2.reduce((m2,F)=>{const O=l(F);return O>m2?O:m2},0),n2)+2,h=g2.map(m2=>`${styleText("gray",S_BAR)}  ${m2}${" ".repeat(t2-l(m2))}${styleText("gray",S_BAR)}`).join(`
`),T2=i2?`${styleText("gray",S_BAR)}
`:"",l$12=i2?S_CONNECT_LEFT:S_CORNER_BOTTOM_LEFT;a2.write(`${T2}${styleText("green",S_STEP_SUBMIT)}  ${styleText("reset",e)} ${styleText("gray",S_BAR_H.repeat(Math.max(t2-n2-1,1))+S_CORNER_TOP_RIGHT)}\

${h}
${styleText("gray",l$12+S_BAR_H.repeat(t2+2)+S_CORNER_BOTTOM_RIGHT)}
`)};const dist_password=e=>new u({validate:e.validate,mask:e.mask??S_PASSWORD_MASK,signal:e.signal,input:e.input,output:e.output,render(){const r2=e.withGuide??dist_settings.withGuide,m2=dist_wrapTextWithPrefix(
e.output,e.message,r2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),o=`${r2?`${(0,external_node_util_.styleText)("gray",S_BAR)}
`:""}${m2}
`,d2=this.userInputWithCursor,a2=this.masked;switch(this.state){case"error":{const s=r2?`${(0,external_node_util_.styleText)("yellow",S_BAR)}  `:"",n2=r2?`${(0,external_node_util_.styleText)("yellow",
S_BAR_END)}  `:"",l2=a2??"";return e.clearOnError&&this.clear(),`${o.trim()}
${s}${l2}
${n2}${(0,external_node_util_.styleText)("yellow",this.error)}
`}case"submit":{const s=r2?`${(0,external_node_util_.styleText)("gray",S_BAR)}  `:"",n2=a2?(0,external_node_util_.styleText)("dim",a2):"";return`${o}${s}${n2}`}case"cancel":{const s=r2?`${(0,external_node_util_.
styleText)("gray",S_BAR)}  `:"",n2=a2?(0,external_node_util_.styleText)(["strikethrough","dim"],a2):"";return`${o}${s}${n2}${a2&&r2?`
${(0,external_node_util_.styleText)("gray",S_BAR)}`:""}`}default:{const s=r2?`${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:"",n2=r2?(0,external_node_util_.styleText)("cyan",S_BAR_END):"";return`${o}${s}${d2}\

${n2}
`}}}}).prompt();const path=e=>{const a2=e.validate;return autocomplete({...e,initialUserInput:e.initialValue??e.root??process.cwd(),maxItems:5,completeOnTab:true,validate(t2){if(!Array.isArray(t2)){if(!t2)
return"Please select a path";if(a2)return runValidation(a2,t2)}},options(){const t2=this.userInput;if(t2==="")return[];try{let i2;const o=t2.endsWith("/")||t2.endsWith("\\");existsSync(t2)?lstatSync(t2).
isDirectory()&&(!e.directory||o)?i2=t2:i2=dirname(t2):i2=dirname(t2);const m2=t2.length>1&&o?t2.slice(0,-1):t2;return readdirSync(i2).map(r2=>{const n2=join(i2,r2),l2=lstatSync(n2);return{name:r2,path:n2,
isDirectory:l2.isDirectory()}}).filter(({path:r2,isDirectory:n2})=>r2.startsWith(m2)&&(n2||!e.directory)).map(r2=>({value:r2.path}))}catch{return[]}}})};const Y=3e4,Z=c2=>styleText("magenta",c2);const spinner=({
indicator:c2="dots",onCancel:b2,output:n2=process.stdout,cancelMessage:u2,errorMessage:C2,frames:M2=unicode?["\u25D2","\u25D0","\u25D3","\u25D1"]:["\u2022","o","O","0"],delay:H=unicode?80:120,signal:g2,
...$}={})=>{const E2=isCI(),h=isAccessible($.accessible);let x2,I,p2=false,l2=false,s="",T2,y="",v=performance.now();const B=$?.styleFrame??Z,w2=e=>{const r2=e>1?C2??settings.messages.error:u2??settings.
messages.cancel;l2=e===1,p2&&(m2(r2,e),l2&&typeof b2=="function"&&b2())},S2=()=>w2(2),a2=()=>w2(1),N=()=>{process.on("uncaughtExceptionMonitor",S2),process.on("unhandledRejection",S2),process.on("SIGI\
NT",a2),process.on("SIGTERM",a2),process.on("exit",w2),g2&&g2.addEventListener("abort",a2)},P2=()=>{process.removeListener("uncaughtExceptionMonitor",S2),process.removeListener("unhandledRejection",S2),
process.removeListener("SIGINT",a2),process.removeListener("SIGTERM",a2),process.removeListener("exit",w2),g2&&g2.removeEventListener("abort",a2)},R2=()=>{if(T2===void 0)return;E2&&n2.write(`
`);const r2=wrapAnsi(y,getColumns(n2),{hard:true,trim:false}).split(`
`);r2.length>1&&n2.write(cursor.up(r2.length-1)),n2.write(cursor.to(0)),n2.write(erase.down())},L=e=>e.replace(/\.+$/,""),_2=e=>{const r2=(performance.now()-e)/1e3,i2=Math.floor(r2/60),t2=Math.floor(r2%
60);return i2>0?`[${i2}m ${t2}s]`:`[${t2}s]`},D=$.withGuide??settings.withGuide,j2=(e="")=>{if(p2=true,l2=false,s=L(e),v=performance.now(),N(),h){s!==""&&n2.write(`${s}
`),I=setInterval(()=>{n2.write(s===""?`still working
`:`still working: ${s}
`)},Y);return}x2=block({output:n2}),D&&n2.write(`${styleText("gray",S_BAR)}
`);let r2=0,i2=0;I=setInterval(()=>{if(E2&&s===T2)return;R2(),T2=s;const t2=B(M2[r2]);let o;if(E2)o=`${t2}  ${s}...`;else if(c2==="timer")o=`${t2}  ${s} ${_2(v)}`;else{const J=".".repeat(Math.floor(i2)).
slice(0,3);o=`${t2}  ${s}${J}`}const A2=wrapAnsi(o,getColumns(n2),{hard:true,trim:false});y=A2,n2.write(A2),r2=r2+1<M2.length?r2+1:0,i2=i2<4?i2+.125:0},H)},m2=(e="",r2=0,i2=false)=>{if(p2){if(p2=false,
l2=r2===1,clearInterval(I),h||R2(),s=e??s,!i2)if(h){const t2=r2===1?u2??settings.messages.cancel:r2===2?C2??settings.messages.error:"Done",o=s||t2;c2==="timer"?n2.write(`${o} ${_2(v)}
`):n2.write(`${o}
`)}else{const t2=r2===0?styleText("green",S_STEP_SUBMIT):r2===1?styleText("red",S_STEP_CANCEL):styleText("red",S_STEP_ERROR);c2==="timer"?n2.write(`${t2}  ${s} ${_2(v)}
`):n2.write(`${t2}  ${s}
`)}P2(),x2?.()}};return{start:j2,stop:(e="")=>m2(e,0),message:(e="")=>{s=L(e??s)},cancel:(e="")=>m2(e,1),error:(e="")=>m2(e,2),clear:()=>m2("",0,true),get isCancelled(){return l2}}};const dist_u={light:unicodeOr(
"\u2500","-"),heavy:unicodeOr("\u2501","="),block:unicodeOr("\u2588","#")};function progress({style:o="heavy",max:d2=100,size:v=40,...x2}={}){const r2=spinner(x2);let a2=0,n2="";const c2=Math.max(1,d2),
l2=Math.max(1,v),S2=t2=>{switch(t2){case"initial":case"active":return e=>styleText("magenta",e);case"error":case"cancel":return e=>styleText("red",e);case"submit":return e=>styleText("green",e);default:
return e=>styleText("magenta",e)}},p2=(t2,e)=>{const m2=Math.floor(a2/c2*l2);return`${S2(t2)(dist_u[o].repeat(m2))}${styleText("dim",dist_u[o].repeat(l2-m2))} ${e}`},h=(t2="")=>{n2=t2,r2.start(p2("ini\
tial",t2))},g2=(t2=1,e)=>{a2=Math.min(c2,t2+a2),r2.message(p2("active",e??n2)),n2=e??n2};return{start:h,stop:r2.stop,cancel:r2.cancel,error:r2.error,clear:r2.clear,advance:g2,get isCancelled(){return r2.
isCancelled},message:t2=>g2(0,t2)}}const SELECT_INSTRUCTIONS=[`${(0,external_node_util_.styleText)("dim","\u2191/\u2193")} to navigate`,`${(0,external_node_util_.styleText)("dim","Enter:")} confirm`];
const dist_c=(t2,o)=>t2.includes(`
`)?t2.split(`
`).map(d2=>o(d2)).join(`
`):o(t2);const dist_select=t2=>{const o=(n2,m2)=>{if(n2===void 0)return"";const s=n2.label??String(n2.value);switch(m2){case"disabled":return`${(0,external_node_util_.styleText)("gray",S_RADIO_INACTIVE)}\
 ${dist_c(s,i2=>(0,external_node_util_.styleText)("gray",i2))}${n2.hint?` ${(0,external_node_util_.styleText)("dim",`(${n2.hint??"disabled"})`)}`:""}`;case"selected":return`${dist_c(s,i2=>(0,external_node_util_.
styleText)("dim",i2))}`;case"active":return`${(0,external_node_util_.styleText)("green",S_RADIO_ACTIVE)} ${s}${n2.hint?` ${(0,external_node_util_.styleText)("dim",`(${n2.hint})`)}`:""}`;case"cancelled":
return`${dist_c(s,i2=>(0,external_node_util_.styleText)(["strikethrough","dim"],i2))}`;default:return`${(0,external_node_util_.styleText)("dim",S_RADIO_INACTIVE)} ${dist_c(s,i2=>(0,external_node_util_.
styleText)("dim",i2))}`}},d2=t2.showInstructions??true;return new n({options:t2.options,signal:t2.signal,input:t2.input,output:t2.output,initialValue:t2.initialValue,render(){const n2=t2.withGuide??dist_settings.
withGuide,m2=`${symbol(this.state)}  `,s=`${symbolBar(this.state)}  `,i2=dist_wrapTextWithPrefix(t2.output,t2.message,s,m2),l$12=`${n2?`${(0,external_node_util_.styleText)("gray",S_BAR)}
`:""}${i2}
`;switch(this.state){case"submit":{const r2=n2?`${(0,external_node_util_.styleText)("gray",S_BAR)}  `:"",a2=dist_wrapTextWithPrefix(t2.output,o(this.options[this.cursor],"selected"),r2);return`${l$12}${a2}`}case"\
cancel":{const r2=n2?`${(0,external_node_util_.styleText)("gray",S_BAR)}  `:"",a2=dist_wrapTextWithPrefix(t2.output,o(this.options[this.cursor],"cancelled"),r2);return`${l$12}${a2}${n2?`
${(0,external_node_util_.styleText)("gray",S_BAR)}`:""}`}default:{const r2=n2?`${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:"",a2=l$12.split(`
`).length,$=d2?formatInstructionFooter(SELECT_INSTRUCTIONS,n2,t2.output):n2?[(0,external_node_util_.styleText)("cyan",S_BAR_END)]:[],f2=$.join(`
`),b2=$.length+1;return`${l$12}${r2}${limitOptions({output:t2.output,cursor:this.cursor,options:this.options,maxItems:t2.maxItems,columnPadding:fast_string_width_dist(r2),rowPadding:a2+b2,style:(g2,x2)=>o(
g2,g2.disabled?"disabled":x2?"active":"inactive")}).join(`
${r2}`)}
${f2}
`}}}}).prompt()};const selectKey=i2=>{const d2=(e,a2="inactive")=>{if(e===void 0)return"";const n2=e.label??String(e.value);return a2==="disabled"?`${styleText("dim",` ${e.value} `)} ${styleText("gray",
n2)}${e.hint?` ${styleText("dim",`(${e.hint})`)}`:""}`:a2==="selected"?`${styleText("dim",n2)}`:a2==="cancelled"?`${styleText(["strikethrough","dim"],n2)}`:a2==="active"?`${styleText(["bgCyan","gray"],
` ${e.value} `)} ${n2}${e.hint?` ${styleText("dim",`(${e.hint})`)}`:""}`:`${styleText(["gray","bgWhite","inverse"],` ${e.value} `)} ${n2}${e.hint?` ${styleText("dim",`(${e.hint})`)}`:""}`};return new SelectKeyPrompt(
{options:i2.options,signal:i2.signal,input:i2.input,output:i2.output,initialValue:i2.initialValue,caseSensitive:i2.caseSensitive,render(){const e=i2.withGuide??settings.withGuide,a2=wrapTextWithPrefix(
i2.output,i2.message,e?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),n2=`${e?`${styleText("gray",S_BAR)}
`:""}${a2}
`;switch(this.state){case"submit":{const s=e?`${styleText("gray",S_BAR)}  `:"",r2=this.options.find(c2=>c2.value===this.value)??i2.options[0],$=wrapTextWithPrefix(i2.output,d2(r2,"selected"),s);return`${n2}${$}`}case"\
cancel":{const s=e?`${styleText("gray",S_BAR)}  `:"",r2=wrapTextWithPrefix(i2.output,d2(this.options[0],"cancelled"),s);return`${n2}${r2}${e?`
${styleText("gray",S_BAR)}`:""}`}default:{const s=e?`${styleText("cyan",S_BAR)}  `:"",r2=e?styleText("cyan",S_BAR_END):"",$=this.options.map((c2,o)=>wrapTextWithPrefix(i2.output,d2(c2,c2.disabled?"dis\
abled":o===this.cursor?"active":"inactive"),s)).join(`
`);return`${n2}${$}
${r2}
`}}}}).prompt()};const i=`${(0,external_node_util_.styleText)("gray",S_BAR)}  `;const stream={message:async(e,{symbol:l2=(0,external_node_util_.styleText)("gray",S_BAR)}={})=>{process.stdout.write(`${(0,
external_node_util_.styleText)("gray",S_BAR)}
${l2}  `);let s=3;for await(let r2 of e){r2=r2.replace(/\n/g,`
${i}`),r2.includes(`
`)&&(s=3+(0,external_node_util_.stripVTControlCharacters)(r2.slice(r2.lastIndexOf(`
`))).length);const o=(0,external_node_util_.stripVTControlCharacters)(r2).length;s+o<process.stdout.columns?(s+=o,process.stdout.write(r2)):(process.stdout.write(`
${i}${r2.trimStart()}`),s=3+(0,external_node_util_.stripVTControlCharacters)(r2.trimStart()).length)}process.stdout.write(`
`)},info:e=>stream.message(e,{symbol:(0,external_node_util_.styleText)("blue",S_INFO)}),success:e=>stream.message(e,{symbol:(0,external_node_util_.styleText)("green",S_SUCCESS)}),step:e=>stream.message(
e,{symbol:(0,external_node_util_.styleText)("green",S_STEP_SUBMIT)}),warn:e=>stream.message(e,{symbol:(0,external_node_util_.styleText)("yellow",S_WARN)}),warning:e=>stream.warn(e),error:e=>stream.message(
e,{symbol:(0,external_node_util_.styleText)("red",S_ERROR)})};const tasks=async(o,e)=>{for(const t2 of o){if(t2.enabled===false)continue;const s=spinner(e);s.start(t2.title);const n2=await t2.task(s.message);
s.stop(n2||t2.title)}};const A=l2=>l2.replace(/\x1b\[(?:\d+;)*\d*[ABCDEFGHfJKSTsu]|\x1b\[(s|u)/g,"");const taskLog=l2=>{const r2=l2.output??process.stdout,O=getColumns(r2),i2=styleText("gray",S_BAR),p2=l2.
spacing??1,k=3,m2=l2.retainLog===true,d2=!isCI()&&isTTY(r2);r2.write(`${i2}
`),r2.write(`${styleText("green",S_STEP_SUBMIT)}  ${l2.title}
`);for(let e=0;e<p2;e++)r2.write(`${i2}
`);const n2=[{value:"",full:""}];let v=false;const f2=e=>{if(n2.length===0)return;let s=0;e&&(s+=p2+2);for(const t2 of n2){const{value:o,result:a2}=t2;let g2=a2?.message??o;if(g2.length===0)continue;a2===
void 0&&t2.header!==void 0&&t2.header!==""&&(g2+=`
${t2.header}`);const E2=g2.split(`
`).reduce((b2,w2)=>w2===""?b2+1:b2+Math.ceil((w2.length+k)/O),0);s+=E2}s>0&&(s+=1,r2.write(erase.lines(s)))},h=(e,s,t2)=>{const o=t2?`${e.full}
${e.value}`:e.value;e.header!==void 0&&e.header!==""&&log.message(e.header.split(`
`).map(a2=>styleText("bold",a2)),{output:r2,secondarySymbol:i2,symbol:i2,spacing:0}),log.message(o.split(`
`).map(a2=>styleText("dim",a2)),{output:r2,secondarySymbol:i2,symbol:i2,spacing:s??p2})},T2=()=>{for(const e of n2){const{header:s,value:t2,full:o}=e;(s===void 0||s.length===0)&&t2.length===0||h(e,void 0,
m2===true&&o.length>0)}},L=(e,s,t2)=>{if(f2(false),(t2?.raw!==true||!v)&&e.value!==""&&(e.value+=`
`),e.value+=A(s),v=t2?.raw===true,l2.limit!==void 0){const o=e.value.split(`
`),a2=o.length-l2.limit;if(a2>0){const g2=o.splice(0,a2);m2&&(e.full+=(e.full===""?"":`
`)+g2.join(`
`))}e.value=o.join(`
`)}d2&&y()},y=()=>{for(const e of n2)e.result?e.result.status==="error"?log.error(e.result.message,{output:r2,secondarySymbol:i2,spacing:0}):log.success(e.result.message,{output:r2,secondarySymbol:i2,
spacing:0}):e.value!==""&&h(e,0)},B=(e,s)=>{f2(false),e.result=s,d2&&y()};return{message(e,s){L(n2[0],e,s)},group(e){const s={header:e,value:"",full:""};return n2.push(s),{message(t2,o){L(s,t2,o)},error(t2){
B(s,{status:"error",message:t2})},success(t2){B(s,{status:"success",message:t2})}}},error(e,s){f2(true),log.error(e,{output:r2,secondarySymbol:i2,spacing:1}),s?.showLog!==false&&T2(),n2.splice(1,n2.length-
1),n2[0].value="",n2[0].full=""},success(e,s){f2(true),log.success(e,{output:r2,secondarySymbol:i2,spacing:1}),s?.showLog===true&&T2(),n2.splice(1,n2.length-1),n2[0].value="",n2[0].full=""}}};const dist_text=t2=>new dist_l(
{validate:t2.validate,placeholder:t2.placeholder,defaultValue:t2.defaultValue,initialValue:t2.initialValue,output:t2.output,signal:t2.signal,input:t2.input,render(){const r2=t2?.withGuide??dist_settings.
withGuide,d2=dist_wrapTextWithPrefix(t2.output,t2.message,r2?`${symbolBar(this.state)}  `:"",`${symbol(this.state)}  `),l2=`${r2?`${(0,external_node_util_.styleText)("gray",S_BAR)}
`:""}${d2}
`,$=t2.placeholder&&t2.placeholder.length>0?(0,external_node_util_.styleText)("inverse",t2.placeholder[0])+(0,external_node_util_.styleText)("dim",t2.placeholder.slice(1)):(0,external_node_util_.styleText)(
["inverse","hidden"],"_"),o=this.userInput?this.userInputWithCursor:$,s=this.value??"";switch(this.state){case"validating":{const n2=r2?`${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:"",i2=r2?
(0,external_node_util_.styleText)("cyan",S_BAR_END):"",c2=(0,external_node_util_.styleText)("dim",o),m2=(0,external_node_util_.styleText)("dim","Validating...");return`${l2}${n2}${c2}
${i2}  ${m2}
`}case"error":{const n2=this.error?`  ${(0,external_node_util_.styleText)("yellow",this.error)}`:"",i2=r2?`${(0,external_node_util_.styleText)("yellow",S_BAR)}  `:"",c2=r2?(0,external_node_util_.styleText)(
"yellow",S_BAR_END):"";return`${l2.trim()}
${i2}${o}
${c2}${n2}
`}case"submit":{const n2=s?`${r2?"  ":""}${(0,external_node_util_.styleText)("dim",s)}`:"",i2=r2?(0,external_node_util_.styleText)("gray",S_BAR):"";return`${l2}${i2}${n2}`}case"cancel":{const n2=s?`  ${(0,
external_node_util_.styleText)(["strikethrough","dim"],s)}`:"",i2=r2?(0,external_node_util_.styleText)("gray",S_BAR):"";return`${l2}${i2}${n2}${s.trim()?`
${i2}`:""}`}default:{const n2=r2?`${(0,external_node_util_.styleText)("cyan",S_BAR)}  `:"",i2=r2?(0,external_node_util_.styleText)("cyan",S_BAR_END):"";return`${l2}${n2}${o}
${i2}
`}}}}).prompt()}),37073:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Pp:()=>diffLines});;class Diff{diff(oldStr,newStr,options={}){
let callback;if(typeof options==="function"){callback=options;options={}}else if("callback"in options){callback=options.callback}const oldString=this.castInput(oldStr,options);const newString=this.castInput(
newStr,options);const oldTokens=this.removeEmpty(this.tokenize(oldString,options));const newTokens=this.removeEmpty(this.tokenize(newString,options));return this.diffWithOptionsObj(oldTokens,newTokens,
options,callback)}diffWithOptionsObj(oldTokens,newTokens,options,callback){var _a;const done=value=>{value=this.postProcess(value,options);if(callback){setTimeout(function(){callback(value)},0);return void 0}else{
return value}};const newLen=newTokens.length,oldLen=oldTokens.length;let editLength=1;let maxEditLength=newLen+oldLen;if(options.maxEditLength!=null){maxEditLength=Math.min(maxEditLength,options.maxEditLength)}
const maxExecutionTime=(_a=options.timeout)!==null&&_a!==void 0?_a:Infinity;const abortAfterTimestamp=Date.now()+maxExecutionTime;const bestPath=[{oldPos:-1,lastComponent:void 0}];let newPos=this.extractCommon(
bestPath[0],newTokens,oldTokens,0,options);if(bestPath[0].oldPos+1>=oldLen&&newPos+1>=newLen){return done(this.buildValues(bestPath[0].lastComponent,newTokens,oldTokens))}let minDiagonalToConsider=-Infinity,
maxDiagonalToConsider=Infinity;const execEditLength=()=>{for(let diagonalPath=Math.max(minDiagonalToConsider,-editLength);diagonalPath<=Math.min(maxDiagonalToConsider,editLength);diagonalPath+=2){let basePath;
const removePath=bestPath[diagonalPath-1],addPath=bestPath[diagonalPath+1];if(removePath){bestPath[diagonalPath-1]=void 0}let canAdd=false;if(addPath){const addPathNewPos=addPath.oldPos-diagonalPath;canAdd=
addPath&&0<=addPathNewPos&&addPathNewPos<newLen}const canRemove=removePath&&removePath.oldPos+1<oldLen;if(!canAdd&&!canRemove){bestPath[diagonalPath]=void 0;continue}if(!canRemove||canAdd&&removePath.
oldPos<addPath.oldPos){basePath=this.addToPath(addPath,true,false,0,options)}else{basePath=this.addToPath(removePath,false,true,1,options)}newPos=this.extractCommon(basePath,newTokens,oldTokens,diagonalPath,
options);if(basePath.oldPos+1>=oldLen&&newPos+1>=newLen){return done(this.buildValues(basePath.lastComponent,newTokens,oldTokens))||true}else{bestPath[diagonalPath]=basePath;if(basePath.oldPos+1>=oldLen){
maxDiagonalToConsider=Math.min(maxDiagonalToConsider,diagonalPath-1)}if(newPos+1>=newLen){minDiagonalToConsider=Math.max(minDiagonalToConsider,diagonalPath+1)}}}editLength++};if(callback){(function exec(){
setTimeout(function(){if(editLength>maxEditLength||Date.now()>abortAfterTimestamp){return callback(void 0)}if(!execEditLength()){exec()}},0)})()}else{while(editLength<=maxEditLength&&Date.now()<=abortAfterTimestamp){
const ret=execEditLength();if(ret){return ret}}}}addToPath(path,added,removed,oldPosInc,options){const last=path.lastComponent;if(last&&!options.oneChangePerToken&&last.added===added&&last.removed===removed){
return{oldPos:path.oldPos+oldPosInc,lastComponent:{count:last.count+1,added,removed,previousComponent:last.previousComponent}}}else{return{oldPos:path.oldPos+oldPosInc,lastComponent:{count:1,added,removed,
previousComponent:last}}}}extractCommon(basePath,newTokens,oldTokens,diagonalPath,options){const newLen=newTokens.length,oldLen=oldTokens.length;let oldPos=basePath.oldPos,newPos=oldPos-diagonalPath,commonCount=0;
while(newPos+1<newLen&&oldPos+1<oldLen&&this.equals(oldTokens[oldPos+1],newTokens[newPos+1],options)){newPos++;oldPos++;commonCount++;if(options.oneChangePerToken){basePath.lastComponent={count:1,previousComponent:basePath.
lastComponent,added:false,removed:false}}}if(commonCount&&!options.oneChangePerToken){basePath.lastComponent={count:commonCount,previousComponent:basePath.lastComponent,added:false,removed:false}}basePath.
oldPos=oldPos;return newPos}equals(left,right,options){if(options.comparator){return options.comparator(left,right)}else{return left===right||!!options.ignoreCase&&left.toLowerCase()===right.toLowerCase()}}removeEmpty(array){
const ret=[];for(let i=0;i<array.length;i++){if(array[i]){ret.push(array[i])}}return ret}castInput(value,options){return value}tokenize(value,options){return Array.from(value)}join(chars){return chars.
join("")}postProcess(changeObjects,options){return changeObjects}get useLongestToken(){return false}buildValues(lastComponent,newTokens,oldTokens){const components=[];let nextComponent;while(lastComponent){
components.push(lastComponent);nextComponent=lastComponent.previousComponent;delete lastComponent.previousComponent;lastComponent=nextComponent}components.reverse();const componentLen=components.length;
let componentPos=0,newPos=0,oldPos=0;for(;componentPos<componentLen;componentPos++){const component=components[componentPos];if(!component.removed){if(!component.added&&this.useLongestToken){let value=newTokens.
slice(newPos,newPos+component.count);value=value.map(function(value2,i){const oldValue=oldTokens[oldPos+i];return oldValue.length>value2.length?oldValue:value2});component.value=this.join(value)}else{
component.value=this.join(newTokens.slice(newPos,newPos+component.count))}newPos+=component.count;if(!component.added){oldPos+=component.count}}else{component.value=this.join(oldTokens.slice(oldPos,oldPos+
component.count));oldPos+=component.count}}return components}};class LineDiff extends Diff{constructor(){super(...arguments);this.tokenize=tokenize}equals(left,right,options){if(options.ignoreWhitespace){
if(!options.newlineIsToken||!left.includes("\n")){left=left.trim()}if(!options.newlineIsToken||!right.includes("\n")){right=right.trim()}}else if(options.ignoreNewlineAtEof&&!options.newlineIsToken){if(left.
endsWith("\n")){left=left.slice(0,-1)}if(right.endsWith("\n")){right=right.slice(0,-1)}}return super.equals(left,right,options)}}const lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.
diff(oldStr,newStr,options)}function diffTrimmedLines(oldStr,newStr,options){options=generateOptions(options,{ignoreWhitespace:true});return lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){
if(options.stripTrailingCr){value=value.replace(/\r\n/g,"\n")}const retLines=[],linesAndNewlines=value.split(/(\n|\r\n)/);if(!linesAndNewlines[linesAndNewlines.length-1]){linesAndNewlines.pop()}for(let i=0;i<
linesAndNewlines.length;i++){const line=linesAndNewlines[i];if(i%2&&!options.newlineIsToken){retLines[retLines.length-1]+=line}else{retLines.push(line)}}return retLines}}),94112:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{YB:()=>structuredPatch});var _diff_line_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37073);const INCLUDE_HEADERS={includeIndex:true,includeUnderline:true,
includeFileHeaders:true};const FILE_HEADERS_ONLY={includeIndex:false,includeUnderline:false,includeFileHeaders:true};const OMIT_HEADERS={includeIndex:false,includeUnderline:false,includeFileHeaders:false};
function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){let optionsObj;if(!options){optionsObj={}}else if(typeof options==="function"){optionsObj={callback:options}}else{
optionsObj=options}if(typeof optionsObj.context==="undefined"){optionsObj.context=4}const context=optionsObj.context;if(optionsObj.newlineIsToken){throw new Error("newlineIsToken may not be used with \
patch-generation functions, only with diffing functions")}if(!optionsObj.callback){return diffLinesResultToPatch((0,_diff_line_js__WEBPACK_IMPORTED_MODULE_0__.Pp)(oldStr,newStr,optionsObj))}else{const{
callback}=optionsObj;(0,_diff_line_js__WEBPACK_IMPORTED_MODULE_0__.Pp)(oldStr,newStr,Object.assign(Object.assign({},optionsObj),{callback:diff=>{const patch=diffLinesResultToPatch(diff);callback(patch)}}))}
function diffLinesResultToPatch(diff){if(!diff){return}diff.push({value:"",lines:[]});function contextLines(lines){return lines.map(function(entry){return" "+entry})}const hunks=[];let oldRangeStart=0,
newRangeStart=0,curRange=[],oldLine=1,newLine=1;for(let i=0;i<diff.length;i++){const current=diff[i],lines=current.lines||splitLines(current.value);current.lines=lines;if(current.added||current.removed){
if(!oldRangeStart){const prev=diff[i-1];oldRangeStart=oldLine;newRangeStart=newLine;if(prev){curRange=context>0?contextLines(prev.lines.slice(-context)):[];oldRangeStart-=curRange.length;newRangeStart-=
curRange.length}}for(const line of lines){curRange.push((current.added?"+":"-")+line)}if(current.added){newLine+=lines.length}else{oldLine+=lines.length}}else{if(oldRangeStart){if(lines.length<=context*
2&&i<diff.length-2){for(const line of contextLines(lines)){curRange.push(line)}}else{const contextSize=Math.min(lines.length,context);for(const line of contextLines(lines.slice(0,contextSize))){curRange.
push(line)}const hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};hunks.push(hunk);oldRangeStart=
0;newRangeStart=0;curRange=[]}}oldLine+=lines.length;newLine+=lines.length}}for(const hunk of hunks){for(let i=0;i<hunk.lines.length;i++){if(hunk.lines[i].endsWith("\n")){hunk.lines[i]=hunk.lines[i].slice(
0,-1)}else{hunk.lines.splice(i+1,0,"\\ No newline at end of file");i++}}}return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}function formatPatch(patch,headerOptions){if(!headerOptions){headerOptions=
INCLUDE_HEADERS}if(Array.isArray(patch)){if(patch.length>1&&!headerOptions.includeFileHeaders){throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how wo\
uld a tool trying to apply the patch know which changes are to which file?)")}return patch.map(p=>formatPatch(p,headerOptions)).join("\n")}const ret=[];if(headerOptions.includeIndex&&patch.oldFileName==
patch.newFileName){ret.push("Index: "+patch.oldFileName)}if(headerOptions.includeUnderline){ret.push("===================================================================")}if(headerOptions.includeFileHeaders){
ret.push("--- "+patch.oldFileName+(typeof patch.oldHeader==="undefined"?"":"	"+patch.oldHeader));ret.push("+++ "+patch.newFileName+(typeof patch.newHeader==="undefined"?"":"	"+patch.newHeader))}for(let i=0;i<
patch.hunks.length;i++){const hunk=patch.hunks[i];if(hunk.oldLines===0){hunk.oldStart-=1}if(hunk.newLines===0){hunk.newStart-=1}ret.push("@@ -"+hunk.oldStart+","+hunk.oldLines+" +"+hunk.newStart+","+hunk.
newLines+" @@");for(const line of hunk.lines){ret.push(line)}}return ret.join("\n")+"\n"}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){if(typeof options===
"function"){options={callback:options}}if(!(options===null||options===void 0?void 0:options.callback)){const patchObj=structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);
if(!patchObj){return}return formatPatch(patchObj,options===null||options===void 0?void 0:options.headerOptions)}else{const{callback}=options;structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,
newHeader,Object.assign(Object.assign({},options),{callback:patchObj=>{if(!patchObj){callback(void 0)}else{callback(formatPatch(patchObj,options.headerOptions))}}}))}}function createPatch(fileName,oldStr,newStr,oldHeader,newHeader,options){
return createTwoFilesPatch(fileName,fileName,oldStr,newStr,oldHeader,newHeader,options)}function splitLines(text){const hasTrailingNl=text.endsWith("\n");const result=text.split("\n").map(line=>line+"\
\n");if(hasTrailingNl){result.pop()}else{result.push(result.pop().slice(0,-1))}return result}})};
