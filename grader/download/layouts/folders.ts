import { ARCHIVE_EXTENSION } from '../../submission/listing';
import { Item } from '../items';
import { Upload } from '../upload';

/** A folder, a clone or an archive for each student. Nothing joins two: `ann/` is not `ann.zip`. */
export function folders(items: readonly Item[]): Upload[] {
  return items.filter(canBeAStudent).map((item) => ({
    student: plainNameOf(item),
    layout: 'folders',
    people: [{ name: plainNameOf(item) }],
    items: [item],
    attempts: [{ files: item.files }],
  }));
}

export function canBeAStudent({ name, isFolder }: Item): boolean {
  return !name.includes('/') && (isFolder || ARCHIVE_EXTENSION.test(name));
}

export function plainNameOf({ name, isFolder }: Item): string {
  return (isFolder ? name : name.replace(ARCHIVE_EXTENSION, '')).normalize();
}
