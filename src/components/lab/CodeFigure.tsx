import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { CodeFile } from '../../explain/code/generate.ts';
import { CopyButton } from '../CopyButton.tsx';
import { layOutIfSliding } from '../pictures/sliding.ts';
import { useWork } from './use-work.ts';

type Highlighting = typeof import('./highlight.ts');

/** One generated file. Without colours, which load on demand, the code is still whole. */
export function CodeFigure({ name, language, text }: CodeFile): JSX.Element {
  const [highlighting, setHighlighting] = useState<Highlighting | null>(null);
  useEffect(() => {
    import('./highlight.ts').then(setHighlighting, () => setHighlighting(null));
  }, []);
  const { result: lines } = useWork(
    () => highlighting?.tokensOf(text, language) ?? null,
    [highlighting, text],
  );
  useLayoutEffect(layOutIfSliding, [lines]);
  const coloured = useMemo(
    () =>
      lines?.map((tokens, line) => (
        <span key={line}>
          {tokens.map(({ content, color }, n) => (
            <span key={n} style={{ color }}>
              {content}
            </span>
          ))}
          {'\n'}
        </span>
      )),
    [lines],
  );
  return (
    <figure>
      <figcaption>
        {name} <CopyButton label="Copy" text={() => text} />
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code>{coloured ?? text}</code>
      </pre>
    </figure>
  );
}
