import "@fontsource-variable/inter";
import "./styles/base.css";
import "./styles/parts.css";
import { createRoot } from "react-dom/client";
import { SignedIn } from "./access/SignIn";
import { learnAccess } from "./access/signing";
import { LazyEditor } from "./editor/LazyEditor";
import { SessionList } from "./sessions/SessionList";
import { SweepPage } from "./sweeps/SweepPage";
import { useSignal } from "./ui/hooks";
import { path } from "./ui/router";
import { SessionPage } from "./workspace/SessionPage";

function App() {
  const here = useSignal(path);
  if (here === "/editor") return <LazyEditor />;
  const sweep = /^\/sweeps\/([^/]+)/.exec(here)?.[1];
  if (sweep) return <SweepPage key={sweep} id={sweep} />;
  const id = /^\/sessions\/([^/]+)/.exec(here)?.[1];
  return id ? <SessionPage key={id} id={decodeURIComponent(id)} /> : <SessionList />;
}

const root = document.getElementById("root");
if (root)
  createRoot(root).render(
    <SignedIn>
      <App />
    </SignedIn>,
  );
void learnAccess();
