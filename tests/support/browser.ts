import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium if it is on the PATH, and otherwise an installed Chrome. */
export function launchBrowser() {
  const executablePath = process.env
    .PATH!.split(path.delimiter)
    .map((folder) => path.join(folder, 'chromium'))
    .find(existsSync);
  return chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
}

/** A page, with its script errors and every address that it asks for, from before it loads. */
export async function openPage(browser, address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const [errors, requests]: string[][] = [[], []];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on(
    'console',
    (message) => /Content Security/.test(message.text()) && errors.push(message.text()),
  );
  page.on(
    'request',
    (request) => request.url().startsWith('data:') || requests.push(request.url()),
  );
  await page.goto(address);
  return { page, errors, requests, texts: (selector) => page.locator(selector).allTextContents() };
}
