import path from 'node:path';
import * as v from 'valibot';
import { readJson } from './files';
import { UsageError } from './UsageError';

const patterns = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((p) => [p].flat()),
);
const rules = v.record(v.string(), v.unknown());

/** The part of ESLint's old format that the grader, `npm run lint` and editors all honour. */
const styleSchema = v.strictObject({
  root: v.optional(v.boolean()),
  extends: v.optional(
    v.pipe(v.string(), v.startsWith('.', 'must be the path of another such file')),
  ),
  parser: v.optional(v.literal('@typescript-eslint/parser')),
  plugins: v.optional(v.array(v.picklist(['@stylistic', '@typescript-eslint', 'labkit']))),
  settings: v.optional(v.strictObject({ courseRules: v.record(v.string(), v.array(v.string())) }), {
    courseRules: {},
  }),
  rules: v.optional(rules, {}),
  overrides: v.optional(v.array(v.strictObject({ files: patterns, rules })), []),
});

export type Style = Omit<v.InferOutput<typeof styleSchema>, 'extends'>;

export function loadStyle(file: string, extendedBy: readonly string[] = []): Style {
  if (extendedBy.includes(file)) {
    throw new UsageError(`${file} extends itself.`);
  }
  const { extends: other, ...own } = readJson(file, styleSchema);
  if (other === undefined) {
    return own;
  }
  const base = loadStyle(path.resolve(file, '..', other), [...extendedBy, file]);
  return {
    ...base,
    settings: { courseRules: { ...base.settings.courseRules, ...own.settings.courseRules } },
    rules: { ...base.rules, ...own.rules },
    overrides: [...base.overrides, ...own.overrides],
  };
}

/** The names, as students see them, of the rules that cost a point. */
export function courseRulesOf(style: Style): string[] {
  const names = [style.rules, ...style.overrides.map((each) => each.rules)]
    .flatMap(Object.entries)
    .filter(([, setting]) => ['error', 2].includes([setting].flat()[0]))
    .map(([id]) => courseRuleOf(id, style));
  return [...new Set(names)];
}

/** One of ESLint's rules that is part of no rule of the course's goes by its own id. */
export function courseRuleOf(id: string, { settings }: Style): string {
  return Object.entries(settings.courseRules).find(([, ids]) => ids.includes(id))?.[0] ?? id;
}
