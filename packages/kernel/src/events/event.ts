export interface Event {
  /** Grows with every event and is never reused, so it serves as a cursor. */
  seq: number;
  /** ISO 8601, in UTC. */
  time: string;
  driver: string;
  kind: string;
  data: unknown;
  /** The id of the call that it belongs to. */
  call: string | null;
  /** What it is about. Indexed. */
  subject: string | null;
  /** Pruning never drops an audit event. */
  audit: boolean;
}

export interface NewEvent {
  driver: string;
  kind: string;
  data?: unknown;
  call?: string | null;
  subject?: string | null;
  audit?: boolean;
}

export interface EventFilter {
  kind?: string | string[];
  driver?: string;
  subject?: string;
  call?: string;
  /** Top-level fields of `data`, equal in type and value. */
  where?: Record<string, string | number | boolean>;
  /** Any of these words among the strings of `data`. The best match comes first. */
  text?: string;
  /** Bounds on `seq`, both exclusive. */
  after?: number;
  before?: number;
  limit?: number;
  order?: "asc" | "desc";
}

export type FollowFilter = Omit<EventFilter, "text" | "before" | "limit" | "order"> & {
  signal?: AbortSignal;
};

/** Returns the data to store. */
export type Redact = (event: { driver: string; kind: string; data: unknown }) => unknown;

export interface EventLog {
  /** Resolves once the event is committed. */
  append(event: NewEvent): Promise<void>;
  read(filter?: EventFilter): Promise<Event[]>;
  /** Every match past `after`, then new ones from any process, until `signal` or closing. */
  follow(filter?: FollowFilter): AsyncIterable<Event>;
  /** Drops the older events that are not marked `audit`, and counts them. */
  prune(options: { before: Date }): Promise<number>;
}

/**
 * Where a log keeps its events. It is given checked, redacted, plain JSON. Once a reader can see a
 * `seq`, no smaller one may appear: cursors rely on it.
 */
export interface EventStore {
  /** Keeps the order of its calls, and resolves once the event is committed. */
  append(event: Required<NewEvent>): Promise<void>;
  read(filter: EventFilter): Promise<Event[]>;
  prune(before: Date): Promise<number>;
  /** Commits what is pending first. */
  close(): Promise<void>;
}
