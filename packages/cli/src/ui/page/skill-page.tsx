import { Charts } from "./charts.js";
import { api } from "./client.js";
import { readable } from "./format.js";
import { Badge, Notice, Pending } from "./parts.js";
import { ProposalList } from "./proposal-list.js";
import { useLoaded } from "./requests.js";
import { Runs } from "./runs.js";
import { Versions } from "./versions.js";

export function SkillPage({ name, announce }: { name: string; announce(news: string): void }) {
  const report = useLoaded(() => api.skill(name));
  if (!report.data) return <Pending {...report} />;
  const { file, missing, problems, proposals, versions } = report.data;
  const current = versions.find(({ saved }) => saved?.current);
  function onChange(news: string): void {
    announce(news);
    report.reload();
  }
  return (
    <>
      <header>
        <h1>
          {readable(name)} {current && <Badge>{current.label}</Badge>}
        </h1>
        <p class="muted path">{readable(file)}</p>
        <Notice
          text={missing && `The file is gone. \`reyn skill rollback ${name}\` restores it.`}
        />
        {problems.map(({ message, line }) => (
          <Notice key={message} text={line ? `Line ${line}: ${message}` : message} />
        ))}
      </header>
      <ProposalList proposals={proposals} />
      <Charts versions={versions} />
      <Versions skill={name} versions={versions} onChange={onChange} />
      <Runs skill={name} versions={versions} onChange={onChange} />
    </>
  );
}
