import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { goalLines, verdictText } from '../../explain/drill.ts';
import type { Goal } from '../../scenario/scenario.ts';
import { drillJob } from './drill-job.ts';
import type { GoalProps } from './props.ts';
import { useWork } from './use-work.ts';

export function Drill({ lab, values, choose, judged }: GoalProps): JSX.Element {
  const goal = lab.goal as Goal;
  const { result: verdict, current } = useWork(
    () => drillJob(goal, values, lab.services),
    [values],
  );
  const headline = verdictText(current ? verdict : null);
  useLayoutEffect(() => judged(headline), [headline]);
  const [hints, setHints] = useState(0);
  return (
    <div class="panel lab-drill" data-tone={verdict?.won ? 'good' : 'warn'} aria-busy={!current}>
      <p>
        <strong>{headline}</strong> (with {goal.seeds} seeds)
      </p>
      <ul>
        {goalLines(goal).map(({ label, expected }, n) => {
          const condition = verdict?.conditions[n];
          return (
            <li key={label} data-tone={condition && (condition.met ? 'good' : 'bad')}>
              <b>{condition ? (condition.met ? '✓' : '✗') : '·'}</b> {label}: {expected}
              <small>
                {condition && `${condition.met ? 'met' : 'missed'}, ${condition.found}`}
              </small>
            </li>
          );
        })}
      </ul>
      <ol aria-live="polite">
        {goal.hints.slice(0, hints).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
      <div class="chips">
        <button
          type="button"
          class="button"
          aria-disabled={hints === goal.hints.length}
          onClick={() => setHints(Math.min(hints + 1, goal.hints.length))}
        >
          Hint ({goal.hints.length - hints} left)
        </button>
        <button type="button" class="button" onClick={() => choose(goal.solution.values)}>
          Apply the solution
        </button>
      </div>
    </div>
  );
}
