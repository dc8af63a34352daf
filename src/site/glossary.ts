import { z } from 'zod';
import text from '../../content/glossary.yaml?raw';
import { readYaml } from '../scenario/yaml-file.ts';

const glossarySchema = z.record(
  z.string(),
  z.strictObject({ term: z.string(), meaning: z.string(), lesson: z.string().optional() }),
);

export interface GlossaryEntry {
  readonly id: string;
  readonly term: string;
  readonly meaning: string;
  /** The lesson that teaches it. */
  readonly lesson?: string;
}

export const GLOSSARY: readonly GlossaryEntry[] = Object.entries(
  readYaml('content/glossary.yaml', text, glossarySchema).data,
)
  .map(([id, entry]) => ({ id, ...entry }))
  .sort((a, b) => a.term.localeCompare(b.term, 'en'));
