import { describe, expect, test } from 'vitest';
import { simulate } from '../../../src/engine/simulate.ts';
import { readValues, toSystem } from '../../../src/scenario/settings/values.ts';
import { decode } from '../../../src/tools/decoder/decode.ts';
import { DIAGNOSES } from '../../../src/tools/decoder/diagnoses.ts';
import { finding } from '../../../src/tools/decoder/finding.ts';
import { LIBRARIES, type LibraryName } from '../../../src/tools/decoder/libraries.ts';
import { OTHER_FAILURES } from '../../../src/tools/decoder/other-failures.ts';
import { SIGNATURES } from '../../../src/tools/decoder/signatures.ts';

const CLIENTS = (Object.keys(LIBRARIES) as LibraryName[]).filter(
  (name) => LIBRARIES[name].profile ?? LIBRARIES[name].nearest,
);

test('every entry of the reference has an address of its own', () => {
  const ids = [...SIGNATURES, ...OTHER_FAILURES].map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('every diagnosis can be reached', () => {
  const reached = new Set<string>(SIGNATURES.flatMap(({ means }) => means));
  expect(Object.keys(DIAGNOSES).filter((name) => !reached.has(name))).toEqual([]);
});

describe.each(SIGNATURES)('$id', (signature) => {
  const { candidates, serverMayHaveActed, timer } = finding(signature);

  test('is what its own text decodes as', () => {
    const { failures } = decode(`${signature.text}\n${signature.seenWith ?? ''}`);
    expect(failures.map((failure) => failure.signature)).toEqual([signature.id]);
  });

  test('leads with “no” only if every candidate agrees', () => {
    expect(candidates[0].serverMayHaveActed === 'no').toBe(serverMayHaveActed === 'no');
  });

  test('says how to tell its candidates apart, and where its timer is set', () => {
    expect(candidates.filter(({ tell }) => !tell && candidates.length > 1)).toEqual([]);
    expect(timer !== null).toBe(signature.timer !== undefined);
  });
});

describe('each lab fails in the engine at its diagnosis’s stage', () => {
  const labs = new Map<string, { stage: string; settings: Record<string, string> }>();
  for (const signature of SIGNATURES) {
    const clients = CLIENTS.includes(signature.library) ? [] : CLIENTS;
    for (const client of [undefined, ...clients]) {
      for (const { stage, lab } of finding(signature, { client }).candidates) {
        if (lab) labs.set(`${stage} ${lab.path.split('?')[1]}`, { stage, settings: lab.settings });
      }
    }
  }

  test.each([...labs])('%s', (_, { stage, settings }) => {
    const { values, problems } = readValues(Object.entries(settings));
    expect(problems).toEqual([]);
    const stages = simulate(toSystem(values))
      .log.endings()
      .map((ending) => ending.kind === 'threw' && ending.failure.stage);
    expect(stages).toContain(stage);
  });
});
