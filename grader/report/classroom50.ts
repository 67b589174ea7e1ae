import { rmSync, writeFileSync } from 'node:fs';
import { UsageError } from '../lab/UsageError';
import { Result } from '../mark/result';
import { asJson } from '../text/asJson';
import { drawing, fenced } from './markdown';
import { summaryRows, whyNoMark } from './summary';

const RESULT_FILE = 'result.json';
const BODY_FILE = 'release-body.md';

/** Writes Classroom 50's two files into the working folder, and returns what to print. */
export function publishToClassroom50(result: Result, report: string): string {
  // The folder is the student's: a file or a link of these names may already be there.
  [RESULT_FILE, BODY_FILE].forEach((file) => rmSync(file, { force: true, recursive: true }));
  writeFileSync(BODY_FILE, fenced(report) + drawing(result));
  if (result.score === null) {
    return `::error::${whyNoMark(result)}\n`;
  }

  const json = asJson(resultFileOf(result));
  writeFileSync(RESULT_FILE, json);
  return json;
}

function resultFileOf(result: Result): object {
  return {
    'schema': 'classroom50/result/v1',
    'classroom': required('CLASSROOM'),
    'assignment': required('ASSIGNMENT'),
    'assignment_type': required('ASSIGNMENT_TYPE'),
    'owner': required('OWNER'),
    'submission': required('SUBMISSION_TAG'),
    'commit': required('COMMIT_URL'),
    'release': required('RELEASE_URL'),
    'review': process.env.REVIEW_URL || required('COMMIT_URL'),
    'datetime': new Date().toISOString().replace(/\.\d+/, ''),
    'score': result.score,
    'max-score': result.maxScore,
    'tests': summaryRows(result).map(({ name, earned, max, detail }) => ({
      'test-name': name,
      'passed': earned === max,
      'score': earned,
      'max-score': max,
      detail,
    })),
  };
}

function required(name: string): string {
  const value = process.env[name];
  if (!value) {
    throw new UsageError(`The classroom50 format needs ${name}, which Classroom 50's runner sets.`);
  }
  return value;
}
