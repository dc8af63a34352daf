import { percentile } from '../../src/engine/percentiles.ts';
import { report } from '../../src/explain/report.ts';
import { run } from '../unit/run.ts';
import { runInSimJs } from './simjs-model.ts';
import { race, whole } from './timing.ts';
import { REFERENCE, WORKLOADS, type Workload } from './workloads.ts';

const summaryOf = ({ settings, services }: Workload, requests: number) =>
  report(run(settings(requests), { services })).summary;

function simJsSummary() {
  const { times, attempts, failed } = runInSimJs(200);
  return {
    requests: times.length,
    attempts,
    failed,
    p50Ms: percentile(times, 0.5),
    p99Ms: percentile(times, 0.99),
  };
}

export function benchEngine() {
  const [ours, theirs] = race([() => summaryOf(REFERENCE, 200_000), simJsSummary]);
  const speed = ({ result, ms }: typeof ours) => (result.requests * 1000) / ms;
  const row = (timing: typeof ours) => {
    const { requests, attempts, failed, p50Ms, p99Ms } = timing.result;
    return {
      'requests/s': whole(speed(timing)),
      'p50 ms': p50Ms?.toFixed(1),
      'p99 ms': p99Ms?.toFixed(1),
      'attempts/request': (attempts / requests).toFixed(3),
      failed: `${((100 * failed) / requests).toFixed(3)}%`,
    };
  };
  console.table({ Outbound: row(ours), 'SIM.JS': row(theirs) });
  console.log(`Ratio: ${(speed(ours) / speed(theirs)).toFixed(1)}× SIM.JS (goal: 10×)\n`);

  console.table(
    Object.fromEntries(
      WORKLOADS.map((workload) => {
        const [small, large] = race(
          [200_000, 2_000_000].map((requests) => () => summaryOf(workload, requests)),
          3,
        );
        const figures = {
          'requests/s': whole(speed(small)),
          'attempts/request': (small.result.attempts / small.result.requests).toFixed(2),
          'ten times as many (limit: 12×)': `${(large.ms / small.ms).toFixed(1)}× the time`,
        };
        return [workload.name, figures];
      }),
    ),
  );
}
