import { corpus } from './support/corpus';
import { testStability } from './support/stability';

const SAMPLE = 5;

// The end-to-end tests apply each edit to the whole corpus.
testStability(corpus(), (all) => all.filter((_, i) => i % Math.floor(all.length / SAMPLE) === 0));
