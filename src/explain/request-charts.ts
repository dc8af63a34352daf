// The charts that read every request, and not only the samples. A run may have millions, so they pause.

import { percentile } from '../engine/percentiles.ts';
import type { Ending, RequestLog } from '../engine/request-log.ts';
import type { Run } from '../engine/simulate.ts';
import { formatTime } from '../scenario/format.ts';
import type { Chart, Series } from './charts.ts';
import type { Work } from './work.ts';

const REQUESTS_PER_PAUSE = 5000;

export function* answersChart({ log, samples, system }: Run, everyMs: number): Work<Chart> {
  const { rate, fallback } = system.settings;
  // A burst is over in moments, and a rate a second would dwarf its true numbers.
  const perMs = rate > 0 ? 1000 : everyMs;
  const zeros = (): number[] => samples.map(() => 0);
  const rates = { good: zeros(), bad: zeros(), warn: zeros() };
  for (let n = 0; n < log.requests; n++) {
    if (n % REQUESTS_PER_PAUSE === 0) yield 1;
    const bucket = Math.floor(((log.arrivedMs[n] ?? 0) + (log.elapsedMs[n] ?? 0)) / everyMs);
    const values = rates[styleOf(log.endingOf(n))];
    if (bucket < values.length) (values[bucket] as number) += perMs / everyMs;
  }
  const series: Series[] = [
    { label: 'good answers', style: 'good', values: rates.good },
    { label: 'failures', style: 'bad', values: rates.bad },
  ];
  if (fallback !== 'none' && fallback !== 'unavailable') {
    const label = `${{ cached: 'stale', partial: 'partial', invented: 'wrong' }[fallback]} answers`;
    series.push({ label, style: 'warn', values: rates.warn });
  }
  const tries = samples.map(({ links }) => links[0]?.tries ?? 0);
  const attempts = tries.map((total, n) => ((total - (tries[n - 1] ?? 0)) * perMs) / everyMs);
  series.push({ label: 'attempts', style: 'attempts', values: attempts });
  const title = perMs === 1000 ? 'Each second' : `Every ${formatTime(perMs)}`;
  return { id: 'answers', title, unit: 'count', series };
}

function styleOf(ending: Ending): 'good' | 'warn' | 'bad' {
  if (ending.kind === 'answered') return 'good';
  return ending.kind === 'substituted' && ending.substitute !== 'unavailable' ? 'warn' : 'bad';
}

export function* latencyChart({ log, bystanders, samples }: Run, everyMs: number): Work<Chart> {
  function* over({ arrivedMs, elapsedMs }: RequestLog, fraction: number): Work<number[]> {
    const values: number[] = [];
    for (let next = 0; values.length < samples.length; ) {
      yield 1;
      const first = next;
      while ((arrivedMs[next] ?? Infinity) < (values.length + 1) * everyMs) next++;
      values.push(next > first ? percentile(elapsedMs.subarray(first, next), fraction) : NaN);
    }
    return values;
  }
  const series: Series[] = [
    { label: 'p99', style: 'main', values: yield* over(log, 0.99) },
    { label: 'median', style: 'second', values: yield* over(log, 0.5) },
  ];
  if (bystanders.requests > 0) {
    series.push({ label: 'bystander’s p99', style: 'warn', values: yield* over(bystanders, 0.99) });
  }
  return { id: 'latency', title: 'Time taken, by arrival', unit: 'time', series };
}
