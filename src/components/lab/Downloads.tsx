import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LabView } from '../../explain/lab-view.ts';
import type { FileFormat } from '../../explain/results-file.ts';
import { downloadJob } from './download-job.ts';
import { useWork } from './use-work.ts';

export function Downloads({ view }: { readonly view: LabView }): JSX.Element {
  return (
    <>
      <Download view={view} format="csv" />
      <Download view={view} format="json" />
    </>
  );
}

function Download({
  view,
  format,
}: {
  readonly view: LabView;
  readonly format: FileFormat;
}): JSX.Element {
  const [asked, setAsked] = useState<{ view: LabView } | null>(null);
  const { result, progress } = useWork(() => asked && downloadJob(asked.view, format), [asked]);
  useEffect(() => {
    if (result) save(result, format);
  }, [result]);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsked({ view })}>
        Download {format.toUpperCase()}
      </button>
      {progress !== null && <progress value={progress} aria-label="Writing the file" />}
    </>
  );
}

function save(file: Blob, format: FileFormat): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `outbound-simulated.${format}`;
  link.click();
  URL.revokeObjectURL(link.href);
}
