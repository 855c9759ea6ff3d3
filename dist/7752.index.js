export const id=7752;export const ids=[7752];export const modules={97752:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{lspGates:()=>lspGates});
var external_node_path_=__webpack_require__(76760);var modes=__webpack_require__(98095);var conventions=__webpack_require__(83676);var js_languages=__webpack_require__(62863);var plural=__webpack_require__(
85809);var folders=__webpack_require__(79845);;const ERROR=1;const NOT_INSTALLED=/^(2307|258[0-4]|259[1-3]|7016|reportMissingImports|BrokenImport)$/;const COMPONENT=/^Cannot find module '[^']+\.(vue|svelte|astro)'/;
function errorsIn(documents,diagnostics){return documents.flatMap(({path,text},at)=>{const lines=text.split(/\r\n?|\n/);return(diagnostics[at]??[]).filter(({severity=ERROR})=>severity===ERROR).map(({range:{
start},code="",message})=>({path,line:start.line+1,source:(lines[start.line]??"").replace(/\s/g,""),code:String(code),message:(typeof message==="string"?message:message.value).replace(/\s+/g," ")})).filter(
({message})=>!COMPONENT.test(message))})}const IDENTITIES=[({path,source,message})=>`${path}
${source}
${message}`,({source,message})=>`${source}
${message}`,({path,message})=>`${path}
${message}`,({path,source,code,message})=>`${path}
${source}
${code||message}`];function newAmong(errors,base){const missing=new Set(base.filter(({code})=>NOT_INSTALLED.test(code)).map(({message})=>message));let fresh=errors.filter(({message})=>!missing.has(message));
let unused=base;for(const identity of IDENTITIES){const waiting=new Map;for(const error of unused){if(!waiting.get(identity(error))?.push(error))waiting.set(identity(error),[error])}fresh=fresh.filter(
error=>!waiting.get(identity(error))?.pop());unused=[...waiting.values()].flat()}return fresh}function withoutMissing(base,deleted){const modules2=new Set(deleted.map(path=>/([^/.]+)(\/(index|__init__|mod))?\.[^/]+$/.
exec(path)?.[1]));const isAboutImports=({code,message})=>NOT_INSTALLED.test(code)||/import|module/i.test(message);const names=({message})=>message.match(/["'`][^"'`]+["'`]/g)?.flatMap(name=>name.split(
/[^\w-]+/))??[];return base.filter(error=>!isAboutImports(error)||!names(error).some(name=>modules2.has(name)))}const describe=({path,line,message,code})=>`${path}:${line}: ${message.slice(0,300)}${code&&
` (${code})`}`;;const languageOf=path=>js_languages.Yj.flatMap(({languageServers})=>languageServers??[]).find(({ids:ids2})=>external_node_path_.posix.extname(path)in ids2);var external_node_fs_=__webpack_require__(
73024);var download=__webpack_require__(32954);var shell=__webpack_require__(86626);;function foldersAbove(paths){const folders2=paths.flatMap(path=>[...path.matchAll(/\//g)].map(({index})=>path.slice(
0,index)));return[...[...new Set(folders2)].sort((a,b)=>b.split("/").length-a.split("/").length).slice(-100),"."]}async function locate(servers,paths,{sandbox,root,env,signal}){const names=[...shell.X7,
...servers.flatMap(server=>server.folders??[])];const folders2=foldersAbove(paths).flatMap(folder=>names.map(name=>external_node_path_.posix.join(folder,name)));const candidates=[...folders2,""].flatMap(
folder=>servers.map(server=>({server,program:external_node_path_.posix.join(folder,server.program)})));const interpreters=folders2.flatMap(folder=>servers.flatMap(({interpreter:interpreter2})=>interpreter2?
`${folder}/${interpreter2}`:[]));const script=[...interpreters.map((path,at)=>`[ -x ${(0,shell.hD)(path)} ] && echo interpreter ${at}`),...candidates.map(({server:{works="true"},program},at)=>{const test=`\
command -v -- ${(0,shell.hD)(program)} && bash --norc -c ${(0,shell.hD)(works)} ${(0,shell.hD)(program)}`;return`{ ${test}; } >/dev/null 2>&1 && echo server ${at} && exit`})].join("\n");const{output}=await sandbox.
run({script,timeoutSeconds:60},signal);const found=candidates[Number(/^server (\d+)$/m.exec(output)?.[1])];const inProject=interpreters[Number(/^interpreter (\d+)$/m.exec(output)?.[1])];const interpreter=inProject&&
(0,external_node_path_.join)(root,inProject);if(!found)return downloaded(servers,paths,env,interpreter);const command=`${(0,shell.hD)(found.program)} ${found.server.args}`.trim();return{server:found.server,
command,shown:command,interpreter}}async function downloaded(servers,paths,env,interpreter){for(const server of servers){const release=server.release?.(paths);if(!release)continue;try{const program=await(0,
download.Px)((0,download.cE)(release,env));const words=program.endsWith(".js")?[(0,external_node_fs_.realpathSync)(process.execPath),program]:[program];const command=`${words.map(shell.hD).join(" ")} ${server.
args}`;return{server,command,shown:`${server.program} ${server.args}`,interpreter}}catch(error){return{fault:`${server.program} is not installed, and ${error instanceof Error?error.message:""}`}}}return void 0}
;const TIMEOUT_SECONDS=180;const MOST_LISTED=30;const UNCHECKED=/(^|\/)(vendor|dist|_*fixtures?_*|test_?data|templates?|tests?\/(.*\/)?(data|cases|inputs?|resources|samples))\/|\.min\.js$/;async function lspGates(check){
const all=await check.repository.changes(check.base,check.commit);const ran=check.gates.flatMap(gate2=>[gate2,...(0,js_languages.xT)(gate2,check.scripts)]);const changes=all.filter(({path,mode,status})=>!UNCHECKED.
test(path)&&!(0,conventions.j$)(path)&&!isAnswered(path,ran)&&(status==="deleted"||(0,modes.$W)(mode)));const languages=new Set(changes.flatMap(({path,status})=>status!=="deleted"&&languageOf(path)||[]));
const results=[...languages].map(language=>{const own=changes.filter(({path})=>languageOf(path)===language);return gate(check,language,own)});return(await Promise.all(results)).flatMap(result=>result??
[])}const isAnswered=(path,ran)=>ran.some(({run,dir})=>(0,folders.UO)(dir,path)&&languageOf(path)?.checkers.test(run));async function gate(check,language,changes){const paths=changes.filter(({status})=>status!==
"deleted").map(({path})=>path);const name=`lsp:${language.nameFor?.(paths)??language.name}`;const installed=await locate(language.servers,paths,check);if(!installed)return void 0;if("fault"in installed)
return{name,verdict:"not-run",summary:installed.fault};return{name,command:installed.shown,...await compare(check,installed,changes)}}async function compare(check,installed,changes){const{program,isCertain=()=>true}=installed.
server;const present=changes.filter(({status})=>status!=="deleted");const files=(0,plural.L)(present.length,"changed file");const now=await errorsOf(check,installed,present,"sha");if("fault"in now){const summary2=now.
hadStarted?`${now.fault} while checking ${files}`:`did not start: it ${now.fault}`;return{verdict:"not-run",summary:`${program} ${summary2}`}}if(now.length===0)return{verdict:"passed",summary:`no erro\
rs in ${files}`};const earlier=changes.filter(({status})=>status!=="added");const was=earlier.length>0?await errorsOf(check,installed,earlier,"before"):[];if("fault"in was)return{verdict:"not-run",summary:`${program}\
 ${was.fault} while checking the base`};const deleted=changes.filter(({status})=>status==="deleted").map(({path})=>path);const old=withoutMissing(was,deleted);const fresh=newAmong(now,old);const mistaken=new Set(
old.filter(isCertain).map(({code})=>code));const faults=fresh.filter(error=>isCertain(error)&&!mistaken.has(error.code));if(faults.length>0){const failures=listed(faults);const summary2=`${(0,plural.L)(
faults.length,"new error")} in ${files}`;return{verdict:"failed",summary:summary2,detail:failures.join("\n"),failures}}const[first]=fresh;if(!first)return{verdict:"passed",summary:`no new errors in ${files}`};
const doubts=`${(0,plural.L)(fresh.length,"new remark")} that the project does not check`;const summary=`no certain fault in ${files}; ${doubts}, starting at ${first.path}:${first.line}`;return{verdict:"\
passed",summary,detail:listed(fresh).join("\n")}}const listed=errors=>errors.slice(0,MOST_LISTED).map(describe);async function errorsOf(check,installed,changes,side){const{diagnose}=await Promise.all(
[__webpack_require__.e(5699),__webpack_require__.e(9868)]).then(__webpack_require__.bind(__webpack_require__,89868));const blobs=await check.repository.objects(changes.map(change=>change[side]));const documents=changes.
map(({path},at)=>{const languageId=languageOf(path)?.ids[external_node_path_.posix.extname(path)]??"";return{path,languageId,text:new TextDecoder().decode(blobs[at])}});const diagnosis=await diagnose(
installed,documents,{...check,seconds:check.timeoutSeconds??TIMEOUT_SECONDS});return"fault"in diagnosis?diagnosis:errorsIn(documents,diagnosis.diagnostics)}})};
