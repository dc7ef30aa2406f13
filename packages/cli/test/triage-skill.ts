export const triageSkill = {
  "reyn/project/triage/skill.md": `---
name: triage
description: Routes a message to a queue.
output:
  type: object
  properties:
    queue: { enum: [sales, billing] }
    urgent: { type: boolean }
  required: [queue]
---
Choose the queue.
`,
};
