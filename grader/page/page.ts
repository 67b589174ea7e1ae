import { createHash } from 'node:crypto';
import path from 'node:path';
import { groupBy } from '../collections/groupBy';
import { readText } from '../lab/files';
import { KIT_ROOT } from '../lab/kit';
import { passedCount } from '../mark/result';
import { CONCERN_KINDS } from '../marks/concerns';
import { describeAdjustments, Row } from '../marks/rows';
import { plural } from '../report/layout';
import { excerpt, visible } from '../run/text';
import { html, Markup } from './html';

const ASSETS = path.join(KIT_ROOT, 'templates', 'class-page');
const SCORE_BANDS = 10;
const COMMONEST_SHOWN = 10;

/** A longer list starts folded, so that the page's opening stays short. */
const LONGEST_OPEN_LIST = 5;

/** One page that needs no other file and no network. */
export function renderPage(title: string, rows: readonly Row[], strays: readonly string[]): string {
  const [script, style] = ['page.js', 'page.css'].map((file) =>
    readText(path.join(ASSETS, file)).replaceAll('\r\n', '\n'),
  );
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'`;
  const scores = rows.flatMap(({ result }) => result.score ?? []).sort((a, b) => a - b);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const subtitle = plural(rows.length, 'submission') + (median >= 0 ? `, median ${median}` : '');

  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: class results</title>
<style>${{ markup: style }}</style>
<h1>${title}</h1>
<p class="quiet">${subtitle}</p>
<section id="concerns"><h2>Needs a human</h2>${concerns(rows, strays)}</section>
<div class="charts">
<section><h2>Scores</h2>${distribution(scores, rows[0].result.maxScore)}</section>
<section><h2>Pass rate per case</h2>${passRates(rows)}</section>
<section><h2>Commonest findings</h2>${commonestFindings(rows)}</section>
</div>
<section><h2>Students</h2>${studentTable(rows)}</section>
<dialog><form method="dialog"><button>Close</button></form><div id="detail"></div></dialog>
<script type="application/json" id="data">${details(rows)}</script>
<script>${{ markup: script }}</script>
</html>
`.markup;
}

function link({ student }: Row, index: number): Markup {
  return html`<a href="#${index}" dir="auto">${excerpt(student)}</a>`;
}

function concerns(rows: readonly Row[], strays: readonly string[]): Markup {
  const lists: [string, Markup[]][] = [
    ...Object.entries(CONCERN_KINDS).map(([kind, heading]): [string, Markup[]] => [
      heading,
      rows.flatMap((row, i) =>
        row.concerns
          .filter((concern) => concern.kind === kind)
          .map(({ detail }) => excerpt(detail, 1000))
          .map((detail) => html`<li>${link(row, i)} <span class="quiet">${detail}</span></li>`),
      ),
    ]),
    ['Files that belong to no student', strays.map((file) => html`<li>${excerpt(file)}</li>`)],
  ];
  const shown = lists
    .filter(([, items]) => items.length > 0)
    .map(
      ([kind, items]) =>
        html`<details ${items.length <= LONGEST_OPEN_LIST ? 'open' : ''}>
<summary>${kind} <b>${items.length}</b></summary><ul>${items}</ul></details>`,
    );
  return shown.length > 0 ? html`${shown}` : html`<p>Nothing.</p>`;
}

function bars(entries: readonly (readonly [string, number])[], most: number, unit = ''): Markup {
  const rows = entries.map(([label, value]) => {
    const bar = html`<div style="width:${((100 * value) / (most || 1)).toFixed(1)}%"></div>`;
    return html`<tr><th>${label}</th><td>${bar}</td><td>${value}${unit}</td></tr>`;
  });
  return html`<table class="bars">${rows}</table>`;
}

function distribution(scores: readonly number[], maxScore: number): Markup {
  const width = Math.ceil(maxScore / SCORE_BANDS);
  const bands = Array.from({ length: Math.floor(maxScore / width) + 1 }, (_, band) => {
    const [from, to] = [band * width, Math.min(maxScore, (band + 1) * width - 1)];
    const count = scores.filter((score) => score >= from && score <= to).length;
    return [from === to ? `${from}` : `${from} to ${to}`, count] as const;
  });
  return bars(bands.reverse(), Math.max(...bands.map(([, count]) => count)));
}

function passRates(rows: readonly Row[]): Markup {
  const run = rows.map(({ result }) => result).filter(({ status }) => status === 'graded');
  const rates = (run[0]?.cases ?? []).map(
    (each, i) =>
      [
        each.private ? `${each.name} (private)` : each.name,
        Math.floor((100 * passedCount(run.map(({ cases }) => cases[i]))) / run.length),
      ] as const,
  );
  return html`${bars(
    rates.sort((a, b) => a[1] - b[1]),
    100,
    '%',
  )}
<p class="quiet">Of the ${plural(run.length, 'program')} that ran.</p>`;
}

function commonestFindings(rows: readonly Row[]): Markup {
  const names = rows.flatMap(({ result: { style, design } }) => [
    ...new Set([
      ...style.findings.map(({ courseRule }) => courseRule),
      ...(design?.findings.map(
        ({ rule, blocks }) => `${blocks === null ? 'Advice' : 'Design'}: ${rule}`,
      ) ?? []),
    ]),
  ]);
  const counts = groupBy(names, String)
    .map(([name, all]) => [name, all.length] as const)
    .sort((a, b) => b[1] - a[1]);
  return html`${bars(counts.slice(0, COMMONEST_SHOWN), counts[0]?.[1] ?? 0)}
<p class="quiet">Students with each finding.</p>`;
}

function studentTable(rows: readonly Row[]): Markup {
  const headings = ['Student', 'Status', 'Score', 'Cases', 'Style', 'Design level', 'Notes'];
  const body = rows.map((row, i) => {
    const { status, score, cases, points, design } = row.result;
    const kinds = [...new Set(row.concerns.map(({ kind }) => CONCERN_KINDS[kind]))];
    const byStaff = `${describeAdjustments(row)} (the grader gave ${row.graderScore ?? 'no mark'})`;
    const notes = [...kinds, ...(row.adjustments.length > 0 ? [byStaff] : [])].join(', ');
    const cells = [
      link(row, i),
      status,
      score ?? '',
      passedCount(cases),
      points.style.earned,
      design?.level ?? '',
      notes,
    ];
    return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  });
  return html`<table id="students">
<thead><tr>${headings.map((heading) => html`<th><button>${heading}</button></th>`)}</tr></thead>
<tbody>${body}</tbody></table>`;
}

/** A student's view is built only when it is opened, and a file that many share is kept once. */
function details(rows: readonly Row[]): Markup {
  const texts = [...new Set(rows.flatMap(({ sources }) => sources.map(([, text]) => text)))];
  const indexOf = new Map(texts.map((text, i) => [text, i]));
  const students = rows.map(({ feedback, sources, result: { problem, style, design } }) => ({
    feedback,
    files: sources.map(([name, text]) => ({
      name: excerpt(name),
      text: indexOf.get(text),
      findings: [...(problem?.findings ?? []), ...(design?.findings ?? []), ...style.findings]
        .filter(({ file }) => file === excerpt(name))
        .map(({ line, rule, message }) => [line, `${rule}: ${message}`]),
    })),
  }));
  const shown = texts.map((text) =>
    visible(text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replaceAll('\t', '    ')),
  );
  return { markup: JSON.stringify({ students, texts: shown }).replaceAll('<', '\\u003c') };
}
