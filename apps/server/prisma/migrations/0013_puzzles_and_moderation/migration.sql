-- AlterTable
ALTER TABLE "player" ADD COLUMN     "bannedAt" TIMESTAMP(3),
ADD COLUMN     "moderator" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "rated_seat" ADD COLUMN     "refund" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "voided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "room" ADD COLUMN     "hiddenName" TEXT;

-- AlterTable
ALTER TABLE "tournament" ADD COLUMN     "hiddenName" TEXT;

-- CreateTable
CREATE TABLE "report" (
    "id" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "reporterId" TEXT,
    "reason" TEXT NOT NULL,
    "note" TEXT,
    "name" TEXT,
    "thing" TEXT,
    "figure" DOUBLE PRECISION,
    "attempts" TEXT[],
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closedAt" TIMESTAMP(3),

    CONSTRAINT "report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "hiding" (
    "attemptId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,

    CONSTRAINT "hiding_pkey" PRIMARY KEY ("attemptId","cause")
);

-- CreateTable
CREATE TABLE "moderator_act" (
    "number" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "undo" BOOLEAN NOT NULL,
    "target" TEXT,
    "playerId" TEXT,
    "moderatorId" TEXT,
    "byOperator" BOOLEAN NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "moderator_act_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "evidence_cursor" (
    "id" INTEGER NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "evidence_cursor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "block" (
    "playerId" TEXT NOT NULL,
    "blockedId" TEXT NOT NULL,

    CONSTRAINT "block_pkey" PRIMARY KEY ("playerId","blockedId")
);

-- CreateTable
CREATE TABLE "puzzle" (
    "id" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "goal" INTEGER NOT NULL,
    "theme" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "puzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "puzzle_try" (
    "playerId" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "givenAt" TIMESTAMP(3) NOT NULL,
    "solved" BOOLEAN,

    CONSTRAINT "puzzle_try_pkey" PRIMARY KEY ("playerId","puzzleId")
);

-- CreateTable
CREATE TABLE "puzzler" (
    "playerId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "answered" INTEGER NOT NULL,
    "streak" INTEGER NOT NULL,
    "bestStreak" INTEGER NOT NULL,

    CONSTRAINT "puzzler_pkey" PRIMARY KEY ("playerId")
);

-- CreateIndex
CREATE INDEX "report_playerId_idx" ON "report"("playerId");

-- CreateIndex
CREATE INDEX "report_reporterId_idx" ON "report"("reporterId");

-- CreateIndex
CREATE INDEX "report_closedAt_idx" ON "report"("closedAt");

-- CreateIndex
CREATE INDEX "moderator_act_playerId_idx" ON "moderator_act"("playerId");

-- CreateIndex
CREATE INDEX "moderator_act_moderatorId_idx" ON "moderator_act"("moderatorId");

-- CreateIndex
CREATE INDEX "block_blockedId_idx" ON "block"("blockedId");

-- CreateIndex
CREATE INDEX "puzzle_rating_idx" ON "puzzle"("rating");

-- CreateIndex
CREATE INDEX "puzzle_theme_rating_idx" ON "puzzle"("theme", "rating");

-- CreateIndex
CREATE INDEX "puzzle_try_playerId_kind_solved_idx" ON "puzzle_try"("playerId", "kind", "solved");

-- CreateIndex
CREATE INDEX "player_createdAt_idx" ON "player"("createdAt");

-- AddForeignKey
ALTER TABLE "report" ADD CONSTRAINT "report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "report" ADD CONSTRAINT "report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "hiding" ADD CONSTRAINT "hiding_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderator_act" ADD CONSTRAINT "moderator_act_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderator_act" ADD CONSTRAINT "moderator_act_moderatorId_fkey" FOREIGN KEY ("moderatorId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "block" ADD CONSTRAINT "block_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "block" ADD CONSTRAINT "block_blockedId_fkey" FOREIGN KEY ("blockedId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "puzzle_try" ADD CONSTRAINT "puzzle_try_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "puzzle_try" ADD CONSTRAINT "puzzle_try_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "puzzle"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "puzzler" ADD CONSTRAINT "puzzler_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Until now the operator could hide results only one at a time.
INSERT INTO "hiding" ("attemptId", "cause")
SELECT "attempt"."id", 'result' FROM "attempt" JOIN "player" ON "player"."id" = "playerId"
WHERE "hidden" AND "deletedAt" IS NULL;
