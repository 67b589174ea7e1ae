/** Every rule is scoped under this class, so that the picture can stand inside a page. */
export const SCOPE = 'lk-diagram';

const LIGHT =
  '--paper:#fff;--ink:#1f2328;--quiet:#59636e;--edge:#8c959f;--body:#fbfcfd;--heading:#e9edf2;' +
  '--choice:#0a58b8;--choice-wash:#d9eaff;--fault:#c01c28;--fault-wash:#fff1f0;--advice:#855b00';
const DARK =
  '--paper:#0d1117;--ink:#e6edf3;--quiet:#a0a9b4;--edge:#656f7b;--body:#131922;--heading:#262e39;' +
  '--choice:#80bfff;--choice-wash:#17375e;--fault:#ff8f87;--fault-wash:#2d1517;--advice:#e3b341';

const RULES: Record<string, string> = {
  'text': 'font:12px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace;fill:var(--ink)',
  'tspan': 'font-weight:700',
  '.lk-paper': 'fill:var(--paper)',
  '.lk-body': 'fill:var(--body)',
  '.lk-heading': 'fill:var(--heading)',
  '.lk-frame': 'fill:none;stroke:var(--edge)',
  '.lk-name': 'font-size:13px;font-weight:700;text-anchor:middle',
  '.lk-decider .lk-heading': 'fill:var(--choice-wash)',
  '.lk-decider .lk-frame': 'stroke:var(--choice);stroke-width:1.5',
  '.lk-provided rect,.lk-folded rect,.lk-variables rect': 'fill:none;stroke-dasharray:4 3',
  '.lk-provided text,.lk-folded text,.lk-legend text': 'fill:var(--quiet)',
  '.lk-provided .lk-name,.lk-folded .lk-name,.lk-variables .lk-name': 'font-weight:400',
  '.lk-fault .lk-frame': 'stroke:var(--fault);stroke-width:2.5',

  '.lk-arrow': 'color:var(--quiet);fill:none;stroke-width:1.2;stroke-linejoin:round',
  '.lk-arrow path': 'stroke:currentColor',
  '.lk-arrow.lk-tells': 'color:var(--ink);stroke-width:1.7',
  '.lk-tells .lk-head': 'fill:currentColor',
  '.lk-asks .lk-line': 'stroke-dasharray:6 4',
  '.lk-makes .lk-line': 'stroke-dasharray:1 4;stroke-linecap:round',
  '.lk-extends .lk-head': 'fill:var(--paper)',
  '.lk-arrow.lk-fault': 'color:var(--fault);stroke-width:3',
  '.lk-label rect': 'fill:var(--paper)',
  '.lk-label.lk-fault rect': 'fill:var(--fault-wash);stroke:var(--fault)',

  'text.lk-asks,text.lk-makes,text.lk-extends': 'fill:var(--quiet)',
  'text.lk-decides,.lk-decides-icon': 'fill:var(--choice)',
  'text.lk-finding,.lk-finding-icon': 'fill:var(--fault);fill-rule:evenodd',
  'text.lk-advice': 'fill:var(--advice)',
  '.lk-loop': 'font-weight:700',
  '.lk-loop-icon': 'fill:none;stroke:var(--ink);stroke-width:1.4',
  '.lk-advice-icon': 'fill:none;stroke:var(--advice);stroke-width:1.3',
};

export const STYLE = [
  `.${SCOPE}{${LIGHT}}`,
  `@media (prefers-color-scheme:dark){.${SCOPE}{${DARK}}}`,
  ...Object.entries(RULES).map(
    ([selectors, rule]) => `${selectors.replace(/^|,/g, `$&.${SCOPE} `)}{${rule}}`,
  ),
].join('\n');
