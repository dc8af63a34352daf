import type { Locator } from '@playwright/test';
import { withSite } from './browser.ts';
import { drag, everySlider, longestTask, type Manner } from './slowed-drag.ts';

const MANNERS: Manner[] = [
  { name: 'its lab', move: drag },
  { name: 'steady work', prepare: replaceWithSteadyWork, move: drag },
  { name: 'nothing', prepare: disconnect, move: drag },
];

function disconnect(slider: Locator) {
  return slider.evaluate((input) =>
    input.addEventListener('input', (event) => event.stopImmediatePropagation(), true),
  );
}

/** Every move then does the same sums, about 20 ms of them when slowed, so any miss is the machine's. */
function replaceWithSteadyWork(slider: Locator) {
  return slider.evaluate((input) => {
    const cells = new Int32Array(1 << 18);
    const timeOf = (steps: number) => {
      const startedAt = performance.now();
      for (let n = 0; n < steps; n++) cells[Math.imul(n, 0x9e3779b9) >>> 14] += n;
      return performance.now() - startedAt;
    };
    const trial = 2_000_000;
    const trialMs = Array.from({ length: 21 }, () => timeOf(trial)).sort((a, b) => a - b)[10];
    const work = (event: Event) => {
      event.stopImmediatePropagation();
      setTimeout(timeOf, 0, Math.round((5 * trial) / trialMs));
    };
    input.addEventListener('input', work, true);
  });
}

/** How often the machine alone makes a drag miss. The manners take turns, so all meet a busy spell. */
export async function benchNoise() {
  console.log('Slowed drags with a task over 50 ms so far, by what the slider drives:\n');
  await withSite(async (browser, home) => {
    const tallies = MANNERS.map((manner) => ({ manner, missed: 0 }));
    for (const [done, slider] of (await everySlider(browser, home)).entries()) {
      const first = done % tallies.length;
      for (const tally of [...tallies.slice(first), ...tallies.slice(0, first)]) {
        if (await longestTask(browser, slider, tally.manner)) tally.missed++;
      }
      const counts = tallies.map(({ manner, missed }) => `${manner.name} ${missed}`);
      console.log(`  Of ${done + 1}: ${counts.join(', ')}`);
    }
  });
}
