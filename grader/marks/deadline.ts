import { DateTime } from 'luxon';
import { LatePolicy } from '../lab/lab';
import { UsageError } from '../lab/UsageError';
import { plural } from '../report/layout';
import { Penalty } from './adjustments';

/** A deadline with no offset would mean a different moment on each machine. */
export function parseDeadline(text: string): DateTime {
  const due = DateTime.fromISO(text, { setZone: true });
  if (!due.isValid || !/T\d.*(Z|[+-]\d\d(:?\d\d)?)$/.test(text)) {
    throw new UsageError(
      'Give --due a day, a time and an offset, as in 2027-02-09T23:59:59+08:00.',
    );
  }
  return due;
}

export function showTime(time: DateTime, due: DateTime): string {
  return time.setZone(due.zone).toFormat('yyyy-MM-dd HH:mm:ss ZZ', { locale: 'en' });
}

/** Each period that has begun counts in full, from the end of the grace. */
export function penaltyFor(time: DateTime, due: DateTime, policy: LatePolicy): Penalty {
  const minutes = time.diff(due).as('minutes');
  const periods = Math.ceil(Math.max(0, minutes - policy.graceMinutes) / policy.minutes);
  const percent = Math.min(policy.mostPercent, Number((periods * policy.percent).toFixed(6)));
  return { percent, detail: `${percent}% for ${plural(Math.ceil(minutes), 'minute')}` };
}
