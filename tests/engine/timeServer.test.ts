import { CalendarEventList } from '../../reference/engine/CalendarEventList';
import { LinkedEventList } from '../../reference/engine/LinkedEventList';
import { TimeServer } from '../../reference/engine/TimeServer';
import { read } from '../support/files';
import { node } from '../support/labkit';

describe.each([
  ['linked', LinkedEventList],
  ['calendar', CalendarEventList],
])('a time server over the %s list', (_name, listClass) => {
  let server;
  let log;
  const agent = (name, then = () => undefined as unknown) => ({
    run: () => [log.push(`${name}@${server.currentTime()}`), then()],
    toString: () => name,
  });
  beforeEach(() => {
    server = new TimeServer(listClass);
    log = [];
  });

  test('starts empty at time 0', () => {
    expect([server.size(), server.currentTime(), `${server}`]).toEqual([0, 0, '[]']);
    expect(() => server.dequeue()).toThrow('No agent');
  });

  test('dequeue gives the same agent back, without running it or moving the clock', () => {
    const x = agent('x');
    [1, 0, 2.5].forEach((time) => server.enqueue(time, x));
    expect(`${server}`).toBe('[(0.0,x);(1.0,x);(2.5,x)]');
    server.dequeue();
    expect(server.dequeue()).toBe(x);
    expect([server.size(), server.currentTime(), log]).toEqual([1, 0, []]);
  });

  test('runs many ties first in, first out', () => {
    const ids = Array.from({ length: 2000 }, (_, id) => id);
    ids.forEach((id) => server.enqueue(id % 7, agent(id)));
    server.runToEnd();
    expect(log).toEqual(ids.sort((a, b) => (a % 7) - (b % 7)).map((id) => `${id}@${id % 7}`));
    expect(server.currentTime()).toBe(6);
  });

  test('a run includes its end, and leaves the clock there even if idle', () => {
    [1, 2, 2.001].forEach((time) => server.enqueue(time, agent('x')));
    server.run(2);
    expect([log, server.size()]).toEqual([['x@1', 'x@2'], 1]);
    server.run(5);
    expect(server.currentTime()).toBe(7);
  });

  test.each([2, NaN, Infinity])('refuses to wake at %s, naming both times', (time) => {
    server.run(3);
    expect(() => server.enqueue(time, agent('x'))).toThrow(`at ${time}: the time is now 3`);
  });

  test.each([-1, NaN, Infinity])('refuses a duration of %s', (duration) => {
    expect(() => server.run(duration)).toThrow(RangeError);
  });

  test('a booking can be cancelled once, and not after it has run', () => {
    const [kept, dropped] = ['kept', 'dropped'].map((name) => server.enqueue(1, agent(name)));
    expect([server.cancel(dropped), server.cancel(dropped), server.size()]).toEqual([
      true,
      false,
      1,
    ]);
    server.runToEnd();
    expect([server.cancel(kept), server.size(), log]).toEqual([false, 0, ['kept@1']]);
  });

  test('observers hear of each instant once, after all its agents', () => {
    const observer = (time) => log.push(`told@${time}`);
    server.addObserver(observer);
    server.enqueue(
      1,
      agent('a', () => server.enqueue(1, agent('b'))),
    );
    [2, 3].forEach((time) => server.enqueue(time, agent('c')));
    server.run(2);
    server.deleteObserver(observer);
    server.run(1);
    expect(log).toEqual(['a@1', 'b@1', 'told@1', 'c@2', 'told@2', 'c@3']);
  });

  test('a nested run throws, and leaves the server usable', () => {
    server.enqueue(
      1,
      agent('a', () => server.run(1)),
    );
    server.enqueue(2, agent('b'));
    expect(() => server.run(5)).toThrow('inside another');
    expect(server.currentTime()).toBe(1);
    server.runToEnd();
    expect(log).toEqual(['a@1', 'b@2']);
  });
});

test('the traffic example is what the docs show, and prints what they say', async () => {
  const { stdout } = await node([
    '-r',
    'ts-node/register/transpile-only',
    'examples/traffic/main.ts',
  ]);
  const passes = [
    [2, 1],
    [7, 2],
    [8, 3],
    [14, 4],
    [14, 5],
  ];
  expect(stdout).toBe(
    passes.map(([time, car]) => `${time}: car ${car} passes the light\n`).join(''),
  );
  expect(read('docs/engine.md')).toContain(stdout);
  expect(read('docs/engine.md')).toContain(
    read('examples/traffic/main.ts').split('\n\n').slice(1).join('\n\n'),
  );
});
