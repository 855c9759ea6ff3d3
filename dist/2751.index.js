export const id=2751;export const ids=[2751];export const modules={32751:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Pl:()=>headline,
sk:()=>nextStep,A3:()=>reasonOf,qS:()=>statusText,pE:()=>waitOf,rR:()=>withoutFrames});var stages=__webpack_require__(27904);var ends=__webpack_require__(3101);var plural=__webpack_require__(85809);var repos=__webpack_require__(
49286);var specs=__webpack_require__(72295);var pipeline_spend=__webpack_require__(84567);var pipeline_stages=__webpack_require__(86892);var pipeline_state=__webpack_require__(7161);var steer_epic=__webpack_require__(
38282);var their_pull=__webpack_require__(29219);var transitions=__webpack_require__(92943);var pipeline_work=__webpack_require__(87854);var code=__webpack_require__(85172);var pipeline_epic=__webpack_require__(
18294);var overlap_notice=__webpack_require__(77949);var render_escape=__webpack_require__(78035);var figures=__webpack_require__(70620);var layout=__webpack_require__(99315);;const TITLE_CHARACTERS=70;
const STANDINGS={closed:"\u2705 Closed",dropped:"\u2796 Closed without being done",group:"Has sub-issues, listed above",elsewhere:"\u2197\uFE0F In another repository: start it there",taken:"\u{1F464} Has an \
open pull request. `/castle run` there starts it anyway",working:"\u23F3 At work",blocked:"\u23F8\uFE0F Blocked",parked:"\u23F8\uFE0F Needs a person: see there",ready:"\u{1F440} Ready for review",merged:"\
\u2705 Merged, but still open: close it",failed:"\u274C Failed: see there",stopped:"\u23F9\uFE0F Stopped"};function epicStatus(state,epic,config,{headline:headline2,next}){if(epic.isTooLarge)return`##\
# This epic is too large

It has more than ${pipeline_epic.Ad} sub-issues. Comment \`/castle run\` on the nested epics one at a time.`;const{issues,tasks,unseen}=epic;const counted=issues.filter(({standing})=>standing!=="group");
const open=issues.filter(pipeline_epic.Ir);const unapproved=open.filter(({name})=>!tasks[name]?.approvedBy);const approved=open.filter(issue=>!unapproved.includes(issue));const sum=(list,of)=>(0,figures.
E9)(list.reduce((total,issue)=>total+of(issue),0));const isStopped=state.status==="stopped";const head=(0,layout.qN)(`### ${headline2} \xB7 ${counted.filter(pipeline_epic.Lx).length} of ${counted.length}\
 closed`,state.end?.detail&&(0,render_escape.CS)(state.end.detail),state.notice&&(0,render_escape.CS)(state.notice),unapproved.length>0&&`Comment \`/castle approve\` to have Castle work on ${(0,plural.
L)(unapproved.length,approved.length>0?"more sub-issue":"sub-issue")} in this order, for **at most ${sum(unapproved,pipeline_epic.fX)}**. Each gets its own pull request, and starts once those that blo\
ck it are closed.`,(isStopped||epic.isFinished)&&next,!isStopped&&approved.some(({standing})=>standing==="failed")&&"`/castle retry` here retries all that failed.");const rows=issues.map(issue=>[`${issue.
name} ${(0,layout.dh)(issue.title,TITLE_CHARACTERS)}`,standingOf(issue,epic,isStopped),issue.usd>0?(0,figures.E9)(issue.usd):"",(0,pipeline_epic.fX)(issue)>0?(0,figures.E9)((0,pipeline_epic.fX)(issue)):
""]);const details=[(0,layout.tp)(["Sub-issue","State","Spent","At most to come"],rows),unseen>0?`Not listed: ${(0,plural.L)(unseen,"open sub-issue")} in other private repositories. Start them there.`:
""];const limits=`${config.limits.issues} at a time, within ${(0,figures.E9)(config.budget.dailyUsd)} a day`;const tail=(0,layout.qN)(!isStopped&&approved.length>0&&"Comment `/castle stop` to stop the\
m all.",`<sub>${sum(issues,({usd})=>usd)} spent \xB7 at most ${sum(open,pipeline_epic.fX)} to come \xB7 ${limits}</sub>`);return(0,render_escape.Uj)({head,details,tail})}function standingOf(issue,{tasks,
issues},isStopped){const{name,standing,waitsFor,dropped,pull,overlaps=[]}=issue;const{order,approvedBy,isDue}=tasks[name]??{};const isUnapproved=(0,pipeline_epic.Ir)(issue)&&!approvedBy;const wasOthersApproved=Object.
values(tasks).some(task=>task.approvedBy);const isSpent=standing==="group"&&issues.every(each=>each.within!==name||(0,pipeline_epic.Lx)(each));function main(){if((0,pipeline_epic.Ir)(issue)&&(0,steer_epic.
zd)(issue,order))return STANDINGS.working;if(standing==="parked"&&issue.needsApproval)return"\u23F8\uFE0F Waiting";if(isSpent)return"\u2705 Its sub-issues are closed: close it";if(standing!=="idle"&&standing!==
"blocked"&&!(isDue&&(0,pipeline_epic.Ir)(issue)))return STANDINGS[standing];if(issue.isInCycle)return`\u26A0\uFE0F In a cycle with ${waitsFor.join(", ")}: remove a "blocked by" link`;if(dropped.length>
0)return`\u26A0\uFE0F Blocked by ${dropped.join(", ")}, closed without being done. \`/castle run\` there starts it anyway`;if(waitsFor.length>0)return`\u2B1C After ${waitsFor.join(", ")}`;return standing===
"blocked"?STANDINGS.blocked:isUnapproved||isStopped?"\u2B1C Not started":"\u2B1C In its turn"}return[main()+(pull?` (#${pull})`:""),issue.needsApproval&&"An outsider's: needs its own `/castle approve`",
isUnapproved&&wasOthersApproved&&"Not approved yet",(0,pipeline_epic.Ir)(issue)&&overlaps.length>0&&`\u26A0\uFE0F Changes the same lines as #${overlaps.join(", #")}`].filter(Boolean).join(". ")}const overlapWarning=({
overlaps,status})=>(0,layout.xE)("WARNING",overlaps&&status!=="done"&&(0,overlap_notice.N)(overlaps,code.aY));var merge_order=__webpack_require__(32604);;const RETRY="`/castle retry`";const GO_ON=`Com\
ment ${RETRY} to go on from here.`;const REPLY=`Reply here, and Castle goes on. \`/castle retry <reply>\` always counts, and ${RETRY} goes on without a reply.`;const ENDS={approved:["Ready for review",
"Request changes in a review, or comment `/castle fix`, to have it reworked."],merged:["Merged",""],finished:["Finished",their_pull.Eu],outdated:["Refused",""],epic:["This epic waits for your approval",
"The status comment lists its sub-issues, and the most that they may cost. Comment `/castle approve` to have Castle work through them."],"sub-issues":["Working through the sub-issues","The status comm\
ent has their table."],"epic-done":["All sub-issues are closed","Close this issue, or comment `/castle run` if its own text asks for more."],blocked:["Waiting for other issues",`Castle starts by itsel\
f when the last of them closes. ${RETRY} checks again.`],plan:["The plan waits for your approval","Comment `/castle approve` to accept it. Reply with changes, and Castle revises the plan."],checks:["T\
he pull request's checks fail","Comment `/castle fix`, with guidance if you have any, for another try."],conflict:["There is a conflict","Comment `/castle fix` to have the developer resolve it."],abandoned:[
"Stopped","Comment `/castle run` to work on the issue afresh."],outsider:["Waiting for approval","Read the issue, its folded sections and attached files too, then comment `/castle approve` to accept i\
ts text as it stands."],held:["Held for a person","Comment `/castle approve` to push it. Or say what to change, then comment `/castle run implementation`."],budget:["Out of budget",""],unimplementable:[
"Cannot be implemented as written",`Change the issue, then comment ${RETRY}.`],refused:["Refused",`Castle will not do this as it is asked. If you change the issue, comment ${RETRY}.`],question:["Needs\
 your answer",REPLY],readings:["Needs your answer",`Reply with the reading that you mean. ${RETRY} takes the first.`],baseline:["The base's tests cannot start",`Fix that on the default branch, then co\
mment ${RETRY}.`],stuck:["Needs a person",`Reply with guidance, or comment ${RETRY} for one more round.`],asked:["Stopped",GO_ON],moved:["Stopped",`Move it back, or comment ${RETRY}, to go on from her\
e.`],closed:["Stopped",`Reopen it and comment ${RETRY} to go on.`],cancelled:["Cancelled",GO_ON],error:["Failed",GO_ON],limit:["Unfinished",GO_ON],gates:["Gates failed",`Comment ${RETRY}, with guidanc\
e if you have any, to go on from here.`],empty:["Nothing was changed",`Comment \`/castle retry <guidance>\` if a change is needed after all.`],damaged:["The record was damaged",`Comment ${RETRY} to st\
art afresh from this stage.`],died:["Failed",`Look at the runs' logs, then comment ${RETRY}.`],secret:["A secret blocked the push",`Rotate it if it is real, then comment ${RETRY}.`],publish:["Not publ\
ished",`Put that right, then comment ${RETRY}. No stage is paid for again.`]};const ON_THEIR_PULL={baseline:`Fix that on the target branch, merge that into this one, then comment ${RETRY}.`,held:"Comm\
ent `/castle approve` to push it, or `/castle fix <what to change>`."};const LISTED_NOTES=10;const FRAME=/^(?:[ \t]+at \S.*[\d)](?: \{)?|at \S.*:\d+\)?|[ \t]+File ".*", line \d+.*(?:\n {4}.*)*)\n/gm;const SUSPENDED=`\
Since it was stopped, Castle leaves failed checks and conflicts alone. ${RETRY} has it mend them again.`;const CHECKS={passed:names=>names&&`These optional checks fail: ${names}. Comment \`/castle fix\`\
 to have Castle work on them.`,pending:names=>`Reviewers are requested once these checks pass: ${names}.`,failed:names=>`These checks fail: ${names}. Comment \`/castle fix\` to have Castle work on them.`,
blocked:names=>`These required checks fail on the base too, so Castle leaves them alone: ${names}.`};const WAITS={slot:({limits})=>`The repository is already working on ${(0,plural.L)(limits.issues,"i\
ssue")} (\`limits.issues\`). This one starts in its turn.`,day:({budget})=>`The repository's ${(0,figures.E9)(budget.dailyUsd)} for today (\`budget.dailyUsd\`) is used up. The App takes this issue up af\
ter midnight UTC; without it, start a run then.`,unpause:()=>"Castle is paused in this repository (`paused`). The App takes this issue up when that is switched off; without it, start a run then."};function statusText(state,config,live){
if(state.status==="idle"&&state.theirPull)return their_pull.Eu;if(state.status==="idle")return"### Castle has not started on this issue\n\nComment `/castle run` to start.";if(state.epic&&((0,steer_epic.
eV)(state)||state.end?.cause==="epic-done"))return epicStatus(state,state.epic,config,{headline:headline(state),next:nextStep(state,config)});const work=state.repos[pipeline_state.yZ];const main=(0,repos.
HV)(state)?.pull;const waiting=state.appDown&&!state.suspended?state.owed.filter(pipeline_state.Fk).map(({kind})=>EFFECT_NAMES[kind]):[];const reason=state.end?reasonOf(state.end,state,config):"";const gist=withoutFrames(
reason);const head=(0,layout.qN)(`### ${headline(state)}`,live&&`${(0,render_escape.aY)(live.activity.slice(0,120))} \xB7 ${(0,plural.L)(live.turns,"turn")} \xB7 ${(0,figures.p0)(live.seconds)}`,(0,layout.
p_)((live?.children??[]).map(render_escape.aY)),gist,state.status==="ready"&&work?.checks&&CHECKS[work.checks.state]((0,code.F4)(work.checks.names)),state.status==="ready"&&state.suspended&&SUSPENDED,
refusedReviewers((0,repos.AV)(state).flatMap(([,{pull}])=>pull?.refused??[])),waitOf(state,config),overlapWarning(state),state.notice&&(0,render_escape.CS)(state.notice),waiting.length>0&&`The Castle \
App cannot be reached. Waiting until it is back: ${waiting.join(", ")}.`,(0,merge_order.l)(state)||main&&`${main.draft?"Draft":"Pull request"}: ${main.url}`);const details=[stageTable(state,config),(0,
layout.TM)("With the stack trace",gist!==reason&&reason),state.specs.length>1?(0,layout.p_)(state.specs.map(({id:id2,title,status})=>`${id2} ${(0,render_escape.mG)(title)}: ${status}`)):"",leftOutLine(
state),commentLists(state),(0,layout.dJ)("Links and attachments that could not be read in full",(0,layout.p_)(state.unread.map(render_escape.aY))),(0,layout.c3)(state.warnings),(0,layout.RT)(work?.leftOut)];
return(0,render_escape.Uj)({head,details,tail:(0,layout.qN)(nextStep(state,config),footer(state,config))},state.lastRun?.url)}const withoutFrames=text=>text.replace(FRAME,"");const waitOf=({waitsFor},config)=>waitsFor&&
WAITS[waitsFor](config);function refusedReviewers(names){if(names.length===0)return"";const forTeams=names.some(name=>name.includes("/"))?", and for a team the token needs `members: read`":"";return`G\
itHub refused these reviewers: ${(0,code.F4)(names)}. Each needs access to the repository${forTeams}.`}function commentLists({taken,passedOver=[]}){const line=(title,notes,advice="")=>{const listed=notes.
slice(-LISTED_NOTES);const links=[...new Set(listed.map(({by})=>by))].map(name=>{const urls=listed.flatMap(({by,url})=>by===name&&url||[]);const each=urls.map((url,index)=>`[${index+1}](${url})`).join(
", ");return urls.length===1?`[${(0,render_escape.mG)(name)}](${urls[0]})`:(0,render_escape.mG)(name)+(each&&` (${each})`)});const more=notes.length>LISTED_NOTES?`, and ${(0,plural.L)(notes.length-LISTED_NOTES,
"earlier one")}`:"";return links.length>0&&`${title}: ${links.join(", ")}${more}.${advice}`};return(0,layout.qN)(line("Taken as instructions",taken),line("Shortened to fit the prompt",taken.filter(({isShortened})=>isShortened),
" A role can look up the rest."),line("Passed over as meant for someone else",passedOver," If it was for Castle, write it again after `/castle`."))}function leftOutLine({issue:{leftOut,approvedAt}}){const advice=approvedAt?
" What a writer repeats in a comment does reach them.":"";return leftOut.length>0?`Not shown to any model: ${leftOut.map(render_escape.mG).join("; ")}.${advice}`:""}const EFFECT_NAMES={push:"the push",
pull:"the pull request",move:"the card's move"};const nameOf=(stage,state)=>!(0,their_pull.hY)(state)?(0,pipeline_stages.Gg)(stage):stage===stages.AQ?"Check":"Review";function headline(state){const spec=state.
stage===stages.AQ&&state.specs.length>1?(0,specs.BA)(state.specs):void 0;const stage=nameOf(state.stage,state)+(spec?` (${spec.id} of ${state.specs.length})`:"");const task=state.theirPull?.task;if(state.
end?.cause==="finished"&&task)return`The ${task.kind} is finished`;if(state.end)return ENDS[state.end.cause][0]+(state.status==="ready"||state.status==="done"||state.epic?"":` \xB7 ${stage}`);if(state.
status==="queued")return`Queued \xB7 ${stage}`;return(0,pipeline_work.SZ)(state.repos[pipeline_state.yZ])?"Approved, and about to be published":`Working \xB7 ${stage}`}function reasonOf({cause,detail},state,config){
if(cause==="secret")return`Castle blanked a secret in:

${(0,layout.c3)(detail.split("\n"))}`;if(cause==="publish"&&!state.theirPull&&!(0,repos.AV)(state).some(([,{pull}])=>pull))return(0,layout.qN)("No pull request exists.",(0,render_escape.CS)(detail));if(cause===
"blocked")return detail;if(cause!=="budget")return(0,render_escape.CS)(detail);const[used,cap]=[(0,pipeline_spend.RT)(state.spend),(0,pipeline_spend.oY)(state.spend,config)];return`This ${(0,their_pull.
Ax)(state)} has used ${(0,figures.E9)(used.usd)} of ${(0,figures.E9)(cap.usd)} and ${(0,figures.LU)(used.tokens)} of ${(0,figures.LU)(cap.tokens)} tokens, which leaves too little for another call.`}function nextStep(state,config){
if(!state.end)return"Comment `/castle stop` to stop.";const work=state.repos[pipeline_state.yZ];const raise=`Comment \`/castle budget ${Math.ceil(2*(0,pipeline_spend.oY)(state.spend,config).usd)}\` to \
raise both caps and go on.`;const isKept=work&&!state.theirPull&&(0,repos.wY)(state)&&!(0,pipeline_work.SZ)(work)&&!work.head.secrets;const isHeld=(0,transitions.mm)(state,"push")&&work?.held!==work?.
released;const main=(0,repos.HV)(state)?.pull;const publishes=main&&!main.ended?"adds what is unpublished to the pull request, as a draft":"publishes it as a draft";return[state.end.cause==="budget"?raise:
(state.theirPull&&ON_THEIR_PULL[state.end.cause])??ENDS[state.end.cause][1],state.end.cause==="plan"&&state.card&&`Moving the card to ${(0,render_escape.mG)((0,pipeline_stages.uV)(stages.AQ,config))} \
accepts it too.`,(0,ends.zl)(state.end)&&config.steering==="commands"&&"In this repository, write a reply as `/castle retry <reply>`.",isKept&&`The work is kept: \`/castle ${isHeld?"approve":"draft"}\`\
 ${publishes}.`].filter(Boolean).join(" ")}function stageTable(state,config){const{spend}=state;const total=(0,pipeline_spend.GG)(spend);const cells=usage=>usage?[(0,figures.LU)((0,pipeline_spend.MT)(
usage).tokens),(0,figures.e_)(usage),(0,figures.y)(usage),(0,figures.p0)(usage.seconds)]:["","","",""];const rows=(0,pipeline_stages.ZL)(config).filter(id2=>!state.theirPull||spend.stages[id2]).map(id2=>[
state.theirPull?(0,pipeline_stages.Gg)(id2):`${markOf(id2,state,config)} ${(0,pipeline_stages.Gg)(id2)}`,...cells(state.spend.stages[id2])]);return(0,layout.tp)(["Stage","Tokens","Cached","Cost","Time"],
[...rows,...state.spend.stages.ask?[["Questions",...cells(state.spend.stages.ask)]]:[],...(0,pipeline_spend.zn)(spend)?[["Dead runs, at most",(0,figures.LU)(spend.lost.tokens),"",(0,figures.E9)(spend.
lost.usd),""]]:[],["**Total**",(0,figures.LU)((0,pipeline_spend.RT)(spend).tokens),(0,figures.e_)(total),(0,figures.cv)(spend),(0,figures.p0)(total.seconds)]])}const MARKS={idle:"\u2B1C",running:"\u23F3",
queued:"\u23F8\uFE0F",parked:"\u23F8\uFE0F",stopped:"\u23F9\uFE0F",failed:"\u274C",ready:"\u2705",done:"\u2705"};function markOf(stage,state,config){if(state.done.includes(stage)&&(stage!==state.stage||
(0,pipeline_work.SZ)(state.repos[pipeline_state.yZ])))return"\u2705";if(stage===state.stage)return MARKS[state.status];return(0,pipeline_stages.Y8)(stage,state.stage,config)?"\u2796":"\u2B1C"}function footer({
spend,counters,model,lastRun},config){const lost=spend.lost.usd>0?`, counting ${(0,figures.E9)(spend.lost.usd)} that dead runs had reserved`:"";const parts=[`${lost&&"At most "}${(0,figures.E9)((0,pipeline_spend.
RT)(spend).usd)} of ${(0,figures.E9)((0,pipeline_spend.oY)(spend,config).usd)}${lost}`,counters.rejections>0&&(0,plural.L)(counters.rejections,"rejection"),model&&(0,render_escape.CS)(model),lastRun?.
url&&`[run](${lastRun.url})`];return`<sub>${parts.filter(Boolean).join(" \xB7 ")}</sub>`}})};
