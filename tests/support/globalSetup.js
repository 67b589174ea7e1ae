const { spawnSync } = require('node:child_process');

/** Builds the analyser's snapshot once. The kits that tests export then build none of their own. */
module.exports = () => {
  const file = require('../../dist/analyser/snapshot').snapshotFile();
  if (file !== undefined) {
    // This fails if another process is building one. The tests are then only slower.
    spawnSync(process.execPath, [require.resolve('../../dist/analyser/snapshotProcess'), file]);
  }
  process.env.CI = 'true';
};
