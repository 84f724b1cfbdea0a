-- CreateIndex
CREATE INDEX "AuditEntry_actorId_origin_time_id_idx" ON "AuditEntry"("actorId", "origin", "time", "id");
