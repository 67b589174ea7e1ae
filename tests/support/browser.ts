import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium if it is on the PATH, and otherwise an installed Chrome. */
export function launch() {
  const executablePath = process.env
    .PATH!.split(path.delimiter)
    .map((folder) => path.join(folder, 'chromium'))
    .find(existsSync);
  return chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
}
