-- DropIndex
DROP INDEX "attempt_dealId_idx";

-- DropIndex
DROP INDEX "attempt_playerId_startedAt_idx";

-- DropIndex
DROP INDEX "attempt_finalAt_idx";

-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "behind" INTEGER,
ADD COLUMN     "finalDay" TEXT,
ADD COLUMN     "finalMs" INTEGER,
ADD COLUMN     "listKey" TEXT;

-- A trigger, because many statements make an attempt final, and so do nodes of the last release.
-- A restore drops the tables and leaves the function, so it may be there already.
CREATE OR REPLACE FUNCTION "fill_list_columns"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- With no row, all four become null.
    SELECT
        NEW."bestScore" - "deal"."perfect",
        NEW."bestMs",
        CASE WHEN NOT "player"."bot" THEN
            CASE NEW."contest" WHEN 'hole' THEN 'hole/' ELSE 'other/' END || coalesce("deal"."level", 'free')
        END,
        CASE WHEN NOT "player"."bot" AND NEW."contest" NOT IN ('hole', 'shared') THEN
            to_char(NEW."finalAt", 'YYYY-MM-DD')
        END
    INTO NEW."behind", NEW."finalMs", NEW."listKey", NEW."finalDay"
    FROM "deal", "player"
    WHERE "deal"."id" = NEW."dealId" AND "player"."id" = NEW."playerId"
        AND NEW."finalAt" IS NOT NULL AND NEW."seq" > 0;
    RETURN NEW;
END $$;

-- It runs when an attempt becomes final or is opened again, and never for an ordinary action.
CREATE TRIGGER "fill_list_columns" BEFORE INSERT OR UPDATE ON "attempt" FOR EACH ROW
WHEN ((NEW."finalAt" IS NULL) <> (NEW."behind" IS NULL) AND NEW."seq" > 0)
EXECUTE FUNCTION "fill_list_columns"();

-- Runs it for the attempts that are final already.
UPDATE "attempt" SET "behind" = NULL WHERE "finalAt" IS NOT NULL AND "seq" > 0;

-- CreateIndex
CREATE INDEX "attempt_playerId_finalAt_idx" ON "attempt"("playerId", "finalAt");

-- CreateIndex
CREATE INDEX "attempt_dealId_playerId_idx" ON "attempt"("dealId", "playerId");

-- CreateIndex
CREATE INDEX "attempt_dealId_behind_finalMs_id_finalAt_idx" ON "attempt"("dealId", "behind", "finalMs", "id", "finalAt") WHERE ("behind" IS NOT NULL);

-- CreateIndex
CREATE INDEX "attempt_listKey_finalAt_id_opensAt_idx" ON "attempt"("listKey", "finalAt" DESC, "id", "opensAt") WHERE ("listKey" IS NOT NULL);

-- CreateIndex
CREATE INDEX "attempt_listKey_finalDay_behind_finalMs_id_finalAt_idx" ON "attempt"("listKey", "finalDay", "behind", "finalMs", "id", "finalAt") WHERE ("finalDay" IS NOT NULL);
