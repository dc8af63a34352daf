import type { JSX } from 'preact';
import { compare } from '../../explain/comparison.ts';
import type { LabView } from '../../explain/lab-view.ts';
import { ClassName } from '../pictures/ClassName.tsx';
import { Timeline } from '../pictures/Timeline.tsx';
import { Trailing } from '../pictures/Trailing.tsx';
import type { ControlProps } from './props.ts';

interface Props {
  readonly pinned: LabView;
  readonly now: LabView;
  readonly controls: readonly ControlProps[];
}

export function Comparison({ pinned, now, controls }: Props): JSX.Element {
  const { settings, results } = compare(pinned, now, controls);
  if (settings.length === 0) {
    return (
      <p class="notice">Pinned. Change a setting or pick a preset, and both runs appear here.</p>
    );
  }
  return (
    <div class="panel lab-comparison">
      <table>
        <thead>
          <tr>
            <th scope="col">Comparison</th>
            <th scope="col">Pinned</th>
            <th scope="col">Now</th>
          </tr>
        </thead>
        {[settings, results].map((rows, n) => (
          <Trailing key={n}>
            <tbody>
              {rows.map((row) => (
                <tr key={row.label}>
                  <th scope="row">{row.label}</th>
                  <td>
                    <ClassName name={row.pinned} />
                  </td>
                  <td>
                    {row.now === row.pinned ? (
                      <ClassName name={row.now} />
                    ) : (
                      <mark>
                        <ClassName name={row.now} />
                      </mark>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Trailing>
        ))}
      </table>
      {pinned.picture.kind === 'call' && (
        <details>
          <summary>The pinned run’s timeline</summary>
          <Timeline timeline={pinned.picture.timeline} cursor={100} />
        </details>
      )}
    </div>
  );
}
