import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Chart, formatReading } from '../../explain/charts.ts';
import { formatTime } from '../../scenario/format.ts';
import { Trailing } from './Trailing.tsx';

const MOMENTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The charts' numbers at ten even moments, for those who cannot see them or want the figures. */
export function ChartTable({
  charts,
  horizonMs,
}: {
  readonly charts: readonly Chart[];
  readonly horizonMs: number;
}): JSX.Element {
  // While it is closed its cells are not worth redrawing. The server's copy must have them all.
  const [filled, setFilled] = useState(import.meta.env.SSR);
  return (
    <details class="chart-table" onToggle={({ currentTarget }) => setFilled(currentTarget.open)}>
      <summary>The charts as a table</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">At</th>
              {MOMENTS.map((tenth) => (
                <th scope="col" key={tenth}>
                  {formatTime((horizonMs * tenth) / 10)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {filled &&
              charts.map(({ title, unit, series }) => (
                <Trailing key={title}>
                  {series.map(({ label, values }) => (
                    <tr key={label}>
                      <th scope="row">
                        {title}: {label}
                      </th>
                      {MOMENTS.map((tenth) => (
                        <td key={tenth}>
                          {formatReading(unit, values[(values.length * tenth) / 10 - 1] ?? NaN)}
                        </td>
                      ))}
                    </tr>
                  ))}
                </Trailing>
              ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
