-- DropIndex
DROP INDEX "seat_attemptId_key";

-- AlterTable
ALTER TABLE "member" ADD COLUMN     "joinedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "leftAt" TIMESTAMP(3),
ADD COLUMN     "stance" TEXT NOT NULL DEFAULT 'racing',
ADD COLUMN     "strength" TEXT,
ADD COLUMN     "watching" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "race" ADD COLUMN     "evening" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "format" TEXT NOT NULL DEFAULT 'sprint',
ADD COLUMN     "leg" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "matchLength" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "room" ADD COLUMN     "casual" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "dueAt" TIMESTAMP(3),
ADD COLUMN     "format" TEXT NOT NULL DEFAULT 'sprint',
ADD COLUMN     "matchLength" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "name" TEXT;

-- AlterTable
ALTER TABLE "seat" DROP CONSTRAINT "seat_pkey",
ADD CONSTRAINT "seat_pkey" PRIMARY KEY ("attemptId");

-- CreateTable
CREATE TABLE "former_code" (
    "code" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,

    CONSTRAINT "former_code_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "removal" (
    "roomId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "until" TIMESTAMP(3),

    CONSTRAINT "removal_pkey" PRIMARY KEY ("roomId","playerId")
);

-- CreateTable
CREATE TABLE "bot_turn" (
    "attemptId" TEXT NOT NULL,
    "strength" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "plan" TEXT NOT NULL DEFAULT '',
    "seq" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "bot_turn_pkey" PRIMARY KEY ("attemptId")
);

-- CreateTable
CREATE TABLE "challenge" (
    "id" TEXT NOT NULL,
    "makerId" TEXT NOT NULL,
    "dealId" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "capSeconds" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "challenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "challenge_post" (
    "roomId" TEXT NOT NULL,
    "challengeId" TEXT NOT NULL,

    CONSTRAINT "challenge_post_pkey" PRIMARY KEY ("roomId","challengeId")
);

-- CreateIndex
CREATE INDEX "removal_playerId_idx" ON "removal"("playerId");

-- CreateIndex
CREATE INDEX "bot_turn_dueAt_idx" ON "bot_turn"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "challenge_dealId_key" ON "challenge"("dealId");

-- CreateIndex
CREATE INDEX "challenge_makerId_idx" ON "challenge"("makerId");

-- CreateIndex
CREATE INDEX "room_ownerId_idx" ON "room"("ownerId");

-- CreateIndex
CREATE INDEX "room_dueAt_idx" ON "room"("dueAt");

-- CreateIndex
CREATE INDEX "seat_raceId_idx" ON "seat"("raceId");

-- AddForeignKey
ALTER TABLE "former_code" ADD CONSTRAINT "former_code_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removal" ADD CONSTRAINT "removal_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_post" ADD CONSTRAINT "challenge_post_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_post" ADD CONSTRAINT "challenge_post_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "challenge"("id") ON DELETE CASCADE ON UPDATE CASCADE;
