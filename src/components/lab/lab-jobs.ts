import { replayRequest } from '../../explain/call-view.ts';
import { labView } from '../../explain/lab-view.ts';
import { withWorker } from './with-worker.ts';

export const startLabJob = withWorker(import.meta.url, { labView, replayRequest });
