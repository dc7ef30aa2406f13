export interface Usage {
  /** HTTP requests made, failed ones included. */
  calls: number;
  input_tokens: number;
  output_tokens: number;
  /** The part of `input_tokens` that came from the server's prefix cache. */
  cached_tokens: number;
  /** The sum over the calls whose cost is known; null when there is none. */
  cost: number | null;
}

export function noUsage(): Usage {
  return { calls: 0, input_tokens: 0, output_tokens: 0, cached_tokens: 0, cost: null };
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    calls: a.calls + b.calls,
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cached_tokens: a.cached_tokens + b.cached_tokens,
    cost: a.cost === null ? b.cost : a.cost + (b.cost ?? 0),
  };
}
