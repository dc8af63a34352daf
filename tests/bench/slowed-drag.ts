import type { Browser, Locator } from '@playwright/test';
import { PAGES } from '../browser/site.ts';
import { desktopPage, open, settled } from './browser.ts';

const SLIDER = '.lab-controls input[type=range]';

export interface Manner {
  readonly name: string;
  prepare?(slider: Locator): Promise<void>;
  move(slider: Locator): Promise<void>;
}

export interface Slider {
  readonly name: string;
  readonly address: string;
  /** Its place among the sliders of its page, from 0. */
  readonly nth: number;
}

export async function everySlider(browser: Browser, home: string) {
  const sliders: Slider[] = [];
  const page = await desktopPage(browser);
  for (const { path } of PAGES.filter(({ labs }) => labs.length > 0)) {
    const address = home + path;
    await open(page, address);
    const ids = await page
      .locator(SLIDER)
      .evaluateAll((inputs) =>
        inputs.map((input) => input.parentElement?.previousElementSibling?.id),
      );
    sliders.push(...ids.map((id, nth) => ({ name: `${path} ${id}`, address, nth })));
  }
  await page.close();
  return sliders;
}

export async function drag(slider: Locator) {
  const { mouse } = slider.page();
  const { x, y, width, height } = await slider.evaluate((input) =>
    input.getBoundingClientRect().toJSON(),
  );
  await mouse.move(x + 5, y + height / 2);
  await mouse.down();
  await mouse.move(x + width - 5, y + height / 2, { steps: 40 });
  await mouse.up();
}

/** The longest task of more than 50 ms, as the browser reports them; 0 if there was none. */
export async function longestTask(browser: Browser, { address, nth }: Slider, manner: Manner) {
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
