import { createHash } from 'node:crypto';
import path from 'node:path';
import { readText } from '../lab/files';
import { html } from '../report/html';
import { ClassView } from './view';

/**
 * With a view, one read-only page that needs no other file and no network. Without one, the desk's
 * page, which holds nothing until it has been let in.
 */
export function renderPage(view: ClassView | null): string {
  const [script, style] = ['client.js', 'client.css'].map((file) =>
    readText(path.join(__dirname, file)).replaceAll('\r\n', '\n'),
  );
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    ...(view === null ? ["connect-src 'self'"] : []),
  ];
  const data = JSON.stringify(view).replaceAll('<', '\\u003c');
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${view?.title ?? 'Review'}</title>
<link rel="icon" href="data:,">
<style>${{ markup: style }}</style>
<div id="app"></div>
<script type="application/json" id="data">${{ markup: data }}</script>
<script>${{ markup: script }}</script>
</html>
`.markup;
}
