import { judgeDrill } from '../../explain/drill.ts';
import { withWorker } from './with-worker.ts';

// Apart from the jobs of every lab, so that only a page with drills loads this code.
export const startDrillJob = withWorker(import.meta.url, { judgeDrill });
