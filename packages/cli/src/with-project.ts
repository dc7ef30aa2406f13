import { openProject, type Project } from "./project.js";
import { findProjectDir } from "./project-paths.js";

/** Opens the project that the command was started in, for the length of `work`. */
export async function withProject<T>(
  work: (project: Project) => Promise<T>,
  options?: Parameters<typeof openProject>[1],
): Promise<T> {
  const project = await openProject(findProjectDir(), options);
  try {
    return await work(project);
  } finally {
    await project.close();
  }
}
