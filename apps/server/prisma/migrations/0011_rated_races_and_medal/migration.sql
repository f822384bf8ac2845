-- AlterTable
ALTER TABLE "challenge" ADD COLUMN     "inviteeId" TEXT;

-- CreateTable
CREATE TABLE "streak_day" (
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "kept" BOOLEAN NOT NULL,

    CONSTRAINT "streak_day_pkey" PRIMARY KEY ("playerId","day")
);

-- CreateTable
CREATE TABLE "medal" (
    "day" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "expected" DOUBLE PRECISION NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,
    "settledAt" TIMESTAMP(3),

    CONSTRAINT "medal_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "medal_entry" (
    "playerId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "attemptId" TEXT NOT NULL,
    "dueAt" TIMESTAMP(3),
    "lost" INTEGER,
    "marks" TEXT,
    "review" TEXT,

    CONSTRAINT "medal_entry_pkey" PRIMARY KEY ("playerId","day")
);

-- CreateTable
CREATE TABLE "ticket" (
    "playerId" TEXT NOT NULL,
    "joinedAt" TIMESTAMP(3),
    "heldUntil" TIMESTAMP(3),
    "closing" BOOLEAN NOT NULL DEFAULT false,
    "raceId" TEXT,

    CONSTRAINT "ticket_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "rating" (
    "playerId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "races" INTEGER NOT NULL,
    "rivals" INTEGER NOT NULL,
    "ratedAt" TIMESTAMP(3) NOT NULL,
    "listedUntil" TIMESTAMP(3),

    CONSTRAINT "rating_pkey" PRIMARY KEY ("playerId")
);

-- CreateTable
CREATE TABLE "rated_seat" (
    "attemptId" TEXT NOT NULL,
    "raceId" TEXT NOT NULL,
    "playerId" TEXT,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "change" INTEGER,
    "ratingLeft" INTEGER,
    "ratedAt" TIMESTAMP(3),

    CONSTRAINT "rated_seat_pkey" PRIMARY KEY ("attemptId")
);

-- CreateIndex
CREATE INDEX "medal_settledAt_closesAt_idx" ON "medal"("settledAt", "closesAt");

-- CreateIndex
CREATE UNIQUE INDEX "medal_entry_attemptId_key" ON "medal_entry"("attemptId");

-- CreateIndex
CREATE INDEX "medal_entry_day_idx" ON "medal_entry"("day");

-- CreateIndex
CREATE INDEX "medal_entry_dueAt_idx" ON "medal_entry"("dueAt");

-- CreateIndex
CREATE INDEX "ticket_heldUntil_idx" ON "ticket"("heldUntil");

-- CreateIndex
CREATE INDEX "ticket_raceId_idx" ON "ticket"("raceId");

-- CreateIndex
CREATE INDEX "rating_listedUntil_idx" ON "rating"("listedUntil");

-- CreateIndex
CREATE INDEX "rated_seat_raceId_idx" ON "rated_seat"("raceId");

-- CreateIndex
CREATE INDEX "rated_seat_playerId_ratedAt_idx" ON "rated_seat"("playerId", "ratedAt");

-- CreateIndex
CREATE INDEX "challenge_inviteeId_idx" ON "challenge"("inviteeId");

-- AddForeignKey
ALTER TABLE "challenge" ADD CONSTRAINT "challenge_inviteeId_fkey" FOREIGN KEY ("inviteeId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "streak_day" ADD CONSTRAINT "streak_day_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "medal_entry" ADD CONSTRAINT "medal_entry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "medal_entry" ADD CONSTRAINT "medal_entry_day_fkey" FOREIGN KEY ("day") REFERENCES "medal"("day") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "medal_entry" ADD CONSTRAINT "medal_entry_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ticket" ADD CONSTRAINT "ticket_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ticket" ADD CONSTRAINT "ticket_raceId_fkey" FOREIGN KEY ("raceId") REFERENCES "race"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rating" ADD CONSTRAINT "rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rated_seat" ADD CONSTRAINT "rated_seat_attemptId_fkey" FOREIGN KEY ("attemptId") REFERENCES "seat"("attemptId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rated_seat" ADD CONSTRAINT "rated_seat_raceId_fkey" FOREIGN KEY ("raceId") REFERENCES "race"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rated_seat" ADD CONSTRAINT "rated_seat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "player"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- A Medal stays out of the lists of replays, which would have to pass over its whole closed field.
CREATE OR REPLACE FUNCTION "fill_list_columns"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- With no row, all four become null.
    SELECT
        NEW."bestScore" - "deal"."perfect",
        NEW."bestMs",
        CASE WHEN NOT "player"."bot" AND NEW."contest" <> 'medal' THEN
            CASE NEW."contest" WHEN 'hole' THEN 'hole/' ELSE 'other/' END || coalesce("deal"."level", 'free')
        END,
        CASE WHEN NOT "player"."bot" AND NEW."contest" NOT IN ('hole', 'medal', 'shared') THEN
            to_char(NEW."finalAt", 'YYYY-MM-DD')
        END
    INTO NEW."behind", NEW."finalMs", NEW."listKey", NEW."finalDay"
    FROM "deal", "player"
    WHERE "deal"."id" = NEW."dealId" AND "player"."id" = NEW."playerId"
        AND NEW."finalAt" IS NOT NULL AND NEW."seq" > 0;
    RETURN NEW;
END $$;
