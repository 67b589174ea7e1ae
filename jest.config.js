module.exports = {
  roots: ['tests'],
  globalSetup: './tests/support/globalSetup.js',
  testMatch: ['**/*.test.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: 'tests/tsconfig.json' }] },
  // Most tests start the real command line, on a machine that may be slow or busy.
  testTimeout: 300_000,
  maxWorkers: 3,
};
