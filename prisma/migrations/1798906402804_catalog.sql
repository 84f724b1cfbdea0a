-- CreateTable
CREATE TABLE "CatalogSource" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "review" BOOLEAN NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'idle',
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "finishedAt" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CatalogSource_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CatalogPackage" (
    "repository" TEXT NOT NULL,
    "held" BOOLEAN NOT NULL,
    "name" TEXT NOT NULL,
    "displayName" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "tags" TEXT[],
    "owner" TEXT,
    "icon" TEXT,
    "iconHash" TEXT,
    "notes" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "defaultTag" TEXT,
    "shownDigest" TEXT NOT NULL,
    "described" BOOLEAN NOT NULL,
    "versionCount" INTEGER NOT NULL,
    "roles" TEXT[],
    "searchText" TEXT NOT NULL,
    "sortKey" TEXT NOT NULL,

    CONSTRAINT "CatalogPackage_pkey" PRIMARY KEY ("repository")
);

-- CreateTable
CREATE TABLE "CatalogVersion" (
    "repository" TEXT NOT NULL,
    "tag" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "refusal" TEXT,
    "retry" BOOLEAN NOT NULL DEFAULT false,
    "held" BOOLEAN NOT NULL,
    "indexedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "previousDigest" TEXT,
    "movedAt" TIMESTAMPTZ(3),
    "vanishedAt" TIMESTAMPTZ(3),
    "rank" INTEGER NOT NULL DEFAULT 0,
    "state" TEXT NOT NULL DEFAULT 'waiting',
    "message" TEXT,

    CONSTRAINT "CatalogVersion_pkey" PRIMARY KEY ("repository","tag")
);

-- CreateTable
CREATE TABLE "CatalogArtifact" (
    "digest" TEXT NOT NULL,
    "config" TEXT NOT NULL,
    "schemaHash" TEXT NOT NULL,
    "layerDigest" TEXT NOT NULL,
    "layerSize" INTEGER NOT NULL,
    "layer" BYTEA,
    "facts" TEXT,

    CONSTRAINT "CatalogArtifact_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "CatalogCuration" (
    "repository" TEXT NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "CatalogCuration_pkey" PRIMARY KEY ("repository")
);

-- CreateIndex
CREATE UNIQUE INDEX "CatalogSource_kind_address_key" ON "CatalogSource"("kind", "address");

-- CreateIndex
CREATE INDEX "CatalogPackage_sortKey_idx" ON "CatalogPackage"("sortKey");

-- CreateIndex
CREATE INDEX "CatalogVersion_repository_rank_idx" ON "CatalogVersion"("repository", "rank");

-- CreateIndex
CREATE INDEX "CatalogVersion_digest_idx" ON "CatalogVersion"("digest");
