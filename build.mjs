// Builds dist/ afresh, so that nothing from an older build is packed or exported.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const tsc = fileURLToPath(import.meta.resolve('typescript/lib/tsc.js'));
rmSync('dist', { recursive: true, force: true });
for (const project of ['grader', 'reference/engine']) {
  execFileSync(process.execPath, [tsc, '-p', project], { stdio: 'inherit' });
}
// npm leaves a lockfile out of a package, and each export needs one.
copyFileSync('package-lock.json', 'dist/lockfile.json');
