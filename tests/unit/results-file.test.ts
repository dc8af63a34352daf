import { expect, test } from 'vitest';
import { labView } from '../../src/explain/lab-view.ts';
import { resultsFile } from '../../src/explain/results-file.ts';
import { finish } from '../../src/explain/work.ts';

test('a CSV’s progress fills once, over the run and then the rows', () => {
  const lab = { services: ['orders', 'inventory'], figures: [] };
  const progress = [...resultsFile(finish(labView(lab, { calls: '5000' })), 'csv')];
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress[0]).toBeLessThan(0.1);
  expect(progress.at(-1)).toBeGreaterThan(0.9);
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
});
