export interface PullRequestText {
  title: string;
  /** Markdown. */
  description: string;
}

export interface PullRequestLink {
  number: number;
  url: string;
}

export interface PullRequestState {
  state: 'open' | 'merged' | 'closed';
  /** The forge's user names of those whose approval stands. */
  approvedBy: string[];
  mergedBy?: string;
  mergeCommit?: string;
}

/** The pull requests of one repository that target one branch. */
export interface Forge {
  open(branch: string, text: PullRequestText): Promise<PullRequestLink>;
  /** The latest request from this branch, whatever its state. */
  find(branch: string): Promise<PullRequestLink | undefined>;
  update(number: number, text: PullRequestText): Promise<void>;
  state(number: number): Promise<PullRequestState>;
}
