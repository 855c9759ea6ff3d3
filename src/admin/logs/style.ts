export const STYLE = `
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
`;
