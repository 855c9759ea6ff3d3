export const id=3059;export const ids=[3059];export const modules={18627:(module=>{function webpackEmptyAsyncContext(req){if(req.startsWith("node:"))return import(req);return Promise.resolve().then(()=>{
var e=new Error("Cannot find module '"+req+"'");e.code="MODULE_NOT_FOUND";throw e})}webpackEmptyAsyncContext.keys=()=>[];webpackEmptyAsyncContext.resolve=webpackEmptyAsyncContext;webpackEmptyAsyncContext.
id=18627;module.exports=webpackEmptyAsyncContext}),93176:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AE:()=>filledIn,Fj:()=>secretsOf,
PG:()=>mcpProblems,ht:()=>variablesOf,nJ:()=>patternsFor});var _config_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58721);const VARIABLE=/\$\{([A-Za-z_]\w*)(?::-([^{}]*))?\}/g;const EVERY_ROLE="\
all";const referencesOf=({args,env,url="",headers})=>[...args,...Object.values(env),url,...Object.values(headers)].flatMap(text=>[...text.matchAll(VARIABLE)]);const variablesOf=settings=>[...new Set(referencesOf(
settings).flatMap(([,name="",fallback])=>fallback===void 0?name:[]))];const secretsOf=(settings,env)=>referencesOf(settings).flatMap(([,name=""])=>env[name]??[]);function filledIn(settings,env){const missing=variablesOf(
settings).filter(name=>!env[name]?.trim());if(missing.length>0)throw new Error(`It needs ${missing.join(", ")}, which the job does not set. Add that to the \`env\` of Castle's step.`);const fill=text=>text.
replace(VARIABLE,(_,name,fallback)=>env[name]?.trim()||fallback);const fillAll=values=>Object.fromEntries(Object.entries(values).map(([name,value])=>[name,fill(value)]));const{args,url,headers}=settings;
return{...settings,args:args.map(fill),env:fillAll(settings.env),url:url&&fill(url),headers:fillAll(headers)}}const patternsFor=({tools},role)=>Object.entries(tools).flatMap(([name,patterns])=>name===
EVERY_ROLE||(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_0__._V)(name)===(0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_0__._V)(role.name)?patterns:[]);function mcpProblems(roster,config){return Object.
entries(config.mcp).flatMap(([name,settings])=>{const problems=[];const add=(problem,...path)=>problems.push({path:["mcp",name,...path],problem});const{command,url,tools,env}=settings;if(!/^[a-z\d][\w-]{0,29}$/.
test(name))add("name the server in at most 30 letters, digits and hyphens.");if(!command===!url)add("give either `command` or `url`.");else for(const key of command?["headers"]:["args","env","allow"])
if(Object.keys(settings[key]).length>0)add(`this goes only with \`${command?"url":"command"}\`.`,key);for(const role of Object.keys(tools).filter(each=>each!==EVERY_ROLE&&!roster.find(each)))add(`ther\
e is no such role. ${roster.hintFor(role)}`,"tools",role);for(const variable of Object.keys(env).filter(each=>!/^[A-Za-z_]\w*$/.test(each)))add("this is no variable's name.","env",variable);for(const variable of new Set(
referencesOf(settings).map(([,each=""])=>each)))if(config.env.includes(variable))add(`${variable} is also under the top-level \`env\`, where roles can read it. Give the server its own variable.`);if(/\$\{\{/.
test(JSON.stringify(settings)))add("`${{ }}` works only in a workflow. Write `${NAME}` here, and set NAME in the `env` of Castle's step.");return problems})}}),43760:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>ModelError});class ModelError extends Error{name="ModelError"}}),11346:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$b:()=>DEFAULT_MODELS,Ee:()=>expandShortName,IM:()=>misspelt,JA:()=>isSafeId,KG:()=>otherVersions,M8:()=>nearestShortName,W0:()=>splitName,ji:()=>BEDROCK_MODEL,
xW:()=>makersOf});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58721);const DEFAULT_MODELS={ANTHROPIC_API_KEY:"\
anthropic/claude-sonnet-5-6",ANTHROPIC_AUTH_TOKEN:"anthropic/claude-sonnet-5-6",ANTHROPIC_FEDERATION_RULE_ID:"anthropic/claude-sonnet-5-6",OPENAI_API_KEY:"openai/gpt-6.2-sol",GEMINI_API_KEY:"google/ge\
mini-4-argon",OPENROUTER_API_KEY:"openrouter/anthropic/claude-sonnet-5.6",AI_GATEWAY_API_KEY:"vercel-ai-gateway/anthropic/claude-sonnet-5.6",XAI_API_KEY:"xai/grok-4.7",MISTRAL_API_KEY:"mistral/mistral\
-large-latest",DEEPSEEK_API_KEY:"deepseek/deepseek-v4-pro",MOONSHOT_API_KEY:"moonshotai/kimi-k3.1-pro",ZAI_API_KEY:"zai/glm-5.4",GROQ_API_KEY:"groq/openai/gpt-oss-120b",CEREBRAS_API_KEY:"cerebras/gpt-\
oss-120b"};const BEDROCK_MODEL="amazon-bedrock/global.anthropic.claude-sonnet-5-5";function splitName(name){const[,provider,id2]=/^([^/]+)\/(.+)$/.exec(name.trim())??[];if(name.trim().startsWith("arn:"))
return{provider:"amazon-bedrock",id:name.trim()};return provider&&id2?{provider,id:id2}:{id:name.trim()}}const ARN=/^arn:aws[a-z-]*:bedrock:[a-z]{2}(?:-[a-z]+)+-\d:/;const isSafeId=id2=>!/[\p{C}?#%\\]|\.\./u.
test(id2)&&(!id2.startsWith("arn:")||ARN.test(id2));const partsOf=id2=>id2.toLowerCase().match(/[a-z]+|\d+/g)??[];const wordsOf=id2=>partsOf(id2).filter(part=>/[a-z]/.test(part));const versionOf=id2=>partsOf(
id2).filter(part=>/^\d{1,3}$/.test(part)).join(".");const newestFirst=(a,b)=>versionOf(b).localeCompare(versionOf(a),"en",{numeric:true})||a.length-b.length;const otherVersions=(id2,ids2)=>ids2.filter(
other=>wordsOf(other).join()===wordsOf(id2).join()).sort(newestFirst);function expandShortName(short,ids2,usual=""){const exact=ids2.find(id2=>id2.toLowerCase()===short.toLowerCase());if(exact||wordsOf(
short).length===0)return exact;const fits=[holdsInOrder,holdsInAnyOrder].find(holds=>[usual,...ids2].some(id2=>holds(id2,short)));if(!fits||fits(usual,short))return fits&&usual;const prefix=/^[a-z-]+[./]/.
exec(usual)?.[0]??"";const fitting=ids2.filter(id2=>fits(id2,short));const preferred=fitting.filter(id2=>id2.startsWith(prefix));return(preferred.length>0?preferred:fitting).sort((a,b)=>wordsOf(a).length-
wordsOf(b).length||newestFirst(a,b))[0]}const holdsInOrder=(id2,short)=>` ${partsOf(id2).join(" ")} `.includes(` ${partsOf(short).join(" ")} `);function holdsInAnyOrder(id2,short){const parts=partsOf(
short).filter(part=>part!=="latest");const isVersion=versionOf(short)===""||`${versionOf(id2)}.`.startsWith(`${versionOf(short)}.`);return isVersion&&wordsOf(parts.join()).length>0&&parts.every(part=>partsOf(
id2).includes(part))}const makersOf=short=>Object.values(DEFAULT_MODELS).map(splitName).flatMap(({provider="",id:id2})=>wordsOf(id2)[0]===wordsOf(short)[0]&&!id2.includes("/")?provider:[]);const nearestShortName=(short,ids2)=>(0,
_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__.pA)(short,ids2.flatMap(wordsOf).filter(word=>word.length>2));function misspelt(id2,ids2){const letters=text=>partsOf(text).join("");const digits=text=>text.
replace(/\D/g,"");const allowed=letters(id2).length<10?0:1;return ids2.find(known=>digits(known)===digits(id2)&&(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(letters(known),letters(id2))<=allowed)}}),
39958:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{K:()=>providersWithKey,A:()=>resolveModel});var dist_models=__webpack_require__(
78028);var nearest=__webpack_require__(58721);var schema=__webpack_require__(60445);var external_node_crypto_=__webpack_require__(77598);var external_node_fs_=__webpack_require__(73024);var promises_=__webpack_require__(
51455);var external_node_os_=__webpack_require__(48161);var external_node_path_=__webpack_require__(76760);var lazy=__webpack_require__(88935);var undici=__webpack_require__(46752);var model_error=__webpack_require__(
43760);;const IGNORED=["AWS_PROFILE","ANTHROPIC_OAUTH_TOKEN"];const FEDERATION_AUDIENCE="https://api.anthropic.com";const IDENTITY_FILE=`castle-identity-${(0,external_node_crypto_.randomUUID)()}`;function variablesOf(env){
const entries=Object.entries(env).map(([name,value=""])=>[name,value.trim()]);const variables=Object.fromEntries(entries.filter(([name,value])=>value!==""&&!IGNORED.includes(name)));if(variables.ANTHROPIC_FEDERATION_RULE_ID&&
variables.ACTIONS_ID_TOKEN_REQUEST_URL)variables.ANTHROPIC_IDENTITY_TOKEN_FILE??=(0,external_node_path_.join)(variables.RUNNER_TEMP??(0,external_node_os_.tmpdir)(),IDENTITY_FILE);return variables}const missingVariable=(model,variable)=>new model_error.
m(`Model ${model} needs ${variable}, which is empty or not set. In a workflow, add it as a secret and pass it under "env".`);const KEYLESS={anthropic:["ANTHROPIC_FEDERATION_RULE_ID","ANTHROPIC_ORGANIZ\
ATION_ID","ANTHROPIC_IDENTITY_TOKEN_FILE"],"google-vertex":["GOOGLE_APPLICATION_CREDENTIALS","GOOGLE_CLOUD_PROJECT","GOOGLE_CLOUD_LOCATION"]};async function keySource(provider,model,variables){const asked=[];
const found=await modelsOf(provider,variables,name=>asked.push(name)).getAuth(provider.id);const source=found?.source??`the key of ${provider.name}`;if(found?.auth.apiKey?.includes("sk-ant-oat"))throw new model_error.
m(`${source} holds a Claude subscription token. Use an API key from the Claude Console.`);if(found)return source;const[begun="",...needed]=KEYLESS[provider.id]??[];const unset=(variables[begun]?needed:
asked).filter(name=>!variables[name]);throw missingVariable(model,unset.find(name=>name.endsWith("API_KEY"))??unset[0]??"a key")}function modelsOf(provider,variables,onAsk){const authContext={env(name){
onAsk?.(name);return Promise.resolve(variables[name])},fileExists:path=>Promise.resolve(Object.values(variables).includes(path))};const models=(0,dist_models.XC)({authContext});models.setProvider(provider);
return models}function streamOf(provider,variables){const models=modelsOf(provider,variables);const identity={attribution:null,userAgent:{custom:"castle"}};const file=provider.id==="anthropic"?variables.
ANTHROPIC_IDENTITY_TOKEN_FILE:void 0;const hasKey=variables.ANTHROPIC_API_KEY??variables.ANTHROPIC_AUTH_TOKEN;return(spec,context,options)=>(0,lazy.n)(spec,async()=>{if(file?.endsWith(IDENTITY_FILE)&&
!hasKey)await renewIdentityToken(file);const fetch2=spec.api==="bedrock-converse-stream"?void 0:patientFetch;return models.streamSimple(spec,context,{...options,env:variables,identity,fetch:fetch2})})}
const patientFetch=(input,init)=>{const dispatcher=(0,undici.getGlobalDispatcher)().compose(dispatch=>(options,handler)=>dispatch({...options,headersTimeout:0,bodyTimeout:0},handler));return fetch(input,
{...init,dispatcher})};const written=new Set;async function renewIdentityToken(file){const token=await(await Promise.all([__webpack_require__.e(1260),__webpack_require__.e(7264),__webpack_require__.e(
770)]).then(__webpack_require__.bind(__webpack_require__,57264))).getIDToken(FEDERATION_AUDIENCE);if(!written.has(file))process.once("exit",()=>(0,external_node_fs_.rmSync)(file,{force:true}));written.
add(file);const draft=`${file}.${(0,external_node_crypto_.randomUUID)()}`;await(0,promises_.writeFile)(draft,token,{mode:384});await(0,promises_.rename)(draft,file)}var model_names=__webpack_require__(
11346);;const ASSUMED_PRICE={input:10,output:50};const genericSpec=(provider,id2,api,baseUrl)=>({id:id2,name:id2,provider,api,baseUrl,reasoning:true,input:["text"],cost:{input:0,output:0,cacheRead:0,cacheWrite:0},
contextWindow:128e3,maxTokens:16384});function describe(id2,catalogue,standIn){const known=catalogue.find(model=>model.id===id2);if(known&&(known.cost.output>0||id2.endsWith(":free")))return{spec:known,
priced:true};const ids2=catalogue.map(model=>model.id);const versions=(0,model_names.KG)(id2,ids2).flatMap(other=>catalogue.find(model=>model.id===other)??[]);const input=Math.max(ASSUMED_PRICE.input,
...versions.map(({cost:cost2})=>cost2.input));const output=Math.max(ASSUMED_PRICE.output,...versions.map(({cost:cost2})=>cost2.output));const cost={input,output,cacheRead:input/10,cacheWrite:input*1.25};
return{spec:{...known??versions[0]??standIn,id:id2,cost},priced:false}}function withFacts({spec,priced},facts){const{price,images,contextWindow=spec.contextWindow,maxOutputTokens:maxTokens=spec.maxTokens}=facts;
const cacheWrite=input2=>spec.api==="anthropic-messages"?input2*1.25:input2;const cost=price?{cacheRead:price.input,cacheWrite:cacheWrite(price.input),...price}:spec.cost;const input=images===void 0?spec.
input:images?["text","image"]:["text"];return{spec:{...spec,cost,input,contextWindow,maxTokens},priced:priced||price!==void 0}}function hostedAt(spec,host){const moved={...spec,...host,baseUrl:baseUrlFor(
host.api,host.baseUrl),compat:void 0};if(host.api==="anthropic-messages"){const{forceAdaptiveThinking}=spec.compat??{};return{...moved,compat:{forceAdaptiveThinking}}}if(host.api!=="openai-completions")
return moved;const cacheControlFormat=/claude/i.test(spec.id)?"anthropic":void 0;return{...moved,compat:{supportsStore:false,supportsDeveloperRole:false,cacheControlFormat}}}const baseUrlFor=(api,baseUrl)=>api===
"anthropic-messages"?baseUrl.replace(/\/v1\/?$/,""):baseUrl;;const MODULES={"amazon-bedrock":async()=>{(await __webpack_require__.e(9403).then(__webpack_require__.bind(__webpack_require__,99403))).registerLazyBedrockProvider();
return Promise.all([__webpack_require__.e(3675),__webpack_require__.e(7987)]).then(__webpack_require__.bind(__webpack_require__,93675))},"ant-ling":()=>__webpack_require__.e(9223).then(__webpack_require__.
bind(__webpack_require__,99223)),anthropic:()=>__webpack_require__.e(3491).then(__webpack_require__.bind(__webpack_require__,23491)),azure:()=>__webpack_require__.e(5747).then(__webpack_require__.bind(
__webpack_require__,45747)),baseten:()=>__webpack_require__.e(4630).then(__webpack_require__.bind(__webpack_require__,34630)),cerebras:()=>__webpack_require__.e(3062).then(__webpack_require__.bind(__webpack_require__,
73062)),"cloudflare-ai-gateway":()=>__webpack_require__.e(5370).then(__webpack_require__.bind(__webpack_require__,5370)),"cloudflare-workers-ai":()=>__webpack_require__.e(1959).then(__webpack_require__.
bind(__webpack_require__,51959)),deepseek:()=>__webpack_require__.e(8200).then(__webpack_require__.bind(__webpack_require__,68200)),fireworks:()=>__webpack_require__.e(4839).then(__webpack_require__.bind(
__webpack_require__,74839)),"github-copilot":()=>__webpack_require__.e(7697).then(__webpack_require__.bind(__webpack_require__,77697)),google:()=>__webpack_require__.e(9091).then(__webpack_require__.bind(
__webpack_require__,19091)),"google-vertex":()=>__webpack_require__.e(395).then(__webpack_require__.bind(__webpack_require__,30395)),groq:()=>__webpack_require__.e(9680).then(__webpack_require__.bind(
__webpack_require__,39680)),huggingface:()=>__webpack_require__.e(2344).then(__webpack_require__.bind(__webpack_require__,12344)),"kimi-coding":()=>__webpack_require__.e(3108).then(__webpack_require__.
bind(__webpack_require__,3108)),meta:()=>__webpack_require__.e(4158).then(__webpack_require__.bind(__webpack_require__,24158)),minimax:()=>__webpack_require__.e(3940).then(__webpack_require__.bind(__webpack_require__,
43940)),"minimax-cn":()=>__webpack_require__.e(7111).then(__webpack_require__.bind(__webpack_require__,57111)),mistral:()=>__webpack_require__.e(9387).then(__webpack_require__.bind(__webpack_require__,
89387)),moonshotai:()=>__webpack_require__.e(6041).then(__webpack_require__.bind(__webpack_require__,86041)),"moonshotai-cn":()=>__webpack_require__.e(3606).then(__webpack_require__.bind(__webpack_require__,
3606)),nvidia:()=>__webpack_require__.e(9761).then(__webpack_require__.bind(__webpack_require__,29761)),openai:()=>__webpack_require__.e(9342).then(__webpack_require__.bind(__webpack_require__,59342)),
opencode:()=>__webpack_require__.e(3467).then(__webpack_require__.bind(__webpack_require__,33467)),"opencode-go":()=>__webpack_require__.e(7197).then(__webpack_require__.bind(__webpack_require__,67197)),
openrouter:()=>Promise.all([__webpack_require__.e(5161),__webpack_require__.e(347)]).then(__webpack_require__.bind(__webpack_require__,25161)).then(({openrouterProvider})=>({openrouterProvider})),"qwe\
n-token-plan":()=>__webpack_require__.e(2731).then(__webpack_require__.bind(__webpack_require__,92731)),"qwen-token-plan-cn":()=>__webpack_require__.e(8821).then(__webpack_require__.bind(__webpack_require__,
68821)),"qwen-token-plan-individual":()=>__webpack_require__.e(6535).then(__webpack_require__.bind(__webpack_require__,86535)),"qwen-token-plan-individual-cn":()=>__webpack_require__.e(5789).then(__webpack_require__.
bind(__webpack_require__,45789)),radius:()=>Promise.all([__webpack_require__.e(4495),__webpack_require__.e(2728)]).then(__webpack_require__.bind(__webpack_require__,26876)),together:()=>__webpack_require__.
e(5587).then(__webpack_require__.bind(__webpack_require__,55587)),"vercel-ai-gateway":()=>__webpack_require__.e(6318).then(__webpack_require__.bind(__webpack_require__,46318)),xai:()=>__webpack_require__.
e(8105).then(__webpack_require__.bind(__webpack_require__,38105)),xiaomi:()=>__webpack_require__.e(2974).then(__webpack_require__.bind(__webpack_require__,2974)),"xiaomi-token-plan-ams":()=>__webpack_require__.
e(8686).then(__webpack_require__.bind(__webpack_require__,48686)),"xiaomi-token-plan-cn":()=>__webpack_require__.e(344).then(__webpack_require__.bind(__webpack_require__,50344)),"xiaomi-token-plan-sgp":()=>__webpack_require__.
e(1184).then(__webpack_require__.bind(__webpack_require__,11184)),zai:()=>__webpack_require__.e(2341).then(__webpack_require__.bind(__webpack_require__,52341)),"zai-coding-cn":()=>__webpack_require__.
e(7335).then(__webpack_require__.bind(__webpack_require__,87335))};const PROVIDER_NAMES=Object.keys(MODULES);async function loadProvider(name){const module=Object.hasOwn(MODULES,name)?await MODULES[name]?.():
void 0;return Object.entries(module??{}).find(([exported])=>exported.endsWith("Provider"))?.[1]()};const ENDPOINT_APIS={"chat-completions":{api:"openai-completions",load:async()=>(await __webpack_require__.
e(6469).then(__webpack_require__.bind(__webpack_require__,76469))).openAICompletionsApi()},responses:{api:"openai-responses",load:async()=>(await __webpack_require__.e(5968).then(__webpack_require__.bind(
__webpack_require__,35968))).openAIResponsesApi()},anthropic:{api:"anthropic-messages",load:async()=>(await __webpack_require__.e(6440).then(__webpack_require__.bind(__webpack_require__,16440))).anthropicMessagesApi()}};
const isGpt=id2=>/^(gpt-|o)\d/.test(id2);async function resolveModel(name,config,env){const variables=variablesOf(env);const typed=name?.trim()??defaultName(variables);const full=await fullName(typed,
config,variables);const{provider="",id:id2}=(0,model_names.W0)(full);if(!(0,model_names.JA)(id2))throw new model_error.m(`${JSON.stringify(id2)} cannot be a model's id. Check its spelling.`);const facts=Object.
entries(config.models??{}).find(([key])=>key.toLowerCase()===full.toLowerCase())?.[1];const model=await modelOf({provider,id:id2,facts,variables},config.providers??{});return full===typed?model:{...model,
shortName:typed}}const providersWithKey=env=>Object.entries(model_names.$b).flatMap(([key,name])=>env[key]?.trim()&&(0,model_names.W0)(name).provider||[]);function defaultName(variables){const found=Object.
entries(model_names.$b).find(([variable])=>variables[variable]);if(found)return found[1];throw new model_error.m(`No model key is set. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or set "model" in ${schema.
tF} and its provider's key.`)}async function fullName(typed,config,variables){const{provider:given,id:short}=(0,model_names.W0)(typed);const named=given&&!Object.hasOwn(config.providers??{},given)?given.
toLowerCase():given;if(named&&!isShortBeside(named,short,variables))return`${named}/${short}`;const known=[];const usual=[config.model??"",...Object.values(model_names.$b),model_names.ji].map(model_names.
W0);const providers=named?[named]:[usual[0]?.provider,...providersWithKey(variables),"anthropic","openai",...(0,model_names.xW)(short)];for(const provider of new Set(providers)){if(!provider||Object.hasOwn(
config.providers??{},provider))continue;const catalogues=await Promise.all([provider,...provider==="google-vertex"?["anthropic"]:[]].map(catalogueOf));const ids2=catalogues.flat().map(({id:id3})=>id3);
const id2=(0,model_names.Ee)(short,ids2,usual.find(model=>model.provider===provider)?.id);if(id2)return`${provider}/${id2}`;known.push(...ids2)}if(named)return`${named}/${short}`;const meant=(0,model_names.
M8)(short,known);throw new model_error.m(`No model goes by the name "${typed}". ${meant?`Did you mean "${meant}"? If not, write`:"Write"} it as provider/id, such as ${model_names.$b.ANTHROPIC_API_KEY}\
.`)}function isShortBeside(provider,name,variables){if(provider==="openai"&&variables.OPENAI_BASE_URL)return false;const lacksClaude=provider==="anthropic"&&!variables.ANTHROPIC_BASE_URL&&!/^claude/i.
test(name);return/^[a-z]+$|\s/i.test(name)||lacksClaude}const catalogueOf=async provider=>(await loadProvider(provider))?.getModels()??[];async function modelOf(wanted,endpoints){const{provider,id:id2}=wanted;
const endpoint=Object.hasOwn(endpoints,provider)?endpoints[provider]:void 0;if(endpoint)return endpointModel(wanted,endpoint);if(provider==="google-vertex"&&id2.startsWith("claude"))return vertexClaude(
wanted);if(provider==="azure"&&id2.startsWith("claude"))throw new model_error.m(`Claude on Azure has an address of its own. Add it under "providers", with "api: anthropic".`);const builtIn=await loadProvider(
provider);if(builtIn)return builtInModel(wanted,builtIn);const guess=(0,nearest.pA)(provider,[...Object.keys(endpoints),...PROVIDER_NAMES]);const remedy=guess?`Did you mean "${guess}"?`:`Add it under \
"providers" in ${schema.tF}.`;throw new model_error.m(`Model "${provider}/${id2}" names an unknown provider, "${provider}". ${remedy}`)}async function builtInModel(wanted,provider){const{id:id2,facts={},
variables}=wanted;const name=`${provider.id}/${id2}`;const url=urlVariable(provider.id);const baseUrl=baseUrlIn(url,variables);const catalogue=provider.getModels();const ids2=catalogue.map(model=>model.
id);const meant=!baseUrl&&!wanted.facts&&!ids2.includes(id2)&&(0,model_names.IM)(id2,ids2);if(meant)throw new model_error.m(`${provider.name} has no model "${id2}". Did you mean "${provider.id}/${meant}\
"? If not, list it under "models".`);const settings={key:await keySource(provider,name,variables),url};if(provider.id==="openai"&&baseUrl&&!/(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname)){const over=api=>servedModel(
wanted,{baseUrl,api},provider.auth,settings);const chat=await over("chat-completions");return isGpt(id2)?{...await over("responses"),overChatCompletions:chat}:chat}const like=(0,model_names.W0)(facts.
like??"").id||id2.replace(/^arn:.*\//,"");const{spec,priced}=withFacts(describe(like,catalogue,standInFor(provider,like)),facts);return{name,priced,settings,spec:{...spec,id:id2,baseUrl:baseUrl?baseUrlFor(
spec.api,baseUrl):spec.baseUrl},stream:streamOf(provider,variables)}}function standInFor(provider,id2){const catalogue=provider.getModels();const usual=Object.values(model_names.$b).find(name=>(0,model_names.
W0)(name).provider===provider.id)??"";const sibling=catalogue.find(model=>model.id===(0,model_names.W0)(usual).id);const{api,baseUrl}=sibling??catalogue[0]??{api:"openai-completions",baseUrl:""};return sibling&&
!sibling.id.includes("/")?sibling:genericSpec(provider.id,id2,api,baseUrl)}function endpointModel(wanted,endpoint){const{provider,id:id2,variables}=wanted;const{keyEnv}=endpoint;const apiKey=keyEnv&&variables[keyEnv];
if(keyEnv&&!apiKey)throw missingVariable(`${provider}/${id2}`,keyEnv);const settings={key:keyEnv??`providers.${provider}.keyEnv`,url:`providers.${provider}.baseUrl`};return servedModel(wanted,endpoint,
fixedAuth(settings.key,apiKey),settings)}function fixedAuth(source,apiKey){const auth=apiKey?{apiKey}:{apiKey:"none",headers:{Authorization:null,"x-api-key":null}};return{apiKey:{name:source,resolve:()=>Promise.
resolve({auth,source})}}}async function vertexClaude(wanted){const{provider,id:id2,variables}=wanted;const required=name=>{if(variables[name])return variables[name];throw missingVariable(`${provider}/${id2}`,
name)};const settings={key:"GOOGLE_APPLICATION_CREDENTIALS",url:urlVariable(provider)};const[file,project,location]=[required(settings.key),required("GOOGLE_CLOUD_PROJECT"),required("GOOGLE_CLOUD_LOCA\
TION")];const{vertexClaudeApi,vertexHost}=await Promise.all([__webpack_require__.e(492),__webpack_require__.e(2289)]).then(__webpack_require__.bind(__webpack_require__,42289));const endpoint={api:"ant\
hropic",baseUrl:baseUrlIn(settings.url,variables)??vertexHost(location)};return servedModel(wanted,endpoint,fixedAuth(settings.key),settings,vertexClaudeApi(file,project,location))}async function servedModel({
provider,id:id2,facts={},variables},endpoint,auth,settings,streams){const name=`${provider}/${id2}`;const{api,load}=ENDPOINT_APIS[endpoint.api??"chat-completions"];const like=(facts.like??id2).replace(
/.*\//,"").replace("@","-");const catalogue=await catalogueOf(like.startsWith("claude")?"anthropic":isGpt(like)?"openai":"");const found=describe(like,catalogue,genericSpec(provider,id2,api,endpoint.baseUrl));
const hosted={...hostedAt(found.spec,{provider,api,baseUrl:endpoint.baseUrl}),id:id2};const{spec,priced}=withFacts({...found,spec:hosted},{...endpoint,...facts});const served=(0,dist_models.Qd)({id:provider,
auth,models:[spec],api:streams??await load()});await keySource(served,name,variables);return{name,priced,settings,spec,stream:streamOf(served,variables)}}const urlVariable=provider=>`${provider.toUpperCase().
replaceAll("-","_")}_BASE_URL`;function baseUrlIn(variable,variables){const url=variables[variable];if(url===void 0||/^https?:\/\//i.test(url)&&URL.canParse(url))return url;throw new model_error.m(`${variable}\
 is not a web address. Set it to one that starts with https://, or leave it unset.`)}}),3235:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Gs:()=>modelInUse,Vy:()=>describeModel,r8:()=>modelsNamedIn,u5:()=>modelsFor});var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60445);var _model_error_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
43760);var _model_names_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(11346);var _models_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(39958);async function modelsFor(role,config,env,{forRun,
forIssue}={}){const choose=name=>(0,_models_js__WEBPACK_IMPORTED_MODULE_2__.A)(name,config,env);const own=role.model?.toLowerCase()==="inherit"?void 0:role.model;const model=await(forIssue&&!forRun?issueModel(
forIssue,config,env):choose(forRun??own??config.model));const other=async name=>{const chosen=name===void 0?void 0:await choose(name);return chosen?.name===model.name?void 0:chosen};const mayEscalate=role.
access==="write"&&!forRun&&!forIssue&&!role.keepsModel;return{model,fallback:await other(config.fallbackModel),stronger:await other(mayEscalate?config.escalate:void 0)}}const modelsNamedIn=({model,fallbackModel,
escalate,roles})=>[model,fallbackModel,escalate,...Object.values(roles).map(role=>role?.model)].flatMap(name=>name??[]);async function issueModel(name,config,env){try{return await modelInUse(name,config,
env,[...Object.keys(config.providers),...(0,_models_js__WEBPACK_IMPORTED_MODULE_2__.K)(env)])}catch(error){if(!(error instanceof _model_error_js__WEBPACK_IMPORTED_MODULE_3__.m))throw error;throw new _model_error_js__WEBPACK_IMPORTED_MODULE_3__.
m(`${error.message} To change this issue's model, comment \`/castle model <name>\` or \`/castle model default\`.`)}}async function modelInUse(name,config,env,providers){const named=[...modelsNamedIn(config),
...Object.keys(config.models)].flatMap(each=>(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__.W0)(each).provider??[]);const allowed=[...new Set([...named,...providers])];const check=provider=>{if(provider===
void 0||allowed.includes(provider))return;throw new _model_error_js__WEBPACK_IMPORTED_MODULE_3__.m(`This repository does not use the provider "${provider}" (it uses: ${allowed.join(", ")||"none"}). To\
 allow it, list the model under "models" in ${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__.tF}.`)};check((0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__.W0)(name).provider);const model=await(0,_models_js__WEBPACK_IMPORTED_MODULE_2__.
A)(name,config,env);check(model.spec.provider);return model}function describeModel({name,shortName,priced,spec:{cost}}){const price=`, counted at an assumed $${cost.input} in and $${cost.output} out p\
er million tokens`;return name+(shortName?` (for "${shortName}")`:"")+(priced?"":price)}}),66781:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{J:()=>withTempFolder});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51455);async function withTempFolder(prefix,use){const folder=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdtemp)(prefix);return use(folder).finally(()=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder,{recursive:true,force:true}))}}),90698:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FH:()=>listCommands,KE:()=>listed,bJ:()=>planFor});var external_node_path_=__webpack_require__(76760);var ignore=__webpack_require__(70298);var common_listing=__webpack_require__(
60204);var shell=__webpack_require__(86626);var languages=__webpack_require__(62863);var folders=__webpack_require__(79845);var plan=__webpack_require__(98680);var runners=__webpack_require__(99736);var paths=__webpack_require__(
23968);;const NAMES={build:"build",types:"tsc",lint:"lint",test:"test"};const KINDS=["build","types","lint","test"];function gatesOf(projects){const reach=new Map(projects.map(project=>[project,withDependencies(
project,projects)]));const dirsOf=project=>[...reach.get(project)??[]];const isShared=path=>!(0,paths.y6)(path)&&!projects.some(({dir})=>dir!=="."&&(0,folders.UO)(dir,path));const scopeOf=dirs=>path=>isShared(
path)||dirs.some(dir=>dir!=="."&&(0,folders.UO)(dir,path));const ordered=projects.toSorted((a,b)=>dirsOf(a).length-dirsOf(b).length);return ordered.flatMap(project=>{const{dir,language,commands,guessed=[],
extras=[]}=project;const neighbours=projects.filter(other=>other!==project&&other.dir===dir);const nameOf=(name,hasTwin)=>[name,...dir==="."?[]:[dir],...hasTwin?[language]:[]].join(":");const scopeFor=served=>served.
some(other=>other.dir===".")?void 0:scopeOf(served.flatMap(dirsOf));const own=KINDS.flatMap(kind=>{const run=commands[kind];const served=kind==="build"?projects.filter(other=>dirsOf(other).includes(dir)):
[project];const hasTwin=neighbours.some(other=>other.commands[kind]);const gate={name:nameOf(NAMES[kind],hasTwin),kind,dir,scope:scopeFor(served)};return run?[{...gate,run,...guessed.includes(kind)&&{
isOptional:true}}]:[]});const optional=extras.map(({name,kind,run,onlyFor})=>{const hasTwin=neighbours.some(other=>other.extras?.some(extra=>extra.name===name));const gate={name:nameOf(name,hasTwin),kind,
run,dir,isOptional:true};if(!onlyFor)return{...gate,scope:scopeFor([project])};const scope=path=>(0,folders.UO)(dir,path)&&onlyFor.test(external_node_path_.posix.relative(dir,path));return{...gate,scope,
isOnDemand:true}});return[...own,...optional]})}function withDependencies(project,projects){const dirs=new Set([project.dir]);for(const dir of dirs){const found=projects.find(other=>other.dir===dir&&other.
language===project.language);for(const used of found?.uses??[])dirs.add(used)}return dirs};const DEFAULT_SECONDS=900;const SHARES_PROCESS=/--no-isolate|isolat\w+[= ](none|false)/;const TASK_RUNNERS=["\
make","just",...languages.Yj.flatMap(({taskRunners=[]})=>taskRunners)];const RUNS_TEST_TASK=new RegExp(`\\b(${TASK_RUNNERS.join("|")})( run)? test\\b`);const ORDER=["build","types","lint","test"];const listed=({
name,run,dir})=>dir==="."?{name,run}:{name,run,dir};async function listCommands(repository,commit,config,layout){const{setup,gates}=await planFor(repository,commit,config,layout);return{setup:setup.map(
step=>listed({name:"setup",...step})),gates:gates.map(listed)}}async function planFor(repository,base,config,{foreign,submodules}={foreign:[],submodules:[]}){const{setup,format}=config;const listing=await common_listing.
l.of(repository,base,foreign);const found=languages.Yj.map(({detect})=>detect(listing,setup));const scripts=new Map(found.flatMap(language=>[...language.scripts??[]]));const own={dir:".",config};const ownerOf=step=>submodules.
findLast(({dir})=>(0,folders.UO)(dir,step.dir))??own;const installers=found.flatMap(language=>language.installers).filter(each=>ownerOf(each).config.setup!==false);const projects=found.flatMap(language=>language.
projects);const isLintUnused=await leavesOutLint(repository,base,listing);const detected=gatesOf(projects).map(gate=>isLintUnused&&gate.kind==="lint"?{...gate,isOptional:true}:gate);const detectedIn=part=>detected.
filter(gate=>ownerOf(gate)===part);const gates=[...submodules.toReversed().flatMap(part=>ofSubmodule(part,detectedIn(part),config.gates,scripts)),...withConfigured(own,detectedIn(own),scripts)];const ownFormatter=format?
[{dir:".",files:/./,run:`${format} "$@"`,isConfigured:true}]:[];return{setup:[own,...submodules].flatMap(part=>part.config.setup?{run:part.config.setup,dir:part.dir}:installers.filter(each=>!each.isIdle&&
ownerOf(each)===part).map(({install,dir})=>({run:install,dir}))),installers,projects:projects.map(({dir})=>dir),gates:gates.sort((a,b)=>ORDER.indexOf(a.kind)-ORDER.indexOf(b.kind)),formatters:format===
void 0?found.flatMap(language=>language.formatters):ownFormatter,scripts,env:Object.fromEntries(found.flatMap(({env={}})=>Object.entries(env)))}}async function leavesOutLint(repository,base,{paths:paths2}){
const workflows=paths2.filter(path=>/^\.github\/workflows\/(?!castle\.)[^/\n]+\.ya?ml$/.test(path));const text=(await repository.read(base,workflows)).join("\n");return/\btest\b/.test(text)&&!/lint|clippy|vet\b|rubocop/i.
test(text)}function buildIn(setup,dir){const links=(0,shell.hP)(setup);const isBuild=link=>(shell.W4.test(link)||/pip3? install \.\S*$/.test(link))&&!/[\n;]|\|\|/.test(link);const kept=links.slice(0,links.
findLastIndex(isBuild)+1).filter(link=>isBuild(link)||/^(cd|export|source|\.) /.test(link));return kept.length>0?[{name:"build:setup",kind:"build",run:kept.join(" && "),dir}]:[]}function ofSubmodule(part,detected,parents,scripts){
const{dir}=part;const named=detected.map(gate=>({...gate,name:gate.name.replace(`:${dir}/`,":").replace(`:${dir}`,"")}));return withConfigured(part,named,scripts).map(gate=>({...gate,name:`${gate.name}\
:${dir}`,scope:gate.kind==="build"&&gate.scope||(path=>(0,folders.UO)(dir,path)&&(0,plan.hU)(gate,path))})).filter(({name})=>!(name in parents))}function withConfigured({dir:root,config},detected,scripts){
const{gates:settings,setup}=config;const callsOf=step=>(0,runners.Tz)([step,...(0,languages.xT)(step,scripts)]);const configured=Object.entries(settings).flatMap(([name,setting])=>{if(setting===false)
return[];const{run,dir=".",paths:paths2,timeout}=typeof setting==="string"?{run:setting}:setting;const step={run,dir:external_node_path_.posix.join(root,dir,".").replace(/(?<=.)\/$/,"")};const rules=paths2&&
ignore().add(paths2);const scope=rules&&(path=>(0,folders.UO)(root,path)&&path!==root&&rules.ignores(external_node_path_.posix.relative(root,path)));return[{...step,name,kind:kindOf(name,run,callsOf(step).
length>0),scope,timeoutSeconds:timeout??DEFAULT_SECONDS}]});const isReplaced=({name,run,dir})=>Object.keys(settings).some(key=>name===key||name.startsWith(`${key}:`))||configured.some(gate=>gate.run===
run&&gate.dir===dir);const kept=[...buildIn(setup||"",root),...detected].filter(gate=>!isReplaced(gate)).map(gate=>({...gate,timeoutSeconds:DEFAULT_SECONDS}));return[...kept,...configured].map(gate=>{
const calls=gate.kind==="test"?callsOf(gate):[];const isPerTest=calls.length>0;const isolatesFiles=isPerTest&&calls.every(({runner,after})=>runner.isolatesFiles&&!SHARES_PROCESS.test(after));return{...gate,
isPerTest,isolatesFiles,scripts:(0,languages.xT)(gate,scripts)}})}function kindOf(name,run,hasRunner){if(/^build\b/.test(name))return"build";if(/^tsc\b/.test(name))return"types";if(hasRunner||/(?<![a-z])(tests?|specs?|e2e|unit|integration)(?![a-z])/i.
test(name))return"test";if((0,languages.wy)("typeChecker",run))return"types";return RUNS_TEST_TASK.test(run)?"test":"lint"}}),98680:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ey:()=>describeStep,Nu:()=>isTest,Tc:()=>isBuild,hU:()=>covers});const isTest=({kind})=>kind==="test";const isBuild=({kind})=>kind==="build";const covers=({scope},path)=>scope?.(
path)??true;const describeStep=({run,dir})=>dir==="."?`\`${run}\``:`\`${run}\` in \`${dir}\``}),99736:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C8:()=>callOf,NM:()=>scriptFor,Pz:()=>FAILED_LINK,Tz:()=>callsIn});var _languages_common_call_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42490);var _languages_common_runner_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
5288);var _languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86626);var _languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(62863);const FAILED_LINK="castle-f\
ailed";const WATCH=/ --watch(?:All)?(?:[ =]true)?(?=\s|$)(?! false)/g;const FIX=/ --fix(?:-type[ =][\w,]+|-dry-run|-suggestions|-dangerously|[ =]true)?(?=[\s"';&|)]|$)(?! false)/g;const looksLikeCheck=link=>(/test|spec|lint|check/i.
test(link)||(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.wy)("checkers",link)||(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.wy)("typeChecker",link))&&!/^(cd|export|source|\.|test|\[|rm|mkdir|cp) /.
test(link);const callOf=link=>(0,_languages_common_call_js__WEBPACK_IMPORTED_MODULE_0__.A)(link,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Yj);const callsIn=steps=>steps.flatMap(({run})=>(0,_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__.
hP)(run)).flatMap(link=>callOf(link)??[]);function instrument(script){const links=(0,_languages_common_shell_js__WEBPACK_IMPORTED_MODULE_1__.hP)(script);const parts=links.map((link,index)=>{const command=_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
Yj.reduce((text,{rewrite})=>rewrite?.(text)??text,withFlags(link));if(index===links.length-1)return command;const isCheck=callOf(link)??looksLikeCheck(link);const name=link.replace(/\W+/g,"-").slice(0,
24);return isCheck?`${command} || echo "${FAILED_LINK}:$?:${index}-${name}";`:`${command} &&`});return parts.join(" ")}function withFlags(link){const found=callOf(link);if(!found)return link;const{runner,
before,call,after}=found;const once=after.replace(WATCH,"");return`${before}${call}${runner.flags?` ${runner.flags}`:""}${runner.drop?once.replace(runner.drop,""):once}`}const RUNNER_SHIMS=_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
Yj.flatMap(({runners})=>runners).flatMap(runner=>{if(!runner.shim||!runner.flags)return[];const[name,command]=runner.shim;const lacksFlags=`[[ $1 == ${command} && " $* " != *" ${runner.flags.split(" ",
1)[0]}"* ]]`;return(0,_languages_common_runner_js__WEBPACK_IMPORTED_MODULE_3__.kT)(name,`if ${lacksFlags}; then shift; set -- ${command} ${runner.flags} "$@"; fi`)});function preparationsFor(gate){if(gate.
kind!=="test")return[];const called=callsIn([gate,...gate.scripts]).map(({runner})=>runner);const own=_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Yj.flatMap(({prepare})=>prepare?.(called)??[]);if(called.
length>0)return own;return[{before:[`mkdir "${_languages_common_runner_js__WEBPACK_IMPORTED_MODULE_3__.Px}"`,...RUNNER_SHIMS].join("\n")},...own,{before:`PATH="${_languages_common_runner_js__WEBPACK_IMPORTED_MODULE_3__.
Px}:$PATH"`}]}function scriptFor(gate,root,narrow=({run})=>run){const textOf=step=>instrument(gate.kind==="build"?narrow(step):narrow(step).replace(FIX,""));const replacements=gate.scripts.map(script=>({
...script,instead:textOf(script)})).filter(({run,instead})=>instead!==run);const commands=[gate,...gate.scripts].map(({run})=>run);const preparations=[..._languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
QF.flatMap(({replace})=>replace(replacements,commands,root)??[]),...preparationsFor(gate)];return[...preparations.map(({before})=>before),`(
${textOf(gate)}
) 9>&-`,"status=$?",...preparations.flatMap(({after})=>after??[]),"exit $status"].join("\n")}}),67414:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{T:()=>conventions});const conventions={name:"c",sources:/\.(c|cc|cpp|cxx|h|hh|hpp)$/,testPaths:/(^|\/)(tests?|test[-_][^/]*|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,collected:/(^|\/)(tests?|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
collectedUnlessHelper:/(^|\/)(tests?\/.*|test[-_][^/]*)\.(c|cc|cpp|cxx)$/,manifests:/(^|\/)(CMakeLists\.txt|(GNUm|[Mm])akefile)$/,registries:[],stores:[],programs:["cc","gcc","clang","cmake","make","n\
inja"]}}),42490:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>callIn});var _shell_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86626);const ANY_LANGUAGE={env:[],time:[],timeout:[],exec:[],"xvfb-run":[]};const NAMES_PACKAGE=/^(-p|-r|--(package|require|import|with|group|extra|filter))$/;const TAKES_NO_VALUE=/=|^(--|-m|-y|--yes|--no(-\S+)?)$/;
function callIn(command,languages){const launchers=new Map([ANY_LANGUAGE,...languages.map(language=>language.launchers??{})].flatMap(each=>Object.entries(each)));let between=[];let previous="";for(const{
text,index}of(0,_shell_js__WEBPACK_IMPORTED_MODULE_0__.k8)(command)){const option=previous.startsWith("-")?previous:"";previous=text;if(/^(-|\w+=|\d+[smh]?$)/.test(text)||between.includes(text)||NAMES_PACKAGE.
test(option))continue;const start=index+text.lastIndexOf("/")+1;for(const language of languages){for(const runner of language.runners){const[call]=runner.call.exec(command.slice(start))??[];if(call)return{
language,runner,before:command.slice(0,start),call,after:command.slice(start+call.length)}}}const next=launchers.get(text.replace(/.*\/|(?<=[a-z]{2})[\d.]+$/g,""));if(next)between=next;else if(!option||
TAKES_NO_VALUE.test(option))return void 0}return void 0}}),79845:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J9:()=>outermost,
UO:()=>isWithin,pA:()=>nearest});const isWithin=(dir,path)=>dir==="."||path===dir||path.startsWith(`${dir}/`);const nearest=(dirs,path)=>dirs.filter(dir=>isWithin(dir,path)).sort((a,b)=>depth(b)-depth(
a))[0];const depth=dir=>dir==="."?0:dir.split("/").length;const outermost=dirs=>dirs.filter(dir=>!dirs.some(other=>other!==dir&&isWithin(other,dir)))}),7328:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>isTable,q:()=>parseJson});var _base_or_else_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(28697);const isTable=value=>typeof value==="object"&&value!==
null&&!Array.isArray(value);const parseJson=text=>(0,_base_or_else_js__WEBPACK_IMPORTED_MODULE_0__.N)(()=>JSON.parse(text),void 0)}),60204:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>Listing});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var _conventions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(83676);
var _folders_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(79845);const ASIDE=/(^|\/)(\.[^/]+|node_modules|vendor|third[-_]party|_*fixtures?_*|testdata|examples?|samples?|demos?|templates?|docs?|website|bench(marks?)?|playgrounds?)\//i;
class Listing{paths;#known;#texts;constructor(paths,texts){this.paths=paths;this.#known=new Set(paths);this.#texts=texts}static async of(repository,commit,foreign){const paths=(await repository.files(
commit)).map(({path})=>path).filter(path=>!foreign.some(dir=>(0,_folders_js__WEBPACK_IMPORTED_MODULE_2__.UO)(dir,path)));const manifests=paths.filter(path=>(0,_conventions_js__WEBPACK_IMPORTED_MODULE_1__.
Yh)(path)&&!/\n|node_modules\//.test(path));const texts=await repository.read(commit,manifests);return new Listing(paths,new Map(manifests.map((path,index)=>[path,texts[index]])))}has(dir,...names){return names.
some(name=>this.#known.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir,name)))}text(dir,name){return this.#texts.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(dir,name))??""}named(name){
return this.paths.filter(path=>name.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))&&!isAside(path))}foldersWith(name){return[...new Set(this.named(name).map(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)))].filter(dir=>!/(^|\/)(tests?|__tests__)\//.test(dir)).sort((a,b)=>a==="."?-1:b==="."?1:a<b?-1:1)}}const isAside=path=>ASIDE.test(path.replace(/\/src\/.*/,"/"))}),96696:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Qe:()=>holdsToken,fM:()=>Mirrors,hs:()=>hasAddress,uq:()=>inConfigFolder});const ADDRESS=/\bhttps?:\/\/[^\s,|"'<>]+/gi;const HOST=/^([\w-]+(\.[\w-]+)*|\[.*\])$/;
const holdsToken=address=>/[^/]\/(?=[a-z]*[\dA-Z])[a-zA-Z\d]{16,}(\/|$)|\?./.test(address);const TOKEN_IN_PATH=/(?<=\/)(?=[^/]*\d[a-zA-Z]+\d)[a-zA-Z\d]{16,}(?=\/|$)/g;const hasAddress=text=>typeof text===
"string"&&/\bhttps?:\/\//i.test(text);class Mirrors{hosts=new Set;env={};files={};secrets={};tokens=new Set;#user;constructor(user){this.#user=user}allow(setting){return replaceAddresses(setting,url=>{
const port=url.port||(url.protocol==="https:"?443:80);if(HOST.test(url.hostname))this.hosts.add(`${url.hostname}:${port}`);for(const token of url.pathname.match(TOKEN_IN_PATH)??[])this.tokens.add(token);
return""})}addresses(name,setting){if(!hasAddress(setting))return;const whole=replaceAddresses(setting.trim(),url=>this.#loginFor(url));const plain=this.allow(whole).replace(ADDRESS,address=>holdsToken(
address)?"":address);if(hasAddress(plain))this.env[name]=plain;if(whole!==plain)this.secrets[name]=whole}secret(name,value){this.env[name]="";if(value)this.secrets[name]=value;return name}#loginFor({hostname,
username,password}){if(username||password)return password?`${username}:${password}@`:`${username}@`;const machines=this.#user.read(this.#user.env.NETRC??".netrc").split(/\b(?:machine|default)\s+/);const words=machines.
map(entry=>entry.split(/\s+/)).find(([host])=>host===hostname)??[];const after=key=>encodeURIComponent(words.find((_,index)=>words[index-1]===key)??"");return after("password")&&`${after("login")}:${after(
"password")}@`}}const replaceAddresses=(setting,loginFor)=>setting.replace(ADDRESS,address=>{const url=URL.parse(address);return url?address.replace(/\/\/([^/]*@)?/,()=>`//${loginFor(url)}`):""});const inConfigFolder=({
env},path)=>`${env.XDG_CONFIG_HOME||".config"}/${path}`}),5288:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DM:()=>program,
Px:()=>SHIMS,Sk:()=>REPORTS,_h:()=>writeFile,kT:()=>shim});const REPORTS="$HOME/.castle";const SHIMS=`${REPORTS}/bin`;const program=(names,rest="")=>new RegExp(`^(?:${names})(?:\\.[cm]?js)?${rest}(?=\\\
s|$)`);const writeFile=(path,text)=>`cat >"${path}" <<'CASTLE_END'
${text.trim()}
CASTLE_END
chmod +x "${path}"`;const shim=(name,lines)=>`if command -v ${name} >/dev/null; then ${writeFile(`${SHIMS}/${name}`,`#!/usr/bin/env bash
shims=\${0%/*} with_shims=$PATH
PATH=\${PATH//"$shims:"/}
${lines}
exec ${name} "$@"`)}
fi`}),86626:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ns:()=>withLocalPrograms,W4:()=>BUILDS,X7:()=>PROGRAM_FOLDERS,Z9:()=>wordsOf,
_n:()=>unquote,hD:()=>quote,hP:()=>linksOf,k8:()=>tokensOf,pn:()=>isSimple});var _conventions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(83676);const PROGRAM_FOLDERS=_conventions_js__WEBPACK_IMPORTED_MODULE_0__.
p$.flatMap(({programFolders=[]})=>programFolders);const quote=word=>/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`;const masked=script=>script.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|\$\([^()]*\)/gs,
quoted=>"_".repeat(quoted.length));function linksOf(script){const plain=masked(script);if(/\|\||[;(){}`#\n]/.test(plain.trim()))return[script];let start=0;return plain.split("&&").map(({length})=>script.
slice(start,(start+=length+2)-2).trim())}const unquote=word=>word.replace(/^(['"])(.*)\1$/,"$2");const tokensOf=command=>[...masked(command).matchAll(/\S+/g)].map(({0:word,index})=>({text:command.slice(
index,index+word.length),index}));const isSimple=command=>!/[|;&<>(){}`#\n]/.test(masked(command))&&!command.includes("$");function wordsOf(command){const words=tokensOf(command).map(({text})=>unquote(
text));const first=words.findIndex(word=>!/^\w+=/.test(word));return first<0?[]:words.slice(first)}function withLocalPrograms(script,dir){const depth=dir==="."?0:dir.split("/").length;const folders=Array.
from({length:depth+1},(_,up)=>`$PWD${"/..".repeat(up)}`);const path=folders.flatMap(folder=>PROGRAM_FOLDERS.map(name=>`${folder}/${name}`));return`export PATH="${path.join(":")}:$PATH"
${script}`}const BUILDS=/(?<![\w-])(build|generate|codegen|compile|tsc|tsup|tshy)(?![\w-])/}),93453:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{AU:()=>not,EZ:()=>kinds,G:()=>holding,JM:()=>startingWith,Q7:()=>all,bz:()=>any,fO:()=>binds,mt:()=>perhaps,ux:()=>within,wC:()=>matching});const kinds=names=>({any:names.split(
" ").map(kind=>({kind}))});const matching=pattern=>({regex:pattern.source});const binds=(field,variable,more={})=>({has:{field,pattern:`$${variable}`,...more}});const all=(...rules)=>({all:rules});const any=(...rules)=>({
any:rules});const not=rule=>({not:rule});const perhaps=rule=>any(rule,matching(/./));const within=rule=>({inside:{...rule,stopBy:"end"}});const holding=rule=>({has:{...rule,stopBy:"end"}});const startingWith=(statement,block)=>`\
{ ${statement} ${block.slice(1)}`}),36189:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G:()=>readTap,X:()=>REMARK});var tap_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
63415);var yaml__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(38815);const POINT=/^(not )?ok \d+\b/m;const PLAN=/^1\.\.\d+/m;const REMARK="(comment)";const TOTALS=/^# (ok$|(tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms)\s+\d|failed \d|time=|\{ total|test count\()/;
const NO_TEST=/" hook\b|(^|› )(before|after)\S* hook|^(Uncaught exception|Unhandled rejection)| exited (with|due to) /;const NOISE=/^(duration_ms|type|failureType|operator|name|code|stack|source|diff|location)$/;
function readTap(output,hasFailed,mayBeStray=false){const looksStray=({cases,isCutShort})=>isCutShort||!hasFailed&&cases.some(({status})=>status==="failed");const reports=streamsIn(output.replace(/^(?:[\w@./-]+ |[\w@./-]+:)test[\w:-]*: /gm,
"")).filter(stream=>stream.startsWith("TAP version")||POINT.test(stream)&&PLAN.test(stream)).map(stream=>readStream(stream,hasFailed)).filter(report=>!mayBeStray||!looksStray(report));return{cases:reports.
flatMap(({cases})=>cases),isCutShort:reports.some(({isCutShort})=>isCutShort)}}function streamsIn(output){return output.split(/^(?=TAP version \d+$)/m).flatMap(part=>{const[before="",first="",...others]=part.
split(/^(?=(?:not )?ok 1\b)/m);return POINT.test(before)?[before,first,...others]:[before+first,...others]})}function readStream(stream,hasFailed){const parser=new tap_parser__WEBPACK_IMPORTED_MODULE_0__.
iX;const cases=[];const titles=[];const isCutShort=!PLAN.test(stream)||/^Bail out!/m.test(stream);if(/^\s*# Subtest/m.test(stream))listenToSubtests(parser,[],cases);else listenToTitles(parser,cases,titles);
parser.end(stream);const last=cases.at(-1);if(isCutShort&&hasFailed&&last&&titles.includes(last)){const message=stream.slice(stream.lastIndexOf(`# ${last.id}`)).replace(/^(ok |#).*\n/gm,"");Object.assign(
last,{status:"failed",message,faults:(last.faults??0)+1})}return{cases,isCutShort:isCutShort||parser.count<parser.planEnd}}const statusOf=({ok,skip,todo})=>skip||todo?"skipped":ok?"passed":"failed";function explain({
diag}){const fields=diag??{};const kept=Object.entries(fields).filter(([key])=>!NOISE.test(key));const where=fields.at?"":fields.stack??fields.location;return[kept.length>0?(0,yaml__WEBPACK_IMPORTED_MODULE_1__.
stringify)(Object.fromEntries(kept)).trim():"",typeof where==="string"?where:""].join("\n")}function listenToTitles(parser,cases,titles){let titled;let failing;parser.on("comment",line=>{if(TOTALS.test(
line.trim())||line.startsWith(`# ${REMARK}`))return;if(!titled&&cases.length>0){if(failing)failing.message+=line.slice(2);return}titled={id:line.replace(/^# ?(SKIP |TODO )?/,"").trim(),status:"skipped",
faults:0,message:""};cases.push(titled);titles.push(titled)});parser.on("assert",point=>{const[,file]=/^(.+) exited with a non-zero/.exec(point.name)??[];if(file&&failing&&/^\w*Error\b/.test(failing.id)){
Object.assign(failing,{id:file,file,kind:"group",message:`${failing.id}
${failing.message}`});return}const status=statusOf(point);const test=titled??{id:point.name.replace(/^.* › /,""),status,faults:0,message:"",kind:NO_TEST.test(point.name)?"group":void 0};if(!titled)cases.
push(test);if(test.status!=="failed"&&status!=="skipped")test.status=status;failing=status==="failed"?test:void 0;if(!failing)return;test.faults=(test.faults??0)+1;test.message+=`${titled?point.name:""}\

${explain(point)}
`});parser.on("extra",text=>{if(failing&&!titled)failing.message+=text})}function listenToSubtests(parser,outer,cases){let printed="";let firstChild;parser.on("comment",line=>printed+=line.startsWith(
"# Subtest")?"":line.slice(2));parser.on("child",child=>{firstChild=cases.length;listenToSubtests(child,[...outer,child],cases)});parser.on("assert",point=>{const children=cases.slice(firstChild??cases.
length);const status=statusOf(point);const id2=[...outer.map(({name})=>name),point.name].filter(Boolean).join(" > ");const isFile=point.diag?.exitCode!==void 0;if(status==="failed"&&!children.some(test=>test.
status==="failed")){const message=isFile?printed:explain(point);cases.push({id:id2,status,message,kind:isFile||children.length>0?"group":void 0})}else if(children.length===0&&point.diag?.type!=="suite")
cases.push({id:id2,status});[printed,firstChild]=["",void 0]})}}),39681:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Yt:()=>elements,
b6:()=>textOf,jf:()=>child});var htmlparser2__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68548);var htmlparser2__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50610);var htmlparser2__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
56552);const elements=(within,name)=>htmlparser2__WEBPACK_IMPORTED_MODULE_0__.yB(name,(typeof within==="string"?(0,htmlparser2__WEBPACK_IMPORTED_MODULE_1__.Tp)(within,{xmlMode:true}):within).children);
const child=(parent,name)=>htmlparser2__WEBPACK_IMPORTED_MODULE_0__.yB(name,parent?.children??[],false)[0];const textOf=element=>element?htmlparser2__WEBPACK_IMPORTED_MODULE_2__.P_(element).trim():""}),
83676:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{K1:()=>REGISTRIES,Yh:()=>isManifest,ZZ:()=>STORES,cB:()=>HOME_CACHES,cK:()=>matches,
j$:()=>isInstalled,p$:()=>CONVENTIONS,z3:()=>PACKAGE_FOLDERS});var _c_conventions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67414);var _dotnet_conventions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
26595);var _go_conventions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(30515);var _java_conventions_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87813);var _javascript_conventions_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
26094);var _php_conventions_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(19015);var _python_conventions_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(85503);var _ruby_conventions_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
34429);var _rust_conventions_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(11407);const CONVENTIONS=[_javascript_conventions_js__WEBPACK_IMPORTED_MODULE_4__.T,_python_conventions_js__WEBPACK_IMPORTED_MODULE_6__.
T,_go_conventions_js__WEBPACK_IMPORTED_MODULE_2__.T,_rust_conventions_js__WEBPACK_IMPORTED_MODULE_8__.T,_java_conventions_js__WEBPACK_IMPORTED_MODULE_3__.T,_dotnet_conventions_js__WEBPACK_IMPORTED_MODULE_1__.
T,_ruby_conventions_js__WEBPACK_IMPORTED_MODULE_7__.T,_php_conventions_js__WEBPACK_IMPORTED_MODULE_5__.T,_c_conventions_js__WEBPACK_IMPORTED_MODULE_0__.T];const REGISTRIES=CONVENTIONS.flatMap(({registries})=>registries);
const STORES=CONVENTIONS.flatMap(({stores})=>stores);const PACKAGE_FOLDERS=CONVENTIONS.flatMap(({packageFolders=[]})=>packageFolders);const HOME_CACHES=[".cache",...CONVENTIONS.flatMap(({caches=[]})=>caches)];
const matches=(pattern,path)=>CONVENTIONS.some(each=>each[pattern]?.test(path));const isManifest=path=>matches("manifests",path);const isInstalled=path=>path.split("/").some(name=>PACKAGE_FOLDERS.includes(
name))}),26595:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"dotnet",sources:/\.(cs|fs|vb)$/,
testPaths:/Tests?\.cs$|\.\w*Tests?\/|\.verified\.\w+$/,collected:/Tests?\.(cs|fs|vb)$/,manifests:/\.(cs|fs|vb)proj$/,lockFiles:{"packages.lock.json":"dotnet restore --force-evaluate"},managerSettings:/(^|\/)nuget\.config$/i,
registries:["api.nuget.org"],stores:[".nuget/packages"],caches:[".nuget"],programs:["dotnet"],homes:{DOTNET_ROOT:""},installFolders:[".dotnet/tools"]}}),30515:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"go",sources:/\.go$/,testPaths:/_test\.go$/,collected:/(^|\/)[^/_.][^/]*_test\.go$/,manifests:/(^|\/)go\.mod$/,lockFiles:{
"go.sum":"go mod tidy"},registries:["proxy.golang.org","sum.golang.org"],stores:["go/pkg/mod"],programs:["go","gofmt","gopls"],homes:{GOROOT:""},installFolders:["go/bin"]}}),62863:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{TB:()=>CHECK_SETTINGS,Yj:()=>LANGUAGES,QF:()=>PACKAGE_SCRIPTS,wy:()=>mentions,xT:()=>languages_scriptsBehind,rS:()=>syntaxOf});var runner=__webpack_require__(
5288);;const checkSettings=[{files:/(^|\/)CMakeLists\.txt$/,keys:/\b(WILL_FAIL|DISABLED|SKIP_RETURN_CODE|_REGULAR_EXPRESSION|Werror)\b/},{files:/(^|\/)\.clang-tidy$/}];var conventions=__webpack_require__(
67414);var external_node_path_=__webpack_require__(76760);var folders=__webpack_require__(79845);var languages_conventions=__webpack_require__(83676);var paths=__webpack_require__(23968);;const MAKEFILES=[
"GNUmakefile","makefile","Makefile"];const HAS_TESTS=/^\s*(enable_testing\s*\(|include\s*\(\s*CTest\b)/im;const TEST_OPTION=/(?<=^\s*option\s*\(\s*)(?:\w+_)?(?:BUILD|ENABLE|WITH)_(?:UNIT_?)?TEST(?:S|ING)?\b|(?<=^\s*option\s*\(\s*)[a-z\d]+_TESTS?\b/gim;
function detectC(listing){const others=languages_conventions.p$.filter(other=>other!==conventions.T);const tested=others.filter(other=>listing.paths.some(path=>(0,paths.eX)(path)===other&&(0,paths.G0)(
path)));const taken=listing.named(/./).filter(path=>tested.some(({manifests:manifests2})=>manifests2.test(path))).map(path=>external_node_path_.posix.dirname(path));const cmake=(0,folders.J9)(listing.
foldersWith(/^CMakeLists\.txt$/)).filter(dir=>!(0,folders.pA)(taken,dir)).flatMap(dir=>cmakeTest(listing,dir)??[]);const isFree=!taken.includes(".")&&cmake.length===0;const hasOwnCode=tested.length===
0||listing.named(conventions.T.sources).length>0;const found=isFree&&hasOwnCode?makeTest(listing):cmake;return{projects:found.map(({dir,test:test2})=>({dir,language:"c",uses:[],commands:{test:test2}})),
installers:[],formatters:[]}}function cmakeTest(listing,dir){const lists=listing.named(/^CMakeLists\.txt$/).filter(path=>(0,folders.UO)(dir,path));if(!lists.some(path=>HAS_TESTS.test(listing.text(".",
path))))return void 0;const options=(listing.text(dir,"CMakeLists.txt").match(TEST_OPTION)??[]).map(name=>` -D${name}=ON`);const out=listing.paths.some(path=>(0,folders.UO)(external_node_path_.posix.join(
dir,"build"),path))?"_build":"build";const build2=`cmake -S . -B ${out}${options.join("")} && cmake --build ${out} --parallel "$(getconf _NPROCESSORS_ONLN)"`;return{dir,test:`${build2} && ctest --test\
-dir ${out}`}}function makeTest(listing){const text=MAKEFILES.map(name=>listing.text(".",name)).find(Boolean)??"";const target=["test","check","tests"].find(name=>new RegExp(`^([\\w-]+ +)*${name}( +[\\\
w-]+)* *::?(?!=)`,"m").test(text));return target?[{dir:".",test:`make ${target}`}]:[]};const RESULT=/^ *\d+\/\d+ +Test +#\d+: (.+?)(?<! ) +\.*[ *]{0,16}(?<=[ *])(Passed|Skipped|Not Run(?: \(Disabled\))?|Failed|Exception|Timeout)\b.*\n/gm;
function readCtest(output){const results=[...output.matchAll(RESULT)];const cases=results.map(({0:line,1:id2="",2:word,index},order)=>{if(word==="Passed")return{id:id2,status:"passed"};if(word==="Skip\
ped"||line.includes("(Disabled)"))return{id:id2,status:"skipped"};const[message]=output.slice(index,results[order+1]?.index).split(/^ +Start +\d+: |^\d+% tests passed/m,1);return{id:id2,status:"failed",
message,kind:word==="Not Run"?"group":void 0}});return{cases,isCutShort:cases.length>0&&!/^\d+% tests passed|^No tests were found/m.test(output)}}var syntax=__webpack_require__(93453);;const assertion=(0,
syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(assert\w*|(TEST_)?(ASSERT|EXPECT|CHECK|REQUIRE)\w*)\s*\(/));const named=(0,syntax.G)((0,syntax.Q7)((0,syntax.EZ)("function_declarator"),
(0,syntax.fO)("declarator","NAME")));const syntax_syntax={grammars:{c:/\.c$/,cpp:/\.(cc|cpp|cxx|h|hh|hpp)$/},comment:(0,syntax.EZ)("comment"),function:(0,syntax.Q7)((0,syntax.EZ)("function_definition"),
(0,syntax.fO)("type","RESULT"),(0,syntax.fO)("body","BODY"),named),emptied({path,body,result}){const value=/\.[ch]$/.test(path)?"0":"{}";return(0,syntax.JM)(`if (1) return ${result==="void"?"":value};`,
body)},binary:(0,syntax.EZ)("binary_expression"),literal:(0,syntax.Q7)((0,syntax.EZ)("number_literal string_literal true false"),(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("preproc_include")))),effect:(0,
syntax.EZ)("expression_statement"),noEffect:"{}",assertion,addition:(0,syntax.bz)(assertion,(0,syntax.Q7)((0,syntax.EZ)("preproc_include"),(0,syntax.wC)(/</)),(0,syntax.Q7)((0,syntax.EZ)("function_def\
inition"),(0,syntax.wC)(/^(TEST|SCENARIO)\w*\s*\(/)),(0,syntax.Q7)((0,syntax.EZ)("function_definition"),named,(0,syntax.AU)((0,syntax.wC)(/^\w+ (setUp|tearDown|SetUp|TearDown)\b/))),(0,syntax.Q7)((0,syntax.
EZ)("expression_statement"),(0,syntax.wC)(/^(RUN_TEST\(\w+\)|test_?\w+\(\));/)),(0,syntax.Q7)((0,syntax.EZ)("initializer_list"),{inside:(0,syntax.EZ)("initializer_list")})),suppression:/NOLINT|#\s*pragma\s+(?:\w+ diagnostic ignored|warning\s*\(\s*disable)|LCOV_EXCL/};
;const c={...conventions.T,syntax:syntax_syntax,checkSettings,detect:detectC,runners:[{call:(0,runner.DM)("ctest"),flags:"--output-on-failure",drop:/ (?:--stop-on-failure|--output-on-failure|--progress|--quiet|-Q)(?=\s|$)/g}],
readOutput:readCtest,compileError:/^\S+\.(?:c|cc|cpp|cxx|h|hh|hpp):\d+:\d+: (?:fatal )?error: |undefined reference to|undefined symbol: |^CMake Error/};;const check_settings_checkSettings=[{files:/\.(\w+proj|props)$/,
keys:/\.(IsTestProject|TreatWarningsAsErrors|NoWarn|VSTestTestCaseFilter|RunSettingsFilePath|Compile\.Remove)$/},{files:/\.runsettings$/,isRunner:true}];var dotnet_conventions=__webpack_require__(26595);
var common_shell=__webpack_require__(86626);var xml=__webpack_require__(39681);;const packagingGate=(run,onlyFor)=>({name:"build:package",kind:"lint",run,onlyFor});const addedBy=(edits,list)=>[...new Set(
edits.flatMap(({path,before,after})=>{const old=new Set(list(before,path));return list(after,path).filter(entry=>!old.has(entry))}))];const eachOf=commands=>commands.join("\n")||"true";;const IS_TEST=/Microsoft\.NET\.Test\.Sdk|MSTest\.Sdk|<IsTestProject>\s*true|Include="(xunit|NUnit|MSTest)\b/i;
function detectDotnet(listing){const all=listing.named(/\.(cs|fs|vb)proj$/).map(path=>{const[dir,text]=[external_node_path_.posix.dirname(path),listing.text(".",path)];const references=(0,xml.Yt)(text,
"ProjectReference").map(({attribs})=>attribs.Include??"");const uses=references.map(reference=>external_node_path_.posix.dirname(external_node_path_.posix.join(dir,reference.replaceAll("\\","/"))));return{
path,dir,uses,isTest:IS_TEST.test(text)}});const leaves=all.filter(({dir})=>!all.some(({uses})=>uses.includes(dir)));const[first]=leaves;if(!first)return{projects:[],installers:[],formatters:[]};const install2=leaves.
map(({path})=>`dotnet restore ${(0,common_shell.hD)(path)}`).join(" && ");const add=reference=>`dotnet add ${(0,common_shell.hD)(first.path)} package ${reference}`;return{projects:all.map(project=>{const file=`${(0,
common_shell.hD)(external_node_path_.posix.basename(project.path))} --no-restore`;const lint=leaves.includes(project)?`dotnet build ${file}`:void 0;const commands=project.isTest?{test:`dotnet test ${file}`}:
{lint};return{dir:project.dir,language:"dotnet",uses:project.uses,commands}}),installers:[{dir:".",install:install2,update:install2,manifests:/\.(cs|fs|vb)proj$|(^|\/)(Directory\.\w+\.props|packages\.lock\.json)$/,
fetch:edits=>({run:eachOf(addedBy(edits,packagesIn).map(add))})}],formatters:listing.has(".",".editorconfig")?[{dir:".",files:/\.(cs|vb)$/,run:'dotnet format whitespace . --folder --include "$@"'}]:[]}}
const packagesIn=text=>[...(0,xml.Yt)(text,"PackageReference"),...(0,xml.Yt)(text,"PackageVersion")].map(({attribs})=>`${attribs.Include??""} --version ${attribs.Version??""}`).filter(reference=>/^\w[\w.-]* --version \d[\w.+-]*$/.
test(reference));;const readTrx=text=>(0,xml.Yt)(text.includes("<TestRun")?text:"","UnitTestResult").map(result=>{const{testName:id2="",outcome=""}=result.attribs;if(outcome==="Passed")return{id:id2,status:"\
passed"};if(/^(NotExecuted|Inconclusive|Pending)$/.test(outcome))return{id:id2,status:"skipped"};const error=(0,xml.jf)((0,xml.jf)(result,"Output"),"ErrorInfo");const message=["Message","StackTrace"].
map(part=>(0,xml.b6)((0,xml.jf)(error,part))).join("\n");return{id:id2,status:"failed",message}});;const runners=[{call:(0,runner.DM)("dotnet test"),shim:["dotnet","test"],flags:`--logger trx --result\
s-directory "${runner.Sk}"`}];;const PLAIN_PATH=/^[\w./-]+$/;function fileNamed({listing},...names){const inFolders=name=>listing.foldersWith(new RegExp(`^${name.replaceAll(".","\\.")}$`)).map(dir=>external_node_path_.
posix.join(dir,name));return names.find(name=>listing.has(".",name))??names.flatMap(inFolders).find(path=>PLAIN_PATH.test(path))}const asdfFile=({toolVersions},tool)=>tool.test(toolVersions)?".tool-ve\
rsions":void 0;const highest=versions=>versions.toSorted((a,b)=>a.localeCompare(b,"en",{numeric:true})).at(-1);const manifests=({listing},name)=>listing.named(name).map(path=>listing.text(".",path));;
const ACTION="actions/setup-dotnet@c2fa09f4bde5ebb9d1777cf28262a3eb3db3ced7 # v5.2.0";function toolchain(survey){if(!/\bdotnet /.test(survey.commands))return void 0;const file=fileNamed(survey,"global\
.json");const frameworks=manifests(survey,/\.(cs|fs|vb)proj$/).flatMap(text=>text.match(/(?<=[>;]net)\d+\.\d/g)??[]);const versions=[...new Set(frameworks)].map(version=>`${version}.x`).join("\n")||(file?
"":"10.0.x");const inputs={...file&&{"global-json-file":file},...versions&&{"dotnet-version":versions}};return{name:".NET",steps:[{uses:ACTION,with:inputs}],reads:file?[file]:[],caches:[{key:"dotnet-c\
ache-",paths:[".nuget/packages/"]}]}};const syntax_assertion=(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(await )?\w*Assert\.|\.Should\w*\(/));const hook=(0,syntax.wC)(/\[\w*(SetUp|TearDown|Initializer?|Cleanup)\b|\b(override|InitializeAsync)\b/);
const dotnet_syntax_syntax={grammars:{csharp:/\.cs$/},comment:(0,syntax.EZ)("comment"),function:(0,syntax.Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.fO)("name","NAME"),(0,syntax.fO)("body","BOD\
Y",(0,syntax.EZ)("block")),(0,syntax.fO)("returns","RESULT")),emptied:({body,result})=>(0,syntax.JM)(`if (System.Environment.ProcessorCount > 0) return${result==="void"?"":" default!"};`,body),binary:(0,
syntax.EZ)("binary_expression"),literal:(0,syntax.Q7)((0,syntax.EZ)("integer_literal string_literal boolean_literal"),(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("attribute")))),effect:(0,syntax.EZ)("ex\
pression_statement throw_statement"),noEffect:"{}",assertion:syntax_assertion,addition:(0,syntax.bz)(syntax_assertion,(0,syntax.Q7)((0,syntax.EZ)("using_directive"),(0,syntax.AU)((0,syntax.wC)(/=/))),
(0,syntax.Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.fO)("name","NAME"),(0,syntax.AU)(hook)),(0,syntax.Q7)((0,syntax.EZ)("class_declaration record_declaration"),(0,syntax.fO)("name","NAME")),(0,
syntax.Q7)((0,syntax.EZ)("attribute_list"),(0,syntax.wC)(/^\[(InlineData|TestCase|DataRow)\(/))),suppression:/#pragma warning disable|#nullable disable|\[(?:SuppressMessage|ExcludeFromCodeCoverage)/};
;const dotnet={...dotnet_conventions.T,syntax:dotnet_syntax_syntax,checkSettings:check_settings_checkSettings,detect:detectDotnet,runners,readReport:text=>({cases:readTrx(text)}),compileError:/error CS\d+/,
noise:{diagnostic:/^\S+\(\d+,\d+\): error/},toolchain};;const go_check_settings_checkSettings=[{files:/(^|\/)(\.golangci\.\w+|staticcheck\.conf)$/}];var go_conventions=__webpack_require__(30515);;const DOWNLOAD="\
go mod download";const required=text=>[...text.matchAll(/^(?:require)?\s+(\w[\w.~/-]*) (v[\w.+-]+)\s*(?:\/\/.*)?$/gm)].map(([,name,version])=>`${name}@${version}`);function detectGo(listing){const modules2=listing.
foldersWith(/^go\.mod$/).map(dir=>{const text=listing.text(dir,"go.mod");return{dir,name:/^module\s+"?([^\s"]+)/m.exec(text)?.[1],needs:required(text)}});return{projects:modules2.map(({dir,needs})=>({
dir,language:"go",uses:modules2.filter(({name})=>needs.some(need=>need.startsWith(`${name}@`))).map(other=>other.dir),commands:{lint:"go vet ./...",test:"go test ./..."}})),installers:modules2.map(({dir,
needs})=>({dir,install:DOWNLOAD,update:DOWNLOAD,isIdle:needs.length===0||listing.has(dir,"vendor/modules.txt"),manifests:/(^|\/)go\.(mod|sum)$/,fetch:edits=>({run:eachOf(addedBy(edits,required).map(module=>`${DOWNLOAD}\
 ${module}`))})})),formatters:modules2.map(({dir})=>({dir,files:/\.go$/,run:'gofmt -w "$@"'}))}};const languageServers={name:"go",checkers:/\bgo (build|test|vet)\b|golangci-lint|gotestsum/,ids:{".go":"\
go"},servers:[{program:"gopls",args:"serve",initializationOptions:{diagnosticsDelay:"0s"}}]};var json=__webpack_require__(7328);;const STATUS={pass:"passed",fail:"failed",skip:"skipped"};function readGo(output){
const printed=new Map;const cases=[];const running=new Set;const failedIn=new Map;let isCutShort=false;for(const line of output.match(/^\{"(?:Time|ImportPath|Action)".*/gm)??[]){const event=(0,json.q)(
line);const field=name=>(0,json.b)(event)&&typeof event[name]==="string"?event[name]:"";const[pkg,test2,action]=[field("Package")||field("ImportPath"),field("Test"),field("Action")];const[id2,status]=[
test2?`${pkg} > ${test2}`:pkg,STATUS[action]];const message=(printed.get(id2)??"")+field("Output");printed.set(id2,message);if(action==="run"||action==="cont")running.add(id2);else if(status||action===
"pause")running.delete(id2);const failures=failedIn.get(pkg)??[];failedIn.set(pkg,failures);if(status&&test2)cases.push({id:id2,status,message});if(status==="failed"&&test2)failures.push({id:id2,status,
message});if(status!=="failed"||test2)continue;const died=[...running].filter(other=>other.startsWith(`${pkg} > `));for(const each of died)running.delete(each);failedIn.delete(pkg);cases.push(...died.
map(each=>({id:each,status,message:`${printed.get(each)}${message}`})));isCutShort||=died.length>0||failures.some(each=>/^panic: /m.test(each.message??""));if(died.length+failures.length>0)continue;const compiler=field(
"FailedBuild")===id2?"":printed.get(field("FailedBuild"))??"";cases.push({id:id2,status,message:compiler+message,kind:"group"})}return{cases,isCutShort}}var mirrors=__webpack_require__(96696);;const COMPANIONS=[
"GOPRIVATE","GONOPROXY","GONOSUMDB","GOSUMDB"];function mirrors_mirrors(user,found){const saved=user.read(user.env.GOENV??(0,mirrors.uq)(user,"go/env"));const setting=name=>user.env[name]||new RegExp(
`^${name}=(.*)`,"m").exec(saved)?.[1]?.trim();found.addresses("GOPROXY",setting("GOPROXY"));for(const name of COMPANIONS){const value=setting(name);if(value)found.env[name]=found.allow(value)}}var picomatch=__webpack_require__(
14006);;function splitArgs(args,switches){const isTarget=(word,index)=>{const before=args[index-1]??"";return!word.startsWith("-")&&(!before.startsWith("-")||/=|^--no-|^--$/.test(before)||switches.test(
before))};return{options:args.filter((word,index)=>!isTarget(word,index)),targets:args.filter(isTarget).map(common_shell._n)}}const isAmong=targets=>file=>targets.length===0||targets.map(target=>external_node_path_.
posix.join(target.replace(/::.*/,""),".").replace(/(?<=.)\/$/,"")).some(target=>(0,folders.UO)(target,file)||picomatch.isMatch(file,[target,`${target}.*`]));const byPath=switches=>({args,files})=>{const{
options,targets}=splitArgs(args,switches);const chosen=files.filter(isAmong(targets));return chosen.length>0?[...options,...chosen.map(common_shell.hD)]:"none"};const unchosen=({files,all},sources)=>all.
filter(path=>sources.test(path)&&(0,paths.G0)(path)&&!files.includes(path));function ownFiles({files,all},manifest){const inner=all.filter(path=>path.endsWith(`/${manifest}`)).map(path=>external_node_path_.
posix.dirname(path));return files.filter(file=>!(0,folders.pA)(inner,file))};function runners_select(choice){const{options,targets}=splitArgs(choice.args,/^--?(v|race|short|cover|json|failfast|trimpath)$/);
if(options.includes("-args")||targets.some(target=>!target.startsWith(".")))return void 0;const patterns=(targets.length>0?targets:["."]).map(target=>external_node_path_.posix.join(target,"."));const isRun=dir=>patterns.
some(each=>each===dir||each.endsWith("...")&&`${dir}/`.startsWith(each.slice(0,-3)));const packages=[...new Set(ownFiles(choice,"go.mod").map(file=>external_node_path_.posix.dirname(file)))].filter(isRun);
return packages.length>0?[...options,...packages.map(dir=>(0,common_shell.hD)(`./${dir}`))]:"none"}const runners_runners=[{call:(0,runner.DM)("go test"),flags:"-json",drop:/ -failfast(?=\s|$)/g,shim:[
"go","test"],select:runners_select}];;const toolchain_ACTION="actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0";function toolchain_toolchain(survey){const file=fileNamed(survey,"go.w\
ork","go.mod");if(!file)return void 0;return{name:"Go",steps:[{uses:toolchain_ACTION,with:{"go-version-file":file,cache:false}}],reads:[file],caches:[{key:"setup-go-",paths:["go/pkg/mod",".cache/go-bu\
ild"]}]}};const go_syntax_assertion=(0,syntax.bz)((0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(assert|require|check|expect|must)\w*[.(]/)),(0,syntax.Q7)((0,syntax.EZ)("if_state\
ment"),(0,syntax.wC)(/\.(Error|Fatal)f?\(/),(0,syntax.AU)((0,syntax.wC)(/\b(return|continue|break)\b|\.Skip/))));const go_syntax_syntax={grammars:{go:/\.go$/},comment:(0,syntax.EZ)("comment"),function:(0,
syntax.Q7)((0,syntax.EZ)("function_declaration method_declaration"),(0,syntax.fO)("name","NAME"),(0,syntax.fO)("body","BODY")),emptied:({body})=>(0,syntax.JM)("if true { defer func() { _ = recover() }\
(); panic(0) };",body),binary:(0,syntax.EZ)("binary_expression"),literal:(0,syntax.Q7)((0,syntax.EZ)("int_literal float_literal interpreted_string_literal true false"),(0,syntax.AU)({inside:(0,syntax.
EZ)("import_spec")})),effect:(0,syntax.EZ)("expression_statement assignment_statement inc_statement dec_statement"),assertion:go_syntax_assertion,addition:(0,syntax.bz)(go_syntax_assertion,(0,syntax.Q7)(
(0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^\w+\.Run\(/)),(0,syntax.Q7)((0,syntax.EZ)("import_spec import_declaration"),(0,syntax.AU)((0,syntax.wC)(/(^|\s)_ "/))),(0,syntax.Q7)((0,syntax.EZ)(
"function_declaration"),(0,syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.wC)(/^(init|TestMain)$/)))),(0,syntax.Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.AU)((0,syntax.wC)(/^func \([^)]*\) (Setup|TearDown|Before|After)/))),
(0,syntax.Q7)((0,syntax.EZ)("type_declaration var_declaration const_declaration"),{has:(0,syntax.fO)("name","NAME")}),(0,syntax.Q7)((0,syntax.EZ)("short_var_declaration"),(0,syntax.fO)("left","NAME")),
(0,syntax.Q7)((0,syntax.EZ)("literal_element keyed_element"),{inside:(0,syntax.EZ)("literal_value")},(0,syntax.wC)(/\}$/)),(0,syntax.Q7)((0,syntax.EZ)("literal_element"),{inside:{kind:"literal_value",
inside:(0,syntax.wC)(/^\[\]/)}})),sharedHook:/\nfunc (TestMain|init)\(/,suppression:/\/\/\s*(?:nolint|lint:(?:file-)?ignore|#nosec)/};;const go={...go_conventions.T,syntax:go_syntax_syntax,checkSettings:go_check_settings_checkSettings,
detect:detectGo,runners:runners_runners,checkers:/\bvet\b/,readOutput:readGo,compileError:/\[(?:build|setup) failed\]/,noise:{progress:[/^\?\s+\S+\s+\[no test files]$/],coverage:[/^(?:ok\s+\S+\s+\S+\s+|\s+\S+\s+)?coverage: (?:[\d.]+% of statements|\[no statements])/],
testOutput:{printed:/^=== (?:RUN|CONT|NAME) +(\S+)\n(?: {4}(?! *--- ).*\n)*/gm,afterName:" "}},languageServers,mirrors:mirrors_mirrors,toolchain:toolchain_toolchain};;const java_check_settings_checkSettings=[
{files:/(^|\/)pom\.xml$/,keys:/\.properties\.(skipTests|skipITs|maven\.test\..*|test|groups|excludedGroups|surefire\.(?!version).*)$|\.(maven-(surefire|failsafe|checkstyle)|spotless-maven)-plugin\.(?!version|groupId)|\.(testSourceDirectory|testExcludes|modules)\b/},
{files:/\.gradle(\.kts)?$/,keys:/\b(ignoreFailures|(is)?[eE]nabled|onlyIf|useJUnit\w*|useTestNG|(ex|in)clude(Tags|TestsMatching|Categories)|exclude\s*\(?["'][^"']*(\*|Test))/},{files:/(^|\/)(maven\.config|checkstyle[\w-]*\.xml)$/}];
var java_conventions=__webpack_require__(87813);;const SCRIPT=/^(build|settings)\.gradle(\.kts)?$/;const MANIFESTS=/\.gradle(\.kts)?$|\.versions\.toml$|(^|\/)gradle\.(properties|lockfile)$/;function detectGradle(listing){
const hasTests=dir=>listing.paths.some(path=>(0,folders.UO)(dir,path)&&java_conventions.T.sources.test(path)&&(0,paths.G0)(path));const builds=(0,folders.J9)(listing.foldersWith(SCRIPT)).filter(dir=>!/(^|\/)android$/.
test(dir)&&!listing.has(dir,"pom.xml")&&hasTests(dir)).map(dir=>{const scripts=listing.named(MANIFESTS).filter(path=>(0,folders.UO)(dir,path));const text=scripts.map(path=>listing.text(".",path)).join(
"\n");return{dir,text,gradle:`${listing.has(dir,"gradlew")?"./gradlew":"gradle"} --no-daemon`}});return{projects:builds.map(({dir,text,gradle:gradle2})=>({dir,language:"java",uses:[],commands:{test:`${gradle2}\
 ${/kotlin.{1,2}multiplatform/.test(text)?"jvmTest":"test"}`},extras:[.../\bspotless\b/.test(text)?[{name:"lint:spotless",run:`${gradle2} spotlessCheck`}]:[],.../\bcheckstyle\b/.test(text)?[{name:"lin\
t:checkstyle",run:`${gradle2} checkstyleMain`}]:[]].map(extra=>({...extra,kind:"lint"}))})),installers:builds.map(({dir,text,gradle:gradle2})=>{const install2=`${gradle2} -q ${/com\.android\.|multiplatform/.
test(text)?"help":"testClasses"}`;return{dir,install:install2,update:install2,manifests:MANIFESTS,fetch:()=>({run:"true"})}}),formatters:[]}};function detectMaven(listing){const poms=listing.foldersWith(
/^pom\.xml$/).map(dir=>{const text=listing.text(dir,"pom.xml");const[project]=(0,xml.Yt)(text,"project");const needs=[...(0,xml.Yt)(text,"dependency"),...(0,xml.Yt)(text,"parent")];return{dir,name:(0,
xml.b6)((0,xml.jf)(project,"artifactId")),needs:needs.map(need=>(0,xml.b6)((0,xml.jf)(need,"artifactId"))),hasModules:(0,xml.jf)(project,"modules")!==void 0,lint:["spotless","checkstyle"].find(tool=>new RegExp(
`>(maven-)?${tool}-(maven-)?plugin<`).test(text))}});const reactors=poms.filter(({hasModules})=>hasModules).map(({dir})=>dir);const rootOf=dir=>(0,folders.pA)((0,folders.J9)(reactors),dir)??dir;const program=(root,from=root)=>`${listing.
has(root,"mvnw")?`./${external_node_path_.posix.join(external_node_path_.posix.relative(from,root),"mvnw")}`:"mvn"} -B -ntp`;const projects=poms.map(({dir,needs,hasModules,lint})=>{const root=rootOf(dir);
const uses=poms.filter(other=>other.dir!==dir&&needs.includes(other.name));const mvn=program(root,dir);const inReactor=`${mvn} -f ${(0,common_shell.hD)(external_node_path_.posix.join(external_node_path_.
posix.relative(dir,root),"pom.xml"))} -pl ${(0,common_shell.hD)(external_node_path_.posix.relative(root,dir))}`;const upstream=uses.some(other=>!other.hasModules)?`${inReactor} -am -q -DskipTests inst\
all && `:"";const test2=dir===root?`${mvn} test`:`${upstream}${inReactor} test`;const commands={test:hasModules?void 0:test2,lint:lint&&dir===root?`${mvn} ${lint}:check`:void 0};return{dir,language:"j\
ava",uses:uses.map(other=>other.dir),commands}});const installers=[...new Set(poms.map(({dir})=>rootOf(dir)))].map(dir=>{const install2=`${program(dir)} -q -DskipTests test`;const get=artifact=>`${program(
dir)} -q dependency:get -Dartifact=${artifact}`;return{dir,install:install2,update:install2,manifests:/(^|\/)pom\.xml$/,fetch:edits=>({run:eachOf(addedBy(edits,artifactsIn).map(get))})}});return{projects,
installers,formatters:[]}}function artifactsIn(pom){const[properties]=(0,xml.Yt)(pom,"properties");return(0,xml.Yt)(pom,"dependency").map(need=>["groupId","artifactId","version"].map(part=>(0,xml.b6)(
(0,xml.jf)(need,part))).join(":")).map(artifact=>artifact.replace(/\$\{([^}]+)\}/g,(_,name)=>(0,xml.b6)((0,xml.jf)(properties,name)))).filter(artifact=>/^\w[\w.-]*:\w[\w.-]*:\w[\w.-]*$/.test(artifact))}
var stringify=__webpack_require__(56552);;const GRADLE_SECRET=/((?:password|token|secret|key|value)\w*[\s=(:]+)(["'])((?:(?!\2).)+)\2/gi;function java_mirrors_mirrors(user,found){fromMaven(user,found);
fromGradle(user,found)}const xmlOf=element=>element?stringify.bk(element,{xmlMode:true}):"";const wrapped=(name,parts)=>`<${name}>${parts.join("")}</${name}>`;function fromMaven({env,read},found){const[
settings]=(0,xml.Yt)(read(".m2/settings.xml"),"settings");if(!settings)return;const sources=["mirror","repository","pluginRepository"].flatMap(name=>(0,xml.Yt)(settings,name));if(sources.length===0)return;
const expanded2=text=>text.replace(/\$\{env\.(\w+)\}/g,(_,name)=>env[name]??"");const withAddresses=xml2=>xml2.replace(/(?<=<url>)[^<]*/g,address=>found.allow(expanded2(address)));const profiles=(0,xml.
Yt)(settings,"profile").map(profile=>wrapped("profile",["id","activation","repositories","pluginRepositories"].map(name=>xmlOf((0,xml.jf)(profile,name)))));const ids2=sources.map(source=>(0,xml.b6)((0,
xml.jf)(source,"id")));const servers=(0,xml.Yt)(settings,"server").filter(server=>ids2.includes((0,xml.b6)((0,xml.jf)(server,"id")))).map((server,index)=>{const field=(name,suffix)=>{const variable=found.
secret(`CASTLE_MAVEN_${index}_${suffix}`,expanded2((0,xml.b6)((0,xml.jf)(server,name))));return wrapped(name,[`\${env.${variable}}`])};return wrapped("server",[xmlOf((0,xml.jf)(server,"id")),field("us\
ername","USER"),field("password","PASSWORD")])});found.files[".m2/settings.xml"]=wrapped("settings",[withAddresses(xmlOf((0,xml.jf)(settings,"mirrors"))+wrapped("profiles",profiles)),xmlOf((0,xml.jf)(
settings,"activeProfiles")),wrapped("servers",servers)])}function fromGradle({env,read,list},found){const home=env.GRADLE_USER_HOME||".gradle";const names=["init.gradle","init.gradle.kts",...list(`${home}\
/init.d`).map(name=>`init.d/${name}`)];let count=0;const fromVariable=(value,suffix="")=>`System.getenv("${found.secret(`CASTLE_GRADLE_${count++}${suffix}`,value)}")`;for(const name of names.filter(each=>/\.gradle(\.kts)?$/.
test(each))){const script=read(`${home}/${name}`).replace(/(?<=^|\s)(\/\/.*|\/\*[^]*?\*\/)/g,"");if(!/\brepositories\b/.test(script)||!(0,mirrors.hs)(script))continue;found.files[`.gradle/${name}`]=found.
allow(script).replace(/System\.getenv\(["'](\w+)["']\)/g,(_,variable)=>fromVariable(env[variable],/USER/i.test(variable)?"_USER":"")).replace(GRADLE_SECRET,(_,before,_quote,value)=>before+fromVariable(
value))}};const classesIn=({files})=>files.map(file=>external_node_path_.posix.parse(file).name);function selectMaven(choice){const classes=classesIn(choice);if(classes.some(name=>name.endsWith("IT"))||
choice.args.some(word=>word.startsWith("-Dtest=")))return void 0;const withNested=classes.flatMap(name=>[name,`${name}$*`]).join(",");const mayFindNone=["-Dsurefire.failIfNoSpecifiedTests=false","-Dfa\
ilIfNoTests=false"];return[...choice.args,(0,common_shell.hD)(`-Dtest=${withNested}`),...mayFindNone]}function selectGradle(choice){const{args}=choice;const tasks=args.filter(word=>!word.startsWith("-"));
if(tasks.length!==1||!/(^|:)test$/.test(tasks[0]??""))return void 0;const filters=classesIn(choice).flatMap(name=>["--tests",(0,common_shell.hD)(name)]);return args.flatMap(word=>tasks.includes(word)?
[word,...filters]:word)}const gradle={call:(0,runner.DM)("gradlew?","(?!.* (?:-x|--exclude-task) test\\b)(?=.*[ :](?:\\w*[tT]est|check|build)(?:\\s|$))"),flags:"--continue",drop:/ --(?:continue|fail-fast)(?=\s|$)/g,
select:selectGradle};const java_runners_runners=[{call:(0,runner.DM)("mvnw?","(?!.*-DskipTests)(?=.* (?:test|verify)(?:\\s|$))"),flags:"-Dmaven.test.failure.ignore",select:selectMaven},gradle];const GRADLE_INIT=`\

allprojects {
  tasks.withType(Test).configureEach {
    outputs.upToDateWhen { false }
    filter.failOnNoMatchingTests = false
  }
}`;const INIT_FOLDER="${GRADLE_USER_HOME:-$HOME/.gradle}/init.d";const prepare=called=>called.includes(gradle)?{before:`mkdir -p "${INIT_FOLDER}"
${(0,runner._h)(`${INIT_FOLDER}/castle-tests.gradle`,GRADLE_INIT)}`,after:`rm "${INIT_FOLDER}/castle-tests.gradle"`}:void 0;;const java_toolchain_ACTION="actions/setup-java@be666c2fcd27ec809703dec50e5\
08c2fdc7f6654 # v5.2.0";function java_toolchain_toolchain(survey){if(!/\b(mvnw?|gradlew?) /.test(survey.commands))return void 0;const file=fileNamed(survey,".java-version");const release2=/<(?:java\.version|(?:maven\.compiler\.)?(?:release|target))>\s*(?:1\.)?(\d+)\s*</g;
const named2=manifests(survey,/^pom\.xml$/).flatMap(pom=>[...pom.matchAll(release2)].map(([,n=""])=>n));const gradleScripts=manifests(survey,/\.gradle(\.kts)?$/).join("\n");named2.push(...gradleScripts.
match(/(?<=(?:JavaLanguageVersion\.of|jvmToolchain)\()\d+/g)??[]);if(gradleScripts&&named2.length>0&&!/\bmvnw? /.test(survey.commands))named2.push("17");const wanted=named2.length>0?highest([...named2,
"8"]):void 0;const version=file?{"java-version-file":file}:{"java-version":wanted??"21"};return{name:"Java",steps:[{uses:java_toolchain_ACTION,with:{distribution:"temurin",...version}}],reads:file?[file]:
[],caches:/\bmvnw? /.test(survey.commands)?[{key:"setup-java-",paths:[".m2/repository"]}]:[]}};const java_syntax_assertion=(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(\w+\.)?(assert\w*|verify)\(/));
const syntax_hook=(0,syntax.wC)(/@(Before\w*|After\w*|\w*Rule|Override|Mock\w*|Spy|RegisterExtension)\b|\b(setUp|tearDown)\(/);const EMPTY={void:"",boolean:"false",String:'""'};const java_syntax_syntax={
grammars:{java:/\.java$/},comment:(0,syntax.EZ)("line_comment block_comment"),function:(0,syntax.Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.fO)("name","NAME"),(0,syntax.fO)("body","BODY"),(0,syntax.
fO)("type","RESULT")),emptied:({body,result})=>(0,syntax.JM)(`if (true) return ${EMPTY[result]??(/^[a-z]+$/.test(result)?"0":"null")};`,body),binary:(0,syntax.EZ)("binary_expression"),literal:(0,syntax.
Q7)((0,syntax.EZ)("decimal_integer_literal string_literal true false"),(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("annotation")))),effect:(0,syntax.EZ)("expression_statement throw_statement"),noEffect:"\
;",assertion:java_syntax_assertion,addition:(0,syntax.bz)(java_syntax_assertion,(0,syntax.EZ)("import_declaration"),(0,syntax.Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.wC)(/^@\w*Test\b/)),(0,syntax.
Q7)((0,syntax.EZ)("method_declaration"),(0,syntax.fO)("name","NAME"),(0,syntax.AU)(syntax_hook)),(0,syntax.Q7)((0,syntax.EZ)("class_declaration enum_declaration interface_declaration record_declaratio\
n"),(0,syntax.fO)("name","NAME")),(0,syntax.Q7)((0,syntax.EZ)("field_declaration local_variable_declaration"),{has:(0,syntax.fO)("name","NAME")},(0,syntax.AU)(syntax_hook)),(0,syntax.Q7)((0,syntax.EZ)(
"string_literal"),{inside:(0,syntax.EZ)("element_value_array_initializer")}),(0,syntax.Q7)((0,syntax.EZ)("method_invocation"),(0,syntax.wC)(/^(Arguments\.of|arguments)\(/))),suppression:/@Suppress(?:FB)?Warnings|CHECKSTYLE[:.]OFF|spotless:off|NOPMD/};
;const java={...java_conventions.T,syntax:java_syntax_syntax,checkSettings:java_check_settings_checkSettings,detect(listing){const[maven,gradle2]=[detectMaven(listing),detectGradle(listing)];const projects=[
...maven.projects,...gradle2.projects];return{...maven,projects,installers:[...maven.installers,...gradle2.installers]}},runners:java_runners_runners,taskRunners:["gradle","gradlew"],prepare,compileError:/COMPILATION ERROR|Compilation (?:failure|failed|error)|Execution failed for task '\S*:compile/,
noise:{progress:[/^\[INFO]|^\[ERROR] *(?:$|-> \[Help|\[Help \d|To see the full|Re-run Maven|For more information about|See dump files)/],diagnostic:/^\[ERROR] \S+:\[\d+/,recap:{failure:/<<< (?:FAILURE|ERROR)!/,
section:/^(?:\[ERROR] (?:Failures|Errors): *\n(?:\[ERROR] {2}.*\n)+)+/m}},mirrors:java_mirrors_mirrors,toolchain:java_toolchain_toolchain};;const javascript_check_settings_checkSettings=[{files:/(^|\/)((vite|vitest|jest|ava|playwright|cypress|karma)\.([\w-]+\.)*(config|conf|workspace)\.\w+|\.(mocharc|taprc|nycrc|c8rc)[.\w]*|mocha\.opts|jasmine\.json|\.borp\.ya?ml)$/,
isRunner:true},{files:/(^|\/)package\.json$/,keys:/^(jest|mocha|ava|tap|c8|nyc|vitest)\b/,isRunner:true},{files:/(^|\/)package\.json$/,keys:/^(eslintConfig|eslintIgnore|standard|xo|tsd|workspaces)\b|^scripts\.(pre|post)?(tests?|lint|check|type-?check|types|tsc|verify)([:_-](?!.*(watch|fix|update|debug))|$)/},
{files:/(^|\/)(\.npmrc|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,keys:/^(packages|script-?shell|node-?options|shell-?emulator|if-present|yarnPath)$/i},{files:/(^|\/)([tj]sconfig[\w.-]*\.json|\.?(eslint|oxlint|biome|xo|prettier)(rc|ignore|\.config|\.jsonc?)[.\w]*)$/}];
var javascript_conventions=__webpack_require__(26094);var dist=__webpack_require__(38815);var call=__webpack_require__(42490);;const DEPENDENCY_FIELDS=["dependencies","devDependencies","optionalDepend\
encies","peerDependencies"];function parsePackage(text){const value=(0,json.q)(text);if(!(0,json.b)(value))return void 0;for(const field of[...DEPENDENCY_FIELDS,"scripts"].filter(name=>name in value)){
const entries=(0,json.b)(value[field])?Object.entries(value[field]):[];value[field]=Object.fromEntries(entries.filter(([,entry])=>typeof entry==="string"))}return value}const dependenciesOf=manifest=>DEPENDENCY_FIELDS.
flatMap(field=>Object.keys(manifest[field]??{}));;const SWITCHES=/^(-[bcisuvw]|--(bail|ci|colors?|coverage|verbose|silent|run|globals|runInBand|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|watch\w*|recursive|exit|check-leaks|serial|tap|fail-fast|test|test-only|test-force-exit|experimental-[\w-]+(?<!loader)|enable-source-maps|expose-gc))$/;
const LONG_SWITCHES=new RegExp(`(?!-c$)${SWITCHES.source}`);const escaped=text=>text.replace(/[^\w/-]/g,"\\$&");const byFilter=(...flags2)=>({args,files})=>{const{options,targets}=splitArgs(args,LONG_SWITCHES);
if(targets.some(target=>/[^\w./-]/.test(target)))return void 0;const isRun=file=>targets.some(target=>file.includes(external_node_path_.posix.normalize(target)));const chosen=targets.length>0?files.filter(
isRun):files;const mayFindNone=options.includes("--passWithNoTests")?[]:["--passWithNoTests"];return chosen.length>0?[...flags2,...chosen.map(common_shell.hD),...mayFindNone,...options]:"none"};function selectMocha(choice){
const isRun=isAmong(splitArgs(choice.args,SWITCHES).targets);if(!choice.files.some(isRun))return"none";const others=unchosen(choice,javascript_conventions.T.sources).filter(isRun);return[...choice.args,
...others.map(file=>`--exclude=${(0,common_shell.hD)(`{./,}${file}`)}`)]}function selectTape({args,files,all}){const{options,targets}=splitArgs(args,/^--strict$/);const run=[...new Set(targets.flatMap(
target=>all.filter(isAmong([target]))))];const kept=run.filter(file=>files.includes(file)||javascript_conventions.T.sources.test(file)&&!(0,paths.G0)(file));return files.some(file=>run.includes(file))?
[...options,...kept.map(common_shell.hD)]:"none"}function selectUvu(choice){const chosen=choice.files.map(file=>external_node_path_.posix.basename(file));const others=unchosen(choice,javascript_conventions.
T.sources).map(file=>external_node_path_.posix.basename(file)).filter(name=>!chosen.includes(name));return others.length>0?[...choice.args,"-i",(0,common_shell.hD)(`(^|/)(${others.map(escaped).join("|")}\
)$`)]:choice.args}const NODE_TEST_REPORTER=`--test-reporter="${runner.Sk}/node-test.mjs"`;const javascript_runners_runners=[{call:(0,runner.DM)("vitest","(?: run| watch| dev)?(?! (?:bench|list|init|ty\
pecheck)\\b)"),entry:/\/(\.bin\/vitest|vitest\/vitest\.mjs)$/,args:["--reporter=default","--reporter=junit","--outputFile.junit={report}.xml"],without:/ --(?:reporter|outputFile[.\w]*|bail)[ =]\S+|(?:^ (?:watch|dev)| -w)(?= |$)/g,
isolatesFiles:true,select:byFilter()},{call:(0,runner.DM)("jest|react-scripts test"),entry:/\/(\.bin\/jest|bin\/jest\.js|react-scripts\/scripts\/test\.js)$/,args:["--json","--outputFile={report}.json"],
parser:/\/(jest-cli|react-scripts)\//,without:/ (?:--outputFile[ =]\S+|--json|--bail(?:[ =]\d+)?|-b)(?= |$)/g,isolatesFiles:true,select:byFilter("--runTestsByPath")},{call:(0,runner.DM)("_?mocha"),entry:/\/\.?bin\/_?mocha(\.js)?$/,
args:["--reporter={dir}/mocha.cjs","--no-bail"],parser:/\/(bin\/_?mocha|lib\/cli\/(cli|options))\b/,without:/ (?:(?:-R|--reporter)[ =]\S+|--bail|-b|-w)(?= |$)/g,select:selectMocha},{call:(0,runner.DM)(
"ava"),entry:/\/(\.bin\/ava|ava\/(entrypoints\/)?cli\.m?js)$/,args:["--tap"],printsTap:true,without:/ (?:--tap|-t|--verbose|--fail-fast)(?= |$)/g,isolatesFiles:true,select:byPath(SWITCHES)},{call:(0,runner.
DM)("uvu"),entry:/\/(\.bin\/uvu|uvu\/bin\.js)$/,without:/ (?:--bail|-b)(?= |$)/g,select:selectUvu},{call:(0,runner.DM)("tape"),entry:/\/\.?bin\/tape$/,printsTap:true,select:selectTape},{call:(0,runner.
DM)("tap","(?: run)?"),printsTap:true,isolatesFiles:true,select:byPath(SWITCHES)},{call:(0,runner.DM)("node|tsx","(?=(?: -\\S+(?: [^-\\s]\\S*)?)*? --test(?:\\s|$))"),flags:NODE_TEST_REPORTER,drop:/ --test-reporter(?:-destination)?[ =]\S+/g,
isolatesFiles:true,select:byPath(SWITCHES)}];const launchers={npm:["exec"],pnpm:["exec"],yarn:["exec"],...Object.fromEntries(["npx","node","tsx","tsm","nyc","c8","cross-env","dotenv"].map(name=>[name,
[]])),istanbul:["cover","test"]};;const RUNS_SCRIPTS=/\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?|concurrently|turbo|lerna|nx)\b|\bnode --run\b/;const IN_OTHER_PACKAGES=/\b(?:npm|pnpm|yarn)\b.* (-r|--recursive|-ws?|--workspaces?|workspaces?|--filter|-F|--prefix|-C|--cwd)(?=[ =]|$)|\b(turbo|lerna|nx) |\bcd \S+ && (npm|pnpm|yarn) /;
const LIFECYCLE=["install","prepare","prepublish","dependencies","pnpm:devPreinstall"];const delegates=script=>IN_OTHER_PACKAGES.test(script);const withHooks=name=>[`pre${name}`,name,`post${name}`];function scriptsBehind(step,scripts,found=[]){
const words=(0,common_shell.hP)(step.run).filter(link=>RUNS_SCRIPTS.test(link)).flatMap(common_shell.Z9).map(word=>word.replace(/^(npm|pnpm|yarn):|;$/g,"").replace(/^t$/,"test")).flatMap(word=>word.split(
" ")).filter(word=>/^\w/.test(word));if(words.length===0)return found;const isNamed=picomatch(words);for(const dir of delegates(step.run)?scripts.keys():[step.dir]){const own=scripts.get(dir)??{};const names=Object.
keys(own).filter(name=>isNamed(name));for(const name of names.flatMap(withHooks)){const run=own[name];if(run===void 0||found.some(script=>script.dir===dir&&script.name===name))continue;found.push({dir,
name,run});scriptsBehind({dir,run},scripts,found)}}return found}function withBaseScripts(text,base,used){const manifest=parsePackage(text);if(!manifest)return text;const scripts={...manifest.scripts};
for(const name of[...used,...LIFECYCLE].flatMap(withHooks)){const original=base[name];if(original===void 0)delete scripts[name];else scripts[name]=original}if(JSON.stringify(scripts)===JSON.stringify(
manifest.scripts??{}))return text;const indent=/^[ \t]+(?=")/m.exec(text)?.[0];return JSON.stringify({...manifest,scripts},null,indent)+(text.endsWith("\n")?"\n":"")};const PINNED=/^(pnpm|yarn|bun)@(\d+\.\d+\.\d+(?:-[\w.]+)?)(?:\+|$)/;
const PNPM_FOR_LOCK=`case "$(grep -sm1 ^lockfileVersion pnpm-lock.yaml)" in *5.4*) v=7 ;; *5.*) v=6 ;; *6.*) v=8 ;; *) v=10 ;; esac; [ $v = 10 ] && fits='[19]*' || fits=$v`;const install=spec=>`npm in\
stall --global --force --prefix ~/.local ${spec}`;const unlessVersion=(program,pattern,spec)=>`case "$(${program} --version 2>/dev/null)" in ${pattern}) ;; *) ${install(spec)} ;; esac`;function provide(manager,{
packageManager}){const[,name,version=""]=PINNED.exec(typeof packageManager==="string"?packageManager.trim():"")??[];if(name)return unlessVersion(name,version,`${manager==="berry"?"@yarnpkg/cli-dist":name}\
@${version}`);if(manager==="pnpm")return`${PNPM_FOR_LOCK}; ${unlessVersion("pnpm","$fits.*","pnpm@$v")}`;if(manager==="berry")return unlessVersion("yarn","[2-9].*","@yarnpkg/cli-dist@4");return manager===
"yarn"?unlessVersion("yarn","1.*","yarn@1"):void 0};const MANAGERS={npm:{frozen:"npm ci",loose:"npm install",noScripts:"--ignore-scripts",rebuild:"npm rebuild"},pnpm:{frozen:"pnpm install --frozen-loc\
kfile",loose:"pnpm install --no-frozen-lockfile",noScripts:"--ignore-scripts",rebuild:"pnpm rebuild --pending -r"},yarn:{frozen:"yarn install --frozen-lockfile",loose:"yarn install",noScripts:"--ignor\
e-scripts",rebuild:""},berry:{frozen:"yarn install --immutable",loose:"yarn install --no-immutable",noScripts:"--mode=skip-build",rebuild:""}};const LOCKS=["package-lock.json","npm-shrinkwrap.json","p\
npm-lock.yaml","yarn.lock"];const INSTALL_FIELDS=[...DEPENDENCY_FIELDS,"name","workspaces","overrides","resolutions","pnpm"];const NAME=/^(@\w[\w.-]*\/)?\w[\w.-]*$/;const FROM_REGISTRY=/^(workspace:|npm:(@\w[\w.-]*\/)?\w[\w.-]*@)?(?!\.)(?!.*\.(tgz|tar|gz)$)[\w.^~<>=|* +-]*$/i;
function managerOf(listing,dir,{packageManager}){const declared=typeof packageManager==="string"?packageManager:"";const isYarn=declared?declared.startsWith("yarn@"):listing.has(dir,"yarn.lock");if(declared.
startsWith("pnpm@")||listing.has(dir,"pnpm-lock.yaml","pnpm-workspace.yaml"))return"pnpm";if(!isYarn||!declared&&listing.has(dir,"package-lock.json"))return"npm";return listing.has(dir,".yarnrc.yml")||
/^yarn@(?!1\.)/.test(declared)?"berry":"yarn"}function nodeInstaller(listing,dir,manager,members){const{frozen,loose,noScripts,rebuild}=MANAGERS[manager];const isLocked=listing.has(dir,...LOCKS);const isLockless=manager===
"npm"&&!isLocked;const install2=isLockless?`${loose} --no-package-lock`:loose;const update=manager==="berry"?install2:`${install2} --prefer-offline`;const isBare=members.length===1&&members.flatMap(dependenciesOf).
length===0;return{dir,provide:provide(manager,parsePackage(listing.text(dir,"package.json"))??{}),install:isLocked?frozen:install2,update:rebuild?`${update} && ${rebuild}`:update,isIdle:isBare&&manager!==
"berry",isLockless,manifests:/(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|patches\/[^/]+\.patch)$/,matters:({path,before,after})=>!isPackage(path)||installedBy(
before)!==installedBy(after),fetch:edits=>({run:`${install2} ${noScripts}`,files:Object.fromEntries(edits.filter(({path,after})=>isPackage(path)&&after).map(edit=>[edit.path,withNewVersions(edit)]))})}}
const isPackage=path=>/(^|\/)package\.json$/.test(path);function installedBy(text){const manifest=parsePackage(text);return JSON.stringify(INSTALL_FIELDS.map(field=>manifest?.[field]))}function withNewVersions({
before,after}){const changed=parsePackage(after)??{};const manifest=parsePackage(before)??{name:changed.name,version:changed.version};for(const field of DEPENDENCY_FIELDS){const wanted=Object.entries(
changed[field]??{});const plain=wanted.filter(([name,range])=>NAME.test(name)&&FROM_REGISTRY.test(range));manifest[field]={...manifest[field],...Object.fromEntries(plain)}}return JSON.stringify(manifest)}
;const TYPE_CHECKER=/(?<![\w:.-])((vue-)?tsc|tsgo|svelte-check|astro check)(?![\w:.-])/;const TYPES_SCRIPT=/^(type-?checks?|check-types|types|tsc|(check|test|lint)[:-](types?|ts|tsc|type-?check))$/;const TSC_CALL=/^(npx )?(vue-)?tsc\b[^|;&>]*$/;
const NOT_A_CHECK=/ (-w|--watch|--clean|--init|--version|--noCheck)\b/;const STOPS_TSC=/^error TS\d+|^\S*tsconfig[\w.-]*\.json\(\d+,\d+\): error|: error TS1(?:00[2-5]|109|128|136|16[01]|434):/m;function requirement([
first="",second=""]){const compiler=first==="npx"?second:first;if(!/^(vue-)?tsc$/.test(compiler))return void 0;const remedy=`Add \`${compiler==="tsc"?"typescript":compiler}\` to the project's devDepend\
encies`;return{what:`\`${compiler}\``,test:`command -v ${compiler}`,remedy}}const checksTypes=(run,dir,scripts)=>[{run},...scriptsBehind({run,dir},scripts)].some(step=>TYPE_CHECKER.test(step.run));function typesScriptIn(dir,scripts){
const own=scripts.get(dir)??{};const isOne=name=>/type-?check/.test(name)||checksTypes(own[name]??"",dir,scripts);const named2=Object.keys(own).filter(name=>TYPES_SCRIPT.test(name)&&!NOT_A_CHECK.test(
own[name]??""));return named2.find(isOne)??(TSC_CALL.test(own.check??"")?"check":void 0)}function tscInScripts(listing,dir,scripts){const{build:build2="",...others}=scripts.get(dir)??{};const call2=[build2,
...Object.values(others)].flatMap(common_shell.hP).map(link=>link.trim()).find(link=>TSC_CALL.test(link)&&!NOT_A_CHECK.test(link))?.replace(/^npx /,"");if(!call2||/ (-b|--build|--noEmit)\b/.test(call2))
return call2;const isForDeclarations=/emitDeclarationOnly/.test(call2+listing.text(dir,"tsconfig.json"));return`${call2} --noEmit${isForDeclarations?" --emitDeclarationOnly false":""}`}function tscFlags(listing,packages){
const configs=listing.foldersWith(/^tsconfig\.json$/);const all=[...new Set([...configs,...packages.filter(dir=>listing.has(dir,"tsconfig.json"))])];const outer=dir=>all.filter(other=>other!==dir&&(0,
folders.UO)(other,dir));const chosen=all.filter(dir=>packages.includes(dir)||outer(dir).length===0);const sources=listing.named(/(?<!\.config|\.workspace|\.d)\.([cm]?tsx?|vue)$/);const owners=new Set(
sources.map(path=>(0,folders.pA)(chosen,path)));const hasReferences=dir=>/^[^/\n]*"references"\s*:/m.test(listing.text(dir,"tsconfig.json"));return new Map(chosen.filter(dir=>owners.has(dir)).map(dir=>[
dir,hasReferences(dir)?"--build":"--noEmit"]))};const PLACEHOLDER=/^(\s*(echo\s*("[^"]*"|'[^']*'|[^&;|]*)|exit \d+|true|:)\s*(&&|;|$))*$/;const CHORE=/^((cd|echo|exit|export|rm|rimraf|mkdir|cp|true)\b|$)/;
const detect_NOT_A_CHECK=/ --(write|apply|watch)\b|\b(audit|outdated|ncu|npm-check(-updates)?)\b/;const PACKAGING=/^(package\.json|\.npmignore|\.babelrc[^/]*|\.swcrc|tsconfig[^/]*\.json|(scripts\/)?(build|bundle|esbuild)\.[cm]?[jt]s|(babel|build|esbuild|rolldown|rollup|rslib|rspack|tsdown|tsup|vite|webpack)(\.[\w-]+)*\.config(\.[\w-]+)+)$/;
const FORMATTERS=[{name:"@biomejs/biome",call:/\bbiome (format|check|ci)\b/,files:/\.([cm]?[jt]sx?|jsonc?|css)$/,run:"biome format --write --no-errors-on-unmatched"},{name:"prettier",call:/\bprettier\b/,
files:/./,run:"prettier --write --ignore-unknown"},{name:"oxfmt",call:/\boxfmt\b/,files:/./,run:"oxfmt --no-error-on-unmatched-pattern"}];function detectNode(listing){const members=membersIn(listing);
const scripts=new Map(members.map(({dir,manifest})=>[dir,manifest.scripts??{}]));const projects=members.map(member=>projectOf(member,members,listing,scripts));addTypeChecks(projects,members,listing,scripts);
const installers=members.filter(({dir,root})=>dir===root).map(({dir,manager})=>{const manifests2=members.filter(({root})=>root===dir).map(({manifest})=>manifest);return nodeInstaller(listing,dir,manager,
manifests2)});const isLockless=installers.length>0&&installers.every(installer=>installer.isLockless);const env=isLockless?{npm_config_package_lock:"false"}:void 0;return{projects,installers,formatters:members.
flatMap(formatterOf),scripts,env}}function membersIn(listing){const all=listing.paths.filter(path=>/(^|\/)package\.json$/.test(path)).map(path=>external_node_path_.posix.dirname(path));const members=new Map;
for(const root of listing.foldersWith(/^package\.json$/)){const manifest=parsePackage(listing.text(root,"package.json"));const isProject=root==="."||manifest?.scripts||listing.has(root,"tsconfig.json");
if(!manifest||!isProject||members.has(root))continue;const manager=managerOf(listing,root,manifest);members.set(root,{dir:root,manifest,root,manager});const isMember=workspaceMatcher(listing,root,manifest);
for(const dir of all.filter(dir2=>dir2!==root&&(0,folders.UO)(root,dir2)&&isMember(external_node_path_.posix.relative(root,dir2)))){const own=parsePackage(listing.text(dir,"package.json"));if(own)members.
set(dir,{dir,manifest:own,root,manager})}}return[...members.values()]}function workspaceMatcher(listing,dir,{workspaces}){const declared=(0,dist.parseDocument)(listing.text(dir,"pnpm-workspace.yaml")).
toJS()??workspaces;const list=(0,json.b)(declared)?declared.packages:declared;const globs=(Array.isArray(list)?list:[]).map(glob=>String(glob).replace(/(?<=^!?)\.\/|\/$/g,""));const ignore=globs.filter(
glob=>glob.startsWith("!")).map(glob=>glob.slice(1));return picomatch(globs.filter(glob=>/^[^!]/.test(glob)),{ignore})}function projectOf(member,members,listing,scripts){const{dir,manifest,manager}=member;
const program=manager==="berry"?"yarn":manager;const children=members.filter(other=>other.root===dir&&other!==member);const command=name=>{const run=name==="test"?`${program} test`:`${program} run ${name}`;
if(PLACEHOLDER.test(manifest.scripts?.[name]??""))return void 0;const behind=scriptsBehind({dir,run},scripts).filter(script=>script.dir===dir);const onlyDelegates=behind.some(({run:run2})=>delegates(run2))&&
!behind.some(script=>checksItself(script,scripts));return onlyDelegates&&children.some(child=>child.manifest.scripts?.[name])?void 0:run};const needed=new Set(dependenciesOf(manifest));const uses=members.
filter(other=>other!==member&&needed.has(String(other.manifest.name)));const build2=buildScriptOf(member,members,listing);const commands={build:build2&&command(build2),lint:command("lint"),test:command(
PLACEHOLDER.test(manifest.scripts?.test??"")?"test:unit":"test")};const covered=()=>Object.values(commands).flatMap(run=>run?scriptsBehind({dir,run},scripts):[]);const isCovered=name=>covered().some(script=>script.
dir===dir&&script.name===name);const types=typesScriptIn(dir,scripts);const isSecondTsc=/^tsc( --noEmit)?$/.test(manifest.scripts?.[types??""]??"")&&covered().some(isTypeCheck);if(types&&!isCovered(types)&&
!isSecondTsc)commands.types=command(types);const extras=[];const check=command("check");const rest=check&&!isCovered("check")&&restOfCheck({dir,run:check},scripts,covered());if(rest)extras.push({name:"\
check",kind:"lint",run:rest});const packing=command("build");if(packing&&!isCovered("build"))extras.push(packagingGate(packing,PACKAGING));return{dir,language:"js",uses:uses.map(other=>other.dir),commands,
extras}}const isTypeCheck=({run})=>TYPE_CHECKER.test(run);function restOfCheck({dir,run},scripts,covered){const links=(0,common_shell.hP)(scripts.get(dir)?.check??"");const rest=links.filter(link=>{const behind=scriptsBehind(
{dir,run:link},scripts);const commands=[link,...behind.map(script=>script.run)];if(commands.some(text=>detect_NOT_A_CHECK.test(text)||javascript_runners_runners.some(({call:call2})=>call2.test(text))))
return false;const isNew=script=>!covered.some(({dir:dir2,name})=>dir2===script.dir&&name===script.name);return behind.length>0?behind.some(isNew):!covered.some(script=>script.run===link.trim())});return rest.
length===links.length?run:rest.join(" && ")||void 0}function checksItself({dir,run},scripts){const links=run.split(/&&|\|\||;|\s&\s|\n/).map(link=>link.trim());return links.some(link=>{if(delegates(link)||
CHORE.test(link))return false;if((0,call.A)(link,[{runners:javascript_runners_runners,launchers}]))return true;const isBuild=common_shell.W4.test(link)&&!/lint|test/.test(link);return!isBuild&&scriptsBehind(
{dir,run:link},scripts).length===0})}function buildScriptOf({dir,manifest},members,listing){const{scripts={},main,exports,name}=manifest;const onInstall=["prepare","postinstall"].find(hook2=>common_shell.
W4.test(scripts[hook2]??""));const entries=JSON.stringify([main,exports]).match(/(?<=")[^"*]+\.[cm]?js(?=")/g)??[];const isUsed=members.some(other=>dependenciesOf(other.manifest).includes(String(name)));
return isUsed&&scripts.build&&entries.some(entry=>!listing.has(dir,entry))?"build":onInstall}function addTypeChecks(projects,members,listing,scripts){const packages=members.map(({dir})=>dir);const flags2=tscFlags(
listing,packages);const isChecked=({dir,commands,extras=[]})=>Boolean(commands.types)||[...Object.values(commands),...extras.flatMap(({run,onlyFor})=>onlyFor?[]:run)].some(run=>run&&checksTypes(run,dir,
scripts));const checked=projects.filter(isChecked).map(({dir})=>dir);for(const dir of new Set([...packages,...flags2.keys()])){const owner=members.find(member=>member.dir===(0,folders.pA)(packages,dir));
if(checked.some(other=>other===owner?.dir||other===owner?.root))continue;const declaring=members.filter(member=>member===owner||member.dir===owner?.root);const compiler=declaring.some(({manifest})=>dependenciesOf(
manifest).includes("vue-tsc"))?"vue-tsc":"tsc";const call2=tscInScripts(listing,dir,scripts)??(flags2.has(dir)&&`${compiler} ${flags2.get(dir)}`);if(!call2)continue;const gate={name:"tsc",kind:"types",
run:`${owner?.manager==="berry"?"yarn run -T":"npx"} ${call2}`};const project=projects.find(found=>found.dir===dir);if(project)project.extras?.push(gate);else projects.push({dir,language:"js",uses:[],
commands:{},extras:[gate]})}}function formatterOf({dir,manifest,manager}){const scripts=Object.values(manifest.scripts??{}).join("\n");const declared=FORMATTERS.filter(({name})=>manifest.devDependencies?.[name]);
const called=declared.filter(({call:call2})=>call2.test(scripts));return(called.length>0?called:declared).map(({files,run})=>({dir,files,run:`${manager==="berry"?"yarn ":""}${run} "$@"`}))};const SERVERS=[
[/(?<![\w-])(vite(?! (build|preview))|react-router dev|remix vite:dev|vitepress dev)(?![\w-])/,5173],[/\b(next( dev|$| -)|nux[ti] dev|react-scripts start|docusaurus start|rsbuild( dev|$| -))/,3e3],[/\bastro dev\b/,
4321],[/\b(ng|ember) serve\b/,4200],[/\bgatsby develop\b/,8e3],[/\b(vue-cli-service serve|webpack serve|webpack-dev-server|eleventy .*--serve)\b/,8080],[/\bparcel(?! (build|watch))( |$)/,1234]];function devServer(listing){
const rootPackage=parsePackage(listing.text(".","package.json"));for(const dir of listing.foldersWith(/^package\.json$/)){const manifest=parsePackage(listing.text(dir,"package.json"))??{};for(const name of[
"dev","start","serve","develop"]){const script=manifest.scripts?.[name]??"";const[,usual]=SERVERS.find(([pattern])=>pattern.test(script))??[];if(!usual)continue;const given=Number(/(?:--port[ =]|-p |\bPORT=)(\d{4,5})\b/.
exec(script)?.[1]);const managers=[managerOf(listing,dir,manifest),managerOf(listing,".",rootPackage??{})];const manager=managers.find(each=>each!=="npm")?.replace("berry","yarn")??"npm";const isVite=!given&&
/^vite( dev| serve)?( --\S+)*$/.test(script);const flags2=isVite?`${manager==="npm"?" --":""} --port ${usual}`:"";return{command:`${manager} run ${name}${flags2}`,port:given||usual,dir}}}return void 0}
;const VERSION="7.1.2";const INTEGRITY={"linux-x64":"sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==","linux-arm64":"sha512-zq0kYEeJC23DfgGqh8muxOJEAhNx\
bWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==","darwin-x64":"sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==","darwin-arm64":"sha512-ROVg\
h8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA=="};const DEPENDS_ON_CONFIG=new Set([1192,1202,1203,1206,1208,1219,1238,1239,1240,1241,1259,1270,1309,1323,1343,1375,
1378,1431,1432,1470,1479]);function isSyntaxError({code}){const number=Number(code);return number<2e3&&!DEPENDS_ON_CONFIG.has(number)||[17002,17008,17014,17015].includes(number)}const blamed=(diagnostics,config)=>config?.
endsWith(".json")?diagnostics:diagnostics.filter(isSyntaxError);const AMBIENT=/^(expect|assert|jest|jasmine|vi|cy|chai|[fx]?(it|test|describe)|suite|context|(before|after)(Each|All)?|fail|spyOn|exports|module|require|window|self|chrome|browser)$/;
function isCertain({code,message}){const name=/^Cannot find name '([a-z]\w*)'\.(?! Do you need)/.exec(message)?.[1];if(name)return!AMBIENT.test(name)&&!(name in globalThis);return isSyntaxError({code})||
/^Cannot find module '\.\.?\/([^']*\/)?[\w-]+(\.[cm]?[jt]sx?)?'/.test(message)}const isJavaScript=paths2=>paths2.every(path=>/\.[cm]?jsx?$/.test(path));function release(paths2){const platform=`${process.
platform}-${process.arch}`;const integrity=INTEGRITY[platform];if(!integrity||isJavaScript(paths2))return void 0;return{spec:`@typescript/typescript-${platform}@${VERSION}`,integrity,program:"lib/tsc"}}
const typescriptServer={program:"tsc",args:"--lsp --stdio",release,isCertain,works:`"$0" --version | grep -Eq '^Version ([7-9]|[1-9][0-9])'`,settings:()=>({typescript:{disableAutomaticTypeAcquisition:true,
tsserver:{automaticTypeAcquisition:{enabled:false}}}}),async diagnose(ask,uri){const{items}=await ask("textDocument/diagnostic",{textDocument:{uri}});const project=await ask("custom/projectInfo",{textDocument:{
uri}});return blamed(items,project.configFilePath)}};async function tsserver(ask,command,file){const params={command:"typescript.tsserverRequest",arguments:[command,{file}]};return(await ask("workspac\
e/executeCommand",params)).body}const typescriptLanguageServer={program:"typescript-language-server",args:"--stdio",isCertain,initializationOptions:{disableAutomaticTypingAcquisition:true,tsserver:{useSyntaxServer:"\
never"}},async diagnose(ask,uri){const syntax2=await tsserver(ask,"syntacticDiagnosticsSync",uri);const types=await tsserver(ask,"semanticDiagnosticsSync",uri);const project=await tsserver(ask,"projec\
tInfo",uri);const errors=[...syntax2,...types].filter(({category})=>category==="error");const diagnostics=errors.map(({start:{line,offset},text,code})=>{const start={line:line-1,character:offset-1};return{
range:{start,end:start},message:text,code}});return blamed(diagnostics,project.configFileName)}};const language_server_languageServers={name:"typescript",nameFor:paths2=>isJavaScript(paths2)?"javascri\
pt":void 0,checkers:TYPE_CHECKER,ids:{...{".ts":"typescript",".mts":"typescript",".cts":"typescript",".tsx":"typescriptreact"},...{".js":"javascript",".mjs":"javascript",".cjs":"javascript",".jsx":"ja\
vascriptreact"}},servers:[typescriptServer,typescriptLanguageServer]};var external_node_querystring_=__webpack_require__(41792);var ini=__webpack_require__(15756);;const DEFAULT_REGISTRY="https://regi\
stry.npmjs.org/";const PUBLIC=/^https:\/\/registry\.(npmjs\.org|yarnpkg\.com)\/?$/;const CREDENTIAL=/^(\/\/.+?):(_authToken|_auth|_password|username)$/;const YARN_KEYS=/^(npmRegistryServer|npmAlwaysAuth|npmAuthToken|npmAuthIdent|npmScopes|npmRegistries|unsafeHttpWhitelist)$/;
const isMirror=address=>(0,mirrors.hs)(address)&&!PUBLIC.test(address.trim());const expanded=(text,env)=>text.replace(/\$\{(\w+)(?:\?|:?-([^}]*))?\}/g,(_,name,otherwise)=>env[name]??otherwise??"");function javascript_mirrors_mirrors(user,found){
fromNpm(user,found);fromYarn(user,found)}function fromNpm({env,read},found){const variables=Object.entries(env).flatMap(([name,value])=>/^npm_config_/i.test(name)&&value?[[name.slice(11).replace(/^\w+$/,
key=>key.toLowerCase()),value]]:[]);const fromEnv=Object.fromEntries(variables);const settings=Object.entries({...(0,ini.parse)(read(fromEnv.userconfig??".npmrc")),...fromEnv});const lines=[];function addSecret(key,value,otherwise=""){
const name=found.secret(`CASTLE_NPM_${lines.length}${key.endsWith("username")?"_USER":""}`,value);found.env[name]=otherwise;lines.push(`${key}=\${${name}}`)}const hosts=new Set;for(const[key,value]of settings){
const address=expanded(String(value),env);const url=/^(@[^:]+:)?registry$/.test(key)&&isMirror(address)?URL.parse(address):null;if(!url)continue;hosts.add(url.host);const plain=found.allow(address);if((0,
mirrors.Qe)(plain)){addSecret(key,plain,DEFAULT_REGISTRY);continue}lines.push(`${key}=${plain}`);if(key==="registry"&&fromEnv.registry)found.env.npm_config_registry=plain;const login=(0,external_node_querystring_.
unescape)(`${url.username}:${url.password}`);if(login!==":")addSecret(`//${url.host}${url.pathname.replace(/\/?$/,"/")}:_auth`,Buffer.from(login).toString("base64"))}for(const[key,value]of settings){const host=URL.
parse(`https:${CREDENTIAL.exec(key)?.[1]??""}`)?.host;if(host&&hosts.has(host))addSecret(key,expanded(String(value),env))}if(lines.length>0)found.files[".npmrc"]=`${lines.join("\n")}
`}function fromYarn({env,read},found){for(const name of["YARN_REGISTRY","YARN_NPM_REGISTRY_SERVER","COREPACK_NPM_REGISTRY"]){if(isMirror(env[name]))found.addresses(name,env[name])}const classic=/^"?registry"? +"?([^"\s]+)/m.
exec(read(".yarnrc"))?.[1];if(isMirror(classic))found.files[".yarnrc"]=`registry "${found.allow(classic)}"
`;const document=(0,dist.parseDocument)(read(".yarnrc.yml"));const berry=document.errors.length===0&&document.toJS();if(!(0,json.b)(berry))return;let count=0;let hasMirror=false;const cleaned=(table,isForMirror)=>{
const entries=Object.entries(table).flatMap(([key,value])=>{if(!YARN_KEYS.test(key))return[];if((0,json.b)(value)){const inner=Object.entries(value).flatMap(([name,each])=>(0,json.b)(each)?[[name,cleaned(
each,isMirror(each.npmRegistryServer??name.replace(/^\/\//,"https://")))]]:[]);return[[key,Object.fromEntries(inner)]]}if(typeof value!=="string")return[[key,value]];if(key.startsWith("npmAuth"))return isForMirror?
[[key,`\${${found.secret(`CASTLE_YARN_${count++}`,expanded(value,env))}}`]]:[];hasMirror||=isMirror(expanded(value,env));return[[key,found.allow(expanded(value,env))]]});return Object.fromEntries(entries)};
const text=(0,dist.stringify)(cleaned(berry,isMirror(berry.npmRegistryServer)));if(hasMirror)found.files[".yarnrc.yml"]=text}var tap=__webpack_require__(36189);;const NOTE=String.raw`
const events = path.join(folder, process.pid + "-" + Date.now() + ".json");
const note = (event) => fs.appendFileSync(events, JSON.stringify(event) + "\n");
const explain = (error) => (error && error.stack && error.stack.includes(error.message) ? error.stack : util.inspect(error));
const show = (test) => "FAIL " + test.id + "\n" + test.message + "\n";
`;const COMMONJS=`const fs = require("fs"), path = require("path"), util = require("util"), folder = __dirname;`;const MOCHA_REPORTER=String.raw`
${COMMONJS}
${NOTE}
module.exports = function (runner) {
  const about = (test) => ({ id: test.fullTitle().trim(), file: test.file || (test.parent && test.parent.file) });
  note({ event: "start" });
  runner.on("test", (test) => note({ ...about(test), status: "running" }));
  runner.on("pass", (test) => note({ ...about(test), status: "passed" }));
  runner.on("pending", (test) => note({ ...about(test), status: "skipped" }));
  runner.on("fail", (test, error) => {
    const kind = test.type === "hook" ? "group" : undefined;
    const failure = { ...about(test), status: "failed", kind, message: explain(error) };
    note(failure);
    process.stdout.write(show(failure));
  });
  runner.on("end", () => note({ event: "end" }));
};
`;const reporters_NODE_TEST_REPORTER=String.raw`
import fs from "node:fs";
import path from "node:path";
import url from "node:url";
import util from "node:util";
const folder = path.dirname(url.fileURLToPath(import.meta.url));
${NOTE}
export default async function* (source) {
  const open = [];
  const printed = new Map();
  note({ event: "start" });
  for await (const { type, data } of source) {
    const file = data.file && (data.file.startsWith("file:") ? url.fileURLToPath(data.file) : path.resolve(data.file));
    if (type === "test:stderr") printed.set(file, ((printed.get(file) || "") + data.message).slice(-20000));
    if (type === "test:stdout" || type === "test:stderr") yield data.message;
    if (type === "test:diagnostic") yield data.message + "\n";
    if (type === "test:start") open.splice(data.nesting, Infinity, { name: data.name });
    if (type !== "test:pass" && type !== "test:fail") continue;
    const outer = open.slice(0, data.nesting);
    const { hasChildren, hasFailure } = open[data.nesting] || {};
    const { error, type: sort } = data.details || {};
    const status = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
    for (const parent of outer) Object.assign(parent, { hasChildren: true }, status === "failed" && { hasFailure: true });
    const test = { id: [...outer.map(({ name }) => name), data.name].join(" > "), file, status };
    const isSuite = hasChildren || sort === "suite";
    if (status !== "failed" && !isSuite) note(test);
    if (status !== "failed" || hasFailure) continue;
    const isFile = error.exitCode !== undefined;
    test.message = isFile ? printed.get(file) || "" : explain(error.cause || error);
    note({ ...test, kind: isFile || isSuite ? "group" : undefined });
    yield show(test);
  }
  note({ event: "end" });
}
`;const UVU_REPORTER=String.raw`
${COMMONJS}
${NOTE}
let running, hasStarted;
const failed = [];
const plain = (text) => String(text).replace(/\x1b\[\d+m/g, "");

function hear(text) {
  if (running && text === "• ") note({ ...running, status: "passed" });
  if (running && text === "✘ ") failed.push(running);
  if (text === "• " || text === "✘ ") running = undefined;
  if (text.startsWith("\n   FAIL ")) {
    const messages = text.split(/^   FAIL .*\n/m).slice(1);
    failed.splice(0).forEach((test, index) => note({ ...test, status: "failed", message: messages[index] }));
  }
  if (text.startsWith("\n  Duration: ")) note({ event: "end" });
}

function start() {
  hasStarted = true;
  note({ event: "start" });
  const write = process.stdout.write;
  process.stdout.write = function (text) {
    hear(plain(text));
    return write.apply(this, arguments);
  };
}

const own = (target, accessors) => Object.defineProperty(target, "__test__", { configurable: true, ...accessors });
own(Object.prototype, {
  set(current) {
    const frames = new Error().stack.split("\n").slice(2);
    const caller = frames.find((frame) => /\//.test(frame) && !/node_modules|node:/.test(frame)) || "";
    const file = (/(?:file:\/\/)?(\/[^()]*?):\d+:\d+\)?$/.exec(caller) || [])[1];
    own(this, {
      enumerable: true,
      get: () => current,
      set(name) {
        current = name;
        if (!name) return;
        if (!hasStarted) start();
        running = { id: [this.__suite__, name].filter(Boolean).join(" > "), file };
        note({ ...running, status: "running" });
      },
    });
  },
});
`;;const REQUIRE=`--require \\"${runner.Sk}/preload.cjs\\" `;const literal=({entry,parser,without,args=[]})=>`{ entry: ${String(entry)}, parser: ${String(parser)}, without: ${String(without)}, args: ${JSON.
stringify(args)} }`;const preload=wanted=>String.raw`
const script = process.argv[1] || "";
const runner = [${wanted.map(literal).join(", ")}].find(({ entry }) => entry.test(script));
if (runner || process.env.NODE_TEST_CONTEXT || /\/\.?bin\/tape?$/.test(script)) leave();
if (runner && runner.without) addFlags(runner);
if (uses("uvu")) require("./uvu.cjs");
if (uses("tape")) markComments();

function leave() {
  const { env } = process;
  env.NODE_OPTIONS = (env.NODE_OPTIONS || "").split('--require "' + __filename + '"').join("").trim();
  delete env.CASTLE_PRELOAD;
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
  env.PATH = (env.PATH || "").split(__dirname + "/bin:").join("");
}

function addFlags({ args, without, parser }) {
  const [node, , ...given] = process.argv;
  const line = given.map((word) => " " + word.replace(/\s/g, (space) => "\0" + escape(space))).join("");
  const kept = line.replace(without, "").replace(/ --watch(All)?([ =]true)?(?= |$)(?! false)/g, "");
  const words = kept.split(" ").slice(1).map((word) => word.replace(/\0(%u....|%..)/g, (_, code) => unescape(code)));
  const report = __dirname + "/" + process.pid + "-" + Date.now();
  const added = args.map((word) => word.replace("{dir}", () => __dirname).replace("{report}", () => report));
  words.splice(words.includes("--") ? words.indexOf("--") : words.length, 0, ...added);
  const flagged = [node, script, ...words];
  if (!parser) return void (process.argv = flagged);
  let plain = process.argv;
  Object.defineProperty(process, "argv", {
    configurable: true,
    enumerable: true,
    get: () => (parser.test(String(new Error().stack).split("\n")[2]) ? flagged : plain),
    set: (value) => void (plain = value),
  });
}

function markComments() {
  try {
    const paths = [require("fs").realpathSync(runner ? script : process.cwd())];
    const { prototype } = require(require.resolve("tape/lib/test", { paths }));
    const { comment } = prototype;
    prototype.comment = function (text) {
      return comment.call(this, String(text).trim().replace(/^/gm, "${tap.X} "));
    };
  } catch (error) {
    // With a tape that is laid out otherwise, a comment is read as a title.
  }
}

/** A file of uvu or tape tests can also be run by Node itself. */
function uses(name) {
  if (runner) return runner.entry.source.includes(name);
  try {
    return !/node_modules/.test(script) && name in require(process.cwd() + "/package.json").devDependencies;
  } catch (error) {
    return false;
  }
}
`;const NODE_SHIM=`
if [[ " $* " == *" --test "* && $1 == -* ]]; then
  [[ "$* $NODE_OPTIONS" == *--test-reporter* ]] || set -- --test-reporter="$shims/../node-test.mjs" "$@"
else
  [[ $NODE_OPTIONS == */preload.cjs* ]] || export NODE_OPTIONS="--require \\"\${shims%/bin}/preload.cjs\\" $NODE_OPTIONS"
  node=$(command -v node) PATH=$with_shims
  exec "$node" "$@"
fi`;function preload_prepare(called){const isHidden=called.length===0;const wanted=javascript_runners_runners.filter(runner2=>runner2.entry&&(isHidden||called.includes(runner2)));const lines=[...isHidden||
called.some(({flags:flags2})=>flags2===NODE_TEST_REPORTER)?[(0,runner._h)(`${runner.Sk}/node-test.mjs`,reporters_NODE_TEST_REPORTER)]:[],...wanted.length>0?[(0,runner._h)(`${runner.Sk}/preload.cjs`,preload(
wanted)),(0,runner._h)(`${runner.Sk}/mocha.cjs`,MOCHA_REPORTER),(0,runner._h)(`${runner.Sk}/uvu.cjs`,UVU_REPORTER),`export CASTLE_PRELOAD="${REQUIRE}"`,'export NODE_OPTIONS="$CASTLE_PRELOAD$NODE_OPTIO\
NS"']:[],...isHidden?[(0,runner.kT)("node",NODE_SHIM)]:[]];return{before:lines.join("\n")}}const PRETTIFIER=/ *\| *(?:faucet|tap-[\w-]+|tnyan|colortape)\b[^|;&]*$/;const rewrite=command=>command.replace(
PRETTIFIER,"").replace(/\bNODE_OPTIONS=/,found=>`${found}"\${CASTLE_PRELOAD:-}"`).replace(/^(?:npx )?((?:yarn (?:run -T )?)?(?:vue-)?tsc\b.*)$/,(_,call2)=>/[|;>]/.test(call2)?call2:`${call2} --pretty \
false`).replace(/^node(?= (?:\.\/)?(?:tests?\b|\S+\.test\.)\S*$)/,"node --test-reporter=tap");var build=__webpack_require__(35007);var schema=__webpack_require__(69848);;const JestReport=build.ZUJ.Object(
{testResults:build.ZUJ.Array(build.ZUJ.Object({name:build.ZUJ.String(),status:build.ZUJ.String(),message:build.ZUJ.String(),assertionResults:build.ZUJ.Array(build.ZUJ.Object({fullName:build.ZUJ.String(),
status:build.ZUJ.String(),failureMessages:build.ZUJ.Array(build.ZUJ.String())}))}))});function readJest(text){const report=(0,json.q)(text);if(!(0,schema.Jlk)(JestReport,report))return[];return report.
testResults.flatMap(({name,status,message,assertionResults})=>{const cases=assertionResults.map(test2=>({id:`${name} > ${test2.fullName}`,file:name,status:test2.status==="passed"||test2.status==="fail\
ed"?test2.status:"skipped",message:test2.failureMessages.join("\n")}));if(status!=="failed"||cases.some(test2=>test2.status==="failed"))return cases;return[...cases,{id:name,file:name,status,message,kind:cases.
length>0?"group":"load"}]})}const TestEvent=build.ZUJ.Object({id:build.ZUJ.String(),status:build.ZUJ.Enum(["running","passed","failed","skipped"]),kind:build.ZUJ.Optional(build.ZUJ.Literal("group")),file:build.
ZUJ.Optional(build.ZUJ.String()),message:build.ZUJ.Optional(build.ZUJ.String())});function readEvents(text){const events=text.split("\n").map(json.q).filter(event=>(0,schema.Jlk)(TestEvent,event));const cases=events.
flatMap(({status,...test2})=>status==="running"?[]:[{...test2,status}]);const isCutShort=!/^\{"event":"end"\}$/m.test(text);const last=events.at(-1);if(isCutShort&&last?.status==="running")cases.push(
{...last,status:"failed",message:"The process ended while this test ran."});return{cases,isCutShort}}const readReport=text=>text.startsWith('{"event":"start"}')?readEvents(text):{cases:text.startsWith(
"{")?readJest(text):[]};;const OWN_SHELL=/\b(turbo|bun)\b|\bnode --run\b/;const HAS_OWN_SHELL="[ -e .yarnrc.yml ] || grep -qs '^__metadata:' yarn.lock || grep -qsiE '^(script-?shell|shell-?emulator)' \
.npmrc .yarnrc pnpm-workspace.yaml";const SWAP=String.raw`
const fs = require("fs");
for (const { path, run, instead } of JSON.parse(process.argv[2])) {
  const text = fs.readFileSync(path, "utf8");
  fs.writeFileSync(path, text.split(JSON.stringify(run)).join(JSON.stringify(instead)));
}`;function replaceScripts(replacements,commands,root){if(replacements.length===0)return void 0;const cases=replacements.map(({dir,name,run,instead})=>{const key=(0,common_shell.hD)(`${external_node_path_.
posix.join(root,dir)} ${name} ${run}`);return`  ${key}*) exec sh -c ${(0,common_shell.hD)(instead)}"\${script#${(0,common_shell.hD)(run)}}" ;;`});const shell=`#!/bin/sh
for script; do :; done
case "$(pwd -P) $npm_lifecycle_event $script" in
${cases.join("\n")}
esac
exec sh "$@"`;const edits=replacements.map(({dir,run,instead})=>({path:external_node_path_.posix.join(dir,"package.json"),run,instead}));const manifests2=[...new Set(edits.map(({path})=>(0,common_shell.
hD)(path)))].join(" ");const folders2=[".",...replacements.map(({dir})=>dir)];const mustEdit=commands.some(command=>OWN_SHELL.test(command))?"true":[...new Set(folders2)].map(dir=>`(cd ${(0,common_shell.
hD)(external_node_path_.posix.join(root,dir))}; ${HAS_OWN_SHELL})`).join(" || ");const saved=`"${runner.Sk}/manifests.tar"`;return{before:`if ${mustEdit}; then
${(0,runner._h)(`${runner.Sk}/swap.cjs`,SWAP)}
(cd ${(0,common_shell.hD)(root)} && tar -cf ${saved} ${manifests2} && node "${runner.Sk}/swap.cjs" ${(0,common_shell.hD)(JSON.stringify(edits))})
else
${(0,runner._h)(`${runner.Sk}/script-shell`,shell)}
export npm_config_script_shell="${runner.Sk}/script-shell" pnpm_config_script_shell="${runner.Sk}/script-shell"
fi`,after:`[ ! -e ${saved} ] || tar -xof ${saved} -C ${(0,common_shell.hD)(root)}`}};const javascript_toolchain_ACTION="actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0";function javascript_toolchain_toolchain(survey){
const manifest=fileNamed(survey,"package.json");if(!manifest&&!/\b(node|np[mx]|pnpm|yarn) /.test(survey.commands))return void 0;const{engines,volta}=parsePackage(survey.listing.text(".",manifest??""))??
{};const file=fileNamed(survey,".nvmrc",".node-version")??asdfFile(survey,/^node(js)? /m)??(volta?.node??engines?.node?manifest:void 0);const isBerry=survey.commands.includes("--immutable");const[isPnpm,
isYarn]=[/\bpnpm /.test(survey.commands),/\byarn /.test(survey.commands)];const stores=isPnpm?[]:isYarn?[isBerry?".yarn/berry/cache":".cache/yarn/v6"]:[".npm"];const version=file?{"node-version-file":file}:
{"node-version":"lts/*"};return{name:"Node",steps:[{uses:javascript_toolchain_ACTION,with:{...version,"package-manager-cache":false}},...isPnpm||isYarn?[{run:"npm install --global --force corepack@0.3\
4.0"}]:[]],reads:file?[file]:[],caches:stores.map(path=>({key:"node-cache-",paths:[path]}))}};const javascript_syntax_hook=(0,syntax.wC)(/^[\w.]*\.(before|after|extend|use|scoped|add|set)/);const statement=start=>(0,
syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(start),(0,syntax.AU)(javascript_syntax_hook));const test=statement(/^(await )?((\w+\.)?(it|test|describe)|suite|context|specify)(\.\w+)*\s*[(`<]/);
const javascript_syntax_assertion=statement(/^(await )?(expect\w*|assert\w*|should)\b|^(await )?\w+\.(assert\.\w+|ok|not\w*|is\w*|true\w*|fals\w*|\w*[eE]quals?|\w*[sS]ame|throws\w*|doesNot\w+|rejects|match\w*|regex|like|snapshot)\(|\.should\./);
const callable=(0,syntax.Q7)((0,syntax.EZ)("arrow_function function_expression"),(0,syntax.fO)("body","BODY"));const stub=(0,syntax.wC)(/([mM]ock|[sS]tub|[sS]py|[fF]ake|[pP]atch|nock)\w*[.(]/);const javascript_syntax_syntax={
grammars:{tsx:/\.tsx$/,typescript:/\.[cm]?ts$/,javascript:/\.[cm]?jsx?$/},comment:(0,syntax.EZ)("comment"),function:(0,syntax.bz)((0,syntax.Q7)((0,syntax.EZ)("function_declaration generator_function_d\
eclaration method_definition"),(0,syntax.fO)("name","NAME"),(0,syntax.fO)("body","BODY"),(0,syntax.AU)((0,syntax.wC)(/^((public|private|protected|static) )*(constructor\s*\(|set )/))),(0,syntax.Q7)((0,
syntax.EZ)("variable_declarator"),(0,syntax.fO)("name","NAME"),{has:{field:"value",...callable}}),(0,syntax.Q7)(callable,{inside:{inside:(0,syntax.EZ)("class_body"),has:{kind:"property_identifier",pattern:"\
$NAME"}}}),(0,syntax.Q7)((0,syntax.EZ)("pair"),(0,syntax.fO)("key","NAME"),{has:{field:"value",...callable}}),(0,syntax.Q7)((0,syntax.EZ)("assignment_expression"),(0,syntax.fO)("left","NAME"),{has:{field:"\
right",...callable}}),(0,syntax.Q7)(callable,{inside:(0,syntax.EZ)("export_statement")},{inside:{has:{pattern:"$NAME",field:"value"}}})),emptied({path,body}){const nothing=/\.[cm]?tsx?$/.test(path)?"u\
ndefined as never":"undefined";return body.startsWith("{")?(0,syntax.JM)(`if (Boolean(1)) return ${nothing};`,body):`(Boolean(1) ? ${nothing} : ${body})`},binary:(0,syntax.EZ)("binary_expression"),literal:(0,
syntax.Q7)((0,syntax.EZ)("number string true false"),(0,syntax.AU)({inside:(0,syntax.EZ)("import_statement export_statement expression_statement")}),(0,syntax.AU)({inside:{kind:"arguments",inside:(0,syntax.
wC)(/^(require|import)\(/)}})),effect:(0,syntax.bz)((0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.ux)((0,syntax.EZ)("statement_block"))),(0,syntax.EZ)("throw_statement")),noEffect:";",
assertion:javascript_syntax_assertion,addition:(0,syntax.bz)(test,javascript_syntax_assertion,(0,syntax.Q7)((0,syntax.bz)((0,syntax.EZ)("for_statement for_in_statement"),statement(/^[^(]*\.forEach\(|^;?\[/)),
(0,syntax.G)(test)),(0,syntax.Q7)((0,syntax.EZ)("import_statement"),{has:{kind:"import_clause",pattern:"$NAME"}}),(0,syntax.Q7)((0,syntax.EZ)("import_specifier shorthand_property_identifier_pattern"),
{pattern:"$NAME"}),(0,syntax.Q7)((0,syntax.EZ)("function_declaration class_declaration"),(0,syntax.fO)("name","NAME")),(0,syntax.Q7)((0,syntax.EZ)("export_statement"),{has:(0,syntax.fO)("name","NAME")}),
(0,syntax.Q7)((0,syntax.EZ)("lexical_declaration variable_declaration"),{has:(0,syntax.fO)("name","NAME")},(0,syntax.AU)(stub)),(0,syntax.Q7)((0,syntax.EZ)("array object"),{inside:(0,syntax.EZ)("array")})),
sharedHook:/^.*__mocks__\//,typeAssertion:/\b(expect(Type\w*|Error|Assignable)|assertType)\b|@ts-expect-error/,failingLine:'process.on("exit", () => process.exit(1));',suppression:/@ts-(?:nocheck|ignore|expect-error)|(?:es|ox|ts)lint[-:]disable|\/\*\s*eslint |biome-ignore|(?:istanbul|c8|v8) ignore|node:coverage (?:disable|ignore)/};
;const javascript={...javascript_conventions.T,syntax:javascript_syntax_syntax,checkSettings:javascript_check_settings_checkSettings,detect:detectNode,runners:javascript_runners_runners,runnerPrograms:[
"vitest","jest","mocha","ava","uvu","tape","tap"],launchers,packageScripts:{manifest:"package.json",behind:scriptsBehind,withBase:withBaseScripts,replace:replaceScripts,findsOwnPrograms:/^yarn /},taskRunners:[
"npm","pnpm","yarn"],checkers:/prettier|biome|\b(standard|xo|tsd|attw|knip)\b|--noEmit/i,typeChecker:/\btsc\b/,stopsChecker:STOPS_TSC,requirement,rewrite,prepare:preload_prepare,readReport,importError:/(?:^[# \t]*|Error(?: \[\w+\])?: |error: ['"]?)(?:Cannot find (?:module|package) ['"]|The requested module .* does not provide|Named export .* not found|Failed to (?:load|resolve) (?:url|import|entry))/,
compileError:/^[# ]*SyntaxError\b(?!.*JSON)|error TS\d+|Exception during run:/,noise:{progress:[/^[#ℹ] (?:(?:suites|cancelled|skipped|todo) 0|duration_ms [\d.]+)$/],coverage:[/^(?:[#ℹ] )?[^|]*(?:\| +[\d.]* *){3,4}\|[^|]*$/,
/^(?:[#ℹ] )?-+(?:\|-+){3,}$|^(?:[#ℹ] )?[Ff]ile +\|.*%|^[#ℹ] (?:-{20,}$|(?:start|end) of coverage report)/,/^(?:Statements|Branches|Functions|Lines) +: [\d.]+%|^=+ Coverage summary =+$|^ *% Coverage report from/],
recap:{failure:/^ +● /m,section:/^Summary of all failing tests\n[^]*?(?=^Test Suites:)/m},testOutput:{printed:/^std(?:out|err) \| (.+ > .+)\n(?:.+\n)*/gm}},languageServers:language_server_languageServers,
mirrors:javascript_mirrors_mirrors,devServer,toolchain:javascript_toolchain_toolchain};;const servedIfThereIs=(file,command,port)=>listing=>listing.has(".",file)?{command,port,dir:"."}:void 0;;const php_check_settings_checkSettings=[
{files:/(^|\/)phpunit[.\w]*\.xml(\.dist)?$/,isRunner:true},{files:/(^|\/)composer\.json$/,keys:/^scripts\.(test|lint|check)/},{files:/(^|\/)\.?(phpstan|psalm|phpcs)[\w.-]*\.(neon|xml)(\.dist)?$/}];var php_conventions=__webpack_require__(
19015);;const QUIET="--no-interaction --no-progress";const detect_FROM_REGISTRY=/^[a-z0-9][\w.-]*\/[\w.-]+:[\w\s.*^~|,<>=@-]+$/;function tableIn(text,key){const manifest=(0,json.q)(text);return(0,json.
b)(manifest)&&(0,json.b)(manifest[key])?manifest[key]:{}}const detect_required=text=>["require","require-dev"].flatMap(key=>Object.entries(tableIn(text,key))).map(([name,version])=>`${name}:${String(version)}`);
function detectPhp(listing){const dirs=listing.foldersWith(/^composer\.json$/);const tests=listing.paths.filter(path=>php_conventions.T.collected.test(path)&&!/(^|\/)vendor\//.test(path));const packages=dirs.
flatMap(dir=>{const text=listing.text(dir,"composer.json");const manifest=(0,json.q)(text);const own=tests.filter(path=>(0,folders.pA)(dirs,path)===dir).map(path=>external_node_path_.posix.relative(dir,
path));const needs=detect_required(text).map(entry=>entry.replace(/:.*/s,""));const test2=own.length>0?testCommand(listing,dir,needs,own):void 0;return test2&&(0,json.b)(manifest)?[{dir,name:String(manifest.
name),needs,test:test2}]:[]});const tools=dirs.filter(dir=>packages.some(each=>each.test.includes(`${external_node_path_.posix.relative(each.dir,dir)}/vendor/bin/`)));return{projects:packages.map(({dir,
needs,test:test2})=>({dir,language:"php",uses:packages.filter(({name})=>needs.includes(name)).map(other=>other.dir),commands:{test:test2},extras:analysersOf(listing,dir,needs)})),installers:[...new Set(
[...packages.map(({dir})=>dir),...tools])].map(dir=>installerOf(listing,dir)),formatters:[]}}function testCommand(listing,dir,needs,tests){const scripts=tableIn(listing.text(dir,"composer.json"),"scri\
pts");const call2=["test","tests","phpunit"].flatMap(name=>scripts[name]??[]).filter(line=>typeof line==="string").map(line=>line.replace(/^@php /,"php ")).find(line=>/^(\w+=\S+ )*(php (-d ?\S+ )*)?\S*\b(phpunit|pest)( |$)/.
test(line)&&!line.startsWith("@"));if(call2)return call2;if(needs.includes("pestphp/pest"))return"pest";if(listing.has(dir,"phpunit.xml","phpunit.xml.dist","phpunit.dist.xml")){return needs.includes("\
symfony/phpunit-bridge")&&!needs.includes("phpunit/phpunit")?"simple-phpunit":"phpunit"}if(needs.includes("phpunit/phpunit"))return`phpunit ${(0,common_shell.hD)(tests[0]?.split("/")[0]??".")}`;return scripts.
test?"composer test":void 0}function analysersOf(listing,dir,needs){const isSetUp=listing.has(dir,"phpstan.neon","phpstan.neon.dist","phpstan.dist.neon");const run="phpstan analyse --no-progress --err\
or-format=raw";return isSetUp&&needs.includes("phpstan/phpstan")?[{name:"phpstan",kind:"types",run}]:[]}function installerOf(listing,dir){const hasLock=listing.has(dir,"composer.lock");return{dir,install:`\
composer ${hasLock?"install":"update"} ${QUIET}`,update:`${hasLock?`composer install ${QUIET} || `:""}composer update ${QUIET}`,manifests:/(^|\/)composer\.(json|lock)$/,fetch(edits){const added=addedBy(
edits,detect_required).filter(entry=>detect_FROM_REGISTRY.test(entry));return{run:eachOf(added.map(entry=>`composer require --no-scripts --no-plugins ${QUIET} ${(0,common_shell.hD)(entry)}`))}}}};const flags=`\
--log-junit "${runner.Sk}/phpunit-$RANDOM$RANDOM.xml"`;const drop=/ --(?:stop-on-\w+|log-junit[ =]\S+)(?=\s|$)/g;function byClass({args,files}){const names=files.map(file=>external_node_path_.posix.basename(
file,".php"));if(args.some(word=>word.startsWith("--filter"))||names.some(name=>!/^\w+$/.test(name)))return void 0;return["--filter",(0,common_shell.hD)(`/\\b(${names.join("|")})::/`),...args]}const php_runners_runners=[
{call:(0,runner.DM)("(?:simple-)?phpunit(?:\\.phar)?"),flags,drop,select:byClass},{call:(0,runner.DM)("pest"),flags,drop,select:byPath(/^--(ci|colors|compact|coverage|parallel)$/)}];const runners_launchers={
php:[]};;const php_toolchain_ACTION="shivammathur/setup-php@f3e473d116dcccaddc5834248c87452386958240 # 2.37.2";function php_toolchain_toolchain(survey){if(!/\b(composer|php|phpunit|pest)(\s|$)/.test(survey.
commands))return void 0;const file=fileNamed(survey,".php-version");const reads=file?[file]:["composer.json"].filter(name=>survey.listing.has(".",name));const isDeclared=/"phpunit\/phpunit"/.test(survey.
listing.text(".","composer.json"));const tools=/^phpunit\b/m.test(survey.commands)&&!isDeclared?"composer, phpunit":"composer";return{name:"PHP",steps:[{uses:php_toolchain_ACTION,with:{...file&&{"php-\
version-file":file},tools,coverage:"none"}}],reads,caches:[]}};const php_syntax_assertion=(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(\$this->|(self|static|Assert)::)?assert\w*\(/));
const syntax_EMPTY={void:"",int:"0",float:"0.0",bool:"false",string:"''",array:"[]"};const php_syntax_syntax={grammars:{php:/\.php$/},comment:(0,syntax.EZ)("comment"),function:(0,syntax.Q7)((0,syntax.
EZ)("function_definition method_declaration"),(0,syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.wC)(/^__construct$/))),(0,syntax.fO)("body","BODY"),(0,syntax.AU)({has:{field:"return_type",...(0,syntax.
AU)((0,syntax.wC)(/^(\?.*|.*\bnull\b.*|mixed|void|int|float|bool|string|array)$/))}}),(0,syntax.mt)((0,syntax.fO)("return_type","RESULT"))),emptied:({body,result})=>(0,syntax.JM)(`return ${syntax_EMPTY[result]??
"null"};`,body),binary:(0,syntax.EZ)("binary_expression"),literal:(0,syntax.Q7)((0,syntax.EZ)("integer float string boolean"),(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("declare_statement attribute")))),
effect:(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.ux)((0,syntax.EZ)("compound_statement"))),noEffect:";",assertion:php_syntax_assertion,addition:(0,syntax.bz)(php_syntax_assertion,(0,
syntax.EZ)("namespace_use_declaration"),(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^(it|test|yield)\b/)),(0,syntax.Q7)((0,syntax.EZ)("method_declaration function_definition"),(0,
syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.wC)(/^(setUp|tearDown)/)))),(0,syntax.Q7)((0,syntax.EZ)("class_declaration"),(0,syntax.fO)("name","NAME")),(0,syntax.Q7)((0,syntax.EZ)("array_element_i\
nitializer"),(0,syntax.wC)(/\]$/))),suppression:/@phpstan-ignore|@psalm-suppress|phpcs:(?:ignore|disable)|@codeCoverageIgnore/};;const php={...php_conventions.T,syntax:php_syntax_syntax,checkSettings:php_check_settings_checkSettings,
detect:detectPhp,runners:php_runners_runners,launchers:runners_launchers,importError:/\b(?:Class|Interface|Trait) ["'][\w\\]+["'] not found|Failed opening required '/,compileError:/\bParse ?[Ee]rror: /,
devServer:servedIfThereIs("artisan","php artisan serve --port 8000",8e3),toolchain:php_toolchain_toolchain};;const SHARED=/(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/;const python_check_settings_checkSettings=[
{files:/(^|\/)(\.?pytest\.(ini|toml)|\.coveragerc|noxfile\.py)$/,isRunner:true},{files:SHARED,keys:/^(tool[.:])?(pytest|coverage)\b|^testenv.*\.commands$/,isRunner:true},{files:SHARED,keys:/^(tool\.)?(ruff|mypy|pyright|ty|flake8|pylint)\b/},
{files:/(^|\/)(\.?ruff\.toml|\.?mypy\.ini|\.flake8|\.?pylintrc|pyrightconfig\.json)$/}];var python_conventions=__webpack_require__(85503);var smol_toml_dist=__webpack_require__(3292);var or_else=__webpack_require__(
28697);;const parseToml=text=>(0,or_else.N)(()=>(0,smol_toml_dist.qg)(text),{});const valueAt=(value,...keys)=>keys.reduce((found,key)=>(0,json.b)(found)?found[key]:void 0,value);function tableAt(value,...keys){
const found=valueAt(value,...keys);return(0,json.b)(found)?found:{}};const REQUIREMENT_FILES=["","-dev","_dev","-test","_test","/base","/dev","/test"].map(suffix=>`requirements${suffix}.txt`).concat("\
dev-requirements.txt","test-requirements.txt");const DEPENDENCY_TABLES=["dependency-groups",...["dependencies","optional-dependencies","requires-python"].map(key=>`project.${key}`),...["dependencies",
"dev-dependencies","group","extras","source"].map(key=>`tool.poetry.${key}`)];const normal=name=>name.toLowerCase().replace(/[-_.]+/g,"-");const nameOf=requirement2=>normal(/^[\w.-]*/.exec(requirement2)?.[0]??
"");const strings=value=>[value].flat(2).filter(entry=>typeof entry==="string");function requirementsIn(text,path){if(path.endsWith(".txt"))return text.split("\n").map(line=>line.replace(/[#;\\].*/,"").
trim());const toml=parseToml(text);const poetry=tableAt(toml,"tool","poetry");return[...strings(valueAt(toml,"project","dependencies")),...strings(Object.values(tableAt(toml,"project","optional-depend\
encies"))),...strings(Object.values(tableAt(toml,"dependency-groups"))),...[poetry,...Object.values(tableAt(poetry,"group"))].flatMap(group=>Object.keys(tableAt(group,"dependencies")))].map(requirement2=>requirement2.
replace(/;.*/,"").trim())};const MARKERS=/^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|pytest\.ini|tox\.ini|manage\.py)$/;const TEST_FOLDER=/(^|\/)tests?$/;const isTestFolder=(listing,dir)=>TEST_FOLDER.
test(dir)&&!declaresPackage(listing,dir)&&!listing.has(dir,"uv.lock");function declaresPackage(listing,dir){const pyproject=parseToml(listing.text(dir,"pyproject.toml"));const keys=["project","build-s\
ystem",...DEPENDENCY_TABLES];return listing.has(dir,"setup.py","poetry.lock")||keys.some(key=>valueAt(pyproject,...key.split(".")))}function installedFrom(listing,dir){if(declaresPackage(listing,dir)||
listing.has(dir,...REQUIREMENT_FILES))return dir;return dir==="."?void 0:installedFrom(listing,external_node_path_.posix.dirname(dir))}function projectFolders(listing){const marked=listing.foldersWith(
MARKERS);const own=marked.filter(dir=>!isTestFolder(listing,dir));const owners=marked.map(dir=>(0,folders.pA)(own,dir)??external_node_path_.posix.dirname(dir));return[...new Set(owners.flatMap(dir=>[installedFrom(
listing,dir)??dir,dir]))]}function packageOf(listing,dir,dirs,testNames){const pyproject=parseToml(listing.text(dir,"pyproject.toml"));const names=["pyproject.toml","setup.py","setup.cfg","tox.ini",...REQUIREMENT_FILES];
const textIn=folder=>names.map(name2=>listing.text(folder,name2)).join("\n");const text=textIn(dir);const root=(0,folders.pA)(listing.foldersWith(/^uv\.lock$/),dir)??installedFrom(listing,dir)??dir;const testFolders=listing.
foldersWith(/requirements.*\.txt$|^pytest\.ini$/).filter(folder=>isTestFolder(listing,folder)&&(0,folders.pA)(dirs,folder)===dir);const name=valueAt(pyproject,"project","name")??valueAt(pyproject,"too\
l","poetry","name");const usesPytest=/\bpytest-django\b/.test(textIn(root))||[dir,...testFolders].some(at=>/\bpytest\b/.test(textIn(at))||listing.has(at,"pytest.ini","conftest.py"));const isDjango=!usesPytest&&
listing.has(dir,"manage.py");return{dir,name:normal(typeof name==="string"?name:/\bname\s*=\s*["']?([\w.-]+)/.exec(text)?.[1]??""),pyproject,text,root,testFolders,testNames,tests:testNames.length>0?isDjango?
"django":"pytest":void 0}}function namesNeededBy(listing,{dir}){const manifests2=["pyproject.toml",...REQUIREMENT_FILES];const listed=manifests2.flatMap(name=>requirementsIn(listing.text(dir,name),name));
const names=listed.map(entry=>nameOf(entry.replace(/^(-e )?\.\.?\/(.*\/)?(?=.)/,"")));return[...names,...(listing.text(dir,"setup.py").match(/(?<=["'])[\w.-]+/g)??[]).map(normal)]}function siblingsOf(listing,own,packages){
const needed=namesNeededBy(listing,own).filter(Boolean);return packages.filter(other=>other!==own&&needed.includes(other.name))};const installer_MANIFESTS=/(^|\/)(pyproject\.toml|setup\.(py|cfg)|(uv|poetry)\.lock|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/;
const FOR_TESTS=/^(dev|tests?|testing|lint)$/;const FROM_INDEX=/^\w[\w.-]*(?<!\.whl|\.gz|\.zip)(\[[\w,. -]+\])?\s*([<>=!~]=?=?\s*[\w.*+!-]+\s*,?\s*)*$/;const PYTHON=".venv/bin/python";const CREATE=`([\
 -e .venv ] || (venv=$(mktemp -dp ~ .venv-XXXX) && ln -s "$venv" .venv && python3 -m venv --system-site-packages --without-pip "$venv"))`;const LINK_POETRYS=`([ -e .venv ] || ln -s "$(poetry env info \
--path)" .venv)`;const WITH_PIP=`(${PYTHON} -c 'import pip' 2>/dev/null || ${PYTHON} -m ensurepip)`;function installer_provide(tool,version){const folder=`~/.local/share/${tool}-venv`;const steps=[`py\
thon3 -m venv ${folder}`,`${folder}/bin/pip install --quiet ${tool}${version}`];return`${tool} --version &>/dev/null || { ${steps.join(" && ")} && mkdir -p ~/.local/bin && ln -sf ${folder}/bin/${tool}\
 ~/.local/bin; }`}const asRange=setting=>typeof setting==="string"&&setting.trim()?(0,common_shell.hD)(setting.trim().replace(/^\d/,"==$&")):void 0;const POETRY_FOR_LOCK=`"$(sed -nE '1s/.* Poetry ([0-\
9]+).*/==\\1.*/p' poetry.lock 2>/dev/null)"`;function changesDependencies({path,before,after}){const tables=text=>{const toml=parseToml(text);return JSON.stringify(DEPENDENCY_TABLES.map(key=>valueAt(toml,
...key.split("."))))};return external_node_path_.posix.basename(path)!=="pyproject.toml"||tables(before)!==tables(after)}function installer_installerOf(listing,own,packages){const{dir,pyproject}=own;const wanted=table=>Object.
keys(table).filter(name=>FOR_TESTS.test(name));const extras=wanted(tableAt(pyproject,"project","optional-dependencies"));const groups=wanted(tableAt(pyproject,"dependency-groups"));const pip=listing.has(
dir,"uv.lock")?"uv pip install":`${PYTHON} -m pip install --quiet`;const served=packages.filter(({root})=>root===dir);const forTests2=served.flatMap(({testFolders})=>testFolders.flatMap(at=>REQUIREMENT_FILES.
map(name=>`${at}/${name}`))).filter(path=>listing.has(".",path)).map(path=>`-r ${(0,common_shell.hD)(external_node_path_.posix.relative(dir,path))}`);const andForTests=forTests2.length>0?` && ${pip} ${forTests2.
join(" ")}`:"";const installer=(install2,update=install2)=>({dir,install:install2,update,manifests:installer_MANIFESTS,fetch(edits){const added=addedBy(edits,requirementsIn).filter(entry=>FROM_INDEX.test(
entry));const outside=added.filter(entry=>!packages.some(({name})=>name===nameOf(entry)));return{run:eachOf(outside.length>0?[`${pip} --only-binary :all: ${outside.map(common_shell.hD).join(" ")}`]:[])}}});
const flags2=(flag,names)=>names.map(name=>` --${flag} ${name}`).join("");if(listing.has(dir,"uv.lock")){const sync=`uv sync --all-packages${flags2("extra",extras)}${flags2("group",groups)}`;return{...installer(
`${sync} --locked${andForTests}`,`${sync} --inexact${andForTests}`),provide:installer_provide("uv",asRange(valueAt(pyproject,"tool","uv","required-version"))??"")}}if(listing.has(dir,"poetry.lock")||valueAt(
pyproject,"tool","poetry","dependencies")){const install2=`poetry install${flags2("extras",extras)} && ${LINK_POETRYS}${andForTests}`;return{...installer(install2,`poetry lock && ${install2}`),matters:changesDependencies,
provide:installer_provide("poetry",asRange(valueAt(pyproject,"tool","poetry","requires-poetry"))??POETRY_FOR_LOCK)}}const siblings=siblingsOf(listing,own,packages).map(other=>`-e ${(0,common_shell.hD)(
`./${external_node_path_.posix.relative(dir,other.dir)}`)}`);const targets=[...siblings,...pipTargets(listing,own,extras,groups),...forTests2];const steps=[CREATE,...targets.length>0?[WITH_PIP,`${pip}\
 ${targets.join(" ")}`]:[],...served.some(({tests})=>tests==="pytest")?[`(${PYTHON} -c 'import pytest' 2>/dev/null || (${WITH_PIP} && ${pip} pytest))`]:[]];return{...installer(steps.join(" && ")),extra:edits=>extraInstall(
edits,pip,dir)}}function pipTargets(listing,{dir,pyproject},extras,groups){const files=REQUIREMENT_FILES.filter(name=>listing.has(dir,name)).map(name=>`-r ${name}`);const grouped=strings(groups.map(name=>valueAt(
pyproject,"dependency-groups",name)));const hasSrc=listing.paths.some(path=>path.startsWith(external_node_path_.posix.join(dir,"src/")));if(listing.has(dir,"setup.py")||pyproject["build-system"]||pyproject.
project&&hasSrc){return[...files,`-e ${(0,common_shell.hD)(extras.length>0?`.[${extras.join(",")}]`:".")}`,...grouped.map(common_shell.hD)]}const optional=extras.map(name=>valueAt(pyproject,"project",
"optional-dependencies",name));return[...files,...[...strings([valueAt(pyproject,"project","dependencies"),...optional]),...grouped].map(common_shell.hD)]}function extraInstall(edits,pip,dir){const own=edits.
filter(({path})=>["pyproject.toml",...REQUIREMENT_FILES].includes(external_node_path_.posix.relative(dir,path).replace(/^(.*\/)?tests?\//,"")));const added=addedBy(own,requirementsIn).filter(entry=>FROM_INDEX.
test(entry));return added.length>0?`${WITH_PIP} && ${pip} ${added.map(common_shell.hD).join(" ")}`:void 0};function detectPython(listing,setup){const hasVenv=setup===void 0||/\.venv|\buv sync/.test(setup||
"");const marked=projectFolders(listing);const tests=listing.named(/^(test_.*|.*_test|tests?)\.py$/);const dirs=tests.some(path=>!(0,folders.pA)(marked,path))?[".",...marked]:marked;const packages=dirs.
filter(dir=>listing.paths.some(path=>path.endsWith(".py")&&(0,folders.UO)(dir,path))).map(dir=>packageOf(listing,dir,dirs,tests.filter(path=>(0,folders.pA)(dirs,path)===dir).map(path=>external_node_path_.
posix.basename(path))));const python2=({dir,root})=>hasVenv?external_node_path_.posix.join(external_node_path_.posix.relative(dir,root),PYTHON):"python3";const projects=packages.map(own=>detect_projectOf(
listing,own,packages,python2(own)));const checked=packages.filter((_,index)=>Object.values(projects[index]?.commands??{}).some(Boolean));return{projects,installers:packages.filter(({dir})=>checked.some(
({root})=>root===dir)).map(own=>installer_installerOf(listing,own,packages)),formatters:packages.flatMap(own=>detect_formatterOf(listing,own))}}function detect_projectOf(listing,own,packages,python2){
const needed=namesNeededBy(listing,own);const isSetUp=(tool,...files)=>needed.includes(tool)&&(new RegExp(`^\\[(tool\\.)?${tool}\\b`,"m").test(own.text)||listing.has(own.dir,...files));const skipVenv=listing.
has(own.root,"uv.lock")&&!own.text.includes(".venv")?" --extend-exclude=.venv":"";const linters=[...isSetUp("ruff","ruff.toml",".ruff.toml")?[`${python2} -m ruff check .`]:[],...isSetUp("flake8",".fla\
ke8")?[`${python2} -m flake8${skipVenv}`]:[]];const runner2=own.tests==="django"?"manage.py test":`-m pytest${pytestSettings(listing,own)}`;const test2=own.tests&&`${python2} ${runner2}`;const lender=installedFrom(
listing,own.dir)??own.dir;const siblings=siblingsOf(listing,own,packages).map(({dir})=>dir);const uses=lender===own.dir||lender==="."?siblings:[...siblings,lender];const commands={test:test2,lint:linters.
join(" && ")||void 0};const checkers=[...isSetUp("mypy","mypy.ini",".mypy.ini")?[{name:"mypy",targets:mypyTargets(listing,own)}]:[],...isSetUp("pyright","pyrightconfig.json")?[{name:"pyright",targets:""}]:
[]];const extras=checkers.flatMap(({name,targets})=>targets===void 0?[]:[{name,kind:"types",run:`${python2} -m ${name} ${targets}`.trim()}]);if(own.pyproject["build-system"]||listing.has(own.dir,"setu\
p.py")){const wheel=listing.has(own.root,"uv.lock")?"uv build --wheel -o":`${python2} -m pip wheel -q --no-deps . -w`;extras.push(packagingGate(`${wheel} "$(mktemp -d)"`,/^(pyproject\.toml|setup\.(py|cfg)|MANIFEST\.in)$/))}
const guessed=own.testNames.every(name=>name==="test.py")?["lint","test"]:["lint"];return{dir:own.dir,language:"python",uses,commands,guessed,extras}}function mypyTargets(listing,{dir,name,pyproject}){
const ini2=["mypy.ini",".mypy.ini","setup.cfg"].map(file=>listing.text(dir,file)).join("\n");const isNamed=["files","packages","modules"].some(key=>valueAt(pyproject,"tool","mypy",key));if(isNamed||/^\[mypy\][^[]*^(files|packages|modules)\s*=/m.
test(ini2))return"";const module=name.replaceAll("-","_");const exists=target=>listing.paths.some(path=>(0,folders.UO)(external_node_path_.posix.join(dir,target),path));return["src",module,`${module}.\
py`].find(target=>/^\w[\w.]*$/.test(target)&&exists(target))}function pytestSettings(listing,{dir,text,testFolders,testNames}){if(listing.has(dir,"pytest.ini")||/^\[(tool[.:])?pytest\b/m.test(text))return"";
const folder=testFolders.find(at=>listing.has(at,"pytest.ini"));if(folder)return` -c ${(0,common_shell.hD)(external_node_path_.posix.relative(dir,`${folder}/pytest.ini`))}`;return testNames.every(name=>/^tests?\.py$/.
test(name))?" -o 'python_files=test*.py'":""}function detect_formatterOf(listing,{dir,text}){const settings=text+listing.text(".",".pre-commit-config.yaml");const run=/ruff[ .-]format/.test(settings)?
"ruff format --force-exclude":/\bblack\b(?!["'])|\[tool\.black/.test(settings)&&"black -q";return run?[{dir,files:/\.pyi?$/,run:`${run} "$@"`}]:[]};const CERTAIN=["","reportUndefinedVariable","reportU\
nboundVariable"];const language_server_isCertain=({code,source})=>CERTAIN.includes(code)&&!/#(noqa|pylint:disable)/i.test(source);const pyright={program:"pyright-langserver",args:"--stdio",release:()=>({
spec:"pyright@1.1.414",integrity:"sha512-FPZZb51jepDX4eP7TEYDeNFtmE3WgwkkEcJpvH3/QmUSsj0EAy3LXu+xB4T/FWDejtsXlCfFr/rbWFjwuwuXww==",program:"langserver.index.js"}),folders:["venv/bin"],interpreter:"pyt\
hon",settings:({interpreter})=>({python:{pythonPath:interpreter,analysis:{autoSearchPaths:true}}}),isCertain:language_server_isCertain};const python_language_server_languageServers={name:"python",checkers:/\b(mypy|(based)?pyright|pyrefly|ty check)\b/,
ids:{".py":"python",".pyi":"python"},servers:[pyright]};;function readUnittest(output){if(!/^Ran \d+ tests? in /m.test(output))return{cases:[]};const[progress="",...blocks]=output.split(/^={70}\n/m);const faultsOf=new Map;
for(const block of blocks){const[,title=""]=/^(?:FAIL: |ERROR: )?(\w+ \([\w.]+\))/.exec(block)??[];const faults=faultsOf.get(title)??[];faults.push(block);faultsOf.set(title,faults)}const cases=progress.
split(/^(?=\w+ \([\w.]+\)(?: \.\.\. |$))/m).flatMap(entry=>{const[title,name="",place=""]=/^(\w+) \(([\w.]+)\)/.exec(entry)??[];if(!title)return[];const id2=place.endsWith(`.${name}`)?place:`${place}.${name}`;
const faults=faultsOf.get(title)??[];if(faults.length===0)return[{id:id2,file:id2,status:/ \.\.\. skipped /.test(entry)?"skipped":"passed"}];const message=faults.join("").replace(/^-{70}\n(Ran \d[^]*)?/gm,
"");return[{id:id2,file:id2.replace("unittest.loader._FailedTest.",""),status:"failed",faults:faults.length,message,kind:id2.includes("._FailedTest.")?"load":/^(setUp|tearDown)/.test(name)?"group":void 0}]});
return{cases}};function python_mirrors_mirrors(user,found){fromPip(user,found);fromUv(user,found)}function fromPip(user,found){const{env,read}=user;const files=["/etc/pip.conf",".pip/pip.conf",(0,mirrors.
uq)(user,"pip/pip.conf"),env.PIP_CONFIG_FILE];const sections=files.flatMap(path=>read(path).split(/^(?=\[)/m));const text=["[global]","[install]"].flatMap(name=>sections.filter(each=>each.startsWith(name))).
join("\n");const lines=text.replace(/^\s*[#;].*$/gm,"").replace(/\n[ \t]+/g," ").split("\n");const setting=name=>{const key=new RegExp(`^${name.replaceAll("_","[-_]")}\\s*[=:]`,"i");return env[`PIP_${name}`]||
lines.findLast(line=>key.test(line))?.replace(key,"").trim()};for(const name of["INDEX_URL","EXTRA_INDEX_URL","FIND_LINKS"])found.addresses(`PIP_${name}`,setting(name));const trusted=setting("TRUSTED_\
HOST");if(trusted)found.env.PIP_TRUSTED_HOST=trusted}function fromUv(user,found){const{env,read}=user;const toml=parseToml(read(env.UV_CONFIG_FILE??(0,mirrors.uq)(user,"uv/uv.toml")));const indexes=[toml.
index].flat().filter(json.b);const listed=isDefault=>indexes.filter(index=>Boolean(index.default)===isDefault&&!index.explicit).map(({name,url})=>[name,url].filter(part=>typeof part==="string").join("\
=")).join(" ");const inFile={UV_DEFAULT_INDEX:listed(true),UV_INDEX:listed(false),UV_INDEX_URL:toml["index-url"],UV_EXTRA_INDEX_URL:[toml["extra-index-url"]].flat().filter(url=>typeof url==="string").
join(" ")};for(const[name,value]of Object.entries(inFile))found.addresses(name,env[name]||value);for(const[name,value]of Object.entries(env)){if(/^UV_INDEX_\w+_(USERNAME|PASSWORD)$/.test(name))found.secret(
name,value)}};const PYTEST_SWITCHES=/^(-[qvsxl]+|-[rnWp]\S+|--(quiet|verbose|exitfirst|strict[\w-]*|doctest-modules|showlocals|cov-(branch|append)|disable-[\w-]+))$/;const UNITTEST_STOPS=/ (?:-f|--failfast|-q)(?=\s|$)/g;
const python_runners_runners=[{call:(0,runner.DM)("pytest|py\\.test"),drop:/ (?:-x|--exitfirst|--(?:maxfail|junit-?xml)[ =]\S+)(?=\s|$)/g,select:choice=>choice.args.includes("--pyargs")?void 0:byPath(
PYTEST_SWITCHES)(choice)},{call:(0,runner.DM)("unittest(?: discover)?"),flags:"-v",drop:UNITTEST_STOPS},{call:(0,runner.DM)("manage\\.py test"),flags:"-v 2",drop:UNITTEST_STOPS}];const python_runners_launchers={
python:[],...Object.fromEntries(["uv","poetry","pipenv","pdm","coverage"].map(name=>[name,["run"]]))};function runners_requirement([python2="",flag,module=""]){if(!/python[\d.]*$/.test(python2)||flag!==
"-m"||!/^\w+$/.test(module))return void 0;const test2=`${python2} -c 'import importlib.util as u; exit(not u.find_spec("${module}"))'`;return{what:`the Python module \`${module}\``,test:test2}}const PIPE=`${runner.
Sk}/pytest\\$PYTEST_CURRENT_TEST`;const TOX_PASSES_ON=["testenv","tool.tox.env_run_base","env_run_base"].map(section=>`${section}.pass_env+=PYTEST_ADDOPTS`).join(";");const runners_prepare=()=>({before:`\
mkfifo "${PIPE}"
exec 9<>"${PIPE}" 8<"${PIPE}"
cat <&8 >"${runner.Sk}/pytest.xml" 9>&- &
pytest_reader=$!
exec 8<&-
export PYTEST_ADDOPTS="--junitxml='${PIPE}' --continue-on-collection-errors --maxfail=0 $PYTEST_ADDOPTS"
export TOX_TESTENV_PASSENV="PYTEST_ADDOPTS $TOX_TESTENV_PASSENV"
export TOX_OVERRIDE="\${TOX_OVERRIDE:+$TOX_OVERRIDE;}${TOX_PASSES_ON}"`,after:"exec 9>&-; wait $pytest_reader"});;const python_toolchain_ACTION="actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889\
d02405 # v6.2.0";function python_toolchain_toolchain(survey){if(!/\b(python3?|pip3?|pytest|uv|poetry) /.test(survey.commands))return void 0;const project=fileNamed(survey,"pyproject.toml");const file=fileNamed(
survey,".python-version")??asdfFile(survey,/^python /m)??(/^(requires-)?python\s*=/m.test(survey.listing.text(".",project??""))?project:void 0);const managers=["uv","poetry"].filter(name=>new RegExp(`\
\\b${name} `).test(survey.commands));return{name:"Python",steps:[{uses:python_toolchain_ACTION,with:file?{"python-version-file":file}:{"python-version":"3.x"}},...managers.map(name=>({run:`pipx instal\
l ${name}`}))],reads:file?[file]:[],caches:managers.length>0?[]:[{key:"setup-python-",paths:[".cache/pip"]}]}};const python_syntax_assertion=(0,syntax.bz)((0,syntax.EZ)("assert_statement"),(0,syntax.Q7)(
(0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/^([\w.]+\.)?(assert\w*|raises)\(/)),(0,syntax.Q7)((0,syntax.EZ)("with_statement"),(0,syntax.wC)(/^with [\w.]*(raises|warns|assert\w+)\(/)));const docstring=(0,
syntax.Q7)((0,syntax.EZ)("expression_statement"),{has:(0,syntax.EZ)("string")});const python_syntax_hook=(0,syntax.wC)(/^(set_?[uU]p|tear_?[dD]own|pytest_?|collect_ignore|load_tests|run$|__(eq|ne|test)__)/);
const definition=(0,syntax.Q7)((0,syntax.EZ)("function_definition class_definition"),(0,syntax.fO)("name","NAME",(0,syntax.AU)(python_syntax_hook)));const python_syntax_syntax={grammars:{python:/\.pyi?$/},
comment:(0,syntax.bz)((0,syntax.EZ)("comment"),docstring),function:(0,syntax.Q7)((0,syntax.EZ)("function_definition"),(0,syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.wC)(/^__(init|new|post_init)__$/))),
(0,syntax.fO)("body","BODY")),emptied({body}){const nothing=/^\s*yield\b/m.test(body)?"yield from ()":"return None";const[doc]=/^[ru]?("""|'''|"|')(?:\\[^]|(?!\1)[^\\])*\1/i.exec(body)??[];return doc?
`${doc}; ${nothing}`:nothing},binary:(0,syntax.EZ)("binary_operator boolean_operator comparison_operator"),literal:(0,syntax.Q7)((0,syntax.EZ)("integer float string true false"),(0,syntax.AU)({inside:docstring}),
(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("type")))),effect:(0,syntax.Q7)((0,syntax.bz)((0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.AU)(docstring)),(0,syntax.EZ)("raise_statement")),
(0,syntax.ux)((0,syntax.EZ)("function_definition"))),noEffect:"pass",assertion:python_syntax_assertion,addition:(0,syntax.bz)(python_syntax_assertion,(0,syntax.EZ)("import_statement"),(0,syntax.Q7)((0,
syntax.EZ)("import_from_statement"),{pattern:"$NAME"},(0,syntax.AU)((0,syntax.wC)(/\*$/))),(0,syntax.Q7)((0,syntax.EZ)("dotted_name"),{pattern:"$NAME",inside:(0,syntax.EZ)("import_from_statement")}),(0,
syntax.Q7)(definition,(0,syntax.AU)({inside:(0,syntax.EZ)("decorated_definition")})),(0,syntax.Q7)((0,syntax.EZ)("decorated_definition"),{has:definition},(0,syntax.AU)((0,syntax.wC)(/autouse/))),(0,syntax.
Q7)((0,syntax.EZ)("expression_statement"),{has:(0,syntax.Q7)((0,syntax.EZ)("assignment"),(0,syntax.fO)("left","NAME",(0,syntax.Q7)((0,syntax.EZ)("identifier"),(0,syntax.AU)(python_syntax_hook))))},(0,
syntax.AU)((0,syntax.wC)(/[mM]ock|patch|setattr/))),(0,syntax.Q7)((0,syntax.EZ)("tuple list dictionary call"),{inside:(0,syntax.EZ)("list tuple")}),(0,syntax.Q7)((0,syntax.EZ)("string integer"),{inside:(0,
syntax.EZ)("list tuple")},(0,syntax.ux)((0,syntax.EZ)("decorator")))),docTest:/>>> .*(?:\n(?![ \t]*(?:>>>|"""|'''|\r?$)).*)*/gm,sharedHook:/^.*conftest\.py\n[^]*(\bpytest_\w+\(|autouse|collect_ignore|\n\w+\.[\w.]+ = )/,
isIndented:true,failingLine:"raise SystemExit(1)",suppression:/#\s*(?:(?:flake8|ruff):\s*)?noqa|#\s*(?:type|pyright|ty):\s*ignore|#\s*(?:mypy:|pylint:\s*(?:disable|skip)|pragma:\s*no cover)/i};;const python={
...python_conventions.T,syntax:python_syntax_syntax,checkSettings:python_check_settings_checkSettings,detect:detectPython,runners:python_runners_runners,runnerPrograms:["pytest","tox","nox"],launchers:python_runners_launchers,
checkers:/\b(ruff|flake8|mypy)\b|coverage report/i,compiledFiles:"*.pyc",requirement:runners_requirement,prepare:runners_prepare,readOutput:readUnittest,importError:/^(?:E +)?(?:ImportError|ModuleNotFoundError): |: No module named/,
compileError:/^[E ]*(?:Syntax|Indentation)Error\b/,noise:{progress:[/^(?:\S+\.py )?[.sxFE]+ +\[ *\d+%]$/,/^(?:platform \w+ -- Python|cachedir: |rootdir: |plugins: )/],coverage:[/^Name +Stmts +Miss|^\S+(?: +\d+){2,4} +[\d.]+%|^[-_=]+ (?:tests )?coverage[: ].*[-_=]$/],
recap:{failure:/^=+ (?:FAILURES|ERRORS) =+$/m,section:/^=+ short test summary info =+\n[^]*?(?=^(?:=+ )?\d+ (?:failed|passed|error))/m}},languageServers:python_language_server_languageServers,mirrors:python_mirrors_mirrors,
devServer:servedIfThereIs("manage.py","python manage.py runserver 8000",8e3),toolchain:python_toolchain_toolchain};;const ruby_check_settings_checkSettings=[{files:/(^|\/)(\.rspec|\.simplecov|Rakefile)$/,
isRunner:true},{files:/(^|\/)\.(rubocop|standard)[\w-]*\.yml$/}];var ruby_conventions=__webpack_require__(34429);;const INSTALL="bundle install || bundle install --local";const LINTERS=[{gem:"rubocop",
settings:".rubocop.yml",run:"rubocop --format emacs"},{gem:"standard",settings:".standard.yml",run:"standardrb"}];function detectRuby(listing){const dirs=listing.foldersWith(/^Gemfile$|\.gemspec$/);const tests=listing.
paths.filter(path=>ruby_conventions.T.collected.test(path));const testsIn=dir=>tests.filter(path=>(0,folders.pA)(dirs,path)===dir).map(path=>external_node_path_.posix.relative(dir,path));const tested=dirs.
filter(dir=>testsIn(dir).some(path=>/^(test|spec)\//.test(path)));const bundles=dirs.filter(dir=>listing.has(dir,"Gemfile"));return{projects:tested.map(dir=>ruby_detect_projectOf(listing,dir,(0,folders.
pA)(bundles,dir),testsIn(dir),tested)),installers:[...new Set(tested.flatMap(dir=>(0,folders.pA)(bundles,dir)??[]))].map(dir=>({dir,install:INSTALL,update:INSTALL,manifests:/(^|\/)(Gemfile(\.lock)?|[^/]+\.gemspec)$/,
fetch:()=>({run:"true"})})),formatters:[]}}const gemspecsIn=(listing,dir)=>listing.named(/\.gemspec$/).filter(path=>external_node_path_.posix.dirname(path)===dir).map(path=>external_node_path_.posix.basename(
path));function ruby_detect_projectOf(listing,dir,bundle,tests,all){const gemspecs=gemspecsIn(listing,dir);const manifests2=[listing.text(bundle??dir,"Gemfile"),...gemspecs.map(name=>listing.text(dir,
name))];const gems=manifests2.flatMap(text=>text.match(/(?<=^[^#\n]*(\bgem|_dependency)[ (]+(["']|%q<))[\w.-]+/gm)??[]);const needs=name=>gems.some(gem=>gem===name||gem.startsWith(`${name}-`));const exec=bundle===
void 0?"":"bundle exec ";const hasRspec=tests.some(path=>path.endsWith("_spec.rb"))&&(needs("rspec")||listing.has(dir,".rspec"));const others=tests.filter(path=>(hasRspec?/^test\//:/^(test|spec)\//).test(
path));const runners2=[...hasRspec?["rspec"]:[],...others.length>0?[unitRunner(listing,dir,needs)]:[]];const linter=LINTERS.find(({gem,settings})=>needs(gem)&&listing.has(dir,settings));const extras=linter?
[{name:"lint",kind:"lint",run:exec+linter.run}]:[];const[gemspec]=gemspecs;if(gemspec)extras.push(packagingGate(`gem build ${(0,common_shell.hD)(gemspec)} -o "$(mktemp)"`,/^[^/]+\.gemspec$/));const isUsed=other=>gemspecsIn(
listing,other).some(name=>gems.includes(external_node_path_.posix.parse(name).name));return{dir,language:"ruby",uses:all.filter(other=>other!==dir&&isUsed(other)),commands:{test:runners2.map(runner2=>exec+
runner2).join(" && ")},extras}}function unitRunner(listing,dir,needs){if(listing.has(dir,"config/application.rb")&&needs("rails"))return"rails test";const rakefile=listing.text(dir,"Rakefile");const hasTask=/TestTask\.(new|create)(\(?\s*[:"']test\b(?!:)|(\(\))?\s*(do\b|\{|$))|\btask\(?\s*[:"']?test\b(?!:)|\bHoe\.spec\b/m;
if(hasTask.test(rakefile))return"rake test";if(/TestTask\.(new|create)\(?\s*[:"']spec\b(?!:)/.test(rakefile))return"rake spec";return`ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{test_*,spec_*,tc\
_*,*_test,*_spec}.rb"].sort.each { require "./#{_1}" }'`};const SOURCE=String.raw`
module CastleReporter
  # Once tests run, a Ruby that they start is theirs, and may fail tests on purpose.
  def self.start
    @out ||= File.open(File.join(__dir__, "ruby-#{Process.pid}.xml"), "ab").tap do |out|
      out.sync = true
      ENV["RUBYOPT"] = ENV["RUBYOPT"].to_s.sub("-rcastle_reporter", "").strip
    end
  end

  def self.escape(text)
    text.to_s.b.gsub(/[<>&"\0]/n) { |char| "&##{char.ord};" }
  end

  def self.record(group, name, file, skipped, failure)
    name = name.to_s.b.gsub(/0x\h{8,}/n, "")
    outcome = failure ? "<failure>#{escape(failure)}</failure>" : skipped ? "<skipped/>" : ""
    start.write(%(<testcase classname="#{escape(group)}" name="#{escape(name)}" file="#{escape(file)}">#{outcome}</testcase>\n))
  end

  module ForMinitest
    def start(*)
      CastleReporter.start
      super
    end

    def record(result)
      super
      group = result.respond_to?(:klass) ? result.klass : result.class.name
      file = result.source_location.first if result.respond_to?(:source_location)
      failure = result.to_s unless result.passed? || result.skipped?
      # A spec's number changes when another is put before it.
      CastleReporter.record(group, result.name.sub(/\Atest_\d{4}_/, ""), file, result.skipped?, failure)
    end
  end

  module ForTestUnit
    def run(result, *, **)
      CastleReporter.start
      known = result.faults.size
      super
    ensure
      faults = result.faults.drop(known)
      failure = faults.find { |fault| %w[Failure Error].include?(fault.label) }&.long_display
      skipped = faults.any? { |fault| %w[Omission Pending].include?(fault.label) }
      file, = Kernel.instance_method(:method).bind(self).call(method_name).source_location
      CastleReporter.record(self.class.name, name.delete_suffix("(#{self.class.name})"), file, skipped, failure)
    end
  end

  module ForRSpec
    def start(*)
      CastleReporter.start
      super
    end

    def example_finished(example)
      super
      result = example.execution_result
      failure = "#{result.exception.class}: #{result.exception.message}\n#{example.location}" if result.status == :failed
      name = example.full_description.sub(/example at \S+\z/, "example")
      CastleReporter.record(nil, name, example.metadata[:rerun_file_path], result.status == :pending, failure)
    end
  end

  listeners = {
    "Minitest::CompositeReporter" => ForMinitest,
    "Test::Unit::TestCase" => ForTestUnit,
    "RSpec::Core::Reporter" => ForRSpec
  }
  name_of = Module.instance_method(:name)
  listen = lambda do |klass|
    name = name_of.bind(klass).call
    # A file may open the class only to nest something in it.
    klass.prepend(listeners.delete(name)) if listeners.key?(name) && klass.instance_methods(false).size > 2
  end
  # Ruby loads what its command line requires before what RUBYOPT does.
  ObjectSpace.each_object(Class, &listen)
  TracePoint.new(:end) { |point| listen.call(point.self) }.enable
end`;const reporter={before:`${(0,runner._h)(`${runner.Sk}/castle_reporter.rb`,SOURCE)}
export RUBYLIB="${runner.Sk}\${RUBYLIB:+:$RUBYLIB}" RUBYOPT="$RUBYOPT -rcastle_reporter"`};;const ruby_runners_runners=[{call:(0,runner.DM)("rspec"),flags:"--no-fail-fast",drop:/ --fail-fast(?:=\d+)?(?=\s|$)/g,
select:choice=>{const files=choice.files.filter(file=>file.endsWith("_spec.rb"));return byPath(/^(-[bw]|-f\w+|--(backtrace|colou?r|tty|warnings))$/)({...choice,files})}},{call:(0,runner.DM)("rails tes\
t"),drop:/ (?:-f|--fail-fast)(?=\s|$)/g,select:choice=>byPath(/^-[bdvw]$/)({...choice,files:choice.files.filter(file=>file.startsWith("test/"))})},{call:(0,runner.DM)("rake (?:test|spec)"),select:({args,
files})=>args.length>0||files.some(file=>!/^test\/[\w./-]+$/.test(file))?void 0:[(0,common_shell.hD)(`TEST={${files.join(",")}}`)]},{call:(0,runner.DM)("ruby","(?= .*\\b(?:test|spec)|.*_(?:test|spec)\\.\
rb)")}];const ruby_runners_launchers={bundle:["exec"]};;const ruby_toolchain_ACTION="ruby/setup-ruby@0dafeac902942906541bc140009cdbf32665b601 # v1.315.0";function ruby_toolchain_toolchain(survey){if(!/(^|\s)(bundle|rake|rspec|ruby)(\s|$)/.
test(survey.commands))return void 0;const file=survey.listing.has(".",".ruby-version")?".ruby-version":asdfFile(survey,/^ruby /m);return{name:"Ruby",steps:[{uses:ruby_toolchain_ACTION,with:{"ruby-vers\
ion":file??"ruby"}}],reads:file?[file]:[],caches:[]}};const syntax_call=start=>(0,syntax.Q7)((0,syntax.EZ)("call"),(0,syntax.wC)(start));const ruby_syntax_assertion=syntax_call(/^(assert\w*|refute\w*|expect|_)[ (]/);
const ruby_syntax_syntax={grammars:{ruby:/\.rb$/},comment:(0,syntax.EZ)("comment"),function:(0,syntax.Q7)((0,syntax.EZ)("method singleton_method"),(0,syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.wC)(
/^initialize$/))),(0,syntax.fO)("body","BODY")),emptied:()=>"nil",binary:(0,syntax.EZ)("binary"),literal:(0,syntax.Q7)((0,syntax.EZ)("integer float string true false"),(0,syntax.AU)((0,syntax.ux)(syntax_call(
/^(require|autoload)/)))),effect:(0,syntax.Q7)((0,syntax.EZ)("call assignment operator_assignment"),{inside:(0,syntax.EZ)("body_statement then")}),noEffect:"nil",assertion:ruby_syntax_assertion,addition:(0,
syntax.bz)(ruby_syntax_assertion,syntax_call(/^(RSpec\.)?(it|specify|test|should|describe|context|require)[ (]/),(0,syntax.Q7)((0,syntax.EZ)("method"),(0,syntax.fO)("name","NAME",(0,syntax.AU)((0,syntax.
wC)(/^(setup|teardown|run|(before|after)_\w+)$/)))),(0,syntax.Q7)((0,syntax.EZ)("class module"),(0,syntax.fO)("name","NAME")),(0,syntax.Q7)((0,syntax.EZ)("assignment"),(0,syntax.fO)("left","NAME",(0,syntax.
EZ)("identifier constant")))),failingLine:"exit 1",suppression:/#\s*(?:(?:rubocop|standard):(?:disable|todo)|:nocov:)/};;const ruby={...ruby_conventions.T,syntax:ruby_syntax_syntax,checkSettings:ruby_check_settings_checkSettings,
detect:detectRuby,runners:ruby_runners_runners,runnerPrograms:["rspec","rake"],taskRunners:["rake"],launchers:ruby_runners_launchers,prepare:called=>called.length===0||called.some(each=>ruby_runners_runners.
includes(each))?reporter:void 0,importError:/cannot load such file -- |uninitialized constant [A-Z]/,compileError:/\(SyntaxError\)$|^SyntaxError:/,devServer:servedIfThereIs("bin/rails","bin/rails serv\
er --port 3000",3e3),toolchain:ruby_toolchain_toolchain};;const rust_check_settings_checkSettings=[{files:/(^|\/)Cargo\.toml$/,keys:/^(package\.autotests|(lib|bin|test)\.(test|doctest|harness)|test\.required-features|workspace\.((default-)?members|exclude))$|^(workspace\.)?lints\./},
{files:/(^|\/)\.cargo\/config\.toml$/,keys:/\.runner$/},{files:/(^|\/)(nextest|\.?clippy)\.toml$/}];var rust_conventions=__webpack_require__(11407);;const TABLES=["dependencies","dev-dependencies","bu\
ild-dependencies"];const rust_detect_FROM_REGISTRY=/^(version|registry|package|features|default-features|optional|workspace)$/;function detectCargo(listing){const all=listing.foldersWith(/^Cargo\.toml$/).
map(dir=>({dir,toml:parseToml(listing.text(dir,"Cargo.toml"))}));const workspaces=all.filter(({toml})=>toml.workspace).map(({dir})=>dir);const crates=all.filter(({toml})=>toml.package);const rootOf=dir=>(0,
folders.pA)(workspaces,dir)??dir;return{projects:crates.map(({dir,toml})=>{const needed=detect_namesNeededBy(toml);const uses=crates.filter(other=>needed.includes(valueAt(other.toml,"package","name")));
const usesClippy=/lints\.clippy/.test(listing.text(dir,"Cargo.toml")+listing.text(rootOf(dir),"Cargo.toml"));const lint=usesClippy||listing.has(rootOf(dir),"clippy.toml",".clippy.toml")?"cargo clippy":
void 0;return{dir,language:"rust",uses:uses.map(other=>other.dir),commands:{lint,test:"cargo test"}}}),installers:[...new Set(crates.map(({dir})=>rootOf(dir)))].map(dir=>({dir,install:"cargo fetch",update:"\
cargo fetch",cache:"target",manifests:/(^|\/)Cargo\.(toml|lock)$/,fetch(edits){const manifests2=edits.filter(({path,before})=>path.endsWith(".toml")&&before);return{run:"cargo fetch",files:Object.fromEntries(
manifests2.map(edit=>[edit.path,detect_withNewVersions(edit)]))}}})),formatters:crates.map(({dir,toml})=>{const shared=valueAt(all.find(other=>other.dir===rootOf(dir))?.toml,"workspace","package","edi\
tion");const edition=[valueAt(toml,"package","edition"),shared].find(year=>/^\d+$/.test(JSON.stringify(year??"").slice(1,-1)));const format=`rustfmt --edition ${typeof edition==="string"?edition:"2015"}\
 <"$file"`;return{dir,files:/\.rs$/,run:`for file; do text=$(${format}) && printf '%s\\n' "$text" >"$file"; done`}})}}const detect_namesNeededBy=toml=>[toml,...Object.values(tableAt(toml,"target"))].flatMap(
section=>TABLES.flatMap(table=>Object.entries(tableAt(section,table)))).map(([name,source])=>valueAt(source,"package")??name);function detect_withNewVersions({before,after}){const[manifest,changed]=[parseToml(
before),parseToml(after)];const isPlain=source=>!(0,json.b)(source)||Object.keys(source).every(key=>rust_detect_FROM_REGISTRY.test(key));for(const keys of[[],["workspace"]]){for(const table of TABLES){
const plain=Object.entries(tableAt(changed,...keys,table)).filter(([,source])=>isPlain(source));const section=tableAt(manifest,...keys);if(plain.length>0)section[table]={...tableAt(section,table),...Object.
fromEntries(plain)}}}return(0,smol_toml_dist.As)(manifest)};const ON_MODULE=/#!\[cfg\(.*|#\[cfg\(.*(?=\s*(?:#\[.*\s*)?(?:pub )?mod \w+ \{)/g;const CONDITION=/#\[cfg\(.*/g;const NEEDS_NIGHTLY=/nightly|unstable/;
function conditionsOf({before,after}){const old=before.match(CONDITION)??[];const isNew=condition=>!old.includes(condition)||!old.splice(old.indexOf(condition),1);return[...after.match(ON_MODULE)??[],
...(after.match(CONDITION)??[]).filter(isNew)]}function optionalFeatures(manifest){const toml=parseToml(manifest);const features=tableAt(toml,"features");const enabled=new Set(["default"]);for(const name of enabled){
for(const each of[features[name]].flat())if(typeof each==="string")enabled.add(each)}const implied=Object.keys(tableAt(toml,"dependencies")).filter(name=>tableAt(toml,"dependencies",name).optional&&!manifest.
includes(`"dep:${name}"`));return[...Object.keys(features),...implied].filter(name=>!enabled.has(name))}const testVariants={manifest:"Cargo.toml",of(command,manifest,edits){if(command!=="cargo test")return void 0;
const conditions=edits.flatMap(conditionsOf).map(text=>text.replace(/\bnot\([^)]*\)/g,""));const isAsked=name=>conditions.some(text=>text.replace(/\s/g,"").includes(`feature="${name}"`));const asked=optionalFeatures(
manifest.after).filter(name=>/^\w[\w+.-]*$/.test(name)&&!NEEDS_NIGHTLY.test(name)&&isAsked(name));if(asked.length===0)return void 0;const known=optionalFeatures(manifest.before).filter(name=>asked.includes(
name));const using=names=>names.length>0?`${command} --features ${names.join(",")}`:command;return{name:"features",run:using(asked),runOnBase:using(known)}}};;const rust_language_server_languageServers={
name:"rust",checkers:/\bcargo /,ids:{".rs":"rust"},servers:[{program:"rust-analyzer",args:"",works:'"$0" --version',initializationOptions:{checkOnSave:false,cachePriming:{enable:false},cargo:{targetDir:true}},
announcesReady:true}]};;function readCargo(output){const targets=output.split(/^ +(?=Running \S|Doc-tests )/m).filter(part=>/^running \d+ tests?$/m.test(part));const cases=targets.flatMap(part=>{const target=/^Running (?:unittests )?(\S+)/.
exec(part)?.[1]??"doc";const details=new Map(part.split(/^---- /m).map(block=>[block.split(" stdout ----",1)[0],block]));const finished=[...part.matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)/gm)].
map(([,name="",word])=>({id:`${target} > ${name.replace(/ \(line \d+\)/,"")}`,file:target.startsWith("tests/")?target:void 0,status:word==="ok"?"passed":word==="FAILED"?"failed":"skipped",message:details.
get(name)?.replace(/^.*\n|\nfailures:\n[^]*/g,"")}));const[crash,died]=/^thread '(.+?)'.* has overflowed its stack$/m.exec(part)??[];return died?[...finished,{id:`${target} > ${died}`,status:"failed",
message:crash}]:finished});return{cases,isCutShort:targets.some(part=>!/^test result: /m.test(part))}};function rust_mirrors_mirrors({env,read},found){const file=name=>`${env.CARGO_HOME||".cargo"}/${name}`;
const toml=name=>parseToml(read(file(name))||read(file(`${name}.toml`)));const[config,credentials]=[toml("config"),toml("credentials")];const inVariables=Object.keys(env).flatMap(name=>/^CARGO_REGISTRIES_(\w+)_INDEX$/.
exec(name)?.[1]??[]);for(const name of[...inVariables,...Object.keys(tableAt(config,"registries"))]){const variable=`CARGO_REGISTRIES_${name.toUpperCase().replaceAll("-","_")}`;const index=env[`${variable}\
_INDEX`]??valueAt(config,"registries",name,"index");if(!(0,mirrors.hs)(index))continue;found.addresses(`${variable}_INDEX`,index);const saved=[credentials,config].map(each=>valueAt(each,"registries",name,
"token"));const token=[env[`${variable}_TOKEN`],...saved].find(each=>typeof each==="string");if(!token)continue;found.secret(`${variable}_TOKEN`,token);found.env[`${variable}_CREDENTIAL_PROVIDER`]="ca\
rgo:token"}const sources=Object.keys(tableAt(config,"source")).map(name=>{const{registry,"replace-with":replacement}=tableAt(config,"source",name);return{name,registry,replacement}});if(sources.length===
0||!sources.every(({registry,replacement})=>(0,mirrors.hs)(registry)||replacement))return;const kept=sources.map(({name,registry,replacement})=>[name,{registry:(0,mirrors.hs)(registry)?found.allow(registry):
void 0,"replace-with":replacement}]);found.files[".cargo/config.toml"]=(0,smol_toml_dist.As)({source:Object.fromEntries(kept)})};const CHOOSES_TARGETS=/^(-p|--(workspace|all|package|manifest-path|lib|doc|bins?|tests?|examples?|all-targets))(=|$)/;
function rust_runners_select(choice){const{args,all}=choice;if(args.some(word=>CHOOSES_TARGETS.test(word)))return void 0;const targets=ownFiles(choice,"Cargo.toml").flatMap(file=>{if(file.startsWith("\
src/"))return all.includes("src/lib.rs")?["--lib","--bins"]:"--bins";const[,name=""]=/^tests\/([^/]+?)(?:\.rs$|\/)/.exec(file)??[];const isTarget=all.includes(`tests/${name}.rs`)||all.includes(`tests/${name}\
/main.rs`);return isTarget?`--test ${(0,common_shell.hD)(name)}`:"--tests"});return targets.length>0?[...new Set(targets),...args]:"none"}const rust_runners_runners=[{call:(0,runner.DM)("cargo(?: \\+\\S\
+)? test"),flags:"--no-fail-fast",drop:/ (?:--no-fail-fast|--quiet|-q)(?=\s|$)/g,shim:["cargo","test"],isolatesFiles:true,select:rust_runners_select}];;function rust_toolchain_toolchain(survey){if(!fileNamed(
survey,"Cargo.toml"))return void 0;const file=fileNamed(survey,"rust-toolchain.toml","rust-toolchain");const run=file?`cd ./${external_node_path_.posix.dirname(file)} && rustup toolchain install`:"rus\
tup toolchain install stable";return{name:"Rust",steps:[{run:run.replace("cd ./. && ","")}],reads:file?[file]:[],caches:[]}};const comment=(0,syntax.EZ)("line_comment block_comment");const attribute=(0,
syntax.EZ)("attribute_item");const rust_syntax_assertion=(0,syntax.Q7)((0,syntax.EZ)("expression_statement macro_invocation"),(0,syntax.wC)(/^assert\w*!/));const forTests=(0,syntax.Q7)(attribute,(0,syntax.
wC)(/^#\[(cfg\((all\()?test\b|(\w+::)?test\b)/));const rust_syntax_syntax={grammars:{rust:/\.rs$/},comment,function:(0,syntax.Q7)((0,syntax.EZ)("function_item"),(0,syntax.fO)("name","NAME"),(0,syntax.
fO)("body","BODY"),(0,syntax.mt)((0,syntax.fO)("return_type","RESULT"))),emptied({body,result}){const value=/^[\w:]*Result\b/.test(result)?"Ok(Default::default())":"Default::default()";return(0,syntax.
JM)(`if true { return${result&&` ${value}`}; }`,body)},binary:(0,syntax.EZ)("binary_expression"),literal:(0,syntax.Q7)((0,syntax.EZ)("integer_literal float_literal string_literal boolean_literal"),(0,
syntax.AU)((0,syntax.ux)(attribute))),effect:(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),(0,syntax.wC)(/;$/),(0,syntax.AU)((0,syntax.wC)(/^(return|debug_assert)/))),assertion:rust_syntax_assertion,
addition:(0,syntax.bz)(rust_syntax_assertion,(0,syntax.Q7)((0,syntax.EZ)("use_declaration"),(0,syntax.AU)((0,syntax.wC)(/ as /))),(0,syntax.Q7)((0,syntax.EZ)("identifier scoped_identifier"),{inside:(0,
syntax.EZ)("use_list")}),(0,syntax.Q7)((0,syntax.EZ)("function_item mod_item struct_item enum_item const_item static_item"),(0,syntax.fO)("name","NAME")),(0,syntax.Q7)((0,syntax.EZ)("let_declaration"),
(0,syntax.fO)("pattern","NAME")),(0,syntax.Q7)((0,syntax.EZ)("impl_item macro_invocation"),{inside:(0,syntax.EZ)("source_file declaration_list")}),(0,syntax.Q7)((0,syntax.EZ)("expression_statement"),{
has:(0,syntax.EZ)("macro_invocation")},(0,syntax.AU)((0,syntax.ux)((0,syntax.EZ)("block")))),(0,syntax.Q7)((0,syntax.EZ)("tuple_expression struct_expression"),{inside:(0,syntax.EZ)("array_expression")})),
prefix:attribute,inlineTests:(0,syntax.Q7)((0,syntax.EZ)("mod_item function_item use_declaration impl_item struct_item const_item"),{follows:{...forTests,stopBy:(0,syntax.AU)((0,syntax.bz)(attribute,comment))}}),
docTest:/^[ \t]*\/\/[/!].*(?:\bassert\w*!|```).*/gm,suppression:/#!?\[(?:allow|expect)\(/};;const rust={...rust_conventions.T,syntax:rust_syntax_syntax,checkSettings:rust_check_settings_checkSettings,
detect:detectCargo,runners:rust_runners_runners,testVariants,checkers:/\bclippy\b/,readOutput:readCargo,compileError:/error\[E\d+\]|could not compile/,noise:{progress:[/^ +(?:Compiling|Checking|Downloading|Downloaded|Finished|Running|Updating|Locking|Doc-tests) \S/,
/^running \d+ tests?$|^test result: ok\./]},languageServers:rust_language_server_languageServers,mirrors:rust_mirrors_mirrors,toolchain:rust_toolchain_toolchain};;const LANGUAGES=[javascript,python,go,
rust,java,dotnet,ruby,php,c];const CHECK_SETTINGS=LANGUAGES.flatMap(({checkSettings:checkSettings2})=>checkSettings2);const PACKAGE_SCRIPTS=LANGUAGES.flatMap(({packageScripts})=>packageScripts??[]);const languages_scriptsBehind=(step,scripts)=>PACKAGE_SCRIPTS.
flatMap(({behind})=>behind(step,scripts));const mentions=(pattern,text)=>LANGUAGES.some(language=>language[pattern]?.test(text));function syntaxOf(path){for(const{syntax:syntax2}of LANGUAGES){const grammar=Object.
entries(syntax2.grammars).find(([,files])=>files.test(path))?.[0];if(grammar)return{syntax:syntax2,grammar}}return void 0}}),87813:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"java",sources:/\.(java|kt|scala|groovy)$/,testPaths:/(^|\/)src\/(\w+Test|testFixtures)\//,collected:/(\/Test[A-Z]\w*(?<!Utils?|Helpers?|Base|Support)|Tests?|TestCase|IT|Spec)\.(java|kt|scala|groovy)$/,
manifests:/(^|\/)pom\.xml$|\.gradle(\.kts)?$|\.versions\.toml$/,managerSettings:/(^|\/)(\.mvn\/.*|mvnw|gradlew|gradle\/wrapper\/.*)$/i,registries:["repo.maven.apache.org","repo1.maven.org","plugins.gr\
adle.org","plugins-artifacts.gradle.org"],stores:[".m2/repository",".gradle/caches",".gradle/wrapper"],caches:[".m2",".gradle"],programs:["java","javac","mvn","mvnw","gradle","gradlew"],homes:{JAVA_HOME:"",
M2_HOME:"",ANDROID_HOME:""}}}),26094:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={
name:"javascript",sources:/\.([cm]?[jt]sx?|vue|svelte)$/,notRun:/\.d\.[cm]?ts$|\.config\.[cm]?[jt]s$/,testPaths:/([._-](test|spec)(-d)?|\.(cy|e2e)|(^|\/)(tests?([._-](utils?|helpers?|setup))?|(?<!(^|\/)(src|lib)\/.*)tests?[._-][^/]+|setupTests|(jest|vitest)\.setup|specs?\/.*))\.[cm]?[jt]sx?$/,
collected:/([._-](test|spec)|\.(cy|e2e))\.[cm]?[jt]sx?$|(^|\/)tests?\.[cm]?[jt]sx?$/,collectedUnlessHelper:/(^|\/)((tests?|specs?|__tests__)\/.*|test-[^/]+)(?<!\.d|\.config|-d)\.[cm]?[jt]sx?$/,manifests:/(^|\/)(package\.json|tsconfig\.json|pnpm-workspace\.yaml|\.yarnrc\.yml)$/,
lockFiles:{"package-lock.json":"npm install --package-lock-only --ignore-scripts --no-audit --no-fund","npm-shrinkwrap.json":"npm install --package-lock-only --ignore-scripts --no-audit --no-fund","pn\
pm-lock.yaml":"pnpm install --lockfile-only --ignore-scripts --no-frozen-lockfile","yarn.lock":'case "$(yarn --version)" in 1.*) yarn install --ignore-scripts ;; *) yarn install --mode=update-lockfile\
 ;; esac'},managerSettings:/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]js|\.yarn\/(releases|plugins)\/.*)$/i,registries:["registry.npmjs.org","registry.yarnpkg.com","repo.yarnpkg.com","jsr.io","n\
pm.jsr.io","nodejs.org"],stores:[".npm/_cacache",".cache/yarn",".yarn/berry/cache",".local/share/pnpm/store"],packageFolders:["node_modules"],programFolders:["node_modules/.bin"],programs:["node","npm",
"npx","corepack","pnpm","yarn","bun","deno","typescript-language-server"],homes:{NVM_DIR:"",VOLTA_HOME:"",PLAYWRIGHT_BROWSERS_PATH:""},installFolders:[".nvm/versions",".local/share/pnpm/.tools"]}}),23968:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G0:()=>isCollected,MQ:()=>isTestPath,__:()=>isSource,_m:()=>isCode,eX:()=>languageOf,y6:()=>isProse});var _conventions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
83676);const FOLDERS=[/^(tests?|e2e|cypress|testdata|test[-_]?(data|utils?|helpers?|support|fixtures)|fixtures)$/i,/^__(tests?|mocks|snapshots|fixtures)__$/,/^(unit|integration|functional|acceptance|e2e|type)[-_]?tests?$/i];
const SNAPSHOT=/\.(snap|ambr|golden)$/;const NOT_COLLECTED=/(^|\/)_*(fixtures?|testdata|node_modules|snapshots|mocks|skip(ped)?|disabled|ignored?)_*\//i;const HELPER=/(^|\/)(_[^_/][^/]*|(tests?[-_.]?)?(helpers?|utils?|support|setup|teardown|common|shared|fixtures?|mocks?|stubs?)|[^/]+[-_.](helpers?|setup|fixtures?|mocks?))(\/|\.\w+$)/i;
const languageOf=path=>_conventions_js__WEBPACK_IMPORTED_MODULE_0__.p$.find(({sources})=>sources.test(path));function isCollected(path){if(NOT_COLLECTED.test(path)||!isTestPath(path))return false;const below=path.
replace(/^(.*\/)?(tests?|specs?|__tests__)\/|^.*\//,"");return(0,_conventions_js__WEBPACK_IMPORTED_MODULE_0__.cK)("collected",path)||(0,_conventions_js__WEBPACK_IMPORTED_MODULE_0__.cK)("collectedUnles\
sHelper",path)&&!HELPER.test(below)}function isTestPath(path){if(SNAPSHOT.test(path)||(0,_conventions_js__WEBPACK_IMPORTED_MODULE_0__.cK)("testPaths",path))return true;const folders=path.split("/").slice(
0,-1);return folders.some(folder=>FOLDERS.some(pattern=>pattern.test(folder)))}const OTHER_CODE=/\.(swift|sh|sql)$/;const NOT_RUN=/(^|\/)(\.[^/]+|docs?|examples?)\//;const isProse=path=>/\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CHANGE(LOG|S))(\.txt)?$/i.
test(path);const isCode=path=>(0,_conventions_js__WEBPACK_IMPORTED_MODULE_0__.cK)("sources",path)||OTHER_CODE.test(path);const isSource=path=>isCode(path)&&!NOT_RUN.test(path)&&!(0,_conventions_js__WEBPACK_IMPORTED_MODULE_0__.
cK)("notRun",path)&&!isTestPath(path)}),19015:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const composer=command=>`\
composer ${command} --no-scripts --no-plugins --no-interaction`;const conventions={name:"php",sources:/\.php$/,testPaths:/(^|\/)[^/]+Test\.php$|\.phpt$/,collected:/(^|\/)(?!Abstract)[^/]+Test\.php$|\.phpt$/,
manifests:/(^|\/)composer\.json$/,lockFiles:{"composer.lock":`${composer("update --lock --no-install")} && ${composer("install --dry-run")} || ${composer("update --no-install")}`},registries:["packagi\
st.org","repo.packagist.org"],stores:[".cache/composer/files"],programs:["php","composer"],programFolders:["vendor/bin"]}}),85503:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"python",sources:/\.py$/,notRun:/(^|\/)setup\.py$/,testPaths:/(^|\/)(test_[^/]*|[^/]*_tests?|tests?|conftest)\.py$/,
collected:/(^|\/)(test_[^/]*|[^/_.][^/]*_test|tests?)\.py$/,manifests:/(^|\/)(pyproject\.toml|setup\.(py|cfg)|(tox|\.?mypy)\.ini|\.pre-commit-config\.yaml|[^/]*requirements[^/]*\.txt|requirements\/[^/]+\.txt)$/,
lockFiles:{"uv.lock":"uv lock","poetry.lock":"poetry lock"},managerSettings:/(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/i,registries:["pypi.org","files.pythonhosted.org"],stores:[".cache/pip",".cache/uv"],
packageFolders:[".venv"],programFolders:[".venv/bin"],programs:["python","python3","pip","pip3","uv","uvx","poetry","pyright-langserver"],homes:{PYENV_ROOT:".pyenv"},installFolders:[".local/share/uv/p\
ython"]}}),34429:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"ruby",sources:/\.rb$/,
notRun:/(^|\/)db\/(migrate\/.*|schema|seeds)\.rb$/,testPaths:/(^|\/)spec\/.*\.rb$|_(spec|test)\.rb$/,collected:/(_(spec|test)|(^|\/)(test|spec|tc)_(?!helpers?\.)[^/]+)\.rb$/,manifests:/(^|\/)(Gemfile|Rakefile|[^/]+\.gemspec)$/,
lockFiles:{"Gemfile.lock":"bundle lock"},managerSettings:/(^|\/)(\.bundle\/config|\.gemrc)$/,registries:["rubygems.org","index.rubygems.org"],stores:[],programs:["ruby","bundle"],homes:{RBENV_ROOT:".r\
benv"}}}),11407:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>conventions});const conventions={name:"rust",sources:/\.rs$/,
testPaths:/(^|\/)(tests?|[^/]*_tests?|test_[^/]*)\.rs$/,collected:/(^|\/)(tests?|[^/]*_tests?)\.rs$/,collectedUnlessHelper:/(^|\/)tests\/(?!ui\/|compile[-_]fail\/).*(?<!\/mod)\.rs$/,hasInlineTests:true,
manifests:/(^|\/)Cargo\.toml$/,lockFiles:{"Cargo.lock":"cargo update --workspace"},managerSettings:/(^|\/)\.cargo\/config(\.toml)?$/i,registries:["index.crates.io","static.crates.io"],stores:[".cargo/\
registry"],caches:[".cargo"],programs:["cargo","rustc","rustup","rustfmt","rust-analyzer"],homes:{RUSTUP_HOME:".rustup"},installFolders:[".cargo/bin"]}})};
