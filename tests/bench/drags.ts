import type { Browser, Locator } from '@playwright/test';
import { PAGES } from '../browser/site.ts';
import { desktopPage, open, settled, withSite } from './browser.ts';
import { whole } from './timing.ts';

const SLIDER = '.lab-controls input[type=range]';
/** A slider that misses the limit is tried so many more times, to tell a slow lab from a busy machine. */
const REPEATS = 4;

interface Manner {
  readonly name: string;
  readonly everySlider?: boolean;
  prepare?(slider: Locator): Promise<void>;
  move(slider: Locator): Promise<void>;
}

const MANNERS: Manner[] = [
  { name: 'Every slider, dragged', everySlider: true, move: drag },
  { name: 'The first of each page, by a held arrow key', move: holdArrowKey },
  { name: 'The first of each page, pinned, code and table open', prepare: openAll, move: drag },
  {
    name: 'Control: the first of each page, with steady work in place of its lab',
    prepare: replaceWithSteadyWork,
    move: drag,
  },
];

async function drag(slider: Locator) {
  const { mouse } = slider.page();
  const { x, y, width, height } = await slider.evaluate((input) =>
    input.getBoundingClientRect().toJSON(),
  );
  await mouse.move(x + 5, y + height / 2);
  await mouse.down();
  await mouse.move(x + width - 5, y + height / 2, { steps: 40 });
  await mouse.up();
}

async function holdArrowKey(slider: Locator) {
  await slider.press('Home');
  for (let stops = Number(await slider.getAttribute('max')); stops > 0; stops--) {
    await slider.page().keyboard.down('ArrowRight');
    await slider.page().waitForTimeout(30);
  }
  await slider.page().keyboard.up('ArrowRight');
}

async function openAll(slider: Locator) {
  const lab = slider.locator('xpath=ancestor::fieldset[@class="lab-frame"]');
  await lab.getByRole('button', { name: 'Pin to compare' }).click();
  for (const summary of await lab.locator(':is(.lab-code, .chart-table) summary').all()) {
    await summary.click();
  }
  await lab.locator('pre').first().waitFor();
  await lab
    .locator('pre:has(span)')
    .nth((await lab.locator('pre').count()) - 1)
    .waitFor();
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

/** The longest task of more than 50 ms, as the browser reports them; 0 if there was none. */
async function longestTask(browser: Browser, address: string, nth: number, manner: Manner) {
  // In a tab that was used before, collecting the last page's garbage would fall into this drag.
  const page = await desktopPage(browser);
  await open(page, address);
  const slider = page.locator(SLIDER).nth(nth);
  await slider.evaluate((input) => input.closest('details')?.setAttribute('open', ''));
  await manner.prepare?.(slider);
  await slider.evaluate((input) => input.scrollIntoView({ block: 'center' }));
  const moved = await slider.evaluateHandle((input: HTMLInputElement) => {
    const stops = new Set<string>();
    addEventListener('input', () => stops.add(input.value), true);
    return stops;
  });
  // The last frames of loading and scrolling are no part of the drag.
  await page.waitForTimeout(300);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    // A frame that runs no script is never reported, however long its layout takes.
    const everyFrame = () => requestAnimationFrame(everyFrame);
    everyFrame();
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  await manner.move(slider);
  await settled(page);
  // The last pieces are drawn after the result is in.
  await page.waitForTimeout(500);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  if (await moved.evaluate((stops) => stops.size < 2))
    throw new Error(`Missed slider ${nth} of ${address}`);
  const durations = await longTasks.jsonValue();
  await page.close();
  return Math.max(0, ...durations);
}

async function survey(browser: Browser, home: string, manner: Manner) {
  console.log(manner.name);
  const longest = [];
  for (const { path } of PAGES.filter(({ labs }) => labs.length > 0)) {
    const page = await desktopPage(browser);
    await open(page, home + path);
    const sliders = await page
      .locator(SLIDER)
      .evaluateAll((inputs) =>
        inputs.map((input) => input.parentElement?.previousElementSibling?.id),
      );
    await page.close();
    for (const [nth, name] of (manner.everySlider ? sliders : sliders.slice(0, 1)).entries()) {
      const times = [await longestTask(browser, home + path, nth, manner)];
      longest.push(times[0]);
      if (times[0] === 0) continue;
      while (times.length <= REPEATS)
        times.push(await longestTask(browser, home + path, nth, manner));
      console.log(`  ${path} ${name}: ${times.map((ms) => (ms ? whole(ms) : 'none')).join(', ')}`);
    }
  }
  console.log(`  ${longest.filter(Boolean).length} of ${longest.length} over at the first try\n`);
}

export async function benchDrags() {
  console.log('With the CPU slowed fourfold, the longest task over the limit of 50 ms:\n');
  await withSite(async (browser, home) => {
    for (const manner of MANNERS) await survey(browser, home, manner);
  });
}
