-- CreateTable
CREATE TABLE "PullRequest" (
    "branch" TEXT NOT NULL,
    "cluster" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'opening',
    "number" INTEGER,
    "url" TEXT,
    "described" BOOLEAN NOT NULL DEFAULT false,
    "failure" TEXT,
    "activeAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "checkAfter" TIMESTAMPTZ(3),

    CONSTRAINT "PullRequest_pkey" PRIMARY KEY ("branch")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" BIGSERIAL NOT NULL,
    "branch" TEXT NOT NULL,
    "changeId" UUID NOT NULL,
    "time" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "standing" TEXT NOT NULL DEFAULT 'pushing',
    "cluster" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "summary" TEXT NOT NULL,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "PullRequest_checkAfter_idx" ON "PullRequest"("checkAfter");

-- CreateIndex
CREATE INDEX "Proposal_cluster_name_idx" ON "Proposal"("cluster", "name");

-- CreateIndex
CREATE INDEX "Proposal_branch_idx" ON "Proposal"("branch");

-- CreateIndex
CREATE INDEX "Proposal_changeId_idx" ON "Proposal"("changeId");

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_branch_fkey" FOREIGN KEY ("branch") REFERENCES "PullRequest"("branch") ON DELETE CASCADE ON UPDATE CASCADE;
