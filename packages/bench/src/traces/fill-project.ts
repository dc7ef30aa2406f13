import { createHash, randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openEventLog } from "@efi/kernel/events";

export const SKILLS = 500;
/** One run in five is of this skill, and the others share the rest. */
export const BUSY_SKILL = "skill-0";
export const RARE_WORD = "zeppelin";

const queues = ["billing", "delivery", "returns", "account"];
const english = "my order card refund parcel late charged twice password broken please help".split(
  " ",
);
const chinese = ["我想申请退款", "订单还没有发货", "忘记了密码", "信用卡被重复扣款"];

/** Writes 500 skills and a log of about `events` events, shaped like those of real runs. */
export async function fillProject(dir: string, events: number): Promise<void> {
  for (let at = 0; at < SKILLS; at++) {
    const folder = join(dir, "reyn", "project", `skill-${at}`);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "skill.md"), `---\nname: skill-${at}\n---\nChoose a queue.\n`);
  }
  await writeFile(
    join(dir, "reyn.yaml"),
    'models: { main: { model: none, base_url: "http://127.0.0.1" } }\n',
  );

  const log = openEventLog(join(dir, ".efi", "events.db"));
  for (let written = 0, run = 0; written < events; ) {
    const batch = [];
    while (batch.length < Math.min(5000, events - written)) batch.push(...eventsOfRun(run++));
    await Promise.all(batch.map((event) => log.append(event)));
    written += batch.length;
  }
  await log.close();
}

/** The same message for the same number, of about 150 characters. One in eight is Chinese. */
export function messageOf(run: number): string {
  const bytes = [...createHash("sha256").update(String(run)).digest()];
  if (run % 8 === 0)
    return `${bytes
      .slice(0, 3)
      .map((byte) => chinese[byte % 4])
      .join("，")} ${run}`;
  const words = bytes
    .slice(0, 24)
    .map((byte, at) =>
      at % 3
        ? english[byte % english.length]
        : (byte * 256 + (bytes[at + 1] ?? 0) + 50_000).toString(36),
    );
  return `${words.join(" ")} ${run === 1 ? RARE_WORD : run}`;
}

function eventsOfRun(run: number) {
  const skill = run % 5 === 0 ? BUSY_SKILL : `skill-${1 + (run % (SKILLS - 1))}`;
  const version = `${skill} ${Math.floor(run / 2000)}`;
  const skill_version_hash = createHash("sha256").update(version).digest("hex");
  const start = {
    skill,
    skill_version_hash,
    run_id: randomUUID(),
    tier: "small",
    evaluation: false,
  };
  const end = {
    ...start,
    input: { message: messageOf(run) },
    phase_path: ["read", "route"],
    usage: { calls: 1, input_tokens: 400, output_tokens: 12, cached_tokens: 0, cost: 0.0001 },
    duration_ms: 300,
  };
  const completed = { ...end, output: { queue: queues[run % 4] } };
  const error = { code: "no_json", message: "The reply holds no JSON.", fault: "answer" };
  const verdict = { pass: false, expected: { queue: queues[(run + 1) % 4] } };

  const call = randomUUID();
  const about = { driver: "skill-runner", subject: skill, call };
  const failed = run % 19 === 0;
  return [
    { ...about, kind: "run_skill_started", data: start },
    failed
      ? { ...about, kind: "run_skill_failed", data: { ...end, error } }
      : { ...about, kind: "run_skill_completed", data: completed },
    {
      driver: "kernel",
      kind: "call_completed",
      call,
      data: { want: "skill.run", duration_ms: 301 },
    },
    ...(run % 49 === 1 && !failed
      ? [
          {
            driver: "skill-improver",
            subject: skill,
            kind: "run_feedback",
            audit: true,
            data: { ...completed, ...verdict },
          },
        ]
      : []),
  ];
}
