import { isDeepStrictEqual } from "node:util";
import runner from "../../package.json" with { type: "json" };
import { createEndpoint, type Endpoint } from "../endpoint/endpoint.js";
import type { Model } from "../endpoint/model.js";
import { hashOf } from "../lookup/version.js";
import { RunnerError } from "../runner-error.js";
import type { Settings } from "../settings.js";
import type { Tier } from "../skill/skill.js";

export interface Tiers {
  /** Whether the small tier has a different model above it. */
  distinct: boolean;
  endpoint(tier: Tier): Endpoint;
  /** Changes when the same skill and input might get another answer. */
  fingerprint(tier: Tier): string;
}

export function openTiers({ models: given, retries }: Settings): Tiers {
  const models = { main: given.main ?? given.small, small: given.small ?? given.main };
  const distinct = !isDeepStrictEqual(models.main, models.small);
  const main = models.main && createEndpoint(models.main);
  // An endpoint holds its model's concurrency cap, so one model has one endpoint.
  const endpoints = { main, small: distinct && models.small ? createEndpoint(models.small) : main };

  return {
    distinct,
    endpoint(tier) {
      const endpoint = endpoints[tier];
      if (endpoint) return endpoint;
      const message = `No model is set. Give models.${tier} a model and a base_url.`;
      throw new RunnerError("no_model", message, { fault: "request" });
    },
    fingerprint(tier) {
      const model = models[tier];
      return hashOf(JSON.stringify([runner.version, tier, retries, model && whatAnswers(model)]));
    },
  };
}

function whatAnswers({ model, id, base_url, max_tokens, temperature, extra_body }: Model) {
  return [model, id ?? base_url, max_tokens, temperature, extra_body];
}
