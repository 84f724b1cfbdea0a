-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "alteredFields" TEXT NOT NULL DEFAULT '[]';
