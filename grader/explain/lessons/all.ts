import { RuleName } from '../../lab/rubric';
import { CLASS_LESSONS } from './classes';
import { LAYOUT_LESSONS } from './layout';
import { DesignLesson, StyleLesson } from './lesson';
import { STATE_LESSONS } from './state';
import { STATEMENT_LESSONS } from './statements';
import { WORK_LESSONS } from './work';

export const DESIGN_LESSONS: Readonly<Record<RuleName, DesignLesson>> = {
  ...STATE_LESSONS,
  ...WORK_LESSONS,
};

export const STYLE_LESSONS: readonly StyleLesson[] = [
  ...LAYOUT_LESSONS,
  ...STATEMENT_LESSONS,
  ...CLASS_LESSONS,
];
