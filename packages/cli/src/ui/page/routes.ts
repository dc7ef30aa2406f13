export const links = {
  home: "#",
  skill: (skill: string) => `#${new URLSearchParams({ skill })}`,
  proposal: (skill: string, proposal: string) => `#${new URLSearchParams({ skill, proposal })}`,
};

export function currentRoute() {
  const query = new URLSearchParams(location.hash.slice(1));
  return { skill: query.get("skill"), proposal: query.get("proposal") };
}
