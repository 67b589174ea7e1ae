const { execFileSync } = require('node:child_process');

/** Builds the analyser's snapshot once. The kits that tests export then build none of their own. */
module.exports = () => {
  const file = require('../../dist/analyser/snapshot').snapshotFile();
  if (file !== undefined) {
    execFileSync(process.execPath, [require.resolve('../../dist/analyser/snapshotProcess'), file]);
  }
  process.env.CI = 'true';
};
