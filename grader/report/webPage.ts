import { drawSvg } from '../drawing/svg';
import { Result } from '../mark/result';
import { html } from './html';
import { Section } from './layout';
import { reportOf, TextOptions } from './text';

const STYLE = `
  :root { color-scheme: light dark; }
  body { max-width: 58rem; margin: 1.5rem auto; padding: 0 1rem;
    font: 15px/1.45 system-ui, sans-serif; }
  h2 { margin: 1.5rem 0 0.4rem; font-size: 1.05rem; }
  pre { margin: 0; overflow-x: auto; font: 13.5px/1.5 ui-monospace, Menlo, Consolas, monospace; }
  svg { max-width: 100%; height: auto; }
  .lead { padding: 0.1rem 0.8rem 0.8rem; margin-top: 1rem; border-radius: 8px;
    background: light-dark(#e9f1fd, #16263d); }
  .lead h2 { margin-top: 0.6rem; }
`;

/** The whole report, with the design drawn, in one file that has no script. */
export function renderWebPage(result: Result, options: TextOptions): string {
  const { heading, summary, next, sections } = reportOf(result, { ...options, listsAll: true });
  const show = ({ heading: title, lines }: Section): ReturnType<typeof html> =>
    html`<h2>${title}</h2>\n<pre>${lines.join('\n')}</pre>\n`;
  const diagram = result.design?.diagram;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${{ markup: STYLE }}</style>
<h1>${heading}</h1>
<pre>${summary.join('\n')}</pre>
${next.lines.length > 0 ? html`<div class="lead">${show(next)}</div>` : ''}
${diagram ? html`<h2>Your design, as it ran</h2>${{ markup: drawSvg(diagram) }}` : ''}
${sections.map(show)}
</html>
`.markup;
}
