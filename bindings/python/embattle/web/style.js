// How the table looks: the paper and ink of the printed map. It is a module so that it needs no loader.

export const STYLE = `
:host {
  --ink: var(--embattle-ink, #26231f); --paper: var(--embattle-paper, #fff); --card: var(--embattle-panel, #f7f4ea);
  --faint: color-mix(in srgb, var(--ink) 72%, var(--card)); --line: color-mix(in srgb, var(--ink) 15%, var(--card));
  --good: color-mix(in srgb, #0f9d4a 55%, var(--ink)); --bad: color-mix(in srgb, #e02408 66%, var(--ink));
  --gold: #f5c518; --held: color-mix(in srgb, var(--gold) 28%, var(--paper)); --side: var(--faint);
  --titles: var(--embattle-font, Georgia, "Times New Roman", serif);
  display: block; height: min(90vh, 720px); min-height: 280px; container-type: size;
  color: var(--ink); color-scheme: light; text-align: start;
  font: 14px/1.4 var(--embattle-font, system-ui, "Segoe UI", Helvetica, Arial, sans-serif);
}
:host([hidden]), [hidden] { display: none !important; }
*, ::before { box-sizing: border-box; }
p, h2, h3, ul, ol { margin: 0; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.aside, small { color: var(--faint); font-size: 12px; }

.frame {
  position: relative; display: grid; height: 100%; overflow: hidden; background: var(--paper);
  border: 1px solid var(--line); border-radius: var(--embattle-radius, 10px);
  grid-template: "head head" auto "stage side" minmax(0, 1fr) "bar commands" auto
    / minmax(0, 1fr) clamp(280px, 27%, 360px);
}
.frame[aria-busy="true"] { cursor: progress; }
.frame[aria-busy="true"] .commands { opacity: 0.5; transition: opacity 0s 0.3s; }

button, select, input { font: inherit; color: inherit; min-width: 0; }
button, select, input:not([type="checkbox"], [type="range"]) {
  min-height: 34px; padding: 4px 10px; background: var(--paper);
  border: 1px solid color-mix(in srgb, var(--ink) 40%, var(--card)); border-radius: 6px;
}
input { accent-color: var(--ink); }
button { cursor: pointer; }
button:hover { background: color-mix(in srgb, var(--ink) 7%, var(--card)); }
button:disabled { opacity: 0.45; cursor: default; }
button.primary { background: var(--ink); border-color: var(--ink); color: var(--paper); font-weight: 600; padding-inline: 16px; }
button.primary:hover { background: var(--faint); }
button.hinted { border: 2px solid var(--ink); background: var(--held); }
button:has(> .icon:only-child) { display: grid; place-items: center; padding: 0; width: 34px; }
:focus-visible { outline: 2px solid #0b57d0; outline-offset: 1px; }
.map:focus-visible, .page:focus-visible, .tabs :focus-visible { outline-offset: -2px; }
.icon { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

header {
  grid-area: head; display: flex; align-items: center; gap: 14px; height: 64px; padding: 0 14px;
  background: var(--card); border-bottom: 1px solid var(--line);
}
.flag { flex: none; width: 6px; height: 40px; border-radius: 3px; background: var(--line); }
.titles { flex: 1; min-width: 0; }
.titles p { color: var(--faint); font-size: 12px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
h2 { font: 700 20px/1.15 var(--titles); overflow-wrap: anywhere; max-height: 2.3em; overflow: hidden; }
h3 { font: 700 14px/1.3 var(--titles); }
.figure { display: grid; justify-items: center; line-height: 1.1; white-space: nowrap; }
.figure b { font-size: 22px; }
.card {
  flex: none; display: grid; place-content: center; justify-items: center; width: 36px; height: 50px;
  color: #26231f; background: #fff; border: 1px solid var(--faint); border-radius: 5px; rotate: 4deg;
  box-shadow: 1px 2px 3px #0003; font-size: 18px; line-height: 1;
}
.card.red { color: #c4161c; }
.card i { font-style: normal; }

.stage { grid-area: stage; display: flex; min-height: 0; }
/* The map is a printed sheet in any theme. */
.map { --ink: #26231f; --good: #17663a; --bad: #a3200f; background: #fff; position: relative; flex: 1; min-width: 0; user-select: none; -webkit-user-select: none; }
.sheet { position: absolute; width: 100%; height: 100%; touch-action: none; }
.map.measuring, .map.measuring * { cursor: crosshair; }
.map-tools { display: flex; flex-direction: column; gap: 4px; padding: 8px 8px 8px 0; }
.map-tools button { border-color: var(--line); }
.map-tools [aria-pressed="true"], .switches [aria-pressed="true"] { background: var(--ink); color: var(--paper); }
.movable { cursor: grab; }
.lifted { opacity: 0.3; }
@media (prefers-reduced-motion: no-preference) { .fresh { animation: appear 0.7s ease-out; } }
@keyframes appear { from { opacity: 0; } }

.room, .obstacle, .base, .stalk, .tape > path { vector-effect: non-scaling-stroke; stroke-linejoin: round; }
.room, .obstacle, .landing, .tape, .badge { pointer-events: none; }
.room { fill: url(#room); stroke: var(--good); stroke-width: 1.5; stroke-linecap: round; }
.room-ground { fill: #3fb56b; opacity: 0.2; }
.room-dot { fill: var(--good); opacity: 0.6; }
.refused-stripe { fill: var(--bad); }
.obstacle { fill: none; stroke: var(--bad); stroke-width: 3; stroke-dasharray: 2 5; stroke-linecap: round; }
.ghost { cursor: grab; }
.grip { fill: transparent; stroke: none; }
.ghost .base { fill: currentColor; fill-opacity: 0.8; fill-rule: evenodd; stroke: var(--ink); stroke-width: 1.5; }
.ghost.refused .base { fill: url(#refused); fill-opacity: 1; stroke: var(--bad); }
.ghost .base.single { stroke: var(--gold); stroke-width: 4; }
.landing .base { fill: #fff; fill-opacity: 0.6; stroke: var(--ink); stroke-width: 1.2; stroke-dasharray: 3 3; }
.stalk { stroke: var(--ink); stroke-width: 1.2; }
.knob { cursor: alias; }
.knob circle:not(.grip) { fill: #fff; stroke: var(--ink); stroke-width: 1.2; }
.badge circle { fill: var(--good); stroke: #fff; stroke-width: 1.5; }
.refused .badge circle { fill: var(--bad); }
.badge path { fill: none; stroke: #fff; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
.tape > path { stroke: var(--gold); stroke-width: 3; }
.tape > .edge { stroke: var(--ink); stroke-width: 5; }
.tape circle { fill: var(--gold); stroke: var(--ink); }
.tape text { font-weight: 700; font-size: 14px; text-anchor: middle; paint-order: stroke; stroke: #fff; stroke-width: 4; fill: var(--ink); }

.bar { grid-area: bar; display: flex; align-items: center; gap: 10px; height: 56px; padding: 0 12px; border-top: 1px solid var(--line); }
.verdict { flex: 1; max-height: 100%; overflow: auto; color: var(--faint); line-height: 1.25; }
.verdict.good { color: var(--good); }
.verdict.bad, .refusal { color: var(--bad); font-weight: 600; }
.verdict.good::before { content: "✓ "; }
.verdict.bad::before, .refusal:not(:empty)::before { content: "✕ "; }
.buttons { display: flex; flex: none; gap: 6px; }
.buttons .primary { min-width: 76px; }
.commands {
  grid-area: commands; display: flex; flex-wrap: wrap; align-content: center; gap: 6px; padding: 6px 12px;
  background: var(--card); border: solid var(--line); border-width: 1px 0 0 1px;
}
.commands button { flex: auto; padding-inline: 8px; }

.side { grid-area: side; display: flex; flex-direction: column; min-height: 0; background: var(--card); border-left: 1px solid var(--line); }
.questions { flex: 0 1 auto; min-height: 0; overflow: auto; }
.questions section, .questions details, .settings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; padding: 12px; }
.settings:empty, .answers:empty, .refusal:empty, .orders div:empty { display: none; }
.particular { font-size: 13px; }
summary { cursor: pointer; color: var(--faint); }
details[open] summary { margin-bottom: 8px; }
.tray { display: grid; gap: 5px; padding: 0; list-style: none; }
.tray button {
  position: relative; display: flex; align-items: center; gap: 10px; width: 100%; text-align: start; cursor: grab;
  border-color: var(--line); box-shadow: 0 1px 2px #0001; touch-action: pan-y; user-select: none; -webkit-user-select: none;
}
.tray button[aria-pressed="true"] { border-color: var(--ink); box-shadow: inset 0 0 0 1px var(--ink); background: var(--held); }
.tray .icon { width: 30px; height: 30px; color: color-mix(in srgb, var(--side) 65%, var(--ink)); stroke-width: 1.4; }
.words { flex: 1; display: grid; min-width: 0; line-height: 1.25; overflow-wrap: anywhere; }
.cost { flex: none; min-width: 26px; padding: 2px 6px; border: 1px solid var(--faint); border-radius: 13px; text-align: center; font-weight: 700; }
.answers, .switches, .row { display: flex; gap: 6px; }
.answers { flex-wrap: wrap; }
.answers button, .switches button { flex: auto; }
.row > * { flex: 1; min-width: 0; }
.field { display: grid; gap: 2px; }
.field > span { color: var(--faint); font-size: 12px; overflow-wrap: anywhere; }
.field input, .field select { width: 100%; }
.field input[type="range"] { height: 34px; margin: 0; }
.tick { display: flex; align-items: center; gap: 6px; }
form, fieldset { display: grid; gap: 8px; min-width: 0; margin: 0; padding: 0; border: 0; }
.orders > .primary { position: sticky; bottom: 6px; box-shadow: 0 0 0 6px var(--card); }
legend { padding: 0 0 6px; font-weight: 700; }
fieldset .field { grid-template-columns: 1fr 1.2fr; align-items: center; gap: 8px; }
fieldset .field > span { color: inherit; font-size: inherit; }
.settings { flex: none; border-top: 1px solid var(--line); }

.pages { flex: 1 0 130px; display: flex; flex-direction: column; min-height: 0; border-top: 1px solid var(--line); }
.tabs { display: flex; }
.tabs button { flex: auto; padding: 0 4px; background: none; border: 0; border-radius: 0; border-bottom: 2px solid transparent; color: var(--faint); font-size: 13px; }
.tabs [aria-pressed="true"] { border-color: var(--ink); color: var(--ink); font-weight: 700; }
.page { flex: 1 1 0; overflow: auto; padding: 4px 12px 10px; background: var(--paper); font-size: 13px; overflow-wrap: anywhere; }
.page > * { margin-top: 6px; }
.page ul, .page ol { padding-left: 20px; }
table { width: 100%; border-collapse: collapse; }
caption { text-align: start; font-weight: 700; }
th, td { padding: 2px 6px 2px 0; border-bottom: 1px solid var(--line); text-align: start; vertical-align: top; font-weight: 400; overflow-wrap: normal; }
th[scope="col"] { color: var(--faint); }

@media (pointer: coarse) {
  button, select, input:not([type="checkbox"], [type="range"]) { min-height: 42px; }
  button:has(> .icon:only-child) { width: 42px; }
  select, input { font-size: 16px; }
}

@container (max-height: 440px) {
  .frame { grid-template-columns: minmax(0, 1fr) clamp(220px, 34%, 300px); }
  header { height: 42px; }
  h2 { font-size: 15px; }
  .flag { height: 28px; }
  .card { width: 28px; height: 36px; font-size: 14px; }
  .figure b { font-size: 16px; }
  .map-tools { display: grid; grid-template-columns: auto auto; align-content: start; padding: 4px; }
  .bar { height: 48px; font-size: 12px; }
  .commands { padding: 2px 6px; font-size: 12px; }
}

@container (max-height: 440px) or (max-width: 680px) {
  .side { display: block; overflow: auto; }
  .questions { overflow: visible; }
  .questions section, .questions details, .settings { padding: 8px; }
  .tray { display: flex; order: -1; overflow-x: auto; padding: 3px; }
  .tray li { flex: none; max-width: 70%; }
  .tray button { height: 100%; touch-action: pan-x; }
  .holding .particular { display: none; }
  .orders > .primary { position: static; }
  .pages { height: 100%; }
}

@container (min-height: 441px) and (max-width: 680px) {
  .frame { grid-template: "head" auto "stage" minmax(0, 1fr) "bar" auto "side" 29% "commands" auto / minmax(0, 1fr); }
  header { gap: 10px; height: 58px; padding: 0 10px; }
  h2 { font-size: 16px; }
  .stage { flex-direction: column; }
  .map-tools { flex-direction: row; justify-content: end; padding: 0 8px 4px; }
  .map-tools button { min-height: 34px; }
  .bar { gap: 6px; padding: 0 8px; font-size: 12px; }
  .buttons { gap: 4px; }
  .buttons .primary { min-width: 0; padding-inline: 12px; }
  .idle .bar { display: none; }
  .side { border-width: 0; border-top: 1px solid var(--line); }
  .commands { border-left: 0; padding: 6px 8px; }
}
`;
