-- Under any other collation, an index cannot serve a grant on a prefix such as `shop-*`.
ALTER TABLE "AuditEntry" ALTER COLUMN "scope" TYPE TEXT COLLATE "C";

-- DropIndex
DROP INDEX "AuditEntry_cluster_time_id_idx";

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "formerScope" TEXT,
ADD COLUMN     "origin" TEXT NOT NULL DEFAULT 'slipway';

-- CreateTable
CREATE TABLE "UnloggedEntry" (
    "id" BIGINT NOT NULL,

    CONSTRAINT "UnloggedEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DocumentState" (
    "id" BIGSERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "cluster" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3),
    "endedUnseen" BOOLEAN NOT NULL DEFAULT false,
    "present" BOOLEAN NOT NULL,
    "revision" TEXT,
    "manifest" TEXT,
    "scope" TEXT NOT NULL,
    "repository" TEXT,
    "tag" TEXT,
    "author" TEXT,
    "commit" TEXT,
    "file" TEXT,
    "changeId" TEXT,
    "awaited" BOOLEAN NOT NULL DEFAULT false,
    "patched" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DocumentState_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditCursor" (
    "cluster" TEXT NOT NULL,
    "commit" TEXT,
    "previous" TEXT,
    "head" TEXT,
    "rereading" BOOLEAN NOT NULL DEFAULT false,
    "watchedSince" TIMESTAMPTZ(3),
    "holder" TEXT,
    "heldUntil" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AuditCursor_pkey" PRIMARY KEY ("cluster")
);

-- CreateTable
CREATE TABLE "WaitingSighting" (
    "id" BIGSERIAL NOT NULL,
    "cluster" TEXT NOT NULL,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "sighting" TEXT NOT NULL,

    CONSTRAINT "WaitingSighting_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "DocumentState_key_key" ON "DocumentState"("key");

-- CreateIndex
CREATE INDEX "DocumentState_by_document" ON "DocumentState"("cluster", "kind", "namespace", "name", "source", "since");

-- CreateIndex
CREATE INDEX "WaitingSighting_cluster_id_idx" ON "WaitingSighting"("cluster", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_by_cluster" ON "AuditEntry"("cluster", "time", "id", "action");

-- CreateIndex
CREATE INDEX "AuditEntry_by_scope" ON "AuditEntry"("scope", "time", "id", "cluster", "action", "actorId", "actorName");

-- CreateIndex
CREATE INDEX "AuditEntry_by_namespace" ON "AuditEntry"("namespace", "time", "id", "cluster", "action", "actorId", "actorName");

-- CreateIndex
CREATE INDEX "AuditEntry_by_repository" ON "AuditEntry"("repository", "time", "id", "cluster", "action", "scope", "namespace");

-- CreateIndex
CREATE INDEX "AuditEntry_by_actor_id" ON "AuditEntry"("actorId", "time", "id", "cluster", "action", "repository");

-- CreateIndex
CREATE INDEX "AuditEntry_by_actor_name" ON "AuditEntry"("actorName", "time", "id", "cluster", "action", "repository");

-- CreateIndex
CREATE INDEX "AuditEntry_by_action_and_cluster" ON "AuditEntry"("action", "cluster", "time", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_action_time_id_idx" ON "AuditEntry"("action", "time", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_by_origin" ON "AuditEntry"("origin", "time", "id", "cluster", "action");

-- CreateIndex
CREATE INDEX "AuditEntry_by_kind" ON "AuditEntry"("kind", "time", "id", "cluster", "action");

-- CreateIndex
CREATE INDEX "AuditEntry_formerScope_idx" ON "AuditEntry"("formerScope");
