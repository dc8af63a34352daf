import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_HELD } from '../../../src/engine/backlog.ts';
import { report } from '../../../src/explain/report.ts';
import { SEEDED } from '../any-settings.ts';
import { run } from '../run.ts';

const STORM = 'rate=300 duration=4s threads=none serverThreads=2 latency=20ms readTimeout=50ms';
const EVERY_REQUEST = Array.from({ length: 2000 }, (_, n) => n);

const anyStorm = fc.subarray([
  'latencyShape=exponential',
  'status=307',
  'faultTries=2 faultLatency=40ms',
  'idempotencyKey=perCall dedupe=claimed',
  'deadline=2s passDeadline=on',
  'cancellation=queued',
  'instances=3',
  'serverQueue=1500',
  'client=apache poolSize=1000 poolTotal=1000',
  'rtt=120ms',
]);

// A traced request is never packed, so the traced run is the same storm with every visit whole.
test('a storm ends the same whether or not its abandoned requests are packed', async () => {
  await fc.assert(
    fc.property(anyStorm, (more) => {
      const settings = [STORM, 'attempts=3', ...more].join(' ');
      const [packed, whole] = [run(settings), run(settings, { trace: EVERY_REQUEST })];
      expect(report(packed)).toEqual(report(whole));
      const { applied, duplicated, wasted } = whole.chain.work;
      expect(packed.chain.work).toMatchObject({ applied, duplicated, wasted });
      expect(packed.chain.servers[0].clock.nowMs).toBe(whole.chain.servers[0].clock.nowMs);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('a storm that queues more abandoned requests than the backlog’s limit runs to its end', () => {
  const { chain } = run(
    'rate=10000 duration=21s threads=none serverThreads=1 remote=hang rtt=0 readTimeout=10ms attempts=11',
  );
  expect(chain.servers[0].threads.waiting).toBeGreaterThan(MOST_HELD);
}, 60_000);

test('a request that is abandoned on its way is packed as it arrives', () => {
  const { chain } = run(
    'calls=5 client=simple serverThreads=1 remote=hang rtt=200ms readTimeout=50ms',
  );
  const [{ threads, queue }] = chain.servers;
  expect([threads.waiting, queue.unpacked.size]).toEqual([4, 0]);
});

test('work that is done 300 times for one request counts as one duplicate', () => {
  const { work } = run(
    'rtt=0 readTimeout=1s latency=1s attempts=30 inventory.attempts=10 inventory.readTimeout=1ms inventory.retryOn=any',
    {
      services: ['orders', 'inventory', 'warehouse'],
    },
  ).chain;
  expect(work).toMatchObject({ applied: 300, duplicated: 1 });
});
