-- AlterTable
ALTER TABLE "room" ADD COLUMN     "hasChallenges" BOOLEAN NOT NULL DEFAULT false;

UPDATE "room" SET "hasChallenges" = true WHERE "id" IN (SELECT "roomId" FROM "challenge_post");
