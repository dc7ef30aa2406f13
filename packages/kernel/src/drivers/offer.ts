import type { Provider } from "../calls/arbitrate.js";
import type { Call } from "../calls/call.js";
import type { Checks, ContractChecker } from "../calls/check-contract.js";
import { Undelivered } from "../hosting/instance.js";
import { toKernelError } from "../kernel-error.js";
import type { DriverConfig } from "../options.js";
import type { Contract } from "../scan/manifest.js";
import type { Definition } from "../scan/scan.js";
import type { Supervisor } from "./supervisor.js";

export interface Member extends Definition {
  config: DriverConfig;
  supervisor: Supervisor;
  /** Why its needs can never be met. */
  blocked: string | undefined;
}

/** One driver's provision of one contract. */
export class Offer implements Provider {
  readonly remote = false;
  readonly driver: string;
  /** Tells it from the same driver on other hosts. */
  readonly place: string;
  readonly version: string;
  readonly priority: number;
  readonly supervisor: Supervisor;
  #checks: Checks | undefined;
  #invalid: string | undefined;

  constructor(
    readonly want: string,
    readonly contract: Contract,
    readonly host: string,
    private readonly member: Member,
    private readonly compile: ContractChecker,
  ) {
    this.driver = member.manifest.name;
    this.place = this.driver;
    this.version = contract.version;
    this.priority = member.manifest.priority;
    this.supervisor = member.supervisor;
  }

  get unhealthy(): string | undefined {
    return this.member.blocked ?? this.#invalid ?? this.supervisor.unhealthy;
  }

  get restarting(): boolean {
    return this.supervisor.state === "restarting";
  }

  /** Not `async`, since one more promise a call shows in the call rate. It may throw at once. */
  invoke(call: Call, args: unknown): Promise<unknown> {
    call.host = undefined;
    const checks = this.checks();
    checks.args(args);
    return this.supervisor.invoke(call, args, checks.result);
  }

  /** Compiled on first use. A schema that does not compile takes the offer out of arbitration. */
  checks(): Checks {
    try {
      this.#checks ??= this.compile(this.want, this.contract, this.member.source);
      return this.#checks;
    } catch (error) {
      const reason = toKernelError(error, "invalid_contract");
      this.#invalid = reason.message;
      throw new Undelivered(reason);
    }
  }

  /** What is wrong with its schemas, if anything. */
  schemaFault(): string | undefined {
    try {
      this.checks();
    } catch {
      // `checks` has kept the reason.
    }
    return this.#invalid;
  }
}
