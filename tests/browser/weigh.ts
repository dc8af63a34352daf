import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { UNSETTLED } from './site.ts';

/** The gzipped bytes that a page has loaded once its labs run. Search is left out. */
export async function weigh(page: Page, address: string) {
  const loaded = { script: [] as Promise<number>[], document: [] as Promise<number>[] };
  page.on('response', (response) => {
    const type = response.request().resourceType();
    if (
      (type === 'script' || type === 'document') &&
      !/pagefind|ui-core|\/Search\./.test(response.url())
    ) {
      loaded[type].push(response.body().then((body) => gzipSync(body).length));
    }
  });
  await page.goto(address);
  await page.waitForFunction((unsettled) => !document.querySelector(unsettled), UNSETTLED);
  const total = async (parts: Promise<number>[]) =>
    (await Promise.all(parts)).reduce((a, b) => a + b);
  return { script: await total(loaded.script), html: await total(loaded.document) };
}
