import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../engine/simulate.ts';
import { type Chart as ChartData, withPinned } from '../../explain/charts.ts';
import type { CrowdView } from '../../explain/lab-view.ts';
import { breakerPeriods, faultPeriods } from '../../explain/periods.ts';
import { Chart } from './Chart.tsx';
import { ChartTable } from './ChartTable.tsx';
import { Trailing } from './Trailing.tsx';

interface Props {
  readonly run: Run;
  readonly charts: readonly ChartData[];
  readonly horizonMs: number;
  readonly pinned?: CrowdView | null;
  readonly cursor?: number | null;
  /** Off where the reader is to work out for themselves what happened. */
  readonly shaded?: boolean;
}

export function Charts({
  run,
  charts,
  horizonMs,
  pinned,
  cursor,
  shaded = true,
}: Props): JSX.Element {
  // Moving the cursor changes one CSS variable, and draws nothing again.
  const drawn = useMemo(
    () => (
      <>
        {charts.map((chart) => (
          <Trailing key={chart.id}>
            <Chart
              chart={pinned ? withPinned(chart, horizonMs, pinned) : chart}
              horizonMs={horizonMs}
              faults={shaded ? faultPeriods(run, horizonMs) : []}
              states={chart.id === 'breaker' ? breakerPeriods(run, horizonMs) : []}
            />
          </Trailing>
        ))}
        <Trailing>
          {charts.length > 0 && <ChartTable charts={charts} horizonMs={horizonMs} />}
        </Trailing>
      </>
    ),
    [run, pinned],
  );
  return (
    <div
      class="charts"
      style={cursor == null ? undefined : { '--cursor': `${cursor.toFixed(1)}%` }}
    >
      {drawn}
    </div>
  );
}
