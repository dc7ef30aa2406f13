import { useEffect, useRef, useState } from "preact/hooks";
import { readable } from "./format.js";
import { HomePage } from "./home-page.js";
import { ProposalPage } from "./proposal-page.js";
import { currentRoute, links } from "./routes.js";
import { SkillPage } from "./skill-page.js";

const NEWS_MS = 6000;

export function App({ visit }: { visit: number }) {
  const { skill, proposal } = currentRoute();
  const [news, announce] = useState("");
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = [proposal && "Proposal", skill, "reyn"].filter(Boolean).join(" · ");
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);

  useEffect(() => {
    const timer = setTimeout(() => announce(""), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <>
      <header class="top">
        <nav aria-label="Breadcrumb">
          <a class="brand" href={links.home}>
            <img src="/icon.svg" alt="" width="20" height="20" />
            reyn
          </a>
          {skill && <a href={links.skill(skill)}>{readable(skill)}</a>}
          {proposal && <span>Proposal {readable(proposal)}</span>}
        </nav>
      </header>
      <main key={visit} ref={main} tabIndex={-1}>
        {proposal && <ProposalPage id={proposal} announce={announce} />}
        {skill && !proposal && <SkillPage name={skill} announce={announce} />}
        {!skill && !proposal && <HomePage />}
      </main>
      <div class="news" role="status">
        {news}
      </div>
    </>
  );
}
