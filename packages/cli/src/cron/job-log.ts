import type { Kernel } from "@efi/kernel";
import { z } from "zod";

export type JobEvents = Pick<Kernel["events"], "append" | "read">;

const STARTED = "cron_job_started";
const FINISHED = "cron_job_finished";

const endSchema = z.object({
  status: z.enum(["ok", "failed"]),
  /** The improver's status, the run's id, or the error's code and message. */
  detail: z.string(),
});

export type JobEnd = z.infer<typeof endSchema>;

/** A job's record in the event log. Audit events outlast retention, and so does its status. */
export function jobLog(events: JobEvents, job: string) {
  const subject = `cron:${job}`;
  const append = (kind: string, data: object) =>
    events.append({ driver: "cron", kind, subject, audit: true, data: { job, ...data } });

  return {
    started: () => append(STARTED, {}),
    finished: (end: JobEnd) => append(FINISHED, end),

    /** The latest run. It has no `end` while it lasts, or if its process died. */
    async last(): Promise<{ started_at: string; end?: JobEnd & { time: string } } | undefined> {
      const filter = { subject, kind: [STARTED, FINISHED] };
      const [newest, previous] = await events.read({ ...filter, order: "desc", limit: 2 });
      if (newest?.kind !== FINISHED) return newest && { started_at: newest.time };
      const end = { ...endSchema.parse(newest.data), time: newest.time };
      return { started_at: (previous ?? newest).time, end };
    },
  };
}
