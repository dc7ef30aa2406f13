import type { Handled } from "@efi/driver-skill-runner";

export function showPlan({ plan }: Handled): string {
  return plan.map(showCall).join("\n");
}

export function showHandled(handled: Handled): string {
  const { status, plan, results, question, confidence = 1 } = handled;
  if (question) return question;
  if (status === "needs_confirmation") {
    return `${showPlan(handled)}\nNothing was called: this changes something, and needs a yes (or --yes).`;
  }
  const made = results.map((call) =>
    "error" in call
      ? `${showCall(call)}\n  failed: ${call.error.message}`
      : `${showCall(call)}\n  ${JSON.stringify(call.result)}`,
  );
  const skipped = plan.slice(results.length).map((call) => `${showCall(call)}\n  not called`);
  const partial =
    confidence < 1 ? ["This may be only the first step; --tier main plans several."] : [];
  return [...made, ...skipped, ...partial].join("\n");
}

function showCall({ want, args }: Handled["plan"][number]): string {
  return `${want} ${JSON.stringify(args)}`;
}
