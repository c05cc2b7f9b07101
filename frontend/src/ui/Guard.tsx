import { Component, type ReactNode } from "react";
import { Notice } from "./parts";

interface Props {
  name: string;
  children: ReactNode;
}

/** Keeps a fault in one panel from blanking the whole page. */
export class Guard extends Component<Props, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    if (this.state.error === undefined) return this.props.children;
    return (
      <Notice title={`The ${this.props.name} failed`}>
        {String(this.state.error)}{" "}
        <button type="button" className="link" onClick={() => this.setState({ error: undefined })}>
          Try again
        </button>
      </Notice>
    );
  }
}
