import { cpSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, openPage } from '../support/browser';
import { startDesk } from '../support/desk';
import { filesIn, folderWith, read } from '../support/files';
import { classOf, labWith, SOLUTION, solutionWith, STARTER, until } from '../support/labkit';
import { markerFor } from '../support/marks';

const MARKUP = '</script><img src=x onerror="document.title=1">';
const NAME = "a&amp;b 'quoted'";
const WORDS = 'می\u200cخواهم 日本語\u3000です 👩\u200d💻';

let browser;
let marked;
beforeAll(async () => {
  const download = classOf({
    [NAME]: solutionWith('lost = 0;', `lost=0; // ${MARKUP} ${WORDS}`),
    full: SOLUTION,
    untouched: STARTER,
    broken: `// The error is below.\nconst x: 1 = '${MARKUP}';`,
    nosy: solutionWith(
      'agenda.run();',
      "try {\n      readFileSync('answers');\n    } catch {\n      agenda.run();\n    }",
    ),
  });
  marked = (await markerFor(labWith())(download)).out;
  browser = await launchBrowser();
});
afterAll(() => browser.close());

function copyOfMarks() {
  const out = folderWith();
  cpSync(marked, out, { recursive: true });
  return out;
}

const feedbackOf = (out, name) => read(out, 'feedback', `${name}.txt`);

test('index.html works by itself at 390 px, asks for nothing, and keeps text as text', async () => {
  const address = pathToFileURL(path.join(marked, 'index.html')).href;
  const { page, texts, errors, requests } = await openPage(browser, address, {
    viewport: { width: 390, height: 800 },
  });
  const widths: number[] = [];
  const follow = async (name, shown) => {
    await page.getByRole('link', { name }).first().click();
    await page.locator(shown).first().waitFor();
    widths.push(await page.evaluate('document.documentElement.scrollWidth'));
  };
  expect(await texts('.queued .who')).toEqual(['broken', 'nosy', 'untouched']);

  await follow('Students', '.students');
  await follow('Score', '[aria-sort=ascending]');
  expect(await texts('.students td:nth-child(2)')).toEqual(['0', '0', '99', '100', '100']);
  await follow('Charts', '.bar');
  await follow('Rule 11', '.students');
  expect(await texts('.students td a')).toEqual([NAME]);

  await follow(NAME, '.picked');
  expect(new URLSearchParams(page.url().split('#')[1]).get('student')).toBe(NAME);
  expect(await texts('.picked .code')).toEqual([`  private lost=0; // ${MARKUP} ${WORDS}`]);
  expect(await texts('.picked + .remark')).toEqual([expect.stringContaining('must be spaced')]);
  expect(await page.locator('form, img[src=x]').count()).toBe(0);

  await follow('Similar', '.queued');
  await follow('full', '.alike');
  expect([errors, requests, Math.max(...widths)]).toEqual([[], [address], 390]);
});

test('a TA works through the queue by key, and the students hear of it', async () => {
  const out = copyOfMarks();
  const { link } = await startDesk(out, 'AB');
  const { page, texts, errors } = await openPage(browser, link.href);
  const press = async (key, shown) => {
    await page.keyboard.press(key);
    await page.locator(shown).first().waitFor();
  };
  await page.locator('.queued').first().waitFor();
  await press('j', 'h2:has-text("broken")');
  expect(await texts('.picked .number')).toEqual(['2']);

  await press('c', 'form.comment');
  await page.keyboard.type(`Check this ${WORDS}`);
  await press('Enter', '.phrase');
  await page.getByLabel('Points').fill('19,5');
  await page.getByLabel('Reason').fill('One typo');
  await press('Enter', '.score:has-text("19.5/100")');
  await page.keyboard.press('Escape');
  await press('x', 'h2:has-text("nosy")');

  await page.getByRole('region', { name: 'Shop.ts' }).locator('.line').nth(7).click();
  await press('1', '.remark.comment');
  await page.getByLabel('Level').fill('2');
  await page.getByLabel('Reason').fill('The loop decides');
  await press('Enter', '.score:has-text("75/100")');
  await page.getByRole('button', { name: 'Private note' }).click();
  await page.keyboard.type('Ask in person');
  await press('Enter', '.entry:has-text("Ask in person"):has-text("AB")');
  await page.keyboard.type('check with the dean');
  await press('Enter', '.entry:has-text("check with the dean"):has-text("AB")');
  await page.getByRole('checkbox').click();
  await page.getByText('2 of 3 done').waitFor();

  await page.keyboard.press('/');
  await page.keyboard.type('in person');
  await page.locator('.students tbody tr:only-child').waitFor();
  expect(await texts('.students td a')).toEqual(['nosy']);
  expect(feedbackOf(out, 'broken')).toMatch(/19.5\/100[^]*LabOneA.ts:2\n.*const x.*\n +Check this/);
  expect(feedbackOf(out, 'nosy')).toContain(
    `Shop.ts:8\n    | private lost = 0;\n    Check this ${WORDS}`,
  );
  expect(feedbackOf(out, 'nosy')).not.toMatch(/in person|dean/);
  expect(errors).toEqual([]);

  const stranger = await openPage(browser, link.href);
  await stranger.page.getByText('A link lets one browser in').waitFor();
});

test('stray typing does nothing, and typed words are never dropped or made public', async () => {
  const out = copyOfMarks();
  const { link } = await startDesk(out, 'AB');
  const { page, texts } = await openPage(browser, link.href);
  await page.getByRole('link', { name: 'broken' }).click();
  await page.locator('.picked').waitFor();
  await page.keyboard.type('excellent work 1');
  await page.getByRole('button', { name: 'Private note' }).click();
  await page.keyboard.type('Probably copied');

  const asked: string[] = [];
  page.on('dialog', (dialog) => asked.push(dialog.message()) && dialog.dismiss());
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('link', { name: 'Next' }).click();
  await page.getByRole('button', { name: 'Points' }).click();
  expect([asked.length, await page.getByLabel('Note').inputValue()]).toEqual([
    3,
    'Probably copied',
  ]);
  page.removeAllListeners('dialog').on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Points' }).click();
  expect(await page.getByLabel('Reason').inputValue()).toBe('');
  expect([
    await texts('.toolbar h2 > bdi'),
    Object.keys(filesIn(path.join(out, 'reviews'))).filter((name) => name.endsWith('.json')),
  ]).toEqual([['broken'], []]);
});

test('what was being typed when the work was replaced is about the earlier work', async () => {
  const mark = markerFor(labWith());
  const { out } = await mark(classOf({ ann: 'class {' }));
  const { link } = await startDesk(out, 'AB');
  const { page, texts } = await openPage(browser, link.href);
  await page.getByRole('link', { name: 'ann' }).click();
  await page.getByRole('button', { name: 'Comment' }).click();
  await page.keyboard.type('It has no name');
  await page.getByRole('button', { name: 'Score' }).click();
  await page.getByLabel('Score').fill('40');
  await page.getByLabel('Reason').fill('It does not compile');

  await mark(classOf({ ann: SOLUTION }), out);
  await page.getByText('has just been replaced').waitFor();
  await page.getByLabel('Reason').press('Enter');
  await page.getByLabel('Comment for').press('Enter');
  await page.getByText('written on earlier work').waitFor();
  expect(await texts('aside .banner')).toEqual([expect.stringContaining('score 40 by AB')]);
  await page.getByRole('link', { name: '1 held back' }).click();
  await page.locator('.students').waitFor();
  expect(await texts('.students td a')).toEqual(['ann']);
});

test('removing a comment moves the key of no other', async () => {
  const { link } = await startDesk(copyOfMarks(), 'AB');
  const { page, texts } = await openPage(browser, link.href);
  await page.getByRole('link', { name: 'broken' }).click();
  for (const text of ['First', 'Second']) {
    await page.getByRole('button', { name: 'Comment' }).click();
    await page.keyboard.type(`${text}\n`);
    await page.locator(`.phrase:has-text("${text}")`).waitFor();
  }
  await page.getByRole('button', { name: 'Remove' }).first().click();
  await page.locator('.phrase:has-text("First")').waitFor({ state: 'detached' });
  expect(await texts('.phrase')).toEqual(['2Second']);
});

test('killing the desk in the middle of saves loses nothing, and doubles nothing', async () => {
  const out = copyOfMarks();
  let desk = await startDesk(out, 'AB');
  const { page } = await openPage(browser, desk.link.href);
  const delays = [0, 3, 8, 15, 30];
  for (const delay of delays) {
    await page.locator('header').waitFor();
    await page.goto(`${desk.link.origin}/#student=full`);
    await page.getByRole('button', { name: 'Points' }).click();
    await page.getByLabel('Points').fill('-1');
    await page.getByLabel('Reason').fill(`Killed after ${delay} ms`);
    const sent = page.waitForRequest((request) =>
      request.postData()?.includes(`after ${delay} ms`),
    );
    const killed = sent.then(() => new Promise((done) => setTimeout(done, delay))).then(desk.kill);
    await Promise.all([killed, page.keyboard.press('Enter')]);
    await page.goto('about:blank');
    await new Promise((done) => setTimeout(done, 1100));

    desk = await startDesk(out, 'AB');
    await page.goto(desk.link.href);
    await page.getByText('Saved, as AB').waitFor();
  }
  await until(() => feedbackOf(out, 'full').includes('95/100'));
  expect(feedbackOf(out, 'full').match(/Killed after \d+/g)).toEqual(
    delays.map((delay) => `Killed after ${delay}`),
  );
  expect(Object.keys(filesIn(out)).filter((file) => file.startsWith('kept'))).toEqual([]);
});
