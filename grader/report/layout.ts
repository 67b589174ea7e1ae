/** A part of the text report. It is left out if it has no lines. */
export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
}

const WIDTH = 100;

/** Breaks a text at spaces. Lines after the first are indented to stand under the first word. */
export function wrap(lead: string, text: string): string[] {
  const room = WIDTH - lead.length;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g')) ?? [''];
  return lines.map((line, i) => (i === 0 ? lead : ' '.repeat(lead.length)) + line);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Quotes a word for a command that a person will paste, in a way that every shell reads. */
export function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) {
    return word;
  }
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
