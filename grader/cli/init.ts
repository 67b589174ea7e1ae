import path from 'node:path';
import { readBytes } from '../lab/files';
import { KIT_ROOT, LAB_FILE, STYLE_FILE } from '../lab/kit';
import { requireEmptyFolder, writeTree } from '../lab/output';
import { listFolder } from '../submission/folder';

const SCHEMA = 'lab.schema.json';

export async function run(folder: string): Promise<number> {
  requireEmptyFolder(folder);
  const tree = new Map<string, Buffer | string>();
  for (const file of listFolder(path.join(KIT_ROOT, 'templates', 'lab'))) {
    tree.set(file.path, await file.read());
  }
  [STYLE_FILE, 'tsconfig.json'].forEach((file) =>
    tree.set(file, readBytes(path.join(KIT_ROOT, file))),
  );

  const schema = path.relative(folder, path.join(KIT_ROOT, SCHEMA)).replaceAll(path.sep, '/');
  tree.set(
    LAB_FILE,
    String(tree.get(LAB_FILE)).replace(`"../../${SCHEMA}"`, JSON.stringify(schema)),
  );
  writeTree(folder, tree);
  console.log(
    `Wrote a lab to ${folder}. In that folder, npx labkit check proves it after each change.`,
  );
  return 0;
}
