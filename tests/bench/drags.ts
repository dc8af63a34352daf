import type { Browser, Locator } from '@playwright/test';
import { withSite } from './browser.ts';
import { drag, everySlider, longestTask, type Manner, type Slider } from './slowed-drag.ts';
import { whole } from './timing.ts';

/** A slider that misses the limit is tried so many more times, to tell a slow lab from a busy machine. */
const REPEATS = 4;

const DRAGGED: Manner = { name: 'Every slider, dragged', move: drag };
const FOR_THE_FIRST_OF_A_PAGE: Manner[] = [
  { name: 'The first of each page, by a held arrow key', move: holdArrowKey },
  { name: 'The first of each page, pinned, code and table open', prepare: openAll, move: drag },
];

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

async function survey(browser: Browser, sliders: Slider[], manner: Manner) {
  console.log(manner.name);
  let missed = 0;
  for (const slider of sliders) {
    const times = [await longestTask(browser, slider, manner)];
    if (times[0] === 0) continue;
    missed++;
    while (times.length <= REPEATS) times.push(await longestTask(browser, slider, manner));
    console.log(`  ${slider.name}: ${times.map((ms) => (ms ? whole(ms) : 'none')).join(', ')}`);
  }
  console.log(`  ${missed} of ${sliders.length} over at the first try\n`);
}

export async function benchDrags() {
  console.log('With the CPU slowed fourfold, the longest task over the limit of 50 ms:\n');
  await withSite(async (browser, home) => {
    const sliders = await everySlider(browser, home);
    await survey(browser, sliders, DRAGGED);
    const firsts = sliders.filter(({ nth }) => nth === 0);
    for (const manner of FOR_THE_FIRST_OF_A_PAGE) await survey(browser, firsts, manner);
  });
}
