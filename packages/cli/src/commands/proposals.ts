import { discardProposal, listProposals, readProposal } from "@reyn/skill-improver";
import { Command } from "commander";
import { findProjectDir } from "../project-paths.js";
import { approve, governanceOf } from "../skill-workspace.js";
import { type OutputOptions, print } from "../terminal/output.js";
import { proposalsView, proposalView } from "../views/proposal.js";
import { withProject } from "../with-project.js";

export const command = new Command("proposals").description("review changes that wait for you");

command
  .command("list")
  .description("list the undecided proposals")
  .action(async (options: OutputOptions) => {
    const proposals = await listProposals({ dir: findProjectDir() });
    const brief = proposals.map(({ id, skill, created_at, verdict, stale, note, holdout }) => {
      const { cases, before, after } = holdout;
      return { id, skill, created_at, verdict, stale, note, holdout: { cases, before, after } };
    });
    print(options, brief, () => proposalsView(proposals));
  });

command
  .command("show")
  .description("show a proposal's diff, scores and flipped cases")
  .argument("<id>")
  .option("--full", "shorten nothing")
  .action(async (id: string, options: OutputOptions & { full?: boolean }) => {
    const proposal = await readProposal({ dir: findProjectDir(), id });
    const next = proposal.stale
      ? "The skill has changed since, so this can no longer be approved."
      : `To apply it: reyn proposals approve ${id}`;
    print(options, proposal, () => `${proposalView(proposal, options)}\n\n${next}`);
  });

command
  .command("approve")
  .description("apply a proposal as a new version")
  .argument("<id>")
  .action((id: string, options: OutputOptions) =>
    withProject(async (project) => {
      const { skill, version } = await approve(project, id);
      const result = { status: "applied", proposal_id: id, skill, version };
      print(options, result, () =>
        version === 1
          ? `Created ${skill}.`
          : `Applied v${version}. To undo: reyn skill rollback ${skill}`,
      );
    }),
  );

command
  .command("discard")
  .description("delete a proposal")
  .argument("<id>")
  .action((id: string, options: OutputOptions) =>
    withProject(async (project) => {
      await discardProposal({ ...governanceOf(project), id });
      print(options, { status: "discarded", proposal_id: id }, () => `Discarded ${id}.`);
    }),
  );
