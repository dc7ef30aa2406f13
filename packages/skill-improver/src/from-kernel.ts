import { ImproverError } from "./improver-error.js";
import type { EventLog, Run, SkillContent, Target } from "./target.js";

/** The part of `@efi/kernel` that the improver uses. */
export interface KernelLike {
  call(want: string, args: unknown, options?: { signal?: AbortSignal }): Promise<unknown>;
  events: EventLog;
}

export interface FromKernelOptions {
  /** Runs the skill on this tier instead of its own. */
  tier?: "main" | "small";
  /** False when the main model is too weak to write rules or to judge. */
  ask?: boolean;
}

interface SkillRead extends SkillContent {
  name: string;
  path?: string;
  format: "json" | "md";
  fingerprint?: string;
}

/** A skill that the kernel's runner serves, with the runner's formats and the kernel's log. */
export async function fromKernel(
  kernel: KernelLike,
  skill: string,
  { tier, ask = true }: FromKernelOptions = {},
): Promise<Target> {
  // The kernel has checked every result against its contract.
  const call = <Result>(want: string, args: object, signal?: AbortSignal) =>
    kernel.call(want, args, { signal }) as Promise<Result>;

  const { name, path, format, fingerprint } = await call<SkillRead>("skill.read", { skill, tier });
  if (!path) throw new ImproverError("skill_not_found", `The runner has no file for "${skill}".`);
  const onMain = await call<SkillRead>("skill.read", { skill, tier: "main" });

  const runner =
    (settings: object): Run =>
    (source, input, { signal, maxCalls }) =>
      call(
        "skill.run",
        { ...settings, source, input, evaluation: true, max_calls: maxCalls },
        signal,
      );

  return {
    name,
    file: path,
    fingerprint,
    askFingerprint: onMain.fingerprint,
    events: kernel.events,
    run: runner({ format, tier }),
    ask: ask ? runner({ format: "md", tier: "main" }) : undefined,
    editor: {
      hasBank: true,
      read: (source) => call<SkillRead>("skill.read", { source, format }),
      async edit(source, parts, use) {
        const args = { source, format, parts, ...use };
        return (await call<{ source: string }>("skill.edit", args)).source;
      },
    },
  };
}
