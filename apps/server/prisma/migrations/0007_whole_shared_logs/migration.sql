-- AlterTable
ALTER TABLE "batch" ADD COLUMN     "times" TEXT;
