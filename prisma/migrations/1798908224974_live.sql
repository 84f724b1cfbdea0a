-- DropIndex
DROP INDEX "Release_repository_tag_idx";

-- DropIndex
DROP INDEX "Release_targetNamespace_idx";

-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "releasesVersion" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "unwatched" JSONB NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "dependencies" TEXT[],
ADD COLUMN     "drift" TEXT,
ADD COLUMN     "roles" TEXT[],
ADD COLUMN     "searchText" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "urgency" INTEGER NOT NULL DEFAULT 3,
ADD COLUMN     "version" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "FluxObject" (
    "cluster" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "release" TEXT,
    "state" TEXT NOT NULL,

    CONSTRAINT "FluxObject_pkey" PRIMARY KEY ("cluster","kind","namespace","name")
);

-- CreateTable
CREATE TABLE "Warning" (
    "cluster" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "uid" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "time" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Warning_pkey" PRIMARY KEY ("cluster","key")
);

-- CreateTable
CREATE TABLE "Activity" (
    "id" BIGSERIAL NOT NULL,
    "cluster" TEXT NOT NULL,
    "scope" TEXT NOT NULL,

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "FluxObject_cluster_namespace_release_idx" ON "FluxObject"("cluster", "namespace", "release");

-- CreateIndex
CREATE INDEX "Warning_cluster_kind_namespace_name_idx" ON "Warning"("cluster", "kind", "namespace", "name");

-- CreateIndex
CREATE INDEX "Activity_cluster_id_idx" ON "Activity"("cluster", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Activity_cluster_scope_key" ON "Activity"("cluster", "scope");

-- CreateIndex
CREATE INDEX "Release_repository_tag_cluster_namespace_name_idx" ON "Release"("repository", "tag", "cluster", "namespace", "name");

-- CreateIndex
CREATE INDEX "Release_targetNamespace_cluster_namespace_name_idx" ON "Release"("targetNamespace", "cluster", "namespace", "name");

-- CreateIndex
CREATE INDEX "Release_name_cluster_namespace_idx" ON "Release"("name", "cluster", "namespace");

-- CreateIndex
CREATE INDEX "Release_urgency_cluster_namespace_name_idx" ON "Release"("urgency", "cluster", "namespace", "name");

-- CreateIndex
CREATE INDEX "Release_phase_idx" ON "Release"("phase");

-- CreateIndex
CREATE INDEX "Release_drift_idx" ON "Release"("drift");

-- CreateIndex
CREATE INDEX "Release_version_idx" ON "Release"("version");

-- The new columns of Release are filled when its documents are next indexed.
UPDATE "Document" SET "fingerprint" = '';
