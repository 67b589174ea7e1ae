/** A mistake in a command or in a file of the staff's. Its message says what to change. */
export class UsageError extends Error {}

/** What the system says when the trouble is with a disk or a path, and not with the grader. */
const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is used up',
  EFBIG: 'the file may not grow so large',
  EROFS: 'the disk is read-only',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission, or another program has it open',
  EBUSY: 'another program has it open',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
  EISDIR: 'a folder is in the way',
};

/** How ESLint begins when it refuses a rule's name or options. */
const BAD_RULE = /("rules": |while loading rule |(?=Syntax error in selector))(.*?)(\nOccurred|$)/s;

/** One line for an error that its user can mend. Undefined for a fault of the grader's own. */
export function explainToUser(
  error: NodeJS.ErrnoException & { dest?: string },
): string | undefined {
  if (error instanceof UsageError) {
    return error.message;
  }
  // This is what Node makes of a folder that is to be made on a read-only disk.
  const code = error.syscall === 'mkdir' && error.code === 'ENOENT' ? 'EROFS' : error.code;
  const trouble = error.syscall === undefined ? undefined : FILE_TROUBLES[code!];
  if (trouble !== undefined) {
    return `Cannot use ${error.dest ?? error.path ?? 'the output'}: ${trouble}.`;
  }
  const missingRule = /^Cannot find module '.*plugin.dist.rules.(.*)'/.exec(error.message)?.[1];
  const badRule = BAD_RULE.exec(error.message)?.[2];
  const cause = missingRule === undefined ? badRule : `There is no rule called ${missingRule}.`;
  return cause && `.eslintrc.json has a mistake: ${cause.replace(/\s+/g, ' ').trim()}`;
}
