-- AlterTable
ALTER TABLE "member" ADD COLUMN     "awayAt" TIMESTAMP(3),
ADD COLUMN     "readyAt" TIMESTAMP(3),
ADD COLUMN     "reserved" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "race" ADD COLUMN     "endedBy" TEXT;

-- AlterTable
ALTER TABLE "seat" ADD COLUMN     "absent" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "exit" TEXT;
