-- AlterTable
ALTER TABLE "room" ADD COLUMN     "tournamentCode" TEXT;

-- CreateTable
CREATE TABLE "tournament" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "organiserId" TEXT,
    "roomId" TEXT,
    "level" TEXT NOT NULL,
    "undo" BOOLEAN NOT NULL,
    "counted" INTEGER NOT NULL,
    "plan" JSONB,
    "repeats" BOOLEAN NOT NULL DEFAULT false,
    "nextCode" TEXT,
    "weeklyAt" TIMESTAMP(3),
    "cancelled" BOOLEAN NOT NULL DEFAULT false,
    "startsAt" TIMESTAMP(3) NOT NULL,
    "endsAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),
    "revision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tournament_hole" (
    "tournamentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "opensAt" TIMESTAMP(3) NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "dealId" TEXT,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "dropped" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "tournament_hole_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "entrant" (
    "tournamentId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,
    "removed" BOOLEAN NOT NULL DEFAULT false,
    "champion" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "entrant_pkey" PRIMARY KEY ("tournamentId","playerId")
);

-- CreateTable
CREATE TABLE "tournament_entry" (
    "attemptId" TEXT NOT NULL,
    "tournamentId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "hole" INTEGER NOT NULL,

    CONSTRAINT "tournament_entry_pkey" PRIMARY KEY ("attemptId")
);

-- CreateIndex
CREATE UNIQUE INDEX "tournament_weeklyAt_key" ON "tournament"("weeklyAt");

-- CreateIndex
CREATE INDEX "tournament_dueAt_idx" ON "tournament"("dueAt");

-- CreateIndex
CREATE INDEX "tournament_organiserId_idx" ON "tournament"("organiserId");

-- CreateIndex
CREATE INDEX "tournament_roomId_startsAt_idx" ON "tournament"("roomId", "startsAt");

-- CreateIndex
CREATE UNIQUE INDEX "tournament_hole_dealId_key" ON "tournament_hole"("dealId");

-- CreateIndex
CREATE INDEX "entrant_playerId_joinedAt_idx" ON "entrant"("playerId", "joinedAt");

-- CreateIndex
CREATE INDEX "tournament_entry_playerId_idx" ON "tournament_entry"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "tournament_entry_tournamentId_playerId_hole_key" ON "tournament_entry"("tournamentId", "playerId", "hole");

-- AddForeignKey
ALTER TABLE "tournament" ADD CONSTRAINT "tournament_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament" ADD CONSTRAINT "tournament_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "room"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_hole" ADD CONSTRAINT "tournament_hole_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_hole" ADD CONSTRAINT "tournament_hole_dealId_fkey" FOREIGN KEY ("dealId") REFERENCES "deal"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrant" ADD CONSTRAINT "entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrant" ADD CONSTRAINT "entrant_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_entry" ADD CONSTRAINT "tournament_entry_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_entry" ADD CONSTRAINT "tournament_entry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_entry" ADD CONSTRAINT "tournament_entry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A tournament's holes stay out of the lists of replays, as a Medal does.
CREATE OR REPLACE FUNCTION "fill_list_columns"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- With no row, all four become null.
    SELECT
        NEW."bestScore" - "deal"."perfect",
        NEW."bestMs",
        CASE WHEN NOT "player"."bot" AND NEW."contest" NOT IN ('medal', 'tournament') THEN
            CASE NEW."contest" WHEN 'hole' THEN 'hole/' ELSE 'other/' END || coalesce("deal"."level", 'free')
        END,
        CASE WHEN NOT "player"."bot" AND NEW."contest" NOT IN ('hole', 'medal', 'tournament', 'shared') THEN
            to_char(NEW."finalAt", 'YYYY-MM-DD')
        END
    INTO NEW."behind", NEW."finalMs", NEW."listKey", NEW."finalDay"
    FROM "deal", "player"
    WHERE "deal"."id" = NEW."dealId" AND "player"."id" = NEW."playerId"
        AND NEW."finalAt" IS NOT NULL AND NEW."seq" > 0;
    RETURN NEW;
END $$;
