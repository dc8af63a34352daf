import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withPinned } from '../../explain/charts.ts';
import type { CrowdView } from '../../explain/crowd-view.ts';
import { Chart } from './Chart.tsx';
import { ChartTable } from './ChartTable.tsx';
import { Trailing } from './Trailing.tsx';

interface Props {
  readonly crowd: CrowdView;
  readonly pinned?: CrowdView | null;
  readonly cursor?: number | null;
}

export function Charts({ crowd, pinned, cursor }: Props): JSX.Element {
  const { charts, horizonMs, faults, breakerStates } = crowd;
  // Moving the cursor changes one CSS variable, and draws nothing again.
  const drawn = useMemo(
    () => (
      <>
        {charts.map((chart) => (
          <Trailing key={chart.id}>
            <Chart
              chart={pinned ? withPinned(chart, horizonMs, pinned) : chart}
              horizonMs={horizonMs}
              faults={faults}
              states={chart.id === 'breaker' ? breakerStates : []}
            />
          </Trailing>
        ))}
        <Trailing>
          {charts.length > 0 && <ChartTable charts={charts} horizonMs={horizonMs} />}
        </Trailing>
      </>
    ),
    [crowd, pinned],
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
