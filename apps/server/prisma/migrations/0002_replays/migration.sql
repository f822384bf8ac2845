-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "helpedAt" INTEGER,
ADD COLUMN     "inForks" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "deal" ADD COLUMN     "number" BIGINT;

-- CreateTable
CREATE TABLE "way" (
    "holeId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "move" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "players" INTEGER NOT NULL,

    CONSTRAINT "way_pkey" PRIMARY KEY ("holeId","position","move")
);

-- CreateIndex
CREATE INDEX "way_holeId_players_position_idx" ON "way"("holeId", "players", "position");

-- CreateIndex
CREATE INDEX "attempt_finalAt_idx" ON "attempt"("finalAt");

-- CreateIndex
CREATE INDEX "attempt_contest_inForks_finalAt_idx" ON "attempt"("contest", "inForks", "finalAt");
