import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../engine/simulate.ts';
import { type CrowdView, type LabView, replayRequest } from '../../explain/lab-view.ts';
import { metersAt, worstSample } from '../../explain/meters.ts';
import { formatCount, formatTime } from '../../scenario/format.ts';
import { CallPicture } from '../pictures/CallPicture.tsx';
import { CallRows } from '../pictures/CallRows.tsx';
import { Charts } from '../pictures/Charts.tsx';
import { Meters } from '../pictures/Meters.tsx';
import { Player } from '../pictures/Player.tsx';
import { Trailing } from '../pictures/Trailing.tsx';
import { useStateFor } from '../pictures/use-state-for.ts';
import { RequestPicker } from './RequestPicker.tsx';
import { useWork } from './use-work.ts';

interface Props {
  readonly crowd: CrowdView;
  readonly run: Run;
  readonly pinned: LabView | null;
  readonly compact: boolean;
}

export function CrowdPicture({ crowd, run, pinned, compact }: Props): JSX.Element {
  const [moved, move] = useStateFor<number>(run);
  const [asked, open] = useState<number | null>(null);
  const request = asked !== null && asked < run.log.requests ? asked : null;
  const { result: call } = useWork(
    () => (request === null ? null : replayRequest(run.system, request)),
    [run, request],
  );

  const { figures, rows, horizonMs, charts } = crowd;
  const stops = run.samples.map((_, n) => (100 * (n + 1)) / run.samples.length);
  const cursor = moved ?? stops[worstSample(run)] ?? 0;
  const sample = run.samples[Math.max(0, Math.round((cursor / 100) * stops.length) - 1)];
  const earlier = pinned?.picture.kind === 'crowd' && pinned.run !== run ? pinned.picture : null;
  return (
    <>
      <dl class="figures">
        {figures.map(({ name, label, text }) => (
          <div key={name} data-figure={name}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <Trailing>
        {rows && (
          <CallRows
            rows={rows}
            requests={run.log.requests}
            horizonMs={horizonMs}
            opened={request}
            open={open}
          />
        )}
        {!rows && sample && (
          <>
            <Meters services={metersAt(run, sample)} />
            <Player
              cursor={cursor}
              stops={stops}
              time={`${formatTime(sample.atMs)}${moved === undefined ? ', the worst' : ''}`}
              move={move}
            />
          </>
        )}
      </Trailing>
      <Charts
        run={run}
        charts={charts}
        horizonMs={horizonMs}
        pinned={earlier}
        cursor={rows ? null : cursor}
      />
      <Trailing>{!compact && <RequestPicker run={run} request={request} open={open} />}</Trailing>
      {call && (
        <div class="panel lab-opened">
          <p class="eyebrow">
            Request {formatCount(call.request + 1)}, which arrived at {formatTime(call.arrivedMs)}
          </p>
          <CallPicture call={call} />
        </div>
      )}
    </>
  );
}
