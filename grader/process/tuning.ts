/**
 * V8 in Node 20 optimises code so eagerly that, in a short-lived process, it spends more time on
 * that than it saves. Later versions have no such flag, and a cheaper first optimiser.
 */
export const OPTIMISE_LATER = process.versions.node.startsWith('20.')
  ? ['--interrupt-budget=1000000']
  : [];

/** For a process that makes much garbage, on a machine whose other cores have work of their own. */
export const COLLECT_LESS_OFTEN = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
];
