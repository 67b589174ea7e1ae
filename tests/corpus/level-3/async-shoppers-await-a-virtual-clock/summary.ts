export function summarise(outcomes: (number | null)[]): string {
  const waits = outcomes.filter((w): w is number => w !== null);
  const avg = waits.reduce((a, b) => a + b, 0) / (waits.length || 1);
  return `${avg.toFixed(3)} ${waits.length} ${outcomes.length - waits.length}`;
}
