import type { ClientProfiles } from '../spring/clients.ts';
import type { CallSite } from '../spring/exceptions.ts';
import { buildFleet } from './fleet.ts';
import { CallingEndpoint } from './http/calling-endpoint.ts';
import { LocalWork } from './http/local-work.ts';
import { type Endpoint, Service } from './http/service.ts';
import { type Destination, Transport } from './http/transport.ts';
import type { WorkTally } from './http/work-tally.ts';
import type { Clock } from './kernel/clock.ts';
import { Slots } from './kernel/slots.ts';
import type { Balancer } from './policies/balancer.ts';
import { Breaker } from './policies/breaker.ts';
import type { BreakerStateMachine } from './policies/breaker-state.ts';
import { Bulkhead } from './policies/bulkhead.ts';
import { wrap } from './policies/policy.ts';
import { policiesFor } from './policies/stack.ts';
import { Transaction } from './policies/transaction.ts';
import type { CallerSettings, System } from './settings.ts';

/** With a virtual thread for each request, Tomcat's `max-connections` is the limit that is left. */
export const TOMCAT_MAX_CONNECTIONS = 8192;

/** A service that calls the next one, with the parts that have something to report. */
export interface Link extends Destination {
  readonly transport: Transport;
  readonly breaker: BreakerStateMachine | null;
  readonly bulkhead: Slots | null;
}

export interface Chain {
  readonly links: readonly [Link, ...Link[]];
  /** The instances of the last service. */
  readonly servers: readonly Service[];
  readonly work: WorkTally;
  readonly balancer: Balancer | null;
  /** The first service's database connections, and its endpoint that calls nobody. */
  readonly database: Slots | null;
  readonly bystander: Endpoint;
}

export function callersOf({ settings, between }: System): readonly CallerSettings[] {
  return [settings, ...between];
}

/** The call that the service at this place in the chain makes. */
export function callSite(system: System, index: number, clients: ClientProfiles): CallSite {
  const { client, api, method, clientRetries } = callersOf(system)[index] as CallerSettings;
  const { tls, remote } = system.settings;
  const scheme = tls || remote === 'tlsStall' ? 'https' : 'http';
  const url = `${scheme}://${system.services[index + 1]}.example.test/api`;
  return { profile: clients[client], api, method, url, clientRetries };
}

/** Builds the services from the last to the first, since each needs the one that it calls. */
export function buildChain(system: System, clock: Clock, clients: ClientProfiles): Chain {
  const { settings } = system;
  const callers = callersOf(system);
  const { instances, work, balancer } = buildFleet(settings, clock, callers.length);
  const database = settings.database === 'none' ? null : new Slots(settings.databasePool);
  const transaction = (spansCall: boolean): Transaction | null =>
    database && new Transaction(database, settings.databaseTimeout, spansCall);

  const links: Link[] = [];
  for (const [index, caller] of [...callers.entries()].reverse()) {
    const next = links[0];
    const site = callSite(system, index, clients);
    const transport = new Transport(site.profile, caller, settings, next ? [next] : instances);
    const policies = policiesFor({
      caller,
      site,
      run: settings,
      isEntry: index === 0,
      transaction: index === 0 ? transaction(settings.database === 'aroundCall') : null,
      balancer: next ? null : balancer,
    });
    const threads = caller.virtualThreads ? TOMCAT_MAX_CONNECTIONS : caller.threads;
    links.unshift({
      service: new Service(clock, index, {
        threads,
        queueLimit: caller.queue,
        cancellation: 'none',
      }),
      endpoint: new CallingEndpoint(caller.ownWork, (outer) => wrap(outer, policies, transport)),
      fault: null,
      transport,
      breaker: policies.find((policy) => policy instanceof Breaker)?.machine ?? null,
      bulkhead: policies.find((policy) => policy instanceof Bulkhead)?.slots ?? null,
    });
  }

  const query = [transaction(true)].filter((policy) => policy !== null);
  return {
    links: links as [Link, ...Link[]],
    servers: instances.map(({ service }) => service),
    work,
    balancer,
    database,
    bystander: new CallingEndpoint(0, (outer) => wrap(outer, query, new LocalWork())),
  };
}
