import ini from '@shikijs/langs/ini';
import java from '@shikijs/langs/java';
import { createCssVariablesTheme, createHighlighterCoreSync, type GrammarState } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import type { Work } from '../../explain/work.ts';

const theme = createCssVariablesTheme({ name: 'site', variablePrefix: '--code-' });
const highlighter = createHighlighterCoreSync({
  themes: [theme],
  langs: [java, ini],
  engine: createJavaScriptRegexEngine(),
});

interface Token {
  readonly content: string;
  readonly color?: string;
}

/** The tokens of each line. They are not HTML, so that code stays text all the way to the page. */
export function* tokensOf(code: string, lang: string): Work<Token[][]> {
  const lines = code.trimEnd().split('\n');
  const tokens: Token[][] = [];
  let grammarState: GrammarState | undefined;
  for (const [done, line] of lines.entries()) {
    yield done / lines.length;
    const found = highlighter.codeToTokensBase(line, { lang, theme: 'site', grammarState });
    grammarState = highlighter.getLastGrammarState(found);
    tokens.push(found.flat());
  }
  return tokens;
}
