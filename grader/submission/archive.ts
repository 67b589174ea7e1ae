import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { isClutter, ListedFile } from './listing';
import { Refusal } from './Refusal';

const UTF8_NAME_FLAG = 0x800;
const FILE_TYPE_BITS = 0o170000;
const LINK_TYPE = 0o120000;

/** Names are checked here, so that one bad name does not make a whole class unreadable. */
const OPTIONS = { decodeStrings: false, lazyEntries: true, autoClose: false };

export interface Archive {
  readonly files: ListedFile[];

  /** Folders that have an entry of their own, as empty ones do. */
  readonly folders: string[];
}

/** Lists a zip, given as a path or as bytes. Nothing is ever unpacked to disk. */
export async function listArchive(source: string | Buffer, name: string): Promise<Archive> {
  const unreadable = (error: Error): never => {
    throw new Refusal(`${name} cannot be unpacked (${error.message}).`);
  };
  const opening =
    typeof source === 'string'
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS);
  return opening.then((zip) => listEntries(zip, unreadable)).catch(unreadable);
}

async function listEntries(zip: yauzl.ZipFile, unreadable: (e: Error) => never): Promise<Archive> {
  const archive: Archive = { files: [], folders: [] };
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const parts = name.split('/');
    const read = (): Promise<Buffer> =>
      zip
        .openReadStreamPromise(entry)
        .then(buffer)
        .then((bytes) => verified(bytes, entry, name))
        .catch(unreadable);

    if (name === '/') {
      // Some tools write an entry for the archive's own top.
      continue;
    } else if (yauzl.validateFileName(name) !== null) {
      archive.files.push({ path: name, size: 0, escapes: 'archive', read });
    } else if (parts.some(isClutter)) {
      continue;
    } else if (name.endsWith('/')) {
      archive.folders.push(path.posix.normalize(name).slice(0, -1));
    } else {
      const isLink = ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK_TYPE;
      const escapes = isLink ? 'link' : undefined;
      const size = entry.uncompressedSize;
      archive.files.push({ path: path.posix.normalize(name), size, escapes, read });
    }
  }
  return archive;
}

function verified(bytes: Buffer, entry: yauzl.Entry, name: string): Buffer {
  if (crc32(bytes) !== entry.crc32) {
    throw new Error(`${name} is damaged: its checksum is wrong`);
  }
  return bytes;
}

function nameOf(entry: yauzl.Entry): string {
  // macOS and Info-ZIP write UTF-8 names without setting the flag that says so.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_NAME_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
}
