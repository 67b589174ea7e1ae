// Builds dist/ afresh, so that nothing from an older build is packed or exported.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const tsc = fileURLToPath(import.meta.resolve('typescript/lib/tsc.js'));
rmSync('dist', { recursive: true, force: true });
for (const project of ['grader', 'reference/engine']) {
  execFileSync(process.execPath, [tsc, '-p', project], { stdio: 'inherit' });
}
// npm sets this mode only when it first links the command, and the file has just been replaced.
chmodSync('dist/cli/main.js', 0o755);
buildSync({
  entryPoints: [
    { in: 'grader/page/client/main.ts', out: 'client' },
    { in: 'grader/page/client/page.css', out: 'client' },
  ],
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  banner: { js: '/*! Holds Preact, Prism and dagre, each under the MIT licence. */' },
  target: 'es2022',
});
// A guest starts three times for each submission, and one file loads faster than fifteen.
buildSync({
  entryPoints: ['grader/run/guest/main.ts'],
  outdir: 'dist/run/guest',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['./meter'],
});
// Node gives this script no `exports`, which all that tsc writes needs.
buildSync({
  entryPoints: ['grader/analyser/snapshotScript.ts'],
  outdir: 'dist/analyser',
  format: 'cjs',
});
// npm leaves a lockfile out of a package, and each export needs one.
copyFileSync('package-lock.json', 'dist/lockfile.json');
