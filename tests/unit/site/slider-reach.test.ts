import { expect, test } from 'vitest';
import { settingNamed } from '../../../src/scenario/settings/values.ts';
import { lastStop } from '../../../src/site/slider-reach.ts';
import { valuesOf } from '../run.ts';

function endOf(name: string, start: string, ...presets: string[]) {
  const lab = {
    services: ['orders', 'inventory'],
    start: valuesOf(start),
    presets: presets.map((text) => ({ values: valuesOf(text) })),
  };
  return settingNamed(name).kind.options[lastStop(lab, name)];
}

test('a slider ends where its run would pass 20,000 requests', () => {
  expect(endOf('rate', 'rate=1 duration=100s')).toBe('200');
  expect(endOf('rate', 'rate=1 duration=100s bystanderRate=100')).toBe('100');
  expect(endOf('duration', 'rate=100')).toBe('3m');
});

test('it reaches the start and every preset', () => {
  expect(endOf('duration', 'rate=1000')).toBe('30s');
  expect(endOf('rate', 'rate=1 duration=100s', 'rate=400')).toBe('500');
});

test('a setting that adds no requests keeps its whole range, even in a large run', () => {
  expect(endOf('latency', 'rate=1000 duration=100s')).toBe('10m');
});
