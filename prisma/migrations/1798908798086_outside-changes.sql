-- Under any other collation, an index cannot serve a grant on a prefix such as `shop-*`.
ALTER TABLE "AuditEntry" ALTER COLUMN "scope" TYPE TEXT COLLATE "C";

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
CREATE INDEX "AuditEntry_action_time_id_idx" ON "AuditEntry"("action", "time", "id");
CREATE INDEX "AuditEntry_origin_time_id_idx" ON "AuditEntry"("origin", "time", "id");
CREATE INDEX "AuditEntry_kind_time_id_idx" ON "AuditEntry"("kind", "time", "id");
CREATE INDEX "AuditEntry_formerScope_idx" ON "AuditEntry"("formerScope");
CREATE INDEX "AuditEntry_action_cluster_kind_origin_idx" ON "AuditEntry"("action", "cluster", "kind", "origin");
CREATE INDEX "AuditEntry_actorId_action_time_id_idx" ON "AuditEntry"("actorId", "action", "time", "id");
CREATE INDEX "AuditEntry_actorName_action_time_id_idx" ON "AuditEntry"("actorName", "action", "time", "id");
CREATE INDEX "AuditEntry_by_scope" ON "AuditEntry"("scope", "time", "id", "cluster", "namespace", "action", "actorId", "actorName");
CREATE INDEX "AuditEntry_by_namespace" ON "AuditEntry"("namespace", "time", "id", "cluster", "scope", "action", "actorId", "actorName");
CREATE INDEX "AuditEntry_by_repository" ON "AuditEntry"("repository", "time", "id", "cluster", "action", "scope", "namespace");
CREATE INDEX "AuditEntry_by_actor_id" ON "AuditEntry"("actorId", "time", "id", "cluster", "origin", "repository");
CREATE INDEX "AuditEntry_by_actor_name" ON "AuditEntry"("actorName", "time", "id", "cluster", "origin", "repository");

-- Without these, two common values that never meet (a cluster and sign-ins) look frequent, and the whole trail is walked.
CREATE STATISTICS "AuditEntry_what" (mcv) ON "action", "cluster", "kind", "origin" FROM "AuditEntry";
CREATE STATISTICS "AuditEntry_actor_id" (mcv) ON "actorId", "action", "origin" FROM "AuditEntry";
CREATE STATISTICS "AuditEntry_actor_name" (mcv) ON "actorName", "action", "origin" FROM "AuditEntry";
ALTER STATISTICS "AuditEntry_what" SET STATISTICS 1000;
ALTER STATISTICS "AuditEntry_actor_id" SET STATISTICS 1000;
ALTER STATISTICS "AuditEntry_actor_name" SET STATISTICS 1000;
