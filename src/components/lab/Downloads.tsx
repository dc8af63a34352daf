import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LabView } from '../../explain/lab-view.ts';
import { resultsAsCsv, resultsAsJson } from '../../explain/results-file.ts';
import type { Work } from '../../explain/work.ts';
import { useWork } from './use-work.ts';

export function Downloads({ view }: { readonly view: LabView }): JSX.Element {
  const [saving, start] = useState<Work<void> | null>(null);
  const { progress } = useWork(() => saving, [saving]);
  return (
    <>
      <button type="button" class="button" onClick={() => start(save(resultsAsCsv(view), 'csv'))}>
        Download CSV
      </button>
      <button type="button" class="button" onClick={() => start(save(resultsAsJson(view), 'json'))}>
        Download JSON
      </button>
      {progress !== null && <progress value={progress} aria-label="Writing the file" />}
    </>
  );
}

function* save(writing: Work<string[]>, extension: 'csv' | 'json'): Work<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(yield* writing));
  link.download = `outbound-simulated.${extension}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
