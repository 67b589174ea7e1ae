import path from 'node:path';
import { StyleRule } from './rule';

export function stylisticRule(name: string): StyleRule {
  return require('@stylistic/eslint-plugin').rules[name];
}

/** The plugin's index loads well over a hundred rules, which takes longer than linting does. */
export function typeScriptRule(name: string): StyleRule {
  const plugin = path.dirname(require.resolve('@typescript-eslint/eslint-plugin'));
  return require(path.join(plugin, 'rules', name)).default;
}
