import "./workspace.css";
import { useCallback, useEffect, useState } from "react";
import { ApiError, explain } from "../api/http";
import { getSession, type Session } from "../api/sessions";
import { RunsHeading } from "../compare/CompareBar";
import { keepComparisonOpen } from "../compare/open";
import { PairedScene } from "../compare/PairedScene";
import { fetchRigsEarly } from "../core/contents";
import { Viewer } from "../core/viewer";
import { Timeline } from "../timeline/Timeline";
import { Guard } from "../ui/Guard";
import { useSignal, useViewer, ViewerContext } from "../ui/hooks";
import { Pane } from "../ui/Pane";
import { Brand, Notice } from "../ui/parts";
import { Link } from "../ui/router";
import { hideTip, Tooltip } from "../ui/Tooltip";
import { usePolled } from "../ui/usePolled";
import { COMMANDS } from "./commands";
import { listenForKeys } from "./keys";
import { keepMomentInAddress, tickInAddress } from "./moment";
import { PagePalette } from "./PagePalette";
import { TabPane } from "./TabPane";
import { Banners, TopBar } from "./TopBar";
import { LEFT_TABS, RIGHT_TABS } from "./tabs";

function isMissing(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

function isSettled({ value, error }: { value?: Session; error?: unknown }): boolean {
  return value !== undefined || isMissing(error);
}

export function SessionPage({ id }: { id: string }) {
  const load = useCallback((signal: AbortSignal) => getSession(id, signal), [id]);
  const { value: session, error } = usePolled(load, isSettled);
  const viewer = useOpenViewer(session);
  if (viewer) {
    return (
      <ViewerContext value={viewer}>
        <Workspace />
      </ViewerContext>
    );
  }
  return (
    <div className="page">
      <header className="top-bar">
        <Brand />
        <span className="grow" />
        {error !== undefined && <PagePalette />}
      </header>
      {error === undefined ? <Notice title="Loading the session…" /> : <Failure error={error} />}
    </div>
  );
}

function Failure({ error }: { error: unknown }) {
  return isMissing(error) ? (
    <Notice title="There is no such session">
      It may have been deleted. <Link href="/">See all sessions</Link>
    </Notice>
  ) : (
    <Notice title={explain(error)}>
      Start it with <code>./tickscope</code>; this page keeps trying.
    </Notice>
  );
}

function useOpenViewer(session: Session | undefined): Viewer | undefined {
  const [viewer, setViewer] = useState<Viewer>();
  useEffect(() => {
    if (!session) return;
    const opened = new Viewer(session, tickInAddress(location.search));
    const stops = [
      fetchRigsEarly(opened),
      keepMomentInAddress(opened),
      keepComparisonOpen(opened),
      listenForKeys(opened, COMMANDS),
      () => opened.close(),
      hideTip,
    ];
    setViewer(opened);
    return () => {
      for (const stop of stops) stop();
    };
  }, [session]);
  return viewer;
}

function Workspace() {
  const { name } = useSignal(useViewer().session);
  return (
    <div className="page">
      <title>{`${name} · Tickscope`}</title>
      <TopBar />
      <Banners />
      <div className="workspace">
        <Pane name="Left panel" side="left" size={Math.max(280, Math.round(innerWidth / 6))}>
          <TabPane label="Left tabs" tabs={LEFT_TABS} />
        </Pane>
        <main>
          <RunsHeading />
          <Guard name="3D view">
            <PairedScene />
          </Guard>
        </main>
        <Pane name="Right panel" side="right" size={Math.max(380, Math.round(innerWidth / 4.3))}>
          <TabPane label="Right tabs" tabs={RIGHT_TABS} />
        </Pane>
      </div>
      <Pane name="Timeline" side="bottom" size={360}>
        <Timeline />
      </Pane>
      <Tooltip />
    </div>
  );
}
