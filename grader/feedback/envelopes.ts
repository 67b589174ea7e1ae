/** Names the feedback so that a learning system hands each student their own, in one upload. */
import { canvasFiles } from '../download/layouts/canvas';
import { Upload } from '../download/upload';
import { zipOf } from '../lab/output';
import { isSource, isZip } from '../submission/listing';

/** Where a student's feedback goes in that upload. */
export interface Envelope {
  readonly path: string;

  /** For a .ts file: the student's code, in base64, below which the feedback is a comment. */
  readonly code?: string;
}

export const FEEDBACK_SYSTEMS = ['canvas', 'moodle'] as const;

const REPORT = 'feedback.txt';

/** Undefined where the system gives no way to reach the student. */
export async function envelopeFor(upload: Upload): Promise<Envelope | undefined> {
  if (upload.layout === 'canvas') {
    return forCanvas(upload);
  }
  return upload.layout === 'moodle' ? forMoodle(upload) : undefined;
}

export function contentsOf({ path, code }: Envelope, feedback: string): Uint8Array | string {
  if (code !== undefined) {
    // After the code, so that the report's line numbers stay true.
    const comments = `\n\n${feedback.replace(/^(?=.)/gm, '// ')}`;
    return Buffer.concat([Buffer.from(code, 'base64'), Buffer.from(comments)]);
  }
  return isZip(path) ? zipOf(new Map([[REPORT, feedback]])) : feedback;
}

/**
 * Canvas takes the first two parts of a name that are all digits for the user and the file. It
 * shows what comes back under the name of that upload, so it has to be a file of the same kind.
 */
async function forCanvas(upload: Upload): Promise<Envelope | undefined> {
  const files = canvasFiles(upload.items, true);
  const file =
    files.findLast(({ original }) => isZip(original)) ??
    files.findLast(({ original }) => isSource(original));
  if (file === undefined) {
    return undefined;
  }
  const who = file.id.startsWith('anon_')
    ? file.id
    : `${file.name.replaceAll('_', '').replace(/^\d*$/, 'x$&')}_${file.id}`;
  if (isZip(file.original)) {
    return { path: `${who}_${file.fileId}_feedback.zip` };
  }
  const code = await file.item
    .files()[0]
    .read()
    .catch(() => Buffer.alloc(0));
  return { path: `${who}_${file.fileId}_feedback.ts`, code: code.toString('base64') };
}

/** Moodle takes what follows the first underscore for the participant's, or the group's, number. */
function forMoodle({ people: [{ systemId, name = '' }] }: Upload): Envelope | undefined {
  const label = name.replace(/[_/\\]/g, ' ').replace(/^[.~ ]+/, '') || 'Participant';
  const folder = `${label}_${systemId}_assignsubmission_file`;
  return systemId === undefined ? undefined : { path: `${folder}/${REPORT}` };
}
