/** Packs the feedback so that a learning system hands each student their own, in one upload. */
import { canvasFiles } from '../download/layouts/canvas';
import { Upload } from '../download/upload';
import { Tree, zipOf } from '../lab/output';
import { isSource, isZip } from '../submission/listing';

export interface Letter {
  readonly upload: Upload;
  readonly feedback: string;
}

/** A file in the zip. Undefined where the system gives no way to reach the student. */
type Address = (letter: Letter) => Promise<[string, Uint8Array | string] | undefined>;

const REPORT = 'feedback.txt';

export const FEEDBACK_SYSTEMS: Readonly<Record<string, Address>> = {
  canvas: forCanvas,
  moodle: forMoodle,
};

export async function packFeedback(
  letters: readonly Letter[],
  address: Address,
): Promise<{ files: Tree; unreached: string[] }> {
  const files = new Map<string, Uint8Array | string>();
  const unreached: string[] = [];
  for (const letter of letters) {
    const file = await address(letter);
    if (file === undefined) {
      unreached.push(letter.upload.student);
    } else {
      files.set(...file);
    }
  }
  return { files, unreached };
}

/**
 * Canvas takes the first two parts of a name that are all digits for the user and the file. It
 * shows what comes back under the name of that upload, so it has to be a file of the same kind.
 */
async function forCanvas({ upload, feedback }: Letter): ReturnType<Address> {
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
    return [`${who}_${file.fileId}_feedback.zip`, zipOf(new Map([[REPORT, feedback]]))];
  }
  // After the code, so that the report's line numbers stay true.
  const code = await file.item
    .files()[0]
    .read()
    .catch(() => Buffer.alloc(0));
  const comments = `\n\n${feedback.replace(/^(?=.)/gm, '// ')}`;
  return [`${who}_${file.fileId}_feedback.ts`, Buffer.concat([code, Buffer.from(comments)])];
}

/** Moodle takes what follows the first underscore for the participant's, or the group's, number. */
async function forMoodle({ upload: { people }, feedback }: Letter): ReturnType<Address> {
  const [{ systemId, name = '' }] = people;
  const label = name.replace(/[_/\\]/g, ' ').replace(/^[.~ ]+/, '') || 'Participant';
  const folder = `${label}_${systemId}_assignsubmission_file`;
  return systemId === undefined ? undefined : [`${folder}/${REPORT}`, feedback];
}
