import type { JSX } from 'preact';
import type { System } from '../../engine/settings.ts';
import { generateCode } from '../../explain/code/generate.ts';
import type { BootLine } from '../../spring/boot-lines.ts';
import { Trailing } from '../pictures/Trailing.tsx';
import { CodeFigure } from './CodeFigure.tsx';

export function CodeListing({
  system,
  boot,
}: {
  readonly system: System;
  readonly boot: BootLine;
}): JSX.Element {
  const { files, notes } = generateCode(system, boot);
  return (
    <>
      {notes.map((note) => (
        <p class="notice" key={note}>
          {note}
        </p>
      ))}
      {files.map((file) => (
        <Trailing key={file.name}>
          <CodeFigure {...file} />
        </Trailing>
      ))}
    </>
  );
}
