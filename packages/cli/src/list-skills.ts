import type { Listing } from "@efi/driver-skill-runner";
import type { Project } from "./project.js";

export async function listSkills({ kernel }: Project): Promise<Listing[]> {
  const { skills } = (await kernel.call("skill.list", {}, { host: kernel.host })) as {
    skills: Listing[];
  };
  return skills;
}
