import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { folderWith } from '../support/files';
import { classOf, labkit, labWith, SOLUTION, solutionWith, STARTER } from '../support/labkit';

const MARKUP = '</script><img src=x onerror="document.title=1">';
const NAME = "a&amp;b 'quoted'";

/** Chromium if it is on the PATH, and otherwise an installed Chrome. */
function launch() {
  const executablePath = process.env
    .PATH!.split(path.delimiter)
    .map((folder) => path.join(folder, 'chromium'))
    .find(existsSync);
  return chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
}

test('the class page works by itself in a browser, and keeps text as text', async () => {
  const out = folderWith();
  const download = classOf({
    [NAME]: solutionWith('lost = 0;', `lost=0; // ${MARKUP}`),
    full: SOLUTION,
    untouched: STARTER,
    broken: `const x: 1 = '${MARKUP}';`,
    nosy: solutionWith(
      'agenda.run();',
      "try {\n      readFileSync('answers');\n    } catch {\n      agenda.run();\n    }",
    ),
  });
  await labkit(['class', download, '--out', out, '--lab', labWith()]);

  const browser = await launch();
  try {
    const page = await browser.newPage();
    const trouble: string[] = [];
    await page
      .on('pageerror', ({ message }) => trouble.push(message))
      .goto(pathToFileURL(path.join(out, 'index.html')).href);
    page.on('request', (request) => trouble.push(request.url()));
    const texts = (selector) => page.locator(selector).allTextContents();

    expect(await texts('#concerns summary')).toEqual([
      'Tried something forbidden 1',
      'Compile error 1',
      'Untouched starter 1',
    ]);
    await page.getByRole('button', { name: 'Score' }).click();
    expect(await texts('#students td:nth-child(3)')).toEqual(['0', '0', '99', '100', '100']);
    await page.getByRole('button', { name: 'Score' }).click();
    expect(await texts('#students td:nth-child(3)')).toEqual(['100', '100', '99', '0', '0']);

    for (const _opening of ['first', 'again']) {
      await page.getByRole('link', { name: NAME }).click();
      await page.locator('dialog[open] .marked').waitFor();
      expect(await texts('.marked')).toEqual([`8  private lost=0; // ${MARKUP}`]);
      expect(await texts('.marked + .finding')).toEqual([
        expect.stringContaining('must be spaced'),
      ]);
      await page.getByRole('button', { name: 'Close' }).click();
      await page.waitForURL(/#-$/);
    }
    expect([await page.locator('img').count(), trouble]).toEqual([0, []]);
  } finally {
    await browser.close();
  }
});
