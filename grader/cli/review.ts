import { once } from 'node:events';
import { userInfo } from 'node:os';
import { Desk } from '../desk/Desk';
import { serve } from '../desk/server';
import { UsageError } from '../lab/UsageError';
import { excerpt } from '../text/visible';

export async function run(
  folder: string,
  options: { as?: string; open: boolean },
): Promise<number> {
  const by = (options.as ?? userInfo().username).trim();
  if (by === '') {
    throw new UsageError('Give --as your name.');
  }
  const { server, link } = await serve(new Desk(folder, by));
  console.log(`Reviewing as ${excerpt(by)}. Ctrl-C stops. This link lets one browser in:\n${link}`);
  if (options.open) {
    const { default: open } = await import('open');
    // Where there is no browser to start, the link above is enough.
    await open(link).then(
      (opener) => opener.on('error', () => undefined),
      () => undefined,
    );
  }
  await once(server, 'close');
  return 0;
}
