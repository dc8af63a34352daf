import { replayRequest } from '../../explain/call-view.ts';
import { labView } from '../../explain/lab-view.ts';
import { toSystem } from '../../scenario/settings/values.ts';
import { alsoInWorker } from './also-in-worker.ts';

export const viewJob = alsoInWorker(import.meta.url, 'view', labView, ({ services }, values) =>
  toSystem(values, services),
);
export const replayJob = alsoInWorker(
  import.meta.url,
  'replay',
  replayRequest,
  (system, _) => system,
);
