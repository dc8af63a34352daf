import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Run, simulate, startSimulation } from '../../../src/engine/simulate.ts';
import { report } from '../../../src/explain/report.ts';
import { toSystem } from '../../../src/scenario/settings/values.ts';
import { anySettings, SEEDED } from '../any-settings.ts';

const EVERY_REQUEST = Array.from({ length: 400 }, (_, n) => n);

function holds(check: (system: ReturnType<typeof toSystem>) => void) {
  return fc.assert(
    fc.property(anySettings, ({ values, services }) => check(toSystem(values, services))),
    SEEDED,
  );
}

function slotsOf({ chain }: Run) {
  return [
    ...chain.links.flatMap(({ service, transport, bulkhead }) => [
      service.threads,
      ...transport.pool.routes.flatMap(({ limits }) => limits),
      ...(bulkhead ? [bulkhead] : []),
    ]),
    ...chain.servers.map(({ threads }) => threads),
    ...(chain.database ? [chain.database] : []),
  ];
}

test('the same seed gives the same run, traced and sampled or not', async () => {
  await holds((system) => {
    const watched = simulate(system, {
      trace: EVERY_REQUEST,
      sampling: { count: 20, everyMs: 50 },
    });
    const plain = simulate(system);
    expect(watched.log).toEqual(plain.log);
    expect(report(watched)).toEqual(report(plain));
    expect(watched.chain.work).toEqual(plain.chain.work);
  });
});

test('another seed gives other traffic', () => {
  const arrivals = (seed: string) => simulate(toSystem({ rate: '10', seed })).log.arrivedMs;
  expect(arrivals('1')).not.toEqual(arrivals('2'));
});

test('changing attempts leaves every arrival as it was', async () => {
  await holds((system) => {
    const more = {
      ...system,
      settings: { ...system.settings, attempts: system.settings.attempts + 2 },
    };
    expect(simulate(more).log.arrivedMs).toEqual(simulate(system).log.arrivedMs);
  });
});

test('changing attempts leaves every first latency as it was', async () => {
  const firstWorkingTimes = ({ traces }: Run) =>
    [...traces.values()].map(({ events }) => {
      const { key } = events.find(({ type }) => type === 'try') ?? {};
      const [began, ended] = events.filter(
        (event) => event.key === key && event.service === 1 && event.type !== 'queue',
      );
      return (ended?.atMs ?? NaN) - (began?.atMs ?? NaN);
    });
  const settings = fc.record({
    seed: fc.nat().map(String),
    client: fc.constantFrom('simple', 'apache', 'reactor'),
    latencyShape: fc.constantFrom('exponential', 'lognormal'),
    backoff: fc.constantFrom('none', 'full', 'decorrelated'),
    threads: fc.constantFrom('2', '200'),
    serverThreads: fc.constantFrom('3', 'none'),
    attempts: fc.integer({ min: 2, max: 6 }).map(String),
  });
  await fc.assert(
    fc.property(settings, (chosen) => {
      const values = { ...chosen, rate: '60', duration: '2s', readTimeout: '40ms' };
      const [once, often] = [{ ...values, attempts: '1' }, values].map((v) =>
        simulate(toSystem(v), { trace: EVERY_REQUEST }),
      );
      expect(report(often).summary.attempts).toBeGreaterThan(report(once).summary.attempts);
      const before = firstWorkingTimes(once);
      for (const [n, ms] of firstWorkingTimes(often).entries())
        expect(ms).toBeCloseTo(before[n], 6);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('every request ends exactly once, or is reported as still waiting', async () => {
  await holds((system) => {
    const run = simulate(system, { trace: EVERY_REQUEST });
    const { summary } = report(run);
    expect(summary.waiting).toBe(run.log.endings().filter(({ kind }) => kind === 'waiting').length);
    expect(Object.values(summary).some(Number.isNaN)).toBe(false);
    expect(run.log.elapsedMs.every((ms) => ms >= 0)).toBe(true);
    for (const [request, { events, truncated }] of run.traces) {
      const endings = events.filter(({ type, service }) => type === 'finish' && service === 0);
      if (!truncated) expect(endings.length).toBe(run.log.elapsedMs[request] < Infinity ? 1 : 0);
    }
  });
});

test('threads and connections are never over-used, and nobody waits beside a free one', async () => {
  await holds((system) => {
    const { run, advance } = startSimulation(system);
    const slots = slotsOf(run);
    while (advance(1)) {
      const wrong = slots.find(
        ({ inUse, capacity, waiting, lineLimit }) =>
          inUse < 0 ||
          inUse > capacity ||
          waiting < 0 ||
          waiting > lineLimit ||
          (waiting > 0 && inUse < capacity),
      );
      if (wrong)
        expect.fail(`${wrong.inUse} of ${wrong.capacity} in use, with ${wrong.waiting} waiting`);
    }
  });
});

test('no thread or connection is lost: each one still held has a holder', async () => {
  await holds((system) => {
    const run = simulate(system, { trace: EVERY_REQUEST });
    if ([...run.traces.values()].some(({ truncated }) => truncated)) return;
    const events = [...run.traces.values()].flatMap((trace) => trace.events);
    const count = (service: number, type: string) =>
      events.filter((event) => event.service === service && event.type === type).length;
    const stuckBystanders = run.bystanders
      .endings()
      .filter(({ kind }) => kind === 'waiting').length;

    for (const [index, { service, transport }] of run.chain.links.entries()) {
      const { pool } = transport;
      const visits =
        index === 0
          ? run.log.requests + stuckBystanders
          : new Set(
              events
                .filter(
                  (event) =>
                    event.service === index && ['queue', 'handle', 'finish'].includes(event.type),
                )
                .map(({ key }) => key),
            ).size;
      expect(service.threads.inUse + service.threads.waiting).toBe(visits - count(index, 'finish'));
      expect(pool.total.inUse + pool.waiting).toBe(
        count(index, 'try') - count(index, 'tryEnd') + pool.leaked,
      );
    }
  });
});

test('a deadline always ends a call in time', async () => {
  await holds((system) => {
    const unhindered = { deadline: 1000, threads: Infinity, database: 'none', ownWork: 0 } as const;
    const { log } = simulate({ ...system, settings: { ...system.settings, ...unhindered } });
    expect(Math.max(0, ...log.elapsedMs)).toBeLessThanOrEqual(1000.001);
  });
});
