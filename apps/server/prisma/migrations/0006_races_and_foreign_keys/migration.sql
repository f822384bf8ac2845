-- Nodes of the last release may still be running, and their transactions lock in this order.
LOCK TABLE "room", "race", "seat", "attempt";

-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "channel" TEXT;

-- AlterTable
ALTER TABLE "race" ADD COLUMN     "channel" TEXT,
ALTER COLUMN "roomId" DROP NOT NULL,
ALTER COLUMN "number" SET DEFAULT 1;

-- AlterTable
ALTER TABLE "seat" ADD COLUMN     "absentBefore" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "settled_race" (
    "raceId" TEXT NOT NULL,
    "consumer" TEXT NOT NULL,

    CONSTRAINT "settled_race_pkey" PRIMARY KEY ("consumer","raceId")
);

-- CreateIndex
CREATE INDEX "player_mergedInto_idx" ON "player"("mergedInto");

-- CreateIndex
CREATE INDEX "room_hostId_idx" ON "room"("hostId");

-- CreateIndex
CREATE INDEX "standing_attemptId_idx" ON "standing"("attemptId") WHERE ("attemptId" IS NOT NULL);

-- Races that are under way go on announcing to their rooms.
UPDATE "race" SET "channel" = "room"."code"
FROM "room" WHERE "room"."id" = "race"."roomId" AND "race"."settledAt" IS NULL;
UPDATE "attempt" SET "channel" = "race"."channel"
FROM "race" WHERE "race"."id" = "attempt"."contestId" AND "race"."channel" IS NOT NULL;

-- Without the keys below, a row could be left pointing at one that was deleted.
UPDATE "player" SET "mergedInto" = NULL, "deletedAt" = "seenAt"
WHERE "mergedInto" IS NOT NULL AND NOT EXISTS (
    SELECT FROM "player" "merged" WHERE "merged"."id" = "player"."mergedInto" AND "merged"."deletedAt" IS NULL
);
UPDATE "standing" SET "attemptId" = NULL
WHERE "attemptId" IS NOT NULL AND NOT EXISTS (SELECT FROM "attempt" WHERE "id" = "attemptId");
DELETE FROM "bot_turn" WHERE NOT EXISTS (SELECT FROM "attempt" WHERE "id" = "attemptId");
DELETE FROM "removal" WHERE NOT EXISTS (SELECT FROM "player" WHERE "id" = "playerId");

-- AddForeignKey
ALTER TABLE "bot_turn" ADD CONSTRAINT "bot_turn_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge" ADD CONSTRAINT "challenge_makerId_fkey" FOREIGN KEY ("makerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge" ADD CONSTRAINT "challenge_dealId_fkey" FOREIGN KEY ("dealId") REFERENCES "deal"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "standing" ADD CONSTRAINT "standing_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey. A restore defers it, because a backup lists players in no order.
ALTER TABLE "player" ADD CONSTRAINT "player_mergedInto_fkey" FOREIGN KEY ("mergedInto") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE;

-- AddForeignKey
ALTER TABLE "settled_race" ADD CONSTRAINT "settled_race_raceId_fkey" FOREIGN KEY ("raceId") REFERENCES "race"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "way" ADD CONSTRAINT "way_holeId_fkey" FOREIGN KEY ("holeId") REFERENCES "hole"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removal" ADD CONSTRAINT "removal_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE CASCADE ON UPDATE CASCADE;
