import { corpus } from '../support/corpus';
import { testStability } from '../support/stability';

testStability(corpus());
