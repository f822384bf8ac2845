-- AlterTable
ALTER TABLE "user" ADD COLUMN     "recoveryConfirmed" BOOLEAN NOT NULL DEFAULT true;

-- CreateIndex
CREATE INDEX "attempt_superseded_idx" ON "attempt"("contestId") WHERE ("superseded" = true);
