import type { LinkSample } from '../engine/sampler.ts';
import type { Run } from '../engine/simulate.ts';
import { formatCount, formatShare, formatTime } from '../scenario/format.ts';
import type { ChartId } from '../scenario/scenario.ts';
import { answersChart, latencyChart } from './request-charts.ts';
import type { Work } from './work.ts';

export interface Series {
  readonly label: string;
  /** Names a colour and a dash pattern, so that colour is never the only cue. */
  readonly style: 'good' | 'bad' | 'attempts' | 'main' | 'second' | 'warn' | 'pinned';
  /** One for each sample. NaN where there is nothing to show; Infinity is off the top. */
  readonly values: readonly number[];
}

export interface Chart {
  readonly id: ChartId;
  readonly title: string;
  readonly unit: 'count' | 'time' | 'share';
  /** The first is the one that a comparison overlays. */
  readonly series: readonly Series[];
}

/** The charts that say something about these settings. */
export function* chartsOf(run: Run, everyMs: number): Work<Chart[]> {
  const { settings, between } = run.system;
  const { rate, attempts, breaker, instances, healthCheck, serverThreads } = settings;
  return [
    (rate > 0 || attempts > 1) && (yield* answersChart(run, everyMs)),
    rate > 0 && (yield* latencyChart(run, everyMs)),
    breaker && breakerChart(run),
    (instances > 1 || healthCheck !== 'none') && instancesChart(run),
    threadsChart(run),
    connectionsChart(run),
    (between.length > 0 || serverThreads < Infinity) && queuesChart(run),
  ].filter((chart) => chart !== false);
}

function gauge(
  run: Run,
  label: string,
  style: Series['style'],
  read: (link: LinkSample) => number,
): Series {
  return { label, style, values: run.samples.map(({ links }) => read(links[0] as LinkSample)) };
}

function threadsChart(run: Run): Chart {
  const series = [
    gauge(run, 'busy', 'main', ({ threads }) => threads.inUse),
    gauge(run, 'requests waiting', 'bad', ({ threads }) => threads.waiting),
  ];
  return { id: 'threads', title: `Threads of ${run.system.services[0]}`, unit: 'count', series };
}

function connectionsChart(run: Run): Chart {
  const series = [
    gauge(run, 'in use', 'main', ({ connections }) => connections.inUse),
    gauge(run, 'calls waiting', 'warn', ({ connections }) => connections.waiting),
  ];
  return { id: 'connections', title: 'Connections', unit: 'count', series };
}

function queuesChart({ system, samples }: Run): Chart {
  const styles = ['main', 'warn', 'bad', 'second'] as const;
  const series = system.services.map(
    (label, n): Series => ({
      label,
      style: styles[n % styles.length] ?? 'main',
      values: samples.map(
        ({ links, serverThreads }) => (links[n]?.threads ?? serverThreads).waiting,
      ),
    }),
  );
  return { id: 'queues', title: 'Requests waiting for a thread', unit: 'count', series };
}

function instancesChart({ samples }: Run): Chart {
  const values = samples.map(({ inRotation }) => inRotation ?? NaN);
  const series: Series[] = [{ label: 'getting calls', style: 'main', values }];
  return { id: 'instances', title: 'Instances', unit: 'count', series };
}

function breakerChart(run: Run): Chart {
  const rate = (count: number, calls: number): number => (calls ? count / calls : NaN);
  const series = [
    gauge(run, 'failed', 'bad', ({ breaker }) => rate(breaker?.failed ?? 0, breaker?.calls ?? 0)),
    gauge(run, 'slow', 'warn', ({ breaker }) => rate(breaker?.slow ?? 0, breaker?.calls ?? 0)),
    gauge(run, 'results in hand, of those needed', 'second', ({ breaker }) =>
      Math.min(1, rate(breaker?.calls ?? 0, breaker?.needs ?? 0)),
    ),
  ];
  return { id: 'breaker', title: 'The breaker’s window and state', unit: 'share', series };
}

/** Adds the pinned run's leading series, unless it was counted over other intervals. */
export function withPinned(
  chart: Chart,
  horizonMs: number,
  pinned: { charts: readonly Chart[]; horizonMs: number },
): Chart {
  const [earlier] = pinned.charts.find(({ title }) => title === chart.title)?.series ?? [];
  if (!earlier) return chart;
  const count = chart.series[0]?.values.length ?? 0;
  const values = Array.from({ length: count }, (_, n) => {
    const share = (((n + 1) / count) * horizonMs) / pinned.horizonMs;
    return earlier.values[Math.round(share * earlier.values.length) - 1] ?? NaN;
  });
  return {
    ...chart,
    series: [...chart.series, { label: `pinned: ${earlier.label}`, style: 'pinned', values }],
  };
}

export function formatReading(unit: Chart['unit'], value: number): string {
  if (Number.isNaN(value)) return '–';
  return { time: formatTime, share: formatShare, count: formatCount }[unit](
    unit === 'count' ? Math.round(value * 10) / 10 : value,
  );
}
