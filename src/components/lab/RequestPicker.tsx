import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { slowestRequest } from '../../engine/outcome.ts';
import type { Run } from '../../engine/simulate.ts';

interface Props {
  readonly run: Run;
  readonly request: number | null;
  open(request: number | null): void;
}

export function RequestPicker({ run, request, open }: Props): JSX.Element {
  const notable = useMemo(
    () =>
      Object.entries({
        'The slowest': slowestRequest(run),
        'The first failure': run.log.firstUnanswered(),
      }).filter(([, number]) => number >= 0),
    [run],
  );
  return (
    <fieldset class="chips lab-picker" aria-label="Open one request as a timeline">
      <label>
        Open request{' '}
        <input
          type="number"
          min={1}
          max={run.log.requests}
          placeholder="no."
          value={request === null ? undefined : request + 1}
          onInput={({ currentTarget: { valueAsNumber, validity } }) =>
            open(validity.valid && valueAsNumber ? valueAsNumber - 1 : null)
          }
          onChange={({ currentTarget }) => currentTarget.reportValidity()}
        />
      </label>
      {notable.map(([label, number]) => (
        <button
          type="button"
          class="button"
          key={label}
          aria-pressed={number === request}
          onClick={() => open(number === request ? null : number)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
