import { expectationsIn } from '../scenario/expectation.ts';
import { FIGURES } from '../scenario/figures.ts';
import { type Check, judge, withSeeds } from '../scenario/judge.ts';
import type { Goal } from '../scenario/scenario.ts';
import { toSystem, type Values } from '../scenario/settings/values.ts';
import { runInSteps, type Work } from './work.ts';

export interface DrillVerdict {
  readonly won: boolean;
  /** Each shows a seed that missed it, if there was one. */
  readonly conditions: readonly Check[];
}

/** A drill is won only if every condition holds with every seed. */
export function* judgeDrill(
  goal: Goal,
  values: Values,
  services: readonly string[],
): Work<DrillVerdict> {
  const bySeed: Check[][] = [];
  for (const seeded of withSeeds(values, goal.seeds)) {
    bySeed.push(judge(yield* runInSteps(toSystem(seeded, services)), goal.expect));
  }
  const conditions = (bySeed[0] ?? []).map(
    (first, n) => bySeed.map((checks) => checks[n]).find((check) => !check?.met) ?? first,
  );
  return { won: conditions.every(({ met }) => met), conditions };
}

export function goalLines(goal: Goal): { label: string; expected: string }[] {
  return expectationsIn(goal.expect).map(([figure, expected]) => ({
    label: FIGURES[figure][0],
    expected: expected.replace(/>= ?/, '≥\u00a0').replace(/<= ?/, '≤\u00a0'),
  }));
}

export function verdictText(verdict: DrillVerdict | null): string {
  if (!verdict) return 'Judging';
  return verdict.won ? 'Goal met' : 'Goal not met yet';
}
