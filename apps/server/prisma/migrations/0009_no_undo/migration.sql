-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "undo" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "challenge" ADD COLUMN     "undo" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "race" ADD COLUMN     "undo" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "room" ADD COLUMN     "undo" BOOLEAN NOT NULL DEFAULT true;
