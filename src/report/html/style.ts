export const STYLE = `
:root {
  --page: #f6f7f9; --panel: #fff; --ink: #1b1f27; --soft: #596273; --line: #dde1e8; --code: #eff1f5; --wire: #aeb6c4;
  --red: #b9231c; --amber: #8a5700; --green: #17703b; --blue: #1d5bbf; --tone: var(--soft); --tint: var(--soft);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101319; --panel: #191d25; --ink: #e6e9ef; --soft: #9ba5b6; --line: #2e3542; --code: #242a35; --wire: #566176;
    --red: #ff8b83; --amber: #e9b44c; --green: #63cf8b; --blue: #86b4ff;
  }
}
.error, .do-not-open { --tone: var(--red); --tint: #f0443a; }
.warning, .review { --tone: var(--amber); --tint: #f5a90f; }
.note { --tone: var(--blue); --tint: #3d85f5; }
.nothing-found { --tone: var(--green); --tint: #23b35c; }

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main, footer { max-width: 1060px; margin: auto; padding: 24px 20px; }
footer, small, figcaption, output, dt, .grounds, .steps, .advice, .zero { color: var(--soft); }
footer, small, figcaption, output { font-size: 13px; font-weight: 400; }
h2 { font-size: 18px; margin: 28px 0 10px; }
h3 { font-size: 16px; margin: 0; }
p { margin: 6px 0; }
a { color: var(--blue); text-decoration: none; }
a:hover { text-decoration: underline; }
code { font: 13px/1.5 var(--mono); unicode-bidi: isolate; }
summary { cursor: pointer; }
.panel { margin: 12px 0; background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.badge, .verdict, mark, .node.error, .node.warning { background: color-mix(in srgb, var(--tint) 13%, var(--panel)); }
.badge { padding: 1px 9px; border-radius: 99px; color: var(--tone); font-size: 12px; font-weight: 600; white-space: nowrap; }

.verdict { padding: 16px 20px; border-radius: 10px; border-left: 6px solid var(--tone); }
.verdict h1 { margin: 0; color: var(--tone); font-size: 28px; line-height: 1.25; }
.verdict p { margin: 2px 0 0; font-size: 17px; }
.verdict .subject { margin: 0 0 2px; color: var(--soft); font: 13px/1.5 var(--mono); }
dl { display: grid; grid-template-columns: 76px minmax(0, 1fr); gap: 3px 10px; margin: 8px 0 0; font-size: 14px; }
dd { margin: 0; }
dd code { display: inline-block; margin: 1px 0; padding: 0 5px; border-radius: 4px; background: var(--code); }
.top { display: flex; flex-wrap: wrap; gap: 12px; }
.top > * { flex: 1 1 400px; }
.overview { margin: 0; padding: 12px 16px; align-content: center; }
.more > summary { color: var(--blue); font-size: 13px; }
dd .more:not([open]), .links .more:not([open]) { display: inline-block; }

.picture { display: grid; grid-template-columns: minmax(0, 5fr) 8% minmax(0, 8fr) 8% minmax(0, 6fr); padding: 12px 16px; }
.picture h3 { grid-column: span 2; color: var(--soft); font-size: 12px; letter-spacing: .05em; text-transform: uppercase; }
.picture h3:last-of-type { grid-column: span 1; }
.picture ul { display: grid; grid-auto-rows: 1fr; grid-template-columns: minmax(0, 1fr); align-items: center; margin: 0; padding: 0; list-style: none; }
.node { margin: 3px 0; padding: 3px 10px; border: 1px solid var(--line); border-radius: 7px; background: var(--page); }
.node.error, .node.warning { border-color: var(--tone); }
.node > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate; }
.node b { font: 600 13px/1.5 var(--mono); }
.node small { font-size: 12px; line-height: 1.4; }
.node.host b { white-space: normal; max-height: none; }
.node.trigger b { font-family: inherit; }
.wires { position: relative; }
.wires svg { position: absolute; width: 100%; height: 100%; }
.wires path { fill: none; stroke: var(--wire); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.wires .error, .wires .warning { stroke: var(--tone); stroke-width: 2; }
figcaption { padding: 0 16px 10px; }

.filters { display: flex; flex-wrap: wrap; gap: 6px 16px; align-items: center; font-size: 14px; }
.filters [type=search] { flex: 1 1 240px; max-width: 380px; padding: 6px 10px; border: 1px solid var(--wire); border-radius: 7px; background: var(--panel); color: inherit; font: inherit; }
.card { border-left: 4px solid var(--tone); }
.about { padding: 12px 16px; }
.entry { padding: 8px 16px; border-top: 1px solid var(--line); }
.entry > summary::marker { color: var(--soft); }
.entry > summary b { margin: 0 6px 0 2px; font-weight: 600; }
.place { margin: 8px 0; font-size: 14px; }
.at { margin-right: 4px; font-weight: 600; }
.frame { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0 14px; padding: 8px 12px; border-radius: 7px; background: var(--code); font: 13px/1.5 var(--mono); }
.frame span { color: var(--soft); user-select: none; white-space: nowrap; }
.frame code { white-space: pre-wrap; direction: ltr; unicode-bidi: bidi-override; }
mark { color: inherit; border-bottom: 2px solid var(--tone); }
.steps, .grounds { margin: 6px 0; padding-left: 22px; font-size: 13px; }
.advice { font-size: 14px; }
.advice b { color: var(--ink); font-weight: 400; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; }
th, td { padding: 6px 12px; text-align: left; vertical-align: baseline; }
td { border-top: 1px solid var(--line); unicode-bidi: isolate; }
th { white-space: nowrap; }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
th button::after { content: " ↕"; color: var(--wire); }
[aria-sort=ascending] button::after { content: " ↓"; color: var(--blue); }
[aria-sort=descending] button::after { content: " ↑"; color: var(--blue); }
.targets, .usage { min-width: 720px; table-layout: fixed; }
.targets th:first-child { width: 24%; }
.targets th:nth-child(2) { width: 130px; }
.targets th:is(:nth-child(3), :nth-child(4), :nth-child(5)), .usage th:nth-last-child(2) { width: 104px; }
.links a { margin-right: 8px; }
.tabs { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 16px; }
.tabs a { padding: 5px 14px; border: 1px solid var(--line); border-radius: 99px; background: var(--panel); }
.organisation:not(:has(> section:target)) [href='#targets'], ${['targets', 'servers', 'packages', 'hosts'].map((id) => `.organisation:has(#${id}:target) [href='#${id}']`)} { border-color: var(--blue); font-weight: 600; }
.view nav { margin-bottom: 12px; }
.view, .organisation section { scroll-margin-top: 100vh; }
.view:not(:target), main:has(> .view:target) .organisation { display: none; }
.organisation section:not(:target, #targets), .organisation:has(> section:target) #targets:not(:target) { display: none; }

@media (max-width: 600px) {
  main, footer { padding: 12px 10px; }
  .verdict h1 { font-size: 23px; }
  .picture { grid-template-columns: minmax(0, 5fr) 6% minmax(0, 7fr) 6% minmax(0, 6fr); padding: 10px 8px; }
  .node { padding: 3px 5px; }
  .node b { font-size: 11px; white-space: normal; max-height: 3em; }
  .node.trigger small { display: none; }
  .about, .entry { padding-inline: 10px; }
  .entry > summary small { display: block; }
  .targets { min-width: 0; table-layout: auto; }
  .targets :is(th, td) { padding: 6px; width: auto !important; }
  .targets :is(th, td):nth-child(n+4) { display: none; }
}
`;
