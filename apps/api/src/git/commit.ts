import type { DocumentChange, DocumentEdit, TreeLayout } from '@slipway/kubocd/gitops';

export interface Author {
  name: string;
  email: string;
}

/** One Change's edits for the clusters of one repository. They become one commit, or none. */
export interface CommitRequest {
  changeId: string;
  message: string;
  author: Author;
  clusters: { layout: TreeLayout; edits: DocumentEdit[] }[];
}

export interface CommitResult {
  /** Absent when Git already had exactly this text. */
  commit: string | undefined;
  files: string[];
}

export interface DocumentCommit {
  commit: string;
  author: Author;
  /** When it reached the branch, as far as Git knows: the committer's time. */
  time: Date;
  message: string;
  /** The Changes that it delivers: none if it was made outside Slipway, several for a merged pull request. */
  changeIds: string[];
  documents: DocumentChange[];
}
