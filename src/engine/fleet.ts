import { Fault } from './http/faults.ts';
import { Service } from './http/service.ts';
import type { Destination } from './http/transport.ts';
import { WorkTally } from './http/work-tally.ts';
import { WorkingEndpoint } from './http/working-endpoint.ts';
import type { Clock } from './kernel/clock.ts';
import { childKey } from './kernel/draws.ts';
import { Balancer } from './policies/balancer.ts';
import { HealthCheck } from './policies/health-check.ts';
import type { Settings } from './settings.ts';

/** The instances of the last service in a chain. */
export interface Fleet {
  readonly instances: readonly Destination[];
  readonly work: WorkTally;
  readonly balancer: Balancer | null;
}

export function buildFleet(settings: Settings, clock: Clock, index: number): Fleet {
  const { serverThreads: threads, serverQueue: queueLimit, cancellation } = settings;
  const work = new WorkTally();
  const instances = Array.from({ length: settings.instances }, (_, instance): Destination => {
    const faulty = instance < (settings.faultyInstances ?? Infinity);
    const fault = faulty ? new Fault(settings) : null;
    const service = new Service(clock, index, { threads, queueLimit, cancellation });
    return { service, endpoint: new WorkingEndpoint(settings, fault, work), fault };
  });
  const checks = instances.map(
    ({ fault }, instance) => new HealthCheck(settings, fault, childKey(settings.seed, instance)),
  );
  const balanced = instances.length > 1 || settings.healthCheck !== 'none';
  return { instances, work, balancer: balanced ? new Balancer(checks) : null };
}
