-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" BIGSERIAL NOT NULL,
    "key" TEXT,
    "time" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "action" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,
    "cluster" TEXT,
    "scope" TEXT,
    "kind" TEXT,
    "namespace" TEXT,
    "name" TEXT,
    "repository" TEXT,
    "tag" TEXT,
    "packageDigest" TEXT,
    "route" TEXT,
    "changeId" TEXT,
    "commit" TEXT,
    "pullRequest" TEXT,
    "message" TEXT NOT NULL,
    "before" TEXT,
    "after" TEXT,
    "acknowledged" JSONB NOT NULL DEFAULT '[]',
    "reason" TEXT,
    "cause" TEXT,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "tokenHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Change" (
    "id" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "actorId" TEXT NOT NULL,
    "actorName" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "idempotencyKey" TEXT,
    "requestHash" TEXT NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "changeId" UUID NOT NULL,
    "cluster" TEXT NOT NULL,
    "route" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "commit" TEXT,
    "pullRequest" TEXT,
    "cause" TEXT,
    "offer" TEXT,
    "entries" TEXT NOT NULL,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("changeId","cluster")
);

-- CreateTable
CREATE TABLE "Connection" (
    "cluster" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "failure" TEXT,
    "syncedAt" TIMESTAMPTZ(3),
    "problems" JSONB NOT NULL DEFAULT '[]',
    "facts" TEXT,
    "version" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("cluster","source")
);

-- CreateTable
CREATE TABLE "Document" (
    "cluster" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "manifest" TEXT NOT NULL,
    "object" TEXT NOT NULL,
    "file" TEXT,
    "parked" BOOLEAN NOT NULL,
    "notices" TEXT[],

    CONSTRAINT "Document_pkey" PRIMARY KEY ("cluster","kind","namespace","name","source")
);

-- CreateTable
CREATE TABLE "Release" (
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "targetNamespace" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "repository" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "contexts" TEXT[],
    "suspended" BOOLEAN NOT NULL,
    "inGit" BOOLEAN NOT NULL,
    "inCluster" BOOLEAN NOT NULL,
    "parked" BOOLEAN NOT NULL,
    "phase" TEXT,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("cluster","namespace","name")
);

-- CreateTable
CREATE TABLE "SeenRevision" (
    "id" BIGSERIAL NOT NULL,
    "cluster" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "revision" TEXT NOT NULL,
    "manifest" TEXT NOT NULL,
    "changeId" TEXT,
    "manager" TEXT,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SeenRevision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Key" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Key_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "AuditEntry_key_key" ON "AuditEntry"("key");

-- CreateIndex
CREATE INDEX "AuditEntry_time_id_idx" ON "AuditEntry"("time", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_cluster_time_id_idx" ON "AuditEntry"("cluster", "time", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_name_time_id_idx" ON "AuditEntry"("name", "time", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_changeId_idx" ON "AuditEntry"("changeId");

-- CreateIndex
CREATE UNIQUE INDEX "Change_actorId_idempotencyKey_key" ON "Change"("actorId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Delivery_state_idx" ON "Delivery"("state");

-- CreateIndex
CREATE INDEX "Release_repository_tag_idx" ON "Release"("repository", "tag");

-- CreateIndex
CREATE INDEX "Release_targetNamespace_idx" ON "Release"("targetNamespace");

-- CreateIndex
CREATE INDEX "SeenRevision_cluster_namespace_name_id_idx" ON "SeenRevision"("cluster", "namespace", "name", "id");

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_changeId_fkey" FOREIGN KEY ("changeId") REFERENCES "Change"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The audit trail is append-only';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "AuditEntry"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
