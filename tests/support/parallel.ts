const AT_ONCE = 3;

export async function forEachInParallel(items, work) {
  const queue = [...items];
  const takeTurns = async () => {
    while (queue.length > 0) {
      await work(queue.shift());
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}
