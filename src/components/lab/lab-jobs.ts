import { replayRequest } from '../../explain/call-view.ts';
import { labView } from '../../explain/lab-view.ts';
import { alsoInWorker } from './also-in-worker.ts';

export const viewJob = alsoInWorker(import.meta.url, 'view', labView);
export const replayJob = alsoInWorker(import.meta.url, 'replay', replayRequest);
