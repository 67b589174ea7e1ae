import path from 'node:path';
import * as v from 'valibot';
import { UsageError } from '../../lab/UsageError';
import { Item } from '../items';
import { Upload } from '../upload';

const METADATA = 'submission_metadata.yml';

const text = v.optional(v.string(), '');
const metadataSchema = v.record(
  v.string(),
  v.object({
    ':submitters': v.array(v.object({ ':name': text, ':sid': text, ':email': text })),
    ':created_at': text,
  }),
);

/**
 * Only the metadata says whose each folder is. Its history is left aside: the folder is the active
 * one.
 */
export async function gradescope(items: readonly Item[]): Promise<Upload[]> {
  const byPath = new Map(items.map((item) => [item.path, item]));
  const uploads: Upload[] = [];
  for (const file of items.filter(({ name }) => name === METADATA)) {
    for (const [folder, facts] of Object.entries(await readMetadata(file))) {
      const item = byPath.get(path.posix.join(path.posix.dirname(file.path), folder));
      const submitters = facts[':submitters'];
      const time = facts[':created_at'].replace(' ', 'T').replace(' ', '') || undefined;
      uploads.push({
        student: submitters.map((each) => each[':email'] || each[':name']).join(' + ') || folder,
        layout: 'gradescope',
        people: submitters.map((each) => ({
          logins: [each[':email'], each[':sid']],
          name: each[':name'],
        })),
        items: item === undefined ? [file] : [item, file],
        attempts: [{ time, files: () => item?.files() ?? [] }],
      });
    }
  }
  return uploads;
}

async function readMetadata(file: Item): Promise<v.InferOutput<typeof metadataSchema>> {
  const { parse } = await import('yaml');
  try {
    // Every value stays text, so that a student number keeps its leading zeros.
    const options = { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1 } as const;
    return v.parse(metadataSchema, parse(String(await file.files()[0].read()), options));
  } catch (error) {
    throw new UsageError(
      `${file.path} is not as Gradescope writes it: ${(error as Error).message.split('\n')[0]}`,
    );
  }
}
