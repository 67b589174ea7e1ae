/** Node refuses a flag that it does not know, so each is given only to versions that have it. */
const NODE_VERSION = Number.parseInt(process.versions.node);

/**
 * V8 in Node 20 optimises code so eagerly that, in a short-lived process, it spends more time on
 * that than it saves. Later versions have no such flag, and a cheaper first optimiser.
 */
export const OPTIMISE_LATER = NODE_VERSION === 20 ? ['--interrupt-budget=1000000'] : [];

/**
 * A new hash seed takes a tenth of Node's start. It guards a server against chosen keys, whereas
 * a confined program could slow down only itself.
 */
export const KEEP_HASH_SEED = NODE_VERSION <= 26 ? ['--no-rehash-snapshot'] : [];

/**
 * V8 sees one program's record outlive a collection, and would then make every later record in the
 * old space, where it costs far more to clear away.
 */
export const EXPECT_SHORT_LIVES = NODE_VERSION <= 26 ? ['--no-allocation-site-pretenuring'] : [];

/** For a process that makes much garbage, on a machine whose other cores have work of their own. */
export const COLLECT_LESS_OFTEN = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
];
